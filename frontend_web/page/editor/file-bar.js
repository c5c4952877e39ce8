// The buttons above the editor, and dropping files on the page.

import { causeOf, find, notify } from "../ui.js";
import { dropped, picked, read } from "./local-files.js";

/** @param {import("./documents.js").Documents} documents */
export function listenForFiles(documents) {
  const open = (/** @type {import("./local-files.js").Listing} */ listing) =>
    read(listing).then(
      (files) => documents.openFiles(files),
      (error) => notify(`Nothing was opened: ${causeOf(error)}.`),
    );
  const [files, folder] = ["#files", "#folder"].map((selector) => find(selector, HTMLInputElement));
  for (const input of [files, folder]) {
    input.onchange = () => {
      void open(picked([...(input.files ?? [])]));
      // The same file may be picked again.
      input.value = "";
    };
  }

  const actions = {
    new: () => documents.openNew(),
    "open-files": () => files.click(),
    "open-folder": () => folder.click(),
    examples: () => documents.chooseExample(),
    layouts: () => documents.chooseAnother(),
  };
  for (const [id, action] of Object.entries(actions)) find(`#${id}`, HTMLButtonElement).onclick = action;
  // A button that was clicked would keep the keyboard from the editor.
  for (const selector of ["#tools", "#notices"]) {
    find(selector, HTMLElement).onmousedown = (event) => event.preventDefault();
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "o" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    files.click();
  });

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      event.preventDefault();
      const transfer = event.dataTransfer?.types.includes("Files") ? event.dataTransfer : undefined;
      document.body.classList.toggle("dropping", type === "dragover" && Boolean(transfer));
      if (type === "drop" && transfer) void open(dropped(transfer));
    });
  }
}

// The clipboard.

import { notify } from "./ui.js";

/**
 * Copies text, and returns whether that was allowed. It is for a few seconds after a key or a tap.
 * `navigator.clipboard` would need a permission that most frames lack, and a secure connection.
 * @param {string} text
 */
export function copy(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/** The clipboard's text, or none if the player or the browser refuses. */
async function read() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return "";
  }
}

/**
 * Does what the program has asked for.
 * @param {{kind: "copy", text: string} | {kind: "paste"}} request
 * @param {import("./game.js").Player} player
 */
export function serve(request, player) {
  if (request.kind === "paste") void read().then((text) => player.paste(text));
  else if (!copy(request.text)) notify("This page may not use the clipboard.");
}

// Joins the editor to the page's keyboard, mouse and clipboard, and drives its frames.

import * as clipboard from "../clipboard.js";
import { Controls } from "../controls.js";
import { Display } from "../display.js";
import { listenToKeys } from "../keyboard.js";
import { listenToPointer } from "../pointer.js";
import { Switches } from "../switches.js";
import { find, notify, showWait } from "../ui.js";

/** The keys that are the editor's with Ctrl or Command. With Shift as well, only G and Z are. */
const SHORTCUTS = /^[ACDGHLQSVXYZ]$/;

/**
 * The browser keeps its other shortcuts, such as those that reload and zoom. The editor would take Ctrl+0 for 0.
 * @param {string} name
 * @param {KeyboardEvent} event
 */
function ownerOf(name, { ctrlKey, metaKey, altKey, shiftKey }) {
  // Windows reports AltGr, which types, as Ctrl and Alt.
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return ["Tab", "F5"].includes(name) ? "program" : undefined;
  if (/^(.|Equal|Minus|Tab|F\d+)$/.test(name)) {
    return (shiftKey ? /^[GVZ]$/ : SHORTCUTS).test(name) ? "program" : "browser";
  }
  return name.startsWith("Arrow") ? "program" : undefined;
}

export class Session {
  #player;
  #downloads;
  #documents;
  #display;
  #controls;

  /**
   * @param {import("../game.js").Player} player
   * @param {import("../downloads.js").Downloads} downloads
   * @param {import("./documents.js").Documents} documents
   */
  constructor(player, downloads, documents) {
    this.#player = player;
    this.#downloads = downloads;
    this.#documents = documents;
    const switches = new Switches((name, isDown) => player.press(name, isDown));
    this.#display = new Display(player);
    this.#controls = new Controls(player, switches, this.#display);
    listenToKeys(player, switches, this.#controls, ownerOf);
    listenToPointer(player, switches, this.#display);

    // Ctrl and the wheel, or a pinch, zoom the layout and not the page.
    const zoom = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      player.wheel(event.deltaMode ? -Math.sign(event.deltaY) : -event.deltaY / 100);
    };
    find("#stage", HTMLElement).addEventListener("wheel", zoom, { passive: false });
    addEventListener("blur", () => {
      // In this order, the releases cancel a drag and do not finish it.
      player.blur();
      switches.release();
    });

    downloads.onTrouble = () => notify("A part of the editor cannot be downloaded. Check the connection.");
    downloads.onArrival = () => player.receive(downloads.isComplete);
    player.receive(downloads.isComplete);
  }

  get isReady() {
    return !this.#player.is_waiting();
  }

  /** What a page that embeds the editor may call. */
  get api() {
    return Object.freeze({ status: () => ({ file: this.#documents.path, ...JSON.parse(this.#player.status()) }) });
  }

  /** @param {number} now */
  frame(now) {
    this.#display.fit();
    for (const news of JSON.parse(this.#player.frame(now) ?? "[]")) this.#act(news);
    const isWaiting = this.#player.is_waiting() || this.#documents.isWaiting;
    showWait(isWaiting ? "Loading" : undefined, this.#downloads.progress);
  }

  /** The editor is silent here, as it is in a window. @param {import("../game.js").News} news */
  #act(news) {
    switch (news.kind) {
      case "copy":
      case "paste":
        return clipboard.serve(news, this.#player);
      case "controls":
        return this.#controls.show(news.controls);
      case "missed":
        return this.#downloads.hurry(news.paths);
      case "download":
        return this.#documents.save(news.text);
      case "ended":
        return this.#documents.close();
    }
  }
}

// Replays as links and as files: sharing, opening, watching and checking them.

import { copy } from "./clipboard.js";
import { take_missed } from "./game.js";
import { causeOf, find, notify, showWait } from "./ui.js";

const FRAGMENT = "#replay=";

/** No replay file is larger. */
const LARGEST_FILE = 256 * 2 ** 20;

/** How many milliseconds of work are done between frames. */
const SLICE = 25;

const dialog = find("#share", HTMLDialogElement);
const link = find("#link", HTMLInputElement);
const note = find("#share-note", HTMLElement);
const bar = find("#replay-bar", HTMLElement);
const button = (/** @type {string} */ id) => find(`#${id}`, HTMLButtonElement);

/**
 * Works through a task, and leaves the page responsive.
 * @param {import("./game.js").Task} task
 * @param {(fraction: number) => void} [onProgress] It may throw, to give up.
 */
async function finish(task, onProgress) {
  try {
    for (;;) {
      for (const end = performance.now() + SLICE; performance.now() < end;) {
        const result = task.advance();
        if (result) return result;
      }
      onProgress?.(task.progress());
      // Unlike a timer, a message is not slowed in a hidden tab.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      port1.close();
    }
  } finally {
    task.free();
  }
}

export class Replays {
  #player;
  #downloads;
  #title;
  #pause;
  /** Counts the replays that were opened, so that a slow one gives way to the next. */
  #opened = 0;
  isOpening = false;

  /**
   * @param {import("./game.js").Player} player
   * @param {import("./game.js").About} about
   * @param {import("./downloads.js").Downloads} downloads
   * @param {import("./switches.js").Switches} switches
   * @param {() => void} pause
   */
  constructor(player, { title, hasReplays }, downloads, switches, pause) {
    this.#player = player;
    this.#downloads = downloads;
    this.#title = title;
    this.#pause = pause;
    const chooser = find("#file", HTMLInputElement);
    button("replays").hidden = !hasReplays;
    button("replays").onclick = () => this.share();
    button("copy").onclick = () => this.#copy();
    button("download").onclick = () => this.download();
    button("open").onclick = () => chooser.click();
    button("take-over").onclick = () => this.takeOver();
    button("replay-play").onclick = () => switches.tap("Space");
    button("replay-close").onclick = () => switches.tap("Escape");
    link.onfocus = () => link.select();
    chooser.onchange = () => {
      void this.#openFile(chooser.files?.[0]);
      chooser.value = "";
    };

    addEventListener("hashchange", () => void this.openLink());
    addEventListener("dragover", (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", hasReplays && Boolean(event.dataTransfer?.types.includes("Files")));
    });
    addEventListener("dragleave", () => document.body.classList.remove("dropping"));
    addEventListener("drop", (event) => {
      event.preventDefault();
      document.body.classList.remove("dropping");
      void this.#openFile(event.dataTransfer?.files[0]);
    });
  }

  /** Keeps the bar and the address in step with what is on show. */
  update() {
    const isWatching = this.#player.is_watching();
    if (!bar.hidden && !isWatching) this.#forgetLink();
    bar.hidden = !isWatching;
  }

  share() {
    const file = this.#player.recording();
    link.value = "";
    note.textContent =
      "Play first, and then there will be a replay to share. You can also drop a replay file on the page.";
    try {
      if (file) {
        const address = new URL(location.href);
        // The link holds its own level and seed.
        for (const name of ["level", "seed"]) address.searchParams.delete(name);
        address.hash = FRAGMENT + this.#player.write_link(file);
        link.value = address.href;
        note.textContent = "The link holds the whole replay. Whoever opens it can watch, and take over at any moment.";
      }
    } catch (error) {
      note.textContent = `There is no link for this replay: ${causeOf(error)}. Download it instead.`;
    }
    link.hidden = button("copy").hidden = !link.value;
    button("download").hidden = !file;
    button("copy").textContent = "Copy link";
    this.#pause();
    dialog.showModal();
    button(link.value ? "copy" : "open").focus();
  }

  /** Whether the dialog is open. */
  get isAsking() {
    return dialog.open;
  }

  /** Whether the dialog is open, so that a gamepad's press is not the game's. Its Escape closes that. @param {string} key */
  keepsFromGame(key) {
    const isOpen = dialog.open;
    if (key === "Escape") dialog.close();
    return isOpen;
  }

  takeOver() {
    try {
      this.#player.take_over();
    } catch (error) {
      notify(`You cannot take over: ${causeOf(error)}.`);
    }
  }

  /** Shows the replay in the page's address, if it has one. */
  async openLink() {
    if (!location.hash.startsWith(FRAGMENT)) return;
    // A link that was broken over lines has spaces in it, which an address escapes.
    const text = location.hash.slice(FRAGMENT.length).replace(/%(0[9AD]|20|3E|22)/gi, " ");
    await this.#open("This link", async (onProgress) => {
      for (;;) {
        this.#downloads.hurry(take_missed());
        let task;
        try {
          task = this.#player.read_link(text);
        } catch (error) {
          // An old link names a level that has changed since, and that version is fetched only now.
          const missed = take_missed();
          if (missed.length === 0) throw error;
          await this.#downloads.complete(missed);
        }
        if (task) return finish(task, onProgress);
      }
    });
  }

  /** @param {ArrayBuffer | ArrayLike<number>} bytes */
  async verify(bytes) {
    try {
      await this.#downloads.complete();
      return JSON.parse(new TextDecoder().decode(await finish(this.#player.verify(new Uint8Array(bytes)))));
    } catch (error) {
      return { ok: false, tick: 0, hash: null, error: causeOf(error) };
    }
  }

  /** @param {File | undefined} file */
  async #openFile(file) {
    if (!file) return;
    dialog.close();
    await this.#open(file.name, async () => {
      if (file.size > LARGEST_FILE) throw new Error("it is larger than the limit of 256 MiB");
      this.#forgetLink();
      return new Uint8Array(await file.arrayBuffer());
    });
  }

  /**
   * @param {string} name
   * @param {(onProgress: (fraction: number) => void) => Promise<Uint8Array>} read
   */
  async #open(name, read) {
    const turn = ++this.#opened;
    const onProgress = (/** @type {number} */ fraction) => {
      if (turn !== this.#opened) throw new Error("another replay was opened");
      showWait("Opening the replay", fraction);
    };
    this.isOpening = true;
    onProgress(0);
    try {
      const [file] = await Promise.all([read(onProgress), this.#downloads.complete()]);
      onProgress(1);
      this.#pause();
      this.#player.watch(file);
    } catch (error) {
      if (turn === this.#opened) notify(`${name} cannot be opened: ${causeOf(error)}.`);
    }
    this.isOpening &&= turn !== this.#opened;
  }

  #forgetLink() {
    if (location.hash.startsWith(FRAGMENT)) history.replaceState(null, "", location.pathname + location.search);
  }

  #copy() {
    // Safari copies only while something is selected.
    link.focus();
    if (copy(link.value)) button("copy").textContent = "Copied";
    else note.textContent = "This page may not use the clipboard. The link is selected, for you to copy.";
  }

  download() {
    const href = URL.createObjectURL(new Blob([this.#player.recording() ?? ""], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${this.#title.toLowerCase()}.replay` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

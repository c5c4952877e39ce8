// Which layout is open, and how another takes its place without a loss of work.

import { examples, file_changed, is_modified, recover, take_missed, unsaved_work } from "../game.js";
import { causeOf, find, notify } from "../ui.js";
import { Backup } from "./backups.js";
import { download } from "./local-files.js";
import { layoutsIn, Project } from "./project.js";
import { ask } from "./question.js";

/**
 * @typedef {import("./backups.js").Source} Source
 * @typedef {import("./local-files.js").Files} Files
 */

/** How often unsaved work is backed up, in milliseconds. */
const BACK_UP = 500;

/** @type {Source} */
const EMPTY = { files: new Map(), path: "untitled.gui", isExample: false };

const example = (/** @type {string} */ path) => ({ files: new Map(), path, isExample: true });

export class Documents {
  #player;
  #downloads;
  #title = document.title;
  #project = new Project(EMPTY);
  #backup = new Backup();
  /** @type {[path: string, about: string][]} */
  #examples = JSON.parse(examples());
  /** Whether a layout waits for files of the page's before it opens. */
  isWaiting = false;

  /**
   * @param {import("../game.js").Player} player
   * @param {import("../downloads.js").Downloads} downloads
   */
  constructor(player, downloads) {
    this.#player = player;
    this.#downloads = downloads;
    setInterval(() => this.#backUp(), BACK_UP);
    document.addEventListener("visibilitychange", () => document.hidden && this.#settle());
    addEventListener("beforeunload", (event) => this.#settle() && event.preventDefault());
  }

  get path() {
    return this.#project.path;
  }

  /** Opens the layout whose work was left unsaved, or else the first example. */
  async openFirst() {
    const left = await Backup.takeLeftOver();
    if (left && (await this.#open(left.source, left.backup))) {
      for (const text of left.texts) recover(this.#player, text);
      // Until the editor has heard of them, it would say that nothing needs a backup.
      this.#settle();
    } else {
      await this.#open(this.#examples.length ? example(this.#examples[0][0]) : EMPTY);
    }
  }

  openNew() {
    return this.#open(EMPTY);
  }

  async chooseExample() {
    const path = await ask("Open an example", "Their themes and pictures are at hand in every layout.", this.#examples);
    if (path) await this.#open(example(path));
  }

  chooseAnother() {
    return this.openFiles(this.#project.files);
  }

  /** Opens a layout among the files. With none there, they join the one that is open. @param {Files} files */
  async openFiles(files) {
    const layouts = layoutsIn(files);
    if (!layouts.length) return this.#add(files);
    const choose = () =>
      ask(
        "Which layout?",
        "The other files are there for it to use.",
        layouts.map((path) => [path]),
      );
    const path = layouts.length > 1 ? await choose() : layouts[0];
    if (path) await this.#open({ files, path, isExample: false });
  }

  /** Downloads the layout. It opens with this text from now on. @param {string} text */
  save(text) {
    const bytes = new TextEncoder().encode(text);
    download(this.#project.name, bytes);
    this.#project.add(new Map([[this.path, bytes]]));
    this.#backup.filesChanged();
  }

  /** The editor has quit, and has asked about its work itself. A page cannot close, so an empty file follows. */
  close() {
    const [{ name }, next] = [this.#project, new Project(EMPTY)];
    this.#show(next, next.open(), unsaved_work(this.#player), new Backup());
    notify(`${name} is closed. This is a new, empty layout.`);
  }

  /** @param {Files} files */
  #add(files) {
    const [first] = files.keys();
    if (!first) return notify("Nothing was opened: there are no files there.");
    // A folder goes beside the layout. A loose file is found by its name, wherever the layout looks for it.
    const home = this.path.slice(0, -this.#project.name.length);
    this.#project.add(new Map([...files].map(([path, bytes]) => [path.includes("/") ? home + path : path, bytes])));
    this.#backup.filesChanged();
    file_changed(this.#player, first);
    const what = files.size > 1 ? `None of those ${files.size} files is a` : `${first} is not a`;
    notify(
      `${what} layout, whose name ends in .gui. ${this.#project.name} can now use ${files.size > 1 ? "them" : "it"}.`,
    );
  }

  /** Resolves to whether it was opened. If not, all is as it was. @param {Source} source @param {Backup} [backup] */
  async #open(source, backup) {
    const project = new Project(source);
    const layout = await this.#load(project).catch((error) => {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      notify(`${project.name} was not opened: ${causeOf(error)}.`);
    });
    const kept = layout && (await this.#leave());
    if (layout && kept) {
      // The answer may have saved a file that this layout includes.
      const saved = new Map([...source.files].filter(([path, bytes]) => project.files.get(path) !== bytes));
      project.add(saved);
      if (saved.size) layout.free();
      this.#show(project, saved.size ? project.open() : layout, kept, backup ?? new Backup());
      return true;
    }
    layout?.free();
    project.free();
    return false;
  }

  /** Waits for the page's own files, if the layout uses some that have yet to come. @param {Project} project */
  async #load(project) {
    const layout = project.open();
    const missed = take_missed();
    if (!missed.length) return layout;
    layout.free();
    this.isWaiting = true;
    this.#downloads.stream();
    await this.#downloads.complete(missed);
    this.isWaiting = false;
    return project.open();
  }

  /** Asks about changes that are not saved. Resolves to the texts that stay backed up, or to nothing to stay. */
  async #leave() {
    if (!this.#settle()) return unsaved_work(this.#player);
    const answer = await ask(`Save ${this.#project.name}?`, "It has changes that are not saved.", [
      ["Save it first", "Downloads it, and then opens the other"],
      ["Discard the changes"],
    ]);
    const [text, ...older] = unsaved_work(this.#player);
    if (answer === "Save it first") this.save(text);
    return answer ? older : undefined;
  }

  /**
   * @param {Project} project
   * @param {import("../game.js").OpenLayout} layout
   * @param {string[]} kept What stays in the backup of the layout that goes.
   * @param {Backup} backup
   */
  #show(project, layout, kept, backup) {
    this.#backup.keep(this.#project, kept);
    this.#backup.release();
    this.#project.free();
    [this.#project, this.#backup] = [project, backup];
    layout.show(this.#player);
    this.#player.receive(this.#downloads.isComplete);
    find("#layouts", HTMLElement).hidden = layoutsIn(project.files).length < 2;
    this.#showTitle();
  }

  /** Has the editor take in all input so far, and backs up the result. Returns whether that is unsaved. */
  #settle() {
    this.#player.blur();
    this.#backUp();
    return is_modified(this.#player);
  }

  #backUp() {
    // A tick that waits for a file holds back the input after it, which may be the offer of a backup.
    if (!this.#player.is_waiting()) this.#backup.keep(this.#project, unsaved_work(this.#player));
    this.#showTitle();
  }

  #showTitle() {
    const title = `${is_modified(this.#player) ? "• " : ""}${this.#project.name} – ${this.#title}`;
    if (document.title !== title) document.title = title;
  }
}

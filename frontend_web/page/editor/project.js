// A layout and the files that came with it.

import { OpenFiles } from "../game.js";

/** @typedef {import("./local-files.js").Files} Files */

/** @param {Files} files */
export const layoutsIn = (files) => [...files.keys()].filter((path) => /\.gui$/i.test(path)).sort();

export class Project {
  /** The program's copy of the files. */
  #open;

  /** @param {import("./backups.js").Source} source */
  constructor({ files, path, isExample }) {
    /** @type {Files} */
    this.files = new Map();
    this.path = path;
    this.isExample = isExample;
    this.#open = new OpenFiles(isExample);
    this.add(files);
  }

  get name() {
    return this.path.slice(this.path.lastIndexOf("/") + 1);
  }

  /** @param {Files} files */
  add(files) {
    for (const [path, bytes] of files) {
      this.files.set(path, bytes);
      this.#open.add(path, bytes);
    }
  }

  /** An editor for the layout. It throws if that is not text, or is too long. */
  open() {
    return this.#open.open(this.path, !this.isExample && !this.files.has(this.path));
  }

  free() {
    this.#open.free();
  }
}

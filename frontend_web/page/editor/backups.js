// Unsaved work, kept in the browser's IndexedDB with the files that it was opened with.
//
// Each open layout has a backup of its own, and holds a lock of that name. So a tab never takes or replaces the
// work of another that is still open.

import { notify } from "../ui.js";

/**
 * @typedef {{files: import("./local-files.js").Files, path: string, isExample: boolean}} Source
 * @typedef {{id: string, texts: string[], time: number}} Work
 */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("anglerfish-editor");
  // The files may be large and seldom change, so they are kept apart from the texts.
  request.onupgradeneeded = () => ["work", "sources"].forEach((name) => request.result.createObjectStore(name));
  return resultOf(request);
}

/** There is none where the browser blocks storage. @type {IDBDatabase | undefined} */
let database;
let hasWarned = false;

function warn() {
  if (!hasWarned) notify("This browser keeps no backup of your work, as its storage is blocked or full. Save often.");
  hasWarned = true;
}

/**
 * Resolves to a function that lets go, or to nothing if another tab has the lock.
 * @param {string} id
 * @returns {Promise<(() => void) | undefined>}
 */
function lock(id) {
  return new Promise((resolve) => {
    // A page that is not served securely has no locks.
    const goWithout = () => resolve(() => {});
    if (!navigator.locks) return goWithout();
    const hold = (/** @type {Lock | null} */ held) =>
      held ? new Promise((release) => resolve(() => release(undefined))) : resolve(undefined);
    navigator.locks.request(`anglerfish-editor/${id}`, { ifAvailable: true }, hold).catch(goWithout);
  });
}

export class Backup {
  #id;
  #lock;
  /** What is stored. @type {string[]} */
  #texts;
  /** Whether the files that are stored are no longer the layout's. */
  #isStale = false;

  /** The newest backup that no open tab has. Call it before any is kept. */
  static async takeLeftOver() {
    try {
      database = await connect();
      /** @type {Work[]} */
      const all = await resultOf(database.transaction("work").objectStore("work").getAll());
      for (const { id, texts } of all.sort((a, b) => b.time - a.time)) {
        const release = await lock(id);
        if (!release) continue;
        /** @type {Source} */
        const source = await resultOf(database.transaction("sources").objectStore("sources").get(id));
        return { backup: new Backup(id, texts, Promise.resolve(release)), source, texts };
      }
    } catch {
      // The user is told when there is work to keep.
    }
    return undefined;
  }

  /** @param {string[]} texts */
  constructor(id = crypto.getRandomValues(new Uint32Array(4)).join("-"), texts = [], held = lock(id)) {
    this.#id = id;
    this.#texts = texts;
    this.#lock = held;
  }

  filesChanged() {
    this.#isStale = true;
  }

  /** Stores the texts, or with none removes the backup. @param {Source} source @param {string[]} texts */
  keep({ files, path, isExample }, texts) {
    const before = this.#texts;
    const isSame = texts.length === before.length && texts.every((text, at) => text === before[at]);
    if (isSame && !(this.#isStale && texts.length)) return;
    this.#texts = texts;
    try {
      if (!database) return warn();
      const transaction = database.transaction(["work", "sources"], "readwrite");
      const [work, sources] = [transaction.objectStore("work"), transaction.objectStore("sources")];
      if (texts.length) {
        work.put({ id: this.#id, texts, time: Date.now() }, this.#id);
        if (this.#isStale || !before.length) sources.put({ files, path, isExample }, this.#id);
      } else {
        for (const store of [work, sources]) store.delete(this.#id);
      }
      this.#isStale = false;
      transaction.onabort = () => {
        // Texts are of no use without their files, so the next try writes both.
        this.#isStale = true;
        warn();
      };
      // The page may be about to close.
      transaction.commit();
    } catch {
      warn();
    }
  }

  /** Leaves what is stored to a later start. */
  release() {
    void this.#lock.then((release) => release?.());
  }
}

// Fetches a build's files, as builder/src/site.rs has laid them out.

import init, { expect, supply } from "./game.js";
import { Lzma } from "./lzma.js";

/**
 * @typedef {{path: string, url: string, size: number, arrival: "later" | "sound" | "on demand"}} Entry
 * @typedef {{code: number, first: {path: string, size: number}[], rest: Entry[], aliases: [string, string][]}} Index
 */

const AT_ONCE = 4;

/**
 * @param {string} name
 * @param {number} size
 * @param {(fraction: number) => void} [onProgress]
 */
export async function download(name, size, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let [received, lzma] = [0, /** @type {Lzma | undefined} */ (undefined)];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received + part.value.length > size) throw new Error("it is not the file that was built");
    bytes.set(part.value, received);
    received += part.value.length;
    onProgress?.(received / size);
    if (name.endsWith(".lzma") && received >= 18) (lzma ??= new Lzma(bytes)).advance(received);
  }
  if (received < size) throw new Error("it was cut short");
  return lzma?.output ?? bytes;
}

export class Downloads {
  /** The files that have not come, in the order that they will be fetched. @type {Entry[]} */
  #left;
  /** @type {Set<Entry>} */
  #active = new Set();
  /** @type {Set<string>} */
  #missed = new Set();
  #aliases;
  #laterBytes;
  /** @type {(() => void)[]} */
  #waiters = [];
  #isStarted = false;

  /** Called after each file is supplied. */
  onArrival = () => {};
  /** Called when a file that is needed cannot be fetched. It is tried again. */
  onTrouble = () => {};

  /**
   * Fetches and instantiates the program, and supplies it with its first files.
   * @param {number} size
   * @param {(fraction: number) => void} onProgress
   */
  static async start(size, onProgress) {
    const bytes = await download("start.lzma", size, onProgress);
    let at = bytes.indexOf(10) + 1;
    /** @type {Index} */
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    const take = (/** @type {number} */ length) => bytes.subarray(at, (at += length));
    const program = await init({ module_or_path: take(index.code) });
    const downloads = new Downloads(index);
    for (const { path, size } of index.first) downloads.#supply(path, take(size));
    return { program, downloads };
  }

  /** @param {Index} index */
  constructor({ rest, aliases }) {
    this.#left = [...rest].sort((a, b) => Number(a.arrival === "sound") - Number(b.arrival === "sound"));
    this.#aliases = aliases;
    this.#laterBytes = this.#bytesLeft();
    for (const path of [...rest.map((entry) => entry.path), ...aliases.map(([alias]) => alias)]) expect(path);
  }

  /** Whether all have come that a tick may read. */
  get isComplete() {
    return !this.#left.some((entry) => entry.arrival === "later");
  }

  get progress() {
    return 1 - this.#bytesLeft() / Math.max(1, this.#laterBytes);
  }

  /** Starts on the files that come behind the first screen. */
  stream() {
    this.#isStarted = true;
    this.#fetchMore();
  }

  /** Fetches these next. @param {string[]} paths */
  hurry(paths) {
    for (const path of paths) this.#missed.add(path);
    this.#fetchMore();
  }

  /** Resolves once these have come, and all that a tick may read. @param {string[]} paths */
  async complete(paths = []) {
    this.hurry(paths);
    while (!this.isComplete || this.#left.some((entry) => paths.includes(entry.path))) {
      await new Promise((resolve) => this.#waiters.push(() => resolve(undefined)));
    }
  }

  #bytesLeft() {
    return this.#left.reduce((sum, entry) => sum + (entry.arrival === "later" ? entry.size : 0), 0);
  }

  #fetchMore() {
    const idle = this.#isStarted ? this.#left.filter((entry) => !this.#active.has(entry)) : [];
    // A game that can be played is worth more than its music.
    const isUrgent = (/** @type {Entry} */ entry) =>
      this.#missed.has(entry.path) && (entry.arrival !== "sound" || this.isComplete);
    const next = [...idle.filter(isUrgent), ...idle.filter((it) => !isUrgent(it) && it.arrival !== "on demand")];
    for (const entry of next.slice(0, AT_ONCE - this.#active.size)) void this.#fetch(entry);
  }

  /** @param {Entry} entry */
  async #fetch(entry) {
    this.#active.add(entry);
    let bytes;
    for (let attempt = 0; !(bytes = await download(entry.url, entry.size).catch(() => undefined)); attempt++) {
      if (attempt === 2 && entry.arrival !== "sound") this.onTrouble();
      await new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** attempt, 10_000)));
    }
    this.#supply(entry.path, bytes);
    this.#left = this.#left.filter((other) => other !== entry);
    this.#active.delete(entry);
    this.#fetchMore();
    this.onArrival();
    for (const wake of this.#waiters.splice(0)) wake();
  }

  /** @param {string} path @param {Uint8Array} bytes */
  #supply(path, bytes) {
    supply(path, bytes);
    for (const [alias, own] of this.#aliases) if (own === path) supply(alias, bytes);
  }
}

// Unpacks a .lzma file while it is being downloaded. Browsers unpack only gzip for a script, which would
// make the start screen's download a third larger.

const HEADER = 13;

/** No packet reads more than this many bytes. */
const LONGEST_PACKET = 32;

// Where each table starts among the probabilities.
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + 12;
const IS_OLDER = IS_REPEAT + 12;
const IS_THIRD = IS_OLDER + 12;
const IS_FOURTH = IS_THIRD + 12;
const IS_LONG = IS_FOURTH + 12;
const SLOTS = IS_LONG + 12;
const NEAR = SLOTS + 4 * 64;
const ALIGN = NEAR + 128;
const MATCH_LENGTHS = ALIGN + 16;
const REPEAT_LENGTHS = MATCH_LENGTHS + 274;
const LITERALS = REPEAT_LENGTHS + 274;

/** It reads what the builder writes: a stated length, and no odds that depend on the position. */
export class Lzma {
  #input;
  #read = HEADER + 5;
  #written = 0;
  /** The range and the code are unsigned, and are kept in signed integers, which are faster. */
  #range = -1;
  #code;
  #contextBits;
  #odds;
  /** What the last few packets were. From 7 on, the last was no literal. */
  #state = 0;
  /** The last four distances, each less 1. */
  #distances = new Int32Array(4);

  /** @param {Uint8Array} input All of the file's memory. Its first 18 bytes must have come. */
  constructor(input) {
    const view = new DataView(input.buffer, input.byteOffset);
    if (input[0] > 8 || view.getUint32(9) !== 0) throw new Error("it is not the file that was built");
    this.#input = input;
    this.#contextBits = input[0];
    this.#code = view.getInt32(HEADER + 1);
    this.#odds = new Uint16Array(LITERALS + (0x300 << input[0])).fill(1024);
    this.output = new Uint8Array(view.getUint32(5, true));
  }

  /** Unpacks as far as the first `available` bytes allow. @param {number} available */
  advance(available) {
    const isWhole = available === this.#input.length;
    const end = isWhole ? available : available - LONGEST_PACKET;
    while (this.#written < this.output.length && this.#read <= end) {
      if (this.#bit(IS_MATCH + this.#state)) this.#match();
      else this.#literal();
    }
    // A stream that was read rightly leaves no code over.
    if (isWhole && (this.#written !== this.output.length || this.#code !== 0)) throw new Error("it is damaged");
  }

  #literal() {
    const { output } = this;
    const previous = this.#written > 0 ? output[this.#written - 1] : 0;
    const table = LITERALS + 0x300 * (previous >> (8 - this.#contextBits));
    let symbol = 1;
    if (this.#state >= 7) {
      // The byte that the last match would have gone on with predicts this one, until they differ.
      let expected = output[this.#written - this.#distances[0] - 1];
      for (let agrees = true; agrees && symbol < 256; expected <<= 1) {
        const predicted = (expected >> 7) & 1;
        symbol = (symbol << 1) | this.#bit(table + ((1 + predicted) << 8) + symbol);
        agrees = (symbol & 1) === predicted;
      }
    }
    while (symbol < 256) symbol = (symbol << 1) | this.#bit(table + symbol);
    output[this.#written++] = symbol;
    this.#state = this.#state < 4 ? 0 : this.#state - (this.#state < 10 ? 3 : 6);
  }

  #match() {
    const state = this.#state;
    const distances = this.#distances;
    let length = 1;
    if (!this.#bit(IS_REPEAT + state)) {
      length = this.#length(MATCH_LENGTHS);
      this.#promote(3, this.#distance(length));
      this.#state = state < 7 ? 7 : 10;
    } else {
      let age = this.#bit(IS_OLDER + state);
      if (age && this.#bit(IS_THIRD + state)) age = 2 + this.#bit(IS_FOURTH + state);
      this.#promote(age, distances[age]);
      if (age || this.#bit(IS_LONG + state)) length = this.#length(REPEAT_LENGTHS);
      this.#state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    }
    const { output } = this;
    const back = distances[0] + 1;
    let at = this.#written;
    for (const end = at + length; at < end; at++) output[at] = output[at - back];
    this.#written = at;
  }

  /** Makes a distance the newest, in place of the one of this age. @param {number} age @param {number} distance */
  #promote(age, distance) {
    for (let at = age; at > 0; at--) this.#distances[at] = this.#distances[at - 1];
    this.#distances[0] = distance;
  }

  /** @param {number} table */
  #length(table) {
    if (!this.#bit(table)) return 2 + this.#tree(table + 2, 3);
    if (!this.#bit(table + 1)) return 10 + this.#tree(table + 10, 3);
    return 18 + this.#tree(table + 18, 8);
  }

  /** A slot gives the top two bits of a distance, and how many follow. @param {number} length */
  #distance(length) {
    const slot = this.#tree(SLOTS + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.#reversedTree(NEAR + base - slot, bits);
    let middle = 0;
    for (let left = bits - 4; left > 0; left--) {
      this.#range >>>= 1;
      const bit = this.#code >>> 0 >= this.#range ? 1 : 0;
      if (bit) this.#code = (this.#code - this.#range) | 0;
      middle = (middle << 1) | bit;
      this.#refill();
    }
    return base + (middle << 4) + this.#reversedTree(ALIGN, 4);
  }

  /** A number whose every bit has odds that depend on those above it. @param {number} table @param {number} bits */
  #tree(table, bits) {
    let node = 1;
    for (let left = bits; left > 0; left--) node = (node << 1) | this.#bit(table + node);
    return node - (1 << bits);
  }

  /** The same, from the lowest bit up. @param {number} table @param {number} bits */
  #reversedTree(table, bits) {
    const mirrored = this.#tree(table, bits);
    let number = 0;
    for (let bit = 0; bit < bits; bit++) number = (number << 1) | ((mirrored >> bit) & 1);
    return number;
  }

  /** Reads a bit by the odds at `at`, which then learn from it. @param {number} at */
  #bit(at) {
    const odds = this.#odds[at];
    const bound = Math.imul(this.#range >>> 11, odds);
    const bit = this.#code >>> 0 < bound >>> 0 ? 0 : 1;
    if (bit) {
      this.#range = (this.#range - bound) | 0;
      this.#code = (this.#code - bound) | 0;
      this.#odds[at] = odds - (odds >> 5);
    } else {
      this.#range = bound;
      this.#odds[at] = odds + ((2048 - odds) >> 5);
    }
    this.#refill();
    return bit;
  }

  #refill() {
    if (this.#range >>> 24 === 0) {
      this.#range <<= 8;
      this.#code = (this.#code << 8) | this.#input[this.#read++];
    }
  }
}

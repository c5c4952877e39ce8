// Which of the game's keys and mouse buttons are held, and by what.

/** A key stays down for as long as any finger or real key holds it. */
export class Switches {
  /** The name of what each source holds. @type {Map<string, string>} */
  #held = new Map();
  #press;

  /** @param {(name: string, isDown: boolean) => boolean} press It says whether the game has such a key. */
  constructor(press) {
    this.#press = press;
  }

  /**
   * A source that is down already repeats what it first pressed, although it may now stand for another key.
   * @param {string} source
   * @param {string} name
   */
  down(source, name) {
    const first = this.#held.get(source) ?? name;
    this.#held.set(source, first);
    return this.#press(first, true);
  }

  /** @param {string} source */
  up(source) {
    const name = this.#held.get(source);
    this.#held.delete(source);
    if (name && ![...this.#held.values()].includes(name)) this.#press(name, false);
  }

  /** As `down` or `up`, with no repeats. @param {string} source @param {string | null | undefined} name @param {boolean} isDown */
  set(source, name, isDown) {
    if (!isDown) this.up(source);
    else if (name && !this.#held.has(source)) this.down(source, name);
  }

  /** @param {string} name */
  tap(name) {
    this.down("tap", name);
    this.up("tap");
  }

  /** Releases all sources whose names start with `prefix`. */
  release(prefix = "") {
    for (const source of [...this.#held.keys()]) if (source.startsWith(prefix)) this.up(source);
  }

  /**
   * Holds the keys of the nearest of eight directions, or none if the stick is near its centre.
   * @param {string} source
   * @param {(string | null)[]} keys Up, down, left and right.
   * @param {number} x From -1 to 1.
   * @param {number} y
   */
  steer(source, keys, x, y) {
    const length = Math.hypot(x, y);
    const least = length < 0.3 ? Infinity : length * Math.sin(Math.PI / 8);
    [-y, y, -x, x].forEach((push, way) => this.set(`${source} ${way}`, keys[way], push > least));
  }
}

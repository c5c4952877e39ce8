// Gamepads, which work the game's virtual pad. Numbers are those of the W3C's standard layout.

/** @typedef {import("./game.js").Pad} Pad */

/** The buttons for a pad's own, in its order: the bottom, left, right and top of the four, then the shoulders. */
const ORDER = [0, 2, 1, 3, 5, 4];
const START = 9;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** @type {Pad} */
const MENU = {
  stick: ["Up", "Down", "Left", "Right"],
  buttons: [
    ["Choose", "Enter"],
    ["Switch", "Space"],
    ["Back", "Escape"],
  ],
  pause: "Escape",
};

/** In a menu, a held direction is pressed again after the first of these milliseconds, and then every second. */
const REPEAT = [400, 120];

export class Gamepads {
  #switches;
  /** The indices of those that were there at the last poll. @type {number[]} */
  #present = [];
  #repeatAt = Infinity;
  /** With none, the game is in a menu. @type {Pad | null} */
  pad = null;

  /** @param {import("./switches.js").Switches} switches */
  constructor(switches) {
    this.#switches = switches;
  }

  /** Reads every gamepad, and returns whether a button is down. @param {number} now */
  poll(now) {
    const gamepads = this.#connected();
    const pad = this.pad ?? MENU;
    const indices = gamepads.map((gamepad) => gamepad.index);
    for (const index of this.#present) if (!indices.includes(index)) this.#switches.release(`gamepad ${index} `);
    this.#present = indices;

    let isSteering = false;
    for (const { index, buttons, axes } of gamepads) {
      const down = (/** @type {number} */ button) => Number(buttons[button]?.pressed ?? false);
      const x = down(RIGHT) - down(LEFT) || (axes[0] ?? 0);
      const y = down(DOWN) - down(UP) || (axes[1] ?? 0);
      const source = `gamepad ${index} `;
      if (now >= this.#repeatAt) this.#switches.release(`${source}stick`);
      // A menu takes a firm push, and only along one axis.
      const [across, along] = Math.abs(x) > Math.abs(y) ? [Math.round(x), 0] : [0, Math.round(y)];
      this.#switches.steer(`${source}stick`, pad.stick, this.pad ? x : across, this.pad ? y : along);
      isSteering ||= Boolean(across || along);
      ORDER.forEach((button, place) => this.#switches.set(source + button, pad.buttons[place]?.[1], down(button) > 0));
      this.#switches.set(source + START, pad.pause, down(START) > 0);
    }
    if (this.pad || !isSteering) this.#repeatAt = Infinity;
    else if (this.#repeatAt === Infinity) this.#repeatAt = now + REPEAT[0];
    else if (now >= this.#repeatAt) this.#repeatAt = now + REPEAT[1];
    return gamepads.some(({ buttons }) => buttons.some((button) => button.pressed));
  }

  #connected() {
    try {
      return navigator.getGamepads().filter((gamepad) => gamepad !== null);
    } catch {
      // A frame may be denied them, and so may a page that is not served securely.
      return [];
    }
  }
}

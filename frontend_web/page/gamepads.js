// Gamepads. Numbers are those of the W3C's standard layout.

/** The keys that buttons press while the page's own dialog or the replay viewer is on show. */
const PAGE_KEYS = new Map([
  [0, "Enter"],
  [1, "Escape"],
  [2, "Space"],
  [9, "Escape"],
  [12, "Up"],
  [13, "Down"],
  [14, "Left"],
  [15, "Right"],
]);

/** Chromium names a pad `… Vendor: 054c Product: …`, and Firefox `054c-…`. */
const VENDOR = /Vendor: ([\da-f]{4})|^([\da-f]{1,4})-/;

export class Gamepads {
  #player;
  #switches;
  /** How the buttons and then the axes of each pad stood at the last poll. @type {Map<number, number[][]>} */
  #last = new Map();

  /**
   * @param {import("./game.js").Player} player
   * @param {import("./switches.js").Switches} switches
   */
  constructor(player, switches) {
    this.#player = player;
    this.#switches = switches;
  }

  /** Passes on what has changed, and returns whether a button is down. @param {boolean} isForPage */
  poll(isForPage) {
    const gamepads = this.#connected();
    for (const index of this.#last.keys()) {
      if (gamepads.some((gamepad) => gamepad.index === index)) continue;
      this.#last.delete(index);
      this.#player.unplug_pad(index);
    }
    for (const { index, id, buttons, axes } of gamepads) {
      if (!this.#last.has(index)) {
        const [, chromium, firefox] = VENDOR.exec(id) ?? [];
        this.#player.plug_pad(index, parseInt(chromium ?? firefox ?? "0", 16));
      }
      const [lastButtons, lastAxes] = this.#last.get(index) ?? [];
      const values = buttons.map((button) => button.value || Number(button.pressed));
      this.#last.set(index, [values, [...axes]]);
      values.forEach((value, button) => {
        const [last, key] = [lastButtons?.[button] ?? 0, PAGE_KEYS.get(button)];
        if (!isForPage && value !== last) this.#player.pad_button(index, button, value);
        if (isForPage && key && value > 0 && last === 0) this.#switches.tap(key);
      });
      for (const first of [0, 2]) {
        const [x = 0, y = 0] = axes.slice(first);
        const hasMoved = x !== (lastAxes?.[first] ?? 0) || y !== (lastAxes?.[first + 1] ?? 0);
        if (hasMoved && !isForPage) this.#player.pad_stick(index, first === 0, x, y);
      }
    }
    return gamepads.some(({ buttons }) => buttons.some((button) => button.pressed));
  }

  /** @param {import("./game.js").Rumble} rumble */
  rumble({ pad, strong, weak, duration }) {
    for (const { index, vibrationActuator } of this.#connected()) {
      if (pad !== null && pad !== index) continue;
      // Firefox has no such motor, and a hidden page is refused.
      const effect = { strongMagnitude: strong, weakMagnitude: weak, duration };
      vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    }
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

// The stick and the buttons that a touch screen shows over the game.

import { find } from "./ui.js";

/** How far the knob moves, in CSS pixels. */
const REACH = 44;

/** A finger in this much of the window, from its left, takes the stick. */
const STICK_SIDE = 0.45;

const element = find("#pad", HTMLElement);
const stick = find("#stick", HTMLElement);
const knob = find("#knob", HTMLElement);
const pause = find("#pad-pause", HTMLElement);

export class TouchPad {
  #switches;
  /** @type {import("./game.js").Pad | null} */
  #pad = null;
  /** What each finger on the pad does as it moves and lifts. @type {Map<number, (event: PointerEvent, isDown: boolean) => void>} */
  #fingers = new Map();

  /** @param {import("./switches.js").Switches} switches */
  constructor(switches) {
    this.#switches = switches;
    // It shows for as long as a finger is what the player uses.
    const use = (/** @type {boolean} */ isTouch) => {
      document.body.classList.toggle("touch", isTouch);
      element.hidden = !isTouch || !this.#pad;
    };
    use(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => use(event.pointerType === "touch"), { capture: true });
    addEventListener("keydown", (event) => event.code && use(false));
  }

  /** @param {import("./game.js").Pad | null} pad */
  show(pad) {
    this.#pad = pad;
    element.hidden = !pad || !document.body.classList.contains("touch");
    if (!pad) return;
    const buttons = pad.buttons.slice(0, 6).map(([label, key]) => {
      const [button, name] = [document.createElement("button"), document.createElement("kbd")];
      // A game's hints name its keys.
      Object.assign(name, { textContent: key === label ? "" : key, ariaHidden: "true" });
      button.append(label, name);
      button.dataset.key = key;
      return button;
    });
    find("#pad-buttons", HTMLElement).replaceChildren(...buttons);
    pause.dataset.key = pad.pause ?? "";
    pause.hidden = !pad.pause;
    stick.hidden = !pad.stick.some(Boolean);
  }

  /** Handles an event and returns true, if it is of a finger on the pad. @param {PointerEvent} event */
  takes(event) {
    const { pointerId, target, type } = event;
    if (type === "pointerdown" && !element.hidden && target instanceof Element) {
      const button = target.closest("#pad button");
      const isOnStick = !stick.hidden && event.clientX < STICK_SIDE * innerWidth && !target.closest("[tabindex='0']");
      if (button instanceof HTMLElement) this.#fingers.set(pointerId, this.#press(button));
      else if (isOnStick && !stick.style.translate) this.#fingers.set(pointerId, this.#grip(event));
    }
    const finger = this.#fingers.get(pointerId);
    const isDown = type === "pointerdown" || type === "pointermove";
    finger?.(event, isDown);
    if (!isDown) this.#fingers.delete(pointerId);
    return Boolean(finger);
  }

  /** @param {HTMLElement} button */
  #press(button) {
    return (/** @type {PointerEvent} */ { pointerId }, /** @type {boolean} */ isDown) => {
      button.classList.toggle("held", isDown);
      this.#switches.set(`finger ${pointerId}`, button.dataset.key, isDown);
    };
  }

  /** The stick comes to a finger that lands beside it, and trails one that goes past its reach. @param {PointerEvent} start */
  #grip(start) {
    const box = stick.getBoundingClientRect();
    const home = [box.left + box.width / 2, box.top + box.height / 2];
    const isAtHome = Math.hypot(start.clientX - home[0], start.clientY - home[1]) < box.width / 2;
    let center = isAtHome ? home : [start.clientX, start.clientY];
    const keys = this.#pad?.stick ?? [];
    return (/** @type {PointerEvent} */ { clientX, clientY }, /** @type {boolean} */ isDown) => {
      const away = [clientX - center[0], clientY - center[1]];
      const [x, y] = away.map((side) => (isDown ? side / Math.max(1, Math.hypot(...away) / REACH) : 0));
      center = [clientX - x, clientY - y];
      stick.style.translate = isDown ? `${center[0] - home[0]}px ${center[1] - home[1]}px` : "";
      knob.style.translate = `${x}px ${y}px`;
      this.#switches.steer("stick", keys, x / REACH, y / REACH);
    };
  }
}

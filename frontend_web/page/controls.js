// Real elements for the controls that the game draws, so that a screen reader can read and work them.

import { Typing } from "./typing.js";
import { find } from "./ui.js";

/** @typedef {import("./game.js").Control} Control */

/** The tag and the ARIA role of each kind. @type {Record<Control["role"], [string, string | null]>} */
const ELEMENTS = {
  text: ["p", null],
  img: ["div", "img"],
  button: ["button", null],
  checkbox: ["div", "checkbox"],
  slider: ["div", "slider"],
  meter: ["div", "meter"],
  choice: ["div", "spinbutton"],
  field: ["input", null],
  lines: ["textarea", null],
};

/** A click or a focus within so many milliseconds of a press came from the pointer, which the game has heard. */
const JUST_NOW = 600;

const container = find("#controls", HTMLElement);

const takesFocus = (/** @type {Control} */ { role, isEnabled }) =>
  isEnabled && !["text", "img", "meter"].includes(role);

export class Controls {
  #display;
  #typing;
  /** @type {{control: Control, element: HTMLElement}[]} */
  #shown = [];
  /** What the game last gave the keyboard to. @type {HTMLElement | undefined} */
  #focused;

  /**
   * @param {import("./game.js").Player} player
   * @param {import("./switches.js").Switches} switches
   * @param {import("./display.js").Display} display
   */
  constructor(player, switches, display) {
    this.#display = display;
    this.#typing = new Typing(container, player, switches);
    const shownAs = (/** @type {EventTarget | null} */ target) => this.#shown.find((it) => it.element === target);

    let pointed = -Infinity;
    addEventListener("pointerdown", (event) => (pointed = event.timeStamp));
    addEventListener("pointerup", (event) => {
      pointed = event.timeStamp;
      const under = shownAs(document.elementFromPoint(event.clientX, event.clientY));
      if (under?.control.isEnabled && event.pointerType !== "mouse") this.#typing.openKeyboard(under.element);
    });
    container.addEventListener("click", (event) => {
      const control = shownAs(event.target)?.control;
      if (!control || !["button", "checkbox", "field", "lines"].includes(control.role)) return;
      if (event.detail > 0 && event.timeStamp - pointed < JUST_NOW) return;
      const [x, y, width, height] = control.rect;
      player.point(x + width / 2, y + height / 2);
      switches.tap("MouseLeft");
      player.point(NaN, NaN);
    });
    // A screen reader may move the focus itself. The game is brought along with Tab.
    container.addEventListener("focusin", (event) => {
      if (event.timeStamp - pointed < JUST_NOW) return;
      const [from, to] = [this.#focused, event.target].map((it) => this.#stops().findIndex((stop) => stop === it));
      if (from < 0 || to < 0) return;
      switches.set("reader", "Shift", to < from);
      for (let steps = Math.abs(to - from); steps > 0; steps--) switches.tap("Tab");
      switches.up("reader");
    });
    addEventListener("focus", () => this.#moveFocus());
  }

  /** Whether typed characters will come through a field. */
  get isTyping() {
    return this.#typing.isActive;
  }

  /** Whether the keyboard is among several controls. */
  get isMenu() {
    return Boolean(this.#focused) && this.#stops().length > 1;
  }

  /** Whether a Tab in this direction leads out of the game, which must not trap the keyboard. @param {1 | -1} direction */
  isLeftBy(direction) {
    const end = this.#stops().at(direction > 0 ? -1 : 0);
    return Boolean(end) && end === this.#focused && end === document.activeElement;
  }

  /** @param {Control[]} controls */
  show(controls) {
    // An element is kept for the same control, since a screen reader announces only one that newly has the focus.
    const spare = this.#shown;
    const take = (/** @type {(old: Control) => boolean} */ suits) => {
      const at = spare.findIndex((it) => suits(it.control));
      return at < 0 ? undefined : spare.splice(at, 1)[0].element;
    };
    const same = controls.map(({ role, label }) => take((old) => old.role === role && old.label === label));
    this.#shown = controls.map((control, index) => {
      const rewritten = () =>
        take((old) => old.role === "text" && control.role === "text" && old.rect[1] === control.rect[1]);
      return { control, element: same[index] ?? rewritten() ?? create(control) };
    });
    for (const { element } of spare) element.remove();
    this.#shown.forEach(({ control, element }, index) => {
      this.#fill(element, control);
      if (container.children[index] !== element) container.insertBefore(element, container.children[index] ?? null);
    });

    const focused = this.#shown.findLast(({ control }) => control.isFocused)?.element;
    if (this.#focused !== (this.#focused = focused)) this.#moveFocus();
  }

  #stops() {
    return this.#shown.filter(({ control }) => takesFocus(control)).map(({ element }) => element);
  }

  /** It is never taken from the page's own controls, or from a page that embeds this one. */
  #moveFocus() {
    if (!document.hasFocus() || document.activeElement?.closest(".ui")) return;
    (this.#focused ?? find("#stage", HTMLElement)).focus({ preventScroll: true });
  }

  /** @param {HTMLElement} element @param {Control} control */
  #fill(element, control) {
    const place = control.rect.map((length, index) => `${(100 * length) / this.#display.size[index % 2]}%`);
    Object.assign(element.style, { left: place[0], top: place[1], width: place[2], height: place[3] });
    /** @type {Record<string, unknown>} */
    const attributes = { "aria-disabled": control.isEnabled ? null : true };
    if (control.role === "text" || control.role === "button") {
      if (element.textContent !== control.label) element.textContent = control.label;
    } else {
      attributes["aria-label"] = control.label;
    }
    switch (control.role) {
      case "text":
        // Words are announced as they change. A score or a clock would never let the reader finish.
        attributes["aria-live"] = /\p{L}{3}/u.test(control.label) ? "polite" : null;
        break;
      case "checkbox":
        attributes["aria-checked"] = control.value;
        break;
      case "slider":
      case "meter":
        [attributes["aria-valuemin"], attributes["aria-valuenow"], attributes["aria-valuemax"]] = control.value;
        break;
      case "choice":
        attributes["aria-valuetext"] = control.value;
        break;
      case "field":
      case "lines":
        this.#typing.show(element, control.value);
    }
    attributes.tabindex = takesFocus(control) ? 0 : element.tagName === "P" || element.tagName === "DIV" ? null : -1;
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
    }
  }
}

/** @param {Control} control */
function create({ role }) {
  const [tag, ariaRole] = ELEMENTS[role];
  const element = document.createElement(tag);
  if (ariaRole) element.setAttribute("role", ariaRole);
  return element;
}

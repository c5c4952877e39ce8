// Typing in a game's text field, through a real one that lies over it.
//
// Only a real field gets an input method, or a phone's keyboard. Those may rewrite the last word and send no
// keys, so the game is told how the field's text has changed: so many Backspaces, and then some text.

/** @param {unknown} it @returns {it is HTMLInputElement | HTMLTextAreaElement} */
const isField = (it) => it instanceof HTMLInputElement || it instanceof HTMLTextAreaElement;

/** One Backspace takes one of these. @param {string} text */
const graphemes = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

export class Typing {
  #container;
  /** The text of each field, as far as the game has been told. @type {WeakMap<Element, string>} */
  #told = new WeakMap();
  /** The text that the game last showed in each. @type {WeakMap<Element, string>} */
  #shown = new WeakMap();

  /**
   * @param {HTMLElement} container
   * @param {import("./game.js").Player} player
   * @param {import("./switches.js").Switches} switches
   */
  constructor(container, player, switches) {
    this.#container = container;
    const tell = (/** @type {Event} */ { target }) => {
      if (!isField(target) || target.classList.contains("composing")) return;
      const told = this.#told.get(target) ?? "";
      // A field may hold a whole file, and most changes only add to its end.
      const same = target.value.startsWith(told) ? told.length : 0;
      const [before, after] = [told, target.value].map((text) => graphemes(text.slice(same)));
      let kept = 0;
      while (kept < before.length && before[kept] === after[kept]) kept++;
      for (let lost = before.length - kept; lost > 0; lost--) switches.tap("Backspace");
      after
        .slice(kept)
        .join("")
        .split("\n")
        .forEach((line, index) => {
          if (index > 0) switches.tap("Enter");
          player.text(line);
        });
      this.#told.set(target, target.value);
    };
    container.addEventListener("input", tell);
    // The field shows while it holds text that the game does not have yet.
    container.addEventListener(
      "compositionstart",
      ({ target }) => isField(target) && target.classList.add("composing"),
    );
    container.addEventListener("compositionend", (event) => {
      if (isField(event.target)) event.target.classList.remove("composing");
      tell(event);
    });
    // The game has the real caret. This one stays at the end.
    for (const type of ["focusin", "keydown", "click"]) {
      container.addEventListener(type, ({ target }) => {
        if (isField(target) && !target.classList.contains("composing")) target.selectionStart = target.value.length;
      });
    }
  }

  get isActive() {
    return isField(document.activeElement) && this.#container.contains(document.activeElement);
  }

  /** Gives a field the game's text, if that has changed. @param {HTMLElement} field @param {string} text */
  show(field, text) {
    if (!isField(field) || field.classList.contains("composing") || this.#shown.get(field) === text) return;
    Object.assign(field, { autocomplete: "off", spellcheck: false });
    // Setting even the same value would end a phone's suggestions for the word.
    if (field.value !== text) field.value = text;
    this.#told.set(field, field.value);
    this.#shown.set(field, text);
  }

  /** A phone opens its keyboard only for a field that gains the focus during a tap. @param {HTMLElement} element */
  openKeyboard(element) {
    if (!isField(element)) return;
    element.blur();
    element.focus({ preventScroll: true });
  }
}

// When the page's own buttons show. During play they would take clicks that are meant for the game.

import { find } from "./ui.js";

/** During play, they come to a mouse that has rested within so many pixels of them, for so many milliseconds. */
const [NEAR, REST] = [40, 700];

const element = find("#tools", HTMLElement);

export class Tools {
  #nearSince = Infinity;
  #hasSeenMenu = false;

  constructor() {
    addEventListener("pointermove", ({ clientX, clientY, buttons, timeStamp }) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      const isNear = !buttons && clientX > left - NEAR && clientY > top - NEAR && clientY < bottom + NEAR;
      this.#nearSince = isNear ? Math.min(this.#nearSince, timeStamp) : Infinity;
    });
    find("#stage", HTMLElement).addEventListener("pointerdown", () => (this.#nearSince = Infinity));
    // A button that was clicked would keep the keyboard, and take the next Space for itself.
    for (const bar of document.querySelectorAll("[role=toolbar], #notices")) {
      bar.addEventListener("mousedown", (event) => {
        event.preventDefault();
        window.focus();
      });
    }
  }

  /** @param {boolean} isInMenu */
  update(isInMenu) {
    this.#hasSeenMenu ||= isInMenu;
    // A finger cannot rest above the screen, so in a game with no menus they stay.
    const hasNoOtherWay = !this.#hasSeenMenu && document.body.classList.contains("touch");
    element.classList.toggle("shown", isInMenu || hasNoOtherWay || performance.now() - this.#nearSince > REST);
  }
}

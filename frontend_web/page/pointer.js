// The mouse, a pen, and a finger that is not on the touch pad.

import { find } from "./ui.js";

/** In the order of the bits of `buttons`. */
const BUTTONS = ["MouseLeft", "MouseRight", "MouseMiddle"];

/** How much of `deltaY` is one notch, for each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

const stage = find("#stage", HTMLElement);

/**
 * @param {import("./game.js").Player} player
 * @param {import("./switches.js").Switches} switches
 * @param {import("./display.js").Display} display
 * @param {import("./touch-pad.js").TouchPad} [touchPad] It has first call on each finger.
 */
export function listenToPointer(player, switches, display, touchPad) {
  /** The pointer that holds a button. Others are ignored meanwhile. @type {number | undefined} */
  let holder;

  const follow = (/** @type {PointerEvent} */ event) => {
    if (touchPad?.takes(event) || event.pointerId !== (holder ?? event.pointerId)) return;
    const [x, y] = display.pointOf(event);
    const isInside = x >= 0 && y >= 0 && x < display.size[0] && y < display.size[1];
    // A drag goes on outside the picture. A cancelled one ends nowhere, so it clicks nothing.
    if (event.type !== "pointercancel" && (isInside || holder !== undefined)) player.point(x, y);
    else player.point(NaN, NaN);
    // A second button comes as a move.
    BUTTONS.forEach((name, bit) => switches.set(`mouse ${bit}`, name, Boolean(event.buttons & (1 << bit))));
    holder = event.buttons ? event.pointerId : undefined;
  };

  stage.addEventListener("pointerdown", (event) => {
    // The page may be in a frame that does not have the keyboard yet.
    window.focus();
    if (document.activeElement?.closest(".ui")) stage.focus();
    // A finger is captured already, by the control under it. That may be gone before it lifts.
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
    follow(event);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    stage.addEventListener(type, follow);
  }
  stage.addEventListener("pointerleave", () => holder === undefined && player.point(NaN, NaN));
  // The game decides what has the focus.
  stage.addEventListener("mousedown", (event) => event.preventDefault());
  // On Linux, the middle button would paste into the field that has the focus.
  stage.addEventListener("mouseup", (event) => event.button === 1 && event.preventDefault());
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    player.wheel(-event.deltaY / NOTCH[event.deltaMode]);
  };
  stage.addEventListener("wheel", onWheel, { passive: false });
}

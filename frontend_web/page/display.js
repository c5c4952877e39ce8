// The canvas: where it lies in the window, what paints it, and fullscreen.

import { find } from "./ui.js";

/** @typedef {import("./game.js").Player} Player */

const stage = find("#stage", HTMLElement);
const picture = find("#picture", HTMLElement);
const canvas = find("#canvas", HTMLCanvasElement);

export class Display {
  #player;
  /** The stage's size and the pixel ratio, as the picture was last fitted to them. */
  #fitted = "";
  /** A canvas keeps its first kind of context, so the rasteriser has one of its own. */
  #spare = document.createElement("canvas");
  /** The width and height of the game's canvas, in its own units. */
  size = [1, 1];

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#spare.ariaHidden = "true";
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    this.#paintWith(gl);
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for it back. The game goes on meanwhile.
      event.preventDefault();
      this.#paintWith(null);
    });
    canvas.addEventListener("webglcontextrestored", () => this.#paintWith(gl));
  }

  /** Fits the picture to the window. No event tells of every change of pixel ratio, so each frame calls this. */
  fit() {
    const ratio = devicePixelRatio;
    const box = stage.getBoundingClientRect();
    const room = [box.width, box.height].map((side) => Math.max(1, Math.round(side * ratio)));
    if (this.#fitted === (this.#fitted = `${room} ${ratio}`)) return;
    const [width, height, ...size] = this.#player.resize(room[0], room[1], ratio);
    // In whole pixels of the display, so that the browser stretches nothing.
    const place = { left: (room[0] - width) >> 1, top: (room[1] - height) >> 1, width, height };
    for (const [side, pixels] of Object.entries(place)) picture.style.setProperty(side, `${pixels / ratio}px`);
    this.size = size;
  }

  /** The point of the canvas that an event is at. It may be outside. @param {MouseEvent} event */
  pointOf(event) {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return [((event.clientX - left) / width) * this.size[0], ((event.clientY - top) / height) * this.size[1]];
  }

  /** A browser allows it only just after a key or a tap. @param {boolean} isOn */
  setFullscreen(isOn) {
    if (!document.fullscreenEnabled || isOn === Boolean(document.fullscreenElement)) return;
    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }

  /** With no context, or one that refuses the shaders, the rasteriser paints. @param {WebGL2RenderingContext | null} gl */
  #paintWith(gl) {
    try {
      if (gl) this.#player.use_webgl(gl);
    } catch (error) {
      console.warn("WebGL2 cannot be used:", error);
      gl = null;
    }
    const context = gl ? null : this.#spare.getContext("2d", { alpha: false });
    if (context) this.#player.use_software(context);
    // A lost context comes back although its canvas is out of the page.
    picture.querySelector("canvas")?.replaceWith(gl ? canvas : this.#spare);
  }
}

// Joins a running game to the page, and drives its frames.

import * as clipboard from "./clipboard.js";
import { Controls } from "./controls.js";
import { Display } from "./display.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Replays } from "./replays.js";
import { Speaker } from "./speaker.js";
import { Switches } from "./switches.js";
import { Tools } from "./tools.js";
import { TouchPad } from "./touch-pad.js";
import { causeOf, find, notify, showEnd, showWait } from "./ui.js";

export class Session {
  #player;
  #downloads;
  #switches;
  #display;
  #controls;
  #touchPad;
  #gamepads;
  #speaker;
  #replays;
  #tools = new Tools();
  /** @type {Promise<void> | undefined} */
  #onlineLoading;
  /** @type {Awaited<ReturnType<typeof import("./online/main.js").start>> | undefined} */
  #online;
  /** Whether the player has turned to another window. */
  #isAway = false;
  /** Whether the game has a virtual pad now, as it does outside its menus. */
  #hasPad = false;

  /**
   * @param {import("./game.js").Player} player
   * @param {import("./downloads.js").Downloads} downloads
   */
  constructor(player, downloads) {
    /** @type {import("./game.js").About} */
    const about = JSON.parse(player.about());
    document.title = about.title;
    document.body.classList.toggle("pixel-art", about.isPixelArt);
    this.#player = player;
    this.#downloads = downloads;
    this.#switches = new Switches((name, isDown) => {
      if (isDown && this.#replays.keepsFromGame(name)) return true;
      if (name !== "Enter" || !isDown || !player.is_watching()) return player.press(name, isDown);
      this.#replays.takeOver();
      return true;
    });
    this.#display = new Display(player);
    this.#controls = new Controls(player, this.#switches, this.#display);
    this.#touchPad = new TouchPad(this.#switches);
    this.#gamepads = new Gamepads(player, this.#switches);
    this.#speaker = new Speaker(player);
    this.#replays = new Replays(player, about, downloads, this.#switches, () => this.#pause());
    listenToKeys(player, this.#switches, this.#controls);
    listenToPointer(player, this.#switches, this.#display, this.#touchPad);
    this.#listenToWindow();

    const fullscreen = find("#fullscreen", HTMLButtonElement);
    fullscreen.hidden = !document.fullscreenEnabled;
    fullscreen.onclick = () => this.#display.setFullscreen(!document.fullscreenElement);

    downloads.onTrouble = () =>
      notify("A part of the game cannot be downloaded. Check the connection, or reload the page.");
    downloads.onArrival = () => {
      player.receive(downloads.isComplete);
      void this.#speaker.retryMusic();
    };
    player.receive(downloads.isComplete);
    void this.#replays.openLink();

    const openInvitation = () =>
      /^#(join|watch)=/.test(location.hash) && this.#loadOnline().then(() => this.#online?.openLink());
    find("#online", HTMLButtonElement).onclick = () => this.#loadOnline().then(() => this.#online?.press());
    addEventListener("hashchange", openInvitation);
    void openInvitation();
  }

  /** Whether the game is running, and no longer waits for its first files or for a link. */
  get isReady() {
    return !this.#player.is_waiting() && !this.#replays.isOpening;
  }

  /** What a page that embeds the game may call. */
  get api() {
    return Object.freeze({
      status: () => JSON.parse(this.#player.status()),
      verify: (/** @type {ArrayBuffer | ArrayLike<number>} */ bytes) => this.#replays.verify(bytes),
    });
  }

  /** @param {number} now */
  frame(now) {
    this.#display.fit();
    const isForPage = this.#replays.isAsking || this.#player.is_watching();
    if (!this.#isAway && this.#gamepads.poll(isForPage)) this.#speaker.start();
    const news = this.#player.frame(now);
    if (news) for (const item of JSON.parse(news)) this.#act(item);

    this.#replays.update();
    this.#online?.update();
    if (!this.#replays.isOpening) showWait(this.#player.is_waiting() ? "Loading" : undefined, this.#downloads.progress);
    this.#tools.update(!this.#hasPad || this.#controls.isMenu);
  }

  /** @param {import("./game.js").News} news */
  #act(news) {
    switch (news.kind) {
      case "effect":
      case "music":
        return void this.#speaker.play(news);
      case "stopMusic":
        return this.#speaker.stopMusic(news.fade);
      case "volume":
        return this.#speaker.setVolume(news.bus, news.volume);
      case "copy":
      case "paste":
        return clipboard.serve(news, this.#player);
      case "fullscreen":
        return this.#display.setFullscreen(news.isOn);
      case "share":
        return this.#replays.share();
      case "online":
        return void this.#loadOnline();
      case "rumble":
        return this.#gamepads.rumble(news);
      case "pad":
        this.#hasPad = news.pad !== null;
        return this.#touchPad.show(news.pad);
      case "controls":
        return this.#controls.show(news.controls);
      case "missed":
        return this.#downloads.hurry(news.paths);
      case "notice":
        return notify(news.text);
      case "ended":
        this.#speaker.stopMusic(500);
        this.#display.setFullscreen(false);
        return showEnd("Thanks for playing.");
    }
  }

  #loadOnline() {
    const page = { step: () => this.frame(performance.now()), keepReplay: () => this.#replays.download() };
    const load = async () => {
      if (find("#online", HTMLButtonElement).hidden) throw new Error("this game was built without it");
      // A tick that waited for a file would keep the others waiting too.
      const [{ start }] = await Promise.all([import("./online/main.js"), this.#downloads.complete()]);
      this.#online = await start(this.#player, page);
    };
    return (this.#onlineLoading ??= load().catch((error) => notify(`There is no online play: ${causeOf(error)}.`)));
  }

  #pause() {
    // In this order, the releases cancel a drag and do not finish it.
    this.#player.blur();
    this.#switches.release();
  }

  #listenToWindow() {
    addEventListener("blur", () => {
      this.#isAway = true;
      this.#pause();
    });
    addEventListener("focus", () => (this.#isAway = false));
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause());
    // The Escape that leaves fullscreen never reaches the game.
    document.addEventListener("fullscreenchange", () => !document.fullscreenElement && this.#pause());

    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    calm.onchange = () => this.#player.reduce_motion(calm.matches);
    if (calm.matches) this.#player.reduce_motion(true);
  }
}

// Online play. A page fetches this, with the network's own module, only when it is wanted.

import { download } from "../downloads.js";
import { causeOf, notify } from "../ui.js";
import { moduleSize } from "./build.js";
import { InviteDialog } from "./dialog.js";
import init, { Line, failure, invitation, take_panic } from "./network.js";
import * as servers from "./servers.js";

/** A hidden page gets no frames, and steps on a timer of this many milliseconds. A browser may slow that to a second. */
const HIDDEN_STEP = 50;

/** @typedef {{step(): void, keepReplay(): void}} Page */

/** @param {import("../game.js").Player} player @param {Page} page */
export async function start(player, page) {
  await init({ module_or_path: await download("online/network.lzma", moduleSize) });
  return new Online(player, page);
}

class Online {
  #player;
  #page;
  #line = new Line();
  #dialog = new InviteDialog((typed) => {
    this.#host(typed);
    servers.remember(typed);
  });
  /** The last that was acted on. @type {ReturnType<Line["stage"]>} */
  #stage = "offline";
  /** The link that was opened, until its room is entered. @type {ReturnType<typeof servers.takeLink>} */
  #link;
  /** @type {Record<"join" | "watch", string> | undefined} */
  #ownLinks;

  /** @param {import("../game.js").Player} player @param {Page} page */
  constructor(player, page) {
    this.#player = player;
    this.#page = page;
    player.use_network((request) => this.#line.serve(request, performance.now()));
    // The others would take a silent page for lost, and a host is often away to send its link.
    setInterval(() => document.hidden && this.#stage !== "offline" && page.step(), HIDDEN_STEP);
    addEventListener("pagehide", () => this.#replaceLine().free());
    addEventListener("error", (event) => this.#survivePanic(event), { capture: true });
  }

  /** What the page's own button does. */
  press() {
    if (this.#stage === "hosting") this.#askForServers();
    else if (this.#stage === "waiting" && this.#ownLinks) this.#dialog.offer(this.#ownLinks);
    else if (this.#stage === "waiting" || this.#stage === "playing") notify("You are online already.");
    else this.#player.hear_online(invitation("host", Number(new URLSearchParams(location.search).get("players") ?? 2)));
  }

  /** Joins the game in the page's address, if it has one. */
  openLink() {
    this.#link = servers.takeLink();
    if (this.#link) this.#player.hear_online(invitation(this.#link.role, 2));
  }

  /** Follows the match, after each frame. */
  update() {
    const stage = this.#line.stage();
    if (stage === this.#stage) return;
    this.#stage = stage;
    if (stage === "hosting") this.#askForServers();
    else if (stage === "joining") this.#join();
    else if (stage !== "waiting") this.#dialog.close();
    if (stage === "desynced") this.#page.keepReplay();
  }

  #askForServers() {
    const given = servers.given();
    if (!given.signal) return this.#dialog.ask(servers.typedBefore());
    try {
      this.#host(given);
    } catch (error) {
      this.#dialog.ask(given, causeOf(error));
    }
  }

  /** @param {import("./servers.js").Servers} chosen */
  #host(chosen) {
    const room = servers.newRoom();
    this.#enter(room, chosen);
    this.#ownLinks = { join: servers.linkTo("join", room, chosen), watch: servers.linkTo("watch", room, chosen) };
    this.#dialog.offer(this.#ownLinks);
  }

  #join() {
    const link = this.#link;
    this.#link = this.#ownLinks = undefined;
    try {
      if (!link) throw new Error("In a browser, you join by opening the host's link.");
      if (!/^[0-9a-f]{24}$/i.test(link.room)) throw new Error("The link is damaged or cut short.");
      this.#enter(link.room.toLowerCase(), link.servers);
    } catch (error) {
      this.#replaceLine().free();
      this.#player.hear_online(failure(causeOf(error)));
    }
  }

  /** @param {string} room @param {import("./servers.js").Servers} chosen */
  #enter(room, chosen) {
    servers.check(chosen);
    const url = `${chosen.signal.replace(/\/+$/, "")}/${room}`;
    this.#line.enter(url, servers.iceUrls(chosen), chosen.user, chosen.credential);
  }

  /** Returns the old one. */
  #replaceLine() {
    const old = this.#line;
    this.#line = new Line();
    return old;
  }

  /** @param {ErrorEvent} event */
  #survivePanic(event) {
    const cause = event.error instanceof WebAssembly.RuntimeError && take_panic();
    if (!cause) return;
    event.stopImmediatePropagation();
    console.error(cause);
    // What was running when it panicked cannot be used again, or even freed.
    this.#replaceLine();
    this.#player.hear_online(failure("the connection broke as it was being made. Reload the page to try again."));
  }
}

// Asks a host for its servers, and shows the link that the others open.

import { copy } from "../clipboard.js";
import { causeOf, find } from "../ui.js";
import { NAMES, serversOf } from "./servers.js";

const MARKUP = [
  '<dialog id="invite" class="ui" aria-labelledby="invite-title">',
  '<h2 id="invite-title">Play online</h2><p id="invite-note" role="status"></p>',
  '<form id="invite-servers">',
  '<label>Signalling server<input name="signal" placeholder="wss://…" required></label>',
  '<label>STUN and TURN servers, for players on other networks<input name="ice" placeholder="stun:… turn:…"></label>',
  '<label class="half">TURN user<input name="user"></label>',
  '<label class="half">TURN credential<input name="credential"></label>',
  '<button class="main">Make a link</button><button formmethod="dialog" formnovalidate>Close</button></form>',
  '<form id="invite-link" method="dialog"><input type="url" readonly aria-label="Link to this game">',
  '<button type="button" class="main" name="join">Copy link</button>',
  '<button type="button" name="watch">Copy for a spectator</button><button>Close</button></form></dialog>',
];

export class InviteDialog {
  #dialog;
  #note;
  #servers;
  #link;

  /** @param {(servers: import("./servers.js").Servers) => void} onServers It may throw, to refuse them. */
  constructor(onServers) {
    document.body.insertAdjacentHTML("beforeend", MARKUP.join(""));
    this.#dialog = find("#invite", HTMLDialogElement);
    this.#note = find("#invite-note", HTMLElement);
    this.#servers = find("#invite-servers", HTMLFormElement);
    this.#link = find("#invite-link", HTMLFormElement);
    this.#servers.onsubmit = (event) => {
      if (event.submitter?.hasAttribute("formmethod")) return;
      event.preventDefault();
      try {
        onServers(serversOf((name) => this.#field(name).value));
      } catch (error) {
        this.#note.textContent = causeOf(error);
      }
    };
  }

  /** @param {import("./servers.js").Servers} servers */
  ask(servers, note = "Browsers find one another through a matchbox_server. This game has none of its own.") {
    for (const name of NAMES) this.#field(name).value = servers[name];
    this.#show(this.#servers, note);
    this.#field("signal").focus();
  }

  /** @param {Record<"join" | "watch", string>} links */
  offer(links) {
    const field = find("#invite-link input", HTMLInputElement);
    Object.assign(field, { value: links.join, onfocus: () => field.select() });
    for (const [role, link] of Object.entries(links)) {
      find(`#invite-link [name=${role}]`, HTMLButtonElement).onclick = () => {
        field.value = link;
        this.#note.textContent = copy(link) ? "Copied. Play begins when the players have come." : "Copy it from here.";
      };
    }
    this.#show(this.#link, "Send this link to whoever you want to play with, and keep this page open.");
    find("#invite-link .main", HTMLButtonElement).focus();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {string} name */
  #field(name) {
    return find(`#invite-servers [name=${name}]`, HTMLInputElement);
  }

  /** @param {HTMLFormElement} form @param {string} note */
  #show(form, note) {
    for (const each of [this.#servers, this.#link]) each.hidden = each !== form;
    this.#note.textContent = note;
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}

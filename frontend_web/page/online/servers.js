// The servers that two browsers meet through, and the links that name them. None is built in.

import { defaults } from "./build.js";

/** @typedef {{signal: string, ice: string, user: string, credential: string}} Servers */

export const NAMES = /** @type {const} */ (["signal", "ice", "user", "credential"]);

/** The pages of one site share what the player has typed. */
const KEPT = "anglerfish online servers";

/** @param {(name: (typeof NAMES)[number]) => string | null | undefined} get @returns {Servers} */
export function serversOf(get) {
  const [signal, ice, user, credential] = NAMES.map((name) => get(name)?.trim() ?? "");
  return { signal, ice, user, credential };
}

/** Those that the page's address or the game's maker gives. */
export function given() {
  const query = new URLSearchParams(location.search);
  return serversOf((name) => query.get(name) ?? { ...defaults, user: "", credential: "" }[name]);
}

export function typedBefore() {
  try {
    const kept = new URLSearchParams(localStorage.getItem(KEPT) ?? "");
    return serversOf((name) => kept.get(name));
  } catch {
    return serversOf(() => "");
  }
}

/** The credential is not kept. @param {Servers} servers */
export function remember({ signal, ice, user }) {
  try {
    localStorage.setItem(KEPT, String(new URLSearchParams({ signal, ice, user })));
  } catch {
    // They are then typed again next time.
  }
}

/** @param {Servers} servers */
export const iceUrls = ({ ice }) => ice.split(/[\s,]+/).filter(Boolean);

/** Throws if the browser would not take them. @param {Servers} servers */
export function check(servers) {
  const { signal, user: username, credential } = servers;
  if (!/^wss?:\/\/[^\s?#]+$/i.test(signal) || !URL.canParse(signal)) {
    throw new Error("The signalling server must be a ws:// or wss:// address.");
  }
  const urls = iceUrls(servers);
  if (urls.length > 0) new RTCPeerConnection({ iceServers: [{ urls, username, credential }] }).close();
}

/** A room's name is all that keeps strangers out of it. */
export function newRoom() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {"join" | "watch"} role @param {string} room @param {Servers} servers */
export function linkTo(role, room, servers) {
  const address = new URL(location.href);
  for (const name of ["level", "seed", "players", ...NAMES]) address.searchParams.delete(name);
  const named = Object.entries(servers).filter(([, value]) => value);
  address.hash = String(new URLSearchParams([[role, room], ...named]));
  return address.href;
}

/** Takes a link's invitation out of the page's address, if it has one. */
export function takeLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const role = /** @type {const} */ (["join", "watch"]).find((role) => link.has(role));
  if (!role) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return { role, room: link.get(role)?.trim() ?? "", servers: serversOf((name) => link.get(name)) };
}

// What the page itself says: the cover, notices and a bar for waits. All of it is set as text.

/** How long a notice stays, in milliseconds. */
const NOTICE = 15_000;

/** A message may quote a file or an address of any length. */
const LONGEST_NOTICE = 400;

/**
 * An element of index.html.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`index.html has no ${selector}`);
  return element;
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** Shows a message over the game, unless it is there already. @param {string} message */
export function notify(message) {
  const notices = find("#notices", HTMLElement);
  const text = message.length > LONGEST_NOTICE ? `${message.slice(0, LONGEST_NOTICE)}…` : message;
  if ([...notices.children].some((notice) => notice.firstChild?.textContent === text)) return;
  const [notice, close] = [document.createElement("div"), document.createElement("button")];
  Object.assign(close, { textContent: "OK", onclick: () => notice.remove() });
  notice.append(text, close);
  notices.append(notice);
  setTimeout(() => notice.remove(), NOTICE);
}

/** Shows what is being waited for or, with nothing, takes that down. @param {string} [what] */
export function showWait(what, fraction = 0) {
  find("#waiting", HTMLElement).hidden = !what;
  if (!what) return;
  find("#waiting-for", HTMLElement).textContent = what;
  find("#waiting progress", HTMLProgressElement).value = fraction;
}

/** Covers the game for good, and offers a new start. @param {string} message */
export function showEnd(message) {
  const restart = find("#restart", HTMLButtonElement);
  find("#cover", HTMLElement).hidden = restart.hidden = false;
  find("#cover progress", HTMLElement).hidden = find("#tools", HTMLElement).hidden = true;
  find("#stage", HTMLElement).inert = true;
  find("#cover-note", HTMLElement).textContent = message;
  restart.onclick = () => location.reload();
  if (document.hasFocus()) restart.focus();
}

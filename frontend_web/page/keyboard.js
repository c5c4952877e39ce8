// Keys and paste.

/** @typedef {import("./game.js").Player} Player */

/** The codes that are not the game's own name for a key. */
const NAMES = new Map(
  Object.entries({
    BracketLeft: "LeftBracket",
    BracketRight: "RightBracket",
    Quote: "Apostrophe",
    NumpadEnter: "Enter",
    MetaLeft: "Super",
    MetaRight: "Super",
  }),
);

const SCROLLING = /^(Arrow|Page|Home|End| $)/;

/** The browser keeps these for itself, but the game hears them too. */
const BROWSER_KEYS = ["F5", "F6", "F11", "F12"];

/**
 * A key is named for its place, so WASD is a cross in every layout.
 * @param {{code: string, key: string}} event
 */
function nameOf({ code, key }) {
  // A phone's keyboard gives no code, and the number pad is arrows or digits.
  if (!code || (code.startsWith("Numpad") && !NAMES.has(code))) return key;
  return NAMES.get(code) ?? code.replace(/^(Key|Digit)/, "").replace(/^(Shift|Control|Alt)(Left|Right)$/, "$1");
}

/**
 * @param {Player} player
 * @param {import("./switches.js").Switches} switches
 * @param {import("./controls.js").Controls} controls
 * @param {(name: string, event: KeyboardEvent) => "program" | "browser" | undefined} [ownerOf] Gives a key to one
 * of them alone. A letter's name is the letter that it types.
 */
export function listenToKeys(player, switches, controls, ownerOf) {
  const isForPage = (/** @type {Event} */ { target }) => target instanceof Element && target.closest(".ui");
  let wasDead = false;

  // Only Chromium tells the labels of keys before they are pressed, and not in a frame.
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((key, code) => player.label(nameOf({ code, key }), key)),
    () => {},
  );

  addEventListener("keydown", (event) => {
    const { key } = event;
    const isActivating = ["Tab", "Enter", " "].includes(key);
    if (document.querySelector("dialog[open]") || (isForPage(event) && isActivating)) return;
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : nameOf(event);
    const owner = ownerOf?.(letter, event);
    if (owner === "browser") return;
    if (key === "Tab" && !owner && controls.isLeftBy(event.shiftKey ? -1 : 1)) return;
    // The keys of a composition are the input method's. In Safari the last has only the old number to say so.
    if (event.isComposing || event.keyCode === 229) return;

    // Windows reports AltGr, which types, as Ctrl and Alt.
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    // The browser's paste event follows. The game would ask for the clipboard, and get the text twice.
    if (isShortcut ? letter === "V" : event.shiftKey && key === "Insert") return;

    const isPlain = !event.altKey && !event.getModifierState("AltGraph") && (!event.shiftKey || /\p{L}/u.test(key));
    if (isPlain && !wasDead && !event.code.startsWith("Numpad")) player.label(nameOf(event), key.toLowerCase());
    if (key !== "Shift") wasDead = key === "Dead";

    const isKnown = switches.down(`key ${event.code || key}`, nameOf(event));
    const types = !isShortcut && ([...key].length === 1 || key === "Dead");
    if (types && controls.isTyping) return;
    if (types && key !== "Dead") player.text(key);

    const isEditing = controls.isTyping && /^([acxyz]|Backspace|Delete|Arrow.*|Enter)$/i.test(key);
    const isBrowsers = event.altKey || event.metaKey || (event.ctrlKey && !SCROLLING.test(key));
    if (owner || isEditing || ((isKnown || types) && !isBrowsers && !BROWSER_KEYS.includes(key)))
      event.preventDefault();
  });

  addEventListener("keyup", (event) => {
    // macOS reports no release of a key while Command is held.
    if (event.key === "Meta") switches.release("key ");
    switches.up(`key ${event.code || event.key}`);
  });

  addEventListener("paste", (event) => {
    if (isForPage(event)) return;
    event.preventDefault();
    player.paste(event.clipboardData?.getData("text/plain") ?? "");
  });
}

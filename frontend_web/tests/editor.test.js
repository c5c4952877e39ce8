// The layout editor's page.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as rig from "./rig.js";
import { chromiumOnly, click, notice, status, until } from "./rig.js";

const NAME = "menü 菜单.gui";
const NOTEPAD = '\ufeff// Grüße.\r\nMain ()\r\n{\r\n\tButton (100, 100, 200, 100, "Go");\r\n}\r\n';
const NUDGED = NOTEPAD.replace("(100,", "(101,");

const open = (options) => rig.open("editor/", { width: 640, height: 394, ...options });
const has = (page, words) => until(page, (words) => anglerfish.status().text.includes(words), words);
const holds = (page, text) => until(page, (text) => anglerfish.status().text === text, text);
const shows = (page, file) => until(page, (file) => anglerfish.status().file === file, file);
const says = (page, words) =>
  until(page, (words) => document.querySelector("#controls").textContent.includes(words), words);
const isTyping = (page, tag) => until(page, (tag) => document.activeElement.tagName === tag, tag);

async function assertStatus(page, part) {
  const whole = await status(page);
  assert.deepEqual(whole, { ...whole, ...part });
}

/** Presses each of some keys, such as `Control+s`. */
async function press(page, keys) {
  for (const chord of keys.split(" ").map((it) => it.split("+"))) {
    for (const key of chord) await page.keyboard.down(key);
    for (const key of chord.reverse()) await page.keyboard.up(key);
  }
}

/** Writes files into a new folder, and returns their paths. */
function write(files) {
  const folder = mkdtempSync(join(rig.scratch, "files-"));
  return Object.entries(files).map(([name, content]) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
}

const pick = async (page, files) => (await page.$("#files")).uploadFile(...write(files));

/** The page, with NOTEPAD open and its button selected. */
async function openNotepad(options) {
  const page = await open(options);
  await pick(page, { [NAME]: NOTEPAD });
  await shows(page, NAME);
  await press(page, "Tab");
  return page;
}

/** Where a point of the layout is on the page. */
async function placeIn(page, x, y) {
  const { layout, window } = await status(page);
  const picture = await (await page.$("#picture")).boundingBox();
  const [zoom, scale] = [layout[2] / 1280, picture.width / window[0]];
  return [picture.x + (layout[0] + x * zoom) * scale, picture.y + (layout[1] + y * zoom) * scale];
}

/** Returns a function that waits for a download of that name, and takes its bytes. */
async function catchDownloads(page) {
  const downloadPath = mkdtempSync(join(rig.scratch, "downloads-"));
  const session = await page.browser().target().createCDPSession();
  const browserContextId = page.browserContext().id;
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath, browserContextId });
  return async (name) => {
    const file = join(downloadPath, name);
    for (let tries = 0; !existsSync(file); tries++) await sleep(50, assert.ok(tries < 1000, `no ${name} came`));
    const bytes = readFileSync(file);
    rmSync(file);
    return bytes;
  };
}

test("it opens on its sample with under 1.9 MB, fills the window at any size, and its examples have no errors", async (t) => {
  let release;
  const released = new Promise((done) => (release = done));
  rig.server.before = (path, body) => (/\/\d+\.\w+$/.test(path) ? released.then(() => body) : body);
  const page = await open();
  const size = rig.server.served.reduce((sum, { body }) => sum + body.length, 0);
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 1_900_000);
  await assertStatus(page, { file: "menu.gui", errors: null, window: [1280, 720] });

  for (const file of ["hud.gui", "gallery.gui"]) {
    await click(page, "Examples…");
    await click(page, file);
    release();
    await shows(page, file);
    assert.equal((await status(page)).errors, null);
  }

  await click(page, "New");
  await holds(page, "Main ()\n{\n}\n");
  await page.setViewport({ width: 1400, height: 800, deviceScaleFactor: 1.5 });
  await until(page, () => document.querySelector("canvas").width === 2100 && anglerfish.status().window[0] === 1400);
  assert.deepEqual(await (await page.$("canvas")).boundingBox(), { x: 0, y: 34, width: 1400, height: 766 });
});

test("the pointer and the keys edit, and the browser gets none of the editor's keys", async () => {
  const page = await openNotepad();
  await page.mouse.move(...(await placeIn(page, 200, 150)));
  await page.mouse.down();
  await page.mouse.move(...(await placeIn(page, 500, 450)), { steps: 3 });
  await page.mouse.up();
  await until(page, () => /Button \((39|40)\d, (39|40)\d, 200, 100,/.test(anglerfish.status().text));
  await press(page, "Control+z ArrowRight");
  await holds(page, NUDGED);

  const { layout } = await status(page);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(...(await placeIn(page, 700, 450)), { steps: 3 });
  await page.mouse.up({ button: "middle" });
  await until(page, (x) => anglerfish.status().layout[0] > x + 50, layout[0]);
  await page.mouse.wheel({ deltaY: -200 });
  await until(page, (width) => anglerfish.status().layout[2] > width, layout[2]);
  await page.mouse.click(...(await placeIn(page, 200, 150)), { button: "right" });
  await until(page, () => !document.querySelector("#controls textarea"));
  await press(page, "Escape");

  await page.evaluate(() => {
    window.left = [];
    addEventListener("keydown", (it) => it.defaultPrevented || it.key === "Control" || window.left.push(it.key));
  });
  await press(page, "Control+d Control+a Control+g");
  await has(page, "Group (");
  await press(page, "Control+Shift+G");
  await until(page, () => !anglerfish.status().text.includes("Group ("));
  await press(page, "Control+l Control+l Control+h Control+h Control+y Tab F5 F5 Shift+F10 Escape Control+0");
  assert.deepEqual(await page.evaluate(() => window.left.filter((key) => key !== "Shift")), ["0"]);

  await press(page, "Control+q");
  await click(page, "Discard");
  await shows(page, "untitled.gui");
  await click(page, "Button");
  await has(page, "Button (");
});

test("every save downloads the exact bytes under the file's name, and opening asks first", chromiumOnly, async () => {
  const page = await openNotepad();
  const downloaded = await catchDownloads(page);
  for (const [keys, text] of [
    ["Control+s", NOTEPAD],
    ["ArrowRight Control+s", NUDGED],
    ["Control+s", NUDGED],
    ["Control+z Control+s", NOTEPAD],
  ]) {
    await press(page, keys);
    assert.deepEqual(await downloaded(NAME), Buffer.from(text));
  }
  await click(page, "Save");
  assert.deepEqual(await downloaded(NAME), Buffer.from(NOTEPAD));

  await press(page, "Tab ArrowRight");
  await click(page, "New");
  await click(page, "Cancel");
  await assertStatus(page, { file: NAME, text: NUDGED, isModified: true });
  await click(page, "New");
  await click(page, "Save it first");
  assert.deepEqual(await downloaded(NAME), Buffer.from(NUDGED));
  await shows(page, "untitled.gui");
});

test("a layout finds its includes among loose files, later ones and a dropped folder", chromiumOnly, async () => {
  const page = await open();
  const main = 'Include ("parts/title.gui"); Include ("en.ftl"); Main () { Title (); }';
  const [title, words] = ['Title () { Text (0, 0, tr ("hello")); }', "hello = Hello"];
  await pick(page, { "<img src=x>.gui": main, "title.gui": title });
  await click(page, "<img src=x>.gui");
  await shows(page, "<img src=x>.gui");
  assert.match((await status(page)).errors, /cannot include en.ftl: no such file was opened/);
  assert.equal(await page.$("img"), null);
  await pick(page, { "en.ftl": words });
  await until(page, () => anglerfish.status().errors === null);

  const [first] = write({ "ui/main.gui": main, "ui/parts/title.gui": title, "ui/en.ftl": words, "ui/.old/a.gui": "" });
  const session = await page.createCDPSession();
  const data = { items: [], files: [dirname(first)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
  await rig.placeOf(page, "ui/main.gui");
  const labels = await page.$$eval("#answers button", (all) => all.map((it) => it.textContent));
  assert.deepEqual(labels, ["ui/main.gui", "ui/parts/title.gui"]);
  await click(page, "ui/main.gui");
  await shows(page, "ui/main.gui");
  assert.equal((await status(page)).errors, null);
  await click(page, "Other layouts…");
  await click(page, "ui/parts/title.gui");
  await holds(page, title);
});

test("a file that is not text, or is too long, gets a message and the work stays", async () => {
  const page = await openNotepad();
  await press(page, "ArrowRight");
  await pick(page, { "photo.gui": Buffer.from([0x89, 0x50, 0xff]) });
  assert.match(await notice(page, "photo.gui"), /was not opened: line 1: invalid utf-8/);
  await pick(page, { "long.gui": " ".repeat(2 ** 22 + 1) });
  assert.match(await notice(page, "long.gui"), /was not opened: .*4 MiB/);
  await assertStatus(page, { file: NAME, text: NUDGED, isModified: true });
});

test("the system's clipboard works on the canvas and in a field, and one paste is one", chromiumOnly, async () => {
  const page = await openNotepad();
  await page.browserContext().overridePermissions(rig.origin, ["clipboard-read", "clipboard-sanitized-write"]);
  const isCopied = (start) => until(page, async (it) => (await navigator.clipboard.readText()).includes(it), start);
  const count = async (words) => (await rig.ticks(page, 10), (await status(page)).text.split(words).length - 1);
  await press(page, "Control+x");
  await isCopied('Button (100, 100, 200, 100, "Go");');
  assert.equal(await count("Button"), 0);
  await press(page, "Control+v");
  assert.equal(await count("Button"), 1);

  await press(page, "Enter");
  await isTyping(page, "INPUT");
  await press(page, "Control+a");
  await page.keyboard.type("Dive");
  await press(page, "Control+a Control+c");
  await isCopied("Dive");
  await press(page, "End Control+v Enter");
  await has(page, '"DiveDive"');
  assert.equal(await count("Dive"), 2);
});

test("the source pane takes letters, line breaks and an input method", chromiumOnly, async () => {
  const page = await openNotepad();
  await click(page, "source");
  await isTyping(page, "TEXTAREA");
  await press(page, "Control+Home End");
  await page.keyboard.type(" Hix");
  await press(page, "Backspace Enter");
  await page.keyboard.type("// ");
  const session = await page.createCDPSession();
  await session.send("Input.imeSetComposition", { text: "さかな", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.insertText", { text: "魚" });
  await page.keyboard.type("!");
  await holds(page, NOTEPAD.replace("Grüße.", "Grüße. Hi\r\n// 魚!"));
});

test("leaving warns, and a reload offers the work back, but not to a second tab", chromiumOnly, async () => {
  const page = await openNotepad();
  const warnings = [];
  page.on("dialog", (dialog) => dialog.accept(void warnings.push(dialog.type())));
  const reload = () => page.reload().then(() => rig.ready(page));
  await press(page, "ArrowRight");
  await reload();
  assert.deepEqual(warnings, ["beforeunload"]);
  await says(page, `Restore unsaved work on ${NAME}?`);
  await click(page, "Restore");
  await holds(page, NUDGED);

  const other = await open({ beside: page });
  assert.equal((await status(other)).file, "menu.gui");
  await other.close();

  await click(page, "New");
  await click(page, "Discard the changes");
  await shows(page, "untitled.gui");
  await reload();
  assert.deepEqual([(await status(page)).file, warnings.length], ["menu.gui", 1]);
});

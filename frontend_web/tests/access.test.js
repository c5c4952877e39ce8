// Screen readers, reduced motion, and typing.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as rig from "./rig.js";
import { chromiumOnly, open, status, until } from "./rig.js";

const focusIs = (page, name) =>
  until(page, (name) => (document.activeElement.ariaLabel ?? document.activeElement.textContent) === name, name);

test("a screen reader reads the menus, follows the focus, moves it and presses buttons", chromiumOnly, async () => {
  const page = await open("fish/");
  await rig.placeOf(page, "Quit");
  const lines = (it) => [
    [it.role, it.name, it.value ?? it.checked].join(" ").trim(),
    ...(it.children ?? []).flatMap(lines),
  ];
  const read = async () => lines(await page.accessibility.snapshot());
  const buttons = (await read()).filter((line) => line.startsWith("button "));
  assert.deepEqual(
    buttons.slice(0, 6),
    ["Play", "Options", "Scores", "Endless descent", "Two players", "Quit"].map((label) => `button ${label}`),
  );
  await focusIs(page, "Play");
  await page.keyboard.press("ArrowDown");
  await focusIs(page, "Options");

  await page.evaluate(() => document.activeElement.click());
  await focusIs(page, "Volume");
  await page.focus("[aria-label=Effects]");
  await page.keyboard.press("ArrowLeft");
  await until(page, () => document.activeElement.ariaValueNow === "85");
  const options = await read();
  for (const line of [
    "slider Volume 80",
    "slider Effects 85",
    "checkbox Reduced motion false",
    "button Rewind: Backspace",
  ]) {
    assert.ok(options.includes(line), `${line} in ${options}`);
  }
});

test("Tab leads out of the game after its last control", async () => {
  const page = await open("fish/");
  await rig.placeOf(page, "Quit");
  for (const name of ["Options", "Scores", "Endless descent", "Two players", "Quit", "Fullscreen"]) {
    await page.keyboard.press("Tab");
    await focusIs(page, name);
  }
});

test("with reduced motion, the start screen stands still", chromiumOnly, async () => {
  for (const value of ["no-preference", "reduce"]) {
    const page = await rig.newPage();
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
    await page.goto(`${rig.origin}/games/fish/`);
    await rig.ready(page);
    await rig.streamed(page);
    await rig.ticks(page, 45);
    const before = await rig.picture(page);
    await rig.ticks(page, 20);
    assert.equal(rig.difference(before, await rig.picture(page)).mean === 0, value === "reduce");
    await page.close();
  }
});

/** The project of `.ci/sites` has a text field in its menu, and reports what is in it. */
const typed = (page, text) => until(page, (text) => anglerfish.status().name === text, text);

test("a field takes keys, a paste and its own shortcuts", async () => {
  const page = await open("new/");
  await rig.click(page, "Your name");
  await focusIs(page, "Your name");
  await page.keyboard.type("Ada Lo");
  for (const key of ["Backspace", "Backspace", "Home", "Delete", "E"]) await page.keyboard.press(key);
  await typed(page, "Eda ");
  await page.keyboard.down("Control");
  for (const key of ["a", "x"]) await page.keyboard.press(key);
  await typed(page, "");
  for (const key of ["v", "v"]) await page.keyboard.press(key);
  await page.keyboard.up("Control");
  await typed(page, "Eda Eda ");
});

test("on a phone a tap focuses a real field, which takes composed and corrected text", chromiumOnly, async () => {
  const page = await open("new/", { hasTouch: true, isMobile: true });
  await rig.tap(page, "Your name");
  await until(page, () => document.activeElement.tagName === "INPUT");
  const ime = await page.createCDPSession();
  await ime.send("Input.imeSetComposition", { text: "さかな", selectionStart: 3, selectionEnd: 3 });
  await rig.ticks(page, 5);
  assert.deepEqual(
    [(await status(page)).name, await page.$eval("input.composing", (it) => getComputedStyle(it).opacity)],
    ["", "1"],
  );
  await ime.send("Input.insertText", { text: "魚 teh" });
  await typed(page, "魚 teh");
  await ime.send("Input.imeSetComposition", {
    text: "the",
    selectionStart: 3,
    selectionEnd: 3,
    replacementStart: 2,
    replacementEnd: 5,
  });
  await ime.send("Input.insertText", { text: "the" });
  await typed(page, "魚 the");
});

// Settings, progress and scores in the browser's storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as rig from "./rig.js";
import { click, notice, open, reach, until } from "./rig.js";

const KEY = "anglerfish/Anglerfish/settings.toml";

/** Turns one of the options' sliders down a step. */
async function turnDown(page, row) {
  await page.bringToFront();
  await click(page, "Options");
  await reach(page, "options");
  // In its first tick the dialog is wholly transparent, so the arrows find nothing to move to.
  await rig.ticks(page, 2);
  for (const key of [...Array(row).fill("ArrowDown"), "ArrowLeft"]) await page.keyboard.press(key);
}

const holds = (page, ...lines) =>
  until(page, (key, lines) => lines.every((line) => localStorage[key]?.includes(line)), KEY, lines);

test("two tabs keep each other's changes", async () => {
  const first = await open("fish/");
  const second = await open("fish/", { beside: first });
  await turnDown(first, 0);
  await holds(second, "master = 75");
  await turnDown(second, 1);
  await holds(first, "master = 75", "music = 65");
  assert.deepEqual(await first.evaluate(() => Object.keys(localStorage)), [KEY]);
});

test("the files of the first release open as they are", async () => {
  const files = ["settings", "progress", "scores"].map((name) => [
    `anglerfish/Anglerfish/${name}.toml`,
    readFileSync(`../core/tests/game/samples/v1/${name}.toml`, "utf8"),
  ]);
  const page = await open("fish/", {
    setUp: [`for (const [key, text] of ${JSON.stringify(files)}) localStorage[key] = text`],
  });
  await rig.placeOf(page, "Continue");
  await click(page, "Scores");
  await until(
    page,
    (name) => document.querySelector("#controls").textContent.includes(name),
    files[2][1].match(/name = "(.*)"/)[1],
  );
  assert.equal(await page.$("#notices div"), null);
});

const block = () =>
  Object.defineProperty(window, "localStorage", {
    get: () => {
      throw new DOMException("no", "SecurityError");
    },
  });
const fill = () => {
  for (let size = 1 << 22, key = 0; size >= 1;) {
    try {
      localStorage[key++] = "x".repeat(size);
    } catch {
      size >>= 1;
    }
  }
};

for (const [setUp, cause] of [
  [block, "this browser blocks"],
  [fill, "the browser's storage is full"],
]) {
  test(`if ${cause}, there is a notice and play goes on`, async () => {
    const page = await open("fish/", { setUp: [setUp] });
    await turnDown(page, 0);
    await notice(page, `Progress is not being saved: ${cause}`);
    await page.keyboard.press("Escape");
    await click(page, "Play");
    await reach(page, "game");
  });
}

// Links and files, and that the browser and the native game agree.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as rig from "./rig.js";
import { click, notice, open, reach, status, until } from "./rig.js";

const SAMPLE = readFileSync("../core/tests/game/samples/reef-1.link", "utf8").trim();
const REEF = readFileSync("../core/tests/replays/reef.replay");

const verify = (page, bytes) => page.evaluate((bytes) => anglerfish.verify(new Uint8Array(bytes)), [...bytes]);

/** What the native game says of a replay. */
function verifyNatively(bytes) {
  writeFileSync(`${rig.scratch}/dive.replay`, bytes);
  const [, tick, hash] = rig
    .native("replay", "verify", `${rig.scratch}/dive.replay`)
    .match(/(\d+) ticks verified, hash (\w+)/);
  return { ok: true, tick: Number(tick), hash };
}

/** Presses Download, and returns the file that the browser is handed. */
async function download(page) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = { name: this.download, bytes: [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())] };
    };
  });
  await click(page, "Download");
  const { name, bytes } = await (await until(page, () => window.saved)).jsonValue();
  assert.equal(name, "anglerfish.replay");
  return Buffer.from(bytes);
}

test("the first release's replays verify to the native hashes, and a damaged one does not", async () => {
  const page = await open("fish/?level=reef", { width: 160, height: 90 });
  await page.keyboard.press("Escape");
  for (const level of ["reef", "narrows", "garden", "lures", "maw", "maw-2"]) {
    const file = readFileSync(`../core/tests/replays/${level}.replay`);
    assert.deepEqual(await verify(page, file), verifyNatively(file));
  }
  const { ok, error } = await verify(page, Buffer.from(REEF).fill(0, 100, 104));
  assert.deepEqual([ok, error], [false, "the replay is damaged: its checksum does not match"]);
});

test("an old link plays, seeks and is taken over, and the new dive verifies natively", async () => {
  const page = await open(`fish/#replay=${SAMPLE}`, { height: 360 });
  await until(page, () => anglerfish.status().state === "replay" && anglerfish.status().tick > 20);
  await click(page, "Play or pause");
  await click(page, "Seconds into the replay");
  await until(page, () => Math.abs(anglerfish.status().tick - 2300) < 100);
  await rig.placeOf(page, "Take over");
  const { tick } = await status(page);

  await click(page, "Take over");
  await reach(page, "game");
  await page.keyboard.down("ArrowUp");
  await rig.ticks(page, 40);
  await page.keyboard.press("Escape");
  await click(page, "Share");
  const [mine, { hash }] = [verifyNatively(await download(page)), await status(page)];
  assert.ok(mine.tick >= tick + 40 && mine.hash === hash, JSON.stringify([mine, tick, hash]));
  assert.equal(await page.evaluate(() => location.hash), "");
});

test("a dropped replay plays in place of the dive, which is still there afterwards", async () => {
  const page = await open("fish/?level=maw&seed=3");
  await rig.drop(page, "reef.replay", REEF);
  await reach(page, "replay");
  await page.keyboard.press("End");
  await until(page, (hash) => anglerfish.status().hash === hash, verifyNatively(REEF).hash);
  await click(page, "Close");
  await reach(page, "pause");
  assert.equal((await status(page)).player.stage, 3);

  await rig.drop(page, "<b>photo.png", Buffer.from("\x89PNG and more"));
  assert.equal(await notice(page, "photo"), "<b>photo.png cannot be opened: this is not a replay file.");
});

test("a damaged or oversized link gets a message, and the game goes on", async () => {
  const page = await open(`fish/#replay=${SAMPLE.slice(0, -9)}`);
  assert.match(await notice(page, "This link"), /^This link cannot be opened: it is damaged or cut short/);
  for (const [text, words] of [
    ["<img src=x onerror=alert(1)>", "it is damaged"],
    ["A".repeat(300_000), "it is too long"],
  ]) {
    await click(page, "OK");
    await page.evaluate((text) => void (location.hash = `replay=${text}`), text);
    await notice(page, words);
  }
  assert.deepEqual([(await status(page)).state, await page.$("img")], ["start", null]);
});

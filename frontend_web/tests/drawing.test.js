// WebGL2 against the rasteriser, lost contexts, and the size of the picture.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import * as rig from "./rig.js";
import { difference, open, picture, status, until } from "./rig.js";

const FULL = { width: 1280, height: 720 };

const withoutWebGl = () => {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "webgl2" ? null : getContext.call(this, kind, options);
  };
};

/** For `setUp`: `draws` has the draw calls of each frame. */
const countDraws = () => {
  window.draws = [];
  for (const name of Object.keys(WebGL2RenderingContext.prototype).filter((it) =>
    /^(clear$|draw(Arrays|Elements|Range))/.test(it),
  )) {
    const call = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      window.context ??= this.getExtension("WEBGL_lose_context");
      window.draws.push(name === "clear" ? 0 : window.draws.pop() + 1);
      call.apply(this, values);
    };
  }
};

const hidePageControls = (page) => page.addStyleTag({ content: ".ui { display: none !important }" });
const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function setContext(page, isThere) {
  await page.evaluate((isThere) => (isThere ? window.context.restoreContext() : window.context.loseContext()), isThere);
  await until(page, (isThere) => Boolean(document.querySelector("#canvas")) === isThere, isThere);
  await frames(page);
}

function assertAlike(t, name, webGl, rasteriser) {
  const { mean, strays } = difference(webGl, rasteriser);
  t.diagnostic(`${name}: mean difference ${mean.toFixed(2)} of 255, ${(100 * strays).toFixed(3)}% of pixels past 6`);
  assert.ok(mean < 0.3 && strays < 0.0001, name);
}

test("every kind of command looks as the rasteriser paints it", async (t) => {
  const shots = [];
  for (const setUp of [[countDraws], [withoutWebGl]]) {
    const page = await open("drawing/", { ...FULL, setUp });
    await hidePageControls(page);
    shots.push(new Map());
    for (let name; !shots.at(-1).has((name = (await status(page)).page));) {
      // Letters that are not Latin wait for the whole font.
      if (name === "text")
        await until(page, () => performance.getEntriesByType("resource").some((it) => /\d\.lzma$/.test(it.name)));
      await rig.ticks(page, name === "text" ? 30 : 1);
      await frames(page);
      shots.at(-1).set(name, await picture(page));
      await page.keyboard.press("ArrowRight");
      await until(page, (name) => anglerfish.status().page !== name, name);
    }
    assert.equal(await page.evaluate(() => window.draws?.length > 0), setUp[0] === countDraws);
    await page.close();
  }
  assert.equal(shots[0].size, 7);
  for (const [name, shot] of shots[0]) assertAlike(t, name, shot, shots[1].get(name));
  assert.ok(difference(shots[0].get("shapes"), shots[1].get("paths")).strays > 0.05, "the comparison is blind");

  const { data } = shots[0].get("text");
  const rowOfGreek = data.subarray(4 * 1280 * 275, 4 * (1280 * 275 + 190));
  assert.ok(
    rowOfGreek.some((red, at) => at % 4 === 0 && red > 150),
    "the whole font never came",
  );
});

test("real frames look the same with the context lost and restored, and take few draw calls", async (t) => {
  const page = await open("fish/?level=reef&seed=1", { ...FULL, setUp: [countDraws] });
  await hidePageControls(page);
  const compare = async (name) => {
    await frames(page);
    const before = await picture(page);
    await setContext(page, false);
    assertAlike(t, name, before, await picture(page));
    await setContext(page, true);
    assert.ok(difference(before, await picture(page)).mean < 0.001);
  };
  await page.keyboard.press("Escape");
  await rig.ticks(page, 60);
  await compare("the pause menu");
  for (const [level, skips] of [
    ["garden", 9],
    ["maw", 14],
  ]) {
    await rig.drop(page, "dive.replay", readFileSync(`../core/tests/replays/${level}-2.replay`));
    await until(page, () => anglerfish.status().state === "replay" && anglerfish.status().tick < 300);
    for (const key of [" ", "Home", ...Array(skips).fill("ArrowRight")]) await page.keyboard.press(key);
    await until(page, (tick) => anglerfish.status().tick === tick, 300 * skips);
    await compare(level);
  }
  const most = Math.max(...(await page.evaluate(() => window.draws)));
  assert.ok(most >= 3 && most <= 30, `${most} draw calls`);
});

test("without WebGL2 the game plays, and looks as it does natively but for its compressed art", async (t) => {
  const page = await open("fish/?seed=1", { ...FULL, setUp: [withoutWebGl, rig.frameControl] });
  await hidePageControls(page);
  await rig.streamed(page);
  await page.evaluate(() => window.holdFrames());
  await page.keyboard.press("Enter");
  await page.evaluate(() => window.stepTo(anglerfish.status().tick + 1));
  await page.keyboard.press("Escape");
  await page.evaluate(() => window.stepTo(anglerfish.status().tick + 100));

  const [script, shot] = ["pause.txt", "pause.png"].map((name) => `${rig.scratch}/${name}`);
  writeFileSync(script, "0 tap escape\n100 end");
  rig.native("run", script, "--level", "reef", "--seed", "1", "--shot", shot);
  const { mean } = difference(await picture(page), PNG.sync.read(readFileSync(shot)));
  t.diagnostic(`against the native shot: mean difference ${mean.toFixed(2)} of 255`);
  assert.ok(mean < 0.5);
});

test("the picture has the display's own pixels in any window, and the pointer follows it", async () => {
  const page = await open("fish/?seed=1");
  for (const [width, height, deviceScaleFactor, expected] of [
    [300, 500, 2, [600, 338]],
    [700, 180, 1.5, [480, 270]],
  ]) {
    await page.setViewport({ width, height, deviceScaleFactor });
    await until(page, (size) => `${[window.canvas.width, window.canvas.height]}` === `${size}`, expected);
    const box = await page.$eval("canvas", (canvas) => canvas.getBoundingClientRect().toJSON());
    assert.ok(
      Math.abs(box.width * deviceScaleFactor - expected[0]) < 0.1 && Math.abs(2 * box.x + box.width - width) <= 1,
    );
    await rig.click(page, "Scores");
    await rig.reach(page, "scores");
    await rig.click(page, "Back");
    await rig.reach(page, "start");
  }
  await rig.click(page, "Fullscreen");
  await until(page, () => document.fullscreenElement);
});

test("pixel art is in exact blocks, and is the rasteriser's picture", async (t) => {
  const page = await open("platformer/", { width: 1000, height: 600, setUp: [countDraws, rig.frameControl] });
  await hidePageControls(page);
  await page.evaluate(() => window.holdFrames());
  const shot = async () => (await page.evaluate(() => window.frameAfter(0)), picture(page));
  const webGl = await shot();
  const at = (x, y) => webGl.data.readUInt32BE(4 * ((30 + y) * 1000 + 20 + x));
  for (let y = 0; y < 540; y++) for (let x = 0; x < 960; x++) assert.equal(at(x, y), at(x - (x % 3), y - (y % 3)));
  await page.evaluate(() => window.context.loseContext());
  await until(page, () => !document.querySelector("#canvas"));
  assertAlike(t, "the platformer", webGl, await shot());
});

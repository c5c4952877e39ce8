// The platformer, and a project from `anglerfish-new`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as rig from "./rig.js";
import { click, open, status, tap, until } from "./rig.js";

for (const game of ["platformer", "new"]) {
  test(`${game}: it plays by touch, and its link is short, opens and is taken over`, async () => {
    const page = await open(`${game}/`, { width: 640, height: 360, hasTouch: true, setUp: [rig.frameControl] });
    await tap(page, "Play");
    const jump = await rig.placeOf(page, "Jump");
    // Whether a jump meets a coin depends on its very tick.
    await page.evaluate(() => window.holdFrames());
    const thumb = await page.touchscreen.touchStart(200, 250);
    await thumb.move(260, 250);
    // The browser may keep a move back until it next draws.
    await page.evaluate(() => new Promise((done) => window.realFrame.call(window, done)));
    for (let jumps = 0; (await status(page)).coins === 0; jumps++) {
      assert.ok(jumps < 30, "no coin was reached");
      await page.evaluate(() => window.stepTo(anglerfish.status().tick + 50));
      await page.touchscreen.tap(jump.x, jump.y);
    }
    await thumb.end();
    await page.evaluate(() => window.freeFrames());
    await page.tap("#pad-pause");
    await rig.placeOf(page, "Start over");
    await tap(page, "Replays");
    const link = await (await until(page, () => document.querySelector("#link").value)).jsonValue();
    assert.ok(link.length < 1000, `${link.length} characters`);
    const { coins } = await status(page);
    await page.close();

    const viewer = await open(link);
    await viewer.keyboard.press("End");
    await until(viewer, () => ((it) => it.ariaValueNow === it.ariaValueMax)(document.querySelector("[role=slider]")));
    await rig.placeOf(viewer, "Take over");
    await viewer.keyboard.press("Enter");
    await until(viewer, (coins) => anglerfish.status().coins >= coins, coins);
  });
}

test("the platformer takes its options from the address, and keeps its record apart from the fish's files", async () => {
  const page = await open("platformer/", { width: 320, height: 180, setUp: [rig.frameControl] });
  await page.evaluate(() => window.holdFrames());
  await rig.play(page, readFileSync("../examples/platformer/finish.txt", "utf8"));
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["anglerfish/Tidepool/records.toml"]);

  await page.goto(`${rig.origin}/games/platformer/?level=level.tmx&v=2`);
  await rig.ready(page);
  const { x } = (await status(page)).player;
  await page.keyboard.down("ArrowRight");
  await until(page, (x) => anglerfish.status().player.x > x + 5, x);
});

test("a link still opens after its level has changed, and only then is the old level fetched", async () => {
  const before = await open("new-before/");
  await click(before, "Replays");
  const link = await (await until(before, () => document.querySelector("#link").value)).jsonValue();
  await before.close();

  const streamed = () => rig.server.served.filter(({ path }) => /\/\d+\.\w+$/.test(path)).length;
  const page = await open("new/");
  await rig.ticks(page, 30);
  assert.equal(streamed(), 0);
  await page.goto(link.replace("new-before", "new"));
  await rig.reach(page, "replay");
  assert.equal(streamed(), 1);
});

test("the wheel turns the way it does natively", async () => {
  const page = await open("drawing/");
  await page.mouse.move(200, 100);
  await page.mouse.wheel({ deltaY: -100 });
  await until(page, () => anglerfish.status().page === "lights");
});

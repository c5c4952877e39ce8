// Keys, touch, gamepads and the window.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as rig from "./rig.js";
import { click, open, placeOf, play, reach, status, tap, ticks, until } from "./rig.js";

const REEF = "fish/?level=reef&seed=1";
const SCRIPT = "../core/tests/game/reef.script";
const PHONE = { width: 640, height: 300, hasTouch: true };

const fish = async (page) => (await status(page)).player;
const fishDoes = (page, check, ...values) =>
  until(page, `(${check})(anglerfish.status().player, ...${JSON.stringify(values)})`);

test("real keys win a level just as natively, the dive is shared, and the progress is there after a reload", async () => {
  const page = await open("fish/?seed=1", { width: 160, height: 90, setUp: [rig.frameControl] });
  await rig.streamed(page);
  await page.evaluate(() => window.holdFrames());
  await page.keyboard.press("Enter");
  await page.evaluate(() => window.stepTo(anglerfish.status().tick + 1));
  await play(page, readFileSync(SCRIPT, "utf8"));

  const [here, there] = [await status(page), JSON.parse(rig.native("run", SCRIPT, "--level", "reef", "--seed", "1"))];
  assert.equal(here.state, "complete");
  assert.deepEqual({ ...here, tick: there.tick }, there);

  await play(page, "200 end");
  await click(page, "Share");
  await play(page, "2 end");
  const link = await page.$eval("#link", (field) => field.value);
  assert.ok(link.includes("/games/fish/#replay=") && link.length <= 4000, link);
  const viewer = await open(link);
  await viewer.keyboard.press("End");
  await until(viewer, (hash) => anglerfish.status().hash === hash, (await status(page)).hash);
  await viewer.close();

  await page.reload();
  await rig.ready(page);
  await placeOf(page, "Continue");
  assert.match(
    await page.evaluate(() => localStorage["anglerfish/Anglerfish/progress.toml"]),
    /^version = 1\n[^]*reef/,
  );
});

test("a checkpoint survives a reload, and a descent's address gives the native one", async () => {
  const page = await open(REEF, { width: 160, height: 90, setUp: [rig.frameControl] });
  await rig.streamed(page);
  await page.evaluate(() => window.holdFrames());
  await play(page, "0 down Right\n130 down Down\n500 end");
  await page.goto(`${rig.origin}/games/fish/`);
  await rig.ready(page);
  await click(page, "Continue");
  await reach(page, "game");
  assert.ok((await fish(page)).x > 800);

  const descent = await open("fish/?level=descent-2&seed=7", { width: 160, height: 90 });
  const [here, script] = [await status(descent), `${rig.scratch}/wait.txt`];
  writeFileSync(script, `${here.tick} end`);
  assert.deepEqual(here, JSON.parse(rig.native("run", script, "--level", "descent-2", "--seed", "7")));
});

test("the status at the start screen is what the native game prints", async () => {
  const page = await open("fish/?seed=7");
  const here = await status(page);
  const script = `${rig.scratch}/wait.txt`;
  writeFileSync(script, `${here.tick} end`);
  assert.deepEqual(here, JSON.parse(rig.native("run", script, "--seed", "7")));
});

test("a touch stick and buttons play, two fingers at once, and taps work the menus", async () => {
  const page = await open("fish/?seed=1", PHONE);
  await tap(page, "Play");
  await reach(page, "game");
  const light = await placeOf(page, "Light");
  const start = await fish(page);
  const thumb = await page.touchscreen.touchStart(200, 180);
  await thumb.move(250, 130);
  await fishDoes(page, (it, start) => it.x > start.x + 20 && it.y < start.y - 20, start);
  await (await page.touchscreen.touchStart(light.x, light.y)).end();
  await fishDoes(page, (it) => !it.light);
  await tap(page, "Reverse");
  await fishDoes(page, (it) => it.reverse);
  await thumb.end();

  const rewind = await placeOf(page, "Rewind");
  const finger = await page.touchscreen.touchStart(rewind.x, rewind.y);
  await fishDoes(page, (it, start) => it.light && it.x <= start.x + 5, start);
  await finger.end();
  await page.tap("#pad-pause");
  await reach(page, "pause");
  await until(page, () => document.querySelector("#pad").hidden);
  await tap(page, "Leave the dive");
  await reach(page, "start");
});

test("a gamepad works the menus and the fish, and lets go when it is unplugged", async () => {
  const plugIn = () => {
    window.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad, null];
  };
  const page = await open("fish/?seed=1", { setUp: [plugIn] });
  const press = async (button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        (button, pressed) =>
          new Promise((done) => requestAnimationFrame(done, (window.pad.buttons[button] = { pressed }))),
        button,
        pressed,
      );
    }
  };
  await rig.streamed(page);
  await press(0);
  await reach(page, "game");
  await ticks(page, 2);
  await press(2);
  await fishDoes(page, (it) => !it.light);
  await press(9);
  await reach(page, "pause");
  await click(page, "Share");
  await until(page, () => document.querySelector("dialog").open);
  await press(1);
  await until(page, () => !document.querySelector("dialog").open && anglerfish.status().state === "pause");
  await press(1);
  await reach(page, "game");

  const start = await fish(page);
  await page.evaluate(() => (window.pad.axes = [0.9, 0]));
  await fishDoes(page, (it, x) => it.x > x + 20, start.x);
  await page.evaluate(() => (window.pad = null));
  await assertRests(page);
});

test("a pad's stick is analog, and signs name it", async () => {
  const plugIn = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { index: 1, id: "Pad (Vendor: 054c Product: 0ce6)", axes: [0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
  };
  const page = await open(REEF, { width: 160, height: 90, setUp: [plugIn, rig.frameControl] });
  await rig.streamed(page);
  await page.evaluate(() => window.holdFrames());
  const push = async (x, y, count) => {
    await page.evaluate((x, y) => (window.pad.axes = [x, y]), x, y);
    await page.evaluate((count) => window.stepTo(anglerfish.status().tick + count), count);
    return fish(page);
  };
  const start = await fish(page);
  const moved = (await push(0.4, 0, 60)).x - start.x;
  assert.ok(moved > 20 && moved < 40, `${moved}`);
  await push(0.7, 0, 2);
  await until(page, () => document.body.innerHTML.includes("the left stick"));
});

test("the leviathan shakes the pad", async () => {
  const plugIn = () => {
    const vibrationActuator = { playEffect: async (_, effect) => (window.shake = effect) };
    navigator.getGamepads = () => [{ index: 0, id: "", axes: [1, 0], buttons: [], vibrationActuator }];
  };
  const page = await open("fish/?level=maw&seed=1", { width: 160, height: 90, setUp: [plugIn] });
  await until(page, () => window.shake?.strongMagnitude > 0 && window.shake.duration > 0);
});

async function assertRests(page) {
  await ticks(page, 90);
  const before = await fish(page);
  await ticks(page, 20);
  assert.ok(Math.abs((await fish(page)).x - before.x) < 10);
}

test("the mouse swims to the pointer, and its right button switches the light", async () => {
  const page = await open(REEF);
  const start = await fish(page);
  await page.mouse.move(440, 130);
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await fishDoes(page, (it, x) => it.x > x + 20 && !it.light, start.x);
});

test("in a frame, keys scroll nothing, and a click outside releases them and pauses", async () => {
  const frame = `<iframe src="/games/${REEF}" width="400" height="225" allow="autoplay; fullscreen; gamepad"
    sandbox="allow-scripts allow-same-origin"></iframe>`;
  rig.server.pages.set("/embed.html", `<!doctype html>${frame}<input style="display: block; height: 3000px">`);
  const page = await rig.newPage({ height: 400 });
  await page.goto(`${rig.origin}/embed.html`);
  const game = await (await page.$("iframe")).contentFrame();
  await rig.ready(game);
  await page.mouse.click(200, 120);
  for (const key of ["ArrowDown", " ", "PageDown", "End"]) await page.keyboard.press(key);
  // Firefox's driver sends the wheel to the outer page, whatever lies under the pointer.
  if (!rig.isFirefox) await page.mouse.wheel({ deltaY: 300 });
  const start = await fish(game);
  await page.keyboard.down("ArrowRight");
  await fishDoes(game, (it, x) => it.x > x + 20, start.x);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await page.mouse.click(50, 300);
  await reach(game, "pause");
  await page.keyboard.up("ArrowRight");
  await page.mouse.click(30, 120);
  await page.keyboard.press("Escape");
  await reach(game, "game");
  await assertRests(game);
});

test("any refresh rate gives sixty ticks a second, and a fast one a picture for each frame", async () => {
  const count = () => {
    const clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.pictures++;
      clear.call(this, mask);
    };
  };
  const page = await open(REEF, { width: 160, height: 90, setUp: [rig.frameControl, count] });
  await page.evaluate(() => window.holdFrames());
  for (const rate of [24, 60, 144]) {
    const [stepped, pictures] = await page.evaluate((rate) => {
      const first = anglerfish.status().tick;
      window.pictures = 0;
      for (let frame = 0; frame < rate; frame++) window.frameAfter(1000 / rate);
      return [anglerfish.status().tick - first, window.pictures];
    }, rate);
    assert.ok(Math.abs(stepped - 60) <= 1 && pictures === rate, `${rate} Hz: ${stepped} ticks, ${pictures} pictures`);
  }
});

test("the first gesture starts the music, an action plays its effect, and both are whole", async () => {
  const listen = () => {
    const start = AudioBufferSourceNode.prototype.start;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      const peak = this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample), 0);
      window.heard.push({ loop: this.loop, seconds: this.buffer.duration, peak, state: this.context.state });
      start.call(this);
    };
  };
  const page = await open(REEF, { setUp: [listen] });
  await ticks(page, 30);
  assert.deepEqual(await page.evaluate(() => window.heard), []);
  await page.keyboard.press("ArrowUp");
  await until(page, () => window.heard.length > 0);
  const [music] = await page.evaluate(() => window.heard);
  // A FLAC file has its number of samples at this place.
  const samples = readFileSync("../core/assets/sounds/shallows.flac").readUInt32BE(22);
  assert.ok(
    music.loop && music.peak > 0.05 && Math.abs(music.seconds - samples / 22_050) < 0.002,
    JSON.stringify([music, samples / 22_050]),
  );
  if (rig.isFirefox) return; // With no sound device, its context never runs.
  for (let tries = 0; !(await page.evaluate(() => window.heard.some((it) => !it.loop && it.peak > 0.01))); tries++) {
    assert.ok(tries < 20);
    await page.keyboard.press("f");
    await ticks(page, 20);
  }
});

// Prints the figures of docs/performance.md for the browser. Run `node tests/measure.js` after `.ci/sites`.
//
// WebGL2 and the rasteriser take turns on the same frames. Only the page's own thread is timed, since a
// machine without a GPU runs the shaders on its CPU.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as rig from "./rig.js";

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

for (const game of ["fish", "platformer", "new", "editor"]) {
  test(`${game}: download`, async () => {
    const page = await rig.open(`${game}/`);
    await new Promise((done) => setTimeout(done, 5000));
    const size = (files, pack) => Math.round(files.reduce((sum, { body }) => sum + pack(body).length, 0) / 1000);
    const first = rig.server.served.filter(({ path }) => !/\/\d+\.\w+$/.test(path));
    for (const [name, files] of Object.entries({ "start screen": first, "all of it": rig.server.served })) {
      console.log(`${game}, ${name}: ${size(files, gzipSync)} kB gzipped, ${size(files, (it) => it)} kB as it is`);
    }
    await page.close();
  });
}

for (const megabits of [Infinity, 50, 10]) {
  test(`first frame at ${megabits} Mbit/s`, async () => {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const page = await rig.newPage({ width: 1280, height: 720 });
      const rate = megabits * 125_000;
      if (rate < Infinity) await page.emulateNetworkConditions({ download: rate, upload: rate, latency: 40 });
      await page.goto(`${rig.origin}/games/fish/`);
      await rig.ready(page);
      times.push(await page.evaluate(() => performance.getEntriesByName("anglerfish first frame")[0].startTime));
      await page.close();
    }
    console.log(`first frame at ${megabits} Mbit/s: ${Math.round(quantile(times, 0.5))} ms`);
  });
}

/** For `setUp`: notes the time of each frame's script. It leaves the GPU idle first, so that no call waits for it. */
function timeFrames() {
  const [request, getContext] = [requestAnimationFrame, HTMLCanvasElement.prototype.getContext];
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === "webgl2") Object.assign(window, { gl: context, context: context.getExtension("WEBGL_lose_context") });
    return context;
  };
  let now = 0;
  window.times = [];
  window.requestAnimationFrame = (frame) =>
    request(() => {
      if (document.querySelector("#canvas"))
        window.gl.readPixels(0, 0, 1, 1, window.gl.RGBA, window.gl.UNSIGNED_BYTE, new Uint8Array(4));
      const start = performance.now();
      frame((now += 1000 / 60));
      window.times.push(performance.now() - start);
    });
}

for (const [level, skips] of [
  ["reef", 4],
  ["garden", 9],
  ["maw", 14],
]) {
  test(`a frame of ${level}`, async () => {
    const page = await rig.open("fish/?seed=1", { width: 1280, height: 720, setUp: [timeFrames] });
    const medians = [];
    for (const painter of ["WebGL2", "rasteriser"]) {
      await rig.drop(page, "dive.replay", readFileSync(`../core/tests/replays/${level}-2.replay`));
      await rig.until(page, () => anglerfish.status().state === "replay" && anglerfish.status().tick < 200);
      for (const key of ["Home", ...Array(skips).fill("ArrowRight")]) await page.keyboard.press(key);
      await rig.until(page, (tick) => anglerfish.status().tick > tick, 300 * skips + 20);
      await page.evaluate(() => (window.times = []));
      await rig.until(page, () => window.times.length >= 120);
      const times = await page.evaluate(() => window.times);
      medians.push(quantile(times, 0.5));
      console.log(
        `${level}, ${painter}: median ${medians.at(-1).toFixed(1)} ms, 95th percentile ${quantile(times, 0.95).toFixed(1)} ms`,
      );
      if (painter === "WebGL2") await page.evaluate(() => window.context.loseContext());
    }
    console.log(`${level}: WebGL2 takes 1/${(medians[1] / medians[0]).toFixed(1)} of the rasteriser's time`);
  });
}

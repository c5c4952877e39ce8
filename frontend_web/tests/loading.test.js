// What is downloaded, and when; and what the address asks for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as rig from "./rig.js";
import { notice, open, server, status, until } from "./rig.js";

const isStreamed = (path) => /\/\d+\.\w+$/.test(path);
const coverSays = (page, words) =>
  until(page, (words) => document.querySelector("#cover").innerText.includes(words), words);

/** Holds back every file that comes behind the start screen, until the result is called. */
function holdStream() {
  let release;
  const released = new Promise((done) => (release = done));
  server.before = async (path, body) => (isStreamed(path) ? released.then(() => body) : body);
  return release;
}

test("the start screen and its menus need at most 1.5 MB, and a dive waits for its art", async (t) => {
  const release = holdStream();
  const page = await open("fish/?seed=1");
  await rig.click(page, "Options");
  await rig.reach(page, "options");
  const size = (pack) => server.served.reduce((sum, { body }) => sum + pack(body).length, 0);
  t.diagnostic(`${size(gzipSync)} bytes gzipped, and ${size((it) => it)} as they are`);
  assert.ok(size(gzipSync) <= 1_500_000);

  await page.keyboard.press("Escape");
  await rig.click(page, "Play");
  await until(page, () => document.querySelector("#waiting progress").checkVisibility());
  const waiting = await status(page);
  await page.keyboard.down("ArrowRight");
  await new Promise((done) => setTimeout(done, 500));
  assert.deepEqual(await status(page), waiting);
  release();
  await until(
    page,
    (x) => anglerfish.status().player.x > x + 20 && document.querySelector("#waiting").hidden,
    waiting.player.x,
  );
});

test("a bar shows how much has come", async () => {
  let release;
  server.before = async (path, body, response) => {
    if (!path.endsWith("start.lzma")) return body;
    response.writeHead(200).write(body.subarray(0, body.length >> 1));
    await new Promise((done) => (release = done));
    return body.subarray(body.length >> 1);
  };
  const page = await rig.newPage();
  await page.goto(`${rig.origin}/games/fish/`, { waitUntil: "domcontentloaded" });
  await until(page, () => Math.abs(document.querySelector("#cover progress").value - 0.5) < 0.01);
  release();
  await rig.ready(page);
});

for (const [fault, change, words] of [
  ["missing", () => undefined, "the server answered 404"],
  ["cut short", (body) => body.subarray(0, 99_999), "it was cut short"],
  ["damaged", (body) => Buffer.from(body).fill(7, 5000, 5001), "it is damaged"],
]) {
  test(`a program that is ${fault} gets a message`, async () => {
    server.before = (path, body) => (path.endsWith("start.lzma") ? change(body) : body);
    const page = await rig.newPage();
    await page.goto(`${rig.origin}/games/fish/`);
    await coverSays(page, `The game could not be loaded.\n${words}`);
  });
}

test("a file that fails to come is told of, and fetched again", async () => {
  server.before = (path, body) => (isStreamed(path) ? undefined : body);
  const page = await rig.newPage();
  await page.goto(`${rig.origin}/games/fish/?level=maw`);
  await notice(page, "cannot be downloaded");
  server.before = undefined;
  await rig.ready(page);
  assert.equal((await status(page)).state, "game");
});

test("a wrong level or seed in the address is told of as text, and the menu opens", async () => {
  const page = await open("fish/?level=<img src=x>&seed=-1&v=3");
  assert.match(await notice(page, "no level"), /^There is no level "<img src=x>". The levels are reef, /);
  await notice(page, "seed is not a whole number");
  assert.deepEqual([(await status(page)).state, await page.$("img")], ["start", null]);
});

test("Quit ends the game, and offers a new start", async () => {
  const page = await open("fish/");
  await rig.click(page, "Quit");
  await coverSays(page, "Thanks for playing");
  await Promise.all([page.waitForNavigation(), rig.click(page, "Start again")]);
  await rig.ready(page);
});

// Two browsers that play one another over WebRTC. `.ci/browser` runs this in a network of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as rig from "../rig.js";
import { click, open, reach, status, until } from "../rig.js";

assert.ok(process.env.IN_OWN_NETWORK, "run this under .ci/namespace");

const SIGNAL = "ws://127.0.0.1:3536";
const server = spawn(process.env.MATCHBOX_SERVER ?? "../target/matchbox/bin/matchbox_server", ["127.0.0.1:3536"], {
  stdio: "ignore",
});
// Firefox reports a WebSocket as a request.
rig.origins.push("http://127.0.0.1:3536/", "http://127.0.0.1:3537/");
const other = await rig.launch(process.env.GUEST_BROWSER ?? process.env.BROWSER);
after(() => Promise.all([other.close(), server.kill()]));

/** Notes the servers that each connection is given, and each confirmed state. */
function watch() {
  const Real = RTCPeerConnection;
  window.iceServers = [];
  window.RTCPeerConnection = class extends Real {
    constructor(settings) {
      super(settings);
      window.iceServers.push(settings.iceServers);
    }
  };
  window.hashes = {};
  setInterval(() => {
    const { tick, hash, rollbacks } = window.anglerfish?.status() ?? {};
    if (rollbacks !== undefined) window.hashes[tick] = hash;
  }, 5);
}

/** Notes the files that the page offers to save. */
function keepDownloads() {
  const real = URL.createObjectURL;
  URL.createObjectURL = (blob) => real((window.saved = blob));
}

const small = { width: 320, height: 180, setUp: [watch, keepDownloads] };
const linkOf = async (page) =>
  (await until(page, () => document.querySelector("#invite[open] #invite-link input")?.value)).jsonValue();
const says = (page, words) =>
  until(page, (words) => document.querySelector("#controls").textContent.includes(words), words);

test("two fish meet by a link, agree on every state, and one plays on when the other's page is closed", async (t) => {
  const host = await open("fish/?seed=3", { ...small, width: 640, height: 480 });
  assert.ok(!rig.server.served.some(({ path }) => path.includes("/online/")), "nothing is fetched before it is wanted");
  await click(host, "Two players");
  await click(host, "Host");
  await until(host, () => document.querySelector("#invite[open]"));
  await host.keyboard.type("example.test\n");
  await until(host, () => document.querySelector("#invite-note").textContent.includes("must be a ws://"));
  await host.$eval("#invite [name=signal]", (field) => field.select());
  await host.keyboard.type(` ${SIGNAL}/ \n`);
  const link = await linkOf(host);
  await host.setViewport({ width: small.width, height: small.height });

  const guest = await open(link, { ...small, browser: other });
  await Promise.all([host, guest].map((page) => reach(page, "game")));
  await until(host, () => !document.querySelector("#invite").open && anglerfish.status().players?.length === 2);
  const start = (await status(host)).players;
  await host.keyboard.down("ArrowRight");
  await guest.keyboard.down("ArrowDown");
  for (let turn = 0; turn < Number(process.env.ONLINE_SECONDS ?? 5); turn++) {
    await guest.keyboard.press(turn === 0 ? "f" : " ");
    await rig.ticks(host, 60);
  }
  await says(guest, "Ping");

  const [now, rollbacks] = [(await status(guest)).players, (await status(host)).rollbacks];
  assert.ok(now[0].x > start[0].x + 100 && now[1].y > start[1].y + 20 && now[0].light && !now[1].light);
  // Each page sees only some of its confirmed ticks, so they play until enough of those are the same.
  let [ours, theirs, common] = [{}, {}, []];
  for (let turn = 0; turn < 300 && common.length < 10; turn++) {
    await rig.ticks(host, 10);
    [ours, theirs] = await Promise.all([host, guest].map((page) => page.evaluate(() => window.hashes)));
    common = Object.keys(ours).filter((tick) => tick > 0 && tick in theirs);
  }
  t.diagnostic(`${common.length} states compared, up to tick ${common.at(-1)}, with ${rollbacks} rollbacks`);
  assert.ok(common.length >= 10 && common.every((tick) => ours[tick] === theirs[tick]));
  for (const page of [host, guest]) assert.deepEqual(await page.evaluate(() => window.iceServers), [[]]);

  await guest.close();
  await says(host, "You play on alone");
  await rig.ticks(host, 30);
  const file = await host.evaluate(async () => {
    for (const id of ["replays", "download"]) document.getElementById(id).click();
    return [...new Uint8Array(await window.saved.arrayBuffer())];
  });
  writeFileSync(join(rig.scratch, "two.replay"), Buffer.from(file));
  const verdict = JSON.parse(rig.native("replay", "verify", "--json", join(rig.scratch, "two.replay")));
  assert.equal(verdict.players.length, 2);
});

test("a game with no screen for it is hosted from the page's button, and another game's guest is refused", async () => {
  const host = await open(`tanks/?signal=${SIGNAL}`, small);
  await click(host, "Play online");
  const link = await linkOf(host);
  const fish = await open(link.replace("/tanks/", "/fish/"), { ...small, browser: other });
  for (const page of [fish, host]) await says(page, 'the host plays "tanks", and the guest "anglerfish"');
  await fish.close();

  const guest = await open(link, { ...small, browser: other });
  await until(host, () => !document.querySelector("#invite").open);
  const placeOfRed = async (page) => (await status(page)).players[1];
  const start = await placeOfRed(host);
  await until(guest, () => anglerfish.status().ticks > 0);
  await guest.keyboard.down("ArrowUp");
  await until(host, (y) => anglerfish.status().players[1][1] < y - 30, start[1]);
});

for (const [name, fragment, words] of [
  ["that is cut short", `join=0123&signal=${SIGNAL}`, "damaged or cut short"],
  ["whose server is down", `join=${"0".repeat(24)}&signal=ws://127.0.0.1:3537`, "no signalling server answers"],
  ["whose host has gone", `join=${"0".repeat(24)}&signal=${SIGNAL}`, "nobody answers"],
]) {
  test(`a link ${name} says so`, async () => {
    await says(await open(`fish/#${fragment}`, small), words);
  });
}

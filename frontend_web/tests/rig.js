// A server on loopback, a browser, and the native game to compare with. `.ci/browser` runs the tests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";

/** It holds a build in each of the folders fish, tanks, platformer, drawing, editor, new and new-before. */
export const SITES = resolve(process.env.SITES ?? "../target/sites");
const NATIVE = resolve(process.env.NATIVE ?? "../target/debug/anglerfish");
export const isFirefox = process.env.BROWSER === "firefox";

/** For a test that needs Chromium's own protocol. */
export const chromiumOnly = { skip: isFirefox };

export const scratch = mkdtempSync(join(tmpdir(), "anglerfish-web-"));

/** Runs the native game, and returns what it prints. */
export const native = (...words) => execFileSync(NATIVE, words, { encoding: "utf8" });

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** The plainest of hosts, with the builds under a subpath. A test may put a step of its own before an answer. */
export const server = { pages: new Map(), served: [], before: undefined };
const http = createServer(async (request, response) => {
  const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
  const file = join(SITES, path.replace("/games/", ""));
  let body = server.pages.get(path) ?? (existsSync(file) ? readFileSync(file) : undefined);
  body = server.before ? await server.before(path, body, response) : body;
  if (body) server.served.push({ path, body });
  if (!response.headersSent) response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "" });
  response.end(body);
});
await new Promise((done) => http.listen(0, "127.0.0.1", done));
export const origin = `http://127.0.0.1:${http.address().port}`;

/** All that a page may ask for anything. */
export const origins = [origin];

function onPath(...names) {
  const files = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env.BROWSER_PATH ?? files.find(existsSync) ?? assert.fail(`${names[0]} is not installed`);
}

export const launch = (kind) =>
  puppeteer.launch(
    kind === "firefox"
      ? {
          browser: "firefox",
          executablePath: onPath("firefox", "firefox-esr"),
          // Without a display it has no WebGL.
          headless: !process.env.DISPLAY,
          extraPrefsFirefox: {
            "webgl.force-enabled": true,
            "dom.w3c_touch_events.enabled": 1,
            "media.peerconnection.ice.obfuscate_host_addresses": false,
          },
        }
      : {
          executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
          args: [
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--disable-component-update",
            "--disable-features=WebRtcHideLocalIpsWithMdns",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 192.0.2.1",
            ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
          ],
        },
  );
const usualBrowser = await launch(process.env.BROWSER);

let contexts = [];
let faults = [];

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  Object.assign(server, { served: [], before: undefined });
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await usualBrowser.close();
  http.closeAllConnections();
  http.close();
  rmSync(scratch, { recursive: true });
});

/**
 * A blank page with storage of its own, unless it is `beside` another. The test fails if it throws an error
 * or asks another host for anything. WebGL runs on the CPU here, so pages are small unless they are looked at.
 */
export async function newPage({ beside, browser = usualBrowser, setUp = [], ...viewport } = {}) {
  if (!beside) contexts.push(await browser.createBrowserContext());
  const page = await (beside?.browserContext() ?? contexts.at(-1)).newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 90_000));
  await page.setViewport({ width: 480, height: 270, ...viewport });
  // Firefox counts a WebSocket that is refused as an error of the page, though that has handled it.
  page.on("pageerror", ({ message }) => message.includes("a connection to the server at ws:") || faults.push(message));
  page.on("console", (message) => /INVALID_|GL_ERROR/.test(message.text()) && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^https?:/.test(request.url()) &&
      !origins.some((it) => request.url().startsWith(it)) &&
      faults.push(request.url()),
  );
  for (const script of setUp) await page.evaluateOnNewDocument(script);
  return page;
}

export const until = (page, check, ...values) => page.waitForFunction(check, { polling: 30 }, ...values);
export const ready = (page) => until(page, () => window.anglerfish);

/** Opens a build, such as `fish/?seed=1`, and waits for it to run. */
export async function open(address, options) {
  const page = await newPage(options);
  await page.goto(new URL(address, `${origin}/games/`).href);
  await ready(page);
  return page;
}

export const status = (page) => page.evaluate(() => anglerfish.status());
export const reach = (page, state) => until(page, (state) => anglerfish.status().state === state, state);

export async function ticks(page, count) {
  await until(page, (goal) => anglerfish.status().tick >= goal, (await status(page)).tick + count);
}

/** Resolves once all has come that a tick may read. */
export const streamed = (page) => page.evaluate(() => anglerfish.verify([]));

export const notice = async (page, words) =>
  (
    await until(
      page,
      (words) =>
        [...document.querySelectorAll("#notices div")].find((it) => it.textContent.includes(words))?.firstChild
          .textContent,
      words,
    )
  ).jsonValue();

/** The middle of a button or another control, of the game or of the page, once it has stopped moving. */
export async function placeOf(page, label) {
  const find = (label) => {
    const names = (it) =>
      it.ariaLabel === label || (it.tagName === "BUTTON" && it.firstChild?.textContent.trim() === label);
    const box = [...document.querySelectorAll("body *")]
      .find((it) => names(it) && it.checkVisibility())
      ?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  for (let last; ;) {
    const place = await (await until(page, find, label)).jsonValue();
    if (place.x === last?.x && place.y === last.y) return place;
    last = place;
    // A busy machine may draw no frame in a tenth of a second.
    await page.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(window.realFrame ?? requestAnimationFrame);
    });
    await new Promise((done) => setTimeout(done, 100));
  }
}

export async function click(page, label) {
  const { x, y } = await placeOf(page, label);
  await page.mouse.click(x, y);
}

export async function tap(page, label) {
  const { x, y } = await placeOf(page, label);
  await page.touchscreen.tap(x, y);
}

/** For `setUp`: from `holdFrames()` to `freeFrames()`, frames come only from `stepTo(tick)`, so input lands on exact ticks. */
export function frameControl() {
  const real = (window.realFrame = requestAnimationFrame);
  let [next, now, held] = [];
  window.requestAnimationFrame = (callback) =>
    held ? held((next = callback)) : real((time) => callback((now = time)));
  window.holdFrames = () => new Promise((done) => (held = done));
  window.freeFrames = () => {
    held = undefined;
    window.requestAnimationFrame(next);
  };
  window.frameAfter = (millis) => next((now += millis));
  window.stepTo = (goal) => {
    // Half a tick short, since part of one may be owed already.
    for (let left; (left = goal - anglerfish.status().tick) > 0;)
      window.frameAfter(Math.min(left - 0.5, 14) * (1000 / 60));
  };
}

export const picture = async (page) => PNG.sync.read(Buffer.from(await page.screenshot()));

/** The mean difference of two pictures' channels, and the share of pixels that differ by over 6 of 255. */
export function difference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let [sum, strays] = [0, 0];
  for (let at = 0; at < a.data.length; at += 4) {
    const gaps = [0, 1, 2].map((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]));
    sum += gaps[0] + gaps[1] + gaps[2];
    strays += Math.max(...gaps) > 6;
  }
  return { mean: sum / (3 * a.width * a.height), strays: strays / (a.width * a.height) };
}

/** Drops a file on the page, as from a file manager. */
export function drop(page, name, bytes) {
  const send = (name, bytes) => {
    const event = new Event("drop", { bubbles: true, cancelable: true });
    event.dataTransfer = { files: [new File([new Uint8Array(bytes)], name)] };
    document.body.dispatchEvent(event);
  };
  return page.evaluate(send, name, [...bytes]);
}

/** Plays an input script with real keys, each before its very tick. */
export async function play(page, script) {
  const first = (await status(page)).tick;
  for (const line of script.split("\n").filter((line) => /^\d/.test(line))) {
    const [tick, verb, name] = line.split(" ");
    await page.evaluate((goal) => window.stepTo(goal), first + Number(tick));
    const key =
      { Up: "ArrowUp", Down: "ArrowDown", Left: "ArrowLeft", Right: "ArrowRight", Space: " ", F: "f", R: "r" }[name] ??
      name;
    if (verb !== "end") await page.keyboard[verb === "tap" ? "press" : verb](key);
  }
}

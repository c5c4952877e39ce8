// Loads the game, and runs it until it ends or fails.

import { Downloads } from "./downloads.js";
import { failure, take_missed, take_player } from "./game.js";
import { Session } from "./session.js";
import { causeOf, find, showEnd } from "./ui.js";

let hasFailed = false;

/** A panic stops the module with no message, and leaves it one. @param {string} heading @param {unknown} error */
function fail(heading, error) {
  if (hasFailed) return;
  hasFailed = true;
  const cause = (error instanceof WebAssembly.RuntimeError && failure()) || causeOf(error);
  console.error(heading, cause);
  showEnd(`${heading}\n${cause}`);
}

async function load() {
  const bar = find("#cover progress", HTMLProgressElement);
  const size = Number(document.body.dataset.startSize);
  const { program, downloads } = await Downloads.start(size, (fraction) => (bar.value = fraction));
  program.start_game(0, 0);
  const player = take_player();
  if (!player) {
    const early = take_missed().map(
      (path) => `\n${path} is needed at the start, so it cannot be among the files for later.`,
    );
    throw new Error((failure() ?? "its `main` starts no game") + early.join(""));
  }
  return { session: new Session(player, downloads), downloads };
}

/** @param {Session} session @param {Downloads} downloads */
function run(session, downloads) {
  const stop = (/** @type {unknown} */ error) => fail("The game has stopped.", error);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop(error));
  let frames = 0;
  requestAnimationFrame(function frame(now) {
    try {
      session.frame(now);
    } catch (error) {
      stop(error);
    }
    if (hasFailed) return;
    requestAnimationFrame(frame);
    if (frames++ === 0) {
      find("#cover", HTMLElement).hidden = true;
      find("#tools", HTMLElement).hidden = false;
      performance.mark("anglerfish first frame");
    }
    if (!("anglerfish" in window) && session.isReady) {
      Object.assign(window, { anglerfish: session.api });
      dispatchEvent(new Event("anglerfish"));
    }
    if (frames === 1) downloads.stream();
  });
}

load().then(
  ({ session, downloads }) => run(session, downloads),
  (error) => {
    const isOld = error instanceof WebAssembly.CompileError;
    fail(
      isOld ? "This browser cannot run the game. It needs WebAssembly with SIMD." : "The game could not be loaded.",
      error,
    );
  },
);

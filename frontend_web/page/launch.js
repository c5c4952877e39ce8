// Loads the program, and runs it until it ends or fails.

import { Downloads } from "./downloads.js";
import { failure, take_missed, take_player } from "./game.js";
import { causeOf, find, showEnd } from "./ui.js";

/**
 * @typedef {{frame(now: number): void, isReady: boolean, api: object}} Session
 * @typedef {(player: import("./game.js").Player, downloads: Downloads) => Session | Promise<Session>} Join
 */

let hasFailed = false;

/** A panic stops the module with no message, and leaves it one. @param {string} heading @param {unknown} error */
function fail(heading, error) {
  if (hasFailed) return;
  hasFailed = true;
  const cause = (error instanceof WebAssembly.RuntimeError && failure()) || causeOf(error);
  console.error(heading, cause);
  showEnd(`${heading}\n${cause}`);
}

/** @param {Join} join */
async function load(join) {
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
  return { session: await join(player, downloads), downloads };
}

/** @param {string} noun @param {Session} session @param {Downloads} downloads */
function run(noun, session, downloads) {
  const stop = (/** @type {unknown} */ error) => fail(`The ${noun} has stopped.`, error);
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

/** @param {string} noun What messages call the program. @param {Join} join It joins the program to the page. */
export function launch(noun, join) {
  load(join).then(
    ({ session, downloads }) => run(noun, session, downloads),
    (error) => {
      const isOld = error instanceof WebAssembly.CompileError;
      fail(
        isOld
          ? `This browser cannot run the ${noun}. It needs WebAssembly with SIMD.`
          : `The ${noun} could not be loaded.`,
        error,
      );
    },
  );
}

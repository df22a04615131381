// How long a move takes to show: from the press on the board, through the server and its save, to
// the end of the frame that paints the new position. The aim is 50 ms.
//
//   node bench/page.mjs PARLOR
import { resolve } from "node:path";
import { atStep, click, Home, launchBrowser } from "../tests/host/web/harness.mjs";
/** @import {Page} from "playwright-core" */
/** @import {Game} from "../host/web/page/types.js" */
/** @import {Site} from "../tests/host/web/harness.mjs" */

const aimMilliseconds = 50;
const moveCount = 40;

/** Runs in the page. It times the next change of the position from the last press before it. */
function startStopwatch() {
  let pressed = 0;
  addEventListener("pointerdown", ({ timeStamp }) => (pressed = timeStamp), true);
  const time = new Promise((done) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // A task that is queued from a frame's callback runs once that frame is painted.
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - pressed)));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-steps"] });
  });
  return { time };
}

/** @param {Site} server @param {Page} page @param {string} variant */
async function measure(server, page, variant) {
  const id = await server.open(page, variant);
  /** @type {number[]} */
  const times = [];
  while (times.length < moveCount) {
    /** @type {Game} */
    const { view, steps, result } = await server.ask(`games/${id}`);
    if (result) break;
    const ways = view.moves.flatMap((move) => move.ways)
      .filter((way) => way.every(({ kind }) => kind === "site"));
    if (ways.length === 0) continue;
    await atStep(page, steps.length);
    // A person does not move again while the last move is still being animated.
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const stopwatch = await page.evaluateHandle(startStopwatch);
    await click(page, ...ways[(7 * steps.length) % ways.length].map(({ name }) => name));
    times.push(await stopwatch.evaluate(({ time }) => time));
  }
  return times.sort((a, b) => a - b);
}

if (process.argv.length !== 3) {
  console.error("usage: node bench/page.mjs PARLOR");
  process.exit(2);
}
const home = new Home(resolve(process.argv[2]));
const browser = await launchBrowser("chromium-headless-shell");
try {
  const server = await home.serve("--seed", "1");
  const page = await browser.newPage();
  for (const variant of ["chess", "ataxx", "reversi-26"]) {
    const times = await measure(server, page, variant);
    /** @param {number} share */
    const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
    console.log(`page, ${variant}: a move shows in ${at(0.5)} ms at the median and ${at(0.9)} ms ` +
      `at the 90th percentile of ${times.length} (aim: ${aimMilliseconds} ms)`);
  }
} finally {
  await browser.close();
  await home.remove();
}

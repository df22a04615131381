// Has the server review a game, and shows how far it has come.
import { get, post } from "../api.js";
import { button, fill, html } from "../dom.js";
/** @import {Review} from "../types.js" */

/**
 * Nothing if the user leaves first.
 * @param {string} path @param {HTMLElement} place @param {AbortSignal} signal
 */
export async function awaitReview(path, place, signal) {
  const bar = html("progress", { max: 100, value: 0, "aria-label": "Review" });
  fill(place, html("p", {}, "Looking at every move…"), bar,
    button("Stop here", () => post(`${path}/review/stop`, {})));
  /** @type {{percent: number, review: Review | null}} */
  let state = await post(`${path}/review`, {});
  while (!state.review && !signal.aborted) {
    bar.value = state.percent;
    await new Promise((resolve) => setTimeout(resolve, 250));
    state = await get(`${path}/review`);
  }
  return state.review;
}

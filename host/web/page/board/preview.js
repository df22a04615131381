// A still picture of a variant's start.
import { html } from "../dom.js";
import { Board } from "./board.js";
import { tokenIcon } from "./tokens.js";
/** @import {Preview} from "../types.js" */

/** @param {Preview} preview */
export function drawPreview({ picture, seats }) {
  const frame = html("div", { class: "preview", "aria-hidden": "true" });
  if (picture.sites.length > 0) {
    const board = new Board();
    board.show({ ...picture, labels: [], panels: [] }, seats);
    frame.append(board.element);
  } else {
    // A game without a board is known by its tokens, or else by its seats.
    const tokens = picture.tokens.length > 0 ? picture.tokens
      : seats.map((_, seat) => ({ site: "", seat, look: /** @type {const} */ ("disc"), count: 1 }));
    frame.append(html("div", { class: "felt" }, ...tokens.map((token) => tokenIcon(token, seats))));
  }
  return frame;
}

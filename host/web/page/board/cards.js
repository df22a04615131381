// A playing card around the origin: 68 wide, and almost a cell high.
import { svg } from "../dom.js";
/** @import {Token} from "../types.js" */

export const cardRatio = 0.72;

/** @param {Token} token */
export const isFaceDown = ({ look, glyph, letter }) => look === "card" && !glyph && !letter;

/** @param {number} shift */
const body = (shift) =>
  svg("rect", { class: "body", x: shift - 34, y: shift - 48, width: 68, height: 96, rx: 7 });

/** U+FE0E asks for a suit's sign rather than its emoji.
 * @param {string} content @param {number} size @param {number} x @param {number} y */
const text = (content, size, x, y) => svg("text", { "font-size": size, x, y }, `${content}\uFE0E`);

/** @param {Token} token */
export function drawCard(token) {
  const { glyph, letter, count } = token;
  if (isFaceDown(token)) {
    return [count > 1 && body(4), body(0),
      svg("rect", { class: "back", x: -28, y: -42, width: 56, height: 84, rx: 4 }),
      count > 1 ? svg("text", { class: "number", "font-size": 40 }, String(count))
        : svg("path", { class: "pattern", d: "M0-30L19 0L0 30L-19 0zM0-14L9 0L0 14L-9 0z" })];
  }
  const [, rank = "", suit] = /^(.*?)([^\p{L}\p{N}]?)$/u.exec(glyph ?? letter ?? "") ?? [];
  if (!rank || !suit) return [body(0), text(rank || suit, rank.length > 2 ? 28 : 44, 0, 0)];
  return [body(0), text(rank, 38, rank.length > 1 ? -5 : -13, -25), text(suit, 56, 6, 17)];
}

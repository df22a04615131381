// What a token bears: its glyph, or its letter where no font has that or the user prefers letters.
import { recall, remember } from "../memory.js";
/** @import {Picture, Token} from "../types.js" */

const pen = document.createElement("canvas").getContext("2d");
/** @type {Map<string, boolean>} */
const known = new Map();
let prefersLetters = recall("letters") === true;

/** @param {string} text */
function metricsOf(text) {
  if (!pen) return text;
  pen.font = "100px serif";
  const box = pen.measureText(text);
  return [box.width, box.actualBoundingBoxLeft, box.actualBoundingBoxRight,
    box.actualBoundingBoxAscent, box.actualBoundingBoxDescent].join();
}

/** A character that no font has is drawn as the same box as one that Unicode leaves out.
 * @param {string} text */
export function hasFont(text) {
  if (!known.has(text)) {
    known.set(text, [...text].every((character) =>
      metricsOf(character) !== metricsOf(character.length > 1 ? "\u{1FFFD}" : "\u0378")));
  }
  return known.get(text) === true;
}

/** @param {Pick<Token, "look">} token */
export const isWooden = ({ look }) => look === "wedge" || look === "tile";

/** A figure, a wedge or a tile. @param {Token} token */
export const isPiece = (token) => isWooden(token) || token.look === "figure";

/** @param {Token} token */
export function faceOf(token) {
  const { glyph, letter } = token;
  if (glyph && (!letter || (hasFont(glyph) && !(prefersLetters && isWooden(token))))) return glyph;
  // On wood, it is not a letter's case that tells the owner.
  return (isWooden(token) ? letter?.toUpperCase() : letter) ?? "";
}

export function switchLetters() {
  prefersLetters = !prefersLetters;
  remember("letters", prefersLetters);
}

/** Whether a seat's pieces start in the far half. @param {Picture} start @param {number} seat */
export function sitsOpposite({ sites, tokens }, seat) {
  const rows = new Map(sites.map(({ name, y }) => [name, y]));
  /** @type {(own: boolean, counts: (token: Token) => boolean) => number[]} */
  const rowsOf = (own, counts) => tokens
    .filter((one) => counts(one) && rows.has(one.site))
    .filter((one) => one.seat !== null && (one.seat === seat) === own)
    .map(({ site }) => rows.get(site) ?? 0);
  // Discs have a side of the board only if they stand wholly apart.
  const [ours, theirs] = [true, false].map((own) => rowsOf(own, ({ look }) => look === "disc"));
  if (ours.length > 0 && theirs.length > 0) return Math.max(...ours) < Math.min(...theirs);
  /** @param {number[]} all */
  const mean = (all) => all.reduce((sum, row) => sum + row, 0) / all.length;
  return mean(rowsOf(true, isPiece)) < mean(rowsOf(false, isPiece));
}

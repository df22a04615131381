// What an editor says of a drawing: what a tool took away, and where the faults lie.
import { tokenName } from "../board/tokens.js";
/** @import {Canvas, Problem} from "../types.js" */

/** @param {Canvas} canvas */
function thingsOn({ picture, seats }) {
  return [
    ...picture.tokens.map((token) => tokenName(token, seats)),
    ...picture.sites.flatMap(({ mark }) => mark?.label ?? []),
  ];
}

/** Such as "gap, white pawn ×2"; empty if all is still there.
 * @param {Canvas} before @param {Canvas} after */
export function lostThings(before, after) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const name of thingsOn(before)) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const name of thingsOn(after)) counts.set(name, (counts.get(name) ?? 0) - 1);
  return [...counts].filter(([, count]) => count > 0)
    .map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

/** Beside a drawing, a place in an option's text means nothing, nor does advice on its `keys`.
 * @param {Problem} problem */
export const inDrawingTerms = ({ message }) =>
  message.replace(/ \(at character \d+\)$/, "").replace(/; [^;]*`[^;]*$/, "");

/** The words of the problems, among which are the sites that they name.
 * @param {Problem[]} problems */
export const wordsOf = (problems) => problems.flatMap(({ message }) => message.split(/[\s;:]+|, /));

// Games written as rule books against the same games written by hand.
import { perSecond, times, verdict } from "./table.mjs";
import { fastest } from "./timing.mjs";
/** @import {Row, Table} from "./table.mjs" */

const target = 1 / 3;

/** @param {string} name @param {string} book @param {string} module @returns {Row} */
const rowOf = (name, book, module) => ({
  name,
  measure({ parlor, runs }) {
    const [written, coded] =
      fastest(runs, () => parlor.randomGame(book), () => parlor.randomGame(module));
    if (Math.abs(written.count - coded.count) > 0.02 * coded.count) {
      throw new Error(`a game has ${written.count} moves, but ${coded.count} in the module`);
    }
    const ratio = coded.seconds / written.seconds;
    return [
      `\`${book}\``, perSecond(1 / written.seconds), `\`${module}\``, perSecond(1 / coded.seconds),
      times(ratio), times(target), verdict(ratio >= target),
    ];
  },
});

/** @type {Table} */
export const ruleBookTable = {
  title: "Rule books",
  columns: ["rule book", "random games", "example", "its games", "ratio", "target", "result"],
  rows: [
    rowOf("book-four", "four-in-a-row", "connect-four"),
    rowOf("book-hex", "hex-11", "hex size=11"),
  ],
};

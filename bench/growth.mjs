// How costs grow with the board, with a game, with a stream of requests and with a match.
import { reversiRequests } from "./host.mjs";
import { duration, megabytes, times, verdict } from "./table.mjs";
import { fastest, rate } from "./timing.mjs";
/** @import {Parlor} from "./parlor.mjs" */
/** @import {Row, Table} from "./table.mjs" */
/** @import {Sample} from "./timing.mjs" */

/**
 * @param {string} work @param {(cost: number) => string} format
 * @param {number[]} costs the small case's and the large one's @param {number} limit
 */
function cells(work, format, [small, large], limit) {
  const ratio = large / small;
  return [work, format(small), format(large), times(ratio), times(limit), verdict(ratio <= limit)];
}

/**
 * The cost of one unit may grow as the area does.
 * @param {string} name @param {string} unit @param {number} size
 * @param {(parlor: Parlor, size: number) => Sample} measure
 * @returns {Row}
 */
const byArea = (name, unit, size, measure) => ({
  name,
  measure({ parlor, runs }) {
    const samples = fastest(runs, () => measure(parlor, 8), () => measure(parlor, size));
    const costs = samples.map((sample) => 1 / rate(sample));
    return cells(`${unit}, 8x8 to ${size}x${size}`, duration, costs, (size / 8) ** 2);
  },
});

/**
 * Ten times the requests may cost ten times as much, and a fifth more for caches and noise.
 * @param {string} name @param {string} unit @param {number} length
 * @param {(parlor: Parlor, length: number) => string[]} requestsOf
 * @returns {Row}
 */
const byLength = (name, unit, length, requestsOf) => ({
  name,
  measure({ parlor, runs }) {
    const lengths = [length, 10 * length];
    const streams = lengths.map((count) => requestsOf(parlor, count));
    const samples = fastest(runs, ...streams.map((requests) => () => parlor.pipe(requests)));
    const work = `${unit}, ${lengths.map((count) => count.toLocaleString("en")).join(" to ")}`;
    return cells(work, duration, samples.map(({ seconds }) => seconds), 12);
  },
});

/** No token leaves its yard without a six. @type {(parlor: Parlor, length: number) => string[]} */
const endlessLudo = (_, length) => ["new ludo chance=manual", ...Array(length).fill("play 1")];

/** The orthodox pieces, repeated along the first rank of a square board. @param {number} size */
function chessBoard(size) {
  const wing = "rnb".repeat(size).slice(0, size / 2 - 1);
  const black = [`${wing}qk${[...wing].reverse().join("")}`, "p".repeat(size)];
  const white = black.map((rank) => rank.toUpperCase()).reverse();
  return [...black, ...Array(size - 4).fill(size), ...white].join("/");
}

/** @type {(parlor: Parlor, size: number) => Sample} */
const reversiMove = (parlor, size) => parlor.randomGame(`reversi size=${size}`);

/** @type {Table} */
export const growthTable = {
  title: "Growth",
  columns: ["cost", "small", "large", "growth", "limit", "result"],
  rows: [
    byArea("area-reversi-16", "a random Reversi move", 16, reversiMove),
    byArea("area-reversi-26", "a random Reversi move", 26, reversiMove),
    byArea("area-reversi-leaf", "a leaf of Reversi perft 9", 26, (parlor, size) =>
      parlor.loop("perft", 9, `reversi size=${size}`)),
    byArea("area-ataxx", "a random Ataxx move", 16, (parlor, size) =>
      parlor.randomGame(`ataxx size=${size}`)),
    byArea("area-chess", "a random chess move", 16, (parlor, size) =>
      parlor.randomGame(`chess board=${chessBoard(size)}`)),
    byLength("length-game", "rolls of one Ludo game", 10_000, endlessLudo),
    byLength("length-stream", "requests", 30_000, reversiRequests),
    {
      name: "length-match",
      measure({ parlor }) {
        const peaks = [2000, 20_000].map((games) => parlor.match("reversi", "random", games));
        const work = "memory of `match`, 2,000 to 20,000 games";
        return cells(work, megabytes, peaks.map((peak) => peak.megabytes), 1.1);
      },
    },
  ],
};

// What the host itself costs: its start, the text protocol, threads and bots.
import { duration, megabytes, perSecond, times, verdict } from "./table.mjs";
import { fastest, rate, runWeighed, starts } from "./timing.mjs";
/** @import {Parlor} from "./parlor.mjs" */
/** @import {Row, Table} from "./table.mjs" */

/**
 * What a program asks in the course of Reversi games: the status, the moves, then a move.
 * @param {Parlor} parlor @param {number} count
 */
export function reversiRequests(parlor, count) {
  const { replies } = parlor.pipe(["new reversi", ...Array(56).fill("go random"), "history"]);
  const moves = String(replies.at(-1)).split(" ").slice(1);
  const game = ["new reversi", ...moves.flatMap((move) => ["status", "moves", `play ${move}`])];
  return Array.from({ length: count }, (_, index) => game[index % game.length]);
}

/**
 * @param {string} name @param {string} work
 * @param {(parlor: Parlor, threads: number) => {count: number, wall: number}} measure
 * @returns {Row}
 */
const onTwoThreads = (name, work, measure) => ({
  name,
  measure({ parlor }) {
    const [one, two] = fastest(5, ...[1, 2].map((threads) => () => {
      const { count, wall } = measure(parlor, threads);
      return { count, seconds: wall };
    }));
    if (one.count !== two.count) {
      throw new Error(`one thread counts ${one.count}, but two ${two.count}`);
    }
    const gain = rate(two) / rate(one);
    return [`${work}, two threads against one`, times(gain), "1.8x", verdict(gain >= 1.8)];
  },
});

/** @param {string} bot @param {string} variant @returns {Row} */
const onTheClock = (bot, variant) => ({
  name: `clock-${bot}`,
  measure({ parlor, runs }) {
    const who = `${bot}:ms=50`;
    const [{ seconds }] =
      fastest(runs, () => ({ count: 1, seconds: parlor.loop("think", who, variant).longest }));
    const work = `\`${who}\` in \`${variant}\`, longest move`;
    return [work, duration(seconds), "55 ms", verdict(seconds <= 0.055)];
  },
});

/** @type {Table} */
export const hostTable = {
  title: "The host",
  columns: ["work", "measured", "target", "result"],
  rows: [
    {
      name: "start-reversi",
      measure({ parlor, runs }) {
        const [command, input] = [[parlor.program, "pipe", "--strict"], "new reversi\nmoves\n"];
        const seconds = 1 / rate(fastest(runs, () => starts(command, input, 100))[0]);
        const peak = runWeighed(command, input).megabytes;
        return [
          "start, `new reversi`, `moves`, exit", `${duration(seconds)}, ${megabytes(peak)}`,
          "5 ms, 20 MB", verdict(seconds < 0.005 && peak < 20),
        ];
      },
    },
    {
      name: "pipe",
      measure({ parlor, runs }) {
        const requests = reversiRequests(parlor, 200_000);
        const speed = rate(fastest(runs, () => parlor.pipe(requests))[0]);
        return ["requests through a pipe", perSecond(speed), "200 k/s", verdict(speed >= 200_000)];
      },
    },
    onTwoThreads("threads-perft", "Reversi perft 11", (parlor, threads) =>
      parlor.perft("reversi", 11, { threads })),
    onTwoThreads("threads-match", "`match` of 200 Reversi games", (parlor, threads) =>
      parlor.match("reversi", "search:depth=4", 200, threads)),
    onTheClock("search", "reversi-26"),
    onTheClock("mcts", "reversi-26"),
  ],
};

/** @param {string} variant @returns {Row} */
const hardIn = (variant) => ({
  name: `hard-${variant.replace(" size=", "-")}`,
  measure({ parlor }) {
    const moves = parlor.loop("think", "hard", variant);
    const seconds = 1 / rate(moves);
    return [
      `\`${variant}\``, duration(seconds), megabytes(moves.megabytes),
      "300 ms, 64 MB", verdict(seconds <= 0.3 && moves.megabytes < 64),
    ];
  },
});

/** @type {Table} */
export const hardTable = {
  title: "The bot `hard`",
  columns: ["variant", "mean move", "peak memory", "limit", "result"],
  rows: [
    "reversi", "reversi-26", "othello-bomb", "ataxx", "ataxx size=16", "chess", "camel-chess",
    "power-chess", "ludo",
  ].map(hardIn),
};

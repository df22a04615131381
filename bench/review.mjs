// Holds `parlor review` against Stockfish: node bench/review.mjs PARLOR STOCKFISH GAMES.pgn COUNT
// It takes the first COUNT games in which Stockfish finds a blunder.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
/** @import {Review} from "../host/web/page/types.js" */

const [parlor, stockfish, file, wanted] = process.argv.slice(2);
const depth = 14;
const [even, blunder, sound] = [100, 300, 50]; // in hundredths of a pawn

const engine = spawn(stockfish);
const answers = createInterface(engine.stdout)[Symbol.asyncIterator]();

/** For the side to move. @param {string[]} moves */
async function valueAfter(moves) {
  engine.stdin.write(`position startpos moves ${moves.join(" ")}\ngo depth ${depth}\n`);
  for (let value = 0; ; ) {
    const { value: line } = await answers.next();
    if (line.startsWith("bestmove")) return value;
    const [, unit, size] = /score (cp|mate) (-?\d+)/.exec(line) ?? [];
    if (unit) value = unit === "cp" ? Number(size) : Number(size) > 0 ? 10_000 : -10_000;
  }
}

/** @param {number} game */
function movesOf(game) {
  const input = `load ${JSON.stringify(file)} game=${game}\nhistory\n`;
  const [loaded, history] =
    execFileSync(parlor, ["pipe"], { input, encoding: "utf8" }).split("\n\n");
  return loaded.startsWith("=") ? history.split(/\s+/).slice(1) : [];
}

const counts = { games: 0, blunders: 0, marked: 0, asBlunders: 0, sound: 0, wronglyMarked: 0 };
const total = readFileSync(file, "utf8").split("[Event ").length - 1;
for (let game = 1; game <= total && counts.games < Number(wanted); ++game) {
  const moves = movesOf(game);
  /** @type {number[]} */
  const values = [];
  for (let ply = 0; ply <= moves.length; ++ply) values.push(await valueAfter(moves.slice(0, ply)));
  const losses = values.slice(1).map((after, ply) => values[ply] + after);
  const isBlunder = losses.map((loss, ply) => Math.abs(values[ply]) <= even && loss >= blunder);
  if (!isBlunder.includes(true)) continue;

  /** @type {Review} */
  const review = JSON.parse(execFileSync(parlor, ["review", file, "--game", String(game), "--json",
    ...process.argv.slice(6)], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }));
  ++counts.games;
  for (const { step, lapse } of review.moves) {
    if (isBlunder[step]) {
      ++counts.blunders;
      counts.marked += lapse ? 1 : 0;
      counts.asBlunders += lapse === "blunder" ? 1 : 0;
    } else if (losses[step] < sound) {
      ++counts.sound;
      counts.wronglyMarked += lapse ? 1 : 0;
    }
  }
  console.log(JSON.stringify(counts));
}
engine.stdin.end("quit\n");

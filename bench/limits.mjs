// What input costs at each limit: a refusal just past it, and the growth up to just below it.
import { duration, megabytes, times, verdict } from "./table.mjs";
import { fastest, run, runWeighed, scratchFile } from "./timing.mjs";
import { Home } from "../tests/host/web/harness.mjs";
import { readFileSync } from "node:fs";
/** @import {Parlor} from "./parlor.mjs" */
/** @import {Row, Table} from "./table.mjs" */

/**
 * @typedef {{seconds: number, megabytes: number, refused: boolean}} Cost
 * @typedef {(parlor: Parlor, size: number) => Cost | Promise<Cost>} Attempt
 */

const mebibyte = 1 << 20;

/** @param {Parlor} parlor @param {string} request @returns {Cost} */
function ask(parlor, request) {
  const [cost] = fastest(3, () => {
    const result = runWeighed([parlor.program, "pipe", "reversi"], `${request}\n`);
    return { ...result, count: 1, seconds: result.cpu };
  });
  return { ...cost, refused: cost.output.startsWith("? too-large") };
}

/** As many whole pieces as fit. @param {string} piece @param {number} bytes */
const filled = (piece, bytes) => piece.repeat(Math.floor(bytes / piece.length));

/**
 * @param {string} request @param {string} file @param {(size: number) => string} text
 * @returns {Attempt}
 */
const opening = (request, file, text) => (parlor, size) =>
  ask(parlor, `${request} ${scratchFile(file, text(size))}`);

/**
 * A command that reads the file, whether or not it then succeeds.
 * @param {(file: string) => string[]} args @param {string} file
 * @param {(size: number, parlor: Parlor) => string} text @returns {Attempt}
 */
const reading = (args, file, text) => (parlor, size) => {
  const command = [parlor.program, ...args(scratchFile(file, text(size, parlor)))];
  const cost = runWeighed(["sh", "-c", '"$@" 2>&1 | tail -c 500', "sh", ...command]);
  const refused = cost.output.includes("larger than the limit");
  return { seconds: cost.cpu, megabytes: cost.megabytes, refused };
};

/** Sections of a kilobyte, each of which becomes a file. @param {number} bytes */
const sections = (bytes) => Array.from({ length: bytes / 1024 }, (_, index) =>
  `[v${bytes}-${index}:chess]\n${filled("castling = false\n", 1000)}`.padEnd(1024, "\n")).join("");

/** One game again and again, with a long note. @param {number} bytes @param {Parlor} parlor */
function selfPlay(bytes, parlor) {
  const file = `${scratchFile("shard")}-${bytes}`;
  run([parlor.program, "train", "reversi", "--games", "1", "--shard", "1/1", "--save-games", file]);
  const [heading, game] = readFileSync(file, "utf8").split("\n");
  const noted = JSON.stringify({ ...JSON.parse(game), note: "x".repeat(10_000) });
  return `${heading}\n${filled(`${noted}\n`, bytes - heading.length - 1)}`;
}

/** @type {Attempt} */
function extendedVariant(parlor, levels) {
  let file = scratchFile("level-0.yaml", "game: reversi\n");
  for (let level = 1; level <= levels; ++level) {
    file = scratchFile(`level-${level}.yaml`, `extends: ${file}\n`);
  }
  return ask(parlor, `new ${file}`);
}

/** @param {Parlor} parlor @param {number} bytes @returns {Promise<Cost>} */
async function httpBody(parlor, bytes) {
  const home = new Home(parlor.program);
  try {
    const server = await home.serve();
    const obstacles = Array(Math.floor(bytes / 5) - 10).fill("a1");
    const draft = { variant: "reversi", rules: { obstacles } };
    const start = performance.now();
    const refused = await server.ask("drafts/check", draft)
      .then(() => false, (error) => String(error).includes("limit of 1 MiB"));
    const seconds = (performance.now() - start) / 1000;
    const status = readFileSync(`/proc/${server.running.child.pid}/status`, "utf8");
    const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]);
    return { seconds, refused, megabytes: (kibibytes * 1024) / 1e6 };
  } finally {
    await home.remove();
  }
}

/** @param {number} bytes */
function paddedRecord(bytes) {
  const variant = { name: "reversi", game: "reversi", rules_version: 1 };
  const tags = Array(Math.floor(bytes / 140) - 1).fill(["Tag", "x".repeat(129)]);
  return JSON.stringify({ format: 1, variant, seed: "0", moves: [], tags });
}

/**
 * Each input is as costly as its kind can be made, such as a list with a fault in every item.
 * @type {[name: string, what: string, limit: number, attempt: Attempt][]}
 */
const limits = [
  ["request", "a request of 1 MiB", mebibyte, (parlor, size) =>
    ask(parlor, `setup${filled(" x", size - 5)}`)],
  ["variant", "a variant file of 1 MiB", mebibyte, opening("new", "long.yaml", (size) =>
    `game: reversi\nrules:\n${Array.from({ length: size / 22 - 1 },
      (_, index) => `  key${String(index).padStart(13, "0")}: 1\n`).join("")}`)],
  ["nodes", "100,000 nodes", 100_000, opening("new", "wide.yaml", (size) =>
    `game: reversi\nrules: {obstacles: [${Array(size - 7).fill("z9").join()}]}`)],
  ["nesting", "YAML nested 32 deep", 32, opening("new", "deep.yaml", (size) =>
    `game: ${"[".repeat(size - 1)}${"]".repeat(size - 1)}`)],
  ["extends", "32 levels of `extends`", 32, extendedVariant],
  ["record", "a record of 16 MiB", 16 * mebibyte, opening("load", "long.json", paddedRecord)],
  ["pgn", "a PGN file of 16 MiB", 16 * mebibyte, opening("load", "long.pgn", (size) =>
    filled("1. e4 e5 2. f4 d5 *\n", size))],
  ["transcript", "a transcript of 16 MiB", 16 * mebibyte, opening("load", "long.txt", (size) =>
    filled("f5d6\n", size))],
  ["import", "a file for `import` of 1 MiB", mebibyte,
    reading((file) => ["import", file, "--out", `${file}.d`], "many.ini", sections)],
  ["book", "a book of 16 MiB", 16 * mebibyte, reading(
    (file) => ["match", "chess", "--player=random", "--player=random", "--games=2", "--book", file],
    "long.epd", (size) => filled("k7/8/K7/8/8/8/8/1R6 w\n", size))],
  ["model", "a damaged model of 64 MiB", 64 * mebibyte, reading(
    (file) => ["analyse", "reversi", "--player", `search:model=${file}`],
    "large.model", (size) => '{"kind":"model","format":1}\n'.padEnd(size, "x"))],
  ["self-play", "self-play of 256 MiB", 256 * mebibyte, reading(
    (file) => ["train", "reversi", file, "--out", `${file}-${Date.now()}.model`],
    "many.jsonl", selfPlay)],
  ["http", "an HTTP body of 1 MiB", mebibyte, httpBody],
  ["name", "a name of 64 characters", 64, (parlor, size) => ask(parlor, `new ${"n".repeat(size)}`)],
];

/** @param {Cost} cost */
const costText = (cost) => `${duration(cost.seconds)}, ${megabytes(cost.megabytes)}`;

/** @type {Table} */
export const limitTable = {
  title: "At the limits",
  columns: ["limit", "just past it", "just within it", "growth from a quarter of it", "result"],
  rows: limits.map(([name, what, limit, attempt]) => ({
    name: `limit-${name}`,
    async measure({ parlor }) {
      const past = await attempt(parlor, Math.ceil(limit * 1.02));
      const within = await attempt(parlor, limit);
      const quarter = await attempt(parlor, limit / 4);
      if (!past.refused || within.refused) throw new Error("the limit is not where it should be");
      const growth = [within.seconds / quarter.seconds, within.megabytes / quarter.megabytes];
      const isMet = past.seconds < 1 && past.megabytes < 200 && Math.max(...growth) <= 6;
      return [what, costText(past), costText(within), growth.map(times).join(", "), verdict(isMet)];
    },
  })),
};

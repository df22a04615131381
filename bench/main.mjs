// Measures the chosen rows and prints them as Markdown tables. tools/bench builds and starts it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { growthTable } from "./growth.mjs";
import { hardTable, hostTable } from "./host.mjs";
import { limitTable } from "./limits.mjs";
import { Parlor } from "./parlor.mjs";
import { peerNames } from "./peers.mjs";
import { pythonTable } from "./python.mjs";
import { peerTable } from "./races.mjs";
import { ruleBookTable } from "./rule_books.mjs";
import { line } from "./table.mjs";
/** @import {Bench, Table} from "./table.mjs" */

const tables =
  [peerTable, ruleBookTable, pythonTable, hostTable, hardTable, growthTable, limitTable];
const names = [...tables.flatMap(({ rows }) => rows.map(({ name }) => name)), "page"];

const usage = `usage: tools/bench [OPTION]...

  --only NAME             that row, or those called NAME-...; may be repeated
  --runs N                the best of N runs counts (default: 9)
  --edax FILE             Edax, with -count games set to its counter without a hash table
  --edax-solver FILE      Edax as it is, beside a data/eval.dat whose weights are all zero
  --libataxx FILE         libataxx's example program perft
  --stockfish FILE
  --fairy-stockfish FILE  built for large boards
  --fairy-stockfish-8x8 FILE
  --openspiel DIR         a build with examples/benchmark_game and examples/mcts_example
  --pyspiel DIR           OpenSpiel's Python module, built for Python 3.12

The status is 1 if a program fails or two counts disagree. A missed target is only reported.

Rows:
${names.join(" ").replace(/(.{1,90})(?: |$)/g, "  $1\n")}`;

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} name @param {string} wanted */
const answersTo = (name, wanted) => name === wanted || name.startsWith(`${wanted}-`);

/** @param {string} build @param {string[]} args */
function readOptions(build, args) {
  const text = /** @type {const} */ ({ type: "string" });
  const { values: { only = [], runs = "9", help = false, ...paths } } = parseArgs({
    args,
    options: {
      ...Object.fromEntries(Object.keys(peerNames).map((peer) => [peer, text])),
      only: { type: "string", multiple: true },
      runs: text,
      help: { type: "boolean" },
    },
  });
  if (!/^[1-9]\d*$/.test(runs)) throw new Error(`--runs is a whole number from 1, not "${runs}"`);
  const unknown = only.find((wanted) => !names.some((name) => answersTo(name, wanted)));
  if (unknown !== undefined) throw new Error(`no row is called "${unknown}"`);

  /** @type {Bench} */
  const bench = { parlor: new Parlor(build), peers: {}, runs: Number(runs) };
  for (const [peer, path] of Object.entries(paths)) {
    if (!existsSync(path)) throw new Error(`--${peer}: ${path} does not exist`);
    bench.peers[peer] = resolve(path);
  }
  const chosen =
    names.filter((name) => only.length === 0 || only.some((wanted) => answersTo(name, wanted)));
  return { bench, chosen, help };
}

/** Prints each row as soon as it is known. @param {Table} table @param {Bench} bench */
async function printTable({ title, columns, rows }, bench) {
  if (rows.length === 0) return;
  const heads = ["row", ...columns];
  console.log(`\n### ${title}\n\n${line(heads)}\n${line(heads.map(() => "---"))}`);
  for (const { name, measure } of rows) {
    try {
      console.log(line([name, ...(await measure(bench))]));
    } catch (error) {
      console.error(`bench: ${name}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}

/** @param {Bench} bench */
function printPage({ parlor }) {
  console.log("\n### The page\n");
  const script = fileURLToPath(new URL("page.mjs", import.meta.url));
  const { status } = spawnSync(process.execPath, [script, parlor.program], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}

/** @param {ReturnType<typeof readOptions>} options */
async function main({ bench, chosen, help }) {
  if (help) {
    console.log(usage.trimEnd());
    return;
  }
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, best of ${bench.runs}.`);
  for (const table of tables) {
    const rows = table.rows.filter(({ name }) => chosen.includes(name));
    await printTable({ ...table, rows }, bench);
  }
  if (chosen.includes("page")) printPage(bench);
}

try {
  await main(readOptions(process.argv[2], process.argv.slice(3)));
} catch (error) {
  console.error(`bench: ${messageOf(error)}\nSee tools/bench --help.`);
  process.exitCode = 2;
}

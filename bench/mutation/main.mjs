// Counts the planted faults that a recorded suite catches, and those that a random game does.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { games } from "./games.mjs";
import { plant } from "./planting.mjs";

const { positionals: [root], values } = parseArgs({
  allowPositionals: true,
  options: {
    faults: { type: "string", default: "14" },
    seed: { type: "string", default: "1" },
    only: { type: "string", multiple: true },
  },
});
const soundModules = join(root, "build/examples/modules");
const top = mkdtempSync(join(tmpdir(), "parlor-mutation-"));
process.on("exit", () => rmSync(top, { recursive: true }));

/** @param {string[]} words @param {number} fault */
function parlor(words, fault = 0) {
  const run = spawnSync(join(root, "build/bin/parlor"), [...words, "--data-dir", top],
    { encoding: "utf8", env: { ...process.env, FAULT: String(fault) }, maxBuffer: 1 << 28 });
  if (fault === 0 && run.status !== 0) throw new Error(`${words}: ${run.stdout}${run.stderr}`);
  return run;
}

/** @param {string} folder @param {string} modules @param {number} fault */
const catches = (folder, modules, fault) => parlor(
  ["test", folder, "--plugin-dir", modules, "--fail-fast", "--timeout", "5"], fault).status !== 0;

/**
 * Whether `parlor diff` sees the fault: in a long run of each variant, or in a short one at the
 * end of an option's range.
 * @param {import("./games.mjs").Game} game
 * @param {string[]} ends
 * @param {string} modules
 * @param {number} fault
 */
function changesAnything(game, ends, modules, fault) {
  const runs = game.variants.map((variant) => [variant])
    .concat(ends.map((setting) => [game.variants[0], "--set", setting, "--games", "3"]));
  return runs.some((words) => parlor(["diff", ...words, "--plugin-dir", soundModules,
    "--plugin-dir-b", modules, "--timeout", "5", "--seed", "1000"], fault).status !== 0);
}

/** @param {string} suite @param {string} variant */
const endsIn = (suite, variant) => readdirSync(suite)
  .filter((file) => file.startsWith(`${variant}-option-`))
  .flatMap((file) => /^# Pins the option (.*)\.\n> .*\n=/
    .exec(readFileSync(join(suite, file), "utf8"))?.[1] ?? []);

/** @param {import("./games.mjs").Game} game */
function measure(game) {
  const work = join(top, game.name);
  const [suite, random, modules] = ["suite", "random", "modules"].map((name) => join(work, name));
  mkdirSync(random, { recursive: true });
  for (const variant of game.variants) {
    const record = ["record", variant, "--plugin-dir", soundModules];
    parlor([...record, "--suite", suite]);
    writeFileSync(join(random, `${variant}.golden`), parlor(record).stdout);
  }
  const start = performance.now();
  parlor(["test", suite, "--plugin-dir", soundModules]);
  const seconds = (performance.now() - start) / 1000;

  const wanted = { count: Number(values.faults), seed: Number(values.seed) };
  const faults = plant(root, game, work, wanted);
  parlor(["test", suite, random, "--plugin-dir", modules]);
  const counts = { real: 0, bySuite: 0, byRandom: 0 };
  for (const [index, fault] of faults.entries()) {
    const [bySuite, byRandom] = [suite, random].map((files) => catches(files, modules, index + 1));
    const isReal = bySuite || byRandom ||
      changesAnything(game, endsIn(suite, game.variants[0]), modules, index + 1);
    counts.real += Number(isReal);
    counts.bySuite += Number(bySuite);
    counts.byRandom += Number(byRandom);
    if (bySuite) continue;
    console.error(`${game.folder}/${fault.file}:${fault.line + 1}: ${fault.change}: ` +
      (isReal ? "MISSED" : "changes nothing"));
  }
  return { planted: faults.length, ...counts, files: readdirSync(suite).length, seconds };
}

console.log("| game | planted | change something | the suite catches | a random game catches " +
  "| files | they run in |\n| --- | --- | --- | --- | --- | --- | --- |");
const total = { planted: 0, real: 0, bySuite: 0, byRandom: 0 };
for (const game of games.filter(({ name }) => values.only?.includes(name) ?? true)) {
  const { planted, real, bySuite, byRandom, files, seconds } = measure(game);
  console.log(`| ${[game.name, planted, real, bySuite, byRandom, files].join(" | ")} | ` +
    `${seconds.toFixed(2)} s |`);
  total.planted += planted;
  total.real += real;
  total.bySuite += bySuite;
  total.byRandom += byRandom;
}
/** @param {number} count */
const share = (count) => `${count} (${(100 * count / total.real).toFixed(1)}%)`;
console.log(`| all | ${total.planted} | ${total.real} | ${share(total.bySuite)} | ` +
  `${share(total.byRandom)} | | |`);

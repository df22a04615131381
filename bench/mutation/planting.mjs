// Builds a game with faults in it. The variable FAULT turns one of them on.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { faultsIn } from "./faults.mjs";

/** @typedef {import("./faults.mjs").Fault} Fault */

const theSwitch = `#include <stdlib.h>
static int fault_number;
__attribute__((constructor(101))) static void read_fault_number(void) {
  const char* text = getenv("FAULT");
  fault_number = text ? atoi(text) : 0;
}
#ifdef __cplusplus
#define FAULT(n) (!__builtin_is_constant_evaluated() && fault_number == (n))
#else
#define FAULT(n) (fault_number == (n))
#endif
`;

/** @param {number} seed @returns {(below: number) => number} */
function randomFrom(seed) {
  let state = BigInt(seed);
  return (below) => {
    state = BigInt.asUintN(64, (state + 1n) * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % below;
  };
}

/** The sources from other folders that a game's build names. @param {string} folder */
function borrowedBy(folder) {
  const list = join(folder, "CMakeLists.txt");
  return (existsSync(list) && readFileSync(list, "utf8").match(/\.\.\/\S+\.cpp/g)) || [];
}

/**
 * Lines are drawn at random, and then one fault of each. One that does not compile gives way to
 * the next.
 * @param {string} root
 * @param {import("./games.mjs").Game} game
 * @param {string} work gets the module, in modules/
 * @param {{count: number, seed: number}} wanted
 * @returns {Fault[]} FAULT=1 is the first
 */
export function plant(root, game, work, { count, seed }) {
  cpSync(join(root, dirname(game.folder)), join(work, "sources"), { recursive: true });
  const folder = join(work, "sources", game.name);
  const texts = new Map(game.rules.map((file) => [file, readFileSync(join(folder, file), "utf8")]));
  const lines = [...texts].flatMap(([file, text]) => faultsIn(file, text));
  const random = randomFrom(seed);
  /** @type {Fault[]} */
  let queue = [];
  while (lines.length > 0) {
    const [faults] = lines.splice(random(lines.length), 1);
    queue.push(faults[random(faults.length)]);
  }

  const isC = game.rules[0].endsWith(".c");
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.c(pp)?$/.test(file)).sort().concat(borrowedBy(folder));
  const unit = join(work, isC ? "all.c" : "all.cpp");
  writeFileSync(unit, theSwitch + sources.map((file) => `#include "${folder}/${file}"\n`).join(""));
  mkdirSync(join(work, "modules"));
  for (;;) {
    const faults = queue.slice(0, count);
    for (const [file, text] of texts) {
      const planted = text.split("\n").map((code, line) => {
        const index = faults.findIndex((fault) => fault.file === file && fault.line === line);
        return index < 0 ? code : faults[index].planted(index + 1);
      });
      writeFileSync(join(folder, file), planted.join("\n"));
    }
    const { status, stderr } = spawnSync(isC ? "gcc" : "g++", [
      isC ? "-std=c11" : "-std=c++20", "-O1", "-w", "-shared", "-fPIC", "-fvisibility=hidden",
      "-Dflatten=hot", "-Dalways_inline=hot", "-I", join(root, "sdk/include"), "-I", folder,
      "-I", dirname(folder), unit, "-o", join(work, "modules", `${game.name}.so`),
    ], { encoding: "utf8", maxBuffer: 1 << 28 });
    if (status === 0) return faults;
    // A declaration that was moved into braces is missed on a later line.
    const blamed = [...stderr.matchAll(/^(\S+):(\d+):\d+: error/gm)].map(([, path, line]) => faults
      .filter((fault) => path === join(folder, fault.file) && fault.line < Number(line))
      .sort((one, other) => other.line - one.line)[0]);
    const sound = queue.filter((fault) => !blamed.includes(fault));
    if (sound.length === queue.length) throw new Error(`${game.name} does not compile:\n${stderr}`);
    queue = sound;
  }
}

// Runs programs and measures them. Node cannot see what a child used, so Bash and GNU time do.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * @typedef {object} Run
 * @property {string} output what it wrote to stdout
 * @property {number} cpu seconds of user and system time
 * @property {number} wall seconds
 *
 * @typedef {{count: number, seconds: number}} Sample so much work was done in so much time
 */

const scratch = mkdtempSync(join(tmpdir(), "parlor-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Returns the path of a file that lasts until the exit. @param {string} name */
export function scratchFile(name, text = "") {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}

/**
 * @param {string[]} command
 * @param {object} [how]
 * @param {string} [how.input]
 * @param {string} [how.shell] a line of Bash in which "$@" is the command and $input a file
 * @returns {Run}
 */
export function run(command, { input = "", shell = '"$@" <"$input"' } = {}) {
  const script = `input=$1; shift; TIMEFORMAT=$'\\n%3U %3S %3R'; time { ${shell}; }`;
  const { error, status, stdout, stderr } = spawnSync(
    "bash",
    ["-c", script, "bash", scratchFile("input", input), ...command],
    { encoding: "utf8", maxBuffer: Infinity, env: { ...process.env, LC_ALL: "C" } },
  );
  if (error) throw error;
  const lines = stderr.trimEnd().split("\n");
  const [user, system, wall] = String(lines.pop()).split(" ").map(Number);
  if (status !== 0) {
    throw new Error(`${command.join(" ")} ended with status ${status}\n${lines.join("\n")}`.trim());
  }
  return { output: stdout, cpu: user + system, wall };
}

/** Also gives the peak of resident memory. @param {string[]} command */
export function runWeighed(command, input = "") {
  const report = scratchFile("memory");
  const result = run(["time", "--format=%M", `--output=${report}`, ...command], { input });
  return { ...result, megabytes: (Number(readFileSync(report, "utf8")) * 1024) / 1e6 };
}

/**
 * Starts a program again and again, as one start is too short for the clock.
 * @param {string[]} command @param {string} input @param {number} count
 * @returns {Sample}
 */
export function starts(command, input, count) {
  const shell = `for _ in {1..${count}}; do "$@" <"$input" || exit; done`;
  return { count, seconds: run(command, { input, shell }).cpu };
}

/** @param {Sample} sample */
export const rate = ({ count, seconds }) => count / seconds;

/**
 * The fastest sample of each contestant. They take turns, so that a slow spell hits them alike.
 * @template {Sample} T
 * @param {number} runs @param {(() => T)[]} contestants
 */
export function fastest(runs, ...contestants) {
  const rounds = Array.from({ length: runs }, () => contestants.map((measure) => measure()));
  return rounds.reduce((best, round) =>
    best.map((sample, index) => (rate(round[index]) > rate(sample) ? round[index] : sample)));
}

/** The numbers that a pattern captures in a program's output. @param {Run} result */
export function numbersIn({ output }, /** @type {RegExp} */ pattern) {
  const match = pattern.exec(output);
  if (!match) throw new Error(`expected ${pattern} in this output:\n${output.slice(-500)}`);
  return match.slice(1).map(Number);
}

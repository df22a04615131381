// How Parlor is asked to do each kind of work.
import { resolve } from "node:path";
import { numbersIn, run, runWeighed } from "./timing.mjs";

export class Parlor {
  /** @param {string} build the build tree */
  constructor(build) {
    this.program = resolve(build, "bin/parlor");
    this.loops = resolve(build, "bench/bench_loops");
  }

  /** The whole process is timed. @param {string} variant @param {number} depth */
  perft(variant, depth, { position = "", threads = 1 } = {}) {
    const start = position ? ["--position", position] : [];
    const result =
      run([this.program, "perft", variant, `${depth}`, `--threads=${threads}`, ...start]);
    return { count: numbersIn(result, /(\d+)\n$/)[0], seconds: result.cpu, wall: result.wall };
  }

  /** Self-play. @param {string} variant @param {string} who @param {number} games */
  match(variant, who, games, threads = 1) {
    const result = runWeighed([
      this.program, "match", variant, `--player=${who}`, `--player=${who}`,
      `--games=${games}`, `--threads=${threads}`, "--json",
    ]);
    return { ...result, count: Number(JSON.parse(result.output).games), seconds: result.cpu };
  }

  /** Sends requests that must all succeed, with a pipe at each end. @param {string[]} requests */
  pipe(requests) {
    const { output, cpu } = run([this.program, "pipe", "--strict"], {
      input: `${requests.join("\n")}\n`,
      shell: 'set -o pipefail; cat "$input" | "$@" | dd bs=64K status=none',
    });
    const replies = output.split("\n\n").slice(0, -1);
    if (replies.length !== requests.length) {
      throw new Error(`${requests.length} requests got ${replies.length} replies`);
    }
    return { count: replies.length, seconds: cpu, replies };
  }

  /** The count is the sum of the leads. @param {string} variant @param {string[]} positions */
  solve(variant, positions) {
    const { replies, seconds } = this.pipe([
      `new ${variant}`,
      ...positions.flatMap((text) => [`setup ${text}`, "solve lead=true nodes=10000000000"]),
    ]);
    const leads = replies.map((reply) => Number(/ lead (\d+)/.exec(reply)?.[1] ?? 0));
    return { count: leads.reduce((sum, lead) => sum + lead), seconds };
  }

  /**
   * One iteration of a work of loops.cpp, averaged over a fifth of a second or more.
   * @param {"playout" | "perft" | "first-move" | "think"} work
   * @param {string | number} argument
   * @param {string} variant with its options, such as "reversi size=26"
   */
  loop(work, argument, variant) {
    const { output, megabytes } = runWeighed([
      this.loops, work, `${argument}`, ...variant.split(" "),
      "--benchmark_format=json", "--benchmark_min_time=0.2",
    ]);
    /** @type {{count: number, cpu_time: number, longest?: number}} */
    const { count, cpu_time: nanoseconds, longest = NaN } = JSON.parse(output).benchmarks[0];
    return { count, seconds: nanoseconds / 1e9, longest, megabytes };
  }

  /** The mean random game, played to its end. @param {string} variant */
  randomGame(variant) {
    return this.loop("playout", 1_000_000, variant);
  }
}

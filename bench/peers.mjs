// How each peer is asked to do its work, and how its answer is read. No peer's start is timed.
import { dirname, join } from "node:path";
import { numbersIn, run, scratchFile } from "./timing.mjs";
/** @import {Run, Sample} from "./timing.mjs" */

/** Each peer's name, by the flag that gives its path. */
export const peerNames = {
  edax: "Edax",
  "edax-solver": "Edax with zero weights",
  libataxx: "libataxx",
  stockfish: "Stockfish",
  "fairy-stockfish": "Fairy-Stockfish",
  "fairy-stockfish-8x8": "Fairy-Stockfish for 8x8",
  openspiel: "OpenSpiel",
  pyspiel: "OpenSpiel from Python",
};

const camelChess = `[camel-chess:chess]
maxRank = 10
maxFile = j
customPiece1 = c:C
startFen = rcnbqkbncr/pppppppppp/10/10/2*4*2/2*4*2/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1
promotionRegionWhite = *10
promotionRegionBlack = *1
promotionPieceTypes = qrbnc
doubleStepRegionWhite = *2
doubleStepRegionBlack = *9
castlingKingFile = f
castlingKingsideFile = h
castlingQueensideFile = d
`;

/**
 * What a program read from its own wall clock, less the share in which it was kept waiting.
 * @param {Run} result @param {number} seconds
 */
const busy = ({ cpu, wall }, seconds) => seconds * Math.min(1, cpu / wall);

/** @param {string} program @param {number} depth @returns {Sample} */
export function edaxPerft(program, depth) {
  const result = run([program, "-count", "games", `${depth}`]);
  const row = new RegExp(String.raw`^ *${depth}, +(\d+),.* (\d+):([\d.]+),`, "m");
  const [count, minutes, seconds] = numbersIn(result, row);
  return { count, seconds: 60 * minutes + seconds }; // Edax reads the CPU clock itself
}

/**
 * The count is the sum of the winners' leads.
 * @param {string} program @param {string[]} positions @returns {Sample}
 */
export function edaxSolve(program, positions) {
  const result = run([
    program, "-n", "1", "-book-usage", "off", "-eval-file", join(dirname(program), "data/eval.dat"),
    "-solve", scratchFile("endgames.obf", positions.map((position) => `${position};\n`).join("")),
  ]);
  const leads = [...result.output.matchAll(/^ *\d+\| +\d+ +[+-](\d+) /gm)];
  const [minutes, seconds] = numbersIn(result, /cpu = +(\d+):([\d.]+)/);
  const count = leads.reduce((sum, [, lead]) => sum + Number(lead), 0);
  return { count, seconds: 60 * minutes + seconds };
}

/** @param {string} program @param {number} depth @returns {Sample} */
export function libataxxPerft(program, depth) {
  const result = run([program, `${depth}`]);
  const row = new RegExp(String.raw`Depth ${depth} nodes (\d+) time (\d+)ms`);
  const [count, milliseconds] = numbersIn(result, row);
  return { count, seconds: busy(result, milliseconds / 1000) };
}

/**
 * @param {string} program @param {number} depth @param {string[]} setup UCI commands
 * @returns {Sample}
 */
export function stockfishPerft(program, depth, setup) {
  const [idle, result] = [1, depth].map((plies) =>
    run([program], { input: [...setup, `go perft ${plies}`, "quit\n"].join("\n") }));
  return { count: numbersIn(result, /Nodes searched: (\d+)/)[0], seconds: result.cpu - idle.cpu };
}

/** @param {string} program @param {number} depth @param {string} variant */
export function fairyPerft(program, depth, variant) {
  return stockfishPerft(program, depth, [
    `setoption name VariantPath value ${scratchFile("variants.ini", camelChess)}`,
    `setoption name UCI_Variant value ${variant}`,
    "position startpos",
  ]);
}

/**
 * The mean of some random games, with its moves as the count.
 * @param {string} build @param {string} game @param {number} games @returns {Sample}
 */
export function openSpielGame(build, game, games) {
  const result = run([
    join(build, "examples/benchmark_game"), `--game=${game}`, `--sims=${games}`, "--attempts=1",
  ]);
  const [moves, milliseconds] = numbersIn(result, /Finished (\d+) moves in ([\d.]+) ms/);
  return { count: moves / games, seconds: busy(result, milliseconds / 1000) / games };
}

/**
 * The search for a game's first move, with one random playout a simulation.
 * @param {string} build @param {string} game @param {number} simulations @returns {Sample}
 */
export function openSpielMcts(build, game, simulations) {
  const command = [
    join(build, "examples/mcts_example"), `--game=${game}`, `--max_simulations=${simulations}`,
    "--rollout_count=1", "--seed=1", "--verbose", "--quiet",
  ];
  // It would play the whole game, but ends when nobody reads its output any more.
  const result = run(command, { shell: `"$@" 2>&1 | sed '/^Finished/q'` });
  const [count, seconds] = numbersIn(result, /Finished (\d+) sims in ([\d.]+) secs/);
  return { count, seconds: busy(result, seconds) };
}

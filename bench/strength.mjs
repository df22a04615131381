// Plays the matches of the manual's strength table. tools/strength builds and starts it.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { line } from "./table.mjs";

const usage = `usage: tools/strength [OPTION]...

  --only NAME             that row, or those called NAME-...; may be repeated
  --games N               in each match (default: 200)
  --minutes N             for each model that it has to train (default: 10)
  --keep DIR              for models and games, with which it goes on (default: build/strength)
  --stockfish FILE
  --fairy-stockfish FILE  built for large boards
  --fairy-stockfish-8x8 FILE
  --autaxx FILE
  --zebra FILE            speaks GTP for Zebra: depth 10, and exact from 20 empty squares

A row whose peer is not given is left out.
`;

/**
 * @typedef {object} Pairing
 * @property {string} name
 * @property {string} variant
 * @property {string} bot in which MODEL stands for one that is trained here
 * @property {string} rival in which PEER stands for the peer's path
 * @property {string} [peer] the flag that gives it
 * @property {number} [target] in percent
 * @property {boolean} [resigns] both tell their values, so a lost game can end early
 *
 * @typedef {{value: number, low: number, high: number}} Estimate
 * @typedef {{wins: number, draws: number, losses: number, score: Estimate}} Standing
 */

const shipped = "search:ms=100,model=auto";
const trained = "search:ms=100,model=MODEL";

/** @type {(variant: string, target: number, peer: string, name?: string) => Pairing} */
const againstFairy = (variant, target, peer, name = variant) => ({
  name: `fairy-${variant}`, variant, bot: trained, peer, target, resigns: true,
  rival: `uci:PEER,ms=100,option.UCI_Variant=${name},option.Use NNUE=false`,
});

/** @type {(variant: string, rival: string, target: number) => Pairing} */
const againstUntrained = (variant, rival, target) =>
  ({ name: `trained-${variant}`, variant, bot: trained, rival: `${rival}:ms=100`, target,
    resigns: true });

/** @type {(variant: string, bot: string, rival: string) => Pairing} */
const ofLevels = (variant, bot, rival) =>
  ({ name: `level-${variant}-${bot}`, variant, bot, rival });

/** @type {Pairing[]} */
const pairings = [
  { name: "stockfish", variant: "chess", bot: shipped, peer: "stockfish", target: 50, resigns: true,
    rival: "uci:PEER,ms=100,option.UCI_Elo=2600" },
  { name: "autaxx", variant: "ataxx-tournament", bot: shipped, peer: "autaxx", target: 60,
    resigns: true, rival: "uai:PEER,ms=100" },
  { name: "zebra", variant: "reversi", bot: shipped, peer: "zebra", target: 50, rival: "gtp:PEER" },
  againstFairy("los-alamos", 50, "fairy-stockfish-8x8", "losalamos"),
  againstFairy("capablanca", 25, "fairy-stockfish"),
  againstFairy("crazyhouse", 25, "fairy-stockfish-8x8"),
  againstFairy("atomic", 25, "fairy-stockfish-8x8"),
  againstUntrained("breakthrough", "search", 75),
  againstUntrained("hex-11", "mcts", 75),
  againstUntrained("anti-reversi", "search", 75),
  againstUntrained("ataxx", "search", 75),
  againstUntrained("ludo-duel", "mcts", 60),
  ...["reversi", "ataxx", "chess"].flatMap((variant) => [
    ofLevels(variant, "easy", "random"),
    ofLevels(variant, "medium", "easy"),
    ofLevels(variant, "hard", "medium"),
  ]),
  ...["othello-bomb", "power-chess", "ludo-duel"]
    .map((variant) => ofLevels(variant, "hard", "random")),
];

/** Its progress goes to the terminal. @param {string[]} command */
function outputOf([program, ...args]) {
  const { status, stdout } =
    spawnSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  if (status !== 0) throw new Error(`parlor ${args.join(" ")} ended with status ${status}`);
  return stdout;
}

/** @param {number} share */
const percent = (share) => (100 * share).toFixed(1);

/**
 * @param {Pairing} pairing @param {string} peer
 * @param {{parlor: string, keep: string, games: string, minutes: string}} how
 */
function rowOf(pairing, peer, { parlor, keep, games, minutes }) {
  const { name, variant, bot, rival, target, resigns } = pairing;
  const model = join(keep, `${variant}.model`);
  if (bot.includes("MODEL") && !existsSync(model)) {
    console.error(outputOf([parlor, "train", variant, "--minutes", minutes, "--out", model]));
  }
  /** @type {{players: Standing[]}} */
  const { players: [{ wins, draws, losses, score }] } = JSON.parse(outputOf([
    parlor, "match", variant, "--games", games, "--json", "--out", join(keep, `${name}.jsonl`),
    "--player", bot.replace("MODEL", () => `"${model}"`),
    "--player", rival.replace("PEER", () => `"${peer}"`),
    ...(resigns ? ["--resign", "500,3"] : []),
    "--data-dir", keep, // and so none of the user's own models
  ]));
  return line([
    name, `${wins}, ${draws}, ${losses}`,
    `${percent(score.value)}% (${percent(score.low)} to ${percent(score.high)})`,
    target === undefined ? "" : `${target}%`,
  ]);
}

/** @param {string} build @param {string[]} args */
function main(build, args) {
  const text = /** @type {const} */ ({ type: "string" });
  const peers = Object.fromEntries(pairings.flatMap(({ peer }) => (peer ? [[peer, text]] : [])));
  const { values } = parseArgs({
    args,
    options: {
      ...peers, only: { type: "string", multiple: true }, games: text, minutes: text, keep: text,
      help: { type: "boolean" },
    },
  });
  const {
    only = [], games = "200", minutes = "10", keep = join(build, "strength"), help, ...given
  } = values;
  if (help) return console.log(`${usage}\nRows: ${pairings.map(({ name }) => name).join(" ")}`);
  /** @type {(pairing: Pairing, wanted: string) => boolean} */
  const answersTo = ({ name }, wanted) => name === wanted || name.startsWith(`${wanted}-`);
  const unknown = only.find((wanted) => !pairings.some((pairing) => answersTo(pairing, wanted)));
  if (unknown !== undefined) throw new Error(`no row is called "${unknown}"`);

  mkdirSync(keep, { recursive: true });
  const how = { parlor: resolve(build, "bin/parlor"), keep: resolve(keep), games, minutes };
  const paths = /** @type {Record<string, string | undefined>} */ (given);
  console.log(line(["row", "wins, draws, losses", "score", "target"]));
  console.log(line(Array(4).fill("---")));
  for (const pairing of pairings) {
    const path = pairing.peer ? paths[pairing.peer] : "";
    const isWanted = only.length === 0 || only.some((wanted) => answersTo(pairing, wanted));
    if (path !== undefined && isWanted) console.log(rowOf(pairing, path, how));
  }
}

try {
  main(process.argv[2], process.argv.slice(3));
} catch (error) {
  console.error(`tools/strength: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

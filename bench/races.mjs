// Parlor against engines that were written for one game, and against OpenSpiel.
import {
  edaxPerft, edaxSolve, fairyPerft, libataxxPerft, openSpielGame, openSpielMcts, peerNames,
  stockfishPerft,
} from "./peers.mjs";
import { perSecond, times, verdict } from "./table.mjs";
import { fastest, rate, starts } from "./timing.mjs";
/** @import {Parlor} from "./parlor.mjs" */
/** @import {Row, Table} from "./table.mjs" */
/** @import {Sample} from "./timing.mjs" */

/**
 * @typedef {object} Race
 * @property {string} name
 * @property {string} work
 * @property {keyof typeof peerNames} peer
 * @property {number} target the least ratio of Parlor's rate to the peer's
 * @property {(parlor: Parlor) => Sample} ours
 * @property {(path: string) => Sample} theirs
 * @property {number} [tolerance] the share by which the two counts may differ; by default none
 * @property {(sample: Sample) => number} [speed] by default, the count in a second
 */

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const simulations = 5000;

// Positions 40 to 44 of the test suite of the Fédération Française d'Othello.
const endgames = [
  "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X",
  "-OOOOO----OOOOX--OOOOOO-XXXXXOO--XXOOX--OOXOXX----OXXO---OOO--O- X",
  "--OOO-------XX-OOOOOOXOO-OOOOXOOX-OOOXXO---OOXOO---OOOXO--OOOO-- X",
  "--XXXXX---XXXX---OOOXX---OOXXXX--OOXXXO-OOOOXOO----XOX----XXXXX- O",
  "--O-X-O---O-XO-O-OOXXXOOOOOOXXXOOOOOXX--XXOOXO----XXXX-----XXX-- O",
];

/** @type {Race[]} */
const races = [
  {
    name: "perft-reversi", work: "Reversi perft 11, leaves", peer: "edax", target: 2,
    ours: (parlor) => parlor.perft("reversi", 11),
    theirs: (path) => edaxPerft(path, 11),
  },
  {
    name: "perft-reversi-10", work: "10x10 Reversi perft 9", peer: "fairy-stockfish", target: 30,
    ours: (parlor) => parlor.loop("perft", 9, "reversi size=10"),
    theirs: (path) => fairyPerft(path, 9, "flipello10"),
  },
  {
    name: "perft-ataxx", work: "tournament Ataxx perft 7", peer: "libataxx", target: 1.5,
    ours: (parlor) => parlor.perft("ataxx-tournament", 7),
    theirs: (path) => libataxxPerft(path, 7),
  },
  {
    name: "perft-chess", work: "chess perft 6", peer: "stockfish", target: 3,
    ours: (parlor) => parlor.perft("chess", 6),
    theirs: (path) => stockfishPerft(path, 6, ["position startpos"]),
  },
  {
    name: "perft-kiwipete", work: "chess perft 5 of Kiwipete", peer: "stockfish", target: 3,
    ours: (parlor) => parlor.perft("chess", 5, { position: kiwipete }),
    theirs: (path) => stockfishPerft(path, 5, [`position fen ${kiwipete}`]),
  },
  {
    name: "perft-camel", work: "`camel-chess` perft 5", peer: "fairy-stockfish", target: 10,
    ours: (parlor) => parlor.perft("camel-chess", 5),
    theirs: (path) => fairyPerft(path, 5, "camel-chess"),
  },
  .../** @type {const} */ ([["crazyhouse", 6], ["atomic", 6], ["shogi", 5], ["xiangqi", 5]]).map(
    /** @returns {Race} */
    ([variant, depth]) => ({
      name: `perft-${variant}`, work: `\`${variant}\` perft ${depth}`, target: 2,
      peer: ["shogi", "xiangqi"].includes(variant) ? "fairy-stockfish" : "fairy-stockfish-8x8",
      ours: (parlor) => parlor.perft(variant, depth),
      theirs: (path) => fairyPerft(path, depth, variant),
    }),
  ),
  {
    name: "solve-reversi", work: "exact scores of FFO 40 to 44, positions", peer: "edax-solver",
    target: 0.5,
    ours: (parlor) => parlor.solve("reversi", endgames),
    theirs: (path) => edaxSolve(path, endgames),
    speed: ({ seconds }) => endgames.length / seconds,
  },
  {
    name: "random-reversi", work: "random Reversi, games", peer: "openspiel", target: 100,
    ours: (parlor) => parlor.randomGame("reversi"),
    theirs: (path) => openSpielGame(path, "othello", 2000),
    tolerance: 0.01,
    speed: ({ seconds }) => 1 / seconds,
  },
  {
    name: "mcts-reversi", work: "Reversi MCTS, simulations", peer: "openspiel", target: 75,
    ours: (parlor) => parlor.loop("first-move", `mcts:leaf=playout,sims=${simulations}`, "reversi"),
    theirs: (path) => openSpielMcts(path, "othello", simulations),
  },
  {
    name: "random-chess", work: "random chess, moves", peer: "openspiel", target: 50,
    ours: (parlor) => parlor.randomGame("chess"),
    theirs: (path) => openSpielGame(path, "chess", 300),
    tolerance: 0.1,
  },
  {
    name: "random-ludo", work: "random Ludo for four, moves and rolls", peer: "openspiel",
    target: 5,
    ours: (parlor) => parlor.randomGame("ludo"),
    theirs: (path) => openSpielGame(path, "maedn(players=4)", 2000),
    tolerance: Infinity, // a cousin of Ludo, whose games have another length
  },
  {
    name: "start-chess", work: "start, list the moves of chess, exit", peer: "stockfish",
    target: 25,
    ours: (parlor) => starts([parlor.program, "pipe", "--strict", "chess"], "moves\n", 10),
    theirs: (path) => starts([path], "go perft 1\nquit\n", 10),
  },
];

/** @param {Race} race @returns {Row} */
const rowOf = ({ name, work, peer, target, ours, theirs, tolerance = 0, speed = rate }) => ({
  name,
  measure({ parlor, peers, runs }) {
    const path = peers[peer];
    if (path === undefined) {
      const [alone] = fastest(runs, () => ours(parlor));
      return [work, perSecond(speed(alone)), peerNames[peer], "", "", times(target), "no peer"];
    }
    const [our, their] = fastest(runs, () => ours(parlor), () => theirs(path));
    if (Math.abs(our.count - their.count) > tolerance * their.count) {
      throw new Error(`Parlor counts ${our.count}, but ${peerNames[peer]} ${their.count}`);
    }
    const ratio = speed(our) / speed(their);
    return [
      work, perSecond(speed(our)), peerNames[peer], perSecond(speed(their)),
      times(ratio), times(target), verdict(ratio >= target),
    ];
  },
});

/** @type {Table} */
export const peerTable = {
  title: "Against peers",
  columns: ["work", "Parlor", "peer", "its rate", "ratio", "target", "result"],
  rows: races.map(rowOf),
};

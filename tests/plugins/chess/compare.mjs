// Compares Parlor's legal moves with an outside program's, in the positions of seeded random games.
//
//   node compare.mjs PARLOR stockfish|ffish POSITIONS
import { Dialogue, loadFfish, pick, startParlor } from './peers.mjs';

/**
 * @typedef {object} Variant
 * @property {string} request what follows `new` in Parlor
 * @property {string} name the peer's name for it
 * @property {string} [definition] the same rules in Fairy-Stockfish's format
 *
 * @typedef {object} Peer
 * @property {Variant[]} variants
 * @property {(variant: Variant, played: string[]) => Promise<string[]>} legalMoves
 * @property {() => void} close
 */

const longestGame = 160;

/** @returns {Promise<Peer>} */
async function stockfish() {
  const engine = new Dialogue('stockfish', []);
  return {
    variants: [{ request: 'chess', name: 'chess' }],
    async legalMoves(_variant, played) {
      const request = `position startpos moves ${played.join(' ')}\ngo perft 1`;
      const lines = await engine.ask(request, /^Nodes searched/);
      return lines.filter((line) => line.endsWith(': 1')).map((line) => line.split(':')[0]);
    },
    close: () => engine.close(),
  };
}

/**
 * A variant with pawns on the second ranks, and the king on `kingFile` between corner rooks.
 * @param {string} name @param {string} board @param {string} kingFile
 * @param {Record<string, string>} pieces Betza texts by letter
 * @returns {Variant}
 */
function fairyVariant(name, board, kingFile, pieces) {
  const ranks = board.split('/');
  /** @type {(letter: string, by: number) => string} */
  const file = (letter, by) => String.fromCharCode(letter.charCodeAt(0) + by);
  const entries = Object.entries(pieces);
  const yaml = entries.map(([letter, betza]) => `${letter}: {betza: ${betza}}`).join(', ');
  const definition = [
    `[${name}:chess]`,
    `maxRank = ${ranks.length}`,
    `maxFile = ${file('a', ranks[0].length - 1)}`,
    ...entries.map(([letter, betza], i) => `customPiece${i + 1} = ${letter}:${betza}`),
    `startFen = ${board} w KQkq - 0 1`,
    `promotionRegionWhite = *${ranks.length}`,
    `promotionPieceTypes = qrbn${Object.keys(pieces).join('')}`,
    `doubleStepRegionBlack = *${ranks.length - 1}`,
    `castlingKingFile = ${kingFile}`,
    `castlingKingsideFile = ${file(kingFile, 2)}`,
    `castlingQueensideFile = ${file(kingFile, -2)}`,
  ].join('\n');
  return { request: `chess board=${board} pieces="{${yaml}}"`, name, definition };
}

/** @returns {Promise<Peer>} */
async function ffish() {
  const camels = 'rcnbqkbncr/pppppppppp/10/10/2*4*2/2*4*2/10/10/PPPPPPPPPP/RCNBQKBNCR';
  const variants = [
    { ...fairyVariant('camels', camels, 'f', { c: 'C' }), request: 'camel-chess' },
    fairyVariant('small', 'rxyqkzxr/pppppppp/8/1*6/6*1/8/PPPPPPPP/RXYQKZXR', 'e', {
      x: 'fhNbW',
      y: 'mRcB',
      z: 'ZfsW',
    }),
    fairyVariant(
      'wide',
      'rxnybqkbznwr/pppppppppppp/12/12/1*3*6/6*3*1/12/12/PPPPPPPPPPPP/RXNYBQKBZNWR',
      'g',
      { w: 'GHF', x: 'BN', y: 'R3', z: 'fsNbbNDA' },
    ),
  ];

  const library = await loadFfish();
  library.loadVariantConfig(variants.map((variant) => variant.definition).join('\n'));
  return {
    variants,
    async legalMoves(variant, played) {
      const board = new library.Board(variant.name);
      if (played.length > 0) board.pushMoves(played.join(' '));
      const moves = board.legalMoves().split(' ').filter(Boolean);
      board.delete();
      return moves;
    },
    close() {},
  };
}

/** @param {string} program @param {Peer} peer @param {number} wanted */
async function compare(program, peer, wanted) {
  const parlor = startParlor(program);
  const { ask } = parlor;

  let positions = 0;
  for (let seed = 0; positions < wanted; ++seed) {
    const variant = peer.variants[seed % peer.variants.length];
    await ask(`new ${variant.request}`);
    /** @type {string[]} */
    const played = [];
    while (played.length < longestGame && positions < wanted) {
      const status = await ask('status');
      // The peers list moves in a position that the draw rules have ended.
      if (status.startsWith('over') && !/(check|stale)mate/.test(status)) break;
      const ours = status.startsWith('over') ? '' : await ask('moves');
      const theirs = (await peer.legalMoves(variant, played)).sort().join(' ');
      ++positions;
      if (ours !== theirs) {
        const where = `${variant.name}, ${await ask('position')}`;
        throw new Error(`the moves differ in ${where}\nours:   ${ours}\ntheirs: ${theirs}`);
      }
      if (ours === '') break;
      played.push(pick(ours.split(' '), `${seed} ${played.length}`));
      await ask(`play ${played.at(-1)}`);
    }
  }
  parlor.close();
  peer.close();
  console.log(`${positions} positions agree`);
}

const [program, peerName, count] = process.argv.slice(2);
const startPeer = new Map([
  ['stockfish', stockfish],
  ['ffish', ffish],
]).get(peerName);
if (!startPeer || !(Number(count) > 0)) {
  console.error('usage: node compare.mjs PARLOR stockfish|ffish POSITIONS');
  process.exit(2);
}
await compare(program, await startPeer(), Number(count));

// Plays seeded random games of each variant that both Parlor and Fairy-Stockfish know, and compares
// the legal moves, the positions and the results. A variants.ini is imported first.
//
//   node family.mjs PARLOR FILE.ini GAMES [VARIANT...]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { loadFfish, pick, startParlor } from './peers.mjs';

/** @typedef {import('ffish').Board} Board */

const ffish = await loadFfish();
const longestGame = 400;
// Parlor has these as games of their own.
const otherGames = ['ataxx'];
/** @type {(name: string) => string} */
const ourName = (name) => {
  if (['amazons', 'breakthrough', 'clobber'].includes(name)) return `fairy-${name}`;
  return name === 'losalamos' ? 'los-alamos' : name;
};

/** @param {string} status */
function resultOf(status) {
  if (!status.startsWith('over')) return '*';
  if (status.startsWith('over draw')) return '1/2-1/2';
  return status.startsWith('over winner white') ? '1-0' : '0-1';
}

/**
 * Fairy-Stockfish lists a pawn's drop that mates in shogi, and lets it lose.
 * @param {Board} board @param {string} move
 */
function losesByItself(board, move) {
  if (!move.includes('@')) return false;
  const loss = board.turn() ? '0-1' : '1-0';
  board.push(move);
  const loses = board.isCheck() && board.numberLegalMoves() === 0 && board.result() === loss;
  board.pop();
  return loses;
}

/** The placement, the hands in any order, and the side to move. @param {string} fen */
function essence(fen) {
  const [first, side] = fen.split(' ');
  const [placement, hands = ''] = first.split('[');
  return `${placement} ${[...hands.replace(/[\]-]/g, '')].sort().join('')} ${side}`;
}

/** Whether it would be a dead position in orthodox chess. @param {string} fen */
function isDeadInChess(fen) {
  const [placement, side] = fen.split(' ');
  if (!/^([knb1-8]+\/){7}[knb1-8]+$/i.test(placement)) return false;
  const board = new ffish.Board('chess', `${placement} ${side} - - 0 1`);
  const isDead = board.isInsufficientMaterial();
  board.delete();
  return isDead;
}

/**
 * What differs in the present position, if anything.
 * @param {(request: string) => Promise<string>} ask @param {Board} board
 * @returns {Promise<{difference?: string, moves: string[]}>}
 */
async function judge(ask, board) {
  const status = await ask('status');
  const ours = resultOf(status);
  const theirs = board.result(true);
  // It calls more positions dead than surely are; Parlor plays those on.
  const mayDiffer = ours === '*' && board.isInsufficientMaterial();
  const fen = await ask('position');
  /** @type {(difference: string) => {difference: string, moves: string[]}} */
  const differs = (difference) => ({ difference: `${difference} in ${fen}`, moves: [] });
  if (essence(fen) !== essence(board.fen())) return differs(`it has ${board.fen()}`);
  // In some variants it plays a dead position on, or forgets who gets a draw.
  const isUndecided = theirs === '*' || theirs === '1/2-1/2';
  if (isUndecided && status.includes('insufficient') && isDeadInChess(fen)) return { moves: [] };
  if (ours !== theirs && !mayDiffer) return differs(`${status}, not ${theirs},`);
  if (theirs !== '*') return { moves: [] };
  const moves = (await ask('moves')).split(' ');
  const listed = new Set(board.legalMoves().split(' '));
  const extra = moves.filter((move) => !listed.delete(move));
  const missing = [...listed].filter((move) => !losesByItself(board, move));
  if (extra.length + missing.length === 0) return { moves };
  return differs(`extra [${extra.slice(0, 6)}], missing [${missing.slice(0, 6)}]`);
}

/**
 * @param {(request: string) => Promise<string>} ask
 * @param {string} name @param {number} seed @returns {Promise<string | undefined>}
 */
async function firstDifference(ask, name, seed) {
  await ask(`new ${ourName(name)} seed=${seed}`);
  const is960 = ['chess960', 'fischerandom', 'caparandom'].includes(name);
  const board = is960
    ? new ffish.Board(name === 'chess960' ? 'chess' : name, await ask('position'), true)
    : new ffish.Board(name);
  /** @type {string[]} */
  const played = [];
  try {
    while (played.length < longestGame) {
      const { difference, moves } = await judge(ask, board);
      if (difference) return `seed ${seed}, after ${played.slice(-6).join(' ')}: ${difference}`;
      if (moves.length === 0) break;
      // Every third game takes moves back now and then, so that positions repeat.
      const back = played.at(-2)?.replace(/^([a-z]\d+)([a-z]\d+)$/, '$2$1') ?? '';
      const retreats = seed % 3 === 2 && played.length % 60 > 44 && moves.includes(back);
      const move = retreats ? back : pick(moves, `${name} ${seed} ${played.length}`);
      played.push(move);
      board.push(move);
      await ask(`play ${move}`);
    }
    return undefined;
  } finally {
    board.delete();
  }
}

const [program, ini, games, ...chosen] = process.argv.slice(2);
if (!(Number(games) > 0)) {
  console.error('usage: node family.mjs PARLOR FILE.ini GAMES [VARIANT...]');
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), 'parlor-family-'));
const imported = spawnSync(program, ['import', ini, '--out', folder], { encoding: 'utf8' });
process.stdout.write(imported.stdout + imported.stderr);
ffish.loadVariantConfig(readFileSync(ini, 'utf8'));
const parlor = startParlor(program, ['--config-dir', folder]);

/** @type {Record<'agree' | 'differ' | 'lacking', string[]>} */
const found = { agree: [], differ: [], lacking: [] };
for (const name of chosen.length > 0 ? chosen : [...ffish.variants().split(' '), 'chess960']) {
  const opens = await parlor.ask(`new ${ourName(name)}`).then(() => true, () => false);
  const isKnown = opens && !otherGames.includes(name);
  let difference;
  for (let seed = 0; isKnown && !difference && seed < Number(games); ++seed) {
    difference = await firstDifference(parlor.ask, name, seed);
  }
  if (difference) console.log(`${name}: ${difference}`);
  found[!isKnown ? 'lacking' : difference ? 'differ' : 'agree'].push(name);
}
parlor.close();
rmSync(folder, { recursive: true });
console.log(`${found.agree.length} variants agree`);
console.log(`${found.differ.length} differ: ${found.differ.join(' ')}`);
console.log(`${found.lacking.length} are lacking: ${found.lacking.join(' ')}`);
// Of the lacking ones, only those that Fairy-Stockfish has built in are expected.
const sections = readFileSync(ini, 'utf8');
const skipped = found.lacking.filter((name) => new RegExp(`^\\[${name}[:\\]]`, 'm').test(sections));
process.exit(found.differ.length + skipped.length > 0 || found.agree.length === 0 ? 1 : 0);

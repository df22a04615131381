// A move in the making: which picks were made, and which can follow. It touches no element.
//
// Sites and tokens come in their order, and so do choices, but the user may point at the board
// ahead of a choice. The choice is then asked for only if it matters.
/** @import {Move, Pick, Token} from "../types.js" */

/** @param {Pick} pick */
const isChoice = (pick) => pick.kind === "choice";

/** @param {Pick} a @param {Pick} b */
export const samePick = (a, b) => a.kind === b.kind && a.name === b.name;

/**
 * The tokens once the piece on one site has gone to another, or as they were if it cannot.
 * To pick a piece of one's own means something else, such as castling.
 * @param {Token[]} tokens @param {Token} piece @param {string} to
 */
export function carried(tokens, piece, to) {
  if (tokens.some(({ site, seat }) => site === to && seat === piece.seat)) return tokens;
  const stays = piece.count > 1 || piece.site.includes(" "); // a hand keeps its place
  return [
    ...tokens.filter((token) => token !== piece && token.site !== to),
    ...(stays ? [{ ...piece, count: piece.count - 1 }] : []),
    { ...piece, site: to, count: 1, id: stays ? undefined : piece.id },
  ];
}

export class Picking {
  /** The ways that fit the picks so far, with what each still needs. */
  #ways;
  /** @type {Pick[]} */
  made = [];

  /** @param {Move[]} moves */
  constructor(moves) {
    this.#ways = moves.flatMap((move) => move.ways.map((rest) => ({ move, rest })));
  }

  /** The sites and tokens that can be picked. `last` says that the board has no more to say. */
  targets() {
    return this.#ways.flatMap(({ rest }) => {
      const [pick, ...later] = rest.filter((one) => !isChoice(one));
      return pick ? [{ ...pick, last: later.length === 0 }] : [];
    });
  }

  /** The choices that are next, each once. */
  choices() {
    const next = this.#ways.flatMap(({ rest: [pick] }) => (pick && isChoice(pick) ? [pick] : []));
    return [...new Map(next.map((pick) => [pick.name, pick])).values()];
  }

  /** Makes a pick that is on offer, and returns the move if that settles it. @param {Pick} pick */
  pick(pick) {
    this.made.push(pick);
    this.#ways = this.#ways.flatMap(({ move, rest }) => {
      const at = rest.findIndex((one) => isChoice(one) === isChoice(pick));
      const next = rest[at];
      return next && samePick(next, pick) ? [{ move, rest: rest.filter((_, i) => i !== at) }] : [];
    });
    const whole = this.#ways.find(({ rest }) => rest.length === 0);
    if (whole) return whole.move;
    const move = this.#ways[0]?.move;
    const settled = this.#ways.every((way) => way.move === move && way.rest.every(isChoice));
    return settled && !isChoice(pick) ? move : undefined;
  }
}

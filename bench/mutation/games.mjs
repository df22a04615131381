// Where each game's rules are, and the variants whose suites are to pin them.

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} folder
 * @property {string[]} rules the files that get faults
 * @property {string[]} variants
 */

/** @param {string} name @param {string} suffix @returns {Game} */
const example = (name, suffix) =>
  ({ name, folder: `examples/${name}`, rules: [`${name}.${suffix}`], variants: [name] });

/** @type {Game[]} */
export const games = [
  {
    name: "reversi",
    folder: "plugins/reversi",
    rules: ["board.hpp", "flanks.hpp", "lines.hpp", "rows.hpp", "rules.hpp"],
    variants: ["reversi", "reversi-obstacles"],
  },
  {
    name: "othello-bomb",
    folder: "plugins/othello-bomb",
    rules: ["minefield.hpp", "rules.hpp"],
    variants: ["othello-bomb"],
  },
  {
    name: "ataxx",
    folder: "plugins/ataxx",
    rules: ["rules.hpp", "steps.hpp"],
    variants: ["ataxx", "ataxx-tournament"],
  },
  {
    name: "ludo",
    folder: "plugins/ludo",
    rules: ["rules.hpp", "token_sets.hpp", "usual_rules.hpp"],
    variants: ["ludo"],
  },
  {
    name: "chess",
    folder: "plugins/chess",
    rules: ["engine/attacks.hpp", "engine/engine.hpp", "engine/legal_moves.hpp",
      "model/position.hpp", "model/power_ups.cpp"],
    variants: ["chess", "power-chess"],
  },
  example("connect-four", "cpp"),
  example("hex", "cpp"),
  example("kalah", "c"),
  example("liars-dice", "cpp"),
];

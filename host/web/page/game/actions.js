// The buttons for all that is not a move: undo, hint, draw, resign, save, export and the rules.
import { ask, askName, nameInput, saveCarefully, showRules, toast } from "../dialogs.js";
import { button, html } from "../dom.js";
import { showSharing } from "./sharing.js";
import { firstSeats, seatTitle, sideTitle } from "./sidebar.js";
/** @import {Frame, Game} from "../types.js" */
/** @import {Connection} from "./connection.js" */

/**
 * @param {Game} game @param {Frame | undefined} past The earlier moment that the board shows.
 * @param {Connection} connection @param {(move: string) => void} suggest
 */
export function actionButtons(game, past, connection, suggest) {
  const { revision, players, view, person: seat, undoer } = game;
  const people = players.flatMap(({ human }, index) => (human ? [index] : []));

  /** @param {string} action @param {number | null} helped */
  const acceptsCost = async (action, helped) => !players[helped ?? -1]?.has_stake ||
    ask("Give up the rewards?", html("p", {},
      `With help, ${seatTitle(game, helped)} earns nothing from this game.`), action);

  const undo = async () => {
    if (await acceptsCost("Undo", undoer)) await connection.act("undo", revision, { seat: undoer });
  };

  const hint = async () => {
    if (!(await acceptsCost("Hint", seat))) return;
    const { hint: name } = await connection.act("hint", revision);
    const move = view.moves.find((one) => one.name === name);
    if (!move) return;
    suggest(move.name);
    toast(`Try ${move.display}`);
  };

  const draw = async () => {
    for (const other of people.filter((one) => one !== seat)) {
      const question = `${seatTitle(game, seat)} offers a draw to ${seatTitle(game, other)}.`;
      if (!(await ask("Agree to a draw?", html("p", {}, question), "Agree"))) return;
    }
    await connection.act("draw", revision);
  };

  const resign = async () => {
    const question = html("p", {},
      firstSeats(game).length === 1 ? "It stays unsolved" : `${sideTitle(game, seat)} ranks last`,
      game.resigning_ends ? ", and the game ends."
        : ", and the others play on. A bot moves for that seat.");
    if (!(await ask("Resign?", question, "Resign"))) return;
    await connection.act("resign", revision, { seat });
  };

  const save = async () => {
    const name = await askName("Save a copy", nameInput(game.variant), "Save",
      "Every move is saved anyway. A copy lets you come back to the present position.");
    if (name && (await saveCarefully((replace) => connection.save(name, replace)))) {
      toast(`Saved as ${name}`);
    }
  };

  return [
    button("Undo", undo, { disabled: !!past || !game.can_undo }),
    button("Hint", hint, { disabled: !!past || game.awaiting !== "move" }),
    game.can_draw && button("Draw", draw, { disabled: !!past }),
    button("Resign", resign, { disabled: !!past || game.result !== null || seat === null }),
    button("Save", save),
    button("Export", () => showSharing(game, (past ?? game).position, connection)),
    button("Rules", async () => showRules(await connection.rules())),
  ];
}

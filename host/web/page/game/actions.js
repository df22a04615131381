// The buttons for all that is not a move: undo, hint, resign, save and the rules.
import { ask, nameInput, saveCarefully, showRules, toast } from "../dialogs.js";
import { button, html } from "../dom.js";
import { seatTitle } from "./sidebar.js";
/** @import {Game} from "../types.js" */
/** @import {Connection} from "./connection.js" */

/**
 * @param {Game} game @param {Connection} connection @param {(move: string) => void} suggest
 */
export function actionButtons(game, connection, suggest) {
  const { revision, players, view, person: seat } = game;

  /** @param {string} action */
  const acceptsCost = async (action) => !players[seat ?? -1]?.has_stake ||
    ask("Give up the rewards?", html("p", {},
      `With help, ${seatTitle(game, seat)} earns nothing from this game.`), action);

  const undo = async () => {
    if (await acceptsCost("Undo")) await connection.act("undo", revision, { seat });
  };

  const hint = async () => {
    if (!(await acceptsCost("Hint"))) return;
    const { hint: name } = await connection.act("hint", revision);
    const move = view.moves.find((one) => one.name === name);
    if (!move) return;
    suggest(move.name);
    toast(`Try ${move.display}`);
  };

  const resign = async () => {
    const question = html("p", {}, `${seatTitle(game, seat)} ranks last, and the game ends.`);
    if (!(await ask("Resign?", question, "Resign"))) return;
    await connection.act("resign", revision, { seat });
  };

  const save = async () => {
    const name = nameInput(game.variant);
    const form = html("div", { class: "column" },
      html("p", {}, "Every move is saved anyway. A copy lets you come back to this position."),
      html("label", { class: "field" }, "Name", name));
    if (!(await ask("Save a copy", form, "Save"))) return;
    const saved = await saveCarefully((replace) => connection.save(name.value, replace));
    if (saved) toast(`Saved as ${name.value}`);
  };

  return [
    button("Undo", undo, { disabled: !game.can_undo }),
    button("Hint", hint, { disabled: game.awaiting !== "move" }),
    button("Resign", resign, { disabled: game.result !== null || seat === null }),
    button("Save", save),
    button("Rules", async () => showRules(await connection.rules())),
  ];
}

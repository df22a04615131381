// Unfinished games to go on with, and copies that were saved by name.
import { get, startGame } from "../api.js";
import { button, html, titled } from "../dom.js";
/** @import {SavedGame, Screen} from "../types.js" */

const dateFormat = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/** @param {string} title @param {SavedGame} game @param {HTMLElement} action */
function entry(title, { players, steps, time }, action) {
  const when = dateFormat.format(time * 1000);
  const who = players.map((name) => name || "guest").join(", ");
  return html("li", { class: "card" },
    html("div", {}, html("h3", {}, title), html("small", {}, `${who} · step ${steps} · ${when}`)),
    action);
}

/** @param {SavedGame[]} games */
export function savedList(games) {
  return html("ul", { class: "saves" }, ...games.map((game) => entry(titled(game.variant), game,
    html("a", { class: "button", href: `#/game/${encodeURIComponent(game.id)}` }, "Resume"))));
}

/** @param {SavedGame} copy */
function copyEntry(copy) {
  const load = button("Load", () => startGame("saves/load", { name: copy.id }));
  return entry(`${copy.id} (${titled(copy.variant)})`, copy, load);
}

/** @type {Screen} */
export async function savedScreen() {
  /** @type {{unfinished: SavedGame[], named: SavedGame[], faults: string[]}} */
  const { unfinished, named, faults } = await get("saves");
  return html("div", { class: "gallery" },
    html("h1", {}, "Saved games"),
    html("section", {}, html("h2", {}, "Unfinished"),
      unfinished.length > 0 ? savedList(unfinished) : html("p", {}, "No game is waiting.")),
    html("section", {}, html("h2", {}, "Copies"),
      html("p", {}, "Save, beside a board, makes one. A game from a copy earns no rewards."),
      html("ul", { class: "saves" }, ...named.map(copyEntry))),
    ...faults.map((fault) => html("p", { class: "problem" }, fault)));
}

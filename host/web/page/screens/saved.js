// Games to go on with or to look at again, copies that were saved by name, and files to open.
import { get, post, startGame } from "../api.js";
import { ask } from "../dialogs.js";
import { button, html, refill, titled } from "../dom.js";
/** @import {SavedGame, Saves, Screen} from "../types.js" */

const dateFormat = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
const mostFinishedShown = 12;

/**
 * @param {string} title @param {SavedGame} game @param {HTMLElement} action
 * @param {object} which What names it to the server. @param {() => unknown} removed
 */
function entry(title, { players, steps, time, status }, action, which, removed) {
  const who = players.map((name) => name || "guest").join(", ");
  const state = status.startsWith("over ") ? status.slice("over ".length) : `step ${steps}`;
  const details = `${who} · ${state} · ${dateFormat.format(time * 1000)}`;
  const remove = async () => {
    const question = html("p", {}, `${details}. Its moves are deleted for good; any XP stays.`);
    if (!(await ask(`Remove ${title}?`, question, "Remove"))) return;
    await post("saves/remove", which);
    await removed();
  };
  return html("li", { class: "card" },
    html("div", {}, html("h3", {}, title), html("small", {}, details)),
    action,
    button("×", remove, { class: "quiet", title: "Remove", "aria-label": `Remove ${title}` }));
}

/** @param {SavedGame[]} games @param {string} verb @param {() => unknown} removed */
export function savedList(games, verb, removed) {
  return html("ul", { class: "saves" }, ...games.map((game) => entry(titled(game.variant), game,
    html("a", { class: "button", href: `#/game/${encodeURIComponent(game.id)}` }, verb),
    { id: game.id }, removed)));
}

/** @param {SavedGame} copy @param {() => unknown} removed */
function copyEntry(copy, removed) {
  const load = button("Load", () => startGame("saves/load", { name: copy.id }));
  return entry(`${copy.id} (${titled(copy.variant)})`, copy, load, { name: copy.id }, removed);
}

/** Opens a record, or a file in a game's own format. @param {File} file */
async function openFile(file) {
  const request = { name: file.name, text: await file.text() };
  /** @type {{games: number}} */
  const { games } = await post("saves/count", request);
  const number = html("input", { type: "number", min: 1, max: games, value: 1, required: true });
  const question = html("label", { class: "field" }, `${file.name} holds ${games} games.`, number);
  if (games > 1 && !(await ask("Which game?", question, "Open"))) return;
  await startGame("saves/open", { ...request, game: Number(number.value) });
}

function fileOpener() {
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Emptied, it also tells when the same file is picked again.
    if (file) void openFile(file).finally(() => (picker.value = ""));
  });
  return html("div", { class: "row" }, picker, button("Open a file", () => picker.click()),
    html("small", {}, "A record, or a game's own format such as PGN. It earns no rewards."));
}

/** @type {Screen} */
export async function savedScreen() {
  const screen = html("div", { class: "gallery" });
  const opener = fileOpener();
  let showsAll = false;
  const load = async () => show(await get("saves?finished=true"));
  /** @param {Saves} saves */
  function show(saves) {
    const { unfinished, finished, named, faults } = saves;
    const shown = showsAll ? finished : finished.slice(0, mostFinishedShown);
    const showAll = () => {
      showsAll = true;
      show(saves);
    };
    refill(screen,
      html("h1", {}, "Saved games"),
      opener,
      html("section", {}, html("h2", {}, "Unfinished"), unfinished.length > 0
        ? savedList(unfinished, "Resume", load) : html("p", {}, "No game is waiting.")),
      html("section", {}, html("h2", {}, "Copies"),
        html("p", {}, "Save, beside a board, makes one. A game from a copy earns no rewards."),
        html("ul", { class: "saves" }, ...named.map((copy) => copyEntry(copy, load)))),
      finished.length > 0 && html("section", {}, html("h2", {}, "Finished"),
        savedList(shown, "Replay", load),
        shown.length < finished.length && button(`Show all ${finished.length}`, showAll)),
      ...faults.map((fault) => html("p", { class: "problem" }, fault)));
  }
  await load();
  return screen;
}

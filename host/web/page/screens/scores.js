// Profiles and leaderboards.
import { get } from "../api.js";
import { html, titled } from "../dom.js";
/** @import {Leaderboard, Scores, Screen} from "../types.js" */

/** @param {string} title @param {string[]} headings @param {(string | number)[][]} rows */
function table(title, headings, rows) {
  return html("div", { class: "card sheet" }, html("table", {},
    html("caption", {}, title),
    html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading))),
    ...rows.map((row) => html("tr", {}, ...row.map((cell) => html("td", {}, String(cell)))))));
}

/** @param {Leaderboard} leaderboard */
function leaderboardTable({ name, by, entries }) {
  return table(titled(name), ["Rank", "Name", by === "share" ? "Best share" : "Wins", "Played"],
    entries.map((entry) =>
      [entry.rank, entry.name, by === "share" ? `${entry.share}%` : entry.wins, entry.played]));
}

/** @type {Screen} */
export async function scoresScreen() {
  /** @type {Scores} */
  const { profiles, leaderboards } = await get("scores");
  const rows = profiles.map(({ name, level, xp, played, won, win_percentage: share, symbols }) =>
    [name, level, xp, played, won, `${share}%`, symbols.join(" ")]);
  return html("div", { class: "column narrow" },
    html("h1", {}, "Scores"),
    rows.length > 0
      ? table("Profiles", ["Name", "Level", "XP", "Played", "Won", "Win rate", "Symbols"], rows)
      : html("p", {}, "Give your name when you start a game, and your results appear here."),
    ...leaderboards.map(leaderboardTable));
}

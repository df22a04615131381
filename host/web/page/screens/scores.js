// Profiles and leaderboards.
import { get, post } from "../api.js";
import { ask, askName } from "../dialogs.js";
import { button, html, refill, titled } from "../dom.js";
/** @import {Leaderboard, Profile, Scores, Screen} from "../types.js" */

/** @param {Leaderboard} leaderboard */
function leaderboardTable({ name, by, entries }) {
  const headings = ["Rank", "Name", by === "wins" ? "Wins" : `Best ${by}`, "Played"];
  return html("div", { class: "card sheet" }, html("table", {},
    html("caption", {}, titled(name)),
    html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading))),
    ...entries.map((entry) => html("tr", {},
      html("td", {}, String(entry.rank)),
      html("td", { class: "name" }, entry.name),
      html("td", {}, `${entry[by]}${by === "share" ? "%" : ""}`),
      html("td", {}, String(entry.played))))));
}

/** @param {Profile} profile @param {(scores: Scores) => void} changed */
function profileCard({ name, level, xp, played, won, win_percentage: share, symbols }, changed) {
  const rename = async () => {
    const input = html("input", { value: name, required: true, maxlength: 64 });
    const next = await askName(`Rename ${name}`, input, "Rename");
    if (next) changed(await post("profiles/rename", { profile: name, name: next }));
  };
  const remove = async () => {
    const question = html("p", {}, `${xp} XP and all results go too. This cannot be undone.`);
    if (!(await ask(`Remove ${name}?`, question, "Remove"))) return;
    changed(await post("profiles/remove", { profile: name }));
  };
  const figures = Object.entries({
    Level: level, XP: xp, Played: played, Won: `${won} (${share}%)`, Symbols: symbols.join(" "),
  });
  return html("li", { class: "card profile" },
    html("div", { class: "row" }, html("h3", {}, name),
      button("Rename", rename, { class: "small", "aria-label": `Rename ${name}` }),
      button("Remove", remove, { class: "small", "aria-label": `Remove ${name}` })),
    html("dl", {}, ...figures.map(([label, figure]) =>
      html("div", {}, html("dt", {}, label), html("dd", {}, String(figure))))));
}

/** @type {Screen} */
export async function scoresScreen() {
  const screen = html("div", { class: "column narrow" });
  /** @param {Scores} scores */
  function show({ profiles, leaderboards }) {
    refill(screen,
      html("h1", {}, "Scores"),
      profiles.length > 0
        ? html("ul", { class: "column", "aria-label": "Profiles" },
          ...profiles.map((profile) => profileCard(profile, show)))
        : html("p", {}, "Give your name when you start a game, and your results appear here."),
      ...leaderboards.map(leaderboardTable));
  }
  show(await get("scores"));
  return screen;
}

// What stands beside the board: the seats, the panels, the move list and the result.
import { isHand } from "../board/hands.js";
import { isStill, tumble } from "../board/motion.js";
import { glyphIcon, lookClass, tokenIcon } from "../board/tokens.js";
import { button, capitalised, html } from "../dom.js";
/** @import {Award, Game, Picture, Result, Seat} from "../types.js" */

/** @param {Seat | undefined} seat */
export const swatch = (seat) => html("span", { class: "swatch", "--colour": seat?.colour });

/** @param {Game} game @param {number | null} seat */
export function seatTitle({ view, players }, seat) {
  const name = capitalised(view.seats[seat ?? -1]?.name ?? "");
  const player = players[seat ?? -1]?.name;
  return player ? `${name} (${player})` : name;
}

/** That of the seat's team, if it has one. @param {Game} game @param {number | null} seat */
export function sideTitle(game, seat) {
  const team = game.view.seats[seat ?? -1]?.team;
  return team ? `Team ${team}` : seatTitle(game, seat);
}

/** One of each side. A game with only one is a puzzle. @param {Game} game */
export const firstSeats = ({ players }) =>
  [...new Set(players.map(({ side }) => players.findIndex((other) => other.side === side)))];

/** @param {Game} game */
export function statusText(game) {
  const { view, result, awaiting } = game;
  if (!result) {
    const isBot = !game.players[view.seat ?? -1]?.human;
    const doing = awaiting === "roll" ? "to roll" : isBot ? "is playing" : "to move";
    return `${seatTitle(game, view.seat)} ${doing}`;
  }
  const sides = firstSeats(game);
  if (sides.length === 1) return capitalised(result.verdict);
  const firsts = sides.filter((seat) => view.seats[seat].rank === 1);
  const titles = firsts.map((seat) => sideTitle(game, seat));
  if (titles.length === 1) return `${titles[0]} wins`;
  const isDraw = titles.length === sides.filter((seat) => !game.players[seat].resigned).length;
  return isDraw ? "Draw" : `${new Intl.ListFormat("en-GB").format(titles)} share first place`;
}

/** @param {Game} game */
export function seatRows(game) {
  const { view, players, result, clock } = game;
  const ranks = firstSeats(game).map((seat) => view.seats[seat].rank);
  const rows = view.seats.map((seat, index) => ({ seat, index }));
  if (result) rows.sort((a, b) => a.seat.rank - b.seat.rank);
  return rows.map(({ seat, index }) =>
    html("li", { "aria-current": !result && index === view.seat && "true" },
      result && ranks.length > 1 &&
        html("span", { class: "rank" }, `${ranks.filter((rank) => rank < seat.rank).length + 1}.`),
      swatch(seat),
      html("span", { class: "name" }, capitalised(seat.name), " ",
        html("small", {}, [players[index]?.name, players[index]?.symbol, seat.team,
          players[index]?.resigned && (clock?.left[index] === 0 ? "out of time" : "resigned"),
        ].filter(Boolean).join(" · "))),
      html("span", { class: "score", title: "Score" }, String(seat.score))));
}

/**
 * @param {Picture} picture @param {Seat[]} seats
 * @param {number | null | undefined} roller The seat whose dice were just rolled.
 * @param {Set<string>} pickable The ids of tokens.
 * @param {(panel: string, token: string) => unknown} pick
 */
export function panelBoxes(picture, seats, roller, pickable, pick) {
  const { panels, tokens } = picture;
  // The board shows a hand's tokens.
  return panels.filter((panel) => panel.text || !isHand(picture, panel)).map((panel) => {
    const { name, title, text, seat } = panel;
    const rolled = roller !== undefined && (seat === null || seat === roller) && !isStill();
    const own = isHand(picture, panel) ? [] : tokens.filter(({ site }) => site === name);
    const icons = own.map((token) => {
      const icon = tokenIcon(token, seats);
      icon.classList.add(lookClass(token));
      if (token.look === "die" && rolled) tumble(icon);
      const { id } = token;
      return id && pickable.has(id) ? button(icon, () => pick(name, id)) : icon;
    });
    return html("section", { class: "card panel", "aria-label": title },
      html("h3", {}, seat !== null && swatch(seats[seat]), title),
      html("div", { class: "things" }, text && html("p", {}, text), ...icons));
  });
}

/** What each mark on the board means, and each figure of nobody's. @param {Picture} picture */
export function legendEntries({ sites, tokens }) {
  const signs = [...sites.map(({ mark }) => mark),
    ...tokens.filter(({ seat, look }) => seat === null && look === "figure")];
  const byLabel = new Map(signs.map((sign) => [sign?.label, sign?.glyph || sign?.letter]));
  return [...byLabel].flatMap(([label, glyph]) =>
    (label && glyph ? [html("li", {}, glyphIcon(glyph, null, []), label)] : []));
}

/**
 * One row for each round, and in it one cell for each seat's steps.
 * @param {Game} game @param {number} shown How many steps the board shows.
 */
export function moveRows({ steps, view }, shown) {
  /** @type {HTMLElement[]} */
  const rows = [];
  /** @type {HTMLElement[]} */
  let cells = [];
  steps.forEach(({ seat, text, chance, notable }, index) => {
    if (seat < (steps[index - 1]?.seat ?? Infinity) || view.seats.length === 1) {
      cells = view.seats.map(() => html("span"));
      rows.push(html("li", { "--seats": cells.length }, ...cells));
    }
    cells[seat]?.append(html("button", {
      type: "button", tabindex: -1, class: notable ? "notable" : chance && "chance",
      title: notable && "This set something off", "data-steps": index + 1,
      "aria-current": index + 1 === shown && "step",
    }, text));
  });
  return rows;
}

/** @param {Award} award */
function awardText({ profile, xp, unlocked, best_share: share, best_score: score }) {
  return [
    `${profile.name} earns ${xp} XP and is at level ${profile.level}.`,
    unlocked.length > 0 && `Unlocked: ${unlocked.join(" ")}.`,
    share !== undefined && `A new best: ${share}% of the board.`,
    score !== undefined && `A new best: ${score}.`,
  ].filter(Boolean).join(" ");
}

/** @param {Result} result */
export function resultLines({ reason, seed, awards }) {
  return [
    html("p", {}, capitalised(reason), " ", seed !== null && html("small", {}, `Seed ${seed}`)),
    ...awards.map((award) => html("p", { class: "award" }, awardText(award))),
  ];
}

// What a review says of each seat, and of the moves that lost most.
import { button, html } from "../dom.js";
import { seatTitle, swatch } from "../game/sidebar.js";
/** @import {Game, Review} from "../types.js" */

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} change */
const signed = (change) => `${change >= 0.005 ? "+" : ""}${percent(change).replace("-", "−")}`;

/** @param {Game} game @param {Review} review */
export function seatTable(game, { seats }) {
  const hasLuck = seats[0].luck !== null;
  const heads = [
    html("th"), html("th", {}, "Accuracy"),
    ...[["?!", "inaccuracy"], ["?", "mistake"], ["??", "blunder"]].map(([sign, lapse]) =>
      html("th", { class: lapse, title: lapse, "aria-label": lapse }, sign)),
    hasLuck && html("th", { title: "The chances that its moves gave away" }, "Errors"),
    hasLuck && html("th", { title: "What the dice added to its chances" }, "Luck"),
  ];
  return html("table", {}, html("tr", {}, ...heads), ...seats.map((seat, index) => {
    const cells = [
      seat.accuracy === null ? "–" : percent(seat.accuracy), seat.inaccuracies, seat.mistakes,
      seat.blunders, ...(seat.luck === null ? [] : [signed(-seat.errors), signed(seat.luck)]),
    ];
    return html("tr", {},
      html("th", { scope: "row" }, swatch(game.view.seats[index]), seatTitle(game, index)),
      ...cells.map((cell) => html("td", {}, String(cell))));
  }));
}

/** @param {Game} game @param {Review} review @param {(step: number) => unknown} pick */
export function turningPoints({ steps, view }, { moves, turning_points: worst }, pick) {
  if (moves.length === 0) return [html("small", {}, "No move could be judged.")];
  if (worst.length === 0) return [html("small", {}, "No move lost much.")];
  return moves.filter(({ step }) => worst.includes(step)).map((move) => {
    const { step, seat, before, after, lapse } = move;
    const jump = button(swatch(view.seats[seat]), () => pick(step), { title: move.comment });
    jump.append(html("span", { class: lapse ?? "" }, steps[step].text),
      html("small", {}, ` ${percent(before)} → ${percent(after)}`));
    return jump;
  });
}

// Points out a move on the board: an arrow from pick to pick, or a ring where it has only one.
import { withHands } from "../board/hands.js";
import { svg } from "../dom.js";
/** @import {Board} from "../board/board.js" */
/** @import {Point, View} from "../types.js" */

/** @param {Point} from @param {Point} to */
function arrow(from, to) {
  const shaft = Math.max(Math.hypot(to.x - from.x, to.y - from.y) - 42, 0);
  const degrees = Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI;
  return svg("path", {
    d: `M0 -9h${shaft}v-17l42 26l-42 26v-17h${-shaft}z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
}

/**
 * @param {Board} board @param {View} view @param {string | null} name
 * @param {"played" | "better"} kind
 */
export function pointer(board, view, name, kind) {
  const ways = view.moves.find((move) => move.name === name)?.ways ?? [];
  const { tokens } = withHands(view);
  const spots = (ways.toSorted((a, b) => a.length - b.length)[0] ?? []).flatMap((pick) => {
    const site =
      pick.kind === "token" ? tokens.find(({ id }) => id === pick.name)?.site : pick.name;
    return (pick.kind !== "choice" && site && board.layout.byName.get(site)) || [];
  });
  const shapes = spots.length === 1
    ? [svg("circle", { cx: spots[0].x, cy: spots[0].y, r: spots[0].size * 0.46 })]
    : spots.slice(1).map((to, index) => arrow(spots[index], to));
  return svg("g", { class: `pointer ${kind}` }, ...shapes);
}

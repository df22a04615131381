// The chances of winning over a game, with a dot for each lapse. A click picks a step.
import { capitalised, fill, html, svg } from "../dom.js";
/** @import {Review, Seat} from "../types.js" */

const [width, height] = [400, 90];

export class Graph {
  #cursor = svg("line", { class: "at", y1: 0, y2: height });
  #picture = svg("svg", { viewBox: `-4 -4 ${width + 8} ${height + 8}`, role: "img" });
  #caption = html("small");
  #count = 1;
  element = html("div", { class: "card graph" }, this.#caption, this.#picture);

  /** @param {(step: number) => unknown} pick */
  constructor(pick) {
    this.#picture.addEventListener("click", ({ clientX }) => {
      const box = this.#picture.getBoundingClientRect();
      const x = (clientX - box.left) / box.width * (width + 8) - 4;
      pick(Math.round(x / width * this.#count) - 1);
    });
  }

  /** @param {Review} review @param {Seat[]} seats @param {number} count Of the game's steps. */
  show({ curves, moves }, seats, count) {
    this.#count = count;
    this.element.hidden = curves.length === 0;
    const isShared = curves.length === 1;
    const caption =
      isShared ? `${capitalised(curves[0].side)}'s chances` : "The chances of each side";
    fill(this.#caption, caption);
    this.#picture.setAttribute("aria-label", caption);
    /** @param {number} steps @param {number} chances */
    const place = (steps, chances) => [steps / count * width, (1 - chances) * height];
    const lines = curves.flatMap(({ seat, points }) => {
      const corners = points.map(([steps, chances]) => place(steps, chances));
      const ends = [[corners[corners.length - 1][0], height], [corners[0][0], height]];
      return [
        isShared && svg("polygon", { class: "share", points: [...corners, ...ends].join(" ") }),
        svg("polyline", { points: corners.join(" "), "--colour": !isShared && seats[seat].colour }),
      ];
    });
    const dots = moves.filter(({ lapse }) => lapse).map(({ step, after, lapse, comment }) => {
      const shared = isShared && curves[0].points.find(([steps]) => steps === step + 1);
      const [cx, cy] = place(step + 1, shared ? shared[1] : after);
      return svg("circle", { cx, cy, r: 3.5, class: lapse ?? "" }, svg("title", {}, comment));
    });
    fill(this.#picture, svg("rect", { width, height }), ...lines,
      svg("line", { class: "even", x1: 0, x2: width, y1: height / 2, y2: height / 2 }),
      this.#cursor, ...dots);
  }

  /** @param {number} step */
  pointAt(step) {
    const x = String((step + 1) / this.#count * width);
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, x);
  }
}

// Drawings for the symbols U+2654 to U+265F, which differ too much from one font to the next.
// Each has filled outlines and then lines, in a square from 0 to 100.

const foot = "M25 78h50q6 0 6 6v4H19v-4q0-6 6-6z";

/** @typedef {{outlines: string[], lines: string}} Figure */

/** @param {number} x @param {number} y @param {number} radius */
const ball = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0` +
  `a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** In Unicode's order: king, queen, rook, bishop, knight and pawn. @type {Figure[]} */
const figures = [
  {
    outlines: [
      "M47 8h6v7h7v6h-7v12h-6V21h-7v-6h7z",
      "M50 28c-13 0-12 15 0 32c12-17 13-32 0-32z",
      "M50 54C42 34 14 32 14 51c0 10 11 15 15 27h42c4-12 15-17 15-27c0-19-28-17-36 3z",
      foot,
    ],
    lines: "M50 55v12M29 70q21-6 42 0M28 78h44",
  },
  {
    outlines: [
      "M28 78l-4-16l-10-31l17 22l0-31l13 28l6-33l6 33l13-28l0 31l17-22l-10 31l-4 16z",
      ball(13, 28, 5), ball(31, 19, 5), ball(50, 15, 5), ball(69, 19, 5), ball(87, 28, 5),
      foot,
    ],
    lines: "M29 68q21-7 42 0M30 78h40",
  },
  {
    outlines: [
      "M34 39h32l2 30l6 9H26l6-9z",
      "M25 17h11v8h8v-8h12v8h8v-8h11v16l-9 7H34l-9-7z",
      foot,
    ],
    lines: "M36 40h28M34 69h32M29 78h42",
  },
  {
    outlines: [
      "M38 62h24l5 16H33z",
      "M50 21C40 29 29 39 30 50c0 7 4 11 8 14h24c4-3 8-7 8-14c1-11-10-21-20-29z",
      ball(50, 16, 6),
      foot,
    ],
    lines: "M50 37v17M42 45h16M39 64h22M35 78h30",
  },
  {
    outlines: [
      "M31 78c0-14 17-18 18-33c-5 6-12 7-16 10l-7 7c-5 3-14-2-13-9l14-22l3-6l-1-12l10 7l6-9l5 9" +
        "c22 2 29 26 26 58z",
      foot,
    ],
    lines: "M34 33l-2 3M19 54l1-1M56 28c11 6 14 24 13 42M33 78h41",
  },
  {
    outlines: [
      "M43 50h14c0 13 6 19 12 24c4 3 6 8 6 14H25c0-6 2-11 6-14c6-5 12-11 12-24z",
      "M38 43h24a4 4 0 0 1 0 9H38a4 4 0 0 1 0-9z",
      ball(50, 31, 13),
    ],
    lines: "",
  },
];

/** Bears the glyph of any other figure. @type {Figure} */
export const shield = {
  outlines: ["M50 12c8 6 18 8 27 8v27c0 14-7 23-15 31H38c-8-8-15-17-15-31V20c9 0 19-2 27-8z", foot],
  lines: "M38 78h24",
};

/** @param {string} glyph */
export function figureFor(glyph) {
  const index = "♔♕♖♗♘♙♚♛♜♝♞♟".indexOf(glyph.charAt(0));
  return glyph && index >= 0 ? figures[index % figures.length] : undefined;
}

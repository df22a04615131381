// Draws a token of each look around the origin, one cell wide, and names it in words.
import { svg } from "../dom.js";
import { drawCard, isFaceDown } from "./cards.js";
import { faceOf, hasFont, isPiece, isWooden } from "./faces.js";
import { figureFor, shield } from "./figures.js";
/** @import {Seat, Token} from "../types.js" */

const neutral = "#d8cfbd";
const wood = "#fbe9bf";

/** Black or white, whichever reads better on a colour. @param {string} colour "#rrggbb" */
export function inkOn(colour) {
  /** @param {number} at */
  const channel = (at) => parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) > 140 ? "#161512" : "#ffffff";
}

/** @param {string} text @param {number} size @param {number} [y] */
export function glyphText(text, size, y = 0) {
  // U+FE0E asks for the symbol rather than its emoji.
  const isSymbol = /^\p{Extended_Pictographic}$/u.test(text);
  return svg("text", { "font-size": size, y }, isSymbol ? `${text}\uFE0E` : text);
}

/** As large as fits a width. @param {string} text @param {number} size @param {number} y */
const fittedText = (text, size, y) => glyphText(text, [...text].length > 1 ? size * 0.72 : size, y);

/** The pips of each face, as places in a square of three by three. */
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];
const mostSeedsDrawn = 24;

/** @type {Record<Token["look"], (token: Token) => (SVGElement | false)[]>} */
const looks = {
  disc: ({ glyph, count }) => [
    svg("circle", { class: "shadow", r: 41, cy: 3 }),
    svg("circle", { class: "body", r: 40 }),
    svg("circle", { class: "rim", r: 31 }),
    (glyph || count > 1) && glyphText(glyph ?? String(count), 42),
  ].map((part) => part || false),

  pawn: ({ letter, glyph }) => [
    svg("circle", { class: "shadow", r: 45, cy: 4 }),
    svg("circle", { class: "collar", r: 43 }),
    svg("circle", { class: "body", r: 34 }),
    glyphText(glyph ?? letter ?? "", 44),
  ],

  figure: (token) => {
    const figure = figureFor(token.glyph ?? "") ?? shield;
    return [
      svg("g", { transform: "translate(-50 -50)" },
        ...figure.outlines.map((d) => svg("path", { class: "body", d })),
        svg("path", { class: "lines", d: figure.lines })),
      figure === shield && fittedText(faceOf(token), 38, -5),
    ];
  },

  wedge: (token) => [
    svg("path", { class: "body", d: "M0-45L30-33L39 43H-39L-30-33z" }),
    fittedText(faceOf(token), 54, 5),
  ],

  tile: (token) => [
    svg("circle", { class: "shadow", r: 45, cy: 3 }),
    svg("circle", { class: "body", r: 44 }),
    svg("circle", { class: "rim", r: 37 }),
    fittedText(faceOf(token), 50, -2),
  ],

  card: drawCard,

  // What a block bears may be an emoji, in its own colours.
  block: (token) => [
    svg("rect", { class: "body", x: -46, y: -46, width: 92, height: 92, rx: 8 }),
    token.glyph ? svg("text", { "font-size": 62 }, faceOf(token))
      : svg("path", { class: "rim", d: "M-30 0L0-30M-30 30L30-30M0 30L30 0" }),
  ],

  die: ({ count }) => [
    svg("rect", { class: "body", x: -42, y: -42, width: 84, height: 84, rx: 16 }),
    ...[...(pips[count] ?? "")].map(Number).map((at) => svg("circle", {
      class: "pip", r: 8, cx: ((at % 3) - 1) * 22, cy: (Math.floor(at / 3) - 1) * 22,
    })),
    !pips[count] && glyphText(count === 0 ? "?" : String(count), 48),
  ],

  // The seeds lie as a sunflower's do, so one more never moves the others.
  pile: ({ count }) => [
    ...Array.from({ length: Math.min(count, mostSeedsDrawn) }, (_, index) => {
      const distance = Math.min(8.5 * Math.sqrt(index + 0.4), 30);
      const angle = index * 2.4;
      return svg("circle", {
        class: "body", r: 7, cx: distance * Math.cos(angle), cy: distance * Math.sin(angle) - 6,
      });
    }),
    svg("rect", { class: "badge", x: -15, y: 26, width: 30, height: 19, rx: 9.5 }),
    glyphText(String(count), 14, 35.5),
  ],
};

/**
 * A player's own symbol: on a plain disc, and in a corner of what bears something else.
 * @param {Token} token @param {string | undefined} symbol
 */
function drawSymbol({ look, glyph, count }, symbol) {
  if (!symbol || !["disc", "pawn", "figure"].includes(look)) return false;
  if (look === "disc" && !glyph && count <= 1) {
    return svg("g", { class: "symbol" }, glyphText(symbol, 42));
  }
  return svg("g", { class: "symbol", transform: "translate(30 30)" },
    svg("circle", { r: 18 }), glyphText(symbol, 26));
}

/** @param {Token} token */
const drawCount = (token) => isPiece(token) && token.count > 1 &&
  svg("g", { class: "count", transform: "translate(31 -29)" },
    svg("circle", { r: 19 }), glyphText(String(token.count), 27));

/** A token that points nowhere stays upright. @param {Token} token @param {boolean} flipped */
export const angleOf = ({ look, facing = 0 }, flipped) =>
  (flipped && (look === "wedge" || facing !== 0) ? (facing + 180) % 360 : facing);

/** It only keeps a place in a hand. @param {Token} token */
const isAbsent = (token) => isPiece(token) && token.count === 0 && token.id !== undefined;

/** The page's boxes have the class "card". @param {Token} token */
export const lookClass = ({ look }) => (look === "card" ? "playing-card" : look);

/** @param {Token} token @param {Seat[]} seats */
export function drawToken(token, seats, flipped = false) {
  const seat = seats[token.seat ?? -1];
  const own = seat?.colour ?? (token.look === "block" ? "#4a4844" : neutral);
  const colour = isWooden(token) ? wood : token.look === "card" ? "#fffdf5" : own;
  const angle = angleOf(token, flipped);
  const parts = looks[token.look](token);
  return svg("g", {
    class: `token ${lookClass(token)}${isAbsent(token) ? " absent" : ""}`,
    "--colour": colour, "--ink": token.ink ?? inkOn(colour),
  },
  ...(angle === 0 ? parts : [svg("g", { transform: `rotate(${angle})` }, ...parts)]),
  drawCount(token), drawSymbol(token, seat?.chosen));
}

/** "white knight", "red die 4". @param {Token} token @param {Seat[]} seats */
export function tokenName(token, seats) {
  const { seat, label, look, count } = token;
  if (isFaceDown(token)) return count > 1 ? `${count} cards face down` : "a card face down";
  if (look === "card") return label ?? token.glyph ?? token.letter ?? look;
  const isCounted = isAbsent(token) || (isPiece(token) && count > 1);
  const amount = look === "die" ? count || "face down"
    : look === "pile" ? `of ${count}` : isCounted && `×${count}`;
  return [seat !== null && seats[seat]?.name, label ?? look, amount].filter(Boolean).join(" ");
}

/** A token by itself, for panels and buttons. @param {Token} token @param {Seat[]} seats */
export function tokenIcon(token, seats) {
  const label = tokenName(token, seats);
  return svg("svg", { class: "icon", viewBox: "-50 -50 100 100", role: "img", "aria-label": label },
    drawToken(token, seats));
}

/**
 * The icon of a button: the token that its glyph stands for, or else the glyph.
 * @param {string} glyph @param {number | null} seat @param {Seat[]} seats
 * @param {Token} [model] A token whose wood the glyph is to stand on.
 */
export function glyphIcon(glyph, seat, seats, model) {
  if (model && isWooden(model)) {
    const { look, ink } = model;
    const token = { site: "", seat, look, count: 1, glyph, ink: look === "tile" ? ink : undefined };
    return hasFont(glyph) && svg("svg",
      { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
      drawToken(token, seats));
  }
  const count = "⚀⚁⚂⚃⚄⚅".indexOf(glyph) + 1;
  const isFigure = figureFor(glyph) || (seat !== null && /^\p{L}$/u.test(glyph));
  /** @type {Token} */
  const token = count > 0 ? { site: "", seat, look: "die", count }
    : isFigure ? { site: "", seat, look: "figure", count: 1, glyph }
    : { site: "", seat, look: "disc", count: 1, glyph: glyph === "●" ? undefined : glyph };
  const plain = seat === null && token.look === "disc";
  return svg("svg", { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    plain ? glyphText(glyph, 70) : drawToken(token, seats));
}

// Where a picture's sites, labels and tokens lie, in the units of the drawing.
import { cardRatio } from "./cards.js";
/** @import {Box, Label, Line, Picture, Point, Site} from "../types.js" */
/** @import {Hand} from "./hands.js" */

export const cell = 100;

/**
 * A site whose x and y are its centre, or a place in the hand of that title.
 * @typedef {Site & {size: number, hand?: string}} Spot
 */

/** @param {Box[]} boxes Given by their centres. @returns {Box} Given by its top left corner. */
function around(boxes) {
  if (boxes.length === 0) return { x: 0, y: 0, width: cell, height: cell };
  const x = Math.min(...boxes.map((box) => box.x - box.width / 2));
  const y = Math.min(...boxes.map((box) => box.y - box.height / 2));
  const width = Math.max(...boxes.map((box) => box.x + box.width / 2)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height / 2)) - y;
  return { x, y, width, height };
}

/** @param {Line} line @param {Point} point */
const runsThrough = ({ x1, y1, x2, y2 }, { x, y }) =>
  Math.hypot(x - x1, y - y1) + Math.hypot(x - x2, y - y2) < Math.hypot(x2 - x1, y2 - y1) + 0.1;

export class Layout {
  /** @param {Picture} picture @param {boolean} flipped @param {Hand[]} [hands] */
  constructor({ sites, labels, lines = [] }, flipped, hands = []) {
    const hexagonal = sites.some((site) => site.shape === "hexagon");
    // Regular hexagons interlock, so their rows lie closer than their columns.
    const row = hexagonal ? (cell * Math.sqrt(3)) / 2 : cell;
    const sign = flipped ? -1 : 1;
    this.flipped = flipped;
    /** @param {Box} box */
    const centre = ({ x, y, width, height }) =>
      ({ x: sign * (x + width / 2) * cell, y: sign * (y + height / 2) * row });

    /** @type {Spot[]} */
    this.spots = sites.map((site) => {
      const width = site.width * cell;
      const height = site.height * row * (site.shape === "hexagon" ? 4 / 3 : 1);
      return { ...site, ...centre(site), width, height, size: Math.min(width, height) };
    });
    this.byName = new Map(
      this.spots.filter((spot) => !spot.backdrop).map((spot) => [spot.name, spot]));

    this.lines = lines.map(({ x1, y1, x2, y2 }) =>
      ({ x1: sign * x1 * cell, y1: sign * y1 * row, x2: sign * x2 * cell, y2: sign * y2 * row }));
    /** Whether the sites are the points of lines, and no fields. */
    this.hasPoints = lines.length > 0 &&
      [...this.byName.values()].every((spot) => this.lines.some((line) => runsThrough(line, spot)));

    /** The box around the sites alone. */
    this.board = around(this.spots);
    const { board } = this;
    this.labelSize = Math.min(0.6 * cell, Math.max(board.width, board.height, 4 * cell) / 40);
    const margin = this.labelSize * 0.9;
    /**
     * Draws a coordinate that lies beyond an edge close to it. A flip leaves it on its side.
     * @param {number} at @param {number} start @param {number} length
     */
    const tucked = (at, start, length) => {
      if (at >= start && at <= start + length) return at;
      return (at < start) === flipped ? start + length + margin : start - margin;
    };
    /** @type {Label[]} */
    this.labels = labels.map(({ text, ...corner }) => {
      const { x, y } = centre({ ...corner, width: 1, height: 1 });
      if (hexagonal || text.length > 2) return { text, x, y };
      return { text, x: tucked(x, board.x, board.width), y: tucked(y, board.y, board.height) };
    });
    this.bounds = around([...this.spots, ...this.labels.map((label) => ({
      ...label,
      width: Math.max(2 * margin, label.text.length * this.labelSize * 0.7),
      height: 2 * margin,
    }))]);
    /** The box of each hand. @type {Box[]} */
    this.trays = [];
    /** @type {Spot[]} */
    this.places = [];
    for (const hand of hands) this.#addHand(hand, !hand.isCards && (hand.seat === 0) === flipped);
  }

  /** @param {Hand} hand @param {boolean} isAbove */
  #addHand({ title, places, isCards }, isAbove) {
    if (isCards) this.#addCaption(title);
    const { board, bounds } = this;
    const width = Math.min((isCards ? cardRatio : 0.8) * cell, board.width / places.length);
    const size = isCards ? width / cardRatio : width;
    const gap = 0.1 * cell;
    const top = isAbove ? bounds.y - gap - size : bounds.y + bounds.height + gap;
    const left = board.x + (board.width - width * places.length) / 2;
    if (!isCards) this.trays.push({ x: left, y: top, width: size * places.length, height: size });
    this.bounds = { ...bounds, y: Math.min(bounds.y, top), height: bounds.height + gap + size };
    places.forEach((name, index) => {
      /** @type {Spot} */
      const spot = {
        name, hand: title, shape: "square", size, width, height: size,
        x: left + (index + 0.5) * width, y: top + size / 2,
      };
      this.places.push(spot);
      this.byName.set(name, spot);
    });
  }

  /** Cards have no colour that tells whose they are. @param {string} text */
  #addCaption(text) {
    const { board, bounds } = this;
    const height = 1.4 * this.labelSize;
    const y = bounds.y + bounds.height + 0.75 * height;
    this.labels.push({ text, x: board.x + board.width / 2, y });
    this.bounds = { ...bounds, height: bounds.height + height };
  }

  /** @param {Point} point */
  isOnBoard({ x, y }) {
    const { board } = this;
    return x > board.x && x < board.x + board.width && y > board.y && y < board.y + board.height;
  }

  /** Whether tints alone tell the squares apart, so that no lines are needed. */
  isChequered() {
    const tints = new Map(this.spots.map(({ x, y, tint }) => [`${x},${y}`, tint]));
    const alike = this.spots.filter(({ x, y, tint }) => tints.get(`${x + cell},${y}`) === tint);
    return this.spots.every((spot) => spot.shape === "square" && spot.width === cell) &&
      alike.length < this.spots.length / 5;
  }

  /** The nearest site in a direction, for the arrow keys. @param {Spot} from @param {Point} way */
  neighbour(from, way) {
    let best = from;
    let shortest = Infinity;
    for (const spot of this.byName.values()) {
      if (way.y === 0 && spot.hand !== from.hand) continue; // hands lie above and below
      const ahead = (spot.x - from.x) * way.x + (spot.y - from.y) * way.y;
      const aside = Math.abs((spot.x - from.x) * way.y - (spot.y - from.y) * way.x);
      if (ahead < 1 || ahead + 3 * aside >= shortest) continue;
      shortest = ahead + 3 * aside;
      best = spot;
    }
    return best;
  }
}

/**
 * The place of one of several tokens that share a site.
 * @param {Spot} spot @param {number} index @param {number} count
 */
export function slot(spot, index, count) {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const pitch = spot.size / (columns + 0.2);
  return {
    x: spot.x + ((index % columns) - (columns - 1) / 2) * pitch,
    y: spot.y + (Math.floor(index / columns) - (rows - 1) / 2) * pitch,
    scale: (count === 1 ? spot.size : pitch * 1.4) / cell,
  };
}

// Draws a picture: its sites, labels, marks, tokens and highlights. It knows no rule.
import { fill, svg } from "../dom.js";
import { hasFont } from "./faces.js";
import { withHands } from "./hands.js";
import { Layout } from "./layout.js";
import { burst, isStill, placed } from "./motion.js";
import { bySite, TokenLayer } from "./token_layer.js";
import { glyphText, inkOn, tokenName } from "./tokens.js";
/** @import {Attributes} from "../dom.js" */
/** @import {GameEvent, Picture, Seat, Token} from "../types.js" */
/** @import {Spot} from "./layout.js" */

/**
 * `last` was touched by the last move, `picked` and `target` belong to the move being made, and
 * `cursor` is where the keyboard is. `struck` felt what a move set off; `fault` is the editor's.
 * @typedef {"last" | "struck" | "picked" | "target" | "hint" | "fault" | "cursor"} Highlight
 */

const plainTint = "#d9c7a3";
let boardCount = 0;

/** @param {Spot} spot @param {Attributes} attributes */
function outline({ shape, x, y, width, height, size }, attributes) {
  const [across, down] = [width / 2, height / 2];
  if (shape === "hexagon") {
    const d = `M${x} ${y - down}l${across} ${down / 2}v${down}l${-across} ${down / 2}` +
      `l${-across} ${-down / 2}v${-down}z`;
    return svg("path", { d, ...attributes });
  }
  const inset = shape === "circle" ? size * 0.04 : 0;
  return svg("rect", {
    x: x - across + inset, y: y - down + inset, width: width - 2 * inset,
    height: height - 2 * inset, rx: shape === "circle" && size / 2 - inset, ...attributes,
  });
}

/** @param {Spot} spot @param {boolean} occupied */
function drawMark(spot, occupied) {
  const { mark, size, tint = plainTint } = spot;
  if (!mark) return undefined;
  const element = svg("g", { class: "mark", fill: inkOn(tint) },
    glyphText(mark.glyph || mark.letter, 58));
  // A token would hide it, so it moves to a corner.
  const corner = { x: spot.x + size * 0.36, y: spot.y - size * 0.36 };
  element.style.transform = occupied ? placed(corner, size / 240) : placed(spot, size / 100);
  return element;
}

export class Board {
  #sites = svg("g", { class: "sites" });
  #lines = svg("g", { class: "lines", "aria-hidden": "true" });
  #labels = svg("g", { class: "labels", "aria-hidden": "true" });
  #marks = svg("g", { "aria-hidden": "true" });
  #effects = svg("g");
  /** @type {Record<Highlight, SVGElement>} */
  #highlights = {
    last: svg("g", { class: "last" }),
    struck: svg("g", { class: "struck" }),
    fault: svg("g", { class: "fault" }),
    picked: svg("g", { class: "picked" }),
    target: svg("g", { class: "target" }),
    hint: svg("g", { class: "hint" }),
    cursor: svg("g", { class: "cursor" }),
  };
  /** @type {Map<string, SVGElement>} */
  #siteElements = new Map();
  #id = `board${++boardCount}`;
  #layoutKey = "";
  /** @type {Seat[]} */
  #seats = [];

  tokens = new TokenLayer();
  layout = new Layout({ sites: [], tokens: [], panels: [], labels: [] }, false);
  flipped = false;
  element = svg("svg", { class: "board" },
    this.#sites, this.#lines, this.#labels, this.#highlights.last, this.#highlights.struck,
    this.#highlights.picked, this.#marks, this.#highlights.target, this.tokens.element,
    this.#highlights.hint, this.#highlights.fault, this.#highlights.cursor, this.#effects);

  /**
   * @param {Picture} picture @param {Seat[]} seats @param {GameEvent[]} [events] To animate.
   * @param {string} [dropped] A site to which the user has already dragged the token.
   */
  show(picture, seats, events = [], dropped) {
    const { hands, tokens } = withHands(picture);
    this.layout = new Layout(picture, this.flipped, hands);
    this.#seats = seats;
    this.#drawSites();
    const groups = bySite(tokens);
    fill(this.#marks, ...[...this.layout.byName.values()].flatMap((spot) => [
      spot.alert && svg("circle", { class: "alert", cx: spot.x, cy: spot.y, r: spot.size * 0.44 }),
      drawMark(spot, groups.has(spot.name)),
    ]));
    for (const [name, element] of this.#siteElements) {
      const things = (groups.get(name) ?? []).map((token) => tokenName(token, seats));
      const { mark, alert, hand } = this.layout.byName.get(name) ?? {};
      const label =
        [hand ?? name, ...things, mark?.label, alert && "alert"].filter(Boolean).join(", ");
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    }

    const animated = isStill() ? [] : events;
    this.tokens.show(tokens, seats, this.layout, animated, dropped);
    for (const { effect, sites } of animated) {
      if (effect === "reveal") for (const spot of this.#spots(sites)) burst(this.#effects, spot);
    }
  }

  /** Other tokens on the same picture, as a move that is begun leaves them.
   * @param {Token[]} tokens Those in a hand stand on its places. */
  rearrange(tokens) {
    this.tokens.show(tokens, this.#seats, this.layout, []);
  }

  /** @param {Highlight} kind @param {string[]} sites */
  highlight(kind, sites) {
    fill(this.#highlights[kind], ...this.#spots(sites).map((spot) => {
      const { x: cx, y: cy, size, name } = spot;
      if (kind === "target") {
        const look = this.tokens.on(name)?.token.look;
        if (look === "card") return outline(spot, { class: "lit", rx: 6, "data-site": name });
        const occupied = look !== undefined;
        const r = size * (occupied ? 0.5 : 0.14);
        return svg("circle", { cx, cy, r, class: occupied && "ring", "data-site": name });
      }
      return this.layout.hasPoints && spot.hand === undefined
        ? svg("circle", { cx, cy, r: size * 0.54, "data-site": name })
        : outline(spot, { "data-site": name });
    }));
  }

  /** Marks the sites that can be picked now. @param {Set<string>} sites */
  enable(sites) {
    for (const [name, element] of this.#siteElements) {
      const disabled = String(!sites.has(name));
      if (element.getAttribute("aria-disabled") === disabled) continue;
      element.setAttribute("aria-disabled", disabled);
    }
  }

  /** @param {string} name */
  siteElement(name) {
    return this.#siteElements.get(name);
  }

  /** @param {string[]} names */
  #spots(names) {
    return [...new Set(names)].flatMap((name) => this.layout.byName.get(name) ?? []);
  }

  #drawSites() {
    const { labels, labelSize, bounds, lines, trays, places, hasPoints } = this.layout;
    const spots = [...this.layout.spots, ...places];
    const key = JSON.stringify([labels, lines, spots.map((spot) =>
      [spot.name, spot.x, spot.y, spot.width, spot.height, spot.shape, spot.tint])]);
    if (key === this.#layoutKey) return;
    this.#layoutKey = key;

    const viewBox = [bounds.x, bounds.y, bounds.width, bounds.height];
    this.element.setAttribute("viewBox", viewBox.join(" "));
    this.element.style.setProperty("--ratio", String(bounds.width / bounds.height));
    this.element.classList.toggle("empty", spots.length === 0);
    const chequered = this.layout.isChequered();
    this.#sites.classList.toggle("chequered", chequered);
    this.#sites.classList.toggle("points", hasPoints);
    this.#siteElements.clear();
    // A gap that showed a light page would pass for a light square.
    const ground = chequered && svg("rect", { class: "ground", ...this.layout.board });
    const beneath = trays.map((tray) => svg("rect", { class: "tray", rx: 10, ...tray }));
    fill(this.#sites, ground, ...beneath, ...spots.map((spot, index) => {
      const tint = spot.hand === undefined ? spot.tint ?? plainTint : "transparent";
      if (spot.backdrop) return outline(spot, { class: "backdrop", fill: tint });
      const element = outline(spot,
        { fill: tint, id: `${this.#id}-${index}`, role: "option", "data-site": spot.name });
      element.classList.toggle("place", spot.hand !== undefined);
      this.#siteElements.set(spot.name, element);
      return element;
    }));
    fill(this.#lines, ...lines.map((line) => svg("line", line)));
    fill(this.#labels, ...labels.map(({ x, y, text }) => {
      if (!hasPoints || !this.layout.isOnBoard({ x, y })) {
        return svg("text", { x, y, "font-size": labelSize }, text);
      }
      return hasFont(text) && svg("text", { x, y, class: "painted" }, text);
    }));
  }
}

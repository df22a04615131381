// The tokens on a board. It redraws only those that changed, and animates what the events say.
import { svg } from "../dom.js";
import { faceOf } from "./faces.js";
import { cell, slot } from "./layout.js";
import { appear, placed, travel, turnOver, vanish } from "./motion.js";
import { angleOf, drawToken } from "./tokens.js";
/** @import {GameEvent, Point, Seat, Token} from "../types.js" */
/** @import {Layout} from "./layout.js" */

/**
 * `holder` carries the place, and `body` within it the drawing.
 * @typedef {Point & {scale: number, token: Token, looks: string, holder: SVGElement,
 *   body: SVGElement}} Drawn
 */

/** @param {Token[]} tokens */
export function bySite(tokens) {
  /** @type {Map<string, Token[]>} */
  const groups = new Map();
  for (const token of tokens) groups.set(token.site, [...(groups.get(token.site) ?? []), token]);
  return groups;
}

export class TokenLayer {
  element = svg("g", { class: "tokens", "aria-hidden": "true" });
  /** By id, or else by site and place on it. @type {Map<string, Drawn>} */
  #drawn = new Map();

  /**
   * Without events nothing is animated. `dropped` is a site to which the user dragged a token.
   * @param {Token[]} tokens @param {Seat[]} seats @param {Layout} layout
   * @param {GameEvent[]} events @param {string} [dropped]
   */
  show(tokens, seats, layout, events, dropped) {
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const [site, group] of bySite(tokens)) {
      const spot = layout.byName.get(site);
      if (!spot) continue;
      group.forEach((token, index) => {
        const key = token.id ?? `${site} ${index}`;
        const place = slot(spot, index, group.length);
        this.#drawn.set(key, this.#draw(token, seats, place, layout.flipped, before.get(key)));
      });
    }
    if (events.length > 0) this.#animate(before, layout, events, dropped);
    else for (const [key, old] of before) if (this.#isGone(key, old)) old.holder.remove();
  }

  /** The top token on a site. @param {string} site */
  on(site) {
    return [...this.#drawn.values()].findLast(({ token }) => token.site === site);
  }

  /** @param {string} key @param {Drawn} old */
  #isGone(key, old) {
    return this.#drawn.get(key)?.holder !== old.holder;
  }

  /**
   * @param {Token} token @param {Seat[]} seats @param {Point & {scale: number}} place
   * @param {boolean} flipped @param {Drawn | undefined} old @returns {Drawn}
   */
  #draw(token, seats, place, flipped, old) {
    const { look, seat, count, glyph, letter, ink } = token;
    const looks = [look, seat, count, glyph, letter, ink, faceOf(token), angleOf(token, flipped),
      seats[seat ?? -1]?.chosen].join(" ");
    const kept = old?.looks === looks ? old : undefined;
    const body = kept?.body ?? drawToken(token, seats, flipped);
    const holder = kept?.holder ??
      this.element.appendChild(svg("g", { "data-token": token.id }, body));
    if (kept?.x !== place.x || kept.y !== place.y || kept.scale !== place.scale) {
      holder.style.transform = placed(place, place.scale);
      holder.dataset.site = token.site;
    }
    return { ...place, token, looks, holder, body };
  }

  /**
   * @param {Map<string, Drawn>} before @param {Layout} layout @param {GameEvent[]} events
   * @param {string} [dropped]
   */
  #animate(before, layout, events, dropped) {
    const paths = events.filter(({ effect }) => effect === "move").map(({ sites }) => sites);
    const cause = events.find(({ effect }) => effect === "place" || effect === "move");
    const centre = layout.byName.get(cause?.sites.at(-1) ?? "");
    /** Changes ripple out from the move. @param {Point} point */
    const delay = ({ x, y }) =>
      (centre ? Math.min((45 * Math.hypot(x - centre.x, y - centre.y)) / cell, 300) : 0);
    const leaving = new Set(
      [...before].filter(([key, old]) => this.#isGone(key, old)).map(([, old]) => old));

    for (const [key, now] of this.#drawn) {
      const old = before.get(key);
      const { site, id, look } = now.token;
      if (old?.holder === now.holder && old.token.site === site) continue;
      const from = id ? old?.token.site : undefined;
      const path = paths.find((sites) => sites.at(-1) === site && (!from || sites[0] === from)) ??
        (from && from !== site ? [from, site] : undefined);
      if (path && look !== "pile") {
        const points = path.slice(0, -1).flatMap((name) => layout.byName.get(name) ?? []);
        this.element.append(now.holder);
        if (site !== dropped) travel(now.holder, [...points, now], now.scale);
      } else if (old && look !== "pile") {
        leaving.delete(old);
        void turnOver(old.body, now.body, delay(now)).then(() => old.holder.remove());
      } else {
        appear(now.body);
      }
    }
    for (const old of leaving) {
      const replaced = old.token.look === "pile" || paths.some(([from]) => from === old.token.site);
      if (replaced) old.holder.remove();
      else void vanish(old.body, delay(old) + 60).then(() => old.holder.remove());
    }
  }
}

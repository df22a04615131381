// The pieces that seats hold. Each gets a place beside the board, to be picked like a site.
/** @import {Panel, Picture, Token} from "../types.js" */

/** @typedef {{seat: number | null, title: string, places: string[], isCards: boolean}} Hand */

/** A seat's panel beside a board, whose tokens have ids.
 * @param {Picture} picture @param {Panel} panel */
export function isHand({ sites, tokens }, { name, seat }) {
  const held = tokens.filter(({ site }) => site === name);
  return seat !== null && sites.length > 0 && held.length > 0 && held.every(({ id }) => id);
}

/** No site's name has a space. @param {Token} token */
const placeOf = ({ site, id }) => `${site} ${id}`;

/** The hands, and all tokens with those in a hand on their places.
 * @param {Picture} picture @returns {{hands: Hand[], tokens: Token[]}} */
export function withHands(picture) {
  const panels = picture.panels.filter((panel) => isHand(picture, panel));
  const names = new Set(panels.map(({ name }) => name));
  return {
    hands: panels.map(({ name, seat, title }) => {
      const held = picture.tokens.filter(({ site }) => site === name);
      return { seat, title, places: held.map(placeOf), isCards: held[0].look === "card" };
    }),
    tokens: picture.tokens.map((token) =>
      (names.has(token.site) ? { ...token, site: placeOf(token) } : token)),
  };
}

// Every variant by its game, with a picture of its board, and a search.
import { get, Refusal } from "../api.js";
import { drawPreview } from "../board/preview.js";
import { button, fill, html, refill, titled } from "../dom.js";
import { recall, remember } from "../memory.js";
import { savedList } from "./saved.js";
/** @import {ListedVariant, Saves, Screen} from "../types.js" */

const mostGamesOffered = 3;

/** A picture that did not come with the list is fetched when it scrolls into sight.
 * @param {ListedVariant} variant */
function preview({ name, seats, picture }) {
  if (seats && picture) return drawPreview({ seats, picture });
  const place = html("div", { class: "preview" });
  const watcher = new IntersectionObserver(async (sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    try {
      place.replaceWith(drawPreview(await get(`variants?name=${encodeURIComponent(name)}`)));
    } catch (error) {
      // A folded variant is first built here.
      if (!(error instanceof Refusal)) throw error;
      fill(place, html("p", { class: "problem" }, error.message));
    }
  }, { rootMargin: "100%" });
  watcher.observe(place);
  return place;
}

/** @param {ListedVariant} variant */
function tile(variant) {
  const name = encodeURIComponent(variant.name);
  const title = titled(variant.name);
  return html("li", { class: "card tile" },
    html("a", { href: `#/new/${name}` },
      preview(variant), html("h3", {}, title), html("p", {}, variant.description)),
    variant.editable &&
      html("a", { class: "edit", href: `#/edit/${name}`, "aria-label": `Edit ${title}` }, "Edit"));
}

/** Whether it has each word, in any letter case and with or without hyphens.
 * @param {ListedVariant} variant @param {string} query */
function matches({ name, game, description }, query) {
  /** @param {string} text */
  const plain = (text) => text.toLowerCase().replaceAll("-", "");
  const all = plain(`${game} ${name} ${description}`);
  return plain(query).split(/\s+/).every((word) => all.includes(word));
}

/** Some variants under a heading. A tile is made only once it is to show. */
class Shelf {
  /** @type {Map<ListedVariant, HTMLElement>} */
  #tiles = new Map();
  #list = html("ul", { class: "tiles" });
  #variants;
  #key;
  #more;

  /** @param {string} title @param {ListedVariant[]} variants */
  constructor(title, variants) {
    this.#variants = variants;
    this.#key = `unfolded ${title}`;
    this.#more = button(`Show ${variants.filter(({ folded }) => folded).length} more`, () => {
      remember(this.#key, true);
      this.show("");
    });
    this.element = html("section", {}, html("h2", {}, title), this.#list, this.#more);
  }

  /** Returns whether there is any to show. @param {string} query */
  show(query) {
    const showsFolded = query.trim() !== "" || recall(this.#key) === true;
    const found = this.#variants.filter((variant) => matches(variant, query));
    const shown = found.filter(({ folded }) => showsFolded || !folded);
    for (const variant of shown) {
      if (!this.#tiles.has(variant)) this.#tiles.set(variant, tile(variant));
    }
    fill(this.#list, ...shown.map((variant) => this.#tiles.get(variant)));
    this.#more.hidden = shown.length === found.length;
    this.element.hidden = found.length === 0;
    return found.length > 0;
  }
}

/** @type {Screen} */
export async function galleryScreen() {
  const waiting = html("section");
  const showWaiting = async () => {
    /** @type {Saves} */
    const { unfinished } = await get("saves");
    const begun = unfinished.filter(({ steps }) => steps > 0).slice(0, mostGamesOffered);
    waiting.hidden = begun.length === 0;
    refill(waiting, html("h2", {}, "Go on playing"), savedList(begun, "Resume", showWaiting));
  };
  /** @type {[{variants: ListedVariant[], skipped: string[]}, void]} */
  const [{ variants, skipped }] = await Promise.all([get("variants?brief=true"), showWaiting()]);
  /** @param {ListedVariant} variant */
  const isGame = ({ name, game, stands_alone: standsAlone }) => name === game || standsAlone;
  const shelves = [
    new Shelf("Games", variants.filter(isGame)),
    ...[...new Set(variants.map(({ game }) => game))].map((own) => new Shelf(
      `Variants of ${titled(own)}`,
      variants.filter((variant) => variant.game === own && !isGame(variant)))),
  ];
  const nothing = html("p", { role: "status" });
  const search = html("input", {
    type: "search", placeholder: `Search ${variants.length} variants`,
    "aria-label": "Search the variants", value: recall("search"), input: () => show(),
  });
  function show() {
    remember("search", search.value);
    const found = shelves.map((shelf) => shelf.show(search.value));
    fill(nothing, !found.includes(true) && search.value && `No variant matches “${search.value}”.`);
  }
  show();
  return html("div", { class: "gallery" },
    html("h1", { class: "unseen" }, "Games"),
    waiting,
    search,
    ...shelves.map(({ element }) => element),
    nothing,
    skipped.length > 0 && html("section", {},
      html("h2", {}, "Skipped"),
      ...skipped.map((cause) => html("p", { class: "problem" }, cause))));
}

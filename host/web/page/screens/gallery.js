// Every variant, with a picture of its board.
import { get } from "../api.js";
import { drawPreview } from "../board/preview.js";
import { html, refill, titled } from "../dom.js";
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
    place.replaceWith(drawPreview(await get(`variants?name=${encodeURIComponent(name)}`)));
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
  const [{ variants, skipped }] = await Promise.all([get("variants"), showWaiting()]);
  /** @param {string} title @param {ListedVariant[]} some */
  const shelf = (title, some) => some.length > 0 &&
    html("section", {}, html("h2", {}, title), html("ul", { class: "tiles" }, ...some.map(tile)));
  return html("div", { class: "gallery" },
    html("h1", { class: "unseen" }, "Games"),
    waiting,
    shelf("Games", variants.filter(({ name, game }) => name === game)),
    shelf("Variants", variants.filter(({ name, game }) => name !== game)),
    skipped.length > 0 && html("section", {},
      html("h2", {}, "Skipped"),
      ...skipped.map((cause) => html("p", { class: "problem" }, cause))));
}

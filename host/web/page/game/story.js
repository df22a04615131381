// What has happened since a person last had the turn, in words and as sites to mark.
import { html } from "../dom.js";
/** @import {Game, GameEvent} from "../types.js" */

/**
 * The sites of the last step that moved or placed something, or that is named after a site.
 * @param {Game} game @param {Game["recent"]} frames
 */
export function lastMoveSites({ steps, view }, frames) {
  /** @param {GameEvent} event */
  const ends = ({ effect, sites }) => (effect === "place" ? sites
    : effect === "move" ? [...sites.slice(0, 1), ...sites.slice(-1)] : []);
  for (const frame of frames.toReversed()) {
    const text = steps[frame.steps - 1]?.text;
    const sites = frame.events.flatMap(ends);
    if (sites.length > 0) return sites;
    if (view.sites.some(({ name }) => name === text)) return [text];
  }
  return [];
}

/**
 * What a move set off is all from the first thing that it revealed, with what chance then added.
 * @param {Game} game @param {Game["recent"]} frames
 */
export function storyLines({ steps }, frames) {
  let isSetOff = false;
  return frames.flatMap(({ steps: count, events }) => {
    isSetOff &&= steps[count - 1]?.chance === true;
    return events.map(({ effect, sites, words }, index) => {
      isSetOff = effect !== "roll" && (isSetOff || effect === "reveal");
      const struck = isSetOff && effect !== "say" ? sites : [];
      return { key: `${count} ${index} ${words}`, words, isSetOff, struck };
    });
  });
}

export class Story {
  element = html("div", { class: "words", role: "log", "aria-label": "What happened" });

  /** Only new lines are added, since a screen reader speaks each.
   * @param {ReturnType<typeof storyLines>} all */
  show(all) {
    const lines = all.filter(({ words }) => words);
    const old = new Map([...this.element.querySelectorAll("p")].map((p) => [p.dataset.key, p]));
    for (const [key, line] of old) if (!lines.some((one) => one.key === key)) line.remove();
    lines.forEach(({ key, words, isSetOff }, index) => {
      if (old.has(key)) return;
      const line = html("p", { "data-key": key, class: isSetOff && "notable" }, words);
      this.element.insertBefore(line, this.element.children[index] ?? null);
    });
  }
}

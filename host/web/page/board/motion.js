// The animations of tokens and sites. Each ends at what is already drawn, so none has to finish.
import { svg } from "../dom.js";
/** @import {Point} from "../types.js" */
/** @import {Spot} from "./layout.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const isStill = () => stillness.matches || document.hidden;

/** @param {Point} point @param {number} scale */
export const placed = ({ x, y }, scale) => `translate(${x}px, ${y}px) scale(${scale})`;

/** How long a token takes over that many sites, in milliseconds. @param {number} sites */
export const travelTime = (sites) => Math.min(120 + 50 * sites, 600);

/** @param {SVGElement} element @param {Point[]} path @param {number} scale */
export function travel(element, path, scale) {
  element.animate(path.map((point) => ({ transform: placed(point, scale) })),
    { duration: travelTime(path.length), easing: "ease-in-out" });
}

/** @param {Element} element */
export function appear(element) {
  element.animate({ transform: ["scale(1.25)", "none"], opacity: [0.5, 1] },
    { duration: 160, easing: "ease-out" });
}

/** @param {Element} element @param {number} delay */
export function vanish(element, delay) {
  const fading = element.animate({ transform: "scale(0.5)", opacity: 0 },
    { duration: 220, delay, fill: "forwards" });
  return fading.finished;
}

/** @param {Element} from @param {Element} to @param {number} delay */
export function turnOver(from, to, delay) {
  const half = 120;
  to.animate({ transform: ["scaleX(0)", "none"] },
    { duration: half, delay: delay + half, fill: "backwards", easing: "ease-out" });
  const turning = from.animate({ transform: "scaleX(0)" },
    { duration: half, delay, fill: "forwards", easing: "ease-in" });
  return turning.finished;
}

/** @param {Element} element */
export function tumble(element) {
  element.animate({ transform: ["rotate(-200deg) scale(0.5)", "none"] },
    { duration: 260, easing: "ease-out" });
}

/** A flash that spreads from a site. @param {SVGElement} layer @param {Spot} spot */
export function burst(layer, spot) {
  const flash = svg("circle", { class: "burst", r: spot.size / 2 });
  layer.append(flash);
  const spreading = flash.animate(
    { transform: [placed(spot, 0.3), placed(spot, 2.6)], opacity: [1, 0] },
    { duration: 650, easing: "ease-out" });
  spreading.addEventListener("finish", () => flash.remove());
}

// Turns the pointer and the keyboard on a board into picks of sites.
import { placed } from "./motion.js";
/** @import {Point} from "../types.js" */
/** @import {Board} from "./board.js" */

/**
 * @typedef {object} Listener
 * @property {(site: string, token?: string) => boolean} press Says whether a drag may follow.
 * @property {(site: string) => void} [enter] The pointer, held down, has reached another site.
 * @property {(site: string) => void} [drop] A dragged token was let go on another site.
 * @property {() => void} [cancel]
 */

/** @type {Record<string, Point>} */
const arrows = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Board} board @param {PointerEvent} event */
function locate(board, event) {
  const elements = document.elementsFromPoint(event.clientX, event.clientY)
    .filter((element) => board.element.contains(element));
  /** @param {string} selector @param {string} attribute */
  const find = (selector, attribute) =>
    elements.map((element) => element.closest(selector)?.getAttribute(attribute)).find(Boolean);
  return {
    site: find(".sites [data-site]", "data-site") ?? undefined,
    token: find("[data-token]", "data-token") ?? undefined,
  };
}

/**
 * Follows a press until its release.
 * @param {Board} board @param {Listener} listener @param {PointerEvent} press
 */
function follow(board, listener, press) {
  const start = locate(board, press);
  if (start.site === undefined) return listener.cancel?.();
  const dragged = listener.press(start.site, start.token) ? board.tokens.on(start.site) : undefined;
  let over = start.site;
  const gesture = new AbortController();
  const { signal } = gesture;

  addEventListener("pointermove", (event) => {
    const { site } = locate(board, event);
    if (site !== undefined && site !== over) listener.enter?.((over = site));
    if (!dragged) return;
    const point = new DOMPoint(event.clientX, event.clientY)
      .matrixTransform(board.element.getScreenCTM()?.inverse());
    if (dragged.holder.nextSibling) board.tokens.element.append(dragged.holder);
    dragged.holder.style.transform = placed(point, dragged.scale * 1.1);
  }, { signal });

  /** @param {PointerEvent} event */
  const release = (event) => {
    gesture.abort();
    if (!dragged) return;
    dragged.holder.style.transform = placed(dragged, dragged.scale);
    const { site } = locate(board, event);
    if (event.type === "pointerup" && site !== undefined && site !== start.site) {
      listener.drop?.(site);
    }
  };
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** @param {Board} board @param {string} label @param {Listener} listener */
export function listenTo(board, label, listener) {
  const { element } = board;
  element.setAttribute("role", "listbox");
  element.setAttribute("aria-label", `${label}. The arrow keys move, Enter picks.`);
  element.setAttribute("tabindex", "0");
  element.addEventListener("pointerdown", (event) => {
    if (event.button === 0) follow(board, listener, event);
  });

  let cursor = "";
  /** @param {Point} [way] */
  const moveCursor = (way) => {
    const { byName } = board.layout;
    const all = [...byName.values()];
    const from = byName.get(cursor) ??
      all.find(({ name }) => board.siteElement(name)?.ariaDisabled === "false") ?? all[0];
    if (!from) return;
    cursor = (way ? board.layout.neighbour(from, way) : from).name;
    board.highlight("cursor", [cursor]);
    element.setAttribute("aria-activedescendant", board.siteElement(cursor)?.id ?? "");
  };
  element.addEventListener("focus", () => moveCursor());
  element.addEventListener("keydown", (event) => {
    if (event.key in arrows) moveCursor(arrows[event.key]);
    else if (event.key === "Enter" || event.key === " ") listener.press(cursor);
    else if (event.key === "Escape") listener.cancel?.();
    else return;
    event.preventDefault();
  });
}

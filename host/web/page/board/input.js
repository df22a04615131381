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

const strideInPixels = 6;

/** @type {Record<string, Point>} */
const arrows = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Board} board @param {{clientX: number, clientY: number}} event */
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
 * Points close enough together to meet every site on the way, however fast the pointer was.
 * @param {PointerEvent} from @param {PointerEvent} to
 */
function pointsBetween(from, to) {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const count = Math.ceil(Math.hypot(across, down) / strideInPixels);
  return Array.from({ length: count }, (_, index) => ({
    clientX: from.clientX + (across * (index + 1)) / count,
    clientY: from.clientY + (down * (index + 1)) / count,
  }));
}

/**
 * A finger that goes on to scroll the page presses nothing.
 * @param {Board} board @param {Listener} listener @param {PointerEvent} press
 */
function awaitTap(board, listener, press) {
  const { site, token } = locate(board, press);
  const gesture = new AbortController();
  const { signal } = gesture;
  addEventListener("pointercancel", () => gesture.abort(), { signal });
  addEventListener("pointerup", (event) => {
    gesture.abort();
    if (site !== undefined && locate(board, event).site === site) listener.press(site, token);
  }, { signal });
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
  let last = press;
  const gesture = new AbortController();
  const { signal } = gesture;

  addEventListener("pointermove", (event) => {
    for (const passed of listener.enter ? pointsBetween(last, event) : []) {
      const { site } = locate(board, passed);
      if (site !== undefined && site !== over) listener.enter?.((over = site));
    }
    last = event;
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
  // Where there is no token to drag, a finger scrolls.
  element.classList.toggle("draggable", listener.drop !== undefined);
  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch" && !listener.drop) awaitTap(board, listener, event);
    else if (event.button === 0) follow(board, listener, event);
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

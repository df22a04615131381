// Builds elements. Text only ever becomes a text node, so no name can turn into markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>}
 *   Attributes A function listens to the event of that name, and `--name` is a CSS variable.
 */

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  if (children.length > 0) fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Child} label @param {() => unknown} click @param {Attributes} [attributes] */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, label);
}

/**
 * Fills a parent anew. If the focus was inside, it passes to the new button of the same name, or
 * else to the one in the same place.
 * @param {HTMLElement} parent @param {Child[]} children
 */
export function refill(parent, ...children) {
  const buttons = () => [...parent.querySelectorAll("button")];
  /** @param {Element} element */
  const nameOf = (element) => element.ariaLabel ?? element.textContent;
  const old = document.activeElement;
  const place = buttons().findIndex((one) => one === old);
  fill(parent, ...children);
  if (!old || place < 0) return;
  const all = buttons();
  const namesake = [all[place], ...all].find((one) => one && nameOf(one) === nameOf(old));
  (namesake ?? all[place] ?? all[0])?.focus({ preventScroll: true });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "big-board" and "must_flip" as people write them. @param {string} name */
export const titled = (name) => name.split("-").map(capitalised).join(" ").replaceAll("_", " ");

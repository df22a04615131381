// The canvases of an editor, one at a time, with their tools.
import { Board } from "../board/board.js";
import { listenTo } from "../board/input.js";
import { glyphIcon } from "../board/tokens.js";
import { button, html, refill } from "../dom.js";
/** @import {Child} from "../dom.js" */
/** @import {Canvas, Stroke, Tool} from "../types.js" */

export class Easel {
  /** @type {Canvas[]} */
  #canvases = [];
  #canvasId = "";
  #brushId = "";
  /** The ids of the switches that are off. @type {Set<string>} */
  #off = new Set();
  #board = new Board();
  /** @type {string[]} */
  #faults = [];
  #paint;

  stage = html("div", { class: "stage" }, this.#board.element);
  tools = html("div", { class: "tools" });

  /** @param {(stroke: Stroke, goesOn: boolean) => unknown} paint `goesOn` continues a drag. */
  constructor(paint) {
    this.#paint = paint;
    listenTo(this.#board, "Canvas", {
      press: (site) => {
        this.#stroke(this.#brushId, site);
        return false;
      },
      enter: (site) => this.#stroke(this.#brushId, site, true),
    });
  }

  /**
   * A canvas that is new comes to the front.
   * @param {Canvas[]} canvases @param {string[]} faults The names of sites to mark.
   */
  show(canvases, faults) {
    const fresh = canvases.find(({ id }) => !this.#canvases.some((old) => old.id === id));
    const front = this.#canvasId;
    const hadFocus = this.tools.contains(document.activeElement);
    this.#canvases = canvases;
    this.#faults = faults;
    this.#canvasId = fresh?.id ?? front;
    this.#draw();
    // The button that made or removed a canvas has gone with the old tools.
    if (hadFocus && this.#canvasId !== front) this.#board.element.focus();
  }

  get #canvas() {
    return this.#canvases.find(({ id }) => id === this.#canvasId) ?? this.#canvases[0];
  }

  /** @param {Tool["kind"]} kind */
  #toolsOf(kind) {
    return this.#canvas?.tools.filter((tool) => tool.kind === kind) ?? [];
  }

  /** @param {string} tool @param {string} site */
  #stroke(tool, site, goesOn = false) {
    const switches = this.#toolsOf("switch").map(({ id }) => id).filter((id) => !this.#off.has(id));
    if (tool) this.#paint({ canvas: this.#canvasId, tool, site, switches }, goesOn);
  }

  #draw() {
    const canvas = this.#canvas;
    if (!canvas) return;
    this.#canvasId = canvas.id;
    const brushes = this.#toolsOf("brush");
    if (!brushes.some(({ id }) => id === this.#brushId)) this.#brushId = brushes[0]?.id ?? "";
    this.#board.show(canvas.picture, canvas.seats);
    this.#board.enable(new Set(this.#brushId ? this.#board.layout.byName.keys() : []));
    this.#board.highlight("fault", this.#faults);
    this.#drawTools(canvas);
  }

  /** @param {Canvas} canvas */
  #drawTools(canvas) {
    /** @param {boolean} pressed @param {Child} label @param {() => unknown} change */
    const toggle = (pressed, label, change) => button(label, () => {
      change();
      this.#draw();
    }, { "aria-pressed": String(pressed) });
    /** @param {string} label @param {HTMLElement[]} buttons */
    const group = (label, buttons) =>
      html("div", { class: "row", role: "group", "aria-label": label }, ...buttons);

    const tabs = this.#canvases.map(({ id, title }) =>
      toggle(id === canvas.id, title, () => (this.#canvasId = id)));
    const brushes = this.#toolsOf("brush").map(({ id, label, glyph, seat }) => {
      const icon = glyph && glyphIcon(glyph, seat, canvas.seats);
      const brush = toggle(id === this.#brushId, icon, () => (this.#brushId = id));
      // A seat's piece is known by its figure, but a sign says nothing by itself.
      if (!glyph || seat === null) brush.append(html("span", {}, label));
      return Object.assign(brush, { title: label, ariaLabel: label, className: "brush" });
    });
    const switches = this.#toolsOf("switch").map(({ id, label }) =>
      toggle(!this.#off.has(id), label, () => this.#off.delete(id) || this.#off.add(id)));
    const buttons = this.#toolsOf("button").map(({ id, label }) =>
      button(label, () => this.#stroke(id, "")));
    const brush = canvas.tools.find(({ id }) => id === this.#brushId);

    refill(this.tools,
      tabs.length > 1 && group("Canvases", tabs),
      html("p", {}, canvas.help),
      group("Brushes", brushes),
      brush && html("p", {}, `Brush: ${brush.label}`),
      group("Tools", [...switches, ...buttons]));
  }
}

// The form of a game's declared options, with the server's problems beside the fields at fault.
import { capitalised, fill, html, titled } from "../dom.js";
import { field } from "./controls.js";
/** @import {Draft, Option, Problem, Value, Verdict} from "../types.js" */

export class OptionsForm {
  #general = html("div", { class: "problem", role: "alert" });
  /** `held` is the JSON of a field's value. @type {Map<string, {holder: Element, held: string}>} */
  #fields = new Map();
  #position = html("input", { spellcheck: "false", autocapitalize: "off" });
  #positionField = html("div", { class: "field", "data-path": "position" },
    html("label", {}, html("span", { class: "name" }, "Starting position"), this.#position),
    html("div", { class: "problem", role: "alert" }));
  #more = html("details", {}, html("summary", {}, "More options"));
  #change;
  element;

  /**
   * @param {Option[]} options @param {(name: string, value: Value) => unknown} change
   * @param {(position: string) => unknown} move Gets the starting position as it is typed.
   */
  constructor(options, change, move) {
    this.#change = change;
    this.#position.placeholder = "Paste a position, or leave it empty";
    this.#position.addEventListener("input", () => move(this.#position.value));
    /** @param {Option} option */
    const holderFor = ({ name = "" }) => {
      const holder = html("div");
      this.#fields.set(name, { holder, held: "" });
      return holder;
    };
    this.#more.append(...options.filter(({ main }) => !main).map(holderFor), this.#positionField);
    this.element = html("div", { class: "options" },
      this.#general,
      ...options.filter(({ main }) => main).map(holderFor),
      this.#more);
  }

  /** @param {Draft} draft @param {Verdict} verdict */
  show({ rules, position = "" }, { options, values, problems, playable }) {
    if (this.#position.value.trim() !== position.trim()) this.#position.value = position;
    if (playable) this.#positionField.hidden = !playable.has_positions;
    for (const option of options) {
      const name = option.name ?? "";
      const value = rules[name] ?? values[name] ?? null;
      const entry = this.#fields.get(name);
      if (!entry || entry.held === JSON.stringify(value)) continue;
      // What is being typed stays, even while it is empty and stands for the default.
      if (entry.held === "null" && entry.holder.contains(document.activeElement)) continue;
      entry.held = JSON.stringify(value);
      /** @param {Value} next */
      const change = (next) => {
        entry.held = JSON.stringify(next);
        this.#change(name, next);
      };
      fill(entry.holder, field({ option, path: name, value, change }, titled(name)));
    }
    this.#showProblems(problems);
  }

  /** @param {Problem[]} problems */
  #showProblems(problems) {
    for (const place of this.element.querySelectorAll(".problem")) place.replaceChildren();
    for (const input of this.element.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
    const fields = [...this.element.querySelectorAll("[data-path]")];
    for (const { path, message } of problems) {
      // Fields come after those that hold them, so the last that fits is the deepest.
      const culprit =
        fields.findLast((one) => `${path}/`.startsWith(`${one.getAttribute("data-path")}/`));
      const text = culprit || !path ? capitalised(message) : `${titled(path)}: ${message}`;
      (culprit?.querySelector(".problem") ?? this.#general).append(html("p", {}, text));
      culprit?.querySelector(":scope > label > :last-child")?.setAttribute("aria-invalid", "true");
      for (const fold of this.element.querySelectorAll("details")) {
        if (culprit && fold.contains(culprit)) fold.open = true;
      }
    }
  }
}

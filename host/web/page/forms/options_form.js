// The form of a game's declared options, with the server's problems beside the fields at fault.
import { capitalised, fill, html, titled } from "../dom.js";
import { field } from "./controls.js";
/** @import {Draft, Option, Problem, Value, Verdict} from "../types.js" */

export class OptionsForm {
  #general = html("div", { class: "problem", role: "alert" });
  /** `held` is the JSON of a field's value. @type {Map<string, {holder: Element, held: string}>} */
  #fields = new Map();
  #change;
  element;

  /** @param {Option[]} options @param {(name: string, value: Value) => void} change */
  constructor(options, change) {
    this.#change = change;
    /** @param {Option} option */
    const holderFor = ({ name = "" }) => {
      const holder = html("div");
      this.#fields.set(name, { holder, held: "" });
      return holder;
    };
    const others = options.filter(({ main }) => !main).map(holderFor);
    this.element = html("div", { class: "options" },
      this.#general,
      ...options.filter(({ main }) => main).map(holderFor),
      others.length > 0 && html("details", {}, html("summary", {}, "More options"), ...others));
  }

  /** @param {Draft} draft @param {Verdict} verdict */
  show({ rules }, { options, values, problems }) {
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
      culprit?.closest("details")?.setAttribute("open", "");
    }
  }
}

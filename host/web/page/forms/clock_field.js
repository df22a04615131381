// How much time each seat gets: one of the usual clocks, or any other.
import { fill, html } from "../dom.js";
import { recall, remember } from "../memory.js";

const usual = ["none", "1+0", "3+2", "5+3", "10+5", "15+10", "30+20"];
const other = "other";

export class ClockField {
  #key;
  #choice = html("select", { "aria-label": "Clock" });
  #typed = html("input", {
    "aria-label": "Minutes, and seconds for each move", placeholder: "Minutes+seconds, as in 7+2",
    hidden: true,
  });
  element = html("div", { class: "row clock" }, "Clock", this.#choice, this.#typed);

  /** @param {string} key Under which the choice is remembered. */
  constructor(key) {
    this.#key = `clock ${key}`;
    this.#choice.addEventListener("change", () => {
      this.#typed.hidden = this.#choice.value !== other;
      if (this.#typed.hidden) remember(this.#key, this.value);
      else this.#typed.focus();
    });
  }

  get value() {
    return this.#choice.value === other ? this.#typed.value : this.#choice.value;
  }

  /** @param {string} own The variant's. */
  offer(own) {
    if (this.#choice.options.length > 0) return;
    /** @type {string} */
    const chosen = recall(this.#key) ?? own;
    const names = new Map([["none", "No clock"], [other, "Other…"]]);
    fill(this.#choice, ...[...new Set([...usual, own, chosen, other])].map((value) =>
      html("option", { value, selected: value === chosen }, names.get(value) ?? value)));
  }
}

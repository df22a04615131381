// The seats' clocks. The server keeps the time; this only counts on from what it last said.
import { capitalised, fill, html } from "../dom.js";
import { swatch } from "./sidebar.js";
/** @import {Game} from "../types.js" */

const short = 10_000;

/** "1:05:00", "4:59", and in the last ten seconds "0:09.4". @param {number} left */
function face(left) {
  const seconds = Math.floor(left / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  const whole = parts.map((part, at) => String(part).padStart(at > 0 ? 2 : 1, "0")).join(":");
  return left < short ? `${whole}.${Math.floor(left / 100) % 10}` : whole;
}

export class Clocks {
  element = html("div", { class: "clocks" });
  /** @type {Game["clock"]} */
  #clock = null;
  #heardAt = 0;
  /** @type {HTMLElement[]} */
  #faces = [];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const timer = setInterval(() => this.#tick(), 100);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Game} game */
  show({ clock, view }) {
    if (!clock || clock === this.#clock) return;
    this.#clock = clock;
    this.#heardAt = performance.now();
    this.#faces = view.seats.map(({ name }) =>
      html("span", { role: "timer", "aria-label": `${capitalised(name)}'s clock` }));
    fill(this.element, ...view.seats.map((seat, index) =>
      html("div", { class: index === clock.running ? "card running" : "card" },
        swatch(seat), this.#faces[index])));
    this.#tick();
  }

  #tick() {
    this.#clock?.left.forEach((had, seat) => {
      const spent = seat === this.#clock?.running ? performance.now() - this.#heardAt : 0;
      const left = Math.max(had - spent, 0);
      const element = this.#faces[seat];
      if (element.textContent !== face(left)) element.textContent = face(left);
      element.classList.toggle("short", left < short);
    });
  }
}

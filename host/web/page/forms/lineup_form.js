// Who takes each seat: a guest, a profile or a bot.
import { get, startGame } from "../api.js";
import { capitalised, fill, html } from "../dom.js";
import { swatch } from "../game/sidebar.js";
/** @import {Draft, Scores, Seat} from "../types.js" */

export class LineupForm {
  /** By seat. @type {{kind: HTMLSelectElement, name: HTMLInputElement}[]} */
  #rows = [];
  #seatCount = 0;
  #shown = "";
  #list = html("div");
  #profiles = html("datalist", { id: "profiles" });
  element = html("fieldset", { class: "lineup" },
    html("legend", {}, "Who plays"), this.#list, this.#profiles,
    html("small", {}, "A person who gives a name earns XP and a place on the leaderboard."));

  constructor() {
    /** @param {Scores} scores */
    const offer = ({ profiles }) =>
      fill(this.#profiles, ...profiles.map(({ name }) => html("option", { value: name })));
    // If the store fails, a name can still be typed, and the game then says what is wrong.
    get("scores").then(offer, () => undefined);
  }

  /** @param {Seat[]} seats @param {string[]} bots */
  show(seats, bots) {
    const shown = JSON.stringify([seats, bots]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#seatCount = seats.length;
    const usualBot = bots.includes("easy") ? "easy" : bots[0];
    fill(this.#list, ...seats.map((seat, index) => {
      const title = capitalised(seat.name);
      const old = this.#rows[index];
      const chosen = old?.kind.value ?? (index === 0 ? "human" : usualBot);
      const name = html("input", {
        list: "profiles", placeholder: "Guest", maxlength: 64, value: old?.name.value,
        "aria-label": `Name for ${title}`, hidden: chosen !== "human",
      });
      const kind = html("select", { "aria-label": `Player for ${title}` },
        ...["human", ...bots].map((who) => html("option", { value: who, selected: who === chosen },
          who === "human" ? "Person" : `Bot: ${who}`)));
      kind.addEventListener("change", () => (name.hidden = kind.value !== "human"));
      this.#rows[index] = { kind, name };
      return html("div", { class: "seat" }, html("span", {}, swatch(seat), title), kind, name);
    }));
  }

  /** Starts the game and goes to it. @param {Draft} draft */
  play(draft) {
    const players = this.#rows.slice(0, this.#seatCount).map(({ kind, name }) =>
      (kind.value === "human" && name.value.trim() ? `human:${name.value}` : kind.value));
    return startGame("games", { ...draft, players });
  }
}

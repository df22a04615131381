// Who takes each seat: a guest, a profile or a bot, and with which symbol.
import { get, startGame } from "../api.js";
import { capitalised, fill, html } from "../dom.js";
import { swatch } from "../game/sidebar.js";
import { recall, remember } from "../memory.js";
/** @import {Draft, Profile, Scores, Seat} from "../types.js" */

/**
 * Without a `symbol`, the profile's last one is offered.
 * @typedef {{kind: string, name: string, symbol?: string}} Choice
 */

const firstSymbols = ["R", "G", "B", "Y"];

export class LineupForm {
  /** By seat. @type {Choice[]} */
  #choices;
  /** @type {Seat[]} */
  #seats = [];
  /** @type {Profile[]} */
  #profiles = [];
  /** One for each row, to offer the symbols anew. @type {(() => void)[]} */
  #symbolOffers = [];
  #key;
  #shown = "";
  #list = html("div");
  #names = html("datalist", { id: "profiles" });
  /** What the game will count for. */
  stakes = html("small");
  element = html("fieldset", { class: "lineup" },
    html("legend", {}, "Who plays"), this.#list, this.#names, this.stakes);

  /** @param {string} key Under which the choices are remembered. */
  constructor(key) {
    this.#key = `lineup ${key}`;
    this.#choices = recall(this.#key) ?? [];
    /** @param {Scores} scores */
    const offer = ({ profiles }) => {
      this.#profiles = profiles;
      fill(this.#names, ...profiles.map(({ name }) => html("option", { value: name })));
      for (const offerSymbols of this.#symbolOffers) offerSymbols();
    };
    // If the store fails, a name can still be typed, and the game then says what is wrong.
    get("scores").then(offer, () => undefined);
  }

  /** @param {Seat[]} seats @param {string[]} bots */
  show(seats, bots) {
    const shown = JSON.stringify([seats, bots]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#seats = seats;
    this.#symbolOffers = [];
    const kinds = ["human", ...bots];
    fill(this.#list, ...seats.map((seat, index) => {
      const isPartner = seat.team !== undefined && seat.team === seats[0].team;
      const usual = index === 0 ? "human" : isPartner ? "medium" : "easy";
      const choice = (this.#choices[index] ??= { kind: usual, name: "" });
      if (!kinds.includes(choice.kind)) choice.kind = usual;
      return this.#row(seat, choice, kinds);
    }));
  }

  /**
   * Starts the game and goes to it.
   * @param {Draft & {clock?: string}} draft @param {boolean} [practice]
   */
  play(draft, practice = false) {
    const choices = this.#choices.slice(0, this.#seats.length);
    const players = choices.map(({ kind, name }) =>
      (kind === "human" && name.trim() ? `human:${name}` : kind));
    // The seat's own symbol means none, and lets the profile forget its last.
    const symbols = choices.map((choice, index) => {
      const seat = this.#seats[index];
      if (choice.kind !== "human") return "";
      return this.#symbolOf(choice, seat) || (choice.symbol === "" ? seat.symbol : "");
    });
    return startGame("games", { ...draft, players, symbols, practice });
  }

  /** @param {Choice} choice */
  #profileOf({ name }) {
    return this.#profiles.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
  }

  /** @param {Choice} choice @param {Seat} seat */
  #symbolsFor(choice, seat) {
    return (this.#profileOf(choice)?.symbols ?? firstSymbols).filter((one) => one !== seat.symbol);
  }

  /** @param {Choice} choice @param {Seat} seat */
  #symbolOf(choice, seat) {
    const last = this.#profileOf(choice)?.symbol ?? "";
    const wanted = choice.symbol ?? (this.#seats.some(({ symbol }) => symbol === last) ? "" : last);
    return this.#symbolsFor(choice, seat).includes(wanted) ? wanted : "";
  }

  /** @param {Seat} seat @param {Choice} choice @param {string[]} kinds */
  #row(seat, choice, kinds) {
    const title = capitalised(seat.name);
    const kind = html("select", { "aria-label": `Player for ${title}` },
      ...kinds.map((who) => html("option", { value: who, selected: who === choice.kind },
        who === "human" ? "Person" : `Bot: ${who}`)));
    const name = html("input", {
      list: "profiles", placeholder: "Guest", maxlength: 64, value: choice.name,
      "aria-label": `Name for ${title}`,
    });
    const symbol = html("select", { "aria-label": `Symbol for ${title}`, title: "Symbol" });
    const offerSymbols = () => {
      name.hidden = symbol.hidden = choice.kind !== "human";
      fill(symbol, ...["", ...this.#symbolsFor(choice, seat)].map((value) =>
        html("option", { value }, value || "Plain")));
      symbol.value = this.#symbolOf(choice, seat);
    };
    /** @param {Partial<Choice>} change */
    const choose = (change) => {
      Object.assign(choice, change);
      remember(this.#key, this.#choices);
      offerSymbols();
    };
    kind.addEventListener("change", () => choose({ kind: kind.value }));
    name.addEventListener("input", () => choose({ name: name.value }));
    symbol.addEventListener("change", () => choose({ symbol: symbol.value }));
    this.#symbolOffers.push(offerSymbols);
    offerSymbols();
    return html("div", { class: "seat" },
      html("span", {}, swatch(seat), title), kind, name, symbol);
  }
}

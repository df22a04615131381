// Lets a person make a move by pointing: on the board, at a token in a panel, or at a choice.
import { hasFont, isPiece } from "../board/faces.js";
import { withHands } from "../board/hands.js";
import { listenTo } from "../board/input.js";
import { glyphIcon } from "../board/tokens.js";
import { button, capitalised, html, refill } from "../dom.js";
import { carried, Picking, samePick } from "./picking.js";
/** @import {Board} from "../board/board.js" */
/** @import {Move, Pick, View} from "../types.js" */

export class Mover {
  /** The buttons of the choices. */
  element = html("div", { class: "choices", role: "group", "aria-label": "Choices" });
  /** @type {View | undefined} */
  #view;
  #picking = new Picking([]);
  #isCarrying = false;
  #board;
  #play;

  /**
   * @param {Board} board
   * @param {(move: Move, dropped?: string) => unknown} play
   */
  constructor(board, play) {
    this.#board = board;
    this.#play = play;
    listenTo(board, "Board", {
      press: (site, token) => this.press(site, token),
      drop: (site) => {
        const pick = this.#pickOn(site);
        if (pick) this.#make(pick, site);
        else this.#restart();
      },
      cancel: () => this.#restart(),
    });
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#restart());
  }

  /** Offers the moves of a view, or none. @param {View} [view] */
  offer(view) {
    this.#view = view && { ...view, tokens: withHands(view).tokens };
    this.#restart();
  }

  /** Shows one way to make a move. @param {string} name */
  suggest(name) {
    const way = this.#view?.moves.find((move) => move.name === name)?.ways[0] ?? [];
    this.#restart();
    this.#board.highlight("hint", this.#sitesOf(way));
    this.#board.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Returns whether a move has just begun on that site, so that its token may be dragged.
   * @param {string} site Or a panel. @param {string} [token]
   */
  press(site, token) {
    let pick = this.#pickOn(site, token);
    if (!pick) {
      const wasPicked = this.#sitesOf(this.#picking.made).includes(site);
      this.#restart();
      if (!wasPicked) pick = this.#pickOn(site, token);
    }
    if (pick) this.#make(pick);
    return pick !== undefined && this.#sitesOf(this.#picking.made).length === 1;
  }

  #restart() {
    this.#picking = new Picking(this.#view?.moves ?? []);
    this.#board.highlight("hint", []);
    this.#draw();
  }

  /** @param {Pick} pick @param {string} [dropped] */
  #make(pick, dropped) {
    const move = this.#picking.pick(pick);
    if (move) {
      this.offer(undefined);
      this.#play(move, dropped);
    } else {
      this.#draw();
      if (this.#picking.targets().length === 0) this.element.querySelector("button")?.focus();
    }
  }

  /** @param {Pick[]} picks */
  #sitesOf(picks) {
    return picks.flatMap(({ kind, name }) => {
      if (kind === "token") return this.#view?.tokens.find(({ id }) => id === name)?.site ?? [];
      return kind === "site" ? name : [];
    });
  }

  /** The very token that was hit comes first. @param {string} site @param {string} [token] */
  #pickOn(site, token = "") {
    const targets = this.#picking.targets();
    return targets.find((pick) => samePick(pick, { kind: "token", name: token })) ??
      targets.find((pick) => this.#sitesOf([pick]).includes(site));
  }

  /** The piece that the move began with. */
  #piece() {
    const [from] = this.#sitesOf(this.#picking.made);
    return this.#view?.tokens.find((token) => token.site === from && isPiece(token));
  }

  /** The rest of a move is picked on the board as its first two picks leave it. */
  #showTokens() {
    if (!this.#view) return;
    const { tokens } = this.#view;
    const [first, second] = this.#picking.made;
    const piece = first?.kind !== "choice" && second?.kind === "site" && this.#piece();
    if (piece || this.#isCarrying) {
      this.#board.rearrange(piece ? carried(tokens, piece, second.name) : tokens);
    }
    this.#isCarrying = Boolean(piece);
  }

  /** What to do after the first two places, which need no words. @param {Pick[]} targets */
  #question(targets) {
    if (targets.length === 0 || this.#sitesOf(this.#picking.made).length < 2) return false;
    const { glyph } = targets[0];
    return html("strong", { role: "status" },
      glyph && hasFont(glyph) ? `Now pick a place for ${glyph}` : "Now pick one more place");
  }

  #draw() {
    const board = this.#board;
    const { made } = this.#picking;
    const targets = this.#picking.targets();
    const picked = this.#sitesOf(made);
    this.#showTokens();
    const shown = new Set(this.#sitesOf(targets.filter(({ last }) => last || made.length > 0)));
    // Where any free site will do, a dot on each says nothing.
    const occupied = new Set(this.#view?.tokens.map(({ site }) => site));
    const free = [...board.layout.byName.keys()].filter((site) => !occupied.has(site));
    const anywhere = made.length === 0 && free.length > 8 && free.every((site) => shown.has(site));
    board.highlight("picked", picked);
    board.highlight("target", anywhere ? [] : [...shown]);
    board.enable(new Set(this.#sitesOf(targets)));

    const { seat = null, seats = [], choices: order = [] } = this.#view ?? {};
    /** @param {Pick} pick */
    const place = ({ name }) => order.indexOf(name);
    const choices = this.#picking.choices().sort((a, b) => place(a) - place(b)).map((pick) => {
      const icon = pick.glyph && glyphIcon(pick.glyph, seat, seats, this.#piece());
      const choice = button(icon, () => this.#make(pick));
      choice.append(capitalised(pick.name));
      return choice;
    });
    const chosen = made.filter(({ kind }) => kind === "choice").map(({ name }) => name);
    const canGoBack =
      chosen.length > 0 || picked.length > 1 || (made.length > 0 && choices.length > 0);
    this.element.classList.toggle("urgent", picked.length > 0 && targets.length === 0);
    this.element.classList.toggle("pending", picked.length > (targets.length === 0 ? 0 : 1));
    const hadFocus = this.element.contains(document.activeElement);
    refill(this.element,
      chosen.length > 0 && html("strong", {}, capitalised(chosen.join(", "))),
      this.#question(targets),
      ...choices,
      canGoBack && button("Back", () => this.#restart(), { class: "quiet" }));
    if (hadFocus && choices.length === 0) board.element.focus({ preventScroll: true });
  }
}

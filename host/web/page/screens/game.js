// A game in play: the board, and all that stands beside it.
import { get, startGame } from "../api.js";
import { Board } from "../board/board.js";
import { isWooden, sitsOpposite, switchLetters } from "../board/faces.js";
import { button, fill, html, refill, titled } from "../dom.js";
import { actionButtons } from "../game/actions.js";
import { Clocks } from "../game/clocks.js";
import { Connection } from "../game/connection.js";
import { Mover } from "../game/mover.js";
import {
  legendEntries, moveRows, panelBoxes, resultLines, seatRows, seatTitle, statusText,
} from "../game/sidebar.js";
import { lastMoveSites, Story, storyLines } from "../game/story.js";
import { turnButton } from "../game/turn_button.js";
/** @import {Frame, Game, GameEvent, Picture, Screen} from "../types.js" */

class GameScreen {
  /** @type {Game | undefined} */
  #game;
  /** How many steps the board shows. */
  #shown = 0;
  /** @type {string | undefined} */
  #dropped;
  #board = new Board();
  #mover = new Mover(this.#board, (move, dropped) => this.#play(move.name, dropped));
  #connection;
  #clocks;

  #title = html("h1");
  #status = html("div", { class: "status", role: "status" });
  #prompt = html("div", { class: "prompt" });
  #seats = html("ul", { class: "card seats", "aria-label": "Seats" });
  #panels = html("div", { class: "panels" });
  #legend = html("ul", { class: "legend", "aria-label": "Marks on the board" });
  #story = new Story();
  #moves = html("ol", { class: "moves", "aria-label": "Moves" });
  #actions = html("div", { class: "actions" });
  #typed = html("input", {
    "aria-label": "Type a move", placeholder: "Type a move", autocomplete: "off",
    autocapitalize: "off", spellcheck: "false",
  });
  #letters = button("Aa", () => {
    switchLetters();
    return this.#review(this.#shown);
  }, { class: "quiet", "aria-label": "Switch to letters or back", title: "Letters or glyphs" });
  #stage = html("div", { class: "stage" }, this.#board.element);

  element = html("div", { class: "game" },
    this.#stage,
    html("div", { class: "column" },
      html("div", { class: "card turn" },
        this.#title, this.#status, this.#prompt, this.#mover.element, this.#story.element),
      this.#legend,
      this.#panels,
      this.#seats,
      html("div", { class: "card history" }, this.#moves),
      this.#navigation(),
      this.#actions));

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.#connection = new Connection(id, (game) => this.#show(game), signal);
    this.#clocks = new Clocks(signal);
    this.element.querySelector(".column")?.prepend(this.#clocks.element);
    // The list has no height until the screen is shown.
    new ResizeObserver(() => this.#scrollMoves()).observe(this.#moves);
    this.#moves.addEventListener("click", ({ target }) => {
      const steps = target instanceof HTMLElement && target.dataset.steps;
      if (steps) void this.#review(Number(steps));
    });
  }

  async open() {
    const { players } = await this.#connection.refresh();
    if (players.filter(({ human }) => human).length !== 1) return;
    const { picture } = await this.#connection.frame(0);
    if (sitsOpposite(picture, players.findIndex(({ human }) => human))) await this.#flip();
  }

  #navigation() {
    /** @param {string} glyph @param {string} label @param {() => unknown} click */
    const small = (glyph, label, click) =>
      button(glyph, click, { class: "quiet", "aria-label": label, title: label });
    /** @param {Event} event */
    const submit = async (event) => {
      event.preventDefault();
      await this.#play(this.#typed.value);
      this.#typed.value = "";
    };
    return html("form", { class: "navigation", submit },
      this.#typed,
      small("«", "Show the start", () => this.#review(0)),
      small("‹", "Show one step earlier", () => this.#review(this.#shown - 1)),
      small("›", "Show one step later", () => this.#review(this.#shown + 1)),
      small("»", "Show the present", () => this.#review(Infinity)),
      small("⇅", "Turn the board", () => this.#flip()),
      this.#letters);
  }

  /** @param {string} move @param {string} [dropped] */
  #play(move, dropped) {
    this.#dropped = dropped;
    return this.#act("move", { move });
  }

  /** @param {"move" | "roll"} action @param {object} [details] */
  async #act(action, details) {
    if (!this.#game) return;
    await this.#connection.act(action, this.#game.revision, details);
  }

  #flip() {
    this.#board.flipped = !this.#board.flipped;
    return this.#review(this.#shown);
  }

  /** Shows the game after that many steps. @param {number} steps */
  async #review(steps) {
    const game = this.#game;
    if (!game) return;
    if (steps >= game.steps.length) return this.#show(game);
    const frame = await this.#connection.frame(Math.max(steps, 0));
    if (game === this.#game) this.#show(game, frame);
  }

  /** @param {Game} game @param {Frame} [frame] An earlier moment, which is under review. */
  #show(game, frame) {
    const { view } = game;
    const picture = frame?.picture ?? view;
    const steps = frame?.steps ?? game.steps.length;
    const past = frame ? [frame] : game.recent;
    const isFresh = this.#game && (!frame || steps === this.#shown + 1);
    const unseen = past.filter((one) => isFresh && one.steps > this.#shown);
    const events = unseen.flatMap((one) => one.events);
    const story = storyLines(game, frame ? past : past.filter((one) => one.steps > game.story));
    const seats = view.seats.map((seat, at) => ({ ...seat, chosen: game.players[at]?.symbol }));
    const canMove = !frame && game.awaiting === "move";
    this.#game = game;
    this.#shown = steps;

    this.#board.show(picture, seats, events, this.#dropped);
    this.#dropped = undefined;
    this.#board.highlight("last", lastMoveSites(game, past));
    this.#board.highlight("struck", story.flatMap(({ struck }) => struck));
    this.#mover.offer(canMove ? view : undefined);
    this.#showPanels(game, picture, events, canMove);
    this.#story.show(story);
    this.#clocks.show(game);
    this.#showMoves(game);
    this.#showTurn(game, frame);
    this.#showPrompt(game, frame);
    this.#letters.hidden = !picture.tokens.some(isWooden);
    this.#typed.disabled = frame !== undefined;
    this.element.classList.toggle("past", frame !== undefined);
    // Without a board, the panels take its place.
    if (picture.sites.length === 0 && this.#panels.parentNode !== this.#stage) {
      this.#stage.append(this.#panels);
    }
    const { id, revision } = game;
    Object.assign(this.element.dataset, { id, revision, steps });
  }

  /**
   * @param {Game} game @param {Picture} picture @param {GameEvent[]} events
   * @param {boolean} canMove
   */
  #showPanels({ view }, picture, events, canMove) {
    const picks = canMove ? view.moves.flatMap(({ ways }) => ways.flat()) : [];
    const pickable = new Set(picks.filter(({ kind }) => kind === "token").map(({ name }) => name));
    const roller = events.find(({ effect }) => effect === "roll")?.seat;
    refill(this.#panels, ...panelBoxes(picture, view.seats, roller, pickable,
      (panel, token) => this.#mover.press(panel, token)));
    fill(this.#legend, ...legendEntries(picture));
  }

  /** @param {Game} game */
  #showMoves(game) {
    fill(this.#moves, ...moveRows(game, this.#shown));
    requestAnimationFrame(() => this.#scrollMoves());
  }

  #scrollMoves() {
    const current = this.#moves.querySelector("[aria-current]");
    if (current instanceof HTMLElement) {
      this.#moves.scrollTop = current.offsetTop - this.#moves.clientHeight / 2;
    }
  }

  /** @param {Game} game @param {Frame} [past] */
  #showTurn(game, past) {
    const { result, notices, steps, practice } = game;
    const aside = [practice && "Practice, no rewards", !result && !past && `Turn ${game.turn}`];
    const heading = past ? `Looking back: step ${past.steps} of ${steps.length}` : statusText(game);
    fill(this.#title,
      titled(game.variant), " ", html("small", {}, aside.filter(Boolean).join(" · ")));
    fill(this.#status, html("h2", {}, heading), ...(result && !past ? resultLines(result) : []),
      ...notices.map((notice) => html("p", { class: "problem" }, notice)));
    fill(this.#seats, ...seatRows(game));
    refill(this.#actions,
      ...actionButtons(game, past, this.#connection, (move) => this.#mover.suggest(move)));
  }

  /** The button that is due, if any. @param {Game} game @param {Frame} [past] */
  #dueButton(game, past) {
    const { id, result, awaiting, person, shared } = game;
    if (past) return button("Back to the present", () => this.#review(Infinity));
    if (awaiting === "roll") return turnButton("Roll", () => this.#act("roll"));
    if (awaiting === "handover") {
      return turnButton(`Show the secrets of ${seatTitle(game, person)}`,
        () => this.#connection.lookAs(person));
    }
    // In a game that is shared with the terminal, that offers the rematch.
    return result && html("div", { class: "after" },
      !shared && turnButton("Rematch", () => startGame(`games/${id}/rematch`), "primary"),
      game.steps.length > 0 && html("a", { class: "button", href: `#/review/${id}` }, "Review"));
  }

  /**
   * The focus passes between the board and the button that is due.
   * @param {Game} game @param {Frame} [past]
   */
  #showPrompt(game, past) {
    const focused = document.activeElement;
    const wasHere = this.#prompt.contains(focused);
    fill(this.#prompt, this.#dueButton(game, past));
    const next = game.result || past ? null : this.#prompt.querySelector("button");
    if (wasHere || (next && (focused === document.body || focused === this.#board.element))) {
      (next ?? this.#board.element).focus({ preventScroll: true });
    }
  }
}

/** @type {Screen} */
export async function gameScreen(id, signal) {
  const screen = new GameScreen(id, signal);
  await screen.open();
  return screen.element;
}

/** The game that the terminal is at, in mixed mode. @type {Screen} */
export async function sharedScreen(_, signal) {
  /** @type {{shared: string}} */
  const { shared } = await get("changes");
  return gameScreen(shared, signal);
}

// A finished game under review: each turn with the played move and a better one, and second tries.
import { get, post, startGame } from "../api.js";
import { Board } from "../board/board.js";
import { sitsOpposite } from "../board/faces.js";
import { button, capitalised, fill, html, refill, svg, titled } from "../dom.js";
import { Mover } from "../game/mover.js";
import { download } from "../game/sharing.js";
import { moveRows, panelBoxes, seatTitle, statusText } from "../game/sidebar.js";
import { pointer } from "../review/arrows.js";
import { percent, seatTable, turningPoints } from "../review/figures.js";
import { Graph } from "../review/graph.js";
import { awaitReview } from "../review/waiting.js";
/** @import {Child} from "../dom.js" */
/** @import {Game, Picture, Review, ReviewedMove, Screen, View} from "../types.js" */

class ReviewScreen {
  #game;
  #path;
  /** @type {Review | null} */
  #review = null;
  /** The board shows the position before this step. */
  #step = 0;
  /** The mistakes that are yet to be tried again, the present one first. @type {ReviewedMove[]} */
  #retries = [];

  #board = new Board();
  #pointers = svg("g");
  #mover = new Mover(this.#board, ({ name }) => this.#tryMove(name));
  #graph = new Graph((step) => this.#go(step));
  #words = html("div", { class: "verdict", role: "status" });
  #buttons = html("div", { class: "actions" });
  #figures = html("div", { class: "card figures" });
  #panels = html("div", { class: "panels" });
  #moves = html("ol", { class: "moves", "aria-label": "Moves" });
  #stage = html("div", { class: "stage" }, this.#board.element);

  /** @param {Game} game @param {string} path */
  constructor(game, path) {
    this.#game = game;
    this.#path = path;
    this.#board.element.append(this.#pointers);
    this.#graph.element.hidden = true;
    this.#moves.addEventListener("click", ({ target }) => {
      const steps = target instanceof HTMLElement && target.dataset.steps;
      if (steps) void this.#go(Number(steps) - 1);
    });
    this.element = html("div", { class: "game review" },
      this.#stage,
      html("div", { class: "column" },
        html("div", { class: "card turn" },
          html("h1", {}, titled(game.variant), " ", html("small", {}, statusText(game))),
          this.#words, this.#mover.element, this.#buttons),
        this.#graph.element, this.#figures, this.#panels,
        html("div", { class: "card history" }, this.#moves),
        this.#navigation()));
  }

  /** @param {AbortSignal} signal */
  async open(signal) {
    const { players } = this.#game;
    const people = players.flatMap(({ human }, seat) => (human ? [seat] : []));
    /** @type {View} */
    const start = await get(`${this.#path}/turn?step=0`);
    this.#board.flipped = people.length === 1 && sitsOpposite(start, people[0]);
    await this.#go(0);
    addEventListener("keydown", ({ key, target }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && target !== this.#board.element) void this.#go(this.#step + by);
    }, { signal });
    void this.#load(signal);
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const review = await awaitReview(this.#path, this.#figures, signal);
    if (!review) return;
    this.#review = review;
    this.#graph.show(review, this.#game.view.seats, this.#game.steps.length);
    fill(this.#figures, seatTable(this.#game, review),
      html("div", { class: "worst", role: "group", "aria-label": "The moves that lost most" },
        ...turningPoints(this.#game, review, (step) => this.#go(step))),
      review.unjudged > 0 &&
        button(`Judge the other ${review.unjudged}`, () => this.#load(signal)));
    await this.#go(this.#step || (review.turning_points[0] ?? 0));
  }

  #navigation() {
    /** @param {string} glyph @param {string} label @param {() => unknown} click */
    const small = (glyph, label, click) =>
      button(glyph, click, { class: "quiet", "aria-label": label, title: label });
    const { id, suffix } = this.#game;
    return html("div", { class: "navigation" },
      html("a", { class: "button", href: `#/game/${id}` }, "Game"),
      suffix && button(suffix.toUpperCase(), async () =>
        download(await get(`${this.#path}/review/file`)),
      { class: "wide", title: "Download it with the notes" }),
      small("‹", "Show one step earlier", () => this.#go(this.#step - 1)),
      small("›", "Show one step later", () => this.#go(this.#step + 1)),
      small("⇅", "Turn the board", () => {
        this.#board.flipped = !this.#board.flipped;
        return this.#show();
      }));
  }

  /** @param {number} step */
  #go(step) {
    this.#retries = [];
    this.#step = Math.min(Math.max(step, 0), this.#game.steps.length - 1);
    return this.#show();
  }

  /** A person's own, or else all. */
  #mistakes() {
    const { players } = this.#game;
    const hasPeople = players.some(({ human }) => human);
    return (this.#review?.moves ?? [])
      .filter(({ lapse, seat }) => lapse && (!hasPeople || players[seat].human));
  }

  /** @param {ReviewedMove[]} mistakes */
  #retry(mistakes) {
    if (mistakes.length === 0) return this.#go(this.#step);
    this.#retries = mistakes;
    this.#step = mistakes[0].step;
    return this.#show();
  }

  /** @param {string} [remark] On a try that was not good enough. */
  async #show(remark) {
    const step = this.#step;
    /** @type {View} */
    const view = await get(`${this.#path}/turn?step=${step}`);
    if (step !== this.#step) return;
    const move = this.#review?.moves.find((one) => one.step === step);
    const [mistake] = this.#retries;
    this.#draw(view, mistake && view);
    const played = move?.move ??
      view.moves.find(({ display }) => display === this.#game.steps[step].text)?.name ?? null;
    fill(this.#pointers, pointer(this.#board, view, played, "played"),
      move?.lapse && !mistake && pointer(this.#board, view, move.better, "better"));
    this.#pointers.classList.toggle("lapsed", Boolean(move?.lapse));
    this.#graph.pointAt(step);
    this.#listMoves();
    if (mistake) this.#askAgain(mistake, remark);
    else this.#comment(move);
    this.element.dataset.step = String(step);
  }

  /** @param {Picture} picture @param {View} [offered] Whose moves may be tried. */
  #draw(picture, offered) {
    const { seats } = this.#game.view;
    this.#board.show(picture, seats);
    this.#mover.offer(offered);
    const picks = offered?.moves.flatMap(({ ways }) => ways.flat()) ?? [];
    const pickable = new Set(picks.filter(({ kind }) => kind === "token").map(({ name }) => name));
    refill(this.#panels, ...panelBoxes(picture, seats, undefined, pickable,
      (panel, token) => this.#mover.press(panel, token)));
    if (picture.sites.length === 0) this.#stage.append(this.#panels);
  }

  #listMoves() {
    fill(this.#moves, ...moveRows(this.#game, this.#step + 1));
    for (const { step, lapse } of this.#review?.moves ?? []) {
      if (lapse) this.#moves.querySelector(`[data-steps="${step + 1}"]`)?.classList.add(lapse);
    }
    const current = this.#moves.querySelector("[aria-current]");
    if (current instanceof HTMLElement) {
      this.#moves.scrollTop = current.offsetTop - this.#moves.clientHeight / 2;
    }
  }

  /** @param {string} words @param {string | undefined} kind @param {Child[]} buttons */
  #say(words, kind, ...buttons) {
    fill(this.#words, html("p", { class: kind }, words));
    refill(this.#buttons, ...buttons);
  }

  /** @param {ReviewedMove} [move] */
  #comment(move) {
    const step = this.#step;
    const { seat, text, chance } = this.#game.steps[step];
    const deed = `${seatTitle(this.#game, seat)} ${chance ? "gets" : "plays"} ${text}`;
    const mistakes = this.#mistakes();
    const plain = move ? `${deed}, with chances of ${percent(move.after)}.` : `${deed}.`;
    this.#say(move?.comment ?? plain, move?.lapse ?? undefined,
      button("Play on from here", () => startGame(`${this.#path}/branch`, { step })),
      mistakes.length > 0 && button("Retry the mistakes", () => this.#retry(mistakes)));
  }

  /** @param {ReviewedMove} mistake @param {string} [remark] */
  #askAgain({ step, seat, better }, remark) {
    const task = `${this.#game.steps[step].text} was played here. ` +
      `Find a better move for ${capitalised(this.#game.view.seats[seat].name)}.`;
    this.#say(remark ?? task, remark && "mistake",
      button("Show it", () => this.#tryMove(better ?? "")),
      button("Skip", () => this.#retry(this.#retries.slice(1))),
      button("Stop", () => this.#go(step)));
  }

  /** @param {string} move */
  async #tryMove(move) {
    const retries = this.#retries;
    this.#say("Thinking…", undefined);
    /** @type {{good: boolean, words: string, picture: Picture}} */
    const { good, words, picture } =
      await post(`${this.#path}/review/retry`, { step: this.#step, move });
    if (retries !== this.#retries) return;
    if (!good) return this.#show(words);
    this.#draw(picture);
    fill(this.#pointers);
    this.#say(words, "good",
      button(retries.length > 1 ? "Next mistake" : "Done", () => this.#retry(retries.slice(1))));
  }
}

/** @type {Screen} */
export async function reviewScreen(id, signal) {
  const path = `games/${encodeURIComponent(id)}`;
  const screen = new ReviewScreen(await get(path), path);
  await screen.open(signal);
  return screen.element;
}

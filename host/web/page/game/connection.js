// Keeps one game in step with the server: it sends the user's actions, and hears of all others.
import { get, makeQueue, post } from "../api.js";
import { watchChanges } from "../changes.js";
import { presence } from "../presence.js";
/** @import {Frame, Game, RulesHelp} from "../types.js" */

export class Connection {
  /** @type {Game | undefined} */
  #game;
  /** Whose secrets the page may show, where people take turns at it. @type {number | null} */
  #seat = null;
  #inOrder = makeQueue();
  #id;
  #path;
  #listener;

  /** @param {string} id @param {(game: Game) => void} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.#id = id;
    this.#path = `games/${encodeURIComponent(id)}`;
    this.#listener = listener;
    watchChanges(({ revisions, shared }) => this.#inOrder(async () => {
      if (signal.aborted || !this.#game) return;
      // The terminal has gone on to a rematch.
      if (this.#game.shared && shared && shared !== id) location.hash = `#/game/${shared}`;
      else if (revisions[id] > this.#game.revision) await this.#fetch();
    }), signal);
    presence.addEventListener("back", () => this.refresh(), { signal });
  }

  refresh() {
    return this.#inOrder(() => this.#fetch());
  }

  /** Uncovers what the person who is to move knows. @param {number | null} seat */
  lookAs(seat) {
    this.#seat = seat;
    return this.refresh();
  }

  /**
   * Acts on the position of that revision. The server refuses it if the game has moved on.
   * @param {"move" | "roll" | "undo" | "resign" | "draw" | "hint"} action
   * @param {number} revision @param {object} [details]
   */
  act(action, revision, details = {}) {
    return this.#inOrder(async () => {
      try {
        const path = `${this.#path}/${action}${this.#query()}`;
        return this.#accept(await post(path, { revision, ...details }));
      } catch (refusal) {
        await this.#fetch();
        throw refusal;
      }
    });
  }

  /** @param {string} name @param {boolean} replace */
  save(name, replace) {
    return post(`${this.#path}/save`, { name, replace });
  }

  /** The game after that many steps. @param {number} count @returns {Promise<Frame>} */
  frame(count) {
    return get(`${this.#path}/frame?steps=${count}`);
  }

  /** @param {"record" | "own"} format @returns {Promise<{name: string, text: string}>} */
  file(format) {
    return get(`${this.#path}/file?format=${format}`);
  }

  /** @returns {Promise<RulesHelp>} */
  rules() {
    return get(`${this.#path}/rules`);
  }

  #query() {
    return this.#seat === null ? "" : `?seat=${this.#seat}`;
  }

  async #fetch() {
    return this.#accept(await get(this.#path + this.#query()));
  }

  /** @param {Game} game */
  #accept(game) {
    // Under --watch, the game goes on as another when its rules change.
    if (game.id !== this.#id) location.replace(`#/game/${game.id}`);
    if (game.person !== this.#seat) this.#seat = null;
    this.#game = game;
    this.#listener(game);
    return game;
  }
}

// An editor's draft and its history, which outlast a save, a test game and a reload. It touches no
// element. A draft here names every option, so it keeps its meaning when the file changes.
import { recall, remember } from "../memory.js";
/** @import {Draft, FileStatus} from "../types.js" */

/**
 * `filed` is what the file said at that `version`.
 * @typedef {{draft: Draft, earlier: Draft[], later: Draft[], filed: Draft, version: string}} Kept
 */

const mostSteps = 300;

/** @param {unknown} a @param {unknown} b */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * What `mine` changes in `old`, done to `fresh`.
 * @template {Record<string, unknown>} T @param {T} mine @param {T} old @param {T} fresh
 * @returns {T}
 */
const carried = (mine, old, fresh) => ({
  ...fresh,
  ...Object.fromEntries(Object.entries(mine).filter(([key, value]) => !isSame(value, old[key]))),
});

export class Desk {
  /** @type {Kept} */
  #kept;
  /** Changes of one group in a row, such as the letters of a word, are undone together. */
  #group = "";
  #variant;
  isRestored;

  /** @param {string} variant @param {FileStatus} file */
  constructor(variant, { draft, filed, version }) {
    this.#variant = variant;
    /** @type {Kept | undefined} */
    const kept = recall(`editor ${variant}`);
    this.#kept = kept ?? { draft, earlier: [], later: [], filed, version };
    this.isRestored = kept !== undefined;
  }

  get draft() {
    return { ...this.#kept.draft, variant: this.#variant };
  }

  get version() {
    return this.#kept.version;
  }

  get canUndo() {
    return this.#kept.earlier.length > 0;
  }

  get canRedo() {
    return this.#kept.later.length > 0;
  }

  /** @param {Partial<Draft>} change @param {string} [group] */
  change({ rules, ...rest }, group = "") {
    const { draft, earlier } = this.#kept;
    const next = { ...draft, ...rest, rules: { ...draft.rules, ...rules } };
    if (isSame(next, draft)) return;
    if (!group || group !== this.#group) earlier.push(draft);
    this.#group = group;
    this.#keep({ draft: next, earlier: earlier.slice(-mostSteps), later: [] });
  }

  reset() {
    this.change(this.#kept.filed);
  }

  undo() {
    this.#step(this.#kept.earlier, this.#kept.later);
  }

  redo() {
    this.#step(this.#kept.later, this.#kept.earlier);
  }

  /**
   * Takes up a file that has changed on disk. If the draft had changes of its own, one undo brings
   * them back on top of the file's, and this returns true.
   * @param {FileStatus} file
   */
  follow({ filed, version }) {
    const { draft, filed: old } = this.#kept;
    const rules = carried(draft.rules, old.rules, filed.rules);
    const mine = { ...carried(draft, old, filed), variant: filed.variant, rules };
    const hadChanges = !isSame(mine, filed);
    if (hadChanges) this.#kept.earlier.push(mine);
    this.#group = "";
    this.#keep({ draft: filed, later: [], filed, version });
    return hadChanges;
  }

  /**
   * The draft is now the file of that variant, which gets the history too.
   * @param {string} variant @param {FileStatus} file
   */
  saved(variant, { filed, version }) {
    this.#group = "";
    this.moveTo(variant);
    this.#keep({ draft: filed, filed, version });
  }

  /** @param {string} variant */
  moveTo(variant) {
    this.forget();
    this.#variant = variant;
    this.#keep({});
  }

  forget() {
    remember(`editor ${this.#variant}`, undefined);
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#kept.draft);
    this.#group = "";
    this.#keep({ draft });
  }

  /** @param {Partial<Kept>} change */
  #keep(change) {
    const key = `editor ${this.#variant}`;
    Object.assign(this.#kept, change);
    // Where the history has no room, the draft itself still has.
    if (!remember(key, this.#kept)) remember(key, { ...this.#kept, earlier: [], later: [] });
  }
}

// Designs a variant by painting and by its options, to be tried out or saved as a file.
import { makeQueue, post } from "../api.js";
import { toast } from "../dialogs.js";
import { button, capitalised, fill, html, titled } from "../dom.js";
import { Desk } from "../editor/desk.js";
import {
  askNewName, deleteVariant, difference, renameVariant, saveDraft,
} from "../editor/filing.js";
import { inDrawingTerms, lostThings, wordsOf } from "../editor/remarks.js";
import { Easel } from "../forms/easel.js";
import { LineupForm } from "../forms/lineup_form.js";
import { OptionsForm } from "../forms/options_form.js";
import { recall, remember } from "../memory.js";
import { presence } from "../presence.js";
/** @import {Canvas, Draft, EditorVerdict, Screen, Stroke} from "../types.js" */

/**
 * A starting position overrides the drawn board, so the first canvas then shows that, unpaintable.
 * @param {EditorVerdict} verdict @returns {Canvas[]}
 */
function playedCanvases({ canvases, position, playable }) {
  const [board, ...others] = canvases;
  if (!board || !position.trim()) return canvases;
  const help = "This is the starting position. Clear it to paint the board.";
  return [{ ...board, help, tools: [], picture: playable?.picture ?? board.picture }, ...others];
}

class EditorScreen {
  #variant;
  #verdict;
  #desk;
  #options;
  #inOrder = makeQueue();
  #gestures = 0;
  /** The sites whose painting brought problems. @type {string[]} */
  #culprits = [];
  /** What the last action did. It goes with the next change. */
  #note = "";

  #easel = new Easel((stroke, goesOn) => {
    if (!goesOn) this.#gestures += 1;
    return this.#paint(stroke, `gesture ${this.#gestures}`);
  });
  #lineup = new LineupForm("editor");
  #remarks = html("div", { class: "card remarks", role: "status" });
  #state = html("small");
  #text = html("div");
  #description = html("input");
  #buttons = {
    play: button("Play", () => this.#inOrder(() => this.#lineup.play(this.#desk.draft, true)),
      { class: "primary" }),
    undo: button("Undo", () => this.#edit((desk) => desk.undo())),
    redo: button("Redo", () => this.#edit((desk) => desk.redo())),
    reset: button("Reset", () => this.#edit((desk) => desk.reset())),
    save: button("Save", () => this.#save(this.#verdict.file.path !== "")),
    saveAs: button("Save as", () => this.#save(false)),
    rename: button("Rename", () => this.#rename()),
    remove: button("Delete", () => this.#delete()),
  };
  #clearPosition = button("Clear the position", () => this.#change({ position: "" }));
  element;

  /** @param {string} variant @param {EditorVerdict} verdict Of the file as it is. */
  constructor(variant, verdict) {
    this.#variant = variant;
    this.#verdict = verdict;
    this.#desk = new Desk(variant, verdict.file);
    this.#options = new OptionsForm(verdict.options,
      (key, value) => this.#change({ rules: { [key]: value } }, `option ${key}`),
      (position) => this.#change({ position }, "position"));
    this.#description.addEventListener("input",
      () => this.#change({ description: this.#description.value }, "description"));
    fill(this.#lineup.stakes, "A test game earns nothing. Save the variant to play it for XP.");

    const { play, undo, redo, reset, save, saveAs, rename, remove } = this.#buttons;
    this.element = html("div", { class: "workbench editor" },
      this.#easel.stage,
      html("div", { class: "column" },
        html("div", { class: "card" },
          html("h1", {}, `Edit ${titled(variant)} `, this.#state),
          html("div", { class: "row toolbar" }, play, undo, redo, reset, save)),
        this.#remarks,
        html("div", { class: "card" }, this.#easel.tools, this.#clearPosition),
        html("div", { class: "card" }, this.#options.element),
        html("div", { class: "card" }, this.#lineup.element),
        html("div", { class: "card" },
          html("label", { class: "field" }, "Description", this.#description),
          this.#text,
          html("div", { class: "row" }, saveAs, rename, remove))));
  }

  /** @param {AbortSignal} signal */
  async open(signal) {
    this.#note = recall("editor note") ?? "";
    remember("editor note", undefined);
    await this.#refresh();
    if (!this.#note && this.#desk.isRestored && this.#hasChanges) {
      this.#note = "This is your draft, which is not saved. Reset shows the variant as it is.";
      this.#show();
    }
    // The user may be back from a text editor.
    addEventListener("focus", () => this.#inOrder(() => this.#refresh()), { signal });
    presence.addEventListener("back", () => this.#inOrder(() => this.#refresh()), { signal });
    addEventListener("keydown", (event) => this.#shortcut(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const isTyping = document.activeElement?.matches("input, textarea, dialog *");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    void this.#edit((desk) => (event.shiftKey ? desk.redo() : desk.undo()));
  }

  get #hasChanges() {
    return this.#verdict.file.lines.some((line) => !line.startsWith(" "));
  }

  /** Typed changes enter the draft at once, so that no reply puts older text back.
   * @param {Partial<Draft>} change @param {string} [group] */
  #change(change, group) {
    this.#desk.change(change, group);
    return this.#edit(() => undefined);
  }

  /** @param {(desk: Desk) => void} action */
  #edit(action) {
    return this.#inOrder(() => {
      this.#note = "";
      this.#culprits = [];
      action(this.#desk);
      return this.#refresh();
    });
  }

  /** @param {Stroke} stroke @param {string} gesture */
  #paint(stroke, gesture) {
    return this.#inOrder(async () => {
      const before = this.#verdict;
      /** @type {EditorVerdict} */
      const after = await post("drafts/edit", { ...this.#desk.draft, stroke });
      this.#desk.change({ rules: after.painted }, gesture);
      if (after.problems.length > before.problems.length) this.#culprits.push(stroke.site);
      // What a brush paints over is in plain sight.
      const lost = stroke.site ? "" : lostThings(before.canvases[0], after.canvases[0]);
      this.#note = lost && `This took from the board: ${lost}. Undo brings it back.`;
      await this.#accept(after);
    });
  }

  async #refresh() {
    await this.#accept(await post("drafts/edit", this.#desk.draft));
  }

  /** @param {EditorVerdict} verdict */
  async #accept(verdict) {
    this.#verdict = verdict;
    if (verdict.file.version === this.#desk.version) return this.#show();
    this.#note = "The file has changed on disk, and this is what it says now.";
    if (this.#desk.follow(verdict.file)) this.#note += " Undo puts your unsaved changes on top.";
    await this.#refresh();
  }

  #show() {
    const { draft, canUndo, canRedo } = this.#desk;
    const { playable, problems, file, description } = this.#verdict;
    const hasChanges = this.#hasChanges;
    if (playable) this.#culprits = [];
    if (playable) this.#lineup.show(playable.seats, playable.bots);
    this.#easel.show(playedCanvases(this.#verdict), [...this.#culprits, ...wordsOf(problems)]);
    this.#options.show(draft, this.#verdict);
    fill(this.#remarks,
      ...problems.map((one) => html("p", { class: "problem" }, capitalised(inDrawingTerms(one)))),
      this.#note ? html("p", {}, this.#note) : playable && html("small", {}, description));
    fill(this.#state, hasChanges && "not saved");
    fill(this.#text, file.path && html("small", {}, file.path),
      file.fault ? html("p", { class: "problem" }, file.fault) : difference(file.lines));
    Object.assign(this.#description, { value: draft.description, placeholder: description });
    this.#clearPosition.hidden = !draft.position?.trim();

    const focused = document.activeElement;
    const { play, undo, redo, reset, save, saveAs, rename, remove } = this.#buttons;
    play.disabled = saveAs.disabled = !playable;
    save.disabled = !playable || (file.path !== "" && !hasChanges);
    undo.disabled = !canUndo;
    redo.disabled = !canRedo;
    reset.disabled = !hasChanges;
    rename.hidden = remove.hidden = !file.movable;
    if (focused?.matches("button:disabled, button[hidden]")) {
      [undo, redo, play].find(({ disabled }) => !disabled)?.focus();
    }
  }

  /** @param {boolean} inPlace */
  async #save(inPlace) {
    const isOwn = this.#verdict.file.path !== "";
    const name = inPlace ? this.#variant : await askNewName(this.#variant, isOwn);
    if (!name) return;
    await this.#inOrder(async () => {
      const saved = await saveDraft(this.#desk.draft, this.#desk.version, name)
        .catch(async (refusal) => {
          await this.#refresh();
          throw refusal;
        });
      if (!saved) return;
      /** @type {EditorVerdict} */
      const { file } = await post("drafts/edit", { variant: saved.name });
      this.#desk.saved(saved.name, file);
      const kept = saved.previous && ` The previous version is ${saved.previous}.`;
      await this.#goOnAs(saved.name, `Saved as ${saved.file}.${kept}`);
    });
  }

  async #rename() {
    const renamed = await renameVariant(this.#variant);
    if (!renamed) return;
    this.#desk.moveTo(renamed.name);
    await this.#goOnAs(renamed.name, `The file is now ${renamed.file}.`);
  }

  async #delete() {
    const deleted = await deleteVariant(this.#variant);
    if (!deleted) return;
    this.#desk.forget();
    toast(`Deleted. A copy is kept as ${deleted.previous}`);
    location.replace("#/");
  }

  /** @param {string} variant @param {string} note */
  async #goOnAs(variant, note) {
    this.#note = note;
    if (variant === this.#variant) return this.#refresh();
    remember("editor note", note);
    location.replace(`#/edit/${encodeURIComponent(variant)}`);
  }
}

/** @type {Screen} */
export async function editorScreen(variant, signal) {
  const screen = new EditorScreen(variant, await post("drafts/edit", { variant }));
  await screen.open(signal);
  return screen.element;
}

// Designs a variant by painting and by its options, to be played or saved as a file.
import { makeQueue, post } from "../api.js";
import { nameInput, saveCarefully } from "../dialogs.js";
import { button, fill, html, titled } from "../dom.js";
import { Easel } from "../forms/easel.js";
import { LineupForm } from "../forms/lineup_form.js";
import { OptionsForm } from "../forms/options_form.js";
/** @import {Draft, EditorVerdict, Screen, Stroke} from "../types.js" */

/**
 * A draft outlasts a test game and a reload, for as long as its tab lives.
 * @param {string} variant @returns {Draft}
 */
function keptDraft(variant) {
  return JSON.parse(sessionStorage.getItem(`draft ${variant}`) ?? "null") ?? { variant, rules: {} };
}

/** @type {Screen} */
export async function editorScreen(variant) {
  let draft = keptDraft(variant);
  /** @type {Draft[]} */
  const earlier = [];
  const inOrder = makeQueue();
  /** @type {EditorVerdict} */
  const first = await post("drafts/edit", draft);

  const easel = new Easel((stroke) => refresh(stroke));
  const lineup = new LineupForm();
  const options = new OptionsForm(first.options, (key, value) =>
    change({ ...draft, rules: { ...draft.rules, [key]: value } }));
  const name = nameInput(`my-${variant.replace(/^my-/, "")}`);
  const description = html("input");
  description.addEventListener("input", () => change({ ...draft, description: description.value }));
  const position = html("input", { placeholder: "The usual start" });
  position.addEventListener("input", () => change({ ...draft, position: position.value }));
  const text = html("pre");
  const saved = html("p", { role: "status" });
  const play = button("Play", () => inOrder(() => lineup.play(draft)), { class: "primary" });
  const save = html("button", {}, "Save");
  const undo = button("Undo", () => {
    draft = earlier.pop() ?? draft;
    return refresh();
  });

  /** @param {EditorVerdict} verdict */
  function show(verdict) {
    sessionStorage.setItem(`draft ${variant}`, JSON.stringify(draft));
    const { playable } = verdict;
    easel.show(verdict.canvases);
    options.show(draft, verdict);
    if (playable) lineup.show(playable.seats, playable.bots);
    description.value = draft.description ?? verdict.description;
    position.value = draft.position ?? verdict.position;
    fill(text, playable?.text ?? "The problems above come first.");
    play.disabled = save.disabled = !playable;
    undo.disabled = earlier.length === 0;
  }

  /** @param {Stroke} [stroke] */
  function refresh(stroke) {
    return inOrder(async () => {
      /** @type {EditorVerdict} */
      const verdict = await post("drafts/edit", { ...draft, stroke });
      if (Object.keys(verdict.painted).length > 0) {
        earlier.push(draft);
        draft = { ...draft, rules: { ...draft.rules, ...verdict.painted } };
      }
      show(verdict);
    });
  }

  /** @param {Draft} next */
  function change(next) {
    earlier.push(draft);
    draft = next;
    return refresh();
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    await saveCarefully((replace) => inOrder(async () => {
      /** @type {{file: string}} */
      const { file } = await post("drafts/save", { ...draft, name: name.value, replace });
      const command = html("code", {}, `parlor play ${name.value}`);
      fill(saved, `Saved as ${file}. In a terminal: `, command);
    }));
  }

  show(first);
  return html("div", { class: "workbench editor" },
    easel.stage,
    html("div", { class: "column" },
      html("div", { class: "card" },
        html("h1", {}, `Edit ${titled(variant)}`),
        html("div", { class: "row" },
          play, undo, button("Reset", () => change({ variant, rules: {} })))),
      html("div", { class: "card" }, easel.tools),
      html("div", { class: "card" }, options.element),
      html("div", { class: "card" }, lineup.element),
      html("form", { class: "card", submit },
        html("label", { class: "field" }, "Name", name),
        html("label", { class: "field" }, "Description", description),
        html("label", { class: "field" }, "Starting position", position),
        text, save, saved)));
}

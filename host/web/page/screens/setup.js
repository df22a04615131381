// Asks for a variant's options and its players, and starts the game.
import { makeQueue, post } from "../api.js";
import { drawPreview } from "../board/preview.js";
import { showRules } from "../dialogs.js";
import { button, fill, html, titled } from "../dom.js";
import { LineupForm } from "../forms/lineup_form.js";
import { OptionsForm } from "../forms/options_form.js";
/** @import {Draft, Screen, Verdict} from "../types.js" */

/** @type {Screen} */
export async function setupScreen(variant) {
  /** @type {Draft} */
  const draft = { variant, rules: {} };
  /** @type {Verdict} */
  let verdict = await post("drafts/check", draft);
  const inOrder = makeQueue();

  const stage = html("div", { class: "stage" });
  const lineup = new LineupForm();
  const play = html("button", { class: "primary" }, "Play");
  const rules = button("Rules", () => verdict.playable && showRules(verdict.playable.book));
  const options = new OptionsForm(verdict.options, (name, value) => {
    draft.rules[name] = value;
    void inOrder(async () => {
      verdict = await post("drafts/check", draft);
      show();
    });
  });

  function show() {
    const { playable } = verdict;
    options.show(draft, verdict);
    play.disabled = rules.disabled = !playable;
    if (!playable) return;
    fill(stage, drawPreview(playable));
    lineup.show(playable.seats, playable.bots);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    return inOrder(() => lineup.play(draft));
  }

  show();
  const editor = `#/edit/${encodeURIComponent(variant)}`;
  return html("div", { class: "workbench setup" },
    stage,
    html("form", { class: "card", novalidate: true, submit },
      html("h1", {}, titled(variant)),
      html("p", {}, verdict.description),
      options.element,
      lineup.element,
      html("div", { class: "row" }, play, rules,
        verdict.editable && html("a", { class: "button", href: editor }, "Edit"))));
}

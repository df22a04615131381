// Asks for a variant's options and its players, and starts the game.
import { makeQueue, post } from "../api.js";
import { drawPreview } from "../board/preview.js";
import { showRules } from "../dialogs.js";
import { button, fill, html, titled } from "../dom.js";
import { ClockField } from "../forms/clock_field.js";
import { LineupForm } from "../forms/lineup_form.js";
import { OptionsForm } from "../forms/options_form.js";
import { recall, remember } from "../memory.js";
/** @import {Draft, Screen, Verdict} from "../types.js" */

/** @param {string | null | undefined} leaderboard */
const stakesText = (leaderboard) => (leaderboard
  ? `A person who gives a name earns XP, and a place on the leaderboard ${titled(leaderboard)}.`
  : "With these changes the game is practice, and earns nothing.");

/** @type {Screen} */
export async function setupScreen(variant) {
  const key = `setup ${variant}`;
  /** @type {Draft} */
  let draft = recall(key) ?? { variant, rules: {} };
  /** @type {Verdict} */
  let verdict = await post("drafts/check", draft);
  const inOrder = makeQueue();

  const stage = html("div", { class: "stage" });
  const description = html("p");
  const deal = html("small", { hidden: true },
    "Each game is dealt a start of its own; this is one.");
  const lineup = new LineupForm(key);
  const clock = new ClockField(key);
  const play = html("button", { class: "primary" }, "Play");
  const rules = button("Rules", () => verdict.playable && showRules(verdict.playable.book));
  const reset = button("Reset", () => change({ variant, rules: {} }));
  const options = new OptionsForm(verdict.options, (name, value) =>
    change({ ...draft, rules: { ...draft.rules, [name]: value } }),
  (text) => change({ ...draft, position: text.trim() ? text : undefined }));

  /** @param {Draft} next */
  function change(next) {
    draft = next;
    remember(key, draft);
    return inOrder(async () => {
      verdict = await post("drafts/check", draft);
      show();
    });
  }

  function show() {
    const { playable } = verdict;
    options.show(draft, verdict);
    fill(description, verdict.description);
    play.disabled = rules.disabled = !playable;
    reset.hidden = Object.keys(draft.rules).length === 0 && !draft.position;
    if (!playable) return;
    fill(stage, drawPreview(playable));
    deal.hidden = !playable.seeded_start;
    lineup.show(playable.seats, playable.bots);
    clock.offer(playable.clock);
    fill(lineup.stakes, stakesText(playable.leaderboard));
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    return inOrder(() => lineup.play({ ...draft, clock: clock.value }));
  }

  show();
  const editor = `#/edit/${encodeURIComponent(variant)}`;
  return html("div", { class: "workbench setup" },
    stage,
    html("form", { class: "card", novalidate: true, submit },
      html("h1", {}, titled(variant)),
      description,
      deal,
      options.element,
      lineup.element,
      clock.element,
      html("div", { class: "row" }, play, rules,
        verdict.editable && html("a", { class: "button", href: editor }, "Edit"), reset)));
}

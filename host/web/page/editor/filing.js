// Saving, renaming and deleting a variant's file, each after showing what it will do.
import { post } from "../api.js";
import { ask, askName, nameInput } from "../dialogs.js";
import { html } from "../dom.js";
/** @import {Draft, SavePlan} from "../types.js" */

/** Lines behind "+", "-" or a space. @param {string[]} lines */
export function difference(lines) {
  return html("pre", { class: "difference", tabindex: 0 }, ...lines.map((line) =>
    html(line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span", {}, line)));
}

/** @param {string[]} names @param {string} fate */
const dependentsNote = (names, fate) => names.length > 0 &&
  html("p", { class: "problem" }, `What extends it ${fate}: ${names.join(", ")}.`);

/** @param {SavePlan} plan */
function confirmPlan({ name, file, hides, lines, dependents }) {
  const answer = ask(hides ? `Hide ${name}?` : `Change ${name}?`, html("div", { class: "column" },
    html("p", {}, hides
      ? `There is a variant ${name} already. Wherever it is named, ${file} will take its place.`
      : `This changes ${file}. The previous version is kept.`),
    dependentsNote(dependents, "changes too"),
    difference(lines)), hides ? "Hide it" : "Replace");
  document.querySelector("dialog :is(ins, del)")?.scrollIntoView({ block: "center" });
  return answer;
}

/**
 * Resolves to nothing if the user thinks better of it.
 * @param {Draft} draft @param {string} version Of the file that the draft was made from.
 * @param {string} name
 * @returns {Promise<{name: string, file: string, previous: string} | undefined>}
 */
export async function saveDraft(draft, version, name) {
  const request = { ...draft, version, name };
  /** @type {SavePlan} */
  const plan = await post("drafts/plan", request);
  const replace = plan.exists || plan.hides;
  if (replace && !(await confirmPlan(plan))) return undefined;
  return post("drafts/save", { ...request, replace, replaces: plan.replaces });
}

/** @param {string} variant @param {boolean} isOwn */
export const askNewName = (variant, isOwn) =>
  askName("Save as a new variant", nameInput(isOwn ? `${variant}-2` : `my-${variant}`), "Save");

/** @param {string} variant @returns {Promise<{name: string, file: string} | undefined>} */
export async function renameVariant(variant) {
  const name = await askName(`Rename ${variant}`, nameInput(variant), "Rename",
    "Your variants that extend it follow. Results so far stay under the old name.");
  return name && name !== variant ? post("variants/rename", { variant, name }) : undefined;
}

/** @param {string} variant @returns {Promise<{previous: string} | undefined>} */
export async function deleteVariant(variant) {
  const question = html("div", { class: "column" },
    html("p", {}, "A copy of the file is kept, and its saved games still open."),
    dependentsNote(await post("variants/dependents", { variant }), "loses its rules"));
  const isSure = await ask(`Delete ${variant}?`, question, "Delete");
  return isSure ? post("variants/remove", { variant }) : undefined;
}

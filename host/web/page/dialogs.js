// Short messages, questions and the rule book.
import { Refusal } from "./api.js";
import { button, capitalised, html } from "./dom.js";
/** @import {Child} from "./dom.js" */
/** @import {RulesHelp} from "./types.js" */

const toastMilliseconds = 5000;
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  element.textContent = capitalised(message);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.replaceChildren(), toastMilliseconds);
}

/**
 * Resolves to whether the user chose `action`. Without one, the dialog can only be closed.
 * @param {string} title @param {Child} body @param {string} [action] @returns {Promise<boolean>}
 */
export function ask(title, body, action) {
  const dialog = html("dialog", { "aria-label": title });
  const buttons = html("div", { class: "row end" },
    button(action ? "Cancel" : "Close", () => dialog.close()),
    action && html("button", { class: "primary", value: "yes" }, action));
  dialog.append(html("form", { method: "dialog" }, html("h2", {}, title), body, buttons));
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * Saves, and asks first if that would replace something. Returns whether it saved.
 * @param {(replace: boolean) => Promise<unknown>} save
 */
export async function saveCarefully(save) {
  try {
    await save(false);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "exists")) throw error;
    const question = html("p", {}, `${capitalised(error.message)}.`);
    if (!(await ask("Replace it?", question, "Replace"))) return false;
    await save(true);
  }
  return true;
}

/**
 * Resolves to what was typed, or to nothing if the user cancels.
 * @param {string} title @param {HTMLInputElement} input @param {string} action
 * @param {string} [remark]
 */
export async function askName(title, input, action, remark) {
  const body = html("div", { class: "column" },
    remark && html("p", {}, remark), html("label", { class: "field" }, "Name", input));
  const answer = ask(title, body, action);
  input.select();
  return (await answer) ? input.value : undefined;
}

/** For the name of a file that is to be saved. @param {string} value */
export function nameInput(value) {
  const title = "Letters, digits, - and _";
  return html("input", { value, required: true, pattern: "\\w[\\w\\-]{0,63}", title });
}

/** @param {RulesHelp} book */
export function showRules({ how_to_play, details, notation }) {
  /** Indented lines are the items of a list, or else a picture. @param {string} line */
  const paragraph = (line) => html("p",
    { class: line.startsWith(" ") && (/\p{L}{3}/u.test(line) ? "entry" : "figure") }, line);
  /** @param {string} title @param {string} text */
  const section = (title, text) => text.trim() &&
    html("section", {}, title && html("h3", {}, title), ...text.split("\n").map(paragraph));
  return ask("How to play", html("div", { class: "column rules" },
    section("", how_to_play), section("In this variant", details), section("Notation", notation)));
}

// Takes a game out of the page: as a position to paste elsewhere, or as a file.
import { ask } from "../dialogs.js";
import { button, capitalised, fill, html } from "../dom.js";
/** @import {Game} from "../types.js" */
/** @import {Connection} from "./connection.js" */

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Game} game @param {string | null} position That on the board.
 * @param {Connection} connection */
export function showSharing({ suffix }, position, connection) {
  // A toast would lie behind the dialog.
  const outcome = html("p", { role: "status" });
  /** @param {string} label @param {() => Promise<string>} work Resolves to what it did. */
  const action = (label, work) => button(label, async () =>
    fill(outcome, await work().catch((/** @type {Error} */ error) => capitalised(error.message))));
  /** @param {string} label @param {"record" | "own"} format */
  const downloader = (label, format) => action(label, async () => {
    const file = await connection.file(format);
    download(file);
    return `Downloaded as ${file.name}`;
  });

  const text = html("textarea", { readonly: true, rows: 3 }, position);
  const copy = async () => {
    text.select();
    await navigator.clipboard.writeText(text.value);
    return "Copied. Paste it as the starting position of a new game.";
  };
  return ask("Export", html("div", { class: "column" },
    position !== null && html("label", { class: "field" }, "Position", text),
    html("div", { class: "row" },
      position !== null && action("Copy the position", copy),
      downloader("Download the record", "record"),
      suffix && downloader(`Download ${suffix.toUpperCase()}`, "own")),
    outcome));
}

// Shows the screen that the address names, and reports whatever fails.
import { Refusal } from "./api.js";
import { watchChanges } from "./changes.js";
import { toast } from "./dialogs.js";
import { capitalised, fill, html, titled } from "./dom.js";
import { presence } from "./presence.js";
import { editorScreen } from "./screens/editor.js";
import { galleryScreen } from "./screens/gallery.js";
import { gameScreen, sharedScreen } from "./screens/game.js";
import { reviewScreen } from "./screens/review.js";
import { savedScreen } from "./screens/saved.js";
import { scoresScreen } from "./screens/scores.js";
import { setupScreen } from "./screens/setup.js";
/** @import {Screen} from "./types.js" */

/** @type {Map<string, Screen>} */
const screens = new Map([
  ["new", setupScreen],
  ["edit", editorScreen],
  ["game", gameScreen],
  ["review", reviewScreen],
  ["shared", sharedScreen],
  ["saved", savedScreen],
  ["scores", scoresScreen],
]);

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
function failure(error) {
  return html("section", { class: "card narrow failure" },
    html("h1", {}, "This cannot be shown"),
    html("p", { class: "problem", role: "alert" }, capitalised(messageOf(error))),
    html("a", { href: "#/" }, "All games"));
}

let visit = new AbortController();

async function showScreen() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, kind = "", name = ""] = location.hash.split("/");
  const screen = screens.get(kind) ?? galleryScreen;
  const open = async () => screen(decodeURIComponent(name), signal);
  const content = await open().catch(failure);
  if (signal.aborted) return;
  fill(/** @type {HTMLElement} */ (document.querySelector("main")), content);
  document.title = `${titled(content.querySelector("h1")?.textContent ?? "")} · Parlor`;
  const due = content.querySelector(".due");
  if (due instanceof HTMLElement) due.focus();
  scrollTo(0, 0);
}

function setUpTheme() {
  const { dataset } = document.documentElement;
  const chosen = localStorage.getItem("theme");
  if (chosen) dataset.theme = chosen;
  document.getElementById("theme")?.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
    localStorage.setItem("theme", dataset.theme);
  });
}

function watchServer() {
  const notice = /** @type {HTMLElement} */ (document.getElementById("offline"));
  presence.addEventListener("lost", () => (notice.hidden = false));
  presence.addEventListener("back", () => {
    if (!notice.hidden && document.querySelector(".failure")) void showScreen();
    notice.hidden = true;
  });
  watchChanges();
}

addEventListener("unhandledrejection", (event) => {
  const isRefusal = event.reason instanceof Refusal;
  if (isRefusal) event.preventDefault();
  if (!isRefusal || event.reason.code !== "offline") toast(messageOf(event.reason));
});
addEventListener("hashchange", showScreen);
setUpTheme();
watchServer();
await showScreen();

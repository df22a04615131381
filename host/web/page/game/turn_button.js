// The button that is due, such as Roll. The next person's appears in the same place at once, so a
// double click or a key that is held down must count only once.
import { html } from "../dom.js";

// Not every browser counts clicks across two elements.
const doubleClickMilliseconds = 500;
let lastClick = -Infinity;

/** @param {string} label @param {() => unknown} act */
export function turnButton(label, act, classes = "primary due") {
  const element = html("button", { type: "button", class: classes }, label);
  element.addEventListener("click", ({ detail, timeStamp }) => {
    const isPointer = detail > 0;
    if (isPointer && timeStamp - lastClick < doubleClickMilliseconds) return;
    if (isPointer) lastClick = timeStamp;
    act();
  });
  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  return element;
}

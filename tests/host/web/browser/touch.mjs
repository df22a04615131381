// A phone: a narrow screen, and a finger for a pointer.
import assert from "node:assert/strict";
import { atStep, centreOf, site } from "../harness.mjs";
import { reads } from "./tester.mjs";
/** @import {Page} from "playwright-core" */
/** @import {Tester} from "./tester.mjs" */

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** @param {Page} page @param {string[]} names */
async function tap(page, ...names) {
  for (const name of names) {
    const { x, y } = await centreOf(page, name);
    await page.touchscreen.tap(x, y);
  }
}

/** @param {Page} page @param {string} first @param {string} last */
async function swipe(page, first, last) {
  const [from, to] = [await centreOf(page, first), await centreOf(page, last)];
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step += 1) {
    const part = step / 8;
    const at = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    const type = step === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [at] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** @param {Tester} test */
export function touchTests(test) {
  test("a finger taps and drags pieces, and sees a hint", async ({ server, page }) => {
    await server.open(page, "chess");
    await tap(page, "e2", "e4");
    await atStep(page, 1);
    const hint = page.getByRole("button", { name: "Hint" });
    await hint.tap();
    await page.locator(".hint > *").first().waitFor();
    for (const part of [hint, site(page, "a8"), site(page, "h1")]) {
      const box = await part.boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= phone.viewport.height);
    }
    await swipe(page, "e7", "e5");
    await reads(page, "e5, black pawn");
  });

  test("on a canvas a tap paints, and a swipe scrolls", async ({ server, page }) => {
    await page.goto(server.screen("edit/reversi"));
    await tap(page, "h8");
    await reads(page, "h8, obstacle");
    await swipe(page, "a8", "a2");
    await page.waitForFunction(() => scrollY > 0);
    await page.getByRole("button", { name: "Undo" }).dispatchEvent("click");
    await reads(page, "h8");
    assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  });
}

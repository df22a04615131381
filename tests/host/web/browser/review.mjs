// The clock, and the review after a game.
import assert from "node:assert/strict";
import { click } from "../harness.mjs";
import { press } from "./tester.mjs";
/** @import {Tester} from "./tester.mjs" */

/** @param {Tester} test */
export function reviewTests(test) {
  test("a chosen clock ticks, and running out loses", async ({ server, page }) => {
    await page.goto(server.screen("new/reversi"));
    await page.getByLabel("Clock", { exact: true }).selectOption("other");
    await page.getByLabel("Minutes, and seconds for each move").fill("2s");
    await press(page, "Play");
    await page.getByText("Black has run out of time").waitFor();
    assert.deepEqual(await page.getByRole("timer").allTextContents(), ["0:00.0", "0:02.0"]);
  });

  test("a review shows the blunder, takes a second try and plays on", async ({ server, page }) => {
    const text = "1. f3 e5 2. g4 Qh4# 0-1";
    const { id } = await server.ask("saves/open", { name: "fool.pgn", text });
    await page.goto(server.screen(`game/${id}`));
    await page.getByRole("link", { name: "Review" }).click();
    await page.locator(".worst").getByRole("button", { name: "g4" }).click();
    await page.locator(".verdict").getByText("g4 was a blunder").waitFor();
    assert.equal(await page.locator(".pointer.better path").count(), 1);

    await press(page, "Retry the mistakes");
    await page.getByText("Find a better move").waitFor();
    while (!(await page.locator(".verdict").textContent())?.startsWith("g4")) {
      const step = await page.locator(".review").getAttribute("data-step");
      await press(page, "Skip");
      await page.locator(`.review:not([data-step="${step}"])`).waitFor();
    }
    assert.equal(await page.locator(".pointer.better path").count(), 0);
    await click(page, "g2", "g4");
    await page.getByText("is the move that was played").waitFor();
    await press(page, "Show it");
    await page.getByText("is the best move").waitFor();
    await press(page, "Done");

    await press(page, "Play on from here");
    await page.locator('.game[data-steps="2"]').getByText("Practice").waitFor();
  });
}

// Every game is played to its end by pointing alone, those that the page has never seen too.
import assert from "node:assert/strict";
import { click } from "../harness.mjs";
import { answer, press } from "./tester.mjs";
/** @import {Page} from "playwright-core" */
/** @import {Game, Move} from "../../../../host/web/page/types.js" */
/** @import {Tester} from "./tester.mjs" */

/** @param {Page} page @param {Game} game @param {Move} move */
async function point(page, game, move) {
  for (const { kind, name } of move.ways[0]) {
    if (kind === "choice") {
      await page.locator(".choices").getByRole("button", { name }).first().click();
    } else {
      const token = game.view.tokens.find(({ id }) => id === name);
      await click(page, token?.look === "card" ? `${token.site} ${name}` : token?.site ?? name);
    }
  }
}

/** @type {[string, object][]} */
const games = [
  ["reversi", { rules: { size: 4 } }],
  ["othello-bomb", { rules: { size: 6 } }],
  ["ataxx", { position: "x2----/3----/2o----/-------/-------/-------/------- x 0 1" }],
  ["ludo", { rules: { players: 2, tokens: 1 } }],
  ["chess", { position: "4k3/8/8/8/8/8/4P3/R3K3 w Q - 92 60" }],
  ["five", { rules: { size: 5 } }],
  ["four-in-a-row", { rules: { width: 4, height: 4, line: 3 } }],
  ["nine-mens-morris", { rules: { men: 3 }, position: "bbb/3/3/w5/3/3/ww1 w hands=0,0 quiet=96" }],
  ["kalah", { rules: { seeds: 2 } }],
  ["hex", { rules: { size: 4 } }],
  ["liars-dice", { rules: { dice: 2 } }],
  ["goofspiel", { rules: { cards: 3 } }],
  ["peg-solitaire", { position: "d1 d2 d4", players: ["human"] }],
  ["spades", { rules: { goal: 1 }, players: ["human", "random", "random", "random"] }],
];

/** @param {Tester} test */
export function gameTests(test) {
  test("each hand that lies open bears its owner's name", async ({ server, page }) => {
    await server.open(page, "spades", { players: ["human", "random", "random", "random"] });
    const captions = page.locator(".game .labels text");
    await captions.first().waitFor();
    assert.deepEqual(await captions.allTextContents(), ["South"]);
    await press(page, "Resign");
    await answer(page, "Resign");
    await captions.nth(3).waitFor();
    assert.deepEqual(await captions.allTextContents(), ["South", "West", "North", "East"]);
  });

  for (const [variant, details] of games) {
    test(`a game of ${variant}, by pointing`, async ({ server, page }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      const id = await server.open(page, variant, { players: ["human", "random"], ...details });
      for (;;) {
        /** @type {Game} */
        const game = await server.ask(`games/${id}`);
        if (game.result) break;
        if (game.awaiting === "table") continue;
        const present = page.locator(`.game[data-revision="${game.revision}"]`);
        await present.waitFor();
        const move = game.view.moves[game.steps.length % game.view.moves.length];
        await (move ? point(page, game, move) : page.keyboard.press("Enter"));
        await present.waitFor({ state: "detached" });
        if (!move) continue;
        const { steps } = await server.ask(`games/${id}`);
        assert.equal(steps[game.steps.length].text, move.display);
      }
      await page.getByRole("heading", { name: /wins$|^Draw$|^Solved$|^Failed$/ }).waitFor();

      // Once all is still, the board holds the tokens of the view and no others.
      /** @type {Game} */
      const { view } = await server.ask(`games/${id}`);
      const sites = view.tokens.map(({ site }) => site)
        .filter((site) => view.sites.some(({ name }) => name === site));
      await page.waitForFunction((expected) => [...document.querySelectorAll(".tokens > g")]
        .map((token) => token.getAttribute("data-site")).sort().join() === expected,
      sites.sort().join());
    });
  }
}

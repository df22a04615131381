// Wedges, tiles, hands, moves of many picks, and a gallery of many variants.
// The games are pocket.cpp and walls.cpp in tests/fixtures.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atStep, centreOf, click } from "../harness.mjs";
import { press, reads, serveFixture } from "./tester.mjs";
/** @import {Page} from "playwright-core" */
/** @import {Tester} from "./tester.mjs" */

/** @param {Page} page @param {string} site */
const tokenOn = (page, site) => page.locator(`.tokens > [data-site="${site}"]`);

/** @param {Page} page */
const history = (page) => page.locator(".moves button").allTextContents();

/** @param {Tester} test */
export function pieceTests(test) {
  test("wedges and hands turn with the board, and letters stand in", async ({ home, page }) => {
    const server = await serveFixture(home, "pocket");
    await server.open(page, "pocket", { position: "Q..........p[PP] w" });
    await reads(page, "White's hand, white pawn ×2");
    assert.equal(await page.locator(".panel").count(), 0);
    const isBelow = async () =>
      (await centreOf(page, "hand0 held0")).y > (await centreOf(page, "a1")).y;
    /** @param {string} site */
    const isTurned = async (site) =>
      await tokenOn(page, site).locator('[transform="rotate(180)"]').count() === 1;
    assert.deepEqual([await isBelow(), await isTurned("a1"), await isTurned("c4")],
      [true, false, true]);
    assert.equal(await tokenOn(page, "a1").locator("text")
      .evaluate((text) => getComputedStyle(text).fill), "rgb(192, 24, 24)");

    await press(page, "Turn the board");
    await tokenOn(page, "a1").locator('[transform="rotate(180)"]').waitFor();
    assert.deepEqual([await isBelow(), await isTurned("c4")], [false, false]);
    await press(page, "Switch to letters or back");
    await tokenOn(page, "a1").getByText("+P").waitFor();

    // Unicode has no character at these two, so no font has.
    assert.deepEqual(await page.evaluate(async (address) => {
      const { faceOf } = await import(address);
      return ["♞", "\u0379", "\u{1FFFC}"].map((glyph) =>
        faceOf({ look: "figure", glyph, letter: "n" }));
    }, "/board/faces.js"), ["♞", "n", "n"]);
  });

  test("a piece is dropped by two clicks, by a drag and by keys", async ({ home, page }) => {
    const server = await serveFixture(home, "pocket");
    await server.open(page, "pocket",
      { position: "P..........p[PP+p~] w", rules: { look: "tile" } });
    assert.equal(await page.locator(".board > .lines line").count(), 9);
    await click(page, "hand0 held0", "b2");
    await atStep(page, 1);
    const [from, to] = [await centreOf(page, "hand1 held3"), await centreOf(page, "a4")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    await atStep(page, 2);
    // From wherever the cursor is to the left of the hand, and from there up to the first rank.
    const keys = [...Array(5).fill("ArrowDown"), "ArrowLeft", "Enter", "ArrowUp", "ArrowRight",
      "ArrowRight", "Enter"];
    for (const key of keys) await page.keyboard.press(key);
    await atStep(page, 3);
    assert.deepEqual(await history(page), ["P@b2", "+P@a4", "P@c1"]);
  });

  test("a long move shows as it is picked, and can be taken back", async ({ home, page }) => {
    const server = await serveFixture(home, "pocket");
    await server.open(page, "pocket", { position: "*.....P....p[] w", rules: { duck: true } });
    const counts = () => Promise.all(["a3", "b3"].map((site) => tokenOn(page, site).count()));
    for (const cancel of [() => page.keyboard.press("Escape"), () => press(page, "Back")]) {
      await click(page, "a3", "b3");
      await page.getByText(/^Now pick/).waitFor();
      assert.deepEqual(await counts(), [0, 1]);
      await cancel();
      assert.deepEqual(await counts(), [1, 0]);
    }
    await click(page, "a3", "a4");
    await press(page, "Promote");
    await click(page, "a3");
    await atStep(page, 1);
    await reads(page, "a3, duck");
    await press(page, "Pass");
    await atStep(page, 2);
    assert.deepEqual(await history(page), ["a3a4+,a4a3", "a1a1"]);
  });

  test("one of thousands of moves is picked, its question in sight", async ({ home, page }) => {
    const server = await serveFixture(home, "walls");
    const phone = { width: 360, height: 420 };
    await page.setViewportSize(phone);
    await server.open(page, "walls");
    await click(page, "a1", "d4");
    const question = await page.getByText("Now pick one more place").boundingBox();
    assert.ok(question && question.y >= 0 && question.y + question.height <= phone.height);
    await click(page, "e6");
    await atStep(page, 1);
    assert.deepEqual(await history(page), ["a1d4,e6"]);
  });

  test("the gallery folds a collection, and searches it", async ({ home, server, page }) => {
    const folder = join(home.folder, ".config/parlor/variants/many");
    mkdirSync(folder, { recursive: true });
    for (let number = 100; number < 230; number += 1) {
      writeFileSync(join(folder, `r${number}.yaml`),
        `game: reversi\ndescription: Number ${number}`);
    }
    writeFileSync(join(folder, "vast.yaml"), "game: reversi\nrules: {size: 99}");
    await page.goto(server.url.href);
    const shelf = page.locator("section", { hasText: "Variants of Reversi" });
    await shelf.getByRole("button", { name: "Show 131 more" }).waitFor();
    assert.equal(await page.getByText("Number 100").count(), 0);

    const search = page.getByLabel("Search the variants");
    await search.fill("NUMBER 177");
    await shelf.locator(".board").waitFor();
    assert.deepEqual(await page.locator(".gallery h3:visible").allTextContents(), ["R177"]);
    await search.fill("vast");
    await shelf.getByText("vast.yaml:2:").waitFor();
    await search.fill("nothing like it");
    await page.getByText("No variant matches").waitFor();
    await search.fill("");
    await press(page, "Show 131 more");
    await page.getByText("Number 229").waitFor();
  });
}

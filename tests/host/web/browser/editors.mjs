// Boards and pieces are drawn, played, saved, and then played from the file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { centreOf, click } from "../harness.mjs";
import { answer, press, reads, writeVariant } from "./tester.mjs";
/** @import {Tester} from "./tester.mjs" */

/** @param {Tester} test */
export function editorTests(test) {
  test("a board is resized, painted by dragging and saved", async ({ home, server, page }) => {
    await page.goto(server.screen("edit/reversi-4"));
    await press(page, "Larger");
    await reads(page, "e5");
    const [from, to] = [await centreOf(page, "a1"), await centreOf(page, "c1")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await reads(page, "c1, obstacle");
    await press(page, "Undo");
    await reads(page, "a1");
    await press(page, "Redo");

    await page.getByLabel("Description").fill("A wall");
    await press(page, "Save");
    await page.getByLabel("Name", { exact: true }).fill("walled");
    await answer(page, "Save");
    await page.getByText("Saved as").waitFor();
    assert.equal(readFileSync(join(home.folder, ".config/parlor/variants/walled.yaml"), "utf8"),
      "extends: reversi-4\ndescription: A wall\nrules:\n  size: 5\n  obstacles: [a1, b1, c1]\n");
    await page.getByRole("heading", { name: "Edit Walled" }).waitFor();
  });

  test("a file keeps its comments, and its history outlasts a save", async (setting) => {
    const { home, server, page } = setting;
    const text = "# Ours\nextends: ataxx-obstacles\nrules:\n  obstacles: [d4]  # the well\n";
    const file = writeVariant(home, "MyClub", text);
    await page.goto(server.screen("edit/MyClub"));
    await press(page, "Obstacle");
    await click(page, "b2");
    await press(page, "Save");
    await page.getByRole("dialog").locator("ins", { hasText: "[d4, b2]" }).waitFor();
    assert.equal(readFileSync(file, "utf8"), text);
    await answer(page, "Replace");
    await page.getByText("Saved as").waitFor();
    assert.equal(readFileSync(file, "utf8"), text.replace("d4", "d4, b2"));

    await page.reload();
    await press(page, "Undo");
    await reads(page, "b2");
    await page.reload();
    await page.getByText("This is your draft").waitFor();
    await press(page, "Reset");
    await reads(page, "b2, obstacle");
    await press(page, "Undo");
    await reads(page, "b2");
  });

  test("a hand edit shows, and the draft can go on top of it", async ({ home, server, page }) => {
    writeVariant(home, "club", "game: reversi\n");
    await page.goto(server.screen("edit/club"));
    await click(page, "a1");
    await reads(page, "a1, obstacle");
    writeVariant(home, "club", "game: reversi\nrules: {size: 10}\n");
    await page.reload();
    await page.getByText("has changed on disk").waitFor();
    await reads(page, "a1");
    await press(page, "Undo");
    await reads(page, "a1, obstacle");
    await reads(page, "j10");

    await press(page, "Rename");
    await page.getByLabel("Name", { exact: true }).fill("guild");
    await answer(page, "Rename");
    await page.getByRole("heading", { name: "Edit Guild not saved" }).waitFor();
    await press(page, "Delete");
    await answer(page, "Delete");
    await page.getByText("A copy is kept").waitFor();
    await assert.rejects(server.ask("variants?name=guild"), /no variant/);
  });

  test("a tool tells what it took, and a position replaces the board", async ({ server, page }) => {
    await page.goto(server.screen("edit/chess"));
    await press(page, "Narrower");
    await page.getByText(/took from the board: .*black rook/).waitFor();
    await press(page, "Undo");
    await page.getByText("More options").click();
    await page.getByLabel("Starting position").fill("k7/8/1K6/8/8/8/8/7R w");
    await reads(page, "b6, white king");

    await page.getByLabel("Name for White").fill("Ada");
    await press(page, "Play");
    await page.getByText("Practice, no rewards").waitFor();
    await page.goBack();
    assert.equal(await page.getByLabel("Name for White").inputValue(), "Ada");
    await press(page, "Clear the position");
    await reads(page, "e1, white king");
  });

  test("a new piece on a board with gaps, here and from its file", async (setting) => {
    const { home, server, page } = setting;
    await page.goto(server.screen("edit/chess"));
    await press(page, "Gap");
    await click(page, "d4", "e5", "e1");
    await page.locator(".remarks").getByText(/^White has no king; each side has one$/).waitFor();
    assert.equal(await page.locator(".fault > *").getAttribute("data-site"), "e1");
    assert.ok(await page.getByRole("button", { name: "Play" }).isDisabled());
    await press(page, "Undo");
    await page.getByRole("button", { name: "Play", disabled: false }).waitFor();

    await press(page, "New piece");
    await reads(page, "0,1");
    assert.ok(await page.getByRole("listbox").evaluate((one) => one === document.activeElement));
    await press(page, "Leap");
    await click(page, "1,3");
    await reads(page, "-3,-1, leaps here");
    await press(page, "Symmetry");
    await press(page, "Slide");
    await click(page, "2,2");
    await reads(page, "3,3, slides here");
    await reads(page, "-3,3");
    await press(page, "Board");
    await page.getByRole("group", { name: "Brushes" }).getByRole("button").nth(6).click();
    await click(page, "b1");
    await press(page, "Save");
    await answer(page, "Save");
    await page.getByText("Saved as").waitFor();

    await press(page, "Play");
    await page.locator(".game").waitFor();
    assert.equal(await page.locator('[data-site="d4"]').count(), 0);
    await click(page, "b1", "c4");
    await page.getByRole("option", { name: /^c4, white/ }).waitFor();
    assert.match(await home.run(["pipe", "my-chess", "--strict"], "play b1c4 h7h6 c4f7\n"),
      /captures the pawn on f7/);
  });
}

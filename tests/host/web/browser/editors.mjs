// Boards and pieces are drawn, played, saved, and then played from the file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { centreOf, click } from "../harness.mjs";
import { press, reads } from "./tester.mjs";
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
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
    await reads(page, "c1, obstacle");
    await press(page, "Undo");
    await reads(page, "c1");

    await page.getByLabel("Name", { exact: true }).fill("walled");
    await page.getByLabel("Description").fill("A wall");
    await press(page, "Save");
    await page.getByText("Saved as").waitFor();
    const file = join(home.folder, ".config/parlor/variants/walled.yaml");
    const text = "game: reversi\ndescription: A wall\nrules:\n  size: 5\n  obstacles: [a1, b1]\n";
    assert.equal(readFileSync(file, "utf8"), text);

    await press(page, "Erase");
    await click(page, "a1");
    await press(page, "Save");
    await page.getByRole("dialog", { name: "Replace it?" }).waitFor();
    assert.equal(readFileSync(file, "utf8"), text);
    const replaced = page.waitForResponse("**/drafts/save");
    await press(page, "Replace");
    await replaced;
    assert.equal(readFileSync(file, "utf8"), text.replace("a1, ", ""));
  });

  test("a new piece on a board with gaps, here and from its file", async (setting) => {
    const { home, server, page } = setting;
    await page.goto(server.screen("edit/chess"));
    await press(page, "Gap");
    await click(page, "d4", "e5", "e1");
    await page.locator('[data-path="board"] .problem').getByText(/king/).waitFor();
    assert.ok(await page.getByRole("button", { name: "Play" }).isDisabled());
    await press(page, "Undo");
    await page.getByRole("button", { name: "Play", disabled: false }).waitFor();

    await press(page, "New piece");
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

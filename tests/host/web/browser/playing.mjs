// The ways to make a move, and what stands beside the board.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atStep, centreOf, click } from "../harness.mjs";
import { press, reads } from "./tester.mjs";
/** @import {Tester} from "./tester.mjs" */

/** @param {Tester} test */
export function playingTests(test) {
  test("a piece shows its destinations, is dragged and promotes", async ({ server, page }) => {
    await server.open(page, "chess", { position: "4k3/P7/8/8/8/8/8/1N2K3 w - - 0 1" });
    await click(page, "b1");
    const targets = await page.locator(".target > *")
      .evaluateAll((all) => all.map((one) => one.getAttribute("data-site")));
    assert.deepEqual(targets.sort(), ["a3", "c3", "d2"]);

    const [from, to] = [await centreOf(page, "a7"), await centreOf(page, "a8")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
    await press(page, "Rook (r)");
    await reads(page, "a8, white rook");
    await reads(page, "e8, black king, alert");
  });

  test("the keyboard moves, on the board and by notation", async ({ server, page }) => {
    await server.open(page, "chess");
    await page.getByRole("listbox").focus();
    // The cursor starts on a2, the first piece that can move.
    const keys = ["ArrowDown", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "Space"];
    for (const key of keys) await page.keyboard.press(key);
    await reads(page, "a3, white knight");
    const field = page.getByLabel("Type a move");
    await field.fill("e4");
    await field.press("Enter");
    await page.locator("#toast:not(:empty)").waitFor();
    await field.fill("e5");
    await field.press("Enter");
    await reads(page, "e5, black pawn");
  });

  test("the rules tell how to play, and what the variant adds", async ({ server, page }) => {
    await server.open(page, "camel-chess");
    await press(page, "Rules");
    await page.getByRole("heading", { name: "In this variant" }).waitFor();
    const [general, added] = await page.locator(".rules section").allInnerTexts();
    assert.match(general, /king/);
    assert.match(added, /camel/i);
  });

  test("hint, undo, review, save and load", async ({ server, page }) => {
    await server.open(page, "reversi", { players: ["human:Ada", "random"] });
    await press(page, "Hint");
    await page.getByText("earns nothing").waitFor();
    await page.getByRole("dialog").getByRole("button", { name: "Hint" }).click();
    await click(page, (await page.locator(".hint > *").getAttribute("data-site")) ?? "");
    await atStep(page, 2);
    await press(page, "Show the start");
    await atStep(page, 0);
    await press(page, "Show the present");

    await press(page, "Save");
    await page.getByLabel("Name").fill("early");
    await page.keyboard.press("Enter");
    await page.getByText("Saved as early").waitFor();
    await press(page, "Undo");
    await atStep(page, 0);
    await page.getByRole("link", { name: "Saved" }).click();
    await press(page, "Load");
    await atStep(page, 2);
  });

  test("from the gallery to the leaderboard, names stay text", async ({ home, server, page }) => {
    const markup = "<img src=x onerror=alert(1)>";
    const folder = join(home.folder, ".config/parlor/variants");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "odd.yaml"), `game: reversi\ndescription: "${markup}"\n`);
    await page.goto(server.url.href);
    await page.getByText(markup).click();
    await page.getByLabel("Size").fill("99");
    await page.locator('[data-path="size"] .problem').getByText("4 to 26").waitFor();
    await page.getByLabel("Size").fill("6");
    await page.getByLabel("Player for White").selectOption("Person");
    await page.getByLabel("Name for White").fill(markup);
    await press(page, "Play");
    await reads(page, "f6");
    await press(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await page.getByText(`${markup} earns 2 XP`).waitFor();
    await page.getByRole("link", { name: "Scores" }).click();
    await page.getByRole("table", { name: "Odd" }).getByText(markup).waitFor();
    assert.equal(await page.locator("main img").count(), 0);
    assert.equal(JSON.parse(await home.run(["profile", markup, "--json"])).won, 1);
  });

  test("people who share the screen see only their own secrets", async ({ server, page }) => {
    const id = await server.open(page, "liars-dice", { rules: { dice: 1 } });
    for (const steps of [1, 2]) {
      await press(page, "Roll");
      await atStep(page, steps);
    }
    const faces = page.locator(".panel .die:has(.pip)");
    const uncover = page.getByRole("button", { name: /secrets of/ });
    await uncover.waitFor();
    assert.equal(await faces.count(), 0);
    await uncover.click();
    await faces.first().waitFor();
    assert.equal(await page.locator(".panel:has(.pip)").count(), 1);

    const { revision, view } = await server.ask(`games/${id}?seat=0`);
    await server.ask(`games/${id}/move`, { revision, move: view.moves[0].name });
    await uncover.waitFor();
    assert.equal(await faces.count(), 0);
  });

  test("no screen is wider than a phone", async ({ server, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const { id } = await server.ask("games", { variant: "chess", players: ["human", "human"] });
    for (const screen of ["", `game/${id}`, "new/ludo", "edit/camel-chess", "saved"]) {
      await page.goto("about:blank");
      await page.goto(server.screen(screen));
      await page.locator("main .card").first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, screen);
    }
  });
}

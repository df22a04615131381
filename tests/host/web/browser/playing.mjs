// The ways to make a move, and what stands beside the board.
import assert from "node:assert/strict";
import { atStep, centreOf, click } from "../harness.mjs";
import { answer, press, reads, retype, writeVariant } from "./tester.mjs";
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
    await page.getByRole("heading", { name: "Looking back: step 0 of 2" }).waitFor();
    assert.ok(await page.getByRole("button", { name: "Hint" }).isDisabled());
    await press(page, "Back to the present");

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
    writeVariant(home, "odd", `game: reversi\ndescription: "${markup}"\n`);
    await page.goto(server.url.href);
    await page.getByText(markup).click();
    await retype(page, "Size", "99");
    await page.locator('[data-path="size"] .problem').getByText("4 to 26").waitFor();
    await retype(page, "Size", "6");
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
      await page.getByRole("button", { name: "Roll" }).press("Enter");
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

  test("promotion by keyboard starts on the queen and ends on the board", async (setting) => {
    const { server, page } = setting;
    await server.open(page, "chess", { position: "4k3/P7/8/8/8/8/8/4K3 w - - 0 1" });
    await page.getByRole("listbox").focus();
    for (const key of ["Enter", "ArrowUp", "Enter", "Enter"]) await page.keyboard.press(key);
    await reads(page, "a8, white queen");
    assert.ok(await page.getByRole("listbox").evaluate((one) => one === document.activeElement));
  });

  test("a bot's answer leaves what a move set off in sight", async ({ server, page }) => {
    const rules = { power_ups: { no_jumpers: ["e4"] } };
    await server.open(page, "chess", { rules, players: ["human", "random"] });
    await click(page, "e2", "e4");
    await atStep(page, 2);
    await page.getByRole("log").getByText(/^No jumpers removes/).waitFor();
    assert.ok(await page.getByRole("log").evaluate((one) => one.scrollHeight <= one.clientHeight));
    assert.deepEqual(await page.locator(".moves .notable").allInnerTexts(), ["e4"]);
    const struck = await page.locator(".struck > *")
      .evaluateAll((all) => all.map((one) => one.getAttribute("data-site")));
    assert.deepEqual(struck.sort(), ["b1", "b8", "e4", "g1", "g8"]);
  });

  test("a set-up with a symbol is drawn, and is still there afterwards", async (setting) => {
    const { server, page } = setting;
    await page.goto(server.screen("new/reversi"));
    await retype(page, "Size", "6");
    await page.getByLabel("Name for Black").fill("Ada");
    await page.getByLabel("Symbol for Black").selectOption("Y");
    await press(page, "Play");
    await atStep(page, 0);
    assert.deepEqual(await page.locator(".tokens .symbol").allTextContents(), ["Y", "Y"]);
    await page.goBack();
    assert.equal(await page.getByLabel("Size").inputValue(), "6");
    assert.equal(await page.getByLabel("Name for Black").inputValue(), "Ada");
    assert.equal((await server.ask("scores")).profiles[0].symbol, "Y");
  });

  test("two people take back one move, and agree a draw", async ({ server, page }) => {
    await server.open(page, "chess", { players: ["human:Ada", "human:Bob"] });
    for (const [index, move] of [["e2", "e4"], ["e7", "e5"], ["d2", "d4"]].entries()) {
      await click(page, ...move);
      await atStep(page, index + 1);
    }
    await press(page, "Undo");
    await page.getByText("White (Ada) earns nothing").waitFor();
    await answer(page, "Undo");
    await atStep(page, 2);
    await press(page, "Draw");
    await answer(page, "Agree");
    await page.getByText("Bob earns 2 XP").waitFor();
  });

  test("a double click rolls once, and a resignation leaves two to play", async (setting) => {
    const { server, page } = setting;
    const players = ["human", "human", "human"];
    const id = await server.open(page, "ludo", { rules: { players: 3 }, players });
    // The second click is made beforehand, so that a slow machine cannot part the two.
    const second = await page.getByRole("button", { name: "Roll" }).evaluateHandle((roll) => {
      roll.dispatchEvent(new MouseEvent("click", { detail: 1 }));
      return new MouseEvent("click", { detail: 1 });
    });
    await atStep(page, 1);
    await second.evaluate((event) => document.querySelector(".due")?.dispatchEvent(event));
    await press(page, "Resign");
    assert.equal((await server.ask(`games/${id}`)).steps.length, 1);
    await answer(page, "Resign");
    await page.getByRole("list", { name: "Seats" }).getByText("resigned").waitFor();
    assert.equal((await server.ask(`games/${id}`)).result, null);
  });

  test("no screen is wider than a phone", async ({ server, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const players = [`human:${"W".repeat(64)}`, "human"];
    const { id } = await server.ask("games", { variant: "chess", players });
    for (const screen of ["", `game/${id}`, "new/ludo", "edit/camel-chess", "saved", "scores"]) {
      await page.goto("about:blank");
      await page.goto(server.screen(screen));
      await page.locator("main .card").first().waitFor();
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), screen);
    }
  });
}

// Games leave the page and come into it, and saves and profiles are tidied up.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { atStep, click } from "../harness.mjs";
import { answer, downloads, press, reads, retype } from "./tester.mjs";
/** @import {Tester} from "./tester.mjs" */

/** Waits for a download whose text matches. @param {RegExp} pattern */
async function downloaded(pattern) {
  for (let tries = 0; tries < 1200; tries += 1) {
    const whole = readdirSync(downloads).filter((name) => !/\.(part|crdownload)$/.test(name));
    // Firefox renames its files, so one that was just listed may be gone.
    const texts = whole.map((name) => readFile(join(downloads, name), "utf8").catch(() => ""));
    const text = (await Promise.all(texts)).find((one) => pattern.test(one));
    if (text) return text;
    await setTimeout(50);
  }
  throw new Error(`no download matches ${pattern}`);
}

/** @param {Tester} test */
export function keepingTests(test) {
  test("a game is downloaded, and its position pasted into another", async (setting) => {
    const { home, server, page } = setting;
    await server.open(page, "chess");
    await click(page, "e2", "e4");
    await atStep(page, 1);
    await press(page, "Export");
    /** @type {[string, string, RegExp][]} */
    const formats = [["PGN", "a.pgn", /1\. e4 \*/], ["the record", "a.json", /"standing"[^]*\n}/]];
    for (const [format, file, ending] of formats) {
      await answer(page, `Download ${format}`);
      writeFileSync(join(home.folder, file), await downloaded(ending));
      assert.match(await home.run(["replay", file]), /from e2 to e4/);
    }
    await answer(page, "Copy the position");
    await page.getByText("Copied").waitFor();
    await answer(page, "Close");
    await page.goto(server.screen("new/chess"));
    await page.getByText("More options").click();
    await page.getByLabel("Starting position").press("Control+V");
    await page.getByText("the game is practice").waitFor();
    await press(page, "Play");
    await reads(page, "e4, white pawn");
  });

  test("one game of a file is opened, and removed again", async ({ home, server, page }) => {
    writeFileSync(join(home.folder, "two.pgn"), "1. e4 *\n\n1. d4 d5 *\n");
    await page.goto(server.screen("saved"));
    await page.locator('input[type="file"]').setInputFiles(join(home.folder, "two.pgn"));
    await retype(page, "holds 2 games", "2");
    await answer(page, "Open");
    await reads(page, "d5, black pawn");
    await page.getByRole("link", { name: "Play" }).click();
    await press(page, "Remove Chess");
    await answer(page, "Remove");
    await page.getByText("Go on playing").waitFor({ state: "hidden" });
    assert.deepEqual((await server.ask("saves")).unfinished, []);
  });

  test("a finished game shows its XP again, and a profile is renamed", async (setting) => {
    const { home, server, page } = setting;
    await home.run(["play", "chess", "--player", "human", "--player", "human:Ada"], "resign\n");
    await page.goto(server.screen("saved"));
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByText("Ada earns 2 XP").waitFor();
    await page.getByRole("link", { name: "Scores" }).click();
    await press(page, "Rename Ada");
    await page.getByLabel("Name", { exact: true }).fill("Eve");
    await answer(page, "Rename");
    await page.getByRole("table", { name: "Chess" }).getByText("Eve").waitFor();
    await press(page, "Remove Eve");
    await answer(page, "Remove");
    await page.getByText("Give your name").waitFor();
  });
}

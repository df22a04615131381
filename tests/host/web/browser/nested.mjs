// Forms for options within options, and the keys that they leave in a file. The game is
// tests/fixtures/rally.cpp.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { answer, press, serveFixture, writeVariant } from "./tester.mjs";
/** @import {Page} from "playwright-core" */
/** @import {Tester} from "./tester.mjs" */

/** @param {Page} page @param {string} path */
const fieldAt = (page, path) => page.locator(`[data-path="${path}"]`).first();

/** @param {Page} page @param {string} path */
const menuAt = (page, path) => fieldAt(page, path).locator("select").first();

/** @param {Page} page @param {string} path */
const textAt = (page, path) => fieldAt(page, path).locator("input, textarea").first();

/** @param {Page} page */
async function saveInPlace(page) {
  await press(page, "Save");
  await answer(page, "Replace");
  await page.getByText("Saved as").waitFor();
}

/** @param {Tester} test */
export function nestedTests(test) {
  test("a nested change is saved as one dotted key", async ({ home, page }) => {
    writeVariant(home, "base", "game: rally\nrules:\n  zones: {mud: [a1-h1], ice: [c3]}\n");
    const text = "extends: base\nrules:\n  cars.hare.pace: 5  # for now\n";
    const file = writeVariant(home, "club", text);
    await page.goto((await serveFixture(home, "rally")).screen("edit/club"));
    await page.getByText("More options").click();
    assert.equal(await textAt(page, "zones/mud").inputValue(), "a1-h1");
    await textAt(page, "cars/hare/pace").fill("6");

    assert.ok(await fieldAt(page, "cars/tortoise/rests").isHidden());
    await fieldAt(page, "cars/tortoise").locator("summary").click();
    await menuAt(page, "cars/tortoise/rests").selectOption("at, turns");
    await textAt(page, "cars/tortoise/rests/at").fill("bog");
    await fieldAt(page, "cars/tortoise/rests/at").getByText("There is no zone bog").waitFor();
    await textAt(page, "cars/tortoise/rests/at").fill("mud");
    await fieldAt(page, "zones").getByRole("button", { name: "Remove" }).last().click();
    await menuAt(page, "pole").selectOption("a number");
    await textAt(page, "pole").fill("2");
    await saveInPlace(page);
    assert.equal(readFileSync(file, "utf8"), `${text.replace("5", "6")
    }  cars.tortoise.rests: {at: mud}\n  zones.ice: null\n  pole: 2\n`);
  });

  test("a fault unfolds its field, and another shape loses nothing", async ({ home, page }) => {
    const file = writeVariant(home, "club", "game: rally\nrules:\n  zones.mud: {ranks: [5]}\n");
    await page.goto((await serveFixture(home, "rally")).screen("edit/club"));
    await fieldAt(page, "zones/mud/ranks").getByText("The course has 4 ranks").waitFor();
    await menuAt(page, "zones/mud").selectOption("squares");
    await textAt(page, "zones/mud").fill("b2");
    await menuAt(page, "zones/mud").selectOption("ranks");
    assert.equal(await textAt(page, "zones/mud/ranks").inputValue(), "5");
    await textAt(page, "zones/mud/ranks").fill("1 4");

    await fieldAt(page, "flags").getByRole("button", { name: "Add" }).click();
    await textAt(page, "flags/0/at").fill("c2");
    await fieldAt(page, "cars/hare").locator("summary").click();
    await menuAt(page, "cars/hare/lights").selectOption("no");
    // An option without a default is not shown as off while nobody has said so.
    assert.equal(await menuAt(page, "daylight").inputValue(), "");
    await menuAt(page, "daylight").selectOption("no");
    await saveInPlace(page);
    assert.equal(readFileSync(file, "utf8"), "game: rally\nrules:\n  zones.mud: {ranks: [1, 4]}\n" +
      "  cars.hare.lights: false\n  flags: [{at: c2}]\n  daylight: false\n");
  });
}

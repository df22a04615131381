// Gives each test a home, a server and a page, and fails it if the page reports an error.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Home } from "../harness.mjs";
/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */
/** @import {Site} from "../harness.mjs" */

/**
 * @typedef {{home: Home, server: Site, page: Page}} Setting
 * @typedef {(name: string, body: (setting: Setting) => Promise<void>) => void} Tester
 */

/** Where the browser is to put its downloads. Firefox tells its driver nothing of them. */
export const downloads = mkdtempSync(join(tmpdir(), "parlor-downloads-"));
process.on("exit", () => rmSync(downloads, { recursive: true, force: true }));

/** @param {Browser} browser @param {BrowserContextOptions} [device] @returns {Tester} */
export function makeTester(browser, device = {}) {
  return (name, body) => test(name, async (context) => {
    const home = new Home(process.env.PARLOR ?? "");
    context.after(() => home.remove());
    const examples = process.env.EXAMPLES ?? "";
    const server = await home.serve("--pause", "0", "--seed", "1", "--plugin-dir", examples);
    // Few pixels and no motion, since a test machine paints in software.
    const viewport = { width: 820, height: 480 };
    const tabs = await browser.newContext({ viewport, reducedMotion: "reduce", ...device });
    context.after(() => tabs.close());
    tabs.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));

    /** @type {string[]} */
    const errors = [];
    tabs.on("weberror", (failure) => {
      // Firefox reports a refusal even though the page has shown it.
      if (failure.error().name !== "Refusal") errors.push(failure.error().message);
    });
    tabs.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await body({ home, server, page: await tabs.newPage() });
    assert.deepEqual(errors, []);
  });
}

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** In Firefox, `fill` adds to a number.
 * @param {Page} page @param {string} label @param {string} text */
export async function retype(page, label, text) {
  await page.getByLabel(label).press("Control+a");
  await page.keyboard.type(text);
}

/** Answers the dialog that is open. @param {Page} page @param {string} name */
export const answer = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

/** Writes one of the user's variants, and returns its file.
 * @param {Home} home @param {string} name @param {string} text */
export function writeVariant(home, name, text) {
  const folder = join(home.folder, ".config/parlor/variants");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.yaml`), text);
  return join(folder, `${name}.yaml`);
}

/** A server with that game alone of the fixtures, since others are broken.
 * @param {Home} home @param {string} game */
export function serveFixture(home, game) {
  const folder = join(home.folder, "modules");
  mkdirSync(folder);
  symlinkSync(join(process.env.FIXTURES ?? "", `${game}.so`), join(folder, `${game}.so`));
  return home.serve("--pause", "0", "--plugin-dir", folder);
}

/** Waits for a site that a screen reader would call so. @param {Page} page @param {string} name */
export const reads = (page, name) => page.getByRole("option", { name, exact: true }).waitFor();

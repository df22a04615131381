// Gives each test a home, a server and a page, and fails it if the page reports an error.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Home } from "../harness.mjs";
/** @import {Browser, Page} from "playwright-core" */
/** @import {Site} from "../harness.mjs" */

/**
 * @typedef {{home: Home, server: Site, page: Page}} Setting
 * @typedef {(name: string, body: (setting: Setting) => Promise<void>) => void} Tester
 */

/** @param {Browser} browser @returns {Tester} */
export function makeTester(browser) {
  return (name, body) => test(name, async (context) => {
    const home = new Home(process.env.PARLOR ?? "");
    context.after(() => home.remove());
    const examples = process.env.EXAMPLES ?? "";
    const server = await home.serve("--pause", "0", "--seed", "1", "--plugin-dir", examples);
    // Few pixels and no motion, since a test machine paints in software.
    const viewport = { width: 820, height: 480 };
    const tabs = await browser.newContext({ viewport, reducedMotion: "reduce" });
    context.after(() => tabs.close());
    tabs.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));

    /** @type {string[]} */
    const errors = [];
    tabs.on("weberror", (error) => errors.push(error.error().message));
    tabs.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await body({ home, server, page: await tabs.newPage() });
    assert.deepEqual(errors, []);
  });
}

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** Waits for a site that a screen reader would call so. @param {Page} page @param {string} name */
export const reads = (page, name) => page.getByRole("option", { name, exact: true }).waitFor();

// One game seen from several places: tabs, a restarted server and the terminal.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { atStep, click, Site } from "../harness.mjs";
import { reads, writeVariant } from "./tester.mjs";
/** @import {Tester} from "./tester.mjs" */

/** @param {Tester} test */
export function tableTests(test) {
  test("--watch replays a game when its variant is saved", async ({ home, page }) => {
    writeVariant(home, "mine", "extends: reversi\n");
    const server = await home.serve("--watch");
    await server.open(page, "mine");
    await click(page, "d3");
    await atStep(page, 1);
    writeVariant(home, "mine", "extends: reversi\nrules: {obstacles: [a1]}\n");
    await reads(page, "a1, obstacle");
    await page.getByText("all moves so far still fit").waitFor();
    await click(page, "c3");
    await atStep(page, 2);
  });

  test("a reload and a killed server lose no move", async ({ home, server, page }) => {
    await server.open(page, "chess");
    await click(page, "e2", "e4");
    await atStep(page, 1);
    await page.reload();
    await reads(page, "e4, white pawn");
    await server.running.kill();
    await page.getByText("Parlor has stopped").waitFor();

    const next = await home.serve();
    await page.getByText("Parlor has stopped").waitFor({ state: "hidden" });
    // The old address may have been reloaded from another program in the meantime.
    assert.equal(new URL(page.url()).search, next.url.search);
    for (const path of ["/api/1/saves", "/key", "/token"]) {
      const headers = { Authorization: server.authorization };
      assert.equal((await fetch(new URL(path, next.url), { headers })).status, 401);
    }
    await home.run(["play", "--resume"], "e5\n");
    await reads(page, "e5, black pawn");
    await click(page, "d2", "d4");
    await atStep(page, 3);
  });

  test("a tab tells its token to no other program on the port", async ({ server, page }) => {
    await server.open(page, "chess");
    await server.running.kill();
    await page.getByText("Parlor has stopped").waitFor();
    /** @type {string[]} */
    const heard = [];
    const other = createServer(({ url, headers }, response) => {
      heard.push(JSON.stringify([url, headers]));
      response.setHeader("Connection", "close").end("00");
    }).listen(Number(server.url.port), "127.0.0.1");
    await click(page, "e2", "e4");
    while (heard.length < 2) await once(other, "request");
    other.close();
    assert.ok(!heard.join().includes(server.url.searchParams.get("token") ?? ""));
  });

  test("twenty tabs follow one game, also when the first closes", async ({ server, page }) => {
    await server.open(page, "reversi-4");
    const tabs = [];
    while (tabs.length < 19) {
      const opened = page.waitForEvent("popup");
      await page.evaluate(() => void window.open(location.href));
      tabs.push(await opened);
    }
    for (const tab of tabs) await atStep(tab, 0);
    await page.close();
    await click(tabs[0], "a2");
    for (const tab of tabs) await atStep(tab, 1);
  });

  test("a move on a stale position is refused", async ({ server, page }) => {
    await page.route("**/api/1/changes*", () => {});
    const id = await server.open(page, "chess");
    for (const move of ["e4", "e5"]) {
      const { revision } = await server.ask(`games/${id}`);
      await server.ask(`games/${id}/move`, { revision, move });
    }
    await click(page, "d2", "d4");
    await page.getByText("The position has changed").waitFor();
    await atStep(page, 2);
  });

  test("without its token the page shows nothing", async ({ server, page }) => {
    await page.goto(server.url.origin);
    await page.getByText("The token is missing or wrong").waitFor();
  });

  test("mixed mode shows each move in the terminal and the page", async ({ home, page }) => {
    const terminal = home.start("play", "ataxx", "--mode", "mixed", "--no-open",
      "--player", "human", "--player", "human");
    await page.goto((await terminal.address()).href);
    await atStep(page, 0);
    await click(page, "a7", "c7");
    await terminal.prints(/jumps from a7 to c7/);
    terminal.child.stdin.write("g6\n");
    await reads(page, "g6, red disc");
    terminal.child.stdin.write("quit\n");
    assert.equal(await terminal.status, 0);
  });

  test("graphic mode opens the game that the flags describe", async ({ home, page }) => {
    const running = home.start("play", "chess", "--mode", "graphic", "--no-open",
      "--player", "random", "--player", "human:Ada");
    const server = new Site(await running.address(), running);
    await page.goto(server.url.href);
    await page.getByRole("heading", { name: "Black (Ada) to move" }).waitFor();
    const [near, far] = await Promise.all(["a8", "a1"].map((name) =>
      page.locator(`.sites [data-site="${name}"]`).boundingBox()));
    assert.ok(near && far && near.y > far.y, "the board is turned for Black");
  });
}

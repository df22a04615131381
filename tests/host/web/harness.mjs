// Runs Parlor in a home of its own, and a browser on its page. The benchmark uses it too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
/** @import {ChildProcessWithoutNullStreams} from "node:child_process" */
/** @import {Page} from "playwright-core" */

/** @param {string} name */
function findOnPath(name) {
  const file = (process.env.PATH ?? "").split(delimiter)
    .map((folder) => join(folder, name)).find(existsSync);
  if (!file) throw new Error(`there is no ${name} on PATH`);
  return file;
}

/** @param {string} program @param {string} [downloadsPath] */
export const launchBrowser = (program, downloadsPath) => chromium.launch({
  executablePath: findOnPath(program), downloadsPath, args: ["--disable-gpu", "--disable-quic"],
});

/** The channel drives a stock Firefox, through WebDriver BiDi.
 * @param {string} downloadsPath */
export const launchFirefox = (downloadsPath) => firefox.launch(
  { executablePath: findOnPath("firefox-esr"), downloadsPath, channel: "moz-firefox" });

export class Home {
  folder = mkdtempSync(join(tmpdir(), "parlor-web-"));
  /** @type {Running[]} */
  #started = [];

  /** @param {string} program */
  constructor(program) {
    this.program = program;
  }

  /** @param {string[]} args */
  start(...args) {
    const env = { HOME: this.folder, PATH: join(this.folder, "bin"), LANG: "C.UTF-8" };
    const running = new Running(spawn(this.program, args, { env, cwd: this.folder }));
    this.#started.push(running);
    return running;
  }

  /** @param {string[]} args */
  async serve(...args) {
    const running = this.start("serve", "--no-open", ...args);
    return new Site(await running.address(), running);
  }

  /** Runs a command to its end, and returns its stdout. @param {string[]} args */
  async run(args, input = "") {
    const running = this.start(...args);
    running.child.stdin.end(input);
    if ((await running.status) !== 0) throw new Error(`parlor ${args[0]}: ${running.errors}`);
    return running.output;
  }

  async remove() {
    await Promise.all(this.#started.map((running) => running.kill()));
    rmSync(this.folder, { recursive: true });
  }
}

export class Running {
  output = "";
  errors = "";

  /** @param {ChildProcessWithoutNullStreams} child */
  constructor(child) {
    this.child = child;
    child.stdin.on("error", () => {}); // it may end without reading; its status tells the rest
    child.stdout.setEncoding("utf8").on("data", (text) => (this.output += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.errors += text));
    /** @type {Promise<number | null>} */
    this.status = once(child, "close").then(([status]) => status);
  }

  /** Waits until the output matches. @param {RegExp} pattern */
  async prints(pattern) {
    for (let ended = false; ; ) {
      const match = pattern.exec(this.output);
      if (match) return match[0];
      if (ended) throw new Error(`it never printed ${pattern}:\n${this.output}${this.errors}`);
      ended = await Promise.race([
        once(this.child.stdout, "data").then(() => false), this.status.then(() => true)]);
    }
  }

  async address() {
    return new URL(await this.prints(/http:\S+(?=\s)/));
  }

  kill() {
    this.child.kill("SIGKILL");
    return this.status;
  }
}

/** A server that is running. */
export class Site {
  /** @param {URL} url @param {Running} running */
  constructor(url, running) {
    this.url = url;
    this.running = running;
    this.authorization = `Bearer ${url.searchParams.get("token")}`;
  }

  /** The address of a screen. @param {string} path */
  screen(path) {
    return new URL(`#/${path}`, this.url).href;
  }

  /** A GET, or a POST if there is a body. @param {string} path @param {object} [body] */
  async ask(path, body) {
    const response = await fetch(new URL(`/api/1/${path}`, this.url), {
      method: body ? "POST" : "GET",
      headers: { Authorization: this.authorization },
      body: body && JSON.stringify(body),
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(`${path}: ${reply.message}`);
    return reply;
  }

  /**
   * Starts a game, by default between two guests, and opens it.
   * @param {Page} page @param {string} variant @param {object} [details] @returns {Promise<string>}
   */
  async open(page, variant, details) {
    const { id } = await this.ask("games", { variant, players: ["human", "human"], ...details });
    await page.goto(this.screen(`game/${id}`));
    await page.locator(`.game[data-id="${id}"]`).waitFor();
    return id;
  }
}

/** @param {Page} page @param {string} name */
export const site = (page, name) => page.locator(`.stage .sites [data-site="${name}"]`);

/** @param {Page} page @param {string} name */
export async function centreOf(page, name) {
  // A redraw may replace the element between finding and measuring it; then it is found again.
  for (;;) {
    const box = await site(page, name).evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.isConnected ? element.getBoundingClientRect().toJSON() : null;
    });
    if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}

/** Clicks whatever stands on each site. @param {Page} page @param {string[]} names */
export async function click(page, ...names) {
  for (const name of names) {
    const { x, y } = await centreOf(page, name);
    await page.mouse.click(x, y);
  }
}

/** Waits until the page has come that far. @param {Page} page @param {number} steps */
export const atStep = (page, steps) => page.locator(`.game[data-steps="${steps}"]`).waitFor();

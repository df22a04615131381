// The server over HTTP: whom it refuses, and that nothing holds it up.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Home } from "./harness.mjs";

const home = new Home(process.env.PARLOR ?? "");
after(() => home.remove());
const server = await home.serve();
const { port } = server.url;
const signed = { Authorization: server.authorization };

/** @param {string} path @param {Record<string, string>} headers @param {string} [body] */
async function send(path, headers, body) {
  const method = body === undefined ? "GET" : "POST";
  const sent = request({ host: "127.0.0.1", port, path, method, headers });
  sent.end(body);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("it listens on loopback only", () => {
  const hexPort = Number(port).toString(16).toUpperCase().padStart(4, "0");
  const listening = readFileSync("/proc/net/tcp", "utf8").split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === "0A" && local.endsWith(`:${hexPort}`));
  assert.deepEqual(listening.map(([, local]) => local), [`0100007F:${hexPort}`]);
});

test("without the token, no route answers", async () => {
  const wrong = { Authorization: server.authorization.replace(/.$/, "x") };
  for (const path of ["variants", "saves", "scores", "changes", "games/1"]) {
    assert.equal((await send(`/api/1/${path}`, {})).status, 401);
    assert.equal((await send(`/api/1/${path}`, wrong)).status, 401);
  }
  assert.equal((await send("/api/1/games", {}, "{}")).status, 401);
  assert.equal((await send("/api/1/scores", signed)).status, 200);
});

test("another Host or Origin is refused, even with the token", async () => {
  /** @type {[Record<string, string>, number][]} */
  const cases = [
    [{ Host: `other.example:${port}` }, 403],
    [{ Host: `localhost.other.example:${port}` }, 403],
    [{ Origin: "http://other.example" }, 403],
    [{ Origin: "null" }, 403],
    [{ Origin: "http://127.0.0.1:1" }, 403],
    [{ Origin: server.url.origin }, 200],
    [{ Host: `localhost:${port}` }, 200],
  ];
  for (const [headers, status] of cases) {
    const reply = await send("/api/1/scores", { ...signed, ...headers });
    assert.equal(reply.status, status, JSON.stringify(headers));
  }
});

test("the page comes with a strict policy, and no other file comes at all", async () => {
  const { status, headers } = await send("/", {});
  assert.equal(status, 200);
  assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
  for (const path of ["/../configs/chess.yaml", "/%2e%2e/configs/chess.yaml", "/board"]) {
    assert.equal((await send(path, {})).status, 404);
  }
});

test("a body must be plain and within the limit", async () => {
  const large = await send("/api/1/games", signed, " ".repeat(2 ** 20 + 1));
  assert.equal(large.status, 413);
  assert.match(large.body, /1 MiB/);
  for (const [name, value] of [["Transfer-Encoding", "chunked"], ["Content-Encoding", "gzip"]]) {
    assert.equal((await send("/api/1/games", { ...signed, [name]: value }, "{}")).status, 411);
  }
});

test("a second server does not share the port", async () => {
  await assert.rejects(home.run(["serve", "--no-open", "--port", port]), /cannot listen on port/);
});

test("a thinking bot and many waiting browsers hold up nobody", async () => {
  const { count } = await server.ask("changes");
  const waiting = Array.from({ length: 60 }, () => send(`/api/1/changes?after=${count}`, signed));
  assert.match((await Promise.race(waiting)).body, /limit of 16 waiting browsers/);

  const { id } = await server.ask("games", { variant: "reversi-26", players: ["hard", "hard"] });
  const answered = (await Promise.all(waiting)).filter(({ status }) => status === 200);
  assert.ok(answered.length >= 16);
  assert.equal((await server.ask(`games/${id}`)).awaiting, "table");
});

test("serve opens a browser at the variant that it was given", async () => {
  const opened = join(home.folder, "opened");
  mkdirSync(join(home.folder, "bin"));
  writeFileSync(opened, "");
  writeFileSync(join(home.folder, "bin/xdg-open"), `#!/bin/sh\necho "$1" >>'${opened}'\n`,
    { mode: 0o755 });
  writeFileSync(join(home.folder, "my board.yaml"), "game: reversi\n");
  const url = await home.start("serve", "my board.yaml").address();
  assert.equal(url.hash, "#/new/my%20board");
  while (!readFileSync(opened, "utf8")) await setTimeout(10);
  // Its argument, which anybody can read, is a file of this user's that leads on to the address.
  const page = readFileSync(opened, "utf8").trim();
  assert.ok(!page.includes(url.searchParams.get("token") ?? ""));
  assert.equal(statSync(dirname(page)).mode & 0o077, 0);
  assert.ok(readFileSync(page, "utf8").includes(`url=${url}"`));
});

// How picks add up to a move, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Picking } from "../../../host/web/page/game/picking.js";
/** @import {Pick} from "../../../host/web/page/types.js" */

/** A word that starts with "?" is a choice. @param {string} word @returns {Pick} */
const pick = (word) => ({ kind: word.startsWith("?") ? "choice" : "site", name: word });

/** Each move is named by its one way. @param {string[]} ways */
const picking = (...ways) => new Picking(ways.map((name) =>
  ({ name, display: name, pass: false, ways: [name.split(" ").map(pick)] })));

/** @param {Pick[]} picks */
const names = (picks) => picks.map(({ name }) => name);

test("a choice after the sites waits for them", () => {
  const move = picking("a7 a8 ?queen", "a7 a8 ?rook", "e1 e2");
  assert.deepEqual(move.choices(), []);
  assert.equal(move.pick(pick("a7")), undefined);
  assert.deepEqual(names(move.targets()), ["a8", "a8"]);
  assert.equal(move.pick(pick("a8")), undefined);
  assert.deepEqual(names(move.choices()), ["?queen", "?rook"]);
  assert.equal(move.pick(pick("?rook"))?.name, "a7 a8 ?rook");
});

test("a choice before a site is asked for only if it matters", () => {
  const ways = ["?6 a", "?6 b", "?2 b"];
  assert.equal(picking(...ways).pick(pick("a"))?.name, "?6 a");
  const move = picking(...ways);
  assert.equal(move.pick(pick("b")), undefined);
  assert.equal(move.pick(pick("?2"))?.name, "?2 b");
});

test("the only move is not made before its last pick", () => {
  assert.equal(picking("e1 e2").pick(pick("e1")), undefined);
  assert.equal(picking("?bid ?three").pick(pick("?bid")), undefined);
});

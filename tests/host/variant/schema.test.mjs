// What `parlor schema` prints, in a validator such as editors use.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Ajv } from "ajv";
import { parse } from "yaml";
import { Home } from "../web/harness.mjs";

const home = new Home(process.env.PARLOR ?? "");
after(() => home.remove());
copyFileSync(join(process.env.FIXTURES ?? "", "rally.so"), join(home.folder, "rally.so"));

/** @param {string[]} args */
const parlor = (...args) => home.run([...args, "--plugin-dir", "."]);

/** @param {string[]} game */
async function validator(...game) {
  const ajv = new Ajv({ allowUnionTypes: true, keywords: ["patternErrorMessage"] });
  const validate = ajv.compile(JSON.parse(await parlor("schema", ...game)));
  return (/** @type {string} */ text) =>
    (validate(parse(text)) ? "" : ajv.errorsText(validate.errors));
}

const complaints = await validator();

/** @param {string} text */
function isLoaded(text) {
  writeFileSync(join(home.folder, "trial.yaml"), text);
  return parlor("describe", "trial.yaml").then(() => true, () => false);
}

test("every shipped variant fits, as it is written and merged", async () => {
  /** @type {{variants: {name: string, file: string | null}[]}} */
  const { variants } = JSON.parse(await parlor("list", "--json"));
  assert.ok(variants.length >= 12);
  for (const { name, file } of variants) {
    if (file) assert.equal(complaints(readFileSync(file, "utf8")), "", file);
    assert.equal(complaints(await parlor("describe", name, "--yaml")), "", name);
  }
});

test("it takes the nested keys that Parlor takes", async () => {
  for (const rules of [
    "cars.hare.pace: 5", "cars.hare: null", "cars: null", "cars.+elk: {rests: yes, name: 12}",
    "cars.hare.rests.turns: 2", "zones.mud: [a1-h1, c3]", "zones.mud.ranks: [1]", "pole: last",
    "pole: 2", "flags: [{at: a1}]",
  ]) {
    const text = `game: rally\nrules: {${rules}}`;
    assert.equal(complaints(text), "", rules);
    assert.ok(await isLoaded(text), rules);
  }
});

test("it refuses the keys and types that Parlor refuses", async () => {
  const nested = [
    "lapz: 2", "laps: 10", "laps.first: 1", "cars.hare.pase: 1", "cars.hare.pace: fast",
    "cars: {hare: {rests: {turns: 0}}}", "cars.hare.rests: maybe", "cars: {a b: {}}",
    "zones.mud: [a1-]", "zones.mud.0: a1", "pole: 3", "flags: [{at: a1-b1}]",
  ];
  for (const text of [
    ...nested.map((rules) => `game: rally\nrules: {${rules}}`),
    "rules: {}", "game: revrsi", "game: reversi\nsize: 6", "game: reversi\nformat: 2",
    "extends: reversi-4\nrules: {laps: 2}", "extends: other.yaml\nrules: {szie: large}",
    "game: reversi\nplay: {on_quit: sve}", "game: ludo\nrewards: {xp: {2: [one, 0]}}",
  ]) {
    assert.notEqual(complaints(text), "", text);
    assert.ok(!(await isLoaded(text)), text);
  }
});

test("the schema of one game also checks a file whose parent it does not know", async () => {
  const text = "extends: other.yaml\nrules: {laps: 2}";
  assert.equal(complaints(text), "");
  assert.notEqual((await validator("reversi"))(text), "");
  assert.equal(await parlor("schema", "reversi-4"), await parlor("schema", "reversi"));
  await assert.rejects(parlor("schema", "revrsi"), /did you mean 'reversi'/);
});

// units.mjs COMPILE_COMMANDS FILE...
// Prints the units that compile those sources, or a source beside those headers. Many sources share
// a unit, which spares the linter from reading the libraries' headers again for each.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const [database, ...names] = process.argv.slice(2);
const wanted = new Set(names.map((name) => resolve(/\.h(pp)?$/.test(name) ? dirname(name) : name)));

/** @param {string} unit */
function sourcesOf(unit) {
  if (!unit.includes("/Unity/")) return [unit];
  return [...readFileSync(unit, "utf8").matchAll(/#include "(.*)"/g)].map((match) => match[1]);
}

/** @type {{file: string}[]} */
const commands = JSON.parse(readFileSync(database, "utf8"));
for (const unit of new Set(commands.map(({ file }) => file))) {
  if (sourcesOf(unit).some((file) => wanted.has(file) || wanted.has(dirname(file)))) {
    console.log(unit);
  }
}

// Steps of a game from Python, in a batch and one by one.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { perSecond, times, verdict } from "./table.mjs";
/** @import {Bench, Table} from "./table.mjs" */

const target = 20;

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {Bench} bench */
function measure({ peers, runs }) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  try {
    execFileSync(beside("../tools/wheel"), [folder], { stdio: ["ignore", "ignore", "inherit"] });
    const args = [beside("steps.py"), String(runs), ...(peers.pyspiel ? [peers.pyspiel] : [])];
    /** @type {{batch: number, thread: number, single: number, openspiel?: number}} */
    const { batch, thread, single, openspiel } =
      JSON.parse(execFileSync(join(folder, "bin/python"), args, { encoding: "utf8" }));
    const ratio = batch / (openspiel ?? single);
    return [
      perSecond(batch), perSecond(thread), perSecond(single), openspiel ? perSecond(openspiel) : "",
      `${times(ratio)} ${openspiel ? "OpenSpiel" : "one by one"}`, times(target),
      verdict(ratio >= target),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {Table} */
export const pythonTable = {
  title: "Python",
  columns: ["a batch", "on one thread", "one by one", "OpenSpiel", "ratio", "target", "result"],
  rows: [{ name: "python-reversi", measure }],
};

// The page in Chromium. All suites share one browser, which is slow to start.
import { after } from "node:test";
import { editorTests } from "./browser/editors.mjs";
import { gameTests } from "./browser/games.mjs";
import { playingTests } from "./browser/playing.mjs";
import { tableTests } from "./browser/table.mjs";
import { makeTester } from "./browser/tester.mjs";
import { launchBrowser } from "./harness.mjs";

const browser = await launchBrowser();
after(() => browser.close());

const test = makeTester(browser);
for (const suite of [gameTests, playingTests, tableTests, editorTests]) suite(test);

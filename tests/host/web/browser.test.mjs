// The page in Chromium. All suites share one browser, which is slow to start.
import { after } from "node:test";
import { editorTests } from "./browser/editors.mjs";
import { gameTests } from "./browser/games.mjs";
import { keepingTests } from "./browser/keeping.mjs";
import { nestedTests } from "./browser/nested.mjs";
import { pieceTests } from "./browser/pieces.mjs";
import { playingTests } from "./browser/playing.mjs";
import { reviewTests } from "./browser/review.mjs";
import { tableTests } from "./browser/table.mjs";
import { downloads, makeTester } from "./browser/tester.mjs";
import { phone, touchTests } from "./browser/touch.mjs";
import { launchBrowser } from "./harness.mjs";

// The shell is the same engine, without the window and toolbars that each test would wait for.
const browser = await launchBrowser("chromium-headless-shell", downloads);
after(() => browser.close());

// A browser lets a click copy; the shell must be told to.
const test = makeTester(browser, { permissions: ["clipboard-write"] });
for (const suite of [gameTests, playingTests, pieceTests, tableTests, editorTests, keepingTests]) {
  suite(test);
}
nestedTests(test);
reviewTests(test);
touchTests(makeTester(browser, phone));

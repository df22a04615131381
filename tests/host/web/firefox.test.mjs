// The page in Firefox. Whole games take long and need nothing more of a browser, so they stay out.
import { after } from "node:test";
import { editorTests } from "./browser/editors.mjs";
import { keepingTests } from "./browser/keeping.mjs";
import { pieceTests } from "./browser/pieces.mjs";
import { playingTests } from "./browser/playing.mjs";
import { tableTests } from "./browser/table.mjs";
import { downloads, makeTester } from "./browser/tester.mjs";
import { launchFirefox } from "./harness.mjs";

const browser = await launchFirefox(downloads);
after(() => browser.close());

const test = makeTester(browser);
for (const suite of [playingTests, pieceTests, tableTests, editorTests, keepingTests]) suite(test);

// The rules for all JavaScript. Types are the business of tsconfig.json.
import js from "@eslint/js";
import globals from "globals";

const page = "host/web/page/**";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: [page], languageOptions: { globals: globals.browser } },
  // Tests and benchmarks also hand functions to a browser.
  { ignores: [page], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 100 }],
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) =>
          ({ property, message: "Text must stay text: build elements with dom.js." })),
      ],
    },
  },
];

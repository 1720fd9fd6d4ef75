import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the checkout, where `./dev` runs ESLint.
export default [
  js.configs.recommended,
  // Tests run in Node, and pass functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["site/*.js"], ignores: ["site/start.js", "site/downloads.js", "site/service-worker.js"], languageOptions: { globals: globals.node } },
  { files: ["site/start.js", "site/downloads.js"], languageOptions: { globals: globals.browser } },
  { files: ["site/program/*.js"], ignores: ["site/program/worker.js"], languageOptions: { globals: { ...globals.browser, FILES: "readonly", FRAME: "readonly" } } },
  { files: ["site/program/worker.js"], languageOptions: { globals: { ...globals.worker, PYODIDE: "readonly" } } },
  { files: ["site/scanner/scanner.js"], languageOptions: { globals: { ...globals.browser, FILES: "readonly" } } },
  { files: ["site/scanner/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["site/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // A test runs in Node, and has parts that it sends to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, anglerfish: "readonly" } } },
];

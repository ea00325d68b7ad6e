import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const readable = (names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default defineConfig(
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": "off", // `return show()` is an early exit.
    },
  },
  {
    // The tests run in Node, and hand functions to the browser.
    files: ["tests/*.js"],
    languageOptions: {
      globals: readable([
        "process",
        "URL",
        "URLSearchParams",

        "setTimeout",
        "document",
        "navigator",
        "location",
        "localStorage",
        "window",
        "Worker",
        "getComputedStyle",
      ]),
    },
  },
);

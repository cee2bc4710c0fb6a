// Run from the repository root, so that it covers the scripts of the site and the studio.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/publish/site/scripts/**/*.js", "src/studio/app/scripts/**/*.js"],
    rules: {
      // The site's scripts share one scope, and the type check finds undefined names across them.
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
    },
  },
  { files: ["src/publish/site/scripts/**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

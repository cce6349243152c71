import js from "@eslint/js";
import prettier from "eslint-config-prettier";
import vue from "eslint-plugin-vue";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["src/shared/api/schema.d.ts"] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs["flat/recommended"],
  prettier,
  {
    files: ["public/*.js"],
    languageOptions: { globals: { document: "readonly", localStorage: "readonly", matchMedia: "readonly" } },
  },
  {
    files: ["**/*.vue"],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // The type check finds undefined names, and knows the browser's globals.
      "no-undef": "off",
      "vue/require-default-prop": "off",
      "vue/no-v-html": "error",
      "vue/no-static-inline-styles": "error",
      "vue/no-bare-strings-in-template": "error",
    },
  },
);

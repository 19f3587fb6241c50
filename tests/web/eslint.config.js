import js from "@eslint/js";

// tsc knows the browser's and Node's globals, so it is the one to find undefined names.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];

/* JavaScript with JSDoc types, and TypeScript: ES2022 modules of classes. */
#include "language.h"

#define STYLES                                                                   \
    {                                                                            \
        PASCAL_CASE, CAMEL_CASE, CAMEL_CASE, CAMEL_CASE, PASCAL_CASE, UPPER_CASE \
    }
#define ZERO_NOTE "//\n// Constructors add 0 to integers, which turns -0 into 0.\n\n"
#define MODULO_BODY " {\n  return ((a % b) + b) % b;\n}\n$<D\n$.\n$>"
#define MEMBERS "$<u\n\n  $.$>$<w\n\n  $.$>\n}$<c\n\n/** $d */\nconst $n = [$<k$.$,, $>];$>"
#define CHECK_BODY                              \
    " {\n  if ($<kvalue !== $o.$n$, && $>) {\n" \
    "    throw new TypeError(\"expected one of $<k$o.$n$,, $>, but got \" + JSON.stringify(value));\n  }\n}"
#define KEY_COMMENT "Returns text that only equal values share, as a key for a Map or a Set."
#define KEY_BODY " {\n    return [$<fthis.$n$,, $>].join();\n  }"
#define METHOD_BODY " {$<e\n  check$t($n);$>\n  $0\n}"
#define ASSIGNMENTS " {$<e\n    check$t($n);$>$<f\n    this.$n = $n$z;$>\n  }\n\n"
#define EQUALS_BODY " {\n    return $<f$.$, && $>;\n  }"

const language javascript_language = {
    .name = "javascript",
    .file = "hexes.mjs",
    .test_file = "hexes.test.mjs",
    .comment = "//",
    .private_prefix = "#",
    .styles = STYLES,
    .templates = {
        [MODULE] =
            "$h" ZERO_NOTE "/**\n * @param {number} a\n * @param {number} b\n */\nfunction floorMod(a, b)" MODULO_BODY,
        [TEST_MODULE] = "// Checks hexes.mjs against values from libgrid.\nimport assert from \"node:assert/strict\";\n"
                        "import test from \"node:test\";\n\nimport {\n$<D  $n,\n$>} from \"./hexes.mjs\";\n$<T\n$.\n$>",
        [TEST] = "test(\"$n\", () => {$<k\n  $.$>\n});",
        [EXPECT] = "assert.deepEqual($0, $1);",
        [ENUM] = "/**\n * $d\n * @enum {string}\n */\nexport const $n = Object.freeze({$<k\n  $n: \"$N\",$>\n});\n\n"
                 "/** @param {unknown} value */\nfunction check$n(value)" CHECK_BODY,
        [RECORD] = "/** $d */\nexport class $n {\n  /**$<f\n   * @param {$t} $n$>\n   */\n  constructor($<f$n$,, "
                   "$>)" ASSIGNMENTS "  /** @param {$n} other */\n  equals(other)" EQUALS_BODY
                   "$<?i\n\n  /**\n   * " KEY_COMMENT "\n   * @returns {string}\n   */\n  key()" KEY_BODY "$>" MEMBERS,
        [FIELD] = "this.$n === other.$n",
        [RECORD_FIELD] = "this.$n.equals(other.$n)",
        [METHOD] = "/**\n * $d$<p\n * @param {$t} $n$>\n * @returns {$t}\n */\n$n($<p$n$,, $>)" METHOD_BODY,
        [INT_TYPE] = "number",
        [REAL_TYPE] = "number",
        [BOOL_TYPE] = "boolean",
        [LIST_TYPE] = "$t[]",
        [LET] = "const $n = $0;\n$1",
        [GUARD] = "if ($0) {\n  return $1;\n}\n$2",
        [FOR] = "return Array.from({ length: $0 }, (_, $n) => $1);",
        [JOIN] = "return Array.from({ length: $0 }, (_, $n) => $1).flat();",
        [EQUAL] = "$l === $r",
        [SAME_MEMBER] = "$l === $r",
        [FLOOR_DIVIDE] = "Math.floor($l / $r)",
        [MODULO] = "floorMod($0, $1)",
        [FLOOR] = "Math.floor($0)",
        [SELF_GET] = "this.$n",
        [SELF_CALL] = "this.$n($<a$.$,, $>)",
    }};

const language typescript_language = {
    .name = "typescript",
    .file = "hexes.ts",
    .test_file = "hexes.test.ts",
    .comment = "//",
    .styles = STYLES,
    .base = &javascript_language,
    .templates = {
        [MODULE] = "$h" ZERO_NOTE "function floorMod(a: number, b: number): number" MODULO_BODY,
        [TEST_MODULE] =
            "// Checks hexes.ts against values from libgrid.\nimport {\n$<D  $n,\n$>} from \"./hexes.js\";\n\n"
            "function expect<T>(actual: T, expected: T): void {\n"
            "  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];\n"
            "  if (got !== wanted) {\n    throw new Error(got + \" differs from libgrid's \" + wanted);\n  }\n}\n\n"
            "function test(name: string, body: () => void): void {\n  body();\n  console.log(\"ok\", name);\n}\n"
            "$<T\n$.\n$>",
        [EXPECT] = "expect($0, $1);",
        [ENUM] =
            "/** $d */\nexport enum $n {$<k\n  $n = \"$N\",$>\n}\n\nfunction check$n(value: unknown): void" CHECK_BODY,
        [RECORD] = "/** $d */\nexport class $n {$<f\n  readonly $n: $t;$>\n\n  constructor($<f$n: $t$,, $>)" ASSIGNMENTS
                   "  equals(other: $n): boolean" EQUALS_BODY "$<?i\n\n  /** " KEY_COMMENT
                   " */\n  key(): string" KEY_BODY "$>" MEMBERS,
        [METHOD] = "/** $d */\n$v$n($<p$n: $t$,, $>): $t" METHOD_BODY,
        [PUBLIC] = "",
    }};

/* Java 17: records, nested in one class. */
#include "language.h"

#define CHECKS(indent) "$<e" indent "Objects.requireNonNull($n, \"$n\");\n$>"

const language java_language = {
    .name = "java",
    .file = "Hexes.java",
    .test_file = "HexesTest.java",
    .comment = "//",
    .styles = {PASCAL_CASE, CAMEL_CASE, CAMEL_CASE, CAMEL_CASE, UPPER_CASE, UPPER_CASE},
    .templates = {
        [MODULE] = "$h\npackage hexes;\n\nimport java.util.List;\nimport java.util.Objects;\n"
                   "import java.util.stream.IntStream;\n\n"
                   "/** Hex coordinates and layouts. */\npublic final class Hexes {\n    private Hexes() {}\n$<D\n    "
                   "$.\n$>}\n",
        [TEST_MODULE] =
            "package hexes;\n\n$<Dimport hexes.Hexes.$n;\n$>import java.util.List;\n\n"
            "/** Checks Hexes against values from libgrid. */\npublic final class HexesTest {\n"
            "    private HexesTest() {}\n\n    public static void main(String[] args) {\n$<T        $n();\n$>"
            "        System.out.println(\"ok\");\n    }\n\n"
            "    private static <T> void expect(T actual, T expected) {\n        if (!actual.equals(expected)) {\n"
            "            throw new AssertionError(actual + \" differs from libgrid's \" + expected);\n"
            "        }\n    }\n$<T\n    $.\n$>}\n",
        [TEST] = "private static void $n() {$<k\n    $.$>\n}",
        [EXPECT] = "expect($0, $1);",
        [ENUM] = "/** $d */\npublic enum $n { $<k$n$,, $> }",
        [RECORD] =
            "/** $d */\npublic record $n($<f$t $n$,, $>) {\n$<c    $.\n\n$>"
            "$<?e    /** Refuses a null. */\n    public $n {\n" CHECKS("        ") "    }\n\n$>$<m    $.\n$,\n$>}",
        [TABLE] = "/** $d */\nprivate static final $t[] $n = {$<k$.$,, $>};",
        [METHOD] = "/** $d */\n$v$t $n($<p$.$,, $>) {\n" CHECKS("    ") "    $0\n}",
        [BOOL_TYPE] = "boolean",
        [LIST_TYPE] = "List<$t>",
        [FOR] = "return IntStream.range(0, $0).mapToObj($n -> $1).toList();",
        [JOIN] = "return IntStream.range(0, $0).mapToObj($n -> $1).flatMap(List::stream).toList();",
        [FLOOR_DIVIDE] = "Math.floorDiv($0, $1)",
        [MODULO] = "Math.floorMod($0, $1)",
        [FLOOR] = "(int) Math.floor($0)",
        [LIST] = "List.of($<k$.$,, $>)",
        [GET] = "$p.$n()",
    }};

/* C# 7: immutable structs. */
#include "language.h"

#define METHOD_TEXT "/// <summary>$d</summary>\n$v$t $n($<p$.$,, $>)\n{\n    $0\n}"

const language csharp_language = {
    .name = "csharp",
    .file = "Hexes.cs",
    .test_file = "HexesTest.cs",
    .comment = "//",
    .styles = {PASCAL_CASE, PASCAL_CASE, PASCAL_CASE, CAMEL_CASE, PASCAL_CASE, PASCAL_CASE},
    .operators = {"+", "-", "*"},
    .templates = {
        [MODULE] = "$h\nusing System;\nusing System.Collections.Generic;\n\nnamespace Hexes\n{\n$<D    $.\n\n$>"
                   "    internal static class IntMath\n    {\n"
                   "        public static int FloorDiv(int a, int b) => (a - FloorMod(a, b)) / b;\n\n"
                   "        public static int FloorMod(int a, int b) => (a % b + b) % b;\n    }\n}\n",
        [TEST_MODULE] =
            "// Checks Hexes.cs against values from libgrid.\nusing System;\nusing System.Collections.Generic;\n"
            "using Hexes;\n\ninternal static class HexesTest\n{\n    private static void Main()\n    {\n"
            "$<T        $n();\n$>        Console.WriteLine(\"ok\");\n    }\n\n"
            "    private static void Expect<T>(T actual, T expected)\n    {\n"
            "        if (!actual.Equals(expected))\n        {\n"
            "            throw new Exception(actual + \" differs from libgrid's \" + expected);\n        }\n    }\n\n"
            "    private static void Expect<T>(List<T> actual, List<T> expected)\n    {\n"
            "        Expect(actual.Count, expected.Count);\n        for (int i = 0; i < actual.Count; i++)\n"
            "        {\n            Expect(actual[i], expected[i]);\n        }\n    }\n$<T\n    $.\n$>}\n",
        [TEST] = "private static void $n()\n{$<k\n    $.$>\n}",
        [EXPECT] = "Expect($0, $1);",
        [ENUM] = "/// <summary>$d</summary>\npublic enum $n { $<k$n$,, $> }",
        [RECORD] =
            "/// <summary>$d</summary>\npublic struct $n : IEquatable<$n>\n{\n$<c    $.\n\n$>"
            "    public $n($<f$t $N$,, $>)\n    {$<f\n        $n = $N;$>\n    }\n$<f\n    public $t $n { get; }$>\n\n"
            "    public static bool operator ==($n left, $n right) => left.Equals(right);\n"
            "    public static bool operator !=($n left, $n right) => !left.Equals(right);\n"
            "    public bool Equals($n other) => $<f$n == other.$n$, && $>;\n"
            "    public override bool Equals(object obj) => obj is $n && Equals(($n)obj);\n"
            "    public override int GetHashCode() => ($<f$n$,, $>).GetHashCode();\n"
            "    public override string ToString() => \"$n\" + ($<f$n$,, $>);$<u\n\n    $.$>$<w\n\n    $.$>\n}",
        [TABLE] = "// $d\nprivate static readonly $t[] $n = { $<k$.$,, $> };",
        [METHOD] = METHOD_TEXT,
        [OPERATOR] = METHOD_TEXT "\n\npublic static $t operator $x($o left, $<p$t$> right) => left.$n(right);",
        [LIST_TYPE] = "List<$t>",
        [GUARD] = "if ($0)\n{\n    return $1;\n}\n$2",
        [FOR] = "var result = new $t();\nfor (int $n = 0; $n < $0; $n++)\n{\n    result.Add($1);\n}\nreturn result;",
        [JOIN] =
            "var result = new $t();\nfor (int $n = 0; $n < $0; $n++)\n{\n    result.AddRange($1);\n}\nreturn result;",
        [FLOOR_DIVIDE] = "IntMath.FloorDiv($0, $1)",
        [MODULO] = "IntMath.FloorMod($0, $1)",
        [ABS] = "Math.Abs($0)",
        [MAX] = "Math.Max($0, $1)",
        [FLOOR] = "(int)Math.Floor($0)",
        [LIST] = "new $t { $<k$.$,, $> }",
    }};

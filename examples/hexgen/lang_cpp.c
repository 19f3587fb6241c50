/* C++20: one header of aggregates. */
#include "language.h"

const language cpp_language = {
    .name = "cpp",
    .file = "hexes.hpp",
    .test_file = "hexes_test.cpp",
    .comment = "//",
    .styles = {.type = PASCAL_CASE},
    .operators = {"operator+", "operator-", "operator*"},
    .templates = {
        [MODULE] =
            "$h//\n// Needs C++20. Compile with -ffp-contract=off: a fused multiply-add moves ties.\n"
            "#pragma once\n\n#include <algorithm>\n#include <cmath>\n#include <vector>\n\nnamespace hexes {\n\n"
            "$<Rstruct $n;\n$>$<D\n$.\n$>\nnamespace detail {\n\n"
            "constexpr int floor_div(int a, int b) {\n    return a / b - (a % b != 0 && (a < 0) != (b < 0));\n}\n\n"
            "constexpr int floor_mod(int a, int b) {\n    return a - floor_div(a, b) * b;\n}\n"
            "$<R$<c\n// $d\ninline constexpr $t $n[] = {$<k$.$,, $>};\n$>$>\n}  // namespace detail\n"
            "$<R$<m\ninline $t $o::$x($<p$.$,, $>) const {\n    $0\n}\n$>$>\n}  // namespace hexes\n",
        [TEST_MODULE] =
            "// Checks hexes.hpp against values from libgrid.\n#include \"hexes.hpp\"\n\n"
            "#include <iostream>\n\nusing namespace hexes;\n\nnamespace {\n\nint failures = 0;\n\n"
            "template <typename T>\nvoid expect(int line, const T& actual, const T& expected) {\n"
            "    if (actual != expected) {\n        std::cerr << \"line \" << line << \": differs from libgrid\\n\";\n"
            "        ++failures;\n    }\n}\n$<T\n$.\n$>\n}  // namespace\n\nint main() {\n$<T    $n();\n$>"
            "    std::cout << failures << \" failed\\n\";\n    return failures == 0 ? 0 : 1;\n}\n",
        [TEST] = "void $n() {$<k\n    $.$>\n}",
        [EXPECT] = "expect(__LINE__, $0, $1);",
        [ENUM] = "/// $d\nenum class $n { $<k$n$,, $> };",
        [RECORD] = "/// $d\nstruct $n {$<f\n    $t $n;$>\n\n    bool operator==(const $n&) const = default;"
                   "$<u\n\n    $.$>$<W\n\nprivate:$>$<w\n    $.$>\n};",
        [METHOD] = "/// $d\n[[nodiscard]] $t $x($<p$.$,, $>) const;",
        [LIST_TYPE] = "std::vector<$t>",
        [LET] = "const $t $n = $0;\n$1",
        [FOR] = "$t result;\nfor (int $n = 0; $n < $0; ++$n) {\n    result.push_back($1);\n}\nreturn result;",
        [JOIN] = "$t result;\nfor (int $n = 0; $n < $0; ++$n) {\n    const $t part = $1;\n"
                 "    result.insert(result.end(), part.begin(), part.end());\n}\nreturn result;",
        [FLOOR_DIVIDE] = "detail::floor_div($0, $1)",
        [MODULO] = "detail::floor_mod($0, $1)",
        [ABS] = "std::abs($0)",
        [MAX] = "std::max($0, $1)",
        [FLOOR] = "static_cast<int>(std::floor($0))",
        [SELF] = "*this",
        [CONSTANT] = "$o::$n",
        [LIST] = "$t{$<k$.$,, $>}",
        [CONSTRUCT] = "$t{$<k$.$,, $>}",
        [INDEX] = "detail::$n[$0]",
    }};

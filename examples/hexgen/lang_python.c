/* Python 3.9: frozen dataclasses, with type annotations. */
#include "language.h"

const language python_language = {
    .name = "python",
    .file = "hexes.py",
    .test_file = "test_hexes.py",
    .comment = "",
    .private_prefix = "_",
    .styles = {.type = PASCAL_CASE, .member = UPPER_CASE, .table = UPPER_CASE},
    .operators = {"__add__", "__sub__", "__mul__"},
    .templates = {
        [MODULE] = "\"\"\"$h\"\"\"\n\nfrom __future__ import annotations\n\nimport enum\nimport math\n"
                   "from dataclasses import dataclass\n\n\n"
                   "def _require_member(value: object, members: type[enum.Enum]) -> None:\n"
                   "    if not isinstance(value, members):\n"
                   "        names = \", \".join(str(member) for member in members)\n"
                   "        raise TypeError(f\"expected one of {names}, but got {value!r}\")\n$<D\n\n$.\n$>",
        [TEST_MODULE] = "\"\"\"Checks hexes.py against values from libgrid.\"\"\"\n\nimport unittest\n\n"
                        "from hexes import (\n$<D    $n,\n$>)\n\n\nclass HexesTest(unittest.TestCase):\n"
                        "$<T    $.\n\n$>\nif __name__ == \"__main__\":\n    unittest.main()\n",
        [TEST] = "def test_$n(self) -> None:$<k\n    $.$>",
        [EXPECT] = "self.assertEqual($0, $1)",
        [ENUM] = "class $n(enum.Enum):\n    \"\"\"$d\"\"\"\n$<k\n    $n = enum.auto()$>",
        [RECORD] = "@dataclass(frozen=True)\nclass $n:\n    \"\"\"$d\"\"\"\n$<f\n    $.$>"
                   "$<?e\n\n    def __post_init__(self) -> None:$<e\n        _require_member(self.$n, $t)$>$>"
                   "$<u\n\n    $.$>$<w\n\n    $.$>"
                   "$<c\n\n\n# $d\n_$n = ($<k$.$,, $>)$>",
        [METHOD] = "def $x(self$<p, $.$>) -> $t:\n    \"\"\"$d\"\"\"$<e\n    _require_member($n, $t)$>\n    $0",
        [FIELD] = "$n: $t",
        [PARAMETER] = "$n: $t",
        [REAL_TYPE] = "float",
        [LIST_TYPE] = "list[$t]",
        [LET] = "$n = $0\n$1",
        [GUARD] = "if $0:\n    return $1\n$2",
        [RETURN] = "return $0",
        [FOR] = "return [$1 for $n in range($0)]",
        [JOIN] = "return [item for $n in range($0) for item in $1]",
        [CHOICE] = "$r if $l else $2",
        [OR] = "$l or $r",
        [AND] = "$l and $r",
        [SAME_MEMBER] = "$l is $r",
        [FLOOR_DIVIDE] = "$l // $r",
        [MODULO] = "$l % $r",
        [ABS] = "abs($0)",
        [MAX] = "max($0, $1)",
        [FLOOR] = "math.floor($0)",
        [SELF] = "self",
        [CONSTRUCT] = "$t($<k$.$,, $>)",
        [INDEX] = "_$n[$0]",
        [SELF_GET] = "self.$n",
        [SELF_CALL] = "self.$n($<a$.$,, $>)",
    }};

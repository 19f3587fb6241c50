/* The parser and type checker of grid-hexgen. */
#include "hexgen/tree.h"
#include "support/test.h"

#include <stdio.h>

#define TYPES "enum E(a, b) record P(x: int, y: real) record Q(z: int) private Q.hidden() -> int return 1\n"

enum { CAPACITY = 100 };

static node nodes[CAPACITY];
static grid_error error;

static void multiplication_binds_tighter_and_subtraction_groups_left(void **state)
{
    (void)state;
    assert_int_equal(tree_parse("test t expect 1 - 2 - 3 * 0.5 is 0.0", nodes, CAPACITY, &error), GRID_OK);
    const node *value = nodes[0].first->first->first;
    assert_int_equal(value->kind, SUBTRACT);
    assert_int_equal(value->type->kind, REAL_TYPE);
    assert_int_equal(value->first->kind, SUBTRACT);
    assert_int_equal(value->first->type->kind, INT_TYPE);
    assert_int_equal(value->first->next->kind, MULTIPLY);
}

static void each_mistake_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const mistakes[][2] = {
        {"return self.y", "the value before this has the wrong type"},
        {"return P(1, 2).x", "the value before this has the wrong type"},
        {"return P(1).x", "expected ','"},
        {"return self.x / 2", "'/' needs a real operand"},
        {"return self.y // 2", "'//' and '%' need int operands"},
        {"return self + 1", "expected a number before this"},
        {"return E.a == 1 ? 1 : 2", "the operands before this have the wrong types"},
        {"return 1 ? 2 : 3", "expected a condition before '?'"},
        {"return E.c", "no such member"},
        {"return self.w", "no such field or method"},
        {"return Q(1).hidden()", "this method is private"},
        {"return w", "unknown name"},
        {"return 1 public P.g() -> [int] for i below 2 join i", "the value before this has the wrong type"},
        {"let w = 1", "expected 'return'"},
        {"return 1 record Q(w: int)", "this name is taken"},
        {"return 1 record R(w: text)", "unknown type"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        char text[256];
        snprintf(text, sizeof text, TYPES "public P.f() -> int %s", mistakes[i][0]);
        assert_int_equal(tree_parse(text, nodes, CAPACITY, &error), GRID_ERR_SYNTAX);
        assert_string_equal(error.message, mistakes[i][1]);
        assert_int_equal(error.line, 2);
    }
}

static void too_few_nodes_is_an_error(void **state)
{
    (void)state;
    assert_int_equal(tree_parse(TYPES, nodes, 6, &error), GRID_ERR_SYNTAX);
    assert_string_equal(error.message, "too many nodes");
}

TEST_MAIN(cmocka_unit_test(multiplication_binds_tighter_and_subtraction_groups_left),
          cmocka_unit_test(each_mistake_is_named_with_its_line), cmocka_unit_test(too_few_nodes_is_an_error))

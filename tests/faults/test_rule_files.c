/* Each request that reading a rule file makes is refused in turn. The call must say so, and leak nothing. */
#include "support/allocator.h"
#include "table/rule_file.h"

/* Refuses request `fail_at`, or none if that is 0. Returns how many were made. */
static uint64_t parse_with_fault(const char *name, const char *text, uint64_t fail_at)
{
    test_heap heap = {.fail_at = fail_at};
    grid_allocator allocator = test_allocator(&heap);
    grid_rule *rule = NULL;
    grid_error error = {0};
    grid_status status = parse_named(name, text, &allocator, &rule, &error);
    assert_int_equal(status, fail_at ? GRID_ERR_MEMORY : GRID_OK);
    assert_int_equal(rule == NULL, fail_at != 0);
    if (fail_at > 1) assert_non_null(strstr(error.message, grid_status_text(GRID_ERR_MEMORY)));
    grid_rule_destroy(rule);
    assert_no_leak(&heap);
    return heap.requests;
}

static void parse_with_each_fault(const char *name, const char *text)
{
    uint64_t requests = parse_with_fault(name, text, 0);
    assert_true(requests > 5);
    for (uint64_t i = 1; i <= requests; i++) parse_with_fault(name, text, i);
}

static void a_table_survives_each_refusal(void **state)
{
    (void)state;
    parse_with_each_fault("WireWorld", NULL);
    file_text text = file_text_create();
    APPEND(&text, "@TABLE\nn_states:200\nneighborhood:vonNeumann\nsymmetries:rotate4\n");
    append_wildcard(&text, 'a', 200);
    APPEND(&text, "0,a,1,0,0,a\n");
    parse_with_each_fault("Wide", text.bytes);
    free(text.bytes);
}

static void a_tree_with_a_long_name_survives_each_refusal(void **state)
{
    (void)state;
    char name[200] = {0};
    memset(name, 'Q', sizeof name - 1);
    parse_with_each_fault(name, "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n"
                                "1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n@COLORS\n1 2 3 4\n");
}

/* Its 65,536 transitions in 16 arrangements are too many for a diagram, and the masks are the last request. */
static void a_table_of_masks_survives_the_last_refusal(void **state)
{
    (void)state;
    if (test_is_emulated()) skip();
    file_text text = file_text_create();
    APPEND(&text, "@TABLE\nn_states:16\nneighborhood:Moore\nsymmetries:rotate8reflect\n");
    for (int i = 0; i < 4; i++) append_wildcard(&text, (char)('a' + i), 16);
    APPEND(&text, "0,a,a,b,c,b,d,c,d,1\n");
    parse_with_fault("Large", text.bytes, parse_with_fault("Large", text.bytes, 0));
    free(text.bytes);
}

TEST_MAIN(cmocka_unit_test(a_table_survives_each_refusal),
          cmocka_unit_test(a_tree_with_a_long_name_survives_each_refusal),
          cmocka_unit_test(a_table_of_masks_survives_the_last_refusal))

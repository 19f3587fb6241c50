/* Patterns that stay trees. The expanding reader of release 1.0 says what a small one should be. */
#include "files.h"
#include "support/allocator.h"
#include "support/random.h"

#include <grid/reader.h>

static char text[1 << 17];

static grid_status read_as_tree(const char *file, const grid_allocator *allocator, grid_pattern **pattern)
{
    grid_reader *reader = NULL;
    *pattern = NULL;
    grid_status status = grid_reader_create(allocator, &reader);
    if (status == GRID_OK) status = grid_reader_parse(reader, file, strlen(file), pattern, NULL);
    grid_reader_destroy(reader);
    return status;
}

static grid_status append(void *context, const void *bytes, size_t size)
{
    char *file = context;
    size_t used = strlen(file);
    assert_true(used + size < sizeof text);
    memcpy(file + used, bytes, size);
    file[used + size] = '\0';
    return GRID_OK;
}

static const char *save(const grid_pattern *pattern, grid_format format, char *file)
{
    *file = '\0';
    assert_ok(grid_pattern_write(pattern, format, append, file, NULL));
    return file;
}

static const char *random_macrocell(uint64_t seed)
{
    uint64_t words[GRID_BITMAP_WORDS(260, 150)] = {0};
    grid_bitmap cells = grid_bitmap_wrap(words, 260, 150);
    grid_bitmap_randomize(&cells, 0, 0, 0.004, seed);
    grid_pattern *pattern = parse("o!");
    assert_ok(grid_pattern_from_bitmap(pattern, -100, 77 - (int64_t)seed * 40, &cells));
    (void)save(pattern, GRID_FORMAT_MACROCELL, text);
    grid_pattern_destroy(pattern);
    return text;
}

/* A block in every square of 8x8, out to this level. */
static const char *field_of_blocks(int level)
{
    int size = snprintf(text, sizeof text, "[M2]\n$.**$.**$\n");
    for (int n = 1; n + 3 <= level; n++)
        size += snprintf(text + size, sizeof text - (size_t)size, "%d %d %d %d %d\n", n + 3, n, n, n, n);
    return text;
}

static void assert_same_files(const grid_pattern *tree, const grid_pattern *expanded)
{
    static char found[sizeof text], expected[sizeof text];
    for (int format = GRID_FORMAT_RLE; format <= GRID_FORMAT_MACROCELL; format++)
        assert_string_equal(save(tree, (grid_format)format, found), save(expanded, (grid_format)format, expected));
}

static void assert_same_runs(grid_pattern *tree, grid_pattern *expanded)
{
    grid_life *boards[2];
    grid_pattern *patterns[] = {tree, expanded};
    for (int i = 0; i < 2; i++) {
        assert_ok(grid_pattern_set_rule_text(patterns[i], "B2/S", NULL));
        assert_ok(grid_pattern_create_life(patterns[i], NULL, &boards[i], NULL));
        assert_ok(grid_life_advance(boards[i], 3));
    }
    assert_int_equal(grid_life_hash(boards[0]), grid_life_hash(boards[1]));
    for (int i = 0; i < 2; i++) {
        assert_ok(grid_pattern_from_life(patterns[i], boards[i]));
        grid_life_destroy(boards[i]);
    }
    assert_same_files(tree, expanded);
}

static void a_tree_acts_as_its_expansion_wherever_it_is_put(void **state)
{
    (void)state;
    static const int64_t reaches[] = {0, 1, 1 << 12, INT64_C(1) << 40, (INT64_C(1) << 62) - 1000};
    test_random random = {31};
    for (uint64_t i = 0; i < 3 * TEST_COUNT(reaches); i++) {
        grid_pattern *tree = NULL, *expanded = NULL;
        const char *file = random_macrocell(i);
        assert_ok(read_as_tree(file, NULL, &tree));
        assert_ok(grid_pattern_parse(file, strlen(file), NULL, &expanded, NULL));
        int64_t reach = reaches[i / 3];
        grid_cell at = {test_random_between(&random, -99, 99) - reach, test_random_between(&random, -99, 99) + reach};
        grid_board board = {i % 3 == 1 ? 261 : 0, i % 3 == 1 ? 150 : 0, i % 2 ? GRID_EDGES_TORUS : GRID_EDGES_DEAD};
        uint64_t words[2][GRID_BITMAP_WORDS(100, 100)] = {{0}};
        for (int which = 0; which < 2; which++) {
            grid_pattern *pattern = which ? expanded : tree;
            grid_bitmap part = grid_bitmap_wrap(words[which], 100, 100);
            if (reach) assert_ok(grid_pattern_set_position(pattern, at.x, at.y));
            assert_ok(grid_pattern_set_board(pattern, board));
            assert_ok(grid_pattern_to_bitmap(pattern, at.x + 30, at.y - 20, &part));
        }
        assert_memory_equal(words[0], words[1], sizeof words[0]);
        assert_int_equal(grid_pattern_population(tree), grid_pattern_population(expanded));
        assert_same_files(tree, expanded);
        assert_same_runs(tree, expanded);
        grid_pattern_destroy(tree), grid_pattern_destroy(expanded);
    }
}

static void a_huge_file_loads_moves_runs_and_saves_in_little_memory(void **state)
{
    (void)state;
    static char saved[sizeof text];
    test_heap heap = {.max_bytes = 1 << 20};
    grid_allocator allocator = test_allocator(&heap);
    grid_pattern *pattern = NULL;
    const char *file = field_of_blocks(50);
    assert_int_equal(grid_pattern_parse(file, strlen(file), &allocator, &pattern, NULL), GRID_ERR_LIMIT);
    assert_ok(read_as_tree(file, &allocator, &pattern));
    assert_int_equal(grid_pattern_population(pattern), UINT64_MAX);
    assert_ok(grid_pattern_set_position(pattern, 3, -5));

    grid_life *life = NULL;
    assert_ok(grid_pattern_create_life(pattern, &allocator, &life, NULL));
    assert_ok(grid_life_advance(life, UINT64_C(1) << 50));
    grid_error error;
    assert_int_equal(grid_pattern_write_life(pattern, life, GRID_FORMAT_RLE, append, saved, &error), GRID_ERR_LIMIT);
    assert_non_null(strstr(error.message, "use macrocell"));
    assert_string_equal(saved, "");
    assert_ok(grid_pattern_write_life(pattern, life, GRID_FORMAT_MACROCELL, append, saved, NULL));
    grid_pattern_destroy(pattern);
    grid_life_destroy(life);

    char population[GRID_POPULATION_TEXT_SIZE];
    assert_ok(read_as_tree(saved, &allocator, &pattern));
    assert_ok(grid_pattern_create_life(pattern, &allocator, &life, NULL));
    grid_life_population_text(life, population);
    assert_string_equal(population, "79228162514264337593543950336"); /* 4 * 4^47 */
    assert_int_equal(grid_life_generation(life), UINT64_C(1) << 50);
    assert_true(grid_life_get(life, 3 + 8 * INT64_C(1000000007), -4) && !grid_life_get(life, 5, -4));
    grid_pattern_destroy(pattern);
    grid_life_destroy(life);
    assert_no_leak(&heap);
}

static void a_tree_past_the_limit_on_coordinates_is_refused(void **state)
{
    (void)state;
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    assert_ok(read_as_tree(field_of_blocks(63), NULL, &pattern));
    assert_int_equal(grid_pattern_create_life(pattern, NULL, &life, NULL), GRID_ERR_LIMIT);
    grid_pattern_destroy(pattern);
    strstr(text, "$.**$")[1] = '*'; /* in the leftmost column */
    assert_int_equal(read_as_tree(text, NULL, &pattern), GRID_ERR_LIMIT);
}

static grid_status use_a_tree(const char *file, const grid_allocator *allocator, char *saved)
{
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    grid_status status = read_as_tree(file, allocator, &pattern);
    if (status == GRID_OK) status = grid_pattern_set_position(pattern, 5, 9);
    if (status == GRID_OK) status = grid_pattern_write(pattern, GRID_FORMAT_MACROCELL, append, saved, NULL);
    if (status == GRID_OK) status = grid_pattern_create_life(pattern, allocator, &life, NULL);
    if (status == GRID_OK) status = grid_pattern_from_life(pattern, life);
    if (status == GRID_OK) status = grid_pattern_write(pattern, GRID_FORMAT_RLE, append, saved, NULL);
    grid_life_destroy(life);
    grid_pattern_destroy(pattern);
    return status;
}

static void each_allocation_for_a_tree_can_be_refused(void **state)
{
    (void)state;
    static char expected[sizeof text], saved[sizeof text];
    const char *file = random_macrocell(1);
    assert_ok(use_a_tree(file, NULL, expected));
    for (uint64_t i = 2, refusals = 1; refusals; i++) {
        test_heap heap = {.fail_at = i / 2, .keeps_failing = i % 2};
        grid_allocator allocator = test_allocator(&heap);
        *saved = '\0';
        grid_status status = use_a_tree(file, &allocator, saved);
        refusals = heap.refusals;
        if (status == GRID_OK)
            assert_string_equal(saved, expected);
        else
            assert_true(status == GRID_ERR_MEMORY && refusals);
        assert_no_leak(&heap);
    }
}

TEST_MAIN(cmocka_unit_test(a_tree_acts_as_its_expansion_wherever_it_is_put),
          cmocka_unit_test(a_huge_file_loads_moves_runs_and_saves_in_little_memory),
          cmocka_unit_test(a_tree_past_the_limit_on_coordinates_is_refused),
          cmocka_unit_test(each_allocation_for_a_tree_can_be_refused))

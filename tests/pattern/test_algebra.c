/* The algebra of patterns, as spans and as trees, against a plain array of cells. */
#include "files.h"
#include "support/allocator.h"
#include "support/random.h"

#include <grid/reader.h>

enum { SIDE = 200, ROUNDS = 16, MOST_PLACES = SIDE * SIDE };

#define FAR (((int64_t)1 << 62) - 1)

/* Cell [y][x] is at `corner` + (x, y). */
typedef struct model {
    grid_cell corner;
    bool alive[SIDE][SIDE];
} model;

static model first, second, expected;
static grid_cell listed[MOST_PLACES];

static void scatter(model *cells, grid_cell corner, test_random *random)
{
    *cells = (model){.corner = corner};
    for (int blob = test_random_between(random, 1, 6); blob > 0; blob--) {
        int left = test_random_between(random, 0, 60), right = test_random_between(random, left, SIDE - 1);
        int top = test_random_between(random, 0, SIDE - 9), bottom = top + test_random_between(random, 0, 8);
        int percent = blob % 2 ? 100 : test_random_between(random, 5, 60);
        for (int y = top; y <= bottom; y++)
            for (int x = left; x <= right; x++) cells->alive[y][x] = test_random_chance(random, percent);
    }
}

static grid_cell random_corner(test_random *random, int round)
{
    int64_t far = round % 3 ? 0 : (int64_t)1 << 50;
    int32_t x = test_random_between(random, -300, 100), y = test_random_between(random, -300, 100);
    return (grid_cell){x + far, y - far};
}

static grid_pattern *read_tree(const char *file, const grid_allocator *allocator)
{
    grid_reader *reader = NULL;
    grid_pattern *pattern = NULL;
    assert_ok(grid_reader_create(allocator, &reader));
    assert_ok(grid_reader_parse(reader, file, strlen(file), &pattern, NULL));
    grid_reader_destroy(reader);
    return pattern;
}

/* The cells are stored near the origin and then moved. RLE gives long runs their own kind of span. */
static grid_pattern *pattern_of(const model *cells, bool as_tree)
{
    size_t count = 0;
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++)
            if (cells->alive[y][x]) listed[count++] = (grid_cell){x - 70, y - 30};
    grid_pattern *plain = parse("o!");
    assert_ok(grid_pattern_from_cells(plain, listed, count));
    grid_rect bounds;
    (void)grid_pattern_bounds(plain, &bounds);
    grid_pattern *pattern = read_tree(written_as(plain, as_tree ? GRID_FORMAT_MACROCELL : GRID_FORMAT_RLE), NULL);
    grid_pattern_destroy(plain);
    assert_ok(grid_pattern_set_position(pattern, cells->corner.x + bounds.x + 70, cells->corner.y + bounds.y + 30));
    return pattern;
}

static bool is_alive(const model *cells, int64_t x, int64_t y)
{
    return x >= 0 && y >= 0 && x < SIDE && y < SIDE && cells->alive[y][x];
}

/* Also destroys the pattern. */
static void assert_matches(grid_pattern *pattern, const model *cells)
{
    static model unseen;
    unseen = *cells;
    uint64_t count = grid_pattern_cells(pattern, listed, MOST_PLACES);
    assert_true(count <= MOST_PLACES);
    for (uint64_t i = 0; i < count; i++) {
        int64_t x = listed[i].x - cells->corner.x, y = listed[i].y - cells->corner.y;
        assert_true(is_alive(&unseen, x, y));
        unseen.alive[y][x] = false;
    }
    assert_null(memchr(unseen.alive, true, sizeof unseen.alive));
    grid_pattern_destroy(pattern);
}

/* Where a cell of a box goes, where `right` and `bottom` are the box's last column and row. */
static grid_cell image_of(grid_transform transform, int64_t x, int64_t y, int64_t right, int64_t bottom)
{
    switch (transform) {
    case GRID_TRANSFORM_FLIP_X: return (grid_cell){right - x, y};
    case GRID_TRANSFORM_FLIP_Y: return (grid_cell){x, bottom - y};
    case GRID_TRANSFORM_TURN_RIGHT: return (grid_cell){bottom - y, x};
    case GRID_TRANSFORM_TURN_HALF: return (grid_cell){right - x, bottom - y};
    case GRID_TRANSFORM_TURN_LEFT: return (grid_cell){y, right - x};
    case GRID_TRANSFORM_FLIP_DIAGONAL: return (grid_cell){y, x};
    case GRID_TRANSFORM_FLIP_ANTIDIAGONAL: return (grid_cell){bottom - y, right - x};
    default: return (grid_cell){x, y};
    }
}

static void check_transform(const grid_pattern *pattern, grid_transform transform)
{
    static uint64_t words[2][GRID_BITMAP_WORDS(SIDE, SIDE)];
    grid_rect box;
    assert_true(grid_pattern_bounds(pattern, &box));
    bool sideways = image_of(transform, 0, 0, 1, 1).x == image_of(transform, 1, 0, 1, 1).x;
    grid_bitmap before = grid_bitmap_wrap(words[0], (int32_t)box.width, (int32_t)box.height);
    grid_bitmap after =
        grid_bitmap_wrap(words[1], sideways ? before.height : before.width, sideways ? before.width : before.height);
    assert_ok(grid_pattern_to_bitmap(pattern, box.x, box.y, &before));
    assert_ok(grid_bitmap_transform(&before, transform, &after));
    expected = (model){.corner = {box.x, box.y}};
    for (int64_t y = 0; y < box.height; y++) {
        for (int64_t x = 0; x < box.width; x++) {
            grid_cell to = image_of(transform, x, y, box.width - 1, box.height - 1);
            bool alive = is_alive(&first, box.x - first.corner.x + x, box.y - first.corner.y + y);
            expected.alive[to.y][to.x] = alive;
            if (grid_bitmap_get(&after, (int32_t)to.x, (int32_t)to.y) != alive) fail();
        }
    }
    grid_pattern *copy = NULL;
    assert_ok(grid_pattern_copy(pattern, NULL, &copy));
    assert_ok(grid_pattern_transform(copy, transform));
    assert_matches(copy, &expected);
}

static void all_eight_symmetries_move_each_cell_of_a_pattern_and_a_bitmap(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        scatter(&first, random_corner(&random, round), &random);
        grid_pattern *pattern = pattern_of(&first, round % 2);
        for (int transform = 0; transform < 8; transform++) check_transform(pattern, (grid_transform)transform);
        assert_matches(pattern, &first);
    }
}

static void a_crop_keeps_the_cells_within_it(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < 4 * ROUNDS; round++) {
        scatter(&first, random_corner(&random, round), &random);
        int left = test_random_between(&random, -20, 120), width = test_random_between(&random, -5, SIDE);
        int top = test_random_between(&random, -20, 120), height = test_random_between(&random, -5, SIDE);
        expected = first;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                if (x < left || x >= left + width || y < top || y >= top + height) expected.alive[y][x] = false;
        grid_pattern *pattern = pattern_of(&first, round % 2);
        assert_ok(grid_pattern_crop(pattern, (grid_rect){first.corner.x + left, first.corner.y + top, width, height}));
        assert_matches(pattern, &expected);
    }
}

static void each_mode_combines_each_pair_of_forms(void **state)
{
    (void)state;
    /* By mode, and then by twice the lower cell plus the upper one. */
    static const char *const truth[] = {[GRID_BLIT_COPY] = "0101",
                                        [GRID_BLIT_OR] = "0111",
                                        [GRID_BLIT_AND] = "0001",
                                        [GRID_BLIT_XOR] = "0110",
                                        [GRID_BLIT_ERASE] = "0010"};
    test_random random = {3};
    for (int round = 0; round < 60; round++) {
        scatter(&first, random_corner(&random, round), &random);
        scatter(&second, first.corner, &random);
        memcpy(second.alive[SIDE / 2], first.alive[SIDE / 2], sizeof first.alive / 4);
        expected.corner = first.corner;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                expected.alive[y][x] = truth[round % 5][2 * first.alive[y][x] + second.alive[y][x]] == '1';
        grid_pattern *under = pattern_of(&first, round & 1), *over = pattern_of(&second, round & 2);
        assert_ok(grid_pattern_combine(under, over, (grid_blit)(round % 5)));
        assert_matches(under, &expected);
        assert_matches(over, &second);
    }
}

static bool are_equal(const grid_pattern *a, const grid_pattern *b)
{
    bool equal = false;
    assert_ok(grid_pattern_equal(a, b, &equal));
    return equal;
}

static void equality_sees_one_moved_cell_in_either_form(void **state)
{
    (void)state;
    test_random random = {4};
    for (int round = 0; round < ROUNDS; round++) {
        scatter(&first, random_corner(&random, round), &random);
        first.alive[0][0] = first.alive[SIDE - 1][SIDE - 1] = first.alive[99][98] = true;
        first.alive[99][99] = false;
        second = first;
        second.alive[99][98] = false;
        second.alive[99][99] = true;
        grid_pattern *a = pattern_of(&first, round & 1), *b = pattern_of(&first, round & 2);
        grid_pattern *other = pattern_of(&second, round & 2);
        assert_true(are_equal(a, b));
        assert_false(are_equal(a, other));
        assert_ok(grid_pattern_set_position(b, first.corner.x + 1, first.corner.y));
        assert_false(are_equal(a, b));
        grid_pattern_destroy(a);
        grid_pattern_destroy(b);
        grid_pattern_destroy(other);
    }
}

/* Whether `second`, which is 3x2, lies in `first` at this place. */
static bool occurs_at(int left, int top, int margin)
{
    for (int y = -margin; y < 2 + margin; y++)
        for (int x = -margin; x < 3 + margin; x++)
            if (is_alive(&first, left + x, top + y) != is_alive(&second, x, y)) return false;
    return true;
}

static void find_lists_every_match_in_reading_order(void **state)
{
    (void)state;
    test_random random = {5};
    uint64_t matches[2] = {0, 0};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        scatter(&first, random_corner(&random, round), &random);
        second = (model){.alive = {{round % 5 == 0, round % 5 == 0, true}, {true, round % 5 < 2, round % 5 == 0}}};
        for (int y = 0; y < 4; y++)
            for (int x = 0; x < 5; x++) first.alive[50 + y][5 * round + x] = is_alive(&second, x - 1, y - 1);
        grid_pattern *searched = pattern_of(&first, round & 1), *wanted = pattern_of(&second, round & 2);
        int margin = round / 4 % 2;
        uint64_t count = 0, seen = 0;
        assert_ok(grid_pattern_find(searched, wanted, margin, listed, MOST_PLACES, &count));
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (!occurs_at(x, y, margin)) continue;
                assert_true(listed[seen].x == first.corner.x + x && listed[seen].y == first.corner.y + y);
                seen++;
            }
        }
        assert_int_equal(count, seen);
        assert_ok(grid_pattern_find(searched, wanted, margin, NULL, 0, &count));
        assert_int_equal(count, seen);
        matches[margin] += count;
        grid_pattern_destroy(searched);
        grid_pattern_destroy(wanted);
    }
    assert_true(matches[0] > matches[1] && matches[1] >= ROUNDS);
}

static void a_huge_tree_is_edited_within_a_few_megabytes(void **state)
{
    (void)state;
    char file[1024] = "[M2]\n.*$..*$***$\n"; /* a glider in each 8x8, over 2^30 cells a side */
    for (int n = 1; n + 3 <= 30; n++)
        snprintf(file + strlen(file), sizeof file - strlen(file), "%d %d %d %d %d\n", n + 3, n, n, n, n);
    test_heap heap = {.max_bytes = 16 << 20};
    grid_allocator allocator = test_allocator(&heap);
    grid_pattern *field = read_tree(file, &allocator), *copy = NULL, *glider = parse("bo$2bo$3o!");
    assert_ok(grid_pattern_set_position(field, 3, 5));
    assert_ok(grid_pattern_copy(field, &allocator, &copy));
    for (int turns = 1; turns <= 4; turns++) {
        assert_ok(grid_pattern_transform(copy, GRID_TRANSFORM_TURN_RIGHT));
        assert_int_equal(are_equal(field, copy), turns == 4);
    }
    assert_ok(grid_pattern_crop(copy, (grid_rect){11, 13, 8000000, 24000000}));
    assert_int_equal(grid_pattern_population(copy), UINT64_C(5) * 1000000 * 3000000);
    assert_ok(grid_pattern_combine(field, copy, GRID_BLIT_ERASE));
    assert_ok(grid_pattern_combine(field, glider, GRID_BLIT_OR));
    assert_int_equal(grid_pattern_population(field), 5 * ((UINT64_C(1) << 54) - UINT64_C(3000000000000) + 1));
    uint64_t count = 0;
    assert_int_equal(grid_pattern_find(field, glider, 0, NULL, 0, &count), GRID_ERR_MEMORY);
    assert_int_equal(grid_pattern_cells(field, listed, 2), grid_pattern_population(field));
    grid_pattern_destroy(field);
    grid_pattern_destroy(copy);
    grid_pattern_destroy(glider);
    assert_no_leak(&heap);
}

static grid_status try_call(int call, grid_pattern *tree, const grid_pattern *spans, const grid_allocator *allocator)
{
    grid_pattern *copy = NULL;
    grid_status status = call == 0 ? grid_pattern_copy(tree, allocator, &copy) : GRID_OK;
    grid_pattern_destroy(copy);
    switch (call) {
    case 1: return grid_pattern_transform(tree, GRID_TRANSFORM_TURN_LEFT);
    case 2: return grid_pattern_crop(tree, (grid_rect){20, 20, 99, 99});
    case 3: return grid_pattern_combine(tree, spans, GRID_BLIT_XOR);
    case 4: return grid_pattern_equal(tree, spans, &(bool){false});
    case 5: return grid_pattern_find(tree, spans, 0, NULL, 0, &(uint64_t){0});
    default: return status;
    }
}

/* A tree tries again after one refusal, so each request is refused along with all that follow it. */
static void a_refused_allocation_leaves_a_tree_as_it_was(void **state)
{
    (void)state;
    scatter(&first, (grid_cell){0, 0}, &(test_random){6});
    grid_pattern *spans = pattern_of(&first, false);
    assert_ok(grid_pattern_set_position(spans, 5, 5));
    for (int call = 0; call < 6; call++) {
        test_heap heap = {.keeps_failing = true};
        grid_allocator allocator = test_allocator(&heap);
        grid_pattern *tree = read_tree(written_as(spans, GRID_FORMAT_MACROCELL), &allocator);
        grid_status status = GRID_ERR_MEMORY;
        for (uint64_t request = 1; status == GRID_ERR_MEMORY; request++) {
            assert_true(are_equal(spans, tree));
            heap.fail_at = heap.requests + request;
            status = try_call(call, tree, spans, &allocator);
        }
        assert_ok(status);
        assert_true(heap.refusals > 0);
        grid_pattern_destroy(tree);
        assert_no_leak(&heap);
    }
    grid_pattern_destroy(spans);
}

static void a_long_run_stays_small_unless_it_must_stand_upright(void **state)
{
    (void)state;
    test_heap heap = {.max_bytes = 1 << 20};
    grid_allocator allocator = test_allocator(&heap);
    grid_pattern *line = read_tree("ob1000000000000o!", &allocator), *dot = parse("#CXRLE Pos=777777,0\no!");
    assert_ok(grid_pattern_transform(line, GRID_TRANSFORM_FLIP_X));
    assert_ok(grid_pattern_combine(line, dot, GRID_BLIT_XOR));
    assert_int_equal(grid_pattern_transform(line, GRID_TRANSFORM_TURN_LEFT), GRID_ERR_MEMORY);
    assert_int_equal(grid_pattern_population(line), 1000000000000);
    assert_ok(grid_pattern_crop(line, (grid_rect){999999999998, INT64_MIN / 2, INT64_MAX, INT64_MAX}));
    assert_cells(line, 999999999998, 0, "OO.O");
    grid_pattern_destroy(line);
    grid_pattern_destroy(dot);
}

static void cells_at_the_ends_of_the_range_do_not_overflow(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("o!"), *dot = parse("o!");
    assert_ok(grid_pattern_from_cells(pattern, (grid_cell[]){{FAR, FAR}, {-FAR, -FAR}, {FAR, FAR}}, 3));
    uint64_t count = 0;
    for (int transform = 0; transform < 8; transform++) {
        assert_ok(grid_pattern_transform(pattern, (grid_transform)transform));
        assert_ok(grid_pattern_combine(pattern, pattern, GRID_BLIT_AND));
        assert_ok(grid_pattern_find(pattern, dot, INT32_MAX, NULL, 0, &count));
        assert_int_equal(count, 2);
        assert_ok(grid_pattern_find(pattern, pattern, INT32_MAX, listed, 1, &count));
        assert_true(count == 1 && listed[0].x == -FAR && listed[0].y == -FAR);
    }
    assert_int_equal(grid_pattern_from_cells(pattern, &(grid_cell){0, FAR + 1}, 1), GRID_ERR_LIMIT);
    assert_ok(grid_pattern_from_cells(pattern, (grid_cell[]){{FAR, 0}, {FAR, 1}}, 2));
    assert_int_equal(grid_pattern_transform(pattern, GRID_TRANSFORM_TURN_LEFT), GRID_ERR_LIMIT);
    assert_cells(pattern, FAR, 0, "O/O");
    grid_pattern_destroy(pattern);
    grid_pattern_destroy(dot);
}

static void a_copy_keeps_everything_and_bad_arguments_change_nothing(void **state)
{
    (void)state;
    grid_pattern *pattern = parse("#CXRLE Gen=7\n#N Name\n#C Words\nx = 3, y = 1, rule = B36/S23:T9,9\nobo"),
                 *copy = NULL;
    grid_pattern *empty = parse("x = 0, y = 0\n!");
    uint64_t count = 0;
    assert_int_equal(grid_pattern_transform(pattern, (grid_transform)8), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_pattern_combine(pattern, empty, (grid_blit)5), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_pattern_find(pattern, empty, 0, NULL, 0, &count), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_pattern_find(pattern, pattern, -1, NULL, 0, &count), GRID_ERR_ARGUMENT);
    assert_ok(grid_pattern_transform(empty, GRID_TRANSFORM_TURN_LEFT));
    assert_true(are_equal(empty, empty));
    assert_ok(grid_pattern_copy(pattern, NULL, &copy));
    char file[256];
    snprintf(file, sizeof file, "%s", written(pattern));
    grid_pattern_destroy(pattern);
    assert_string_equal(written(copy), file);
    assert_note(copy, "cut short");
    assert_cells(copy, -1, 0, "O.O");
    grid_pattern_destroy(copy);
    grid_pattern_destroy(empty);
}

TEST_MAIN(cmocka_unit_test(all_eight_symmetries_move_each_cell_of_a_pattern_and_a_bitmap),
          cmocka_unit_test(a_crop_keeps_the_cells_within_it), cmocka_unit_test(each_mode_combines_each_pair_of_forms),
          cmocka_unit_test(equality_sees_one_moved_cell_in_either_form),
          cmocka_unit_test(find_lists_every_match_in_reading_order),
          cmocka_unit_test(a_huge_tree_is_edited_within_a_few_megabytes),
          cmocka_unit_test(a_refused_allocation_leaves_a_tree_as_it_was),
          cmocka_unit_test(a_long_run_stays_small_unless_it_must_stand_upright),
          cmocka_unit_test(cells_at_the_ends_of_the_range_do_not_overflow),
          cmocka_unit_test(a_copy_keeps_everything_and_bad_arguments_change_nothing))

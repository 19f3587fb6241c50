#include "maps.h"

enum { ROUNDS = 700 };

static bool in_shape(const sample *s, grid_hex hex)
{
    if (s->shape == HEXAGON) return grid_hex_distance(hex, HEX(0, 0)) <= s->width / 2;
    if (s->shape == TRIANGLE) return hex.q >= 0 && hex.r >= 0 && hex.q + hex.r < s->width;
    grid_hex_offset at = {hex.q, hex.r};
    if (s->shape != PARALLELOGRAM) at = grid_hex_to_offset(hex, (grid_hex_offset_kind)s->shape);
    return at.col >= 0 && at.row >= 0 && at.col < s->width && at.row < s->height;
}

static void indices_and_bits_match_the_hexes_one_to_one(void **state)
{
    (void)state;
    test_random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round % SHAPES);
        layer marks;
        clear_layer(&marks, s.map);
        int32_t found = 0;
        FOR_HEXES (hex, MAX_SIDE + 1) {
            int32_t index = grid_hex_map_index(s.map, hex);
            assert_int_equal(index >= 0, in_shape(&s, hex));
            assert_false(grid_hex_map_get_bit(s.map, &marks.bits, hex));
            grid_hex_map_set_bit(s.map, &marks.bits, hex, true);
            assert_int_equal(grid_hex_map_get_bit(s.map, &marks.bits, hex), index >= 0);
            if (index < 0) continue;
            assert_hex(grid_hex_map_hex(s.map, index), hex);
            found++;
        }
        assert_int_equal(found, s.count);
        assert_int_equal(grid_bitmap_count(&marks.bits), s.count);
        assert_int_equal(grid_hex_map_hex(s.map, -1).q, INT32_MIN);
        assert_int_equal(grid_hex_map_hex(s.map, s.count).q, INT32_MIN);
        assert_int_equal(grid_hex_map_neighbor(s.map, s.count, 3), -1);
        grid_hex_map_destroy(s.map);
    }
}

static grid_cell documented_cell(const sample *s, grid_hex hex)
{
    if (s->shape == HEXAGON) return (grid_cell){hex.q + s->width / 2, hex.r + s->width / 2};
    if (s->shape >= PARALLELOGRAM) return (grid_cell){hex.q, hex.r};
    grid_hex_offset at = grid_hex_to_offset(hex, (grid_hex_offset_kind)s->shape);
    return (grid_cell){at.col, at.row};
}

static void hexes_convert_to_their_bitmap_cells_and_back(void **state)
{
    (void)state;
    test_random random = {7};
    for (int round = 0; round < 10 * SHAPES; round++) {
        sample s = any_sample(&random, round % SHAPES);
        FOR_HEXES (hex, MAX_SIDE + 1) {
            bool on_map = in_shape(&s, hex);
            grid_cell expected = documented_cell(&s, hex), cell = grid_hex_map_to_cell(s.map, hex);
            assert_int_equal(cell.x, on_map ? expected.x : -1);
            assert_int_equal(cell.y, on_map ? expected.y : -1);
            assert_hex(grid_hex_map_from_cell(s.map, expected), on_map ? hex : HEX(INT32_MIN, 0));
        }
        assert_int_equal(grid_hex_map_from_cell(s.map, (grid_cell){INT64_MAX, INT64_MAX}).q, INT32_MIN);
        grid_hex_map_destroy(s.map);
    }
}

static int32_t modulo(int32_t value, int32_t size)
{
    return (value % size + size) % size;
}

/* The index of a hex as in a Tiled layer, with columns and rows taken modulo the size where they are joined. */
static int32_t tiled_index(const sample *s, grid_hex hex)
{
    grid_hex_offset at = {hex.q, hex.r};
    if (s->shape != PARALLELOGRAM) at = grid_hex_to_offset(hex, (grid_hex_offset_kind)s->shape);
    if (s->wrap == GRID_HEX_WRAP_X || s->wrap == GRID_HEX_WRAP_TORUS) at.col = modulo(at.col, s->width);
    if (s->wrap == GRID_HEX_WRAP_Y || s->wrap == GRID_HEX_WRAP_TORUS) at.row = modulo(at.row, s->height);
    return at.col < 0 || at.row < 0 || at.col >= s->width || at.row >= s->height ? -1 : at.row * s->width + at.col;
}

static void rectangles_number_and_wrap_by_column_and_row(void **state)
{
    (void)state;
    test_random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        sample s = any_sample(&random, round);
        if (s.shape <= PARALLELOGRAM) {
            FOR_HEXES (hex, 20) assert_int_equal(grid_hex_map_index(s.map, hex), tiled_index(&s, hex));
            for (int32_t i = 0; i < 6 * s.count; i++)
                assert_int_equal(grid_hex_map_neighbor(s.map, i / 6, i),
                                 tiled_index(&s, grid_hex_neighbor(s.hexes[i / 6], i)));
        }
        grid_hex_map_destroy(s.map);
    }
}

static void a_hexagon_repeats_at_its_mirror_centers(void **state)
{
    (void)state;
    for (int32_t radius = 0; radius < 7; radius++) {
        grid_hex_map *map;
        assert_ok(grid_hex_map_create_hexagon(radius, NULL, &map));
        assert_ok(grid_hex_map_set_wrap(map, GRID_HEX_WRAP_HEXAGONAL, NULL));
        FOR_HEXES (hex, 20) {
            grid_hex home = grid_hex_map_normalize(map, hex);
            assert_true(grid_hex_distance(home, HEX(0, 0)) <= radius);
            for (int turns = 0; turns < 6; turns++) {
                grid_hex mirror = grid_hex_rotate(HEX(2 * radius + 1, -radius), HEX(0, 0), turns);
                assert_hex(grid_hex_map_normalize(map, grid_hex_add(hex, mirror)), home);
            }
        }
        grid_hex_map_destroy(map);
    }
}

static void distance_equals_breadth_first_search(void **state)
{
    (void)state;
    test_random random = {3};
    for (int round = 0; round < 5 * ROUNDS; round++) {
        sample s = any_sample(&random, round);
        int32_t from = test_random_between(&random, 0, s.count - 1), steps[MAX_HEXES];
        count_steps(&s, NULL, from, steps);
        for (int32_t to = 0; to < s.count; to++)
            assert_int_equal(grid_hex_map_distance(s.map, s.hexes[from], s.hexes[to]), steps[to]);
        assert_int_equal(grid_hex_map_distance(s.map, s.hexes[from], HEX(INT32_MIN, 0)), -1);
        grid_hex_map_destroy(s.map);
    }
}

static void wrapping_minds_the_skew(void **state)
{
    (void)state;
    grid_hex_map *map;
    assert_ok(grid_hex_map_create_rectangle(40, 30, GRID_HEX_ODD_R, NULL, &map));
    assert_ok(grid_hex_map_set_wrap(map, GRID_HEX_WRAP_TORUS, NULL));
    assert_hex(grid_hex_map_normalize(map, HEX(0, -1)), HEX(25, 29));
    grid_hex_map_destroy(map);
}

static void impossible_wraps_are_refused_with_the_cause(void **state)
{
    (void)state;
    static const struct {
        int shape, wrap;
        const char *cause;
    } cases[] = {{GRID_HEX_ODD_R, GRID_HEX_WRAP_Y, "height is even"},
                 {GRID_HEX_EVEN_R, GRID_HEX_WRAP_TORUS, "height is even"},
                 {GRID_HEX_ODD_Q, GRID_HEX_WRAP_X, "width is even"},
                 {PARALLELOGRAM, GRID_HEX_WRAP_HEXAGONAL, "only a hexagon"},
                 {HEXAGON, GRID_HEX_WRAP_X, "only a rectangle"},
                 {TRIANGLE, GRID_HEX_WRAP_TORUS, "only a rectangle"},
                 {PARALLELOGRAM, 99, "unknown"}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        grid_hex_map *map;
        grid_error error;
        assert_ok(create_shape(cases[i].shape, 3, 3, NULL, &map));
        assert_int_equal(grid_hex_map_set_wrap(map, (grid_hex_wrap)cases[i].wrap, &error), GRID_ERR_ARGUMENT);
        assert_non_null(strstr(error.message, cases[i].cause));
        assert_int_equal(grid_hex_map_index(map, HEX(-2, 0)), -1);
        assert_int_equal(grid_hex_map_index(map, HEX(0, -2)), -1);
        grid_hex_map_destroy(map);
    }
}

static void the_largest_maps_round_trip_and_larger_ones_are_refused(void **state)
{
    (void)state;
    static const int32_t largest[][4] = {{HEXAGON, 2 * 26754, 0, 2147409811},
                                         {TRIANGLE, 65535, 0, 2147450880},
                                         {GRID_HEX_EVEN_Q, 46340, 46341, 2147441940},
                                         {GRID_HEX_ODD_R, 1, INT32_MAX, INT32_MAX}};
    test_random random = {4};
    for (size_t i = 0; i < TEST_COUNT(largest); i++) {
        const int32_t *size = largest[i];
        grid_hex_map *map;
        assert_int_equal(create_shape(size[0], size[1] + 2, size[2], NULL, &map), GRID_ERR_LIMIT);
        assert_ok(create_shape(size[0], size[1], size[2], NULL, &map));
        assert_int_equal(grid_hex_map_count(map), size[3]);
        for (int wrap = 0; wrap <= GRID_HEX_WRAP_HEXAGONAL; wrap++) {
            if (grid_hex_map_set_wrap(map, (grid_hex_wrap)wrap, NULL) != GRID_OK) continue;
            for (int n = 0; n < 5000; n++) {
                int32_t index = modulo(any_coordinate(&random) / 2, INT32_MAX / 2) * 2 % size[3];
                assert_int_equal(grid_hex_map_index(map, grid_hex_map_hex(map, index)), index);
                grid_hex far = any_hex(&random);
                assert_int_equal(grid_hex_map_index(map, grid_hex_map_normalize(map, far)),
                                 grid_hex_map_index(map, far));
            }
        }
        grid_hex_map_destroy(map);
    }
}

static void a_failed_create_stores_null(void **state)
{
    for (int shape = 0; shape < SHAPES; shape++) {
        grid_hex_map *map = (grid_hex_map *)state;
        assert_int_equal(create_shape(shape, -2, 3, NULL, &map), GRID_ERR_ARGUMENT);
        assert_null(map);
        assert_int_equal(create_shape(shape, INT32_MAX, INT32_MAX, NULL, &map), GRID_ERR_LIMIT);
    }
    grid_hex_map *map;
    assert_int_equal(grid_hex_map_create_hexagon(INT32_MAX, NULL, &map), GRID_ERR_LIMIT);
    assert_int_equal(create_shape(SHAPES, 3, 3, NULL, &map), GRID_ERR_ARGUMENT);
    assert_null(map);
}

TEST_MAIN(cmocka_unit_test(indices_and_bits_match_the_hexes_one_to_one),
          cmocka_unit_test(hexes_convert_to_their_bitmap_cells_and_back),
          cmocka_unit_test(rectangles_number_and_wrap_by_column_and_row),
          cmocka_unit_test(a_hexagon_repeats_at_its_mirror_centers),
          cmocka_unit_test(distance_equals_breadth_first_search), cmocka_unit_test(wrapping_minds_the_skew),
          cmocka_unit_test(impossible_wraps_are_refused_with_the_cause),
          cmocka_unit_test(the_largest_maps_round_trip_and_larger_ones_are_refused),
          cmocka_unit_test(a_failed_create_stores_null))

/* Segments and sweeps, against a point that creeps along the whole line. */
#include "bitmap/cases.h"

#include <grid/collide.h>

typedef struct motion {
    grid_bitmap a, b;
    int32_t x0, y0, x1, y1, bx, by;
} motion;

static uint64_t one_cell = 1;

static bool overlaps(const motion *m, grid_cell at, grid_cell *first)
{
    FOR_EACH_CELL (m->a, x, y) {
        if (!grid_bitmap_get(&m->a, x, y) || !cell_at(&m->b, at.x + x - m->bx, at.y + y - m->by)) continue;
        *first = (grid_cell){at.x + x, at.y + y};
        return true;
    }
    return false;
}

/* The cell nearest to `tick / ticks` of the way. */
static int64_t along(int64_t from, int64_t to, int64_t tick, int64_t ticks)
{
    int64_t steps = (2 * llabs(to - from) * tick + ticks) / (2 * ticks);
    return to < from ? from - steps : from + steps;
}

/* Every crossing of a cell's edge falls on an even tick, so the odd ticks see every cell. */
static grid_sweep creep(const motion *m, grid_contact *contact)
{
    int64_t dx = llabs((int64_t)m->x1 - m->x0), dy = llabs((int64_t)m->y1 - m->y0);
    int64_t ticks = 4 * (dx ? dx : 1) * (dy ? dy : 1);
    grid_cell at = {m->x0, m->y0};
    *contact = (grid_contact){at, at, {0, 0}};
    if (overlaps(m, at, &contact->cell)) return GRID_SWEEP_STUCK;
    for (int64_t tick = 1; tick < ticks; tick += 2) {
        grid_cell next = {along(m->x0, m->x1, tick, ticks), along(m->y0, m->y1, tick, ticks)}, unused;
        if (next.x == at.x && next.y == at.y) continue;
        bool pinched = next.x != at.x && next.y != at.y && overlaps(m, (grid_cell){at.x, next.y}, &unused) &&
                       overlaps(m, (grid_cell){next.x, at.y}, &unused);
        if (pinched) next.y = at.y;
        *contact = (grid_contact){at, next, {0, 0}};
        if (overlaps(m, next, &contact->cell)) return GRID_SWEEP_HIT;
        at = next;
    }
    contact->last_free = at;
    return GRID_SWEEP_CLEAR;
}

static void aim(motion *m, test_random *random)
{
    m->bx = any_position(random, 20), m->by = any_position(random, 20);
    const int32_t edges[] = {-m->a.width, 0, m->b.width};
    int32_t x = clamp_to_int32((int64_t)m->bx + edges[test_random_between(random, 0, 2)]);
    m->x0 = near_to(random, x, 16), m->y0 = near_to(random, m->by, 16);
    m->x1 = near_to(random, x, 16), m->y1 = near_to(random, m->by, 16);
}

static void a_sweep_stops_at_the_first_contact(void **state)
{
    (void)state;
    test_random random = {1};
    int seen[3] = {0};
    for (int i = 0; i < 500; i++) {
        motion m = {.a = i % 4 ? sized_bitmap(&random, i % 5, 1 + i % 3) : any_bitmap(&random, 3)};
        m.b = any_bitmap(&random, 12);
        scatter(&m.b, &random, 2 + i % 11);
        for (int j = 0; j < 40; j++) {
            aim(&m, &random);
            grid_contact actual, expected;
            grid_sweep result = creep(&m, &expected);
            assert_int_equal(grid_collide_sweep(&m.a, m.x0, m.y0, m.x1, m.y1, &m.b, m.bx, m.by, &actual), result);
            assert_memory_equal(&actual, &expected, sizeof actual);
            seen[result]++;
        }
        test_bitmap_destroy(&m.a);
        test_bitmap_destroy(&m.b);
    }
    for (size_t i = 0; i < TEST_COUNT(seen); i++) assert_true(seen[i] > 100);
}

static void a_segment_hits_the_first_set_cell_on_its_way(void **state)
{
    (void)state;
    test_random random = {2};
    for (int i = 0; i < 500; i++) {
        motion m = {.a = grid_bitmap_wrap(&one_cell, 1, 1), .b = any_bitmap(&random, 12)};
        scatter(&m.b, &random, 2 + i % 11);
        for (int j = 0; j < 40; j++) {
            aim(&m, &random);
            grid_contact expected;
            grid_cell first = {0, 0};
            bool hit = creep(&m, &expected) != GRID_SWEEP_CLEAR;
            assert_int_equal(grid_collide_segment(&m.b, m.bx, m.by, m.x0, m.y0, m.x1, m.y1, &first), hit);
            assert_cell(first, expected.cell.x, expected.cell.y);
        }
        test_bitmap_destroy(&m.b);
    }
}

/* A line through two cells is the same line when it is drawn on by whole multiples of the step between them. */
static void a_segment_across_all_of_int32_hits_where_a_short_one_does(void **state)
{
    (void)state;
    test_random random = {3};
    for (int i = 0; i < 2000; i++) {
        int32_t dx = near_to(&random, 0, 9), dy = near_to(&random, 0, 9), longer = abs(abs(dx) > abs(dy) ? dx : dy);
        if (longer == 0) continue;
        int32_t few = 1 + 8 / longer, many = INT32_MAX / longer;
        motion m = {grid_bitmap_wrap(&one_cell, 1, 1),
                    sized_bitmap(&random, 9, 9),
                    -dx * few,
                    -dy * few,
                    dx * few,
                    dy * few,
                    -4,
                    -4};
        scatter(&m.b, &random, 6);
        grid_contact expected;
        grid_cell first = {0, 0};
        bool hit = creep(&m, &expected) != GRID_SWEEP_CLEAR;
        assert_int_equal(grid_collide_segment(&m.b, -4, -4, -dx * many, -dy * many, dx * many, dy * many, &first), hit);
        assert_cell(first, expected.cell.x, expected.cell.y);
        test_bitmap_destroy(&m.b);
    }
}

static void nothing_slips_between_diagonal_cells_at_any_speed(void **state)
{
    (void)state;
    uint64_t words[] = {2, 1};
    grid_bitmap wall = grid_bitmap_wrap(words, 2, 2), dot = grid_bitmap_wrap(&one_cell, 1, 1);
    grid_contact contact;
    assert_true(grid_collide_segment(&wall, 0, 0, 0, 0, 1, 1, NULL));
    assert_int_equal(grid_collide_sweep(&dot, INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX, &wall, INT32_MAX - 1,
                                        INT32_MAX - 1, &contact),
                     GRID_SWEEP_HIT);
    assert_cell(contact.last_free, INT32_MAX - 1, INT32_MAX - 1);
    assert_cell(contact.cell, INT32_MAX, INT32_MAX - 1);
    words[1] = 0;
    assert_false(grid_collide_segment(&wall, 0, 0, INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX, NULL));
}

/* A line passes through a cell if its cross product with the way to the center is below (|dx| + |dy|) / 2. */
static void a_long_segment_of_any_slope_hits_just_the_cells_that_it_crosses(void **state)
{
    (void)state;
    enum { PARTS = 1000, FAR = INT32_MAX - 1 };
    test_random random = {4};
    grid_bitmap dot = grid_bitmap_wrap(&one_cell, 1, 1);
    int seen[2] = {0};
    for (int i = 0; i < 20000; i++) {
        int32_t x0 = test_random_between(&random, -FAR, FAR), y0 = test_random_between(&random, -FAR, FAR);
        int32_t x1 = test_random_between(&random, -FAR, FAR), y1 = test_random_between(&random, -FAR, FAR);
        int64_t dx = (int64_t)x1 - x0, dy = (int64_t)y1 - y0, part = test_random_between(&random, 1, PARTS - 1);
        int32_t x = near_to(&random, (int32_t)(x0 + dx * part / PARTS), 1);
        int32_t y = near_to(&random, (int32_t)(y0 + dy * part / PARTS), 1);
        /* The products wrap, but so near the line their difference is small. */
        uint64_t cross = (uint64_t)dx * (uint64_t)((int64_t)y - y0) - (uint64_t)dy * (uint64_t)((int64_t)x - x0);
        bool crosses = 2 * llabs((int64_t)cross) < llabs(dx) + llabs(dy);
        assert_int_equal(grid_collide_segment(&dot, x, y, x0, y0, x1, y1, NULL), crosses);
        assert_int_equal(grid_collide_sweep(&dot, x1, y1, x0, y0, &dot, x, y, NULL) == GRID_SWEEP_HIT, crosses);
        seen[crosses]++;
    }
    assert_true(seen[false] > 1000 && seen[true] > 1000);
}

TEST_MAIN(cmocka_unit_test(a_sweep_stops_at_the_first_contact),
          cmocka_unit_test(a_segment_hits_the_first_set_cell_on_its_way),
          cmocka_unit_test(a_segment_across_all_of_int32_hits_where_a_short_one_does),
          cmocka_unit_test(nothing_slips_between_diagonal_cells_at_any_speed),
          cmocka_unit_test(a_long_segment_of_any_slope_hits_just_the_cells_that_it_crosses))

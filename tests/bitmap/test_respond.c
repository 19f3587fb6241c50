/* The overlap as a mask, the normal and the escape, against a test of each cell or position. */
#include "bitmap/cases.h"

#include <grid/collide.h>

#include <math.h>

typedef struct scene {
    grid_bitmap a, b;
    int32_t ax, ay, bx, by;
} scene;

static scene any_scene(test_random *random)
{
    scene s;
    s.a = sized_bitmap(random, test_random_between(random, 0, test_random_chance(random, 25) ? 150 : 9),
                       test_random_between(random, 1, 7));
    s.b = any_bitmap(random, 40);
    draw_anything(&s.a, random);
    draw_anything(&s.b, random);
    s.bx = any_position(random, 50), s.by = any_position(random, 20);
    s.ax = clamp_to_int32((int64_t)s.bx + test_random_between(random, -s.a.width, s.b.width));
    s.ay = clamp_to_int32((int64_t)s.by + test_random_between(random, -s.a.height, s.b.height));
    if (test_random_chance(random, 5)) s.ax = any_position(random, 0);
    return s;
}

static void destroy_scene(scene *s)
{
    test_bitmap_destroy(&s->a);
    test_bitmap_destroy(&s->b);
}

static bool is_shared(const scene *s, int64_t x, int64_t y, grid_cell move)
{
    return cell_at(&s->a, x, y) && cell_at(&s->b, x + move.x + s->ax - s->bx, y + move.y + s->ay - s->by);
}

static bool overlaps_after(const scene *s, grid_cell move)
{
    FOR_EACH_CELL (s->a, x, y)
        if (is_shared(s, x, y, move)) return true;
    return false;
}

static void the_overlap_mask_holds_the_shared_cells(void **state)
{
    (void)state;
    test_random random = {71};
    for (int i = 0; i < 600; i++) {
        scene s = any_scene(&random);
        grid_bitmap actual = sized_bitmap(&random, s.a.width, s.a.height), expected = test_bitmap_clone(&actual);
        FOR_EACH_CELL (expected, x, y) grid_bitmap_set(&expected, x, y, is_shared(&s, x, y, (grid_cell){0, 0}));
        assert_ok(grid_collide_mask(&s.a, s.ax, s.ay, &s.b, s.bx, s.by, &actual));
        assert_same_and_destroy(&actual, &expected);
        destroy_scene(&s);
    }
    uint64_t words[] = {1, 3, 5};
    grid_bitmap a = grid_bitmap_wrap(words, 8, 1), b = grid_bitmap_wrap(words + 1, 8, 1);
    grid_bitmap unfit[] = {a, b, grid_bitmap_wrap(words + 2, 9, 1)};
    for (size_t i = 0; i < TEST_COUNT(unfit); i++)
        assert_int_equal(grid_collide_mask(&a, 0, 0, &b, 0, 0, &unfit[i]), GRID_ERR_ARGUMENT);
    assert_true(words[0] == 1 && words[1] == 3 && words[2] == 5);
}

static void check_escape(const scene *s, int32_t reach)
{
    int64_t best = (int64_t)reach * reach + 1;
    grid_cell expected = {s->ax, s->ay}, actual;
    bool possible = false;
    for (int64_t dy = -reach; dy <= reach; dy++) {
        for (int64_t dx = -reach; dx <= reach; dx++) {
            grid_cell to = {s->ax + dx, s->ay + dy};
            if (dx * dx + dy * dy >= best || to.x != clamp_to_int32(to.x) || to.y != clamp_to_int32(to.y) ||
                overlaps_after(s, (grid_cell){dx, dy}))
                continue;
            best = dx * dx + dy * dy, expected = to, possible = true;
        }
    }
    assert_int_equal(grid_collide_escape(&s->a, s->ax, s->ay, &s->b, s->bx, s->by, reach, &actual), possible);
    assert_cell(actual, expected.x, expected.y);
}

static void an_escape_is_the_first_of_the_nearest_free_positions(void **state)
{
    (void)state;
    test_random random = {72};
    for (int i = 0; i < 1000; i++) {
        scene s = any_scene(&random);
        check_escape(&s, test_random_between(&random, -1, 20));
        destroy_scene(&s);
    }
}

static void a_buried_mask_finds_a_far_pocket_in_any_direction(void **state)
{
    (void)state;
    test_random random = {73};
    scene s = {sized_bitmap(&random, 2, 2), sized_bitmap(&random, 300, 300), 150, 150, 0, 0};
    grid_bitmap_fill(&s.a, true);
    for (int i = 0; i < 30; i++) {
        grid_bitmap_fill(&s.b, true);
        for (int pocket = 0; pocket < 3; pocket++) {
            int32_t x = near_to(&random, 150, 130);
            grid_bitmap_fill_rect(&s.b, x, near_to(&random, 150, 130), 2, 2, false);
        }
        check_escape(&s, 120);
    }
    grid_cell nearest;
    grid_bitmap_fill(&s.b, true);
    assert_true(grid_collide_escape(&s.a, 200, 150, &s.b, 0, 0, INT32_MAX, &nearest));
    assert_cell(nearest, 300, 150);
    destroy_scene(&s);
}

static void a_normal_points_away_from_the_moves_that_overlap(void **state)
{
    (void)state;
    test_random random = {74};
    for (int i = 0; i < 400; i++) {
        scene s = any_scene(&random);
        int32_t radius = i % 25 ? test_random_between(&random, -1, 8) : INT32_MAX;
        int64_t reach = least(radius, 31);
        double sum_x = 0, sum_y = 0;
        grid_point normal = {9, 9};
        for (int64_t dy = -reach; dy <= reach; dy++)
            for (int64_t dx = -reach; dx <= reach; dx++)
                if (dx * dx + dy * dy <= reach * reach && overlaps_after(&s, (grid_cell){dx, dy}))
                    sum_x += (double)dx, sum_y += (double)dy;
        double length = hypot(sum_x, sum_y);
        assert_int_equal(grid_collide_normal(&s.a, s.ax, s.ay, &s.b, s.bx, s.by, radius, &normal), length > 0);
        assert_true(fabs(normal.x * length + sum_x) < 1e-9 && fabs(normal.y * length + sum_y) < 1e-9);
        assert_true(length > 0 || (normal.x == 0 && normal.y == 0));
        destroy_scene(&s);
    }
}

/* A ball is thrown at straight ground of every tilt. docs/collision.md gives these bounds. */
static void a_normal_is_close_to_that_of_the_true_surface(void **state)
{
    (void)state;
    static const struct {
        int32_t radius;
        double degrees;
    } bounds[] = {{4, 12}, {8, 4}, {16, 2}};
    const double degree = acos(-1) / 180;
    uint64_t ball_words[9] = {0}, ground_words[GRID_BITMAP_WORDS(100, 100)] = {0};
    grid_bitmap ball = grid_bitmap_wrap(ball_words, 9, 9), ground = grid_bitmap_wrap(ground_words, 100, 100);
    grid_bitmap_fill_disc(&ball, 4, 4, 4, true);
    for (int angle = 0; angle < 360; angle++) {
        double up_x = cos(angle * degree), up_y = sin(angle * degree);
        FOR_EACH_CELL (ground, x, y) grid_bitmap_set(&ground, x, y, (x - 50) * up_x + (y - 50) * up_y < 0.25);
        for (int32_t aim = 40; aim < 52; aim++) {
            grid_contact contact;
            int32_t dx = (int32_t)(30 * up_x), dy = (int32_t)(30 * up_y);
            assert_int_equal(grid_collide_sweep(&ball, aim + dx, aim + dy, aim - dx, aim - dy, &ground, 0, 0, &contact),
                             GRID_SWEEP_HIT);
            for (size_t i = 0; i < TEST_COUNT(bounds); i++) {
                grid_point normal = {0, 0};
                assert_true(grid_collide_normal(&ball, (int32_t)contact.last_free.x, (int32_t)contact.last_free.y,
                                                &ground, 0, 0, bounds[i].radius, &normal));
                assert_true(normal.x * up_x + normal.y * up_y > cos(bounds[i].degrees * degree));
            }
        }
    }
}

static void a_box_on_a_spike_is_pushed_straight_up(void **state)
{
    (void)state;
    uint64_t box_rows[] = {0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF}, spike_rows[] = {1, 3, 7, 15};
    grid_bitmap box = grid_bitmap_wrap(box_rows, 16, 4), spike = grid_bitmap_wrap(spike_rows, 4, 4);
    grid_point normal = {9, 9};
    assert_true(grid_collide_normal(&box, -5, -4, &spike, 0, 0, 4, &normal));
    assert_true(normal.x == 0 && normal.y == -1);
}

TEST_MAIN(cmocka_unit_test(the_overlap_mask_holds_the_shared_cells),
          cmocka_unit_test(an_escape_is_the_first_of_the_nearest_free_positions),
          cmocka_unit_test(a_buried_mask_finds_a_far_pocket_in_any_direction),
          cmocka_unit_test(a_normal_points_away_from_the_moves_that_overlap),
          cmocka_unit_test(a_normal_is_close_to_that_of_the_true_surface),
          cmocka_unit_test(a_box_on_a_spike_is_pushed_straight_up))

/* Sliding: where it must get to on slopes and walls, and what it must never do. */
#include "bitmap/cases.h"

#include <grid/collide.h>
#include <grid/mask.h>

#include <math.h>

enum { SIZE = 256, SPRITE = 9 };

/* One of the eight ways to lay a floor: as a floor, a ceiling or either wall, and rising either way. */
static grid_cell orient(int way, int64_t along, int64_t down)
{
    if (way & 1) along = -along;
    if (way & 2) down = -down;
    return way & 4 ? (grid_cell){down, along} : (grid_cell){along, down};
}

typedef struct course {
    int way;
    uint64_t level_words[GRID_BITMAP_WORDS(SIZE, SIZE)], sprite_words[SPRITE];
    grid_bitmap level, sprite;
} course;

/* Ground through the level's middle, which is (0, 0), that rises by `rise` cells in `run`. */
static void lay_slope(course *c, int way, int rise, int run)
{
    c->way = way;
    c->level = grid_bitmap_wrap(c->level_words, SIZE, SIZE);
    c->sprite = grid_bitmap_wrap(c->sprite_words, SPRITE, SPRITE);
    for (int along = -SIZE / 2; along <= SIZE / 2; along++) {
        for (int down = -SIZE / 2; down <= SIZE / 2; down++) {
            grid_cell cell = orient(way, along, down);
            grid_bitmap_set(&c->level, (int32_t)cell.x + SIZE / 2, (int32_t)cell.y + SIZE / 2,
                            down * run + along * rise >= 0);
        }
    }
}

static void make_sprite(course *c, bool round)
{
    grid_bitmap_fill(&c->sprite, !round);
    grid_bitmap_fill_disc(&c->sprite, SPRITE / 2, SPRITE / 2, SPRITE / 2, true);
}

static bool is_stuck(const course *c, grid_cell at)
{
    return grid_collide(&c->sprite, (int32_t)at.x, (int32_t)at.y, &c->level, -SIZE / 2, -SIZE / 2, NULL);
}

static grid_cell slide(const course *c, grid_cell at, int along, int down)
{
    grid_cell move = orient(c->way, along, down);
    grid_collide_slide(&c->sprite, (int32_t)at.x, (int32_t)at.y, (int32_t)(at.x + move.x), (int32_t)(at.y + move.y),
                       &c->level, -SIZE / 2, -SIZE / 2, &at);
    assert_false(is_stuck(c, at));
    return at;
}

/* Drops the sprite on the slope and pushes it for some frames. Returns how far along it got. */
static int64_t push(const course *c, int along, int down, int frames)
{
    grid_cell sky = orient(c->way, 0, -100), deep = orient(c->way, 0, 100), forward = orient(c->way, 1, 0);
    grid_contact drop;
    assert_int_equal(grid_collide_sweep(&c->sprite, (int32_t)sky.x, (int32_t)sky.y, (int32_t)deep.x, (int32_t)deep.y,
                                        &c->level, -SIZE / 2, -SIZE / 2, &drop),
                     GRID_SWEEP_HIT);
    grid_cell at = drop.last_free;
    while (frames-- > 0) at = slide(c, at, along, down);
    return at.x * forward.x + at.y * forward.y;
}

static void a_gentle_slope_is_climbed_at_full_speed_under_any_gravity(void **state)
{
    (void)state;
    static const int slopes[][2] = {{0, 1}, {1, 50}, {1, 20}, {1, 7}, {1, 3}, {2, 5}, {1, 2}};
    static course c;
    for (size_t i = 0; i < 8 * TEST_COUNT(slopes); i++) {
        lay_slope(&c, (int)(i % 8), slopes[i / 8][0], slopes[i / 8][1]);
        for (int kind = 0; kind < 2; kind++) {
            make_sprite(&c, kind);
            for (int gravity = 0; gravity < 20; gravity = 2 * gravity + 1) {
                for (int speed = 1; speed <= 5; speed++) assert_int_equal(push(&c, speed, gravity, 60 / speed), 60);
                assert_int_equal(push(&c, 0, gravity, 10), 0);
            }
        }
    }
}

static void a_slope_of_up_to_45_degrees_is_climbed_by_the_stronger_push(void **state)
{
    (void)state;
    static const int slopes[][2] = {{2, 3}, {3, 4}, {9, 10}, {1, 1}};
    static course c;
    for (size_t i = 0; i < 8 * TEST_COUNT(slopes); i++) {
        lay_slope(&c, (int)(i % 8), slopes[i / 8][0], slopes[i / 8][1]);
        make_sprite(&c, i % 3);
        assert_int_equal(push(&c, 1, 0, 60), 60);
        assert_in_range(push(&c, 3, 2, 20), 20, 60);
    }
}

static void a_steep_slope_stops_a_push_and_sheds_what_falls_on_it(void **state)
{
    (void)state;
    static course c;
    for (int i = 0; i < 8 * 3; i++) {
        lay_slope(&c, i % 8, 2 + i / 8, 1);
        make_sprite(&c, i % 3);
        assert_int_equal(push(&c, 3, 0, 20), 0);
        assert_true(push(&c, 0, 3, 20) <= -60 / (2 + i / 8));
    }
}

/* A plank turns a little each frame, so it starts most frames in the ground. */
static void a_turning_sprite_is_freed_and_goes_on(void **state)
{
    (void)state;
    static const int runs[] = {1000, 20, 5, 2};
    static course c;
    uint64_t plank_rows[] = {0xFF, 0xFF, 0xFF};
    grid_bitmap plank = grid_bitmap_wrap(plank_rows, 8, 3);
    int stuck = 0;
    for (size_t i = 0; i < 8 * TEST_COUNT(runs); i++) {
        lay_slope(&c, (int)(i % 8), 1, runs[i / 8]);
        grid_cell at = orient(c.way, -100, -20), forward = orient(c.way, 1, 0);
        for (int frame = 0; frame < 100; frame++) {
            double cosine = cos(0.4 * frame), sine = sin(0.4 * frame);
            assert_ok(grid_bitmap_warp(&plank, &(grid_matrix){cosine, -sine, 0, sine, cosine, 0}, &c.sprite));
            stuck += is_stuck(&c, at);
            assert_true(
                grid_collide_escape(&c.sprite, (int32_t)at.x, (int32_t)at.y, &c.level, -SIZE / 2, -SIZE / 2, 4, &at));
            at = slide(&c, at, 2, 4);
        }
        assert_true(at.x * forward.x + at.y * forward.y > 70); /* of 100; an escape may be a step back */
    }
    assert_true(stuck > 500);
}

/* A single cell in noise meets every arrangement of walls, and its free positions are the level's clear cells. */
static void a_slide_never_passes_a_wall_or_a_diagonal_gap(void **state)
{
    (void)state;
    test_random random = {81};
    uint64_t one = 1, words[2][24] = {{0}};
    grid_bitmap dot = grid_bitmap_wrap(&one, 1, 1), level = grid_bitmap_wrap(words[0], 24, 24);
    grid_bitmap room = grid_bitmap_wrap(words[1], 24, 24);
    for (int i = 0; i < 10000; i++) {
        grid_bitmap_randomize(&level, 0, 0, i % 2 ? 0.5 : 0.25, (uint64_t)i);
        level.words[0] = level.words[23] = UINT64_MAX;
        for (int y = 0; y < 24; y++) level.words[y] |= 1 | 1 << 23;
        int32_t x = near_to(&random, 12, 30), y = near_to(&random, 12, 30);
        grid_cell end;
        grid_sweep result = grid_collide_slide(&dot, 12, 12, x, y, &level, 0, 0, &end);
        assert_int_equal(result, grid_collide_sweep(&dot, 12, 12, x, y, &level, 0, 0, NULL));
        assert_ok(grid_bitmap_flood_fill(&level, 12, 12, GRID_NEIGHBORHOOD_VON_NEUMANN, &room));
        assert_true(cell_at(&room, end.x, end.y));
        if (result == GRID_SWEEP_STUCK) assert_cell(end, 12, 12);
        if (result == GRID_SWEEP_CLEAR) assert_cell(end, x, y);
    }
}

static void a_slide_stays_within_int32(void **state)
{
    (void)state;
    uint64_t one = 1;
    grid_bitmap dot = grid_bitmap_wrap(&one, 1, 1);
    grid_cell end;
    grid_collide_slide(&dot, INT32_MIN, INT32_MIN, INT32_MAX, INT32_MIN, &dot, 0, INT32_MIN, &end);
    assert_cell(end, INT32_MAX, INT32_MIN + 1); /* it cannot pass above the dot */
    grid_collide_slide(&dot, INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX, &dot, 0, 0, &end);
    assert_cell(end, INT32_MAX, INT32_MAX);
}

TEST_MAIN(cmocka_unit_test(a_gentle_slope_is_climbed_at_full_speed_under_any_gravity),
          cmocka_unit_test(a_slope_of_up_to_45_degrees_is_climbed_by_the_stronger_push),
          cmocka_unit_test(a_steep_slope_stops_a_push_and_sheds_what_falls_on_it),
          cmocka_unit_test(a_turning_sprite_is_freed_and_goes_on),
          cmocka_unit_test(a_slide_never_passes_a_wall_or_a_diagonal_gap), cmocka_unit_test(a_slide_stays_within_int32))

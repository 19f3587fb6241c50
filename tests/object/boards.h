/* Boards and soups for the tests of objects. */
#ifndef GRID_TEST_OBJECT_BOARDS_H
#define GRID_TEST_OBJECT_BOARDS_H

#include "life/reference.h"
#include "support/allocator.h"
#include "support/test.h"

#include <grid/object.h>
#include <grid/reader.h>

#include <stdio.h>

#define BLOCK "OO/OO"
#define LWSS ".O..O/O/O...O/OOOO"
#define PENTADECATHLON "..O....O/OO.OOOO.OO/..O....O"
#define PLANE ((grid_board){0, 0, GRID_EDGES_TORUS})

static inline grid_life *board_with(grid_board board, int64_t x, int64_t y, const char *picture)
{
    grid_life *life = NULL;
    assert_ok(board.width ? grid_life_create(board.width, board.height, board.edges, NULL, &life)
                          : grid_life_create_unbounded(NULL, &life));
    write_picture(life, x, y, picture);
    return life;
}

static inline grid_life *board_from_file(const char *text)
{
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    assert_ok(grid_pattern_parse(text, strlen(text), NULL, &pattern, NULL));
    assert_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
    grid_pattern_destroy(pattern);
    return life;
}

/* A board under any rule, which may end in a board's suffix. `cells` is the body of an RLE file. */
static inline grid_life *board_under(const char *rule, const char *cells)
{
    char text[400];
    snprintf(text, sizeof text, "x = 0, y = 0, rule = %s\n%s!", rule, cells);
    grid_reader *reader = NULL;
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    assert_ok(grid_reader_parse(reader, text, strlen(text), &pattern, NULL));
    assert_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
    return life;
}

/* An observer that has run the board to its end or to the limit, and taken its last look. */
static inline grid_observer *observe(grid_life *life, uint64_t limit, grid_fate *fate)
{
    grid_observer *observer = NULL;
    assert_ok(grid_observer_create(life, NULL, &observer));
    assert_ok(grid_observer_run(observer, life, limit, NULL, NULL, fate));
    assert_ok(grid_observer_conclude(observer, life, NULL, NULL, fate));
    return observer;
}

/* Random squares of up to 16x16, numbered from `next` to before `end` in steps of `step`. */
typedef struct soup_range {
    uint64_t next, end, step;
    int32_t side;
    uint64_t words[16];
} soup_range;

static inline bool next_in_range(void *context, uint64_t *number, grid_bitmap *cells)
{
    soup_range *range = context;
    if (range->next >= range->end) return false;
    test_random random = { *number = range->next};
    range->next += range->step;
    for (size_t i = 0; i < TEST_COUNT(range->words); i++) range->words[i] = test_random_u64(&random);
    *cells = grid_bitmap_wrap(range->words, range->side, range->side);
    return true;
}

static inline bool next_once(void *context, uint64_t *number, grid_bitmap *cells)
{
    grid_bitmap *soup = context;
    *number = 0, *cells = *soup;
    soup->words = NULL;
    return cells->words != NULL;
}

static inline bool refuse_to_go_on(void *context, const grid_life *life)
{
    (void)context, (void)life;
    return false;
}

/* A census of one soup: what a board holds. */
static inline grid_census *census_of(const grid_life *life, grid_life_progress_fn progress, uint64_t *counted)
{
    grid_rect bounds;
    grid_life_bounds(life, &bounds);
    uint64_t *words = calloc(GRID_BITMAP_WORDS(bounds.width, bounds.height) + 1, sizeof *words);
    grid_bitmap soup = grid_bitmap_wrap(words, (int32_t)bounds.width, (int32_t)bounds.height);
    assert_ok(grid_life_read(life, bounds.x, bounds.y, &soup));
    grid_census *census = NULL;
    assert_ok(grid_census_create(grid_life_rule(life), NULL, &census, NULL));
    assert_ok(grid_census_run(census, next_once, progress, &soup, counted));
    free(words);
    return census;
}

#endif

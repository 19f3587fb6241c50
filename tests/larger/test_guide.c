/* Runs the snippets of docs/larger-than-life.md. */
#include "support/test.h"

#include <grid/grid.h>

/* How many pairs of cells side by side are one of rock and one of air. */
static int count_walls(const grid_bitmap *rock)
{
    int walls = 0;
    for (int32_t y = 0; y < rock->height; y++)
        for (int32_t x = 1; x < rock->width; x++)
            walls += grid_bitmap_get(rock, x, y) != grid_bitmap_get(rock, x - 1, y);
    return walls;
}

static void a_vote_makes_noise_into_a_smooth_cave(void **state)
{
    (void)state;

    grid_reader *reader = NULL;
    grid_rule *vote = NULL;
    grid_reader_create(NULL, &reader);
    grid_reader_parse_rule(reader, "R4,C2,M1,S35..69,B35..69,NC", &vote, NULL); // rock if most of 69 cells are
    grid_reader_destroy(reader);

    enum { WIDTH = 135, HEIGHT = 90 };
    uint64_t words[2][GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {{0}};
    grid_bitmap rock = grid_bitmap_wrap(words[0], WIDTH, HEIGHT), spare = grid_bitmap_wrap(words[1], WIDTH, HEIGHT);
    grid_bitmap_randomize(&rock, 0, 0, 0.49, 7);

    size_t scratch_words = grid_rule_scratch_words(vote, WIDTH, HEIGHT);
    uint64_t *scratch = malloc(scratch_words * sizeof *scratch);
    for (int i = 0; i < 2; i++) {
        grid_rule_step_with_scratch(vote, GRID_EDGES_LIVE, &rock, &spare, scratch, scratch_words);
        grid_rule_step_with_scratch(vote, GRID_EDGES_LIVE, &spare, &rock, scratch, scratch_words);
    }
    free(scratch);
    grid_rule_destroy(vote);

    assert_in_range(grid_bitmap_count(&rock), WIDTH * HEIGHT / 4, WIDTH * HEIGHT * 3 / 4);
    assert_in_range(count_walls(&rock), 2 * HEIGHT, WIDTH * HEIGHT / 10); /* noise has a wall at every other cell */
    assert_true(grid_bitmap_get(&rock, 0, 0));
}

TEST_MAIN(cmocka_unit_test(a_vote_makes_noise_into_a_smooth_cave))

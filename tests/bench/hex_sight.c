/* Field of view beside the textbook one: a line to each hex, sampled and rounded, that stops at the first wall. */
#include "bench/timing.h"

#include <grid/hex_search.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 128, RADIUS = 30, EYES = 32, ROUNDS = 7 };

static uint64_t wall_words[GRID_BITMAP_WORDS(SIZE, SIZE)], seen_words[GRID_BITMAP_WORDS(SIZE, SIZE)];
static bool is_wall[SIZE][SIZE], is_seen[SIZE][SIZE];

static grid_hex eye_at(uint64_t n)
{
    return grid_hex_make(RADIUS + (int32_t)(n % EYES * 2), RADIUS + (int32_t)(n % EYES * 13 % 64));
}

static bool is_wall_at(double q, double r)
{
    double s = -q - r, whole_q = round(q), whole_r = round(r), whole_s = round(s);
    double q_error = fabs(whole_q - q), r_error = fabs(whole_r - r), s_error = fabs(whole_s - s);
    if (q_error > r_error && q_error > s_error)
        whole_q = -whole_r - whole_s;
    else if (r_error > s_error)
        whole_r = -whole_q - whole_s;
    return is_wall[(int)whole_r][(int)whole_q];
}

static bool is_line_clear(grid_hex eye, grid_hex offset)
{
    int steps = (int)grid_hex_distance(offset, grid_hex_make(0, 0));
    double step = 1.0 / (steps > 0 ? steps : 1);
    for (int i = 1; i < steps; i++)
        if (is_wall_at(eye.q + 1e-6 + offset.q * step * i, eye.r + 2e-6 + offset.r * step * i)) return false;
    return true;
}

static void run_textbook(void *context, uint64_t repeats)
{
    (void)context;
    for (uint64_t n = 0; n < repeats * EYES; n++) {
        grid_hex eye = eye_at(n);
        memset(is_seen, 0, sizeof is_seen);
        for (int32_t r = -RADIUS; r <= RADIUS; r++)
            for (int32_t q = -RADIUS - (r < 0 ? r : 0); q <= RADIUS - (r > 0 ? r : 0); q++)
                is_seen[eye.r + r][eye.q + q] = is_line_clear(eye, grid_hex_make(q, r));
        bench_keep(is_seen[n % SIZE][SIZE / 2]);
    }
}

static void run_library(void *map, uint64_t repeats)
{
    grid_bitmap walls = grid_bitmap_wrap(wall_words, SIZE, SIZE), seen = grid_bitmap_wrap(seen_words, SIZE, SIZE);
    for (uint64_t n = 0; n < repeats * EYES; n++) {
        memset(seen_words, 0, sizeof seen_words);
        bench_keep(grid_hex_field_of_view(map, &walls, eye_at(n), RADIUS, &seen));
    }
}

int main(void)
{
    static const int wall_percents[] = {0, 2, 5, 10, 30};
    grid_hex_map *map;
    if (grid_hex_map_create_parallelogram(SIZE, SIZE, NULL, &map) != GRID_OK) return EXIT_FAILURE;
    printf("Field of view at radius %d, in microseconds.\n\n", RADIUS);
    printf("%5s %10s %10s %7s\n", "walls", "libgrid", "lines", "ratio");
    for (size_t i = 0; i < sizeof wall_percents / sizeof wall_percents[0]; i++) {
        grid_bitmap walls = grid_bitmap_wrap(wall_words, SIZE, SIZE);
        grid_bitmap_randomize(&walls, 0, 0, wall_percents[i] / 100.0, 1);
        for (int32_t y = 0; y < SIZE; y++)
            for (int32_t x = 0; x < SIZE; x++) is_wall[y][x] = grid_bitmap_get(&walls, x, y);
        bench_entry entries[] = {{.run = run_library, .context = map}, {.run = run_textbook}};
        bench_race(entries, 2, ROUNDS);
        printf("%4d%% %10.1f %10.1f %7.1f\n", wall_percents[i], entries[0].seconds * 1e6 / EYES,
               entries[1].seconds * 1e6 / EYES, entries[1].seconds / entries[0].seconds);
    }
    grid_hex_map_destroy(map);
    return EXIT_SUCCESS;
}

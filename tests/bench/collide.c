/* Overlap and area of masks that nearly touch, beside a loop over cells; and flood fill on winding regions. */
#include "bench/timing.h"

#include <grid/collide.h>

#include <stdio.h>

enum { MAX_SIZE = 256, FLOOD_SIZE = 1024, ROUNDS = 9 };

/* Mask `a` is at the origin, and `b` at (x, y). */
typedef struct scene {
    const char *name;
    grid_bitmap a, b;
    int32_t x, y;
} scene;

static uint64_t count_by_cell(const scene *s, uint64_t enough)
{
    uint64_t count = 0;
    for (int32_t y = s->y; y < s->a.height; y++)
        for (int32_t x = s->x; x < s->a.width; x++)
            if (grid_bitmap_get(&s->a, x, y) && grid_bitmap_get(&s->b, x - s->x, y - s->y) && ++count == enough)
                return count;
    return count;
}

static void run_overlap(void *context, uint64_t repeats)
{
    const scene *s = context;
    grid_cell first;
    while (repeats-- > 0) bench_keep(grid_collide(&s->a, 0, 0, &s->b, s->x, s->y, &first));
}

static void run_area(void *context, uint64_t repeats)
{
    const scene *s = context;
    while (repeats-- > 0) bench_keep(grid_collide_area(&s->a, 0, 0, &s->b, s->x, s->y));
}

static void run_overlap_by_cell(void *context, uint64_t repeats)
{
    while (repeats-- > 0) bench_keep(count_by_cell(context, 1));
}

static void run_area_by_cell(void *context, uint64_t repeats)
{
    while (repeats-- > 0) bench_keep(count_by_cell(context, UINT64_MAX));
}

/* Slides `b` right until it is just clear of `a`, and times it there. */
static bool race(scene s)
{
    while (count_by_cell(&s, 1)) s.x++;
    if (grid_collide(&s.a, 0, 0, &s.b, s.x, s.y, NULL) || !grid_collide_area(&s.a, 0, 0, &s.b, s.x - 1, s.y))
        return false;
    bench_entry entries[] = {{.run = run_overlap, .context = &s},
                             {.run = run_overlap_by_cell, .context = &s},
                             {.run = run_area, .context = &s},
                             {.run = run_area_by_cell, .context = &s}};
    bench_race(entries, 4, ROUNDS);
    printf("%4d %-16s %4d,%-4d", (int)s.a.width, s.name, (int)s.x, (int)s.y);
    for (size_t i = 0; i < 4; i += 2) {
        double ours = entries[i].seconds, by_cell = entries[i + 1].seconds;
        printf(" %9.1f %9.0f %6.0fx", ours * 1e9, by_cell * 1e9, by_cell / ours);
    }
    printf("\n");
    return true;
}

static bool race_size(int32_t size)
{
    static uint64_t words[2][GRID_BITMAP_WORDS(MAX_SIZE, MAX_SIZE)];
    grid_bitmap disc = grid_bitmap_wrap(words[0], size, size), socket = grid_bitmap_wrap(words[1], size, size);
    int32_t middle = size / 2, radius = middle - 1;
    grid_bitmap_fill_rect(&disc, 0, 0, size, size, false);
    grid_bitmap_fill_disc(&disc, middle, middle, radius, true);
    grid_bitmap_fill_rect(&socket, 0, 0, size, size, true);
    grid_bitmap_fill_disc(&socket, middle + 3, middle + 1, radius, false);
    return race((scene){"disc in a socket", socket, disc, 0, 1}) &&
           race((scene){"discs, diagonal", disc, disc, 0, size * 7 / 10}) &&
           race((scene){"discs, abreast", disc, disc, 0, size / 4});
}

static uint64_t wall_words[GRID_BITMAP_WORDS(FLOOD_SIZE, FLOOD_SIZE)];

static void run_flood(void *walls, uint64_t repeats)
{
    static uint64_t words[GRID_BITMAP_WORDS(FLOOD_SIZE, FLOOD_SIZE)];
    grid_bitmap region = grid_bitmap_wrap(words, FLOOD_SIZE, FLOOD_SIZE);
    while (repeats-- > 0) bench_keep(grid_bitmap_flood_fill(walls, 0, 0, GRID_NEIGHBORHOOD_VON_NEUMANN, &region));
}

static void time_flood(const char *name, grid_bitmap *walls)
{
    bench_entry entry = {.run = run_flood, .context = walls};
    bench_race(&entry, 1, ROUNDS);
    printf("%-16s %7.2f\n", name, entry.seconds * 1e3);
}

static void time_floods(void)
{
    grid_bitmap walls = grid_bitmap_wrap(wall_words, FLOOD_SIZE, FLOOD_SIZE);
    printf("\nFlood fill of %d x %d cells, in ms\n", FLOOD_SIZE, FLOOD_SIZE);
    time_flood("open", &walls);
    for (int32_t ring = 1; ring < FLOOD_SIZE / 2; ring++) {
        int32_t side = FLOOD_SIZE - 2 * ring;
        grid_bitmap_fill_rect(&walls, ring, ring, side, side, ring % 2 == 1);
        grid_bitmap_set(&walls, ring - 1, ring, ring % 2 == 1); /* a dam in each lane, and a door in each wall */
    }
    time_flood("spiral", &walls);
    grid_bitmap_randomize(&walls, 0, 0, 0.38, 1);
    grid_bitmap_fill_rect(&walls, 0, 0, FLOOD_SIZE, 1, false);
    time_flood("random maze", &walls);
}

int main(void)
{
    printf("Masks one cell from touching, in ns per call (%s)\n", grid_simd_name());
    printf("%4s %-16s %9s %9s %9s %7s %9s %9s %7s\n", "size", "masks", "offset", "overlap", "per cell", "ratio", "area",
           "per cell", "ratio");
    if (!race_size(32) || !race_size(MAX_SIZE)) {
        fprintf(stderr, "libgrid and the loop disagree.\n");
        return 1;
    }
    time_floods();
    return 0;
}

/* Cell updates a second under B3/S23: libgrid's board and step, a byte-per-cell loop, and bgolly if it is installed. */
#include "bench/life_support.h"
#include "bench/timing.h"

#include <grid/grid.h>

#include <stdio.h>
#include <stdlib.h>

enum { GENERATIONS = 1000, CHECKED_GENERATIONS = 10, ROUNDS = 3 };

/* Below this size, bgolly's run is lost in the noise of its start. */
enum { LEAST_GOLLY_SIZE = 1024 };

/* One soup on a square torus, in each engine's form. */
typedef struct engines {
    int32_t size;
    grid_bitmap soup, bitmaps[2];
    grid_life *life;
    uint8_t *bytes[2];
} engines;

static engines create_engines(int32_t size)
{
    engines all = {.size = size, .soup = create_soup(size), .bitmaps = {create_soup(size), create_soup(size)}};
    require_ok(grid_life_create(size, size, GRID_EDGES_TORUS, NULL, &all.life));
    require_ok(grid_life_write(all.life, 0, 0, &all.soup));
    for (int i = 0; i < 2; i++) all.bytes[i] = allocate((size_t)size, (size_t)size);
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++) all.bytes[0][y * size + x] = grid_bitmap_get(&all.soup, x, y);
    return all;
}

static void destroy_engines(engines *all)
{
    grid_life_destroy(all->life);
    free(all->soup.words);
    for (int i = 0; i < 2; i++) {
        free(all->bitmaps[i].words);
        free(all->bytes[i]);
    }
}

/* Each run starts from the soup again, as an old board may be cheaper than a young one. */
static void run_board(engines *all, int threads, uint64_t runs)
{
    require_ok(grid_life_set_threads(all->life, threads));
    while (runs--) {
        require_ok(grid_life_write(all->life, 0, 0, &all->soup));
        require_ok(grid_life_advance(all->life, GENERATIONS));
    }
}

static void run_board_on_one_core(void *context, uint64_t runs)
{
    run_board(context, 1, runs);
}

static void run_board_on_all_cores(void *context, uint64_t runs)
{
    run_board(context, 0, runs);
}

static void run_steps(void *context, uint64_t generations)
{
    grid_bitmap *bitmaps = ((engines *)context)->bitmaps;
    for (uint64_t i = 0; i < generations; i++) require_ok(grid_life_step(&bitmaps[i % 2], &bitmaps[1 - i % 2]));
}

static uint8_t next_byte(const uint8_t *above, const uint8_t *row, const uint8_t *below, int left, int x, int right)
{
    uint8_t neighbors = (uint8_t)(above[left] + above[x] + above[right] + row[left] + row[right] + below[left] +
                                  below[x] + below[right]);
    return (uint8_t)(neighbors | row[x]) == 3;
}

/* The wrap is kept out of the inner loop, so that the compiler can vectorize it. */
static void step_bytes(const uint8_t *restrict from, uint8_t *restrict to, int size)
{
    for (int y = 0; y < size; y++, to += size) {
        const uint8_t *above = from + (y + size - 1) % size * size;
        const uint8_t *row = from + y * size;
        const uint8_t *below = from + (y + 1) % size * size;
        to[0] = next_byte(above, row, below, size - 1, 0, 1);
        for (int x = 1; x < size - 1; x++) to[x] = next_byte(above, row, below, x - 1, x, x + 1);
        to[size - 1] = next_byte(above, row, below, size - 2, size - 1, 0);
    }
}

static void run_bytes(void *context, uint64_t generations)
{
    engines *all = context;
    for (uint64_t i = 0; i < generations; i++) step_bytes(all->bytes[i % 2], all->bytes[1 - i % 2], all->size);
}

static void require_agreement(engines *all)
{
    run_steps(all, CHECKED_GENERATIONS);
    run_bytes(all, CHECKED_GENERATIONS);
    require_ok(grid_life_advance(all->life, CHECKED_GENERATIONS));
    require_ok(grid_life_read(all->life, 0, 0, &all->bitmaps[1]));
    for (int32_t y = 0; y < all->size; y++)
        for (int32_t x = 0; x < all->size; x++)
            for (int i = 0; i < 2; i++)
                require(grid_bitmap_get(&all->bitmaps[i], x, y) == all->bytes[0][y * all->size + x], "wrong cells");
}

/* bgolly reads only files, so the soup goes beside this program. */
static void save_for_golly(const grid_bitmap *soup, const char *path)
{
    FILE *file = fopen(path, "w");
    require(file != NULL, "cannot create the file for bgolly");
    fprintf(file, "x = %d, y = %d, rule = B3/S23\n", soup->width, soup->height);
    for (int32_t y = 0; y < soup->height; y++) {
        for (int32_t x = 0; x < soup->width; x++) {
            fputc(grid_bitmap_get(soup, x, y) ? 'o' : 'b', file);
            if (x % 64 == 63) fputc('\n', file);
        }
        fputs(y + 1 < soup->height ? "$" : "!\n", file);
    }
    require(fclose(file) == 0, "cannot write the file for bgolly");
}

/* The best time of the whole process, or 0 if it cannot run. */
static double time_golly(const char *path, int generations)
{
    char command[FILENAME_MAX + 100];
    snprintf(command, sizeof command, "bgolly -q -q -m %d -i %d '%s' >/dev/null 2>&1", generations, generations, path);
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        if (system(command) != 0) return 0; /* NOLINT(cert-env33-c): the shell finds bgolly, if it is there */
        double seconds = bench_now() - start;
        if (round == 0 || seconds < best) best = seconds;
    }
    return best;
}

/* Seconds a generation, less the time to load; 0 if unknown. */
static double golly_seconds(const grid_bitmap *soup, const char *path)
{
    if (soup->width < LEAST_GOLLY_SIZE) return 0;
    save_for_golly(soup, path);
    double seconds = (time_golly(path, GENERATIONS + 1) - time_golly(path, 1)) / GENERATIONS;
    remove(path);
    return seconds;
}

static void print_figure(double amount, double per)
{
    if (amount > 0 && per > 0)
        printf(" %12.1f", amount / per);
    else
        printf(" %12s", "-");
}

static void measure(int32_t size, const char *golly_path)
{
    engines all = create_engines(size);
    require_agreement(&all);
    enum { BOARD, CORES, STEP, BYTES, ENTRIES };
    bench_entry entries[ENTRIES] = {[BOARD] = {.run = run_board_on_one_core, .context = &all},
                                    [CORES] = {.run = run_board_on_all_cores, .context = &all},
                                    [STEP] = {.run = run_steps, .context = &all},
                                    [BYTES] = {.run = run_bytes, .context = &all}};
    bench_race(entries, ENTRIES, ROUNDS);
    entries[BOARD].seconds /= GENERATIONS;
    entries[CORES].seconds /= GENERATIONS;
    double golly = golly_seconds(&all.soup, golly_path);
    destroy_engines(&all);

    double billions = (double)size * size * 1e-9;
    printf("%5d", size);
    for (int i = 0; i < ENTRIES; i++) print_figure(billions, entries[i].seconds);
    print_figure(billions, golly);
    print_figure(entries[BYTES].seconds, entries[BOARD].seconds);
    print_figure(golly, entries[BOARD].seconds);
    printf("\n");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    char golly_path[FILENAME_MAX];
    snprintf(golly_path, sizeof golly_path, "%s.rle", argc > 0 ? argv[0] : "soup");
    printf("Life on a square torus from a 50%% soup, in billions of cell updates a second (%s path).\n"
           "One core, but for `all cores`. bgolly, if installed, runs the soup on the unbounded plane, where it is\n"
           "fastest, for the same %d generations.\n\n",
           grid_simd_name(), GENERATIONS);
    printf("%5s %12s %12s %12s %12s %12s %12s %12s\n", "size", "board", "all cores", "step", "bytes", "bgolly",
           "board/bytes", "board/bgolly");
    for (int32_t size = 64; size <= 4096; size *= 4) measure(size, golly_path);
    return 0;
}

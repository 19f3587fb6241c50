/* Loading a soup from an RLE file onto the unbounded plane and saving it again, beside Golly's bgolly. */
#include "bench/timing.h"
#include "support/random.h"

#include <grid/grid.h>

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = 4096, ROUNDS = 3 };

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

static void require(bool condition)
{
    if (condition) return;
    (void)fputs("bench_pattern: a step failed\n", stderr);
    exit(EXIT_FAILURE);
}

static grid_status read_file(void *file, void *buffer, size_t capacity, size_t *size)
{
    *size = fread(buffer, 1, capacity, file);
    return ferror(file) ? GRID_ERR_IO : GRID_OK;
}

static grid_status write_file(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size ? GRID_OK : GRID_ERR_IO;
}

/* Frees the pattern too. */
static void save(grid_pattern *pattern, const char *path)
{
    FILE *file = fopen(path, "wb");
    require(file && grid_pattern_write(pattern, GRID_FORMAT_RLE, write_file, file, NULL) == GRID_OK && !fclose(file));
    grid_pattern_destroy(pattern);
}

static void write_soup(void)
{
    static uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)];
    grid_bitmap soup = grid_bitmap_wrap(words, SIDE, SIDE);
    test_random random = {1};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) words[i] = test_random_u64(&random);
    grid_pattern *pattern = NULL;
    require(grid_pattern_create(NULL, &pattern) == GRID_OK &&
            grid_pattern_from_bitmap(pattern, 0, 0, &soup) == GRID_OK);
    save(pattern, "in.rle");
}

static void run_libgrid(void *context, uint64_t repeats)
{
    (void)context;
    for (; repeats; repeats--) {
        grid_pattern *pattern = NULL;
        grid_life *life = NULL;
        FILE *file = fopen("in.rle", "rb");
        require(file && grid_pattern_read(read_file, file, NULL, &pattern, NULL) == GRID_OK && !fclose(file));
        require(grid_pattern_create_life(pattern, NULL, &life, NULL) == GRID_OK &&
                grid_pattern_from_life(pattern, life) == GRID_OK);
        save(pattern, "out.rle");
        grid_life_destroy(life);
    }
}

/* Sets `*context`, a bool, to whether bgolly saved the file. */
static void run_golly(void *context, uint64_t repeats)
{
    char *command[] = {"sh", "-c", "bgolly -q -q -m 0 -o golly.rle in.rle >/dev/null 2>&1", NULL};
    for (; repeats; repeats--) {
        pid_t child = 0;
        require(!posix_spawnp(&child, command[0], NULL, NULL, command, environ) && waitpid(child, NULL, 0) == child);
        *(bool *)context = remove("golly.rle") == 0;
    }
}

int main(void)
{
    char folder[] = "/tmp/grid-bench-XXXXXX";
    require(mkdtemp(folder) && !chdir(folder));
    write_soup();
    bool has_golly = false;
    bench_entry entries[] = {{.run = run_libgrid, .repeats = 1},
                             {.run = run_golly, .context = &has_golly, .repeats = 1}};
    bench_race(entries, 2, ROUNDS);
    printf("Load and save a %dx%d soup in RLE\n  libgrid %6.0f ms\n", SIDE, SIDE, entries[0].seconds * 1e3);
    if (has_golly)
        printf("  bgolly  %6.0f ms, %.1f times as long\n", entries[1].seconds * 1e3,
               entries[1].seconds / entries[0].seconds);
    else
        puts("  Install Golly's bgolly to compare with it.");
    return remove("in.rle") || remove("out.rle") || rmdir(folder) ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* The census's speed and memory, and what it costs to watch a run until it settles. */
#include "bench/timing.h"
#include "support/random.h"

#include <grid/object.h>
#include <grid/pattern.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static void require(grid_status status)
{
    if (status != GRID_OK) exit(EXIT_FAILURE);
}

typedef struct soups {
    test_random random;
    uint64_t next, end, rows[16];
} soups;

static bool next_soup(void *context, uint64_t *number, grid_bitmap *cells)
{
    soups *s = context;
    for (int y = 0; y < 16; y++) s->rows[y] = test_random_u32(&s->random);
    *cells = grid_bitmap_wrap(s->rows, 16, 16);
    *number = s->next++;
    return *number < s->end;
}

static void time_census(const char *rule_text, uint64_t count)
{
    grid_rule *rule = NULL;
    grid_census *census = NULL;
    require(grid_rule_parse(rule_text, NULL, &rule, NULL));
    require(grid_census_create(rule, NULL, &census, NULL));
    double start = bench_now();
    require(grid_census_run(census, next_soup, NULL, &(soups){.random = {1}, .end = count}, &count));
    double seconds = bench_now() - start;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-14s %10.0f %14.0f %12ld\n", rule_text, (double)count, (double)count / seconds, usage.ru_maxrss);
    grid_census_destroy(census);
    grid_rule_destroy(rule);
}

typedef struct trial {
    grid_pattern *pattern;
    grid_fate fate;
} trial;

static void run_watched(void *context, uint64_t repeats)
{
    for (trial *t = context; repeats > 0; repeats--) {
        grid_life *life = NULL;
        grid_observer *observer = NULL;
        require(grid_pattern_create_life(t->pattern, NULL, &life, NULL));
        require(grid_observer_create(life, NULL, &observer));
        require(grid_observer_run(observer, life, UINT32_MAX, NULL, NULL, &t->fate));
        grid_observer_destroy(observer);
        grid_life_destroy(life);
    }
}

static void run_plainly(void *context, uint64_t repeats)
{
    for (const trial *t = context; repeats > 0; repeats--) {
        grid_life *life = NULL;
        require(grid_pattern_create_life(t->pattern, NULL, &life, NULL));
        require(grid_life_advance(life, t->fate.settled_at));
        grid_life_destroy(life);
    }
}

static void time_settling(const char *name, const char *rle)
{
    trial t = {0};
    require(grid_pattern_parse(rle, strlen(rle), NULL, &t.pattern, NULL));
    run_watched(&t, 1);
    bench_entry entries[] = {{.run = run_watched, .context = &t}, {.run = run_plainly, .context = &t}};
    bench_race(entries, 2, 3);
    printf("%-14s %10.0f %14.2f %12.2f\n", name, (double)t.fate.settled_at, 1e3 * entries[0].seconds,
           1e3 * entries[1].seconds);
    grid_pattern_destroy(t.pattern);
}

/* An argument gives the count of soups for the longer census. */
int main(int argc, char **argv)
{
    printf("%-14s %10s %14s %12s\n", "rule", "soups", "soups a second", "peak KiB");
    time_census("B3/S23", 10000);
    time_census("B3/S23", argc > 1 ? strtoull(argv[1], NULL, 10) : 100000);
    time_census("B3678/S34678", 10000);
    time_census("B3/S2-i34q", 3000);
    printf("\n%-14s %10s %14s %12s\n", "pattern", "lifespan", "watched, ms", "plain, ms");
    time_settling("R-pentomino", "b2o$2o$bo!");
    time_settling("acorn", "bo$3bo$2o2b3o!");
    time_settling("Blom", "o10bo$b4o6bo$2b2o7bo$10bo$8bobo!");
    return 0;
}

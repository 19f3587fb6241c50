/* The three algorithms side by side on the plane: what AUTO loses on soups, and what it gains on regular patterns. */
#include "bench/life_support.h"
#include "bench/timing.h"

#include <grid/pattern.h>

#include <string.h>

enum { ROUNDS = 5, ALGORITHMS = GRID_ALGORITHM_HASHLIFE + 1 };

typedef struct task {
    const char *name;
    const char *rle; /* gives the rule, and the cells unless there is a soup */
    int64_t soup_side;
    uint64_t generations;
    grid_algorithm left_out; /* as it would take too long; AUTO if none */
} task;

#define GUN "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
#define UNDER(rule) "x = 0, y = 0, rule = " rule "\n!"

static const task TASKS[] = {
    {"64x64 soup", UNDER("B3/S23"), 64, 1000, GRID_ALGORITHM_AUTO},
    {"256x256 soup", UNDER("B3/S23"), 256, 10000, GRID_ALGORITHM_AUTO},
    {"1024x1024 soup", UNDER("B3/S23"), 1024, 1000, GRID_ALGORITHM_AUTO},
    {"1024x1024 soup", UNDER("B3/S23"), 1024, 10000, GRID_ALGORITHM_AUTO},
    {"1024x1024 soup", UNDER("B3/S23"), 1024, 100000, GRID_ALGORITHM_AUTO},
    {"4096x4096 soup", UNDER("B3/S23"), 4096, 1000, GRID_ALGORITHM_HASHLIFE},
    {"Day & Night soup", UNDER("B3678/S34678"), 512, 10000, GRID_ALGORITHM_AUTO},
    {"Seeds soup", UNDER("B2/S"), 64, 1500, GRID_ALGORITHM_HASHLIFE},
    {"cave soup", UNDER("B678/S345678"), 1024, 1000000000, GRID_ALGORITHM_AUTO},
    {"acorn", "bo$3bo$2o2b3o!", 0, 100000, GRID_ALGORITHM_AUTO},
    {"Gosper's gun", GUN, 0, 20000, GRID_ALGORITHM_AUTO},
    {"Gosper's gun", GUN, 0, UINT64_C(1) << 40, GRID_ALGORITHM_DIRECT},
};

typedef struct entrant {
    const task *task;
    grid_algorithm algorithm;
    const grid_pattern *pattern;
    const grid_bitmap *soup;
    uint64_t hash;
} entrant;

static void run_entrant(void *context, uint64_t repeats)
{
    entrant *e = context;
    while (repeats--) {
        grid_life *life = NULL;
        require_ok(grid_pattern_create_life(e->pattern, NULL, &life, NULL));
        require_ok(grid_life_write(life, 0, 0, e->soup));
        require_ok(grid_life_set_algorithm(life, e->algorithm, NULL));
        require_ok(grid_life_advance(life, e->task->generations));
        e->hash = grid_life_hash(life);
        grid_life_destroy(life);
    }
}

static void race(const task *t)
{
    grid_pattern *pattern = NULL;
    require_ok(grid_pattern_parse(t->rle, strlen(t->rle), NULL, &pattern, NULL));
    grid_bitmap soup = t->soup_side ? create_soup((int32_t)t->soup_side) : (grid_bitmap){0};
    entrant entrants[ALGORITHMS];
    bench_entry entries[ALGORITHMS];
    size_t count = 0;
    for (int i = 0; i < ALGORITHMS; i++) {
        if (i == (int)t->left_out && i != GRID_ALGORITHM_AUTO) continue;
        entrants[count] = (entrant){t, (grid_algorithm)i, pattern, &soup, 0};
        entries[count] = (bench_entry){.run = run_entrant, .context = &entrants[count]};
        count++;
    }
    bench_race(entries, count, ROUNDS);

    printf("%-18s %14llu", t->name, (unsigned long long)t->generations);
    for (size_t i = 0, next = 0; i < ALGORITHMS; i++) {
        if (next < count && (size_t)entrants[next].algorithm == i) {
            require(entrants[next].hash == entrants[0].hash, "the algorithms disagree");
            printf(" %10.3f", entries[next++].seconds * 1e3);
        } else {
            printf(" %10s", "-");
        }
    }
    putchar('\n');
    free(soup.words);
    grid_pattern_destroy(pattern);
}

int main(void)
{
    printf("Milliseconds on one core\n%-18s %14s %10s %10s %10s\n", "", "generations", "DIRECT", "AUTO", "HASHLIFE");
    for (size_t i = 0; i < sizeof TASKS / sizeof *TASKS; i++) race(&TASKS[i]);
    return 0;
}

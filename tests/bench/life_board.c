/* What a board costs as its size, its cells, its rule and the length of a call vary. One core. */
#include "bench/life_support.h"
#include "bench/timing.h"

enum { ROUNDS = 5, PATCH = 1024 };

static size_t bytes_held;

static void *count_allocate(void *context, size_t size, size_t alignment)
{
    (void)context;
    bytes_held += size;
    return aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
}

static void count_release(void *context, void *block, size_t size, size_t alignment)
{
    (void)context, (void)alignment;
    bytes_held -= size;
    free(block);
}

static const grid_allocator COUNTING = {count_allocate, count_release, NULL};

/* A board of `size` squared cells, filled with copies of one soup. */
static grid_life *create_filled(int32_t size, bool unbounded)
{
    grid_life *life = NULL;
    require_ok(unbounded ? grid_life_create_unbounded(&COUNTING, &life)
                         : grid_life_create(size, size, GRID_EDGES_TORUS, &COUNTING, &life));
    grid_bitmap soup = create_soup(size < PATCH ? size : PATCH);
    for (int32_t y = 0; y < size; y += PATCH)
        for (int32_t x = 0; x < size; x += PATCH) require_ok(grid_life_write(life, x, y, &soup));
    free(soup.words);
    return life;
}

typedef struct calls {
    grid_life *life;
    uint64_t generations;
    bool counts;
} calls;

static void run_calls(void *context, uint64_t repeats)
{
    const calls *c = context;
    while (repeats--) {
        require_ok(grid_life_advance(c->life, c->generations));
        if (c->counts) bench_keep(grid_life_population(c->life));
    }
}

static double seconds_a_call(grid_life *life, uint64_t generations, int rounds)
{
    bench_entry entry = {.run = run_calls, .context = &(calls){life, generations, false}};
    bench_race(&entry, 1, rounds);
    return entry.seconds;
}

static double billions_a_second(grid_life *life, int32_t size, uint64_t generations, int rounds)
{
    return 1e-9 * size * size * (double)generations / seconds_a_call(life, generations, rounds);
}

static void vary_the_call(void)
{
    printf("Billions of cell updates a second, by generations a call:\n%8s", "size");
    for (int generations = 1; generations <= 1024; generations *= 4) printf(" %7d", generations);
    for (int32_t size = 256; size <= 16384; size *= 4) {
        grid_life *life = create_filled(size, false);
        printf("\n%8d", size);
        for (uint64_t generations = 1; generations <= 1024; generations *= 4)
            printf(" %7.1f", billions_a_second(life, size, generations, size < 16384 ? ROUNDS : 1));
        grid_life_destroy(life);
    }
    printf("\n\n");
}

static void vary_the_rule(void)
{
    static const char *const RULES[] = {"B36/S23", "B2/S34H", "B2/S013V", "B3/S2-i34q", "MAPEjRWeJq83vASNFZ4mrze8A"};
    printf("The same at %d, by rule:\n", PATCH);
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++) {
        grid_life *life = create_filled(PATCH, false);
        grid_rule *rule = NULL;
        require_ok(grid_rule_parse(RULES[i], NULL, &rule, NULL));
        require_ok(grid_life_set_rule(life, rule, NULL));
        printf("%26s %7.1f\n", RULES[i], billions_a_second(life, PATCH, 256, ROUNDS));
        grid_rule_destroy(rule);
        grid_life_destroy(life);
    }
}

/* Copies of one soup on a torus stay copies, so a small torus gives a large one's population. */
static void vary_the_size(void)
{
    enum { GENERATIONS = 64 };
    grid_life *small = create_filled(PATCH, false);
    printf("\n%8s %12s %12s\n", "size", "updates/s", "bits a cell");
    const int32_t sizes[] = {2048, 6144, 20480, 65536};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        size_t before = bytes_held;
        grid_life *life = create_filled(sizes[i], false), *model = NULL;
        double rate = billions_a_second(life, sizes[i], GENERATIONS, 2);
        printf("%8d %12.1f %12.3f\n", sizes[i], rate, 8.0 * (double)(bytes_held - before) / sizes[i] / sizes[i]);
        require_ok(grid_life_copy(small, NULL, &model));
        require_ok(grid_life_advance(model, grid_life_generation(life)));
        uint64_t across = (uint64_t)sizes[i] / PATCH;
        require(grid_life_population(life) == grid_life_population(model) * across * across, "wrong population");
        grid_life_destroy(model);
        grid_life_destroy(life);
    }
    grid_life_destroy(small);
}

static void count_past_the_cache(const char *name, int32_t size, bool unbounded)
{
    grid_life *life = create_filled(size, unbounded);
    bench_entry entries[] = {{.run = run_calls, .context = &(calls){life, 1, false}},
                             {.run = run_calls, .context = &(calls){life, 1, true}}};
    bench_race(entries, 2, 3 * ROUNDS);
    printf("%d squared, %s: %.3f bits a cell; one generation and a count take %.2f times one generation.\n", size, name,
           8.0 * (double)bytes_held / size / size, entries[1].seconds / entries[0].seconds);
    grid_life_destroy(life);
}

static void race_acorn_and_soup(void)
{
    enum { SIZE = 16384, GENERATIONS = 5206, POPULATION = 633 };
    const grid_bitmap acorn = grid_bitmap_wrap_const((const uint64_t[]){0x02, 0x08, 0x73}, 7, 3);
    grid_life *life = create_filled(SIZE, false);
    double start = bench_now();
    require_ok(grid_life_advance(life, GENERATIONS));
    double soup_seconds = bench_now() - start;
    grid_life_clear(life);
    require_ok(grid_life_write(life, 0, 0, &acorn));
    start = bench_now();
    require_ok(grid_life_advance(life, GENERATIONS));
    double seconds = bench_now() - start;
    require(grid_life_population(life) == POPULATION, "wrong acorn");
    printf("To %d on a %d torus: a soup %.2f s, an acorn %.3f s, which is 1/%.0f.\n", GENERATIONS, SIZE, soup_seconds,
           seconds, soup_seconds / seconds);
    grid_life_destroy(life);
}

static void run_small_soups(void *life, uint64_t repeats)
{
    uint64_t words[GRID_BITMAP_WORDS(16, 16)] = {0};
    grid_bitmap soup = grid_bitmap_wrap(words, 16, 16);
    for (uint64_t seed = 0; seed < repeats; seed++) {
        grid_life_clear(life);
        grid_bitmap_randomize(&soup, 0, 0, 0.5, seed);
        require_ok(grid_life_write(life, 0, 0, &soup));
        require_ok(grid_life_advance(life, 1000));
        bench_keep(grid_life_population(life));
    }
}

static void search_soups(void)
{
    grid_life *life = NULL;
    require_ok(grid_life_create_unbounded(NULL, &life));
    bench_entry entry = {.run = run_small_soups, .context = life, .repeats = 1000};
    bench_race(&entry, 1, ROUNDS);
    printf("16x16 soups on the plane, 1,000 generations each, on one board: %.0f a second.\n", 1 / entry.seconds);
    grid_life_destroy(life);
}

int main(void)
{
    vary_the_call();
    vary_the_rule();
    vary_the_size();
    printf("\n");
    count_past_the_cache("a torus", 32768, false);
    count_past_the_cache("on the plane", 16384, true);
    race_acorn_and_soup();
    search_soups();
    return 0;
}

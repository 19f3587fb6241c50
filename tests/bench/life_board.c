/* What a board costs as its size, its cells, its rule and the length of a call vary, and what a second thread adds. */
#include "bench/life_support.h"
#include "bench/timing.h"

#include <string.h>

#ifndef _WIN32
#include <pthread.h>
#endif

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

/* The glider flies northwest. Between dead edges it starts in the middle, and meets none. */
static void fly_glider(void *context, uint64_t repeats)
{
    enum { GENERATIONS = 1024 };
    const calls *c = context;
    const grid_bitmap glider = grid_bitmap_wrap_const((const uint64_t[]){7, 1, 2}, 3, 3);
    grid_board board = grid_life_board(c->life);
    /* On a torus it starts near a corner, to cross both edges. */
    int32_t start = board.edges == GRID_EDGES_TORUS ? GENERATIONS / 8 : board.width / 2;
    while (repeats--) {
        grid_life_clear(c->life);
        require_ok(grid_life_write(c->life, start, start, &glider));
        for (uint64_t done = 0; done < GENERATIONS; done += c->generations)
            require_ok(grid_life_advance(c->life, c->generations));
        require(grid_life_population(c->life) == 5, "wrong glider");
    }
}

static void race_gliders(grid_edges edges, int threads)
{
    static const int32_t SIZES[] = {3000, 1000, 1024, 1500, 2400, 4096, 8192, 30000};
    enum { COUNT = sizeof SIZES / sizeof *SIZES };
    calls flights[COUNT] = {{0}};
    printf("\nA glider, %s, %d thread(s): time against that at 3000, by size.\n%8s %10s",
           edges == GRID_EDGES_TORUS ? "torus" : "dead edges", threads, "a call", "us at 3000");
    for (size_t i = 0; i < COUNT; i++) {
        require_ok(grid_life_create(SIZES[i], SIZES[i], edges, NULL, &flights[i].life));
        require_ok(grid_life_set_threads(flights[i].life, threads));
        if (i > 0) printf(" %6d", SIZES[i]);
    }
    for (uint64_t generations = 1; generations <= 1024; generations *= generations == 1 ? 8 : 128) {
        bench_entry entries[COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            flights[i].generations = generations;
            entries[i] = (bench_entry){.run = fly_glider, .context = &flights[i], .repeats = 1};
        }
        bench_race(entries, COUNT, ROUNDS);
        printf("\n%8d %10.0f", (int)generations, 1e6 * entries[0].seconds);
        for (size_t i = 1; i < COUNT; i++) printf(" %6.2f", entries[i].seconds / entries[0].seconds);
    }
    printf("\n");
    for (size_t i = 0; i < COUNT; i++) grid_life_destroy(flights[i].life);
}

static void vary_a_gliders_board(void)
{
    race_gliders(GRID_EDGES_TORUS, 1);
    race_gliders(GRID_EDGES_DEAD, 2);
}

#ifndef _WIN32
typedef struct errand {
    calls *calls;
    uint64_t repeats;
} errand;

static void *run_errand(void *context)
{
    const errand *e = context;
    run_calls(e->calls, e->repeats);
    return NULL;
}

static void run_two_boards(void *context, uint64_t repeats)
{
    calls *pair = context;
    errand second = {&pair[1], repeats};
    pthread_t thread;
    require(pthread_create(&thread, NULL, run_errand, &second) == 0, "no second thread");
    run_calls(&pair[0], repeats);
    pthread_join(thread, NULL);
}

/* Two boards with a thread each share nothing and never wait, so they show the most that this host gives two threads.
   If they fall short of 2 the host is the cause, and if the shared board falls short of them the library is. */
static void race_two_threads(void)
{
    enum { SIZE = 4096, GENERATIONS = 200 };
    calls boards[3];
    for (size_t i = 0; i < 3; i++) boards[i] = (calls){create_filled(SIZE, false), GENERATIONS, false};
    require_ok(grid_life_set_threads(boards[2].life, 2));
    bench_entry entries[] = {{.run = run_calls, .context = &boards[0], .repeats = 4},
                             {.run = run_two_boards, .context = boards, .repeats = 4},
                             {.run = run_calls, .context = &boards[2], .repeats = 4}};
    bench_race(entries, 3, 2 * ROUNDS);
    printf("\nSpeed against one thread, at %d: two boards with a thread each %.2f, one board with two threads %.2f.\n",
           SIZE, 2 * entries[0].seconds / entries[1].seconds, entries[0].seconds / entries[2].seconds);
    for (size_t i = 0; i < 3; i++) grid_life_destroy(boards[i].life);
}
#else
static void race_two_threads(void)
{
    printf("\nThe race of two threads needs POSIX threads.\n");
}
#endif

static void count_large_boards(void)
{
    printf("\n");
    count_past_the_cache("a torus", 32768, false);
    count_past_the_cache("on the plane", 16384, true);
}

/* An argument picks one part by its name. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } PARTS[] = {{"calls", vary_the_call},          {"rules", vary_the_rule},       {"sizes", vary_the_size},
                 {"counts", count_large_boards},    {"acorn", race_acorn_and_soup}, {"soups", search_soups},
                 {"gliders", vary_a_gliders_board}, {"threads", race_two_threads}};
    bool found = false;
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        if (argc > 1 && strcmp(argv[1], PARTS[i].name) != 0) continue;
        PARTS[i].run();
        found = true;
    }
    require(found, "no part has that name");
    return 0;
}

/* The unbounded plane, on the kinds of pattern that it meets. Any RLE or macrocell files that are named run too. */
#include "bench/life_support.h"
#include "bench/timing.h"

#include <grid/pattern.h>

#include <string.h>

enum { ROUNDS = 3, SOUP_SIDE = 16 };

#define GLIDER "x = 3, y = 3\nbo$2bo$3o!"
#define R_PENTOMINO "x = 3, y = 3\nb2o$2o$bo!"
#define ACORN "x = 7, y = 3\nbo$3bo$2o2b3o!"

/* Each repeat runs a copy of `start`. If that is NULL, it runs another small soup on `reused`. */
typedef struct trial {
    grid_life *start, *reused;
    uint64_t generations, a_call;
    int threads;
} trial;

static void advance_in_calls(grid_life *life, const trial *t)
{
    for (uint64_t done = 0; done < t->generations; done += t->a_call) require_ok(grid_life_advance(life, t->a_call));
    bench_keep(grid_life_population(life));
}

static void run_copies(void *context, uint64_t repeats)
{
    const trial *t = context;
    while (repeats--) {
        grid_life *life = NULL;
        require_ok(grid_life_copy(t->start, NULL, &life));
        require_ok(grid_life_set_threads(life, t->threads));
        advance_in_calls(life, t);
        grid_life_destroy(life);
    }
}

static void run_small_soups(void *context, uint64_t repeats)
{
    const trial *t = context;
    uint64_t words[SOUP_SIDE];
    grid_bitmap soup = grid_bitmap_wrap(words, SOUP_SIDE, SOUP_SIDE);
    while (repeats--) {
        grid_life_clear(t->reused);
        grid_bitmap_randomize(&soup, 0, 0, 0.5, repeats);
        require_ok(grid_life_write(t->reused, 0, 0, &soup));
        advance_in_calls(t->reused, t);
    }
}

static void report(const char *name, bench_entry entry, uint64_t generations)
{
    bench_race(&entry, 1, ROUNDS);
    printf("%-44s %12llu %14.1f\n", name, (unsigned long long)generations, 1e6 * entry.seconds);
}

/* Times one long call, and then single generations as a game makes them. Destroys the board. */
static void time_board(const char *name, grid_life *start, uint64_t generations, int threads)
{
    trial t = {.start = start, .generations = generations, .a_call = generations, .threads = threads};
    report(name, (bench_entry){.run = run_copies, .context = &t}, generations);
    t.a_call = 1;
    report("  one generation a call", (bench_entry){.run = run_copies, .context = &t}, generations);
    grid_life_destroy(start);
}

static grid_life *create_from_text(const char *text, size_t size)
{
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    require_ok(grid_pattern_parse(text, size, NULL, &pattern, NULL));
    require_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
    grid_pattern_destroy(pattern);
    return life;
}

static grid_life *create_from_file(const char *path)
{
    enum { MOST_BYTES = 1 << 24 };
    FILE *file = fopen(path, "rb");
    require(file != NULL, "cannot open a pattern file");
    char *text = allocate(MOST_BYTES, 1);
    size_t size = fread(text, 1, MOST_BYTES, file);
    require(size < MOST_BYTES, "a pattern file is too large");
    grid_life *life = create_from_text(text, size);
    free(text);
    fclose(file);
    return life;
}

static grid_life *create_aged_soup(int32_t size, const char *rule_text, uint64_t age)
{
    grid_life *life = NULL;
    grid_rule *rule = NULL;
    grid_bitmap soup = create_soup(size);
    require_ok(grid_life_create_unbounded(NULL, &life));
    require_ok(grid_rule_parse(rule_text, NULL, &rule, NULL));
    require_ok(grid_life_set_rule(life, rule, NULL));
    require_ok(grid_life_write(life, 0, 0, &soup));
    require_ok(grid_life_advance(life, age));
    grid_rule_destroy(rule);
    free(soup.words);
    return life;
}

static void time_small_soups(const char *name, int32_t earlier_size, uint64_t a_call)
{
    trial t = {.reused = create_aged_soup(earlier_size, "B3/S23", 1), .generations = 2000, .a_call = a_call};
    report(name, (bench_entry){.run = run_small_soups, .context = &t, .repeats = 200}, t.generations);
    grid_life_destroy(t.reused);
}

int main(int argc, char **argv)
{
    printf("%-44s %12s %14s\n", "pattern", "generations", "microseconds");
    time_board("glider", create_from_text(GLIDER, strlen(GLIDER)), 10000, 1);
    time_board("R-pentomino", create_from_text(R_PENTOMINO, strlen(R_PENTOMINO)), 1103, 1);
    time_board("acorn", create_from_text(ACORN, strlen(ACORN)), 5206, 1);
    time_small_soups("a 16x16 soup on a reused plane", 1, 2000);
    time_small_soups("  one generation a call", 1, 1);
    time_small_soups("  after an 8192x8192 soup", 8192, 2000);
    time_board("256x256 soup", create_aged_soup(256, "B3/S23", 0), 1000, 1);
    time_board("2048x2048 soup", create_aged_soup(2048, "B3/S23", 0), 500, 1);
    time_board("2048x2048 soup, 4,000 generations old", create_aged_soup(2048, "B3/S23", 4000), 1000, 1);
    time_board("4096x4096 soup on two threads", create_aged_soup(4096, "B3/S23", 0), 200, 2);
    static const char *const RULES[] = {"B36/S23", "B3678/S34678", "B2/S34H", "B3/S2-i34q"};
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++) {
        char name[64];
        snprintf(name, sizeof name, "512x512 soup in %s", RULES[i]);
        time_board(name, create_aged_soup(512, RULES[i], 0), 1000, 1);
    }
    for (int i = 1; i < argc; i++) time_board(argv[i], create_from_file(argv[i]), 20000, 1);
    return 0;
}

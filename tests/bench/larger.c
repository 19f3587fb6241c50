/* Larger than Life on a bitmap: how the cost of each neighborhood grows with its range. */
#include "bench/life_support.h"
#include "bench/timing.h"

#include <grid/reader.h>

enum { SIZE = 2048, ROUNDS = 3 };

typedef struct trial {
    grid_rule *rule;
    grid_bitmap from, to;
    uint64_t *scratch;
    size_t scratch_words;
} trial;

static void run_steps(void *context, uint64_t repeats)
{
    trial *t = context;
    while (repeats--)
        require_ok(
            grid_rule_step_with_scratch(t->rule, GRID_EDGES_TORUS, &t->from, &t->to, t->scratch, t->scratch_words));
}

/* The time does not depend on the cells, nor on where a rule's spans lie. */
static void time_rule(const grid_reader *reader, trial t, char shape, int range)
{
    char text[40];
    snprintf(text, sizeof text, "R%d,C2,S2-3,B3,N%c", range, shape);
    if (grid_reader_parse_rule(reader, text, &t.rule, NULL) == GRID_ERR_SYNTAX) {
        printf(" %8s", "-"); /* the range is past this neighborhood's limit */
        return;
    }
    require(t.rule != NULL, "out of memory");
    t.scratch_words = grid_rule_scratch_words(t.rule, SIZE, SIZE);
    t.scratch = allocate(t.scratch_words, sizeof *t.scratch);
    bench_entry entry = {.run = run_steps, .context = &t, .repeats = range < 50 ? 4 : 1};
    bench_race(&entry, 1, ROUNDS);
    printf(" %8.2f", 1e9 * entry.seconds / SIZE / SIZE);
    free(t.scratch);
    grid_rule_destroy(t.rule);
}

int main(void)
{
    static const int ranges[] = {2, 5, 10, 50, 250, 500};
    enum { RANGES = sizeof ranges / sizeof *ranges };
    grid_reader *reader = NULL;
    require_ok(grid_reader_create(NULL, &reader));
    trial t = {.from = create_soup(SIZE), .to = create_soup(SIZE)};

    printf("Nanoseconds a cell, on a torus of %d by %d, on the %s path\nrange", SIZE, SIZE, grid_simd_name());
    for (int i = 0; i < RANGES; i++) printf(" %8d", ranges[i]);
    for (const char *shape = "MNC2BD+X*#HA3LG"; *shape; shape++) {
        printf("\nN%c   ", *shape);
        for (int i = 0; i < RANGES; i++) time_rule(reader, t, *shape, ranges[i]);
    }
    puts("");
    free(t.to.words);
    free(t.from.words);
    grid_reader_destroy(reader);
    return EXIT_SUCCESS;
}

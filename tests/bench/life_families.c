/* Rules with more states or a wider range, and Golly's other boards, all run directly. */
#include "bench/life_support.h"
#include "bench/timing.h"

#include <grid/reader.h>

#include <string.h>

enum { ROUNDS = 3 };

#define STAR_WARS "345/2/4"
#define BOSCO "R5,C0,M1,S34..58,B34..45,NM"

/* A board with `patches` square soups in a diagonal line. */
typedef struct row {
    const char *name, *rule;
    int32_t side, patches;
    uint64_t generations;
} row;

static const row ROWS[] = {
    {"Generations, torus of 512", STAR_WARS ":T512,512", 512, 1, 400},
    {"Generations, torus of 2048", STAR_WARS ":T2048,2048", 2048, 1, 32},
    {"Generations, rectangle of 512", STAR_WARS ":P512,512", 512, 1, 400},
    {"Generations, 20 soups of 16 on the plane", STAR_WARS, 16, 20, 400},
    {"Larger than Life, torus of 512", BOSCO ":T512,512", 512, 1, 100},
    {"Larger than Life, 20 soups of 40 on the plane", BOSCO, 40, 20, 200},
    {"Range 100, torus of 1024", "R100,C0,M1,S20201..40401,B20201..40401,NM:T1024,1024", 1024, 1, 8},
    {"Rule table, torus of 512", "WireWorld:T512,512", 512, 1, 20},
    {"Rule table, 20 soups of 16 on the plane", "WireWorld", 16, 20, 400},
    {"B3/S23, Klein bottle of 512", "B3/S23:K512*,512", 512, 1, 400},
    {"B3/S23, sphere of 100", "B3/S23:S100", 100, 1, 400},
    {"B3/S23, tube of 512", "B3/S23:T512,0", 512, 1, 400},
    {"B0, 20 soups of 16 on the plane", "B0123478/S01234678", 16, 20, 400},
};

static grid_life *create_board(const char *rule)
{
    char file[128];
    int size = snprintf(file, sizeof file, "x = 0, y = 0, rule = %s\n!", rule);
    grid_reader *reader = NULL;
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    require_ok(grid_reader_create(NULL, &reader));
    require_ok(grid_reader_parse(reader, file, (size_t)size, &pattern, NULL));
    require_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
    require_ok(grid_life_set_algorithm(life, GRID_ALGORITHM_DIRECT, NULL));
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
    return life;
}

/* Half of the cells are dead, and the rest have any other state. */
static void sow(grid_life *life, const row *r)
{
    enum { SPACING = 1000 };
    size_t count = (size_t)r->side * (size_t)r->side;
    grid_bytemap soup = {allocate(count, 1), (size_t)r->side, r->side, r->side};
    uint64_t random = 1, live_states = (uint64_t)grid_rule_state_count(grid_life_rule(life)) - 1;
    for (int64_t patch = 0; patch < r->patches; patch++) {
        for (size_t i = 0; i < count; i++) {
            random = random * 6364136223846793005U + 1442695040888963407U;
            soup.bytes[i] = (uint8_t)(random >> 63 ? 1 + (random >> 32) % live_states : 0);
        }
        require_ok(grid_life_write_bytemap(life, patch * SPACING, patch * SPACING, &soup));
    }
    free(soup.bytes);
}

typedef struct trial {
    const grid_life *start;
    uint64_t generations, a_call;
} trial;

static void run_copies(void *context, uint64_t repeats)
{
    const trial *t = context;
    while (repeats--) {
        grid_life *life = NULL;
        require_ok(grid_life_copy(t->start, NULL, &life));
        for (uint64_t done = 0; done < t->generations; done += t->a_call)
            require_ok(grid_life_advance(life, t->a_call));
        bench_keep(grid_life_population(life));
        grid_life_destroy(life);
    }
}

/* An argument picks the rows whose names contain it. */
int main(int argc, char **argv)
{
    printf("Microseconds a generation, on one thread\n");
    printf("%-48s %12s %12s %12s\n", "", "generations", "in one call", "a call each");
    for (const row *r = ROWS; r < ROWS + sizeof ROWS / sizeof *ROWS; r++) {
        if (argc > 1 && !strstr(r->name, argv[1])) continue;
        grid_life *start = create_board(r->rule);
        sow(start, r);
        trial trials[] = {{start, r->generations, r->generations}, {start, r->generations, 1}};
        bench_entry entries[] = {{.run = run_copies, .context = &trials[0]},
                                 {.run = run_copies, .context = &trials[1]}};
        bench_race(entries, 2, ROUNDS);
        printf("%-48s %12llu %12.2f %12.2f\n", r->name, (unsigned long long)r->generations,
               1e6 * entries[0].seconds / (double)r->generations, 1e6 * entries[1].seconds / (double)r->generations);
        grid_life_destroy(start);
    }
    return EXIT_SUCCESS;
}

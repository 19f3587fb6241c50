/* Running the unbounded plane, by whichever kind of pass is cheapest. tiles.h describes the three kinds. */
#include "core/assert.h"
#include "life/tiles/tiles.h"

enum {
    JOB_TILES = 128,
    LEAPS_A_REVIEW = 4,
    SHORTEST_LEAP = 15,
    MAX_LEAP = GRID_TILE - 1,
    /* In generations. A review costs about two steps. */
    REVIEW_INTERVAL = 96,
    LONGEST_INTERVAL = 384,
    SHORTEST_REVIEWED = 7, /* of what is left of a call */
    STEPS_AFTER_LEAPS = 1,
    STEPS_AFTER_A_REFUSAL = 256,
    /* Test builds validate a plane of up to this many tiles after each call. */
    MAX_VALIDATED_TILES = 256
};

typedef struct shared_pass {
    grid_tile_pass pass;
    grid_tile_pass_fn compute;
} shared_pass;

static void run_job(void *context, size_t job, int worker)
{
    (void)worker;
    const shared_pass *shared = context;
    size_t first = job * JOB_TILES;
    shared->compute(&shared->pass, first, (size_t)grid_min((int64_t)first + JOB_TILES, shared->pass.set->busy));
}

void grid_tiles_run_pass(grid_tiles *tiles, grid_run *run, grid_tile_pass_fn compute, int generations, uint64_t work)
{
    shared_pass shared = {{&tiles->set, &run->rule->circuit, tiles->present, generations}, compute};
    int workers = grid_workers_for_work(work, run->crew->size);
    if (workers > 1) {
        grid_pool_run(run->crew->pool, workers, (size_t)grid_ceil_div(tiles->set.busy, JOB_TILES), run_job, &shared);
        work /= (uint64_t)workers;
    } else {
        compute(&shared.pass, 0, tiles->set.busy);
    }
    grid_tiles_end_pass(tiles, run, generations, work);
}

/* The length of the next hop, such that hops can finish the run: they add up to any count but 1, 2 and 4. Returns 0 if
   they cannot. A long hop saves copying but has wide margins, which only the cheapest circuit can afford. */
static int hop_length(const grid_run *run)
{
    const int lengths[] = {grid_circuit_cost(&run->rule->circuit) == 1 ? 5 : 3, 3, 5, 7};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        uint64_t length = (uint64_t)lengths[i], rest = run->left - length;
        if (run->left >= length && rest != 1 && rest != 2 && rest != 4) return lengths[i];
    }
    return 0;
}

static int leap_length(const grid_run *run)
{
    return run->left > MAX_LEAP ? MAX_LEAP : ((int)run->left - 1) | 1;
}

/* A step needs fewer tiles than a hop or a leap, so it may succeed where they fail. */
static void fall_back_to_steps(grid_tiles *tiles, int generations)
{
    grid_tiles_return_to_steps(tiles);
    tiles->until_review = generations;
}

/* Picks the kind of pass by the tiles' `changes`, which must be up to date. */
static void review(grid_tiles *tiles, const grid_run *run)
{
    const grid_circuit *circuit = &run->rule->circuit;
    int hop = hop_length(run), leap = leap_length(run);
    GRID_ASSERT(hop > 0);
    /* The work of one generation. The boxes will grow and spill, so a hop must win by a margin. Leaps are followed by
       two steps and a review, over a wider area than steps alone would have. */
    uint64_t by_steps = grid_tiles_step_work(tiles, circuit);
    uint64_t by_hops = grid_tiles_hop_work(tiles, circuit, hop) * 5 / 4 / (uint64_t)hop;
    uint64_t by_leaps = grid_saturating_add(grid_tiles_leap_work(tiles, circuit, leap), 8 * by_steps) / (uint64_t)leap;
    if (leap < SHORTEST_LEAP) by_leaps = UINT64_MAX;
    if (by_steps <= by_hops && by_steps <= by_leaps) {
        /* The more tiles there are, the less one object's fate can change the answer. */
        fall_back_to_steps(tiles,
                           (int)grid_min(REVIEW_INTERVAL * (1 + (int64_t)tiles->set.busy / 8), LONGEST_INTERVAL));
        return;
    }
    tiles->zoned = true;
    tiles->leaping = by_leaps < by_hops;
    tiles->until_review = tiles->leaping ? LEAPS_A_REVIEW * leap : REVIEW_INTERVAL;
}

/* Each of these takes a pass, or changes the kind of the next. */

static grid_status go_on_stepping(grid_tiles *tiles, grid_run *run)
{
    bool reviews = tiles->until_review == 0 && run->left >= SHORTEST_REVIEWED;
    grid_status status = grid_tiles_step(tiles, run, reviews);
    if (status == GRID_OK && reviews) review(tiles, run);
    return status;
}

static void go_on_hopping(grid_tiles *tiles, grid_run *run)
{
    int hop = hop_length(run);
    if (tiles->until_review == 0 && run->left >= SHORTEST_REVIEWED)
        review(tiles, run);
    else if (hop == 0)
        fall_back_to_steps(tiles, REVIEW_INTERVAL);
    else if (grid_tiles_hop(tiles, run, hop) != GRID_OK)
        fall_back_to_steps(tiles, STEPS_AFTER_A_REFUSAL);
}

/* Leaps do not measure what changes, so a review must wait for steps. */
static void go_on_leaping(grid_tiles *tiles, grid_run *run)
{
    if (tiles->until_review == 0 || run->left < SHORTEST_LEAP)
        fall_back_to_steps(tiles, STEPS_AFTER_LEAPS);
    else if (grid_tiles_leap(tiles, run, leap_length(run)) != GRID_OK)
        fall_back_to_steps(tiles, STEPS_AFTER_A_REFUSAL);
}

grid_status grid_tiles_advance(grid_engine *engine, grid_run *run)
{
    grid_tiles *tiles = (grid_tiles *)engine;
    uint64_t asked = run->left;
    grid_status status = GRID_OK;
    while (status == GRID_OK && run->left > 0 && tiles->set.busy > 0 &&
           (run->left == asked || run->work < run->budget)) {
        if (!tiles->zoned)
            status = go_on_stepping(tiles, run);
        else if (tiles->leaping)
            go_on_leaping(tiles, run);
        else
            go_on_hopping(tiles, run);
    }
    if (tiles->set.busy == 0) {
        /* With every tile asleep, the two generations take turns forever. */
        tiles->present ^= (int)(run->left % 2);
        run->left = 0;
    }
#if GRID_ASSERTS
    if (tiles->set.used <= MAX_VALIDATED_TILES) grid_tiles_validate(tiles);
#endif
    return status;
}

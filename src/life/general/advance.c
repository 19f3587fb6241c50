/* Running the general engine: choosing each pass, sharing out its windows, and settling its results. */
#include "life/general/general.h"

#include <string.h>

enum {
    JOBS_A_WORKER = 8,
    MAX_VALIDATED_TILES = 64 /* test builds validate a board of up to this many after each call */
};

/* Whether the background is alive in every other generation, so that the cells follow two rules in turn. */
static bool strobes(const grid_general *general, const grid_rule *rule)
{
    return grid_rule_strobes(rule) && !grid_topology_is_bounded(general->engine.topology);
}

/* A pass of another length makes every live cell due, so the last length is kept if it can finish a short run. */
static int wanted_length(const grid_general *general, uint64_t left)
{
    enum { SHORT_RUN_PASSES = 16 };
    uint64_t longest = (uint64_t)general->longest_pass;
    if (left <= longest) return (int)left;
    if (left > SHORT_RUN_PASSES * longest) return (int)longest;
    uint64_t last = (uint64_t)general->period;
    if (last > 0 && 2 * last > longest && left % last == 0) return general->period;
    for (uint64_t length = longest; length > longest / 2; length--)
        if (left % length == 0) return (int)length;
    return (int)longest;
}

static void prepare_for_length(grid_general *general, const grid_rule *rule, int length)
{
    if (general->period == 0 || length % general->period != 0) grid_general_unsettle(general, rule);
}

/* Whether a pass of this length would gather cells from past an edge. */
static bool changes_are_near_an_edge(const grid_general *general, int length)
{
    const grid_tile_list *changed = &general->store.changed;
    for (size_t i = 0; i < changed->count; i++) {
        grid_frame frame = grid_patch_frame(changed->tiles[i], changed->tiles[i]->changed);
        if (!grid_axes_hold(&general->axes, grid_frame_grown(frame, 2 * (int64_t)length))) return true;
    }
    return false;
}

static grid_general_pass choose_pass(grid_general *general, const grid_run *run)
{
    int length = wanted_length(general, run->left);
    prepare_for_length(general, run->rule, length);
    if (grid_topology_has_seams(general->engine.topology) && changes_are_near_an_edge(general, length)) {
        length = 1;
        prepare_for_length(general, run->rule, length);
    }
    return (grid_general_pass){general, run->rule, grid_run_generation(run), length,
                               (int64_t)length * run->rule->reach};
}

typedef struct shared_pass {
    const grid_general_pass *pass;
    const grid_crew *crew;
    size_t windows_a_job;
} shared_pass;

static void run_job(void *context, size_t job, int worker)
{
    const shared_pass *shared = context;
    const grid_tile_list *windows = &shared->pass->general->store.windows;
    size_t first = job * shared->windows_a_job;
    for (size_t i = first; i < first + shared->windows_a_job && i < windows->count; i++)
        grid_general_run_window(shared->pass, windows->tiles[i], grid_crew_scratch(shared->crew, worker));
}

static void run_windows(const grid_general_pass *pass, grid_run *run, uint64_t work)
{
    int64_t windows = (int64_t)pass->general->store.windows.count;
    int workers = grid_workers_for_work(work, (int)grid_min(run->crew->size, windows));
    shared_pass shared = {pass, run->crew, (size_t)windows};
    if (workers > 1) {
        int64_t windows_a_job = grid_ceil_div(windows, (int64_t)workers * JOBS_A_WORKER);
        shared.windows_a_job = (size_t)windows_a_job;
        grid_pool_run(run->crew->pool, workers, (size_t)grid_ceil_div(windows, windows_a_job), run_job, &shared);
        work /= (uint64_t)workers;
    } else {
        run_job(&shared, 0, 0);
    }
    run->work += work;
}

static void take_spare_cells(grid_layered_tile *tile, int layers)
{
    uint64_t *spare = tile->spare;
    if (tile->due.rows == UINT64_MAX) {
        tile->spare = tile->cells;
        tile->cells = spare;
        return;
    }
    int top = grid_lowest_bit(tile->changed.rows), rows = grid_highest_bit(tile->changed.rows) - top + 1;
    for (int i = top; i < layers * GRID_TILE; i += GRID_TILE)
        memcpy(tile->cells + i, spare + i, (size_t)rows * sizeof *spare);
}

static void settle(grid_tile_store *store)
{
    store->changed.count = 0;
    for (size_t i = 0; i < store->due.count; i++) {
        grid_layered_tile *tile = store->due.tiles[i];
        if (tile->changed.rows) {
            take_spare_cells(tile, store->layers);
            grid_tile_list_add(&store->changed, tile);
        } else if (!grid_layered_tile_is_alive(tile)) {
            grid_tile_store_remove(store, tile);
        }
        tile->due = (grid_patch){0, 0};
        tile->has_window = false;
    }
    store->due.count = store->windows.count = 0;
}

static grid_status run_pass(grid_general *general, grid_run *run)
{
    grid_general_pass pass = choose_pass(general, run);
    if (general->store.changed.count == 0) {
        /* The whole board repeats. */
        run->left %= (uint64_t)general->period;
        return GRID_OK;
    }
    grid_status status = grid_general_wake(&pass);
    if (status != GRID_OK) return status;
    run_windows(&pass, run, grid_general_cover(&pass));
    settle(&general->store);
    run->left -= (uint64_t)pass.generations;
    general->period = strobes(general, run->rule) && pass.generations % 2 ? 0 : pass.generations;
    return GRID_OK;
}

grid_status grid_general_advance(grid_engine *engine, grid_run *run)
{
    grid_general *general = (grid_general *)engine;
    if (strobes(general, run->rule) && (general->generation ^ grid_run_generation(run)) % 2) general->period = 0;
    grid_status status = GRID_OK;
    for (uint64_t asked = run->left;
         status == GRID_OK && run->left > 0 && (run->left == asked || run->work < run->budget);)
        status = run_pass(general, run);
    general->generation = grid_run_generation(run);
#if GRID_ASSERTS
    if (general->store.used.count <= MAX_VALIDATED_TILES) grid_general_validate(general);
#endif
    return status;
}

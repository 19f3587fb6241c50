/* Chooses the passes of a bounded board's run: how many generations each has, and whether it skips empty tiles. */
#include "core/assert.h"
#include "life/dense/pass.h"
#include "life/window/window.h"

enum {
    TINY_TILES = 4, /* on a board with no more than this each way, looking for tiles to skip costs more than it saves */
    MIN_WINDOW_GENERATIONS = 6, /* fewer do not repay the conversion, and run as plain steps */
    /* A pass over the whole board cannot notice that the board has thinned out. So it is only as long as the run has
       been so far, within these limits, at which its conversion costs under a hundredth and a thousandth of it. */
    FIRST_WHOLE_GENERATIONS = 512,
    MAX_WHOLE_GENERATIONS = 4096,
    /* Short passes are slow on a large board, so a pass is shortened only if it would take this many budgets. */
    BUDGETS_A_PASS = 11
};

static void mark_due_tiles(grid_dense *dense, const grid_rule *rule)
{
    bool tiny = dense->tiles_across <= TINY_TILES && dense->tiles_down <= TINY_TILES;
    dense->all_due = tiny || grid_rule_has_b0(rule) || grid_tile_map_is_full(&dense->occupied[0]);
    if (dense->all_due) {
        grid_tile_map_fill(&dense->due);
        return;
    }
    grid_tile_map_clear(&dense->due);
    grid_tile_map_add_around(&dense->due, &dense->occupied[0], dense->engine.topology.surface == GRID_SURFACE_TORUS);
    grid_tile_map_add(&dense->due, &dense->occupied[1]);
}

/* The length of the next pass, when `left` generations are shared evenly among passes of at most `limit`. */
static uint64_t pass_length(uint64_t left, uint64_t limit)
{
    if (left < MIN_WINDOW_GENERATIONS || limit < MIN_WINDOW_GENERATIONS) return 1;
    uint64_t passes = (left - 1) / limit + 1;
    return (left - 1) / passes + 1;
}

static uint64_t work_a_generation(const grid_pass *pass)
{
    return pass->work / pass->generations + 1;
}

/* `done` is how many generations this call has run. */
static grid_pass choose_pass(grid_dense *dense, const grid_run *run, uint64_t done)
{
    grid_pass pass = grid_pass_over_due_tiles(dense, run, pass_length(run->left, GRID_MAX_MARGIN));
    if (pass.generations > 1 && pass.work / BUDGETS_A_PASS > run->budget) {
        uint64_t affordable = run->budget * BUDGETS_A_PASS / work_a_generation(&pass);
        pass = grid_pass_over_due_tiles(dense, run, pass_length(run->left, affordable));
    }
    if (pass.generations == 1 || !grid_pass_can_be_whole(dense)) return pass;

    /* The whole board wins a near tie, because its longer passes convert the cells less often. */
    grid_pass whole = grid_pass_over_whole_board(dense, run, pass.generations);
    if (whole.work > pass.work + pass.work / 8) return pass;
    uint64_t limit = done < FIRST_WHOLE_GENERATIONS ? FIRST_WHOLE_GENERATIONS
                     : done > MAX_WHOLE_GENERATIONS ? MAX_WHOLE_GENERATIONS
                                                    : done;
    uint64_t affordable = run->budget / work_a_generation(&whole);
    if (affordable <= whole.generations) return whole;
    return grid_pass_over_whole_board(dense, run, pass_length(run->left, affordable < limit ? affordable : limit));
}

/* Validating takes about a nanosecond for each word of the board. It is left out after a run that was much quicker. */
static bool worth_validating(const grid_dense *dense, uint64_t work)
{
    return work >= (uint64_t)dense->cells[0].stride * (uint64_t)dense->cells[0].height / 4;
}

grid_status grid_dense_advance(grid_engine *engine, grid_run *run)
{
    GRID_ASSERT(run->left > 0 && run->crew->scratch_words >= engine->scratch_words);
    grid_dense *dense = (grid_dense *)engine;
    uint64_t asked = run->left, work_before = run->work;
    do {
        if (grid_tile_map_is_empty(&dense->occupied[0]) && !grid_rule_has_b0(run->rule)) {
            run->left = 0;
            break;
        }
        mark_due_tiles(dense, run->rule);
        grid_pass pass = choose_pass(dense, run, asked - run->left);
        GRID_ASSERT(pass.generations >= 1 && pass.generations <= run->left);
        grid_pass_run(&pass);
        run->left -= pass.generations;
        run->work = grid_saturating_add(run->work, pass.work);
    } while (run->left > 0 && (run->work < run->budget || run->budget == UINT64_MAX));
    if (worth_validating(dense, run->work - work_before)) GRID_ASSERT(grid_dense_is_valid(dense));
    return GRID_OK;
}

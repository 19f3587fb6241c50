/* GRID_ALGORITHM_AUTO: moving the plane's cells between the tiles and the tree, by what the run has cost.

   The tiles' speed is steady and known. The tree's cannot be foreseen: it is a few times slower on a soup, and on a
   regular pattern faster without bound. The only way to find out is to try it, so AUTO keeps a fund for trials.

   The fund is a small share of the work that the board has done, and of what the rest of this call would take on the
   tiles, less what earlier trials have lost. A trial starts when the fund can pay for it, and for twice what the last
   one lost. On the tree, the board runs up a debt for all work beyond what the tiles would have needed, and pays it off
   when it is ahead. If the debt outgrows the fund, the cells go back.

   So a pattern that never suits the tree loses about that share, and one that comes to suit it, as a soup's ash does,
   is tried again at doubling intervals. Work is counted and not timed, so the choices are the same on every run. */
#include "core/bits.h"
#include "life/life.h"
#include "life/tree_engine.h"

enum {
    LEAST_CALL = 512,               /* generations. A shorter call, as in a game loop, never starts a trial */
    FIRST_JUMP = 64,                /* generations, in a trial */
    LEAST_SLICE = 100000,           /* of work, between two looks at the ledger */
    MOVE_WORK = 2500,               /* to take one tile to the tree and back */
    SETUP_WORK = 30000,             /* to make and free both engines */
    GUESSED_TILE_WORK = 30,         /* for a generation of B3/S23, before any has been measured */
    BENEFIT_OF_THE_DOUBT = 30000000 /* the debt that is allowed to cells that arrived as a tree */
};

static const double FUND_SHARE = 0.02;

/* Activity may die down, so the rest of a call counts for at most so many times the work done so far. A pattern is
   trusted further if it is growing: if a generation now costs this much more than the average one has. */
static const double FORESIGHT = 16, FORESIGHT_IF_GROWING = 256, GROWING = 1.25;

static double least(double a, double b)
{
    return a < b ? a : b;
}

static double greatest(double a, double b)
{
    return a > b ? a : b;
}

static double fund(const grid_ledger *ledger, const grid_run *run, double generation_work)
{
    bool growing = generation_work * ledger->generations > GROWING * ledger->spent;
    double ahead =
        least((double)run->left * generation_work, (growing ? FORESIGHT_IF_GROWING : FORESIGHT) * ledger->spent);
    return FUND_SHARE * (ledger->spent + ahead) - ledger->lost;
}

/* Runs the engine for about this much work, and says how much it did, and how many generations. */
static grid_status run_slice(grid_life *life, grid_run *run, double wanted, double *work, double *generations)
{
    grid_run slice = *run;
    wanted = greatest(wanted, LEAST_SLICE);
    if (wanted < (double)(run->budget - run->work)) slice.budget = run->work + (uint64_t)wanted;
    grid_status status = life->engine->ops->advance(life->engine, &slice);
    *work = (double)(slice.work - run->work);
    *generations = (double)(run->left - slice.left);
    life->ledger.spent += *work;
    life->ledger.generations += *generations;
    run->work = slice.work;
    run->left = slice.left;
    return status;
}

static grid_status count_block(void *count, int64_t x, int64_t y, const grid_bitmap *cells)
{
    (void)x, (void)y, (void)cells;
    ++*(double *)count;
    return GRID_OK;
}

/* To go back to the tiles, there must be room for both engines at once. So cells that take much of the cache as a
   tree, and not much more as tiles, leave the tree before they can be trapped there. */
static bool crowds_the_cache(const grid_engine *tree)
{
    grid_tree_facts facts = grid_tree_facts_of(tree);
    return facts.bytes > tree->cache_limit / 4 && facts.tiles * GRID_TILE_BYTES < 4 * facts.bytes;
}

static void write_off(grid_ledger *ledger, double loss)
{
    ledger->lost += loss;
    ledger->price = 2 * greatest(loss, ledger->price);
    ledger->debt = 0;
}

static void consider_a_trial(grid_life *life, const grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    double generation_work = ledger->generation_work;
    double available = fund(ledger, run, generation_work), first_jump = SETUP_WORK + FIRST_JUMP * generation_work;
    if (run->left < LEAST_CALL || generation_work == 0 || available < greatest(ledger->price, first_jump)) return;
    double tiles = 0;
    (void)life->engine->ops->visit(life->engine, count_block, &tiles);
    double moving = tiles * MOVE_WORK;
    ledger->price = greatest(ledger->price, first_jump + moving);
    /* A board that has been run for long, in calls of some length, will probably be run as long again. */
    double to_gain = greatest((double)run->left, ledger->generations) * generation_work;
    if (available < ledger->price || to_gain < 2 * ledger->price) return;

    grid_engine *tree = NULL;
    grid_status status = grid_life_make_tree(life, &tree);
    if (status == GRID_OK && crowds_the_cache(tree)) {
        tree->ops->destroy(tree);
        status = GRID_ERR_MEMORY;
    }
    if (status == GRID_OK) grid_tree_start_slowly(tree, FIRST_JUMP);
    if (status == GRID_OK) status = grid_life_adopt(life, tree);
    ledger->tile_work = generation_work / greatest(tiles, 1);
    ledger->debt = SETUP_WORK + moving;
    if (status != GRID_OK) write_off(ledger, ledger->debt);
}

static grid_status run_on_tiles(grid_life *life, grid_run *run)
{
    double work = 0, generations = 0;
    double wanted = run->left < LEAST_CALL ? (double)UINT64_MAX : life->ledger.spent / 4;
    grid_status status = run_slice(life, run, wanted, &work, &generations);
    if (generations > 0) life->ledger.generation_work = work / generations;
    return status;
}

static grid_status run_on_tree(grid_life *life, grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    bool is_trial = ledger->tile_work > 0;
    double tile_work =
        is_trial ? ledger->tile_work : GUESSED_TILE_WORK * (double)grid_circuit_cost(&run->rule->circuit);
    double work = 0, generations = 0;
    grid_status status = run_slice(life, run, FUND_SHARE * ledger->spent / 2, &work, &generations);

    grid_tree_facts facts = grid_tree_facts_of(life->engine);
    double generation_work = tile_work * (double)facts.tiles;
    ledger->debt = greatest(0, ledger->debt + work - generations * generation_work);
    /* A jump that is under way has not lost until it has cost more than its generations would on the tiles. */
    double under_way = least((double)facts.jump, (double)run->left) * generation_work;
    double allowed = greatest(fund(ledger, run, generation_work), SETUP_WORK + (double)facts.tiles * MOVE_WORK);
    if (!is_trial) allowed += BENEFIT_OF_THE_DOUBT;
    bool should_leave = ledger->debt - under_way > allowed || crowds_the_cache(life->engine);
    if (status != GRID_ERR_MEMORY && !(status == GRID_OK && should_leave && ledger->spent >= ledger->stuck_until))
        return status;

    if (grid_life_move_to_tiles(life) == GRID_OK) {
        write_off(ledger, ledger->debt);
        ledger->generation_work = 0; /* so that the tiles run before the next trial */
        return GRID_OK;
    }
    ledger->stuck_until = 2 * ledger->spent;
    return status;
}

grid_status grid_auto_advance(grid_life *life, grid_run *run)
{
    grid_status status = GRID_OK;
    while (status == GRID_OK && run->left > 0 && run->work < run->budget) {
        if (!grid_life_is_tree(life)) consider_a_trial(life, run);
        status = grid_life_is_tree(life) ? run_on_tree(life, run) : run_on_tiles(life, run);
    }
    return status;
}

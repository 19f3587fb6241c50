/* GRID_ALGORITHM_AUTO: moving the plane's cells between the tiles and the tree, by what the run has cost.

   The tiles' speed is steady and known. The tree's cannot be foreseen: it is a few times slower on a soup, and on a
   regular pattern faster without bound. The only way to find out is to try it, so AUTO keeps a fund for trials.

   The fund is a small share of the work that the board has done, and of what the rest of this call would take on the
   tiles, less what earlier trials have lost. A trial starts when the fund can pay for it, and for twice what the last
   one lost. On the tree, the board runs up a debt for all work beyond what the tiles would have needed, and pays it off
   when it is ahead. If the debt outgrows the fund, the cells go back.

   A soup that is still burning out has nothing to offer the tree, and will cost less than it seems to. So there is no
   trial while the population or the cost of a generation is falling.

   A pattern that never suits the tree therefore loses about that share, and one that comes to suit it, as a soup's ash
   does, is tried again at doubling intervals. Work is counted and not timed, so the choices are the same on each run.
 */
#include "core/bits.h"
#include "life/life.h"
#include "life/tree_engine.h"

enum {
    LEAST_CALL = 512,               /* generations. A shorter call, as in a game loop, never starts a trial */
    LEAST_AGE = 128,                /* generations, before which no trend can be trusted */
    FIRST_JUMP = 64,                /* generations, in a trial */
    FORESIGHT = 128,                /* the rest of a call counts for at most this many times the work done so far */
    LEAST_SLICE = 100000,           /* of work, between two looks at the ledger */
    MOVE_WORK = 2500,               /* to take one tile to the tree and back */
    SETUP_WORK = 30000,             /* to make and free both engines */
    BENEFIT_OF_THE_DOUBT = 30000000 /* the debt that is allowed to cells that arrived as a tree */
};

static const double FUND_SHARE = 0.03;

/* A pattern is fading if it has fallen to these shares of what it was when the run was about half as long. */
static const double FADED_WORK = 0.75, FADED_POPULATION = 0.95;

static double least(double a, double b)
{
    return a < b ? a : b;
}

static double greatest(double a, double b)
{
    return a > b ? a : b;
}

typedef struct slice_cost {
    double work, generations;
} slice_cost;

/* Runs the engine for about `wanted` work. */
static grid_status run_slice(grid_life *life, grid_run *run, double wanted, slice_cost *cost)
{
    grid_run slice = *run;
    wanted = greatest(wanted, LEAST_SLICE);
    if (wanted < (double)(run->budget - run->work)) slice.budget = run->work + (uint64_t)wanted;
    grid_status status = life->engine->ops->advance(life->engine, &slice);
    *cost = (slice_cost){(double)(slice.work - run->work), (double)(run->left - slice.left)};
    life->ledger.spent += cost->work;
    life->ledger.generations += cost->generations;
    run->work = slice.work;
    run->left = slice.left;
    return status;
}

/* To go back to the tiles, there must be room for both engines at once. So cells that take much of the cache as a
   tree, and not much more as tiles, leave the tree before they can be trapped there. */
static bool crowds_the_cache(const grid_engine *tree)
{
    grid_tree_facts facts = grid_tree_facts_of(tree);
    return facts.bytes > tree->cache_limit / 4 && facts.tiles * GRID_TILE_BYTES < 4 * facts.bytes;
}

static void write_off_the_debt(grid_ledger *ledger)
{
    ledger->lost += ledger->debt;
    ledger->price = 2 * greatest(ledger->debt, ledger->price);
    ledger->debt = 0;
    ledger->generation_work = 0; /* so that the tiles run before the next trial */
}

static bool is_fading(const grid_ledger *ledger)
{
    return ledger->generation_work <= FADED_WORK * ledger->milestones[1].generation_work ||
           ledger->milestones[0].population < FADED_POPULATION * ledger->milestones[1].population;
}

static grid_status count_block(void *count, int64_t x, int64_t y, const grid_bitmap *cells)
{
    (void)x, (void)y, (void)cells;
    ++*(double *)count;
    return GRID_OK;
}

static grid_status move_to_tree(grid_life *life)
{
    grid_engine *tree = NULL;
    grid_status status = grid_life_make_tree(life, &tree);
    if (status != GRID_OK) return status;
    if (crowds_the_cache(tree)) {
        tree->ops->destroy(tree);
        return GRID_ERR_MEMORY;
    }
    grid_tree_start_slowly(tree, FIRST_JUMP);
    return grid_life_adopt(life, tree);
}

static void consider_a_trial(grid_life *life, const grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    if (run->left < LEAST_CALL || ledger->generations < LEAST_AGE || is_fading(ledger)) return;
    double ahead = (double)run->left * ledger->generation_work;
    double fund = FUND_SHARE * (ledger->spent + least(ahead, FORESIGHT * ledger->spent)) - ledger->lost;
    double first_jump = SETUP_WORK + FIRST_JUMP * ledger->generation_work;
    /* A board that has been run for long, in calls of some length, will probably be run as long again. */
    double to_gain = greatest(ahead, ledger->generations * ledger->generation_work);
    double affordable = least(fund, to_gain / 2);
    if (affordable < greatest(ledger->price, first_jump)) return;

    double tiles = 0;
    (void)life->engine->ops->visit(life->engine, count_block, &tiles);
    ledger->price = greatest(ledger->price, first_jump + tiles * MOVE_WORK);
    if (affordable < ledger->price) return;
    ledger->tile_work = ledger->generation_work / greatest(tiles, 1);
    ledger->debt = SETUP_WORK + tiles * MOVE_WORK;
    ledger->allowance = fund - first_jump;
    if (move_to_tree(life) != GRID_OK) write_off_the_debt(ledger);
}

static grid_status run_on_tiles(grid_life *life, grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    bool is_short = run->left < LEAST_CALL;
    slice_cost cost;
    grid_status status = run_slice(life, run, is_short ? (double)UINT64_MAX : ledger->spent / 4, &cost);
    if (status != GRID_OK || is_short) return status;
    ledger->generation_work = cost.work / cost.generations;
    if (run->left > 0 && ledger->generations >= 2 * ledger->milestones[0].generations) {
        ledger->milestones[1] = ledger->milestones[0];
        ledger->milestones[0] =
            (grid_milestone){ledger->generations, ledger->generation_work, (double)grid_life_population(life)};
    }
    return GRID_OK;
}

/* Adds a slice on the tree to the debt, and returns whether the tree has lost. */
static bool tree_has_lost(grid_life *life, const grid_run *run, slice_cost cost)
{
    grid_ledger *ledger = &life->ledger;
    grid_tree_facts facts = grid_tree_facts_of(life->engine);
    bool is_trial = ledger->tile_work > 0;
    double tile_work = is_trial ? ledger->tile_work : (double)grid_rule_family(run->rule)->work(run->rule);
    double generation_work = tile_work * (double)facts.tiles;
    ledger->debt = greatest(0, ledger->debt + cost.work - cost.generations * generation_work);
    /* A jump that is under way has not lost until it has cost more than its generations would on the tiles. */
    double under_way = least((double)facts.jump, (double)run->left) * generation_work;
    double allowed = greatest(is_trial ? ledger->allowance : BENEFIT_OF_THE_DOUBT, FUND_SHARE * ledger->spent);
    return ledger->debt - under_way > greatest(allowed, SETUP_WORK + (double)facts.tiles * MOVE_WORK);
}

static grid_status run_on_tree(grid_life *life, grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    slice_cost cost;
    grid_status status = run_slice(life, run, greatest(ledger->allowance, FUND_SHARE * ledger->spent) / 8, &cost);
    bool should_leave =
        (tree_has_lost(life, run, cost) || crowds_the_cache(life->engine)) && ledger->spent >= ledger->stuck_until;
    if (status != GRID_ERR_MEMORY && !(status == GRID_OK && should_leave)) return status;

    if (grid_life_leave_tree(life) != GRID_OK) {
        ledger->stuck_until = 2 * ledger->spent;
        return status;
    }
    write_off_the_debt(ledger);
    return GRID_OK;
}

grid_status grid_auto_advance(grid_life *life, grid_run *run)
{
    if (!grid_rule_suits_hashlife(run->rule)) return life->engine->ops->advance(life->engine, run);
    grid_status status = GRID_OK;
    while (status == GRID_OK && run->left > 0 && run->work < run->budget) {
        if (!grid_life_is_tree(life)) consider_a_trial(life, run);
        status = grid_life_is_tree(life) ? run_on_tree(life, run) : run_on_tiles(life, run);
    }
    return status;
}

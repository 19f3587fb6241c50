/* GRID_ALGORITHM_AUTO: moving the plane's cells between the tiles and the tree, by what the run has cost.

   The tiles' speed is steady and known. The tree's cannot be foreseen: it is a few times slower on a soup, and on a
   regular pattern faster without bound. The only way to find out is to try it, so AUTO keeps a fund for trials.

   The fund is a share of the work that the board has done, and of what the rest of this call would take on the
   tiles, less what earlier trials have lost. A trial starts when the fund can pay for it, and for twice what the last
   one lost. On the tree, the board runs up a debt for all work beyond what the tiles would have needed, and pays it off
   when it is ahead. If the debt outgrows the fund, the cells go back.

   A soup that is still burning out has nothing to offer the tree, and will cost less than it seems to. So there is no
   trial while the population or the cost of a generation is falling.

   A pattern that never suits the tree therefore loses about that share, and one that comes to suit it, as a soup's ash
   does, is tried again at doubling intervals. The tree starts out knowing nothing, and only gets faster, so a trial
   that is already nearly level with the tiles may owe a few times the fund.

   A rule table turns the odds around. Its cells are dear to step, and the tree usually wins. So a table's first trial
   starts at once. But the direct engine's cost for a table goes by the cells that change, which the tree cannot count.
   So before the tree is judged to have lost, a copy of the cells is run directly for a moment, as a sounding.

   Work is counted and not timed, so the choices are the same on each run. "The tiles" are whichever engine runs the
   rule directly. */
#include "core/bits.h"
#include "life/life.h"
#include "life/tree_engine.h"

enum {
    LEAST_CALL = 512, /* generations. A shorter call, as in a game loop, never starts a trial */
    LEAST_TABLE_CALL = 64,
    LEAST_AGE = 128, /* generations, before which no trend can be trusted */
    FIRST_JUMP = 64, /* generations, in a trial */
    FIRST_TABLE_JUMP = 16,
    FORESIGHT = 128,      /* the rest of a call counts for at most this many times the work done so far */
    LEAST_SLICE = 100000, /* of work, between two looks at the ledger */
    MOVE_WORK = 2500,     /* to take one layer of a tile to the tree and back */
    TABLE_MOVE_WORK = 8000,
    SETUP_WORK = 30000,             /* to make and free both engines */
    WORK_BEFORE_SOUNDING = 8000000, /* the least debt that is allowed to a table */
    BENEFIT_OF_THE_DOUBT = 30000000 /* the debt that is allowed to cells that arrived as a tree */
};

/* A rule with a family is dearer to step directly than a plain one, so a trial is likelier to pay. */
static const double FUND_SHARE = 0.03, FAMILY_FUND_SHARE = 0.25;

/* A trial is nearly level while its debt is less than this many times what the tiles would have cost. It may then owe
   PATIENCE times its allowance. */
static const double NEARLY_LEVEL = 2, PATIENCE = 4;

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

static bool is_table(const grid_rule *rule)
{
    return grid_rule_family(rule)->steps_cell_by_cell;
}

static bool is_short_call(const grid_run *run)
{
    return run->left < (is_table(run->rule) ? LEAST_TABLE_CALL : LEAST_CALL);
}

static double move_work(const grid_rule *rule, double tiles)
{
    return SETUP_WORK + tiles * grid_rule_layers(rule) * (is_table(rule) ? TABLE_MOVE_WORK : MOVE_WORK);
}

static double fund_of(const grid_ledger *ledger, const grid_run *run)
{
    double ahead = least((double)run->left * ledger->generation_work, FORESIGHT * ledger->spent);
    return (run->rule->family ? FAMILY_FUND_SHARE : FUND_SHARE) * (ledger->spent + ahead) - ledger->lost;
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
    return facts.bytes > tree->cache_limit / 4 &&
           facts.tiles * (uint64_t)tree->layers * GRID_TILE_BYTES < 4 * facts.bytes;
}

static void write_off_the_debt(grid_ledger *ledger)
{
    ledger->lost += ledger->debt;
    ledger->price = 2 * greatest(ledger->debt, ledger->price);
    ledger->debt = ledger->stay = 0;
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

static uint64_t first_jump_of(const grid_rule *rule)
{
    return is_table(rule) ? FIRST_TABLE_JUMP : FIRST_JUMP;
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
    grid_tree_start_slowly(tree, first_jump_of(&life->rule));
    return grid_life_adopt(life, tree);
}

static void consider_a_trial(grid_life *life, const grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    if (is_short_call(run)) return;
    if (is_table(run->rule) && ledger->price == 0) {
        ledger->price = WORK_BEFORE_SOUNDING;
        if (move_to_tree(life) != GRID_OK) write_off_the_debt(ledger);
        return;
    }
    if (ledger->generations < LEAST_AGE || is_fading(ledger)) return;
    double fund = fund_of(ledger, run);
    double first_jump = SETUP_WORK + (double)first_jump_of(run->rule) * ledger->generation_work;
    /* A board that has been run for long, in calls of some length, will probably be run as long again. */
    double to_gain = greatest((double)run->left, ledger->generations) * ledger->generation_work;
    double affordable = least(fund, to_gain / 2);
    if (affordable < greatest(ledger->price, first_jump)) return;

    double tiles = 0;
    (void)life->engine->ops->visit(life->engine, count_block, &tiles);
    ledger->price = greatest(ledger->price, first_jump - SETUP_WORK + move_work(run->rule, tiles));
    if (affordable < ledger->price) return;
    ledger->tile_work = ledger->generation_work / greatest(tiles, 1);
    ledger->debt = move_work(run->rule, tiles);
    ledger->allowance = fund - first_jump;
    if (move_to_tree(life) != GRID_OK) write_off_the_debt(ledger);
}

static grid_status run_on_tiles(grid_life *life, grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    bool is_short = is_short_call(run);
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

/* What a generation of the tree's cells would cost on the tiles, as far as is known. */
static double direct_work(const grid_life *life)
{
    const grid_ledger *ledger = &life->ledger;
    if (is_table(&life->rule)) return ledger->generation_work;
    double tile_work =
        ledger->tile_work > 0 ? ledger->tile_work : (double)grid_rule_family(&life->rule)->work(&life->rule);
    return tile_work * (double)grid_tree_facts_of(life->engine).tiles;
}

static bool debt_is_too_high(const grid_life *life, const grid_run *run)
{
    const grid_ledger *ledger = &life->ledger;
    grid_tree_facts facts = grid_tree_facts_of(life->engine);
    /* A jump that is under way has not lost until it has cost more than its generations would on the tiles. */
    double under_way = least((double)facts.jump, (double)run->left), generation_work = direct_work(life);
    double debt = ledger->debt - under_way * generation_work;
    double allowed = ledger->allowance;
    if (debt < NEARLY_LEVEL * (ledger->stay + under_way) * generation_work) allowed *= PATIENCE;
    if (is_table(run->rule))
        allowed = greatest(allowed, WORK_BEFORE_SOUNDING);
    else if (ledger->tile_work == 0)
        allowed = BENEFIT_OF_THE_DOUBT;
    return debt > greatest(greatest(allowed, FUND_SHARE * ledger->spent), move_work(run->rule, (double)facts.tiles));
}

/* Measures a generation on the tiles, by running a copy of the cells for two passes. The first is not counted, since
   every cell is new to it. Returns false if there is no room. */
static bool take_a_sounding(const grid_life *life, const grid_run *run, double *generation_work, double *cost)
{
    grid_engine *direct = NULL;
    grid_crew crew = {0};
    grid_run first = {run->rule, &crew, LEAST_CALL, .budget = 1, .last = grid_run_generation(run) + LEAST_CALL};
    if (grid_life_make_engine(life, grid_life_direct_engine(life, run->rule), run->rule, &direct) != GRID_OK)
        return false;
    grid_status status = grid_crew_resize(&crew, 1, direct->scratch_words, &life->allocator);
    if (status == GRID_OK) status = direct->ops->advance(direct, &first);
    grid_run second = first;
    second.work = 0;
    if (status == GRID_OK) status = direct->ops->advance(direct, &second);
    grid_crew_release(&crew, &life->allocator);
    direct->ops->destroy(direct);
    *generation_work = (double)second.work / greatest(1, (double)(first.left - second.left));
    *cost = (double)(first.work + second.work) + move_work(run->rule, (double)grid_life_tree_tiles(life));
    return status == GRID_OK;
}

/* Adds a slice on the tree to the debt, and returns whether the tree has lost. */
static bool tree_has_lost(grid_life *life, const grid_run *run, slice_cost slice)
{
    grid_ledger *ledger = &life->ledger;
    ledger->debt = greatest(0, ledger->debt + slice.work - slice.generations * direct_work(life));
    ledger->stay = ledger->debt > 0 ? ledger->stay + slice.generations : 0;
    if (ledger->spent < ledger->stuck_until || !debt_is_too_high(life, run)) return false;

    double generation_work = 0, cost = 0;
    if (!is_table(run->rule) || !take_a_sounding(life, run, &generation_work, &cost)) return true;
    ledger->debt = greatest(0, ledger->debt - ledger->stay * (generation_work - ledger->generation_work));
    ledger->generation_work = generation_work;
    ledger->allowance = greatest(fund_of(ledger, run), PATIENCE * cost);
    return debt_is_too_high(life, run);
}

static grid_status run_on_tree(grid_life *life, grid_run *run)
{
    grid_ledger *ledger = &life->ledger;
    slice_cost cost;
    grid_status status = run_slice(life, run, greatest(ledger->allowance, FUND_SHARE * ledger->spent) / 8, &cost);
    bool should_leave = (status == GRID_OK && tree_has_lost(life, run, cost)) ||
                        (crowds_the_cache(life->engine) && ledger->spent >= ledger->stuck_until);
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

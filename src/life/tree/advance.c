/* Running a tree: how long a jump to take, and what to do when one does not go well.

   With endless memory and patience, one jump for the whole run would be best. But only a finished jump can be shown or
   saved, and a jump whose nodes outgrow the cache keeps losing them. So a run is a series of jumps of about equal cost.

   That loses little. A jump's work in squares small enough for their full results would be the same in a longer jump.
   What a short jump adds is its pass over the larger squares, and the jumps grow for as long as that pass matters. */
#include "life/tree/jump.h"
#include "life/tree/tree.h"

enum {
    LONGEST_FIRST_STRIDE = 4096,
    MOST_GROWTH = 256,          /* from one jump to the next */
    SLIGHT_WORK = 200000,       /* a jump this cheap makes only a few hundred nodes, so no limit holds it back */
    WANTED_WORK = 60000000,     /* for a jump, once a run is under way */
    TOO_MUCH_WORK = 1000000000, /* at which a jump is put aside for a shorter one */
    CACHE_SHARE = 3             /* a jump may fill one part in this many, and a collection keeps one */
};

#define LONGEST_STRIDE ((uint64_t)1 << 61)

void grid_tree_reset_pace(grid_tree *tree)
{
    tree->pace = (grid_pace){.wanted_work = WANTED_WORK};
}

void grid_tree_start_slowly(grid_engine *tree, uint64_t generations)
{
    ((grid_tree *)tree)->pace = (grid_pace){.stride = generations, .wanted_work = SLIGHT_WORK};
}

/* The first jump is as long as could be finished if every leaf were busy, and nothing ever recurred. */
static uint64_t first_stride(const grid_tree *tree, const grid_jump *jump)
{
    int shortest = grid_store_twig_generations(&tree->store);
    uint64_t generation_work = tree->store.leaves.count * jump->twig_work / (uint64_t)shortest;
    int64_t affordable = grid_min((int64_t)(TOO_MUCH_WORK / generation_work), LONGEST_FIRST_STRIDE);
    return (uint64_t)1 << grid_highest_bit((uint64_t)grid_max(affordable, shortest));
}

static void begin_jump(grid_pace *pace, uint64_t stride)
{
    *pace = (grid_pace){.stride = stride, .wanted_work = pace->wanted_work};
}

/* What was done for the longer jump stays in the store, where the shorter ones find it. */
static void shorten(grid_pace *pace, uint64_t generations)
{
    begin_jump(pace, (uint64_t)1 << grid_highest_bit(generations - 1));
}

/* How many times as long the next jump should be. It assumes that cost is in proportion to length, which is the worst
   case for a pattern that is not growing. */
static uint64_t growth_after(const grid_tree *tree)
{
    const grid_pace *pace = &tree->pace;
    uint64_t by_work = pace->wanted_work / (pace->work + 1);
    uint64_t by_upper_work = 1 + 16 * pace->upper_work / (pace->work + 1);
    uint64_t by_memory = grid_tree_ceiling(tree) / CACHE_SHARE / (pace->bytes_made + 1);
    /* Where the larger squares are nearly all of the work, a longer jump takes no more memory. */
    if (by_memory < 2 && (by_upper_work > 12 || pace->work < SLIGHT_WORK / 2)) by_memory = 2;
    uint64_t growth = by_work > by_upper_work ? by_work : by_upper_work;
    if (growth > by_memory) growth = by_memory;
    return (uint64_t)1 << grid_highest_bit(growth < MOST_GROWTH ? growth | 1 : MOST_GROWTH);
}

static void finish_jump(grid_tree *tree, uint64_t generations)
{
    grid_pace *pace = &tree->pace;
    pace->wanted_work = (uint64_t)grid_min((int64_t)(pace->wanted_work + pace->work), WANTED_WORK);
    uint64_t growth = generations == pace->stride ? growth_after(tree) : 1;
    begin_jump(pace, pace->stride > LONGEST_STRIDE / growth ? LONGEST_STRIDE : pace->stride * growth);
}

/* Answers a jump that ran out of room: first by collecting the garbage, and after that by raising the limit or by
   shortening the jump. Returns false if nothing more can be done. */
static bool make_room(grid_tree *tree, uint64_t generations)
{
    grid_pace *pace = &tree->pace;
    bool refused = tree->store.refused;
    uint64_t held = grid_store_bytes(&tree->store);
    if (++pace->shortages == 1) {
        grid_tree_collect(tree, held / CACHE_SHARE);
    } else if (!refused && (generations <= (uint64_t)grid_store_twig_generations(&tree->store) ||
                            pace->work < SLIGHT_WORK || 2 * pace->upper_work > pace->work)) {
        pace->extra_bytes += held; /* a shorter jump would need as much, so the limit has to give */
    } else if (generations > 1) {
        shorten(pace, generations);
    } else {
        grid_tree_collect(tree, 0);
        return pace->refusals++ == 0;
    }
    return true;
}

/* The root is widened until the central half of it has room for all that can happen in the jump. */
static grid_status jump_root(grid_tree *tree, grid_jump *jump, uint64_t generations, grid_root *root)
{
    int level = (int)grid_max(root->level, grid_highest_bit((generations - 1) | 1) + 2) + 2;
    if (!grid_root_widen(&tree->store, root, level)) return GRID_ERR_MEMORY;
    *root = (grid_root){grid_jump_center(jump, root->id, level, generations), level - 1};
    grid_status status = root->id == GRID_NO_NODE ? GRID_ERR_MEMORY : grid_root_settle(tree, root);
    return status == GRID_OK && !grid_root_is_within(tree, *root, GRID_PLANE_FRAME) ? GRID_ERR_LIMIT : status;
}

/* Works on a jump until it is finished, or the run's budget is spent, or its plan has to change. */
static grid_status continue_jump(grid_tree *tree, grid_run *run)
{
    grid_pace *pace = &tree->pace;
    uint64_t budget = run->budget - run->work, used = grid_store_bytes_used(&tree->store);
    grid_jump jump = grid_jump_start(&tree->store, run, budget < WANTED_WORK ? budget : WANTED_WORK);
    if (!pace->stride) pace->stride = first_stride(tree, &jump);
    uint64_t generations = run->left < pace->stride ? run->left : pace->stride;
    if (jump.stepper.is_odd) generations = 1;
    grid_root root = tree->root;
    tree->store.ceiling = grid_saturating_add(grid_tree_ceiling(tree), pace->extra_bytes);
    tree->store.was_full = false;
    grid_status status = jump_root(tree, &jump, generations, &root);

    run->work += jump.work + (uint64_t)root.level * GRID_BRANCH_WORK / 2; /* for widening, and for finding the place */
    pace->work += jump.work;
    pace->upper_work += jump.upper_work;
    pace->bytes_made += grid_store_bytes_used(&tree->store) - used;
    if (status == GRID_OK) {
        tree->root = root;
        run->left -= generations;
        finish_jump(tree, generations);
    } else if (status == GRID_ERR_LIMIT) {
        if (generations == 1) return status;
        shorten(pace, generations);
    } else if (tree->store.was_full) {
        if (make_room(tree, generations)) return GRID_OK;
        begin_jump(pace, 1);
        return GRID_ERR_MEMORY;
    } else if (pace->work > TOO_MUCH_WORK && 4 * pace->upper_work < pace->work &&
               generations > 4 * GRID_TILE_GENERATIONS) {
        shorten(pace, generations / 4);
    }
    return GRID_OK;
}

grid_status grid_tree_advance(grid_engine *engine, grid_run *run)
{
    grid_tree *tree = (grid_tree *)engine;
    grid_status status = GRID_OK;
    if (!tree->pace.extra_bytes) grid_tree_keep_to_limit(tree);
    while (status == GRID_OK && run->left > 0 && run->work < run->budget) {
        if (tree->root.id)
            status = continue_jump(tree, run);
        else
            run->left = 0;
    }
    return status;
}

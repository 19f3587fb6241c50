/* Summaries: the population, bounds and hash of a branch, from those of its quadrants.

   Only tiles and larger branches that have been part of a root get one, which is a small share of those that a jump
   makes. A branch keeps its summary, so a new root costs only as much as is new in it. */
#include "bitmap/rows.h"
#include "life/hash.h"
#include "life/tree/tree.h"

void grid_tree_find_weights(grid_tree *tree)
{
    uint64_t east = grid_hash_weight(1, 0), south = grid_hash_weight(0, 1);
    for (int level = GRID_TILE_LEVEL + 1; level <= GRID_TOP_LEVEL; level++) {
        tree->east_weights[level] = east, tree->south_weights[level] = south;
        east = grid_hash_multiply(east, east), south = grid_hash_multiply(south, south);
    }
}

static grid_summary summarize_tile(const grid_store *store, grid_quad tile)
{
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE], columns = 0, live_rows = 0;
    grid_store_get_rows(store, tile, GRID_TILE_LEVEL, store->layers, rows);
    for (int y = 0; y < GRID_TILE; y++) columns |= rows[y], live_rows |= (uint64_t)(rows[y] != 0) << y;
    const grid_layers cells = grid_layers_wrap(rows, GRID_TILE, GRID_TILE, store->layers);
    return (grid_summary){.left = grid_lowest_bit(columns),
                          .top = grid_lowest_bit(live_rows),
                          .right = grid_highest_bit(columns),
                          .bottom = grid_highest_bit(live_rows),
                          .population_low = grid_count_words(rows, GRID_TILE),
                          .hash = grid_hash_block(0, 1, &cells),
                          .tiles = 1};
}

static void add_quadrant(const grid_tree *tree, int level, int quadrant, const grid_summary *part, grid_summary *whole)
{
    grid_cell at = grid_quadrant_corner((grid_cell){0, 0}, level, quadrant);
    whole->left = grid_min(whole->left, at.x + part->left);
    whole->top = grid_min(whole->top, at.y + part->top);
    whole->right = grid_max(whole->right, at.x + part->right);
    whole->bottom = grid_max(whole->bottom, at.y + part->bottom);
    whole->population_low += part->population_low;
    whole->population_high += part->population_high + (whole->population_low < part->population_low);
    whole->tiles = (uint32_t)grid_min((int64_t)whole->tiles + part->tiles, UINT32_MAX);
    uint64_t hash = at.x ? grid_hash_multiply(part->hash, tree->east_weights[level]) : part->hash;
    whole->hash = grid_hash_add(whole->hash, at.y ? grid_hash_multiply(hash, tree->south_weights[level]) : hash);
}

bool grid_tree_summarize(grid_tree *tree, grid_node_id id, int level)
{
    grid_store *store = &tree->store;
    if (!id || grid_branch_at(store, id)->summary) return true;
    grid_quad quad = grid_quad_at(store, id);
    grid_summary summary = {.left = INT64_MAX, .top = INT64_MAX};
    if (level == GRID_TILE_LEVEL) summary = summarize_tile(store, quad);
    for (int i = 0; i < 4 && level > GRID_TILE_LEVEL; i++) {
        grid_node_id part = grid_quadrant(quad, i);
        if (!grid_tree_summarize(tree, part, level - 1)) return false;
        if (part) add_quadrant(tree, level, i, grid_tree_summary(tree, part), &summary);
    }
    if (!grid_store_has_room(store)) return false;
    summary.owner = id;
    uint32_t place = store->summaries.count++;
    *grid_summary_at(store, place) = summary;
    grid_branch_at(store, id)->summary = place;
    return true;
}

grid_frame grid_tree_live_frame(const grid_tree *tree, grid_node_id id, grid_cell corner)
{
    const grid_summary *summary = grid_tree_summary(tree, id);
    return (grid_frame){corner.x + summary->left, corner.y + summary->top, corner.x + summary->right,
                        corner.y + summary->bottom};
}

/* What the modules above this one may know of it, beyond its public header. */
#ifndef GRID_LIFE_EXPOSED_H
#define GRID_LIFE_EXPOSED_H

#include "life/frame.h"
#include "life/quadtree.h"
#include "rule/family.h"
#include "rule/topology.h"

#include <grid/life.h>

/* A tile is an aligned square of GRID_TILE cells a side. The unbounded plane takes GRID_TILE_BYTES for each in use. */
enum { GRID_TILE = 64, GRID_TILE_BYTES = 1088 };

static inline grid_topology grid_topology_of(grid_board board)
{
    return grid_topology_make(board.width, board.height, board.edges);
}

static inline grid_board grid_board_of(grid_topology topology)
{
    return (grid_board){topology.width, topology.height, grid_topology_edges(topology)};
}

grid_topology grid_life_topology(const grid_life *life);

/* Makes an empty, DIRECT board with a rule that grid_life_check_rule() has passed. */
grid_status grid_life_create_on(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                                grid_life **life);

/* GRID_ERR_UNSUPPORTED if a board of this topology cannot run the rule. */
grid_status grid_life_check_rule(grid_topology topology, const grid_rule *rule, grid_error *error);

/* Whether HashLife can run a rule, or even hold its cells. */
static inline bool grid_rule_suits_hashlife(const grid_rule *rule)
{
    return rule->reach == 1;
}

/* grid_life_write() and grid_life_read() for layers, of any count, that are not empty. The caller has made sure that
   the rule has every state that is written. */
grid_status grid_life_write_layers(grid_life *life, int64_t x, int64_t y, const grid_layers *cells);
void grid_life_read_layers(const grid_life *life, int64_t x, int64_t y, const grid_layers *cells);

/* GRID_ERR_ARGUMENT if a rule lacks this state. */
grid_status grid_check_state(int state, const grid_rule *rule, grid_error *error);

/* GRID_ERR_ARGUMENT if a rule lacks a state that one of a board's cells has. It may also give GRID_ERR_MEMORY. */
grid_status grid_life_check_states(const grid_life *life, const grid_rule *rule, grid_error *error);

/* grid_life_visit(), with all of the rule's layers. */
typedef grid_status (*grid_layers_fn)(void *context, int64_t x, int64_t y, const grid_layers *cells);
grid_status grid_life_visit_layers(const grid_life *life, grid_layers_fn take, void *context);

/* Takes `count` words of row `y`, from column `x` on, a multiple of 64. Some of them may be 0. */
typedef grid_status (*grid_words_fn)(void *context, int64_t x, int64_t y, const uint64_t *words, size_t count);

/* Passes every live cell to `take` in reading order, and stops at any status but GRID_OK. It may borrow a small part
   of the board's size from `allocator`, and give GRID_ERR_MEMORY. */
grid_status grid_life_scan(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context);

/* Makes a plane under HashLife from a quadtree. Its cells may be anywhere strictly within 2^62 of the origin, which is
   a little more than a plane that is run may hold. The rule suits HashLife, and has all their states. */
grid_status grid_life_create_tree(grid_quadtree_source_fn source, const void *context, const grid_rule *rule,
                                  const grid_allocator *allocator, grid_life **life);

/* Whether a board's cells are in a tree now. The calls below take only such a board. */
bool grid_life_is_tree(const grid_life *life);

/* grid_life_copy(), with each cell moved by `shift`. GRID_ERR_LIMIT if one would not be within 2^62. */
grid_status grid_life_copy_tree(const grid_life *life, grid_cell shift, const grid_allocator *allocator,
                                grid_life **copy);

/* Passes each distinct square of the tree to `sink`. It borrows four bytes a square from `allocator`. */
grid_status grid_life_give_squares(const grid_life *life, const grid_allocator *allocator,
                                   const grid_quadtree_sink *sink, grid_root *root);

/* How many of the tree's tiles have a live cell. It saturates at UINT32_MAX. */
uint64_t grid_life_tree_tiles(const grid_life *life);

#endif

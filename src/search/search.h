/* What searches on hexes and on squares share: Dijkstra's algorithm, which becomes A* when it is given a goal.

   Each cell has a label, which holds the least cost found so far and the step that gave it. A cell is pending while its
   label may still improve. It waits in a queue under a key, which is its cost plus an estimate of the cost left to the
   goal. No step lowers an estimate by more than the step costs, so keys never fall. The pending cell with the least key
   can therefore be settled, which makes its label final, and then expanded, which offers a label to each neighbor.

   A search adds its sources, then settles and expands cells until it is done, and at last forgets the cells that are
   still pending. Cells with equal keys may be settled in any order, so they are taken in batches, whose cache misses
   overlap.

   A lattice is one kind of grid: hexes or squares. Its workspace begins with a grid_search, and it supplies its
   geometry as a grid_lattice, a table of functions. The inner loops belong to the lattice, so that a call through the
   table is made only once for a batch, or once for a cell of a path.

   See Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost paths" (1968). */
#ifndef GRID_SEARCH_SEARCH_H
#define GRID_SEARCH_SEARCH_H

#include "search/queue.h"

#include <grid/bitmap.h>

#include <string.h>

/* A cell's label holds all that a search knows of it:

       63          5      4      3                   0
       [ least cost | pending | direction back, or 8 ]

   Between searches no label is pending. */
enum { GRID_LABEL_COST_SHIFT = 5, GRID_LABEL_PENDING = 16, GRID_LABEL_DIRECTION = 15, GRID_LABEL_SOURCE = 8 };
#define GRID_LABEL_UNREACHED UINT64_MAX

/* The greatest cost that a label can hold. A greater total counts as over every budget. */
#define GRID_SEARCH_MAX_COST ((GRID_LABEL_UNREACHED >> GRID_LABEL_COST_SHIFT) - 1)

enum { GRID_SEARCH_MAX_CELLS = 1 << 29, GRID_MAX_BATCH = 32 };

/* The price of a step that cannot be taken. */
enum { GRID_NO_STEP = 0 };

/* A cell's position in 32 bits: y << x_bits | x. Getting x and y back takes only a shift, whereas a cell's index in the
   arrays would need a division or a square root. */
typedef uint32_t grid_place;

/* Cells with one key, whose labels have just become final. */
typedef struct grid_batch {
    uint64_t key;
    size_t count;
    grid_place places[GRID_MAX_BATCH];
    uint64_t labels[GRID_MAX_BATCH];
} grid_batch;

/* What the present search is looking for. */
typedef struct grid_query {
    uint64_t budget;
    bool flowing; /* whether travel is toward the sources */
    bool has_goal;
    grid_cell goal;
    int64_t within; /* a path may end this many steps from the goal */
} grid_query;

/* A straight line, as Bresenham's algorithm draws it. The error gains `rise` at each step. If that makes it 0 or more,
   the step takes the second direction, and the error loses `run`. */
typedef struct grid_straight {
    int directions[2];
    int64_t counts[2]; /* of the steps in each direction */
    int64_t error, rise, run;
} grid_straight;

/* How a lattice's shortcut for paths has ended. */
typedef enum grid_outcome { GRID_PATH_FOUND, GRID_PATH_IMPOSSIBLE, GRID_PATH_UNKNOWN } grid_outcome;

typedef struct grid_search grid_search;

/* The geometry and the rules of movement of one kind of grid. Every cell that is passed in is on the map. */
typedef struct grid_lattice {
    int sides; /* directions run counterclockwise, so the one opposite to d is d + sides / 2 */

    /* Finds the cell of item `i` of a caller's list. False if it is off the map. */
    bool (*load)(const grid_search *search, const void *list, size_t i, grid_cell *cell);
    /* Writes `count` places to a caller's list, from item `first` on. */
    void (*store)(const grid_search *search, const grid_place *places, size_t count, void *list, size_t first);

    /* Finds the cell next to `from`. False if it is off the map. */
    bool (*step)(const grid_search *search, grid_cell from, int direction, grid_cell *to);
    /* Returns the cost of a step under all the rules of movement, which is under 2^62, or else GRID_NO_STEP. */
    uint64_t (*price)(const grid_search *search, grid_cell from, int direction, grid_cell to, uint64_t so_far);
    /* The fewest steps between two cells, were there no walls. */
    int64_t (*distance)(const grid_search *search, grid_cell a, grid_cell b);
    grid_straight (*straight)(const grid_search *search, grid_cell from, grid_cell to);

    /* Prepares for `estimate` and `shortcut`, once the query has a goal. */
    void (*aim)(grid_search *search);
    /* Returns a lower bound on the cost from a cell to the goal. It is 0 only if a path may end at the cell. */
    uint64_t (*estimate)(const grid_search *search, grid_cell cell);
    /* Tries a faster method than A*, if the rules of movement allow one. A path that it finds becomes the result,
       through grid_search_adopt(). Otherwise it leaves the result empty. */
    grid_outcome (*shortcut)(grid_search *search, grid_cell start);

    /* Offers each step from a batch to the cell that it leads to. */
    void (*expand)(grid_search *search, const grid_batch *work);
} grid_lattice;

struct grid_search {
    const grid_lattice *lattice;
    grid_allocator allocator;
    int64_t count, height;
    int x_bits;
    int32_t *row_bases; /* a cell's index is row_bases[y] + x */

    grid_bitmap walls;
    const int32_t *costs;
    int32_t least_cost;

    grid_query query;
    uint64_t *labels;    /* by index */
    grid_place *reached; /* in the order that their labels became final */
    size_t reached_count;
    bool is_one_path;  /* whether `reached` is a path and nothing else */
    bool has_origins;  /* whether there were several sources, so that `origins` tells them apart */
    uint32_t *origins; /* by index: each cell's source. With one source, a shortcut may use it as scratch */
    grid_queue queue;
};

static inline uint64_t grid_label_cost(uint64_t label)
{
    return label >> GRID_LABEL_COST_SHIFT;
}

static inline int grid_label_direction(uint64_t label)
{
    return (int)(label & GRID_LABEL_DIRECTION);
}

/* Makes a label that is not pending. `back` is the direction toward the source, or GRID_LABEL_SOURCE. */
static inline uint64_t grid_label(uint64_t cost, int back)
{
    return cost << GRID_LABEL_COST_SHIFT | (uint64_t)back;
}

static inline int grid_opposite(int direction, int sides)
{
    return direction < sides / 2 ? direction + sides / 2 : direction - sides / 2;
}

static inline grid_place grid_cell_place(const grid_search *search, grid_cell cell)
{
    return ((grid_place)cell.y << search->x_bits) + (grid_place)cell.x;
}

static inline grid_cell grid_place_cell(const grid_search *search, grid_place place)
{
    grid_place y = place >> search->x_bits;
    return (grid_cell){place - (y << search->x_bits), y};
}

static inline size_t grid_cell_index(const grid_search *search, grid_cell cell)
{
    return (size_t)(search->row_bases[cell.y] + cell.x);
}

static inline size_t grid_place_index(const grid_search *search, grid_place place)
{
    return grid_cell_index(search, grid_place_cell(search, place));
}

static inline uint64_t grid_search_label(const grid_search *search, grid_cell cell)
{
    return search->labels[grid_cell_index(search, cell)];
}

/* The cost of entering a cell, by the walls and the cost array alone. It is under 1 if the cell is blocked. */
static inline int32_t grid_search_entry_cost(const grid_search *search, grid_cell cell)
{
    if (grid_bitmap_get(&search->walls, (int32_t)cell.x, (int32_t)cell.y)) return GRID_NO_STEP;
    return search->costs ? search->costs[grid_cell_index(search, cell)] : 1;
}

/* Raises the cost of a possible step to the floor that the caller set. */
static inline uint64_t grid_search_raised(const grid_search *search, int32_t cost)
{
    return (uint64_t)grid_max(cost, search->least_cost);
}

/* Caps a caller's budget, which must not be negative, at the greatest cost that a label can hold. */
static inline uint64_t grid_search_budget(int64_t budget)
{
    return (uint64_t)grid_min(budget, GRID_SEARCH_MAX_COST);
}

/* How many cells to settle at once. Across open ground, A* does best to follow one cell at a time straight to its goal.
   So batches start with one cell, and grow only as the search turns out to be large. */
static inline size_t grid_batch_size(size_t reached_count)
{
    enum { CELLS_FOR_EACH = 128 };
    return (size_t)grid_min(GRID_MAX_BATCH, 1 + (int64_t)(reached_count / CELLS_FOR_EACH));
}

/* Whether a total is within the budget, and is the least so far for a cell. */
static inline bool grid_search_improves(const grid_search *search, size_t index, uint64_t total)
{
    return total <= search->query.budget && total < grid_label_cost(search->labels[index]);
}

/* Notes that a cell is now reached from the same source as its parent. */
static inline void grid_search_inherit(grid_search *search, size_t index, size_t parent)
{
    if (search->has_origins) search->origins[index] = search->origins[parent];
}

/* Gives a cell a label that is not final yet, and queues it. */
static inline void grid_search_offer(grid_search *search, size_t index, grid_place place, uint64_t label, uint64_t key)
{
    search->labels[index] = label | GRID_LABEL_PENDING;
    grid_queue_push(&search->queue, key, place);
}

/* The draft is where a path is written before it becomes the result. It borrows the queue's entries, so the queue must
   be empty. Each entry has a cell's place in `item`, and its label in `key`. */
static inline grid_queue_entry *grid_search_draft(grid_search *search)
{
    GRID_ASSERT(search->queue.used == 0);
    return search->queue.entries;
}

/* --- search.c: the workspace, and the parts of a search in progress --- */

/* Sets up a workspace for `count` cells, in `height` rows of at most `width` cells. The caller fills in `row_bases`.
   Returns false if memory is refused. The workspace must be released even then. */
bool grid_search_init(grid_search *search, const grid_lattice *lattice, const grid_allocator *allocator, int64_t width,
                      int64_t height, int64_t count);

void grid_search_release(grid_search *search);

void grid_search_set_walls(grid_search *search, const grid_bitmap *walls);
grid_status grid_search_set_cost_floor(grid_search *search, int32_t cost);

void grid_search_forget_result(grid_search *search);

/* Takes a batch from the queue, and makes its labels final. The batch is empty if all its entries were out of date.
   Returns false if the queue was empty. */
bool grid_search_settle(grid_search *search, grid_batch *work);

/* Cells still queued when a search stops have no final cost, so they count as not reached. */
void grid_search_forget_pending(grid_search *search);

/* Replaces the result with the first `length` cells of the draft. */
void grid_search_adopt(grid_search *search, size_t length);

/* --- The public calls. Their positions and lists are of the lattice's own type, as hex_search.h describes them. --- */

/* path.c */
uint64_t grid_search_path(grid_search *search, const void *from, const void *to, void *out, size_t capacity);
uint64_t grid_search_approach(grid_search *search, const void *from, const void *target, int32_t within, int64_t budget,
                              void *out, size_t capacity);

/* field.c */
uint64_t grid_search_spread(grid_search *search, const void *sources, const int64_t *start_costs, size_t count,
                            bool toward, int64_t budget, void *out, size_t capacity);

/* result.c */
int64_t grid_search_cost(const grid_search *search, const void *position);
int grid_search_direction(const grid_search *search, const void *position);
int grid_search_steer(const grid_search *search, const void *position);
int32_t grid_search_source(const grid_search *search, const void *position);
uint64_t grid_search_route(const grid_search *search, const void *position, void *out, size_t capacity);
void grid_search_mark(const grid_search *search, grid_bitmap *reached);

/* grid_search_route() for a cell that was reached. */
size_t grid_search_list_route(const grid_search *search, grid_cell cell, void *out, size_t capacity);

/* Lists the cells reached, in order. */
size_t grid_search_list_reached(const grid_search *search, void *out, size_t capacity);

#endif

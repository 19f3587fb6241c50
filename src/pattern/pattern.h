/* The inside of a grid_pattern. */
#ifndef GRID_PATTERN_PATTERN_H
#define GRID_PATTERN_PATTERN_H

#include "life/exposed.h"
#include "pattern/layered.h"
#include "pattern/text.h"

#include <grid/pattern.h>

enum { GRID_PATTERN_FIELDS = GRID_PATTERN_COMMENTS + 1 };

typedef struct grid_reading grid_reading;

typedef enum grid_note {
    GRID_NOTE_NO_END,
    GRID_NOTE_CUT_RUN,
    GRID_NOTE_FEW_ROWS,
    GRID_NOTE_LOOSE_NODES,
    GRID_NOTE_DOUBLE_SPACED,
    GRID_NOTE_BLANK_ROWS,
    GRID_NOTE_BLANKS_SKIPPED,
    GRID_NOTE_RAGGED,
    GRID_NOTE_OTHER_SIZE,
    GRID_NOTE_MORE_PIXELS,
    GRID_NOTE_HASH_LINES,
    GRID_NOTE_PAIRS_OF_BITS,
    GRID_NOTE_SKIPPED_TEXT,
    GRID_NOTE_MORE_PATTERNS,
    GRID_NOTE_STATES_AS_ONE,
    GRID_NOTE_GOLLY_INVERTS,
    GRID_NOTE_GOLLY_INVERTS_ODD,
    GRID_NOTE_GOLLY_WRAPS,
    GRID_NOTE_BOARD_WIDENED,
    GRID_NOTE_MOVED,
    GRID_NOTE_COUNT
} grid_note;

struct grid_pattern {
    grid_allocator allocator;
    grid_text fields[GRID_PATTERN_FIELDS];
    bool notes[GRID_NOTE_COUNT];
    grid_rule *rule;
    grid_board board;          /* as it was given. Code that depends on the kind of board asks for its topology */
    grid_topology other_board; /* how the edges are joined, if `board` has GRID_EDGES_OTHER */
    uint64_t generation;
    grid_algorithm algorithm; /* that its boards start with */

    /* The cells never move. Their place is worked out from the rest, so that a change of board loses nothing. */
    union {
        grid_cells cells; /* the live ones, which are layer 0 */
        grid_cells layers[GRID_MOST_LAYERS];
    };
    grid_life *tree;    /* if not NULL it has the cells, and `cells` has only their population and bounds */
    grid_cell position; /* where the top-left of their bounds is asked to be */
    grid_cell centered; /* zeros, unless the file gave no position. A board then centers a box of this size at (0, 0) */
};

static inline grid_topology grid_pattern_topology(const grid_pattern *pattern)
{
    return pattern->board.edges == GRID_EDGES_OTHER ? pattern->other_board : grid_topology_of(pattern->board);
}

static inline void grid_pattern_set_topology(grid_pattern *pattern, grid_topology topology)
{
    pattern->board = grid_board_of(topology);
    pattern->other_board = topology;
}

static inline bool grid_pattern_is_bounded(const grid_pattern *pattern)
{
    return grid_topology_is_bounded(grid_pattern_topology(pattern));
}

/* Frees what a pattern holds, and leaves it empty. */
void grid_pattern_release(grid_pattern *pattern);

/* In a file, a comment that starts with this is the rest of the line of description above it. */
#define GRID_CONTINUED "CONTINUED:"

/* A comment that starts with this and ':' is a line of the pattern's rule file. With '+', it is more of that line. */
#define GRID_EMBEDDED "EMBEDDED"

/* Replaces the cells with a board that is a tree, which the pattern then owns. The position is left to the caller. */
void grid_pattern_take_tree(grid_pattern *pattern, grid_life *tree);

/* Adds a line to the comments. */
grid_status grid_pattern_add_comment(grid_pattern *pattern, const char *line, size_t size);

/* A rule for a tree that holds cells of so many states, and is never run. */
grid_rule grid_rule_to_hold(int states);

/* GRID_ERR_ARGUMENT if a cell has a state that `rule` lacks, or GRID_ERR_MEMORY. */
grid_status grid_pattern_check_states(const grid_pattern *pattern, const grid_rule *rule, grid_error *error);

/* Fills layers, of any count, with the stored cells from `corner` on. */
void grid_pattern_read_stored(const grid_pattern *pattern, grid_cell corner, const grid_layers *cells);

/* Where the cells go on a board. */
typedef struct grid_placement {
    grid_rect bounds; /* in file coordinates */
    bool moved;       /* they had to move to be on it */
    bool fits;
} grid_placement;

grid_placement grid_pattern_place(const grid_pattern *pattern);

/* What to add to a stored cell to get its file coordinates. */
grid_cell grid_pattern_shift(const grid_pattern *pattern);

/* Cells that are being made for a pattern, which keeps its own until these are whole. They start as zeros. */
typedef struct grid_new_cells {
    grid_cells layers[GRID_MOST_LAYERS];
    grid_life *tree; /* if this is not NULL, the layers are empty */
} grid_new_cells;

void grid_new_cells_free(grid_new_cells *cells, const grid_allocator *allocator);

/* If `status` is GRID_OK, gives the pattern the finished cells, with their (0, 0) at `origin`, and drops its notes.
   Otherwise it frees the cells. Returns `status`. */
grid_status grid_pattern_adopt(grid_pattern *pattern, grid_new_cells *cells, grid_status status, grid_cell origin);

#endif

/* The inside of a grid_pattern. */
#ifndef GRID_PATTERN_PATTERN_H
#define GRID_PATTERN_PATTERN_H

#include "pattern/cells.h"
#include "pattern/text.h"

#include <grid/pattern.h>

enum { GRID_PATTERN_FIELDS = GRID_PATTERN_COMMENTS + 1 };

typedef struct grid_reader grid_reader;

typedef enum grid_note {
    GRID_NOTE_NO_END,
    GRID_NOTE_FEW_ROWS,
    GRID_NOTE_LOOSE_NODES,
    GRID_NOTE_DOUBLE_SPACED,
    GRID_NOTE_SKIPPED_TEXT,
    GRID_NOTE_MORE_PATTERNS,
    GRID_NOTE_GOLLY_INVERTS,
    GRID_NOTE_MOVED,
    GRID_NOTE_COUNT
} grid_note;

struct grid_pattern {
    grid_allocator allocator;
    grid_text fields[GRID_PATTERN_FIELDS];
    bool notes[GRID_NOTE_COUNT];
    grid_rule *rule;
    grid_board board;
    uint64_t generation;

    /* The cells never move. Their place is worked out from the rest, so that a change of board loses nothing. */
    grid_cells cells;
    grid_cell position; /* where the top-left of their bounds is asked to be */
    grid_cell centered; /* with no position given: the size of the box at (0, 0) that a board centers; else zeros */
};

/* Adds a line to the comments. */
grid_status grid_pattern_add_comment(grid_pattern *pattern, const char *line, size_t size);

/* grid_pattern_set_rule_text() for `size` bytes. `*history` gets whether the rule has the History states. */
grid_status grid_pattern_take_rule(grid_pattern *pattern, const char *text, size_t size, bool *history,
                                   grid_error *error);

/* Where the cells go on a board. */
typedef struct grid_placement {
    grid_rect bounds; /* in file coordinates */
    bool moved;       /* they had to move to be on it */
    bool fits;
} grid_placement;

grid_placement grid_pattern_place(const grid_pattern *pattern);

#endif

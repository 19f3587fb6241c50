/* The files of Mirek's Cellebration, or MCell. Each line is a '#', a keyword and a value. */
#ifndef GRID_PATTERN_FORMATS_MCELL_H
#define GRID_PATTERN_FORMATS_MCELL_H

#include <grid/core.h>

/* How MCell's "game" spells its rule. */
typedef enum grid_mcell_game {
    GRID_MCELL_SPELLED, /* as libgrid does */
    GRID_MCELL_TABLE,   /* as a list of numbers, which may take several lines */
    GRID_MCELL_OTHER
} grid_mcell_game;

typedef struct grid_mcell {
    grid_mcell_game game;
    char game_name[40];
    char table[128]; /* the first characters of a rule table, which are enough to tell those that libgrid knows */
    int64_t game_line, table_line;
    bool has_extended_history; /* whose states are not numbered as LifeHistory's are */
    int32_t width, height;
    bool wraps;

    int states; /* a cell with any higher state is read as 1 */
    grid_cell next;
    int64_t count; /* of the next run; 0 if it has no digits yet */
    int page;      /* of the next state, from a letter 'a' to 'j' */
} grid_mcell;

#endif

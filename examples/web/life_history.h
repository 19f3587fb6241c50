/* The earlier boards that Undo goes back to, each with the view that it had. */
#ifndef GRID_WEB_LIFE_HISTORY_H
#define GRID_WEB_LIFE_HISTORY_H

#include "life_board.h"
#include "life_view.h"

/* Remembers a board that is about to change. The oldest boards are forgotten when there are too many, or when they
   take too much memory. If this board cannot be held at all, the history is left empty and the page says so. */
void life_history_push(const life_board *board, const life_view *view);

/* Makes the latest board again, gives its view, and forgets it. The history must not be empty. */
life_board life_history_pop(life_view *view);

bool life_history_is_empty(void);

#endif

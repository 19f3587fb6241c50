/* Tests for the kind of a grid_board. A tube or a strip is endless along one side, whose size is 0, so it is neither
   the plane nor bounded. */
#ifndef GRID_EXAMPLES_BOARD_H
#define GRID_EXAMPLES_BOARD_H

#include <grid/life.h>

static inline bool board_is_plane(grid_board board)
{
    return !board.width && !board.height;
}

static inline bool board_is_bounded(grid_board board)
{
    return board.width && board.height;
}

#endif

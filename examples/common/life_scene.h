/* What every view of a Life board needs: how far the board reaches, and a state for each dot of a reduced view. All
   positions are in the board's coordinates. */
#ifndef GRID_EXAMPLES_LIFE_SCENE_H
#define GRID_EXAMPLES_LIFE_SCENE_H

#include <grid/life.h>

enum { SCENE_MOST_STATES = 256 };

/* Limits for scene_color_dots(): one for a frame of a live view, and one for a picture. */
enum { SCENE_FRAME_TILES = 1 << 12, SCENE_PICTURE_TILES = 1 << 17 };

/* Whether cells are drawn in the rule's colors. Under a rule with two states, each view has colors of its own. */
bool scene_has_states(const grid_life *life);

/* The whole board. Along an endless side it covers only the live cells, and has a size of 0 if there are none. */
grid_rect scene_extent(const grid_life *life);

/* Gives each dot a state. `dots` is what grid_life_read_reduced() gave from `corner` at 2^shift cells a dot, and
   `states` has its size.

   A dot that is set takes the state of its first live cell, in reading order. Finding those means reading each tile of
   64x64 cells that has a live one, and a small tree may stand for any number of tiles. So where a dot is larger than a
   tile, or where the view is reduced and has over `most_tiles` such tiles, every dot that is set takes state 1. */
void scene_color_dots(const grid_life *life, grid_cell corner, int shift, const grid_bitmap *dots, int32_t most_tiles,
                      const grid_bytemap *states);

#endif

/* The walls as rows and as columns, so that jump point search can run along either a word at a time.

   The caller may change the walls between searches, so no copy can be kept, and copying the whole map would swamp a
   short search. Instead, a tile of 64 by 64 cells is copied and transposed when a search first looks at it. A stamp on
   each tile tells which search copied it last. Whatever is off the map reads as a wall. */
#ifndef GRID_SQUARE_WALL_LINES_H
#define GRID_SQUARE_WALL_LINES_H

#include <grid/bitmap.h>

enum { GRID_ROWS, GRID_COLUMNS };

/* All the rows, or all the columns. A ray reads one word from each of three neighboring lines, so those words are next
   to each other in memory. */
typedef struct grid_line_set {
    int64_t line_count, word_count;
    size_t pitch;           /* from one word of a line to its next */
    uint64_t *words;        /* word `w` of line `l`, from -1 to the count, is at w * pitch + l + 1 */
    size_t tile_pitches[2]; /* from one tile to the next: across the lines, and along them */
} grid_line_set;

typedef struct grid_wall_lines {
    grid_line_set sets[2];
    const grid_bitmap *walls;
    uint64_t search;  /* counts the searches, from 1 */
    uint64_t *stamps; /* by tile. A ring of tiles around the map has UINT64_MAX, so it is never copied */
    size_t stamp_count;
} grid_wall_lines;

/* Returns false if memory is refused. The lines must be released even then. */
bool grid_wall_lines_init(grid_wall_lines *lines, int64_t width, int64_t height, const grid_allocator *allocator);

void grid_wall_lines_release(grid_wall_lines *lines, const grid_allocator *allocator);

/* Forgets the tiles copied so far. `walls` must last until the next call. */
static inline void grid_wall_lines_reset(grid_wall_lines *lines, const grid_bitmap *walls)
{
    lines->walls = walls;
    lines->search++;
}

/* The slow part of grid_wall_lines_at(): copies the tiles that it needs and that this search has not copied yet. */
void grid_wall_lines_fetch(grid_wall_lines *lines, int axis, int64_t line, int64_t word);

/* The stamp of the tile that holds a word of a line, which may be just off the map. */
static inline uint64_t *grid_wall_lines_stamp(const grid_wall_lines *lines, int axis, int64_t line, int64_t word)
{
    const size_t *pitches = lines->sets[axis].tile_pitches;
    return &lines->stamps[(size_t)(line + 64) / 64 * pitches[0] + (size_t)(word + 1) * pitches[1]];
}

/* Points at a word of a line that is on the map. Items -1 and 1 are that word of the lines beside it. */
static inline const uint64_t *grid_wall_lines_at(grid_wall_lines *lines, int axis, int64_t line, int64_t word)
{
    if (*grid_wall_lines_stamp(lines, axis, line - 1, word) < lines->search ||
        *grid_wall_lines_stamp(lines, axis, line + 1, word) < lines->search)
        grid_wall_lines_fetch(lines, axis, line, word);
    return lines->sets[axis].words + (size_t)word * lines->sets[axis].pitch + (size_t)line + 1;
}

#endif

#include "footprint.h"

#include <ctype.h>

/* The plane holds two generations of each square tile that has a live cell. */
enum { TILE_SIDE = 64, TILE_BYTES = 2 * TILE_SIDE * TILE_SIDE / 8 };

/* Follows a pattern's RLE. A band of TILE_SIDE rows needs at least the tiles that its fullest row does. */
typedef struct tally {
    uint64_t tiles_left;
    uint64_t count;                 /* the digits so far */
    uint64_t y, in_row, band_cells; /* band_cells: in this band's fullest row */
    bool in_header;
} tally;

static uint64_t tiles_along(uint64_t cells)
{
    return (cells + TILE_SIDE - 1) / TILE_SIDE;
}

bool footprint_of_area_exceeds(grid_rect area, uint64_t limit)
{
    return tiles_along((uint64_t)area.width) * tiles_along((uint64_t)area.height) > limit / TILE_BYTES;
}

static bool add_cells(tally *t, uint64_t cells)
{
    t->in_row += cells;
    if (t->in_row <= t->band_cells) return true;
    uint64_t more = tiles_along(t->in_row) - tiles_along(t->band_cells);
    if (more > t->tiles_left) return false;
    t->tiles_left -= more;
    t->band_cells = t->in_row;
    return true;
}

static void add_rows(tally *t, uint64_t rows)
{
    if ((t->y + rows) / TILE_SIDE != t->y / TILE_SIDE) t->band_cells = 0;
    t->y += rows;
    t->in_row = 0;
}

static grid_status follow(void *context, const void *bytes, size_t size)
{
    tally *t = context;
    for (const unsigned char *c = bytes, *end = c + size; c < end; c++) {
        t->in_header = *c != '\n' && (t->in_header || *c == '#' || *c == 'x');
        if (t->in_header) continue;
        uint64_t run = t->count ? t->count : 1;
        t->count = isdigit(*c) ? t->count * 10 + (uint64_t)(*c - '0') : 0;
        if (*c == '$') add_rows(t, run);
        if (*c == 'o' && !add_cells(t, run)) return GRID_ERR_LIMIT;
    }
    return GRID_OK;
}

bool footprint_of_pattern_exceeds(const grid_pattern *pattern, uint64_t limit)
{
    grid_rect bounds;
    if (!grid_pattern_bounds(pattern, &bounds)) return false;
    tally t = {.tiles_left = limit / TILE_BYTES, .y = (uint64_t)bounds.y % TILE_SIDE};
    /* Most patterns are too few or too close together to be worth following. */
    if (grid_pattern_population(pattern) <= t.tiles_left ||
        tiles_along((uint64_t)bounds.width) < t.tiles_left / tiles_along((uint64_t)bounds.height))
        return false;
    return grid_pattern_write(pattern, GRID_FORMAT_RLE, follow, &t, NULL) == GRID_ERR_LIMIT;
}

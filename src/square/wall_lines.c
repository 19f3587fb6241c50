/* Copying and transposing the tiles that wall_lines.h describes. */
#include "square/wall_lines.h"

#include "bitmap/rows.h"
#include "bitmap/transpose.h"
#include "core/memory.h"

enum { TILE = 64 };

static uint64_t word_total(const grid_line_set *set)
{
    return (uint64_t)set->word_count * set->pitch;
}

static bool init_set(grid_line_set *set, int64_t line_count, int64_t length, const grid_allocator *allocator)
{
    set->line_count = line_count;
    set->word_count = grid_row_words(length);
    set->pitch = (size_t)line_count + 2;
    set->words = GRID_NEW(allocator, uint64_t, word_total(set));
    if (set->words) memset(set->words, UINT8_MAX, (size_t)word_total(set) * sizeof *set->words);
    return set->words != NULL;
}

bool grid_wall_lines_init(grid_wall_lines *lines, int64_t width, int64_t height, const grid_allocator *allocator)
{
    size_t across = (size_t)grid_row_words(width), down = (size_t)grid_row_words(height);
    *lines = (grid_wall_lines){.sets = {{.tile_pitches = {across + 2, 1}}, {.tile_pitches = {1, across + 2}}},
                               .stamp_count = (across + 2) * (down + 2)};
    lines->stamps = GRID_NEW(allocator, uint64_t, lines->stamp_count);
    if (!lines->stamps || !init_set(&lines->sets[GRID_ROWS], height, width, allocator) ||
        !init_set(&lines->sets[GRID_COLUMNS], width, height, allocator))
        return false;
    memset(lines->stamps, UINT8_MAX, lines->stamp_count * sizeof *lines->stamps);
    for (int64_t y = 0; y < height; y += TILE)
        memset(grid_wall_lines_stamp(lines, GRID_ROWS, y, 0), 0, across * sizeof *lines->stamps);
    return true;
}

void grid_wall_lines_release(grid_wall_lines *lines, const grid_allocator *allocator)
{
    GRID_DELETE(allocator, uint64_t, lines->stamps, lines->stamp_count);
    for (int axis = 0; axis < 2; axis++)
        GRID_DELETE(allocator, uint64_t, lines->sets[axis].words, word_total(&lines->sets[axis]));
}

static void store_tile(grid_line_set *set, int64_t first_line, int64_t word, const uint64_t tile[TILE])
{
    size_t count = (size_t)grid_min(TILE, set->line_count - first_line);
    memcpy(set->words + (size_t)word * set->pitch + (size_t)first_line + 1, tile, count * sizeof *tile);
}

static void copy_tile(grid_wall_lines *lines, int64_t left, int64_t top)
{
    const grid_bitmap *walls = lines->walls;
    int64_t height = grid_min(TILE, lines->sets[GRID_ROWS].line_count - top), y = 0;
    uint64_t tile[TILE], off_map = ~grid_low_bits(lines->sets[GRID_COLUMNS].line_count - left);
    uint64_t in_bitmap = grid_low_bits(walls->width - left);
    for (int64_t end = in_bitmap ? grid_min(height, walls->height - top) : 0; y < end; y++)
        tile[y] = (grid_bitmap_row(walls, top + y)[left / TILE] & in_bitmap) | off_map;
    for (; y < TILE; y++) tile[y] = y < height ? off_map : UINT64_MAX;
    store_tile(&lines->sets[GRID_ROWS], top, left / TILE, tile);
    grid_tile_transpose(tile);
    store_tile(&lines->sets[GRID_COLUMNS], left, top / TILE, tile);
}

void grid_wall_lines_fetch(grid_wall_lines *lines, int axis, int64_t line, int64_t word)
{
    for (int64_t beside = line - 1; beside <= line + 1; beside += 2) {
        uint64_t *stamp = grid_wall_lines_stamp(lines, axis, beside, word);
        if (*stamp >= lines->search) continue;
        *stamp = lines->search;
        int64_t across = beside / TILE * TILE, along = word * TILE;
        copy_tile(lines, axis == GRID_ROWS ? along : across, axis == GRID_ROWS ? across : along);
    }
}

/* Writing plaintext and Life 1.06. What they cannot hold goes in comments, which end with the CXRLE line. */
#include "pattern/formats/plaintext.h"
#include "pattern/formats/writing.h"

#include <inttypes.h>
#include <string.h>

/* Golly breaks a line at 20,000 characters. */
enum { LONGEST_SIDE = 16384, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE };

static bool needs_rule(const grid_pattern *pattern)
{
    return pattern->board.width || strcmp(grid_rule_text(pattern->rule), grid_rule_text(NULL)) != 0;
}

static void put_row(const grid_cells *cells, int64_t y, grid_sink *sink)
{
    uint64_t words[LONGEST_SIDE / 64] = {0};
    grid_cells_paint(cells, (grid_cell){cells->bounds.x, y}, cells->bounds.width, words);
    for (int64_t x = 0; x < cells->bounds.width; x++) grid_sink_put(sink, &".O"[words[x / 64] >> x % 64 & 1], 1);
    grid_sink_put(sink, "\n", 1);
}

grid_status grid_plaintext_write(const grid_pattern *pattern, grid_sink *sink, grid_error *error)
{
    grid_rect stored = pattern->cells.bounds;
    if (stored.width > LONGEST_SIDE || stored.height > LONGEST_SIDE)
        return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                         "the pattern is %" PRId64 "x%" PRId64
                         ", and plaintext holds at most %dx%d: use RLE or macrocell",
                         stored.width, stored.height, LONGEST_SIDE, LONGEST_SIDE);
    grid_sink_put_lines(sink, "!Name:", grid_pattern_text(pattern, GRID_PATTERN_NAME));
    grid_sink_put_lines(sink, "!Author:", grid_pattern_text(pattern, GRID_PATTERN_AUTHOR));
    if (needs_rule(pattern)) grid_write_rule(pattern, "!Rule: ", sink);
    grid_write_extension(pattern, '!', sink);
    grid_sink_put_lines(sink, "!", grid_pattern_text(pattern, GRID_PATTERN_COMMENTS));
    if (!stored.height) grid_sink_print(sink, ".\n");
    for (int64_t row = 0; row < stored.height && sink->status == GRID_OK; row++)
        put_row(&pattern->cells, stored.y + row, sink);
    return GRID_OK;
}

static void put_pairs(const grid_span *span, grid_cell shift, grid_sink *sink)
{
    for (int64_t word = 0; word < span->words && sink->status == GRID_OK; word++)
        for (uint64_t bits = span->bits; bits; bits &= bits - 1)
            grid_sink_print(sink, "%" PRId64 " %" PRId64 "\n", span->x + word * 64 + grid_lowest_bit(bits) + shift.x,
                            span->y + shift.y);
}

grid_status grid_life_106_write(const grid_pattern *pattern, grid_sink *sink, grid_error *error)
{
    const grid_cells *cells = &pattern->cells;
    if (cells->population > MOST_CELLS)
        return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                         "the pattern has %" PRIu64 " live cells, and Life 1.06 holds at most %d: use RLE or macrocell",
                         cells->population, MOST_CELLS);
    const char *comments = grid_pattern_text(pattern, GRID_PATTERN_COMMENTS);
    grid_sink_print(sink, "#Life 1.06\n");
    /* Here "#N" would set the rule to Life. */
    grid_sink_put_lines(sink, "#D Name:", grid_pattern_text(pattern, GRID_PATTERN_NAME));
    grid_sink_put_lines(sink, "#D Author:", grid_pattern_text(pattern, GRID_PATTERN_AUTHOR));
    if (needs_rule(pattern)) grid_write_rule(pattern, "#R ", sink);
    if (pattern->generation || *comments) grid_sink_print(sink, "#CXRLE Gen=%" PRIu64 "\n", pattern->generation);
    grid_sink_put_lines(sink, "#D", comments);
    grid_rect bounds;
    (void)grid_pattern_bounds(pattern, &bounds);
    grid_cell shift = {bounds.x - cells->bounds.x, bounds.y - cells->bounds.y};
    for (size_t i = 0; i < cells->count; i++) put_pairs(&cells->spans[i], shift, sink);
    return GRID_OK;
}

/* Finishing a pattern once its file has ended: its cells, its place, and the notes on where Golly would differ. */
#include "pattern/formats/guess.h"

static grid_status check_found(const grid_reading *reading)
{
    const grid_source *source = reading->source;
    if (source->binary && !reading->body.ended)
        return grid_fail(source->error, GRID_ERR_SYNTAX, grid_max(source->line_number, 1), 1,
                         "this is not a text file: it holds a NUL byte");
    if (reading->fault != GRID_OK) return reading->fault;
    if (reading->rule_fault != GRID_OK) {
        *source->error = reading->rule_error;
        return reading->rule_fault;
    }
    if (grid_guess_is_pattern(reading)) return GRID_OK;
    return grid_fail(source->error, GRID_ERR_SYNTAX, 1, 1,
                     "no pattern found: expected RLE such as 'bo$2bo$3o!', rows such as '.O.', '.#.' or '010', "
                     "Life 1.05 or 1.06, macrocell, PBM, or an apgcode such as 'xq4_153'");
}

static grid_status finish_format(grid_reading *reading)
{
    switch (reading->syntax) {
    case GRID_SYNTAX_RLE: return grid_rle_finish(reading);
    case GRID_SYNTAX_PLAINTEXT: return grid_plaintext_finish(reading);
    case GRID_SYNTAX_MACROCELL: return grid_macrocell_finish(reading);
    case GRID_SYNTAX_MCELL: return reading->choices->extras->finish_mcell(reading);
    case GRID_SYNTAX_PBM: return grid_pbm_finish(reading);
    case GRID_SYNTAX_TYPED: return grid_typed_finish(reading);
    default: return GRID_OK;
    }
}

static bool passes_32_bits(int64_t start, int64_t length)
{
    return start < INT32_MIN || start + length - 1 > INT32_MAX;
}

/* Golly stores the cells that differ from the background, which B0 turns on: for good with S8, and at each odd
   generation without. It reads neither PBM nor typed grids. */
static void note_where_golly_inverts(const grid_reading *reading)
{
    if (reading->syntax == GRID_SYNTAX_PBM || reading->syntax == GRID_SYNTAX_TYPED) return;
    grid_pattern *pattern = reading->pattern;
    const grid_rule *rule = grid_pattern_rule(pattern);
    bool b0 = rule->states == 2 && grid_rule_has_b0(rule), s8 = grid_rule_has_s8(rule);
    pattern->notes[GRID_NOTE_GOLLY_INVERTS] = b0 && s8;
    pattern->notes[GRID_NOTE_GOLLY_INVERTS_ODD] = b0 && !s8 && pattern->generation % 2;
}

/* Golly reads RLE and Life 1.05 and 1.06 into 32-bit coordinates. */
static bool golly_wraps(const grid_reading *reading)
{
    grid_rect bounds = reading->pattern->cells.bounds;
    bool has_blocks = reading->syntax == GRID_SYNTAX_PLAINTEXT && reading->plaintext.blocks;
    return (reading->syntax == GRID_SYNTAX_RLE || has_blocks) &&
           (passes_32_bits(bounds.x, bounds.width) || passes_32_bits(bounds.y, bounds.height));
}

/* A macrocell file's nodes become cells only now, as the rule decides which of their states are kept. */
static grid_status finish_cells(grid_reading *reading)
{
    grid_pattern *pattern = reading->pattern;
    const grid_extras *extras = reading->choices->extras;
    note_where_golly_inverts(reading);
    grid_status status = grid_layered_finish(pattern->layers, &pattern->allocator);
    if (status == GRID_OK && extras) status = extras->settle_rule(reading);
    if (status != GRID_OK || reading->syntax != GRID_SYNTAX_MACROCELL || !reading->started) return status;
    return grid_macrocell_take_cells(reading);
}

/* Golly centers the size in an RLE header. If that is missing or too large, it starts at the board's corner. But a
   plain rule on a plain board has its cells centered, as files that were read before rely on that. */
static grid_cell box_to_center(const grid_reading *reading)
{
    const grid_pattern *pattern = reading->pattern;
    grid_topology board = grid_pattern_topology(pattern);
    grid_rect bounds = pattern->cells.bounds;
    grid_cell size = reading->size;
    bool is_plain = grid_topology_is_plain(board) && !grid_pattern_rule(pattern)->family;
    bool has_own_board = !grid_topology_is_plane(board) && !grid_reader_replaced_parts(reading->choices).board;
    if (is_plain || !has_own_board || reading->syntax != GRID_SYNTAX_RLE || !reading->has_header)
        return (grid_cell){grid_max(size.x, bounds.x + bounds.width), grid_max(size.y, bounds.y + bounds.height)};
    bool fits =
        size.x && size.y && (!board.width || size.x <= board.width) && (!board.height || size.y <= board.height);
    return fits ? size : (grid_cell){board.width, board.height};
}

grid_status grid_reading_finish(grid_reading *reading)
{
    grid_pattern *pattern = reading->pattern;
    grid_status status = check_found(reading);
    if (status == GRID_OK) status = finish_format(reading);
    if (status == GRID_OK) status = finish_cells(reading);
    if (status != GRID_OK) return status;

    grid_rect bounds = pattern->cells.bounds;
    pattern->position = (grid_cell){bounds.x + reading->late_shift.x, bounds.y + reading->late_shift.y};
    if (!reading->has_position) pattern->centered = box_to_center(reading);
    if (reading->syntax == GRID_SYNTAX_PLAINTEXT) grid_plaintext_add_notes(reading);
    pattern->notes[GRID_NOTE_GOLLY_WRAPS] = golly_wraps(reading);
    return GRID_OK;
}

/* Reading the lines of an RLE file from its header on. */
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

grid_status grid_rle_take_header(grid_reading *reading, const grid_rle_header *header)
{
    reading->has_header = true;
    if (header->size.x) reading->size.x = header->size.x;
    if (header->size.y) reading->size.y = header->size.y;
    if (header->rule) return grid_read_rule(reading, header->rule, header->rule_size);
    if (!header->stray_rule || grid_reader_replaced_parts(reading->choices).rule) return GRID_OK;
    return GRID_FAIL_AT(reading->source, header->stray_rule, GRID_ERR_SYNTAX,
                        "this key is unknown, but its value looks like a rule: write 'rule ='");
}

grid_status grid_rle_read_line(grid_reading *reading, const char *text)
{
    if (!*text) return GRID_OK;
    if (!reading->started)
        reading->body = (grid_rle_body){.origin = reading->position,
                                        .next = reading->position,
                                        .alphabet = grid_reading_alphabet(reading),
                                        .seen = &reading->seen};
    reading->started = true;
    grid_status status = grid_rle_read_runs(&reading->body, reading->source, &text, reading->pattern);
    if (status != GRID_OK) return status;
    text = grid_skip_spaces(text);
    return *text ? grid_read_remark(reading, text) : GRID_OK;
}

/* A header is often a little too tall, and on a board it may give the board's size. Neither means a loss. */
static bool lacks_rows(const grid_reading *reading)
{
    int64_t rows = reading->body.next.y - reading->body.origin.y + 1;
    return reading->pattern->cells.count && !grid_pattern_is_bounded(reading->pattern) &&
           reading->size.y - rows > reading->size.y / 4;
}

grid_status grid_rle_finish(grid_reading *reading)
{
    reading->pattern->notes[GRID_NOTE_NO_END] = !reading->body.ended;
    reading->pattern->notes[GRID_NOTE_FEW_ROWS] = reading->body.ended && lacks_rows(reading);
    return grid_rle_check_runs(&reading->body, reading->source->error);
}

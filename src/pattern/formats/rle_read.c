/* Reading the lines of an RLE file that follow its header. */
#include "pattern/formats/reader.h"
#include "pattern/scan.h"

#include <string.h>

grid_status grid_rle_read_line(grid_reader *reader, const char *text)
{
    if (!*text) return GRID_OK;
    if (!reader->started)
        reader->body =
            (grid_rle_body){.origin = reader->position, .next = reader->position, .history = reader->history};
    reader->started = true;
    grid_status status = grid_rle_read_runs(&reader->body, reader->source, &text, reader->pattern);
    if (status != GRID_OK) return status;
    text = grid_skip_markup(text);
    return *text ? grid_pattern_add_comment(reader->pattern, text, strlen(text)) : GRID_OK;
}

/* A header is often a little too tall, and on a board it may give the board's size. Neither means a loss. */
static bool lacks_rows(const grid_reader *reader)
{
    int64_t rows = reader->body.next.y - reader->body.origin.y + 1;
    return reader->pattern->cells.count && !reader->pattern->board.width && reader->size.y - rows > reader->size.y / 4;
}

grid_status grid_rle_finish(grid_reader *reader)
{
    reader->pattern->notes[GRID_NOTE_NO_END] = !reader->body.ended;
    reader->pattern->notes[GRID_NOTE_FEW_ROWS] = reader->body.ended && lacks_rows(reader);
    return grid_rle_check_runs(&reader->body, reader->source->error);
}

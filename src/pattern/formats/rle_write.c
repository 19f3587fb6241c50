/* Writing extended RLE. */
#include "pattern/formats/rle.h"
#include "pattern/formats/writing.h"

#include <inttypes.h>

enum { LINE_WIDTH = 70, LONGEST_COUNT = 19, LONGEST_RUN = LONGEST_COUNT + 2 /* with a newline and a tag */ };

typedef struct run_writer {
    grid_sink *sink;
    size_t column;     /* of the output */
    grid_cell written; /* the cell after the last that was written */
} run_writer;

static size_t count_digits(int64_t count)
{
    size_t digits = 1;
    for (; count >= 10; count /= 10) digits++;
    return digits;
}

/* A count below 10 costs no branch that depends on it, as those are random in a soup. */
static inline void put_run(run_writer *writer, int64_t count, char tag)
{
    char *start = grid_sink_reserve(writer->sink, LONGEST_RUN);
    char *out = start;
    size_t digits = count < 10 ? (size_t)(count > 1) : count_digits(count);
    if (writer->column + digits >= LINE_WIDTH) {
        *out++ = '\n';
        writer->column = 0;
    }
    for (size_t place = digits; count >= 10; count /= 10) out[--place] = (char)('0' + count % 10);
    out[0] = (char)('0' + count);
    out[digits] = tag;
    writer->column += digits + 1;
    writer->sink->size += (size_t)(out - start) + digits + 1;
}

/* Writes the run that ends just before column `x`, unless it is empty. */
static inline void put_until(run_writer *writer, int64_t x, bool alive)
{
    if (x > writer->written.x) put_run(writer, x - writer->written.x, "bo"[alive]);
    writer->written.x = x;
}

/* Writes the row whose first span is `span`, and returns the span after its last. */
static const grid_span *put_row(run_writer *writer, const grid_span *span, const grid_span *end)
{
    bool alive = false;
    for (; span < end && span->y == writer->written.y; span++) {
        /* A set bit is a cell that differs from the one on its left. */
        for (uint64_t edges = span->bits ^ (span->bits << 1 | alive); edges; edges &= edges - 1) {
            put_until(writer, span->x + grid_lowest_bit(edges), alive);
            alive = !alive;
        }
        int64_t after = span->x + span->words * 64;
        if (alive && (span + 1 == end || span[1].y != span->y || span[1].x != after)) {
            put_until(writer, after, true);
            alive = false;
        }
    }
    return span;
}

static void put_cells(const grid_cells *cells, grid_sink *sink)
{
    run_writer writer = {.sink = sink, .written.y = cells->bounds.y};
    for (size_t i = 0; i < cells->count && sink->status == GRID_OK;) {
        const grid_span *span = &cells->spans[i];
        if (span->y > writer.written.y) put_run(&writer, span->y - writer.written.y, '$');
        writer.written = (grid_cell){cells->bounds.x, span->y};
        i = (size_t)(put_row(&writer, span, cells->spans + cells->count) - cells->spans);
    }
    put_run(&writer, 1, '!');
}

void grid_rle_write(const grid_pattern *pattern, grid_sink *sink)
{
    grid_write_extension(pattern, '#', sink);
    grid_write_description(pattern, sink);
    grid_sink_print(sink, "x = %" PRId64 ", y = %" PRId64, pattern->cells.bounds.width, pattern->cells.bounds.height);
    grid_write_rule(pattern, ", rule = ", sink);
    put_cells(&pattern->cells, sink);
    grid_sink_put(sink, "\n", 1);
}

/* Writing extended RLE. */
#include "pattern/formats/states.h"
#include "pattern/formats/writing.h"

#include <inttypes.h>

enum { LINE_WIDTH = 70, LONGEST_COUNT = 19, LONGEST_RUN = LONGEST_COUNT + 2 /* with a newline and a tag */ };

typedef struct run_writer {
    grid_sink *sink;
    size_t column;     /* of the output */
    int64_t left;      /* the column where each row starts */
    grid_cell written; /* the cell after the last that was written */
    bool alive;        /* the last span ended in a live cell, so its last run is not yet written */
    int64_t after;     /* the column after that span */
    int layers, state; /* under a rule with more states: its layers, and the state of the run that ends at `after` */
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

static inline void put_span(run_writer *writer, const grid_span *span)
{
    bool new_row = span->y != writer->written.y;
    if (writer->alive && (new_row || span->x != writer->after)) {
        put_until(writer, writer->after, true);
        writer->alive = false;
    }
    if (new_row) {
        put_run(writer, span->y - writer->written.y, '$');
        writer->written = (grid_cell){writer->left, span->y};
    }
    /* A set bit is a cell that differs from the one on its left. */
    for (uint64_t edges = span->bits ^ (span->bits << 1 | writer->alive); edges; edges &= edges - 1) {
        put_until(writer, span->x + grid_lowest_bit(edges), writer->alive);
        writer->alive = !writer->alive;
    }
    writer->after = span->x + span->words * 64;
}

static grid_status put_spans(void *context, const grid_span *spans, size_t count)
{
    run_writer writer = *(run_writer *)context; /* a copy stays in registers */
    for (size_t i = 0; i < count && writer.sink->status == GRID_OK; i++) put_span(&writer, &spans[i]);
    *(run_writer *)context = writer;
    return writer.sink->status;
}

/* A tag of two letters stays on one line, as Golly needs. */
static void put_state_run(run_writer *writer, int64_t count, int state)
{
    if (state <= GRID_STATE_LETTERS) {
        put_run(writer, count, (char)(state ? 'A' + state - 1 : '.'));
        return;
    }
    if (writer->column + 1 + (count > 1 ? count_digits(count) : 0) >= LINE_WIDTH) writer->column = LINE_WIDTH;
    put_run(writer, count, (char)('o' + (state - 1) / GRID_STATE_LETTERS));
    put_run(writer, 1, (char)('A' + (state - 1) % GRID_STATE_LETTERS));
}

static void end_state_run(run_writer *writer)
{
    if (writer->after > writer->written.x) put_state_run(writer, writer->after - writer->written.x, writer->state);
    writer->written.x = writer->after;
}

/* Adds `count` live cells of one state. */
static void put_cells(run_writer *writer, grid_cell start, int64_t count, int state)
{
    if (state != writer->state || start.x != writer->after || start.y != writer->written.y) {
        end_state_run(writer);
        if (start.y != writer->written.y) {
            put_run(writer, start.y - writer->written.y, '$');
            writer->written = (grid_cell){writer->left, start.y};
        }
        if (start.x > writer->written.x) put_run(writer, start.x - writer->written.x, '.');
        writer->written.x = start.x;
        writer->state = state;
    }
    writer->after = start.x + count;
}

static grid_status put_layered_span(void *context, const grid_span *span, const uint64_t *words)
{
    run_writer *writer = context;
    uint64_t edges = 1; /* a set bit is a cell that differs from the one on its left */
    for (int i = 0; i < writer->layers; i++) edges |= words[i] ^ words[i] << 1;
    for (uint64_t starts = edges & span->bits; starts; starts &= starts - 1) {
        int bit = grid_lowest_bit(starts), state = 1;
        for (int i = 1; i < writer->layers; i++) state += (int)(words[i] >> bit & 1) << (i - 1);
        uint64_t later = edges >> bit >> 1;
        int64_t count = later ? grid_lowest_bit(later) + 1 : span->words * 64 - bit;
        put_cells(writer, (grid_cell){span->x + bit, span->y}, count, state);
    }
    return writer->sink->status;
}

static grid_status put_all_runs(const grid_content *content, run_writer *writer)
{
    bool has_two_states = content->rule->states == 2;
    grid_status status = has_two_states ? grid_content_scan(content, put_spans, writer)
                                        : grid_content_scan_layers(content, put_layered_span, writer);
    if (writer->alive) put_until(writer, writer->after, true);
    if (!has_two_states) end_state_run(writer);
    return status;
}

/* A small tree can stand for more cells than any disk holds. The direct engine never has half this many tiles. */
grid_status grid_check_rle(const grid_content *content, grid_error *error)
{
    const uint64_t most_tiles = (uint64_t)1 << 31;
    if (!content->life || !grid_life_is_tree(content->life) || grid_life_tree_tiles(content->life) <= most_tiles)
        return GRID_OK;
    return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                     "the pattern has live cells in over 2^31 squares of 64x64, too many for RLE: use macrocell");
}

grid_status grid_write_rle(const grid_content *content, grid_sink *sink)
{
    grid_write_extension(content, '#', sink);
    grid_write_description(content, sink);
    grid_sink_print(sink, "x = %" PRId64 ", y = %" PRId64, content->bounds.width, content->bounds.height);
    grid_write_rule(content, ", rule = ", sink);

    grid_cell corner = {content->bounds.x - content->shift.x, content->bounds.y - content->shift.y};
    run_writer writer = {.sink = sink,
                         .left = corner.x,
                         .written = corner,
                         .after = corner.x,
                         .layers = grid_rule_layers(content->rule)};
    grid_status status = put_all_runs(content, &writer);
    put_run(&writer, 1, '!');
    grid_sink_put(sink, "\n", 1);
    grid_write_embedded(content, 0, sink);
    return status;
}

/* Writing plaintext and Life 1.06. What they cannot hold goes in comments, which end with the CXRLE line. */
#include "pattern/formats/writing.h"

#include <inttypes.h>
#include <string.h>

/* Golly breaks a line at 20,000 characters. */
enum { LONGEST_SIDE = 16384, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE };

typedef struct cell_writer {
    const grid_content *content;
    grid_sink *sink;
    grid_cell next; /* in plaintext, the next character's place within the bounds */
} cell_writer;

static bool needs_rule(const grid_content *content)
{
    return !grid_topology_is_plane(content->topology) ||
           strcmp(grid_rule_text(content->rule), grid_rule_text(NULL)) != 0;
}

/* Passes each cell of some spans to `put`, in file coordinates. */
static inline grid_status put_each_cell(cell_writer *writer, const grid_span *spans, size_t count,
                                        void (*put)(cell_writer *writer, grid_cell cell))
{
    grid_cell shift = writer->content->shift;
    for (size_t i = 0; i < count; i++)
        for (int64_t word = 0; word < spans[i].words && writer->sink->status == GRID_OK; word++)
            for (uint64_t bits = spans[i].bits; bits; bits &= bits - 1)
                put(writer,
                    (grid_cell){spans[i].x + word * 64 + grid_lowest_bit(bits) + shift.x, spans[i].y + shift.y});
    return writer->sink->status;
}

/* Writes dead cells, and ends rows, up to a place within the bounds. */
static void put_dead_until(cell_writer *writer, grid_cell place)
{
    for (grid_cell *next = &writer->next; next->y < place.y || next->x < place.x;) {
        bool row_is_full = next->x == writer->content->bounds.width;
        grid_sink_put(writer->sink, row_is_full ? "\n" : ".", 1);
        *next = row_is_full ? (grid_cell){0, next->y + 1} : (grid_cell){next->x + 1, next->y};
    }
}

static void put_character(cell_writer *writer, grid_cell cell)
{
    put_dead_until(writer, (grid_cell){cell.x - writer->content->bounds.x, cell.y - writer->content->bounds.y});
    grid_sink_put(writer->sink, "O", 1);
    writer->next.x++;
}

static grid_status put_characters(void *writer, const grid_span *spans, size_t count)
{
    return put_each_cell(writer, spans, count, put_character);
}

grid_status grid_check_plaintext(const grid_content *content, grid_error *error)
{
    grid_rect bounds = content->bounds;
    if (bounds.width <= LONGEST_SIDE && bounds.height <= LONGEST_SIDE)
        return grid_check_two_states(content, "plaintext", error);
    return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                     "the pattern is %" PRId64 "x%" PRId64 ", and plaintext holds at most %dx%d: use RLE or macrocell",
                     bounds.width, bounds.height, LONGEST_SIDE, LONGEST_SIDE);
}

grid_status grid_write_plaintext(const grid_content *content, grid_sink *sink)
{
    grid_write_field(content, GRID_PATTERN_NAME, "!Name:", sink);
    grid_write_field(content, GRID_PATTERN_AUTHOR, "!Author:", sink);
    if (needs_rule(content)) grid_write_rule(content, "!Rule: ", sink);
    grid_write_embedded(content, '!', sink);
    grid_write_extension(content, '!', sink);
    grid_write_field(content, GRID_PATTERN_COMMENTS, "!", sink);
    if (!content->population) grid_sink_print(sink, ".\n");
    cell_writer writer = {.content = content, .sink = sink};
    grid_status status = grid_content_scan(content, put_characters, &writer);
    if (status == GRID_OK) put_dead_until(&writer, (grid_cell){0, content->bounds.height});
    return status;
}

static void put_pair(cell_writer *writer, grid_cell cell)
{
    grid_sink_print(writer->sink, "%" PRId64 " %" PRId64 "\n", cell.x, cell.y);
}

static grid_status put_pairs(void *writer, const grid_span *spans, size_t count)
{
    return put_each_cell(writer, spans, count, put_pair);
}

grid_status grid_check_life_106(const grid_content *content, grid_error *error)
{
    if (content->population <= MOST_CELLS) return grid_check_two_states(content, "Life 1.06", error);
    return grid_fail(error, GRID_ERR_LIMIT, 0, 0,
                     "the pattern has %" PRIu64 " live cells, and Life 1.06 holds at most %d: use RLE or macrocell",
                     content->population, MOST_CELLS);
}

grid_status grid_write_life_106(const grid_content *content, grid_sink *sink)
{
    grid_sink_print(sink, "#Life 1.06\n");
    /* Here "#N" would set the rule to Life. */
    grid_write_field(content, GRID_PATTERN_NAME, "#D Name:", sink);
    grid_write_field(content, GRID_PATTERN_AUTHOR, "#D Author:", sink);
    if (needs_rule(content)) grid_write_rule(content, "#R ", sink);
    grid_write_embedded(content, '#', sink);
    if (content->generation || *grid_pattern_text(content->pattern, GRID_PATTERN_COMMENTS))
        grid_sink_print(sink, "#CXRLE Gen=%" PRIu64 "\n", content->generation);
    grid_write_field(content, GRID_PATTERN_COMMENTS, "#D", sink);
    return grid_content_scan(content, put_pairs, &(cell_writer){.content = content, .sink = sink});
}

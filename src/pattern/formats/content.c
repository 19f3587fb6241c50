/* Showing a pattern or a board to the writers in one way, with no copy of its cells. */
#include "life/exposed.h"
#include "pattern/cursor.h"
#include "pattern/formats/writing.h"

enum { BATCH_SPANS = 256 };

grid_content grid_content_of_pattern(const grid_pattern *pattern)
{
    grid_content content = {.pattern = pattern,
                            .life = pattern->tree,
                            .rule = grid_pattern_rule(pattern),
                            .topology = grid_pattern_topology(pattern),
                            .generation = pattern->generation,
                            .population = pattern->cells.population};
    (void)grid_pattern_bounds(pattern, &content.bounds);
    content.shift = (grid_cell){content.bounds.x - pattern->cells.bounds.x, content.bounds.y - pattern->cells.bounds.y};
    return content;
}

grid_content grid_content_of_life(const grid_pattern *description, const grid_life *life)
{
    grid_content content = {.pattern = description,
                            .life = life,
                            .rule = grid_life_rule(life),
                            .topology = grid_life_topology(life),
                            .generation = grid_life_generation(life),
                            .population = grid_life_population(life)};
    if (!grid_life_bounds(life, &content.bounds)) return content;
    content.shift = grid_pattern_board_corner(grid_life_board(life));
    content.bounds.x += content.shift.x;
    content.bounds.y += content.shift.y;
    return content;
}

/* Spans on their way from a board to a writer. */
typedef struct batch {
    grid_spans_fn take;
    void *context;
    size_t count;
    grid_span spans[BATCH_SPANS];
} batch;

static grid_status add_words(void *context, int64_t x, int64_t y, const uint64_t *words, size_t count)
{
    batch *pending = context;
    for (size_t i = 0; i < count; i++) {
        pending->spans[pending->count] = (grid_span){x + (int64_t)i * 64, y, words[i], 1};
        pending->count += words[i] != 0;
        if (pending->count < BATCH_SPANS) continue;
        pending->count = 0;
        grid_status status = pending->take(pending->context, pending->spans, BATCH_SPANS);
        if (status != GRID_OK) return status;
    }
    return GRID_OK;
}

grid_status grid_content_scan(const grid_content *content, grid_spans_fn take, void *context)
{
    if (!content->life) return take(context, content->pattern->cells.spans, content->pattern->cells.count);
    batch pending = {.take = take, .context = context};
    grid_status status = grid_life_scan(content->life, &content->pattern->allocator, add_words, &pending);
    return status == GRID_OK ? take(context, pending.spans, pending.count) : status;
}

static grid_status scan_stored_layers(const grid_content *content, grid_layered_span_fn take, void *context)
{
    int count = grid_layered_count(content->pattern->layers);
    grid_cursor cursors[GRID_MOST_LAYERS];
    for (int i = 0; i < count; i++) cursors[i] = grid_cursor_over(&content->pattern->layers[i]);
    uint64_t words[GRID_MOST_LAYERS] = {0};
    grid_status status = GRID_OK;
    for (grid_span span; status == GRID_OK && (span = grid_take_next_stretch(cursors, count, words)).words;)
        status = take(context, &span, words);
    return status;
}

typedef struct layered_scan {
    const grid_content *content;
    grid_layered_span_fn take;
    void *context;
} layered_scan;

static grid_status add_other_layers(void *context, const grid_span *spans, size_t count)
{
    const layered_scan *scan = context;
    int layers = grid_rule_layers(scan->content->rule);
    grid_status status = GRID_OK;
    for (const grid_span *span = spans; span < spans + count && status == GRID_OK; span++) {
        uint64_t words[GRID_MOST_LAYERS] = {span->bits};
        grid_layers word = grid_layers_wrap(words, grid_highest_bit(span->bits) + 1, 1, layers);
        if (layers > 1) grid_life_read_layers(scan->content->life, span->x, span->y, &word);
        status = scan->take(scan->context, span, words);
    }
    return status;
}

grid_status grid_content_scan_layers(const grid_content *content, grid_layered_span_fn take, void *context)
{
    if (!content->life) return scan_stored_layers(content, take, context);
    return grid_content_scan(content, add_other_layers, &(layered_scan){content, take, context});
}

grid_status grid_check_two_states(const grid_content *content, const char *format, grid_error *error)
{
    if (content->rule->states == 2) return GRID_OK;
    const grid_rule *life = grid_rule_or_life(NULL);
    grid_status status = content->life ? grid_life_check_states(content->life, life, error)
                                       : grid_pattern_check_states(content->pattern, life, error);
    if (status != GRID_ERR_ARGUMENT) return status;
    return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0,
                     "the pattern has cell states above 1, and %s cannot hold them: use RLE or macrocell", format);
}

/* Showing a pattern or a board to the writers in one way, with no copy of its cells. */
#include "life/exposed.h"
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

/* Finding one pattern in another.

   The first live cell of the wanted pattern, its anchor, must fall on a live cell. So each word of the searched pattern
   gives up to 64 candidates, and each further cell of the wanted pattern rules out all those that lack it in one step.
   A candidate that has every live cell is a match if its surroundings hold no more live cells than those. Where
   there are more states, each further layer must then match in the same way. */
#include "pattern/algebra.h"

typedef struct expansion {
    const grid_allocator *allocator;
    grid_cells layers[GRID_MOST_LAYERS]; /* every span is one word */
} expansion;

static grid_status add_words(void *context, int64_t x, int64_t y, const uint64_t *words, size_t count)
{
    expansion *to = context;
    grid_status status = GRID_OK;
    for (size_t i = 0; i < count && status == GRID_OK; i++)
        status = grid_cells_add(&to->layers[0], to->allocator, (grid_span){x + (int64_t)i * 64, y, words[i], 1});
    return status;
}

static grid_status add_block(void *context, int64_t x, int64_t y, const grid_layers *block)
{
    expansion *to = context;
    return grid_layered_add_block(to->layers, to->allocator, (grid_cell){x, y}, block);
}

/* At least as many words as have a live cell. */
static uint64_t most_words(const grid_pattern *pattern)
{
    uint64_t words = pattern->tree ? grid_life_tree_tiles(pattern->tree) * GRID_TILE : 0;
    for (size_t i = 0; i < pattern->cells.count; i++)
        words = grid_saturating_add(words, (uint64_t)pattern->cells.spans[i].words);
    return words < pattern->cells.population ? words : pattern->cells.population;
}

static grid_status expand_spans(const grid_cells *from, const grid_allocator *allocator, grid_cells *to)
{
    grid_status status = GRID_OK;
    for (size_t i = 0; i < from->count; i++) {
        const grid_span *span = &from->spans[i];
        for (int64_t word = 0; word < span->words && status == GRID_OK; word++)
            status = grid_cells_add(to, allocator, (grid_span){span->x + word * 64, span->y, span->bits, 1});
    }
    return status;
}

/* A scan needs no sorting afterward, but gives only the live cells. */
static grid_status expand_tree(const grid_life *tree, expansion *to)
{
    return grid_life_rule(tree)->states == 2 ? grid_life_scan(tree, to->allocator, add_words, to)
                                             : grid_life_visit_layers(tree, add_block, to);
}

static grid_status expand(const grid_pattern *pattern, expansion *to)
{
    grid_status status = grid_cells_reserve(&to->layers[0], to->allocator, most_words(pattern));
    if (status == GRID_OK && pattern->tree) status = expand_tree(pattern->tree, to);
    for (int i = 0; i < GRID_MOST_LAYERS && status == GRID_OK; i++)
        status = expand_spans(&pattern->layers[i], to->allocator, &to->layers[i]);
    return status == GRID_OK ? grid_layered_finish(to->layers, to->allocator) : status;
}

static uint64_t count_within(const grid_cells *cells, grid_frame frame)
{
    uint64_t count = 0;
    for (size_t i = grid_cells_find(cells, (grid_cell){frame.left, frame.top});
         i < cells->count && cells->spans[i].y <= frame.bottom;) {
        const grid_span *span = &cells->spans[i];
        count += (uint64_t)grid_count_bits(span->bits & grid_columns_mask(span->x, frame.left, frame.right));
        if (grid_span_last(span) < frame.left)
            i = grid_cells_find(cells, (grid_cell){frame.left, span->y});
        else
            i = span->x > frame.right ? grid_cells_find(cells, (grid_cell){frame.left, span->y + 1}) : i + 1;
    }
    return count;
}

/* Of the places for the anchor in the word `candidates`, those at which every live cell of `wanted` is there. */
static uint64_t keep_covered(const grid_cells *searched, const grid_cells *wanted, grid_cell anchor,
                             grid_span candidates)
{
    for (size_t i = 0; i < wanted->count && candidates.bits; i++) {
        const grid_span *span = &wanted->spans[i];
        for (uint64_t bits = span->bits; bits && candidates.bits; bits &= bits - 1) {
            grid_cell step = {span->x + grid_lowest_bit(bits) - anchor.x, span->y - anchor.y};
            uint64_t alive = 0;
            grid_cells_paint(searched, (grid_cell){candidates.x + step.x, candidates.y + step.y}, 64, &alive);
            candidates.bits &= alive;
        }
    }
    return candidates.bits;
}

static bool has_no_more_cells(const grid_cells *searched, const grid_cells *wanted, int layers, grid_frame around)
{
    for (int i = 0; i < layers; i++)
        if (count_within(&searched[i], around) != wanted[i].population) return false;
    return true;
}

/* Both patterns come as a set for each layer, and `wanted` is no wider or taller than `searched`. The places that go to
   `out` are in stored coordinates. */
static uint64_t search(const grid_cells *searched, const grid_cells *wanted, int32_t margin, grid_cell *out,
                       size_t capacity)
{
    grid_rect room = searched->bounds, shape = wanted->bounds;
    int layers = (int)grid_max(grid_layered_count(searched), grid_layered_count(wanted));
    grid_cell anchor = {grid_span_first(wanted->spans), wanted->spans->y};
    int64_t indent = anchor.x - shape.x;
    int64_t first = room.x + indent, last = first + (room.width - shape.width);
    uint64_t count = 0;
    for (size_t i = 0; i < searched->count && searched->spans[i].y <= room.y + (room.height - shape.height); i++) {
        grid_span word = searched->spans[i];
        word.bits &= grid_columns_mask(word.x, first, last);
        for (int layer = 0; layer < layers; layer++)
            word.bits = keep_covered(&searched[layer], &wanted[layer], anchor, word);
        for (uint64_t bits = word.bits; bits; bits &= bits - 1) {
            grid_cell at = {word.x + grid_lowest_bit(bits) - indent, word.y};
            grid_frame around =
                grid_frame_grown(grid_frame_of_rect((grid_rect){at.x, at.y, shape.width, shape.height}), margin);
            if (!has_no_more_cells(searched, wanted, layers, around)) continue;
            if (count < capacity) out[count] = at;
            count++;
        }
    }
    return count;
}

grid_status grid_pattern_find(const grid_pattern *pattern, const grid_pattern *wanted, int32_t margin, grid_cell *out,
                              size_t capacity, uint64_t *count)
{
    *count = 0;
    if (!wanted->cells.population || margin < 0) return GRID_ERR_ARGUMENT;
    grid_rect room = pattern->cells.bounds, shape = wanted->cells.bounds;
    if (shape.width > room.width || shape.height > room.height) return GRID_OK;
    expansion searched = {.allocator = &pattern->allocator}, sought = searched;
    grid_status status = expand(pattern, &searched);
    if (status == GRID_OK) status = expand(wanted, &sought);
    if (status == GRID_OK) *count = search(searched.layers, sought.layers, margin, out, capacity);
    grid_cell shift = grid_pattern_shift(pattern);
    for (size_t i = 0; i < capacity && i < *count; i++) out[i] = (grid_cell){out[i].x + shift.x, out[i].y + shift.y};
    grid_layered_free(searched.layers, &pattern->allocator);
    grid_layered_free(sought.layers, &pattern->allocator);
    return status;
}

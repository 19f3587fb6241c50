/* Making, copying and freeing a pattern, and replacing its cells. */
#include "pattern/pattern.h"

#include "core/memory.h"

#include <string.h>

grid_status grid_pattern_create(const grid_allocator *allocator, grid_pattern **pattern)
{
    grid_allocator memory = grid_allocator_or_default(allocator);
    *pattern = GRID_NEW(&memory, grid_pattern, 1);
    if (!*pattern) return GRID_ERR_MEMORY;
    **pattern = (grid_pattern){.allocator = memory};
    return GRID_OK;
}

static void drop_cells(grid_pattern *pattern)
{
    grid_layered_free(pattern->layers, &pattern->allocator);
    grid_life_destroy(pattern->tree);
    pattern->tree = NULL;
}

void grid_pattern_take_tree(grid_pattern *pattern, grid_life *tree)
{
    drop_cells(pattern);
    pattern->tree = tree;
    pattern->cells.population = grid_life_population(tree);
    (void)grid_life_bounds(tree, &pattern->cells.bounds);
}

void grid_new_cells_free(grid_new_cells *cells, const grid_allocator *allocator)
{
    grid_layered_free(cells->layers, allocator);
    grid_life_destroy(cells->tree);
}

grid_status grid_pattern_adopt(grid_pattern *pattern, grid_new_cells *cells, grid_status status, grid_cell origin)
{
    if (status != GRID_OK) {
        grid_new_cells_free(cells, &pattern->allocator);
        return status;
    }
    if (cells->tree) {
        grid_pattern_take_tree(pattern, cells->tree);
        pattern->algorithm = GRID_ALGORITHM_AUTO;
    } else {
        drop_cells(pattern);
        memcpy(pattern->layers, cells->layers, sizeof cells->layers);
    }
    pattern->position = (grid_cell){origin.x + pattern->cells.bounds.x, origin.y + pattern->cells.bounds.y};
    pattern->centered = (grid_cell){0, 0};
    memset(pattern->notes, 0, sizeof pattern->notes);
    return GRID_OK;
}

void grid_pattern_release(grid_pattern *pattern)
{
    for (int field = 0; field < GRID_PATTERN_FIELDS; field++)
        grid_text_free(&pattern->fields[field], &pattern->allocator);
    drop_cells(pattern);
    grid_rule_destroy(pattern->rule);
    pattern->rule = NULL;
}

void grid_pattern_destroy(grid_pattern *pattern)
{
    if (!pattern) return;
    grid_pattern_release(pattern);
    GRID_DELETE(&pattern->allocator, grid_pattern, pattern, 1);
}

static grid_status copy_spans(const grid_cells *from, const grid_allocator *allocator, grid_cells *to)
{
    to->population = from->population;
    to->bounds = from->bounds;
    grid_status status = grid_cells_reserve(to, allocator, from->count);
    if (status != GRID_OK || !from->count) return status;
    memcpy(to->spans, from->spans, from->count * sizeof *from->spans);
    to->count = from->count;
    return GRID_OK;
}

static grid_status copy_cells(const grid_pattern *from, grid_pattern *to)
{
    grid_status status = from->tree ? grid_life_copy(from->tree, &to->allocator, &to->tree) : GRID_OK;
    for (int i = 0; i < GRID_MOST_LAYERS && status == GRID_OK; i++)
        status = copy_spans(&from->layers[i], &to->allocator, &to->layers[i]);
    return status;
}

/* Fills an empty pattern, which can be destroyed whatever happens. */
static grid_status copy_parts(const grid_pattern *from, grid_pattern *to)
{
    memcpy(to->notes, from->notes, sizeof to->notes);
    to->board = from->board;
    to->other_board = from->other_board;
    to->generation = from->generation;
    to->algorithm = from->algorithm;
    to->position = from->position;
    to->centered = from->centered;
    grid_status status = copy_cells(from, to);
    for (int field = 0; field < GRID_PATTERN_FIELDS && status == GRID_OK; field++) {
        const grid_text *text = &from->fields[field];
        if (text->size) status = grid_text_append(&to->fields[field], &to->allocator, text->bytes, text->size);
    }
    return status == GRID_OK && from->rule ? grid_rule_clone(from->rule, &to->allocator, &to->rule) : status;
}

grid_status grid_pattern_copy(const grid_pattern *pattern, const grid_allocator *allocator, grid_pattern **copy)
{
    grid_status status = grid_pattern_create(allocator, copy);
    if (status == GRID_OK) status = copy_parts(pattern, *copy);
    if (status == GRID_OK) return GRID_OK;
    grid_pattern_destroy(*copy);
    *copy = NULL;
    return status;
}

uint64_t grid_pattern_generation(const grid_pattern *pattern)
{
    return pattern->generation;
}

void grid_pattern_set_generation(grid_pattern *pattern, uint64_t generation)
{
    pattern->generation = generation;
}

uint64_t grid_pattern_population(const grid_pattern *pattern)
{
    return pattern->cells.population;
}

/* Adding cells of any state to the sparse sets of their layers. */
#include "pattern/layered.h"

#include "pattern/cursor.h"

grid_status grid_layered_add_run(grid_cells *layers, const grid_allocator *allocator, grid_cell start, int64_t length,
                                 int state)
{
    grid_status status = GRID_OK;
    for (int i = 0; i < grid_layers_for(state + 1) && status == GRID_OK; i++)
        if (grid_state_in_layer(state, i)) status = grid_cells_add_run(&layers[i], allocator, start, length);
    return status;
}

grid_status grid_layered_add_block(grid_cells *layers, const grid_allocator *allocator, grid_cell corner,
                                   const grid_layers *block)
{
    grid_status status = GRID_OK;
    for (int i = 0; i < block->count && status == GRID_OK; i++) {
        grid_bitmap layer = grid_layer(block, i);
        status = grid_cells_add_bitmap(&layers[i], allocator, corner, &layer);
    }
    return status;
}

grid_status grid_layered_finish(grid_cells *layers, const grid_allocator *allocator)
{
    grid_status status = GRID_OK;
    for (int i = 0; i < GRID_MOST_LAYERS && status == GRID_OK; i++) status = grid_cells_finish(&layers[i], allocator);
    return status;
}

void grid_layered_free(grid_cells *layers, const grid_allocator *allocator)
{
    for (int i = 0; i < GRID_MOST_LAYERS; i++) grid_cells_free(&layers[i], allocator);
}

int grid_layered_count(const grid_cells *layers)
{
    int count = GRID_MOST_LAYERS;
    while (count > 1 && !layers[count - 1].count) count--;
    return count;
}

int grid_layered_highest_state(const grid_cells *layers)
{
    int count = grid_layered_count(layers);
    if (count == 1) return layers[0].count > 0;
    grid_cursor cursors[GRID_MOST_LAYERS];
    for (int i = 0; i < count; i++) cursors[i] = grid_cursor_over(&layers[i]);
    uint64_t words[GRID_MOST_LAYERS];
    const grid_layers stretch = grid_layers_wrap(words, 64, 1, count);
    int64_t highest = 0;
    while (grid_take_next_stretch(cursors, count, words).words)
        highest = grid_max(highest, grid_layers_highest_state(&stretch));
    return (int)highest;
}

grid_status grid_layered_keep_odd_states(grid_cells *layers, const grid_allocator *allocator)
{
    grid_cursor cursors[] = {grid_cursor_over(&layers[0]), grid_cursor_over(&layers[1])};
    grid_cells odd = {0};
    uint64_t words[2];
    grid_status status = GRID_OK;
    for (grid_span span; status == GRID_OK && (span = grid_take_next_stretch(cursors, 2, words)).words;) {
        span.bits = words[0] & ~words[1];
        status = grid_cells_add(&odd, allocator, span);
    }
    grid_layered_free(layers, allocator);
    layers[0] = odd;
    return status == GRID_OK ? grid_cells_finish(&layers[0], allocator) : status;
}

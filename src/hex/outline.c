/* The outlines of a set of hexes. The hexes are scanned in order for a side that faces outward and is not yet traced.
   From each such side, the border is followed until it closes, and every side on the way is marked as traced. So each
   loop is listed once, and holes need no special case. */
#include "bitmap/rows.h"
#include "hex/search.h"

typedef struct tracer {
    grid_hex_search *search;
    const grid_bitmap *cells;
    grid_hex_border *out;
    size_t capacity;
    uint64_t count;
    int32_t loops;
} tracer;

static uint8_t *traced_sides(const tracer *t, grid_cell cell)
{
    return &t->search->traced[grid_cell_index(&t->search->base, cell)];
}

static bool find_inner_neighbor(const tracer *t, grid_cell cell, int side, grid_cell *next)
{
    return grid_map_step(&t->search->map, cell, side, next) && grid_map_bit(t->cells, *next);
}

/* Three hexes meet at each vertex, so a border goes on in one way only: round this hex, or onto the next. */
static void trace_loop(tracer *t, grid_cell cell, int side)
{
    while (!(*traced_sides(t, cell) >> side & 1)) {
        *traced_sides(t, cell) |= (uint8_t)(1 << side);
        if (t->count < t->capacity)
            t->out[t->count] = (grid_hex_border){grid_map_hex(&t->search->map, cell), side, t->loops};
        t->count++;

        grid_cell next;
        bool turns_outward = find_inner_neighbor(t, cell, side + 1, &next);
        if (turns_outward) cell = next;
        side = (side + (turns_outward ? GRID_MAP_SIDES - 1 : 1)) % GRID_MAP_SIDES;
    }
    t->loops++;
}

/* Once all of a hex's sides are traced no loop comes back to it, so its marks are cleared for the next outline. */
static void trace_hex(tracer *t, grid_cell cell)
{
    for (int side = 0; side < GRID_MAP_SIDES; side++) {
        grid_cell next;
        if (!(*traced_sides(t, cell) >> side & 1) && !find_inner_neighbor(t, cell, side, &next))
            trace_loop(t, cell, side);
    }
    *traced_sides(t, cell) = 0;
}

uint64_t grid_hex_search_outline(grid_hex_search *search, const grid_bitmap *cells, grid_hex_border *out,
                                 size_t capacity)
{
    tracer t = {.search = search, .cells = cells, .out = out, .capacity = capacity};
    int64_t width = grid_min(cells->width, search->map.width), height = grid_min(cells->height, search->map.height);
    for (int64_t y = 0; y < height; y++) {
        for (int64_t x = 0; x < width; x += 64) {
            uint64_t word = grid_bitmap_row(cells, y)[x / 64] & grid_low_bits(width - x);
            for (; word; word &= word - 1) {
                grid_cell cell = {x + grid_lowest_bit(word), y};
                if (grid_map_has(&search->map, cell)) trace_hex(&t, cell);
            }
        }
    }
    return t.count;
}

/* Editing and reading a dish, and cutting its envelope into clusters. dish_template.h runs it. */
#include "object/dish.h"

#include "core/assert.h"
#include "core/simd.h"

enum { WIDTH = GRID_DISH_TILE_WIDTH, HEIGHT = GRID_DISH_TILE_HEIGHT, MARGIN = GRID_DISH_PASS };
enum { WINDOW_WORDS = GRID_DISH_TILE_WORDS + 1, MOST_SHIP_BIRTHS = 12 };

GRID_SIMD_DECLARE(grid_dish_kernels, grid_dish_kernels);

const grid_dish_kernels *grid_dish_pick_kernels(void)
{
    grid_simd path = grid_simd_path_within(WINDOW_WORDS);
    return GRID_SIMD_TABLE(grid_dish_kernels, path);
}

/* Where row `y` of a tile is, from the start of its window. */
static size_t row_offset(unsigned y)
{
    return grid_dish_index(0, y);
}

bool grid_dish_holds(grid_rect box)
{
    return box.x >= 2 * WIDTH && box.x + box.width <= GRID_DISH_WIDTH - 2 * WIDTH && box.y >= 2 * HEIGHT &&
           box.y + box.height <= GRID_DISH_HEIGHT - 2 * HEIGHT;
}

bool grid_dish_has_spilled(const grid_dish *dish)
{
    uint64_t tiles = 0;
    for (uint64_t strips = dish->awake.strips; strips; strips &= strips - 1)
        tiles |= dish->awake.tiles[grid_lowest_bit(strips)];
    return (dish->awake.strips & (1 | (uint64_t)1 << (GRID_DISH_STRIPS - 1))) != 0 ||
           (tiles & (1 | (uint64_t)1 << (GRID_DISH_STRIP_TILES - 1))) != 0;
}

void grid_dish_clear(grid_dish *dish)
{
    for (unsigned strip = 0, tile = 0; grid_dish_tiles_take(&dish->used, &strip, &tile);) {
        for (size_t plane = 0; plane < GRID_DISH_PLANES; plane++) {
            size_t first = grid_dish_window(strip, tile) + plane * GRID_DISH_PLANE_WORDS;
            for (size_t i = first; i < first + WINDOW_WORDS; i++)
                dish->layers[0].words[i] = dish->layers[1].words[i] = dish->envelope.words[i] = 0;
        }
    }
    dish->awake = dish->used;
}

/* The tiles of a strip that some rows cross. */
static uint64_t tiles_of_rows(int64_t top, int64_t bottom)
{
    return grid_low_bits((bottom - 1) / HEIGHT + 1) & ~grid_low_bits(top / HEIGHT);
}

void grid_dish_flip(grid_dish *dish, grid_cell_span cells)
{
    if (cells.count == 0) return;
    grid_rect box = grid_span_bounds(cells);
    GRID_ASSERT(grid_dish_holds(box));
    for (size_t i = 0; i < cells.count; i++) {
        unsigned x = (unsigned)cells.items[i].x, y = (unsigned)cells.items[i].y;
        dish->layers[dish->present].words[grid_dish_index(x / WIDTH, y)] ^= (uint64_t)1 << (x % WIDTH + MARGIN);
    }
    uint64_t tiles = tiles_of_rows(box.y - MARGIN, box.y + box.height + MARGIN);
    for (int64_t strip = (box.x - MARGIN) / WIDTH; strip * WIDTH < box.x + box.width + MARGIN; strip++) {
        dish->awake.tiles[strip] |= tiles, dish->awake.strips |= (uint64_t)1 << strip;
        dish->used.tiles[strip] |= tiles, dish->used.strips |= (uint64_t)1 << strip;
    }
}

/* At least 56 cells of a row, from column `x` on, which must not be in the last strip. */
static uint64_t row_from(const grid_dish_layer *layer, unsigned x, unsigned y)
{
    const uint64_t *word = &layer->words[grid_dish_index(x / WIDTH, y)];
    return word[0] >> (x % WIDTH + MARGIN) | word[GRID_DISH_STRIP_WORDS] >> MARGIN << (WIDTH - x % WIDTH);
}

/* The edges of the part of a rectangle that may have live cells. */
typedef struct edges {
    int64_t left, top, right, bottom;
} edges;

static bool clip(grid_rect box, edges *e)
{
    *e = (edges){grid_max(box.x, 0), grid_max(box.y, 0), grid_min(box.x + box.width, GRID_DISH_WIDTH - WIDTH),
                 grid_min(box.y + box.height, GRID_DISH_HEIGHT)};
    return e->left < e->right && e->top < e->bottom;
}

bool grid_dish_has_used(const grid_dish *dish, grid_rect box)
{
    edges e;
    if (!clip(box, &e)) return false;
    uint64_t tiles = 0;
    for (int64_t strip = e.left / WIDTH; strip * WIDTH < e.right; strip++) tiles |= dish->used.tiles[strip];
    return (tiles & tiles_of_rows(e.top, e.bottom)) != 0;
}

bool grid_dish_is_clear(const grid_dish *dish, grid_rect box)
{
    edges e;
    if (!clip(box, &e)) return true;
    uint64_t live = 0, tiles = tiles_of_rows(e.top, e.bottom);
    for (int64_t strip = e.left / WIDTH; strip * WIDTH < e.right; strip++) {
        if (!(dish->used.tiles[strip] & tiles)) continue;
        uint64_t columns = 0;
        for (int64_t y = e.top; y < e.bottom; y++)
            columns |= dish->layers[dish->present].words[grid_dish_index((unsigned)strip, (unsigned)y)];
        live |= columns >> MARGIN & grid_low_bits(e.right - strip * WIDTH) & ~grid_low_bits(e.left - strip * WIDTH);
    }
    return live == 0;
}

grid_rect grid_dish_bounds_in(const grid_dish *dish, grid_rect box)
{
    const grid_rect none = {0, 0, 0, 0};
    edges e;
    if (!clip(box, &e)) return none;
    int64_t left = e.left, top = e.top, right = e.right, bottom = e.bottom;
    uint64_t within = grid_low_bits(right - left), columns = 0, rows = 0;
    for (int64_t y = top; y < bottom; y++) {
        uint64_t row = row_from(&dish->layers[dish->present], (unsigned)left, (unsigned)y) & within;
        columns |= row;
        rows |= (uint64_t)(row != 0) << (y - top);
    }
    if (!columns) return none;
    int x = grid_lowest_bit(columns), y = grid_lowest_bit(rows);
    return (grid_rect){left + x, top + y, grid_highest_bit(columns) + 1 - x, grid_highest_bit(rows) + 1 - y};
}

void grid_dish_read(grid_work *work, const grid_dish *dish, grid_rect box, grid_cell_list *cells)
{
    cells->count = 0;
    for (int64_t y = box.y; y < box.y + box.height; y++) {
        uint64_t row = row_from(&dish->layers[dish->present], (unsigned)box.x, (unsigned)y);
        grid_cell_list_add_word(work, cells, box.x, y, row & grid_low_bits(box.width));
    }
}

bool grid_dish_may_hold_ship(const grid_dish *dish, unsigned strip, unsigned tile, grid_cell *born)
{
    size_t window = grid_dish_window(strip, tile);
    const uint64_t *now = dish->layers[dish->present].words + window;
    const uint64_t *before = dish->layers[dish->present ^ 1].words + window;
    uint64_t columns = 0;
    VEC_UNROLL
    for (unsigned plane = 0; plane < GRID_DISH_PLANES; plane++)
        for (size_t i = row_offset(plane); i < row_offset(plane) + GRID_DISH_TILE_WORDS; i++)
            columns |= now[i] ^ before[i];
    if (!columns || grid_count_bits(columns) > MOST_SHIP_BIRTHS) return false;
    int births = 0, deaths = 0;
    for (unsigned y = 0; y < HEIGHT && births <= MOST_SHIP_BIRTHS; y++) {
        uint64_t live = now[row_offset(y)], changed = live ^ before[row_offset(y)];
        if (!changed) continue;
        births += grid_count_bits(changed & live);
        deaths += grid_count_bits(changed & ~live);
        if (changed & live)
            *born = (grid_cell){(int)strip * WIDTH + grid_lowest_bit(changed & live) - MARGIN, tile * HEIGHT + y};
    }
    return births > 0 && births <= MOST_SHIP_BIRTHS && births == deaths;
}

uint64_t grid_dish_hash(const grid_dish *dish)
{
    uint64_t hash = 0;
    grid_dish_tiles tiles = dish->used;
    for (unsigned strip = 0, tile = 0; grid_dish_tiles_take(&tiles, &strip, &tile);) {
        size_t window = grid_dish_window(strip, tile);
        for (unsigned y = 0; y < HEIGHT; y++) {
            size_t i = window + row_offset(y);
            hash += grid_mix(dish->layers[dish->present].words[i], i) - grid_mix(0, i);
        }
    }
    return hash;
}

uint64_t grid_dish_fingerprint(const grid_dish *dish)
{
    uint64_t print = 0;
    grid_dish_tiles left = dish->awake;
    for (unsigned strip = 0, tile = 0; grid_dish_tiles_take(&left, &strip, &tile);) {
        const uint64_t *words = dish->layers[dish->present].words + grid_dish_window(strip, tile);
        uint64_t sum = 0;
        VEC_UNROLL
        for (unsigned plane = 0; plane < GRID_DISH_PLANES; plane++)
            for (size_t i = 0; i < GRID_DISH_TILE_WORDS; i++) sum = 3 * sum + words[row_offset(plane) + i];
        print += grid_mix(sum, grid_dish_window(strip, tile));
    }
    return print;
}

/* Moves the cells of one word of the envelope that are in `mask` to the end of a list that has room. */
static void take_cells(grid_dish *dish, unsigned strip, unsigned y, uint64_t mask, grid_cell_list *found)
{
    uint64_t *word = &dish->envelope.words[grid_dish_index(strip, y)], taken = *word & mask;
    *word ^= taken;
    for (; taken; taken &= taken - 1)
        found->items[found->count++] = (grid_cell){(int)strip * WIDTH + grid_lowest_bit(taken) - MARGIN, y};
}

/* Floods the envelope from the cells of `queue`, and appends the live ones to `cells`. */
static void flood(grid_work *work, grid_dish *dish, grid_cell_list *queue, grid_cell_list *cells)
{
    enum { SIDE = 2 * GRID_CELL_REACH + 1 };
    while (queue->count > 0 && GRID_RESERVE(work, queue, queue->count + (size_t)SIDE * SIDE)) {
        grid_cell cell = queue->items[--queue->count];
        unsigned strip = (unsigned)cell.x / WIDTH, bit = (unsigned)cell.x % WIDTH + MARGIN, y = (unsigned)cell.y;
        if (dish->layers[dish->present].words[grid_dish_index(strip, y)] >> bit & 1) (void)GRID_PUSH(work, cells, cell);
        uint64_t mask = grid_low_bits(SIDE) << (bit - GRID_CELL_REACH);
        for (unsigned row = y - GRID_CELL_REACH; row <= y + GRID_CELL_REACH; row++) {
            take_cells(dish, strip, row, mask, queue);
            if (bit < MARGIN + GRID_CELL_REACH) take_cells(dish, strip - 1, row, mask << WIDTH, queue);
            if (bit >= MARGIN + WIDTH - GRID_CELL_REACH) take_cells(dish, strip + 1, row, mask >> WIDTH, queue);
        }
    }
}

void grid_dish_take_clusters(grid_work *work, grid_dish *dish, grid_cell_list *cells, grid_numbers *ends)
{
    grid_cell_list queue = {0};
    grid_dish_tiles left = dish->used;
    cells->count = ends->count = 0;
    if (!GRID_RESERVE(work, &queue, (size_t)1)) return;
    for (unsigned strip = 0, tile = 0; grid_dish_tiles_take(&left, &strip, &tile);) {
        for (unsigned y = tile * HEIGHT; y < (tile + 1) * HEIGHT; y++) {
            const uint64_t *word = &dish->envelope.words[grid_dish_index(strip, y)];
            while (*word && grid_work_ok(work)) {
                size_t first = cells->count;
                take_cells(dish, strip, y, *word & (0 - *word), &queue);
                flood(work, dish, &queue, cells);
                if (cells->count > first) (void)GRID_PUSH(work, ends, (uint32_t)cells->count);
            }
        }
    }
    GRID_FREE(work, &queue);
}

/* A bounded board's memory, and moving cells in and out of it. */
#include "life/dense/dense.h"

#include "core/assert.h"
#include "core/memory.h"
#include "life/axis.h"

bool grid_dense_tile_is_alive(const grid_dense *dense, const grid_bitmap *cells, int32_t x, int32_t y)
{
    grid_rect area = grid_dense_box_to_cells(dense, (grid_dense_box){x, y, x + 1, y + 1});
    int32_t last = grid_row_words(area.width) - 1;
    for (int64_t row = area.y; row < area.y + area.height; row++) {
        const uint64_t *word = grid_bitmap_row(cells, row) + x;
        if (word[0] | word[last]) return true;
    }
    return false;
}

static int32_t tile_of(int64_t cell, int32_t count)
{
    return (int32_t)grid_min(cell / GRID_TILE, count - 1);
}

static void write_piece(grid_dense *dense, grid_stretch across, grid_stretch down, const grid_bitmap *cells)
{
    for (int64_t row = 0; row < down.length; row++)
        grid_row_copy(grid_bitmap_row(&dense->cells[0], down.cell + row), across.cell,
                      grid_bitmap_row(cells, down.offset + row), across.offset, across.length);
    int32_t right = tile_of(across.cell + across.length - 1, dense->tiles_across);
    int32_t bottom = tile_of(down.cell + down.length - 1, dense->tiles_down);
    for (int32_t y = tile_of(down.cell, dense->tiles_down); y <= bottom; y++) {
        for (int32_t x = tile_of(across.cell, dense->tiles_across); x <= right; x++)
            grid_tile_map_row(&dense->occupied[0], y)[x] = grid_dense_tile_is_alive(dense, &dense->cells[0], x, y);
        grid_tile_map_sum_up_row(&dense->occupied[0], y);
    }
}

static grid_status write_cells(grid_engine *engine, int64_t x, int64_t y, const grid_bitmap *cells)
{
    grid_status status = grid_check_place(engine->topology, x, y, cells);
    if (status != GRID_OK) return status;
    grid_axes axes = grid_axes_for_callers(engine->topology);
    GRID_EACH_STRETCH (down, &axes.down, y, cells->height) {
        GRID_EACH_STRETCH (across, &axes.across, x, cells->width)
            write_piece((grid_dense *)engine, across, down, cells);
    }
    return GRID_OK;
}

static void read_cells(const grid_engine *engine, int64_t x, int64_t y, grid_bitmap *cells)
{
    const grid_bitmap *present = &((const grid_dense *)engine)->cells[0];
    grid_axes axes = grid_axes_for_callers(engine->topology);
    if (!axes.across.wraps) grid_bitmap_fill(cells, false);
    GRID_EACH_STRETCH (down, &axes.down, y, cells->height) {
        GRID_EACH_STRETCH (across, &axes.across, x, cells->width) {
            for (int64_t row = 0; row < down.length; row++)
                grid_row_copy(grid_bitmap_row(cells, down.offset + row), across.offset,
                              grid_bitmap_row(present, down.cell + row), across.cell, across.length);
        }
    }
}

/* A view of tiles `start` to `end` in row `y` of the present. */
static grid_bitmap view_run(const grid_dense *dense, int32_t start, int32_t end, int32_t y)
{
    grid_rect area = grid_dense_box_to_cells(dense, (grid_dense_box){start, y, end, y + 1});
    return (grid_bitmap){grid_bitmap_row(&dense->cells[0], area.y) + start, dense->cells[0].stride, (int32_t)area.width,
                         (int32_t)area.height};
}

static grid_status visit_runs(const grid_engine *engine, grid_life_visit_fn visit, void *context)
{
    const grid_dense *dense = (const grid_dense *)engine;
    grid_status status = GRID_OK;
    for (int32_t y = 0; (y = grid_tile_map_next_row(&dense->occupied[0], y)) < dense->tiles_down; y++) {
        const uint8_t *row = grid_tile_map_row(&dense->occupied[0], y);
        for (int32_t start = 0, end = 0; status == GRID_OK && grid_next_run(row, dense->tiles_across, &start, &end);) {
            grid_bitmap run = view_run(dense, start, end, y);
            status = visit(context, (int64_t)start * GRID_TILE, (int64_t)y * GRID_TILE, &run);
        }
    }
    return status;
}

static grid_status scan_rows(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take,
                             void *context)
{
    (void)allocator;
    const grid_dense *dense = (const grid_dense *)engine;
    grid_status status = GRID_OK;
    for (int32_t y = 0; y < engine->topology.height && status == GRID_OK; y++) {
        int32_t tile_y = tile_of(y, dense->tiles_down);
        const uint8_t *occupied = grid_tile_map_row(&dense->occupied[0], tile_y);
        for (int32_t start = 0, end = 0;
             status == GRID_OK && grid_next_run(occupied, dense->tiles_across, &start, &end);)
            status = take(context, (int64_t)start * GRID_TILE, y, grid_bitmap_row(&dense->cells[0], y) + start,
                          (size_t)grid_row_words(view_run(dense, start, end, tile_y).width));
    }
    return status;
}

static uint64_t count_cells(const grid_engine *engine)
{
    const grid_dense *dense = (const grid_dense *)engine;
    uint64_t count = 0;
    for (int32_t y = 0; (y = grid_tile_map_next_row(&dense->occupied[0], y)) < dense->tiles_down; y++) {
        const uint8_t *row = grid_tile_map_row(&dense->occupied[0], y);
        int32_t left = dense->tiles_across, start = 0, end = 0;
        while (grid_next_run(row, dense->tiles_across, &start, &end)) left = (int32_t)grid_min(left, start);
        GRID_ASSERT(left < end);
        /* One long run through memory is much faster than many short ones. */
        bool whole = end - left > dense->tiles_across / 2;
        grid_bitmap run = view_run(dense, whole ? 0 : left, end, y);
        count += whole ? grid_count_words(run.words, run.stride * (size_t)run.height) : grid_bitmap_count(&run);
    }
    return count;
}

static void clear_cells(grid_engine *engine)
{
    grid_dense *dense = (grid_dense *)engine;
    for (int32_t y = 0; (y = grid_tile_map_next_row(&dense->occupied[0], y)) < dense->tiles_down; y++) {
        const uint8_t *row = grid_tile_map_row(&dense->occupied[0], y);
        for (int32_t start = 0, end = 0; grid_next_run(row, dense->tiles_across, &start, &end);) {
            grid_bitmap run = view_run(dense, start, end, y);
            grid_bitmap_fill(&run, false);
        }
    }
    grid_tile_map_clear(&dense->occupied[0]);
}

static void destroy(grid_engine *engine)
{
    grid_dense *dense = (grid_dense *)engine;
    grid_release(&dense->engine.allocator, dense->memory, dense->memory_size, 1, GRID_LINE_BYTES);
    GRID_DELETE(&dense->engine.allocator, grid_dense, dense, 1);
}

static const grid_engine_ops DENSE = {.create = grid_dense_create,
                                      .destroy = destroy,
                                      .clear = clear_cells,
                                      .write = write_cells,
                                      .read = read_cells,
                                      .advance = grid_dense_advance,
                                      .population = count_cells,
                                      .visit = visit_runs,
                                      .scan = scan_rows,
                                      .copy = grid_copy_by_visit,
                                      .bounds = grid_bounds_by_visit,
                                      .hash = grid_hash_by_visit,
                                      .cells = grid_cells_by_visit};

/* Rows that are a multiple of 1 KiB apart would crowd into a few cache sets. */
static size_t choose_stride(int32_t width)
{
    size_t words = (size_t)grid_row_words(width);
    return words % 128 == 0 ? words + GRID_LINE_WORDS : words;
}

static grid_status allocate_cells(grid_dense *dense)
{
    grid_topology topology = dense->engine.topology;
    size_t stride = choose_stride(topology.width);
    uint64_t words = ((uint64_t)stride * (uint64_t)topology.height / GRID_LINE_WORDS + 1) * GRID_LINE_WORDS;
    uint64_t map_size = ((uint64_t)dense->tiles_across + 1) * (uint64_t)dense->tiles_down;
    dense->memory_size = 2 * words * sizeof(uint64_t) + 3 * map_size;
    uint64_t *memory = dense->memory = grid_allocate(&dense->engine.allocator, dense->memory_size, 1, GRID_LINE_BYTES);
    if (!memory) return GRID_ERR_MEMORY;
    memset(memory, 0, (size_t)dense->memory_size);
    for (size_t i = 0; i < 2; i++)
        dense->cells[i] = (grid_bitmap){memory + i * words, stride, topology.width, topology.height};
    grid_tile_map *maps[] = {&dense->occupied[0], &dense->occupied[1], &dense->due};
    for (size_t i = 0; i < 3; i++) {
        uint8_t *bytes = (uint8_t *)(memory + 2 * words) + i * map_size;
        *maps[i] = (grid_tile_map){bytes + dense->tiles_down, bytes, dense->tiles_across, dense->tiles_down};
    }
    return GRID_OK;
}

grid_status grid_dense_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                              grid_engine **engine)
{
    (void)rule;
    GRID_ASSERT(grid_topology_is_bounded(topology));
    *engine = NULL;
    grid_dense *dense = GRID_NEW(allocator, grid_dense, 1);
    if (!dense) return GRID_ERR_MEMORY;
    *dense = (grid_dense){.engine = {&DENSE, *allocator, topology, .layers = 1,
                                     .max_workers = grid_dense_max_workers(topology),
                                     .scratch_words = grid_dense_scratch_words(topology)},
                          .tiles_across = (int32_t)grid_max(1, topology.width / GRID_TILE),
                          .tiles_down = (int32_t)grid_max(1, topology.height / GRID_TILE)};
    grid_status status = allocate_cells(dense);
    if (status == GRID_OK)
        *engine = &dense->engine;
    else
        destroy(&dense->engine);
    return status;
}

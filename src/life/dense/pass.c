/* Cuts a pass into panels and boxes, to price it and then to run it. */
#include "life/dense/pass.h"

#include "core/assert.h"
#include "life/window/window.h"
#include "rule/step.h"

/* A panel's most tiles. A step's panel is a few whole rows of tiles instead. */
enum { PANEL_ACROSS = 128, PANEL_DOWN = 64, STEP_PANEL_DOWN = 4 };

/* Costs are counted in updates: the time that one cell takes for one generation of B3/S23 in a large window. */
enum {
    UPDATES_A_NANOSECOND = 100, /* with AVX2, between 150 on an idle core and 80 on a shared one */
    STEP_COST = 2,              /* more for each cell of a plain step, which shifts its words and waits for memory */
    CONVERSION_COST = 4,        /* for each cell that goes into a window and back */
    BOX_COST = 16384,           /* for finding a box and setting it up */
    SEAM_COLUMNS = 1,           /* a window's seams take as long as this many more words in each row, */
    SEAM_ROWS = 8               /* and this many more rows */
};

_Static_assert((int)GRID_MAX_MARGIN <= (int)GRID_TILE, "in one pass, cells must not spread past the next tile");

size_t grid_dense_scratch_words(grid_topology topology)
{
    int lanes = grid_window_kernels_in_use()->lanes;
    int32_t margins = 2 * GRID_MAX_MARGIN;
    int32_t width = (int32_t)grid_min(topology.width, (PANEL_ACROSS + 1) * GRID_TILE) + margins;
    int32_t height = (int32_t)grid_min(topology.height, grid_segment_words(lanes)) + margins;
    size_t words = grid_window_words(width, height, false, lanes);
    int64_t whole = topology.height < GRID_WHOLE_WORDS
                        ? (int64_t)grid_window_words(width, topology.height + 1, true, lanes)
                        : GRID_WHOLE_WORDS;
    return (size_t)grid_max((int64_t)words, grid_min(whole, GRID_WHOLE_WORDS));
}

int grid_dense_max_workers(grid_topology topology)
{
    int64_t tiles = grid_ceil_div(topology.width, GRID_TILE) * grid_ceil_div(topology.height, GRID_TILE);
    return grid_workers_for((uint64_t)grid_min(tiles, INT32_MAX) * GRID_TILE * GRID_TILE * GRID_MAX_MARGIN, INT32_MAX);
}

/* A box of tiles, cut evenly into panels. */
typedef struct panels {
    const grid_pass *pass;
    grid_dense_box box;
    int32_t across, down;
} panels;

static panels cut_into_panels(const grid_pass *pass, grid_dense_box box)
{
    int32_t height = box.bottom - box.top;
    /* A step may write past its own words, so two workers must never share a row. */
    if (pass->generations == 1) return (panels){pass, box, 1, (int32_t)grid_ceil_div(height, STEP_PANEL_DOWN)};
    panels cut = {pass, box, (int32_t)grid_ceil_div(box.right - box.left, PANEL_ACROSS),
                  (int32_t)grid_ceil_div(height, PANEL_DOWN)};
    while ((int64_t)cut.across * cut.down % pass->workers && cut.down < height) cut.down++;
    return cut;
}

static size_t panel_count(const panels *cut)
{
    return (size_t)cut->across * (size_t)cut->down;
}

static int32_t part_start(int32_t start, int32_t end, size_t part, int32_t parts)
{
    return start + (int32_t)((int64_t)(end - start) * (int64_t)part / parts);
}

static grid_dense_box panel_at(const panels *cut, size_t index)
{
    grid_dense_box box = cut->box;
    if (panel_count(cut) == 1) return box;
    size_t column = index % (size_t)cut->across, row = index / (size_t)cut->across;
    return (grid_dense_box){
        part_start(box.left, box.right, column, cut->across), part_start(box.top, box.bottom, row, cut->down),
        part_start(box.left, box.right, column + 1, cut->across), part_start(box.top, box.bottom, row + 1, cut->down)};
}

/* Passes the boxes that cover one panel's due tiles to `take`. */
static void cover_panel(const panels *cut, size_t index, grid_dense_box_fn take, void *context)
{
    const grid_dense *dense = cut->pass->dense;
    if (dense->all_due)
        take(context, panel_at(cut, index));
    else
        grid_tile_map_cover(&dense->due, panel_at(cut, index), take, context);
}

/* Passes all of a pass's boxes to `take`, as one worker runs them. Only rows with due tiles are cut into panels, so
   that the empty part of a large board costs nothing. */
static void cover_alone(const grid_pass *pass, grid_dense_box_fn take, void *context)
{
    const grid_tile_map *due = &pass->dense->due;
    for (grid_dense_box rows = {0, 0, due->across, 0}; grid_next_run(due->rows, due->down, &rows.top, &rows.bottom);) {
        panels cut = cut_into_panels(pass, rows);
        for (size_t i = 0; i < panel_count(&cut); i++) cover_panel(&cut, i, take, context);
    }
}

static uint64_t box_cost(const grid_pass *pass, grid_dense_box box)
{
    grid_topology topology = pass->dense->engine.topology;
    grid_rect area = grid_dense_box_to_cells(pass->dense, box);
    uint64_t rule_cost = grid_circuit_cost(&pass->run->rule->circuit);
    if (pass->generations == 1)
        return BOX_COST + 64 * (uint64_t)grid_row_words(area.width) * (uint64_t)area.height * (rule_cost + STEP_COST);
    int64_t margins = 2 * (int64_t)pass->generations;
    int64_t columns = grid_window_columns(area.width + (area.width < topology.width ? margins : 0)) + SEAM_COLUMNS;
    int64_t rows = area.height + (area.height < topology.height ? margins : 0) + SEAM_ROWS;
    return BOX_COST + 64 * (uint64_t)(columns * rows) * (pass->generations * rule_cost + CONVERSION_COST);
}

typedef struct bill {
    const grid_pass *pass;
    uint64_t updates;
} bill;

static void add_to_bill(void *context, grid_dense_box box)
{
    bill *total = context;
    total->updates += box_cost(total->pass, box);
}

grid_pass grid_pass_over_due_tiles(grid_dense *dense, const grid_run *run, uint64_t generations)
{
    GRID_ASSERT(generations >= 1 && generations <= GRID_MAX_MARGIN);
    grid_pass pass = {.dense = dense, .run = run, .generations = generations, .workers = 1};
    bill total = {&pass, 0};
    cover_alone(&pass, add_to_bill, &total);
    pass.workers = grid_workers_for(total.updates, run->crew->size);
    pass.work = total.updates / UPDATES_A_NANOSECOND / (uint64_t)pass.workers;
    return pass;
}

bool grid_pass_can_be_whole(const grid_dense *dense)
{
    return dense->tiles_across <= PANEL_ACROSS &&
           grid_dense_rows_fit(dense->engine.topology.width, dense->engine.topology.height);
}

grid_pass grid_pass_over_whole_board(grid_dense *dense, const grid_run *run, uint64_t generations)
{
    GRID_ASSERT(grid_pass_can_be_whole(dense));
    grid_pass pass = {.dense = dense, .run = run, .generations = generations, .whole = true, .workers = 1};
    pass.work = box_cost(&pass, grid_dense_all_tiles(dense)) / UPDATES_A_NANOSECOND;
    return pass;
}

typedef struct worker {
    const grid_pass *pass;
    uint64_t *scratch;
} worker;

/* Writes a box of the next bitmap, and the same tiles of its map. */
static void advance_box(void *context, grid_dense_box box)
{
    const worker *self = context;
    const grid_pass *pass = self->pass;
    grid_dense *dense = pass->dense;
    grid_rect area = grid_dense_box_to_cells(dense, box);
    if (pass->generations > 1)
        grid_dense_run_window(dense, pass->run->rule, area, pass->generations, self->scratch);
    else
        grid_run_step(&(grid_step){&pass->run->rule->circuit, grid_topology_edges(dense->engine.topology),
                                   &dense->cells[0], &dense->cells[1], box.left, grid_row_words(area.x + area.width),
                                   (int32_t)area.y, (int32_t)(area.y + area.height)});
    for (int32_t y = box.top; y < box.bottom; y++) {
        /* On a busy board, a tile's first row nearly always shows that the tile is occupied. */
        const uint64_t *first_row = grid_bitmap_row(&dense->cells[1], (int64_t)y * GRID_TILE);
        uint8_t *occupied = grid_tile_map_row(&dense->occupied[1], y);
        for (int32_t x = box.left; x < box.right; x++)
            occupied[x] = first_row[x] || grid_dense_tile_is_alive(dense, &dense->cells[1], x, y);
    }
}

static void advance_panel(void *context, size_t job, int index)
{
    const panels *cut = context;
    cover_panel(cut, job, advance_box, &(worker){cut->pass, grid_crew_scratch(cut->pass->run->crew, index)});
}

void grid_pass_run(const grid_pass *pass)
{
    grid_dense *dense = pass->dense;
    const grid_crew *crew = pass->run->crew;
    worker caller = {pass, grid_crew_scratch(crew, 0)};
    if (pass->whole) {
        grid_tile_map_fill(&dense->due);
        advance_box(&caller, grid_dense_all_tiles(dense));
    } else if (pass->workers == 1) {
        cover_alone(pass, advance_box, &caller);
    } else {
        panels cut = cut_into_panels(pass, grid_tile_map_bounds(&dense->due));
        grid_pool_run(crew->pool, pass->workers, panel_count(&cut), advance_panel, &cut);
    }
    /* Panels that lie side by side share rows of the map, so the rows are summed up once all workers are done. */
    for (int32_t y = 0; (y = grid_tile_map_next_row(&dense->due, y)) < dense->tiles_down; y++)
        grid_tile_map_sum_up_row(&dense->occupied[1], y);

    grid_bitmap cells = dense->cells[0];
    grid_tile_map occupied = dense->occupied[0];
    dense->cells[0] = dense->cells[1], dense->cells[1] = cells;
    dense->occupied[0] = dense->occupied[1], dense->occupied[1] = occupied;
}

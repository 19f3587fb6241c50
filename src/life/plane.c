/* Moving cells in and out of the unbounded plane. */
#include "life/plane.h"

#include "bitmap/rows.h"
#include "core/memory.h"
#include "life/kernels.h"

#define CELL_LIMIT (((int64_t)1 << 62) + INT32_MAX) /* a bitmap that starts this far out touches no tile */

void grid_plane_make_busy(grid_plane *plane, grid_tile_id id)
{
    grid_tile *tile = grid_plane_tile(plane, id);
    if (tile->busy) return;
    plane->tiles.list[plane->busy_count++] = id;
    grid_tile_set_mark_busy(&plane->tiles, tile, true);
}

grid_status grid_plane_add_tile(grid_plane *plane, grid_cell place, grid_tile_id *id)
{
    grid_status status = grid_tile_set_add(&plane->tiles, &plane->life.allocator, place.x, place.y, id);
    if (status == GRID_OK) grid_plane_make_busy(plane, *id);
    return status;
}

/* The part of a bitmap that lies on one tile. */
typedef struct piece {
    grid_cell tile;
    int64_t x, y;    /* in the bitmap */
    int column, row; /* in the tile */
    int width, height;
} piece;

/* Moves on to the next piece of a bitmap at (x, y), from a zeroed one. */
static bool next_piece(piece *p, int64_t x, int64_t y, const grid_bitmap *cells)
{
    p->x += p->width;
    if (p->x == cells->width) p->x = 0, p->y += p->height;
    if (p->y == cells->height) return false;
    p->tile = (grid_cell){grid_floor_div(x + p->x, GRID_TILE), grid_floor_div(y + p->y, GRID_TILE)};
    p->column = (int)grid_floor_mod(x + p->x, GRID_TILE);
    p->row = (int)grid_floor_mod(y + p->y, GRID_TILE);
    p->width = (int)grid_min(GRID_TILE - p->column, cells->width - p->x);
    p->height = (int)grid_min(GRID_TILE - p->row, cells->height - p->y);
    return true;
}

static uint64_t piece_row(const piece *p, const grid_bitmap *cells, int row)
{
    return grid_row_get(grid_bitmap_row(cells, p->y + row), p->x, p->width) << p->column;
}

static bool piece_is_alive(const piece *p, const grid_bitmap *cells)
{
    for (int row = 0; row < p->height; row++)
        if (piece_row(p, cells, row)) return true;
    return false;
}

static void mark_edited(grid_plane *plane, grid_tile_id id, unsigned wakes)
{
    grid_tile *tile = grid_plane_tile(plane, id);
    tile->wakes |= (uint16_t)(wakes | 1U << GRID_TILE_ITSELF);
    tile->edited = true;
    grid_plane_make_busy(plane, id);
}

static void write_piece(grid_plane *plane, grid_tile_id id, const piece *p, const grid_bitmap *cells)
{
    grid_tile *tile = grid_plane_tile(plane, id);
    int lanes = grid_life_kernels_in_use()->lanes;
    uint64_t *words = tile->cells[plane->present], mask = grid_low_bits(p->width) << p->column;
    uint64_t old_top = words[0], old_bottom = words[GRID_TILE - 1], changed = 0;
    for (int row = 0; row < p->height; row++) {
        uint64_t *word = &words[grid_tile_word(p->row + row, lanes)];
        uint64_t next = (*word & ~mask) | piece_row(p, cells, row);
        changed |= *word ^ next;
        *word = next;
    }
    if (!changed) return;
    mark_edited(plane, id, grid_tile_reach(changed, words[0] ^ old_top, words[GRID_TILE - 1] ^ old_bottom));
}

static bool is_out_of_reach(int64_t x, int64_t y)
{
    return x < -CELL_LIMIT || x > CELL_LIMIT || y < -CELL_LIMIT || y > CELL_LIMIT;
}

static grid_status write_cells(grid_life *life, int64_t x, int64_t y, const grid_bitmap *cells)
{
    grid_plane *plane = (grid_plane *)life;
    if (is_out_of_reach(x, y)) return grid_bitmap_count(cells) ? GRID_ERR_LIMIT : GRID_OK;
    /* Every tile comes first, so that a failure changes no cell. */
    for (piece p = {0}; next_piece(&p, x, y, cells);) {
        grid_tile_id id = 0;
        if (!piece_is_alive(&p, cells) || grid_tile_set_find(&plane->tiles, p.tile.x, p.tile.y)) continue;
        grid_status status = grid_plane_add_tile(plane, p.tile, &id);
        if (status != GRID_OK) return status;
    }
    for (piece p = {0}; next_piece(&p, x, y, cells);) {
        grid_tile_id id = grid_tile_set_find(&plane->tiles, p.tile.x, p.tile.y);
        if (id) write_piece(plane, id, &p, cells);
    }
    return GRID_OK;
}

static void read_cells(const grid_life *life, int64_t x, int64_t y, grid_bitmap *cells)
{
    const grid_plane *plane = (const grid_plane *)life;
    int lanes = grid_life_kernels_in_use()->lanes;
    grid_bitmap_fill(cells, false);
    if (is_out_of_reach(x, y)) return;
    for (piece p = {0}; next_piece(&p, x, y, cells);) {
        const grid_tile *tile = grid_plane_tile(plane, grid_tile_set_find(&plane->tiles, p.tile.x, p.tile.y));
        for (int row = 0; tile->in_use && row < p.height; row++) {
            uint64_t word = tile->cells[plane->present][grid_tile_word(p.row + row, lanes)];
            grid_row_add(grid_bitmap_row(cells, p.y + row), p.x, p.width, word >> p.column & grid_low_bits(p.width));
        }
    }
}

/* Free tiles are empty, so they can be counted with the rest. */
static uint64_t count_cells(const grid_life *life)
{
    const grid_plane *plane = (const grid_plane *)life;
    enum { AHEAD = 4 };
    uint64_t count = 0;
    for (grid_tile_id id = 1; id < plane->tiles.count; id++) {
        for (int word = 0; id + AHEAD < plane->tiles.count && word < GRID_TILE; word += GRID_LINE_WORDS)
            GRID_PREFETCH(grid_plane_tile(plane, id + AHEAD)->cells[plane->present] + word);
        count += grid_count_words(grid_plane_tile(plane, id)->cells[plane->present], GRID_TILE);
    }
    return count;
}

static grid_status visit_tiles(const grid_life *life, grid_life_visit_fn visit, void *context)
{
    const grid_plane *plane = (const grid_plane *)life;
    int lanes = grid_life_kernels_in_use()->lanes;
    uint64_t rows[GRID_TILE];
    const grid_bitmap cells = grid_bitmap_wrap(rows, GRID_TILE, GRID_TILE);
    grid_status status = GRID_OK;
    for (grid_tile_id id = 1; id < plane->tiles.count && status == GRID_OK; id++) {
        const grid_tile *tile = grid_plane_tile(plane, id);
        if (!tile->in_use || !grid_tile_or_rows(tile->cells[plane->present])) continue;
        for (int y = 0; y < GRID_TILE; y++) rows[y] = tile->cells[plane->present][grid_tile_word(y, lanes)];
        status = visit(context, tile->x * GRID_TILE, tile->y * GRID_TILE, &cells);
    }
    return status;
}

static void clear_cells(grid_life *life)
{
    grid_plane *plane = (grid_plane *)life;
    for (grid_tile_id id = plane->tiles.count - 1; id > 0; id--) {
        grid_tile *tile = grid_plane_tile(plane, id);
        if (!tile->in_use) continue;
        memset(tile->cells, 0, sizeof tile->cells);
        tile->busy = false;
        grid_tile_set_remove(&plane->tiles, id);
    }
    plane->busy_count = 0;
}

/* What repeated under the old rule may not under the new, so every tile wakes. */
static void change_rule(grid_life *life)
{
    grid_plane *plane = (grid_plane *)life;
    for (grid_tile_id id = 1; id < plane->tiles.count; id++) {
        const grid_tile *tile = grid_plane_tile(plane, id);
        if (tile->in_use) mark_edited(plane, id, grid_tile_live_reach(tile->cells[plane->present]));
    }
}

static void release(grid_life *life)
{
    grid_plane *plane = (grid_plane *)life;
    grid_tile_set_release(&plane->tiles, &life->allocator);
    GRID_DELETE(&life->allocator, grid_plane, plane, 1);
}

static const grid_life_kind PLANE = {.write = write_cells,
                                     .read = read_cells,
                                     .advance = grid_plane_advance,
                                     .population = count_cells,
                                     .visit = visit_tiles,
                                     .scan = grid_plane_scan,
                                     .clear = clear_cells,
                                     .change_rule = change_rule,
                                     .release = release};

grid_status grid_life_create_unbounded(const grid_allocator *allocator, grid_life **life)
{
    *life = NULL;
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_plane *plane = GRID_NEW(&source, grid_plane, 1);
    if (!plane) return GRID_ERR_MEMORY;
    *plane = (grid_plane){.life = {.kind = &PLANE, .allocator = source}};
    return grid_life_finish_create(&plane->life, grid_tile_set_init(&plane->tiles, &source), INT32_MAX, 1, life);
}

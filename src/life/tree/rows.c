/* Turning squares into rows of bits, and back. leaf.h has the two layouts of a leaf. */
#include "life/tree/store.h"

static void join_wide_leaves(const grid_store *store, grid_quad leaves, uint64_t *rows)
{
    for (int half = 0; half < 2; half++, rows += GRID_LEAF_SIDE) {
        const uint64_t *west = grid_leaf_at(store, grid_quadrant(leaves, 2 * half));
        const uint64_t *east = grid_leaf_at(store, grid_quadrant(leaves, 2 * half + 1));
        for (int i = 0; i < GRID_LEAF_WORDS; i++) rows[i] = (west[i] & UINT32_MAX) | east[i] << 32;
        for (int i = 0; i < GRID_LEAF_WORDS; i++) rows[GRID_LEAF_WORDS + i] = west[i] >> 32 | east[i] >> 32 << 32;
    }
}

/* A row of a packed leaf. The rows are numbered on through the layers. */
static inline uint64_t packed_row(const uint64_t *words, unsigned side, unsigned row)
{
    return words[row * side / 64] >> row * side % 64 & grid_low_bits(side);
}

/* Where a square is pasted. */
typedef struct canvas {
    const grid_store *store;
    int layers, pitch;
} canvas;

GRID_ALWAYS_INLINE void paste_leaves(const canvas *to, unsigned side, grid_quad twig, int x, uint64_t *rows)
{
    for (int half = 0; half < 2; half++, rows += side) {
        if (!(half ? twig.south : twig.north)) continue;
        const uint64_t *west = grid_leaf_at(to->store, grid_quadrant(twig, 2 * half));
        const uint64_t *east = grid_leaf_at(to->store, grid_quadrant(twig, 2 * half + 1));
        uint64_t *row = rows;
        for (unsigned first = 0; first < (unsigned)to->layers * side; first += side, row += to->pitch)
            for (unsigned y = 0; y < side; y++)
                row[y] |= (packed_row(west, side, first + y) | packed_row(east, side, first + y) << side) << x;
    }
}

static void paste_square(const canvas *to, grid_quad quad, int level, int x, uint64_t *rows)
{
    int half = 1 << (level - 1);
    if (level > to->store->twig_level) {
        for (int i = 0; i < 4; i++) {
            grid_node_id part = grid_quadrant(quad, i);
            if (part)
                paste_square(to, grid_quad_at(to->store, part), level - 1, x + (i & 1) * half, rows + (i >> 1) * half);
        }
    } else if (half == 4) {
        paste_leaves(to, 4, quad, x, rows);
    } else {
        paste_leaves(to, 16, quad, x, rows);
    }
}

void grid_store_paste_twig(const grid_store *store, grid_quad twig, int x, uint64_t *rows)
{
    paste_square(&(canvas){store, store->layers, 1 << store->twig_level}, twig, store->twig_level, x, rows);
}

void grid_store_get_rows(const grid_store *store, grid_quad quad, int level, int layers, uint64_t *rows)
{
    GRID_ASSERT(level >= store->twig_level && level <= GRID_TILE_LEVEL);
    if (grid_store_has_wide_leaves(store)) {
        join_wide_leaves(store, quad, rows);
        if (layers > 1) memset(rows + GRID_TILE, 0, sizeof *rows * GRID_TILE * (size_t)(layers - 1));
        return;
    }
    memset(rows, 0, sizeof *rows * (size_t)layers << level);
    paste_square(&(canvas){store, (int)grid_min(layers, store->layers), 1 << level}, quad, level, 0, rows);
}

static uint64_t live_row_of(const grid_store *store, grid_quad quad, int level, unsigned row)
{
    unsigned half = 1U << (level - 1);
    uint64_t word = 0;
    for (unsigned east = 0; east < 2; east++) {
        grid_node_id part = grid_quadrant(quad, (int)((row >= half) * 2U + east));
        if (!part) continue;
        uint64_t cells = part & GRID_LEAF_BIT
                             ? packed_row(grid_leaf_at(store, part), half, row & (half - 1))
                             : live_row_of(store, grid_quad_at(store, part), level - 1, row & (half - 1));
        word |= cells << east * half;
    }
    return word;
}

uint64_t grid_store_live_row(const grid_store *store, grid_quad tile, int row)
{
    if (!grid_store_has_wide_leaves(store)) return live_row_of(store, tile, GRID_TILE_LEVEL, (unsigned)row);
    int west = row / GRID_LEAF_SIDE * 2;
    return grid_pair(grid_leaf_row(grid_leaf_at(store, grid_quadrant(tile, west)), row % GRID_LEAF_SIDE),
                     grid_leaf_row(grid_leaf_at(store, grid_quadrant(tile, west + 1)), row % GRID_LEAF_SIDE));
}

GRID_ALWAYS_INLINE void pack_leaf(const grid_store *store, unsigned side, const uint64_t *rows, int pitch, int x,
                                  uint64_t *words)
{
    unsigned run = side < 64 / side ? side : 64 / side; /* the rows of one layer that share a word */
    for (unsigned at = 0; at < (unsigned)store->layers * side * side; rows += pitch) {
        for (unsigned first = 0; first < side; first += run, at += run * side) {
            uint64_t cells = 0;
            for (unsigned y = 0; y < run; y++) cells |= (rows[first + y] >> x & grid_low_bits(side)) << y * side;
            words[at / 64] = at % 64 ? words[at / 64] | cells << at % 64 : cells;
        }
    }
}

void grid_store_cut_leaf(const grid_store *store, const uint64_t *rows, int pitch, int x, uint64_t *words)
{
    switch (grid_store_leaf_side(store)) {
    case 4: pack_leaf(store, 4, rows, pitch, x, words); break;
    case 16: pack_leaf(store, 16, rows, pitch, x, words); break;
    default: grid_leaf_from_rows(rows, x, words);
    }
}

static grid_node_id leaf_from_rows(grid_store *store, const uint64_t *rows, int pitch, int x)
{
    uint64_t words[GRID_MOST_LEAF_WORDS];
    grid_store_cut_leaf(store, rows, pitch, x, words);
    return grid_store_leaf(store, words);
}

grid_node_id grid_store_leaf_within(grid_store *store, grid_quad twig, int x, int y)
{
    uint64_t rows[GRID_MOST_LAYERS * GRID_TILE / 2];
    grid_store_get_rows(store, twig, store->twig_level, store->layers, rows);
    return leaf_from_rows(store, rows + y, 1 << store->twig_level, x);
}

static bool has_live_cells(const uint64_t *rows, int x, int side)
{
    uint64_t columns = 0;
    for (int y = 0; y < side; y++) columns |= rows[y];
    return columns >> x & grid_low_bits(side);
}

static grid_node_id square_from_rows(grid_store *store, int level, const uint64_t *rows, int pitch, int x)
{
    int half = 1 << (level - 1);
    grid_node_id parts[4] = {0};
    if (!grid_store_has_room(store)) return GRID_NO_NODE;
    for (int i = 0; i < 4; i++) {
        const uint64_t *top = rows + (i >> 1) * half;
        int left = x + (i & 1) * half;
        if (level == store->twig_level) {
            parts[i] = leaf_from_rows(store, top, pitch, left);
        } else if (has_live_cells(top, left, half)) {
            parts[i] = square_from_rows(store, level - 1, top, pitch, left);
            if (parts[i] == GRID_NO_NODE || !grid_store_has_room(store)) return GRID_NO_NODE;
        }
    }
    return grid_store_branch(store, grid_quad_of(parts));
}

grid_node_id grid_store_put_rows(grid_store *store, int level, const uint64_t *rows)
{
    return square_from_rows(store, level, rows, 1 << level, 0);
}

/* The arithmetic of a board's hash, which hash.h describes. */
#include "life/hash.h"

#include "bitmap/rows.h"
#include "life/exposed.h"

#define PRIME (((uint64_t)1 << 61) - 1)

/* Two primitive roots, so that weights repeat only far past the end of the plane. Each comes with its inverse. */
static const uint64_t ACROSS[2] = {0x1E3779B97F4A7C1AU, 0x10C5F6CBA0AF66E2U},
                      DOWN[2] = {0x11342543DE82EF9DU, 0x15E24AE17675EB51U};

/* 2^61 is 1 modulo the prime, so the bits above 61 are added at the bottom. */
static uint64_t reduce(uint64_t value)
{
    value = (value & PRIME) + (value >> 61);
    return value >= PRIME ? value - PRIME : value;
}

uint64_t grid_hash_add(uint64_t a, uint64_t b)
{
    return reduce(a + b);
}

uint64_t grid_hash_multiply(uint64_t a, uint64_t b)
{
    uint64_t a_low = a & UINT32_MAX, a_high = a >> 32, b_low = b & UINT32_MAX, b_high = b >> 32;
    uint64_t low = a_low * b_low, middle = a_low * b_high + a_high * b_low, high = a_high * b_high;
    return reduce((high << 3) + (middle >> 29) + (middle << 32 & PRIME) + (low >> 61) + (low & PRIME));
}

static uint64_t times_power(uint64_t product, const uint64_t root[2], int64_t exponent)
{
    uint64_t base = root[exponent < 0];
    for (uint64_t rest = exponent < 0 ? 0 - (uint64_t)exponent : (uint64_t)exponent; rest; rest >>= 1) {
        if (rest & 1) product = grid_hash_multiply(product, base);
        base = grid_hash_multiply(base, base);
    }
    return product;
}

uint64_t grid_hash_weight(int64_t column, int64_t row)
{
    return times_power(times_power(1, ACROSS, column), DOWN, row);
}

/* What some rows of one layer of a tile add to its value. They are numbered on from those of the layers before.
   Each word gives 58 bits, so that the sum of 64 cannot wrap. */
static uint64_t value_of_rows(const uint64_t *words, size_t stride, int64_t first_row, int64_t count)
{
    uint64_t sum = 0;
    for (int64_t i = 0; i < count; i++) {
        uint64_t word = words[(size_t)i * stride];
        sum += grid_mix(word, (uint64_t)(first_row + i)) >> 6 & (0 - (uint64_t)(word != 0));
    }
    return reduce(sum);
}

/* Horner's rule, from the last tile to the first in each direction. */
uint64_t grid_hash_block(int64_t x, int64_t y, const grid_layers *layers)
{
    const grid_bitmap *cells = &layers->live;
    uint64_t hash = 0;
    for (int64_t end = cells->height, start = 0; end > 0; end = start) {
        start = grid_max(0, end - 1 - grid_floor_mod(y + end - 2, GRID_TILE));
        const uint64_t *row = grid_bitmap_row(cells, start);
        int64_t first_row = grid_floor_mod(y + start - 1, GRID_TILE);
        uint64_t band = 0;
        for (int32_t word = grid_row_words(cells->width); word-- > 0;) {
            band = grid_hash_multiply(band, ACROSS[0]);
            for (int i = 0; i < layers->count; i++)
                band = grid_hash_add(band, value_of_rows(row + word + (size_t)i * layers->pitch, cells->stride,
                                                         i * GRID_TILE + first_row, end - start));
        }
        hash = grid_hash_add(grid_hash_multiply(hash, DOWN[0]), band);
    }
    return grid_hash_multiply(hash, grid_hash_weight(x / GRID_TILE, grid_floor_div(y - 1, GRID_TILE)));
}

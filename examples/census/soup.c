/* The SHA-256 of the seed and the soup's number fills a square of 16x16. A symmetry adds images of that square:

       above  | opposite
       -------+---------
       square | beside

   Where the symmetry's center is on a cell, neighboring quarters share a row or a column, and their cells there are
   joined by OR. */
#include "soup.h"

#include <inttypes.h>
#include <sha2.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 16, LEFT_COLUMN = 1 << (SIDE - 1) };
enum { ABOVE = 1, BESIDE = 2, OPPOSITE = 4, AROUND = ABOVE | BESIDE | OPPOSITE };

typedef enum soup_trait {
    DIAGONAL = 1,      /* each quarter is its own mirror image in the diagonal through the center */
    TURNED = 2,        /* the quarters above and beside are quarter turns, not mirror images */
    SHARED_ROW = 4,    /* the upper quarters overlap the lower ones */
    SHARED_COLUMN = 8, /* the right quarters overlap the left ones */
    SHARED = SHARED_ROW | SHARED_COLUMN,
    TRANSPOSED = 16 /* the square is transposed first */
} soup_trait;

static const struct {
    const char *name;
    int images, traits;
} symmetries[SOUP_SYMMETRY_COUNT] = {
    {"C1", 0, 0},
    {"C2_1", OPPOSITE, SHARED},
    {"C2_2", OPPOSITE, SHARED_ROW | TRANSPOSED},
    {"C2_4", OPPOSITE, 0},
    {"C4_1", AROUND, TURNED | SHARED},
    {"C4_4", AROUND, TURNED},
    {"D2_+1", ABOVE, SHARED_ROW},
    {"D2_+2", ABOVE, 0},
    {"D2_x", 0, DIAGONAL},
    {"D4_+1", AROUND, SHARED},
    {"D4_+2", AROUND, SHARED_ROW},
    {"D4_+4", AROUND, 0},
    {"D4_x1", AROUND, DIAGONAL | TURNED | SHARED},
    {"D4_x4", AROUND, DIAGONAL | TURNED},
    {"D8_1", AROUND, DIAGONAL | SHARED},
    {"D8_4", AROUND, DIAGONAL},
};

/* Column 0 is the high bit, and lies next to the center. */
typedef struct square {
    uint16_t rows[SIDE];
} square;

const char *soup_symmetry_name(int symmetry)
{
    return symmetries[symmetry].name;
}

static square hash_square(const char *seed, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    uint8_t digest[SHA256_DIGEST_LENGTH];
    SHA2_CTX hash;
    SHA256Init(&hash);
    SHA256Update(&hash, (const uint8_t *)seed, strlen(seed));
    SHA256Update(&hash, (const uint8_t *)digits, strlen(digits));
    SHA256Final(digest, &hash);
    square cells;
    for (size_t y = 0; y < SIDE; y++) cells.rows[y] = (uint16_t)(digest[2 * y] << 8 | digest[2 * y + 1]);
    return cells;
}

static square transpose(square from)
{
    square to = {{0}};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) to.rows[x] |= (uint16_t)((from.rows[y] << x & LEFT_COLUMN) >> y);
    return to;
}

/* Keeps the diagonal and the cells above it, and mirrors them below it. */
static square fold(square cells)
{
    for (int y = 0; y < SIDE; y++) cells.rows[y] &= (uint16_t)(UINT16_MAX >> y);
    square below = transpose(cells);
    for (int y = 0; y < SIDE; y++) cells.rows[y] |= below.rows[y];
    return cells;
}

static uint64_t mirror(uint16_t row)
{
    uint64_t mirrored = 0;
    for (int x = 0; x < SIDE; x++) mirrored = mirrored << 1 | (uint64_t)(row >> x & 1);
    return mirrored;
}

grid_bitmap soup_make(const char *seed, int symmetry, uint64_t number, uint64_t words[SOUP_MAX_SIDE])
{
    int images = symmetries[symmetry].images, traits = symmetries[symmetry].traits;
    square cells = hash_square(seed, number);
    /* apgsearch leaves out the transposition for a seed that starts with "l_". */
    if (traits & TRANSPOSED && strncmp(seed, "l_", 2) != 0) cells = transpose(cells);
    square neighbor = traits & TURNED ? transpose(cells) : cells;
    if (traits & DIAGONAL) {
        cells = fold(cells);
        neighbor = fold(neighbor);
    }

    int top = images & (ABOVE | OPPOSITE) ? SIDE - !!(traits & SHARED_ROW) : 0;
    int right = images & (BESIDE | OPPOSITE) ? SIDE - !!(traits & SHARED_COLUMN) : 0;
    memset(words, 0, SOUP_MAX_SIDE * sizeof *words);
    for (int y = 0; y < SIDE; y++) {
        words[top + y] |= cells.rows[y];
        if (images & BESIDE) words[top + y] |= mirror(neighbor.rows[y]) << right;
        if (images & ABOVE) words[SIDE - 1 - y] |= neighbor.rows[y];
        if (images & OPPOSITE) words[SIDE - 1 - y] |= mirror(cells.rows[y]) << right;
    }
    return grid_bitmap_wrap(words, right + SIDE, top + SIDE);
}

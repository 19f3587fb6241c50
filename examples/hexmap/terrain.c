#include "terrain.h"

#include "common/input_file.h"

#include <grid/hex_search.h>

#include <ctype.h>
#include <stdio.h>

const terrain_traits terrain_table[TERRAIN_KINDS] = {
    {"grass", 1, '.', false},
    {"forest", 2, 'f', false},
    {"hills", 3, 'h', false},
    {"water", GRID_HEX_BLOCKED, '~', false},
    {"mountain", GRID_HEX_BLOCKED, '#', true},
};

typedef struct reader {
    terrain *land;
    int32_t filled;   /* hexes in the row so far */
    grid_error error; /* its line and column are those of the symbol being read */
} reader;

/* Stores a message in the reader's error, and evaluates to false. */
#define REFUSE(in, ...) (snprintf((in)->error.message, sizeof(in)->error.message, __VA_ARGS__), false)

static bool take_hex(reader *in, int symbol)
{
    terrain *land = in->land;
    uint8_t kind = 0;
    while (kind < TERRAIN_KINDS && terrain_table[kind].symbol != symbol) kind++;
    if (kind == TERRAIN_KINDS) {
        return REFUSE(in,
                      isprint(symbol) ? "'%c' is no terrain; use . f h ~ or #"
                                      : "byte 0x%02X is no terrain; use . f h ~ or #",
                      symbol);
    }
    if (in->filled == TERRAIN_MAX_SIDE || land->height == TERRAIN_MAX_SIDE) {
        return REFUSE(in, "a map has at most %d rows and columns", TERRAIN_MAX_SIDE);
    }
    if (land->height > 0 && in->filled == land->width) {
        return REFUSE(in, "this row is longer than the first, which has %d hexes", (int)land->width);
    }
    land->kinds[land->height * land->width + in->filled++] = kind;
    return true;
}

static bool end_row(reader *in)
{
    terrain *land = in->land;
    if (in->filled == 0) return true;
    if (in->filled < land->width) {
        return REFUSE(in, "this row ends after %d of %d hexes", (int)in->filled, (int)land->width);
    }
    land->width = in->filled;
    land->height++;
    in->filled = 0;
    return true;
}

/* Returns EOF at the end of the file, and after a fault. */
static int next_byte(input_file *file)
{
    unsigned char byte = 0;
    size_t size = 0;
    return input_file_read(file, &byte, 1, &size) == GRID_OK && size ? byte : EOF;
}

/* Skips the byte order mark that some editors put first. Any other text that starts like it is no map anyway. */
static int first_byte(input_file *file)
{
    int first = next_byte(file);
    return first == 0xEF && next_byte(file) == 0xBB && next_byte(file) == 0xBF ? next_byte(file) : first;
}

/* A line may end in LF, CR LF or CR. */
static bool read_rows(reader *in, input_file *file)
{
    for (int before = 0, symbol = first_byte(file); symbol != EOF; before = symbol, symbol = next_byte(file)) {
        if (symbol == '\n' && before == '\r') continue;
        if (symbol == '\n' || symbol == '\r') {
            if (!end_row(in)) return false;
            in->error.line++;
            in->error.column = 1;
        } else {
            if (!isblank(symbol) && !take_hex(in, symbol)) return false;
            in->error.column++;
        }
    }
    return end_row(in) && (in->land->height > 0 || REFUSE(in, "the map has no hexes"));
}

cli_status terrain_read(terrain *land, const char *path)
{
    input_file file = input_file_open(path);
    reader in = {.land = land, .error = {.line = 1, .column = 1}};
    land->width = land->height = 0;
    bool whole = read_rows(&in, &file);
    input_file_close(&file);
    if (file.fault) return input_file_fail(&file);
    return whole ? CLI_OK : cli_fail_in(file.name, &in.error);
}

/* Returns smooth noise, from 0 to 16: the number of set cells in a 4x4 window at (x, y), on a plane of random cells. */
static uint64_t noise(int32_t x, int32_t y, uint64_t seed)
{
    uint64_t words[4] = {0};
    grid_bitmap window = grid_bitmap_wrap(words, 4, 4);
    grid_bitmap_randomize(&window, x, y, 0.5, seed);
    return grid_bitmap_count(&window);
}

static terrain_kind kind_at(int32_t x, int32_t y, uint64_t seed)
{
    enum { SHORE = 6, FOOTHILLS = 10, PEAKS = 11, DAMP = 10 };
    uint64_t height = noise(x, y, seed);
    if (height < SHORE) return TERRAIN_WATER;
    if (height >= PEAKS) return TERRAIN_MOUNTAIN;
    if (height >= FOOTHILLS) return TERRAIN_HILLS;
    return noise(x, y, ~seed) >= DAMP ? TERRAIN_FOREST : TERRAIN_GRASS;
}

void terrain_generate(terrain *land, int32_t width, int32_t height, uint64_t seed)
{
    land->width = width;
    land->height = height;
    for (int32_t i = 0; i < width * height; i++) land->kinds[i] = (uint8_t)kind_at(i % width, i / width, seed);
}

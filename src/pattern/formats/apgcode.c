/* Reading an apgcode: a prefix such as "xq4_", then strips five rows high, a character to a column. */
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

#include <inttypes.h>
#include <string.h>

enum { STRIP_ROWS = 5, SHORTEST_Y_GAP = 4 };

/* The value of a digit in base 36, or -1. */
static int digit_value(char c)
{
    if (grid_is_digit(c)) return c - '0';
    int letter = grid_to_lower(c);
    return grid_is_lowercase(letter) ? letter - 'a' + 10 : -1;
}

/* Catagolue also has codes that only label a pattern. */
static bool is_label(const char *text)
{
    return grid_take_word(&text, "ov_") || grid_take_word(&text, "zz_") ||
           (grid_take_word(&text, "yl") && grid_is_digit(*text));
}

bool grid_is_apgcode(const char *text)
{
    if (is_label(text)) return true;
    if (!grid_take_word(&text, "xs") && !grid_take_word(&text, "xp") && !grid_take_word(&text, "xq")) return false;
    return grid_is_digit(*text) && text[strspn(text, "0123456789")] == '_';
}

/* Adds the cells of the digit at `at`, whose lowest bit is the one at `top`. */
static grid_status add_column(grid_reading *reading, const char *at, grid_cell top)
{
    grid_pattern *pattern = reading->pattern;
    grid_status status = GRID_OK;
    for (uint64_t bits = (uint64_t)digit_value(*at); bits && status == GRID_OK; bits &= bits - 1) {
        grid_cell cell = {top.x, top.y + grid_lowest_bit(bits)};
        if (!grid_cells_in_range(cell.x, 1) || !grid_cells_in_range(cell.y, 1))
            return grid_source_refuse_distance(reading->source, at);
        status = grid_cells_add_run(&pattern->cells, &pattern->allocator, cell, 1);
    }
    return status;
}

static grid_status take_strips(grid_reading *reading, const char **text, uint64_t *population)
{
    grid_cell next = reading->position;
    grid_status status = GRID_OK;
    for (; digit_value(**text) >= 0 && status == GRID_OK; ++*text) {
        switch (grid_to_lower(**text)) {
        case 'w': next.x += 2; break;
        case 'x': next.x += 3; break;
        case 'z': next = (grid_cell){reading->position.x, next.y + STRIP_ROWS}; break;
        case 'y':
            if (digit_value(*++*text) < 0)
                return GRID_FAIL_AT(reading->source, *text, GRID_ERR_SYNTAX, "expected a digit or a letter after 'y'");
            next.x += SHORTEST_Y_GAP + digit_value(**text);
            break;
        default:
            status = add_column(reading, *text, next);
            *population += (uint64_t)grid_count_bits((uint64_t)digit_value(**text));
            next.x++;
        }
    }
    return status;
}

grid_status grid_apgcode_read(grid_reading *reading, const char *text)
{
    const grid_source *source = reading->source;
    reading->started = true;
    if (is_label(text))
        return GRID_FAIL_AT(source, text, GRID_ERR_UNSUPPORTED, "only an xs, xp or xq apgcode holds its cells");
    const char *strips = strchr(text, '_') + 1;
    const char *at = strips;
    uint64_t population = 0;
    grid_status status = take_strips(reading, &at, &population);
    if (status != GRID_OK) return status;
    if (at == strips) return GRID_FAIL_AT(source, at, GRID_ERR_SYNTAX, "expected the apgcode's cells after '_'");
    if (*at != '/' && !grid_is_blank(at)) return grid_source_refuse_character(source, at, "0 to 9 or a to z");

    const char *number = text;
    uint64_t claimed = 0;
    if (grid_take_word(&number, "xs") &&
        (grid_take_number(&number, UINT64_MAX, &claimed) != GRID_OK || claimed != population))
        return GRID_FAIL_AT(source, text, GRID_ERR_SYNTAX,
                            "the number after 'xs' is not this apgcode's population, which is %" PRIu64, population);
    return *at == '/' ? grid_read_rule(reading, at + 1, strlen(at + 1)) : GRID_OK;
}

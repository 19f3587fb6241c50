/* Taking words and numbers from the front of a line. */
#include "pattern/scan.h"

#include "pattern/cells.h"

#include <string.h>

bool grid_take_word(const char **text, const char *word)
{
    const char *at = grid_skip_spaces(*text);
    for (; *word; word++, at++)
        if (grid_to_lower(*at) != *word) return false;
    *text = at;
    return true;
}

bool grid_take_key(const char **text, const char *key)
{
    const char *at = *text;
    if (!grid_take_word(&at, key) || !grid_take_word(&at, "=")) return false;
    *text = grid_skip_spaces(at);
    return true;
}

grid_status grid_take_number(const char **text, uint64_t most, uint64_t *value)
{
    const char *at = grid_skip_spaces(*text);
    if (!grid_is_digit(*at)) return GRID_ERR_SYNTAX;
    uint64_t number = 0;
    for (; grid_is_digit(*at); at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (number > (most - digit) / 10) return GRID_ERR_LIMIT;
        number = number * 10 + digit;
    }
    *text = at;
    *value = number;
    return GRID_OK;
}

static grid_status take_coordinate(const char **text, int64_t *value)
{
    bool negative = grid_take_word(text, "-");
    if (!negative) (void)grid_take_word(text, "+");
    uint64_t size = 0;
    grid_status status = grid_take_number(text, GRID_CELLS_LIMIT - 1, &size);
    *value = negative ? -(int64_t)size : (int64_t)size;
    return status;
}

grid_status grid_take_position(const char **text, grid_cell *position)
{
    const char *at = *text;
    grid_cell cell = {0, 0};
    grid_status status = take_coordinate(&at, &cell.x);
    (void)grid_take_word(&at, ",");
    if (status == GRID_OK) status = take_coordinate(&at, &cell.y);
    if (status != GRID_OK) return status;
    *text = at;
    *position = cell;
    return GRID_OK;
}

/* Reading the runs of an RLE file: `[count]tag`, up to the '!'. */
#include "pattern/formats/rle.h"
#include "pattern/scan.h"

#define TWO_STATES_ONLY "is a cell state that a two-state rule lacks"

/*
 * Takes runs of 'b' and 'o' with one digit or none, while they stay within a word: nearly all of a dense file. A soup
 * is random, so nothing here branches on the count or the tag. Returns the cells as a span.
 */
static grid_span take_short_runs(grid_cell *next, const char **text)
{
    uint64_t bit = (uint64_t)next->x % 64;
    grid_span span = {next->x - (int64_t)bit, next->y, 0, 1};
    const unsigned char *at = (const unsigned char *)*text;
    for (;;) {
        uint64_t above_one = (uint64_t)at[0] - '1';
        uint64_t counted = above_one < 9;
        uint64_t count = 1 + (above_one & (0 - counted));
        uint64_t alive = at[counted] == 'o';
        if (alive + (at[counted] == 'b') == 0 || bit + count >= 64) break;
        span.bits |= ((alive << count) - alive) << bit;
        bit += count;
        at += counted + 1;
    }
    next->x = span.x + (int64_t)bit;
    *text = (const char *)at;
    return span;
}

static grid_status refuse_tag(const grid_source *source, const char *at)
{
    if (*at >= 'A' && *at <= 'X') return GRID_FAIL_AT(source, at, GRID_ERR_UNSUPPORTED, "'%c' " TWO_STATES_ONLY, *at);
    return grid_source_refuse_character(source, at, "b, o, $ or !");
}

/* Some collections mark parts of a two-state pattern with 'x', 'y' and 'z'. */
static bool is_live_tag(char tag)
{
    return tag == 'o' || tag == 'O' || tag == 'A' || (tag >= 'x' && tag <= 'z');
}

static grid_status read_history_state(const grid_source *source, const char *at, bool *alive)
{
    if (*at == 'F')
        return GRID_FAIL_AT(source, at, GRID_ERR_UNSUPPORTED,
                            "History state 6 (a boundary) is not supported: two states cannot show it");
    *alive = is_live_tag(*at) || *at == 'C' || *at == 'E';
    return *alive || *at == 'b' || *at == '.' || *at == 'B' || *at == 'D' ? GRID_OK : refuse_tag(source, at);
}

static grid_status read_state(grid_rle_body *body, const grid_source *source, const char *at, bool *alive)
{
    if (body->history) return read_history_state(source, at, alive);
    body->saw_capital_o |= *at == 'O';
    body->saw_state_letter |= *at == '.' || *at == 'A';
    if (*at == 'B' && !body->capital_b_line) {
        body->capital_b_line = source->line_number;
        body->capital_b_column = grid_source_column(source, at);
    }
    *alive = is_live_tag(*at);
    return *alive || *at == 'b' || *at == 'B' || *at == '.' ? GRID_OK : refuse_tag(source, at);
}

static grid_status read_tag(grid_rle_body *body, const grid_source *source, const char *at, grid_pattern *pattern)
{
    int64_t count = body->counting ? body->count : 1;
    body->counting = false;
    body->count = 0;
    bool alive = false;
    grid_status status = *at == '$' ? GRID_OK : read_state(body, source, at, &alive);
    if (status != GRID_OK) return status;
    if (count == 0) return GRID_FAIL_AT(source, at, GRID_ERR_SYNTAX, "a run's count cannot be 0");
    if (*at == '$') {
        if (!grid_cells_in_range(body->next.y + 1, count)) return grid_source_refuse_distance(source, at);
        body->next = (grid_cell){body->origin.x, body->next.y + count};
        return GRID_OK;
    }
    if (!grid_cells_in_range(body->next.x, count)) return grid_source_refuse_distance(source, at);
    if (alive) status = grid_cells_add_run(&pattern->cells, &pattern->allocator, body->next, count);
    body->next.x += count;
    return status;
}

static grid_status read_digit(grid_rle_body *body, const grid_source *source, const char *at)
{
    int digit = *at - '0';
    if (body->count > (INT64_MAX - digit) / 10) return grid_source_refuse_distance(source, at);
    body->count = body->count * 10 + digit;
    body->counting = true;
    return GRID_OK;
}

static grid_status take_character(grid_rle_body *body, const grid_source *source, const char **text,
                                  grid_pattern *pattern)
{
    const char *at = (*text)++;
    if (grid_is_digit(*at)) return read_digit(body, source, at);
    body->ended = *at == '!';
    return body->ended || *at == ' ' || *at == '\t' ? GRID_OK : read_tag(body, source, at, pattern);
}

grid_status grid_rle_read_runs(grid_rle_body *body, const grid_source *source, const char **text, grid_pattern *pattern)
{
    grid_status status = GRID_OK;
    while (**text && !body->ended && status == GRID_OK) {
        if (!body->counting && body->next.x < GRID_CELLS_LIMIT)
            status = grid_cells_add(&pattern->cells, &pattern->allocator, take_short_runs(&body->next, text));
        if (**text && status == GRID_OK) status = take_character(body, source, text, pattern);
    }
    return status;
}

grid_status grid_rle_check_runs(const grid_rle_body *body, grid_error *error)
{
    if (!body->capital_b_line || (body->saw_capital_o && !body->saw_state_letter)) return GRID_OK;
    return grid_fail(error, GRID_ERR_UNSUPPORTED, body->capital_b_line, body->capital_b_column, "'B' " TWO_STATES_ONLY);
}

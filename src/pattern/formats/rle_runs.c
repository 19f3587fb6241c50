/* Reading the runs of an RLE file: `[count]tag`, up to the '!'. */
#include "pattern/formats/rle.h"
#include "pattern/scan.h"

#define TWO_STATES_ONLY "is a cell state that a two-state rule lacks"

enum { ROW_END = -1 };      /* in place of a state */
enum { LETTER_DIGITS = 5 }; /* the binary digits that tell A to X apart */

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

static bool is_state_letter(char tag)
{
    return tag >= 'A' && tag <= 'X';
}

/* Takes short runs as take_short_runs() does, for the states from 0 to 24. It stops at a letter that take_run() has not
   met yet, because take_run() records where each state first occurs. */
static grid_status take_short_state_runs(grid_rle_body *body, const char **text, grid_pattern *pattern)
{
    uint64_t bit = (uint64_t)body->next.x % 64;
    grid_span span = {body->next.x - (int64_t)bit, body->next.y, 0, 1};
    uint64_t words[1 + LETTER_DIGITS] = {0}, live = 0;
    int digits = grid_layers_for(grid_highest_bit(body->known_letters) + 2) - 1;
    const unsigned char *at = (const unsigned char *)*text;
    for (;;) {
        uint64_t above_one = (uint64_t)at[0] - '1';
        uint64_t counted = above_one < 9;
        uint64_t count = 1 + (above_one & (0 - counted));
        uint64_t below_state = (uint64_t)at[counted] - 'A';
        uint64_t alive = (below_state < GRID_STATE_LETTERS) & body->known_letters >> below_state % 64;
        if (alive + (at[counted] == '.') == 0 || bit + count >= 64) break;
        uint64_t run = ((alive << count) - alive) << bit;
        live |= run;
        for (int i = 0; i < digits; i++) words[1 + i] |= run & (0 - (below_state >> i & 1));
        bit += count;
        at += counted + 1;
    }
    body->next.x = span.x + (int64_t)bit;
    *text = (const char *)at;
    words[0] = live;
    grid_status status = GRID_OK;
    for (int i = 0; i <= digits && live && status == GRID_OK; i++) {
        span.bits = words[i];
        status = grid_cells_add(&pattern->layers[i], &pattern->allocator, span);
    }
    return status;
}

static grid_status refuse_tag(const grid_source *source, const char *at)
{
    if (is_state_letter(*at)) return GRID_FAIL_AT(source, at, GRID_ERR_UNSUPPORTED, "'%c' " TWO_STATES_ONLY, *at);
    return grid_source_refuse_character(source, at, "b, o, $ or !");
}

/* Some collections mark parts of a two-state pattern with 'x', 'y' and 'z'. */
static bool is_live_tag(char tag)
{
    return tag == 'o' || tag == 'O' || tag == 'A' || (tag >= 'x' && tag <= 'z');
}

static grid_status read_history_state(const grid_rle_body *body, const grid_source *source, const char *at, int *state)
{
    bool keeps_odd = body->alphabet == GRID_ALPHABET_ODD_STATES;
    if (keeps_odd && *at == 'F')
        return GRID_FAIL_AT(source, at, GRID_ERR_UNSUPPORTED,
                            "History state 6 (a boundary) is not supported: two states cannot show it");
    bool is_letter = *at >= 'A' && *at <= (keeps_odd ? 'E' : 'X') && *at != 'O';
    *state = is_letter ? *at - 'A' + 1 : is_live_tag(*at);
    if (!*state && *at != 'b' && *at != '.') return refuse_tag(source, at);
    if (keeps_odd) *state %= 2;
    return GRID_OK;
}

static grid_status read_any_state(grid_rle_body *body, const grid_source *source, const char *at, int *state)
{
    int pages = body->prefix ? body->prefix - 'o' : 0;
    body->prefix = 0;
    *state = is_state_letter(*at) ? pages * GRID_STATE_LETTERS + *at - 'A' + 1 : is_live_tag(*at);
    if (*state >= GRID_MOST_STATES)
        return GRID_FAIL_AT(source, at, GRID_ERR_SYNTAX, "the last cell state is 255, which is written yO");
    if (*state || *at == 'b' || *at == '.') return GRID_OK;
    return grid_source_refuse_character(source, at, "a state from . and A to X or pA to yO, or $ or !");
}

static grid_status read_state(grid_rle_body *body, const grid_source *source, const char *at, int *state)
{
    if (body->alphabet == GRID_ALPHABET_ALL_STATES) return read_any_state(body, source, at, state);
    if (body->alphabet != GRID_ALPHABET_TWO_STATES) return read_history_state(body, source, at, state);
    body->saw_capital_o |= *at == 'O';
    body->saw_state_letter |= *at == '.' || *at == 'A';
    if (*at == 'B' && !body->capital_b_line) {
        body->capital_b_line = source->line_number;
        body->capital_b_column = grid_source_column(source, at);
    }
    *state = is_live_tag(*at);
    return *state || *at == 'b' || *at == 'B' || *at == '.' ? GRID_OK : refuse_tag(source, at);
}

/* Takes the run that the count so far belongs to. `at` is its tag, or what follows it. */
static grid_status take_run(grid_rle_body *body, const grid_source *source, const char *at, int state,
                            grid_pattern *pattern)
{
    int64_t count = body->counting ? body->count : 1;
    body->counting = false;
    body->count = 0;
    if (count == 0) return GRID_FAIL_AT(source, at, GRID_ERR_SYNTAX, "a run's count cannot be 0");
    if (state == ROW_END) {
        if (!grid_cells_in_range(body->next.y + 1, count)) return grid_source_refuse_distance(source, at);
        body->next = (grid_cell){body->origin.x, body->next.y + count};
        return GRID_OK;
    }
    if (!grid_cells_in_range(body->next.x, count)) return grid_source_refuse_distance(source, at);
    grid_cell start = body->next;
    body->next.x += count;
    if (state <= 1) return state ? grid_cells_add_run(&pattern->cells, &pattern->allocator, start, count) : GRID_OK;
    if (state <= GRID_STATE_LETTERS) body->known_letters |= (uint64_t)1 << (state - 1) | 1;
    grid_see_state(body->seen, state, source, at);
    return grid_layered_add_run(pattern->layers, &pattern->allocator, start, count, state);
}

static grid_status read_tag(grid_rle_body *body, const grid_source *source, const char *at, grid_pattern *pattern)
{
    if (body->alphabet == GRID_ALPHABET_ALL_STATES && *at >= 'p' && *at <= 'y') {
        body->prefix = *at;
        return GRID_OK;
    }
    int state = ROW_END;
    grid_status status = *at == '$' ? GRID_OK : read_state(body, source, at, &state);
    return status == GRID_OK ? take_run(body, source, at, state, pattern) : status;
}

/* With no capital after it, an 'x' or a 'y' is a live cell, as it is under a two-state rule. */
static grid_status take_lone_prefix(grid_rle_body *body, const grid_source *source, const char *at,
                                    grid_pattern *pattern)
{
    char prefix = body->prefix;
    body->prefix = 0;
    if (is_live_tag(prefix)) return take_run(body, source, at, 1, pattern);
    return GRID_FAIL_AT(source, at, GRID_ERR_SYNTAX, "expected a letter from A to X after '%c'", prefix);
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
    const char *at = *text;
    if (body->prefix && !is_state_letter(*at) && *at != ' ' && *at != '\t')
        return take_lone_prefix(body, source, at, pattern);
    ++*text;
    if (grid_is_digit(*at)) return read_digit(body, source, at);
    body->ended = *at == '!';
    return body->ended || *at == ' ' || *at == '\t' ? GRID_OK : read_tag(body, source, at, pattern);
}

grid_status grid_rle_read_runs(grid_rle_body *body, const grid_source *source, const char **text, grid_pattern *pattern)
{
    grid_status status = GRID_OK;
    while (**text && !body->ended && status == GRID_OK) {
        if (!body->counting && !body->prefix && body->next.x < GRID_CELLS_LIMIT)
            status = body->known_letters > 1
                         ? take_short_state_runs(body, text, pattern)
                         : grid_cells_add(&pattern->cells, &pattern->allocator, take_short_runs(&body->next, text));
        if (**text && status == GRID_OK) status = take_character(body, source, text, pattern);
    }
    return status;
}

grid_status grid_rle_check_runs(const grid_rle_body *body, grid_error *error)
{
    if (!body->capital_b_line || (body->saw_capital_o && !body->saw_state_letter)) return GRID_OK;
    return grid_fail(error, GRID_ERR_UNSUPPORTED, body->capital_b_line, body->capital_b_column, "'B' " TWO_STATES_ONLY);
}

#include "life_board.h"

#include "page.h"

#include "common/board.h"

#include <grid/reader.h>

enum { SOUP_SIDE = 512, SOUP_PERCENT = 35, MOST_RLE_CELLS = 20000000 };

bool life_succeeded(grid_status status, const grid_error *error)
{
    if (status == GRID_OK) return true;
    if (error && error->line)
        page_print("life-error", "Line %lld, column %lld: %s", (long long)error->line, (long long)error->column,
                   error->message);
    else
        page_show("life-error", error && *error->message ? error->message : grid_status_text(status));
    return false;
}

bool life_board_has(grid_board board, grid_cell cell)
{
    return (!board.width || (cell.x >= 0 && cell.x < board.width)) &&
           (!board.height || (cell.y >= 0 && cell.y < board.height));
}

static grid_life *board_of(const grid_pattern *pattern)
{
    grid_life *life = NULL;
    grid_error error = {0};
    grid_status status = grid_pattern_create_life(pattern, NULL, &life, &error);
    if (!life_succeeded(status, &error)) return NULL;
    const char *note = grid_pattern_note(pattern, 0);
    page_show("life-note", note ? note : "");
    return life;
}

grid_life *life_board_parse(const void *bytes, size_t size)
{
    grid_pattern *pattern = NULL;
    grid_error error = {0};
    grid_reader *reader = NULL;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_parse(reader, bytes, size, &pattern, &error);
    grid_reader_destroy(reader);
    grid_life *life = life_succeeded(status, &error) ? board_of(pattern) : NULL;
    grid_pattern_destroy(pattern);
    return life;
}

static grid_status apply_rule(grid_pattern *pattern, const char *rule, grid_error *error)
{
    grid_reader *reader = NULL;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_set_rule_text(reader, rule, error);
    if (status == GRID_OK) status = grid_reader_apply(reader, pattern, error);
    grid_reader_destroy(reader);
    if (status == GRID_ERR_ARGUMENT) page_show("life-note", "To start afresh under this rule, press Clear first.");
    return status;
}

grid_life *life_board_with_rule(const grid_life *life, const char *rule)
{
    grid_pattern *pattern = NULL;
    grid_error error = {0};
    grid_status status = grid_pattern_create(NULL, &pattern);
    if (status == GRID_OK) status = grid_pattern_from_life(pattern, life);
    if (status == GRID_OK) status = apply_rule(pattern, rule, &error);
    error.line = 0; /* a rule is one line */
    grid_life *changed = life_succeeded(status, &error) ? board_of(pattern) : NULL;
    grid_pattern_destroy(pattern);
    return changed;
}

grid_life *life_board_soup(const grid_life *life, uint64_t seed)
{
    static uint64_t words[GRID_BITMAP_WORDS(SOUP_SIDE, SOUP_SIDE)];
    grid_bitmap cells = grid_bitmap_wrap(words, SOUP_SIDE, SOUP_SIDE);
    grid_bitmap_randomize(&cells, 0, 0, SOUP_PERCENT / 100.0, seed);

    grid_life *soup = NULL;
    grid_error error = {0};
    grid_status status = grid_life_create(SOUP_SIDE, SOUP_SIDE, GRID_EDGES_TORUS, NULL, &soup);
    if (status == GRID_OK) status = grid_life_set_rule(soup, grid_life_rule(life), &error);
    if (status == GRID_OK) status = grid_life_write(soup, 0, 0, &cells);
    if (life_succeeded(status, &error)) return soup;
    grid_life_destroy(soup);
    return NULL;
}

static grid_status emit(void *context, const void *bytes, size_t size)
{
    (void)context;
    page_emit(bytes, size);
    return GRID_OK;
}

/* On the plane, a small tree may stand for more RLE than the browser could hold. */
const char *life_board_save(const grid_life *life)
{
    bool huge = board_is_plane(grid_life_board(life)) && grid_life_population(life) > MOST_RLE_CELLS;
    grid_pattern *pattern = NULL;
    grid_error error = {0};
    grid_status status = grid_pattern_create(NULL, &pattern);
    if (status == GRID_OK)
        status =
            grid_pattern_write_life(pattern, life, huge ? GRID_FORMAT_MACROCELL : GRID_FORMAT_RLE, emit, NULL, &error);
    grid_pattern_destroy(pattern);
    if (!life_succeeded(status, &error)) return NULL;
    return huge ? "life.mc" : "life.rle";
}

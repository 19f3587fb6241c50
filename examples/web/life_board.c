#include "life_board.h"

#include "page.h"

#include "common/board.h"

#include <grid/reader.h>

#include <stdlib.h>

/* A soup covers SOUP_SIDE cells of an endless side. So that it is made in a moment, it covers no more than
   LONGEST_SOUP_SIDE of any other. */
enum { SOUP_SIDE = 512, LONGEST_SOUP_SIDE = 4096, SOUP_PERCENT = 35 };
enum { MOST_RLE_CELLS = 20000000 };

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

bool life_board_has(grid_board shape, grid_cell cell)
{
    return (!shape.width || (cell.x >= 0 && cell.x < shape.width)) &&
           (!shape.height || (cell.y >= 0 && cell.y < shape.height));
}

void life_board_free(life_board *board)
{
    grid_life_destroy(board->life);
    grid_pattern_destroy(board->about);
    *board = (life_board){0};
}

/* Returns the board if making it succeeded, and otherwise frees what there is of it. */
static life_board finished(life_board board, grid_status status, const grid_error *error)
{
    if (life_succeeded(status, error))
        (void)grid_life_set_algorithm(board.life, GRID_ALGORITHM_AUTO, NULL); /* cannot fail */
    else
        life_board_free(&board);
    return board;
}

life_board life_board_open(const grid_pattern *pattern)
{
    life_board board = {.note = grid_pattern_note(pattern, 0)};
    grid_error error = {0};
    grid_status status = grid_pattern_create(NULL, &board.about);
    for (grid_pattern_field field = GRID_PATTERN_NAME; field <= GRID_PATTERN_COMMENTS && status == GRID_OK; field++)
        status = grid_pattern_set_text(board.about, field, grid_pattern_text(pattern, field));
    if (status == GRID_OK) status = grid_pattern_create_life(pattern, NULL, &board.life, &error);
    return finished(board, status, &error);
}

life_board life_board_parse(const void *bytes, size_t size)
{
    grid_pattern *pattern = NULL;
    grid_error error = {0};
    grid_reader *reader = NULL;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_parse(reader, bytes, size, &pattern, &error);
    grid_reader_destroy(reader);
    life_board board = life_succeeded(status, &error) ? life_board_open(pattern) : (life_board){0};
    grid_pattern_destroy(pattern);
    return board;
}

grid_status life_board_snapshot(const life_board *board, const grid_allocator *allocator, grid_pattern **pattern)
{
    grid_status status = grid_pattern_copy(board->about, allocator, pattern);
    if (status == GRID_OK) status = grid_pattern_from_life(*pattern, board->life);
    if (status == GRID_OK) return GRID_OK;
    grid_pattern_destroy(*pattern);
    *pattern = NULL;
    return status;
}

static bool apply_rule(grid_pattern *pattern, const char *rule)
{
    grid_reader *reader = NULL;
    grid_error error = {0};
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_set_rule_text(reader, rule, &error);
    if (status == GRID_OK) status = grid_reader_apply(reader, pattern, &error);
    grid_reader_destroy(reader);
    if (status == GRID_OK) return true;
    page_print("life-error", "Cannot use the rule “%.80s”: %s.%s", rule,
               *error.message ? error.message : grid_status_text(status),
               status == GRID_ERR_ARGUMENT ? " To start afresh under this rule, press Clear first." : "");
    return false;
}

life_board life_board_with_rule(const life_board *board, const char *rule)
{
    grid_pattern *pattern = NULL;
    bool applied = life_succeeded(life_board_snapshot(board, NULL, &pattern), NULL) && apply_rule(pattern, rule);
    life_board changed = applied ? life_board_open(pattern) : (life_board){0};
    grid_pattern_destroy(pattern);
    return changed;
}

life_board life_board_emptied(const life_board *board)
{
    life_board empty = {0};
    grid_status status = grid_pattern_create(NULL, &empty.about);
    if (status == GRID_OK) status = grid_life_copy(board->life, NULL, &empty.life);
    if (status == GRID_OK) grid_life_clear(empty.life);
    return finished(empty, status, NULL);
}

static life_board make_soup_torus(const grid_rule *rule)
{
    life_board torus = {0};
    grid_error error = {0};
    grid_status status = grid_pattern_create(NULL, &torus.about);
    if (status == GRID_OK) status = grid_life_create(SOUP_SIDE, SOUP_SIDE, GRID_EDGES_TORUS, NULL, &torus.life);
    if (status == GRID_OK) status = grid_life_set_rule(torus.life, rule, &error);
    return finished(torus, status, &error);
}

static int32_t soup_side(int32_t board_side)
{
    if (!board_side) return SOUP_SIDE;
    return board_side < LONGEST_SOUP_SIDE ? board_side : LONGEST_SOUP_SIDE;
}

/* Puts a soup in the middle of the board. */
static grid_status write_soup(grid_life *life, uint64_t seed)
{
    grid_board shape = grid_life_board(life);
    int32_t width = soup_side(shape.width), height = soup_side(shape.height);
    uint64_t *words = calloc(grid_bitmap_word_count(width, height), sizeof *words);
    if (!words) return GRID_ERR_MEMORY;
    grid_bitmap cells = grid_bitmap_wrap(words, width, height);
    grid_bitmap_randomize(&cells, 0, 0, SOUP_PERCENT / 100.0, seed);
    grid_status status = grid_life_write(life, (shape.width - width) / 2, (shape.height - height) / 2, &cells);
    free(words);
    return status;
}

life_board life_board_soup(const life_board *board, uint64_t seed)
{
    bool is_plane = board_is_plane(grid_life_board(board->life));
    life_board soup = is_plane ? make_soup_torus(grid_life_rule(board->life)) : life_board_emptied(board);
    return soup.life ? finished(soup, write_soup(soup.life, seed), NULL) : soup;
}

static grid_status emit(void *context, const void *bytes, size_t size)
{
    (void)context;
    page_emit(bytes, size);
    return GRID_OK;
}

/* On the plane, a small tree may stand for more RLE than the browser could hold. */
const char *life_board_save(const life_board *board)
{
    bool huge = board_is_plane(grid_life_board(board->life)) && grid_life_population(board->life) > MOST_RLE_CELLS;
    grid_format format = huge ? GRID_FORMAT_MACROCELL : GRID_FORMAT_RLE;
    grid_error error = {0};
    grid_status status = grid_pattern_write_life(board->about, board->life, format, emit, NULL, &error);
    if (!life_succeeded(status, &error)) return NULL;
    return huge ? "life.mc" : "life.rle";
}

#include "edit.h"

#include "common/board.h"
#include "common/count.h"
#include "common/life_setup.h"
#include "input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static cli_status parse_transform(const given_option *option, edit *change)
{
    static const char *const names[] = {[GRID_TRANSFORM_FLIP_X] = "flip-x",
                                        [GRID_TRANSFORM_FLIP_Y] = "flip-y",
                                        [GRID_TRANSFORM_TURN_RIGHT] = "turn-right",
                                        [GRID_TRANSFORM_TURN_HALF] = "turn-half",
                                        [GRID_TRANSFORM_TURN_LEFT] = "turn-left",
                                        [GRID_TRANSFORM_FLIP_DIAGONAL] = "flip-diagonal",
                                        [GRID_TRANSFORM_FLIP_ANTIDIAGONAL] = "flip-antidiagonal"};
    int index = 0;
    cli_status status = option_choice(option, names, sizeof names / sizeof *names, &index);
    change->transform = (grid_transform)index;
    return status;
}

/* Takes a signed coordinate, and the character `end` after it. */
static bool take_coordinate(const char **text, char end, int64_t *value)
{
    bool negative = **text == '-';
    *text += negative;
    uint64_t distance = 0;
    if (!count_take(text, COUNT_IN_LIST, &distance) || distance > INT64_MAX) return false;
    *value = negative ? -(int64_t)distance : (int64_t)distance;
    return *(*text)++ == end;
}

/* The file's name may have an @ of its own. */
static cli_status parse_paste(const given_option *option, edit *change)
{
    const char *at = strrchr(option->value, '@'), *place = at ? at + 1 : "";
    change->name_length = at ? (size_t)(at - option->value) : 0;
    if (change->name_length && take_coordinate(&place, ',', &change->area.x) &&
        take_coordinate(&place, '\0', &change->area.y))
        return CLI_OK;
    return cli_bad_usage("--paste takes a pattern and a corner, such as glider@10,-5, not '%s'", option->value);
}

cli_status edit_parse(edit_kind kind, const given_option *option, edit *change)
{
    *change = (edit){.kind = kind, .option = *option};
    if (kind == EDIT_CROP) return option_rect(option, &change->area);
    return kind == EDIT_PASTE ? parse_paste(option, change) : parse_transform(option, change);
}

bool edit_reads_input(const edit *change)
{
    return change->name_length == 1 && change->option.value[0] == '-';
}

static cli_status report(const edit *change, grid_status status, const memory_cap *memory)
{
    if (status == GRID_OK) return CLI_OK;
    if (status == GRID_ERR_MEMORY) return memory_cap_fail(memory, "the edited pattern");
    if (status == GRID_ERR_ARGUMENT)
        return cli_fail("--paste %s has cells in a state that the main pattern's rule lacks", change->option.value);
    return cli_fail("--%s %s would reach the end of the plane, near 2^62", change->option.name, change->option.value);
}

/* A side of 0 is endless. */
static bool is_within(int64_t start, int64_t length, int64_t edge, int32_t side)
{
    return !side || (start >= edge && start + length <= edge + side);
}

/* The library would move the whole pattern to make room, which is not what a place on the command line means. */
static cli_status check_on_board(const edit *change, const grid_pattern *piece, grid_board board)
{
    grid_rect cells;
    grid_cell corner = grid_pattern_board_corner(board);
    if (!grid_pattern_bounds(piece, &cells)) return CLI_OK;
    if (is_within(cells.x, cells.width, corner.x, board.width) &&
        is_within(cells.y, cells.height, corner.y, board.height))
        return CLI_OK;
    if (!board_is_bounded(board))
        return cli_fail("--paste %s: its %" PRId64 "x%" PRId64 " cells reach past the board, which has %" PRId32
                        " %s from %" PRId64,
                        change->option.value, cells.width, cells.height, board.width + board.height,
                        board.width ? "columns" : "rows", corner.x + corner.y);
    return cli_fail("--paste %s: its %" PRId64 "x%" PRId64 " cells reach past the board, which is %" PRId32 "x%" PRId32
                    " from %" PRId64 ",%" PRId64,
                    change->option.value, cells.width, cells.height, board.width, board.height, corner.x, corner.y);
}

static cli_status paste(const edit *change, const arguments *args, memory_cap *memory, grid_pattern *pattern)
{
    char *name = strndup(change->option.value, change->name_length);
    if (!name) return cli_fail("%s", grid_status_text(GRID_ERR_MEMORY));
    grid_pattern *piece = NULL;
    cli_status status = input_read(name, args, memory, &piece);
    if (status == CLI_OK) {
        (void)grid_pattern_set_board(piece, (grid_board){0, 0, GRID_EDGES_TORUS}); /* cannot fail */
        life_print_notes(piece, name);
        status = report(change, grid_pattern_set_position(piece, change->area.x, change->area.y), memory);
    }
    if (status == CLI_OK) status = check_on_board(change, piece, grid_pattern_board(pattern));
    if (status == CLI_OK) status = report(change, grid_pattern_combine(pattern, piece, GRID_BLIT_OR), memory);
    grid_pattern_destroy(piece);
    free(name);
    return status;
}

cli_status edit_apply(const edit *change, const arguments *args, memory_cap *memory, grid_pattern *pattern)
{
    if (change->kind == EDIT_PASTE) return paste(change, args, memory, pattern);
    grid_status status = change->kind == EDIT_CROP ? grid_pattern_crop(pattern, change->area)
                                                   : grid_pattern_transform(pattern, change->transform);
    return report(change, status, memory);
}

/* A pattern's rule, with the suffix that names a board. */
#include "core/error.h"
#include "pattern/reader.h"
#include "pattern/scan.h"

#include <string.h>

/* Only a reader takes the longer texts, which a Larger than Life rule needs for its weights. */
enum { LONGEST_PLAIN_RULE = 511, LONGEST_RULE = 65535 };

static size_t size_before_board(const char *text, size_t size)
{
    const char *colon = memchr(text, ':', size);
    return colon ? (size_t)(colon - text) : size;
}

bool grid_rule_names_history(const char *text, size_t size)
{
    static const char suffix[] = "history";
    size = size_before_board(text, size);
    while (size && (text[size - 1] == ' ' || text[size - 1] == '\t')) size--;
    if (size < strlen(suffix)) return false;
    const char *end = text + size - strlen(suffix);
    return *end != ' ' && *end != '\t' && grid_take_word(&end, suffix);
}

/* What Golly makes of the cells depends on the rule, so those notes go when it does. */
static void replace_rule(grid_pattern *pattern, grid_rule *rule)
{
    if (strcmp(grid_rule_text(rule), grid_rule_text(pattern->rule)) != 0)
        pattern->notes[GRID_NOTE_GOLLY_INVERTS] = pattern->notes[GRID_NOTE_GOLLY_INVERTS_ODD] = false;
    grid_rule_destroy(pattern->rule);
    pattern->rule = rule;
}

/* Golly runs a rule with a wide neighborhood only on a board whose sides are at least twice its range. */
static void widen_board(grid_pattern *pattern)
{
    grid_topology board = grid_pattern_topology(pattern);
    int32_t least = 2 * grid_pattern_rule(pattern)->reach;
    bool is_plain = board.surface == GRID_SURFACE_TORUS || board.surface == GRID_SURFACE_RECTANGLE;
    if (least == 2 || !is_plain || (board.width >= least && board.height >= least)) return;
    pattern->board.width = (int32_t)grid_max(board.width, least);
    pattern->board.height = (int32_t)grid_max(board.height, least);
    pattern->notes[GRID_NOTE_BOARD_WIDENED] = true;
}

/* `text` is a copy, whose colon, if it has one, is at `rule_size`. */
static grid_status take_parts(grid_pattern *pattern, const grid_reader *reader, char *text, size_t rule_size,
                              grid_rule_parts optional, grid_error *error)
{
    bool has_board = text[rule_size] != '\0';
    text[rule_size] = '\0';
    grid_rule *rule = NULL;
    grid_status status = grid_reader_find_rule(reader, text, &pattern->allocator, &rule, error);
    if (status != GRID_OK && (!optional.rule || status == GRID_ERR_MEMORY)) return status;
    status = optional.rule ? GRID_OK : grid_pattern_check_states(pattern, rule, error);
    grid_topology board;
    if (status == GRID_OK && has_board) {
        status = grid_parse_board(text, text + rule_size, reader->is_extended, &board, error);
        has_board = status == GRID_OK;
        if (optional.board) status = GRID_OK;
    }
    if (status != GRID_OK) {
        grid_rule_destroy(rule);
        return status;
    }
    replace_rule(pattern, rule);
    if (!has_board) return GRID_OK;
    grid_pattern_set_topology(pattern, board);
    if (!optional.rule && !optional.board) widen_board(pattern);
    return GRID_OK;
}

grid_status grid_pattern_take_rule(grid_pattern *pattern, const grid_reader *reader, const char *text, size_t size,
                                   grid_rule_parts optional, grid_error *error)
{
    size_t rule_size = size_before_board(text, size), longest = reader->is_extended ? LONGEST_RULE : LONGEST_PLAIN_RULE;
    if (size > longest && optional.rule) {
        text += rule_size;
        size -= rule_size;
        rule_size = 0;
    }
    if (size > longest)
        return grid_fail(error, GRID_ERR_LIMIT, 1, 1, "a rule can be at most %d characters long", (int)longest);
    grid_text copy = {0};
    grid_status status = grid_text_append(&copy, &pattern->allocator, text, size);
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    status = take_parts(pattern, reader, copy.bytes, rule_size, optional, error);
    grid_text_free(&copy, &pattern->allocator);
    return status;
}

grid_status grid_pattern_set_rule_text(grid_pattern *pattern, const char *text, grid_error *error)
{
    grid_reader plain = grid_plain_reader(&pattern->allocator);
    return grid_pattern_take_rule(pattern, &plain, text, strlen(text), (grid_rule_parts){0}, error);
}

const grid_rule *grid_pattern_rule(const grid_pattern *pattern)
{
    return grid_rule_or_life(pattern->rule);
}

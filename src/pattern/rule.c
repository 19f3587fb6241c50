/* A pattern's rule, with the suffix that names a board. */
#include "core/error.h"
#include "life/exposed.h"
#include "pattern/pattern.h"
#include "pattern/scan.h"

#include <string.h>

static const char *name_of_other_board(int letter)
{
    switch (letter) {
    case 'k': return "a Klein bottle";
    case 'c': return "a cross-surface";
    case 's': return "a sphere";
    default: return NULL;
    }
}

/* Takes `w` or `w,h`, and then expects the end. On failure, `*at` is the place and `*cause` the reason. */
static grid_status take_board_size(const char **at, grid_board *board, const char **cause)
{
    uint64_t width = 0;
    grid_status status = grid_take_number(at, INT32_MAX, &width);
    uint64_t height = width;
    if (status == GRID_OK && grid_take_word(at, ",")) status = grid_take_number(at, INT32_MAX, &height);
    *at = grid_skip_spaces(*at);
    *cause = status == GRID_ERR_LIMIT ? "a board's side can be at most 2147483647"
                                      : "expected a board's size, as in :T64,48";
    if (status != GRID_OK) return status;
    if (**at == '+' || **at == '-') {
        *cause = "a board with shifted edges is not supported";
        return GRID_ERR_UNSUPPORTED;
    }
    if (**at) return GRID_ERR_SYNTAX;
    if ((width == 0) != (height == 0)) {
        *cause = "an infinite tube or strip (a board with a side of 0) is not supported";
        return GRID_ERR_UNSUPPORTED;
    }
    board->width = (int32_t)width;
    board->height = (int32_t)height;
    return GRID_OK;
}

/* Reads the suffix that starts at `at`, within `text`. */
static grid_status parse_board(const char *text, const char *at, grid_board *board, grid_error *error)
{
    int letter = grid_to_lower(*at);
    const char *other = name_of_other_board(letter);
    if (other) return grid_fail(error, GRID_ERR_UNSUPPORTED, 1, at - text + 1, "%s is not supported as a board", other);
    if (letter != 't' && letter != 'p')
        return grid_fail(error, GRID_ERR_SYNTAX, 1, at - text + 1, "expected T (torus) or P (dead edges) after ':'");
    board->edges = letter == 't' ? GRID_EDGES_TORUS : GRID_EDGES_DEAD;
    at++;
    const char *cause = NULL;
    grid_status status = take_board_size(&at, board, &cause);
    return status == GRID_OK ? status : grid_fail(error, status, 1, at - text + 1, "%s", cause);
}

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

grid_status grid_pattern_take_rule(grid_pattern *pattern, const char *text, size_t size, grid_rule_parts optional,
                                   grid_error *error)
{
    size_t rule_size = size_before_board(text, size);
    if (size > GRID_LONGEST_RULE && optional.rule) {
        text += rule_size;
        size -= rule_size;
        rule_size = 0;
    }
    if (size > GRID_LONGEST_RULE)
        return grid_fail(error, GRID_ERR_LIMIT, 1, 1, "a rule can be at most %d characters long", GRID_LONGEST_RULE);
    char copy[GRID_LONGEST_RULE + 1];
    memcpy(copy, text, size);
    copy[size] = copy[rule_size] = '\0';

    grid_rule *rule = NULL;
    grid_status status = grid_rule_parse(copy, &pattern->allocator, &rule, error);
    if (status != GRID_OK && (!optional.rule || status == GRID_ERR_MEMORY)) return status;
    grid_board board = pattern->board;
    status = rule_size < size ? parse_board(copy, grid_skip_spaces(copy + rule_size + 1), &board, error) : GRID_OK;
    if (status != GRID_OK && !optional.board) {
        grid_rule_destroy(rule);
        return status;
    }
    replace_rule(pattern, rule);
    if (status == GRID_OK) pattern->board = board;
    return GRID_OK;
}

grid_status grid_pattern_set_rule_text(grid_pattern *pattern, const char *text, grid_error *error)
{
    return grid_pattern_take_rule(pattern, text, strlen(text), (grid_rule_parts){0}, error);
}

const grid_rule *grid_pattern_rule(const grid_pattern *pattern)
{
    return grid_rule_or_life(pattern->rule);
}

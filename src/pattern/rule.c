/* A pattern's rule, with the suffix that names a board. */
#include "core/error.h"
#include "pattern/reader.h"
#include "pattern/scan.h"

#include <string.h>

/* Only a reader takes the longer texts, which a Larger than Life rule needs for its weights. */
enum { LONGEST_PLAIN_RULE = 511, LONGEST_RULE = 1 << 22 };

/* Whether Golly inverts the cells depends on the rule, so a different rule drops the notes that say so. */
void grid_pattern_replace_rule(grid_pattern *pattern, grid_rule *rule)
{
    if (strcmp(grid_rule_text(rule), grid_rule_text(pattern->rule)) != 0)
        pattern->notes[GRID_NOTE_GOLLY_INVERTS] = pattern->notes[GRID_NOTE_GOLLY_INVERTS_ODD] = false;
    grid_rule_destroy(pattern->rule);
    pattern->rule = rule;
}

/* The range that Golly gives a Larger than Life rule, or 0 for any other. It is the number in "R5,...", which Golly
   doubles for the neighborhood of triangles. The rule's reach may be more or less. */
static int32_t larger_than_life_range(const grid_rule *rule)
{
    const char *text = grid_rule_text(rule);
    uint64_t range = 0;
    bool is_larger =
        grid_take_word(&text, "r") && grid_take_number(&text, INT16_MAX, &range) == GRID_OK && *text == ',';
    return is_larger ? (int32_t)range * (strstr(text, ",NL") ? 2 : 1) : 0;
}

/* Golly runs Larger than Life only on a board whose sides are at least twice the range. An endless side counts as 0. */
void grid_pattern_widen_board(grid_pattern *pattern)
{
    grid_topology board = grid_pattern_topology(pattern);
    int32_t least = 2 * larger_than_life_range(grid_pattern_rule(pattern));
    bool wraps = grid_topology_wraps(board), ends = grid_topology_has_dead_edges(board);
    if ((!wraps && !ends) || (board.width >= least && board.height >= least)) return;
    pattern->board = (grid_board){(int32_t)grid_max(board.width, least), (int32_t)grid_max(board.height, least),
                                  wraps ? GRID_EDGES_TORUS : GRID_EDGES_DEAD};
    pattern->notes[GRID_NOTE_BOARD_WIDENED] = true;
}

void grid_pattern_take_suffix(grid_pattern *pattern, grid_topology board, const char *colon)
{
    if (grid_topology_is_plane(board) && larger_than_life_range(grid_pattern_rule(pattern)))
        board.surface = grid_to_lower(*grid_skip_spaces(colon + 1)) == 't' ? GRID_SURFACE_TUBE : GRID_SURFACE_STRIP;
    grid_pattern_set_topology(pattern, board);
    grid_pattern_widen_board(pattern);
}

/* A pattern keeps what its file gave a rule of this very name: a rule file of its own, or marks that it needed. */
static grid_status find_rule(const grid_pattern *pattern, const grid_reader *reader, const char *text, grid_rule **rule,
                             grid_error *error)
{
    if (!reader->extras) return grid_rule_parse(text, &pattern->allocator, rule, error);
    const grid_rule *own = grid_pattern_rule(pattern);
    bool came_from_file =
        own->parts[GRID_PART_FILE].bytes || (reader->rule_marks != GRID_MARKS_NONE && own->states > 2);
    if (!came_from_file || strcmp(text, grid_rule_text(own)) != 0)
        return reader->extras->find_rule(reader, text, &pattern->allocator, rule, error);
    grid_status status = grid_rule_clone(own, &pattern->allocator, rule);
    return status == GRID_OK ? GRID_OK : grid_fail_plainly(error, status);
}

/* `text` is a copy, whose colon, if it has one, is at `rule_size`. */
static grid_status take_parts(grid_pattern *pattern, const grid_reader *reader, char *text, size_t rule_size,
                              grid_rule_parts optional, grid_error *error)
{
    bool has_board = text[rule_size] != '\0';
    text[rule_size] = '\0';
    grid_rule *rule = NULL;
    grid_status status = find_rule(pattern, reader, text, &rule, error);
    if (status != GRID_OK && (!optional.rule || status == GRID_ERR_MEMORY)) return status;
    status = optional.rule ? GRID_OK : grid_pattern_check_states(pattern, rule, error);
    grid_topology board;
    if (status == GRID_OK && has_board) {
        status = grid_parse_board(text, text + rule_size, reader->extras != NULL, &board, error);
        has_board = status == GRID_OK;
        if (optional.board) status = GRID_OK;
    }
    if (status != GRID_OK) {
        grid_rule_destroy(rule);
        return status;
    }
    grid_pattern_replace_rule(pattern, rule);
    if (has_board && (optional.rule || optional.board))
        grid_pattern_set_topology(pattern, board);
    else if (has_board)
        grid_pattern_take_suffix(pattern, board, text + rule_size);
    return GRID_OK;
}

grid_status grid_pattern_take_rule(grid_pattern *pattern, const grid_reader *reader, const char *text, size_t size,
                                   grid_rule_parts optional, grid_error *error)
{
    size_t rule_size = grid_size_before_board(text, size), longest = reader->extras ? LONGEST_RULE : LONGEST_PLAIN_RULE;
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

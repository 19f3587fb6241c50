/* A file's rule, for a grid_reader. It is not final until the file ends: the rule file that it names may follow the
   cells, and whether a History or Super rule needs its marks depends on the cells. */
#include "pattern/formats/extras.h"
#include "pattern/scan.h"

#include <string.h>

grid_wanted_rule grid_reading_wanted_rule(const grid_reading *reading)
{
    const grid_text *whole = reading->choices->rule.size ? &reading->choices->rule : &reading->own_rule.text;
    const char *text = grid_skip_spaces(whole->size ? whole->bytes : "");
    return (grid_wanted_rule){text, grid_size_before_spaces(text, strcspn(text, ":"))};
}

grid_status grid_note_rule(grid_reading *reading, const char *text, size_t size, grid_error *error)
{
    const grid_reader *choices = reading->choices;
    grid_own_rule *own = &reading->own_rule;
    size_t rule_size = grid_size_before_board(text, size);
    own->text.size = 0;
    grid_status status = grid_text_append(&own->text, &reading->pattern->allocator, text, rule_size);
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    own->line = reading->source->line_number;
    own->is_name = grid_rule_is_file_name(own->text.bytes);
    grid_rule_parts optional = grid_reader_replaced_parts(choices);
    own->marks = grid_rule_marks_named(own->text.bytes);
    /* The marks of a rule that is replaced count even if the rule itself is unknown. */
    if (optional.rule && grid_ends_in_history(text, size)) own->marks = GRID_MARKS_HISTORY;

    size_t skipped = own->is_name ? rule_size : 0;
    optional.rule |= own->is_name;
    status = grid_pattern_take_rule(reading->pattern, choices, text + skipped, size - skipped, optional, error);
    if (status != GRID_OK) error->column += (int64_t)skipped;
    return status;
}

static grid_status find_wanted_rule(const grid_reading *reading, grid_rule **rule)
{
    grid_status status = grid_parse_embedded(reading, rule);
    if (status != GRID_OK || *rule) return status;

    const grid_allocator *allocator = &reading->pattern->allocator;
    grid_error *error = reading->source->error;
    grid_reader choices = *reading->choices;
    choices.keeps_marks |= reading->seen.needs_marks;
    grid_wanted_rule wanted = grid_reading_wanted_rule(reading);
    grid_text text = {0};
    status = grid_text_append(&text, allocator, wanted.text, wanted.size);
    if (status == GRID_OK) status = grid_reader_find_rule(&choices, text.bytes, allocator, rule, error);
    grid_text_free(&text, allocator);
    if (status == GRID_OK) return GRID_OK;
    /* A rule that the reader chose is on no line of the file. */
    error->line = choices.rule.size ? 0 : reading->own_rule.line;
    error->column = choices.rule.size ? 0 : reading->own_rule.column;
    return status;
}

static grid_status take_wanted_rule(grid_reading *reading)
{
    const grid_own_rule *own = &reading->own_rule;
    bool gains_marks = own->marks != GRID_MARKS_NONE && reading->seen.needs_marks;
    bool has_own_file = own->text.size && reading->embedded->first_line;
    if (!reading->choices->rule.size && !own->is_name && !gains_marks && !has_own_file) return GRID_OK;
    grid_rule *rule = NULL;
    grid_status status = find_wanted_rule(reading, &rule);
    if (status == GRID_OK) grid_pattern_replace_rule(reading->pattern, rule);
    return status;
}

static grid_status take_chosen_board(const grid_reader *choices, grid_pattern *pattern, grid_error *error)
{
    const char *text = grid_reader_rule(choices), *colon = strchr(text, ':');
    grid_topology board = grid_pattern_topology(pattern);
    grid_status status = colon ? grid_parse_board(text, colon, true, &board, error) : GRID_OK;
    if (colon && status == GRID_OK) grid_pattern_take_suffix(pattern, board, colon);
    grid_reader_apply_board(choices, pattern);
    return status;
}

static grid_status fit_cells_to_rule(grid_reading *reading)
{
    grid_pattern *pattern = reading->pattern;
    const grid_rule *rule = grid_pattern_rule(pattern);
    const grid_states_seen *seen = &reading->seen;
    if (seen->highest < rule->states) return GRID_OK;

    grid_marks marks = grid_reading_marks(reading);
    int marked_states = grid_marks_state_count(marks);
    reading->drops_marks = rule->states == 2 && seen->highest < marked_states && !seen->needs_marks;
    if (reading->drops_marks) return grid_layered_keep_odd_states(pattern->layers, &pattern->allocator);

    const char *name = grid_rule_text(rule);
    int states = rule->states;
    if (marks != GRID_MARKS_NONE && states == 2 && seen->highest >= marked_states) {
        name = marks == GRID_MARKS_SUPER ? "a Super rule" : "a History rule";
        states = marked_states;
    }
    return grid_fail(reading->source->error, GRID_ERR_UNSUPPORTED, seen->line, seen->column,
                     "this cell has state %d, but the states of %.100s end at %d", seen->highest, name, states - 1);
}

grid_status grid_settle_rule(grid_reading *reading)
{
    grid_status status = take_wanted_rule(reading);
    if (status == GRID_OK) status = take_chosen_board(reading->choices, reading->pattern, reading->source->error);
    return status == GRID_OK ? fit_cells_to_rule(reading) : status;
}

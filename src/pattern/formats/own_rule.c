/* Taking the rule that a file gives, and telling from it what the letters of the cells mean. */
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

#include <string.h>

bool grid_ends_in_history(const char *text, size_t size)
{
    static const char suffix[] = "history";
    size = grid_size_before_board(text, size);
    while (size && (text[size - 1] == ' ' || text[size - 1] == '\t')) size--;
    if (size < strlen(suffix)) return false;
    const char *end = text + size - strlen(suffix);
    return *end != ' ' && *end != '\t' && grid_take_word(&end, suffix);
}

grid_status grid_read_rule(grid_reading *reading, const char *text, size_t size)
{
    const grid_reader *choices = reading->choices;
    reading->has_rule = true;
    reading->resets_rule = false;
    reading->own_rule.marks = grid_ends_in_history(text, size) ? GRID_MARKS_HISTORY : GRID_MARKS_NONE;
    reading->own_rule.column = grid_source_column(reading->source, grid_skip_spaces(text));
    grid_error fault;
    grid_status status =
        choices->extras ? choices->extras->note_rule(reading, text, size, &fault)
                        : grid_pattern_take_rule(reading->pattern, choices, text, size, (grid_rule_parts){0}, &fault);
    if (status == GRID_OK) {
        if (!reading->started) reading->rule_fault = GRID_OK;
        return GRID_OK;
    }
    int64_t offset = grid_min(grid_max(fault.column - 1, 0), (int64_t)size);
    reading->rule_fault = GRID_FAIL_AT(reading->source, text + offset, status, "%s", fault.message);
    reading->rule_error = *reading->source->error;
    return status;
}

grid_marks grid_reading_marks(const grid_reading *reading)
{
    const grid_reader *choices = reading->choices;
    return choices->rule.size && choices->rule_marks != GRID_MARKS_NONE ? choices->rule_marks : reading->own_rule.marks;
}

grid_alphabet grid_reading_alphabet(const grid_reading *reading)
{
    const grid_reader *choices = reading->choices;
    grid_marks marks = grid_reading_marks(reading);
    if (!choices->extras) return marks == GRID_MARKS_NONE ? GRID_ALPHABET_TWO_STATES : GRID_ALPHABET_ODD_STATES;
    bool own_has_more =
        reading->own_rule.is_name || (marks == GRID_MARKS_NONE && grid_pattern_rule(reading->pattern)->states > 2);
    bool has_more = choices->rule.size ? choices->rule_states > 2 : own_has_more;
    if (has_more || marks == GRID_MARKS_SUPER) return GRID_ALPHABET_ALL_STATES;
    return marks == GRID_MARKS_HISTORY ? GRID_ALPHABET_HISTORY : GRID_ALPHABET_TWO_STATES;
}

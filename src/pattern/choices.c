/* Making a grid_reader, and setting its choices. */
#include "pattern/formats/extras.h"

static const grid_extras extras = {.find_rule = grid_reader_find_rule,
                                   .note_rule = grid_note_rule,
                                   .settle_rule = grid_settle_rule,
                                   .is_embedded = grid_is_embedded,
                                   .read_embedded = grid_read_embedded,
                                   .read_mcell_line = grid_mcell_read_line,
                                   .finish_mcell = grid_mcell_finish};

grid_status grid_reader_create(const grid_allocator *allocator, grid_reader **reader)
{
    grid_reader plain = grid_plain_reader(allocator);
    *reader = GRID_NEW(&plain.allocator, grid_reader, 1);
    if (!*reader) return GRID_ERR_MEMORY;
    **reader = plain;
    (*reader)->extras = &extras;
    return GRID_OK;
}

void grid_reader_destroy(grid_reader *reader)
{
    if (!reader) return;
    grid_text_free(&reader->rule, &reader->allocator);
    GRID_DELETE(&reader->allocator, grid_reader, reader, 1);
}

/* Checks the reader's rule text, and finds its states. A rule file may yet come with a pattern, so its name passes. */
static grid_status examine_rule_text(grid_reader *reader, grid_error *error)
{
    char *text = reader->rule.bytes;
    size_t rule_size = strcspn(text, ":");
    char after = text[rule_size];
    text[rule_size] = '\0';
    reader->rule_is_name = grid_rule_is_file_name(text);
    reader->rule_marks = grid_rule_marks_named(text);
    reader->rule_states = GRID_MOST_STATES;
    text[rule_size] = after;
    grid_topology board;
    if (reader->rule_is_name) return after ? grid_parse_board(text, text + rule_size, true, &board, error) : GRID_OK;

    grid_pattern trial = {.allocator = reader->allocator};
    grid_status status = grid_pattern_take_rule(&trial, reader, text, reader->rule.size, (grid_rule_parts){0}, error);
    reader->rule_states = reader->rule_marks == GRID_MARKS_NONE ? grid_pattern_rule(&trial)->states : 2;
    grid_pattern_release(&trial);
    return status;
}

grid_status grid_reader_set_rule_text(grid_reader *reader, const char *text, grid_error *error)
{
    grid_reader changed = *reader;
    changed.rule = (grid_text){0};
    grid_status status = text ? grid_text_append(&changed.rule, &reader->allocator, text, strlen(text)) : GRID_OK;
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    if (text) status = examine_rule_text(&changed, error);
    grid_text_free(status == GRID_OK ? &reader->rule : &changed.rule, &reader->allocator);
    if (status == GRID_OK) *reader = changed;
    return status;
}

void grid_reader_set_rule_files(grid_reader *reader, grid_rule_file_fn supply, void *context)
{
    reader->supply = supply;
    reader->supply_context = context;
}

void grid_reader_set_keep_marks(grid_reader *reader, bool keep)
{
    reader->keeps_marks = keep;
}

grid_status grid_reader_set_board(grid_reader *reader, const grid_board *board)
{
    grid_pattern trial = {0};
    grid_status status = board ? grid_pattern_set_board(&trial, *board) : GRID_OK;
    if (status != GRID_OK) return status;
    reader->has_board = board != NULL;
    reader->board = trial.board;
    return GRID_OK;
}

void grid_reader_apply_board(const grid_reader *reader, grid_pattern *pattern)
{
    pattern->algorithm = GRID_ALGORITHM_AUTO;
    if (reader->has_board)
        pattern->board = reader->board;
    else
        grid_pattern_widen_board(pattern);
}

grid_status grid_reader_apply(const grid_reader *reader, grid_pattern *pattern, grid_error *error)
{
    const grid_text *rule = &reader->rule;
    grid_status status = GRID_OK;
    if (rule->size)
        status = grid_pattern_take_rule(pattern, reader, rule->bytes, rule->size, (grid_rule_parts){0}, error);
    if (status == GRID_OK) grid_reader_apply_board(reader, pattern);
    return status;
}

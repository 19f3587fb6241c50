/* Handing each line of a file to the format that the guess names. */
#include "pattern/formats/guess.h"
#include "pattern/scan.h"

#include <string.h>

/* A file's two readings, which reading.h explains. */
typedef struct readings {
    grid_reading usual, typed;
    bool may_be_typed;
    grid_pattern typed_pattern;
    grid_error typed_error;
    grid_embedded embedded;
} readings;

static grid_status refuse_foreign(const grid_source *source, const char *kind)
{
    return grid_fail(source->error, GRID_ERR_UNSUPPORTED, grid_max(source->line_number, 1), 1,
                     "this is %s, which is not supported as a pattern", kind);
}

/* Drops any tentative cells, and goes on in `syntax`. */
static void restart(grid_reading *reading, grid_syntax syntax)
{
    if (reading->started || reading->syntax == GRID_SYNTAX_PBM) reading->pattern->notes[GRID_NOTE_SKIPPED_TEXT] = true;
    grid_layered_free(reading->pattern->layers, &reading->pattern->allocator);
    reading->syntax = syntax;
    reading->started = reading->body.ended = false;
    reading->fault = GRID_OK;
    reading->prose_line = 0;
    reading->seen = (grid_states_seen){0};
}

grid_status grid_reading_skip_prose(grid_reading *reading)
{
    if (reading->started && !reading->prose_line) reading->prose_line = reading->source->line_number;
    reading->pattern->notes[GRID_NOTE_SKIPPED_TEXT] = true;
    return GRID_OK;
}

grid_status grid_reading_check_unbroken(const grid_reading *reading)
{
    if (!reading->prose_line) return GRID_OK;
    return grid_fail(reading->source->error, GRID_ERR_SYNTAX, reading->prose_line, 1,
                     "this line is among the cells, but is neither cells nor a comment");
}

static grid_status read_in_syntax(grid_reading *reading, const char *text)
{
    switch (reading->syntax) {
    case GRID_SYNTAX_RLE: return grid_rle_read_line(reading, text);
    case GRID_SYNTAX_PLAINTEXT: return grid_plaintext_read_line(reading, text);
    case GRID_SYNTAX_MACROCELL: return grid_macrocell_read_line(reading, text);
    case GRID_SYNTAX_MCELL: return reading->choices->extras->read_mcell_line(reading, text);
    case GRID_SYNTAX_PBM: return grid_pbm_read_line(reading, text);
    case GRID_SYNTAX_TYPED: return grid_typed_read_line(reading, text);
    default: return grid_apgcode_read(reading, text);
    }
}

/* Holds back a fault for as long as another format may take the reading's place. */
static grid_status read_cells(grid_reading *reading, const char *text, bool has_rival)
{
    if (reading->fault != GRID_OK) return GRID_OK;
    grid_status status = read_in_syntax(reading, text);
    if ((reading->certain && !has_rival) || status == GRID_ERR_MEMORY) return status;
    reading->fault = status;
    return GRID_OK;
}

static grid_status read_header(grid_reading *reading, const grid_rle_header *header)
{
    restart(reading, GRID_SYNTAX_RLE);
    reading->certain |= header->certain;
    grid_status status = grid_rle_take_header(reading, header);
    if (status != GRID_OK || !*header->rest) return status;
    return *header->rest == '#' ? grid_read_description(reading, header->rest + 1)
                                : read_cells(reading, header->rest, false);
}

static grid_status read_usual(grid_reading *reading, const grid_guess *guess, const char *text, bool has_rival)
{
    switch (guess->kind) {
    case GRID_LINE_PROSE: return grid_reading_skip_prose(reading);
    case GRID_LINE_DIRECTIVE: return grid_read_directive(reading, text + 1);
    case GRID_LINE_DESCRIPTION: return grid_read_description(reading, text + 1);
    case GRID_LINE_COMMENT: return grid_read_plain_comment(reading, text + 1);
    case GRID_LINE_SIGNATURE:
        restart(reading, guess->syntax);
        if (guess->syntax == GRID_SYNTAX_PLAINTEXT) grid_plaintext_start(reading, true);
        reading->certain = true;
        return GRID_OK;
    case GRID_LINE_HEADER: return read_header(reading, &guess->header);
    case GRID_LINE_FIRST_CELLS:
        restart(reading, guess->syntax);
        if (guess->syntax == GRID_SYNTAX_PLAINTEXT)
            grid_plaintext_start(reading,
                                 grid_plaintext_is_pair(text) || (reading->has_position && !reading->has_extension));
        return read_cells(reading, guess->syntax == GRID_SYNTAX_PBM ? text + GRID_PBM_MAGIC : text, has_rival);
    case GRID_LINE_MORE_CELLS: return read_cells(reading, text, has_rival);
    case GRID_LINE_NEXT_PATTERN: reading->pattern->notes[GRID_NOTE_MORE_PATTERNS] = true; return GRID_OK;
    case GRID_LINE_FOREIGN: return refuse_foreign(reading->source, guess->foreign);
    default: return GRID_OK;
    }
}

/* The typed reading keeps its fault apart, since only one of the two will be reported. */
static grid_status read_typed(readings *both, const grid_guess *guess, const char *text)
{
    grid_reading *typed = &both->typed;
    grid_error *error = typed->source->error;
    typed->source->error = &both->typed_error;
    grid_status status = GRID_OK;
    if (guess->kind == GRID_LINE_HEADER && !typed->typed.rows)
        status = grid_typed_take_header(typed, &guess->header);
    else if (guess->kind == GRID_LINE_HEADER)
        both->may_be_typed = false;
    else
        status = read_cells(typed, text, true);
    typed->source->error = error;
    /* Any other fault in a header is the usual reading's too, which reports it. */
    return status == GRID_ERR_MEMORY ? status : GRID_OK;
}

static grid_status read_line(readings *both, const char *text)
{
    grid_reading *usual = &both->usual;
    grid_guess guess = grid_guess_line(usual, text);
    usual->has_hash_row |= grid_plaintext_is_hash_row(text);
    grid_status status = both->may_be_typed ? read_typed(both, &guess, text) : GRID_OK;
    if (status == GRID_OK) status = read_usual(usual, &guess, text, both->may_be_typed && both->typed.typed.rows);
    if (!both->may_be_typed) return status;
    both->may_be_typed = grid_guess_may_be_typed(usual, &both->typed);
    if (!both->may_be_typed) grid_pattern_release(&both->typed_pattern);
    return status;
}

/* Makes the typed reading the usual one. */
static void adopt_typed(readings *both)
{
    grid_pattern *pattern = both->usual.pattern;
    grid_pattern dropped = *pattern;
    *pattern = both->typed_pattern;
    both->typed_pattern = dropped;
    grid_reading usual = both->usual;
    both->usual = both->typed;
    both->typed = usual;
    both->usual.pattern = pattern;
    both->usual.certain = true;
    *both->usual.source->error = both->typed_error;
}

static grid_status read_lines(readings *both)
{
    grid_source *source = both->usual.source;
    const grid_extras *extras = both->usual.choices->extras;
    const bool *more_patterns = &both->usual.pattern->notes[GRID_NOTE_MORE_PATTERNS];
    grid_status status = GRID_OK;
    bool empty = true;
    /* A rule file may follow a second pattern. */
    while (status == GRID_OK && (!*more_patterns || extras) && grid_source_next(source)) {
        empty = empty && grid_is_blank(source->line.bytes);
        if (extras && extras->is_embedded(&both->usual))
            status = extras->read_embedded(&both->usual);
        else if (!*more_patterns)
            status = read_line(both, source->text);
    }
    if (*more_patterns) source->binary = false; /* a NUL after the first pattern has cut nothing from it */
    if (empty && !source->binary) return grid_fail(source->error, GRID_ERR_SYNTAX, 1, 1, "the file is empty");
    if (status == GRID_OK && both->may_be_typed && grid_guess_is_typed(&both->usual, &both->typed)) adopt_typed(both);
    return status;
}

grid_status grid_read_file(const grid_reader *choices, grid_source *source, grid_pattern *pattern)
{
    grid_guess start = grid_guess_start(source);
    if (start.kind == GRID_LINE_FOREIGN) return refuse_foreign(source, start.foreign);
    grid_reading fresh = {.choices = choices, .source = source, .pattern = pattern};
    readings both = {
        .usual = fresh, .typed = fresh, .may_be_typed = true, .typed_pattern = {.allocator = pattern->allocator}};
    both.usual.embedded = both.typed.embedded = &both.embedded;
    both.typed.pattern = &both.typed_pattern;
    both.typed.syntax = GRID_SYNTAX_TYPED;
    both.usual.syntax = start.syntax;

    grid_status status = start.syntax == GRID_SYNTAX_PBM ? grid_pbm_read_binary(&both.usual) : read_lines(&both);
    if (status == GRID_OK && source->status == GRID_OK) status = grid_reading_finish(&both.usual);
    grid_macrocell_free(&both.usual.macrocell, &pattern->allocator);
    grid_text_free(&both.usual.own_rule.text, &pattern->allocator);
    grid_text_free(&both.typed.own_rule.text, &pattern->allocator);
    grid_text_free(&both.embedded.text, &pattern->allocator);
    grid_pattern_release(&both.typed_pattern);
    return status;
}

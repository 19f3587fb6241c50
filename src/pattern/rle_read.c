/*
 * Reading an RLE file, line by line.
 *
 * The header may be missing and prose may come first, so a title such as "bob" can pass for cells. Until a header is
 * certain, the cells and any fault in them are therefore tentative: a later header starts afresh.
 */
#include "pattern/rle.h"
#include "pattern/scan.h"

#include <string.h>

typedef struct rle_reader {
    grid_source *source;
    grid_pattern *pattern;
    bool has_header, certain;
    grid_cell size; /* from the header */
    bool has_position, has_extended_position;
    grid_cell position;
    bool history;
    bool saw_picture; /* a row of plaintext came before any header */
    bool started;     /* the cells have begun */
    grid_rle_body body;
    grid_status fault; /* in tentative cells; the source's error has its cause */
} rle_reader;

static grid_status read_rule(rle_reader *reader, const char *text, size_t size)
{
    grid_error fault;
    grid_status status = grid_pattern_take_rule(reader->pattern, text, size, &reader->history, &fault);
    if (status == GRID_OK) return GRID_OK;
    return GRID_FAIL_AT(reader->source, text + grid_max(fault.column - 1, 0), status, "%s", fault.message);
}

/* The fields of a #CXRLE line. */
static grid_status read_extension(rle_reader *reader, const char *text)
{
    while (*(text = grid_skip_spaces(text))) {
        grid_status status = GRID_OK;
        const char *expected = "Pos=x,y with each coordinate within 2^62";
        if (grid_take_key(&text, "pos")) {
            status = grid_take_position(&text, &reader->position);
            reader->has_position = reader->has_extended_position = true;
        } else if (grid_take_key(&text, "gen")) {
            status = grid_take_number(&text, UINT64_MAX, &reader->pattern->generation);
            expected = "Gen=n with n from 0 to 2^64 - 1";
        } else {
            text += strcspn(text, " \t");
        }
        if (status == GRID_OK && *text && !strchr(" \t<", *text)) status = GRID_ERR_SYNTAX;
        if (status != GRID_OK) return GRID_FAIL_AT(reader->source, text, status, "expected %s", expected);
    }
    return GRID_OK;
}

/* Keeps a '#' line, given without the '#', as the name, the author or a comment. */
static grid_status read_description(grid_pattern *pattern, const char *text)
{
    int letter = grid_to_lower(*text);
    bool marked = *text && strchr("nocd", letter) && (letter != *text || !text[1] || text[1] == ' ');
    text += marked;
    text += *text == ' ' || *text == '\t';
    grid_pattern_field field = letter == 'n' ? GRID_PATTERN_NAME : GRID_PATTERN_AUTHOR;
    if (marked && (letter == 'n' || letter == 'o') && !pattern->fields[field].size)
        return grid_pattern_set_text(pattern, field, grid_skip_spaces(text));
    return grid_pattern_add_comment(pattern, text, strlen(text));
}

/* Whether the text after "#r" or "#R" is a rule, and not the rest of a word or a remark. */
static bool is_rule_line(char letter, const char *text)
{
    const char *rule = grid_skip_spaces(text);
    if (rule == text && !grid_is_digit(*rule) && grid_to_lower(*rule) != 'b') return false;
    return *rule && (letter == 'r' || strchr(rule, '/') || !strchr(rule, ' '));
}

/* A '#' line above the cells, given without the '#'. */
static grid_status read_directive(rle_reader *reader, const char *text)
{
    const char *rest = text;
    if (grid_take_word(&rest, "cxrle")) return read_extension(reader, rest);
    int letter = grid_to_lower(*text);
    if (letter != 'p' && letter != 'r') return read_description(reader->pattern, text);

    rest = text + 1;
    grid_cell corner;
    grid_status status = grid_take_position(&rest, &corner);
    if (status == GRID_ERR_LIMIT) return GRID_FAIL_AT(reader->source, rest, status, "a position must be within 2^62");
    if (status == GRID_OK && !*grid_skip_spaces(rest)) {
        if (!reader->has_extended_position) reader->position = corner;
        reader->has_position = true;
        return GRID_OK;
    }
    bool header_gave_rule = reader->has_header && reader->pattern->rule;
    if (letter == 'p' || header_gave_rule || !is_rule_line(*text, text + 1))
        return read_description(reader->pattern, text);
    return read_rule(reader, text + 1, strlen(text + 1));
}

static grid_status read_trailer(rle_reader *reader, const char *text)
{
    text = grid_skip_markup(text);
    return *text ? grid_pattern_add_comment(reader->pattern, text, strlen(text)) : GRID_OK;
}

static grid_status read_cells(rle_reader *reader, const char *text)
{
    if (!reader->started)
        reader->body =
            (grid_rle_body){.origin = reader->position, .next = reader->position, .history = reader->history};
    reader->started = true;
    grid_status status = grid_rle_read_runs(&reader->body, reader->source, &text, reader->pattern);
    if (status == GRID_OK) return reader->body.ended ? read_trailer(reader, text) : GRID_OK;
    if (reader->certain || status == GRID_ERR_MEMORY) return status;
    reader->fault = status;
    return GRID_OK;
}

static grid_status read_header(rle_reader *reader, const grid_rle_header *header)
{
    if (reader->started) {
        grid_cells_free(&reader->pattern->cells, &reader->pattern->allocator);
        reader->pattern->notes[GRID_NOTE_SKIPPED_TEXT] = true;
        reader->started = reader->body.ended = false;
        reader->fault = GRID_OK;
    }
    reader->has_header = true;
    reader->certain |= header->certain;
    if (header->size.x) reader->size.x = header->size.x;
    if (header->size.y) reader->size.y = header->size.y;
    grid_status status = header->rule ? read_rule(reader, header->rule, header->rule_size) : GRID_OK;
    if (status != GRID_OK || !*header->rest) return status;
    return *header->rest == '#' ? read_description(reader->pattern, header->rest + 1)
                                : read_cells(reader, header->rest);
}

static bool is_picture_row(const char *text)
{
    size_t size = strspn(text, ".*Oo0123456789 ");
    return text[size] == '\0' && (strcspn(text, ".*") < size || strspn(text, "O ") == size);
}

static grid_status read_line(rle_reader *reader, const char *text)
{
    if (*text == '#')
        return reader->started && reader->certain ? read_description(reader->pattern, text + 1)
                                                  : read_directive(reader, text + 1);
    grid_rle_header header;
    if (grid_rle_find_header(text, &header)) {
        if (!reader->started || (header.certain && !reader->certain)) return read_header(reader, &header);
        reader->pattern->notes[GRID_NOTE_MORE_PATTERNS] = header.certain && reader->body.ended;
        if (reader->pattern->notes[GRID_NOTE_MORE_PATTERNS]) return GRID_OK;
    }
    if (reader->fault != GRID_OK) return GRID_OK;
    if (reader->body.ended) return read_trailer(reader, text);
    if (reader->started || reader->has_header) return read_cells(reader, text);
    reader->saw_picture |= is_picture_row(text);
    if (!reader->saw_picture && grid_rle_looks_like_cells(text)) return read_cells(reader, text);
    reader->pattern->notes[GRID_NOTE_SKIPPED_TEXT] = true;
    return GRID_OK;
}

/* Whether what was read is a pattern, and not a word or a number that happens to be valid RLE. */
static grid_status check_found(const rle_reader *reader)
{
    const grid_source *source = reader->source;
    const grid_rle_body *body = &reader->body;
    if (source->binary && !body->ended)
        return grid_fail(source->error, GRID_ERR_SYNTAX, source->line_number, 1,
                         "this is not a text file: it holds a NUL byte");
    if (reader->fault != GRID_OK) return reader->fault;
    if (reader->certain || body->ended || body->next.y != body->origin.y)
        return grid_rle_check_runs(body, source->error);
    if (reader->saw_picture)
        return grid_fail(source->error, GRID_ERR_UNSUPPORTED, 1, 1,
                         "this looks like plaintext, dblife or Life 1.05, and only RLE is supported");
    return grid_fail(source->error, GRID_ERR_SYNTAX, 1, 1,
                     "no pattern found: expected a header such as 'x = 3, y = 3', or cells such as 'bo$2bo$3o!'");
}

static grid_status finish(const rle_reader *reader)
{
    enum { ALL_DEAD = 0, ALL_ALIVE = 511 };
    grid_pattern *pattern = reader->pattern;
    grid_status status = check_found(reader);
    if (status == GRID_OK) status = grid_cells_finish(&pattern->cells, &pattern->allocator);
    if (status != GRID_OK) return status;

    grid_rect bounds = pattern->cells.bounds;
    pattern->position = (grid_cell){bounds.x, bounds.y};
    if (!reader->has_position)
        pattern->centered = (grid_cell){grid_max(reader->size.x, bounds.x + bounds.width),
                                        grid_max(reader->size.y, bounds.y + bounds.height)};
    int64_t rows = reader->body.next.y - reader->body.origin.y + 1;
    pattern->notes[GRID_NOTE_NO_END] = !reader->body.ended;
    pattern->notes[GRID_NOTE_FEW_ROWS] = reader->body.ended && pattern->cells.count && rows < reader->size.y;
    pattern->notes[GRID_NOTE_GOLLY_INVERTS] =
        grid_rule_next_state(pattern->rule, ALL_DEAD) && grid_rule_next_state(pattern->rule, ALL_ALIVE);
    return GRID_OK;
}

grid_status grid_rle_read(grid_source *source, grid_pattern *pattern)
{
    rle_reader reader = {.source = source, .pattern = pattern};
    do {
        const char *text = grid_skip_markup(source->line.bytes);
        grid_status status = *text ? read_line(&reader, text) : GRID_OK;
        if (status != GRID_OK) return status;
    } while (!pattern->notes[GRID_NOTE_MORE_PATTERNS] && grid_source_next(source));
    return finish(&reader);
}

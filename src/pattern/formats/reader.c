/* Telling the format from the lines, and handing each line to that format. */
#include "pattern/formats/reader.h"

#include "pattern/scan.h"

#include <string.h>

typedef struct signature {
    const char *start;
    const char *kind;
} signature;

static const signature binary_signatures[] = {
    {"\x1F\x8B", "a gzip file"}, {"PK\x03\x04", "a zip file"},     {"\x89PNG", "a PNG image"}, {"GIF8", "a GIF image"},
    {"%PDF-", "a PDF document"}, {"\xFF\xD8\xFF", "a JPEG image"}, {"P1\n", "a PBM image"},    {"P4\n", "a PBM image"},
};

/* How a line above the cells starts, in lowercase. */
static const signature text_signatures[] = {
    {"#mcell", "an MCell file"},
    {"3d version", "an RLE3 file"},
    {"{\\rtf", "a rich text document"},
    {"@rule", "a Golly rule file"},
};

static grid_status refuse(const grid_source *source, const signature *found)
{
    return grid_fail(source->error, GRID_ERR_UNSUPPORTED, grid_max(source->line_number, 1), 1,
                     "this is %s, which is not supported as a pattern", found->kind);
}

void grid_reader_restart(grid_reader *reader, grid_syntax syntax)
{
    if (reader->started) reader->pattern->notes[GRID_NOTE_SKIPPED_TEXT] = true;
    grid_cells_free(&reader->pattern->cells, &reader->pattern->allocator);
    reader->syntax = syntax;
    reader->started = reader->body.ended = false;
    reader->fault = GRID_OK;
    reader->prose_line = 0;
}

grid_status grid_reader_skip_prose(grid_reader *reader)
{
    if (reader->started && !reader->prose_line) reader->prose_line = reader->source->line_number;
    reader->pattern->notes[GRID_NOTE_SKIPPED_TEXT] = true;
    return GRID_OK;
}

grid_status grid_reader_check_unbroken(const grid_reader *reader)
{
    if (!reader->prose_line) return GRID_OK;
    return grid_fail(reader->source->error, GRID_ERR_SYNTAX, reader->prose_line, 1,
                     "this line is among the cells, but is neither cells nor a comment");
}

/* Holds back a fault in tentative cells. */
static grid_status defer(grid_reader *reader, grid_status status)
{
    if (reader->certain || status == GRID_ERR_MEMORY) return status;
    reader->fault = status;
    return GRID_OK;
}

static grid_status stop_at_next_pattern(grid_reader *reader)
{
    reader->pattern->notes[GRID_NOTE_MORE_PATTERNS] = true;
    return GRID_OK;
}

static grid_syntax named_syntax(const char *text)
{
    if (grid_take_word(&text, "[m2]")) return GRID_SYNTAX_MACROCELL;
    bool life = grid_take_word(&text, "#") && grid_take_word(&text, "life") && grid_take_word(&text, "1.0");
    return life && grid_is_digit(text[0]) && !*grid_skip_markup(text + 1) ? GRID_SYNTAX_PLAINTEXT : GRID_SYNTAX_UNKNOWN;
}

static grid_status read_signature(grid_reader *reader, grid_syntax syntax)
{
    if (reader->certain && reader->started) return stop_at_next_pattern(reader);
    if (reader->certain) return GRID_OK;
    grid_reader_restart(reader, syntax);
    if (syntax == GRID_SYNTAX_PLAINTEXT) grid_plaintext_start(reader, true);
    reader->certain = true;
    return GRID_OK;
}

static grid_status read_header(grid_reader *reader, const grid_rle_header *header)
{
    if (reader->started && reader->certain) return stop_at_next_pattern(reader);
    grid_reader_restart(reader, GRID_SYNTAX_RLE);
    reader->has_header = true;
    reader->certain |= header->certain;
    if (header->size.x) reader->size.x = header->size.x;
    if (header->size.y) reader->size.y = header->size.y;
    grid_status status = header->rule ? grid_read_rule(reader, header->rule, header->rule_size) : GRID_OK;
    if (status != GRID_OK || !*header->rest) return status;
    return *header->rest == '#' ? grid_read_description(reader, header->rest + 1)
                                : defer(reader, grid_rle_read_line(reader, header->rest));
}

/* Whether a line is an RLE header that counts at this point. */
static bool find_header(const grid_reader *reader, const char *text, grid_rle_header *header)
{
    if (*text == '#' || (*text == '!' && reader->syntax != GRID_SYNTAX_RLE)) return false;
    if (!grid_rle_find_header(text, header)) return false;
    bool amid_runs = reader->syntax == GRID_SYNTAX_RLE && reader->certain && !reader->body.ended;
    return reader->started ? header->certain && !amid_runs : header->certain || !reader->certain;
}

/* The format whose cells a line would start. */
static grid_syntax guess_syntax(const grid_reader *reader, const char *text)
{
    if (grid_is_apgcode(text)) return GRID_SYNTAX_APGCODE;
    if (grid_plaintext_is_pair(text) || grid_plaintext_is_row(text, reader->has_plain_comment))
        return GRID_SYNTAX_PLAINTEXT;
    if (grid_rle_looks_like_cells(text)) return GRID_SYNTAX_RLE;
    return grid_plaintext_resembles_row(text) ? GRID_SYNTAX_PLAINTEXT : GRID_SYNTAX_UNKNOWN;
}

static grid_status read_cells(grid_reader *reader, const char *text)
{
    if (reader->fault != GRID_OK) return GRID_OK;
    switch (reader->syntax) {
    case GRID_SYNTAX_RLE: return defer(reader, grid_rle_read_line(reader, text));
    case GRID_SYNTAX_PLAINTEXT: return defer(reader, grid_plaintext_read_line(reader, text));
    case GRID_SYNTAX_MACROCELL: return grid_macrocell_read_line(reader, text);
    default: return defer(reader, grid_apgcode_read(reader, text));
    }
}

/* A line before any cells, or after an apgcode, which may be only the title of what follows. */
static grid_status read_opening(grid_reader *reader, const char *text)
{
    if (!*text || grid_plaintext_is_move(text)) return GRID_OK;
    for (size_t i = 0; i < sizeof text_signatures / sizeof *text_signatures; i++) {
        const char *rest = text;
        if (grid_take_word(&rest, text_signatures[i].start)) return refuse(reader->source, &text_signatures[i]);
    }
    if (*text == '#') return grid_read_directive(reader, text + 1);
    if (*text == '!') return grid_read_plain_comment(reader, text + 1);
    grid_syntax syntax = guess_syntax(reader, text);
    if (syntax == GRID_SYNTAX_UNKNOWN) return grid_reader_skip_prose(reader);
    if (syntax == reader->syntax) return stop_at_next_pattern(reader);
    grid_reader_restart(reader, syntax);
    if (syntax == GRID_SYNTAX_PLAINTEXT)
        grid_plaintext_start(reader, grid_plaintext_is_pair(text) || (reader->has_position && !reader->has_extension));
    return read_cells(reader, text);
}

/* Whether tentative rows were only a title, such as "***", above RLE that has no header. */
static bool follows_title(const grid_reader *reader, const char *text)
{
    return reader->syntax == GRID_SYNTAX_PLAINTEXT && !reader->certain && strchr(text, '$') &&
           grid_rle_looks_like_cells(text) && strpbrk(text, "bo");
}

static grid_status read_line(grid_reader *reader, const char *text)
{
    grid_syntax named = *text == '#' || *text == '[' ? named_syntax(text) : GRID_SYNTAX_UNKNOWN;
    if (named != GRID_SYNTAX_UNKNOWN) return read_signature(reader, named);
    grid_rle_header header;
    if (find_header(reader, text, &header)) return read_header(reader, &header);
    if (follows_title(reader, text)) grid_reader_restart(reader, GRID_SYNTAX_RLE);
    if (reader->syntax == GRID_SYNTAX_UNKNOWN || reader->syntax == GRID_SYNTAX_APGCODE)
        return read_opening(reader, text);
    /* Tentative cells may yet be dropped, and the header that drops them needs these lines. */
    bool directive = *text == '#' && (reader->syntax == GRID_SYNTAX_RLE || reader->fault != GRID_OK);
    if (!directive) return read_cells(reader, text);
    return reader->started && reader->certain ? grid_read_description(reader, text + 1)
                                              : grid_read_directive(reader, text + 1);
}

/* Whether what was read is a pattern, and not a word, a number or some dots that happen to be valid. */
static bool found_pattern(const grid_reader *reader)
{
    if (reader->certain) return true;
    if (reader->syntax == GRID_SYNTAX_RLE) return reader->body.ended || reader->body.next.y != reader->body.origin.y;
    return reader->started && (reader->pattern->cells.count || !reader->pattern->notes[GRID_NOTE_SKIPPED_TEXT]);
}

static grid_status check_found(const grid_reader *reader)
{
    const grid_source *source = reader->source;
    if (source->binary && !reader->body.ended)
        return grid_fail(source->error, GRID_ERR_SYNTAX, grid_max(source->line_number, 1), 1,
                         "this is not a text file: it holds a NUL byte");
    if (reader->fault != GRID_OK) return reader->fault;
    if (found_pattern(reader)) return GRID_OK;
    return grid_fail(source->error, GRID_ERR_SYNTAX, 1, 1,
                     "no pattern found: expected RLE such as 'bo$2bo$3o!', rows such as '.O.', Life 1.05 or 1.06, "
                     "macrocell, or an apgcode such as 'xq4_153'");
}

static grid_status finish_format(grid_reader *reader)
{
    switch (reader->syntax) {
    case GRID_SYNTAX_RLE: return grid_rle_finish(reader);
    case GRID_SYNTAX_PLAINTEXT: return grid_plaintext_finish(reader);
    case GRID_SYNTAX_MACROCELL: return grid_macrocell_finish(reader);
    default: return GRID_OK;
    }
}

static grid_status finish(grid_reader *reader)
{
    enum { ALL_DEAD = 0, ALL_ALIVE = 511 };
    grid_pattern *pattern = reader->pattern;
    grid_status status = check_found(reader);
    if (status == GRID_OK) status = finish_format(reader);
    if (status == GRID_OK) status = grid_cells_finish(&pattern->cells, &pattern->allocator);
    if (status != GRID_OK) return status;

    grid_rect bounds = pattern->cells.bounds;
    pattern->position = (grid_cell){bounds.x, bounds.y};
    if (!reader->has_position)
        pattern->centered = (grid_cell){grid_max(reader->size.x, bounds.x + bounds.width),
                                        grid_max(reader->size.y, bounds.y + bounds.height)};
    pattern->notes[GRID_NOTE_GOLLY_INVERTS] =
        grid_rule_next_state(pattern->rule, ALL_DEAD) && grid_rule_next_state(pattern->rule, ALL_ALIVE);
    return GRID_OK;
}

grid_status grid_read_lines(grid_source *source, grid_pattern *pattern)
{
    for (size_t i = 0; i < sizeof binary_signatures / sizeof *binary_signatures; i++)
        if (grid_source_starts_with(source, binary_signatures[i].start)) return refuse(source, &binary_signatures[i]);
    grid_reader reader = {.source = source, .pattern = pattern};
    grid_status status = GRID_OK;
    bool empty = true;
    while (status == GRID_OK && !pattern->notes[GRID_NOTE_MORE_PATTERNS] && grid_source_next(source)) {
        empty = empty && !*grid_skip_spaces(source->line.bytes);
        status = read_line(&reader, grid_skip_markup(source->line.bytes));
    }
    if (empty && !source->binary) status = grid_fail(source->error, GRID_ERR_SYNTAX, 1, 1, "the file is empty");
    if (status == GRID_OK && source->status == GRID_OK) status = finish(&reader);
    grid_quadtree_free(&reader.tree, &pattern->allocator);
    return status;
}

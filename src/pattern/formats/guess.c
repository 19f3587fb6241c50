/* Telling the format from the first bytes, from each line, and from the two readings of the whole. */
#include "pattern/formats/guess.h"

#include "pattern/scan.h"

#include <string.h>

typedef struct signature {
    const char *start;
    const char *kind;
} signature;

static const signature binary_signatures[] = {
    {"\x1F\x8B", "a gzip file"}, {"PK\x03\x04", "a zip file"}, {"\x89PNG", "a PNG image"},
    {"GIF8", "a GIF image"},     {"%PDF-", "a PDF document"},  {"\xFF\xD8\xFF", "a JPEG image"},
};

/* How a line above the cells starts, in lowercase. */
static const signature text_signatures[] = {
    {"#mcell", "an MCell file"},
    {"3d version", "an RLE3 file"},
    {"{\\rtf", "a rich text document"},
    {"@rule", "a Golly rule file"},
};

static grid_guess kind_of(grid_line_kind kind)
{
    return (grid_guess){.kind = kind};
}

static grid_guess foreign(const char *kind)
{
    return (grid_guess){.kind = GRID_LINE_FOREIGN, .foreign = kind};
}

grid_guess grid_guess_start(grid_source *source)
{
    for (size_t i = 0; i < sizeof binary_signatures / sizeof *binary_signatures; i++)
        if (grid_source_starts_with(source, binary_signatures[i].start)) return foreign(binary_signatures[i].kind);
    switch (grid_netpbm_kind(source)) {
    case '4': return (grid_guess){.kind = GRID_LINE_SIGNATURE, .syntax = GRID_SYNTAX_PBM};
    case '2':
    case '5': return foreign("a grayscale (PGM) image");
    case '3':
    case '6': return foreign("a color (PPM) image");
    default: return kind_of(GRID_LINE_IDLE);
    }
}

static grid_syntax named_syntax(const char *text)
{
    if (*text != '#' && *text != '[') return GRID_SYNTAX_UNKNOWN;
    if (grid_take_word(&text, "[m2]")) return GRID_SYNTAX_MACROCELL;
    bool life = grid_take_word(&text, "#") && grid_take_word(&text, "life") && grid_take_word(&text, "1.0");
    return life && grid_is_digit(text[0]) && grid_is_blank(text + 1) ? GRID_SYNTAX_PLAINTEXT : GRID_SYNTAX_UNKNOWN;
}

/* Whether a line is an RLE header that counts at this point. */
static bool find_header(const grid_reading *reading, const char *text, grid_rle_header *header)
{
    if (*text == '#' || (*text == '!' && reading->syntax != GRID_SYNTAX_RLE)) return false;
    if (reading->syntax == GRID_SYNTAX_PBM && reading->certain) return false;
    if (!grid_rle_find_header(text, header)) return false;
    bool amid_runs = reading->syntax == GRID_SYNTAX_RLE && reading->certain && !reading->body.ended;
    return reading->started ? header->certain && !amid_runs : header->certain || !reading->certain;
}

/* The format whose cells a line would start. */
static grid_syntax syntax_of_cells(const grid_reading *reading, const char *text)
{
    if (grid_is_apgcode(text)) return GRID_SYNTAX_APGCODE;
    if (grid_plaintext_is_pair(text) || grid_plaintext_is_row(text, reading->has_plain_comment))
        return GRID_SYNTAX_PLAINTEXT;
    if (grid_rle_looks_like_cells(text)) return GRID_SYNTAX_RLE;
    if (grid_reading_alphabet(reading) == GRID_ALPHABET_ALL_STATES && grid_rle_looks_like_states(text))
        return GRID_SYNTAX_RLE;
    return grid_plaintext_resembles_row(text) ? GRID_SYNTAX_PLAINTEXT : GRID_SYNTAX_UNKNOWN;
}

static grid_guess guess_opening(const grid_reading *reading, const char *text)
{
    if (!*text || grid_plaintext_is_move(text)) return kind_of(GRID_LINE_IDLE);
    const char *after = text;
    if (reading->choices->extras && grid_take_word(&after, "#mcell"))
        return (grid_guess){.kind = GRID_LINE_SIGNATURE, .syntax = GRID_SYNTAX_MCELL};
    for (size_t i = 0; i < sizeof text_signatures / sizeof *text_signatures; i++) {
        const char *rest = text;
        if (grid_take_word(&rest, text_signatures[i].start)) return foreign(text_signatures[i].kind);
    }
    if (*text == '#') return kind_of(GRID_LINE_DIRECTIVE);
    if (*text == '!') return kind_of(GRID_LINE_COMMENT);
    grid_syntax syntax = syntax_of_cells(reading, text);
    if (syntax == GRID_SYNTAX_UNKNOWN) return kind_of(GRID_LINE_PROSE);
    if (syntax == reading->syntax) return kind_of(GRID_LINE_NEXT_PATTERN);
    return (grid_guess){.kind = GRID_LINE_FIRST_CELLS, .syntax = syntax};
}

/* Whether the cells are still to come. An apgcode, or a "P1" with no size after it, may be only their title. */
static bool is_opening(const grid_reading *reading, const char *text)
{
    if (reading->syntax == GRID_SYNTAX_PBM) return !reading->certain && !grid_pbm_continues_header(text);
    return reading->syntax == GRID_SYNTAX_UNKNOWN || reading->syntax == GRID_SYNTAX_APGCODE;
}

/* Whether tentative rows were only a title, such as "***", above RLE that has no header. */
static bool follows_title(const grid_reading *reading, const char *text)
{
    return reading->syntax == GRID_SYNTAX_PLAINTEXT && !reading->certain && strchr(text, '$') &&
           grid_rle_looks_like_cells(text) && strpbrk(text, "bo");
}

grid_guess grid_guess_line(const grid_reading *reading, const char *text)
{
    bool settled = reading->certain && reading->started;
    grid_guess guess = {.kind = GRID_LINE_SIGNATURE, .syntax = named_syntax(text)};
    if (guess.syntax != GRID_SYNTAX_UNKNOWN) {
        if (!reading->certain) return guess;
        return kind_of(settled ? GRID_LINE_NEXT_PATTERN : GRID_LINE_IDLE);
    }
    if (find_header(reading, text, &guess.header)) {
        guess.kind = settled ? GRID_LINE_NEXT_PATTERN : GRID_LINE_HEADER;
        return guess;
    }
    if (grid_pbm_starts_text(text) && !reading->certain && !reading->started)
        return (grid_guess){.kind = GRID_LINE_FIRST_CELLS, .syntax = GRID_SYNTAX_PBM};
    if (follows_title(reading, text)) return (grid_guess){.kind = GRID_LINE_FIRST_CELLS, .syntax = GRID_SYNTAX_RLE};
    if (is_opening(reading, text)) return guess_opening(reading, text);
    /* Tentative cells may yet be dropped, and the header that drops them needs these lines. */
    if (*text == '#' && (reading->syntax == GRID_SYNTAX_RLE || reading->fault != GRID_OK))
        return kind_of(settled ? GRID_LINE_DESCRIPTION : GRID_LINE_DIRECTIVE);
    return kind_of(GRID_LINE_MORE_CELLS);
}

/* Whether there were runs with a '$' or a '!', which no other format has. */
static bool has_rle_marks(const grid_reading *reading)
{
    const grid_rle_body *body = &reading->body;
    return reading->syntax == GRID_SYNTAX_RLE && reading->started && (body->ended || body->next.y != body->origin.y);
}

bool grid_guess_is_pattern(const grid_reading *reading)
{
    if (reading->certain) return true;
    if (reading->syntax == GRID_SYNTAX_RLE) return has_rle_marks(reading);
    return reading->started && (reading->pattern->cells.count || !reading->pattern->notes[GRID_NOTE_SKIPPED_TEXT]);
}

/* Whether the file reads as rows of plaintext with a live cell, and no size line above them. */
static bool has_live_plaintext(const grid_reading *reading)
{
    return reading->syntax == GRID_SYNTAX_PLAINTEXT && reading->fault == GRID_OK && !reading->plaintext.pairs &&
           reading->pattern->cells.count;
}

bool grid_guess_may_be_typed(const grid_reading *reading, const grid_reading *typed)
{
    /* People take "x = 3, y = 3" for a size line, so that header alone does not settle the format. */
    if (reading->certain) return reading->syntax == GRID_SYNTAX_RLE && !has_rle_marks(reading);
    if (reading->syntax == GRID_SYNTAX_PLAINTEXT && reading->plaintext.pairs > 1) return false;
    return !(has_live_plaintext(reading) && typed->typed.dead == '.' && grid_typed_is_plaintext(&typed->typed));
}

bool grid_guess_is_typed(const grid_reading *reading, const grid_reading *typed)
{
    const grid_typed *grid = &typed->typed;
    if (has_rle_marks(reading) || reading->syntax == GRID_SYNTAX_APGCODE) return false;
    /* A stray "1" or "###" among prose is no pattern. */
    bool has_prose = typed->pattern->notes[GRID_NOTE_SKIPPED_TEXT];
    bool is_sized = grid_typed_has_its_size(grid);
    if (!grid->rows || (has_prose && !is_sized && (!grid->alive || (grid->rows == 1 && !grid->dead)))) return false;
    if (reading->syntax == GRID_SYNTAX_RLE)
        return grid->rows > 1 || is_sized || (!reading->certain && !grid_typed_is_plaintext(grid));

    bool reads_otherwise = reading->fault == GRID_OK && grid_guess_is_pattern(reading);
    const grid_plaintext *plaintext = &reading->plaintext;
    if (reading->syntax == GRID_SYNTAX_PLAINTEXT && plaintext->pairs) {
        /* Two numbers on every line are coordinates. One such line above rows is their size. */
        if (plaintext->has_corner && !reading->has_extension) return false; /* Life 1.05 */
        return grid->stated ? !reads_otherwise || plaintext->rows || grid->rows > 1 || is_sized
                            : !reads_otherwise && !grid_typed_is_plaintext(grid);
    }
    if (grid_typed_is_plaintext(grid)) return !reads_otherwise && is_sized;
    if (!reads_otherwise) return true;
    if (!has_live_plaintext(reading)) return grid->alive != 0;
    /* Plaintext has the row "XXX", and took "-X-" for prose. But "---" alone may underline a title. */
    bool same_live_mark = grid->alive == 'O' || grid->alive == '*' || grid->alive == 'X';
    return same_live_mark && (grid->has_mixed_row || !(grid->ragged || has_prose));
}

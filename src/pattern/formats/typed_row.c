/* The marks and separators of one typed row. */
#include "pattern/formats/typed.h"
#include "pattern/scan.h"

#include <string.h>

#define SEPARATORS ",;|"
#define OPENERS " \t[{('"
#define CLOSERS " \t]})',;|"

typedef enum mark_kind { NO_MARK, DEAD, ALIVE } mark_kind;

static mark_kind kind_of(uint32_t c)
{
    /* Blocks, squares and circles, filled or hollow, and the middle dot. */
    static const uint32_t filled[] = {0x2588, 0x25A0, 0x25CF, 0x25FC, 0x2B1B};
    static const uint32_t hollow[] = {0x2591, 0x25A1, 0x25CB, 0x25FB, 0x2B1C, 0xB7};
    if (c < 0x80) return !c ? NO_MARK : strchr(".-_0", (int)c) ? DEAD : strchr("#XxOo*1@+", (int)c) ? ALIVE : NO_MARK;
    for (size_t i = 0; i < sizeof filled / sizeof *filled; i++)
        if (c == filled[i]) return ALIVE;
    for (size_t i = 0; i < sizeof hollow / sizeof *hollow; i++)
        if (c == hollow[i]) return DEAD;
    return NO_MARK;
}

/* Takes a character. 'x' and 'o' are given as capitals, since people do not mean their case. */
static uint32_t take_character(const char **text)
{
    enum { LONGEST_CHARACTER = 4 };
    uint32_t c = 0;
    *text += grid_utf8_decode((const unsigned char *)*text, LONGEST_CHARACTER, &c); /* it stops at a NUL */
    return c == 'x' ? 'X' : c == 'o' ? 'O' : c;
}

/* Skips what numeric programs print after a 0 or a 1, as in "1.", "1.0" or "1.000e+00", if the field ends there. */
static const char *skip_zero_fraction(const char *text)
{
    const char *at = text;
    if (*at == '.') at += 1 + strspn(at + 1, "0");
    if (grid_to_lower(*at) == 'e') {
        const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        if (*exponent == '0') at = exponent + strspn(exponent, "0");
    }
    return strchr(CLOSERS, *at) ? at : text;
}

/* A walk along a row. An empty field between two separators is a dead cell. */
typedef struct row_walk {
    const char *at;
    grid_typed_row row;
    bool has_gap; /* two cells have been passed, so the separator is known */
} row_walk;

static row_walk start_walk(const char *text)
{
    text += strspn(text, OPENERS);
    return (row_walk){.at = text + (*text == '|')};
}

/* Notes what parts the next mark from the last, which must be the same all along the row. */
static bool keeps_separator(row_walk *walk, char separator)
{
    bool kept = !walk->has_gap || separator == walk->row.separator;
    walk->has_gap = true;
    walk->row.separator = separator;
    return kept;
}

static mark_kind stop_at_fault(row_walk *walk, const char *at, bool uneven)
{
    walk->row.fault = at;
    walk->row.uneven = uneven;
    return NO_MARK;
}

/* Moves past the next mark, which is then the row's last cell. Gives NO_MARK at the end or at a fault. */
static mark_kind take_mark(row_walk *walk)
{
    grid_typed_row *row = &walk->row;
    const char *at = walk->at;
    char separator = row->separator;
    int64_t fields = 0;
    bool even = true, spaced = false;
    for (; *at == ' ' || *at == '\t' || *at == '\'' || (*at && strchr(SEPARATORS, *at)); at++) {
        spaced = true;
        if (!strchr(SEPARATORS, *at)) continue;
        even &= keeps_separator(walk, *at);
        fields++;
    }
    const char *next = at;
    uint32_t mark = *at ? take_character(&next) : 0;
    mark_kind kind = kind_of(mark);
    if (kind == NO_MARK) {
        row->separator = separator; /* what follows the last mark parts nothing */
        const char *rest = at + strspn(at, CLOSERS);
        return *rest && *rest != '!' ? stop_at_fault(walk, at, false) : NO_MARK;
    }
    if (row->width && !fields) even = keeps_separator(walk, spaced ? ' ' : '\0');
    uint32_t *known = kind == ALIVE ? &row->alive : &row->dead;
    if (!even || (*known && *known != mark)) return stop_at_fault(walk, at, !even);
    *known = mark;
    row->width += row->width && fields ? fields : fields + 1;
    walk->at = grid_is_digit(*at) && (spaced || row->width == 1) ? skip_zero_fraction(next) : next;
    return kind;
}

grid_typed_row grid_typed_scan(const char *text)
{
    row_walk walk = start_walk(text);
    while (take_mark(&walk) != NO_MARK) continue;
    return walk.row;
}

grid_status grid_typed_add_row(const char *text, grid_cell start, grid_pattern *pattern)
{
    row_walk walk = start_walk(text);
    grid_status status = GRID_OK;
    for (mark_kind kind = NO_MARK; status == GRID_OK && (kind = take_mark(&walk)) != NO_MARK;) {
        grid_cell cell = {start.x + walk.row.width - 1, start.y};
        if (kind == ALIVE) status = grid_cells_add_run(&pattern->cells, &pattern->allocator, cell, 1);
    }
    return status;
}

/* Whether most of a line's fields are 0 or 1, as in "NaN,1,0". */
static bool has_fields_of_bits(const char *text)
{
    size_t fields = 0, bits = 0;
    for (; *(text += strspn(text, OPENERS CLOSERS)); fields++) {
        size_t size = strcspn(text, OPENERS CLOSERS);
        bits += (*text == '0' || *text == '1') && skip_zero_fraction(text + 1) == text + size;
        text += size;
    }
    return bits > 1 && 2 * bits >= fields;
}

bool grid_typed_resembles_row(const char *text)
{
    bool comment = *text == '#';
    if (comment && grid_is_lowercase(grid_to_lower(text[1])) && text[2] == ' ') return false;
    if (has_fields_of_bits(text)) return true;
    size_t marks = 0, others = 0, letters = 0;
    bool has_word = false, has_space = false, has_alive = false, has_dead = false;
    while (*text && *text != '!') {
        bool digit = grid_is_digit(*text), letter = grid_is_lowercase(grid_to_lower(*text));
        bool filler = strchr(OPENERS CLOSERS, *text) != NULL;
        bool space = *text == ' ' || *text == '\t';
        /* A first word of live and dead marks alone is a row, whatever follows it. */
        if (space && !has_space && !others && has_alive && has_dead && marks > 2) return true;
        has_space |= space;
        mark_kind kind = kind_of(take_character(&text));
        has_alive |= kind == ALIVE && !digit;
        has_dead |= kind == DEAD && !digit;
        letters = letter && kind == NO_MARK ? letters + 1 : 0;
        has_word |= letters > 1;
        if (digit ? !comment : kind != NO_MARK)
            marks++;
        else
            others += !filler;
    }
    return marks > others && !(has_word && has_space);
}

int grid_typed_scan_size(const char *text, int64_t numbers[2])
{
    for (int count = 0; count < 2;) {
        uint64_t number = 0;
        if (grid_take_number(&text, GRID_CELLS_LIMIT, &number) != GRID_OK || !number) return 0;
        numbers[count++] = (int64_t)number;
        if (!text[strspn(text, " \t" SEPARATORS)]) return count;
        (void)(grid_take_word(&text, "x") || grid_take_word(&text, "\xC3\x97") || grid_take_word(&text, ",") ||
               grid_take_word(&text, ";"));
    }
    return 0;
}

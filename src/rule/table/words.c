/* The lines and words of a rule file. */
#include "rule/table/words.h"

#include "core/ascii.h"
#include "core/bits.h"

#include <string.h>

/* The bytes of the blank at `text`, or 0. Text that was copied from a web page has no-break spaces. */
static size_t blank_length(const char *text)
{
    if (text[0] == '\xC2') return text[1] == '\xA0' ? 2 : 0;
    return *text == ' ' || *text == '\t' || *text == '\r' || *text == '\f' || *text == '\v' || *text == '\x1A';
}

static size_t gap_length(const char *text, const char *separators)
{
    for (; *separators; separators++)
        if (*text == *separators) return 1;
    return blank_length(text);
}

static bool ends_line(char c)
{
    return c == '\0' || c == '\n' || c == '#';
}

bool grid_words_next_line(grid_words *words)
{
    int64_t line_number = words->line_number;
    for (const char *line = words->next; *line;) {
        const char *at = line, *newline = strchr(line, '\n'), *next = newline ? newline + 1 : line + strlen(line);
        line_number++;
        while (blank_length(at)) at += blank_length(at);
        if (!ends_line(*at)) {
            *words = (grid_words){line, at, next, line_number, words->error};
            return true;
        }
        line = next;
    }
    return false;
}

bool grid_words_next_in_section(grid_words *words)
{
    grid_words ahead = *words;
    if (!grid_words_next_line(&ahead) || *ahead.at == '@') return false;
    *words = ahead;
    return true;
}

grid_word grid_words_take(grid_words *words, const char *separators)
{
    const char *start = words->at;
    for (size_t gap; (gap = gap_length(start, separators)) > 0;) start += gap;
    const char *end = start;
    while (grid_is_digit(*end) || (!ends_line(*end) && !gap_length(end, separators))) end++;
    words->at = end;
    return (grid_word){start, (size_t)(end - start)};
}

grid_status grid_words_take_number(grid_words *words, const char *what, int32_t least, int32_t most, int32_t *number)
{
    grid_word word = grid_words_take(words, ":=,;");
    *number = grid_word_number(word);
    if (*number >= least && *number <= most) return GRID_OK;
    if (!word.length) return GRID_FAIL_AT_WORD(words, word, GRID_ERR_SYNTAX, "the line ends where %s should be", what);
    return GRID_FAIL_AT_WORD(words, word, GRID_ERR_SYNTAX, "%s must be a number from %ld to %ld, not '%.*s'", what,
                             (long)least, (long)most, GRID_QUOTE(word));
}

bool grid_word_is(grid_word word, const char *name)
{
    for (size_t i = 0; i < word.length; i++)
        if (grid_to_lower(word.start[i]) != grid_to_lower(name[i])) return false;
    return name[word.length] == '\0';
}

int32_t grid_word_number(grid_word word)
{
    int64_t number = word.length ? 0 : -1;
    for (size_t i = 0; i < word.length; i++) {
        if (!grid_is_digit(word.start[i])) return -1;
        number = grid_min(number * 10 + (word.start[i] - '0'), INT32_MAX);
    }
    return (int32_t)number;
}

int grid_word_quoted_length(grid_word word)
{
    enum { MOST_QUOTED = 32 };
    if (word.length <= MOST_QUOTED) return (int)word.length;
    int length = MOST_QUOTED;
    while (length > 0 && ((unsigned char)word.start[length] & 0xC0) == 0x80) length--;
    return length;
}

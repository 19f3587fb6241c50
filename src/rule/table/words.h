/* Reading a rule file a line at a time, and each line a word at a time. */
#ifndef GRID_RULE_TABLE_WORDS_H
#define GRID_RULE_TABLE_WORDS_H

#include "core/error.h"

typedef struct grid_word {
    const char *start;
    size_t length; /* 0 if the line had no more words */
} grid_word;

typedef struct grid_words {
    const char *line; /* the current one */
    const char *at;   /* the first character that has not been read */
    const char *next; /* the start of the following line */
    int64_t line_number;
    grid_error *error;
} grid_words;

/* Stands before the first line. */
static inline grid_words grid_words_start(const char *text, grid_error *error)
{
    return (grid_words){text, text, text, 0, error};
}

/* Moves to the first word of the next line that has more than blanks and a comment. At the end of the text it returns
   false and stays where it was. */
bool grid_words_next_line(grid_words *words);

/* The same, but a line that starts another section counts as the end. */
bool grid_words_next_in_section(grid_words *words);

/* Takes the line's next word. Words are set apart by blanks, and by any of `separators`. */
grid_word grid_words_take(grid_words *words, const char *separators);

/* Takes the next word as a number from `least` to `most`, or fails with a message that calls the number `what`. */
grid_status grid_words_take_number(grid_words *words, const char *what, int32_t least, int32_t most, int32_t *number);

/* Compares without regard to case. */
bool grid_word_is(grid_word word, const char *name);

/* The number that a word's digits spell, or INT32_MAX if that is less. -1 unless the word is all digits. */
int32_t grid_word_number(grid_word word);

/* How much of a word a message quotes, which ends with a whole character. */
int grid_word_quoted_length(grid_word word);

/* The arguments of a message's %.*s. */
#define GRID_QUOTE(word) grid_word_quoted_length(word), (word).start

/* Reports a fault at a word of the current line. */
#define GRID_FAIL_AT_WORD(words, word, status, ...) \
    grid_fail((words)->error, status, (words)->line_number, (word).start - (words)->line + 1, __VA_ARGS__)

/* Reports a fault in the current line as a whole. */
#define GRID_FAIL_LINE(words, status, ...) grid_fail((words)->error, status, (words)->line_number, 1, __VA_ARGS__)

#endif

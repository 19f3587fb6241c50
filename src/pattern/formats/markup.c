/* Finding HTML and BBCode tags, Markdown fences, quotation marks and the '>' of quoted mail. */
#include "pattern/formats/markup.h"

#include "pattern/scan.h"

#include <string.h>

/* The length of the HTML or BBCode tag at `text`; 0 if there is none. */
static size_t tag_length(const char *text)
{
    if (*text != '<' && *text != '[') return 0;
    const char *rest = text;
    if (grid_take_word(&rest, "[m2]")) return 0; /* the start of a macrocell file */
    if (!grid_is_lowercase(grid_to_lower(text[text[1] == '/' ? 2 : 1]))) return 0;
    /* With a '$' or a '!' inside, or nothing but the marks of a row, it is more likely cells in brackets. */
    size_t length = 1 + strcspn(text + 1, "<>[]$!");
    if (1 + strspn(text + 1, "XxOo0.-_,; ") == length) return 0;
    return text[length] == (*text == '<' ? '>' : ']') ? length + 1 : 0;
}

const char *grid_skip_leading_markup(const char *text)
{
    for (const char *before = NULL; text != before;) {
        before = text;
        if (grid_take_word(&text, "```")) (void)(grid_take_word(&text, "rle") || grid_take_word(&text, "text"));
        text += strspn(text, " \t>`\"");
        text += tag_length(text);
        if (grid_take_word(&text, "code:")) (void)grid_take_word(&text, "select all");
    }
    return text;
}

bool grid_may_hold_markup(const char *text)
{
    return strpbrk(text, "<>[`\"") != NULL;
}

void grid_blank_markup(char *text)
{
    char *end = text + strlen(text);
    for (char *at = text; *(at += strcspn(at, "<[`\""));) {
        size_t length = *at == '`' || *at == '"' ? 1 : tag_length(at);
        memset(at, ' ', length);
        at += length ? length : 1;
    }
    while (end > text && strchr(" \t>", end[-1])) *--end = ' ';
}

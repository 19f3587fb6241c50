/* Telling an RLE header, and the start of the cells, from the text that people paste around them. */
#include "pattern/formats/rle.h"
#include "pattern/scan.h"

#include <string.h>

#define SEPARATORS " \t,;"

/* Each place that starts like a header costs a scan of the line's rest, so a limit keeps reading linear. */
enum { MOST_FALSE_STARTS = 32 };

bool grid_rle_looks_like_cells(const char *text)
{
    /* A mistyped line counts too, so that it gets an error and is not skipped. */
    size_t word = strcspn(text, " \t");
    size_t runs = strspn(text, "0123456789bBoOxyA.");
    if (memchr(text, '$', word) && (runs > 0 || strspn(text, "0123456789bo$!") == word)) return true;
    size_t plain = strspn(text, "0123456789bBoO$ \t");
    return strcspn(text, "boO$") < plain && (text[plain] == '!' || text[plain] == '\0');
}

/* Whether a word after a rule's first is no part of the rule, which may have spaces in it. */
static bool follows_rule(const char *word, size_t size)
{
    bool runs = false;
    bool only_runs = true;
    for (size_t i = 0; i < size; i++) {
        if (word[i] == '$' || word[i] == '!') return true;
        runs |= word[i] == 'o' || word[i] == '.' || word[i] == 'A';
        only_runs &= strchr("0123456789boxy.ABCDEF", word[i]) != NULL;
    }
    return runs && only_runs;
}

static const char *end_of_rule(const char *rule)
{
    const char *end = rule;
    for (const char *word = rule;; word = grid_skip_spaces(end)) {
        size_t size = strcspn(word, " \t#<[`\"");
        if (!size || (word != rule && follows_rule(word, size))) break;
        end = word + size;
    }
    while (end > rule && strchr(SEPARATORS, end[-1])) end--;
    return end;
}

/* Takes `key = N`. The size only guides placement, so one that is absurd counts as missing. */
static bool take_size(const char **text, const char *key, int64_t *size)
{
    if (!grid_take_key(text, key)) return false;
    uint64_t value = 0;
    (void)grid_take_number(text, GRID_CELLS_LIMIT, &value);
    *size = (int64_t)value;
    *text += strspn(*text, "-0123456789");
    *text += strspn(*text, SEPARATORS);
    return true;
}

/* Reads the fields at `text`, and returns how many there are. */
static int take_fields(const char *text, grid_rle_header *header)
{
    *header = (grid_rle_header){0};
    int fields = take_size(&text, "y", &header->size.y); /* y may come before x, or after */
    fields += take_size(&text, "x", &header->size.x);
    fields += take_size(&text, "y", &header->size.y);
    if (grid_take_key(&text, "rule")) {
        header->rule = text;
        text = end_of_rule(text);
        header->rule_size = (size_t)(text - header->rule);
        fields++;
    }
    if (fields) header->rest = grid_skip_markup(text + strspn(text, SEPARATORS));
    return fields;
}

bool grid_rle_find_header(const char *text, grid_rle_header *header)
{
    if (!strchr(text, '=')) return false;
    if (take_fields(text, header)) {
        header->certain = true;
        return true;
    }
    int starts = 0;
    for (const char *at = strpbrk(text, "xXyY"); at && starts <= MOST_FALSE_STARTS; at = strpbrk(at + 1, "xXyY")) {
        int fields = take_fields(at, header);
        starts += fields > 0;
        if (fields < 2) continue;
        header->certain = header->rule != NULL;
        if (header->certain || !*header->rest || grid_rle_looks_like_cells(header->rest)) return true;
    }
    return false;
}

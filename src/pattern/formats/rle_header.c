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
    size_t runs = strspn(text, "0123456789bBoOxyzA.");
    if (memchr(text, '$', word) && (runs > 0 || strspn(text, "0123456789bo$!") == word)) return true;
    size_t plain = strspn(text, "0123456789bBoO$ \t");
    return strcspn(text, "boO$") < plain && (text[plain] == '!' || text[plain] == '\0');
}

bool grid_rle_looks_like_states(const char *text)
{
    enum { LONGER_THAN_A_WORD = 30 };
    size_t runs = strspn(text, "0123456789.$ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxy");
    if (text[runs] == '!') return runs > 0;
    return grid_is_blank(text + runs) && (memchr(text, '$', runs) || runs >= LONGER_THAN_A_WORD);
}

/* Whether a word after a value's first is cells. */
static bool follows_value(const char *word, size_t size, bool may_be_field)
{
    bool runs = false;
    bool only_runs = true;
    for (size_t i = 0; i < size; i++) {
        if (word[i] == '$' || word[i] == '!') return true;
        runs |= word[i] == 'o' || word[i] == '.' || word[i] == 'A';
        only_runs &= strchr("0123456789boxyz.ABCDEF", word[i]) != NULL;
    }
    return runs && only_runs && !may_be_field;
}

/* Takes `key =` for any key, but not the "==" that may end a MAP rule. */
static bool take_any_key(const char **text)
{
    const char *at = *text;
    if (!grid_is_lowercase(grid_to_lower(*at))) return false;
    while (grid_is_lowercase(grid_to_lower(*at)) || grid_is_digit(*at) || *at == '_' || *at == '-') at++;
    if (!grid_take_word(&at, "=") || *at == '=') return false;
    *text = grid_skip_spaces(at);
    return true;
}

/* The '#' of the Larger than Life neighborhood N# starts no comment. */
static size_t word_size(const char *word, bool is_larger)
{
    size_t start = is_larger && grid_to_lower(word[0]) == 'n' && word[1] == '#' ? 2 : 0;
    return start + strcspn(word + start, SEPARATORS "#");
}

/* A value may hold spaces and commas, so it ends only at the next key, a comment, or the cells. */
static const char *end_of_value(const char *value)
{
    bool is_larger = grid_to_lower(value[0]) == 'r' && grid_is_digit(value[1]);
    const char *end = value;
    for (const char *word = value;;) {
        const char *key = word;
        size_t size = word_size(word, is_larger);
        bool starts_word = word != value && (word[-1] == ' ' || word[-1] == '\t');
        bool is_field = is_larger && *end == ','; /* such as "B34..45", which could pass for cells */
        if (word != value && take_any_key(&key)) break;
        if (!size && word != value) break;
        if (starts_word && follows_value(word, strcspn(word, " \t#"), is_field)) break;
        end = word + size;
        word = end + strspn(end, SEPARATORS);
        if (word == end) break;
    }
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

static bool take_rule(const char **text, grid_rle_header *header)
{
    if (!grid_take_key(text, "rule")) return false;
    header->rule = *text;
    *text = end_of_value(*text);
    header->rule_size = (size_t)(*text - header->rule);
    *text += strspn(*text, SEPARATORS);
    return true;
}

/* Other programs add keys of their own, such as "h" and "v". But to skip a mistyped "rule" would run the wrong one. */
static bool skip_unknown_field(const char **text, grid_rle_header *header)
{
    const char *key = *text;
    if (!take_any_key(text)) return false;
    const char *value = *text, *end = end_of_value(value);
    bool spells_rule = grid_to_lower(*value) == 'b' && grid_is_digit(value[1]);
    bool named_like_rule =
        grid_to_lower(key[0]) == 'r' && (grid_to_lower(key[1]) == 'u' || key[1] == ' ' || key[1] == '=');
    if (named_like_rule || (spells_rule && memchr(value, '/', (size_t)(end - value)))) header->stray_rule = key;
    *text = end + strspn(end, SEPARATORS);
    return true;
}

/* Reads the fields at `text`, of which the first must be known. Returns how many are, and tells if any is not. */
static int take_fields(const char *text, grid_rle_header *header, bool *has_unknown)
{
    *header = (grid_rle_header){0};
    *has_unknown = false;
    for (int fields = 0;;) {
        if (take_size(&text, "x", &header->size.x) || take_size(&text, "y", &header->size.y) ||
            take_rule(&text, header)) {
            fields++;
        } else if (fields && skip_unknown_field(&text, header)) {
            *has_unknown = true;
        } else {
            header->rest = text;
            return fields;
        }
    }
}

bool grid_rle_find_header(const char *text, grid_rle_header *header)
{
    if (!strchr(text, '=')) return false;
    bool has_unknown = false;
    if (take_fields(text, header, &has_unknown)) {
        header->certain = true;
        return true;
    }
    int starts = 0;
    for (const char *at = strpbrk(text, "xXyY"); at && starts <= MOST_FALSE_STARTS; at = strpbrk(at + 1, "xXyY")) {
        int fields = take_fields(at, header, &has_unknown);
        starts += fields > 0;
        if (fields < 2) continue;
        header->certain = header->rule != NULL;
        if (header->certain || (!*header->rest && !has_unknown) || grid_rle_looks_like_cells(header->rest)) return true;
    }
    return false;
}

/* Reading the '#' and '!' lines, which hold the description, and may hold the rule, position and generation. */
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

#include <string.h>

/* The fields of a #CXRLE line. */
static grid_status read_extension(grid_reading *reading, const char *text)
{
    reading->has_extension = true;
    while (*(text = grid_skip_spaces(text))) {
        grid_status status = GRID_OK;
        const char *expected = "Pos=x,y with each coordinate within 2^62";
        if (grid_take_key(&text, "pos")) {
            status = grid_take_position(&text, &reading->position);
            reading->has_position = reading->has_extended_position = true;
        } else if (grid_take_key(&text, "gen")) {
            status = grid_take_number(&text, UINT64_MAX, &reading->pattern->generation);
            expected = "Gen=n with n from 0 to 2^64 - 1";
        } else {
            text += strcspn(text, " \t");
        }
        if (status == GRID_OK && *text && !strchr(" \t", *text)) status = GRID_ERR_SYNTAX;
        if (status != GRID_OK) return GRID_FAIL_AT(reading->source, text, status, "expected %s", expected);
    }
    return GRID_OK;
}

static grid_status keep_text(grid_reading *reading, grid_pattern_field field, const char *text)
{
    reading->has_description = true;
    reading->last_field = field;
    if (field == GRID_PATTERN_COMMENTS) return grid_pattern_add_comment(reading->pattern, text, strlen(text));
    return grid_pattern_set_text(reading->pattern, field, grid_skip_spaces(text));
}

/* The writer cuts a very long line into pieces, and marks each after the first. */
static bool is_continuation(const grid_reading *reading, const char *text)
{
    return reading->has_description && strncmp(text, GRID_CONTINUED, strlen(GRID_CONTINUED)) == 0;
}

static grid_status continue_text(grid_reading *reading, const char *text)
{
    grid_pattern *pattern = reading->pattern;
    grid_text *field = &pattern->fields[reading->last_field];
    text += strlen(GRID_CONTINUED);
    if (reading->last_field != GRID_PATTERN_COMMENTS)
        return grid_text_append_clean(field, &pattern->allocator, text, strlen(text));
    field->size--; /* the newline goes after the new piece */
    return grid_pattern_add_comment(pattern, text, strlen(text));
}

/* Keeps a comment, which LifeWiki may label as the name or the author. */
static grid_status read_labeled(grid_reading *reading, const char *text)
{
    static const char *const labels[] = {[GRID_PATTERN_NAME] = "name:", [GRID_PATTERN_AUTHOR] = "author:"};
    grid_pattern *pattern = reading->pattern;
    for (size_t field = 0; field < sizeof labels / sizeof *labels && !reading->has_extension; field++)
        if (!pattern->fields[field].size && grid_take_word(&text, labels[field]))
            return keep_text(reading, (grid_pattern_field)field, text);
    return keep_text(reading, GRID_PATTERN_COMMENTS, text);
}

/* Takes the letter of "#N", "#O", "#C" or "#D", and gives it in lowercase; else 0. A small letter must stand alone, or
   "#one" would name an author. */
static int take_description_letter(const char **text)
{
    const char *at = *text;
    int letter = grid_to_lower(*at);
    if (!letter || !strchr("nocd", letter)) return 0;
    if (letter == *at && at[1] && at[1] != ' ') return 0;
    ++*text;
    return letter;
}

grid_status grid_read_description(grid_reading *reading, const char *text)
{
    grid_pattern *pattern = reading->pattern;
    text = grid_source_verbatim(reading->source, text);
    if (is_continuation(reading, text)) return continue_text(reading, text);
    int letter = take_description_letter(&text);
    if (*text == ' ' || *text == '\t') text++;
    if (letter == 'd') return read_labeled(reading, text);
    if (letter == 'n' && grid_is_blank(text)) {
        reading->resets_rule = true;
        return GRID_OK;
    }
    grid_pattern_field field = letter == 'n' ? GRID_PATTERN_NAME : GRID_PATTERN_AUTHOR;
    if ((letter == 'n' || letter == 'o') && !pattern->fields[field].size) return keep_text(reading, field, text);
    return keep_text(reading, GRID_PATTERN_COMMENTS, text);
}

/* Whether the text after "#r" or "#R" is a rule, and not the rest of a word or a remark. */
static bool is_rule_line(char letter, const char *text)
{
    const char *rule = grid_skip_spaces(text);
    if (rule == text && !grid_is_digit(*rule) && grid_to_lower(*rule) != 'b') return false;
    return *rule && (letter == 'r' || strchr(rule, '/') || !*grid_skip_spaces(rule + strcspn(rule, " ")));
}

grid_status grid_read_directive(grid_reading *reading, const char *text)
{
    const char *rest = text;
    if (grid_take_word(&rest, "cxrle")) return read_extension(reading, rest);
    int letter = grid_to_lower(*text);
    if (letter != 'p' && letter != 'r') return grid_read_description(reading, text);

    rest = text + 1;
    grid_cell corner = {0, 0};
    grid_status status = letter == 'p' && !*grid_skip_spaces(rest) ? GRID_OK : grid_take_position(&rest, &corner);
    if (status == GRID_ERR_LIMIT) return GRID_FAIL_AT(reading->source, rest, status, "a position must be within 2^62");
    if (status == GRID_OK && !*grid_skip_spaces(rest)) {
        if (!reading->has_extended_position) reading->position = corner;
        reading->has_position = true;
        return GRID_OK;
    }
    bool header_gave_rule = reading->has_header && reading->has_rule;
    if (letter == 'p' || header_gave_rule || !is_rule_line(*text, text + 1))
        return grid_read_description(reading, text);
    return grid_read_rule(reading, text + 1, strlen(text + 1));
}

grid_status grid_read_plain_comment(grid_reading *reading, const char *text)
{
    reading->has_plain_comment = true;
    const char *rest = text;
    if (!reading->has_extension && !reading->started && grid_take_word(&rest, "cxrle"))
        return read_extension(reading, rest);
    if (!reading->has_extension && grid_take_word(&rest, "rule") &&
        (grid_take_word(&rest, ":") || grid_take_word(&rest, "="))) {
        rest = grid_skip_spaces(rest);
        size_t size = strcspn(rest, "(");
        size_t word = strcspn(rest, " \t");
        bool is_rule = memchr(rest, '/', size) || !*grid_skip_spaces(rest + word);
        if (size && is_rule) return grid_read_rule(reading, rest, size);
    }
    text = grid_source_verbatim(reading->source, text);
    if (is_continuation(reading, text)) return continue_text(reading, text);
    return read_labeled(reading, text + (*text == ' '));
}

grid_status grid_read_remark(grid_reading *reading, const char *text)
{
    text = grid_source_verbatim(reading->source, text);
    return keep_text(reading, GRID_PATTERN_COMMENTS, text);
}

/* Reading a rule file that comes within a pattern's own file.

   Golly looks for one in RLE, from a line "@RULE name" to the end of the file. It would take such lines for cells in
   any other format, so there libgrid writes each as a comment that starts with GRID_EMBEDDED. Both forms are read in
   every format. A rule file that the pattern does not use is left to be read as comments. */
#include "pattern/formats/extras.h"
#include "pattern/scan.h"

#include <string.h>

static bool is_wanted(const grid_reading *reading, const char *name)
{
    grid_wanted_rule wanted = grid_reading_wanted_rule(reading);
    return wanted.size && strcspn(name, " \t\n") == wanted.size && memcmp(name, wanted.text, wanted.size) == 0;
}

/* Golly knows no names such as HighLife, so it would take a file of that name. It has History and Super built in. */
static bool may_name_a_file(const grid_reading *reading)
{
    if (grid_reading_names_file(reading)) return true;
    grid_wanted_rule wanted = grid_reading_wanted_rule(reading);
    return grid_reading_marks(reading) == GRID_MARKS_NONE && strcspn(wanted.text, "0123456789/") >= wanted.size;
}

static bool opens_wanted_file(const grid_reading *reading, const char *text)
{
    return grid_take_word(&text, "@rule") && text != grid_skip_spaces(text) &&
           is_wanted(reading, grid_skip_spaces(text)) && may_name_a_file(reading);
}

/* What follows GRID_EMBEDDED in a comment, which is ':' and a line, or '+' and more of the last; else NULL. */
static const char *commented_part(const grid_source *source)
{
    const char *text = source->text;
    if ((*text != '#' && *text != '!') || strncmp(text + 1, GRID_EMBEDDED, strlen(GRID_EMBEDDED)) != 0) return NULL;
    text += 1 + strlen(GRID_EMBEDDED);
    return *text == ':' || *text == '+' ? grid_source_verbatim(source, text) : NULL;
}

bool grid_is_embedded(const grid_reading *reading)
{
    const grid_embedded *file = reading->embedded;
    const char *part = commented_part(reading->source);
    if (file->first_line) return !file->is_commented || part;
    if (part) return *part == ':' && opens_wanted_file(reading, part + 1);
    return *reading->source->text == '@' && (reading->started || reading->certain) &&
           opens_wanted_file(reading, reading->source->text);
}

/* A line of the rule file, without the markup of a post that quotes it or closes after it. */
static const char *bare_line(const grid_source *source, const grid_embedded *file)
{
    const char *line = grid_source_verbatim(source, source->line.bytes);
    if (!*source->text && !grid_is_blank(line)) return "";
    return file->is_quoted ? grid_source_verbatim(source, source->text) : line;
}

static grid_status open_file(grid_reading *reading, bool is_commented)
{
    const grid_source *source = reading->source;
    const grid_allocator *allocator = &reading->pattern->allocator;
    grid_embedded *file = reading->embedded;
    file->first_line = source->line_number;
    file->is_commented = is_commented;
    file->is_quoted = source->text != grid_skip_spaces(source->line.bytes);
    /* Golly takes all that follows "@RULE " for the name. */
    grid_wanted_rule wanted = grid_reading_wanted_rule(reading);
    grid_status status = grid_text_append(&file->text, allocator, "@RULE ", strlen("@RULE "));
    return status == GRID_OK ? grid_text_append(&file->text, allocator, wanted.text, wanted.size) : status;
}

static grid_status extend_file(grid_reading *reading, const char *part)
{
    grid_embedded *file = reading->embedded;
    const char *line = file->is_commented ? part + 1 : bare_line(reading->source, file);
    if (file->text.size + strlen(line) >= GRID_LARGEST_RULE_FILE)
        return grid_fail(reading->source->error, GRID_ERR_LIMIT, reading->source->line_number, 1,
                         "this goes past the limit for a rule file, which is 64 MiB");
    if (file->is_commented && *part == '+') file->text.size--; /* the newline goes after the new piece */
    return grid_text_append(&file->text, &reading->pattern->allocator, line, strlen(line));
}

grid_status grid_read_embedded(grid_reading *reading)
{
    const char *part = commented_part(reading->source);
    grid_status status = reading->embedded->first_line ? extend_file(reading, part) : open_file(reading, part != NULL);
    return status == GRID_OK ? grid_text_append(&reading->embedded->text, &reading->pattern->allocator, "\n", 1)
                             : status;
}

static grid_status keep_file(const grid_text *text, grid_rule **rule)
{
    void *part = grid_rule_add_part(*rule, GRID_PART_FILE, text->size + 1);
    if (part) {
        memcpy(part, text->bytes, text->size + 1);
        return GRID_OK;
    }
    grid_rule_destroy(*rule);
    *rule = NULL;
    return GRID_ERR_MEMORY;
}

grid_status grid_parse_embedded(const grid_reading *reading, grid_rule **rule)
{
    const grid_embedded *file = reading->embedded;
    if (!file->first_line || !is_wanted(reading, file->text.bytes + strlen("@RULE "))) return GRID_OK;
    grid_error *error = reading->source->error;
    grid_wanted_rule wanted = grid_reading_wanted_rule(reading);
    grid_rule_name name;
    grid_status status = grid_take_rule_name(wanted.text, wanted.size, &name, error);
    if (status == GRID_OK)
        status = grid_rule_parse_file(name.text, file->text.bytes, &reading->pattern->allocator, rule, error);
    if (status == GRID_OK && ((*rule)->states == 2 || grid_reading_names_file(reading)))
        return keep_file(&file->text, rule);
    if (status == GRID_OK) {
        /* The cells above were read as those of a two-state rule. */
        grid_rule_destroy(*rule);
        *rule = NULL;
        status = grid_fail(error, GRID_ERR_UNSUPPORTED, 1, 1,
                           "%.100s is the name of a two-state rule: give this one another", name.text);
    }
    error->line = file->first_line + grid_max(error->line - 1, 0);
    error->column = grid_max(error->column, 1) + (file->is_commented ? (int64_t)strlen("#" GRID_EMBEDDED ":") : 0);
    return status;
}

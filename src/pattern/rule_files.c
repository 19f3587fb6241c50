/* Finding the rule that a text spells or names, which may mean asking the caller for a rule file. */
#include "pattern/formats/source.h"
#include "pattern/reader.h"
#include "pattern/scan.h"
#include "rule/reading.h"

#include <inttypes.h>
#include <string.h>

/* Whether a name, joined to a folder's path, is a file in that folder on every system. */
static bool is_safe_name(const char *name)
{
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F || strchr("/\\:", *at)) return false;
    return name[0] != '.';
}

/* Spaces, commas and brackets end a name in one format or another, and readers drop the invisible characters. */
static bool suits_a_name(uint32_t c)
{
    if (c < 0x80) return !strchr(" ,;#=<>[(`\"", (int)c);
    return c > 0xAD && (c < 0x2000 || c > 0x206F) && c != 0x3000 && c != 0xFEFF;
}

static bool survives_saving(const char *name, size_t size)
{
    for (size_t at = 0, length = 0; at < size; at += length) {
        uint32_t character = 0;
        length = grid_utf8_decode((const unsigned char *)name + at, size - at, &character);
        if (!suits_a_name(character) || (character >= 0x80 && length == 1)) return false;
    }
    grid_cell corner; /* "#R 1-2" gives a position */
    return grid_take_position(&name, &corner) == GRID_ERR_SYNTAX;
}

grid_status grid_take_rule_name(const char *text, size_t size, grid_rule_name *name, grid_error *error)
{
    if (size > GRID_LONGEST_RULE_NAME)
        return grid_fail(error, GRID_ERR_LIMIT, 1, 1, "a rule's name can be at most %d bytes long",
                         GRID_LONGEST_RULE_NAME);
    memcpy(name->text, text, size);
    name->text[size] = '\0';
    if (!is_safe_name(name->text))
        return grid_fail(error, GRID_ERR_SYNTAX, 1, 1,
                         "a rule's name cannot start with a dot, or hold a slash, a colon or a control character");
    if (survives_saving(name->text, size)) return GRID_OK;
    return grid_fail(error, GRID_ERR_UNSUPPORTED, 1, 1,
                     "unknown rule name: it does not spell a rule as B36/S23 does, and a rule file's name must be one "
                     "word of UTF-8, with none of ,;#=<>[(`\"");
}

typedef struct intake {
    const grid_allocator *allocator;
    grid_text bytes;
} intake;

static grid_status take_bytes(void *sink, const void *bytes, size_t size)
{
    intake *file = sink;
    if (size > GRID_LARGEST_RULE_FILE - file->bytes.size) return GRID_ERR_LIMIT;
    return size ? grid_text_append(&file->bytes, file->allocator, bytes, size) : GRID_OK;
}

/* Gives a file's lines as UTF-8, whatever its encoding and line ends. */
static grid_status decode(const grid_text *bytes, const grid_allocator *allocator, grid_text *text, grid_error *error)
{
    grid_source source;
    grid_memory_file file = {bytes->bytes, bytes->size};
    grid_source_open(&source, grid_read_memory, &file, allocator, error);
    grid_status status = grid_text_append(text, allocator, "", 0);
    while (status == GRID_OK && grid_source_next(&source)) {
        const char *line = grid_source_verbatim(&source, source.line.bytes);
        status = grid_text_append(text, allocator, line, strlen(line));
        if (status == GRID_OK) status = grid_text_append(text, allocator, "\n", 1);
    }
    if (status == GRID_OK) status = source.status;
    if (status != GRID_OK)
        (void)grid_fail_plainly(error, status);
    else if (source.binary)
        status = grid_fail(error, GRID_ERR_SYNTAX, grid_max(source.line_number, 1), 1,
                           "this is not a text file: it holds a NUL byte");
    grid_source_close(&source);
    return status;
}

static grid_status parse_supplied(const char *name, const grid_text *bytes, const grid_allocator *allocator,
                                  grid_rule **rule, grid_error *error)
{
    grid_error fault = {0};
    grid_text text = {0};
    grid_status status = decode(bytes, allocator, &text, &fault);
    if (status == GRID_OK) status = grid_rule_parse_file(name, text.bytes, allocator, rule, &fault);
    grid_text_free(&text, allocator);
    if (status == GRID_OK) return GRID_OK;
    if (!fault.line) return grid_fail(error, status, 1, 1, "%.60s.rule: %s", name, fault.message);
    return grid_fail(error, status, 1, 1, "%.60s.rule, line %" PRId64 ": %s", name, fault.line, fault.message);
}

static grid_status parse_builtin(const char *name, const grid_allocator *allocator, grid_rule **rule, grid_error *error)
{
    const char *text = grid_rule_builtin_file(&name);
    if (text) return grid_rule_parse_file(name, text, allocator, rule, error);
    return grid_rule_parse_any(name, false, allocator, rule, error); /* which knows names such as Brian's Brain */
}

static grid_status find_named(const grid_reader *reader, const char *name, const grid_allocator *allocator,
                              grid_rule **rule, grid_error *error)
{
    intake file = {.allocator = allocator};
    grid_status status =
        reader->supply ? reader->supply(reader->supply_context, name, take_bytes, &file) : GRID_ERR_UNSUPPORTED;
    if (status == GRID_OK)
        status = parse_supplied(name, &file.bytes, allocator, rule, error);
    else if (status == GRID_ERR_UNSUPPORTED)
        status = parse_builtin(name, allocator, rule, error);
    else if (status == GRID_ERR_LIMIT)
        (void)grid_fail(error, status, 1, 1, "%.100s.rule is over the limit for a rule file, which is 64 MiB", name);
    else
        (void)grid_fail(error, status, 1, 1, "%.100s.rule could not be read: %s", name, grid_status_text(status));
    grid_text_free(&file.bytes, allocator);
    return status;
}

grid_status grid_reader_find_rule(const grid_reader *reader, const char *text, const grid_allocator *allocator,
                                  grid_rule **rule, grid_error *error)
{
    *rule = NULL;
    if (!text) return grid_rule_parse(text, allocator, rule, error);
    if (!grid_rule_is_file_name(text)) return grid_rule_parse_any(text, reader->keeps_marks, allocator, rule, error);

    text = grid_skip_spaces(text);
    size_t size = grid_size_before_spaces(text, strlen(text));
    grid_rule_name name;
    grid_error fault;
    grid_status status = grid_take_rule_name(text, size, &name, &fault);
    if (status == GRID_OK) return find_named(reader, name.text, allocator, rule, error);
    /* No file can be called "Star Wars", but it is the name of a rule. */
    grid_status known = grid_rule_parse_any(text, false, allocator, rule, NULL);
    if (known == GRID_ERR_MEMORY) return grid_fail_plainly(error, known);
    if (known != GRID_OK && error) *error = fault;
    return known == GRID_OK ? GRID_OK : status;
}

grid_status grid_reader_parse_rule(const grid_reader *reader, const char *text, grid_rule **rule, grid_error *error)
{
    return grid_reader_find_rule(reader, text, &reader->allocator, rule, error);
}

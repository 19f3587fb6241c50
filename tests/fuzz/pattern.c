/* A libFuzzer target. Any input is refused with a place and a cause, or survives being saved in every format, put on
   its board and run.

   The input is a pattern file, a rule's text and a rule file, all at once. For a grid_reader it may also be in parts:
   a first line "%r RULE" replaces the file's rule, and what follows a line "%%" is the file of any rule that is named.
 */
#include <grid/reader.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEMORY_CAP = 1 << 21, LONGEST_FILE = 1 << 15, GENERATIONS = 3 };

#define REQUIRE(condition) ((condition) ? (void)0 : fail(#condition))

static void fail(const char *condition)
{
    (void)fprintf(stderr, "failed: %s\n", condition);
    abort();
}

static void *allocate(void *context, size_t size, size_t alignment)
{
    size_t *held = context;
    if (size > MEMORY_CAP - *held) return NULL;
    *held += size;
    return size % alignment || alignment < sizeof(void *) ? malloc(size) : aligned_alloc(alignment, size);
}

static void release(void *context, void *block, size_t size, size_t alignment)
{
    (void)alignment;
    *(size_t *)context -= size;
    free(block);
}

typedef struct file {
    size_t size;
    char bytes[LONGEST_FILE];
} file;

static grid_status append(void *context, const void *bytes, size_t size)
{
    file *out = context;
    if (size > sizeof out->bytes - out->size) return GRID_ERR_IO;
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return GRID_OK;
}

/* False if the pattern is too large for the format, the buffer or the memory cap. */
static bool save(const grid_pattern *pattern, grid_format format, file *out)
{
    out->size = 0;
    return grid_pattern_write(pattern, format, append, out, NULL) == GRID_OK;
}

/* Reads with `reader`, or with grid_pattern_parse() if that is NULL. */
static grid_status parse(const grid_reader *reader, const file *in, grid_pattern **pattern)
{
    if (reader) return grid_reader_parse(reader, in->bytes, in->size, pattern, NULL);
    return grid_pattern_parse(in->bytes, in->size, NULL, pattern, NULL);
}

static bool are_same(const file *a, const file *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

static void check_round_trips(const grid_pattern *pattern, const grid_reader *reader)
{
    static file original;
    static file saved;
    if (!save(pattern, GRID_FORMAT_RLE, &original)) return;
    for (int format = GRID_FORMAT_RLE; format <= GRID_FORMAT_MACROCELL; format++) {
        if (!save(pattern, (grid_format)format, &saved)) continue;
        grid_pattern *again = NULL;
        grid_status status = parse(reader, &saved, &again);
        REQUIRE(status == GRID_OK || (reader && status == GRID_ERR_MEMORY));
        if (again && (save(again, GRID_FORMAT_RLE, &saved) || !reader)) REQUIRE(are_same(&saved, &original));
        grid_pattern_destroy(again);
    }
}

/* A board holds the pattern's cells, and after a few generations it saves as the pattern that is taken from it. */
static void check_board(grid_pattern *pattern, const grid_reader *reader, const grid_allocator *allocator)
{
    static file expected;
    static file found;
    grid_life *life = NULL;
    grid_error error = {0};
    if (grid_pattern_create_life(pattern, allocator, &life, &error) != GRID_OK) {
        REQUIRE(!life && error.message[0]);
        return;
    }
    for (int round = 0; round < 2; round++) {
        found.size = 0;
        if (grid_pattern_write_life(pattern, life, GRID_FORMAT_RLE, append, &found, NULL) != GRID_OK) break;
        if (save(pattern, GRID_FORMAT_RLE, &expected)) REQUIRE(are_same(&found, &expected));
        if (round > 0)
            check_round_trips(pattern, reader);
        else if (grid_life_run(life, GENERATIONS, NULL, NULL) != GRID_OK ||
                 grid_pattern_from_life(pattern, life) != GRID_OK)
            break;
    }
    grid_life_destroy(life);
}

typedef struct part {
    const char *bytes;
    size_t size;
} part;

static grid_status supply(void *context, const char *name, grid_write_fn write, void *sink)
{
    const part *rule_file = context;
    REQUIRE(name[0] && name[0] != '.' && !strpbrk(name, "/\\:\n"));
    return rule_file->bytes ? write(sink, rule_file->bytes, rule_file->size) : GRID_ERR_UNSUPPORTED;
}

/* Makes a reader with the choices in `text`, and leaves only the pattern's file in `input`. NULL if they are refused.
 */
static grid_reader *create_reader(char *text, part *input, part *rule_file, const grid_allocator *allocator)
{
    grid_reader *reader = NULL;
    if (grid_reader_create(allocator, &reader) != GRID_OK) return NULL;
    grid_reader_set_rule_files(reader, supply, rule_file);
    const char *divider = strstr(text, "\n%%\n");
    if (divider) {
        size_t size = (size_t)(divider - text) + 1;
        *rule_file = (part){text + size + strlen("%%\n"), input->size - size - strlen("%%\n")};
        input->size = size;
    }
    char *end = strchr(text, '\n');
    if (!end || strncmp(text, "%r ", strlen("%r ")) != 0) return reader;
    *end = '\0';
    *input = (part){end + 1, input->size - (size_t)(end + 1 - text)};
    if (grid_reader_set_rule_text(reader, text + strlen("%r "), NULL) == GRID_OK) return reader;
    grid_reader_destroy(reader);
    return NULL;
}

/* A reader finds the same cells as grid_pattern_parse() did, if that gave the `plain` pattern. */
static void check_reader(const grid_reader *reader, part input, const grid_pattern *plain, grid_pattern **pattern)
{
    static file expected;
    static file found;
    grid_error error = {0};
    grid_status status = grid_reader_parse(reader, input.bytes, input.size, pattern, &error);
    REQUIRE(status == GRID_OK || (!*pattern && error.message[0]));
    REQUIRE(status == GRID_OK || status == GRID_ERR_MEMORY || !plain);
    if (*pattern && plain && save(*pattern, GRID_FORMAT_RLE, &found) && save(plain, GRID_FORMAT_RLE, &expected))
        REQUIRE(are_same(&found, &expected));
}

static void check_pattern(char *text, size_t size, const grid_allocator *allocator)
{
    grid_pattern *plain = NULL;
    grid_error error = {0};
    grid_status status = grid_pattern_parse(text, size, allocator, &plain, &error);
    if (status == GRID_OK)
        check_round_trips(plain, NULL);
    else
        REQUIRE(!plain && error.message[0] && (status == GRID_ERR_MEMORY || (error.line > 0 && error.column > 0)));

    part input = {text, size}, rule_file = {0};
    grid_reader *reader = create_reader(text, &input, &rule_file, allocator);
    bool keeps_marks = size % 2;
    grid_pattern *pattern = NULL;
    if (reader) {
        grid_reader_set_keep_marks(reader, keeps_marks);
        bool may_hold_rule_file = memchr(text, '@', size) != NULL;
        check_reader(reader, input, input.size == size && !keeps_marks && !may_hold_rule_file ? plain : NULL, &pattern);
    }
    grid_pattern_destroy(plain);
    if (pattern) {
        REQUIRE(grid_reader_set_rule_text(reader, NULL, NULL) == GRID_OK);
        /* A rule that kept its marks for a boundary may lose the boundary as it runs. */
        grid_reader_set_keep_marks(reader, true);
        check_round_trips(pattern, reader);
        check_board(pattern, reader, allocator);
    }
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
}

static grid_status parse_rule(const grid_reader *reader, const char *text, const grid_allocator *allocator,
                              grid_rule **rule)
{
    return reader ? grid_reader_parse_rule(reader, text, rule, NULL) : grid_rule_parse(text, allocator, rule, NULL);
}

/* A rule's own text spells the same rule. */
static void check_spelling(const grid_reader *reader, const char *text, const grid_allocator *allocator)
{
    grid_rule *rule = NULL;
    grid_rule *again = NULL;
    if (parse_rule(reader, text, allocator, &rule) == GRID_OK) {
        grid_status status = parse_rule(reader, grid_rule_text(rule), allocator, &again);
        REQUIRE(status == GRID_OK || status == GRID_ERR_MEMORY);
        REQUIRE(!again || strcmp(grid_rule_text(again), grid_rule_text(rule)) == 0);
    }
    grid_rule_destroy(again);
    grid_rule_destroy(rule);
}

static void check_rules(const char *text, size_t size, const grid_allocator *allocator)
{
    check_spelling(NULL, text, allocator);
    grid_reader *reader = NULL;
    if (grid_reader_create(allocator, &reader) != GRID_OK) return;
    grid_reader_set_keep_marks(reader, true);
    check_spelling(reader, text, allocator);
    grid_rule *rule = NULL;
    grid_reader_set_rule_files(reader, supply, &(part){text, size});
    if (text[0] == '@') (void)grid_reader_parse_rule(reader, "Whole", &rule, NULL);
    grid_rule_destroy(rule);
    grid_reader_destroy(reader);
}

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes the name. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t held = 0;
    grid_allocator capped = {allocate, release, &held};
    char *text = calloc(size + 1, 1);
    if (!text) return 0;
    memcpy(text, data, size);
    check_rules(text, size, &capped);
    check_pattern(text, size, &capped);
    free(text);
    REQUIRE(held == 0);
    return 0;
}
/* NOLINTEND(readability-identifier-naming) */

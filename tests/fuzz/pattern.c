/* A libFuzzer target. Any input is refused with a place and a cause, or survives being saved in every format. */
#include <grid/reader.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEMORY_CAP = 1 << 20, LONGEST_FILE = 1 << 15 };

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

static void check_round_trips(const grid_pattern *pattern)
{
    static file original;
    static file saved;
    if (!save(pattern, GRID_FORMAT_RLE, &original)) return;
    for (int format = GRID_FORMAT_RLE; format <= GRID_FORMAT_MACROCELL; format++) {
        if (!save(pattern, (grid_format)format, &saved)) continue;
        grid_pattern *again = NULL;
        REQUIRE(grid_pattern_parse(saved.bytes, saved.size, NULL, &again, NULL) == GRID_OK);
        REQUIRE(save(again, GRID_FORMAT_RLE, &saved));
        REQUIRE(saved.size == original.size && memcmp(saved.bytes, original.bytes, saved.size) == 0);
        grid_pattern_destroy(again);
    }
}

/* A reader, which keeps a macrocell file as a tree, finds the same cells. `expanded` is NULL if the file was refused.
 */
static void check_reader(const uint8_t *data, size_t size, const grid_allocator *allocator,
                         const grid_pattern *expanded)
{
    static file expected;
    static file found;
    grid_reader *reader = NULL;
    grid_pattern *pattern = NULL;
    if (grid_reader_create(allocator, &reader) != GRID_OK) return;
    grid_status status = grid_reader_parse(reader, data, size, &pattern, NULL);
    REQUIRE(status == GRID_OK || status == GRID_ERR_MEMORY || !expanded);
    if (pattern && expanded && save(pattern, GRID_FORMAT_RLE, &found) && save(expanded, GRID_FORMAT_RLE, &expected))
        REQUIRE(found.size == expected.size && memcmp(found.bytes, expected.bytes, found.size) == 0);
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
}

static void check_pattern(const uint8_t *data, size_t size, const grid_allocator *allocator)
{
    grid_pattern *pattern = NULL;
    grid_error error = {0};
    grid_status status = grid_pattern_parse(data, size, allocator, &pattern, &error);
    if (status == GRID_OK)
        check_round_trips(pattern);
    else
        REQUIRE(!pattern && error.message[0] && (status == GRID_ERR_MEMORY || (error.line > 0 && error.column > 0)));
    check_reader(data, size, allocator, pattern);
    grid_pattern_destroy(pattern);
}

static void check_rule(const uint8_t *data, size_t size, const grid_allocator *allocator)
{
    char *text = calloc(size + 1, 1);
    if (!text) return;
    memcpy(text, data, size);
    grid_rule *rule = NULL;
    grid_rule *again = NULL;
    if (grid_rule_parse(text, allocator, &rule, NULL) == GRID_OK) {
        REQUIRE(grid_rule_parse(grid_rule_text(rule), allocator, &again, NULL) == GRID_OK);
        REQUIRE(strcmp(grid_rule_text(again), grid_rule_text(rule)) == 0);
    }
    grid_rule_destroy(again);
    grid_rule_destroy(rule);
    free(text);
}

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes the name. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t held = 0;
    grid_allocator capped = {allocate, release, &held};
    check_pattern(data, size, &capped);
    check_rule(data, size, &capped);
    REQUIRE(held == 0);
    return 0;
}
/* NOLINTEND(readability-identifier-naming) */

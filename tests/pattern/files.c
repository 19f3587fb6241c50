#include "files.h"

enum { LONGEST_FILE = 1 << 18, LARGEST_PICTURE = 64 };

static char output[LONGEST_FILE];

static grid_status append(void *context, const void *bytes, size_t size)
{
    size_t *used = context;
    assert_true(*used + size < sizeof output);
    memcpy(output + *used, bytes, size);
    *used += size;
    output[*used] = '\0';
    return GRID_OK;
}

const char *written_as(const grid_pattern *pattern, grid_format format)
{
    size_t used = 0;
    assert_ok(grid_pattern_write(pattern, format, append, &used, NULL));
    return output;
}

const char *written(const grid_pattern *pattern)
{
    return written_as(pattern, GRID_FORMAT_RLE);
}

typedef struct trickle {
    const char *next, *end;
} trickle;

static grid_status read_one_byte(void *context, void *buffer, size_t capacity, size_t *size)
{
    trickle *file = context;
    assert_true(capacity > 0);
    *size = file->next < file->end;
    if (*size) *(char *)buffer = *file->next++;
    return GRID_OK;
}

grid_pattern *parse_bytes(const char *bytes, size_t size)
{
    static char from_memory[LONGEST_FILE];
    grid_pattern *pattern = NULL;
    grid_error error = {0};
    grid_status status = grid_pattern_parse(bytes, size, NULL, &pattern, &error);
    if (status != GRID_OK) fail_msg("%.*s\n%s", (int)size, bytes, error.message);
    assert_string_equal(error.message, "");
    (void)snprintf(from_memory, sizeof from_memory, "%s", written(pattern));
    grid_pattern_destroy(pattern);

    trickle file = {bytes, bytes + size};
    assert_ok(grid_pattern_read(read_one_byte, &file, NULL, &pattern, NULL));
    assert_string_equal(written(pattern), from_memory);
    return pattern;
}

grid_pattern *parse(const char *text)
{
    return parse_bytes(text, strlen(text));
}

void assert_cells(const grid_pattern *pattern, int64_t x, int64_t y, const char *picture)
{
    grid_rect bounds;
    (void)grid_pattern_bounds(pattern, &bounds);
    assert_true(bounds.width <= LARGEST_PICTURE && bounds.height <= LARGEST_PICTURE);
    uint64_t words[LARGEST_PICTURE] = {0};
    grid_bitmap cells = grid_bitmap_wrap(words, (int32_t)bounds.width, (int32_t)bounds.height);
    assert_ok(grid_pattern_to_bitmap(pattern, bounds.x, bounds.y, &cells));
    char drawn[LARGEST_PICTURE * (LARGEST_PICTURE + 1)] = "";
    char *out = drawn;
    for (int32_t row = 0; row < cells.height; row++) {
        if (row) *out++ = '/';
        for (int32_t column = 0; column < cells.width; column++) *out++ = ".O"[grid_bitmap_get(&cells, column, row)];
    }
    assert_string_equal(drawn, picture);
    assert_int_equal(bounds.x, x);
    assert_int_equal(bounds.y, y);
}

void assert_note(const grid_pattern *pattern, const char *words)
{
    const char *note = grid_pattern_note(pattern, 0);
    if (words ? !note || !strstr(note, words) : note != NULL) fail_msg("the note is: %s", note ? note : "missing");
    assert_null(grid_pattern_note(pattern, 1));
}

void check_samples(const sample *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        grid_pattern *pattern = parse(samples[i].text);
        assert_cells(pattern, samples[i].x, samples[i].y, samples[i].picture);
        assert_note(pattern, samples[i].note);
        grid_pattern_destroy(pattern);
    }
}

void assert_refusal(const refusal *expected, grid_status status, const grid_error *error)
{
    if (status != expected->status || error->line != expected->line || error->column != expected->column ||
        !strstr(error->message, expected->cause))
        fail_msg("%s\ngave %d at %d:%d: %s", expected->text, status, (int)error->line, (int)error->column,
                 error->message);
}

void check_refusals(const refusal *refusals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        grid_pattern *pattern = NULL;
        grid_error error = {0};
        grid_status status = grid_pattern_parse(refusals[i].text, strlen(refusals[i].text), NULL, &pattern, &error);
        assert_refusal(&refusals[i], status, &error);
        assert_null(pattern);
    }
}

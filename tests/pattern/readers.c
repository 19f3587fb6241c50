#include "readers.h"

enum { LONGEST_SIDE = 16 };

grid_reader *reader_with(const char *rule)
{
    grid_reader *reader = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    assert_ok(grid_reader_set_rule_text(reader, rule, NULL));
    return reader;
}

grid_pattern *read_with(const grid_reader *reader, const char *text)
{
    grid_pattern *pattern = NULL;
    grid_error error = {0};
    if (grid_reader_parse(reader, text, strlen(text), &pattern, &error) != GRID_OK)
        fail_msg("%.500s\n%s", text, error.message);
    return pattern;
}

const char *described(const grid_pattern *pattern)
{
    static char text[2000];
    grid_rect bounds;
    (void)grid_pattern_bounds(pattern, &bounds);
    assert_true(bounds.width <= LONGEST_SIDE && bounds.height <= LONGEST_SIDE);
    uint8_t bytes[LONGEST_SIDE * LONGEST_SIDE];
    grid_bytemap states = {.bytes = bytes, .stride = LONGEST_SIDE, .width = LONGEST_SIDE, .height = LONGEST_SIDE};
    assert_ok(grid_pattern_to_bytemap(pattern, bounds.x, bounds.y, &states));
    char suffix[GRID_BOARD_SUFFIX_SIZE];
    grid_pattern_board_suffix(pattern, suffix);
    int size = snprintf(text, sizeof text, "%.300s%s %d,%d", grid_rule_text(grid_pattern_rule(pattern)), suffix,
                        (int)bounds.x, (int)bounds.y);
    for (int y = 0; y < bounds.height; y++)
        for (int x = 0; x < bounds.width; x++)
            size += snprintf(text + size, sizeof text - (size_t)size, "%c%d", y && !x ? '/' : ' ',
                             bytes[y * LONGEST_SIDE + x]);
    return text;
}

void check_readings(const grid_reader *reader, const reading *readings, size_t count)
{
    static const grid_format formats[] = {GRID_FORMAT_RLE, GRID_FORMAT_MACROCELL};
    for (size_t i = 0; i < count; i++) {
        grid_pattern *pattern = read_with(reader, readings[i].text);
        assert_string_equal(described(pattern), readings[i].description);
        assert_note(pattern, readings[i].note);
        for (size_t format = 0; format < TEST_COUNT(formats); format++) {
            grid_pattern *again = read_with(reader, written_as(pattern, formats[format]));
            assert_string_equal(described(again), readings[i].description);
            grid_pattern_destroy(again);
        }
        grid_pattern_destroy(pattern);
    }
}

void check_reader_refusals(const grid_reader *reader, const refusal *refusals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        grid_pattern *pattern = NULL;
        grid_error error = {0};
        grid_status status = grid_reader_parse(reader, refusals[i].text, strlen(refusals[i].text), &pattern, &error);
        assert_refusal(&refusals[i], status, &error);
        assert_null(pattern);
    }
}

#include "common/life_setup.h"

#include "common/input_file.h"

#include <inttypes.h>
#include <string.h>

enum { BLOCK_WORDS = 4096, BLOCK_CELLS = BLOCK_WORDS * 64 };

const char *life_source_name(const char *file)
{
    return file ? input_file_name(file) : "the soup";
}

grid_status life_create_reader(const life_options *options, const grid_allocator *allocator, grid_reader **reader,
                               grid_error *error)
{
    *error = (grid_error){.message = "out of memory"};
    grid_status status = grid_reader_create(allocator, reader);
    if (status != GRID_OK) return status;
    grid_board torus = {options->width, options->height, GRID_EDGES_TORUS};
    (void)grid_reader_set_board(*reader, options->width ? &torus : NULL); /* both sides are positive */
    status = grid_reader_set_rule_text(*reader, options->rule, error);
    if (status == GRID_OK) return GRID_OK;
    grid_reader_destroy(*reader);
    *reader = NULL;
    return status;
}

/* The reader looks for a rule's file only while it reads a pattern, so an error may come from either. If an empty
   pattern fails with the same message, the rule is the cause. */
bool life_rule_caused(const grid_reader *reader, const grid_error *error)
{
    grid_pattern *empty = NULL;
    grid_error alone;
    bool same = grid_pattern_create(NULL, &empty) == GRID_OK && grid_reader_apply(reader, empty, &alone) != GRID_OK &&
                strcmp(alone.message, error->message) == 0;
    grid_pattern_destroy(empty);
    return same;
}

bool life_rule_is_unknown(const grid_error *error)
{
    return strstr(error->message, "unknown rule name '") != NULL;
}

cli_status life_fail_in_rule(const life_options *options, const grid_error *error, const char *advice)
{
    if (!error->column) return cli_fail("--rule '%s': %s%s", options->rule, error->message, advice);
    return cli_fail("--rule '%s', column %" PRId64 ": %s%s", options->rule, error->column, error->message, advice);
}

cli_status life_check_generations(const grid_pattern *pattern, const life_options *options)
{
    if (options->generations <= UINT64_MAX - grid_pattern_generation(pattern)) return CLI_OK;
    return cli_fail("the generation count would pass its limit, %" PRIu64, UINT64_MAX);
}

void life_print_notes(const grid_pattern *pattern, const char *file)
{
    for (size_t i = 0; grid_pattern_note(pattern, i); i++)
        cli_note("%s: %s", life_source_name(file), grid_pattern_note(pattern, i));
}

static int32_t at_most(int64_t size, int32_t most)
{
    return size < most ? (int32_t)size : most;
}

cli_status life_setup_soup(grid_life *life, grid_rect area, grid_cell source, const life_options *options)
{
    uint64_t words[BLOCK_WORDS] = {0};
    int32_t width = at_most(area.width, BLOCK_CELLS);
    int32_t height = BLOCK_WORDS / ((width + 63) / 64);
    for (int64_t y = 0; y < area.height; y += height) {
        for (int64_t x = 0; x < area.width; x += width) {
            grid_bitmap block =
                grid_bitmap_wrap(words, at_most(area.width - x, width), at_most(area.height - y, height));
            grid_bitmap_randomize(&block, source.x + x, source.y + y, options->density, options->seed);
            grid_status status = grid_life_write(life, area.x + x, area.y + y, &block);
            if (status != GRID_OK) return cli_fail("cannot make the soup: %s", grid_status_text(status));
        }
    }
    return CLI_OK;
}

#include "common/life_setup.h"

#include "common/input_file.h"

#include <inttypes.h>

enum { BLOCK_WORDS = 4096, BLOCK_CELLS = BLOCK_WORDS * 64 };

const char *life_source_name(const char *file)
{
    return file ? input_file_name(file) : "the soup";
}

grid_status life_read_pattern(const life_options *options, grid_read_fn read, void *context,
                              const grid_allocator *allocator, grid_pattern **pattern, grid_error *error)
{
    *pattern = NULL;
    grid_reader *reader = NULL;
    grid_status status = grid_reader_create(allocator, &reader);
    if (status != GRID_OK) {
        *error = (grid_error){.message = "out of memory"};
        return status;
    }
    grid_board torus = {options->width, options->height, GRID_EDGES_TORUS};
    (void)grid_reader_set_board(reader, options->width ? &torus : NULL); /* both sides are positive */
    status = grid_reader_set_rule_text(reader, options->rule, error);
    if (status == GRID_OK)
        status = grid_reader_read(reader, read, context, pattern, error);
    else if (status != GRID_ERR_MEMORY)
        status = grid_pattern_create(allocator, pattern); /* for life_setup_pattern() to refuse the rule on */
    grid_reader_destroy(reader);
    return status;
}

cli_status life_setup_pattern(grid_pattern *pattern, const life_options *options)
{
    if (options->generations > UINT64_MAX - grid_pattern_generation(pattern))
        return cli_fail("the generation count would pass its limit, %" PRIu64, UINT64_MAX);
    grid_error error;
    grid_status status = options->rule ? grid_pattern_set_rule_text(pattern, options->rule, &error) : GRID_OK;
    if (status != GRID_OK && error.column)
        return cli_fail("--rule '%s', column %" PRId64 ": %s", options->rule, error.column, error.message);
    if (status != GRID_OK) return cli_fail("--rule '%s': %s", options->rule, error.message);
    if (options->width)
        status = grid_pattern_set_board(pattern, (grid_board){options->width, options->height, GRID_EDGES_TORUS});
    return status == GRID_OK ? CLI_OK : cli_fail("--size: %s", grid_status_text(status));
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

/* A pattern's name, author and comments. */
#include "pattern/pattern.h"

#include <string.h>

const char *grid_pattern_text(const grid_pattern *pattern, grid_pattern_field field)
{
    return (uint32_t)field < GRID_PATTERN_FIELDS && pattern->fields[field].bytes ? pattern->fields[field].bytes : "";
}

static grid_status append_line(grid_text *text, const grid_allocator *allocator, const char *line, size_t size)
{
    grid_status status = grid_text_append_clean(text, allocator, line, size);
    return status == GRID_OK ? grid_text_append(text, allocator, "\n", 1) : status;
}

static grid_status append_lines(grid_text *text, const grid_allocator *allocator, const char *lines)
{
    grid_status status = GRID_OK;
    while (*lines && status == GRID_OK) {
        size_t size = strcspn(lines, "\n");
        status = append_line(text, allocator, lines, size);
        lines += size + (lines[size] == '\n');
    }
    return status;
}

grid_status grid_pattern_add_comment(grid_pattern *pattern, const char *line, size_t size)
{
    return append_line(&pattern->fields[GRID_PATTERN_COMMENTS], &pattern->allocator, line, size);
}

grid_status grid_pattern_set_text(grid_pattern *pattern, grid_pattern_field field, const char *text)
{
    if ((uint32_t)field >= GRID_PATTERN_FIELDS) return GRID_ERR_ARGUMENT;
    const grid_allocator *allocator = &pattern->allocator;
    grid_text clean = {0};
    grid_status status = field == GRID_PATTERN_COMMENTS ? append_lines(&clean, allocator, text)
                                                        : grid_text_append_clean(&clean, allocator, text, strlen(text));
    grid_text_free(status == GRID_OK ? &pattern->fields[field] : &clean, allocator);
    if (status == GRID_OK) pattern->fields[field] = clean;
    return status;
}

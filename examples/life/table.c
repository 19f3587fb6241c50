#include "table.h"

#include "common/count.h"
#include "input_stream.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_ROW = 24 + GRID_POPULATION_TEXT_SIZE };

/* Committing a table that has failed reports the cause, and drops it. */
static cli_status add_line(output_stream *table, const char *row)
{
    return output_stream_write(table, row, strlen(row)) == GRID_OK ? CLI_OK : output_stream_commit(table);
}

/* The generation in the first row of a table, or UINT64_MAX if the file has no such row. */
static uint64_t first_generation_in(const char *path)
{
    char text[2 * LONGEST_ROW] = "";
    size_t size = 0;
    input_stream stream = input_stream_open(path);
    (void)input_stream_read(&stream, text, sizeof text - 1, &size);
    input_stream_close(&stream);
    const char *row = text + strcspn(text, "\r\n");
    row += strspn(row, "\r\n\"");
    uint64_t generation = 0;
    return count_take(&row, COUNT_IN_LIST, &generation) ? generation : UINT64_MAX;
}

cli_status table_open(output_stream *table, const output *target, uint64_t generation)
{
    cli_status status = output_stream_open(table, target);
    if (status != CLI_OK) return status;
    uint64_t first = table->file.old.st_size ? first_generation_in(target->path) : UINT64_MAX;
    if (first < generation)
        cli_note("%s has earlier generations, from %" PRIu64 ", and will be replaced by this run's, from %" PRIu64,
                 target->path, first, generation);
    return add_line(table, "generation,population\n");
}

cli_status table_add_row(output_stream *table, const grid_life *life)
{
    char row[LONGEST_ROW], population[GRID_POPULATION_TEXT_SIZE];
    grid_life_population_text(life, population);
    snprintf(row, sizeof row, "%" PRIu64 ",%s\n", grid_life_generation(life), population);
    return add_line(table, row);
}

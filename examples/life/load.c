#include "load.h"

#include "common/life_setup.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct input_file {
    FILE *stream;
    int cause; /* the errno of a failed read */
} input_file;

static const char *input_name(const arguments *args)
{
    if (!args->file) return "the soup";
    return strcmp(args->file, "-") == 0 ? "standard input" : args->file;
}

static grid_status read_input(void *context, void *buffer, size_t capacity, size_t *size)
{
    input_file *input = context;
    *size = feof(input->stream) ? 0 : fread(buffer, 1, capacity, input->stream);
    if (!ferror(input->stream)) return GRID_OK;
    input->cause = errno;
    return GRID_ERR_IO;
}

/* A soup starts as an empty pattern, which carries its rule and board. */
static cli_status read_pattern(const arguments *args, grid_pattern **pattern)
{
    if (!args->file) return grid_pattern_create(NULL, pattern) == GRID_OK ? CLI_OK : cli_fail("out of memory");
    bool piped = strcmp(args->file, "-") == 0;
    input_file input = {piped ? stdin : fopen(args->file, "rb"), 0};
    if (!input.stream) return cli_fail("cannot read %s: %s", args->file, strerror(errno));
    grid_error error;
    grid_status status = grid_pattern_read(read_input, &input, NULL, pattern, &error);
    if (!piped) fclose(input.stream);
    if (status == GRID_ERR_IO) return cli_fail("cannot read %s: %s", input_name(args), strerror(input.cause));
    return status == GRID_OK ? CLI_OK : cli_fail_in(input_name(args), &error);
}

/* The one place that chooses the kind of board. */
static cli_status create_board(const arguments *args, grid_board board, grid_life **life)
{
    if (args->edges == EDGES_NONE) return cli_fail("the unbounded plane is not supported: use --edges torus or dead");
    if (!board.width && !args->file) return cli_bad_usage("--soup needs a size, such as -s 256x256");
    if (!board.width) return cli_fail("%s names no board: give a size, such as -s 256x256", input_name(args));
    if (args->edges != EDGES_UNCHANGED) board.edges = args->edges == EDGES_DEAD ? GRID_EDGES_DEAD : GRID_EDGES_TORUS;
    grid_status status = grid_life_create(board.width, board.height, board.edges, NULL, life);
    if (status == GRID_OK) return CLI_OK;
    return cli_fail("cannot make a %" PRId32 "x%" PRId32 " board: %s", board.width, board.height,
                    grid_status_text(status));
}

static cli_status fill_board(const arguments *args, const grid_pattern *pattern, grid_life *life)
{
    grid_error error;
    if (grid_pattern_to_life(pattern, life, &error) != GRID_OK) return cli_fail_in(input_name(args), &error);
    if (!args->life.soup) return CLI_OK;
    grid_board board = grid_pattern_board(pattern);
    return life_setup_soup(life, (grid_rect){0, 0, board.width, board.height}, (grid_cell){0, 0}, &args->life);
}

cli_status load(const arguments *args, grid_pattern **pattern, grid_life **life)
{
    cli_status status = read_pattern(args, pattern);
    if (status == CLI_OK) status = life_setup_pattern(*pattern, &args->life);
    if (status != CLI_OK) return status;
    for (size_t i = 0; grid_pattern_note(*pattern, i); i++)
        cli_note("%s: %s", input_name(args), grid_pattern_note(*pattern, i));

    status = create_board(args, grid_pattern_board(*pattern), life);
    if (status == CLI_OK) status = fill_board(args, *pattern, *life);
    if (status == CLI_OK && grid_life_set_threads(*life, args->life.threads) != GRID_OK)
        cli_note("cannot start more threads, so running on one");
    return status;
}

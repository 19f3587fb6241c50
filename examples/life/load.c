#include "load.h"

#include "common/life_setup.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CELLS_PER_BYTE = 4, LEAST_SUGGESTED_SIDE = 256 };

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

/* The plane grows a tile at a time, so the system would end a hopeless load before any allocation failed. */
static cli_status check_memory(const arguments *args, uint64_t cells)
{
    long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    if (pages <= 0 || cells / MOST_CELLS_PER_BYTE / (uint64_t)page_size < (uint64_t)pages) return CLI_OK;
    return cli_fail("%s has %" PRIu64 " cells, which do not fit in memory", input_name(args), cells);
}

static cli_status create_plane(const arguments *args, uint64_t cells, grid_life **life)
{
    if (args->edges == EDGES_TORUS || args->edges == EDGES_DEAD)
        return cli_bad_usage("%s names no board, so --edges needs a size, such as -s 256x256", input_name(args));
    cli_status status = check_memory(args, cells);
    if (status != CLI_OK) return status;
    return grid_life_create_unbounded(NULL, life) == GRID_OK ? CLI_OK : cli_fail("out of memory");
}

static cli_status create_board(const arguments *args, grid_board board, grid_life **life)
{
    if (args->edges != EDGES_UNCHANGED) board.edges = args->edges == EDGES_DEAD ? GRID_EDGES_DEAD : GRID_EDGES_TORUS;
    grid_status status = grid_life_create(board.width, board.height, board.edges, NULL, life);
    if (status == GRID_OK) return CLI_OK;
    return cli_fail("cannot make a %" PRId32 "x%" PRId32 " board: %s", board.width, board.height,
                    grid_status_text(status));
}

/* A power of two with room around `extent` cells, as far as a board's side can be. */
static int32_t roomy_side(int64_t extent)
{
    int32_t side = LEAST_SUGGESTED_SIDE;
    while (side / 2 < extent && side <= INT32_MAX / 2) side *= 2;
    return side;
}

static cli_status refuse_b0(const arguments *args, const grid_pattern *pattern)
{
    grid_rect bounds;
    (void)grid_pattern_bounds(pattern, &bounds);
    return cli_fail("%s has B0, which would fill the unbounded plane: give a board, such as -s %" PRId32 "x%" PRId32
                    "%s",
                    grid_rule_text(grid_pattern_rule(pattern)), roomy_side(bounds.width), roomy_side(bounds.height),
                    args->edges == EDGES_NONE ? " --edges torus" : "");
}

static cli_status fill_board(const arguments *args, const grid_pattern *pattern, grid_rect soup, grid_life *life)
{
    grid_error error;
    grid_status status = grid_pattern_to_life(pattern, life, &error);
    if (status == GRID_ERR_UNSUPPORTED) return refuse_b0(args, pattern);
    if (status != GRID_OK) return cli_fail_in(input_name(args), &error);
    return args->life.soup ? life_setup_soup(life, soup, (grid_cell){0, 0}, &args->life) : CLI_OK;
}

/* The one place that chooses the kind of board. */
static cli_status set_up(const arguments *args, grid_pattern *pattern, grid_life **life)
{
    grid_board named = grid_pattern_board(pattern);
    if (args->life.soup && !named.width) return cli_bad_usage("--soup needs a size, such as -s 256x256");
    grid_rect soup = {0, 0, named.width, named.height};
    uint64_t cells = args->life.soup ? (uint64_t)(soup.width * soup.height) : grid_pattern_population(pattern);
    bool unbounded = args->edges == EDGES_NONE || !named.width;
    if (unbounded) (void)grid_pattern_set_board(pattern, (grid_board){0, 0, GRID_EDGES_TORUS}); /* cannot fail */
    for (size_t i = 0; grid_pattern_note(pattern, i); i++)
        cli_note("%s: %s", input_name(args), grid_pattern_note(pattern, i));

    cli_status status = unbounded ? create_plane(args, cells, life) : create_board(args, named, life);
    return status == CLI_OK ? fill_board(args, pattern, soup, *life) : status;
}

cli_status load(const arguments *args, grid_pattern **pattern, grid_life **life)
{
    cli_status status = read_pattern(args, pattern);
    if (status == CLI_OK) status = life_setup_pattern(*pattern, &args->life);
    if (status == CLI_OK) status = set_up(args, *pattern, life);
    if (status == CLI_OK && grid_life_set_threads(*life, args->life.threads) != GRID_OK)
        cli_note("cannot start more threads, so running on one");
    return status;
}

#include "load.h"

#include "common/board.h"
#include "common/life_setup.h"
#include "input.h"

#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_BOARD_NAME = 48 };

/* The plane holds two generations of each square tile that has a live cell. */
enum { TILE_SIDE = 64, TILE_BYTES = 2 * TILE_SIDE * TILE_SIDE / 8 };

/* The plane grows a tile at a time, so a hopeless soup would otherwise use all that it may before it failed. */
static bool soup_exceeds(grid_rect soup, uint64_t limit)
{
    int64_t across = (soup.width + TILE_SIDE - 1) / TILE_SIDE, down = (soup.height + TILE_SIDE - 1) / TILE_SIDE;
    return (uint64_t)(across * down) > limit / TILE_BYTES;
}

static cli_status refuse_size(const arguments *args, grid_board board, const memory_cap *memory)
{
    if (!board_is_bounded(board)) return memory_cap_fail(memory, life_source_name(args->file));
    char name[LONGEST_BOARD_NAME];
    snprintf(name, sizeof name, "a %" PRId32 "x%" PRId32 " board", board.width, board.height);
    return memory_cap_fail(memory, name);
}

static cli_status create_board(const arguments *args, const grid_pattern *pattern, memory_cap *memory, grid_life **life)
{
    grid_board board = grid_pattern_board(pattern);
    grid_error error;
    grid_status status = grid_pattern_create_life(pattern, &memory->allocator, life, &error);
    if (status == GRID_ERR_MEMORY) return refuse_size(args, board, memory);
    return status == GRID_OK ? CLI_OK : cli_fail_in(life_source_name(args->file), &error);
}

static cli_status apply_edges(const arguments *args, grid_pattern *pattern)
{
    if (args->edges == EDGES_UNCHANGED) return CLI_OK;
    grid_board board = args->edges == EDGES_NONE ? (grid_board){0} : grid_pattern_board(pattern);
    if (args->edges != EDGES_NONE && !board_is_bounded(board))
        return cli_bad_usage("%s %s, so --edges needs a size, such as -s 256x256", life_source_name(args->file),
                             board_is_plane(board) ? "names no board" : "is on a board with an endless side");
    board.edges = args->edges == EDGES_DEAD ? GRID_EDGES_DEAD : GRID_EDGES_TORUS;
    (void)grid_pattern_set_board(pattern, board); /* cannot fail */
    return CLI_OK;
}

/* A soup fills its board. On a tube or a strip it is a square, in the middle. */
static grid_rect soup_area(grid_board board)
{
    if (board_is_bounded(board)) return (grid_rect){0, 0, board.width, board.height};
    int32_t side = board.width + board.height;
    return (grid_rect){board.width ? 0 : -(side / 2), board.height ? 0 : -(side / 2), side, side};
}

/* An edit drops the pattern's notes, so any that it has afterward are new. */
static cli_status create_edited(const arguments *args, grid_pattern *pattern, memory_cap *memory, grid_life **life)
{
    for (size_t i = 0; i < args->edit_count; i++) {
        cli_status status = edit_apply(&args->edits[i], args, memory, pattern);
        if (status != CLI_OK) return status;
        life_print_notes(pattern, args->file);
    }
    return create_board(args, pattern, memory, life);
}

/* A soup is written straight onto its board, and passes through the pattern only if it is to be edited. */
static cli_status create_soup(const arguments *args, grid_rect area, grid_pattern *pattern, memory_cap *memory,
                              grid_life **life)
{
    cli_status status = create_board(args, pattern, memory, life);
    if (status == CLI_OK) status = life_setup_soup(*life, area, (grid_cell){0, 0}, &args->life);
    if (status != CLI_OK || !args->edit_count) return status;
    if (grid_pattern_from_life(pattern, *life) != GRID_OK)
        return memory_cap_fail(memory, "the soup, copied to be edited,");
    grid_life_destroy(*life);
    *life = NULL;
    return create_edited(args, pattern, memory, life);
}

static cli_status set_up(const arguments *args, grid_pattern *pattern, memory_cap *memory, grid_life **life)
{
    grid_rect soup = soup_area(grid_pattern_board(pattern));
    if (args->life.soup && !soup.width) return cli_bad_usage("--soup needs a size, such as -s 256x256");
    cli_status status = apply_edges(args, pattern);
    if (status != CLI_OK) return status;
    grid_board board = grid_pattern_board(pattern);
    if (args->life.soup && !board_is_bounded(board) && soup_exceeds(soup, memory->limit))
        return refuse_size(args, board, memory);

    life_print_notes(pattern, args->file);
    return args->life.soup ? create_soup(args, soup, pattern, memory, life)
                           : create_edited(args, pattern, memory, life);
}

static cli_status choose_algorithm(const arguments *args, const memory_cap *memory, grid_life *life)
{
    grid_life_set_cache_limit(life, memory->limit / 2); /* AUTO needs the rest to hold both engines at once */
    grid_error error;
    grid_status status = grid_life_set_algorithm(life, args->algorithm, &error);
    if (status == GRID_ERR_UNSUPPORTED)
        return cli_fail("%s: drop --algorithm%s", error.message,
                        board_is_plane(grid_life_board(life)) ? "" : ", or give --edges none");
    if (status == GRID_OK) return CLI_OK;
    return memory_cap_fail(memory, args->algorithm == GRID_ALGORITHM_DIRECT
                                       ? "the pattern, expanded for --algorithm direct,"
                                       : "the pattern, as a tree for HashLife,");
}

cli_status load(const arguments *args, memory_cap *memory, grid_pattern **pattern, grid_life **life)
{
    cli_status status = input_read(args->file, args, memory, pattern);
    if (status == CLI_OK) status = life_check_generations(*pattern, &args->life);
    if (status == CLI_OK) status = set_up(args, *pattern, memory, life);
    /* The board has the cells now, and the run can use their memory. */
    if (status == CLI_OK) (void)grid_pattern_from_bitmap(*pattern, 0, 0, &(grid_bitmap){0});
    if (status == CLI_OK) status = choose_algorithm(args, memory, *life);
    if (status == CLI_OK && grid_life_set_threads(*life, args->life.threads) != GRID_OK)
        cli_note("cannot start more threads, so running on one");
    return status;
}

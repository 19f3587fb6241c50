#include "band.h"

#include "team.h"

#include <inttypes.h>
#include <mpi.h>
#include <stdlib.h>

/* A large board runs in passes of 64 generations, so a deeper halo would only add rows to compute. */
enum { DEEPEST_HALO = 64, STRIP_WORDS = 1 << 17 };

static int32_t first_row(grid_board board, int rank)
{
    return (int32_t)((int64_t)board.height * rank / team_size());
}

bool band_create(band *part, grid_board board)
{
    int32_t top = first_row(board, team_rank()), thinnest = board.height / team_size();
    *part = (band){.board = board,
                   .top = top,
                   .rows = first_row(board, team_rank() + 1) - top,
                   .halo = thinnest < DEEPEST_HALO ? thinnest : DEEPEST_HALO};
    if (part->rows > INT32_MAX - 2 * part->halo) return false;
    size_t row_words = grid_bitmap_word_count(board.width, 1);
    size_t strip_rows = row_words < STRIP_WORDS ? STRIP_WORDS / row_words : 1;
    part->strip = grid_bitmap_wrap(calloc(strip_rows * row_words, sizeof(uint64_t)), board.width, (int32_t)strip_rows);
    return part->strip.words &&
           grid_life_create(board.width, part->rows + 2 * part->halo, GRID_EDGES_TORUS, NULL, &part->life) == GRID_OK;
}

void band_destroy(band *part)
{
    grid_life_destroy(part->life);
    free(part->strip.words);
}

grid_bitmap band_strip(const band *part, int32_t rows)
{
    grid_bitmap strip = part->strip;
    if (rows < strip.height) strip.height = rows;
    return strip;
}

/* On a torus, neither of these fails for a strip that fits. */
void band_read(const band *part, int32_t y, grid_bitmap *cells)
{
    (void)grid_life_read(part->life, 0, part->halo + y, cells);
}

void band_write(band *part, int32_t y, const grid_bitmap *cells)
{
    (void)grid_life_write(part->life, 0, part->halo + y, cells);
}

/* Sends the rows from `sent` to the rank `step` places on, and fills the halo at `received` from the other side. */
static void pass_rows(band *part, int32_t sent, int32_t received, int step)
{
    int ranks = team_size(), to = (team_rank() + ranks + step) % ranks, from = (team_rank() + ranks - step) % ranks;
    for (int32_t y = 0; y < part->halo;) {
        grid_bitmap strip = band_strip(part, part->halo - y);
        band_read(part, sent + y, &strip);
        MPI_Sendrecv_replace(strip.words, (int)strip.stride * strip.height, MPI_UINT64_T, to, 0, from, 0,
                             MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        band_write(part, received + y, &strip);
        y += strip.height;
    }
}

void band_advance(band *part, uint64_t generations)
{
    while (generations > 0) {
        uint64_t now = generations < (uint64_t)part->halo ? generations : (uint64_t)part->halo;
        pass_rows(part, 0, part->rows, -1);
        pass_rows(part, part->rows - part->halo, -part->halo, 1);
        (void)grid_life_advance(part->life, now); /* a bounded board never allocates here */
        generations -= now;
    }
}

static void clear_halos(band *part)
{
    grid_bitmap row = band_strip(part, 1);
    grid_bitmap_fill(&row, false);
    for (int32_t y = 0; y < part->halo; y++) {
        band_write(part, -1 - y, &row);
        band_write(part, part->rows + y, &row);
    }
}

/* Replaces each rank's range with the least one that covers them all. Empty ranges are ignored, and at least one rank's
   must not be empty. */
static void join_ranges(int64_t *start, int64_t *length)
{
    int64_t first = *length ? *start : INT64_MAX, end = *length ? *start + *length : 0, last_end = 0;
    MPI_Allreduce(&first, start, 1, MPI_INT64_T, MPI_MIN, MPI_COMM_WORLD);
    MPI_Allreduce(&end, &last_end, 1, MPI_INT64_T, MPI_MAX, MPI_COMM_WORLD);
    *length = last_end - *start;
}

life_summary band_summarize_board(band *part)
{
    clear_halos(part);
    life_summary whole = life_summary_of(part->life);
    whole.board = part->board;
    uint64_t own = grid_life_population(part->life), population = 0;
    MPI_Allreduce(&own, &population, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
    snprintf(whole.population, sizeof whole.population, "%" PRIu64, population);
    if (!population) return whole;
    whole.bounds.y += part->top - part->halo;
    join_ranges(&whole.bounds.x, &whole.bounds.width);
    join_ranges(&whole.bounds.y, &whole.bounds.height);
    return whole;
}

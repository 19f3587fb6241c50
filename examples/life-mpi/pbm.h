/* The PBM image format, and the comment that makes one a checkpoint. docs/life-mpi.md specifies it.
   A function that returns a string gives the cause of a fault, or NULL. */
#ifndef GRID_LIFE_MPI_PBM_H
#define GRID_LIFE_MPI_PBM_H

#include <grid/life.h>

#include <stdio.h>

enum { PBM_LONGEST_COMMENT = 512 };

typedef struct pbm_header {
    grid_board board;
    bool is_text; /* P1, not P4 */
    uint64_t generation;
    char rule[PBM_LONGEST_COMMENT]; /* "" unless it is a checkpoint */
    int64_t size;                   /* in bytes, so where the rows start */
} pbm_header;

/* Whether a file starts as any Netpbm image does. Leaves it at its start. */
bool pbm_is_image(FILE *file);

/* Leaves the file at its first row. Checks that a binary image has the length that its header gives. */
const char *pbm_read_header(FILE *file, pbm_header *header);

/* Returns the bytes written. ferror() tells of a failure. */
int64_t pbm_write_header(FILE *file, grid_board board, uint64_t generation, const grid_rule *rule);

/* Each reads the next rows of its kind of image. The bitmap's stride must be the least. */
const char *pbm_read_text(FILE *file, grid_bitmap *cells);
const char *pbm_read_binary(FILE *file, grid_bitmap *cells);

size_t pbm_row_bytes(int32_t width);

/* Turns a bitmap into the rows of a binary image, in the bitmap's own memory. Its stride must be the least. */
void pbm_pack(grid_bitmap *cells);

#endif

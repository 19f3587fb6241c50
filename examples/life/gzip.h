/* Packing and unpacking gzip streams between callbacks. Built only where HAVE_GZIP is 1. */
#ifndef GRID_LIFE_GZIP_H
#define GRID_LIFE_GZIP_H

#include <grid/core.h>

/* Unpacking stops once the text passes both of these: a size, and a multiple of the packed bytes used so far. */
enum { GZIP_FREE_MIB = 32, GZIP_MOST_RATIO = 128 };

/* A byte of text can take hundreds in memory, so the cells have a limit of the same form. Text that was packed by less
   than GZIP_PLAIN_RATIO is no bomb, and is treated as a plain file is. The writer never packs by more, so what it
   wrote passes every limit. */
enum { GZIP_FREE_MEMORY_MIB = 160, GZIP_MEMORY_RATIO = 256, GZIP_PLAIN_RATIO = 16 };

/* The first byte of every gzip file. No text starts with it. */
enum { GZIP_FIRST_BYTE = 0x1f };

typedef struct gzip_reader gzip_reader;
typedef struct gzip_writer gzip_writer;

/* Returns NULL when out of memory. */
gzip_reader *gzip_reader_create(grid_read_fn read, void *context);
void gzip_reader_destroy(gzip_reader *reader);

/* A grid_read_fn whose context is a gzip_reader. */
grid_status gzip_read(void *reader, void *buffer, size_t capacity, size_t *size);

/* The bytes of memory that what has been read may take; UINT64_MAX for no limit. */
uint64_t gzip_reader_allowance(const gzip_reader *reader);

/* What is wrong with the packed data, or NULL. */
const char *gzip_reader_fault(const gzip_reader *reader);

/* Returns NULL when out of memory. */
gzip_writer *gzip_writer_create(grid_write_fn write, void *context);

/* A grid_write_fn whose context is a gzip_writer. */
grid_status gzip_write(void *writer, const void *bytes, size_t size);

/* Ends the stream and frees the writer. A failed write is for the callback's owner to report. */
void gzip_writer_close(gzip_writer *writer);

#endif

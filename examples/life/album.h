/* The pictures that one run makes: which view each has, and which generations. */
#ifndef GRID_LIFE_ALBUM_H
#define GRID_LIFE_ALBUM_H

#include "arguments.h"
#include "memory_cap.h"
#include "picture.h"

typedef struct album {
    const arguments *args;
    const memory_cap *memory;
    picture *pictures[MOST_OUTPUTS]; /* one for each of args->outputs, or NULL where no picture is open */
    bool tried[MOST_OUTPUTS];        /* whether each picture was ever opened, or failed to open */
    /* With no --view, a GIF of an endless board cannot be framed until the run is over. So the album keeps the first
       generation and the area that the run covers, and makes the GIF from a second run. */
    grid_life *start;
    grid_rect covered;
} album;

/* Call album_discard() in the end, whatever happens. */
cli_status album_open(album *book, const arguments *args, const memory_cap *memory, const grid_life *life);

/* Whether there is a GIF of the run itself, which needs samples. With --loop, the GIF begins where the run ends. */
bool album_films_the_run(const arguments *args);

/* Takes one generation of the run for the GIFs. The last one must be among them. */
cli_status album_sample(album *book, const grid_life *life);

/* Makes the pictures that had to wait for the end of the run, and puts every picture's file in place. */
cli_status album_finish(album *book, const grid_life *life);

/* Frees what is left, leaving old files as they were. */
void album_discard(album *book);

#endif

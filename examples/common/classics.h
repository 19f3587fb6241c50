/* The patterns that are built into grid-life and the web page. */
#ifndef GRID_EXAMPLES_CLASSICS_H
#define GRID_EXAMPLES_CLASSICS_H

typedef struct classic {
    const char *name; /* as typed */
    const char *title, *about, *rle;
} classic;

/* Ignores letter case. Returns NULL for any other name. */
const classic *classics_find(const char *name);

/* Prints a line for each to standard output. */
void classics_list(void);

#endif

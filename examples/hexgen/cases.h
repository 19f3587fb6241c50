/* The tests that go with the generated code. */
#ifndef GRID_HEXGEN_CASES_H
#define GRID_HEXGEN_CASES_H

#include <stdio.h>

/* Writes them in the notation of algorithms.hex. Every expected value comes from a call to libgrid. */
void cases_write(FILE *out);

#endif

/* Drawing a scene. */
#ifndef GRID_HEXMAP_SVG_H
#define GRID_HEXMAP_SVG_H

#include "scene.h"

#include <stdio.h>

/* The caller checks the stream for errors. */
void svg_write(FILE *out, const scene *world, const arguments *args);

#endif

/* A picture's colors. A pixel is an index into them, and each state is its own index. */
#ifndef GRID_LIFE_PICTURE_PALETTE_H
#define GRID_LIFE_PICTURE_PALETTE_H

#include <grid/rule.h>

enum { PALETTE_MOST_COLORS = 256 }; /* in both PNG and GIF */

typedef struct palette_color {
    uint8_t red, green, blue;
} palette_color;

typedef struct picture_palette {
    int bits;              /* that a pixel takes: 2, 4 or 8. There are 2^bits colors */
    uint8_t line, outside; /* the lines between cells, and the corners around a view of hexagons */
    palette_color colors[PALETTE_MOST_COLORS];
} picture_palette;

/* Two states are dark on white, and more take the rule's colors. Where the states leave no room for the lines or the
   corners, those have the color of state 0. */
picture_palette palette_for(const grid_rule *rule);

#endif

/* Finding the letter for a shape of neighbors. */
#include "rule/hensel.h"

#include "core/bits.h"
#include "rule/rule.h"

#include <stddef.h>

/* Neighbors as a ring, clockwise, so that a quarter turn is a rotation by two bits. */
enum { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128, RING = 255 };

/* One shape of each class of up to four neighbors. With more, the letter is that of the dead neighbors' shape. */
static const struct {
    char letter;
    unsigned char ring;
} SHAPES[] = {{'c', NE},
              {'e', N},
              {'a', N | NE},
              {'c', NE | SE},
              {'e', N | E},
              {'i', N | S},
              {'k', N | SE},
              {'n', NE | SW},
              {'a', N | NE | E},
              {'c', NE | SE | SW},
              {'e', N | E | S},
              {'i', NE | E | SE},
              {'j', N | E | SE},
              {'k', N | E | SW},
              {'n', N | NE | SE},
              {'q', N | NE | SW},
              {'r', N | NE | S},
              {'y', N | SE | SW},
              {'a', N | NE | E | SE},
              {'c', NE | SE | SW | NW},
              {'e', N | E | S | W},
              {'i', N | NE | SE | S},
              {'j', N | E | S | SW},
              {'k', N | E | SE | SW},
              {'n', NE | E | SE | SW},
              {'q', N | NE | E | SW},
              {'r', N | NE | E | S},
              {'t', N | SE | S | SW},
              {'w', NE | E | S | SW},
              {'y', N | NE | SE | SW},
              {'z', N | NE | S | SW}};

/* Where the shapes of each count of neighbors start. */
static const unsigned char FIRST_SHAPE[] = {0, 0, 2, 8, 18, sizeof SHAPES / sizeof *SHAPES};

static unsigned turned(unsigned ring)
{
    return (ring << 2 | ring >> 6) & RING;
}

static unsigned ring_of(unsigned block)
{
    static const unsigned CLOCKWISE[] = {GRID_N, GRID_NE, GRID_E, GRID_SE, GRID_S, GRID_SW, GRID_W, GRID_NW};
    unsigned ring = 0;
    for (int i = 0; i < 8; i++)
        if (block & CLOCKWISE[i]) ring |= 1U << i;
    return ring;
}

static unsigned mirrored(unsigned ring)
{
    unsigned image = 0;
    for (int i = 0; i < 8; i++) image |= (ring >> i & 1) << (8 - i) % 8;
    return image;
}

grid_letters grid_hensel_class(unsigned block)
{
    unsigned ring = ring_of(block);
    if (grid_count_bits(ring) > 4) ring ^= RING;
    int count = grid_count_bits(ring);
    unsigned image = mirrored(ring);
    for (int turn = 0; turn < 4; turn++, ring = turned(ring), image = turned(image))
        for (size_t i = FIRST_SHAPE[count]; i < FIRST_SHAPE[count + 1]; i++)
            if (SHAPES[i].ring == ring || SHAPES[i].ring == image) return GRID_LETTER(SHAPES[i].letter);
    return GRID_NO_LETTER;
}

grid_letters grid_hensel_classes(int count)
{
    grid_letters letters = 0;
    int64_t fewer = grid_min(count, 8 - count);
    for (size_t i = FIRST_SHAPE[fewer]; i < FIRST_SHAPE[fewer + 1]; i++) letters |= GRID_LETTER(SHAPES[i].letter);
    return letters ? letters : GRID_NO_LETTER;
}

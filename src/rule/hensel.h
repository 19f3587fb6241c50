/* Hensel's notation for isotropic rules: a letter for each shape of neighbors, up to turns and flips. */
#ifndef GRID_RULE_HENSEL_H
#define GRID_RULE_HENSEL_H

#include <stdint.h>

/* A set of classes with the same count of neighbors. */
typedef uint32_t grid_letters;

#define GRID_LETTER(letter) ((grid_letters)1 << ((letter) - 'a'))
#define GRID_NO_LETTER ((grid_letters)1 << 26) /* the one class of 0 neighbors, or of 8 */

/* The class of a block's neighbors. */
grid_letters grid_hensel_class(unsigned block);

/* Every class with `count` neighbors. */
grid_letters grid_hensel_classes(int count);

#endif

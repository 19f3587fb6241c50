/* A program that runs only a bounded board. The `no_heap` check shows that it links neither engine of the plane. */
#include <grid/life.h>

int main(void)
{
    grid_life *life = NULL;
    bool blinks = grid_life_create(8, 8, GRID_EDGES_TORUS, NULL, &life) == GRID_OK;
    for (int x = 1; x <= 3; x++) blinks = blinks && grid_life_set(life, x, 2, 1) == GRID_OK;
    blinks = blinks && grid_life_advance(life, 1) == GRID_OK && grid_life_get(life, 2, 1) && !grid_life_get(life, 1, 2);
    grid_life_destroy(life);
    return blinks ? 0 : 1;
}

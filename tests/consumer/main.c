/* An outside program, in C that is also C++. It asks for threads, so that a static link needs all the library does. */
#include <grid/grid.h>

#include <stdio.h>

/* The R-pentomino settles at generation 1,103 with 116 cells. No glider reaches this board's edge by then. */
enum { SIZE = 1024, GENERATIONS = 1103, POPULATION = 116 };

int main(void)
{
    const uint64_t rows[] = {6, 3, 2};
    grid_bitmap pentomino = grid_bitmap_wrap_const(rows, 3, 3);

    grid_life *life = NULL;
    grid_status status = grid_life_create(SIZE, SIZE, GRID_EDGES_DEAD, NULL, &life);
    if (status == GRID_OK) status = grid_life_set_threads(life, 2);
    if (status == GRID_OK) status = grid_life_write(life, SIZE / 2, SIZE / 2, &pentomino);
    if (status == GRID_OK) status = grid_life_advance(life, GENERATIONS);
    uint64_t population = status == GRID_OK ? grid_life_population(life) : 0;
    grid_life_destroy(life);

    if (population == POPULATION && grid_version() == GRID_VERSION) return 0;
    fprintf(stderr, "version %u, %u cells: %s\n", (unsigned)grid_version(), (unsigned)population,
            grid_status_text(status));
    return 1;
}

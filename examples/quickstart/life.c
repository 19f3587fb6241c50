/* A glider on a 12x12 torus, for ten generations. */
#include <grid/grid.h>
#include <stdio.h>

enum { SIZE = 12 };

int main(void)
{
    uint64_t words[2][GRID_BITMAP_WORDS(SIZE, SIZE)] = {{0}};
    grid_bitmap board = grid_bitmap_wrap(words[0], SIZE, SIZE);
    grid_bitmap next = grid_bitmap_wrap(words[1], SIZE, SIZE);

    const int glider[5][2] = {{7, 7}, {8, 7}, {9, 7}, {9, 6}, {8, 5}};
    for (int i = 0; i < 5; i++) grid_bitmap_set(&board, glider[i][0], glider[i][1], true);

    for (int generation = 0; generation < 10; generation++) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) putchar(grid_bitmap_get(&board, x, y) ? '1' : '0');
            putchar('\n');
        }
        puts("------------");

        if (grid_life_step(&board, &next) != GRID_OK) return 1;
        grid_bitmap spare = board;
        board = next;
        next = spare;
    }
    return 0;
}

/* Uses each file of integer hex math, to show what a static link pulls in. */
#include <grid/hex.h>

int main(void)
{
    grid_hex origin = grid_hex_edge_make(grid_hex_make(1, 0), 3).hex,
             chunk = grid_hex_to_chunk(grid_hex_make(5, -2), 2).chunk;
    uint64_t count =
        grid_hex_line(origin, chunk, NULL, 0) + grid_hex_ring(origin, 1, NULL, 0) + grid_hex_range(origin, 2, NULL, 0);
    return count == 2 + 6 + 19 ? 0 : 1;
}

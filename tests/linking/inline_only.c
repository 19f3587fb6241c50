/* Uses only hex.h's inline functions. It is built with no library, as C99 and as C++11. */
#include <grid/hex.h>

int main(void)
{
    grid_hex start = grid_hex_make(1, -3), turned = grid_hex_rotate(start, grid_hex_make(0, 0), -1);
    grid_hex_offset offset = grid_hex_to_offset(grid_hex_neighbor(turned, 4), GRID_HEX_ODD_R);
    return offset.col == 1 && offset.row == -1 && grid_hex_distance(start, turned) == 3 ? 0 : 1;
}

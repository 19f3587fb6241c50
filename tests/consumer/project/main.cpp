// An outside program in C++11: a board in a smart pointer, a lambda as a callback, and hexes in a vector.
#include <grid/grid.h>

#include <iostream>
#include <memory>
#include <vector>

namespace
{

// A blinker has three cells in every generation. Threads are asked for, so that a static link needs their library.
bool blinker_keeps_its_cells()
{
    grid_life *created = nullptr;
    if (grid_life_create_unbounded(nullptr, &created) != GRID_OK) return false;
    std::unique_ptr<grid_life, decltype(&grid_life_destroy)> life(created, grid_life_destroy);

    const uint64_t row = 7;
    const grid_bitmap blinker = grid_bitmap_wrap_const(&row, 3, 1);
    auto add = [](void *total, int64_t, int64_t, const grid_bitmap *cells) {
        *static_cast<uint64_t *>(total) += grid_bitmap_count(cells);
        return GRID_OK;
    };
    uint64_t total = 0;
    return grid_life_set_threads(life.get(), 2) == GRID_OK && grid_life_write(life.get(), 0, 0, &blinker) == GRID_OK &&
           grid_life_advance(life.get(), 5) == GRID_OK && grid_life_visit(life.get(), add, &total) == GRID_OK &&
           total == 3;
}

bool ring_has_six_hexes_for_each_step()
{
    const grid_hex center{2, -1};
    std::vector<grid_hex> ring(grid_hex_ring(center, 4, nullptr, 0));
    grid_hex_ring(center, 4, ring.data(), ring.size());
    return ring.size() == 24 && grid_hex_distance(center, ring.back()) == 4;
}

} // namespace

int main()
{
    if (blinker_keeps_its_cells() && ring_has_six_hexes_for_each_step()) return 0;
    std::cerr << "libgrid gave a wrong result in C++\n";
    return 1;
}

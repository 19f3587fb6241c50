#include "level.h"

#include <grid/collide.h>

#include <string.h>

/* The ranges are those of an obstacle's top-left cell. */
enum { OBSTACLES_PER_LEVEL = 3, SHAPE_SIZE = 11, LEAST_X = 10, X_CHOICES = 280, LEAST_Y = 2, Y_CHOICES = 188 };

static const uint64_t shapes[OBSTACLE_KINDS][SHAPE_SIZE] = {
    [OBSTACLE_STAR] = {0x020, 0x020, 0x070, 0x070, 0x7FF, 0x3FE, 0x1FC, 0x0F8, 0x1FC, 0x1DC, 0x306},
    [OBSTACLE_TREE] = {0x020, 0x070, 0x0F8, 0x070, 0x0F8, 0x1FC, 0x0F8, 0x3FE, 0x7FF, 0x070, 0x070},
};

uint64_t level_random(uint64_t state, uint64_t index)
{
    uint64_t z = state + (index + 1) * 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

void level_generate(level_map *map, uint64_t seed, int32_t level)
{
    memset(map, 0, sizeof *map);
    grid_bitmap solid = grid_bitmap_wrap(map->solid, FIELD_WIDTH, FIELD_HEIGHT);
    uint64_t key = level_random(seed, (uint64_t)level);
    for (uint64_t i = 0; i < OBSTACLES_PER_LEVEL * (uint64_t)level; i++) {
        uint64_t number = level_random(key, i);
        uint64_t kind = number % OBSTACLE_KINDS;
        int32_t x = LEAST_X + (int32_t)(number / OBSTACLE_KINDS % X_CHOICES);
        int32_t y = LEAST_Y + (int32_t)(number / OBSTACLE_KINDS / X_CHOICES % Y_CHOICES);
        grid_bitmap mask = grid_bitmap_wrap(map->words[kind], FIELD_WIDTH, FIELD_HEIGHT);
        grid_bitmap shape = grid_bitmap_wrap_const(shapes[kind], SHAPE_SIZE, SHAPE_SIZE);
        grid_bitmap_blit(&mask, x, y, &shape, GRID_BLIT_OR);
        grid_bitmap_blit(&solid, x, y, &shape, GRID_BLIT_OR);
    }
}

grid_bitmap level_mask(const level_map *map, obstacle_kind kind)
{
    return grid_bitmap_wrap_const(map->words[kind], FIELD_WIDTH, FIELD_HEIGHT);
}

grid_bitmap level_solid(const level_map *map)
{
    return grid_bitmap_wrap_const(map->solid, FIELD_WIDTH, FIELD_HEIGHT);
}

bool level_collides(const void *map, int32_t x, int32_t y, int32_t next_y)
{
    grid_bitmap solid = level_solid(map);
    return grid_collide_segment(&solid, 0, 0, x, y, x + 1, next_y, NULL);
}

/* A table of shapes finds the first generation that repeats an earlier one, and a run of one more period confirms it
   cell by cell. Beside that, a count for each short period says how long the population has kept to it. */
#include "stable.h"

#include "shape.h"

#include <string.h>

enum { FIRST_CAPACITY = 256, MAX_POPULATION_PERIOD = 512, LEAST_WAIT = 1024, LEAST_CYCLES = 16 };

typedef struct sighting {
    shape seen;
    uint64_t age; /* 1 for the first generation observed; 0 in an empty slot */
} sighting;

struct stable_search {
    grid_allocator allocator;
    uint64_t age;
    sighting *table;
    size_t capacity;
    uint64_t populations[MAX_POPULATION_PERIOD]; /* a ring, by age */
    uint64_t streaks[MAX_POPULATION_PERIOD + 1]; /* by period: generations in a row that matched */
    size_t scratch_words;
    uint64_t scratch[];
};

static void *allocate_zeroed(const grid_allocator *allocator, size_t size)
{
    void *block = allocator->allocate(allocator->context, size, sizeof(uint64_t));
    return block ? memset(block, 0, size) : NULL;
}

static void release(grid_allocator allocator, void *block, size_t size)
{
    if (block) allocator.release(allocator.context, block, size, sizeof(uint64_t));
}

static sighting *slot_for(sighting *table, size_t capacity, uint64_t hash)
{
    size_t i = (size_t)((hash * 0x9E3779B97F4A7C15U) >> 32) % capacity;
    while (table[i].age && table[i].seen.hash != hash) i = (i + 1) % capacity;
    return &table[i];
}

static bool make_room(stable_search *search)
{
    if (search->age < search->capacity / 2) return true;
    size_t capacity = search->capacity ? 2 * search->capacity : FIRST_CAPACITY;
    sighting *table = allocate_zeroed(&search->allocator, capacity * sizeof *table);
    if (!table) return false;
    for (size_t i = 0; i < search->capacity; i++)
        if (search->table[i].age) *slot_for(table, capacity, search->table[i].seen.hash) = search->table[i];
    release(search->allocator, search->table, search->capacity * sizeof *table);
    search->table = table;
    search->capacity = capacity;
    return true;
}

/* On a torus, the shorter way around. */
static int64_t shortest(int64_t move, int32_t size)
{
    if (2 * move > size) return move - size;
    return 2 * move <= -size ? move + size : move;
}

static grid_status confirm(const stable_search *search, const grid_life *life, sighting earlier, shape now,
                           stability *found)
{
    uint64_t period = search->age - earlier.age;
    grid_board board = grid_life_board(life);
    grid_cell move = {now.anchor.x - earlier.seen.anchor.x, now.anchor.y - earlier.seen.anchor.y};
    if (board.width) move = (grid_cell){shortest(move.x, board.width), shortest(move.y, board.height)};
    grid_life *later = NULL;
    grid_status status = grid_life_copy(life, &search->allocator, &later);
    if (status != GRID_OK) return status;
    grid_life_set_generation(later, 0);
    status = grid_life_advance(later, period);
    if (status == GRID_OK && shape_is_moved(life, later, move))
        *found = (stability){STABLE_EXACT, grid_life_generation(life) - period, period, move.x, move.y};
    grid_life_destroy(later);
    return status;
}

/* The longer a pattern took to calm down, the farther its gliders may fly and still hit something. On a bounded
   board they may have to cross it. */
static uint64_t wait_for(uint64_t period, uint64_t unsettled, grid_board board)
{
    uint64_t crossing = 4 * ((uint64_t)board.width + (uint64_t)board.height);
    return LEAST_WAIT + LEAST_CYCLES * period + unsettled / 4 + crossing;
}

static void follow_population(stable_search *search, const grid_life *life, stability *found)
{
    uint64_t population = grid_life_population(life);
    grid_board board = grid_life_board(life);
    for (uint64_t period = 1; period <= MAX_POPULATION_PERIOD && period < search->age; period++) {
        bool same = search->populations[(search->age - period) % MAX_POPULATION_PERIOD] == population;
        uint64_t streak = search->streaks[period] = same ? search->streaks[period] + 1 : 0;
        if (found->kind == STABLE_NO && streak >= wait_for(period, search->age - streak, board))
            *found = (stability){STABLE_POPULATION, grid_life_generation(life) - streak + 1 - period, period, 0, 0};
    }
    search->populations[search->age % MAX_POPULATION_PERIOD] = population;
}

grid_status stable_search_observe(stable_search *search, const grid_life *life, stability *found)
{
    *found = (stability){.kind = STABLE_NO};
    if (!make_room(search)) return GRID_ERR_MEMORY;
    search->age++;
    shape now = shape_of(life, search->scratch);
    sighting *slot = slot_for(search->table, search->capacity, now.hash);
    grid_status status = slot->age ? confirm(search, life, *slot, now, found) : GRID_OK;
    *slot = (sighting){now, search->age};
    follow_population(search, life, found);
    return status;
}

stable_search *stable_search_create(const grid_life *life, const grid_allocator *allocator)
{
    size_t words = shape_scratch_words(grid_life_board(life));
    stable_search *search = allocate_zeroed(allocator, sizeof *search + words * sizeof(uint64_t));
    if (!search) return NULL;
    search->allocator = *allocator;
    search->scratch_words = words;
    stability found;
    if (stable_search_observe(search, life, &found) == GRID_OK) return search;
    stable_search_destroy(search);
    return NULL;
}

void stable_search_destroy(stable_search *search)
{
    if (!search) return;
    release(search->allocator, search->table, search->capacity * sizeof *search->table);
    release(search->allocator, search, sizeof *search + search->scratch_words * sizeof(uint64_t));
}

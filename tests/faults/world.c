#include "world.h"

#include "support/random.h"
#include "support/test.h"

void world_init(world *w)
{
    *w = (world){0};
    w->allocator = test_allocator(&w->heap);
}

void world_destroy(world *w)
{
    grid_rule_destroy(w->rule);
    grid_life_destroy(w->life);
    grid_life_destroy(w->copy);
    grid_pattern_destroy(w->pattern);
    grid_hex_map_destroy(w->map);
    grid_hex_search_destroy(w->search);
    assert_no_leak(&w->heap);
}

/* FNV-1a. */
grid_status hash_bytes(void *hash, const void *bytes, size_t size)
{
    uint64_t sum = *(uint64_t *)hash;
    for (size_t i = 0; i < size; i++) sum = (sum ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    *(uint64_t *)hash = sum;
    return GRID_OK;
}

grid_bitmap soup(int32_t side)
{
    enum { LARGEST = 2048 };
    static uint64_t words[GRID_BITMAP_WORDS(LARGEST, LARGEST)];
    assert_true(side <= LARGEST);
    test_random random = {1};
    for (size_t i = 0; i < grid_bitmap_word_count(side, side); i++) words[i] = test_random_u64(&random);
    return grid_bitmap_wrap(words, side, side);
}

static void add_text(description *to, const char *label, const char *text)
{
    size_t used = strlen(to->text), room = sizeof to->text - used;
    assert_true((size_t)snprintf(to->text + used, room, "%s: %s\n", label, text) < room);
}

static void add_number(description *to, const char *label, uint64_t number)
{
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%llu", (unsigned long long)number);
    add_text(to, label, digits);
}

static void add_life(description *to, const char *label, const grid_life *life)
{
    add_text(to, label, grid_rule_text(grid_life_rule(life)));
    add_number(to, "  width", (uint64_t)grid_life_board(life).width);
    add_number(to, "  generation", grid_life_generation(life));
    add_number(to, "  population", grid_life_population(life));
    add_number(to, "  hash", grid_life_hash(life));
}

/* RLE holds everything but the notes. */
static void add_pattern(description *to, const grid_pattern *pattern)
{
    uint64_t hash = 0;
    assert_ok(grid_pattern_write(pattern, GRID_FORMAT_RLE, hash_bytes, &hash, NULL));
    add_number(to, "pattern", hash);
    for (size_t i = 0; grid_pattern_note(pattern, i); i++) add_text(to, "  note", grid_pattern_note(pattern, i));
}

description world_describe(const world *w)
{
    const void *objects[] = {w->rule, w->life, w->copy, w->pattern, w->map, w->search};
    for (size_t i = 0; i < TEST_COUNT(objects); i++)
        if (objects[i] == w) fail_msg("the call stored nothing in its output pointer");
    description all = {""};
    add_number(&all, "result", w->result);
    if (w->rule) add_text(&all, "rule", grid_rule_text(w->rule));
    if (w->life) add_life(&all, "life", w->life);
    if (w->copy) add_life(&all, "copy", w->copy);
    if (w->pattern) add_pattern(&all, w->pattern);
    if (w->map) add_number(&all, "map", (uint64_t)grid_hex_map_count(w->map));
    if (w->search) add_number(&all, "search", (uint64_t)grid_hex_search_cost(w->search, (grid_hex){2, 1}));
    return all;
}

static void exercise_life(grid_life *life)
{
    grid_bitmap patch = soup(8);
    assert_ok(grid_life_advance(life, 1));
    assert_ok(grid_life_write(life, 0, 0, &patch));
    assert_ok(grid_life_advance(life, 32)); /* enough for a full 2048x2048 board to use two threads */
}

void world_exercise(world *w)
{
    if (w->life) exercise_life(w->life);
    if (w->copy) exercise_life(w->copy);
    if (w->pattern) assert_ok(grid_pattern_set_text(w->pattern, GRID_PATTERN_AUTHOR, "Another author"));
    if (w->search) assert_true(grid_hex_search_range(w->search, &(grid_hex){0, 0}, 1, 9, NULL, 0) > 0);
}

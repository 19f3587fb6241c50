#include "model.h"

grid_life *board_for(const char *rule, const grid_allocator *allocator)
{
    char file[256];
    int size = snprintf(file, sizeof file, "x = 0, y = 0, rule = %s\n!\n", rule);
    grid_reader *reader = NULL;
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    grid_error error;
    assert_ok(grid_reader_create(NULL, &reader));
    if (grid_reader_parse(reader, file, (size_t)size, &pattern, &error) != GRID_OK ||
        grid_pattern_create_life(pattern, allocator, &life, &error) != GRID_OK)
        fail_msg("%s: %s", rule, error.message);
    assert_ok(grid_life_set_algorithm(life, GRID_ALGORITHM_DIRECT, NULL));
    grid_pattern_destroy(pattern);
    grid_reader_destroy(reader);
    return life;
}

static void spell(model_shape shape, const char *rule, char *text, size_t size)
{
    char mark[16] = {shape.kind == 'K' ? '*' : '\0'};
    if (shape.shift) (void)snprintf(mark + strlen(mark), sizeof mark - 1, "%+d", shape.shift);
    if (!shape.width && !shape.height)
        (void)snprintf(text, size, "%s", rule);
    else if (shape.kind == 'S')
        (void)snprintf(text, size, "%s:S%d", rule, shape.width);
    else
        (void)snprintf(text, size, "%s:%c%d%s,%d%s", rule, shape.kind, shape.width, shape.marks_sides ? "" : mark,
                       shape.height, shape.marks_sides ? mark : "");
}

static grid_bytemap new_cells(int width, int height)
{
    grid_bytemap cells = {calloc((size_t)width, (size_t)height), (size_t)width, width, height};
    assert_non_null(cells.bytes);
    return cells;
}

static uint8_t *at(const grid_bytemap *cells, int x, int y)
{
    return &cells->bytes[(size_t)y * cells->stride + (size_t)x];
}

model model_make(model_shape shape, model_rule rule, int endless_side)
{
    char text[200];
    spell(shape, "B3/S23", text, sizeof text);
    model m = {.shape = shape,
               .rule = rule,
               .cells = new_cells(shape.width ? shape.width : endless_side, shape.height ? shape.height : endless_side),
               .x = shape.width ? 0 : -endless_side / 2,
               .y = shape.height ? 0 : -endless_side / 2,
               .life = board_for(text, NULL)};
    /* A file would have its board enlarged to suit a wide range, so the rule comes afterward. */
    grid_reader *reader = NULL;
    grid_rule *parsed = NULL;
    assert_ok(grid_reader_create(NULL, &reader));
    assert_ok(grid_reader_parse_rule(reader, rule.text, &parsed, NULL));
    assert_ok(grid_life_set_rule(m.life, parsed, NULL));
    grid_rule_destroy(parsed);
    grid_reader_destroy(reader);
    if (rule.plain) assert_ok(grid_rule_parse(rule.plain, NULL, &m.plain, NULL));
    return m;
}

void model_free(model *m)
{
    grid_life_destroy(m->life);
    grid_rule_destroy(m->plain);
    free(m->cells.bytes);
}

void model_sow(model *m, test_random *random, int x, int y, int width, int height)
{
    int left = x < 0 ? 0 : x, right = x + width < m->cells.width ? x + width : m->cells.width;
    int top = y < 0 ? 0 : y, bottom = y + height < m->cells.height ? y + height : m->cells.height;
    grid_bytemap part = {at(&m->cells, left, top), m->cells.stride, right - left, bottom - top};
    for (int row = 0; row < part.height; row++)
        for (int column = 0; column < part.width; column++) {
            int state = test_random_chance(random, 80) ? 1 : test_random_between(random, 1, m->rule.states - 1);
            *at(&part, column, row) = (uint8_t)(test_random_chance(random, 50) ? state : 0);
        }
    assert_ok(grid_life_write_bytemap(m->life, m->x + left, m->y + top, &part));
}

static int wrap(int value, int size)
{
    return (value % size + size) % size;
}

/* Where a place along an edge comes out, once it has crossed that edge. */
static int crossed(model_shape s, int place, int length, bool is_first_edge, bool is_marked)
{
    if (s.kind == 'C' || (s.kind == 'K' && is_marked)) return length - 1 - place - s.shift;
    return is_marked ? place + (is_first_edge ? -s.shift : s.shift) : place;
}

/* The state at any place within the rule's range of the board. */
static int state_at(const model *m, int x, int y)
{
    model_shape s = m->shape;
    int w = m->cells.width, h = m->cells.height;
    bool past_side = x < 0 || x >= w, past_end = y < 0 || y >= h;
    if (!past_side && !past_end) return *at(&m->cells, x, y);
    if (s.kind == 'P') return 0;
    int near_x = x < 0 ? 0 : w - 1, near_y = y < 0 ? 0 : h - 1;
    if ((s.kind == 'C' || s.kind == 'S') && past_side && past_end) return *at(&m->cells, near_x, near_y);
    if (s.kind == 'S') return past_side ? *at(&m->cells, y, near_x) : *at(&m->cells, near_y, x);
    int new_x = past_end ? crossed(s, x, w, y < 0, !s.marks_sides) : x;
    int new_y = past_side ? crossed(s, y, h, x < 0, s.marks_sides) : y;
    return *at(&m->cells, wrap(new_x, w), wrap(new_y, h));
}

static bool background_is_alive(const model *m, uint64_t generation)
{
    if (!m->plain || (m->shape.width && m->shape.height) || !grid_rule_next_state(m->plain, 0)) return false;
    return grid_rule_next_state(m->plain, 511) || generation % 2;
}

/* `around` has the cells with a margin, and (x, y) is the top-left cell of this one's neighborhood there. */
static bool is_born_or_survives(const model *m, const grid_bytemap *around, int x, int y, int range)
{
    uint32_t block = 0;
    int count = 0;
    for (int dy = 0; dy <= 2 * range; dy++)
        for (int dx = 0; dx <= 2 * range; dx++) {
            bool is_alive = *at(around, x + dx, y + dy) == 1;
            block = (block << 1 | is_alive) & 511;
            count += is_alive;
        }
    if (m->plain) return grid_rule_next_state(m->plain, block);
    const int *limits = *at(around, x + range, y + range) ? m->rule.survival : m->rule.birth;
    return count >= limits[0] && count <= limits[1];
}

static void step(model *m)
{
    int range = m->plain ? 1 : m->rule.range;
    bool was_alive = background_is_alive(m, m->generation), is_alive = background_is_alive(m, m->generation + 1);
    grid_bytemap around = new_cells(m->cells.width + 2 * range, m->cells.height + 2 * range);
    for (int y = 0; y < around.height; y++)
        for (int x = 0; x < around.width; x++)
            *at(&around, x, y) = (uint8_t)(state_at(m, x - range, y - range) ^ was_alive);
    for (int y = 0; y < m->cells.height; y++)
        for (int x = 0; x < m->cells.width; x++) {
            int state = *at(&around, x + range, y + range);
            if (state <= 1 && is_born_or_survives(m, &around, x, y, range))
                state = 1;
            else if (state > 0)
                state = (state + 1) % m->rule.states;
            *at(&m->cells, x, y) = (uint8_t)(state ^ is_alive);
        }
    free(around.bytes);
    m->generation++;
}

void model_run(model *m, int generations)
{
    for (int i = 0; i < generations; i++) step(m);
    assert_ok(grid_life_advance(m->life, (uint64_t)generations));
    assert_int_equal(grid_life_generation(m->life), m->generation);
    grid_bytemap found = new_cells(m->cells.width, m->cells.height);
    assert_ok(grid_life_read_bytemap(m->life, m->x, m->y, &found));
    uint64_t population = 0;
    for (int y = 0; y < found.height; y++)
        for (int x = 0; x < found.width; x++) {
            population += *at(&m->cells, x, y) != 0;
            if (*at(&found, x, y) == *at(&m->cells, x, y)) continue;
            char text[200];
            spell(m->shape, m->rule.text, text, sizeof text);
            fail_msg("%s, generation %d: cell (%d, %d) is %d, not %d", text, (int)m->generation, x, y,
                     *at(&found, x, y), *at(&m->cells, x, y));
        }
    assert_int_equal(grid_life_population(m->life), population);
    free(found.bytes);
}

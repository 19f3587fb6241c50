#include "reference.h"

#include <grid/reader.h>

/* How much the neighbor at (x, y) counts, for any but the cell itself. */
static int weight_of(const larger_rule *rule, int x, int y)
{
    int r = rule->range, across = abs(x), down = abs(y);
    if (rule->shape == 'L') return across <= 2 * r - (y < 0 ? down - 1 : down);
    if (across > r) return 0;
    switch (rule->shape) {
    case 'M': return 1;
    case 'N': return across + down <= r;
    case 'C': return 4 * (x * x + y * y) < (2 * r + 1) * (2 * r + 1);
    case '2': return x * x + y * y <= r * r;
    case 'B': return (across + down) % 2 == 1;
    case 'D': return (across + down) % 2 == 0;
    case '+': return x == 0 || y == 0;
    case 'X': return across == down;
    case '*': return x == 0 || y == 0 || across == down;
    case '#': return across == 1 || down == 1;
    case 'H': return abs(x - y) <= r;
    case 'A': return x == 0 || y == 0 || x == y;
    case '3': return (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0);
    case 'G': return (r + 1 - across) * (r + 1 - down);
    default: return rule->weights[y + r][x + r];
    }
}

static bool counts(const larger_rule *rule, int x, int y)
{
    return x != 0 || y != 0 || rule->shape == 'W' || rule->shape == 'G';
}

static int state_at(const grid_bytemap *cells, grid_edges edges, int x, int y)
{
    if (x < 0 || y < 0 || x >= cells->width || y >= cells->height) {
        if (edges != GRID_EDGES_TORUS) return edges == GRID_EDGES_LIVE;
        x = (x % cells->width + cells->width) % cells->width;
        y = (y % cells->height + cells->height) % cells->height;
    }
    return cells->bytes[(size_t)y * cells->stride + (size_t)x];
}

static int count_at(const larger_rule *rule, const grid_bytemap *cells, grid_edges edges, int x, int y)
{
    int count = rule->counts_middle && rule->shape != 'W' && state_at(cells, edges, x, y) == 1;
    int down = rule->on_triangles && (x + y) % 2 != 0 ? -1 : 1, reach = rule->range * (rule->shape == 'L' ? 2 : 1);
    for (int dy = -rule->range; dy <= rule->range; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            int weight = counts(rule, dx, dy) ? weight_of(rule, dx, dy) : 0;
            if (weight) count += weight * rule->state_weights[state_at(cells, edges, x + dx, y + dy * down)];
        }
    }
    return count;
}

int larger_next_state(const larger_rule *rule, const grid_bytemap *cells, grid_edges edges, int x, int y)
{
    int state = state_at(cells, edges, x, y);
    if (state <= 1) {
        int count = count_at(rule, cells, edges, x, y);
        for (int i = 0; i < LARGER_SPANS; i++) {
            const int *span = state ? rule->survivals[i] : rule->births[i];
            if (count >= span[0] && count <= span[1]) return 1;
        }
    }
    return state ? (state + 1) % rule->states : 0;
}

/* Half of the time a weight repeats the one above it, or nearly always does, which takes another plan. */
static void invent_weights(larger_rule *rule, int heaviest, test_random *random)
{
    int side = 2 * rule->range + 1, repeats = test_random_chance(random, 50) ? 95 : 0;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int weight = test_random_between(random, -heaviest / 2, heaviest);
            rule->weights[y][x] = y > 0 && test_random_chance(random, repeats) ? rule->weights[y - 1][x] : weight;
        }
    }
    rule->weights[0][0] = heaviest;
    rule->on_triangles = test_random_chance(random, 40);
    rule->weighs_states = rule->shape == 'W' && test_random_chance(random, 60);
    for (int state = 0; rule->weighs_states && state < rule->states; state++)
        rule->state_weights[state] = test_random_between(random, state == 1, state == 0 ? 1 : 15);
}

/* A span that has `barred` in it is left empty. */
static void invent_spans(const larger_rule *rule, int spans[LARGER_SPANS][2], int barred, const grid_bytemap *cells,
                         test_random *random)
{
    for (int i = 0; i < LARGER_SPANS; i++) {
        int ends[2];
        for (int end = 0; end < 2; end++) {
            int x = test_random_between(random, 0, cells->width - 1);
            ends[end] = count_at(rule, cells, GRID_EDGES_TORUS, x, test_random_between(random, 0, cells->height - 1));
        }
        int low = ends[ends[1] < ends[0]], high = i == 0 ? ends[ends[1] >= ends[0]] : low;
        spans[i][0] = low < 1 ? 1 : low;
        spans[i][1] = barred >= spans[i][0] && barred <= high ? 0 : high;
    }
}

#define APPEND(rule, ...) \
    snprintf((rule)->text + strlen((rule)->text), sizeof(rule)->text - strlen((rule)->text), __VA_ARGS__)

static void spell_spans(larger_rule *rule, char name, int spans[LARGER_SPANS][2])
{
    APPEND(rule, ",%c", name);
    for (int i = 0, written = 0; i < LARGER_SPANS; i++)
        if (spans[i][0] <= spans[i][1]) APPEND(rule, "%s%d-%d", written++ ? "," : "", spans[i][0], spans[i][1]);
}

static void spell_weights(larger_rule *rule, int heaviest)
{
    int side = 2 * rule->range + 1;
    for (int i = 0, bits = 1; i < side * side; i++) {
        int weight = rule->weights[i / side][i % side];
        unsigned code = (unsigned)(weight < 0 ? heaviest + 1 - weight : weight);
        if (rule->shape == 'W') APPEND(rule, "%0*x", heaviest > 7 ? 2 : 1, code);
        if (rule->shape == '@' && i != side * side / 2) bits = 2 * bits + weight;
        if (bits >= 16) APPEND(rule, "%x", (unsigned)bits - 16), bits = 1;
    }
    for (int state = 0; rule->weighs_states && state < rule->states; state++)
        APPEND(rule, "%s%x", state ? "" : ",", (unsigned)rule->state_weights[state]);
    if (rule->on_triangles) APPEND(rule, "L");
}

void larger_rule_invent(larger_rule *rule, char shape, int range, int states, const grid_bytemap *cells,
                        test_random *random)
{
    *rule = (larger_rule){.shape = shape, .range = range, .states = states, .state_weights = {0, 1}};
    rule->counts_middle = test_random_chance(random, 50);
    rule->on_triangles = shape == 'L';
    int heaviest = shape == '@' ? 1 : shape != 'W' ? 0 : test_random_chance(random, 50) ? 7 : 127;
    if (heaviest) invent_weights(rule, heaviest, random);
    invent_spans(rule, rule->births, count_at(rule, &(grid_bytemap){0}, GRID_EDGES_DEAD, 0, 0), cells, random);
    invent_spans(rule, rule->survivals, 0, cells, random);

    APPEND(rule, "R%d,C%d%s", range, states, rule->counts_middle ? ",M1" : "");
    spell_spans(rule, 'S', rule->survivals);
    spell_spans(rule, 'B', rule->births);
    APPEND(rule, ",N%c", shape);
    if (heaviest) spell_weights(rule, heaviest);
}

grid_bytemap larger_soup(int width, int height, int states, test_random *random)
{
    grid_bytemap cells = {malloc((size_t)width * (size_t)height), (size_t)width, width, height};
    assert_non_null(cells.bytes);
    for (int i = 0; i < width * height; i++) {
        int eighth = test_random_between(random, 0, 7);
        cells.bytes[i] = (uint8_t)(eighth == 7 && states > 2 ? test_random_between(random, 2, states - 1) : eighth < 4);
    }
    return cells;
}

grid_rule *larger_parse(const char *text)
{
    grid_reader *reader = NULL;
    grid_rule *rule = NULL;
    grid_error error;
    assert_ok(grid_reader_create(NULL, &reader));
    if (grid_reader_parse_rule(reader, text, &rule, &error) != GRID_OK) fail_msg("%s: %s", text, error.message);
    grid_reader_destroy(reader);
    return rule;
}

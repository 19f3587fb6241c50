/* Random tables and trees, against a matcher that follows the format's definition a cell at a time. */
#include "rule_file.h"
#include "support/random.h"

enum { VARIABLES = 14, WILDCARDS = 9, MOST_LINES = 200, WIDTH = 70, HEIGHT = 20, MARGIN = 5 };

typedef struct neighborhood {
    const char *name;
    int inputs;
    int dx[9], dy[9];
} neighborhood;

static const neighborhood MOORE = {"Moore", 9, {0, 0, 1, 1, 1, 0, -1, -1, -1}, {0, -1, -1, 0, 1, 1, 1, 0, -1}};
static const neighborhood CROSS = {"vonNeumann", 5, {0, 0, 1, 0, -1}, {0, -1, 0, 1, 0}};
static const neighborhood HEX = {"hexagonal", 7, {0, 0, 1, 1, 0, -1, -1}, {0, -1, 0, 1, 1, 0, -1}};
static const neighborhood LINE = {"oneDimensional", 3, {0, -1, 1}, {0, 0, 0}};

/* A symmetry is every order of the inputs that repeating its turn and its mirror can make. */
typedef struct table_kind {
    const neighborhood *around;
    const char *symmetry, *turn, *mirror;
} table_kind;

static const table_kind KINDS[] = {
    {&MOORE, "permute", NULL, NULL},
    {&MOORE, "rotate4reflect", "034567812", "018765432"},
    {&HEX, "none", "0123456", NULL},
    {&MOORE, "none", "012345678", NULL},
    {&MOORE, "rotate4", "034567812", NULL},
    {&MOORE, "rotate8", "023456781", NULL},
    {&MOORE, "rotate8reflect", "023456781", "018765432"},
    {&MOORE, "reflect_horizontal", "012345678", "018765432"},
    {&CROSS, "none", "01234", NULL},
    {&CROSS, "rotate4", "02341", NULL},
    {&CROSS, "rotate4reflect", "02341", "01432"},
    {&CROSS, "reflect_horizontal", "01234", "01432"},
    {&CROSS, "permute", NULL, NULL},
    {&HEX, "rotate2", "0456123", NULL},
    {&HEX, "rotate3", "0345612", NULL},
    {&HEX, "rotate6", "0234561", NULL},
    {&HEX, "rotate6reflect", "0234561", "0654321"},
    {&HEX, "permute", NULL, NULL},
    {&LINE, "none", "012", NULL},
    {&LINE, "reflect", "012", "021"},
    {&LINE, "permute", NULL, NULL},
};

/* An entry is a state, or -1 - v for the variable called 'a' + v. */
typedef struct model {
    const table_kind *kind;
    int states, line_count;
    int sizes[VARIABLES];
    uint8_t members[VARIABLES][256];
    bool has[VARIABLES][256];
    int lines[MOST_LINES][10];
} model;

static bool entry_fits(const model *table, int entry, int state)
{
    return entry >= 0 ? entry == state : table->has[-1 - entry][state];
}

/* Finds an entry for one neighbor, moving those that have one already if need be (Kuhn's algorithm). */
static bool seat(const model *table, const int *line, const int *cells, int neighbor, int *seated, bool *is_tried)
{
    for (int i = 1; i < table->kind->around->inputs; i++) {
        if (is_tried[i] || !entry_fits(table, line[i], cells[neighbor])) continue;
        is_tried[i] = true;
        if (seated[i] && !seat(table, line, cells, seated[i], seated, is_tried)) continue;
        seated[i] = neighbor;
        return true;
    }
    return false;
}

static bool fits_when_turned(const model *table, const int *line, const int *cells)
{
    int inputs = table->kind->around->inputs, order[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    do {
        int fitted = 1;
        while (fitted < inputs && entry_fits(table, line[fitted], cells[order[fitted]])) fitted++;
        if (fitted == inputs) return true;
        for (int i = 0; i < inputs; i++) order[i] = table->kind->turn[order[i]] - '0';
    } while (order[1] != 1);
    return false;
}

static bool line_fits(const model *table, const int *line, const int *cells)
{
    const table_kind *kind = table->kind;
    if (!entry_fits(table, line[0], cells[0])) return false;
    if (!kind->turn) {
        int seated[9] = {0};
        for (int i = 1; i < kind->around->inputs; i++)
            if (!seat(table, line, cells, i, seated, (bool[9]){false})) return false;
        return true;
    }
    int mirrored[9] = {0};
    for (int i = 0; kind->mirror && i < kind->around->inputs; i++) mirrored[i] = cells[kind->mirror[i] - '0'];
    return fits_when_turned(table, line, cells) || (kind->mirror && fits_when_turned(table, line, mirrored));
}

/* The line's result, or -1. Each repeated variable below `below` tries its states in turn, the last name outermost. */
static int match(const model *table, const int *line, int below, const int *cells)
{
    int entries = table->kind->around->inputs + 1, variable = -1;
    for (int i = 0; i < entries; i++)
        for (int j = 0; j < i; j++)
            if (line[i] == line[j] && -1 - line[i] < below && -1 - line[i] > variable) variable = -1 - line[i];
    if (variable < 0) return line_fits(table, line, cells) ? line[entries - 1] : -1;
    for (int choice = 0; choice < table->sizes[variable]; choice++) {
        int bound[10] = {0};
        for (int i = 0; i < entries; i++)
            bound[i] = line[i] == -1 - variable ? table->members[variable][choice] : line[i];
        int result = match(table, bound, variable, cells);
        if (result >= 0) return result;
    }
    return -1;
}

typedef struct board {
    uint8_t cells[HEIGHT][WIDTH];
} board;

static int cell_at(const board *torus, int x, int y)
{
    return torus->cells[(y + HEIGHT) % HEIGHT][(x + WIDTH) % WIDTH];
}

typedef int (*next_state_fn)(const void *rule, const board *torus, int x, int y);

static int next_by_table(const void *rule, const board *torus, int x, int y)
{
    const model *table = rule;
    const neighborhood *around = table->kind->around;
    int cells[9] = {0};
    for (int i = 0; i < around->inputs; i++) cells[i] = cell_at(torus, x + around->dx[i], y + around->dy[i]);
    for (int i = 0; i < table->line_count; i++) {
        int result = match(table, table->lines[i], VARIABLES, cells);
        if (result >= 0) return result;
    }
    return cells[0];
}

static void assert_advances(const grid_rule *rule, bool is_torus, grid_algorithm algorithm, board cells,
                            int generations, const board *expected)
{
    advance_cells(rule, is_torus, algorithm, &(grid_bytemap){(uint8_t *)&cells, WIDTH, WIDTH, HEIGHT},
                  (uint64_t)generations);
    assert_memory_equal(&cells, expected, sizeof cells);
}

/* A soup within a margin, which it cannot cross, does the same on a torus and on the plane. Returns how many cells the
   first generation changed. */
static int check_soup(const char *text, next_state_fn next_state, const void *reference, int generations,
                      test_random *random)
{
    grid_rule *rule = rule_from(text);
    board soup = {{{0}}};
    for (int y = MARGIN; y < HEIGHT - MARGIN; y++)
        for (int x = MARGIN; x < WIDTH - MARGIN; x++)
            if (test_random_chance(random, 2 * x))
                soup.cells[y][x] = (uint8_t)test_random_between(random, 0, grid_rule_state_count(rule) - 1);
    board expected = soup;
    int changes = 0;
    for (int generation = 0; generation < generations; generation++) {
        board before = expected;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                expected.cells[y][x] = (uint8_t)next_state(reference, &before, x, y);
                changes += generation == 0 && expected.cells[y][x] != before.cells[y][x];
            }
        }
    }
    assert_advances(rule, true, GRID_ALGORITHM_DIRECT, soup, generations, &expected);
    if (next_state(reference, &(board){{{0}}}, 0, 0) == 0) {
        assert_advances(rule, false, GRID_ALGORITHM_DIRECT, soup, generations, &expected);
        assert_advances(rule, false, GRID_ALGORITHM_HASHLIFE, soup, generations, &expected);
    }
    grid_rule_destroy(rule);
    return changes;
}

/* The first WILDCARDS variables have `percent` of the states. The others have a few, as they will be repeated. */
static void make_variables(model *table, int percent, file_text *text, test_random *random)
{
    for (int v = 0; v < VARIABLES; v++) {
        int size = v < WILDCARDS ? table->states * percent / 100 : test_random_between(random, 1, 3);
        APPEND(text, "var %c={", 'a' + v);
        while (table->sizes[v] < size && table->sizes[v] < table->states) {
            int member = test_random_between(random, 0, table->states - 1);
            if (table->has[v][member]) continue;
            APPEND(text, "%s%d", table->sizes[v] ? "," : "", member);
            table->has[v][member] = true;
            table->members[v][table->sizes[v]++] = (uint8_t)member;
        }
        APPEND(text, "}\n");
    }
}

static void make_line(const model *table, int narrow_percent, int *line, test_random *random)
{
    int inputs = table->kind->around->inputs;
    for (int i = 0; i < inputs; i++) {
        int other = test_random_between(random, 0, i);
        line[i] = -1 - i;
        line[i] = line[other];
        line[other] = -1 - i;
    }
    line[inputs] = test_random_between(random, 0, table->states - 1);
    for (int i = 0; i < inputs; i++) {
        if (!test_random_chance(random, narrow_percent)) continue;
        line[i] = test_random_chance(random, 30) ? test_random_between(random, 0, table->states - 1)
                                                 : -1 - test_random_between(random, WILDCARDS, VARIABLES - 1);
        if (test_random_chance(random, 30)) line[inputs] = line[i];
    }
}

typedef struct table_size {
    int states, lines, wildcard_percent, narrow_percent, generations;
} table_size;

static int check_random_table(const table_kind *kind, table_size size, bool keeps_empty_space, test_random *random)
{
    static model table;
    table = (model){.kind = kind, .states = size.states, .line_count = size.lines};
    file_text text = file_text_create();
    APPEND(&text, "@RULE Sample\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n", size.states,
           kind->around->name, kind->symmetry);
    make_variables(&table, size.wildcard_percent, &text, random);
    for (int i = 0; i < size.lines; i++) {
        int *line = table.lines[i];
        if (i > 0 || !keeps_empty_space) make_line(&table, size.narrow_percent, line, random);
        for (int j = 0; j <= kind->around->inputs; j++) {
            if (line[j] < 0)
                APPEND(&text, "%c,", 'a' - 1 - line[j]);
            else
                APPEND(&text, "%d,", line[j]);
        }
        text.bytes[text.size - 1] = '\n';
    }
    int changes = check_soup(text.bytes, next_by_table, &table, size.generations, random);
    free(text.bytes);
    return changes;
}

static void tables_of_every_neighborhood_and_symmetry_match_the_definition(void **state)
{
    (void)state;
    test_random random = {1};
    for (size_t i = 0; i < TEST_COUNT(KINDS); i++) {
        int changes = check_random_table(&KINDS[i], (table_size){2, 5, 100, 60, 2}, true, &random);
        changes += check_random_table(&KINDS[i], (table_size){3, 6, 100, 60, 2}, false, &random);
        changes += check_random_table(&KINDS[i], (table_size){5 + (int)i % 3, 7, 100, 40, MARGIN}, true, &random);
        assert_true(changes > 100);
    }
}

static void a_table_may_have_256_states(void **state)
{
    (void)state;
    test_random random = {2};
    assert_true(check_random_table(&KINDS[9], (table_size){256, 12, 60, 5, 3}, true, &random) > 100);
}

/* Many lines of large sets that overlap at random make a diagram explode. */
static void tables_with_no_small_diagram_match_the_definition(void **state)
{
    (void)state;
    test_random random = {3};
    assert_true(check_random_table(&KINDS[0], (table_size){90, 150, 35, 8, 1}, true, &random) > 100);
    if (test_is_emulated()) return;
    assert_true(check_random_table(&KINDS[1], (table_size){200, 150, 55, 3, 1}, true, &random) > 100);
    assert_true(check_random_table(&KINDS[2], (table_size){256, 150, 60, 3, 2}, true, &random) > 100);
}

enum { NODES_IN_A_LEVEL = 4, MOST_TREE_STATES = 18 };

typedef struct tree_model {
    int inputs;
    int nodes[9 * NODES_IN_A_LEVEL][MOST_TREE_STATES];
} tree_model;

static int next_by_tree(const void *rule, const board *torus, int x, int y)
{
    /* NW, NE, SW, SE, N, W, E, S and the cell. With four neighbors, the corners are left out. */
    static const int DX[] = {-1, 1, -1, 1, 0, -1, 1, 0, 0}, DY[] = {-1, -1, 1, 1, -1, 0, 0, 1, 0};
    const tree_model *tree = rule;
    int at = (tree->inputs - 1) * NODES_IN_A_LEVEL;
    for (int i = 9 - tree->inputs; i < 9; i++) at = tree->nodes[at][cell_at(torus, x + DX[i], y + DY[i])];
    return at;
}

static int check_random_tree(int neighbors, int states, bool has_births, test_random *random)
{
    tree_model tree = {.inputs = neighbors + 1};
    int count = neighbors * NODES_IN_A_LEVEL + 1;
    file_text text = file_text_create();
    APPEND(&text, "@RULE Sample\n@TREE\nnum_states=%d\nnum_neighbors=%d\nnum_nodes=%d\n", states, neighbors, count);
    for (int node = 0; node < count; node++) {
        int level = node / NODES_IN_A_LEVEL, first = level ? (level - 1) * NODES_IN_A_LEVEL : 0;
        APPEND(&text, "%d", level + 1);
        for (int i = 0; i < states; i++) {
            bool leads_to_empty = i == 0 && (node % NODES_IN_A_LEVEL == 0 || (level == 0 && !has_births));
            int last = leads_to_empty ? first : first + (level ? NODES_IN_A_LEVEL : states) - 1;
            tree.nodes[node][i] = test_random_between(random, first, last);
            APPEND(&text, " %d", tree.nodes[node][i]);
        }
        APPEND(&text, "\n");
    }
    int changes = check_soup(text.bytes, next_by_tree, &tree, MARGIN, random);
    free(text.bytes);
    return changes;
}

static void trees_match_the_definition(void **state)
{
    (void)state;
    static const int STATES[] = {2, 3, 4, 9, MOST_TREE_STATES};
    test_random random = {4};
    for (size_t i = 0; i < TEST_COUNT(STATES); i++) {
        assert_true(check_random_tree(4, STATES[i], true, &random) > 100);
        assert_true(check_random_tree(8, STATES[i], true, &random) > 100);
    }
    assert_true(check_random_tree(4, 5, false, &random) > 100);
    assert_true(check_random_tree(8, 5, false, &random) > 100);
}

static int next_in_wireworld(const void *rule, const board *torus, int x, int y)
{
    enum { EMPTY, HEAD, TAIL, WIRE };
    (void)rule;
    int cell = cell_at(torus, x, y), heads = 0;
    for (int i = 1; i < MOORE.inputs; i++) heads += cell_at(torus, x + MOORE.dx[i], y + MOORE.dy[i]) == HEAD;
    if (cell == WIRE) return heads == 1 || heads == 2 ? HEAD : WIRE;
    return cell == EMPTY ? EMPTY : cell + 1;
}

static void wireworld_is_built_in(void **state)
{
    (void)state;
    grid_rule *rule = NULL;
    assert_ok(parse_named("wireworld", NULL, NULL, &rule, NULL));
    assert_string_equal(grid_rule_text(rule), "WireWorld");
    assert_int_equal(grid_rule_state_count(rule), 4);
    assert_int_equal(grid_rule_color(rule, 3), 0xFF8000);
    test_random random = {5};
    board soup, expected;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        soup.cells[i / WIDTH][i % WIDTH] = (uint8_t)test_random_between(&random, 0, 3);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        expected.cells[i / WIDTH][i % WIDTH] = (uint8_t)next_in_wireworld(NULL, &soup, i % WIDTH, i / WIDTH);
    assert_advances(rule, true, GRID_ALGORITHM_DIRECT, soup, 1, &expected);
    grid_rule_destroy(rule);
}

TEST_MAIN(cmocka_unit_test(tables_of_every_neighborhood_and_symmetry_match_the_definition),
          cmocka_unit_test(a_table_may_have_256_states),
          cmocka_unit_test(tables_with_no_small_diagram_match_the_definition),
          cmocka_unit_test(trees_match_the_definition), cmocka_unit_test(wireworld_is_built_in))

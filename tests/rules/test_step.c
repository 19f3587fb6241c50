/* Generations, History, Super, Investigator and W rules give the cells that their definitions do, and that Golly does.
 */
#include "reading.h"
#include "reference.h"
#include "support/random.h"

enum { WIDTH = 140, HEIGHT = 34, MARGIN = 12 };

typedef struct field {
    uint8_t bytes[HEIGHT][WIDTH];
} field;

static grid_bytemap view(field *cells)
{
    return (grid_bytemap){(uint8_t *)cells->bytes, WIDTH, WIDTH, HEIGHT};
}

/* Each third of the width has its own mix: one of every state, one of a few, and one where high states are rare. */
static field make_soup(int states, int margin, test_random *random)
{
    int few[3];
    for (int i = 0; i < 3; i++) few[i] = test_random_between(random, 0, states - 1);
    field soup = {{{0}}};
    for (int y = margin; y < HEIGHT - margin; y++) {
        for (int x = margin; x < WIDTH - margin; x++) {
            int third = 3 * x / WIDTH, state = test_random_between(random, 0, states - 1);
            if (third == 1) state = few[state % 3];
            if (test_random_chance(random, third == 2 ? 99 : 50))
                state = test_random_chance(random, third == 1 ? 10 : 40);
            soup.bytes[y][x] = (uint8_t)state;
        }
    }
    return soup;
}

static grid_life *make_board(const grid_rule *rule, bool is_torus, field *cells)
{
    grid_life *life = NULL;
    assert_ok(is_torus ? grid_life_create(WIDTH, HEIGHT, GRID_EDGES_TORUS, NULL, &life)
                       : grid_life_create_unbounded(NULL, &life));
    if (!is_torus) assert_ok(grid_life_set_algorithm(life, GRID_ALGORITHM_HASHLIFE, NULL));
    assert_ok(grid_life_set_rule(life, rule, NULL));
    grid_bytemap states = view(cells);
    assert_ok(grid_life_write_bytemap(life, 0, 0, &states));
    return life;
}

/* A torus is stepped in wide blocks, and HashLife steps narrow ones. */
static void check_board(const char *text, const char *plain_text, reference_family family, bool is_torus)
{
    grid_rule *rule = read_rule(text, true), *plain = NULL;
    assert_ok(grid_rule_parse(plain_text, NULL, &plain, NULL));
    int states = grid_rule_state_count(rule);
    test_random random = {strlen(text) + (uint64_t)states};
    field expected = make_soup(states, is_torus ? 0 : MARGIN, &random), actual;
    grid_bytemap expected_view = view(&expected), actual_view = view(&actual);
    grid_life *life = make_board(rule, is_torus, &expected);
    static const int STRIDES[] = {1, 2, 8};
    for (size_t i = 0; i < TEST_COUNT(STRIDES); i++) {
        for (int generation = 0; generation < STRIDES[i]; generation++) {
            actual = expected;
            reference_step(family, plain, states, &actual_view, &expected_view);
        }
        assert_ok(grid_life_advance(life, (uint64_t)STRIDES[i]));
        assert_ok(grid_life_read_bytemap(life, 0, 0, &actual_view));
        if (memcmp(&actual, &expected, sizeof actual) != 0)
            fail_msg("%s on the %s, after a step of %d", text, is_torus ? "torus" : "plane", STRIDES[i]);
    }
    grid_life_destroy(life);
    grid_rule_destroy(plain);
    grid_rule_destroy(rule);
}

static void check_family(const char *const (*cases)[2], size_t count, reference_family family)
{
    for (size_t i = 0; i < count; i++) {
        check_board(cases[i][0], cases[i][1], family, true);
        check_board(cases[i][0], cases[i][1], family, false);
    }
}

#define LOPSIDED "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAQrst7A"

/* These have every kind of circuit, and counts of states at both ends of a count of layers. */
static void generations_rules_age_their_cells(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"/2/3", "B2/S"},           {"345/2/4", "B2/S345"},   {"23/3/5", "B3/S23"},
        {"34/2/6H", "B2/S34H"},     {"02/13/9V", "B13/S02V"}, {"1e23/2a3/10", "B2a3/S1e23"},
        {LOPSIDED "/33", LOPSIDED}, {"2/13/130", "B13/S2"},   {"23/2/256", "B2/S23"}};
    check_family(CASES, TEST_COUNT(CASES), reference_generations);
}

static void history_and_super_rules_keep_their_marks(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {{"LifeHistory", "B3/S23"},   {"B2/S34HHistory", "B2/S34H"},
                                           {"LifeSuper", "B3/S23"},     {"B12/S013VSuper", "B12/S013V"},
                                           {"B2/S12HSuper", "B2/S12H"}, {"B1e2-a3/S2-i34qSuper", "B1e2-a3/S2-i34q"}};
    check_family(CASES, TEST_COUNT(CASES), reference_super);
}

static void fixed_cells_act_on_their_neighbors(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"LifeInvestigator", "B3/S23"}, {"B2/S34HInvestigator", "B2/S34H"}, {"B1/S12VInvestigator", "B1/S12V"}};
    check_family(CASES, TEST_COUNT(CASES), reference_investigator);
}

/* Each cell's state, weighted by its place from the corner of the live cells' box. */
static uint64_t weigh(const field *cells)
{
    int left = WIDTH, top = HEIGHT;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (!cells->bytes[i / WIDTH][i % WIDTH]) continue;
        if (i % WIDTH < left) left = i % WIDTH;
        if (i / WIDTH < top) top = i / WIDTH;
    }
    uint64_t weight = 0;
    for (int y = top; y < HEIGHT; y++)
        for (int x = left; x < WIDTH; x++) weight += cells->bytes[y][x] * (uint64_t)(1 + x - left + 100 * (y - top));
    return weight;
}

/* The figures are those of Golly 5.1's bgolly. They cover what only Golly defines: the order of a hexagonal MAP, B0
   under marks, and the way that a W rule faces. */
static void five_generations_match_golly(void **state)
{
    (void)state;
    enum { SIDE = 24, GENERATIONS = 5 };
    static const struct {
        const char *rule;
        uint64_t population, weight;
    } CASES[] = {
        {"345/2/4", 400, 1287480},
        {"34/2/7H", 381, 2686932},
        {"MAPDKFLkiawLlkmxN48a5uHaA/5", 322, 875185},
        {"MAPDKFLkiawLlkmxN48a5uHaAHistory", 627, 1510828},
        {"LifeHistory", 541, 1704564},
        {"B3/S23VSuper", 397, 2195071},
        {"B2-a3/S23Super", 687, 2071662},
        {"B01278/S0145678History", 425, 1183988},
        {"LifeInvestigator", 391, 2958974},
        {"W30", 699, 996934},
        {"MAPDKFLkiawLlkmxN48a5uHaA/2", 300, 366400},
    };
    for (size_t i = 0; i < TEST_COUNT(CASES); i++) {
        grid_rule *rule = read_rule(CASES[i].rule, true);
        field cells = {{{0}}};
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int n = (7 * x * x + y * y * y + 5 * x * y + x) % 61;
                cells.bytes[y + GENERATIONS][x + GENERATIONS] =
                    (uint8_t)(n % (n < 26 ? grid_rule_state_count(rule) : 2));
            }
        }
        grid_life *life = make_board(rule, false, &cells);
        assert_ok(grid_life_advance(life, GENERATIONS));
        grid_bytemap states = view(&cells);
        assert_ok(grid_life_read_bytemap(life, 0, 0, &states));
        assert_int_equal(grid_life_population(life), CASES[i].population);
        assert_int_equal(weigh(&cells), CASES[i].weight);
        grid_life_destroy(life);
        grid_rule_destroy(rule);
    }
}

TEST_MAIN(cmocka_unit_test(generations_rules_age_their_cells),
          cmocka_unit_test(history_and_super_rules_keep_their_marks),
          cmocka_unit_test(fixed_cells_act_on_their_neighbors), cmocka_unit_test(five_generations_match_golly))

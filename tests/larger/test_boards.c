/* Larger than Life on boards: more states, the plane, B0, and which way the triangles point. */
#include "reference.h"

#include <grid/reader.h>

static grid_life *create_board(const char *rule_text, int width, int height, grid_edges edges)
{
    grid_life *life = NULL;
    grid_rule *rule = larger_parse(rule_text);
    assert_ok(grid_life_create(width, height, edges, NULL, &life));
    assert_ok(grid_life_set_rule(life, rule, NULL));
    grid_rule_destroy(rule);
    return life;
}

static void check_random_rule(char shape, int range, int states, test_random *random)
{
    enum { GENERATIONS = 3 };
    int width = test_random_between(random, 20, 75), height = test_random_between(random, 8, 15);
    grid_bytemap cells = larger_soup(width, height, states, random), next = larger_soup(width, height, states, random);
    larger_rule rule;
    larger_rule_invent(&rule, shape, range, states, &cells, random);
    grid_edges edges = test_random_chance(random, 50) ? GRID_EDGES_TORUS : GRID_EDGES_DEAD;
    grid_life *life = create_board(rule.text, width, height, edges);
    assert_ok(grid_life_write_bytemap(life, 0, 0, &cells));
    assert_ok(grid_life_advance(life, GENERATIONS));

    size_t size = (size_t)width * (size_t)height;
    for (int generation = 0; generation < GENERATIONS; generation++) {
        for (int i = 0; i < width * height; i++)
            next.bytes[i] = (uint8_t)larger_next_state(&rule, &cells, edges, i % width, i / width);
        memcpy(cells.bytes, next.bytes, size);
    }
    assert_ok(grid_life_read_bytemap(life, 0, 0, &next));
    if (memcmp(next.bytes, cells.bytes, size) != 0) fail_msg("%s is wrong on %d by %d", rule.text, width, height);
    grid_life_destroy(life);
    free(next.bytes);
    free(cells.bytes);
}

static void cells_age_in_every_neighborhood(void **state)
{
    (void)state;
    static const int states[] = {2, 3, 4, 7, 256};
    test_random random = {1};
    for (const char *shape = LARGER_SHAPES; *shape; shape++)
        for (size_t i = 0; i < TEST_COUNT(states); i++)
            for (int repeat = 0; repeat < (*shape == 'W' ? 5 : 1); repeat++)
                check_random_rule(*shape, test_random_between(&random, 1, 3), states[i], &random);
}

/* The populations are those that Golly 5.1 gave. */
static void runs_match_golly(void **state)
{
    (void)state;
    static const struct {
        const char *rule;
        int x;
        uint64_t populations[4];
    } runs[] = {
        {"R2,C0,S5-9,B6-8", -3, {31, 58, 96, 92}},          {"R3,C5,S4-9,B5-7,NN", -3, {82, 135, 248, 413}},
        {"R2,C0,S5-9,B0-3,7", -3, {16, 0, 0, 0}},           {"R2,C0,S3-16,24,B0-19", -3, {187, 200, 940, 476}},
        {"R2,C0,S22-40,B20-31,NG", -3, {18, 39, 69, 72}},   {"R1,C3,S4-9,B4-7,NW1212A2121,021", -3, {62, 97, 167, 236}},
        {"R1,C0,S3-5,B4-5,NL", -3, {13, 17, 19, 29}},       {"R1,C0,S3-5,B4-5,NL", -4, {13, 0, 0, 0}},
        {"R1,C0,S3-5,B4-5,NL:T12,10", -3, {13, 0, 0, 0}},   {"R1,C0,S3-5,B4-5,NL:T10,10", -3, {13, 17, 19, 35}},
        {"R1,C0,S3-5,B4-5,NL:T11,9", -3, {15, 22, 14, 11}}, {"R1,C0,S3-5,B4-5,NL:P10,9", -3, {13, 0, 0, 0}},
        {"R1,C0,S1-2,B2,N@F8L", -3, {16, 22, 10, 6}},
    };
    for (size_t i = 0; i < TEST_COUNT(runs); i++) {
        char file[200];
        snprintf(file, sizeof file, "#CXRLE Pos=%d,-2\nx = 7, y = 4, rule = %s\n3ob3o$ob4o$2b2o2bo$5o!", runs[i].x,
                 runs[i].rule);
        grid_reader *reader = NULL;
        grid_pattern *pattern = NULL;
        grid_life *life = NULL;
        assert_ok(grid_reader_create(NULL, &reader));
        assert_ok(grid_reader_parse(reader, file, strlen(file), &pattern, NULL));
        assert_ok(grid_pattern_create_life(pattern, NULL, &life, NULL));
        for (size_t turn = 0; turn < TEST_COUNT(runs[i].populations); turn++) {
            assert_ok(grid_life_advance(life, 3));
            if (grid_life_population(life) != runs[i].populations[turn]) fail_msg("%s at %d", runs[i].rule, runs[i].x);
        }
        grid_life_destroy(life);
        grid_pattern_destroy(pattern);
        grid_reader_destroy(reader);
    }
}

TEST_MAIN(cmocka_unit_test(cells_age_in_every_neighborhood), cmocka_unit_test(runs_match_golly))

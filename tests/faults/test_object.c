/* Each request of an observer or a census is refused in turn. The call that meets it must fail, and when it is made
   again, the results must be those of a run with no fault. */
#include "object/boards.h"

/* Makes a call, and makes it again if it met the heap's one refusal. */
#define RETRY(heap, call)                          \
    do {                                           \
        uint64_t refusals = (heap)->refusals;      \
        grid_status status = (call);               \
        if (status == GRID_OK) break;              \
        assert_int_equal(status, GRID_ERR_MEMORY); \
        assert_true((heap)->refusals > refusals);  \
        assert_ok(call);                           \
    } while (0)

static void observe_with_faults(grid_board board, uint64_t limit)
{
    for (test_heap heap = {.refusals = 1}; heap.refusals > 0;) {
        heap = (test_heap){.fail_at = heap.fail_at + 1};
        grid_allocator allocator = test_allocator(&heap);
        grid_life *life = board_with(board, 9, 9, "OO..OO/O...OO"); /* two blocks, from generation 1 */
        write_picture(life, 9, 20, "OOO");
        grid_observer *observer = NULL;
        grid_fate fate;
        grid_object whole;
        const grid_object *objects = NULL;
        size_t count = 0;
        RETRY(&heap, grid_observer_create(life, &allocator, &observer));
        RETRY(&heap, grid_observer_run(observer, life, limit - grid_life_generation(life), NULL, NULL, &fate));
        RETRY(&heap, grid_observer_conclude(observer, life, NULL, NULL, &fate));
        assert_int_equal(fate.settled_at, 1);
        RETRY(&heap, grid_observer_identify(observer, life, NULL, NULL, &whole));
        assert_int_equal(strncmp(whole.apgcode, "xp2_", 4), 0);
        RETRY(&heap, grid_observer_separate(observer, life, NULL, NULL, &objects, &count, NULL));
        assert_int_equal(count, 3);
        assert_string_equal(objects[2].apgcode, "xp2_7");
        grid_observer_destroy(observer);
        grid_life_destroy(life);
        assert_no_leak(&heap);
    }
}

static void an_observer_survives_each_refusal(void **state)
{
    (void)state;
    observe_with_faults(PLANE, 100);
    observe_with_faults(PLANE, 2);
    observe_with_faults((grid_board){30, 30, GRID_EDGES_TORUS}, 100);
}

static void an_observer_of_another_rule_survives_each_refusal(void **state)
{
    (void)state;
    for (test_heap heap = {.refusals = 1}; heap.refusals > 0;) {
        heap = (test_heap){.fail_at = heap.fail_at + 1};
        grid_allocator allocator = test_allocator(&heap);
        grid_life *life = board_under("/2/3", "2A$2B4$A"); /* a ship, and a cell that is gone by generation 2 */
        grid_observer *observer = NULL;
        grid_fate fate;
        RETRY(&heap, grid_observer_create(life, &allocator, &observer));
        RETRY(&heap, grid_observer_run(observer, life, 100 - grid_life_generation(life), NULL, NULL, &fate));
        assert_int_equal(fate.settled_at, 2);
        assert_int_equal(fate.dy, -1);
        grid_observer_destroy(observer);
        grid_life_destroy(life);
        assert_no_leak(&heap);
    }
}

static void a_census_survives_each_refusal(void **state)
{
    (void)state;
    for (test_heap heap = {.refusals = 1}; heap.refusals > 0;) {
        heap = (test_heap){.fail_at = heap.fail_at + 1};
        grid_allocator allocator = test_allocator(&heap);
        grid_census *census = NULL;
        RETRY(&heap, grid_census_create(NULL, &allocator, &census, NULL));
        uint64_t r_pentomino[] = {6, 3, 2}, counted = 0;
        RETRY(&heap, grid_census_run(census, next_once, NULL, &(grid_bitmap){counted ? NULL : r_pentomino, 1, 3, 3},
                                     &counted));
        RETRY(&heap, grid_census_add_tally(census, &(grid_tally){"xs8_6996", 1, {1}, 1}));
        grid_tally blocks;
        grid_lifespan lifespan;
        assert_int_equal(grid_census_tallies(census, &blocks, 1), 8);
        assert_int_equal(blocks.count, 8);
        assert_int_equal(grid_census_lifespans(census, &lifespan, 1), 1);
        assert_int_equal(lifespan.generations, 1103);
        grid_census_destroy(census);
        assert_no_leak(&heap);
    }
}

TEST_MAIN(cmocka_unit_test(an_observer_survives_each_refusal),
          cmocka_unit_test(an_observer_of_another_rule_survives_each_refusal),
          cmocka_unit_test(a_census_survives_each_refusal))

/* Boards, with each start of a thread refused in turn. Locks and conditions have initializers, which cannot fail. */
#define _POSIX_C_SOURCE 200809L

#include "scenario.h"
#include "thread_gate.h"

#include <signal.h>

#define PLANE "o!"
#define TORUS "x = 0, y = 0, rule = B3/S23:T2048,2048\n!"

static void watch_threads(world *w)
{
    assert_int_equal(thread_gate_running(), 0);
    thread_gate_follow(w->allocator);
}

static void start_second_thread(world *w)
{
    watch_threads(w);
    assert_ok(grid_life_set_threads(w->life, 2));
}

static bool blocks_interrupts(void)
{
    sigset_t mask;
    assert_int_equal(pthread_sigmask(SIG_SETMASK, NULL, &mask), 0);
    return sigismember(&mask, SIGINT) == 1;
}

/* A failure must keep the old threads and end the new, and give the caller its signals back. */
static grid_status set_threads(world *w, const scenario *s)
{
    int before = thread_gate_running();
    bool blocked = blocks_interrupts();
    grid_status status = grid_life_set_threads(w->life, s->number);
    assert_int_equal(thread_gate_running(), status == GRID_OK ? s->number - 1 : before);
    assert_int_equal(blocks_interrupts(), blocked);
    return status;
}

static void no_thread_starts_unless_asked_for_or_outlives_its_board(void **state)
{
    (void)state;
    world w;
    world_init(&w);
    watch_threads(&w);
    assert_ok(grid_life_create(2048, 2048, GRID_EDGES_TORUS, &w.allocator, &w.life));
    grid_bitmap cells = soup(2048);
    assert_ok(grid_life_write(w.life, 0, 0, &cells));
    world_exercise(&w);
    start_second_thread(&w);
    assert_ok(grid_life_copy(w.life, &w.allocator, &w.copy));
    assert_int_equal(thread_gate_running(), 1);
    world_destroy(&w);
    assert_int_equal(thread_gate_running(), 0);
}

TEST_MAIN(SCENARIO("start_the_threads_of_a_plane", set_threads, .number = 6, .board = PLANE, .soup = 100,
                   .prepare = watch_threads),
          SCENARIO("add_to_the_threads_of_a_torus", set_threads, .number = 4, .board = TORUS, .soup = 2048,
                   .prepare = start_second_thread),
          cmocka_unit_test(no_thread_starts_unless_asked_for_or_outlives_its_board))

/* A board's threads under what the system does to a process: a fork, and a control group's CPU quota. */
#define _GNU_SOURCE /* sched_getaffinity */

#include "scenario.h"
#include "thread_gate.h"

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CORES = 12, SIDE = 2048, GENERATIONS = 64 };

/* The files of a pretended system: pairs of a path and its text, up to a NULL. */
static const char *const *pretended;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the system's names are reserved */
FILE *fopen(const char *path, const char *mode)
{
    for (const char *const *file = pretended; file && *file; file += 2)
        if (strcmp(path, file[0]) == 0) return fmemopen((void *)file[1], strlen(file[1]), "r");
    if (pretended) return NULL;
    FILE *(*real)(const char *, const char *) = NULL;
    find_hidden("fopen", (void *)&real);
    return real(path, mode);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int sched_getaffinity(pid_t process, size_t size, cpu_set_t *allowed)
{
    (void)process;
    CPU_ZERO_S(size, allowed);
    for (size_t core = 0; core < CORES; core++) CPU_SET_S(core, size, allowed);
    return 0;
}

static int threads_under(int asked, const char *const *files)
{
    world w;
    world_init(&w);
    thread_gate_follow(w.allocator);
    assert_ok(grid_life_create_unbounded(&w.allocator, &w.life));
    pretended = files;
    grid_status status = grid_life_set_threads(w.life, asked);
    int cores = grid_usable_cores();
    pretended = NULL;
    assert_ok(status);
    int threads = thread_gate_running() + 1;
    assert_true(asked || cores == threads);
    world_destroy(&w);
    return threads;
}

#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define GROUPS "/proc/self/cgroup"
#define GROUP_FILE(path) ("/sys/fs/cgroup" path)

static void the_default_thread_count_follows_the_cpu_quota(void **state)
{
    (void)state;
    assert_int_equal(threads_under(0, FILES("/nothing", "here")), CORES);
    assert_int_equal(threads_under(0, FILES(GROUPS, "0::/\n", GROUP_FILE("/cpu.max"), "max 100000\n")), CORES);
    assert_int_equal(threads_under(0, FILES(GROUPS, "0::/\n", GROUP_FILE("/cpu.max"), "250000 100000\n")), 3);
    assert_int_equal(threads_under(0, FILES(GROUPS, "0::/\n", GROUP_FILE("/cpu.max"), "5000 100000\n")), 1);
    assert_int_equal(threads_under(0, FILES(GROUPS, "0::/\n", GROUP_FILE("/cpu.max"), "9900000 100000\n")), CORES);
    assert_int_equal(threads_under(7, FILES(GROUPS, "0::/\n", GROUP_FILE("/cpu.max"), "200000 100000\n")), 7);
}

static void the_tightest_group_above_the_process_sets_the_quota(void **state)
{
    (void)state;
    assert_int_equal(threads_under(0, FILES(GROUPS, "0::/a/b\n", GROUP_FILE("/a/b/cpu.max"), "600000 100000\n",
                                            GROUP_FILE("/a/cpu.max"), "100000 50000\n")),
                     2);
}

static void the_first_version_of_control_groups_is_read_too(void **state)
{
    (void)state;
    const char *quota = GROUP_FILE("/cpu/job/cpu.cfs_quota_us"), *period = GROUP_FILE("/cpu/job/cpu.cfs_period_us");
    const char *groups = "5:cpuset:/\n\n4:cpuacct,cpu:/job\n";
    assert_int_equal(threads_under(0, FILES(GROUPS, groups, quota, "400000\n", period, "100000\n")), 4);
    assert_int_equal(threads_under(0, FILES(GROUPS, groups, quota, "-1\n", period, "100000\n")), CORES);
    assert_int_equal(threads_under(0, FILES(GROUPS, "5:cpuset:/job\n", quota, "400000\n", period, "100000\n")), CORES);
}

/* ThreadSanitizer and qemu-user cannot start a thread in the child of a process that has threads. */
static bool child_can_start_threads(void)
{
#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
    return false;
#endif
#endif
    return !test_is_emulated();
}

/* What a child does with the board. `threads` is a new count, or 0 to keep the old. */
static bool child_succeeds(grid_life *life, int threads, uint64_t expected_hash)
{
    int before = thread_gate_running();
    if (threads && grid_life_set_threads(life, threads) != GRID_OK) return false;
    if (threads && thread_gate_running() != before + threads - 1) return false;
    bool right = grid_life_advance(life, GENERATIONS) == GRID_OK && grid_life_hash(life) == expected_hash;
    grid_life_destroy(life);
    return right;
}

static void a_forked_child_can_run_rethread_and_free_a_board(void **state)
{
    (void)state;
    world w;
    world_init(&w);
    thread_gate_follow(w.allocator);
    assert_ok(grid_life_create(SIDE, SIDE, GRID_EDGES_TORUS, &w.allocator, &w.life));
    grid_bitmap cells = soup(SIDE);
    assert_ok(grid_life_write(w.life, 0, 0, &cells));
    assert_ok(grid_life_set_threads(w.life, 3));
    assert_ok(grid_life_advance(w.life, GENERATIONS));
    assert_ok(grid_life_copy(w.life, &w.allocator, &w.copy));
    assert_ok(grid_life_advance(w.copy, GENERATIONS));

    for (int threads = 0; threads <= (child_can_start_threads() ? 4 : 1); threads++) {
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) _exit(child_succeeds(w.life, threads, grid_life_hash(w.copy)) ? 0 : 1);
        int outcome = -1;
        assert_int_equal(waitpid(child, &outcome, 0), child);
        assert_int_equal(outcome, 0);
    }
    assert_ok(grid_life_advance(w.life, GENERATIONS));
    assert_int_equal(grid_life_hash(w.life), grid_life_hash(w.copy));
    world_destroy(&w);
}

TEST_MAIN(cmocka_unit_test(the_default_thread_count_follows_the_cpu_quota),
          cmocka_unit_test(the_tightest_group_above_the_process_sets_the_quota),
          cmocka_unit_test(the_first_version_of_control_groups_is_read_too),
          cmocka_unit_test(a_forked_child_can_run_rethread_and_free_a_board))

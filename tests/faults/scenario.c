#include "scenario.h"

typedef struct trial {
    uint64_t refused; /* which of the call's requests, from 1 */
    bool onward;      /* and all that follow it */
    bool repeats;     /* the call is then made again */
} trial;

/* What a world is like once the call has failed, and at the end of a trial. */
typedef struct outcome {
    uint64_t generation;
    description failed, final;
} outcome;

static grid_pattern *parse(world *w, const char *file)
{
    grid_pattern *pattern = NULL;
    assert_ok(grid_pattern_parse(file, strlen(file), &w->allocator, &pattern, NULL));
    return pattern;
}

static void prepare(world *w, const scenario *s)
{
    world_init(w);
    if (s->pattern) w->pattern = parse(w, s->pattern);
    if (s->board) {
        grid_pattern *start = parse(w, s->board);
        assert_ok(grid_pattern_create_life(start, &w->allocator, &w->life, NULL));
        grid_pattern_destroy(start);
        grid_bitmap cells = soup(s->soup);
        assert_ok(grid_life_write(w->life, 0, 0, &cells));
    }
    if (s->prepare) s->prepare(w);
}

static uint64_t count_requests(const scenario *s)
{
    world w;
    prepare(&w, s);
    uint64_t before = w.heap.requests;
    assert_ok(s->call(&w, s));
    uint64_t count = w.heap.requests - before;
    assert_string_equal(w.error.message, "");
    world_destroy(&w);
    return count;
}

static outcome finish(world *w, const scenario *s, bool repeats)
{
    outcome seen = {.failed = world_describe(w)};
    if (s->stops_part_way) seen.generation = grid_life_generation(w->life);
    if (repeats) assert_ok(s->call(w, s));
    world_exercise(w);
    seen.final = world_describe(w);
    world_destroy(w);
    return seen;
}

static void expect(trial t, const char *what, const char *actual, const char *expected)
{
    if (strcmp(actual, expected) != 0)
        fail_msg("With request %u%s refused, %s is:\n%s\nand not:\n%s", (unsigned)t.refused, t.onward ? " onward" : "",
                 what, actual, expected);
}

static outcome run_with_fault(const scenario *s, trial t)
{
    world w;
    prepare(&w, s);
    w.error = (grid_error){-1, -1, ""};
    w.heap.fail_at = w.heap.requests + t.refused;
    w.heap.keeps_failing = t.onward;
    expect(t, "the status", grid_status_text(s->call(&w, s)), "out of memory");
    w.heap.fail_at = 0;
    if (s->takes_error) {
        expect(t, "the message", w.error.message, "out of memory");
        assert_true(w.error.line == 0 && w.error.column == 0);
    }
    return finish(&w, s, t.repeats);
}

static outcome run_without_fault(const scenario *s, bool repeats, uint64_t generation)
{
    world w;
    prepare(&w, s);
    if (s->stops_part_way) assert_ok(grid_life_advance(w.life, generation - grid_life_generation(w.life)));
    return finish(&w, s, repeats);
}

static void refuse_each_request(const scenario *s, uint64_t count, bool repeats)
{
    outcome expected;
    for (uint64_t i = 0; i < 2 * count; i++) {
        trial t = {.refused = 1 + i / 2, .onward = i % 2, .repeats = repeats};
        outcome actual = run_with_fault(s, t);
        if (i == 0 || s->stops_part_way) expected = run_without_fault(s, repeats, actual.generation);
        expect(t, "the world", actual.failed.text, expected.failed.text);
        expect(t, repeats ? "the world after a second try" : "the world after more use", actual.final.text,
               expected.final.text);
    }
}

void run_scenario(void **state)
{
    const scenario *s = *state;
    uint64_t count = count_requests(s);
    assert_int_equal(count == 0, s->never_allocates);
    refuse_each_request(s, count, true);
    refuse_each_request(s, count, false);
}

#include "life_clock.h"

#include "life_board.h"
#include "page.h"

#include <math.h>

/* A frame computes for about WORK_MS, so the page stays alive at any speed. */
enum { WORK_MS = 12, LONGEST_FRAME_MS = 250, METER_MS = 500, MS_PER_SECOND = 1000 };

/* "Ever faster" starts at this many generations a second, and doubles in this time while the board keeps up. */
enum { FIRST_RISING_RATE = 1000, DOUBLING_MS = 250 };

void life_clock_start(life_clock *clock, clock_mode mode, double generations)
{
    *clock = (life_clock){.mode = mode, .owed = generations, .rising_rate = FIRST_RISING_RATE};
    page_show("life-speed", "0");
}

static bool frame_has_time(void *start_ms, const grid_life *life)
{
    (void)life;
    return page_now() - *(const double *)start_ms < WORK_MS;
}

/* Runs as much of what is owed as the frame has time for, and pauses if the board can go no further. */
static void advance(life_clock *clock, grid_life *life)
{
    if (clock->owed < 1) return;
    uint64_t first = grid_life_generation(life), most = UINT64_MAX - first;
    uint64_t wanted = clock->owed < (double)most ? (uint64_t)clock->owed : most;
    double start_ms = page_now();
    grid_status status = grid_life_run(life, wanted, frame_has_time, &start_ms);
    uint64_t done = grid_life_generation(life) - first;
    clock->owed -= (double)done;
    clock->meter_generations += (double)done;
    if (status == GRID_OK && done < most) return;
    life_clock_start(clock, CLOCK_PAUSED, 0);
    if (status == GRID_OK)
        page_show("life-note", "This is the last generation that can be counted.");
    else if (status == GRID_ERR_LIMIT)
        page_show("life-note", "The pattern has reached the end of the plane.");
    else
        life_succeeded(status, NULL);
}

/* The generations that a frame has no time for are dropped, so a slow board builds up no debt. */
static void run(life_clock *clock, grid_life *life, double rate, double elapsed_ms)
{
    double frame_ms = fmin(fmax(elapsed_ms, 1), LONGEST_FRAME_MS);
    clock->owed += (isinf(rate) ? clock->rising_rate : rate) * frame_ms / MS_PER_SECOND;
    advance(clock, life);
    if (clock->owed >= 1)
        clock->owed = 0;
    else if (isinf(rate))
        clock->rising_rate *= exp2(frame_ms / DOUBLING_MS);
}

static void step(life_clock *clock, grid_life *life)
{
    advance(clock, life);
    if (clock->owed < 1) life_clock_start(clock, CLOCK_PAUSED, 0);
}

static void measure(life_clock *clock, double elapsed_ms)
{
    clock->meter_ms += elapsed_ms;
    if (clock->meter_ms < METER_MS) return;
    page_print("life-speed", "%.0f", clock->meter_generations * MS_PER_SECOND / clock->meter_ms);
    clock->meter_ms = clock->meter_generations = 0;
}

static void show_mode(const life_clock *clock)
{
    static const char *const labels[] = {[CLOCK_PAUSED] = "Run", [CLOCK_RUNNING] = "Pause", [CLOCK_STEPPING] = "Stop"};
    page_show("life-run", labels[clock->mode]);
    if (clock->mode == CLOCK_STEPPING)
        page_print("life-progress", "Stepping, with %.0f generations to go.", clock->owed);
    else
        page_show("life-progress", "");
}

bool life_clock_tick(life_clock *clock, grid_life *life, double rate, double elapsed_ms)
{
    uint64_t first = grid_life_generation(life);
    if (clock->mode == CLOCK_RUNNING) run(clock, life, rate, elapsed_ms);
    if (clock->mode == CLOCK_STEPPING) step(clock, life);
    if (clock->mode != CLOCK_PAUSED) measure(clock, elapsed_ms);
    show_mode(clock);
    return grid_life_generation(life) != first;
}

/* Points to hexes: libgrid's batch and single calls, and the algorithm of Red Blob's guide in plain C. */
#include "bench/timing.h"
#include "support/random.h"

#include <grid/hex_layout.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS = 1 << 16, ROUNDS = 15 };

typedef struct workload {
    grid_hex_layout layout;
    grid_point points[POINTS], centers[POINTS];
    grid_hex ours[POINTS], textbook[POINTS];
} workload;

static grid_hex textbook_round(double q, double r)
{
    double s = -q - r;
    int whole_q = (int)round(q), whole_r = (int)round(r), whole_s = (int)round(s);
    double q_error = fabs(whole_q - q), r_error = fabs(whole_r - r), s_error = fabs(whole_s - s);
    if (q_error > r_error && q_error > s_error) return (grid_hex){-whole_r - whole_s, whole_r};
    return (grid_hex){whole_q, r_error > s_error ? -whole_q - whole_s : whole_r};
}

static void run_textbook(void *context, uint64_t repeats)
{
    workload *work = context;
    const double inverses[2][4] = {{sqrt(3) / 3, -1.0 / 3, 0, 2.0 / 3}, {2.0 / 3, 0, -1.0 / 3, sqrt(3) / 3}};
    const double *inverse = inverses[work->layout.orientation];
    while (repeats--) {
        for (size_t i = 0; i < POINTS; i++) {
            double x = (work->points[i].x - work->layout.origin.x) / work->layout.size.x;
            double y = (work->points[i].y - work->layout.origin.y) / work->layout.size.y;
            work->textbook[i] = textbook_round(inverse[0] * x + inverse[1] * y, inverse[2] * x + inverse[3] * y);
        }
        bench_keep((uint64_t)work->textbook[0].q);
    }
}

static void run_single(void *context, uint64_t repeats)
{
    workload *work = context;
    while (repeats--)
        for (size_t i = 0; i < POINTS; i++) work->ours[i] = grid_hex_from_pixel(&work->layout, work->points[i]);
}

static void run_batch(void *context, uint64_t repeats)
{
    workload *work = context;
    while (repeats--) grid_hex_from_pixels(&work->layout, work->points, POINTS, work->ours);
}

static void run_centers(void *context, uint64_t repeats)
{
    workload *work = context;
    while (repeats--) grid_hex_to_pixels(&work->layout, work->ours, POINTS, work->centers);
}

static bool measure(workload *work, const char *name, grid_hex_orientation orientation)
{
    work->layout = grid_hex_layout_make(orientation, (grid_point){17, 19}, (grid_point){960.3, 540.7});
    enum { TEXTBOOK, SINGLE, BATCH, CENTERS, ENTRIES };
    bench_entry entries[ENTRIES] = {[TEXTBOOK] = {.run = run_textbook, .context = work},
                                    [SINGLE] = {.run = run_single, .context = work},
                                    [BATCH] = {.run = run_batch, .context = work},
                                    [CENTERS] = {.run = run_centers, .context = work}};
    bench_race(entries, ENTRIES, ROUNDS);
    printf("%-8s", name);
    for (int i = 0; i < ENTRIES; i++) printf(" %10.2f", entries[i].seconds * 1e9 / POINTS);
    printf(" %14.1f\n", entries[TEXTBOOK].seconds / entries[BATCH].seconds);
    return memcmp(work->ours, work->textbook, sizeof work->ours) == 0;
}

int main(void)
{
    static workload work;
    test_random random = {1};
    for (size_t i = 0; i < POINTS; i++) {
        work.points[i].x = 1920.0 * test_random_u32(&random) / UINT32_MAX;
        work.points[i].y = 1080.0 * test_random_u32(&random) / UINT32_MAX;
    }
    printf("Picking %d random points of a screen, in nanoseconds a point (%s path).\n"
           "`centers` is the batch call the other way.\n\n",
           POINTS, grid_simd_name());
    printf("%-8s %10s %10s %10s %10s %14s\n", "layout", "textbook", "single", "batch", "centers", "textbook/batch");
    if (measure(&work, "pointy", GRID_HEX_POINTY) && measure(&work, "flat", GRID_HEX_FLAT)) return EXIT_SUCCESS;
    fprintf(stderr, "bench_hex_pick: libgrid and the textbook disagree\n");
    return EXIT_FAILURE;
}

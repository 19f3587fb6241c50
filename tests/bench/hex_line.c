/* Hex lines, beside the guide's lerp and round. */
#include "bench/timing.h"
#include "support/random.h"

#include <grid/hex.h>

#include <math.h>
#include <stdio.h>

enum { LINES = 4096, MAX_RADIUS = 500, CAPACITY = 2 * MAX_RADIUS + 1 };

typedef struct workload {
    uint64_t (*draw)(grid_hex from, grid_hex to, grid_hex *out, size_t capacity);
    const grid_hex *ends;
} workload;

static grid_hex textbook_round(double q, double r, double s)
{
    double round_q = round(q), round_r = round(r), round_s = round(s);
    double q_error = fabs(round_q - q), r_error = fabs(round_r - r), s_error = fabs(round_s - s);
    if (q_error > r_error && q_error > s_error) {
        round_q = -round_r - round_s;
    } else if (r_error > s_error) {
        round_r = -round_q - round_s;
    }
    return grid_hex_make((int32_t)round_q, (int32_t)round_r);
}

static uint64_t textbook_line(grid_hex from, grid_hex to, grid_hex *out, size_t capacity)
{
    int64_t length = grid_hex_distance(from, to);
    double q = from.q + 1e-6, r = from.r + 2e-6, dq = to.q - from.q, dr = to.r - from.r;
    double step = 1.0 / (double)(length > 0 ? length : 1);
    for (int64_t i = 0; i <= length && (size_t)i < capacity; i++) {
        double t = step * (double)i;
        out[i] = textbook_round(q + dq * t, r + dr * t, -q - r - (dq + dr) * t);
    }
    return (uint64_t)length + 1;
}

static uint64_t draw_all(const workload *work)
{
    static grid_hex line[CAPACITY];
    uint64_t checksum = 0;
    for (size_t i = 0; i < LINES; i++) {
        uint64_t count = work->draw(work->ends[i], work->ends[i + 1], line, CAPACITY);
        checksum += count + (uint64_t)line[count / 2].q;
    }
    return checksum;
}

static void run(void *work, uint64_t repeats)
{
    while (repeats-- > 0) bench_keep(draw_all(work));
}

static bool race(int32_t radius)
{
    static grid_hex ends[LINES + 1];
    test_random random = {1};
    double hexes = 0;
    for (size_t i = 0; i <= LINES; i++) {
        int32_t index = test_random_between(&random, 0, 3 * radius * (radius + 1));
        ends[i] = grid_hex_from_spiral((uint64_t)index, grid_hex_make(0, 0));
        if (i > 0) hexes += (double)grid_hex_distance(ends[i - 1], ends[i]) + 1;
    }
    workload ours = {grid_hex_line, ends}, textbook = {textbook_line, ends};
    if (draw_all(&ours) != draw_all(&textbook)) return false;
    bench_entry entries[] = {{.run = run, .context = &ours}, {.run = run, .context = &textbook}};
    bench_race(entries, 2, 9);
    printf("%6d %10.1f %9.2f %9.2f %6.1fx\n", (int)radius, hexes / LINES, entries[0].seconds / hexes * 1e9,
           entries[1].seconds / hexes * 1e9, entries[1].seconds / entries[0].seconds);
    return true;
}

int main(void)
{
    printf("Lines between random hexes within a radius, in ns per hex\n");
    printf("%6s %10s %9s %9s %7s\n", "radius", "hexes/line", "libgrid", "textbook", "ratio");
    if (race(5) && race(10) && race(30) && race(MAX_RADIUS)) return 0;
    fprintf(stderr, "The two drew different lines.\n");
    return 1;
}

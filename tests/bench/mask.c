/* Each call on a mask's shapes, for several kinds of mask; then drawing, and the responses to a collision. */
#include "bench/timing.h"

#include <grid/grid.h>

#include <stdio.h>

enum { SIZE = 256, CELLS = SIZE * SIZE, SCALED = 384, BALL_RADIUS = 8, BALL_SIZE = 2 * BALL_RADIUS + 1, ROUNDS = 3 };

typedef struct scene {
    grid_bitmap mask, spare, scaled, ball;
    grid_region regions[CELLS / 2];
    grid_cell cells[2 * CELLS];
} scene;

typedef struct task {
    const char *name;
    uint64_t (*call)(scene *s);
} task;

static uint64_t list_regions(scene *s)
{
    uint64_t count = 0;
    grid_bitmap_regions(&s->mask, true, GRID_NEIGHBORHOOD_MOORE, &s->spare, s->regions, CELLS / 2, &count);
    return count;
}

static uint64_t keep_largest(scene *s)
{
    return grid_bitmap_largest_region(&s->mask, true, GRID_NEIGHBORHOOD_MOORE, &s->spare);
}

static uint64_t trace_outline(scene *s)
{
    grid_cell first = {0, 0};
    grid_bitmap_find(&s->mask, &first);
    return grid_bitmap_outline(&s->mask, (int32_t)first.x, (int32_t)first.y, GRID_NEIGHBORHOOD_MOORE, s->cells,
                               2 * CELLS);
}

static uint64_t find_centroid(scene *s)
{
    grid_point mean;
    return grid_bitmap_centroid(&s->mask, &mean);
}

static uint64_t scale(scene *s)
{
    return grid_bitmap_warp(&s->mask, &(grid_matrix){.xx = 1.5, .yy = 1.5}, &s->scaled);
}

static uint64_t rotate(scene *s)
{
    return grid_bitmap_warp(&s->mask, &(grid_matrix){0.8, -0.6, 0, 0.6, 0.8, 0}, &s->spare);
}

static uint64_t dilate(scene *s)
{
    return grid_bitmap_dilate(&s->mask, &s->ball, BALL_RADIUS, BALL_RADIUS, &s->spare);
}

static uint64_t draw_line(scene *s)
{
    grid_bitmap_fill_line(&s->spare, 10, 20, 240, 200, BALL_RADIUS, true);
    return 0;
}

static uint64_t draw_star(scene *s)
{
    static const grid_cell star[] = {{128, 0}, {207, 255}, {0, 97}, {255, 97}, {49, 255}};
    return grid_bitmap_fill_polygon(&s->spare, star, 5, true);
}

/* At x = 100, the ball rests on the slope with this y. */
enum { RESTING_Y = 178 };

static uint64_t slide(scene *s)
{
    grid_cell end;
    return grid_collide_slide(&s->ball, 100, RESTING_Y, 104, RESTING_Y + 4, &s->mask, 0, 0, &end);
}

static uint64_t find_normal(scene *s)
{
    grid_point normal;
    return grid_collide_normal(&s->ball, 100, RESTING_Y, &s->mask, 0, 0, 6, &normal);
}

static uint64_t escape_shallow(scene *s)
{
    grid_cell nearest;
    return grid_collide_escape(&s->ball, 100, RESTING_Y + 3, &s->mask, 0, 0, SIZE, &nearest);
}

static uint64_t escape_deep(scene *s)
{
    grid_cell nearest;
    return grid_collide_escape(&s->ball, 100, RESTING_Y + 30, &s->mask, 0, 0, SIZE, &nearest);
}

static scene the_scene;

static void repeat(void *context, uint64_t repeats)
{
    const task *t = context;
    while (repeats-- > 0) bench_keep(t->call(&the_scene));
}

static double microseconds(task t)
{
    bench_entry entry = {.run = repeat, .context = &t};
    bench_race(&entry, 1, ROUNDS);
    return entry.seconds * 1e6;
}

static const task shape_tasks[] = {{"regions", list_regions},   {"largest", keep_largest}, {"outline", trace_outline},
                                   {"centroid", find_centroid}, {"scale 1.5", scale},      {"rotate", rotate},
                                   {"dilate 8", dilate}};
enum { SHAPE_TASKS = sizeof shape_tasks / sizeof *shape_tasks };

static void time_shape(const char *name)
{
    printf("%-10s", name);
    for (size_t i = 0; i < SHAPE_TASKS; i++) printf(" %9.1f", microseconds(shape_tasks[i]));
    printf("\n");
}

static bool time_shapes(scene *s)
{
    printf("Masks of %d x %d cells, in microseconds a call\n%-10s", SIZE, SIZE, "mask");
    for (size_t i = 0; i < SHAPE_TASKS; i++) printf(" %9s", shape_tasks[i].name);
    printf("\n");
    grid_bitmap_fill_disc(&s->mask, SIZE / 2, SIZE / 2, SIZE / 2 - 1, true);
    time_shape("disc");

    grid_rule *rule = NULL;
    if (grid_rule_parse("B5678/S45678", NULL, &rule, NULL) != GRID_OK) return false;
    grid_bitmap_randomize(&s->mask, 0, 0, 0.5, 1);
    for (int i = 0; i < 2; i++) {
        grid_rule_step(rule, GRID_EDGES_TORUS, &s->mask, &s->spare);
        grid_rule_step(rule, GRID_EDGES_TORUS, &s->spare, &s->mask);
    }
    grid_rule_destroy(rule);
    time_shape("cave");

    for (int percent = 10; percent < 60; percent += 20) {
        char name[16];
        snprintf(name, sizeof name, "%d%% noise", percent);
        grid_bitmap_randomize(&s->mask, 0, 0, percent / 100.0, 1);
        time_shape(name);
    }
    return true;
}

int main(void)
{
    static uint64_t words[4][GRID_BITMAP_WORDS(SCALED, SCALED)];
    scene *s = &the_scene;
    s->mask = grid_bitmap_wrap(words[0], SIZE, SIZE);
    s->spare = grid_bitmap_wrap(words[1], SIZE, SIZE);
    s->scaled = grid_bitmap_wrap(words[2], SCALED, SCALED);
    s->ball = grid_bitmap_wrap(words[3], BALL_SIZE, BALL_SIZE);
    grid_bitmap_fill_disc(&s->ball, BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, true);
    if (!time_shapes(s)) return 1;

    static const task others[] = {{"thick line", draw_line},       {"star polygon", draw_star},
                                  {"slide by (4, 4)", slide},      {"normal, radius 6", find_normal},
                                  {"escape by 3", escape_shallow}, {"escape by 30", escape_deep}};
    grid_bitmap_fill(&s->mask, false);
    for (int32_t x = 0; x < SIZE; x++) grid_bitmap_fill_rect(&s->mask, x, 200 - x / 20, 1, SIZE, true);
    printf("\nDrawing across the mask, and a ball %d cells wide on a 1:20 slope, in microseconds a call\n", BALL_SIZE);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        printf("%-17s %7.2f\n", others[i].name, microseconds(others[i]));
    return 0;
}

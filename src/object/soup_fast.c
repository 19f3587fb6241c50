/* A soup runs in the dish until every tile sleeps, or those that are awake repeat.

   Ships would keep it awake for ever. So now and then, each small cluster that stands alone and is known to be a ship
   is lifted out, and flies on as a box whose place is computed. Before each pass, any ship that has come near a live
   cell is put back. A ship is not lifted if it may meet another that was. So the run stays exact.

   At the end the dish's envelope is cut into clusters, as in a survey. Nearly all of those have been met before, and
   their objects are looked up. The soup has settled if each cluster repeats in place, and no ship may meet one. */
#include "object/soup.h"

#include <stdlib.h>

enum {
    SCAN_GAP = 48, /* generations between searches for ships, and for a repeat */
    REMEMBERED_SCANS = 32,
    LAST_GENERATION = 1 << 16,
    MOST_AWAKE_TILES = 256,
    LARGEST_SOUP = 512,
    SHIP_SIDE = 20,
    SHIP_PERIOD = 12,
    SHIP_CLEARANCE = 8,
    /* A ship that no cell can reach for this many generations is not checked again until then. */
    LONG_CALM = 32,
    SHORT_CALM = 12
};

typedef struct ship {
    grid_cycle cycle; /* at `lifted_at` */
    uint64_t lifted_at, next_check;
    size_t first, count; /* its cells then, in `ship_cells` */
} ship;

typedef struct culture {
    grid_work *work;
    grid_laboratory *lab;
    uint64_t generation;
    uint64_t next_check; /* the earliest of the ships' */
    bool spilled;
    GRID_ARRAY(ship) ships;
    grid_cell_list ship_cells, cells;
    grid_numbers ends;
    uint64_t scans[REMEMBERED_SCANS]; /* hashes of the tiles that were awake: a ring */
} culture;

static int compare_cells(const void *a, const void *b)
{
    grid_cell first = *(const grid_cell *)a, second = *(const grid_cell *)b;
    return grid_cell_is_before(second, first) - grid_cell_is_before(first, second);
}

static void learn(culture *c, grid_known_cluster *known, grid_part part, grid_cell corner, uint64_t limit)
{
    grid_numbers objects = {0};
    part.cycle = grid_span_cycle(c->work, part.cells, limit);
    if (part.cycle.period > 0) grid_tallies_note_part(c->work, &c->lab->tallies, &part, c->lab->orientations, &objects);
    grid_rect hull = part.cycle.hull;
    *known = (grid_known_cluster){
        .tried = (uint16_t)limit,
        .period = (uint16_t)part.cycle.period,
        .dx = (int16_t)part.cycle.move.x,
        .dy = (int16_t)part.cycle.move.y,
        .hull = {(int16_t)(hull.x - corner.x), (int16_t)(hull.y - corner.y), (int16_t)hull.width, (int16_t)hull.height},
        .count = (uint32_t)objects.count};
    for (size_t i = 0; i < objects.count && i < GRID_KNOWN_OBJECTS; i++) known->objects[i] = objects.items[i];
    GRID_FREE(c->work, &objects);
}

/* Returns the cycle of some cells in any order, if its period is at most `limit`, and then appends their objects to
   `found` unless that is NULL. It may sort the cells. */
static grid_cycle recognize(culture *c, grid_cell *cells, size_t count, uint64_t limit, grid_numbers *found)
{
    grid_cell corner = cells[0];
    for (size_t i = 1; i < count; i++)
        corner = (grid_cell){grid_min(corner.x, cells[i].x), grid_min(corner.y, cells[i].y)};
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++)
        hash += grid_mix((uint64_t)(cells[i].y - corner.y) << 32, (uint64_t)(cells[i].x - corner.x));
    grid_known_cluster *known = &c->lab->known[hash % GRID_KNOWN_CLUSTERS];
    grid_part part = {.cells = {cells, count}};
    if (known->hash != hash || (known->period == 0 && known->tried < limit)) {
        qsort(cells, count, sizeof *cells, compare_cells);
        learn(c, known, part, corner, limit);
        if (grid_work_ok(c->work)) known->hash = hash;
    }
    if (known->period == 0 || known->period > limit || !grid_work_ok(c->work)) return part.cycle;
    part.cycle = (grid_cycle){known->period,
                              {known->dx, known->dy},
                              {corner.x + known->hull[0], corner.y + known->hull[1], known->hull[2], known->hull[3]}};
    if (found && known->count > GRID_KNOWN_OBJECTS) {
        qsort(cells, count, sizeof *cells, compare_cells);
        grid_tallies_note_part(c->work, &c->lab->tallies, &part, c->lab->orientations, found);
    } else if (found) {
        for (size_t i = 0; i < known->count; i++) (void)GRID_PUSH(c->work, found, known->objects[i]);
    }
    return part.cycle;
}

static grid_rect widen(grid_rect box, int64_t margin)
{
    return (grid_rect){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

/* A ship's cycle, with a hull that holds it for at least `generations` from now, and for a period. */
static grid_cycle course_of(const culture *c, const ship *s, uint64_t generations)
{
    uint32_t age = (uint32_t)(c->generation - s->lifted_at), period = (uint32_t)s->cycle.period;
    int64_t laps = age / period, more = (age + (uint32_t)grid_max((int64_t)generations, period) - 1) / period - laps;
    grid_cycle course = s->cycle;
    grid_cell move = course.move;
    course.hull.x += laps * move.x + more * grid_min(move.x, 0);
    course.hull.y += laps * move.y + more * grid_min(move.y, 0);
    course.hull.width += more * grid_max(move.x, -move.x);
    course.hull.height += more * grid_max(move.y, -move.y);
    return course;
}

static bool may_meet_ship(const culture *c, const grid_cycle *cycle)
{
    for (size_t i = 0; i < c->ships.count; i++) {
        grid_cycle course = course_of(c, &c->ships.items[i], 0);
        if (grid_cycles_may_meet(cycle, &course)) return true;
    }
    return false;
}

/* Grows a box from a live cell until there is clear space all around it. Returns false if it gets too large. */
static bool find_lone_cluster(const grid_dish *dish, grid_cell cell, grid_rect *box)
{
    *box = (grid_rect){cell.x, cell.y, 0, 0};
    for (;;) {
        grid_rect wider = grid_dish_bounds_in(dish, widen(*box, SHIP_CLEARANCE));
        if (wider.width == 0 || wider.width > SHIP_SIDE || wider.height > SHIP_SIDE) return false;
        if (wider.width == box->width && wider.height == box->height) return grid_dish_holds(*box);
        *box = wider;
    }
}

static void try_lifting(culture *c, grid_cell cell)
{
    grid_rect box;
    if (!find_lone_cluster(&c->lab->dish, cell, &box)) return;
    grid_dish_read(c->work, &c->lab->dish, box, &c->cells);
    if (!grid_work_ok(c->work)) return;
    ship s = {recognize(c, c->cells.items, c->cells.count, SHIP_PERIOD, NULL), c->generation, c->generation,
              c->ship_cells.count, c->cells.count};
    if (!grid_cycle_moves(&s.cycle) || may_meet_ship(c, &s.cycle)) return;
    for (size_t i = 0; i < s.count; i++) (void)GRID_PUSH(c->work, &c->ship_cells, c->cells.items[i]);
    if (!grid_work_ok(c->work) || !GRID_PUSH(c->work, &c->ships, s)) return;
    grid_dish_flip(&c->lab->dish, grid_span_of(&c->cells));
    c->next_check = c->generation;
}

/* Returns how many tiles were awake. */
static unsigned lift_ships(culture *c)
{
    grid_dish_tiles left = c->lab->dish.awake;
    unsigned awake = 0;
    grid_cell born = {0, 0};
    for (unsigned strip = 0, tile = 0; grid_dish_tiles_take(&left, &strip, &tile); awake++)
        if (grid_dish_may_hold_ship(&c->lab->dish, strip, tile, &born)) try_lifting(c, born);
    return awake;
}

static void put_back(culture *c, const ship *s)
{
    grid_cell_span then = {c->ship_cells.items + s->first, s->count};
    grid_cell_list_at(c->work, &c->cells, then, &s->cycle, c->generation - s->lifted_at, false);
    if (grid_dish_holds(grid_span_bounds(grid_span_of(&c->cells))))
        grid_dish_flip(&c->lab->dish, grid_span_of(&c->cells));
    else
        c->spilled = true;
}

/* The cells that could act on a ship within some generations. They spread one cell a generation at most. */
static grid_rect danger_zone(const culture *c, const ship *s, uint64_t generations)
{
    return widen(course_of(c, s, generations).hull, (int64_t)generations + 1);
}

/* Returns for how many generations no cell of the dish can reach a ship, which is 0 if one may in the next pass. */
static uint64_t time_in_the_clear(const culture *c, const ship *s)
{
    const grid_dish *dish = &c->lab->dish;
    if (!grid_dish_has_used(dish, danger_zone(c, s, LONG_CALM))) return LONG_CALM;
    if (grid_dish_is_clear(dish, danger_zone(c, s, SHORT_CALM))) return SHORT_CALM;
    return grid_dish_is_clear(dish, danger_zone(c, s, GRID_DISH_PASS)) ? GRID_DISH_PASS : 0;
}

/* A ship that is put back is new to the dish, so all the others are checked afresh. */
static void check_ships(culture *c)
{
    c->next_check = UINT64_MAX;
    for (size_t i = 0; i < c->ships.count;) {
        ship *s = &c->ships.items[i];
        if (s->next_check <= c->generation) s->next_check = c->generation + time_in_the_clear(c, s);
        if (s->next_check > c->generation) {
            if (s->next_check < c->next_check) c->next_check = s->next_check;
            i++;
            continue;
        }
        put_back(c, s);
        *s = c->ships.items[--c->ships.count];
        for (size_t j = 0; j < c->ships.count; j++) c->ships.items[j].next_check = c->generation;
        i = 0;
    }
}

/* Runs a pass, unless the soup has outgrown the dish. */
static bool advance(culture *c)
{
    if (c->generation >= c->next_check) check_ships(c);
    c->spilled = c->spilled || grid_dish_has_spilled(&c->lab->dish);
    if (c->spilled) return false;
    c->lab->kernels->pass(&c->lab->dish, &c->work->rule->circuit);
    c->generation += GRID_DISH_PASS;
    return true;
}

/* Lists the objects, and returns whether they prove that the soup has settled. The envelope must cover a `period`. */
static bool take_stock(culture *c, uint64_t period)
{
    grid_numbers *found = &c->lab->found;
    found->count = 0;
    grid_dish_take_clusters(c->work, &c->lab->dish, &c->cells, &c->ends);
    for (size_t i = 0, first = 0; i < c->ends.count && grid_work_ok(c->work); first = c->ends.items[i++]) {
        grid_cycle cycle = recognize(c, c->cells.items + first, c->ends.items[i] - first, period, found);
        if (cycle.period == 0 || grid_cycle_moves(&cycle) || may_meet_ship(c, &cycle)) return false;
    }
    for (size_t i = 0; i < c->ships.count; i++)
        recognize(c, c->ship_cells.items + c->ships.items[i].first, c->ships.items[i].count, SHIP_PERIOD, found);
    return true;
}

static bool has_settled_asleep(culture *c)
{
    c->lab->kernels->trace(&c->lab->dish, &c->work->rule->circuit);
    return take_stock(c, GRID_DISH_PASS);
}

/* Runs on for a period, which may not be one after all. */
static bool has_settled_awake(culture *c, uint64_t period)
{
    grid_dish *dish = &c->lab->dish;
    uint64_t before = grid_dish_hash(dish);
    for (uint64_t age = 0; age < period; age += GRID_DISH_PASS) {
        c->lab->kernels->trace(dish, &c->work->rule->circuit);
        if (!advance(c)) return false;
    }
    if (grid_dish_hash(dish) == before) return take_stock(c, period);
    grid_dish_take_clusters(c->work, dish, &c->cells, &c->ends);
    return false;
}

/* Remembers the tiles that are awake, and returns how many generations ago they were the same, or 0. */
static uint64_t find_repeat(culture *c, uint64_t scan)
{
    uint64_t hash = grid_dish_fingerprint(&c->lab->dish), ago = 1;
    while (ago <= scan && ago <= REMEMBERED_SCANS && c->scans[(scan - ago) % REMEMBERED_SCANS] != hash) ago++;
    c->scans[scan % REMEMBERED_SCANS] = hash;
    return ago <= scan && ago <= REMEMBERED_SCANS ? ago * SCAN_GAP : 0;
}

static bool run_until_settled(culture *c)
{
    const grid_dish *dish = &c->lab->dish;
    for (uint64_t scan = 0; c->generation < LAST_GENERATION && grid_work_ok(c->work); scan++) {
        bool was_awake = dish->awake.strips != 0;
        for (int age = 0; age < SCAN_GAP && (dish->awake.strips || !was_awake); age += GRID_DISH_PASS)
            if (!advance(c)) return false;
        if (!dish->awake.strips) {
            if (has_settled_asleep(c)) return true;
            continue;
        }
        if (lift_ships(c) > MOST_AWAKE_TILES) return false;
        uint64_t period = find_repeat(c, scan);
        if (period > 0 && has_settled_awake(c, period)) return true;
    }
    return false;
}

bool grid_soup_run_fast(grid_work *work, grid_laboratory *lab, grid_cell_span soup, uint64_t *latest)
{
    grid_rect bounds = grid_span_bounds(soup);
    if (bounds.width > LARGEST_SOUP || bounds.height > LARGEST_SOUP) return false;
    culture c = {.work = work, .lab = lab, .next_check = UINT64_MAX};
    grid_cell_list_assign(work, &c.cells, soup);
    /* The soup starts in the middle of a tile. */
    int64_t x = (GRID_DISH_WIDTH + GRID_DISH_TILE_WIDTH - bounds.width) / 2 - bounds.x;
    int64_t y = (GRID_DISH_HEIGHT + GRID_DISH_TILE_HEIGHT - bounds.height) / 2 - bounds.y;
    for (size_t i = 0; i < c.cells.count; i++) c.cells.items[i].x += x, c.cells.items[i].y += y;
    grid_dish_flip(&lab->dish, grid_span_of(&c.cells));
    bool settled = run_until_settled(&c);
    *latest = c.generation;
    grid_dish_clear(&lab->dish);
    GRID_FREE(work, &c.ships);
    GRID_FREE(work, &c.ship_cells);
    GRID_FREE(work, &c.cells);
    GRID_FREE(work, &c.ends);
    return settled;
}

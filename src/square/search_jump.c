/* Jump point search: A* for maps where every open cell costs the same.

   Such a map has many equally cheap paths that differ only in the order of their steps, and plain A* explores them all.
   It is enough to follow the paths that take their diagonal steps as early as they can. Those run diagonally and then
   straight. They turn in any other way only at a jump point: a cell where a wall has just ended, which kept them from
   turning sooner. Only jump points are queued, and the ground between them is scanned 64 cells at a time.

       . . . . . . . . .        A sweep runs diagonally from S. From each cell it casts a ray along
       . . . ^ # # # . .        the row and along the column. A ray finds the first wall or jump point, J,
       . . ^ / - - - J .        with a few operations on three words: its own line, and the two beside it.
       . ^ / - - - - - >
       . S - - - - - - >

   Without diagonal steps, a sweep runs along a column, and casts rays both ways along each row. The cells that a sweep
   passes get no label. Instead, each jump point keeps the cell where its sweep began in `origins`, which is enough to
   retrace the path.

   Rays and sweeps also stop after a fixed length, and their last cell is queued so that they can go on later. So a
   short path on a vast open map looks only at the ground near it.

   See Harabor and Grastien, "Online graph pruning for pathfinding on grid maps" (2011), and "Improving jump point
   search" (2014) for the rays by words and the unlabeled sweeps. */
#include "square/search.h"

enum { MAX_SWEEP = 64, MAX_RAY_WORDS = 4 };

/* The last cell of a ray, as a position along its line. */
typedef struct ray_end {
    int64_t at;
    bool is_point; /* whether to queue the cell; if not, a wall or the map's edge comes next */
} ray_end;

typedef struct jumper {
    grid_square_search *search;
    grid_square_moves moves; /* the caller's, or orthogonal if a diagonal step never saves anything */
    grid_step_costs costs;   /* stand-ins for the true costs, which put paths in the same order */
    uint64_t budget;         /* the query's budget, converted to `costs` */
    int64_t goal[2];         /* the goal's y and x, indexed by GRID_ROWS and GRID_COLUMNS */
    int64_t within;
    bool has_diamond; /* whether the cells near enough to the goal make a diamond, not a square */
    bool gave_up;     /* whether the queue ran out of room */
    grid_place from;  /* the jump point that is being expanded */
} jumper;

/* Picks the moves, the costs and the budget to search by. Returns false if jump points might miss the cheapest path
   under the caller's rules.

   Jump points are exact when a diagonal step costs strictly between one straight step and two. If it costs exactly one
   or two, every cost is scaled up by `count`, and the diagonal is then moved 1 toward the middle of that range. No path
   has `count` steps, so those changes add up to less than one straight step, and they only break ties. */
static bool choose_rules(jumper *j)
{
    const grid_square_search *search = j->search;
    if (search->base.costs || search->cost_callback) return false;
    uint64_t straight = search->multipliers.by_parity[0], diagonal = search->multipliers.by_parity[1];
    uint64_t count = (uint64_t)search->base.count + 1;
    j->moves = search->moves;
    j->costs = search->multipliers;
    j->budget = search->base.query.budget / (uint64_t)search->base.least_cost;
    /* Where a diagonal step needs an open cell beside it, two straight steps can always stand in for it. */
    if (j->moves == GRID_SQUARE_ORTHOGONAL || (j->moves != GRID_SQUARE_DIAGONAL_ANY && diagonal >= 2 * straight)) {
        j->moves = GRID_SQUARE_ORTHOGONAL;
        j->costs = (grid_step_costs){{1, 2}};
        j->budget /= straight;
    } else if (diagonal == straight || diagonal == 2 * straight) {
        uint64_t steps = (uint64_t)grid_min((int64_t)(j->budget / straight), (int64_t)(2 * count));
        j->costs = (grid_step_costs){{count, diagonal == straight ? count + 1 : 2 * count - 1}};
        j->budget =
            (uint64_t)grid_min((int64_t)(steps * count + (diagonal == straight ? count - 1 : 0)), GRID_SEARCH_MAX_COST);
    }
    return j->moves == GRID_SQUARE_ORTHOGONAL || (diagonal >= straight && diagonal <= 2 * straight);
}

/* Offers a cell that is reached in `direction`, from the jump point being expanded. */
static inline void offer(jumper *j, grid_cell cell, int direction, uint64_t total)
{
    grid_search *base = &j->search->base;
    size_t index = (size_t)(cell.y * j->search->width + cell.x);
    if (total >= grid_label_cost(base->labels[index]) || total > j->budget) return;
    j->gave_up |= grid_queue_is_full(&base->queue);
    if (j->gave_up) return;
    base->origins[index] = j->from;
    grid_search_offer(base, index, grid_cell_place(base, cell),
                      grid_label(total, grid_opposite(direction, GRID_SQUARE_SIDES)),
                      total + grid_square_open_cost(j->search, cell, j->costs));
}

/* Moves each bit one cell along a ray, taking the first from the word that the ray has just left. */
GRID_ALWAYS_INLINE uint64_t from_behind(uint64_t word, uint64_t previous, int way)
{
    return way > 0 ? word << 1 | previous >> 63 : word >> 1 | previous << 63;
}

/* Runs from `start` along a row or a column, to a jump point or a wall. `way` is 1 or -1, and `cuts` says whether a
   diagonal step may cut past a wall.

   A corner is a cell where the line to its left or right turns from wall to open. Without `cuts`, the corner is the
   jump point. With `cuts`, a path turns one cell sooner, so the cell before the corner is the jump point, and the
   corner itself may be a wall. */
GRID_ALWAYS_INLINE ray_end run_ray(jumper *j, int axis, int64_t line, int64_t start, int way, bool cuts)
{
    grid_wall_lines *lines = &j->search->lines;
    int64_t word = start >> 6, last_word = way > 0 ? lines->sets[axis].word_count - 1 : 0;
    uint64_t ahead = way > 0 ? ~(uint64_t)1 << (start & 63) : ~(UINT64_MAX << (start & 63));
    uint64_t corners_ahead = cuts ? from_behind(ahead, 0, way) : ahead, left = 0, right = 0;
    for (int words = 1;; words++, word += way) {
        const uint64_t *at = grid_wall_lines_at(lines, axis, line, word);
        uint64_t corners = (from_behind(at[-1], left, way) & ~at[-1]) | (from_behind(at[1], right, way) & ~at[1]);
        corners &= corners_ahead;
        uint64_t walls = at[0] & ahead, stops = walls | corners;
        if (stops) {
            int bit = way > 0 ? grid_lowest_bit(stops) : grid_highest_bit(stops);
            bool is_point = (cuts ? corners : ~walls) >> bit & 1;
            return (ray_end){64 * word + bit - (cuts || !is_point ? way : 0), is_point};
        }
        int64_t end = 64 * word + (way > 0 ? 63 : 0);
        if (word == last_word || words == MAX_RAY_WORDS) return (ray_end){end, word != last_word};
        corners_ahead = cuts ? from_behind(UINT64_MAX, ahead, way) : UINT64_MAX;
        ahead = UINT64_MAX;
        left = at[-1], right = at[1];
    }
}

/* Casts a ray from a cell that costs `so_far`, and offers the jump point that it finds. The first cell that is near
   enough to the goal counts as one. */
GRID_ALWAYS_INLINE void cast(jumper *j, grid_cell cell, int axis, int way, uint64_t so_far, bool cuts)
{
    int64_t line = axis == GRID_ROWS ? cell.y : cell.x, start = axis == GRID_ROWS ? cell.x : cell.y;
    ray_end end = run_ray(j, axis, line, start, way, cuts);
    int64_t length = way * (end.at - start);
    /* One unsigned comparison tests whether the line passes within reach of the goal, on either side. */
    if ((uint64_t)(line - j->goal[axis] + j->within) <= (uint64_t)(2 * j->within)) {
        int64_t reach = j->within - (j->has_diamond ? llabs(line - j->goal[axis]) : 0);
        int64_t to_goal = way * (j->goal[!axis] - start) - reach;
        if (to_goal > 0 && to_goal <= length) length = to_goal, end.is_point = true;
    }
    if (!end.is_point) return;
    grid_cell step = {axis == GRID_ROWS ? way : 0, axis == GRID_ROWS ? 0 : way};
    offer(j, (grid_cell){cell.x + length * step.x, cell.y + length * step.y}, grid_square_heading(step.x, step.y),
          so_far + (uint64_t)length * j->costs.by_parity[0]);
}

static inline bool is_open(const jumper *j, int64_t x, int64_t y)
{
    const grid_square_search *search = j->search;
    return (uint64_t)x < (uint64_t)search->width && (uint64_t)y < (uint64_t)search->base.height &&
           !grid_bitmap_get(&search->base.walls, (int32_t)x, (int32_t)y);
}

/* A bit for each direction in which a cell's neighbor is open. */
static inline unsigned open_sides(jumper *j, grid_cell cell)
{
    int shift = (int)(cell.x & 63) - 1;
    unsigned open = 0;
    if (shift < 0 || shift > 61) {
        for (int side = 0; side < GRID_SQUARE_SIDES; side++)
            open |= (unsigned)is_open(j, cell.x + grid_square_offset(side).x, cell.y + grid_square_offset(side).y)
                    << side;
        return open;
    }
    const uint64_t *at = grid_wall_lines_at(&j->search->lines, GRID_ROWS, cell.y, cell.x >> 6);
    return grid_square_sides_of(~at[-1] >> shift, ~at[0] >> shift, ~at[1] >> shift);
}

/* Moves each bit of a set of directions counterclockwise, by 0 to 8 eighths of a turn. */
static inline unsigned turned(unsigned directions, int eighths)
{
    return (directions << eighths | directions >> (GRID_SQUARE_SIDES - eighths)) & UINT8_MAX;
}

/* The directions in which a path goes on from a cell that it entered in `heading`, given the cell's open sides. */
GRID_ALWAYS_INLINE unsigned ways_onward(unsigned open, int heading, grid_square_moves moves)
{
    enum { AHEAD = 1, HALF_LEFT = 2, LEFT = 4, BACK_LEFT = 8, BACK_RIGHT = 32, RIGHT = 64, HALF_RIGHT = 128 };
    unsigned walls = ~turned(open, GRID_SQUARE_SIDES - heading), ways = AHEAD;
    bool cuts = moves >= GRID_SQUARE_DIAGONAL_GRAZE;
    if (heading % 2) {
        ways |= HALF_LEFT | HALF_RIGHT;
        if (cuts) ways |= (walls & BACK_LEFT ? LEFT : 0) | (walls & BACK_RIGHT ? RIGHT : 0);
    } else if (cuts) {
        ways |= (walls & LEFT ? HALF_LEFT : 0) | (walls & RIGHT ? HALF_RIGHT : 0);
    } else if (moves == GRID_SQUARE_ORTHOGONAL && heading % 4) {
        ways |= LEFT | RIGHT;
    } else {
        ways |= (walls & BACK_LEFT ? LEFT | HALF_LEFT : 0) | (walls & BACK_RIGHT ? RIGHT | HALF_RIGHT : 0);
    }
    return turned(ways, heading);
}

GRID_ALWAYS_INLINE void cast_either_way(jumper *j, grid_cell cell, int axis, int64_t way, uint64_t so_far, bool cuts)
{
    if (way > 0)
        cast(j, cell, axis, 1, so_far, cuts);
    else
        cast(j, cell, axis, -1, so_far, cuts);
}

static inline bool is_near_goal(const jumper *j, grid_cell cell)
{
    int64_t x = llabs(cell.x - j->goal[GRID_COLUMNS]), y = llabs(cell.y - j->goal[GRID_ROWS]);
    return (j->has_diamond ? x + y : grid_max(x, y)) <= j->within;
}

/* Sweeps from a cell whose first step in `direction` is allowed. The sweep ends at a wall, or at a cell that already
   has as cheap a label. It also ends at a cell that must be queued: one near enough to the goal, one where a path may
   make a square turn around a wall, or the last that MAX_SWEEP allows. */
GRID_ALWAYS_INLINE void sweep(jumper *j, grid_cell cell, int direction, uint64_t total, grid_square_moves moves)
{
    grid_cell step = grid_square_offset(direction);
    bool cuts = moves >= GRID_SQUARE_DIAGONAL_GRAZE;
    unsigned square_turns =
        turned(1, (direction + 2) % GRID_SQUARE_SIDES) | turned(1, (direction + 6) % GRID_SQUARE_SIDES);
    for (int length = 1;; length++) {
        cell = (grid_cell){cell.x + step.x, cell.y + step.y};
        total += j->costs.by_parity[direction % 2];
        if (total >= grid_label_cost(j->search->base.labels[cell.y * j->search->width + cell.x])) return;
        unsigned open = open_sides(j, cell), allowed = grid_square_allowed(moves, open);
        if (length == MAX_SWEEP || is_near_goal(j, cell) ||
            (cuts && ways_onward(open, direction, moves) & allowed & square_turns)) {
            offer(j, cell, direction, total);
            return;
        }
        if (moves == GRID_SQUARE_ORTHOGONAL) {
            cast(j, cell, GRID_ROWS, 1, total, cuts);
            cast(j, cell, GRID_ROWS, -1, total, cuts);
        } else {
            cast_either_way(j, cell, GRID_ROWS, step.x, total, cuts);
            cast_either_way(j, cell, GRID_COLUMNS, step.y, total, cuts);
        }
        if (!(allowed >> direction & 1)) return;
    }
}

GRID_ALWAYS_INLINE void expand(jumper *j, grid_place place, uint64_t label, grid_square_moves moves)
{
    grid_cell cell = grid_place_cell(&j->search->base, place);
    unsigned open = open_sides(j, cell), ways = grid_square_allowed(moves, open);
    int back = grid_label_direction(label);
    if (back != GRID_LABEL_SOURCE) ways &= ways_onward(open, grid_opposite(back, GRID_SQUARE_SIDES), moves);
    j->from = place;
    for (; ways; ways &= ways - 1) {
        int direction = grid_lowest_bit(ways);
        grid_cell step = grid_square_offset(direction);
        bool cuts = moves >= GRID_SQUARE_DIAGONAL_GRAZE;
        if (step.y == 0)
            cast_either_way(j, cell, GRID_ROWS, step.x, grid_label_cost(label), cuts);
        else if (step.x == 0 && moves != GRID_SQUARE_ORTHOGONAL)
            cast_either_way(j, cell, GRID_COLUMNS, step.y, grid_label_cost(label), cuts);
        else
            sweep(j, cell, direction, grid_label_cost(label), moves);
    }
}

/* Runs A* over the jump points. If it reaches one that is near enough to the goal, returns true with that in `*end`. */
GRID_ALWAYS_INLINE bool run_with(jumper *j, grid_square_moves moves, grid_place *end)
{
    grid_search *base = &j->search->base;
    while (!j->gave_up && grid_queue_take(&base->queue, end, 1)) {
        uint64_t *label = &base->labels[grid_place_index(base, *end)];
        if (!(*label & GRID_LABEL_PENDING)) continue; /* a cheaper entry came first */
        *label -= GRID_LABEL_PENDING;
        base->reached[base->reached_count++] = *end;
        if (grid_label_cost(*label) == base->queue.floor) return true;
        expand(j, *end, *label, moves);
    }
    return false;
}

/* Passing `moves` as a constant gives each kind its own copy of the loops, without the tests for the others. */
static bool run(jumper *j, grid_place *end)
{
    if (j->moves == GRID_SQUARE_ORTHOGONAL) return run_with(j, GRID_SQUARE_ORTHOGONAL, end);
    if (j->moves == GRID_SQUARE_DIAGONAL_CLEAR) return run_with(j, GRID_SQUARE_DIAGONAL_CLEAR, end);
    if (j->moves == GRID_SQUARE_DIAGONAL_GRAZE) return run_with(j, GRID_SQUARE_DIAGONAL_GRAZE, end);
    return run_with(j, GRID_SQUARE_DIAGONAL_ANY, end);
}

/* Drafts the path to `end` from its last cell to its first, and returns its length. Each label holds only a direction
   so far. From each jump point, the path goes back along the ray that found it, and then along that ray's sweep. */
static size_t draft_backward(const jumper *j, grid_place end)
{
    grid_search *base = &j->search->base;
    grid_queue_entry *draft = grid_search_draft(base);
    size_t length = 0;
    grid_cell cell = grid_place_cell(base, end);
    for (int back; (back = grid_label_direction(grid_search_label(base, cell))) != GRID_LABEL_SOURCE;) {
        grid_cell parent = grid_place_cell(base, base->origins[grid_cell_index(base, cell)]);
        int64_t x = llabs(parent.x - cell.x), y = llabs(parent.y - cell.y);
        bool is_orthogonal = j->moves == GRID_SQUARE_ORTHOGONAL;
        int64_t ray = is_orthogonal ? x : llabs(x - y), steps = is_orthogonal ? x + y : grid_max(x, y);
        for (int64_t i = 0; i < steps; i++) {
            if (i == ray) back = grid_square_heading(parent.x - cell.x, parent.y - cell.y);
            draft[length++] = (grid_queue_entry){.key = (uint64_t)back, .item = grid_cell_place(base, cell)};
            cell = (grid_cell){cell.x + grid_square_offset(back).x, cell.y + grid_square_offset(back).y};
        }
    }
    draft[length] = (grid_queue_entry){.key = GRID_LABEL_SOURCE, .item = grid_cell_place(base, cell)};
    return length + 1;
}

/* Drafts the path to `end` with its true costs, and returns its length. */
static size_t draft_path(const jumper *j, grid_place end)
{
    grid_search *base = &j->search->base;
    grid_queue_entry *draft = grid_search_draft(base);
    size_t length = draft_backward(j, end);
    for (size_t i = 0; i < length / 2; i++) {
        grid_queue_entry first = draft[i];
        draft[i] = draft[length - 1 - i];
        draft[length - 1 - i] = first;
    }
    uint64_t total = 0;
    for (size_t i = 1; i < length; i++) {
        total += j->search->multipliers.by_parity[draft[i].key % 2] * (uint64_t)base->least_cost;
        draft[i].key = grid_label(total, (int)draft[i].key);
    }
    GRID_ASSERT(total <= base->query.budget);
    return length;
}

grid_outcome grid_square_jump(grid_search *base, grid_cell start)
{
    grid_square_search *search = (grid_square_search *)base;
    jumper j = {.search = search,
                .goal = {base->query.goal.y, base->query.goal.x},
                .within = base->query.within,
                .has_diamond = search->moves == GRID_SQUARE_ORTHOGONAL};
    if (!choose_rules(&j)) return GRID_PATH_UNKNOWN;

    grid_wall_lines_reset(&search->lines, &base->walls);
    grid_place end = grid_cell_place(base, start);
    grid_search_offer(base, grid_cell_index(base, start), end, grid_label(0, GRID_LABEL_SOURCE),
                      grid_square_open_cost(search, start, j.costs));
    bool found = run(&j, &end);
    grid_search_forget_pending(base);
    if (found) {
        grid_search_adopt(base, draft_path(&j, end));
        return GRID_PATH_FOUND;
    }
    grid_search_forget_result(base);
    return j.gave_up ? GRID_PATH_UNKNOWN : GRID_PATH_IMPOSSIBLE;
}

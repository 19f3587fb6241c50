/* A cheapest path, sought from both ends at once, since two small searches cover less ground than one large one. It
   applies when a step's cost depends only on the hex that it enters, and it works on a chart of those costs
   (search_chart.h).

   The two searches are called sides, and they take turns, a batch at a time. Both pay for each hex that they enter, so
   they run the same code. A side marks a hex with the cost of the way there, not counting the hex itself. So one
   comparison tells whether a step improves a mark, without loading the hex's cost. Where both sides have marked a hex
   they have met, and the path through it costs the two marks, plus that hex, plus the goal. Only the hexes of the final
   path are given labels.

   The sides must agree on their estimates, or the first paths that they find prove nothing. So both use a hex's lag,
   which is its distance to the goal minus its distance to the start. The start's side adds half of the lag, priced at
   the cost floor, and the goal's side subtracts as much. Keys are doubled so that the half stays whole.

   Take any path, a hex on it, and the next hex. The first hex's key on the start's side and the second's on the goal's
   side add up to at most twice the path's cost, with the goal priced at the cost floor, because their lags nearly
   cancel. So once the least keys of the two sides add up to that figure for the best path so far, no better path is
   left.

   See Goldberg and Harrelson, "Computing the shortest path: A* search meets graph theory" (2005), on consistent
   bidirectional search. */
#include "hex/search.h"

/* A mark holds all that one side knows of a hex:

       31                   5      4      3          1      0
       [ cost before the hex | pending | direction back | parity ]

   The low four bits are the hex's heading, which picks its three onward steps. The two ends get END_MARK, which no step
   can improve, so neither side enters them. */
enum { MARK_COST_SHIFT = 5, MARK_FLAGS = 31, MARK_PENDING = 16, MARK_HEADING = 15, END_MARK = 0 };
enum { HEADINGS = 2 * GRID_MAP_SIDES, MAX_TOTAL = (GRID_CHART_UNMARKED >> MARK_COST_SHIFT) - 1 };

/* A side's batches grow this many times as fast as those of plain A*, because it spends less time on each hex. */
enum { SIDE_GROWTH = 4 };

enum { MAX_LEADS = GRID_MAX_BATCH * GRID_HEX_ONWARD };

/* For ends that are fewer steps apart than this, drawing the chart would cost more than it saves. */
enum { MIN_DISTANCE = 4 };

#define NO_MEETING UINT64_MAX

/* A loop that is compiled on its own keeps its values in registers, which is worth a tenth of the search's time. */
#if defined(__GNUC__)
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif

/* A step to a neighbor: the change in slot, and the low bits of the mark that it leaves. */
typedef struct move {
    uint32_t offset, flags;
} move;

typedef struct side {
    uint32_t end; /* the slot that this side starts from */
    uint32_t *marks;
    const uint32_t *other_marks;
    int64_t lag_weight; /* the cost floor, negated on the goal's side */
    size_t settled;
    grid_queue queue;
} side;

typedef struct meeting {
    grid_hex_search *search;
    move neighbors[2][GRID_MAP_SIDES]; /* by parity, then by direction */
    move onward[HEADINGS][GRID_HEX_ONWARD];
    uint64_t cost; /* of the hexes between the ends of the best path so far, or NO_MEETING */
    uint32_t slot; /* the hex of that path where the sides met */
    bool gave_up;  /* whether a cost was too large for the chart, or a queue too small */
    side sides[2]; /* from the start, and from the goal */
} meeting;

static void list_moves(meeting *m)
{
    const grid_hex_map *map = &m->search->map;
    const grid_chart *chart = &m->search->chart;
    for (int parity = 0; parity < 2; parity++) {
        grid_cell from = {parity, parity};
        for (int direction = 0; direction < GRID_MAP_SIDES; direction++) {
            grid_cell to = grid_map_cell_beside(map, from, direction);
            int64_t heading = 2 * grid_opposite(direction, GRID_MAP_SIDES) + grid_hex_parity(map, to);
            m->neighbors[parity][direction] =
                (move){grid_chart_slot(chart, to) - grid_chart_slot(chart, from), MARK_PENDING | (uint32_t)heading};
        }
    }
    for (int heading = 0; heading < HEADINGS; heading++)
        for (int i = 0; i < GRID_HEX_ONWARD; i++) /* straight on, and to either side of that */
            m->onward[heading][i] = m->neighbors[heading % 2][(heading / 2 + 2 + i) % GRID_MAP_SIDES];
}

static inline void draw(meeting *m, uint32_t slot)
{
    grid_hex_search *search = m->search;
    if (!search->chart.is_drawn[slot / GRID_CHART_STRIP])
        grid_chart_draw(&search->chart, &search->base, &search->map, slot / GRID_CHART_STRIP);
}

/* If a step improves the mark of the hex that it leads to, marks that hex and appends it to the leads. Returns the new
   end of the leads. `beaten` is the highest mark that has the step's cost, so the step improves any mark above it.

   A processor cannot predict which steps succeed, so there is no branch. The slot is always written after the leads,
   and only whether their end moves past it depends on the answer. */
static inline uint32_t *try_step(uint32_t *marks, uint32_t from, move step, uint32_t beaten, uint32_t *leads)
{
    uint32_t slot = from + step.offset, known = marks[slot], offer = beaten - MARK_FLAGS + step.flags;
    bool pays = beaten < known;
    marks[slot] = pays ? offer : known;
    *leads = slot;
    return leads + pays;
}

/* Queues the leads that can be entered, and notes those that the other side has marked too. */
OUT_OF_LINE static void follow_leads(meeting *m, side *s, uint32_t *leads, size_t count)
{
    const uint16_t *costs = m->search->chart.costs;
    const int16_t *lags = m->search->chart.lags;
    const uint32_t *marks = s->marks, *other_marks = s->other_marks;
    const bool *is_drawn = m->search->chart.is_drawn;
    int64_t lag_weight = s->lag_weight;
    size_t open = 0;
    for (size_t i = 0; i < count; i++) {
        size_t slot = leads[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): try_step() wrote each one
        if (!is_drawn[slot / GRID_CHART_STRIP]) draw(m, leads[i]);
        GRID_PREFETCH(lags + slot);
        GRID_PREFETCH(other_marks + slot);
        leads[open] = (uint32_t)slot;
        open += costs[slot] != 0;
    }
    if (m->search->chart.overflowed) return;
    for (size_t i = 0; i < open; i++) {
        size_t slot = leads[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): `open` is at most `count`
        uint32_t total = (marks[slot] >> MARK_COST_SHIFT) + costs[slot], other = other_marks[slot];
        grid_queue_push(&s->queue, (uint64_t)(2 * (int64_t)total + lags[slot] * lag_weight), (uint32_t)slot);
        if (other == GRID_CHART_UNMARKED || total + (other >> MARK_COST_SHIFT) >= m->cost) continue;
        m->cost = total + (other >> MARK_COST_SHIFT);
        m->slot = (uint32_t)slot;
    }
}

/* Settles and expands a batch. Returns false if the side has nowhere left to go, or if the search must give up. */
OUT_OF_LINE static bool take_turn(meeting *m, side *s)
{
    uint32_t slots[GRID_MAX_BATCH], leads[MAX_LEADS], *last = leads, *marks = s->marks, all_totals = 0;
    const uint16_t *costs = m->search->chart.costs;
    size_t pitch = m->search->chart.pitch;
    size_t count = grid_queue_take(&s->queue, slots, grid_batch_size(SIDE_GROWTH * s->settled));
    s->settled += count;
    for (size_t i = 0; i < count; i++) {
        GRID_PREFETCH(marks + slots[i] - pitch);
        GRID_PREFETCH(marks + slots[i]);
        GRID_PREFETCH(marks + slots[i] + pitch);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t slot = slots[i], mark = marks[slot];
        if (!(mark & MARK_PENDING)) continue; /* a cheaper entry came first */
        marks[slot] = mark - MARK_PENDING;
        uint32_t total = (mark >> MARK_COST_SHIFT) + costs[slot];
        all_totals |= total;
        const move *onward = m->onward[mark & MARK_HEADING];
        for (int k = 0; k < GRID_HEX_ONWARD; k++)
            last = try_step(marks, slot, onward[k], total << MARK_COST_SHIFT | MARK_FLAGS, last);
    }
    size_t lead_count = (size_t)(last - leads);
    m->gave_up =
        all_totals > MAX_TOTAL || m->search->chart.overflowed || s->queue.used + lead_count > s->queue.capacity;
    if (m->gave_up) {
        for (size_t i = 0; i < lead_count; i++) draw(m, leads[i]); /* so that their marks are wiped */
    } else {
        follow_leads(m, s, leads, lead_count);
    }
    return count > 0 && !m->gave_up;
}

/* Searches until the best path is known, a side runs out of hexes, or the search gives up. Each side's queue borrows
   half of the workspace's entries. */
static void run(meeting *m, const grid_cell ends[2])
{
    grid_search *base = &m->search->base;
    grid_chart *chart = &m->search->chart;
    uint32_t share = (base->queue.capacity - 1) / 2;
    for (uint32_t i = 0; i < 2; i++) {
        side *s = &m->sides[i];
        s->end = grid_chart_slot(chart, ends[i]);
        s->marks = chart->marks + i * chart->slot_count;
        s->other_marks = chart->marks + (1 - i) * chart->slot_count;
        s->lag_weight = i == 0 ? base->least_cost : -base->least_cost;
        s->queue.entries = base->queue.entries + i * (share + 1);
        s->queue.capacity = share;
        draw(m, s->end);
        chart->marks[s->end] = chart->marks[chart->slot_count + s->end] = END_MARK;
    }
    for (int i = 0; i < 2; i++) {
        side *s = &m->sides[i];
        const move *steps = m->neighbors[grid_hex_parity(&m->search->map, ends[i])];
        uint32_t leads[GRID_MAP_SIDES], *last = leads;
        for (int k = 0; k < GRID_MAP_SIDES; k++) last = try_step(s->marks, s->end, steps[k], MARK_FLAGS, last);
        follow_leads(m, s, leads, (size_t)(last - leads));
    }
    for (side *s = m->sides; take_turn(m, s); s = s == m->sides ? s + 1 : m->sides) {
        uint64_t keys = m->sides[0].queue.floor + m->sides[1].queue.floor;
        if (m->cost != NO_MEETING && keys >= 2 * (m->cost + (uint64_t)base->least_cost)) break;
    }
}

static int direction_back(const side *s, uint32_t slot)
{
    return (int)(s->marks[slot] & MARK_HEADING) / 2;
}

static uint32_t slot_back(const meeting *m, const side *s, uint32_t slot)
{
    return slot + m->neighbors[s->marks[slot] % 2][direction_back(s, slot)].offset;
}

static grid_queue_entry draft_entry(const meeting *m, uint32_t slot, uint64_t total, int back)
{
    grid_place place = grid_cell_place(&m->search->base, grid_chart_cell(&m->search->chart, slot));
    return (grid_queue_entry){.key = grid_label(total, back), .item = place};
}

/* Drafts the best path, and returns its length. The start's marks lead back from the meeting, so that half is written
   backward. The goal's marks then lead on from the meeting. */
static size_t draft_path(const meeting *m)
{
    const side *near = &m->sides[0], *far = &m->sides[1];
    const uint16_t *costs = m->search->chart.costs;
    grid_queue_entry *draft = grid_search_draft(&m->search->base);
    size_t length = 1;
    for (uint32_t slot = m->slot; slot != near->end; slot = slot_back(m, near, slot)) length++;

    draft[0] = draft_entry(m, near->end, 0, GRID_LABEL_SOURCE);
    size_t i = length;
    for (uint32_t slot = m->slot; slot != near->end; slot = slot_back(m, near, slot))
        draft[--i] =
            draft_entry(m, slot, (near->marks[slot] >> MARK_COST_SHIFT) + costs[slot], direction_back(near, slot));

    for (uint32_t slot = m->slot; slot != far->end; length++) {
        int back = grid_opposite(direction_back(far, slot), GRID_MAP_SIDES);
        slot = slot_back(m, far, slot);
        draft[length] = draft_entry(m, slot, grid_label_cost(draft[length - 1].key) + costs[slot], back);
    }
    return length;
}

grid_outcome grid_hex_meet(grid_search *base, grid_cell start)
{
    grid_hex_search *search = (grid_hex_search *)base;
    grid_axial from = grid_map_axial(&search->map, start), to = grid_map_axial(&search->map, base->query.goal);
    if (!search->chart.marks || search->cost_callback || search->edge_costs || base->query.within > 0 ||
        base->query.budget < GRID_SEARCH_MAX_COST || grid_axial_distance(from, to) < MIN_DISTANCE)
        return GRID_PATH_UNKNOWN;

    meeting m = {.search = search, .cost = NO_MEETING};
    list_moves(&m);
    grid_chart_aim(&search->chart, from, to);
    run(&m, (grid_cell[]){start, base->query.goal});
    grid_outcome outcome = m.cost == NO_MEETING ? GRID_PATH_IMPOSSIBLE : GRID_PATH_FOUND;
    if (m.gave_up || search->chart.overflowed) outcome = GRID_PATH_UNKNOWN;
    if (outcome == GRID_PATH_FOUND) grid_search_adopt(base, draft_path(&m));
    grid_chart_wipe(&search->chart);
    return outcome;
}

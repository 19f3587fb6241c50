/* An engine holds a board's cells and advances them.

   The grid_life handle owns one engine, and keeps what outlives it: the rule, the generation count and the threads. An
   engine sees neither the handle nor another engine. It gets what a run needs as a grid_run, so the handle is free to
   move the cells to another engine between two calls. */
#ifndef GRID_LIFE_ENGINE_H
#define GRID_LIFE_ENGINE_H

#include "life/crew.h"
#include "life/exposed.h"
#include "life/reduce.h"

/* Where the unbounded plane may have live cells. */
#define GRID_PLANE_FRAME                                                                                  \
    ((grid_frame){GRID_TILE - (INT64_C(1) << 62), GRID_TILE - (INT64_C(1) << 62), (INT64_C(1) << 62) - 1, \
                  (INT64_C(1) << 62) - 1})

typedef struct grid_engine grid_engine;

/* Generations to run, and the means to run them. */
typedef struct grid_run {
    const grid_rule *rule;
    const grid_crew *crew;
    uint64_t left; /* generations. The engine counts this down as it finishes them */
    /* The engine adds the cost of what it does to `work`, and returns once that reaches `budget`, at the end of a piece
       of work that may be several budgets long. The unit is about a nanosecond of one core with AVX2. It is counted and
       never timed, so a run is the same on any machine. */
    uint64_t work, budget;
    uint64_t last; /* the generation that the board will have when none is left */
} grid_run;

static inline uint64_t grid_run_generation(const grid_run *run)
{
    return run->last - run->left;
}

/* Whether a board runs a rule through its family's blocks (rule/family.h), and not by the kernels for plain rules. */
static inline bool grid_runs_by_blocks(grid_topology topology, const grid_rule *rule)
{
    return rule->family || !grid_topology_is_plain(topology) ||
           (grid_topology_is_plane(topology) && grid_rule_has_b0(rule));
}

/* Makes an engine with no live cells, or stores NULL. It keeps no pointer to the rule. If the rule is run by blocks,
   the engine serves that rule alone. Otherwise it serves every rule that is not run by blocks. */
typedef grid_status (*grid_engine_create_fn)(grid_topology topology, const grid_rule *rule,
                                             const grid_allocator *allocator, grid_engine **engine);

/* The public calls of the same names have the contracts. The handle checks what it can of the arguments first, and
   passes no empty bitmap. */
typedef struct grid_engine_ops {
    grid_engine_create_fn create;
    void (*destroy)(grid_engine *engine);
    void (*clear)(grid_engine *engine);
    grid_status (*write)(grid_engine *engine, int64_t x, int64_t y, const grid_bitmap *cells);
    void (*read)(const grid_engine *engine, int64_t x, int64_t y, grid_bitmap *cells);
    grid_status (*advance)(grid_engine *engine, grid_run *run); /* a failure leaves a whole generation */
    void (*forget_rule)(grid_engine *engine); /* the next run has another rule. NULL if nothing was learned of it */
    uint64_t (*population)(const grid_engine *engine);
    grid_status (*visit)(const grid_engine *engine, grid_life_visit_fn visit, void *context);
    grid_status (*scan)(const grid_engine *engine, const grid_allocator *allocator, grid_words_fn take, void *context);

    /* For these four, an engine that has no better way names the _by_visit functions below. In a copy, `empty` has the
       same ops and topology. It may be for another rule, which has all the states that the cells have. */
    grid_status (*copy)(const grid_engine *engine, grid_engine *empty);
    bool (*bounds)(const grid_engine *engine, grid_rect *bounds);
    uint64_t (*hash)(const grid_engine *engine);
    uint64_t (*cells)(const grid_engine *engine, grid_cell *out, size_t capacity);

    /* These are for an engine that can hold more than two states, and others leave them NULL. The operations above
       read only its live cells, but for the copy and the hash. Here `cells` may have more or fewer layers than the
       engine, but never a state that the rule lacks. Such an engine's visit passes blocks no larger than a tile. */
    grid_status (*write_layers)(grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
    void (*read_layers)(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
    grid_status (*highest_state)(const grid_engine *engine, int *state); /* may give GRID_ERR_MEMORY */

    /* These are for an engine that can hold more cells than a visit could reach. Others leave them NULL. */
    void (*reduce)(const grid_engine *engine, grid_reduction *reduction); /* the dots start clear */
    void (*exact_population)(const grid_engine *engine, uint64_t *low, uint64_t *high);
    uint64_t (*tiles)(const grid_engine *engine); /* how many have a live cell. It saturates at UINT32_MAX */
} grid_engine_ops;

/* The first member of each engine's own struct. */
struct grid_engine {
    const grid_engine_ops *ops;
    grid_allocator allocator;
    grid_topology topology;
    int layers;           /* that its rule's states take */
    int max_workers;      /* that it could ever keep busy */
    size_t scratch_words; /* that each worker needs */
    uint64_t cache_limit; /* in bytes. The handle sets it, for an engine that has a cache */
};

grid_status grid_dense_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                              grid_engine **engine);
grid_status grid_tiles_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                              grid_engine **engine);
grid_status grid_general_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                                grid_engine **engine);

/* The operations on layers, for any engine. */
grid_status grid_engine_write_layers(grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
void grid_engine_read_layers(const grid_engine *engine, int64_t x, int64_t y, const grid_layers *cells);
grid_status grid_engine_visit_layers(const grid_engine *engine, grid_layers_fn take, void *context);

/* Operations that any engine can do through its visit. This copy may be to an engine of another kind. */
grid_status grid_copy_by_visit(const grid_engine *engine, grid_engine *empty);
bool grid_bounds_by_visit(const grid_engine *engine, grid_rect *bounds);
uint64_t grid_hash_by_visit(const grid_engine *engine);
grid_status grid_highest_state_by_visit(const grid_engine *engine, int *state);
uint64_t grid_cells_by_visit(const grid_engine *engine, grid_cell *out, size_t capacity);

#endif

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
#define GRID_PLANE_BOX                                                                                  \
    ((grid_box){GRID_TILE - (INT64_C(1) << 62), GRID_TILE - (INT64_C(1) << 62), (INT64_C(1) << 62) - 1, \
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
} grid_run;

/* Makes an engine with no live cells, or stores NULL. */
typedef grid_status (*grid_engine_create_fn)(grid_topology topology, const grid_allocator *allocator,
                                             grid_engine **engine);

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

    /* An engine that has no better way names the functions below. */
    grid_status (*copy)(const grid_engine *engine, grid_engine *empty); /* `empty` has the same ops and topology */
    bool (*bounds)(const grid_engine *engine, grid_rect *bounds);
    uint64_t (*hash)(const grid_engine *engine);
    uint64_t (*cells)(const grid_engine *engine, grid_cell *out, size_t capacity);

    /* These are for an engine that can hold more cells than a visit could reach. Others leave them NULL. */
    void (*reduce)(const grid_engine *engine, grid_reduction *reduction); /* the dots start clear */
    void (*exact_population)(const grid_engine *engine, uint64_t *low, uint64_t *high);
} grid_engine_ops;

/* The first member of each engine's own struct. */
struct grid_engine {
    const grid_engine_ops *ops;
    grid_allocator allocator;
    grid_topology topology;
    int max_workers;      /* that it could ever keep busy */
    size_t scratch_words; /* that each worker needs */
    uint64_t cache_limit; /* in bytes. The handle sets it, for an engine that has a cache */
};

grid_status grid_dense_create(grid_topology topology, const grid_allocator *allocator, grid_engine **engine);
grid_status grid_tiles_create(grid_topology topology, const grid_allocator *allocator, grid_engine **engine);

/* Operations that any engine can do through its visit. This copy may be to an engine of another kind. */
grid_status grid_copy_by_visit(const grid_engine *engine, grid_engine *empty);
bool grid_bounds_by_visit(const grid_engine *engine, grid_rect *bounds);
uint64_t grid_hash_by_visit(const grid_engine *engine);
uint64_t grid_cells_by_visit(const grid_engine *engine, grid_cell *out, size_t capacity);

#endif

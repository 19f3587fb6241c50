/**
 * @file
 * What a pattern becomes: when it settles, the objects that it leaves, their names, and a census of many soups.
 *
 * **Settling.** A pattern on the plane has settled when all that remains is periodic, and whatever moves can never meet
 * anything. That is proved, not guessed. It settled at the first generation from which every final object is in its
 * cycle. A bounded board has settled when its cells repeat, perhaps moved, or failing that when its population has long
 * been periodic, which is a heuristic.
 *
 * **Separation.** Cells are one object if they touch or act on each other at some phase. A cluster whose parts would
 * each run the same alone, such as two blocks side by side, a traffic light or two ships in convoy, counts as those
 * parts.
 *
 * **Apgcodes** are Catagolue's names: `xs` and the population for a still life, `xp` and the period for an oscillator,
 * or `xq` and the period for a spaceship, and then the cells. Of the spellings in every phase and orientation, the code
 * is the shortest, and then the first in ASCII order. Only the orientations that leave the rule unchanged are tried, so
 * grid_pattern_parse() always reads a code as a working object.
 *
 * **Other rules and boards.** Separation and apgcodes need a plain rule (see rule.h) without B0, on the plane, a torus
 * or a rectangle. Elsewhere a board has settled when all of its cells repeat with their states, which is tested
 * exactly, so a pattern whose ships escape never settles. The cells may have moved around a torus or a tube, or along
 * an endless side. A move keeps the way that triangles point, and a period keeps the background under B0. The heuristic
 * is used only for a plain rule on a torus or a rectangle.
 *
 * A call that takes a `progress` calls it as grid_life_run() does, with the caller's board, and accepts NULL. A call
 * that it stops returns GRID_OK with nothing found, and may be made again. The rules in core.h apply.
 */
#ifndef GRID_OBJECT_H
#define GRID_OBJECT_H

#include "life.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A pattern with more live cells than this is not taken apart, and on an endless board is never seen to settle. */
#define GRID_OBJECT_MAX_POPULATION 4194304

/** An object that is wider or taller than this at some phase has no apgcode. */
#define GRID_APGCODE_MAX_SIDE 1024

/** The bytes that grid_speed_text() may write. */
#define GRID_SPEED_TEXT_SIZE 80

/** Whether a pattern has settled, and how. */
typedef enum grid_stability {
    GRID_STABILITY_NONE = 0,             /**< It has not been seen to settle. */
    GRID_STABILITY_POPULATION,           /**< It has settled, but the cells do not repeat, as when gliders escape. */
    GRID_STABILITY_EXACT,                /**< The cells repeat, perhaps moved. */
    GRID_STABILITY_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_stability;

/** What is known of a pattern's future. Whatever is unknown is 0. */
typedef struct grid_fate {
    grid_stability stability; /**< Whether it has settled. */
    uint64_t settled_at;    /**< The generation at which it settled, or that the observer began at if that is later. */
    uint64_t period;        /**< The period of the cells if they repeat, and otherwise of the population. */
    int64_t dx;             /**< How far right the cells move in a period, if they repeat. */
    int64_t dy;             /**< How far down. */
    uint64_t growth_period; /**< For a gun or puffer: the population rises by the same amount in each such span. */
} grid_fate;

/** A still life, oscillator or spaceship on a board. */
typedef struct grid_object {
    const char *apgcode; /**< NULL if it is too large, if its rule or board has none, or if `period` is 0. */
    uint64_t period;     /**< 0 for cells that do not repeat by themselves on the plane. */
    int64_t dx;          /**< How far right it moves in a period. */
    int64_t dy;          /**< How far down. */
    uint64_t population; /**< At the board's generation. */
    grid_rect bounds;    /**< At the board's generation. On a torus, they may reach past the right or bottom edge. */
} grid_object;

/** Follows one board until it settles. Between the calls that take both, the board must not be changed or run. */
typedef struct grid_observer grid_observer;

/** @name Settling and naming
 * @{ */

/**
 * Makes an observer of a board as it is now. The caller frees it with grid_observer_destroy().
 *
 * On an endless board, it comes to hold up to six copies of the board. On a bounded board, it keeps up to 192 bytes a
 * generation. A NULL allocator means malloc.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_observer_create(const grid_life *life, const grid_allocator *allocator,
                                          grid_observer **observer);

/** Frees an observer. Accepts NULL. */
GRID_API void grid_observer_destroy(grid_observer *observer);

/**
 * grid_life_run(), but it stops once the pattern is seen to have settled, which is some time after `settled_at`.
 *
 * A run may be cut into calls of any length, with the same result. It looks at an endless board ever more rarely, so a
 * long run costs less than twice what grid_life_run() does, and a period of p generations may go unseen until the run
 * is 200 p long. A bounded board takes a pass at each generation.
 *
 * `fate` gets what is known so far, with a `growth_period` of 0.
 *
 * @return What grid_life_run() does, GRID_ERR_MEMORY, or GRID_ERR_ARGUMENT if the board is not at the generation where
 *         the observer left it.
 */
GRID_API grid_status grid_observer_run(grid_observer *observer, grid_life *life, uint64_t generations,
                                       grid_life_progress_fn progress, void *context, grid_fate *fate);

/**
 * Takes a last, closer look at a board that has reached its limit unsettled, by running a copy a little further.
 *
 * It finds a pattern that has only just settled, and the `growth_period` of a gun or puffer, which is a heuristic. It
 * sees periods of up to 512 in a small pattern, and up to a sixteenth of the run so far in any, to at most 32,768. If
 * the cells as a whole repeat, it sees a period as long as the run, up to about 2^30 divided by the population. It adds
 * nothing for a bounded board, or one that has settled. With other rules and boards, it seeks only a repeat of the
 * whole, and neither call sees a period above about 2^28 divided by the population.
 *
 * @return What grid_observer_run() does.
 */
GRID_API grid_status grid_observer_conclude(grid_observer *observer, const grid_life *life,
                                            grid_life_progress_fn progress, void *context, grid_fate *fate);

/**
 * Names the whole of a pattern as one object. Its `period` is 0 unless the observer found GRID_STABILITY_EXACT.
 *
 * An empty board is `xs0_0`. The apgcode belongs to the observer, and is valid until the next call that takes it.
 * Takes time linear in the period times the area.
 *
 * @return GRID_ERR_MEMORY, or GRID_ERR_ARGUMENT as for grid_observer_run().
 */
GRID_API grid_status grid_observer_identify(grid_observer *observer, const grid_life *life,
                                            grid_life_progress_fn progress, void *context, grid_object *object);

/**
 * Lists the objects of a pattern that has settled, by their top rows and then their left columns.
 *
 * If it has not settled, the list has the objects that stand clear for now, and each part that is still changing is an
 * entry of period 0. So are cells that need the edge of a bounded board, or that reach around a torus. Takes time about
 * linear in the period times the population.
 *
 * `objects` gets the list, which belongs to the observer and is valid until the next call that takes it. `count` gets
 * its length.
 *
 * @return GRID_ERR_LIMIT above GRID_OBJECT_MAX_POPULATION, GRID_ERR_UNSUPPORTED for a rule that has B0 or is not plain
 *         and for a board with GRID_EDGES_OTHER, GRID_ERR_MEMORY, or GRID_ERR_ARGUMENT as for grid_observer_run().
 */
GRID_API grid_status grid_observer_separate(grid_observer *observer, const grid_life *life,
                                            grid_life_progress_fn progress, void *context, const grid_object **objects,
                                            size_t *count);

/**
 * Writes a speed in the usual notation, with a NUL: "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique".
 *
 * The fraction is in its lowest terms. What does not move, or has period 0, gives "".
 */
GRID_API void grid_speed_text(uint64_t period, int64_t dx, int64_t dy, char text[GRID_SPEED_TEXT_SIZE]);

/**
 * Returns the common name of a well-known object, such as "glider" for `xq4_153`, or NULL. The string is static.
 *
 * The names are those of B3/S23. They hold under any rule, since a code gives the shape and the period.
 */
GRID_API const char *grid_apgcode_name(const char *apgcode);

/** @} */

/** How many soups a census remembers for each code. */
#define GRID_CENSUS_SAMPLES 10

/** How many of the longest-lived soups a census remembers. */
#define GRID_CENSUS_LONGEST 10

/** A census gives up on a soup that it finds with more live cells than this, and counts one `zz_EXPLOSIVE`. */
#define GRID_CENSUS_MAX_POPULATION 50000

/** A census gives up on a soup that is neither settled nor growing steadily by then, and counts one `zz_UNSETTLED`. */
#define GRID_CENSUS_MAX_GENERATIONS 200000

/**
 * Counts of the objects that soups leave on the plane.
 *
 * Besides apgcodes and the two `zz` codes, there is `yl` and the growth period for a gun or puffer, which counts once
 * with all that it lays once its growth is steady. An object too large for an apgcode is `ov_s` and its population, or
 * `ov_p` or `ov_q` and its period.
 *
 * A census runs on the caller's thread. For several threads, give each its own census, and add them up with
 * grid_census_add_tally() and grid_census_add_lifespan(). The sum does not depend on how the soups were shared out, or
 * on their order.
 */
typedef struct grid_census grid_census;

/** What a census knows of one code. */
typedef struct grid_tally {
    const char *code;                      /**< An apgcode, or one of the census's other codes. */
    uint64_t count;                        /**< How many there were in all. It saturates. */
    uint64_t samples[GRID_CENSUS_SAMPLES]; /**< The lowest numbers of the soups that left one, in rising order. */
    size_t sample_count;                   /**< How many of `samples` are in use. */
} grid_tally;

/** How long a soup lived. */
typedef struct grid_lifespan {
    uint64_t soup;        /**< Its number. */
    uint64_t generations; /**< Its `settled_at`. */
} grid_lifespan;

/**
 * Supplies the next soup and a number for it, or returns false to end the run.
 *
 * It points `*cells` at words of its own, which must stay valid until it is next called.
 */
typedef bool (*grid_soup_fn)(void *context, uint64_t *number, grid_bitmap *cells);

/** @name A census
 * @{ */

/**
 * Makes an empty census, with a copy of the rule. The caller frees it with grid_census_destroy().
 *
 * It takes about 2 MiB. A NULL rule is B3/S23, and a NULL allocator means malloc.
 *
 * @return GRID_ERR_UNSUPPORTED for a rule that has B0 or is not plain, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_census_create(const grid_rule *rule, const grid_allocator *allocator, grid_census **census,
                                        grid_error *error);

/** Frees a census. Accepts NULL. */
GRID_API void grid_census_destroy(grid_census *census);

/**
 * Runs each soup that `next` supplies until it settles, and counts what it leaves.
 *
 * Each call ends by timing its longest-lived soups exactly, which takes up to some tens of milliseconds, so give it
 * many soups. `next` is the place to show progress and to stop. `progress` is called only within a soup that takes
 * long, with that soup's board. If it stops the run, or the run fails, the last soup supplied is not counted.
 *
 * Memory is kept for reuse, so only a new code, or a soup that needs more than any before it, allocates.
 *
 * Both callbacks are given `context`. `counted` gets how many soups this call counted, even if it fails. They are the
 * first that were supplied.
 *
 * @return GRID_ERR_ARGUMENT for a stride shorter than a row, or GRID_ERR_MEMORY, after which the longest-lived soups
 *         may be incomplete until a later run succeeds.
 */
GRID_API grid_status grid_census_run(grid_census *census, grid_soup_fn next, grid_life_progress_fn progress,
                                     void *context, uint64_t *counted);

/**
 * Lists the tallies, the commonest first and then by code in ASCII order. The codes live as long as the census.
 *
 * Takes time n log n in the codes.
 *
 * @return How many there are, which may be more than `capacity`.
 */
GRID_API size_t grid_census_tallies(const grid_census *census, grid_tally *out, size_t capacity);

/**
 * Lists the longest-lived of the soups that settled, the longest first and then by number.
 *
 * @return How many there are, which is at most GRID_CENSUS_LONGEST.
 */
GRID_API size_t grid_census_lifespans(const grid_census *census, grid_lifespan *out, size_t capacity);

/**
 * Adds a tally from another census, or from a saved one. The code is copied.
 *
 * @return GRID_ERR_ARGUMENT for more than GRID_CENSUS_SAMPLES samples, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_census_add_tally(grid_census *census, const grid_tally *tally);

/** Adds a lifespan from another census, or from a saved one. It is kept if it is among the longest. */
GRID_API void grid_census_add_lifespan(grid_census *census, grid_lifespan lifespan);

/** @} */

#ifdef __cplusplus
}
#endif

#endif

/**
 * @file
 * What a pattern becomes: when it settles, the objects that it leaves, their names, and a census of many soups.
 *
 * An *object* is a still life, which never changes, an oscillator, which repeats in place, or a spaceship, which
 * repeats and moves. Each generation of its cycle is a *phase*. A *soup* is a patch of random cells.
 *
 * To find what a board becomes, make a grid_observer for it, call grid_observer_run(), and check the `stability` of the
 * grid_fate. Then grid_observer_separate() lists the objects, and grid_observer_identify() names the pattern as a
 * whole.
 *
 * **Settling.** A pattern on the plane has settled when all that remains is periodic, and whatever moves can never meet
 * anything. The observer proves this. The pattern is said to have settled at the first generation from which every
 * final object is in its cycle. A bounded board has settled when its cells repeat, perhaps moved. It also counts as
 * settled when its population has long been periodic, which is a heuristic and not a proof.
 *
 * **Separation.** Cells are one object if they touch or act on each other at some phase. A cluster whose parts would
 * each run the same alone, such as two blocks side by side, a traffic light or two ships in convoy, counts as those
 * parts.
 *
 * **Apgcodes** are the names that Catagolue gives to objects, such as `xq4_153` for the glider. A code starts with `xs`
 * and the population for a still life, `xp` and the period for an oscillator, or `xq` and the period for a spaceship.
 * The rest spells the cells. Of the spellings in every phase and orientation, the code is the shortest, and then the
 * first in ASCII order. Only the orientations that leave the rule unchanged are tried, so grid_pattern_parse() always
 * reads a code as a working object.
 *
 * **Other rules and boards.** Separation and apgcodes need a plain rule (see rule.h) without B0, on the plane, a torus
 * or a rectangle. Under other rules and on other boards, a pattern has settled only when all of its cells repeat with
 * the same states, so one whose ships escape never settles. The cells may have moved around a torus or a tube, or along
 * an endless side. If the cells are triangles, a move counts only if it leaves them pointing the same way. Under B0, a
 * period counts only if the background repeats too. The heuristic of a periodic population is used only for a plain
 * rule on a torus or a rectangle.
 *
 * **Progress.** Any `progress` may be NULL. It is called as in grid_life_run(), with the caller's board. If it stops a
 * call, the call returns GRID_OK with nothing found, and may be made again. The rules in core.h apply.
 */
#ifndef GRID_OBJECT_H
#define GRID_OBJECT_H

#include "life.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A pattern with up to this many live cells can be separated into objects, and can be seen to settle on an endless
 * board. At present, a larger one cannot.
 */
#define GRID_OBJECT_MAX_POPULATION 4194304

/** An object that is wider or taller than this at some phase has no apgcode. */
#define GRID_APGCODE_MAX_SIDE 1024

/** The size of a buffer that holds any text from grid_speed_text(), with its NUL. */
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
    uint64_t settled_at;      /**< The generation at which it settled, or the observer's first if that is later. */
    uint64_t period;          /**< The period of the cells if they repeat, and otherwise of the population. */
    int64_t dx;               /**< How far right the cells move in a period, if they repeat. */
    int64_t dy;               /**< How far down the cells move in a period, if they repeat. */
    uint64_t growth_period;   /**< The generations in which a gun or puffer always gains the same number of cells. */
} grid_fate;

/** A still life, oscillator or spaceship on a board. */
typedef struct grid_object {
    const char *apgcode; /**< NULL if it is too large, if its rule or board has none, or if `period` is 0. */
    uint64_t period;     /**< 0 for cells that do not repeat by themselves on the plane. */
    int64_t dx;          /**< How far right it moves in a period. */
    int64_t dy;          /**< How far down it moves in a period. */
    uint64_t population; /**< How many live cells it has at the board's generation. */
    grid_rect bounds;    /**< Where it is at that generation. On a torus, it may pass the right or bottom edge. */
} grid_object;

/** Follows one board until it settles. While an observer is in use, only grid_observer_run() may change its board. */
typedef struct grid_observer grid_observer;

/** @name Settling and naming
 * @{ */

/**
 * Makes an observer of a board as it is now. The caller frees it with grid_observer_destroy().
 *
 * On an endless board, the observer holds a few copies of the board, at present up to six. On a bounded board, its
 * memory grows with the run, at present by up to 192 bytes a generation. A NULL allocator means malloc.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_observer_create(const grid_life *life, const grid_allocator *allocator,
                                          grid_observer **observer);

/** Frees an observer. Accepts NULL. */
GRID_API void grid_observer_destroy(grid_observer *observer);

/**
 * Does what grid_life_run() does, but stops early once the pattern is seen to have settled. By then the board is some
 * way past the generation `settled_at`.
 *
 * `fate` gets what is known so far. Its `stability` is GRID_STABILITY_NONE if the generations ran out first, and its
 * `growth_period` is always 0. A run may be cut into calls of any length, with the same result.
 *
 * Watching takes time of its own. On a bounded board, the observer takes a pass at each generation. It looks at an
 * endless board ever more rarely as the run goes on, so at present a period of p generations may go unseen until the
 * run is 200 p long. On the plane, under a plain rule without B0, the looks usually cost less than the run itself.
 * Under other rules and on other boards they can cost much more, above all for a large pattern whose population does
 * not change.
 *
 * @return What grid_life_run() does, GRID_ERR_MEMORY, or GRID_ERR_ARGUMENT if the board is not at the generation where
 *         the observer left it.
 */
GRID_API grid_status grid_observer_run(grid_observer *observer, grid_life *life, uint64_t generations,
                                       grid_life_progress_fn progress, void *context, grid_fate *fate);

/**
 * Takes a last, closer look at a board that grid_observer_run() left unsettled, by running a copy a little further.
 *
 * It finds a pattern that has only just settled. It also finds the `growth_period` of a gun or puffer, by a heuristic.
 * `fate` gets what is then known. For a bounded board, or one that has settled, the call adds nothing. Under the other
 * rules and on the other boards that this file's introduction describes, it looks only for a repeat of the whole
 * pattern.
 *
 * At present, these are the longest periods that it sees:
 * - In a small pattern, it sees periods of up to 512.
 * - In any pattern, it sees periods of up to a sixteenth of the run so far, to at most 32,768.
 * - If the cells repeat as a whole, it sees a period as long as the run, up to about 2^30 divided by the population.
 * - Under other rules and on other boards, neither this call nor grid_observer_run() sees a period above about 2^28
 *   divided by the population.
 *
 * @return What grid_observer_run() does.
 */
GRID_API grid_status grid_observer_conclude(grid_observer *observer, const grid_life *life,
                                            grid_life_progress_fn progress, void *context, grid_fate *fate);

/**
 * Names the whole of a pattern as one object. Its `period` is 0 unless the observer found GRID_STABILITY_EXACT.
 *
 * An empty board is `xs0_0`. The apgcode belongs to the observer, and is valid until the next call that takes it. At
 * present it takes time linear in the period times the area.
 *
 * @return GRID_ERR_MEMORY, or GRID_ERR_ARGUMENT as for grid_observer_run().
 */
GRID_API grid_status grid_observer_identify(grid_observer *observer, const grid_life *life,
                                            grid_life_progress_fn progress, void *context, grid_object *object);

/**
 * Lists the objects of a pattern that has settled, in the order of their top rows and then their left columns.
 *
 * If the pattern has not settled, the list has the objects that stand clear for now, and an entry with a `period` of 0
 * for each part that is still changing. Cells that depend on the edge of a bounded board, or that reach right around a
 * torus, also make an entry with a `period` of 0. At present it takes time about linear in the period times the
 * population.
 *
 * `objects` gets the list, and `count` gets its length. The list and its apgcodes belong to the observer, and are valid
 * until the next call that takes the observer.
 *
 * @return GRID_ERR_LIMIT for too many cells (see GRID_OBJECT_MAX_POPULATION), GRID_ERR_UNSUPPORTED for a rule that has
 *         B0 or is not plain and for a board with GRID_EDGES_OTHER, GRID_ERR_MEMORY, or GRID_ERR_ARGUMENT as for
 *         grid_observer_run().
 */
GRID_API grid_status grid_observer_separate(grid_observer *observer, const grid_life *life,
                                            grid_life_progress_fn progress, void *context, const grid_object **objects,
                                            size_t *count, grid_error *error);

/**
 * Writes a speed in the usual notation, with a NUL: "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique".
 *
 * The fraction is in its lowest terms. An object that does not move, or whose period is 0, gives "".
 */
GRID_API void grid_speed_text(uint64_t period, int64_t dx, int64_t dy, char text[GRID_SPEED_TEXT_SIZE]);

/**
 * Returns the common name of a well-known object, such as "glider" for `xq4_153`, or NULL. The string is static.
 *
 * The names are those of B3/S23. They hold under any rule, since a code gives the shape and the period. `apgcode` may
 * be NULL, as that of a grid_object can be, and the result is then NULL. A later release may know more names.
 */
GRID_API const char *grid_apgcode_name(const char *apgcode);

/** @} */

/** For each code, a census remembers the numbers of up to this many soups that left such an object. */
#define GRID_CENSUS_SAMPLES 10

/** How many of the longest-lived soups a census remembers. */
#define GRID_CENSUS_LIFESPANS 10

/** A census gives up on a soup that it finds with more live cells than this, and counts one `zz_EXPLOSIVE`. */
#define GRID_CENSUS_MAX_POPULATION 50000

/**
 * A census gives up on a soup that is neither settled nor growing steadily after this many generations, and counts one
 * `zz_UNSETTLED`.
 */
#define GRID_CENSUS_MAX_GENERATIONS 200000

/**
 * Counts of the objects that soups leave on the plane.
 *
 * Most codes are apgcodes, and the two that start with `zz` count the soups that were given up. The code of a gun or
 * puffer is `yl` and its growth period. It counts as one object, together with all that it lays after its growth
 * becomes steady. The code of an object that is too large for an apgcode is `ov_s` and the population for a still life,
 * `ov_p` and the period for an oscillator, or `ov_q` and the period for a spaceship.
 *
 * A census runs on the caller's thread. For several threads, give each its own census, and add them up with
 * grid_census_add_tally() and grid_census_add_lifespan(). The sum does not depend on how the soups were shared out, or
 * on their order.
 */
typedef struct grid_census grid_census;

/** What a census knows of one code. */
typedef struct grid_tally {
    const char *code;                      /**< An apgcode, or one of the census's other codes. */
    uint64_t count;                        /**< How many there were in all, or UINT64_MAX if more. */
    uint64_t samples[GRID_CENSUS_SAMPLES]; /**< The lowest numbers of the soups that left one, in rising order. */
    size_t sample_count;                   /**< How many of `samples` are in use. */
} grid_tally;

/** How long a soup lived. */
typedef struct grid_lifespan {
    uint64_t soup;        /**< The number that the grid_soup_fn gave it. */
    uint64_t generations; /**< The generation at which it settled. */
} grid_lifespan;

/**
 * Supplies the next soup and returns true, or returns false to end the run.
 *
 * It stores a number of its choice in `*number`, by which the census will name the soup. It makes `*cells` a view of
 * the soup in its own memory, which must stay valid until it is next called.
 */
typedef bool (*grid_soup_fn)(void *context, uint64_t *number, grid_bitmap *cells);

/** @name A census
 * @{ */

/**
 * Makes an empty census, with a copy of the rule. The caller frees it with grid_census_destroy().
 *
 * At present it takes about 2 MiB. A NULL rule is B3/S23, and a NULL allocator means malloc.
 *
 * @return GRID_ERR_UNSUPPORTED for a rule that has B0 or is not plain, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_census_create(const grid_rule *rule, const grid_allocator *allocator, grid_census **census,
                                        grid_error *error);

/** Frees a census. Accepts NULL. */
GRID_API void grid_census_destroy(grid_census *census);

/**
 * Runs each soup that `next` supplies until it settles, and counts the objects that it leaves.
 *
 * Give each call many soups, because it ends by finding exactly how long its longest-lived soups lasted, which at
 * present takes up to some tens of milliseconds. Memory is kept for reuse, so a long run seldom allocates: at present,
 * only for a new code, or for a soup that needs more memory than any before it.
 *
 * Both callbacks are given `context`. `next` is the place to show progress and to stop. `progress` is called only
 * during a soup that takes long, with that soup's board. If `progress` stops the run, or the run fails, the last soup
 * supplied is not counted.
 *
 * `counted` gets how many soups this call counted, even if it fails. Those are always the first soups that were
 * supplied.
 *
 * @return GRID_ERR_ARGUMENT for a stride shorter than a row, or GRID_ERR_MEMORY. After GRID_ERR_MEMORY, the list of the
 *         longest-lived soups may be incomplete until a later run succeeds.
 */
GRID_API grid_status grid_census_run(grid_census *census, grid_soup_fn next, grid_life_progress_fn progress,
                                     void *context, uint64_t *counted);

/**
 * Lists the tallies, the commonest first and then by code in ASCII order. The codes live as long as the census.
 *
 * For n codes, it takes time in proportion to n log n.
 *
 * @return How many there are, which may be more than `capacity`.
 */
GRID_API size_t grid_census_tallies(const grid_census *census, grid_tally *out, size_t capacity);

/**
 * Lists the longest-lived of the soups that settled, the longest first and then by number.
 *
 * @return How many there are, which is at most GRID_CENSUS_LIFESPANS.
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

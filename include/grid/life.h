/**
 * @file
 * The Game of Life: one step on the caller's bitmaps, and a board for long runs.
 *
 * Any position is valid to read. A board's threads work only while a call runs it, so a board is shared like any other
 * object. A cell is alive if its state is not 0, and a live cell of a bitmap is written as state 1.
 *
 * A call that "takes a pass" reads the parts of the board that have live cells. HashLife holds parts that are alike
 * once, and a pass then reads each of them once at most. The rules in core.h apply.
 */
#ifndef GRID_LIFE_H
#define GRID_LIFE_H

#include "rule.h"

#ifdef __cplusplus
extern "C" {
#endif

/** grid_rule_step() for B3/S23 on a torus. */
GRID_API grid_status grid_life_step(const grid_bitmap *from, grid_bitmap *to);

/** A board for long runs: cells in a private layout, a rule and a generation count. */
typedef struct grid_life grid_life;

/**
 * The shape of a board.
 *
 * A board from a grid_reader may have GRID_EDGES_OTHER, and then one of its sides may be 0, which means endless.
 */
typedef struct grid_board {
    int32_t width;    /**< In cells; 0 for the unbounded plane. */
    int32_t height;   /**< In cells; 0 for the unbounded plane. */
    grid_edges edges; /**< Means nothing on the unbounded plane. */
} grid_board;

/** The bytes that a board's suffix may take, with its NUL. */
#define GRID_BOARD_SUFFIX_SIZE 40

/**
 * A view of the caller's memory, with a byte for each cell's state. Cell (x, y) is `bytes[y * stride + x]`.
 *
 * A size of 0 or less means empty.
 */
typedef struct grid_bytemap {
    uint8_t *bytes; /**< The first row. May be NULL if the bytemap is empty. */
    size_t stride;  /**< Bytes from one row to the next: at least `width`. */
    int32_t width;  /**< In cells. */
    int32_t height; /**< In cells. */
} grid_bytemap;

/** How a board is run. The cells are the same under each. */
typedef enum grid_algorithm {
    GRID_ALGORITHM_DIRECT = 0, /**< Computes every generation. It is the fastest on a soup. */
    GRID_ALGORITHM_AUTO,       /**< Moves between the other two, by what the run has cost so far. */
    GRID_ALGORITHM_HASHLIFE,   /**< Computes each distinct part once. It is the fastest on a regular pattern. */
    GRID_ALGORITHM_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_algorithm;

/** The bytes that grid_life_population_text() may write, which is enough for any board. */
#define GRID_POPULATION_TEXT_SIZE 40

/**
 * Hears how a run is going, and returns whether it should go on.
 *
 * `life` is whole, at the generation that it reports, and may be read but not changed.
 */
typedef bool (*grid_life_progress_fn)(void *context, const grid_life *life);

/** @name Making and setting up a board
 * @{ */

/**
 * Makes an empty board with rule B3/S23 and one thread. Its top-left cell is (0, 0).
 *
 * Each side may be 1 to INT32_MAX. It takes and clears all of its memory now: two bits a cell, with rows rounded up to
 * 64 cells, and up to 1 MiB a thread. The caller frees `*life` with grid_life_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_ARGUMENT for a size under 1 or edges that are live or unknown, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_life_create(int32_t width, int32_t height, grid_edges edges, const grid_allocator *allocator,
                                      grid_life **life);

/**
 * Makes an empty unbounded plane with rule B3/S23 and one thread. The caller frees it with grid_life_destroy().
 *
 * Memory and time follow the cells, not their distance, and areas that are still or of period 2 take no time. A live
 * cell's coordinates may be from 64 - 2^62 to 2^62 - 1.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_life_create_unbounded(const grid_allocator *allocator, grid_life **life);

/**
 * Makes a board with the same shape, rule, algorithm, cache limit, generation and cells, and one thread.
 *
 * Costs a new board and a pass. The caller frees `*copy` with grid_life_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_life_copy(const grid_life *life, const grid_allocator *allocator, grid_life **copy);

/** Frees a board and ends its threads. Accepts NULL. */
GRID_API void grid_life_destroy(grid_life *life);

/** Empties the board and sets the generation to 0. Keeps the settings, the memory and any cache. Takes a pass. */
GRID_API void grid_life_clear(grid_life *life);

/** Returns the board's size and edges. */
GRID_API grid_board grid_life_board(const grid_life *life);

/** Writes what follows a rule to name the board, such as `:T64,48` or `:K40*,20`. For the plane it is "". */
GRID_API void grid_life_board_suffix(const grid_life *life, char suffix[GRID_BOARD_SUFFIX_SIZE]);

/**
 * Changes the rule, keeping the cells. The board keeps a copy. A NULL rule is B3/S23.
 *
 * On the unbounded plane, it takes a pass. A change to or from a rule that is not plain moves the cells to another
 * form, which takes a pass and memory for both forms at once.
 *
 * Under a rule with B0, empty space comes alive. A bounded board holds the true states. An endless one takes such a
 * rule only from a grid_reader, and holds the cells that differ from the background, as Golly does. With S8 the
 * background is always alive, and without S8 it is alive in the odd generations.
 *
 * @return GRID_ERR_UNSUPPORTED if the board or its algorithm cannot run the rule, GRID_ERR_ARGUMENT if a cell has a
 *         state that the rule lacks, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_life_set_rule(grid_life *life, const grid_rule *rule, grid_error *error);

/** Returns the board's rule, valid until the next grid_life_set_rule() or grid_life_destroy(). */
GRID_API const grid_rule *grid_life_rule(const grid_life *life);

/**
 * Sets the most threads that grid_life_advance() may use, the caller's included.
 *
 * 0 means grid_usable_cores().
 *
 * The cells are the same at every count. A board uses fewer threads where more would cost time, and one in a library
 * built without threads. They start in this call, sleep between runs, and end with the next change or the board.
 * More than 256 are never used.
 *
 * The child of a fork() between runs has the board without its threads. It may run the board on one thread, start new
 * threads with this call, or free the board.
 *
 * @return GRID_ERR_ARGUMENT if negative, or GRID_ERR_MEMORY if memory or a thread could not be had.
 */
GRID_API grid_status grid_life_set_threads(grid_life *life, int threads);

/**
 * Chooses how the board is run, keeping the cells. For long runs, GRID_ALGORITHM_AUTO is nearly always the best.
 *
 * A new board is DIRECT, unless it was made from a pattern that a grid_reader read. HashLife runs on one thread,
 * on the plane, for rules that look no farther than the 3x3 block. Anywhere else, AUTO is DIRECT. A change to DIRECT or
 * HASHLIFE may move the cells to another form, which takes a pass and memory for both forms at once.
 *
 * @return GRID_ERR_UNSUPPORTED where HASHLIFE cannot run, GRID_ERR_ARGUMENT for an unknown algorithm, or
 *         GRID_ERR_MEMORY. AUTO never fails.
 */
GRID_API grid_status grid_life_set_algorithm(grid_life *life, grid_algorithm algorithm, grid_error *error);

/**
 * Sets about how many bytes HashLife may keep. Past that, it forgets what it has used least recently.
 *
 * The limit is 256 MiB at first, and a new one takes effect at the next run or edit. A tight limit makes a run slower,
 * and never wrong. It gives way where the cells themselves, and one short jump, need more, and for a moment while a
 * table grows. For a hard cap, use an allocator that refuses: HashLife forgets then too.
 */
GRID_API void grid_life_set_cache_limit(grid_life *life, uint64_t bytes);

/** @}
 * @name Cells in and out, and running
 * @{ */

/**
 * Replaces the rectangle whose top-left cell is (x, y) with `cells`, dead cells too. On a torus, coordinates wrap.
 *
 * Nothing wraps on a board with GRID_EDGES_OTHER: all its edges count as dead here. Takes time linear in the bitmap's
 * words, as does grid_life_read().
 *
 * @return GRID_ERR_ARGUMENT for a live cell past a dead edge, a bitmap larger than the torus, or a stride shorter
 *         than a row. On the unbounded plane, GRID_ERR_MEMORY, or GRID_ERR_LIMIT for a live cell too far out.
 */
GRID_API grid_status grid_life_write(grid_life *life, int64_t x, int64_t y, const grid_bitmap *cells);

/**
 * Fills `cells` with the rectangle whose top-left cell is (x, y).
 *
 * On a torus, coordinates wrap, as often as the bitmap's size takes. Past a dead edge, cells read as dead.
 *
 * @return GRID_ERR_ARGUMENT for a stride shorter than a row.
 */
GRID_API grid_status grid_life_read(const grid_life *life, int64_t x, int64_t y, grid_bitmap *cells);

/**
 * grid_life_write() for cells of any state. It borrows up to nine bits a cell from the board's allocator.
 *
 * @return GRID_ERR_ARGUMENT for a state that the rule lacks, GRID_ERR_MEMORY, or what grid_life_write() does.
 */
GRID_API grid_status grid_life_write_states(grid_life *life, int64_t x, int64_t y, const grid_bytemap *states);

/** grid_life_read() for the cells' states. */
GRID_API grid_status grid_life_read_states(const grid_life *life, int64_t x, int64_t y, grid_bytemap *states);

/**
 * Fills `dots` with a reduced view of the board, for drawing one that is larger than the screen.
 *
 * Each dot stands for a square of `scale` cells a side, and is set if any of them is alive. The top-left dot's square
 * starts at cell (x, y). Nothing wraps: past any edge, even that of a torus, cells read as dead. Takes a pass at most,
 * and under HashLife time about linear in the dots, however many cells they stand for.
 *
 * @return GRID_ERR_ARGUMENT for a scale under 1, or a stride shorter than a row.
 */
GRID_API grid_status grid_life_read_reduced(const grid_life *life, int64_t x, int64_t y, int64_t scale,
                                            grid_bitmap *dots);

/**
 * Runs the rule for some generations. If it fails, the board is whole, at the generation that it reports.
 *
 * That may be later than the one that it began at. Run directly, a generation takes time linear in the area, less what
 * is empty. Under HashLife, the time follows the number of distinct scenes in the run.
 *
 * A bounded board is fastest at 256 or more generations a call, and never allocates here. The unbounded plane gains
 * a little from long calls, and HashLife gains without limit, so ask for a whole run at once.
 *
 * @return GRID_ERR_LIMIT if the generation count would pass UINT64_MAX. On the unbounded plane, GRID_ERR_MEMORY, or
 *         GRID_ERR_LIMIT when cells reach its end. Just where that is noticed depends on the algorithm.
 */
GRID_API grid_status grid_life_advance(grid_life *life, uint64_t generations);

/**
 * grid_life_advance(), with a callback that can show the run's progress or stop it.
 *
 * `progress` is called some tens of times a second, and a few times a second on a very large board, so a short run may
 * not call it at all. Under HashLife, the generation may stay the same for many calls and then leap. A run that it
 * stops returns GRID_OK, and grid_life_generation() says how far it came. A later run carries on with the unfinished
 * work, so this is also the way to run for one frame of an animation. `progress` may be NULL.
 *
 * @return What grid_life_advance() does.
 */
GRID_API grid_status grid_life_run(grid_life *life, uint64_t generations, grid_life_progress_fn progress,
                                   void *context);

/** Returns the state of one cell, which is 0 or 1 under a rule with two states. Takes about constant time. */
GRID_API int grid_life_get(const grid_life *life, int64_t x, int64_t y);

/**
 * Gives one cell a state. For many cells, grid_life_write() is much faster.
 *
 * @return GRID_ERR_ARGUMENT for a state that the rule lacks, or what grid_life_write() does.
 */
GRID_API grid_status grid_life_set(grid_life *life, int64_t x, int64_t y, int state);

/** @}
 * @name The whole board
 * @{ */

/**
 * Returns a hash of the live cells' positions and states, and of nothing else. Takes a pass over them.
 *
 * It is the same on every machine, path and kind of board, but may change between releases, so do not store it.
 */
GRID_API uint64_t grid_life_hash(const grid_life *life);

/** Returns how many cells are alive, or UINT64_MAX if there are more. Takes a pass, of less than half a generation. */
GRID_API uint64_t grid_life_population(const grid_life *life);

/** Writes the exact population in decimal, with a NUL. Under HashLife it can pass UINT64_MAX. Takes a pass. */
GRID_API void grid_life_population_text(const grid_life *life, char text[GRID_POPULATION_TEXT_SIZE]);

/** Returns the generation count. */
GRID_API uint64_t grid_life_generation(const grid_life *life);

/** Sets the generation count, as when resuming a saved run. The cells do not change. */
GRID_API void grid_life_set_generation(grid_life *life, uint64_t generation);

/** Returns whether any cell is alive. `bounds` gets the least rectangle that holds all, or zeros. Takes a pass. */
GRID_API bool grid_life_bounds(const grid_life *life, grid_rect *bounds);

/**
 * Lists the live cells, in an order that may change between releases. Takes a pass.
 *
 * @param life      The board.
 * @param[out] out  Gets the first `capacity` cells. May be NULL when `capacity` is 0.
 * @param capacity  The length of `out`.
 * @return grid_life_population(), which may be more than `capacity`.
 */
GRID_API uint64_t grid_life_cells(const grid_life *life, grid_cell *out, size_t capacity);

/** @} */

/**
 * Takes a block of a board whose top-left cell is (x, y). `cells` is valid only during the call.
 *
 * Any status but GRID_OK stops the visit, which returns it.
 */
typedef grid_status (*grid_life_visit_fn)(void *context, int64_t x, int64_t y, const grid_bitmap *cells);

/** @name The whole board
 * @{ */

/**
 * Passes every live cell to `visit`, a block at a time, without allocating. Takes time linear in the blocks.
 *
 * The blocks do not overlap, their `x` is a multiple of 64, and none is all dead. Their size and order may change
 * between releases. `visit` must not change the board.
 */
GRID_API grid_status grid_life_visit(const grid_life *life, grid_life_visit_fn visit, void *context);

/** @} */

#ifdef __cplusplus
}
#endif

#endif

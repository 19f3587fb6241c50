/**
 * @file
 * The Game of Life and other rules: one step on the caller's bitmaps, and a board for long runs.
 *
 * Any position is valid to read. A board's threads work only while a call runs it, so a board is shared like any other
 * object. A cell is alive if its state is not 0, and a live cell of a bitmap is written as state 1.
 *
 * A board is *bounded* if it has both a width and a height. It is *endless* if it is the unbounded plane, or a tube or
 * a strip that has no end along one side.
 *
 * A call that "takes a pass" reads the parts of the board that have live cells. HashLife (see grid_algorithm) stores
 * parts that are alike only once, so a pass may then take far less time than the population suggests. The rules in
 * core.h apply.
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
 * A board from a grid_reader may have GRID_EDGES_OTHER, and then its width or its height may be 0, which means that it
 * is endless that way. grid_life_board_suffix() tells which board it is.
 */
typedef struct grid_board {
    int32_t width;    /**< In cells; 0 for the unbounded plane. */
    int32_t height;   /**< In cells; 0 for the unbounded plane. */
    grid_edges edges; /**< Means nothing on the unbounded plane. */
} grid_board;

/** The size of a buffer that holds any suffix from grid_life_board_suffix(), with its NUL. */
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

/** How a board is run. Every algorithm gives the same cells, and only the time and the memory differ. */
typedef enum grid_algorithm {
    GRID_ALGORITHM_DIRECT = 0, /**< Computes every generation. It is the fastest on random cells. */
    GRID_ALGORITHM_AUTO,       /**< Moves between the other two, by what the run has cost so far. */
    GRID_ALGORITHM_HASHLIFE,   /**< Computes each distinct part once. It is the fastest on a regular pattern. */
    GRID_ALGORITHM_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_algorithm;

/** The size of a buffer that holds any text from grid_life_population_text(), with its NUL. */
#define GRID_POPULATION_TEXT_SIZE 40

/**
 * Is called during a long run, and returns true to go on or false to stop.
 *
 * `life` holds the complete cells of the generation that grid_life_generation() reports. The callback may read the
 * board, but must not change it.
 */
typedef bool (*grid_life_progress_fn)(void *context, const grid_life *life);

/** @name Making and setting up a board
 * @{ */

/**
 * Makes an empty board with rule B3/S23 and one thread. Its top-left cell is (0, 0).
 *
 * Each side may be 1 to INT32_MAX. It takes and clears all of its memory now: two bits a cell, with rows rounded up to
 * 64 cells, and up to 1 MiB a thread. Only a rule that is not plain takes more, when it is set. The caller frees
 * `*life` with grid_life_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_ARGUMENT for a size under 1 or for edges other than GRID_EDGES_TORUS or GRID_EDGES_DEAD, or
 *         GRID_ERR_MEMORY.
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

/** Writes the text that names the board after a rule, such as `:T64,48` or `:K40*,20`. For the plane it is "". */
GRID_API void grid_life_board_suffix(const grid_life *life, char suffix[GRID_BOARD_SUFFIX_SIZE]);

/**
 * Changes the rule, keeping the cells. The board keeps a copy. A NULL rule is B3/S23.
 *
 * On the unbounded plane, it takes a pass. A change to or from a rule that is not plain may convert the cells to
 * another layout, which takes a pass, and memory for both layouts at once.
 *
 * Under a rule with B0, empty space comes alive. A bounded board holds the cells' true states. An endless board accepts
 * such a rule only if a grid_reader made the rule, and then holds the cells that differ from the background, as Golly
 * does. If the rule also has S8, the background is always alive. Otherwise it is alive in the odd generations.
 *
 * @return GRID_ERR_UNSUPPORTED if the board or its algorithm cannot run the rule, GRID_ERR_ARGUMENT if a cell has a
 *         state that the rule lacks, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_life_set_rule(grid_life *life, const grid_rule *rule, grid_error *error);

/** Returns the board's rule, valid until the next grid_life_set_rule() or grid_life_destroy(). */
GRID_API const grid_rule *grid_life_rule(const grid_life *life);

/**
 * Sets the most threads that grid_life_advance() may use, the caller's included. 0 means grid_usable_cores().
 *
 * The cells are the same at every count. A board uses fewer threads where more would cost time, and only one in a
 * library built without threads. The threads start in this call, sleep between runs, and end when the count is next
 * changed or the board is freed. More than 256 are never used.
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
 * A new board is DIRECT, unless it was made from a pattern that a grid_reader read. HashLife can run on the unbounded
 * plane, under any rule that looks no farther than the 3x3 block. At present it runs nowhere else, and uses one thread.
 * Where HashLife cannot run, AUTO does what DIRECT does.
 *
 * A change to DIRECT or HASHLIFE may convert the cells to another layout, which takes a pass, and memory for both
 * layouts at once.
 *
 * @return GRID_ERR_UNSUPPORTED where HASHLIFE cannot run, GRID_ERR_ARGUMENT for an unknown algorithm, or
 *         GRID_ERR_MEMORY. A change to AUTO never fails.
 */
GRID_API grid_status grid_life_set_algorithm(grid_life *life, grid_algorithm algorithm, grid_error *error);

/**
 * Sets about how many bytes HashLife may keep. Past that, it forgets some of what it has computed.
 *
 * A tight limit makes a run slower, and never wrong. A new limit takes effect at the next run or edit. At present, a
 * board starts with a limit of 256 MiB, and forgets first what it has used least recently.
 *
 * The board exceeds the limit if it needs more memory just to hold the cells and run them a short way, and for a moment
 * while a table grows. For a hard cap, use an allocator that refuses. HashLife responds to a refusal by forgetting too.
 */
GRID_API void grid_life_set_cache_limit(grid_life *life, uint64_t bytes);

/** @}
 * @name Cells in and out, and running
 * @{ */

/**
 * Replaces the rectangle whose top-left cell is (x, y) with `cells`, dead cells too. On a torus, coordinates wrap.
 *
 * Nothing wraps on a board with GRID_EDGES_OTHER: this call treats all its edges as dead. Takes time linear in the
 * bitmap's words, as does grid_life_read().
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
 * Does what grid_life_write() does, for cells of any state. During the call it may borrow memory from the board's
 * allocator, in proportion to the bytemap's size.
 *
 * @return GRID_ERR_ARGUMENT for a state that the rule lacks, GRID_ERR_MEMORY, or what grid_life_write() does.
 */
GRID_API grid_status grid_life_write_bytemap(grid_life *life, int64_t x, int64_t y, const grid_bytemap *states);

/** Does what grid_life_read() does, but gives each cell's state. */
GRID_API grid_status grid_life_read_bytemap(const grid_life *life, int64_t x, int64_t y, grid_bytemap *states);

/**
 * Fills `dots` with a reduced view of the board, for drawing one that is larger than the screen.
 *
 * Each dot stands for a square of `scale` cells a side, and is set if any of them is alive. The top-left dot's square
 * starts at cell (x, y). Nothing wraps: past any edge, even that of a torus, cells read as dead. Besides filling the
 * bitmap, it takes a pass at most. Under HashLife, the time is about linear in the dots, however many cells they stand
 * for.
 *
 * @return GRID_ERR_ARGUMENT for a scale under 1, or a stride shorter than a row.
 */
GRID_API grid_status grid_life_read_reduced(const grid_life *life, int64_t x, int64_t y, int64_t scale,
                                            grid_bitmap *dots);

/**
 * Runs the rule for some generations.
 *
 * If it fails, the board holds the complete cells of the generation that grid_life_generation() reports, which may be
 * later than the one at which the call began.
 *
 * Under GRID_ALGORITHM_DIRECT, a generation takes time linear in the area, less what is empty. Under HashLife, the time
 * depends on how many distinct arrangements of cells arise in the run.
 *
 * A bounded board is fastest at 256 or more generations a call, and never allocates here. The unbounded plane gains a
 * little from long calls, and HashLife gains without limit, so ask for a whole run at once.
 *
 * @return GRID_ERR_LIMIT if the generation count would pass UINT64_MAX. On an endless board, GRID_ERR_MEMORY, or
 *         GRID_ERR_LIMIT when cells reach the end of its coordinates. The generation at which that is noticed depends
 *         on the algorithm.
 */
GRID_API grid_status grid_life_advance(grid_life *life, uint64_t generations);

/**
 * Does what grid_life_advance() does, with a callback that can show the run's progress or stop it.
 *
 * `progress` may be NULL. It is called at intervals, so a short run may not call it at all. At present it is called
 * some tens of times a second, or a few times a second on a very large board. Under HashLife, the generation may stay
 * the same for many calls and then leap.
 *
 * If `progress` stops the run, the result is GRID_OK, and grid_life_generation() says how far the run came. A later run
 * carries on with the unfinished work, so this is also the way to run for one frame of an animation.
 *
 * @return What grid_life_advance() does.
 */
GRID_API grid_status grid_life_run(grid_life *life, uint64_t generations, grid_life_progress_fn progress,
                                   void *context);

/**
 * Returns the state of one cell, which is 0 or 1 under a rule with two states.
 *
 * It wraps and clips as grid_life_read() does. It takes constant time, except that under HashLife the time grows with
 * the logarithm of the pattern's size.
 */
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

/**
 * Returns how many cells are alive, or UINT64_MAX if there are more.
 *
 * Takes a pass. Under GRID_ALGORITHM_DIRECT and a plain rule, that costs less than half a generation.
 */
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
 * Lists the live cells, in an order that may change between releases. Takes a pass, and time for each cell listed.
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
 * Passes every live cell to `visit`, a block at a time, without allocating.
 *
 * The blocks do not overlap, their `x` is a multiple of 64, and none is all dead. Their size and order may change
 * between releases. `visit` must not change the board.
 *
 * Takes a pass, and time for each block. Parts that are alike are each visited, even though HashLife stores them once,
 * so a visit of a huge regular pattern may never finish unless `visit` stops it.
 */
GRID_API grid_status grid_life_visit(const grid_life *life, grid_life_visit_fn visit, void *context);

/** @} */

#ifdef __cplusplus
}
#endif

#endif

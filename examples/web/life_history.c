#include "life_history.h"

#include "page.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 100, MOST_BYTES = 256 << 20 };

/* Boards are kept as patterns, whose memory follows the live cells and not the board's size. */
typedef struct entry {
    grid_pattern *pattern;
    life_view view;
} entry;

static struct {
    entry entries[MOST_ENTRIES]; /* the oldest first */
    size_t count;
    size_t bytes; /* that the patterns hold */
} history;

static void *allocate(void *context, size_t size, size_t alignment)
{
    (void)context;
    if (size > MOST_BYTES - history.bytes) return NULL;
    void *block = aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
    if (block) history.bytes += size;
    return block;
}

static void release(void *context, void *block, size_t size, size_t alignment)
{
    (void)context, (void)alignment;
    history.bytes -= size;
    free(block);
}

static void forget_oldest(size_t count)
{
    for (size_t i = 0; i < count; i++) grid_pattern_destroy(history.entries[i].pattern);
    history.count -= count;
    memmove(history.entries, history.entries + count, history.count * sizeof(entry));
}

void life_history_push(const life_board *board, const life_view *view)
{
    if (history.count == MOST_ENTRIES) forget_oldest(1);
    const grid_allocator capped = {allocate, release, NULL};
    grid_pattern *pattern = NULL;
    while (life_board_snapshot(board, &capped, &pattern) != GRID_OK) {
        if (!history.count) {
            page_show("life-note", "The board was too large to keep for Undo.");
            return;
        }
        forget_oldest((history.count + 1) / 2);
    }
    history.entries[history.count++] = (entry){pattern, *view};
}

life_board life_history_pop(life_view *view)
{
    entry *latest = &history.entries[history.count - 1];
    life_board board = life_board_open(latest->pattern);
    if (!board.life) return board;
    *view = latest->view;
    grid_pattern_destroy(latest->pattern);
    history.count--;
    return board;
}

bool life_history_is_empty(void)
{
    return !history.count;
}

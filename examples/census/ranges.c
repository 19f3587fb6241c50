#include "ranges.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

cli_status ranges_add(ranges *set, range added)
{
    if (added.first >= added.end) return CLI_OK;
    if (set->count == set->capacity) {
        size_t capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY;
        range *items = realloc(set->items, capacity * sizeof *items);
        if (!items) return cli_fail("out of memory");
        set->items = items;
        set->capacity = capacity;
    }
    set->items[set->count++] = added;
    return CLI_OK;
}

static int by_first(const void *left, const void *right)
{
    const range *a = left, *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

cli_status ranges_join(ranges *set)
{
    if (!set->count) return CLI_OK;
    qsort(set->items, set->count, sizeof *set->items, by_first);
    range *last = set->items;
    for (const range *next = last + 1; next < set->items + set->count; next++) {
        if (next->first < last->end)
            return cli_fail("%s and %s overlap: soups %" PRIu64 " to %" PRIu64 " would count twice", last->source,
                            next->source, next->first, (next->end < last->end ? next->end : last->end) - 1);
        if (next->first == last->end)
            *last = (range){last->first, next->end, next->source}; /* a later range can overlap only `next` */
        else
            *++last = *next;
    }
    set->count = (size_t)(last - set->items) + 1;
    return CLI_OK;
}

uint64_t ranges_total(const ranges *set)
{
    uint64_t total = 0;
    for (size_t i = 0; i < set->count; i++) total += set->items[i].end - set->items[i].first;
    return total;
}

static int locate(const void *key, const void *item)
{
    const uint64_t *soup = key;
    const range *part = item;
    return (*soup >= part->end) - (*soup < part->first);
}

bool ranges_contain(const ranges *set, uint64_t soup)
{
    return set->count && bsearch(&soup, set->items, set->count, sizeof *set->items, locate);
}

cli_status ranges_missing(const ranges *set, range wanted, ranges *missing)
{
    for (size_t i = 0; i < set->count && set->items[i].first < wanted.end; i++) {
        if (ranges_add(missing, (range){wanted.first, set->items[i].first, wanted.source}) != CLI_OK) return CLI_FAILED;
        if (set->items[i].end > wanted.first) wanted.first = set->items[i].end;
    }
    return ranges_add(missing, wanted);
}

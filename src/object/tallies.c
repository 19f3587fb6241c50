/* Finding the tally for a code by a hash table, and listing the tallies from the commonest down. */
#include "object/tallies.h"

#include "core/bits.h"

#include <string.h>

enum { FIRST_SLOTS = 256, FIGURE_CODE_SIZE = 32 };

void grid_tallies_release(grid_work *work, grid_tallies *tallies)
{
    for (size_t i = 0; i < tallies->list.count; i++) {
        char *code = (char *)tallies->list.items[i].code;
        GRID_DELETE(&work->allocator, char, code, strlen(code) + 1);
    }
    GRID_FREE(work, &tallies->list);
    GRID_FREE(work, &tallies->slots);
}

static uint32_t *slot_for(const grid_tallies *tallies, const char *code)
{
    uint64_t hash = 0;
    for (const char *c = code; *c; c++) hash = grid_mix(hash, (unsigned char)*c);
    for (;; hash++) {
        uint32_t *slot = &tallies->slots.items[hash & (tallies->slots.count - 1)];
        if (*slot == 0 || strcmp(tallies->list.items[*slot - 1].code, code) == 0) return slot;
    }
}

static bool make_room(grid_work *work, grid_tallies *tallies)
{
    if (!GRID_RESERVE(work, &tallies->list, tallies->list.count + 1)) return false;
    if (tallies->list.count < tallies->slots.count / 2) return true;
    size_t slots = tallies->slots.count ? 2 * tallies->slots.count : FIRST_SLOTS;
    if (!GRID_RESERVE(work, &tallies->slots, slots)) return false;
    tallies->slots.count = slots;
    memset(tallies->slots.items, 0, slots * sizeof(uint32_t));
    for (uint32_t i = 0; i < tallies->list.count; i++) *slot_for(tallies, tallies->list.items[i].code) = i + 1;
    return true;
}

bool grid_tallies_find(grid_work *work, grid_tallies *tallies, const char *code, uint32_t *number)
{
    if (!make_room(work, tallies)) return false;
    uint32_t *slot = slot_for(tallies, code);
    if (*slot == 0) {
        size_t size = strlen(code) + 1;
        char *copy = GRID_NEW(&work->allocator, char, size);
        if (!copy) return grid_work_check(work, GRID_ERR_MEMORY);
        tallies->list.items[tallies->list.count++] = (grid_tally){.code = memcpy(copy, code, size)};
        *slot = (uint32_t)tallies->list.count;
    }
    *number = *slot - 1;
    return true;
}

void grid_tallies_note(grid_work *work, grid_tallies *tallies, const char *code, grid_numbers *found)
{
    uint32_t number = 0;
    if (grid_tallies_find(work, tallies, code, &number)) (void)GRID_PUSH(work, found, number);
}

void grid_tallies_note_figure(grid_work *work, grid_tallies *tallies, const char *prefix, uint64_t figure,
                              grid_numbers *found)
{
    char code[FIGURE_CODE_SIZE] = "";
    size_t length = strlen(prefix);
    memcpy(code, prefix, length + 1);
    grid_put_decimal(code + length, figure);
    grid_tallies_note(work, tallies, code, found);
}

void grid_tallies_note_part(grid_work *work, grid_tallies *tallies, const grid_part *part, unsigned orientations,
                            grid_numbers *found)
{
    grid_inventory inventory = {.orientations = orientations};
    grid_inventory_add_separated(work, &inventory, part);
    if (grid_work_ok(work)) grid_inventory_finish(&inventory);
    for (size_t i = 0; i < inventory.objects.count && grid_work_ok(work); i++) {
        const grid_object *object = &inventory.objects.items[i];
        if (object->apgcode)
            grid_tallies_note(work, tallies, object->apgcode, found);
        else if (object->dx || object->dy)
            grid_tallies_note_figure(work, tallies, "ov_q", object->period, found);
        else if (object->period > 1)
            grid_tallies_note_figure(work, tallies, "ov_p", object->period, found);
        else
            grid_tallies_note_figure(work, tallies, "ov_s", object->population, found);
    }
    grid_inventory_release(work, &inventory);
}

void grid_tally_add_sample(grid_tally *tally, uint64_t soup)
{
    size_t place = tally->sample_count;
    while (place > 0 && tally->samples[place - 1] > soup) place--;
    if (place == GRID_CENSUS_SAMPLES || (place > 0 && tally->samples[place - 1] == soup)) return;
    if (tally->sample_count < GRID_CENSUS_SAMPLES) tally->sample_count++;
    for (size_t i = tally->sample_count - 1; i > place; i--) tally->samples[i] = tally->samples[i - 1];
    tally->samples[place] = soup;
}

static int compare_tallies(const grid_tally *a, const grid_tally *b)
{
    return a->count != b->count ? (a->count > b->count ? -1 : 1) : strcmp(a->code, b->code);
}

/* Puts a tally at the root of a heap that has the last in order on top, and sinks it to its place. */
static void sink(grid_tally *heap, size_t count, grid_tally tally)
{
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && compare_tallies(&heap[child + 1], &heap[child]) > 0;
        if (compare_tallies(&heap[child], &tally) < 0) break;
        heap[place] = heap[child];
    }
    heap[place] = tally;
}

/* A heap picks the first few and sorts them with no memory but the caller's. */
size_t grid_tallies_list(const grid_tallies *tallies, grid_tally *out, size_t capacity)
{
    size_t total = 0, kept = 0;
    for (size_t i = 0; i < tallies->list.count; i++) {
        const grid_tally *tally = &tallies->list.items[i];
        if (tally->count == 0) continue;
        total++;
        if (kept < capacity) {
            size_t place = kept++;
            for (; place > 0 && compare_tallies(&out[(place - 1) / 2], tally) < 0; place = (place - 1) / 2)
                out[place] = out[(place - 1) / 2];
            out[place] = *tally;
        } else if (kept > 0 && compare_tallies(tally, &out[0]) < 0) {
            sink(out, kept, *tally);
        }
    }
    while (kept > 1) {
        grid_tally last = out[--kept];
        out[kept] = out[0];
        sink(out, kept, last);
    }
    return total;
}

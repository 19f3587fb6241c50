/* Takes a Life board apart into its objects. That can take many seconds and cannot be cut into frames, so this code
   runs in a second copy of the program, which page/census_worker.js gives the board as a file. */
#include "life_board.h"
#include "page.h"

#include <grid/object.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_KIND = 32 + GRID_SPEED_TEXT_SIZE };

static uint64_t count_changing_cells(const grid_object *objects, size_t count)
{
    uint64_t cells = 0;
    for (size_t i = 0; i < count; i++)
        if (!objects[i].period) cells += objects[i].population;
    return cells;
}

/* A first look finds only short periods. If it leaves cells unexplained, the observer tries to prove that the board has
   settled, which also finds the long periods. */
static grid_status separate(grid_observer *observer, const grid_life *life, const grid_object **objects, size_t *count,
                            grid_error *error)
{
    grid_status status = grid_observer_separate(observer, life, NULL, NULL, objects, count, error);
    if (status != GRID_OK || !count_changing_cells(*objects, *count)) return status;
    grid_fate fate;
    status = grid_observer_conclude(observer, life, NULL, NULL, &fate);
    return status == GRID_OK ? grid_observer_separate(observer, life, NULL, NULL, objects, count, error) : status;
}

static void emit_field(const char *text, char end)
{
    page_emit(text, strlen(text));
    page_emit(&end, 1);
}

/* Passes the page a line with the object's common name, its kind and its apgcode, with tabs between them. */
static void emit_object(const grid_object *object)
{
    char speed[GRID_SPEED_TEXT_SIZE], kind[LONGEST_KIND] = "still life";
    grid_speed_text(object->period, object->dx, object->dy, speed);
    if (*speed)
        snprintf(kind, sizeof kind, "%s ship", speed);
    else if (object->period > 1)
        snprintf(kind, sizeof kind, "period %" PRIu64, object->period);
    const char *name = grid_apgcode_name(object->apgcode);
    emit_field(name ? name : "", '\t');
    emit_field(kind, '\t');
    emit_field(object->apgcode ? object->apgcode : "", '\n');
}

static void report(const grid_life *life, const grid_object *objects, size_t count)
{
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        if (!objects[i].period) continue;
        emit_object(&objects[i]);
        listed++;
    }
    char rest[96] = "";
    uint64_t changing = count_changing_cells(objects, count);
    if (changing)
        snprintf(rest, sizeof rest, ", and %" PRIu64 " cell%s in parts that were not seen to repeat", changing,
                 changing == 1 ? "" : "s");
    page_print("life-census-summary", "Generation %" PRIu64 " has %zu object%s%s.", grid_life_generation(life), listed,
               listed == 1 ? "" : "s", rest);
}

/* Passes the page a line for each object of a pattern file, and shows a summary, or why there is no census. */
PAGE_EXPORT void life_census(const char *bytes, size_t size)
{
    life_board board = life_board_parse(bytes, size);
    if (!board.life) return;
    grid_observer *observer = NULL;
    const grid_object *objects = NULL;
    size_t count = 0;
    grid_error error = {0};
    grid_status status = grid_observer_create(board.life, NULL, &observer);
    if (status == GRID_OK) status = separate(observer, board.life, &objects, &count, &error);
    if (status == GRID_OK)
        report(board.life, objects, count);
    else
        page_print("life-census-summary", "There is no census: %s.",
                   *error.message ? error.message : grid_status_text(status));
    grid_observer_destroy(observer);
    life_board_free(&board);
}

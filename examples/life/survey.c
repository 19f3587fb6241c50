#include "survey.h"

#include "common/board.h"
#include "common/interrupt.h"
#include "run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STAND_IN = 32 };

/* What keeps the library from taking a board's cells apart, or NULL. */
static const char *obstacle_to_objects(const grid_life *life)
{
    const grid_rule *rule = grid_life_rule(life);
    if (grid_rule_state_count(rule) > 2) return "under a rule with more than two states";
    if (!grid_rule_is_plain(rule)) return "under a rule file or a Larger than Life rule";
    if (grid_rule_next_state(rule, 0)) return "under a rule with B0";
    return grid_life_board(life).edges == GRID_EDGES_OTHER ? "on a board other than the plane, a torus or a rectangle"
                                                           : NULL;
}

cli_status survey_check(const arguments *args, const grid_life *life)
{
    const char *obstacle = args->census ? obstacle_to_objects(life) : NULL;
    return obstacle ? cli_fail("--census cannot separate objects %s; --identify works on the whole pattern", obstacle)
                    : CLI_OK;
}

cli_status survey_start(survey *found, const grid_life *life, double deadline, const memory_cap *memory)
{
    found->deadline = deadline;
    if (grid_observer_create(life, &memory->allocator, &found->observer) == GRID_OK) return CLI_OK;
    return memory_cap_fail(memory, "the search for a repeat");
}

static bool may_go_on(void *context, const grid_life *life)
{
    (void)life;
    survey *found = context;
    found->stopped = interrupt_pending() || run_is_past(found->deadline);
    return !found->stopped;
}

static grid_status identify(survey *found, const grid_life *life)
{
    grid_object whole;
    grid_status status = grid_observer_identify(found->observer, life, may_go_on, found, &whole);
    if (status != GRID_OK || !whole.apgcode) return status;
    found->apgcode = strdup(whole.apgcode);
    return found->apgcode ? GRID_OK : GRID_ERR_MEMORY;
}

/* An object with no apgcode gets the code that grid_census would give it. */
static const char *code_of(const grid_object *object, char stand_in[LONGEST_STAND_IN])
{
    if (object->apgcode) return object->apgcode;
    if (!object->period) return "zz_UNSETTLED";
    int kind = object->dx || object->dy ? 'q' : object->period > 1 ? 'p' : 's';
    snprintf(stand_in, LONGEST_STAND_IN, "ov_%c%" PRIu64, kind, kind == 's' ? object->population : object->period);
    return stand_in;
}

/* The census only adds up and sorts, so its rule does not matter. */
static grid_status count_objects(survey *found, const grid_life *life)
{
    const grid_object *objects = NULL;
    size_t count = 0;
    grid_status status = grid_observer_separate(found->observer, life, may_go_on, found, &objects, &count, NULL);
    if (status != GRID_OK || found->stopped) return status;
    status = grid_census_create(NULL, NULL, &found->census, NULL);
    for (size_t i = 0; i < count && status == GRID_OK; i++) {
        char stand_in[LONGEST_STAND_IN];
        status =
            grid_census_add_tally(found->census, &(grid_tally){.code = code_of(&objects[i], stand_in), .count = 1});
    }
    size_t codes = status == GRID_OK ? grid_census_tallies(found->census, NULL, 0) : 0;
    if (!codes) return status;
    found->tallies = calloc(codes, sizeof *found->tallies);
    if (!found->tallies) return GRID_ERR_MEMORY;
    found->tally_count = grid_census_tallies(found->census, found->tallies, codes);
    return GRID_OK;
}

static cli_status take_census(survey *found, const grid_life *life, const memory_cap *memory)
{
    grid_status status = count_objects(found, life);
    if (status == GRID_ERR_LIMIT)
        return cli_fail("--census takes at most %d live cells: choose a part with --crop", GRID_OBJECT_MAX_POPULATION);
    return status == GRID_OK ? CLI_OK : memory_cap_fail(memory, "the census");
}

cli_status survey_finish(survey *found, const arguments *args, const grid_life *life, const memory_cap *memory)
{
    grid_status status = GRID_OK;
    if (!found->fate.stability && may_go_on(found, life))
        status = grid_observer_conclude(found->observer, life, may_go_on, found, &found->fate);
    if (status == GRID_OK && args->identify && may_go_on(found, life)) status = identify(found, life);
    if (status != GRID_OK) return run_report(status, life, memory);
    if (args->census && may_go_on(found, life)) return take_census(found, life, memory);
    if (found->fate.stability || board_is_bounded(grid_life_board(life))) return CLI_OK;
    if (grid_life_population(life) > GRID_OBJECT_MAX_POPULATION)
        cli_note("a pattern of over %d cells is never seen to settle on the plane", GRID_OBJECT_MAX_POPULATION);
    else if (obstacle_to_objects(life))
        cli_note("%s, a pattern settles only if it repeats as a whole, with no ships escaping",
                 obstacle_to_objects(life));
    return CLI_OK;
}

void survey_discard(survey *found)
{
    grid_observer_destroy(found->observer);
    grid_census_destroy(found->census);
    free(found->apgcode);
    free(found->tallies);
}

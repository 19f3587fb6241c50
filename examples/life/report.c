#include "report.h"

#include "common/life_summary.h"

#include <inttypes.h>

enum { LONGEST_ADDITION = 256 };

#define JSON_CYCLE "\"settled_at\": %" PRIu64 ", \"period\": %" PRIu64
#define JSON_NO_MOVE "\"dx\": null, \"dy\": null"
#define TEXT_CYCLE " from generation %" PRIu64 ", with period %" PRIu64

static void describe_in_json(const stability *stable, char text[LONGEST_ADDITION])
{
    if (stable->kind == STABLE_EXACT)
        snprintf(text, LONGEST_ADDITION, "\"stable\": \"exact\", " JSON_CYCLE ", \"dx\": %" PRId64 ", \"dy\": %" PRId64,
                 stable->settled_at, stable->period, stable->dx, stable->dy);
    else if (stable->kind == STABLE_POPULATION)
        snprintf(text, LONGEST_ADDITION, "\"stable\": \"population\", " JSON_CYCLE ", " JSON_NO_MOVE,
                 stable->settled_at, stable->period);
    else
        snprintf(text, LONGEST_ADDITION, "\"stable\": false, \"settled_at\": null, \"period\": null, " JSON_NO_MOVE);
}

static void describe_in_words(const stability *stable, char text[LONGEST_ADDITION])
{
    if (stable->kind == STABLE_NO)
        snprintf(text, LONGEST_ADDITION, "not seen to settle");
    else if (stable->kind == STABLE_POPULATION)
        snprintf(text, LONGEST_ADDITION,
                 "the population repeats" TEXT_CYCLE " (a heuristic: the cells were not seen to repeat)",
                 stable->settled_at, stable->period);
    else if (stable->dx || stable->dy)
        snprintf(text, LONGEST_ADDITION, "the cells repeat" TEXT_CYCLE ", moved by %" PRId64 ",%" PRId64,
                 stable->settled_at, stable->period, stable->dx, stable->dy);
    else
        snprintf(text, LONGEST_ADDITION, "the cells repeat" TEXT_CYCLE, stable->settled_at, stable->period);
}

void report_print(const arguments *args, const grid_life *life, const stability *stable)
{
    life_summary summary = life_summary_of(life);
    char addition[LONGEST_ADDITION];
    if (args->until_stable) {
        (args->life.json ? describe_in_json : describe_in_words)(stable, addition);
        summary.addition = addition;
    }
    life_summary_print(arguments_text_stream(args), &summary, args->life.json);
}

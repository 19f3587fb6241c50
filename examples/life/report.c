#include "report.h"

#include "common/board.h"
#include "common/life_summary.h"

#include <inttypes.h>
#include <stdlib.h>

static void put_json_fate(FILE *out, const grid_fate *fate)
{
    bool exact = fate->stability == GRID_STABILITY_EXACT;
    if (fate->stability)
        fprintf(out, "\"stable\": \"%s\", \"settled_at\": %" PRIu64 ", \"period\": %" PRIu64,
                exact ? "exact" : "population", fate->settled_at, fate->period);
    else
        fputs("\"stable\": false, \"settled_at\": null, \"period\": null", out);
    if (exact)
        fprintf(out, ", \"dx\": %" PRId64 ", \"dy\": %" PRId64, fate->dx, fate->dy);
    else
        fputs(", \"dx\": null, \"dy\": null", out);
    if (fate->growth_period)
        fprintf(out, ", \"growth_period\": %" PRIu64, fate->growth_period);
    else
        fputs(", \"growth_period\": null", out);
}

/* No code or speed has a character that JSON would need escaped. */
static void put_json_text(FILE *out, const char *key, const char *text)
{
    if (text && *text)
        fprintf(out, ", \"%s\": \"%s\"", key, text);
    else
        fprintf(out, ", \"%s\": null", key);
}

static void put_json(FILE *out, const arguments *args, const survey *found, const char *speed)
{
    put_json_fate(out, &found->fate);
    if (args->identify) {
        put_json_text(out, "apgcode", found->apgcode);
        put_json_text(out, "speed", speed);
    }
    if (!args->census) return;
    fprintf(out, ", \"census\": %s", found->census ? "{" : "null");
    for (size_t i = 0; i < found->tally_count; i++)
        fprintf(out, "%s\"%s\": %" PRIu64, i ? ", " : "", found->tallies[i].code, found->tallies[i].count);
    if (found->census) fputc('}', out);
}

static void put_fate(FILE *out, const grid_fate *fate, bool bounded)
{
    if (!fate->stability) {
        fputs("not seen to settle", out);
        if (fate->growth_period) fprintf(out, ": the population grows with period %" PRIu64, fate->growth_period);
        return;
    }
    bool exact = fate->stability == GRID_STABILITY_EXACT;
    fprintf(out, "the %s from generation %" PRIu64 ", with period %" PRIu64,
            exact ? "cells repeat" : "population repeats", fate->settled_at, fate->period);
    if (!exact)
        fputs(bounded ? " (a heuristic: the cells were not seen to repeat)"
                      : " (ships escape, and never meet anything)",
              out);
    if (fate->dx || fate->dy) fprintf(out, ", moved by %" PRId64 ",%" PRId64, fate->dx, fate->dy);
}

static void put_code(FILE *out, const char *code)
{
    fputs(code, out);
    const char *name = grid_apgcode_name(code);
    if (name) fprintf(out, " (%s)", name);
}

static void put_census(FILE *out, const survey *found)
{
    uint64_t total = 0;
    for (size_t i = 0; i < found->tally_count; i++) total += found->tallies[i].count;
    if (found->census)
        fprintf(out, "\n%" PRIu64 " object%s", total, total == 1 ? "" : "s");
    else
        fputs("\nthe objects were not counted", out);
    for (size_t i = 0; i < found->tally_count; i++) {
        fprintf(out, "\n%7" PRIu64 "  ", found->tallies[i].count);
        put_code(out, found->tallies[i].code);
    }
}

static void put_words(FILE *out, const arguments *args, const survey *found, const char *speed, bool bounded)
{
    put_fate(out, &found->fate, bounded);
    if (args->identify) {
        fputs(found->apgcode ? "\napgcode " : "\nno apgcode", out);
        if (found->apgcode) put_code(out, found->apgcode);
        if (*speed) fprintf(out, ", speed %s", speed);
    }
    if (args->census) put_census(out, found);
}

/* Returns the summary's addition, which the caller frees, or NULL for want of memory. */
static char *describe(const arguments *args, const survey *found, bool bounded)
{
    char *text = NULL, speed[GRID_SPEED_TEXT_SIZE];
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) return NULL;
    grid_speed_text(found->fate.period, found->fate.dx, found->fate.dy, speed);
    if (args->life.json)
        put_json(out, args, found, speed);
    else
        put_words(out, args, found, speed, bounded);
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed) return text;
    free(text);
    return NULL;
}

cli_status report_print(const arguments *args, const grid_life *life, const survey *found)
{
    life_summary summary = life_summary_of(life);
    char *addition = args->until_stable ? describe(args, found, board_is_bounded(summary.board)) : NULL;
    if (args->until_stable && !addition) return cli_fail("cannot print the summary: out of memory");
    summary.addition = addition;
    life_summary_print(arguments_text_stream(args), &summary, args->life.json);
    free(addition);
    return CLI_OK;
}

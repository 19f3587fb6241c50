#include "report.h"

#include "soup.h"

#include "common/output_file.h"

#include <grid/pattern.h>

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

enum { MOST_RANGES_SHOWN = 8, LONGEST_NAME = 64 };

/* The seed as a JSON string, which shows its spaces and is safe on a terminal. The caller frees it. */
static char *quote_seed(const haul *sum)
{
    json_t *seed = json_string(sum->seed);
    char *text = json_dumps(seed, JSON_ENCODE_ANY);
    json_decref(seed);
    return text;
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static void print_ranges(const ranges *soups)
{
    printf("%" PRIu64 " soup%s", ranges_total(soups), plural(ranges_total(soups)));
    for (size_t i = 0; i < soups->count && i < MOST_RANGES_SHOWN; i++) {
        range part = soups->items[i];
        printf("%s%" PRIu64, i ? ", " : ": ", part.first);
        if (part.end - part.first > 1) printf(" to %" PRIu64, part.end - 1);
    }
    if (soups->count > MOST_RANGES_SHOWN) printf(", and more, in %zu ranges", soups->count);
    putchar('\n');
}

static void print_tallies(const grid_tally *tallies, size_t count)
{
    double total = 0;
    for (size_t i = 0; i < count; i++) total += (double)tallies[i].count;
    printf("%.0f object%s of %zu kind%s\n", total, count == 1 ? plural(tallies[0].count) : "s", count, plural(count));
    if (count) printf("\n%14s %9s %12s  %s\n", "count", "share", "first soup", "object");
    for (const grid_tally *tally = tallies; tally < tallies + count; tally++) {
        printf("%14" PRIu64 " %8.4f%% %12" PRIu64 "  %s", tally->count, 100 * (double)tally->count / total,
               tally->samples[0], tally->code);
        const char *name = grid_apgcode_name(tally->code);
        if (name) printf(" (%s)", name);
        putchar('\n');
    }
}

static void print_longest(const grid_census *census)
{
    grid_lifespan longest[GRID_CENSUS_LIFESPANS];
    size_t count = grid_census_lifespans(census, longest, GRID_CENSUS_LIFESPANS);
    if (count) printf("\nLongest-lived soups\n%14s %12s\n", "generations", "soup");
    for (size_t i = 0; i < count; i++) printf("%14" PRIu64 " %12" PRIu64 "\n", longest[i].generations, longest[i].soup);
}

cli_status report_table(const haul *sum)
{
    size_t count = 0;
    grid_tally *tallies = haul_list_tallies(sum->census, &count);
    if (!tallies) return CLI_FAILED;
    char *seed = quote_seed(sum);
    cli_status status = seed ? CLI_OK : cli_fail("out of memory");
    if (seed) {
        printf("Rule %s, symmetry %s, seed %s\n", grid_rule_text(sum->rule), soup_symmetry_name(sum->symmetry), seed);
        print_ranges(&sum->soups);
        print_tallies(tallies, count);
        print_longest(sum->census);
    }
    free(seed);
    free(tallies);
    return status;
}

static grid_status fill_pattern(const haul *sum, uint64_t number, grid_pattern *pattern)
{
    uint64_t words[SOUP_MAX_SIDE];
    grid_bitmap cells = soup_make(sum->seed, sum->symmetry, number, words);
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "%s soup %" PRIu64, soup_symmetry_name(sum->symmetry), number);
    json_t *comment = json_sprintf("Seed: %s", sum->seed);
    grid_status status = comment ? grid_pattern_from_bitmap(pattern, 0, 0, &cells) : GRID_ERR_MEMORY;
    if (status == GRID_OK) status = grid_pattern_set_rule_text(pattern, grid_rule_text(sum->rule), NULL);
    if (status == GRID_OK) status = grid_pattern_set_text(pattern, GRID_PATTERN_NAME, name);
    if (status == GRID_OK) status = grid_pattern_set_text(pattern, GRID_PATTERN_COMMENTS, json_string_value(comment));
    json_decref(comment);
    return status;
}

cli_status report_soup(const haul *sum, uint64_t number)
{
    grid_pattern *pattern = NULL;
    grid_status made = grid_pattern_create(NULL, &pattern);
    if (made == GRID_OK) made = fill_pattern(sum, number, pattern);
    output_file file;
    cli_status status = made == GRID_OK ? output_file_open(&file, "-") : cli_fail("%s", grid_status_text(made));
    if (status == CLI_OK) {
        /* So small a pattern can fail only in the writing, which the commit reports. */
        (void)grid_pattern_write(pattern, GRID_FORMAT_RLE, output_file_write, &file, NULL);
        status = output_file_commit(&file);
    }
    grid_pattern_destroy(pattern);
    return status;
}

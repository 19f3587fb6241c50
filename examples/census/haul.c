#include "haul.h"

#include "soup.h"

#include "common/life_setup.h"

#include <stdlib.h>
#include <string.h>

/* Parses a rule, which the caller frees, and blames a fault on `source`. A grid_reader accepts every family of rules,
   including those that a census cannot run, so grid_census_create() gets to say why it refuses one. */
static cli_status parse_rule(const char *text, const char *source, grid_rule **rule)
{
    const char *board = strchr(text, ':');
    if (board) return cli_fail("%s: a census runs on the plane, so leave out '%s'", source, board);
    grid_reader *reader = NULL;
    if (grid_reader_create(NULL, &reader) != GRID_OK) return cli_fail("out of memory");
    grid_error error;
    grid_status status = grid_reader_parse_rule(reader, text, rule, &error);
    grid_reader_destroy(reader);
    if (status == GRID_OK) return CLI_OK;
    if (!life_rule_is_unknown(&error)) return cli_fail("%s: %s", source, error.message);
    return cli_fail(
        "%s: unknown rule name '%s': a census takes no rule file, so spell a two-state rule out, as in B36/S23", source,
        text);
}

cli_status haul_start(haul *sum, haul_terms terms, const char *source)
{
    *sum = (haul){.seed = strdup(terms.seed), .symmetry = terms.symmetry};
    if (!sum->seed) return cli_fail("out of memory");
    if (parse_rule(terms.rule, source, &sum->rule) != CLI_OK) return CLI_FAILED;
    grid_error error;
    if (grid_census_create(sum->rule, NULL, &sum->census, &error) == GRID_OK) return CLI_OK;
    return cli_fail("%s: %s", source, error.message);
}

cli_status haul_check_terms(const haul *sum, const char *origin, haul_terms terms, const char *source)
{
    grid_rule *rule = NULL;
    if (parse_rule(terms.rule, source, &rule) != CLI_OK) return CLI_FAILED;
    const struct {
        const char *name, *ours, *theirs;
    } rows[] = {{"seed", sum->seed, terms.seed},
                {"rule", grid_rule_text(sum->rule), grid_rule_text(rule)},
                {"symmetry", soup_symmetry_name(sum->symmetry), soup_symmetry_name(terms.symmetry)}};
    cli_status status = CLI_OK;
    for (size_t i = 0; i < sizeof rows / sizeof *rows && status == CLI_OK; i++)
        if (strcmp(rows[i].ours, rows[i].theirs) != 0)
            status = cli_fail("%s has the %s '%s', but %s has '%s'", source, rows[i].name, rows[i].theirs, origin,
                              rows[i].ours);
    grid_rule_destroy(rule);
    return status;
}

void haul_free(haul *sum)
{
    grid_census_destroy(sum->census);
    grid_rule_destroy(sum->rule);
    free(sum->soups.items);
    free(sum->seed);
}

grid_tally *haul_list_tallies(const grid_census *census, size_t *count)
{
    *count = grid_census_tallies(census, NULL, 0);
    grid_tally *tallies = calloc(*count + 1, sizeof *tallies);
    if (tallies)
        grid_census_tallies(census, tallies, *count);
    else
        cli_fail("out of memory");
    return tallies;
}

cli_status haul_add_census(haul *sum, const grid_census *part)
{
    grid_lifespan longest[GRID_CENSUS_LIFESPANS];
    size_t count = grid_census_lifespans(part, longest, GRID_CENSUS_LIFESPANS);
    for (size_t i = 0; i < count; i++) grid_census_add_lifespan(sum->census, longest[i]);

    grid_tally *tallies = haul_list_tallies(part, &count);
    if (!tallies) return CLI_FAILED;
    grid_status status = GRID_OK;
    for (size_t i = 0; i < count && status == GRID_OK; i++) status = grid_census_add_tally(sum->census, &tallies[i]);
    free(tallies);
    return status == GRID_OK ? CLI_OK : cli_fail("%s", grid_status_text(status));
}

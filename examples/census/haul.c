#include "haul.h"

#include "common/life_setup.h"

#include <stdlib.h>
#include <string.h>

/* A reader knows every family, so that grid_census_create() can say why it refuses one. */
cli_status haul_parse_rule(const char *text, const char *source, grid_rule **rule)
{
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
    if (haul_parse_rule(terms.rule, source, &sum->rule) != CLI_OK) return CLI_FAILED;
    grid_error error;
    if (grid_census_create(sum->rule, NULL, &sum->census, &error) == GRID_OK) return CLI_OK;
    return cli_fail("%s: %s", source, error.message);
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
    grid_lifespan longest[GRID_CENSUS_LONGEST];
    size_t count = grid_census_lifespans(part, longest, GRID_CENSUS_LONGEST);
    for (size_t i = 0; i < count; i++) grid_census_add_lifespan(sum->census, longest[i]);

    grid_tally *tallies = haul_list_tallies(part, &count);
    if (!tallies) return CLI_FAILED;
    grid_status status = GRID_OK;
    for (size_t i = 0; i < count && status == GRID_OK; i++) status = grid_census_add_tally(sum->census, &tallies[i]);
    free(tallies);
    return status == GRID_OK ? CLI_OK : cli_fail("%s", grid_status_text(status));
}

/* Each Jansson call here takes ownership of the value that it is given, and fails if that is NULL. So if memory runs
   out at any depth, the whole document comes out as NULL, and one check is enough. */
#include "save.h"

#include "soup.h"

#include "common/output_file.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static json_t *append(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) == 0) return array;
    json_decref(array);
    return NULL;
}

static json_t *insert(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0) return object;
    json_decref(object);
    return NULL;
}

static json_t *pair(const char *first_key, uint64_t first, const char *second_key, uint64_t second)
{
    return json_pack("{sIsI}", first_key, (json_int_t)first, second_key, (json_int_t)second);
}

static json_t *describe_ranges(const ranges *soups)
{
    json_t *list = json_array();
    for (size_t i = 0; i < soups->count; i++) {
        range part = soups->items[i];
        list = append(list, pair("first", part.first, "count", part.end - part.first));
    }
    return list;
}

static json_t *describe_counts(const grid_tally *tallies, size_t count)
{
    json_t *table = json_object();
    for (size_t i = 0; i < count; i++)
        table = insert(table, tallies[i].code, json_integer((json_int_t)tallies[i].count));
    return table;
}

static json_t *describe_samples(const grid_tally *tallies, size_t count)
{
    json_t *table = json_object();
    for (size_t i = 0; i < count; i++) {
        json_t *list = json_array();
        for (size_t j = 0; j < tallies[i].sample_count; j++)
            list = append(list, json_integer((json_int_t)tallies[i].samples[j]));
        table = insert(table, tallies[i].code, list);
    }
    return table;
}

static json_t *describe_longest(const grid_census *census)
{
    grid_lifespan longest[GRID_CENSUS_LIFESPANS];
    size_t count = grid_census_lifespans(census, longest, GRID_CENSUS_LIFESPANS);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        list = append(list, pair("soup", longest[i].soup, "generations", longest[i].generations));
    return list;
}

static json_t *describe(const haul *sum, const grid_tally *tallies, size_t count)
{
    json_t *root = json_object();
    root = insert(root, "format", json_string(SAVE_FORMAT));
    root = insert(root, "version", json_integer(SAVE_VERSION));
    root = insert(root, "rule", json_string(grid_rule_text(sum->rule)));
    root = insert(root, "symmetry", json_string(soup_symmetry_name(sum->symmetry)));
    root = insert(root, "seed", json_string(sum->seed));
    root = insert(root, "soups", json_integer((json_int_t)ranges_total(&sum->soups)));
    root = insert(root, "ranges", describe_ranges(&sum->soups));
    root = insert(root, "census", describe_counts(tallies, count));
    root = insert(root, "samples", describe_samples(tallies, count));
    return insert(root, "longest", describe_longest(sum->census));
}

static cli_status write_json(const json_t *root, const char *path)
{
    char *text = json_dumps(root, 0);
    if (!text) return cli_fail("out of memory");
    output_file file;
    cli_status status = output_file_open(&file, path);
    if (status == CLI_OK) {
        if (output_file_write(&file, text, strlen(text)) == GRID_OK) (void)output_file_write(&file, "\n", 1);
        status = output_file_commit(&file);
    }
    free(text);
    return status;
}

cli_status save_haul(const haul *sum, const char *path)
{
    size_t count = 0;
    grid_tally *tallies = haul_list_tallies(sum->census, &count);
    if (!tallies) return CLI_FAILED;
    if (count && tallies[0].count > INT64_MAX) {
        cli_fail("the count of %s has reached 2^63, which is more than a saved census can hold", tallies[0].code);
        free(tallies);
        return CLI_FAILED;
    }
    json_t *root = describe(sum, tallies, count);
    free(tallies);
    cli_status status = root ? write_json(root, path) : cli_fail("out of memory");
    json_decref(root);
    return status;
}

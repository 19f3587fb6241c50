#include "load.h"

#include "save.h"
#include "soup.h"

#include "common/input_file.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define CODE_LETTERS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

typedef struct saved_file {
    input_file input;
    bool begun; /* some bytes have been read */
    json_t *root;
    ranges soups;
} saved_file;

/* Supplies the file's bytes to Jansson. It skips the byte order mark that some editors put first, which Jansson would
   refuse. */
static size_t read_bytes(void *buffer, size_t capacity, void *context)
{
    saved_file *file = context;
    size_t size = 0, mark = strlen(BYTE_ORDER_MARK);
    if (input_file_read(&file->input, buffer, capacity, &size) != GRID_OK) return (size_t)-1;
    if (!file->begun && size >= mark && memcmp(buffer, BYTE_ORDER_MARK, mark) == 0) {
        size -= mark;
        memmove(buffer, (char *)buffer + mark, size);
    }
    file->begun = true;
    return size;
}

static cli_status parse(saved_file *file)
{
    json_error_t error;
    file->root = json_load_callback(read_bytes, file, JSON_REJECT_DUPLICATES, &error);
    if (file->input.fault) return input_file_fail(&file->input);
    if (file->root) return CLI_OK;
    if (json_error_code(&error) == json_error_premature_end_of_input)
        return cli_fail("%s: the file is cut short", file->input.name);
    return cli_fail("%s:%d:%d: not a saved census, or a damaged one: %s", file->input.name, error.line, error.column,
                    error.text);
}

static cli_status refuse(const saved_file *file, const char *key, const char *wanted)
{
    return cli_fail("%s: \"%s\" must be %s", file->input.name, key, wanted);
}

/* Reads a whole number that is not negative. `value` is NULL for a missing key. A number with a point or an exponent is
   refused, because it may have been rounded. */
static bool get_count(const json_t *value, uint64_t *count)
{
    *count = (uint64_t)json_integer_value(value);
    return json_is_integer(value) && json_integer_value(value) >= 0;
}

static bool get_soup(const saved_file *file, const json_t *value, uint64_t *soup)
{
    return get_count(value, soup) && ranges_contain(&file->soups, *soup);
}

static const char *get_text(const saved_file *file, const char *key)
{
    return json_string_value(json_object_get(file->root, key));
}

static cli_status check_version(const saved_file *file)
{
    const char *format = get_text(file, "format");
    if (!format || strcmp(format, SAVE_FORMAT) != 0)
        return cli_fail("%s: not a saved census: it lacks \"format\": \"" SAVE_FORMAT "\"", file->input.name);
    uint64_t version = 0;
    if (!get_count(json_object_get(file->root, "version"), &version) || !version)
        return refuse(file, "version", "a whole number from 1");
    if (version <= SAVE_VERSION) return CLI_OK;
    return cli_fail("%s: it has version %" PRIu64 " of the format, and this grid-census reads up to version %d",
                    file->input.name, version, SAVE_VERSION);
}

static cli_status take_terms(const saved_file *file, const char *origin, haul *sum)
{
    haul_terms terms = {.seed = get_text(file, "seed"), .rule = get_text(file, "rule")};
    const char *symmetry = get_text(file, "symmetry");
    if (!terms.seed) return refuse(file, "seed", "text in quotes");
    if (!terms.rule) return refuse(file, "rule", "text in quotes");
    while (terms.symmetry < SOUP_SYMMETRY_COUNT &&
           !(symmetry && strcmp(symmetry, soup_symmetry_name(terms.symmetry)) == 0))
        terms.symmetry++;
    if (terms.symmetry == SOUP_SYMMETRY_COUNT) return refuse(file, "symmetry", "one of those that --help lists");
    return sum->census ? haul_check_terms(sum, origin, terms, file->input.name)
                       : haul_start(sum, terms, file->input.name);
}

static cli_status take_ranges(saved_file *file, haul *sum)
{
    static const char wanted[] = "a list in which each item has a \"first\" and a \"count\" that end below 2^63";
    const json_t *list = json_object_get(file->root, "ranges");
    if (!json_is_array(list)) return refuse(file, "ranges", wanted);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        uint64_t first = 0, count = 0;
        if (!get_count(json_object_get(item, "first"), &first) || !get_count(json_object_get(item, "count"), &count) ||
            count > RANGES_LIMIT - first)
            return refuse(file, "ranges", wanted);
        range part = {first, first + count, file->input.name};
        if (ranges_add(&file->soups, part) != CLI_OK || ranges_add(&sum->soups, part) != CLI_OK) return CLI_FAILED;
    }
    if (ranges_join(&file->soups) != CLI_OK) return CLI_FAILED;
    uint64_t total = 0;
    if (!get_count(json_object_get(file->root, "soups"), &total) || total != ranges_total(&file->soups))
        return refuse(file, "soups", "the sum of the counts in \"ranges\"");
    return CLI_OK;
}

static bool get_samples(const saved_file *file, const json_t *list, grid_tally *tally)
{
    tally->sample_count = json_array_size(list);
    if (!tally->sample_count || tally->sample_count > GRID_CENSUS_SAMPLES) return false;
    for (size_t i = 0; i < tally->sample_count; i++)
        if (!get_soup(file, json_array_get(list, i), &tally->samples[i]) ||
            (i && tally->samples[i] <= tally->samples[i - 1]))
            return false;
    return true;
}

static cli_status take_tallies(const saved_file *file, haul *sum)
{
    json_t *counts = json_object_get(file->root, "census"), *samples = json_object_get(file->root, "samples");
    if (!json_is_object(counts)) return refuse(file, "census", "an object from codes to counts");
    if (!json_is_object(samples) || json_object_size(samples) != json_object_size(counts))
        return refuse(file, "samples", "an object with the same codes as \"census\"");
    for (void *at = json_object_iter(counts); at; at = json_object_iter_next(counts, at)) {
        grid_tally tally = {.code = json_object_iter_key(at)};
        if (!*tally.code || tally.code[strspn(tally.code, CODE_LETTERS)])
            return cli_fail("%s: '%s' is not an object's code", file->input.name, tally.code);
        if (!get_count(json_object_iter_value(at), &tally.count) || !tally.count)
            return cli_fail("%s: the count of %s must be a whole number from 1, in plain digits", file->input.name,
                            tally.code);
        if (!get_samples(file, json_object_get(samples, tally.code), &tally))
            return cli_fail("%s: the samples of %s must be 1 to %d of the file's soups, in rising order",
                            file->input.name, tally.code, GRID_CENSUS_SAMPLES);
        if (grid_census_add_tally(sum->census, &tally) != GRID_OK) return cli_fail("out of memory");
    }
    return CLI_OK;
}

static cli_status take_longest(const saved_file *file, haul *sum)
{
    static const char wanted[] = "a list in which each item has one of the file's soups and its \"generations\"";
    const json_t *list = json_object_get(file->root, "longest");
    if (!json_is_array(list)) return refuse(file, "longest", wanted);
    if (json_array_size(list) > GRID_CENSUS_LIFESPANS)
        return cli_fail("%s: \"longest\" has more than %d soups", file->input.name, GRID_CENSUS_LIFESPANS);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        grid_lifespan lifespan;
        if (!get_soup(file, json_object_get(item, "soup"), &lifespan.soup) ||
            !get_count(json_object_get(item, "generations"), &lifespan.generations))
            return refuse(file, "longest", wanted);
        for (size_t j = 0; j < i; j++)
            if (json_equal(json_object_get(json_array_get(list, j), "soup"), json_object_get(item, "soup")))
                return cli_fail("%s: soup %" PRIu64 " is in \"longest\" twice", file->input.name, lifespan.soup);
        grid_census_add_lifespan(sum->census, lifespan);
    }
    return CLI_OK;
}

static cli_status load_haul(const char *path, const char *origin, haul *sum)
{
    saved_file file = {.input = input_file_open(path)};
    cli_status status = parse(&file);
    if (status == CLI_OK) status = check_version(&file);
    if (status == CLI_OK) status = take_terms(&file, origin, sum);
    if (status == CLI_OK) status = take_ranges(&file, sum);
    if (status == CLI_OK) status = take_tallies(&file, sum);
    if (status == CLI_OK) status = take_longest(&file, sum);
    free(file.soups.items);
    json_decref(file.root);
    input_file_close(&file.input);
    return status;
}

cli_status load_hauls(char *const *paths, haul *sum)
{
    for (char *const *path = paths; *path; path++)
        if (load_haul(*path, input_file_name(paths[0]), sum) != CLI_OK) return CLI_FAILED;
    return ranges_join(&sum->soups);
}

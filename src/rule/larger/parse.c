/* Reading a Larger than Life rule, in any of Golly's three notations:

       R5,C0,M1,S34..58,B34..45,NM     MCell's, where M says whether a cell counts itself
       5,34,45,34,58                   Kellie Evans's: the range, births and survivals, with M1 and NM
       R5,C0,S33-57,B34-45             HROT, which has lists of counts, and no M

   Letter case does not matter, nor do spaces, except within a number. */
#include "core/ascii.h"
#include "core/error.h"
#include "core/memory.h"
#include "rule/larger/spec.h"
#include "rule/reading.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RANGE = 500, MOST_TRIANGLES_RANGE = 250, MOST_GAUSSIAN_RANGE = 50, MOST_LENGTH = 65535 };

/* More than any count. A number that is higher still is read as this. */
enum { HUGE_NUMBER = 100000000 };

static const char SPACES[] = " \t\r\n";

typedef struct parser {
    const char *text, *at; /* `at` is never at a space */
    grid_error *error;
    grid_larger_spec spec;
    /* Faults in these show only once the neighborhood is known. */
    const char *range_at, *births_at, *highest_at;
    int32_t highest; /* of the counts */
} parser;

#define FAIL_AT(in, place, ...) grid_fail((in)->error, GRID_ERR_SYNTAX, 0, (place) - (in)->text + 1, __VA_ARGS__)

#define TRY(call)                           \
    do {                                    \
        grid_status tried = (call);         \
        if (tried != GRID_OK) return tried; \
    } while (0)

static const char *past_spaces(const char *text)
{
    return text + strspn(text, SPACES);
}

bool grid_rule_is_larger(const char *text)
{
    text = past_spaces(text);
    bool has_letters = grid_to_lower(*text) == 'r';
    const char *range = past_spaces(text + has_letters), *after = past_spaces(range + strspn(range, "0123456789"));
    if (!grid_is_digit(*range) || *after != ',') return false;
    return has_letters || (!strchr(after, '/') && strchr(after + 1, ','));
}

/* Moves past the characters of `word` if they come next. */
static bool take(parser *in, const char *word)
{
    const char *at = in->at;
    for (; *word; word++, at = past_spaces(at + 1))
        if (grid_to_lower(*at) != grid_to_lower(*word)) return false;
    in->at = at;
    return true;
}

static grid_status expect(parser *in, const char *word, const char *purpose)
{
    return take(in, word) ? GRID_OK : FAIL_AT(in, in->at, "the rule needs '%s' here, before %s", word, purpose);
}

static grid_status read_number(parser *in, const char *name, int32_t *number)
{
    if (!grid_is_digit(*in->at)) return FAIL_AT(in, in->at, "the rule needs a number here, for %s", name);
    for (*number = 0; grid_is_digit(*in->at); in->at++)
        *number = (int32_t)grid_min(*number * 10 + (*in->at - '0'), HUGE_NUMBER);
    in->at = past_spaces(in->at);
    return GRID_OK;
}

static grid_status read_within(parser *in, const char *name, int least, int most, int32_t *number)
{
    const char *start = in->at;
    TRY(read_number(in, name, number));
    if (*number >= least && *number <= most) return GRID_OK;
    return FAIL_AT(in, start, "%s must be from %d to %d", name, least, most);
}

static grid_status read_count(parser *in, int32_t *count)
{
    const char *start = in->at;
    TRY(read_number(in, "a count of neighbors", count));
    if (*count > in->highest) in->highest = *count, in->highest_at = start;
    return GRID_OK;
}

/* Adds a count to a list, or a span of them. In Evans's notation it is always a span, with a comma in it. */
static grid_status read_span(parser *in, bool is_evans, grid_count_list *list)
{
    const char *start = in->at;
    grid_count_span span = {0, 0};
    TRY(read_count(in, &span.low));
    span.high = span.low;
    if (is_evans) TRY(expect(in, ",", "the highest count"));
    if (!is_evans && !in->spec.has_middle && *in->at == '.')
        return FAIL_AT(in, in->at, "a rule with '..' needs M0 or M1 after C, to say whether a cell counts itself");
    if (is_evans || take(in, "..") || take(in, "-")) TRY(read_count(in, &span.high));
    if (span.low > span.high) return FAIL_AT(in, start, "the lower count of a span must come first");
    list->spans[list->length++] = span;
    return GRID_OK;
}

static int compare_spans(const void *a, const void *b)
{
    return (int)(((const grid_count_span *)a)->low - ((const grid_count_span *)b)->low);
}

static grid_status read_list(parser *in, grid_count_list *list)
{
    if (!grid_is_digit(*in->at)) return GRID_OK;
    do {
        TRY(read_span(in, false, list));
    } while (*in->at == ',' && grid_is_digit(*past_spaces(in->at + 1)) && take(in, ","));

    qsort(list->spans, (size_t)list->length, sizeof *list->spans, compare_spans);
    grid_count_span *last = list->spans;
    for (int32_t i = 1; i < list->length; i++) {
        if (list->spans[i].low > last->high + 1) *++last = list->spans[i];
        last->high = (int32_t)grid_max(last->high, list->spans[i].high);
    }
    list->length = (int32_t)(last - list->spans) + 1;
    return GRID_OK;
}

/* Reads all the hexadecimal digits that come next, keeps the first `capacity`, and returns how many there were. */
static int32_t read_digits(parser *in, uint8_t *digits, int32_t capacity)
{
    for (int32_t count = 0;; count++, in->at = past_spaces(in->at + 1)) {
        int letter = grid_to_lower(*in->at);
        if (!grid_is_digit(*in->at) && (letter < 'a' || letter > 'f')) return count;
        if (count < capacity) digits[count] = (uint8_t)(letter < 'a' ? letter - '0' : letter - 'a' + 10);
    }
}

/* What follows NW or N@. */
static grid_status read_listed_shape(parser *in)
{
    grid_larger_spec *spec = &in->spec;
    const char *start = in->at;
    long range = spec->range, cells = (2 * range + 1) * (2 * range + 1);
    long count = spec->digit_count = read_digits(in, spec->digits, MOST_LENGTH);
    if (spec->shape == GRID_SHAPE_CUSTOM && count != cells / 4)
        return FAIL_AT(in, start, "N@ needs %ld hexadecimal digits at range %ld, and has %ld", cells / 4, range, count);
    if (spec->shape == GRID_SHAPE_WEIGHTED && count != cells && count != 2 * cells)
        return FAIL_AT(in, start, "NW needs %ld or %ld hexadecimal digits at range %ld, and has %ld", cells, 2 * cells,
                       range, count);
    spec->weighs_states = spec->shape == GRID_SHAPE_WEIGHTED && take(in, ",");
    start = in->at;
    if (spec->weighs_states && read_digits(in, spec->state_weights, spec->states) != spec->states)
        return FAIL_AT(in, start, "the states' weights need %d hexadecimal digits, one for each state", spec->states);
    spec->grid = (char)(take(in, "H") ? GRID_SHAPE_HEXAGON : take(in, "L") ? GRID_SHAPE_TRIANGLES : 0);
    return GRID_OK;
}

static grid_status read_shape(parser *in)
{
    static const char SHAPES[] = "MNC2BD+X*#HA3LGW@";
    grid_larger_spec *spec = &in->spec;
    const char *shape = SHAPES;
    while (*shape && !take(in, (char[]){*shape, '\0'})) shape++;
    if (!*shape) return FAIL_AT(in, in->at, "N must be followed by a neighborhood, one of %s", SHAPES);
    spec->shape = *shape;
    int most = *shape == GRID_SHAPE_TRIANGLES  ? MOST_TRIANGLES_RANGE
               : *shape == GRID_SHAPE_GAUSSIAN ? MOST_GAUSSIAN_RANGE
                                               : MOST_RANGE;
    if (spec->range > most) return FAIL_AT(in, in->range_at, "the range must be from 1 to %d with N%c", most, *shape);
    switch (*shape) {
    case GRID_SHAPE_WEIGHTED:
    case GRID_SHAPE_CUSTOM: return read_listed_shape(in);
    case GRID_SHAPE_HEXAGON:
    case GRID_SHAPE_ASTERISK:
    case GRID_SHAPE_TRIPOD: spec->grid = GRID_SHAPE_HEXAGON; break;
    case GRID_SHAPE_TRIANGLES: spec->grid = GRID_SHAPE_TRIANGLES; break;
    default: break;
    }
    return GRID_OK;
}

static grid_status read_after_evans_range(parser *in)
{
    in->spec.has_middle = in->spec.counts_middle = true;
    TRY(expect(in, ",", "the counts for birth"));
    in->births_at = in->at;
    TRY(read_span(in, true, &in->spec.births));
    TRY(expect(in, ",", "the counts for survival"));
    return read_span(in, true, &in->spec.survivals);
}

static grid_status read_after_lettered_range(parser *in)
{
    grid_larger_spec *spec = &in->spec;
    int32_t states = 0, middle = 0;
    TRY(expect(in, ",C", "the number of states"));
    TRY(read_within(in, "the number of states", 0, GRID_MOST_STATES, &states));
    spec->states = (int)grid_max(states, 2);
    spec->has_middle = take(in, ",M");
    if (spec->has_middle) TRY(read_within(in, "M", 0, 1, &middle));
    spec->counts_middle = middle;
    TRY(expect(in, ",S", "the counts for survival"));
    TRY(read_list(in, &spec->survivals));
    TRY(expect(in, ",B", "the counts for birth"));
    in->births_at = in->at;
    TRY(read_list(in, &spec->births));
    if (take(in, ",N")) return read_shape(in);
    if (spec->births.length > 0) take(in, ","); /* Golly allows a comma at the end of a list. */
    return GRID_OK;
}

static grid_status read_spec(parser *in)
{
    grid_larger_spec *spec = &in->spec;
    bool has_letters = take(in, "R");
    in->range_at = in->at;
    TRY(read_within(in, "the range", 1, MOST_RANGE, &spec->range));
    TRY(has_letters ? read_after_lettered_range(in) : read_after_evans_range(in));
    if (*in->at > ' ' && *in->at <= '~') return FAIL_AT(in, in->at, "unexpected '%c' in the rule", *in->at);
    if (*in->at) return FAIL_AT(in, in->at, "unexpected character in the rule");

    grid_shape_size size = grid_measure_shape(spec);
    int32_t limit = size.most * grid_highest_state_weight(spec), most = limit + spec->counts_middle;
    if (in->highest > most)
        return FAIL_AT(in, in->highest_at, "a count can be at most %ld in this neighborhood", (long)most);
    if (spec->states > 2 && (grid_count_is_listed(spec->births, 0) || grid_larger_has_b0(spec, size)))
        return grid_fail(in->error, GRID_ERR_UNSUPPORTED, 0, in->births_at - in->text + 1,
                         "a rule with more than two states cannot have births in empty space (B0)");
    grid_larger_normalize(spec, limit);
    return GRID_OK;
}

grid_status grid_rule_parse_larger(const char *text, const grid_allocator *allocator, grid_rule **rule,
                                   grid_error *error)
{
    *rule = NULL;
    parser in = {.text = text,
                 .at = past_spaces(text),
                 .error = error,
                 .spec = {.states = 2, .shape = GRID_SHAPE_MOORE, .state_weights = {0, 1}}};
    size_t length = strlen(text), list_size = length / 2 + 1; /* a span takes a digit and a comma at least */
    if (length > MOST_LENGTH) return FAIL_AT(&in, text + MOST_LENGTH, "the rule has over %d characters", MOST_LENGTH);

    /* One block holds both lists and the digits. */
    grid_allocator source = grid_allocator_or_default(allocator);
    size_t room = 2 * list_size + length / sizeof(grid_count_span) + 1;
    grid_count_span *spans = GRID_NEW(&source, grid_count_span, room);
    if (!spans) return grid_fail_plainly(error, GRID_ERR_MEMORY);
    in.spec.survivals.spans = spans;
    in.spec.births.spans = spans + list_size;
    in.spec.digits = (uint8_t *)(spans + 2 * list_size);

    grid_status status = read_spec(&in);
    if (status == GRID_OK && grid_larger_make(&in.spec, &source, rule) != GRID_OK)
        status = grid_fail_plainly(error, GRID_ERR_MEMORY);
    GRID_DELETE(&source, grid_count_span, spans, room);
    return status;
}

/* The canonical text of a Larger than Life rule. It is Golly's, which keeps to the notation that the rule came in. */
#include "rule/larger/spec.h"

#include <stdio.h>

/* Lowers each count by `drop`, and leaves out those that are then below 0 or above `limit`. */
static void fit_list(grid_count_list *list, int32_t drop, int32_t limit)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < list->length; i++) {
        grid_count_span span = {(int32_t)grid_max(list->spans[i].low - drop, 0),
                                (int32_t)grid_min(list->spans[i].high - drop, limit)};
        if (span.low <= span.high) list->spans[kept++] = span;
    }
    list->length = kept;
}

static bool has_single_spans(const grid_larger_spec *spec)
{
    return spec->survivals.length == 1 && spec->births.length == 1;
}

/* With M1, Golly 5 refuses S0, and is off by one in its handling of B0. Its M notation also has no lists. */
void grid_larger_normalize(grid_larger_spec *spec, int32_t limit)
{
    bool lists_zero = grid_count_is_listed(spec->survivals, 0) || grid_count_is_listed(spec->births, 0);
    if (spec->counts_middle && (lists_zero || !has_single_spans(spec))) {
        fit_list(&spec->survivals, grid_middle_bonus(spec), limit);
        fit_list(&spec->births, 0, limit);
        spec->counts_middle = false;
    }
    if (!has_single_spans(spec)) spec->has_middle = false;
}

typedef struct writer {
    char *text; /* NULL to only count */
    size_t length;
} writer;

static void put(writer *out, char character)
{
    if (out->text) out->text[out->length] = character;
    out->length++;
}

static void put_text(writer *out, const char *text)
{
    while (*text) put(out, *text++);
}

static void put_number(writer *out, const char *prefix, int32_t number)
{
    char text[16];
    snprintf(text, sizeof text, "%s%ld", prefix, (long)number);
    put_text(out, text);
}

static void put_list(writer *out, const char *name, grid_count_list list, bool has_middle)
{
    put_text(out, name);
    for (int32_t i = 0; i < list.length; i++) {
        grid_count_span span = list.spans[i];
        put_number(out, i > 0 ? "," : "", span.low);
        if (has_middle || span.high > span.low) put_number(out, has_middle ? ".." : "-", span.high);
    }
}

static void put_digits(writer *out, const uint8_t *digits, int32_t count)
{
    for (int32_t i = 0; i < count; i++) put(out, "0123456789ABCDEF"[digits[i]]);
}

size_t grid_larger_spell(const grid_larger_spec *spec, char *text)
{
    writer out = {text, 0};
    put_number(&out, "R", spec->range);
    put_number(&out, ",C", spec->states > 2 ? spec->states : 0);
    if (spec->has_middle) put_number(&out, ",M", spec->counts_middle);
    put_list(&out, ",S", spec->survivals, spec->has_middle);
    put_list(&out, ",B", spec->births, spec->has_middle);
    if (spec->has_middle || spec->shape != GRID_SHAPE_MOORE) {
        put_text(&out, ",N");
        put(&out, spec->shape);
    }
    put_digits(&out, spec->digits, spec->digit_count);
    if (spec->weighs_states) {
        put(&out, ',');
        put_digits(&out, spec->state_weights, spec->states);
    }
    if (spec->digit_count > 0 && spec->grid) put(&out, spec->grid);
    if (text) text[out.length] = '\0';
    return out.length;
}

#include "common/count.h"

#include <stddef.h>
#include <string.h>

enum { GROUP_DIGITS = 3 };

static size_t digits_at(const char *text)
{
    return strspn(text, "0123456789");
}

static bool append_digit(uint64_t *value, char digit)
{
    uint64_t addend = (uint64_t)(digit - '0');
    if (*value > (UINT64_MAX - addend) / 10) return false;
    *value = *value * 10 + addend;
    return true;
}

/* Appends a run of at least one digit to `value`. */
static bool take_digits(const char **text, uint64_t *value)
{
    size_t length = digits_at(*text);
    for (size_t i = 0; i < length; i++)
        if (!append_digit(value, (*text)[i])) return false;
    *text += length;
    return length > 0;
}

/* Reads digits, which may be grouped by commas. A comma counts only before exactly three digits, and not after a
   leading 0, so that a decimal comma, as in 1,5 or 0,125, is not misread. */
static bool take_integer(const char **text, count_commas commas, uint64_t *value)
{
    bool grouped = commas == COUNT_GROUPED && digits_at(*text) <= GROUP_DIGITS && **text != '0';
    if (!take_digits(text, value)) return false;
    while (grouped && **text == ',' && digits_at(*text + 1) == GROUP_DIGITS) {
        ++*text;
        if (!take_digits(text, value)) return false;
    }
    return true;
}

/* Multiplies `value` by a power of `base`. The loop is short, since any base from 2 soon overflows. */
static bool scale(uint64_t *value, uint64_t base, uint64_t exponent)
{
    for (; exponent && *value && base != 1; exponent--) {
        if (base && *value > UINT64_MAX / base) return false;
        *value *= base;
    }
    return true;
}

/* Takes what follows the integer in 1e6, 1E+06 or 2.5e5. */
static bool take_scientific(const char **text, uint64_t *value)
{
    const char *fraction = *text + (**text == '.');
    size_t places = digits_at(fraction);
    *text = fraction + places;
    if (**text != 'e' && **text != 'E') return false;
    *text += (*text)[1] == '+' ? 2 : 1;
    while (places && fraction[places - 1] == '0') places--;
    uint64_t exponent = 0;
    if (!take_digits(text, &exponent) || exponent < places) return false;
    for (size_t i = 0; i < places; i++)
        if (!append_digit(value, fraction[i])) return false;
    return scale(value, 10, exponent - places);
}

/* Takes what follows the base in 2^20. */
static bool take_power(const char **text, uint64_t *value)
{
    uint64_t base = *value, exponent = 0;
    *value = 1;
    ++*text;
    return take_digits(text, &exponent) && scale(value, base, exponent);
}

bool count_take(const char **text, count_commas commas, uint64_t *count)
{
    *count = 0;
    if (!take_integer(text, commas, count)) return false;
    if (**text == '^') return take_power(text, count);
    return **text == '.' || **text == 'e' || **text == 'E' ? take_scientific(text, count) : true;
}

#include "formats.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FORMAT_VERSION = 1, LONGEST_HEADER = 128, ASCII_DELETE = 127 };

typedef struct reader {
    const char *at, *end, *line_start;
    int64_t line;
    grid_error *error;
} reader;

void replay_append(replay_log *log, bool climbing)
{
    grid_bitmap climbs = grid_bitmap_wrap(log->climbs, MOST_TICKS, 1);
    if (log->ticks < MOST_TICKS) grid_bitmap_set(&climbs, log->ticks++, 0, climbing);
}

bool replay_climbs(const replay_log *log, int32_t tick)
{
    grid_bitmap climbs = grid_bitmap_wrap_const(log->climbs, log->ticks, 1);
    return grid_bitmap_get(&climbs, tick, 0);
}

bool score_name_is_valid(const char *name, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if ((unsigned char)name[i] < ' ' || name[i] == ASCII_DELETE) return false;
    return size <= LONGEST_NAME;
}

static bool expected(const reader *in, const char *what)
{
    in->error->line = in->line;
    in->error->column = in->at - in->line_start + 1;
    snprintf(in->error->message, sizeof in->error->message, "expected %s", what);
    return false;
}

static bool take(reader *in, const char *text)
{
    size_t size = strlen(text);
    if ((size_t)(in->end - in->at) < size || memcmp(in->at, text, size) != 0) return false;
    in->at += size;
    return true;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool take_blanks(reader *in)
{
    const char *start = in->at;
    while (in->at < in->end && is_blank(*in->at)) in->at++;
    return in->at > start;
}

static bool at_line_end(const reader *in)
{
    return in->at == in->end || *in->at == '\n' || *in->at == '\r';
}

/* Moves to the next text, past spaces and blank lines. */
static void skip_space(reader *in)
{
    for (take_blanks(in); take(in, "\r\n") || take(in, "\n") || take(in, "\r"); take_blanks(in)) {
        in->line++;
        in->line_start = in->at;
    }
}

static reader start_reading(const char *text, size_t size, grid_error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    reader in = {text, text + size, text, 1, error};
    take(&in, byte_order_mark);
    skip_space(&in);
    return in;
}

static bool read_line_end(reader *in)
{
    take_blanks(in);
    if (!at_line_end(in)) return expected(in, "the end of the line");
    skip_space(in);
    return true;
}

static bool read_key(reader *in, const char *key)
{
    char quoted[LONGEST_HEADER];
    snprintf(quoted, sizeof quoted, "'%s'", key);
    return (take(in, key) && (take(in, " ") || take(in, "\t") || at_line_end(in))) || expected(in, quoted);
}

static bool read_number(reader *in, const char *key, uint64_t most, uint64_t *value)
{
    if (!read_key(in, key)) return false;
    take_blanks(in);
    const char *start = in->at;
    for (*value = 0; in->at < in->end && *in->at >= '0' && *in->at <= '9'; in->at++) {
        uint64_t digit = (uint64_t)(*in->at - '0');
        if (*value > (most - digit) / 10) return expected(in, "a smaller number");
        *value = *value * 10 + digit;
    }
    return in->at > start ? read_line_end(in) : expected(in, "a number");
}

static bool read_version(reader *in, const char *format)
{
    reader start = *in;
    uint64_t version = 0;
    if (!read_number(in, format, UINT64_MAX, &version)) return false;
    return version == FORMAT_VERSION || expected(&start, "version 1; this file is from another release");
}

static bool read_file_end(const reader *in)
{
    return in->at == in->end || expected(in, "the end of the file");
}

static bool ends_line(int32_t ticks_so_far, int32_t ticks)
{
    return ticks_so_far % FIELD_WIDTH == 0 || ticks_so_far == ticks;
}

bool replay_parse(const char *text, size_t size, replay_log *log, grid_error *error)
{
    reader in = start_reading(text, size, error);
    uint64_t ticks = 0;
    if (!read_version(&in, "grid-asterisk replay") || !read_number(&in, "seed", UINT64_MAX, &log->seed) ||
        !read_number(&in, "ticks", MOST_TICKS, &ticks))
        return false;
    for (log->ticks = 0; log->ticks < (int32_t)ticks;) {
        bool climbing = take(&in, "u");
        if (!climbing && !take(&in, "d")) return expected(&in, "another move, u or d");
        replay_append(log, climbing);
        if (ends_line(log->ticks, (int32_t)ticks) && !read_line_end(&in)) return false;
    }
    return read_file_end(&in);
}

bool score_parse(const char *text, size_t size, high_score *score, grid_error *error)
{
    reader in = start_reading(text, size, error);
    uint64_t level = 0;
    if (!read_version(&in, "grid-asterisk score") || !read_number(&in, "level", MOST_LEVELS, &level) ||
        !read_key(&in, "name"))
        return false;
    *score = (high_score){.level = (int32_t)level};
    size_t length = 0;
    while (length < LONGEST_NAME && in.at < in.end && score_name_is_valid(in.at, 1)) score->name[length++] = *in.at++;
    while (length && is_blank(score->name[length - 1])) score->name[--length] = '\0';
    return read_line_end(&in) && read_file_end(&in);
}

grid_status replay_write(const replay_log *log, grid_write_fn write, void *context)
{
    char header[LONGEST_HEADER];
    snprintf(header, sizeof header, "grid-asterisk replay %d\nseed %" PRIu64 "\nticks %" PRId32 "\n", FORMAT_VERSION,
             log->seed, log->ticks);
    grid_status status = write(context, header, strlen(header));
    for (int32_t tick = 0; tick < log->ticks && status == GRID_OK; tick++)
        status = write(context, replay_climbs(log, tick) ? "u\n" : "d\n", ends_line(tick + 1, log->ticks) ? 2 : 1);
    return status;
}

grid_status score_write(const high_score *score, grid_write_fn write, void *context)
{
    char text[LONGEST_HEADER];
    snprintf(text, sizeof text, "grid-asterisk score %d\nlevel %" PRId32 "\nname %s\n", FORMAT_VERSION, score->level,
             score->name);
    return write(context, text, strlen(text));
}

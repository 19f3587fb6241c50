/* Writing the rule, position and description. */
#include "pattern/formats/writing.h"

#include <inttypes.h>
#include <string.h>

/* Golly reads a line in pieces of 20,000 bytes, or 10,000 in a macrocell file, and takes each piece for a line of its
   own. The rest of a longer comment would be cells there. */
enum { LONGEST_PIECE = 8000 };

void grid_write_rule(const grid_content *content, const char *prefix, grid_sink *sink)
{
    const char *rule = grid_rule_text(content->rule);
    grid_sink_put(sink, prefix, strlen(prefix));
    grid_sink_put(sink, rule, strlen(rule));
    char suffix[GRID_SUFFIX_SIZE];
    grid_topology_spell(content->topology, suffix);
    grid_sink_print(sink, "%s\n", suffix);
}

void grid_write_extension(const grid_content *content, char mark, grid_sink *sink)
{
    grid_sink_print(sink, "%cCXRLE Pos=%" PRId64 ",%" PRId64 " Gen=%" PRIu64 "\n", mark, content->bounds.x,
                    content->bounds.y, content->generation);
}

/* How much of a line goes in its next piece. A cut falls between characters, and after one that is not a space where
   there is any, since a reader drops the spaces that end a line. */
static size_t piece_size(const char *line, size_t size)
{
    if (size <= LONGEST_PIECE) return size;
    size_t cut = LONGEST_PIECE;
    while (((unsigned char)line[cut] & 0xC0) == 0x80) cut--;
    for (size_t end = cut; end > 0; end--)
        if (line[end - 1] != ' ') return end;
    return cut;
}

static void write_line(const char *prefix, const char *line, size_t size, grid_sink *sink)
{
    grid_sink_print(sink, size ? "%s " : "%s", prefix);
    for (;;) {
        size_t piece = piece_size(line, size);
        grid_sink_put(sink, line, piece);
        grid_sink_put(sink, "\n", 1);
        line += piece, size -= piece;
        if (!size) return;
        grid_sink_print(sink, "%c" GRID_CONTINUED, *prefix);
    }
}

void grid_write_field(const grid_content *content, grid_pattern_field field, const char *prefix, grid_sink *sink)
{
    for (const char *text = grid_pattern_text(content->pattern, field); *text;) {
        size_t size = strcspn(text, "\n");
        write_line(prefix, text, size, sink);
        text += size + (text[size] == '\n');
    }
}

void grid_write_description(const grid_content *content, grid_sink *sink)
{
    grid_write_field(content, GRID_PATTERN_NAME, "#N", sink);
    grid_write_field(content, GRID_PATTERN_AUTHOR, "#O", sink);
    grid_write_field(content, GRID_PATTERN_COMMENTS, "#C", sink);
}

void grid_write_embedded(const grid_content *content, char mark, grid_sink *sink)
{
    const char *text = content->rule->parts[GRID_PART_FILE].bytes;
    if (!text) return;
    if (!mark) {
        grid_sink_put(sink, "\n", 1);
        grid_sink_put(sink, text, strlen(text));
        return;
    }
    for (; *text; text++) {
        size_t size = strcspn(text, "\n");
        for (char joint = ':'; joint == ':' || size; joint = '+') {
            size_t piece = piece_size(text, size);
            grid_sink_print(sink, "%c" GRID_EMBEDDED "%c", mark, joint);
            grid_sink_put(sink, text, piece);
            grid_sink_put(sink, "\n", 1);
            text += piece, size -= piece;
        }
    }
}

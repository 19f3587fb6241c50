/* A GIF's frames are painted over each other. So after the first, a frame holds only the rectangle that changed, and
   within that, the pixels that did not change are transparent where that packs better. */
#include "picture_format.h"

#include <gif_lib.h>

#include <stdlib.h>
#include <string.h>

/* A GIF counts time in ticks. Browsers play anything shorter than two as if it were ten. */
enum { TICK_MS = 10, FEWEST_TICKS = 2, CONTROL_BYTES = 4 };

/* Comparing frames takes two bytes a pixel. A picture with more pixels than this is written in whole frames. */
enum { MOST_COMPARED_PIXELS = 1 << 25 };

typedef struct gif_writer {
    GifFileType *gif;
    int32_t width, height;
    uint8_t *shown, *next; /* the pixels of the last frame and of the new one, or NULL if frames are not compared */
    bool has_frame;
} gif_writer;

/* The rows and columns that a frame holds. `right` and `bottom` are just past them. */
typedef struct patch {
    int32_t left, top, right, bottom;
} patch;

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size)
{
    return output_file_write(gif->UserData, bytes, (size_t)size) == GRID_OK ? size : 0;
}

static bool loop_forever(GifFileType *gif)
{
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType no_end[] = {1, 0, 0};
    return EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof application - 1, application) &&
           EGifPutExtensionBlock(gif, sizeof no_end, no_end) && EGifPutExtensionTrailer(gif);
}

static bool start_gif(picture_sink *sink, const picture_canvas *canvas)
{
    gif_writer *writer = sink->state = calloc(1, sizeof *writer);
    if (!writer) return false;
    GifFileType *gif = EGifOpen(&sink->file, write_bytes, NULL);
    if (!gif) return false;
    *writer = (gif_writer){.gif = gif, .width = canvas->width, .height = canvas->height};
    if (canvas->width <= MOST_COMPARED_PIXELS / canvas->height) {
        writer->shown = calloc((size_t)canvas->width, (size_t)canvas->height);
        writer->next = calloc((size_t)canvas->width, (size_t)canvas->height);
        if (!writer->shown || !writer->next) return false;
    }
    const palette_color *from = canvas->palette.colors;
    int bits = canvas->palette.bits;
    GifColorType colors[PALETTE_MOST_COLORS];
    for (int i = 0; i < 1 << bits; i++) colors[i] = (GifColorType){from[i].red, from[i].green, from[i].blue};
    ColorMapObject palette = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors};
    const int bits_per_primary = 8, dead = 0;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, canvas->width, canvas->height, bits_per_primary, dead, &palette) && loop_forever(gif);
}

static bool start_frame(GifFileType *gif, patch area, int delay_ms, int transparent)
{
    int ticks = (delay_ms + TICK_MS / 2) / TICK_MS;
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = ticks < FEWEST_TICKS ? FEWEST_TICKS : ticks,
                                    .TransparentColor = transparent};
    GifByteType bytes[CONTROL_BYTES];
    EGifGCBToExtension(&control, bytes);
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, CONTROL_BYTES, bytes) &&
           EGifPutImageDesc(gif, area.left, area.top, area.right - area.left, area.bottom - area.top, false, NULL);
}

static uint8_t *row_of(const gif_writer *writer, uint8_t *pixels, int32_t y)
{
    return pixels + (size_t)y * (size_t)writer->width;
}

static bool write_whole_frame(gif_writer *writer, picture_canvas *canvas, int delay_ms)
{
    if (!start_frame(writer->gif, (patch){0, 0, writer->width, writer->height}, delay_ms, NO_TRANSPARENT_COLOR))
        return false;
    for (int32_t y = 0; y < writer->height; y++) {
        uint8_t *row = canvas_row(canvas, y);
        if (row && writer->shown) memcpy(row_of(writer, writer->shown, y), row, (size_t)writer->width);
        if (!row || !EGifPutLine(writer->gif, row, writer->width)) return false;
    }
    return true;
}

/* A frame cannot be empty, so one that changes nothing holds a single pixel. */
static patch find_changes(const gif_writer *writer)
{
    patch area = {writer->width, writer->height, 0, 0};
    for (int32_t y = 0; y < writer->height; y++) {
        const uint8_t *shown = row_of(writer, writer->shown, y), *next = row_of(writer, writer->next, y);
        if (memcmp(shown, next, (size_t)writer->width) == 0) continue;
        int32_t left = 0, right = writer->width;
        while (left < area.left && shown[left] == next[left]) left++;
        while (right > area.right && shown[right - 1] == next[right - 1]) right--;
        area = (patch){left, y < area.top ? y : area.top, right, y + 1};
    }
    return area.bottom ? area : (patch){0, 0, 1, 1};
}

/* Any color that no changed pixel has can stand for "unchanged". LZW packs long runs of one color best, so this
   returns NO_TRANSPARENT_COLOR if transparency would break the rows into more runs, as it does in a busy soup. */
static int choose_transparent(const gif_writer *writer, patch area, int color_count)
{
    bool needed[PALETTE_MOST_COLORS] = {false};
    size_t plain_runs = 0, masked_runs = 0;
    int last_plain = 0, last_masked = 0;
    for (int32_t y = area.top; y < area.bottom; y++) {
        const uint8_t *shown = row_of(writer, writer->shown, y), *next = row_of(writer, writer->next, y);
        for (int32_t x = area.left; x < area.right; x++) {
            int plain = next[x], masked = plain == shown[x] ? NO_TRANSPARENT_COLOR : plain;
            if (masked == plain) needed[plain] = true;
            plain_runs += plain != last_plain;
            masked_runs += masked != last_masked;
            last_plain = plain;
            last_masked = masked;
        }
    }
    for (int color = 0; color < color_count && masked_runs < plain_runs; color++)
        if (!needed[color]) return color;
    return NO_TRANSPARENT_COLOR;
}

static bool write_changes(gif_writer *writer, picture_canvas *canvas, int delay_ms)
{
    for (int32_t y = 0; y < writer->height; y++) {
        const uint8_t *row = canvas_row(canvas, y);
        if (!row) return false;
        memcpy(row_of(writer, writer->next, y), row, (size_t)writer->width);
    }
    patch area = find_changes(writer);
    int transparent = choose_transparent(writer, area, 1 << canvas->palette.bits);
    bool written = start_frame(writer->gif, area, delay_ms, transparent);
    for (int32_t y = area.top; written && y < area.bottom; y++) {
        uint8_t *shown = row_of(writer, writer->shown, y), *next = row_of(writer, writer->next, y);
        /* The old row is not needed again, so the row to write is made in its place. */
        for (int32_t x = area.left; x < area.right; x++)
            shown[x] = shown[x] == next[x] && transparent != NO_TRANSPARENT_COLOR ? (uint8_t)transparent : next[x];
        written = EGifPutLine(writer->gif, shown + area.left, area.right - area.left);
    }
    uint8_t *spare = writer->shown;
    writer->shown = writer->next;
    writer->next = spare;
    return written;
}

static bool write_gif_frame(picture_sink *sink, picture_canvas *canvas)
{
    if (!sink->state && !start_gif(sink, canvas)) return false;
    gif_writer *writer = sink->state;
    bool compares = writer->has_frame && writer->shown;
    writer->has_frame = true;
    return (compares ? write_changes : write_whole_frame)(writer, canvas, sink->delay_ms);
}

/* A failed write stays on the stream, where output_file_commit() finds it. */
static void finish_gif(picture_sink *sink)
{
    gif_writer *writer = sink->state;
    if (!writer) return;
    if (writer->gif) EGifCloseFile(writer->gif, NULL);
    free(writer->shown);
    free(writer->next);
    free(writer);
    sink->state = NULL;
}

const picture_format PICTURE_GIF_FORMAT = {write_gif_frame, finish_gif};

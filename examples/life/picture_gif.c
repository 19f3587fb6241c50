#include "picture_format.h"

#include <gif_lib.h>

/* A GIF counts time in ticks. Browsers play anything shorter than two as if it were ten. */
enum { TICK_MS = 10, FEWEST_TICKS = 2, CONTROL_BYTES = 4 };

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
    GifFileType *gif = EGifOpen(&sink->file, write_bytes, NULL);
    if (!gif) return false;
    sink->state = gif;
    const palette_color *from = canvas->palette.colors;
    int bits = canvas->palette.bits;
    GifColorType colors[PALETTE_MOST_COLORS];
    for (int i = 0; i < 1 << bits; i++) colors[i] = (GifColorType){from[i].red, from[i].green, from[i].blue};
    ColorMapObject palette = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors};
    const int bits_per_primary = 8, dead = 0;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, canvas->width, canvas->height, bits_per_primary, dead, &palette) && loop_forever(gif);
}

static bool write_delay(GifFileType *gif, int delay_ms)
{
    int ticks = (delay_ms + TICK_MS / 2) / TICK_MS;
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = ticks < FEWEST_TICKS ? FEWEST_TICKS : ticks,
                                    .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType bytes[CONTROL_BYTES];
    EGifGCBToExtension(&control, bytes);
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, CONTROL_BYTES, bytes);
}

static bool write_gif_frame(picture_sink *sink, picture_canvas *canvas)
{
    if (!sink->state && !start_gif(sink, canvas)) return false;
    GifFileType *gif = sink->state;
    bool written =
        write_delay(gif, sink->delay_ms) && EGifPutImageDesc(gif, 0, 0, canvas->width, canvas->height, false, NULL);
    for (int32_t y = 0; written && y < canvas->height; y++) {
        uint8_t *row = canvas_row(canvas, y);
        written = row && EGifPutLine(gif, row, canvas->width);
    }
    return written;
}

/* A failed write stays on the stream, where output_file_commit() finds it. */
static void finish_gif(picture_sink *sink)
{
    if (sink->state) EGifCloseFile(sink->state, NULL);
    sink->state = NULL;
}

const picture_format PICTURE_GIF_FORMAT = {write_gif_frame, finish_gif};

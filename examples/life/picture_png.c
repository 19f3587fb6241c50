#include "picture_format.h"

#include <png.h>

/* libpng's own handler would print a second message. */
static void on_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    if (output_file_write(png_get_io_ptr(png), bytes, size) != GRID_OK) png_error(png, "cannot write");
}

/* libpng's own flush function would take the output_file for a FILE. Nothing is lost, as committing flushes it. */
static void skip_flush(png_structp png)
{
    (void)png;
}

static void write_image(png_structp png, png_infop info, picture_canvas *canvas)
{
    const palette_color *from = canvas->palette.colors;
    int bits = canvas->palette.bits;
    png_color palette[PALETTE_MOST_COLORS];
    for (int i = 0; i < 1 << bits; i++) palette[i] = (png_color){from[i].red, from[i].green, from[i].blue};
    png_set_IHDR(png, info, (png_uint_32)canvas->width, (png_uint_32)canvas->height, bits, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, 1 << bits);
    /* zlib's default effort is very slow on a large soup, and gains little there. */
    const int32_t most_careful_pixels = 1 << 22;
    if (canvas->width > most_careful_pixels / canvas->height) png_set_compression_level(png, 1);
    png_write_info(png, info);
    png_set_packing(png);
    for (int32_t y = 0; y < canvas->height; y++) {
        const uint8_t *row = canvas_row(canvas, y);
        if (!row) png_error(png, "interrupted");
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
}

static bool try_writing(png_structp png, png_infop info, output_file *file, picture_canvas *canvas)
{
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_write_fn(png, file, write_bytes, skip_flush);
    write_image(png, info, canvas);
    return true;
}

static bool write_png(picture_sink *sink, picture_canvas *canvas)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    bool written = info && try_writing(png, info, &sink->file, canvas);
    png_destroy_write_struct(&png, &info);
    return written;
}

const picture_format PICTURE_PNG_FORMAT = {write_png, NULL};

#include "picture.h"

#include "common/interrupt.h"
#include "picture_format.h"

#include <errno.h>
#include <stdlib.h>

struct picture {
    const picture_format *format;
    picture_sink sink;
    moving_view view;
    int scale;
    picture_canvas canvas; /* made for the first frame, whose rule gives the cells their shape and colors */
};

static const struct {
    const char *name, *library;
    const picture_format *format;
} KINDS[] = {
#if HAVE_LIBPNG
    [PICTURE_PNG] = {"PNG", "libpng", &PICTURE_PNG_FORMAT},
#else
    [PICTURE_PNG] = {"PNG", "libpng", NULL},
#endif
#if HAVE_GIFLIB
    [PICTURE_GIF] = {"GIF", "giflib", &PICTURE_GIF_FORMAT},
#else
    [PICTURE_GIF] = {"GIF", "giflib", NULL},
#endif
};

cli_status picture_check(picture_kind kind)
{
    if (KINDS[kind].format) return CLI_OK;
    return cli_fail("cannot write a %s: this program was built without %s", KINDS[kind].name, KINDS[kind].library);
}

cli_status picture_open(const char *path, picture_kind kind, moving_view view, int scale, int delay_ms,
                        picture **result)
{
    *result = NULL;
    cli_status status = picture_check(kind);
    if (status != CLI_OK) return status;
    picture *image = malloc(sizeof *image);
    if (!image) return cli_fail("cannot write %s: out of memory", path);
    *image = (picture){.format = KINDS[kind].format, .sink.delay_ms = delay_ms, .view = view, .scale = scale};
    status = output_file_open(&image->sink.file, path);
    if (status == CLI_OK)
        *result = image;
    else
        free(image);
    return status;
}

cli_status picture_add_frame(picture *image, const grid_life *life)
{
    if (!image->canvas.width) {
        cli_status status = canvas_init(&image->canvas, image->view, image->scale, life);
        if (status != CLI_OK) return status;
    } else if (interrupt_pending() && canvas_is_slow(&image->canvas)) {
        return CLI_OK; /* to start a frame that may not end would risk those already made */
    }
    canvas_load(&image->canvas, life);
    if (image->format->write_frame(&image->sink, &image->canvas) || image->canvas.abandoned) return CLI_OK;
    const output_file *file = &image->sink.file;
    return cli_fail_to_write(file->path, file->fault ? file->fault : errno);
}

static void finish_format(picture *image)
{
    if (image->format->finish) image->format->finish(&image->sink);
}

cli_status picture_close(picture *image)
{
    finish_format(image);
    cli_status status = CLI_OK;
    if (image->canvas.abandoned)
        cli_note("%s was not written, as it would take too long; any old file is unchanged", image->sink.file.path);
    else
        status = output_file_commit(&image->sink.file);
    picture_discard(image);
    return status;
}

void picture_discard(picture *image)
{
    if (!image) return;
    finish_format(image);
    output_file_discard(&image->sink.file);
    canvas_release(&image->canvas);
    free(image);
}

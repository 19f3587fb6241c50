#include "output.h"

#include <string.h>
#include <strings.h>

/* Each path here is an extension. */
static const output known[] = {
    {.path = ".rle", .format = GRID_FORMAT_RLE},
    {.path = ".cells", .format = GRID_FORMAT_PLAINTEXT},
    {.path = ".lif", .format = GRID_FORMAT_LIFE_106},
    {.path = ".life", .format = GRID_FORMAT_LIFE_106},
    {.path = ".mc", .format = GRID_FORMAT_MACROCELL},
    {.path = ".csv", .kind = OUTPUT_CSV},
    {.path = ".png", .kind = OUTPUT_PNG},
    {.path = ".gif", .kind = OUTPUT_GIF},
};

static bool ends_with(const char *text, size_t length, const char *end)
{
    size_t size = strlen(end);
    return length >= size && strncasecmp(text + length - size, end, size) == 0;
}

cli_status output_parse(const char *path, output *target)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    size_t length = strlen(name);
    *target = (output){.path = path, .packed = ends_with(name, length, ".gz")};
    if (target->packed && !HAVE_GZIP) return cli_fail("cannot write %s: this program was built without zlib", path);
    if (target->packed) length -= strlen(".gz");
    if (!memchr(name, '.', length)) return CLI_OK;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (!ends_with(name, length, known[i].path)) continue;
        target->kind = known[i].kind;
        target->format = known[i].format;
        bool is_text = target->kind == OUTPUT_PATTERN || target->kind == OUTPUT_CSV;
        return is_text || !target->packed ? CLI_OK
                                          : cli_bad_usage("%s: a picture is packed already, so drop .gz", path);
    }
    return cli_bad_usage("cannot tell a format from %s: end it in .rle, .cells, .lif, .mc, .csv, .png or .gif", path);
}

cli_status output_stream_open(output_stream *stream, const output *target)
{
    stream->packer = NULL;
    cli_status status = output_file_open(&stream->file, target->path);
    if (status != CLI_OK || !target->packed) return status;
#if HAVE_GZIP
    stream->packer = gzip_writer_create(output_file_write, &stream->file);
    if (stream->packer) return CLI_OK;
#endif
    output_file_discard(&stream->file);
    return cli_fail("cannot write %s: out of memory", target->path);
}

grid_status output_stream_write(void *stream, const void *bytes, size_t size)
{
    output_stream *to = stream;
#if HAVE_GZIP
    if (to->packer) return gzip_write(to->packer, bytes, size);
#endif
    return output_file_write(&to->file, bytes, size);
}

static void end_packing(output_stream *stream)
{
#if HAVE_GZIP
    if (stream->packer) gzip_writer_close(stream->packer);
#endif
    stream->packer = NULL;
}

cli_status output_stream_commit(output_stream *stream)
{
    end_packing(stream);
    return output_file_commit(&stream->file);
}

void output_stream_discard(output_stream *stream)
{
    end_packing(stream);
    output_file_discard(&stream->file);
}

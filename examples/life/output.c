#include "output.h"

#include "common/path.h"
#include "common/stall.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#if HAVE_GZIP
#include <zlib.h>
#endif

/* The kinds of output, each with its file name's extension in `path`. */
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
    target->is_standard_output = path_output_descriptor(path) == STDOUT_FILENO;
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

bool output_is_file(const output *target)
{
    struct stat facts;
    return path_output_descriptor(target->path) < 0 && (stat(target->path, &facts) != 0 || S_ISREG(facts.st_mode));
}

#if HAVE_GZIP
/* zlib's levels above 4 take many times as long on RLE, for a few percent. */
static void start_packing(output_stream *stream)
{
    stream->packer_descriptor = dup(fileno(stream->file.stream));
    stall_watch(stream->packer_descriptor);
    stream->packer = gzdopen(stream->packer_descriptor, "wb4");
    if (stream->packer) return;
    output_file_set_fault(&stream->file, stream->packer_descriptor);
    stall_unwatch(stream->packer_descriptor);
    if (stream->packer_descriptor >= 0) close(stream->packer_descriptor);
}

static grid_status write_packed(output_stream *stream, const void *bytes, size_t size)
{
    if (gzfwrite(bytes, 1, size, stream->packer) == size)
        stall_mark_progress();
    else
        output_file_set_fault(&stream->file, stream->packer_descriptor);
    return stream->file.fault ? GRID_ERR_IO : GRID_OK;
}
#endif

cli_status output_stream_open(output_stream *stream, const output *target)
{
    stream->packer = NULL;
    cli_status status = output_file_open(&stream->file, target->path);
#if HAVE_GZIP
    if (status == CLI_OK && target->packed) start_packing(stream);
#endif
    return stream->file.fault ? output_file_commit(&stream->file) : status; /* committing reports the fault */
}

grid_status output_stream_write(void *stream, const void *bytes, size_t size)
{
    output_stream *to = stream;
#if HAVE_GZIP
    if (to->packer) return write_packed(to, bytes, size);
#endif
    return output_file_write(&to->file, bytes, size);
}

static void end_packing(output_stream *stream)
{
    if (!stream->packer) return;
#if HAVE_GZIP
    if (gzclose(stream->packer) != Z_OK) output_file_set_fault(&stream->file, stream->packer_descriptor);
#endif
    stall_unwatch(stream->packer_descriptor);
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

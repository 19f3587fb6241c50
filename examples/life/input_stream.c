#include "input_stream.h"

#if HAVE_GZIP
#include <errno.h>
#include <limits.h>
#include <unistd.h>
#include <zlib.h>

input_stream input_stream_open(const char *path)
{
    input_stream stream = {.file = input_file_open(path)};
    if (stream.file.fault) return stream;
    int descriptor = dup(fileno(stream.file.stream));
    stream.unpacker = gzdopen(descriptor, "rb");
    if (stream.unpacker) return stream;
    stream.file.fault = errno;
    if (descriptor >= 0) close(descriptor);
    return stream;
}

void input_stream_close(input_stream *stream)
{
    if (stream->unpacker) gzclose(stream->unpacker);
    input_file_close(&stream->file);
}

grid_status input_stream_read(void *stream, void *buffer, size_t capacity, size_t *size)
{
    input_stream *from = stream;
    *size = 0;
    if (from->file.fault || from->damage) return GRID_ERR_IO;
    int count = gzread(from->unpacker, buffer, capacity < INT_MAX ? (unsigned)capacity : INT_MAX), code = Z_OK;
    if (count > 0) {
        *size = (size_t)count;
        return GRID_OK;
    }
    (void)gzerror(from->unpacker, &code);
    switch (code) {
    case Z_OK: return GRID_OK;
    case Z_ERRNO: from->file.fault = errno; break;
    case Z_MEM_ERROR: from->file.fault = ENOMEM; break;
    case Z_BUF_ERROR: from->damage = "cut short"; break;
    default: from->damage = "damaged"; break;
    }
    return GRID_ERR_IO;
}

void input_stream_verify(input_stream *stream)
{
    if (!stream->unpacker || gzdirect(stream->unpacker)) return;
    char rest[BUFSIZ];
    size_t size = 1;
    while (size) (void)input_stream_read(stream, rest, sizeof rest, &size);
    /* gzread() misses a cut that falls just where its buffer fills, until it is told to look past the end again. */
    gzclearerr(stream->unpacker);
    (void)input_stream_read(stream, rest, sizeof rest, &size);
}
#else
input_stream input_stream_open(const char *path)
{
    return (input_stream){.file = input_file_open(path)};
}

void input_stream_close(input_stream *stream)
{
    input_file_close(&stream->file);
}

grid_status input_stream_read(void *stream, void *buffer, size_t capacity, size_t *size)
{
    return input_file_read(&((input_stream *)stream)->file, buffer, capacity, size);
}

void input_stream_verify(input_stream *stream)
{
    (void)stream;
}
#endif

cli_status input_stream_report(const input_stream *stream)
{
    if (stream->damage) return cli_fail("cannot read %s: the gzip data is %s", stream->file.name, stream->damage);
    return stream->file.fault ? input_file_fail(&stream->file) : CLI_OK;
}

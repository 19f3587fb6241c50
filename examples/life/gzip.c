#include "gzip.h"

#include <stdio.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    CHUNK = 65536,
    MIB = 1 << 20,
    LONGEST_FAULT = 200,
    GZIP_WINDOW = MAX_WBITS + 16, /* how zlib is asked for gzip's header and trailer */
    MEMORY_LEVEL = 8,
    PACKING_LEVEL = 4 /* higher ones take many times as long on RLE, for a few percent */
};

struct gzip_reader {
    z_stream stream;
    grid_read_fn read;
    void *context;
    uint64_t packed, unpacked;
    bool between_members; /* a gzip file is any number of packed streams, end to end */
    char fault[LONGEST_FAULT];
    unsigned char input[CHUNK];
};

struct gzip_writer {
    z_stream stream;
    grid_write_fn write;
    void *context;
    uint64_t packed, unpacked;
    unsigned char output[CHUNK];
};

static uInt chunk_of(size_t size)
{
    return size < CHUNK ? (uInt)size : CHUNK;
}

gzip_reader *gzip_reader_create(grid_read_fn read, void *context)
{
    gzip_reader *reader = calloc(1, sizeof *reader);
    if (!reader || inflateInit2(&reader->stream, GZIP_WINDOW) != Z_OK) {
        free(reader);
        return NULL;
    }
    reader->read = read;
    reader->context = context;
    return reader;
}

void gzip_reader_destroy(gzip_reader *reader)
{
    if (reader) inflateEnd(&reader->stream);
    free(reader);
}

static grid_status refuse_damaged(gzip_reader *reader, const char *cause)
{
    snprintf(reader->fault, sizeof reader->fault, "the gzip data is damaged: %s", cause);
    return GRID_ERR_IO;
}

static grid_status check_size(gzip_reader *reader)
{
    if (reader->unpacked <= (uint64_t)GZIP_FREE_MIB * MIB || reader->unpacked / GZIP_MOST_RATIO <= reader->packed)
        return GRID_OK;
    snprintf(reader->fault, sizeof reader->fault,
             "it unpacks past the limit of %d MiB and %d times its size; if you trust it, unpack it first",
             GZIP_FREE_MIB, GZIP_MOST_RATIO);
    return GRID_ERR_IO;
}

/* Uses some of the input at hand. */
static grid_status unpack(gzip_reader *reader)
{
    z_stream *stream = &reader->stream;
    if (reader->between_members && *stream->next_in == 0) { /* padding, as from a tape or an archive */
        stream->next_in++, stream->avail_in--;
        return GRID_OK;
    }
    uInt input = stream->avail_in, room = stream->avail_out;
    int result = inflate(stream, Z_NO_FLUSH);
    reader->packed += input - stream->avail_in;
    reader->unpacked += room - stream->avail_out;
    reader->between_members = result == Z_STREAM_END;
    if (reader->between_members) result = inflateReset(stream);
    if (result == Z_MEM_ERROR) return GRID_ERR_MEMORY;
    return result == Z_OK ? check_size(reader) : refuse_damaged(reader, stream->msg ? stream->msg : zError(result));
}

static grid_status refill(gzip_reader *reader)
{
    size_t size = 0;
    grid_status status = reader->read(reader->context, reader->input, CHUNK, &size);
    reader->stream.next_in = reader->input;
    reader->stream.avail_in = (uInt)size;
    return status == GRID_OK && !size && !reader->between_members ? refuse_damaged(reader, "it is cut short") : status;
}

grid_status gzip_read(void *reader, void *buffer, size_t capacity, size_t *size)
{
    z_stream *stream = &((gzip_reader *)reader)->stream;
    stream->next_out = buffer;
    stream->avail_out = chunk_of(capacity);
    grid_status status = GRID_OK;
    for (*size = 0; status == GRID_OK && !*size; *size = chunk_of(capacity) - stream->avail_out) {
        if (!stream->avail_in) status = refill(reader);
        if (status != GRID_OK || !stream->avail_in) break;
        status = unpack(reader);
    }
    return status;
}

uint64_t gzip_reader_allowance(const gzip_reader *reader)
{
    if (reader->unpacked / GZIP_PLAIN_RATIO < reader->packed) return UINT64_MAX;
    uint64_t earned = reader->packed * GZIP_MEMORY_RATIO, least = (uint64_t)GZIP_FREE_MEMORY_MIB * MIB;
    return earned > least ? earned : least;
}

const char *gzip_reader_fault(const gzip_reader *reader)
{
    return *reader->fault ? reader->fault : NULL;
}

gzip_writer *gzip_writer_create(grid_write_fn write, void *context)
{
    gzip_writer *writer = calloc(1, sizeof *writer);
    if (!writer || deflateInit2(&writer->stream, PACKING_LEVEL, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                                Z_DEFAULT_STRATEGY) != Z_OK) {
        free(writer);
        return NULL;
    }
    writer->write = write;
    writer->context = context;
    return writer;
}

static grid_status emit(gzip_writer *writer, const void *bytes, size_t size)
{
    writer->packed += size;
    return writer->write(writer->context, bytes, size);
}

/* Uses all of the input at hand. */
static grid_status pack(gzip_writer *writer, int flush)
{
    z_stream *stream = &writer->stream;
    grid_status status = GRID_OK;
    do {
        stream->next_out = writer->output;
        stream->avail_out = CHUNK;
        (void)deflate(stream, flush); /* fails only if misused */
        status = emit(writer, writer->output, CHUNK - stream->avail_out);
    } while (status == GRID_OK && !stream->avail_out);
    return status;
}

/* The margin covers the chunk that the reader unpacks before it meets that chunk's padding. */
static bool packs_too_well(const gzip_writer *writer)
{
    return writer->unpacked / (GZIP_PLAIN_RATIO - 1) > writer->packed;
}

/* Keeps the file from looking like a bomb, with blocks that hold no text. They may follow a flush. */
static grid_status pad(gzip_writer *writer)
{
    static const unsigned char empty_block[] = {0x00, 0x00, 0x00, 0xff, 0xff};
    grid_status status = packs_too_well(writer) ? pack(writer, Z_SYNC_FLUSH) : GRID_OK;
    while (status == GRID_OK && packs_too_well(writer)) status = emit(writer, empty_block, sizeof empty_block);
    return status;
}

grid_status gzip_write(void *writer, const void *bytes, size_t size)
{
    gzip_writer *to = writer;
    to->stream.next_in = bytes;
    grid_status status = GRID_OK;
    while (size && status == GRID_OK) {
        size_t room = CHUNK - to->unpacked % CHUNK;
        to->stream.avail_in = (uInt)(size < room ? size : room);
        to->unpacked += to->stream.avail_in;
        size -= to->stream.avail_in;
        status = pack(to, Z_NO_FLUSH);
        if (status == GRID_OK && to->unpacked % CHUNK == 0) status = pad(to);
    }
    return status;
}

void gzip_writer_close(gzip_writer *writer)
{
    writer->stream.avail_in = 0;
    if (pad(writer) == GRID_OK) (void)pack(writer, Z_FINISH);
    deflateEnd(&writer->stream);
    free(writer);
}

#include "replay/chunk.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <zstd.h>

#include "core/assert.h"
#include "core/memory.h"

enum {
    SIGNATURE_SIZE = 8,
    HEAD_SIZE = 4 * sizeof(uint32_t),
    MAGIC_SIZE = sizeof(uint32_t), // that every zstd frame starts with
    // Compressing holds up a tick, so only small chunks are worked hard.
    THOROUGH_LEVEL = 9,
    QUICK_LEVEL = 1,
    LARGEST_THOROUGH_CONTENTS = 200 << 10,
    SHORTEST_MATCH = 7, // bytes; in a table, shorter ones are chance, and cost more than they save
    LARGEST_CONTENTS = 256 << 20
};

// The line endings in it show up a file that was mangled as text.
static const uint8_t SIGNATURE[SIGNATURE_SIZE] = {'C', 'W', 'R', 'E', 'C', '\r', '\n', 0x1A};

static void note_failure(ChunkWriter *writer)
{
    if (!writer->failed) {
        writer->failed = true;
        error_set(&writer->failure, "cannot write %s: %s", writer->file.path, strerror(errno));
    }
}

static void append_packed(ChunkWriter *writer)
{
    const Bytes *packed = &writer->packed;
    if (writer->reserve > 0 && !file_is_special(writer->file.path) &&
        file_free_space(writer->file.path) < writer->reserve + packed->size) {
        writer->failed = true;
        error_set(&writer->failure,
                  "the disk is nearly full, and what is left is kept for your progress");
    } else if (fwrite(packed->data, 1, packed->size, writer->file.stream) != packed->size ||
               fflush(writer->file.stream) != 0) {
        note_failure(writer);
    }
    writer->size += packed->size;
}

bool chunk_writer_open(ChunkWriter *writer, const char *path, Error *error)
{
    *writer = (ChunkWriter){0};
    if (!output_file_open(&writer->file, path, error)) {
        return false;
    }
    bytes_write(&writer->packed, SIGNATURE, SIGNATURE_SIZE);
    bytes_write_u32(&writer->packed, RECORDING_FORMAT);
    append_packed(writer);
    return true;
}

static size_t compress(uint8_t *place, size_t room, const Bytes *contents)
{
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ASSERT(context);
    int level = contents->size <= LARGEST_THOROUGH_CONTENTS ? THOROUGH_LEVEL : QUICK_LEVEL;
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context, ZSTD_c_minMatch, SHORTEST_MATCH);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    size_t size = ZSTD_compress2(context, place, room, contents->data, contents->size);
    ZSTD_freeCCtx(context);
    ASSERT(!ZSTD_isError(size));
    return size;
}

void chunk_write(ChunkWriter *writer, ChunkKind kind, uint32_t first_tick, uint32_t last_tick,
                 const Bytes *contents)
{
    if (writer->failed) {
        return;
    }
    Bytes *packed = &writer->packed;
    size_t room = ZSTD_compressBound(contents->size);
    packed->size = 0;
    size_t size = compress(bytes_extend(packed, HEAD_SIZE + room) + HEAD_SIZE, room, contents);

    // The head goes into the room that was left for it.
    packed->size = 0;
    bytes_write_u32(packed, kind);
    bytes_write_u32(packed, first_tick);
    bytes_write_u32(packed, last_tick);
    bytes_write_u32(packed, (uint32_t)size);
    packed->size += size;
    append_packed(writer);
}

void chunk_writer_close(ChunkWriter *writer)
{
    if (writer->failed) {
        output_file_abandon(&writer->file, &writer->failure);
    } else {
        writer->failed = !output_file_finish(&writer->file, &writer->failure);
    }
    bytes_free(&writer->packed);
}

static bool check_signature(FILE *file, const char *path, Error *error)
{
    uint8_t start[SIGNATURE_SIZE + sizeof(uint32_t)];
    if (fread(start, sizeof start, 1, file) != 1 || memcmp(start, SIGNATURE, SIGNATURE_SIZE) != 0) {
        return FAIL(error, "%s is not a Cobalt Wake recording", path);
    }
    ByteReader reader = reader_over(start + SIGNATURE_SIZE, sizeof(uint32_t));
    uint32_t format = reader_u32(&reader);
    return format <= RECORDING_FORMAT ||
           FAIL(error, "%s is in recording format %u, and this release reads up to %d", path,
                format, RECORDING_FORMAT);
}

static bool read_at(FILE *file, int64_t offset, void *bytes, size_t size)
{
    return system_seek(file, offset, SEEK_SET) && fread(bytes, size, 1, file) == 1;
}

static bool has_frame_at(FILE *file, int64_t offset)
{
    uint8_t magic[MAGIC_SIZE];
    ByteReader reader = reader_over(magic, sizeof magic);
    return read_at(file, offset, magic, sizeof magic) && reader_u32(&reader) == ZSTD_MAGICNUMBER;
}

// The offset of the first zstd frame from `offset` on, or -1.
static int64_t find_frame(FILE *file, int64_t offset)
{
    uint32_t last_four = 0;
    int byte = system_seek(file, offset, SEEK_SET) ? getc(file) : EOF;
    for (; byte != EOF; byte = getc(file)) {
        last_four = last_four >> 8U | (uint32_t)byte << 24U;
        if (last_four == ZSTD_MAGICNUMBER) {
            return system_tell(file) - MAGIC_SIZE;
        }
    }
    return -1;
}

// For a chunk whose size does not lead to another. A zstd frame knows its own length; if that is
// damaged too, the chunk runs up to the next frame's head. 0 if the file was cut off inside it.
static int64_t measure_chunk(ChunkReader *reader, int64_t offset, int64_t end)
{
    int64_t next_frame = find_frame(reader->file, offset + HEAD_SIZE + 1);
    int64_t room = (next_frame < 0 ? end : next_frame - HEAD_SIZE) - offset;
    reader->packed.size = 0;
    if (room > 0 && room <= LARGEST_CONTENTS &&
        read_at(reader->file, offset, bytes_extend(&reader->packed, (size_t)room), (size_t)room)) {
        size_t size = ZSTD_findFrameCompressedSize(reader->packed.data, (size_t)room);
        if (!ZSTD_isError(size)) {
            return (int64_t)size;
        }
    }
    return next_frame < 0 ? 0 : room;
}

static void list_chunks(ChunkReader *reader)
{
    int64_t offset = system_tell(reader->file);
    system_seek(reader->file, 0, SEEK_END);
    int64_t end = system_tell(reader->file);
    uint8_t head[HEAD_SIZE];
    while (read_at(reader->file, offset, head, sizeof head)) {
        ByteReader fields = reader_over(head, sizeof head);
        Chunk chunk = {.kind = reader_u32(&fields), .offset = offset + HEAD_SIZE};
        chunk.first_tick = reader_u32(&fields);
        chunk.last_tick = reader_u32(&fields);
        chunk.size = reader_u32(&fields);
        int64_t next = chunk.offset + chunk.size;
        bool leads_on =
            chunk.size > 0 && (next == end || has_frame_at(reader->file, next + HEAD_SIZE));
        int64_t size = leads_on ? chunk.size : measure_chunk(reader, chunk.offset, end);
        if (size == 0) {
            return;
        }
        bool has_ticks = chunk.first_tick <= chunk.last_tick && chunk.last_tick <= INT32_MAX;
        if ((!has_ticks || size != chunk.size) && reader->damaged_head == 0) {
            reader->damaged_head = offset;
        }
        if (has_ticks && size <= LARGEST_CONTENTS) {
            chunk.size = (uint32_t)size;
            *MEMORY_APPEND(MEMORY_REPLAY, reader->chunks, reader->count) = chunk;
        }
        offset = chunk.offset + size;
    }
}

bool chunk_reader_open(ChunkReader *reader, const char *path, Error *error)
{
    *reader = (ChunkReader){.file = system_open(path, "rb")};
    if (!reader->file) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    if (!check_signature(reader->file, path, error)) {
        chunk_reader_close(reader);
        return false;
    }
    list_chunks(reader);
    return true;
}

bool chunk_read(ChunkReader *reader, const Chunk *chunk, Bytes *contents, Error *error)
{
    reader->packed.size = 0;
    contents->size = 0;
    uint8_t *packed = bytes_extend(&reader->packed, chunk->size);
    if (read_at(reader->file, chunk->offset, packed, chunk->size)) {
        unsigned long long size = ZSTD_getFrameContentSize(packed, chunk->size);
        if (size <= LARGEST_CONTENTS &&
            ZSTD_decompress(bytes_extend(contents, (size_t)size), (size_t)size, packed,
                            chunk->size) == size) {
            return true;
        }
    }
    return FAIL(error, "the recording is damaged at byte %" PRId64, chunk->offset);
}

void chunk_reader_close(ChunkReader *reader)
{
    if (reader->file) {
        fclose(reader->file);
    }
    memory_free(reader->chunks);
    bytes_free(&reader->packed);
    *reader = (ChunkReader){0};
}

#include "replay/recording.h"

void recording_write_title(const RecordingTitle *title, Bytes *bytes)
{
    bytes_write_text(bytes, title->scenario);
    bytes_write_text(bytes, title->title);
    bytes_write_text(bytes, title->release);
    bytes_write_u64(bytes, title->fingerprint);
    bytes_write_u64(bytes, title->seed);
    bytes_write_u64(bytes, (uint64_t)title->time);
    bytes_write_u32(bytes, title->team);
}

static void read_name(ByteReader *reader, char name[NAME_SIZE])
{
    reader_text(reader, name, NAME_SIZE);
    text_copy_printable(name, NAME_SIZE, name);
}

static bool read_title(const Bytes *bytes, RecordingTitle *title)
{
    ByteReader reader = reader_over(bytes->data, bytes->size);
    read_name(&reader, title->scenario);
    read_name(&reader, title->title);
    read_name(&reader, title->release);
    title->fingerprint = reader_u64(&reader);
    title->seed = reader_u64(&reader);
    title->time = (int64_t)reader_u64(&reader);
    title->team = reader_u32(&reader);
    return !reader.failed;
}

static bool survey(ChunkReader *reader, Bytes *contents, RecordingInfo *info, Error *error)
{
    bool has_reel = false;
    for (uint32_t i = 0; i < reader->count; i++) {
        const Chunk *chunk = &reader->chunks[i];
        info->size = (uint64_t)chunk->offset + chunk->size;
        if (chunk->kind == CHUNK_REEL) {
            info->first_tick = has_reel ? info->first_tick : chunk->first_tick;
            info->last_tick = u32_max(info->last_tick, chunk->last_tick);
            has_reel = true;
        } else if (chunk->kind == CHUNK_END && chunk_read(reader, chunk, contents, error)) {
            ByteReader end = reader_over(contents->data, contents->size);
            read_name(&end, info->winner);
            info->complete = true;
        }
    }
    if (!has_reel) {
        return FAIL(error, "it was cut off before anything was saved");
    }
    if (reader->chunks[0].kind != CHUNK_TITLE) {
        return FAIL(error, "it has no title");
    }
    return chunk_read(reader, reader->chunks, contents, error) &&
           (read_title(contents, &info->title) || FAIL(error, "its title is damaged"));
}

bool recording_open(ChunkReader *reader, const char *path, RecordingInfo *info, Error *error)
{
    if (!chunk_reader_open(reader, path, error)) {
        return false;
    }
    *info = (RecordingInfo){0};
    Bytes contents = {0};
    bool sound = survey(reader, &contents, info, error);
    bytes_free(&contents);
    if (!sound) {
        error_add_context(error, "%s", path);
        chunk_reader_close(reader);
    }
    return sound;
}

bool recording_read_info(const char *path, RecordingInfo *info, Error *error)
{
    ChunkReader reader;
    if (!recording_open(&reader, path, info, error)) {
        return false;
    }
    chunk_reader_close(&reader);
    return true;
}

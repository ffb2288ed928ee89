#include "replay/recording.h"

void wire_title(Wire *wire, RecordingTitle *title)
{
    wire_text(wire, title->scenario, sizeof title->scenario);
    wire_text(wire, title->title, sizeof title->title);
    wire_text(wire, title->release, sizeof title->release);
    wire_raw(wire, &title->fingerprint, sizeof title->fingerprint);
    wire_raw(wire, &title->seed, sizeof title->seed);
    wire_raw(wire, &title->time, sizeof title->time);
    wire_raw(wire, &title->team, sizeof title->team);
}

void wire_kill(Wire *wire, Kill *kill)
{
    wire_number(wire, &kill->tick, UINT32_MAX);
    kill->team = (uint16_t)wire_choice(wire, kill->team, UINT16_MAX + 1);
    wire_text(wire, kill->victim, sizeof kill->victim);
    wire_text(wire, kill->killer, sizeof kill->killer);
}

static bool read_title(const Bytes *bytes, RecordingTitle *title)
{
    Wire wire = wire_reading(blob_of(bytes));
    wire_title(&wire, title);
    return !wire.in.failed;
}

static bool survey(ChunkReader *reader, Bytes *contents, RecordingInfo *info, Error *error)
{
    bool has_segment = false;
    for (uint32_t i = 0; i < reader->count; i++) {
        const Chunk *chunk = &reader->chunks[i];
        info->size = (uint64_t)chunk->offset + chunk->size;
        if (chunk->kind == CHUNK_SEGMENT) {
            info->first_tick = has_segment ? info->first_tick : chunk->first_tick;
            info->last_tick = u32_max(info->last_tick, chunk->last_tick);
            has_segment = true;
        } else if (chunk->kind == CHUNK_END && chunk_read(reader, chunk, contents, error)) {
            Wire end = wire_reading(blob_of(contents));
            wire_text(&end, info->winner, sizeof info->winner);
            info->complete = true;
        }
    }
    if (!has_segment) {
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

#include "replay/recording.h"

// Later releases add fields at the end of a chunk.
static bool has_more(const Wire *wire)
{
    return wire->out || reader_remaining(&wire->in) > 0;
}

void wire_title(Wire *wire, RecordingTitle *title)
{
    wire_text(wire, title->scenario, sizeof title->scenario);
    wire_text(wire, title->title, sizeof title->title);
    wire_text(wire, title->release, sizeof title->release);
    wire_raw(wire, &title->fingerprint, sizeof title->fingerprint);
    wire_raw(wire, &title->seed, sizeof title->seed);
    wire_raw(wire, &title->time, sizeof title->time);
    wire_raw(wire, &title->team, sizeof title->team);
    if (has_more(wire)) {
        wire_number(wire, &title->number, UINT32_MAX);
        wire_flag(wire, &title->solo);
    }
}

void wire_end(Wire *wire, char winner[NAME_SIZE], bool *victory)
{
    wire_text(wire, winner, NAME_SIZE);
    if (has_more(wire)) {
        wire_flag(wire, victory);
    }
}

void wire_kill(Wire *wire, Kill *kill)
{
    wire_number(wire, &kill->tick, UINT32_MAX);
    kill->team = (uint16_t)wire_choice(wire, kill->team, UINT16_MAX + 1);
    wire_text(wire, kill->victim, sizeof kill->victim);
    wire_text(wire, kill->killer, sizeof kill->killer);
}

// The picture needs nothing from the title, so a damaged one does not stop it.
static RecordingTitle read_title(ChunkReader *reader, Bytes *contents)
{
    Error unused;
    if (reader->count > 0 && reader->chunks[0].kind == CHUNK_TITLE &&
        chunk_read(reader, reader->chunks, contents, &unused)) {
        RecordingTitle title = {0};
        Wire wire = wire_reading(blob_of(contents));
        wire_title(&wire, &title);
        if (!wire.in.failed) {
            return title;
        }
    }
    return (RecordingTitle){.title = "Unknown battle", .release = "unknown", .is_lost = true};
}

static bool survey(ChunkReader *reader, Bytes *contents, RecordingInfo *info, Error *error)
{
    info->title = read_title(reader, contents);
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
            wire_end(&end, info->winner, &info->victory);
            info->complete = true;
        }
    }
    return has_segment || FAIL(error, "it was cut off before anything was saved");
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

RecordingInfo recording_survey(const char *path)
{
    RecordingInfo info = {0};
    Error unused;
    recording_read_info(path, &info, &unused);
    return info;
}

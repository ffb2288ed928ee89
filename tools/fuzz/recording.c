// Recordings, both played and verified. Chunks are compressed and checksummed, which no mutation
// would get past, so an input holds them plain: a kind, two ticks, a length and the contents. One
// that does not start with a title is taken as the file itself.
#include "replay/playback.h"
#include "replay/recorder.h"
#include "replay/verify.h"
#include "tools/fuzz/harness.h"
#include "tools/fuzz/tape.h"

enum {
    TICKS_RECORDED = 40,
    MOMENTS_SHOWN = 4
};

static char path[PATH_SIZE];

static void record_battle(void)
{
    Content *content = tape_load_content();
    Error error;
    Match *match =
        match_create(&(MatchSetup){content->definitions, &content->scenarios[0], 1, {0}}, &error);
    fuzz_require(match != NULL, &error);
    Recorder *recorder = recorder_create(path);
    Frame frame = {.piloted = {true}, .inputs = {{.buttons = BUTTON_FIRE, .throttle = AXIS_FULL}}};
    step_watcher_tell(recorder_watcher(recorder), &(Step){.match = match, .serial = 1});
    for (int tick = 0; tick < TICKS_RECORDED; tick++) {
        frame.inputs[0].launches = frame.inputs[0].decoys = (uint8_t)tick;
        match_step(match, &frame);
        step_watcher_tell(recorder_watcher(recorder),
                          &(Step){.match = match, .frame = &frame, .serial = 1});
    }
    fuzz_require(recorder_finish(recorder, &error), &error);
    match_destroy(match);
    content_destroy(content);
}

void fuzz_prepare(void)
{
    fuzz_path("trial" RECORDING_EXTENSION, path);
    record_battle();
    Error error;
    Bytes contents = {0};
    fuzz_require(file_read(path, SIZE_MAX / 2, &contents, &error), &error);
    fuzz_add_seed(&contents);

    // One seed has every chunk. The other has only what was seen, so its trials are quicker.
    Bytes seeds[2] = {0};
    ChunkReader reader;
    fuzz_require(chunk_reader_open(&reader, path, &error), &error);
    for (const Chunk *chunk = reader.chunks; chunk < reader.chunks + reader.count; chunk++) {
        fuzz_require(chunk_read(&reader, chunk, &contents, &error), &error);
        bool is_done_track = chunk->kind >= CHUNK_SETUP && chunk->kind <= CHUNK_FRAMES;
        for (Bytes *seed = seeds; seed < seeds + (is_done_track ? 1 : 2); seed++) {
            bytes_write_u8(seed, (uint8_t)chunk->kind);
            bytes_write_u32(seed, chunk->first_tick);
            bytes_write_u32(seed, chunk->last_tick);
            bytes_write_u32(seed, (uint32_t)contents.size);
            bytes_write(seed, contents.data, contents.size);
        }
    }
    chunk_reader_close(&reader);
    bytes_free(&contents);
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        fuzz_add_seed(&seeds[i]);
        bytes_free(&seeds[i]);
    }
}

static void write_chunks(ByteReader reader)
{
    ChunkWriter writer;
    Error error;
    fuzz_require(chunk_writer_open(&writer, path, &error), &error);
    Bytes contents = {0};
    while (reader_remaining(&reader) > 0 && !reader.failed) {
        ChunkKind kind = reader_u8(&reader);
        uint32_t first_tick = reader_u32(&reader);
        uint32_t last_tick = reader_u32(&reader);
        uint32_t size = reader_u32(&reader);
        size = u32_min(size, (uint32_t)reader_remaining(&reader));
        contents.size = 0;
        bytes_write(&contents, reader_take(&reader, size), size);
        chunk_write(&writer, kind, first_tick, last_tick, &contents);
    }
    bytes_free(&contents);
    chunk_writer_close(&writer);
}

static void show(void)
{
    Error error;
    Playback *playback = playback_open(path, &error);
    if (!playback) {
        return;
    }
    const RecordingInfo *info = playback_info(playback);
    double stride = (double)(info->last_tick - info->first_tick) / MOMENTS_SHOWN;
    View view = {0};
    for (int i = 0; i < MOMENTS_SHOWN; i++) {
        double since = info->first_tick + i * stride;
        playback_show(playback, &view, since, since + stride, &error);
        view_clear_events(&view);
    }
    view_free(&view);
    playback_close(playback);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    Error error;
    if (size > 0 && data[0] == CHUNK_TITLE) {
        write_chunks(reader_over(data, size));
    } else {
        fuzz_require(file_write(path, data, size, &error), &error);
    }
    show();
    Verification verification;
    recording_verify(path, &verification, &error);
}

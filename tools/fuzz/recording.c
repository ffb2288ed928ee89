// Recordings, both played and verified. Chunks are compressed and checksummed, which no mutation
// would get past, so an input holds them plain, as entries whose numbers are their ticks. One that
// does not start with a title is taken as the file itself.
#include "content/excerpt.h"
#include "match/golden.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "replay/verify.h"
#include "tools/fuzz/entries.h"
#include "tools/fuzz/harness.h"
#include "tools/fuzz/packet_log.h"

enum {
    DUEL_TICKS = 40,
    BATTLE_TICKS = 330, // more than one segment
    MOMENTS_SHOWN = 4
};

static char path[PATH_SIZE];

// Destroys the match.
static void record(Match *match, uint32_t ticks)
{
    Recorder *recorder = recorder_create(path);
    step_watcher_tell(recorder_watcher(recorder), &(Step){.match = match, .serial = 1});
    for (uint32_t tick = 0; tick < ticks; tick++) {
        Frame frame = golden_frame(match_tick(match));
        match_step(match, &frame);
        step_watcher_tell(recorder_watcher(recorder),
                          &(Step){.match = match, .frame = &frame, .serial = 1});
    }
    Error error;
    fuzz_require(recorder_finish(recorder, &error), &error);
    match_destroy(match);
}

// Without what was done, trials are quicker.
static void add_chunks_as_seed(bool with_input_track)
{
    Error error;
    Bytes contents = {0};
    Bytes seed = {0};
    ChunkReader reader;
    fuzz_require(chunk_reader_open(&reader, path, &error), &error);
    for (const Chunk *chunk = reader.chunks; chunk < reader.chunks + reader.count; chunk++) {
        fuzz_require(chunk_read(&reader, chunk, &contents, &error), &error);
        if (with_input_track || chunk->kind < CHUNK_SETUP || chunk->kind > CHUNK_FRAMES) {
            entry_write(&seed, (Entry){(uint8_t)chunk->kind,
                                       {chunk->first_tick, chunk->last_tick},
                                       contents.data,
                                       contents.size});
        }
    }
    chunk_reader_close(&reader);
    fuzz_add_seed(&seed);
    bytes_free(&seed);
    bytes_free(&contents);
}

void fuzz_prepare(void)
{
    fuzz_path("trial" RECORDING_EXTENSION, path);
    Content *content = packet_log_load_content();
    Error error;
    MatchSetup setup = {content->definitions, &content->scenarios[0], 1, {0}};
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = match_create(&setup, &error);
    definitions_release(setup.definitions);
    fuzz_require(match != NULL, &error);
    record(match, DUEL_TICKS);
    content_destroy(content);
    add_chunks_as_seed(true);

    Bytes file = {0};
    fuzz_require(file_read(path, SIZE_MAX / 2, &file, &error), &error);
    fuzz_add_seed(&file);
    bytes_free(&file);

    // This battle has turrets, missiles, pulses and kills.
    record(golden_match(), BATTLE_TICKS);
    add_chunks_as_seed(false);
}

static void write_chunks(ByteReader reader)
{
    ChunkWriter writer;
    Error error;
    fuzz_require(chunk_writer_open(&writer, path, &error), &error);
    Bytes contents = {0};
    for (Entry entry; entry_read(&reader, &entry);) {
        contents.size = 0;
        bytes_write(&contents, entry.data, entry.size);
        chunk_write(&writer, entry.kind, entry.numbers[0], entry.numbers[1], &contents);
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
        playback_show_hud(playback, &view, view.ship_count > 0 ? view.ships[0].handle : NO_SHIP);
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

#include "replay/verify.h"

#include <inttypes.h>

#include "core/memory.h"
#include "core/options.h"
#include "match/golden.h"
#include "replay/input_track.h"
#include "replay/playback.h"

const char *const AGREEMENT_NAMES[AGREEMENT_COUNT] = {"match", "mismatch", "other_version"};

typedef struct Rerun {
    Match *match;
    bool has_state;
    Verification *verification;
} Rerun;

static bool run_frames(Rerun *rerun, const Chunk *chunk, const Bytes *contents, Error *error)
{
    if (!rerun->has_state || match_tick(rerun->match) != chunk->first_tick) {
        return FAIL(error, "the frames before tick %" PRIu32 " are missing", chunk->first_tick);
    }
    Frame *frames = MEMORY_NEW(MEMORY_REPLAY, Frame, FRAMES_PER_CHUNK);
    uint32_t count = chunk->last_tick - chunk->first_tick;
    uint64_t recorded = 0;
    bool sound =
        count <= FRAMES_PER_CHUNK && input_track_read_frames(contents, frames, count, &recorded);
    for (uint32_t i = 0; sound && i < count; i++) {
        match_step(rerun->match, &frames[i]);
    }
    memory_free(frames);
    if (sound && recorded != match_hash(rerun->match)) {
        rerun->verification->agreement = AGREEMENT_MISMATCH;
        error_set(&rerun->verification->reason,
                  "the run parted from the recording between ticks %" PRIu32 " and %" PRIu32,
                  chunk->first_tick, chunk->last_tick);
    }
    return sound || FAIL(error, "the frames from tick %" PRIu32 " are damaged", chunk->first_tick);
}

static bool run_chunk(Rerun *rerun, const Chunk *chunk, const Bytes *contents, Error *error)
{
    if (chunk->kind == CHUNK_SETUP) {
        match_destroy(rerun->match);
        rerun->match = input_track_read_setup(contents, error);
        return rerun->match != NULL;
    }
    if (!rerun->match) {
        return FAIL(error, "it has no setup");
    }
    if (chunk->kind == CHUNK_DEFINITIONS) {
        return input_track_offer_definitions(rerun->match, contents, error);
    }
    if (chunk->kind == CHUNK_SNAPSHOT) {
        rerun->has_state = true;
        return match_restore(rerun->match, contents->data, contents->size, error);
    }
    return run_frames(rerun, chunk, contents, error);
}

static bool run_all(ChunkReader *reader, Verification *verification, Error *error)
{
    Rerun rerun = {.verification = verification};
    Bytes contents = {0};
    bool sound = true;
    for (uint32_t i = 0; i < reader->count && sound && verification->agreement == AGREEMENT_MATCH;
         i++) {
        const Chunk *chunk = &reader->chunks[i];
        if (chunk->kind >= CHUNK_SETUP && chunk->kind <= CHUNK_FRAMES) {
            sound = chunk_read(reader, chunk, &contents, error) &&
                    run_chunk(&rerun, chunk, &contents, error);
        }
    }
    sound = sound && (rerun.has_state || FAIL(error, "it has no snapshot to start from"));
    if (sound) {
        verification->ticks = match_tick(rerun.match);
        verification->hash = match_hash(rerun.match);
    }
    match_destroy(rerun.match);
    bytes_free(&contents);
    return sound;
}

static bool check_chunks(ChunkReader *reader, const RecordingInfo *info, Error *error)
{
    bool sound = reader->damaged_head == 0 ||
                 FAIL(error, "the recording is damaged at byte %" PRId64, reader->damaged_head);
    Bytes contents = {0};
    for (uint32_t i = 0; sound && i < reader->count; i++) {
        sound = chunk_read(reader, &reader->chunks[i], &contents, error);
    }
    bytes_free(&contents);
    return sound && (!info->title.is_lost || FAIL(error, "its title is damaged"));
}

static bool check_picture(const char *path, Error *error)
{
    Playback *playback = playback_open(path, error);
    bool sound = playback && playback_check(playback, error);
    playback_close(playback);
    return sound;
}

bool recording_verify(const char *path, Verification *verification, Error *error)
{
    ChunkReader reader;
    RecordingInfo info;
    if (!recording_open(&reader, path, &info, error)) {
        return false;
    }
    *verification = (Verification){.agreement = AGREEMENT_MATCH};
    uint64_t fingerprint = golden_fingerprint();
    bool sound = check_chunks(&reader, &info, error) && check_picture(path, error);
    if (sound && info.title.fingerprint != fingerprint) {
        verification->agreement = AGREEMENT_OTHER_VERSION;
        error_set(&verification->reason,
                  "it was made by release %s, whose simulation (%016" PRIx64 ") differs from that "
                  "of release %s (%016" PRIx64 "); it can be watched, but not run again",
                  info.title.release, info.title.fingerprint, options_version(), fingerprint);
    } else if (!sound || !run_all(&reader, verification, error)) {
        error_add_context(error, "%s", path);
        sound = false;
    }
    chunk_reader_close(&reader);
    return sound;
}

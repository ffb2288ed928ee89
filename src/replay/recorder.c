#include "replay/recorder.h"

#include <string.h>

#include "core/clock.h"
#include "core/memory.h"
#include "core/options.h"
#include "core/thread.h"
#include "match/golden.h"
#include "replay/archive.h"
#include "replay/input_track.h"
#include "replay/visual_track.h"

struct Recorder {
    Mutex lock;
    char *path; // NULL for the archive
    uint64_t fingerprint;
    uint32_t last_number; // of a file that was begun: 1 is the path itself
    bool is_stream;       // the path has turned out to be a pipe or a device
    uint64_t reserve;
    RecordingKind kind;
    bool has_match;
    uint32_t serial;

    // While a file is open.
    ChunkWriter writer;
    VisualTrack *visual;
    InputTrack inputs;
    uint32_t first_tick;
    uint32_t tick;
    char winner[NAME_SIZE];
    bool victory;

    bool has_failure;
    Error failure;
};

Recorder *recorder_create(const char *path)
{
    Recorder *recorder = MEMORY_NEW(MEMORY_REPLAY, Recorder, 1);
    mutex_init(&recorder->lock);
    recorder->path = path ? memory_duplicate_text(MEMORY_REPLAY, path) : NULL;
    recorder->fingerprint = golden_fingerprint();
    return recorder;
}

void recorder_set_reserve(Recorder *recorder, uint64_t bytes)
{
    mutex_lock(&recorder->lock);
    recorder->reserve = bytes;
    mutex_unlock(&recorder->lock);
}

void recorder_set_kind(Recorder *recorder, RecordingKind kind)
{
    mutex_lock(&recorder->lock);
    recorder->kind = kind;
    mutex_unlock(&recorder->lock);
}

static void note_failure(Recorder *recorder, const Error *cause)
{
    recorder->has_failure = true;
    error_set(&recorder->failure, "recording stopped: %s", cause->message);
}

static void close_file(Recorder *recorder, bool complete)
{
    if (!recorder->visual) {
        return;
    }
    ChunkWriter *writer = &recorder->writer;
    visual_track_finish(recorder->visual, writer);
    input_track_finish(&recorder->inputs, writer);
    if (complete) {
        Bytes end = {0};
        wire_end(&(Wire){.out = &end}, recorder->winner, &recorder->victory);
        chunk_write(writer, CHUNK_END, recorder->tick, recorder->tick, &end);
        bytes_free(&end);
    }
    chunk_writer_close(writer);
    recorder->visual = NULL;
    if (!recorder->path) {
        archive_admit(writer->file.path);
    }
    if (writer->failed) {
        note_failure(recorder, &writer->failure);
    }
}

static void number_path(const char *path, uint32_t number, char numbered[PATH_SIZE])
{
    const char *dot = strrchr(path_file_name(path), '.');
    size_t stem = dot ? (size_t)(dot - path) : strlen(path);
    if (number == 1) {
        text_copy(numbered, PATH_SIZE, path);
    } else {
        text_format(numbered, PATH_SIZE, "%.*s-%u%s", (int)stem, path, number, path + stem);
    }
}

// Only a file that was really begun uses up a number, so nothing appears beside a bad path.
static bool open_at_path(Recorder *recorder, Error *error)
{
    if (recorder->is_stream) {
        return FAIL(error, "%s is not a file, so later battles cannot be recorded beside it",
                    recorder->path);
    }
    // Nobody has named the later files, so they replace nothing.
    char path[PATH_SIZE];
    uint32_t number = recorder->last_number;
    do {
        number_path(recorder->path, ++number, path);
    } while (number > 1 && file_stamp(path) != 0);
    if (!chunk_writer_open(&recorder->writer, path, error)) {
        return false;
    }
    if (!recorder->writer.failed) {
        recorder->last_number = number;
        recorder->is_stream = file_is_special(path);
    }
    return true;
}

static bool open_in_archive(Recorder *recorder, RecordingTitle *title, Error *error)
{
    char path[PATH_SIZE];
    title->solo = recorder->kind == RECORDING_SOLO;
    return archive_name_next(path, &title->number, error) &&
           chunk_writer_open(&recorder->writer, path, error);
}

static bool open_file(Recorder *recorder, const Step *step, Error *error)
{
    const MatchSetup *setup = match_setup(step->match);
    RecordingTitle title = {
        .fingerprint = recorder->fingerprint,
        .seed = setup->seed,
        .time = clock_date(),
        .team = step->seat != NO_SEAT ? match_seat(step->match, step->seat)->team : TEAM_NEUTRAL,
    };
    text_copy(title.scenario, NAME_SIZE, setup->scenario->name);
    text_copy(title.title, NAME_SIZE, setup->scenario->title);
    text_copy(title.release, NAME_SIZE, options_version());
    if (recorder->path ? !open_at_path(recorder, error)
                       : !open_in_archive(recorder, &title, error)) {
        return false;
    }
    recorder->writer.reserve = recorder->reserve;
    Bytes bytes = {0};
    wire_title(&(Wire){.out = &bytes}, &title);
    chunk_write(&recorder->writer, CHUNK_TITLE, 0, 0, &bytes);
    bytes_free(&bytes);
    recorder->first_tick = match_tick(step->match);
    recorder->visual = visual_track_create();
    recorder->inputs = (InputTrack){0};
    return true;
}

static void add_step(Recorder *recorder, const Step *step)
{
    const Match *match = step->match;
    visual_track_add(recorder->visual, step, &recorder->writer);
    input_track_add(&recorder->inputs, step, &recorder->writer);
    recorder->tick = match_tick(match);
    bool won = match_outcome(match) == OUTCOME_WON;
    text_copy(recorder->winner, NAME_SIZE, won ? match_team_name(match, match_winner(match)) : "");
    recorder->victory =
        won && step->seat != NO_SEAT && match_seat(match, step->seat)->team == match_winner(match);

    if (recorder->writer.failed) {
        close_file(recorder, false);
    } else if (!recorder->path &&
               archive_cuts_off(recorder->tick - recorder->first_tick, recorder->writer.size)) {
        close_file(recorder, false);
        note_failure(recorder, &(Error){"it has passed both two hours and 500 MB"});
    }
}

static void watch(void *context, const Step *step)
{
    Recorder *recorder = context;
    mutex_lock(&recorder->lock);
    if (!recorder->has_match || step->serial != recorder->serial) {
        close_file(recorder, true);
        recorder->has_match = true;
        recorder->serial = step->serial;
        Error error;
        bool is_wanted = recorder->path || recorder->kind != RECORDING_TEST_FLIGHT;
        if (is_wanted && !open_file(recorder, step, &error)) {
            note_failure(recorder, &error);
        }
    }
    if (recorder->visual) {
        add_step(recorder, step);
    }
    mutex_unlock(&recorder->lock);
}

StepWatcher recorder_watcher(Recorder *recorder)
{
    return (StepWatcher){watch, recorder};
}

bool recorder_take_failure(Recorder *recorder, Error *error)
{
    mutex_lock(&recorder->lock);
    bool had_failure = recorder->has_failure;
    if (had_failure) {
        *error = recorder->failure;
    }
    recorder->has_failure = false;
    mutex_unlock(&recorder->lock);
    return had_failure;
}

void recorder_end_match(Recorder *recorder)
{
    mutex_lock(&recorder->lock);
    close_file(recorder, true);
    recorder->has_match = false;
    mutex_unlock(&recorder->lock);
}

bool recorder_finish(Recorder *recorder, Error *error)
{
    if (!recorder) {
        return true;
    }
    recorder_end_match(recorder);
    bool failed = recorder_take_failure(recorder, error);
    mutex_destroy(&recorder->lock);
    memory_free(recorder->path);
    memory_free(recorder);
    return !failed;
}

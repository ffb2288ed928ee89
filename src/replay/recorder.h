// Records the matches that it is shown, one file each. A failure, such as a full disk, ends that
// file's recording and nothing else.
//
// Its watcher may run on another thread than the other calls.
#pragma once

#include "match/step_watcher.h"

typedef struct Recorder Recorder;

// It matters only to the archive.
typedef enum RecordingKind {
    RECORDING_SHARED,     // a LAN game
    RECORDING_SOLO,       // which a retry may replace
    RECORDING_TEST_FLIGHT // which is left out
} RecordingKind;

// With a path, the first match goes there and later ones beside it, under the first free names
// of NAME-2, NAME-3 and so on. With NULL they go to the archive, which is kept to its limits.
Recorder *recorder_create(const char *path);

// From the next file on, it stops a recording rather than leave fewer bytes than this on the disk.
void recorder_set_reserve(Recorder *recorder, uint64_t bytes);

// Of the matches that begin from now on.
void recorder_set_kind(Recorder *recorder, RecordingKind kind);

// For a session, or for whoever steps a match.
StepWatcher recorder_watcher(Recorder *recorder);

// True, once, for each failure.
bool recorder_take_failure(Recorder *recorder, Error *error);

// Completes the file of the match in progress, if there is one.
void recorder_end_match(Recorder *recorder);

// Completes it too. Fails with any failure that has not been taken. Accepts NULL.
bool recorder_finish(Recorder *recorder, Error *error);

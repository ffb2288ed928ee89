// Records the matches that it is shown, one file each. A failure, such as a full disk, ends that
// file's recording and nothing else.
//
// Its watcher may run on another thread than the other calls.
#pragma once

#include "match/step_watcher.h"

typedef struct Recorder Recorder;

// With a path, the first match goes there and later ones beside it, under the first free names
// of NAME-2, NAME-3 and so on. With NULL they go to the archive, which is kept to its limits.
Recorder *recorder_create(const char *path);

// For a session, or for whoever steps a match.
StepWatcher recorder_watcher(Recorder *recorder);

// True, once, for each failure.
bool recorder_take_failure(Recorder *recorder, Error *error);

// Completes the file of the match in progress, if there is one.
void recorder_end_match(Recorder *recorder);

// Completes it too. Fails with any failure that has not been taken. Accepts NULL.
bool recorder_finish(Recorder *recorder, Error *error);

// Live reload: notices that data files were saved, however the editor does it, and loads them.
#pragma once

#include "content/content.h"

// Zero is a watcher that is ready for use.
typedef struct Watcher {
    double next_look;
    uint64_t seen_stamp;   // at the last look
    uint64_t loaded_stamp; // at the last reload
} Watcher;

// Call it every frame, with the time in seconds; it looks at the disk a few times a second. Once
// the files behind `current` have changed and come to rest, it returns new content for the caller
// to own, and otherwise NULL.
//
// A file that was saved broken keeps its last good text in the new content, whose diagnostics hold
// the error. watcher_differs tells whether anything needs to reach the match.
Content *watcher_poll(Watcher *watcher, const Content *current, double now);

// Whether the files in use differ: those of every kind but scenarios, which content_source_hash
// compares one at a time.
bool watcher_differs(const Content *before, const Content *after);

// Runs many numbered battles on many threads.
#pragma once

#include "core/thread.h"

// Flies the battle of that number. It holds `lock` while it adds to anything that is shared.
typedef bool BatchJob(void *context, uint64_t number, Mutex *lock, Error *error);

// Runs the jobs from 0 to `count` - 1. 0 threads means one for each core. It stops at a failure,
// and reports that of the lowest number. Progress is shown if standard error is a terminal.
bool batch_run(BatchJob *job, void *context, uint64_t count, uint32_t threads, Error *error);

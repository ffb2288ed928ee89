// One piece of slow work, such as a save, done on a thread of its own so that no frame waits for
// it.
#pragma once

#include <stdatomic.h>

#include "core/thread.h"

// Zero is idle. It must not be copied or moved between job_start and job_finish.
typedef struct Job {
    void (*run)(void *context);
    void *context;
    Thread thread;
    bool has_thread;
    atomic_bool is_running;
} Job;

// The context is the job's alone until it has stopped running. If the system has no thread to
// spare, the work is done before this returns.
void job_start(Job *job, void (*run)(void *context), void *context);

bool job_is_running(const Job *job);

// Waits for the work, if need be, and leaves the job idle. Accepts an idle one.
void job_finish(Job *job);

#include "tools/lab/batch.h"

#include <stdio.h>

#include "core/clock.h"
#include "core/memory.h"
#include "core/system/system.h"

#define PROGRESS_INTERVAL 0.1 // seconds
#define NO_FAILURE UINT64_MAX

// What the threads share, all of it under the lock.
typedef struct Batch {
    Mutex lock;
    BatchJob *job;
    void *context;
    uint64_t total;
    uint64_t started;
    uint64_t finished;
    bool shows_progress;
    double next_progress;
    uint64_t first_failure;
    Error *error;
} Batch;

static void show_progress(Batch *batch)
{
    if (batch->shows_progress && clock_now() >= batch->next_progress) {
        fprintf(stderr, "\rFlown %llu of %llu", (unsigned long long)batch->finished,
                (unsigned long long)batch->total);
        batch->next_progress = clock_now() + PROGRESS_INTERVAL;
    }
}

static void *work(void *context)
{
    Batch *batch = context;
    mutex_lock(&batch->lock);
    while (batch->first_failure == NO_FAILURE && batch->started < batch->total) {
        uint64_t number = batch->started++;
        mutex_unlock(&batch->lock);
        Error error;
        bool flown = batch->job(batch->context, number, &batch->lock, &error);
        mutex_lock(&batch->lock);
        if (flown) {
            batch->finished++;
            show_progress(batch);
        } else if (number < batch->first_failure) {
            batch->first_failure = number;
            *batch->error = error;
        }
    }
    mutex_unlock(&batch->lock);
    return NULL;
}

bool batch_run(BatchJob *job, void *context, uint64_t count, uint32_t threads, Error *error)
{
    Batch batch = {
        .job = job,
        .context = context,
        .total = count,
        .shows_progress = system_is_terminal(stderr),
        .first_failure = NO_FAILURE,
        .error = error,
    };
    mutex_init(&batch.lock);
    threads = threads > 0 ? threads : thread_core_count();

    // This thread works too, so a helper that cannot be started only costs time.
    Thread *helpers = MEMORY_NEW(MEMORY_TOOLS, Thread, threads);
    uint32_t helper_count = 0;
    Error ignored;
    while (helper_count + 1 < threads &&
           thread_start(&helpers[helper_count], work, &batch, &ignored)) {
        helper_count++;
    }
    work(&batch);
    for (uint32_t i = 0; i < helper_count; i++) {
        thread_join(&helpers[i]);
    }
    memory_free(helpers);
    mutex_destroy(&batch.lock);
    if (batch.shows_progress) {
        fputs("\r\033[K", stderr);
    }
    return batch.first_failure == NO_FAILURE;
}

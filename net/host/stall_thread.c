#include "net/host/stall_thread.h"

#include "core/clock.h"
#include "core/memory.h"
#include "core/scalar.h"
#include "core/thread.h"

static const double PATIENCE_SECONDS = 0.04; // a loop at 30 frames a second is left alone
static const double TURN_SECONDS = 0.004;

struct StallThread {
    Thread thread;
    Mutex mutex;
    StallThreadTask task;
    void *context;
    bool stopping;
    bool checked_in;
    double check_in_time; // on the real clock
    double offset;        // of the game loop's clock from the real one
    double latest;        // on the game loop's clock
};

static void *keep(void *argument)
{
    StallThread *stall_thread = argument;
    stall_thread_lock(stall_thread);
    while (!stall_thread->stopping) {
        double real_now = clock_now();
        double patience_left = stall_thread->checked_in
                                   ? stall_thread->check_in_time + PATIENCE_SECONDS - real_now
                                   : PATIENCE_SECONDS;
        if (patience_left <= 0) {
            stall_thread->latest =
                scalar_max(stall_thread->latest, real_now + stall_thread->offset);
            stall_thread->task(stall_thread->context, stall_thread->latest);
        }
        stall_thread_unlock(stall_thread);
        clock_sleep(scalar_max(patience_left, TURN_SECONDS));
        stall_thread_lock(stall_thread);
    }
    stall_thread_unlock(stall_thread);
    return NULL;
}

StallThread *stall_thread_start(StallThreadTask task, void *context, Error *error)
{
    StallThread *stall_thread = MEMORY_NEW(MEMORY_NET, StallThread, 1);
    stall_thread->task = task;
    stall_thread->context = context;
    mutex_init(&stall_thread->mutex);
    if (!thread_start(&stall_thread->thread, keep, stall_thread, error)) {
        mutex_destroy(&stall_thread->mutex);
        memory_free(stall_thread);
        return NULL;
    }
    return stall_thread;
}

void stall_thread_stop(StallThread *stall_thread)
{
    if (!stall_thread) {
        return;
    }
    stall_thread_lock(stall_thread);
    stall_thread->stopping = true;
    stall_thread_unlock(stall_thread);
    thread_join(&stall_thread->thread);
    mutex_destroy(&stall_thread->mutex);
    memory_free(stall_thread);
}

void stall_thread_lock(StallThread *stall_thread)
{
    if (stall_thread) {
        mutex_lock(&stall_thread->mutex);
    }
}

void stall_thread_unlock(StallThread *stall_thread)
{
    if (stall_thread) {
        mutex_unlock(&stall_thread->mutex);
    }
}

double stall_thread_check_in(StallThread *stall_thread, double now)
{
    if (!stall_thread) {
        return now;
    }
    stall_thread->check_in_time = clock_now();
    stall_thread->offset = now - stall_thread->check_in_time;
    stall_thread->latest = stall_thread->checked_in ? scalar_max(stall_thread->latest, now) : now;
    stall_thread->checked_in = true;
    return stall_thread->latest;
}

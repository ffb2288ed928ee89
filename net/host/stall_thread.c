#include "net/host/stall_thread.h"

#include "core/clock.h"
#include "core/memory.h"
#include "core/scalar.h"
#include "core/thread.h"

static const double PATIENCE_SECONDS = 0.04; // a loop at 30 frames a second is left alone
static const double TURN_SECONDS = 0.004;

struct Keeper {
    Thread thread;
    Mutex mutex;
    KeeperTask task;
    void *context;
    bool stopping;
    bool checked_in;
    double check_in_time; // on the real clock
    double offset;        // of the game loop's clock from the real one
    double latest;        // on the game loop's clock
};

static void *keep(void *argument)
{
    Keeper *keeper = argument;
    keeper_lock(keeper);
    while (!keeper->stopping) {
        double real_now = clock_now();
        double patience_left = keeper->checked_in
                                   ? keeper->check_in_time + PATIENCE_SECONDS - real_now
                                   : PATIENCE_SECONDS;
        if (patience_left <= 0) {
            keeper->latest = scalar_max(keeper->latest, real_now + keeper->offset);
            keeper->task(keeper->context, keeper->latest);
        }
        keeper_unlock(keeper);
        clock_sleep(scalar_max(patience_left, TURN_SECONDS));
        keeper_lock(keeper);
    }
    keeper_unlock(keeper);
    return NULL;
}

Keeper *keeper_start(KeeperTask task, void *context, Error *error)
{
    Keeper *keeper = MEMORY_NEW(MEMORY_NET, Keeper, 1);
    keeper->task = task;
    keeper->context = context;
    mutex_init(&keeper->mutex);
    if (!thread_start(&keeper->thread, keep, keeper, error)) {
        mutex_destroy(&keeper->mutex);
        memory_free(keeper);
        return NULL;
    }
    return keeper;
}

void keeper_stop(Keeper *keeper)
{
    if (!keeper) {
        return;
    }
    keeper_lock(keeper);
    keeper->stopping = true;
    keeper_unlock(keeper);
    thread_join(&keeper->thread);
    mutex_destroy(&keeper->mutex);
    memory_free(keeper);
}

void keeper_lock(Keeper *keeper)
{
    if (keeper) {
        mutex_lock(&keeper->mutex);
    }
}

void keeper_unlock(Keeper *keeper)
{
    if (keeper) {
        mutex_unlock(&keeper->mutex);
    }
}

double keeper_check_in(Keeper *keeper, double now)
{
    if (!keeper) {
        return now;
    }
    keeper->check_in_time = clock_now();
    keeper->offset = now - keeper->check_in_time;
    keeper->latest = keeper->checked_in ? scalar_max(keeper->latest, now) : now;
    keeper->checked_in = true;
    return keeper->latest;
}

// A thread that stands in for a host's game loop while that is blocked, by a buffer swap, a dragged
// window or a slow frame, so that the guests' match goes on. Whatever both touch needs its lock.
#pragma once

#include <stdbool.h>

#include "core/error.h"

typedef struct StallThread StallThread;

// Called with the lock held, and with the time on the game loop's clock.
typedef void (*StallThreadTask)(void *context, double now);

StallThread *stall_thread_start(StallThreadTask task, void *context, Error *error);

// These accept NULL, and then do nothing.
void stall_thread_stop(StallThread *stall_thread);
void stall_thread_lock(StallThread *stall_thread);
void stall_thread_unlock(StallThread *stall_thread);

// The game loop says, with the lock held, that it is alive. Returns `now`, or the time that the
// task was last given if that is later.
double stall_thread_check_in(StallThread *stall_thread, double now);

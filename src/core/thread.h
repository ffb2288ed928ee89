// Threads and mutexes. Nothing else in the game knows how the system provides them.
#pragma once

#include <pthread.h>
#include <stdint.h>

#include "core/error.h"

typedef struct Thread {
    pthread_t handle;
} Thread;

// One thread may not lock it twice. It must not be copied or moved while in use.
typedef struct Mutex {
    pthread_mutex_t handle;
} Mutex;

// For a static mutex, which then needs neither mutex_init nor mutex_destroy.
// clang-format off
#define MUTEX_UNLOCKED {PTHREAD_MUTEX_INITIALIZER}
// clang-format on

// Runs `run(context)` on a new thread, which the caller must join. Its result is ignored.
bool thread_start(Thread *thread, void *(*run)(void *context), void *context, Error *error);
void thread_join(Thread *thread);

// How many threads the machine can run at once; at least 1.
uint32_t thread_core_count(void);

void mutex_init(Mutex *mutex);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

#include "core/thread.h"

#include <string.h>

#include "core/system/system.h"

bool thread_start(Thread *thread, void *(*run)(void *context), void *context, Error *error)
{
    int status = pthread_create(&thread->handle, NULL, run, context);
    return status == 0 || FAIL(error, "cannot start a thread: %s", strerror(status));
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
}

uint32_t thread_core_count(void)
{
    return system_core_count();
}

void mutex_init(Mutex *mutex)
{
    pthread_mutex_init(&mutex->handle, NULL);
}

void mutex_destroy(Mutex *mutex)
{
    pthread_mutex_destroy(&mutex->handle);
}

void mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->handle);
}

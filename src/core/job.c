#include "core/job.h"

static void *work(void *context)
{
    Job *job = context;
    job->run(job->context);
    atomic_store(&job->is_running, false);
    return NULL;
}

void job_start(Job *job, void (*run)(void *context), void *context)
{
    job->run = run;
    job->context = context;
    atomic_store(&job->is_running, true);
    Error ignored;
    job->has_thread = thread_start(&job->thread, work, job, &ignored);
    if (!job->has_thread) {
        work(job);
    }
}

bool job_is_running(const Job *job)
{
    return atomic_load(&job->is_running);
}

void job_finish(Job *job)
{
    if (job->has_thread) {
        thread_join(&job->thread);
        job->has_thread = false;
    }
}

#include "core/clock.h"

#include <time.h>

static double read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double clock_thread_time(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void clock_sleep(double seconds)
{
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        struct timespec time = {whole, (long)((seconds - (double)whole) * 1e9)};
        nanosleep(&time, NULL);
    }
}

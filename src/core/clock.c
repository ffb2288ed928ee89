#include "core/clock.h"

#include <stdbool.h>
#include <time.h>

#include "core/system/system.h"

double clock_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double clock_thread_time(void)
{
    return system_thread_time();
}

void clock_sleep(double seconds)
{
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        struct timespec time = {whole, (long)((seconds - (double)whole) * 1e9)};
        nanosleep(&time, NULL);
    }
}

int64_t clock_date(void)
{
    return (int64_t)time(NULL);
}

static bool split_date(int64_t date, TimeZone zone, struct tm *fields)
{
    time_t moment = (time_t)date;
    return zone == ZONE_UTC ? gmtime_r(&moment, fields) : localtime_r(&moment, fields);
}

void clock_stamp_date(int64_t date, TimeZone zone, char text[DATE_TEXT_SIZE])
{
    struct tm fields;
    if (!split_date(date, zone, &fields) ||
        strftime(text, DATE_TEXT_SIZE, "%Y-%m-%d-%H%M%S", &fields) == 0) {
        text[0] = '\0';
    }
}

void clock_describe_date(int64_t date, char text[DATE_TEXT_SIZE])
{
    struct tm fields;
    if (!split_date(date, ZONE_LOCAL, &fields) ||
        strftime(text, DATE_TEXT_SIZE, "%d %b %Y, %H:%M", &fields) == 0) {
        text[0] = '\0';
    }
}

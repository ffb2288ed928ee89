// Real time in seconds, for loops and benchmarks, and dates as text. The simulation never reads it.
#pragma once

#include <stdint.h>

enum {
    DATE_TEXT_SIZE = 32
};

typedef enum TimeZone {
    ZONE_LOCAL,
    ZONE_UTC
} TimeZone;

// Counts from some fixed moment, and never runs backwards.
double clock_now(void);

// The processor time that the calling thread has used. On Windows it is real time.
double clock_thread_time(void);

// Returns early if a signal arrives.
void clock_sleep(double seconds);

// Seconds since the start of 1970, by the machine's calendar.
int64_t clock_date(void);

// These leave the text empty if the date is absurd.

// "2001-09-09-014640", for the names of files, which then sort by age.
void clock_stamp_date(int64_t date, TimeZone zone, char text[DATE_TEXT_SIZE]);

// "09 Sep 2001, 01:46", in local time.
void clock_describe_date(int64_t date, char text[DATE_TEXT_SIZE]);

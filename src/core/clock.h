// Real time in seconds, for loops and benchmarks. The simulation never reads it.
#pragma once

// Counts from some fixed moment, and never runs backwards.
double clock_now(void);

// The processor time that the calling thread has used.
double clock_thread_time(void);

// Returns early if a signal arrives.
void clock_sleep(double seconds);

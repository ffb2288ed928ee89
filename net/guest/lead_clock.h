// A guest's own clock, which runs just far enough ahead of the host's for each input to arrive
// before its tick is sealed: by the trip up, and a margin for jitter and for slow frames.
//
// The host tells where its match stood when each packet came. That measures the trip and the
// difference of the two clocks as one number, whatever this clock does, so nothing can oscillate.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Times are in seconds and everything else is in ticks. Zero knows nothing yet.
typedef struct LeadClock {
    uint32_t samples;
    uint32_t outliers; // in a row
    double offset;     // a packet sent at time t meets the host at t * TICKS_PER_SECOND + offset
    double deviation;

    bool running;
    double position; // the input for tick n is due when this reaches n + 1
    double time;
    double ticks_an_update;
} LeadClock;

void lead_clock_observe(LeadClock *clock, double sent_time, double host_position);

// Bends by up to 2% towards where it should be, and jumps if that would take too long.
void lead_clock_advance(LeadClock *clock, double now);

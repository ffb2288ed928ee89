#include "net/guest/lead_clock.h"

#include "sim/tick.h"

enum {
    SAMPLES_AVERAGED = 32,
    OUTLIERS_BELIEVED = 8 // in a row: the host dropped time, or the route changed
};

static const double MOST_BEND = 0.02;
static const double MARGIN_TICKS = 0.75;
static const double MARGIN_DEVIATIONS = 3;
static const double OUTLIER_TICKS = 6; // plus the margin for jitter
static const double LONGEST_UPDATE_TICKS = 12;
static const double UPDATE_SMOOTHING = 0.05;

// Errors beyond these are jumped over. Being late costs corrections, so it is borne for less.
static const double SETTLING_JUMP_TICKS = 1.5;
static const double LATE_JUMP_TICKS = 4;
static const double EARLY_JUMP_TICKS = 10;

void lead_clock_observe(LeadClock *clock, double sent_time, double host_position)
{
    double sample = host_position - sent_time * TICKS_PER_SECOND;
    bool is_outlier =
        fabs(sample - clock->offset) > OUTLIER_TICKS + MARGIN_DEVIATIONS * clock->deviation;
    if (clock->samples == 0 || (is_outlier && ++clock->outliers == OUTLIERS_BELIEVED)) {
        clock->samples = 0;
        clock->offset = sample;
    } else if (is_outlier) {
        return;
    }
    clock->outliers = 0;
    clock->samples = u32_min(clock->samples + 1, SAMPLES_AVERAGED);
    double share = 1.0 / clock->samples;
    clock->deviation = scalar_lerp(clock->deviation, fabs(sample - clock->offset), share);
    clock->offset = scalar_lerp(clock->offset, sample, share);
}

void lead_clock_advance(LeadClock *clock, double now)
{
    if (clock->samples == 0) {
        return;
    }
    double elapsed = clock->running ? scalar_max(now - clock->time, 0) * TICKS_PER_SECOND : 0;
    clock->ticks_an_update = scalar_lerp(
        clock->ticks_an_update, scalar_min(elapsed, LONGEST_UPDATE_TICKS), UPDATE_SMOOTHING);
    double margin = MARGIN_TICKS + MARGIN_DEVIATIONS * clock->deviation + clock->ticks_an_update;
    double goal = now * TICKS_PER_SECOND + clock->offset + margin;

    double unbent = clock->position + elapsed;
    bool is_settling = clock->samples < SAMPLES_AVERAGED;
    bool must_jump = !clock->running ||
                     goal - unbent > (is_settling ? SETTLING_JUMP_TICKS : LATE_JUMP_TICKS) ||
                     unbent - goal > (is_settling ? SETTLING_JUMP_TICKS : EARLY_JUMP_TICKS);
    clock->position = must_jump ? goal : scalar_approach(unbent, goal, elapsed * MOST_BEND);
    clock->time = now;
    clock->running = true;
}

// Runs broadphases on the same frames, taking turns within each tick, and times them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/error.h"
#include "tools/bench/broadphase/scene.h"

typedef struct Course {
    SceneKind kind;
    uint32_t bodies;
    uint32_t ticks; // timed, after a warm-up that is not
    uint64_t seed;
} Course;

typedef struct Runner {
    const Contender *contender;
    const Setting *setting;
    bool is_peer;

    // Results.
    uint32_t ticks;  // 0 if it cannot run here; fewer than the course's if it was far too slow
    double mean;     // seconds of processor time a tick
    double high;     // the 99th percentile
    double overlaps; // a tick
} Runner;

// Gives the runner whichever of its contender's settings is fastest on a short course.
bool race_tune(const Course *course, Runner *runner, Error *error);

// Fails if any two runners disagree on the pairs of any tick.
bool race_run(const Course *course, Runner *runners, size_t count, Error *error);

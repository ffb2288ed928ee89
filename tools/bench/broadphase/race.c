#include "tools/bench/broadphase/race.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/memory.h"
#include "core/scalar.h"

enum {
    WARM_UP_TICKS = 40,
    TUNING_TICKS = 80,
    PATIENCE_TICKS = 4,
    OVERLAPS_PER_OBJECT = 16
};

// A peer is stopped once it has used this much time, if it is this many times slower than another.
static const double PATIENCE_SECONDS = 0.5;
static const double HOPELESS_RATIO = 4;

typedef struct Lane {
    Runner *runner;
    void *self; // NULL when it is not running
    double *times;
    uint32_t ticks;
    double total; // of all but the first tick, which adds everything
    double overlaps;
} Lane;

typedef struct Race {
    Lane *lanes;
    size_t count;
    Overlaps expected; // of the first lane to run in this tick
    Overlaps found;
} Race;

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static int compare_times(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

static bool run_lane(Lane *lane, const Snapshot *snapshot, Overlaps *overlaps, Error *error)
{
    overlaps->count = 0;
    double began = clock_thread_time();
    lane->runner->contender->step(lane->self, snapshot, overlaps);
    double seconds = clock_thread_time() - began;
    lane->total += lane->ticks > 0 ? seconds : 0;
    lane->times[lane->ticks++] = seconds;
    lane->overlaps += overlaps->count;
    if (overlaps->count > overlaps->capacity) {
        return FAIL(error, "%s reports too many pairs", lane->runner->contender->name);
    }
    qsort(overlaps->keys, overlaps->count, sizeof *overlaps->keys, compare_keys);
    return true;
}

// The order turns from tick to tick, so that no runner always finds the frame in its cache.
static bool run_tick(Race *race, const Snapshot *snapshot, uint32_t tick, Error *error)
{
    const Lane *first = NULL;
    for (size_t i = 0; i < race->count; i++) {
        Lane *lane = &race->lanes[(i + tick) % race->count];
        if (lane->self == NULL) {
            continue;
        }
        if (!run_lane(lane, snapshot, first ? &race->found : &race->expected, error)) {
            return false;
        }
        if (first == NULL) {
            first = lane;
        } else if (race->found.count != race->expected.count ||
                   memcmp(race->found.keys, race->expected.keys,
                          race->found.count * sizeof(uint64_t)) != 0) {
            return FAIL(error, "at tick %u, the %u pairs of %s differ from the %u of %s", tick,
                        race->found.count, lane->runner->contender->name, race->expected.count,
                        first->runner->contender->name);
        }
    }
    return true;
}

static void finish(Lane *lane)
{
    if (lane->self == NULL) {
        return;
    }
    Runner *runner = lane->runner;
    runner->contender->destroy(lane->self);
    lane->self = NULL;
    if (lane->ticks == 0) {
        return;
    }
    // One that was stopped early is judged on the second half of what it did.
    uint32_t skipped = u32_min(WARM_UP_TICKS, lane->ticks / 2);
    double *times = lane->times + skipped;
    runner->ticks = lane->ticks - skipped;
    qsort(times, runner->ticks, sizeof *times, compare_times);
    for (uint32_t i = 0; i < runner->ticks; i++) {
        runner->mean += times[i] / runner->ticks;
    }
    runner->high = times[(runner->ticks * 99 + 99) / 100 - 1];
    runner->overlaps = lane->overlaps / lane->ticks;
}

static void stop_hopeless_peers(Race *race)
{
    double best = (double)INFINITY;
    for (size_t i = 0; i < race->count; i++) {
        const Lane *lane = &race->lanes[i];
        if (lane->self != NULL && lane->runner->is_peer) {
            best = scalar_min(best, lane->total);
        }
    }
    for (size_t i = 0; i < race->count; i++) {
        Lane *lane = &race->lanes[i];
        if (lane->runner->is_peer && lane->ticks >= PATIENCE_TICKS &&
            lane->total > scalar_max(PATIENCE_SECONDS, HOPELESS_RATIO * best)) {
            finish(lane);
        }
    }
}

static Overlaps overlaps_create(const Snapshot *snapshot)
{
    uint32_t capacity = OVERLAPS_PER_OBJECT * (snapshot->body_count + snapshot->bolt_count);
    return (Overlaps){.keys = MEMORY_NEW(MEMORY_TOOLS, uint64_t, capacity), .capacity = capacity};
}

bool race_run(const Course *course, Runner *runners, size_t count, Error *error)
{
    Scene *scene = scene_create(course->kind, course->bodies, course->seed);
    const Snapshot *snapshot = scene_snapshot(scene);
    uint32_t ticks = WARM_UP_TICKS + course->ticks;
    Race race = {MEMORY_NEW(MEMORY_TOOLS, Lane, count), count, overlaps_create(snapshot),
                 overlaps_create(snapshot)};
    for (size_t i = 0; i < count; i++) {
        Runner *runner = &runners[i];
        *runner = (Runner){runner->contender, runner->setting, .is_peer = runner->is_peer};
        race.lanes[i] = (Lane){
            .runner = runner,
            .self = runner->contender->create(snapshot, runner->setting),
            .times = MEMORY_NEW(MEMORY_TOOLS, double, ticks),
        };
    }
    bool agreed = true;
    for (uint32_t tick = 0; agreed && tick < ticks; tick++) {
        agreed = run_tick(&race, snapshot, tick, error);
        stop_hopeless_peers(&race);
        scene_advance(scene);
    }
    for (size_t i = 0; i < count; i++) {
        finish(&race.lanes[i]);
        memory_free(race.lanes[i].times);
    }
    memory_free(race.lanes);
    memory_free(race.expected.keys);
    memory_free(race.found.keys);
    scene_destroy(scene);
    return agreed;
}

bool race_tune(const Course *course, Runner *runner, Error *error)
{
    const Contender *contender = runner->contender;
    runner->setting = &contender->settings[0];
    if (contender->setting_count == 1) {
        return true;
    }
    Runner *rivals = MEMORY_NEW(MEMORY_TOOLS, Runner, contender->setting_count);
    for (uint32_t i = 0; i < contender->setting_count; i++) {
        rivals[i] = (Runner){contender, &contender->settings[i], .is_peer = true};
    }
    Course heat = *course;
    heat.ticks = TUNING_TICKS;
    bool agreed = race_run(&heat, rivals, contender->setting_count, error);
    const Runner *best = &rivals[0];
    for (uint32_t i = 1; i < contender->setting_count; i++) {
        best = rivals[i].mean < best->mean ? &rivals[i] : best;
    }
    runner->setting = best->setting;
    memory_free(rivals);
    return agreed;
}

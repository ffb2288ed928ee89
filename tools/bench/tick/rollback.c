#include "tools/bench/tick/rollback.h"

#include <stdio.h>

#include "core/clock.h"
#include "tools/bench/tick/melee.h"

enum {
    ROLLBACK_TICKS = 4
};

typedef struct Costs {
    double mark; // when the last job ended
    double step;
    double hash;
    double copy;
    double rerun;
    double snapshot;
    double restore;
} Costs;

static void charge(Costs *costs, double *job)
{
    double now = clock_thread_time();
    *job += now - costs->mark;
    costs->mark = now;
}

// A guest steps and hashes its confirmed match, copies it, and runs the copy ahead again.
static void time_guest(Costs *costs, Match *confirmed, Match *predicted)
{
    match_step(confirmed, &(Frame){0});
    charge(costs, &costs->step);
    match_hash(confirmed);
    charge(costs, &costs->hash);
    match_copy(predicted, confirmed);
    charge(costs, &costs->copy);
    for (int ahead = 0; ahead < ROLLBACK_TICKS; ahead++) {
        match_step(predicted, &(Frame){0});
    }
    charge(costs, &costs->rerun);
}

static void time_snapshot(Costs *costs, const Match *match, Match *restored, Bytes *snapshot)
{
    match_snapshot(match, snapshot);
    charge(costs, &costs->snapshot);
    Error error;
    ASSERT(match_restore(restored, snapshot->data, snapshot->size, &error));
    charge(costs, &costs->restore);
}

void rollback_report(Definitions *definitions, uint32_t ships)
{
    Match *confirmed = melee_start(definitions, ships);
    Match *predicted = match_clone(confirmed);
    Match *restored = match_clone(confirmed);
    Bytes snapshot = {0};
    Costs costs = {.mark = clock_thread_time()};
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        time_guest(&costs, confirmed, predicted);
        time_snapshot(&costs, confirmed, restored, &snapshot);
    }
    double tick = (costs.step + costs.rerun) / (1 + ROLLBACK_TICKS);
    printf("%u ships, in ticks of %.3f ms\n", ships, 1e3 * tick / TIMED_TICKS);
    printf("  %.2f  a snapshot, a copy back and a hash\n",
           (costs.snapshot + costs.copy + costs.hash) / tick);
    printf("  %.2f  the same with a checked restore, as of a snapshot from outside\n",
           (costs.snapshot + costs.restore + costs.hash) / tick);
    printf("  %.2f  a guest's frame that rolls back %d ticks\n",
           (costs.step + costs.hash + costs.copy + costs.rerun) / tick, ROLLBACK_TICKS);
    bytes_free(&snapshot);
    match_destroy(restored);
    match_destroy(predicted);
    match_destroy(confirmed);
}

// Times the real match_step, stage by stage, on all-out fights of equal density and rising size.
// It also times Bullet's physics alone on the same paths, and the work of a rollback.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "content/content.h"
#include "core/clock.h"
#include "match/match.h"
#include "tools/bench/tick/rival.h"

enum {
    WARM_UP_TICKS = 6 * TICKS_PER_SECOND,
    TIMED_TICKS = 8 * TICKS_PER_SECOND,
    ROLLBACK_TICKS = 4,
    RIVAL_SHIPS = 1000
};

static const double RADIUS_OF_1000_SHIPS = 3000; // metres
static const char *const STAGE_NAMES[STAGE_COUNT] = {"pilots", "weapons",    "systems",
                                                     "shots",  "collisions", "referee"};

typedef struct Timing {
    double mark; // when the last stage ended
    double stages[STAGE_COUNT];
    double ticks[TIMED_TICKS];
    double total;
    double rival;
    double ships; // summed over the ticks, like the next
    double bolts;
} Timing;

static void note_stage(void *context, Stage stage)
{
    Timing *timing = context;
    double now = clock_thread_time();
    timing->stages[stage] += now - timing->mark;
    timing->mark = now;
}

// Two teams strewn through one ball, so that everybody is fighting within seconds.
static Match *start_melee(Definitions *definitions, uint32_t ships)
{
    static const char *const sides[2][2] = {{"scout", "blue"}, {"raider", "red"}};
    Scenario scenario = scenario_default();
    for (int i = 0; i < 2; i++) {
        ScenarioShip *entry =
            scenario_add_ship(&scenario, sides[i][0], sides[i][0], sides[i][1], DEFAULT_PROFILE);
        entry->count = ships / 2;
        entry->scatter = RADIUS_OF_1000_SHIPS * cbrt(ships / 1000.0);
    }
    Error error;
    Match *match = match_create(
        &(MatchSetup){.definitions = definitions, .scenario = &scenario, .seed = 1}, &error);
    ASSERT(match);
    scenario_free(&scenario);
    while (match_tick(match) < WARM_UP_TICKS) {
        match_step(match, &(Frame){0});
    }
    return match;
}

#ifdef HAVE_BULLET
static double time_rival(Rival *rival, const World *world)
{
    for (uint32_t i = 0; i < world->ship_count; i++) {
        const Body *body = &world->ships[i].body;
        vec3s position = dvec3_to_float(body->position);
        vec3s velocity = dvec3_to_float(body->velocity);
        vec3s spin = dvec3_to_float(body->spin);
        Quat q = body->orientation;
        RivalPose pose = {{position.x, position.y, position.z},
                          {(float)q.x, (float)q.y, (float)q.z, (float)q.w},
                          {velocity.x, velocity.y, velocity.z},
                          {spin.x, spin.y, spin.z}};
        rival_place(rival, i, ship_is_present(&world->ships[i]) ? &pose : NULL);
    }
    double start = clock_thread_time();
    rival_step(rival, (float)TICK_SECONDS);
    return clock_thread_time() - start;
}

// Follows a copy of the match through the same ticks that we are timed on.
static double race_rival(const Match *start)
{
    Match *match = match_clone(start);
    Rival *rival = rival_create(match_world(match)->ship_count);
    time_rival(rival, match_world(match));
    double seconds = 0;
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        match_step(match, &(Frame){0});
        seconds += time_rival(rival, match_world(match));
    }
    rival_destroy(rival);
    match_destroy(match);
    return seconds;
}
#endif

static int compare_seconds(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_ticks(Match *match, Timing *timing)
{
    match_set_probe(match, (StageProbe){note_stage, timing});
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        double start = timing->mark = clock_thread_time();
        match_step(match, &(Frame){0});
        timing->ticks[tick] = timing->mark - start;
        timing->total += timing->ticks[tick];
        const World *world = match_world(match);
        timing->bolts += world->bolt_count;
        for (uint32_t i = 0; i < world->ship_count; i++) {
            timing->ships += ship_is_present(&world->ships[i]) ? 1 : 0;
        }
    }
    match_set_probe(match, (StageProbe){0});
    qsort(timing->ticks, TIMED_TICKS, sizeof(double), compare_seconds);
}

// Returns the seconds that a ship costs a tick.
static double report_ticks(Definitions *definitions, uint32_t ships)
{
    Match *match = start_melee(definitions, ships);
    Timing timing = {0};
#ifdef HAVE_BULLET
    timing.rival = ships == RIVAL_SHIPS ? race_rival(match) : 0;
#endif
    time_ticks(match, &timing);
    match_destroy(match);

    double mean = timing.total / TIMED_TICKS;
    printf("%u ships, of which %.0f fly on average, with %.0f bolts\n", ships,
           timing.ships / TIMED_TICKS, timing.bolts / TIMED_TICKS);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        printf("  %-12s %7.3f ms\n", STAGE_NAMES[stage], 1e3 * timing.stages[stage] / TIMED_TICKS);
    }
    printf("  %-12s %7.3f ms; the 99th percentile is %.2f times that\n", "tick", 1e3 * mean,
           timing.ticks[TIMED_TICKS * 99 / 100] / mean);
    if (timing.rival > 0) {
        printf("  %-12s %7.3f ms; our tick takes %.2f times that\n", "Bullet",
               1e3 * timing.rival / TIMED_TICKS, timing.total / timing.rival);
    }
    return timing.total / timing.ships;
}

// A guest hashes each confirmed state, copies it, and runs the copy ahead again.
static void report_rollback(Definitions *definitions, uint32_t ships)
{
    Match *confirmed = start_melee(definitions, ships);
    Match *predicted = match_clone(confirmed);
    Match *restored = match_clone(confirmed);
    Bytes snapshot = {0};
    double seconds[5] = {0};
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        double marks[COUNT_OF(seconds) + 1] = {clock_thread_time()};
        match_step(confirmed, &(Frame){0});
        marks[1] = clock_thread_time();
        match_hash(confirmed);
        match_copy(predicted, confirmed);
        marks[2] = clock_thread_time();
        for (int ahead = 0; ahead < ROLLBACK_TICKS; ahead++) {
            match_step(predicted, &(Frame){0});
        }
        marks[3] = clock_thread_time();
        match_snapshot(confirmed, &snapshot);
        marks[4] = clock_thread_time();
        Error error;
        ASSERT(match_restore(restored, snapshot.data, snapshot.size, &error));
        marks[5] = clock_thread_time();
        for (size_t i = 0; i < COUNT_OF(seconds); i++) {
            seconds[i] += marks[i + 1] - marks[i];
        }
    }
    printf("%u ships, in ticks\n", ships);
    printf("  %.2f  a snapshot, a copy back and a hash\n", (seconds[1] + seconds[3]) / seconds[0]);
    printf("  %.2f  a guest's frame that rolls back %d ticks\n",
           (seconds[0] + seconds[1] + seconds[2]) / seconds[0], ROLLBACK_TICKS);
    printf("  %.2f  checking and restoring a snapshot from outside\n", seconds[4] / seconds[0]);
    bytes_free(&snapshot);
    match_destroy(restored);
    match_destroy(predicted);
    match_destroy(confirmed);
}

int main(void)
{
    Bundle bundle = {0};
    Error error;
    if (!bundle_gather(&bundle, NULL, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILED;
    }
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    report_rollback(content->definitions, 500);
    double small = report_ticks(content->definitions, RIVAL_SHIPS);
    double large = report_ticks(content->definitions, 10 * RIVAL_SHIPS);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("A ship costs %.2f times as much in the larger battle. Peak memory: %ld MB.\n",
           large / small, usage.ru_maxrss / 1024);
    content_destroy(content);
    return EXIT_DONE;
}

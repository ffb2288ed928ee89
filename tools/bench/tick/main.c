// Times the real match_step, stage by stage, on all-out fights of equal density and rising size.
// It also times Bullet's physics alone on the same paths, and the work of a rollback.
#include <stdio.h>
#include <sys/resource.h>

#include "content/content.h"
#include "core/clock.h"
#include "core/memory.h"
#include "core/options.h"
#include "tools/bench/tick/bullet_world.h"
#include "tools/bench/tick/melee.h"
#include "tools/bench/tick/rollback.h"

enum {
    ROLLBACK_SHIPS = 500,
    SMALL_SHIPS = 1000,
    LARGE_SHIPS = 10000,
    // The contenders take turns this long, so that each has the cache to itself and a slow spell of
    // the machine falls on all alike.
    TURN_TICKS = TICKS_PER_SECOND / 2
};

// Where the ships of the smaller battle were after each tick of a turn.
typedef struct Paths {
    BulletWorldPose poses[TURN_TICKS][SMALL_SHIPS];
} Paths;

static void note_poses(const World *world, BulletWorldPose poses[SMALL_SHIPS])
{
    for (uint32_t i = 0; i < SMALL_SHIPS; i++) {
        const Body *body = &world->ships[i].body;
        vec3s position = dvec3_to_float(body->position);
        vec3s velocity = dvec3_to_float(body->velocity);
        vec3s spin = dvec3_to_float(body->spin);
        Quat q = body->orientation;
        poses[i] = (BulletWorldPose){ship_is_present(&world->ships[i]),
                                     {position.x, position.y, position.z},
                                     {(float)q.x, (float)q.y, (float)q.z, (float)q.w},
                                     {velocity.x, velocity.y, velocity.z},
                                     {spin.x, spin.y, spin.z}};
    }
}

static double time_bullet(BulletWorld *bullet, const BulletWorldPose poses[SMALL_SHIPS])
{
    bullet_world_place(bullet, poses);
    double start = clock_thread_time();
    bullet_world_step(bullet, (float)TICK_SECONDS);
    return clock_thread_time() - start;
}

// Returns the rival's seconds.
static double take_turns(Melee *small, Melee *large, BulletWorld *bullet)
{
    Paths *paths = MEMORY_NEW(MEMORY_TOOLS, Paths, 1);
    note_poses(match_world(small->match), paths->poses[0]);
    time_bullet(bullet, paths->poses[0]); // its first step builds its tree, and is not counted
    double seconds = 0;
    for (int turn = 0; turn < TIMED_TICKS / TURN_TICKS; turn++) {
        for (int tick = 0; tick < TURN_TICKS; tick++) {
            melee_time_tick(small);
            note_poses(match_world(small->match), paths->poses[tick]);
        }
        for (int tick = 0; tick < TURN_TICKS; tick++) {
            seconds += time_bullet(bullet, paths->poses[tick]);
        }
        for (int tick = 0; tick < TURN_TICKS; tick++) {
            melee_time_tick(large);
        }
    }
    memory_free(paths);
    return seconds;
}

static void report_race(Definitions *definitions)
{
    Melee small = {.match = melee_start(definitions, SMALL_SHIPS)};
    Melee large = {.match = melee_start(definitions, LARGE_SHIPS)};
    BulletWorld *bullet = bullet_world_create(SMALL_SHIPS);
    double bullet_world_seconds = take_turns(&small, &large, bullet);

    melee_print(&small);
    printf("  %-12s %7.3f ms; our tick takes %.2f times that\n", "Bullet",
           1e3 * bullet_world_seconds / TIMED_TICKS, small.total / bullet_world_seconds);
    melee_print(&large);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("A ship costs %.2f times as much in the larger battle. Peak memory: %ld MB.\n",
           (large.total / large.ships) / (small.total / small.ships), usage.ru_maxrss / 1024);
    bullet_world_destroy(bullet);
    match_destroy(large.match);
    match_destroy(small.match);
}

static void report_one_size(Definitions *definitions, uint32_t ships)
{
    Melee melee = {.match = melee_start(definitions, ships)};
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        melee_time_tick(&melee);
    }
    melee_print(&melee);
    match_destroy(melee.match);
}

int main(int count, char **words)
{
    int64_t ships = 0;
    const Option options[] = {
        {"--ships", "N", "time only a battle of this size, as for a profiler", .integer = &ships,
         .minimum = 2, .maximum = SCENARIO_MAX_SHIPS},
    };
    CommandLine line = {.program = "bench-tick",
                        .synopsis = "[OPTION...]",
                        .summary = "Times whole ticks of large battles, stage by stage.",
                        .options = options,
                        .option_count = COUNT_OF(options)};
    ExitStatus status;
    if (!options_parse(&line, count - 1, words + 1, &status)) {
        return (int)status;
    }
    Bundle bundle = {0};
    Error error;
    if (!bundle_gather(&bundle, NULL, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILED;
    }
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    if (ships > 0) {
        report_one_size(content->definitions, (uint32_t)ships);
    } else {
        rollback_report(content->definitions, ROLLBACK_SHIPS);
        report_race(content->definitions);
    }
    content_destroy(content);
    return EXIT_DONE;
}

// Times our broadphase against whichever physics engines were found when it was built.
#include <stdio.h>

#include "core/assert.h"
#include "core/options.h"
#include "tools/bench/broadphase/race.h"

// The best instructions come first.
static const Contender *const OURS[] = {&COBALT_AVX2, &COBALT_SSE2, &COBALT_PORTABLE};

static const Contender *const PEERS[] = {
#ifdef HAVE_BULLET
    &BULLET_AXIS_SWEEP,
    &BULLET_DBVT,
#endif
#ifdef HAVE_ODE
    &ODE_SAP,
    &ODE_HASH,
#endif
#ifdef HAVE_FCL
    &FCL_TREE,
#endif
    NULL,
};

static const uint32_t STANDARD_SIZES[] = {1000, 10000};

// The fastest peer, or the first of ours that could run, which is the one that the game would use.
static const Runner *pick(const Runner *runners, size_t count, bool is_peer)
{
    const Runner *picked = NULL;
    for (size_t i = 0; i < count; i++) {
        const Runner *runner = &runners[i];
        if (runner->is_peer == is_peer && runner->ticks > 0 &&
            (picked == NULL || (is_peer && runner->mean < picked->mean))) {
            picked = runner;
        }
    }
    return picked;
}

static void print_results(const Course *course, const Runner *runners, size_t count)
{
    const Runner *ours = pick(runners, count, false);
    const Runner *peer = pick(runners, count, true);
    printf("%s, %u bodies, %.0f pairs a tick\n", SCENE_NAMES[course->kind], course->bodies,
           ours->overlaps);
    printf("  %-18s %10s %10s %6s  %s\n", "", "mean us", "99th us", "ticks", "setting");
    for (size_t i = 0; i < count; i++) {
        const Runner *runner = &runners[i];
        if (runner->ticks > 0) {
            printf("  %-18s %10.1f %10.1f %6u  %s\n", runner->contender->name, runner->mean * 1e6,
                   runner->high * 1e6, runner->ticks, runner->setting->name);
        }
    }
    if (peer != NULL) {
        printf("  %s runs at %.1f times the speed of %s\n", ours->contender->name,
               peer->mean / ours->mean, peer->contender->name);
    }
    printf("\n");
    fflush(stdout);
}

static bool run_course(const Course *course, bool alone, Error *error)
{
    Runner runners[COUNT_OF(OURS) + COUNT_OF(PEERS)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(OURS); i++) {
        runners[count++] = (Runner){.contender = OURS[i]};
    }
    for (size_t i = 0; !alone && PEERS[i] != NULL; i++) {
        runners[count++] = (Runner){.contender = PEERS[i], .is_peer = true};
    }
    bool agreed = true;
    for (size_t i = 0; agreed && i < count; i++) {
        agreed = race_tune(course, &runners[i], error);
    }
    if (!agreed || !race_run(course, runners, count, error)) {
        error_add_context(error, "%s, %u bodies", SCENE_NAMES[course->kind], course->bodies);
        return false;
    }
    print_results(course, runners, count);
    return true;
}

// With no number of bodies, it runs the standard sizes. The bolts are five to a body already.
static bool run_scene(Course course, bool alone, Error *error)
{
    if (course.bodies > 0) {
        return run_course(&course, alone, error);
    }
    size_t sizes = course.kind == SCENE_BOLTS ? 1 : COUNT_OF(STANDARD_SIZES);
    for (size_t i = 0; i < sizes; i++) {
        course.bodies = STANDARD_SIZES[i];
        if (!run_course(&course, alone, error)) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    const char *scene = NULL;
    int64_t bodies = 0;
    int64_t ticks = 600;
    int64_t seed = 1;
    bool alone = false;
    const Option options[] = {
        {"--scene", "NAME", "battle, bolts, belt, line-x, line-y, plane or three-lines",
         .text = &scene},
        {"--bodies", "N", "use this many bodies, in place of 1,000 and 10,000", .integer = &bodies,
         .minimum = 2, .maximum = 20000},
        {"--ticks", "N", "time this many ticks (600)", .integer = &ticks, .minimum = 40,
         .maximum = 1e6},
        {"--seed", "N", "the scenes' random seed (1)", .integer = &seed, .maximum = 1e15},
        {"--alone", NULL, "leave the other engines out", .flag = &alone},
    };
    CommandLine line = {
        .program = "bench_broadphase",
        .synopsis = "[OPTION...]",
        .summary =
            "Times broadphases on the same frames, and checks that they find the same pairs.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    ExitStatus status;
    if (!options_parse(&line, argc - 1, argv + 1, &status)) {
        return (int)status;
    }
    Error error;
    int only = -1;
    if (!options_choose("--scene", scene, SCENE_NAMES, SCENE_KIND_COUNT, &only, &error)) {
        fprintf(stderr, "%s: %s\n", line.program, error.message);
        return EXIT_USAGE;
    }
    for (SceneKind kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        Course course = {kind, (uint32_t)bodies, (uint32_t)ticks, (uint64_t)seed};
        if ((only < 0 || only == (int)kind) && !run_scene(course, alone, &error)) {
            fprintf(stderr, "%s: %s\n", line.program, error.message);
            return EXIT_FAILED;
        }
    }
    return EXIT_DONE;
}

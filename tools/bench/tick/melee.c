#include "tools/bench/tick/melee.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/clock.h"

enum {
    WARM_UP_TICKS = 6 * TICKS_PER_SECOND
};

static const double RADIUS_OF_1000_SHIPS = 3000; // metres
static const char *const STAGE_NAMES[STAGE_COUNT] = {"pilots", "weapons",    "systems",
                                                     "shots",  "collisions", "referee"};

Match *melee_start(Definitions *definitions, uint32_t ships)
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

static void note_stage(void *context, TickStage stage)
{
    Melee *melee = context;
    double now = clock_thread_time();
    melee->stages[stage] += now - melee->mark;
    melee->mark = now;
}

void melee_time_tick(Melee *melee)
{
    ASSERT(melee->tick_count < TIMED_TICKS);
    match_set_probe(melee->match, (TickStageProbe){note_stage, melee});
    double start = melee->mark = clock_thread_time();
    match_step(melee->match, &(Frame){0});
    melee->ticks[melee->tick_count++] = melee->mark - start;
    melee->total += melee->mark - start;

    const World *world = match_world(melee->match);
    melee->bolts += world->bolt_count;
    uint32_t flying = 0;
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        flying += ship_is_present(&world->ships[slot]);
    }
    melee->ships += flying;
    melee->wrecks += space_counts(world->space).objects - flying;
}

static int compare_seconds(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void melee_print(Melee *melee)
{
    uint32_t count = melee->tick_count;
    printf("%u ships, of which %.0f fly on average, with %.0f wrecks and %.0f bolts\n",
           match_world(melee->match)->ship_count, melee->ships / count, melee->wrecks / count,
           melee->bolts / count);
    for (TickStage stage = 0; stage < STAGE_COUNT; stage++) {
        printf("  %-12s %7.3f ms\n", STAGE_NAMES[stage], 1e3 * melee->stages[stage] / count);
    }
    qsort(melee->ticks, count, sizeof(double), compare_seconds);
    double mean = melee->total / count;
    printf("  %-12s %7.3f ms; the 99th percentile is %.2f times that\n", "tick", 1e3 * mean,
           melee->ticks[count * 99 / 100] / mean);
}

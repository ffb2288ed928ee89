// tools/check-determinism holds other compilers and processors to the same hashes. The tests after
// the first show that each run still reaches the rules that it is there to cover.
#include "core/file.h"
#include "match/mission/mission.h"
#include "tests/match/golden_runs.h"
#include "tests/support/test.h"

static void every_golden_run_ends_on_its_golden_hash(void **state)
{
    (void)state;
    Bytes expected = {0};
    Error error;
    assert_succeeds(
        file_read(SOURCE_FOLDER "/tests/match/golden_hashes.txt", 1024, &expected, &error), &error);
    Bytes report = {0};
    golden_runs_report(&report);
    assert_string_equal((const char *)report.data, (const char *)expected.data);
    bytes_free(&report);
    bytes_free(&expected);
}

static void the_mission_meets_objectives_speaks_and_brings_several_waves(void **state)
{
    (void)state;
    uint32_t events[EVENT_TYPE_COUNT] = {0};
    Match *match = golden_run_play(GOLDEN_MISSION, events);
    uint32_t met = 0;
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        met += mission_objective(match, i)->status == OBJECTIVE_MET;
    }
    assert_true(met >= 3);
    assert_true(mission_wave(match) >= 2);
    assert_int_equal(events[EVENT_MESSAGE], 2);
    match_destroy(match);
}

static void the_team_battle_scores_and_respawns(void **state)
{
    (void)state;
    uint32_t events[EVENT_TYPE_COUNT] = {0};
    Match *match = golden_run_play(GOLDEN_TEAM_BATTLE, events);
    uint32_t respawned = 0;
    for (uint32_t i = 0; i < match_seat_count(match); i++) {
        respawned +=
            match_seat(match, i)->deaths > 0 && match_ship_of_seat(match, i)->status == SHIP_FLYING;
    }
    assert_true(respawned >= 2);
    assert_true(match_team_score(match, 1) + match_team_score(match, 2) >= 2);
    match_destroy(match);
}

static void the_fleet_action_destroys_a_frigate_and_leaves_wreckage(void **state)
{
    (void)state;
    uint32_t events[EVENT_TYPE_COUNT] = {0};
    Match *match = golden_run_play(GOLDEN_FLEET_ACTION, events);
    const World *world = match_world(match);
    uint32_t lost = 0;
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        lost += world_class_of(world, ship)->role == ROLE_CAPITAL && ship->status == SHIP_DESTROYED;
    }
    assert_true(lost > 0);
    assert_true(events[EVENT_BURST] > 0 && events[EVENT_PART_LOST] > 0);
    assert_true(events[EVENT_WRECK_HIT] > 0 && world->wreck_count > 0);
    match_destroy(match);
}

static void the_pile_up_ends_in_a_jam(void **state)
{
    (void)state;
    uint32_t events[EVENT_TYPE_COUNT] = {0};
    Match *match = golden_run_play(GOLDEN_PILE_UP, events);
    assert_true(space_last_step(match_world(match)->space).jammed > 8);
    assert_true(events[EVENT_COLLISION] > 100);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_golden_run_ends_on_its_golden_hash),
        cmocka_unit_test(the_mission_meets_objectives_speaks_and_brings_several_waves),
        cmocka_unit_test(the_team_battle_scores_and_respawns),
        cmocka_unit_test(the_fleet_action_destroys_a_frigate_and_leaves_wreckage),
        cmocka_unit_test(the_pile_up_ends_in_a_jam),
    };
    return RUN_TESTS(tests);
}

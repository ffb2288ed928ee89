#include "tests/ai/trials.h"
#include "tests/support/test.h"

static void ace_beats_rookie(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    static const char *const classes[] = {"scout", "plain"};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        Duellist rookie = {classes[i], "rookie"};
        Duellist ace = {classes[i], "ace"};
        assert_in_range(trial_duels(&arena, rookie, ace, 20).wins[1], 17, 20);
    }
    arena_close(&arena);
}

static void mirror_duels_are_even_short_and_not_all_jousting(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    Duellist regular = {"scout", "regular"};
    DuelFigures figures = trial_duels(&arena, regular, regular, 100);

    // Three standard deviations of a fair coin; bench-pilots narrows it with more runs.
    assert_in_range(figures.wins[0], 35, 65);
    assert_in_range(figures.wins[1], 35, 65);
    assert_in_range(figures.within_two_minutes, 95, 100);
    assert_between(figures.hits_from_behind, 0.3, 1);
    arena_close(&arena);
}

static void every_armed_class_hits_a_drifting_target(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    const Catalogue *catalogue = &arena.content->definitions->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (ship_class->mount_count > 0) {
            double seconds = trial_first_hit(&arena, ship_class->name, "scout", 3);
            if (seconds > 30) {
                fail_msg("%s took %.1f s", ship_class->name, seconds);
            }
        }
    }
    arena_close(&arena);
}

static void odd_ships_find_a_way_to_hit(void **state)
{
    (void)state;
    static const Overlay ships[] = {
        {SOURCE_SHIP, "wing_gun",
         "{'extends': 'plain', 'parts': [{'id': 'gun', 'position': [9, 0, 0]}]}"},
        {SOURCE_SHIP, "skewed_gun",
         "{'extends': 'plain', 'parts': [{'id': 'gun', 'position': [2, 0, 0], 'rotation': [0, 25, "
         "0]}]}"},
        {SOURCE_SHIP, "weak_yaw", "{'extends': 'plain', 'flight': {'turn_rates': {'yaw': 15}}}"},
        {SOURCE_SHIP, "no_strafe", "{'extends': 'plain', 'flight': {'strafe': 0}}"},
        {SOURCE_SHIP, "rocket", "{'extends': 'plain', 'flight': {'top_speed': 400}}"},
        {SOURCE_SHIP, "barge",
         "{'extends': 'plain', 'flight': {'top_speed': 25, 'acceleration': 4,"
         " 'turn_rates': {'pitch': 15, 'yaw': 15, 'roll': 15}}}"},
        {SOURCE_SHIP, "gun_platform", "{'extends': 'plain', 'flight': {'top_speed': 0}}"},
        {SOURCE_SHIP, "gunship", "{'extends': 'plain', 'role': 'capital'}"},
        {SOURCE_SHIP, "armed_trader", "{'extends': 'plain', 'role': 'freighter'}"},
        {SOURCE_SHIP, "missile_boat",
         "{'extends': 'plain', 'parts': [{'id': 'gun', 'system': 'launcher', 'weapon': 'seeker', "
         "'ammo': 6}]}"},
        {SOURCE_SHIP, "belly_turret",
         "{'extends': 'plain', 'role': 'capital', 'parts': [{'id': 'gun', 'system': 'turret',"
         " 'rotation': [0, 0, 180], 'turret': {'elevation': [40, 90]}}]}"},
    };
    Arena arena = arena_open(ships, COUNT_OF(ships));
    bool all_hit = true;
    for (size_t i = 0; i < COUNT_OF(ships); i++) {
        double seconds = trial_first_hit(&arena, ships[i].name, "dummy", 6);
        if (seconds > 30) {
            print_error("%s took %.1f s\n", ships[i].name, seconds);
            all_hit = false;
        }
    }
    arena_close(&arena);
    assert_true(all_hit);
}

static void frigate_keeps_its_target_on_the_beam(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    assert_between(trial_beam(&arena, "frigate", "frigate", 1), 0.65, 1);
    arena_close(&arena);
}

static uint32_t shots_past(Arena *arena, DVec3 friend_position)
{
    arena_clear(arena);
    arena_add(arena, "gun_platform", "blue", "ace", dvec3(0, 0, 500));
    arena_add(arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(arena, "dummy", "blue", PILOT_NONE, friend_position);
    arena_start(arena, 1);
    uint32_t shots = 0;
    while (arena_seconds(arena) < 10) {
        arena_step(arena);
        shots += arena_count(arena, EVENT_SHOT, 0);
    }
    return shots;
}

static void pilot_holds_fire_when_a_friend_is_in_the_way(void **state)
{
    (void)state;
    static const Overlay platform = {SOURCE_SHIP, "gun_platform",
                                     "{'extends': 'plain', 'flight': {'top_speed': 0}}"};
    Arena arena = arena_open(&platform, 1);
    assert_int_equal(shots_past(&arena, dvec3(0, 0, 250)), 0);
    assert_true(shots_past(&arena, dvec3(100, 0, 250)) > 30);
    arena_close(&arena);
}

static void pilot_works_round_a_friend_who_stays_in_the_way(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "plain", "blue", "regular", dvec3(0, 0, 1000));
    arena_add(&arena, "plain", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "freighter", "blue", PILOT_NONE, dvec3(0, 0, 300));
    arena_start(&arena, 1);
    assert_true(arena_finish(&arena, 90));
    assert_int_equal(arena_ship(&arena, 2)->hit_tick, 0);
    arena_close(&arena);
}

// A gun that never stops, on the right of a pilot who can neither move nor turn.
static void shields_move_towards_the_fire_even_when_that_side_is_empty(void **state)
{
    (void)state;
    static const Overlay sitter = {
        SOURCE_SHIP, "sitter", "{'extends': 'dummy', 'shields': {'capacity': 100, 'recharge': 1}}"};
    static const char *const pilots[] = {"rookie", "ace"};
    Arena arena = arena_open(&sitter, 1);
    for (size_t i = 0; i < COUNT_OF(pilots); i++) {
        arena_clear(&arena);
        arena_add(&arena, "sitter", "blue", pilots[i], DVEC3_ZERO)->shield_centre[0] = -1;
        arena_hold(arena_add(&arena, "plain", "red", PILOT_SCRIPT, dvec3(-300, 0, 0)), SCRIPT_FIRE,
                   1);
        arena_start(&arena, 1);
        assert_near(arena_ship(&arena, 0)->shields[SIDE_LEFT], 0, 0);
        arena_run(&arena, 6);
        assert_between(input_shield_share(&arena_ship(&arena, 0)->input, SIDE_LEFT), 0.37, 0.5);
    }
    arena_close(&arena);
}

static void pilot_breaks_when_shot_from_behind(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    ScenarioShip *prey = arena_add(&arena, "scout", "blue", "veteran", dvec3(0, 0, 4000));
    prey->morale = 1;
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(0, 0, 3000));
    arena_hold(arena_add(&arena, "plain", "red", PILOT_SCRIPT, dvec3(0, 1.2, 4150)), SCRIPT_FIRE,
               1);
    arena_start(&arena, 1);
    const Ship *ship = arena_ship(&arena, 0);
    while (ship->hit_tick == 0 && arena_seconds(&arena) < 2) {
        arena_step(&arena);
    }
    arena_run(&arena, 3);
    assert_true(ship->hit_tick > 0 && ship->boost_charge < 1);
    assert_true(hypot(ship->body.position.x, ship->body.position.y) > 40);
    arena_close(&arena);
}

static void fighters_use_boost_missiles_decoys_and_the_pulse(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "scout", "blue", "veteran", dvec3(0, 0, 1000))->count = 3;
    arena_add(&arena, "raider", "red", "veteran", dvec3(0, 0, -1000))->count = 3;
    uint32_t counts[EVENT_TYPE_COUNT] = {0};
    uint32_t pulse_hits = 0;
    bool boosted = false;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        arena_start(&arena, seed);
        while (match_outcome(arena.match) == OUTCOME_OPEN) {
            const EventList *list = arena_step(&arena);
            boosted = boosted || (arena_ship(&arena, 0)->flags & SHIP_BOOSTING);
            for (const Event *event = list->events; event < list->events + list->count; event++) {
                counts[event->type]++;
                pulse_hits += event->type == EVENT_HIT && event->weapon == WEAPON_OF_PULSE;
            }
        }
        assert_true(match_world(arena.match)->clock.last_serial > 0);
    }
    assert_true(boosted && counts[EVENT_DECOY] > 0 && counts[EVENT_RADIO] > 0);
    assert_true(pulse_hits > 0 && 4 * pulse_hits >= counts[EVENT_PULSE]);
    arena_close(&arena);
}

// Two ships that turn this badly would chase each other's tails for ever.
static void turning_circle_is_broken(void **state)
{
    (void)state;
    static const Overlay circler = {
        SOURCE_SHIP, "circler",
        "{'extends': 'turtle', 'flight': {'top_speed': 150, 'acceleration': 200, 'strafe': 0,"
        " 'turn_rates': {'pitch': 35, 'yaw': 35}}}"};
    Arena arena = arena_open(&circler, 1);
    for (int side = -1; side <= 1; side += 2) {
        ScenarioShip *ship = arena_add(&arena, "circler", side < 0 ? "blue" : "red", "regular",
                                       dvec3(150 * side, 0, 0));
        ship->orientation = quat_facing(dvec3(0, 0, side), DVEC3_UP);
        ship->velocity = dvec3(0, 0, 150 * side);
        ship->morale = 1;
    }
    for (uint64_t seed = 1; seed <= 4; seed++) {
        arena_start(&arena, seed);
        double last_shot = 0;
        while (arena_seconds(&arena) < 100) {
            arena_step(&arena);
            if (arena_count(&arena, EVENT_SHOT, 0) + arena_count(&arena, EVENT_SHOT, 1) > 0) {
                last_shot = arena_seconds(&arena);
            }
            assert_between(arena_seconds(&arena) - last_shot, 0, 35);
        }
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ace_beats_rookie),
        cmocka_unit_test(mirror_duels_are_even_short_and_not_all_jousting),
        cmocka_unit_test(every_armed_class_hits_a_drifting_target),
        cmocka_unit_test(odd_ships_find_a_way_to_hit),
        cmocka_unit_test(frigate_keeps_its_target_on_the_beam),
        cmocka_unit_test(pilot_holds_fire_when_a_friend_is_in_the_way),
        cmocka_unit_test(pilot_works_round_a_friend_who_stays_in_the_way),
        cmocka_unit_test(shields_move_towards_the_fire_even_when_that_side_is_empty),
        cmocka_unit_test(pilot_breaks_when_shot_from_behind),
        cmocka_unit_test(fighters_use_boost_missiles_decoys_and_the_pulse),
        cmocka_unit_test(turning_circle_is_broken),
    };
    return RUN_TESTS(tests);
}

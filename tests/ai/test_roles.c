// What bombers, interceptors and warships do differently, and when the pulse is used.
#include "sim/weapons/missiles.h"
#include "tests/ai/role_ships.h"
#include "tests/support/test.h"

// clang-format off
static const Overlay SHIPS[] = {
    {SOURCE_SHIP, "jogger", "{'extends': 'sprinter', 'flight': {'top_speed': 105}}"},
    {SOURCE_SHIP, "idle_bomber", "{'extends': 'dummy', 'role': 'bomber'}"},
    {SOURCE_SHIP, "tubes",
     "{'extends': 'torpedoer', 'flight': {'top_speed': 0},"
     " 'parts': [{'id': 'hull', 'hit_points': 1e9, 'armour': 99}, {'id': 'engine', 'armour': 99},"
     "  {'id': 'gun', 'weapon': 'blank_gun', 'armour': 99}, {'id': 'tube', 'armour': 99}]}"},
    {SOURCE_SHIP, "cruiser",
     "{'extends': 'ironclad', 'shields': {'capacity': 400, 'recharge': 0},"
     " 'flight': {'top_speed': 30, 'acceleration': 8,"
     "            'turn_rates': {'pitch': 12, 'yaw': 12, 'roll': 20}},"
     " 'parts': [{'id': 'left', 'system': 'turret', 'weapon': 'plain_gun', 'size': [5, 4, 5],"
     "   'position': [-22, 0, 0], 'rotation': [0, 0, -90], 'turret': {'elevation': [0, 90]}},"
     "  {'id': 'right', 'system': 'turret', 'weapon': 'plain_gun', 'size': [5, 4, 5],"
     "   'position': [22, 0, 0], 'rotation': [0, 0, 90], 'turret': {'elevation': [0, 90]}}]}"},
    {SOURCE_SHIP, "pulser",
     "{'extends': 'turtle', 'shields': {'capacity': 400, 'recharge': 50},"
     " 'pulse': {'sides': 6, 'speed': 150, 'range': 300, 'width': 40, 'damage': 170, 'drain': 10,"
     "           'cooldown': 8}}"},
    {SOURCE_SHIP, "frail", "{'extends': 'dummy', 'parts': [{'id': 'hull', 'hit_points': 160}]}"},
};
// clang-format on

enum {
    SUBJECT,
    ENEMY,
    THIRD,
    SEEDS = 4
};

static void a_bomber_ignores_a_fighter_while_there_is_a_warship(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    arena_add(&arena, "torpedoer", "blue", "steadfast", dvec3(0, 0, 4000));
    arena_add(&arena, "monitor", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "turtle", "red", "steadfast", dvec3(0, 0, 3600));
    arena_start(&arena, 1);
    while (arena_seconds(&arena) < 20) {
        arena_run(&arena, 1);
        assert_int_equal(arena_report(&arena, SUBJECT).target, arena_handle(&arena, ENEMY));
    }
    arena_close(&arena);
}

static void a_bomber_aims_its_torpedoes_at_a_system(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        arena_clear(&arena);
        arena_add(&arena, "torpedoer", "blue", "steadfast", dvec3(300, 0, 1800));
        arena_add(&arena, "monitor", "red", PILOT_NONE, DVEC3_ZERO);
        arena_start(&arena, seed);
        while (match_world(arena.match)->missile_count == 0) {
            assert_true(arena_seconds(&arena) < 60);
            arena_step(&arena);
        }
        uint32_t part = match_world(arena.match)->missiles[0].target_part;
        assert_int_not_equal(part, 0);
        assert_int_not_equal(arena_class(&arena, "monitor")->parts[part - 1].system, SYSTEM_HULL);
    }
    arena_close(&arena);
}

// The turrets all stand on top, and the bomber starts a little above the beam.
static void a_bomber_launches_from_the_side_that_no_turret_covers(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        arena_clear(&arena);
        arena_add(&arena, "torpedoer", "blue", "steadfast", dvec3(2200, 500, 0));
        arena_add(&arena, "lopsided", "red", PILOT_NONE, DVEC3_ZERO);
        arena_start(&arena, seed);
        while (match_world(arena.match)->missile_count == 0) {
            assert_true(arena_seconds(&arena) < 60);
            arena_step(&arena);
        }
        assert_true(arena_ship(&arena, SUBJECT)->body.position.y < -100);
    }
    arena_close(&arena);
}

static void a_bomber_stays_outside_the_flak_until_its_torpedoes_are_gone(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    arena_add(&arena, "torpedoer", "blue", "steadfast", dvec3(0, 1500, 0));
    arena_add(&arena, "lopsided", "red", PILOT_NONE, DVEC3_ZERO);
    arena_start(&arena, 1);
    const World *world = match_world(arena.match);
    uint32_t torpedo = arena_class(&arena, "torpedoer")->missile_kinds[0];
    double flak_range = 0;
    const ShipClass *warship = arena_class(&arena, "lopsided");
    for (uint32_t i = 0; i < warship->mount_count; i++) {
        flak_range =
            scalar_max(flak_range, world->catalogue->weapons[warship->mounts[i].weapon].range);
    }
    while (missiles_count_rounds(world, arena_ship(&arena, SUBJECT), torpedo) > 0) {
        assert_true(arena_seconds(&arena) < 90);
        assert_true(arena_distance(&arena, SUBJECT, ENEMY) > flak_range);
        arena_step(&arena);
    }
    arena_close(&arena);
}

static uint32_t torpedoes_that_pass(Arena *arena, const char *guard)
{
    uint32_t hits = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        arena_clear(arena);
        arena_add(arena, "ironclad", "blue", PILOT_NONE, DVEC3_ZERO);
        arena_add(arena, "tubes", "red", "steadfast", dvec3(0, 0, 1500));
        arena_add(arena, guard, "blue", "veteran", dvec3(300, 100, 200));
        arena_start(arena, seed);
        hits += role_ships_count(arena, 70, EVENT_HIT, SUBJECT);
    }
    return hits;
}

static void an_interceptor_shoots_down_torpedoes(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    assert_int_equal(torpedoes_that_pass(&arena, "jogger"), 4 * SEEDS);
    assert_in_range(torpedoes_that_pass(&arena, "sprinter"), 0, 2 * SEEDS);
    arena_close(&arena);
}

static void an_interceptor_passes_a_nearer_fighter_for_a_bomber(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    for (int fast = 0; fast < 2; fast++) {
        arena_clear(&arena);
        arena_add(&arena, fast ? "sprinter" : "jogger", "blue", "steadfast", dvec3(0, 0, 1500));
        arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(50, 0, 1000));
        arena_add(&arena, "idle_bomber", "red", PILOT_NONE, DVEC3_ZERO);
        arena_start(&arena, 1);
        arena_run(&arena, 1);
        assert_int_equal(arena_report(&arena, SUBJECT).target,
                         arena_handle(&arena, fast ? THIRD : ENEMY));
    }
    arena_close(&arena);
}

static Side side_turned_to_enemy(Arena *arena)
{
    arena_run(arena, 30);
    const Body *body = &arena_ship(arena, SUBJECT)->body;
    DVec3 enemy =
        dvec3_direction(body_to_local(body, arena_ship(arena, ENEMY)->body.position), DVEC3_UP);
    return enemy.x > 0.8 ? SIDE_RIGHT : enemy.x < -0.8 ? SIDE_LEFT : SIDE_ALL;
}

static void a_warship_turns_its_working_turrets_to_the_enemy(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    for (int left = 0; left < 2; left++) {
        arena_clear(&arena);
        arena_damage(arena_add(&arena, "cruiser", "blue", "steadfast", dvec3(0, 0, 600)),
                     left ? "right" : "left", 0);
        arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
        arena_start(&arena, 1);
        assert_int_equal(side_turned_to_enemy(&arena), left ? SIDE_LEFT : SIDE_RIGHT);
    }
    arena_close(&arena);
}

static void a_warship_turns_its_good_shield_to_the_enemy(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    for (int left = 0; left < 2; left++) {
        arena_clear(&arena);
        arena_add(&arena, "cruiser", "blue", "steadfast", dvec3(0, 0, 600));
        arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
        arena_start(&arena, 1);
        ((Ship *)arena_ship(&arena, SUBJECT))->shields[left ? SIDE_RIGHT : SIDE_LEFT] = 0;
        assert_int_equal(side_turned_to_enemy(&arena), left ? SIDE_LEFT : SIDE_RIGHT);
    }
    arena_close(&arena);
}

static uint32_t pulses_against(Arena *arena, const char *enemy, uint32_t count)
{
    arena_clear(arena);
    arena_add(arena, "pulser", "blue", "ace", dvec3(0, 0, 180));
    for (uint32_t i = 0; i < count; i++) {
        arena_add(arena, enemy, "red", PILOT_NONE, dvec3(20.0 * i, 0, 0));
    }
    arena_start(arena, 1);
    return role_ships_count(arena, 30, EVENT_PULSE, SUBJECT);
}

static void the_pulse_is_kept_for_a_kill_or_for_several_enemies(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    assert_int_equal(pulses_against(&arena, "dummy", 1), 0);
    assert_true(pulses_against(&arena, "dummy", 3) > 0);
    assert_true(pulses_against(&arena, "frail", 1) > 0);
    assert_int_equal(arena_ship(&arena, ENEMY)->status, SHIP_DESTROYED);
    arena_close(&arena);
}

static void the_pulse_stops_a_missile_only_when_the_decoys_are_gone(void **state)
{
    (void)state;
    static const Overlay ships[] = {
        {SOURCE_WEAPON, "plain_missile",
         "{'kind': 'missile', 'speed': 200, 'range': 2000, 'damage': 1, 'shots_per_second': 0.5,"
         " 'turn_rate': 120, 'lock_time': 0.1, 'lock_angle': 90, 'decoy_chance': 0}"},
        {SOURCE_SHIP, "rack",
         "{'extends': 'dummy', 'sensors': {'lock_range': 3000}, 'parts': ["
         " {'id': 'rack', 'system': 'launcher', 'weapon': 'plain_missile', 'ammo': 50,"
         "  'hit_points': 1e9, 'size': [1, 1, 2], 'position': [0, 0, -5]}]}"},
        {SOURCE_SHIP, "bare",
         "{'extends': 'turtle', 'shields': {'capacity': 400}, 'decoys': {'count': 0},"
         " 'pulse': {'sides': 6, 'speed': 150, 'range': 300, 'width': 40, 'damage': 1, 'drain': "
         "10}}"},
        {SOURCE_SHIP, "stocked", "{'extends': 'bare', 'decoys': {'count': 60}}"},
    };
    Arena arena = role_ships_open(ships, COUNT_OF(ships));
    for (int stocked = 0; stocked < 2; stocked++) {
        arena_clear(&arena);
        arena_add(&arena, stocked ? "stocked" : "bare", "blue", "ace", dvec3(0, 0, 1300));
        arena_add(&arena, "rack", "red", "steadfast", dvec3(0, 0, -1));
        arena_start(&arena, 1);
        assert_int_equal(role_ships_count(&arena, 30, EVENT_PULSE, SUBJECT) > 0, !stocked);
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bomber_ignores_a_fighter_while_there_is_a_warship),
        cmocka_unit_test(a_bomber_aims_its_torpedoes_at_a_system),
        cmocka_unit_test(a_bomber_launches_from_the_side_that_no_turret_covers),
        cmocka_unit_test(a_bomber_stays_outside_the_flak_until_its_torpedoes_are_gone),
        cmocka_unit_test(an_interceptor_shoots_down_torpedoes),
        cmocka_unit_test(an_interceptor_passes_a_nearer_fighter_for_a_bomber),
        cmocka_unit_test(a_warship_turns_its_working_turrets_to_the_enemy),
        cmocka_unit_test(a_warship_turns_its_good_shield_to_the_enemy),
        cmocka_unit_test(the_pulse_is_kept_for_a_kill_or_for_several_enemies),
        cmocka_unit_test(the_pulse_stops_a_missile_only_when_the_decoys_are_gone),
    };
    return RUN_TESTS(tests);
}

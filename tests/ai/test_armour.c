// Pilots and turrets against armour: what they shoot at, in what order, and when they give up.
#include "tests/ai/role_ships.h"
#include "tests/support/test.h"

// clang-format off
static const Overlay SHIPS[] = {
    {SOURCE_SHIP, "shielded",
     "{'extends': 'ironclad', 'shields': {'capacity': 800, 'recharge': 0}}"},
    {SOURCE_SHIP, "stern_chaser",
     "{'role': 'freighter', 'flight': {'top_speed': 25, 'acceleration': 6,"
     "  'turn_rates': {'pitch': 9, 'yaw': 9, 'roll': 12}}, 'repair': {'rate': 0}, 'parts': ["
     " {'id': 'hull', 'size': [40, 40, 80], 'mass': 1e6, 'hit_points': 5000},"
     " {'id': 'engine', 'system': 'engine', 'size': [8, 8, 4], 'position': [0, 0, 42],"
     "  'hit_points': 200}]}"},
};
// clang-format on

enum {
    ATTACKER,
    TARGET,
    SEEDS = 6
};

static void stage(Arena *arena, const char *attacker, const char *target, DVec3 from)
{
    arena_clear(arena);
    arena_add(arena, attacker, "blue", "steadfast", from)->orientation = QUAT_IDENTITY;
    arena_add(arena, target, "red", PILOT_NONE, DVEC3_ZERO);
}

static void a_fighter_holds_its_fire_at_armour_and_withdraws(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    stage(&arena, "plain", "ironclad", dvec3(0, 0, 800));
    arena_start(&arena, 1);
    assert_int_equal(role_ships_count(&arena, 90, EVENT_SHOT, ATTACKER), 0);
    assert_int_equal(arena_ship(&arena, ATTACKER)->status, SHIP_ESCAPED);
    arena_close(&arena);
}

static void a_fighter_stays_while_a_friend_can_hurt_the_enemy(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    stage(&arena, "plain", "ironclad", dvec3(0, 0, 800));
    arena_add(&arena, "torpedoer", "blue", "steadfast", dvec3(0, 0, 5500));
    arena_start(&arena, 1);
    arena_run(&arena, 60);
    assert_true(arena_report(&arena, ATTACKER).band >= BAND_CONFIDENT);
    arena_close(&arena);
}

static void a_turret_wears_down_a_shield_and_then_holds_its_fire(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    stage(&arena, "battery", "shielded", dvec3(0, -100, 500));
    arena_start(&arena, 1);
    assert_true(role_ships_count(&arena, 15, EVENT_SHOT, ATTACKER) >= 200 / 14);
    assert_true(arena_ship(&arena, TARGET)->shields[SIDE_REAR] < 14);
    assert_int_equal(role_ships_count(&arena, 15, EVENT_SHOT, ATTACKER), 0);
    arena_close(&arena);
}

static void a_turret_breaks_the_thin_parts_in_view_and_then_holds_its_fire(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    stage(&arena, "battery", "monitor", dvec3(0, -100, 500));
    arena_start(&arena, 1);
    arena_run(&arena, 25);
    assert_true(role_ships_part(&arena, TARGET, "engine") == 0);
    assert_true(role_ships_part(&arena, TARGET, "sensor") == 1);
    assert_int_equal(role_ships_count(&arena, 15, EVENT_SHOT, ATTACKER), 0);
    arena_close(&arena);
}

static void a_fighter_strips_the_turrets_and_then_the_engine_and_the_sensor(void **state)
{
    (void)state;
    Arena arena = role_ships_open(NULL, 0);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        stage(&arena, "plain", "monitor", dvec3(0, 400, seed % 2 ? 900 : -900));
        arena_start(&arena, seed);
        while (arena_ship(&arena, TARGET)->systems[SYSTEM_TURRET] > 0) {
            assert_true(role_ships_part(&arena, TARGET, "engine") > 0);
            assert_true(role_ships_part(&arena, TARGET, "sensor") > 0);
            assert_true(arena_seconds(&arena) < 60);
            arena_run(&arena, 1);
        }
        arena_run(&arena, 75);
        assert_true(role_ships_part(&arena, TARGET, "engine") == 0);
        assert_true(role_ships_part(&arena, TARGET, "sensor") == 0);
    }
    arena_close(&arena);
}

static void a_fighter_flies_round_to_an_engine_that_it_is_to_disable(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        stage(&arena, "plain", "stern_chaser", dvec3(0, 0, -700));
        arena_start(&arena, seed);
        pilots_brief((Pilots *)match_pilots(arena.match), ATTACKER, ORDER_DISABLE_TARGET,
                     arena_handle(&arena, TARGET));
        arena_run(&arena, 40);
        assert_true(role_ships_part(&arena, TARGET, "engine") <= 0.05);
        assert_int_equal(arena_ship(&arena, TARGET)->status, SHIP_FLYING);
    }
    arena_close(&arena);
}

static void nobody_aims_at_a_part_that_has_come_off(void **state)
{
    (void)state;
    static const Overlay brittle = {SOURCE_SHIP, "brittle",
                                    "{'extends': 'monitor', 'parts': [{'id': 'top', 'breaks_at': "
                                    "1}, {'id': 'keel', 'breaks_at': 1}]}"};
    Arena arena = role_ships_open(&brittle, 1);
    stage(&arena, "plain", "brittle", dvec3(0, 400, 900));
    arena_start(&arena, 1);
    const World *world = match_world(arena.match);
    const Ship *target = arena_ship(&arena, TARGET);
    uint32_t ticks = 0;
    while (arena_seconds(&arena) < 60) {
        arena_step(&arena);
        uint32_t part = arena_ship(&arena, ATTACKER)->input.target_part;
        ticks += part > 0 && part_is_lost(&world_parts_of(world, target)[part - 1]);
    }
    assert_true(target->lost_part_count > 0);
    assert_true(ticks * TICK_SECONDS <= 0.2 * target->lost_part_count);
    arena_close(&arena);
}

static void a_pilot_with_no_gun_left_keeps_away(void **state)
{
    (void)state;
    static const Overlay unmended = {SOURCE_SHIP, "unmended",
                                     "{'extends': 'plain', 'repair': {'rate': 0}}"};
    Arena arena = role_ships_open(&unmended, 1);
    arena_damage(arena_add(&arena, "unmended", "blue", "steadfast", dvec3(0, 0, 1200)), "gun", 0);
    arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    arena_start(&arena, 1);
    while (arena_seconds(&arena) < 30) {
        arena_run(&arena, 1);
        assert_int_equal(arena_report(&arena, ATTACKER).target, NO_SHIP);
        assert_true(arena_distance(&arena, ATTACKER, TARGET) > 500);
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fighter_holds_its_fire_at_armour_and_withdraws),
        cmocka_unit_test(a_fighter_stays_while_a_friend_can_hurt_the_enemy),
        cmocka_unit_test(a_turret_wears_down_a_shield_and_then_holds_its_fire),
        cmocka_unit_test(a_turret_breaks_the_thin_parts_in_view_and_then_holds_its_fire),
        cmocka_unit_test(a_fighter_strips_the_turrets_and_then_the_engine_and_the_sensor),
        cmocka_unit_test(a_fighter_flies_round_to_an_engine_that_it_is_to_disable),
        cmocka_unit_test(nobody_aims_at_a_part_that_has_come_off),
        cmocka_unit_test(a_pilot_with_no_gun_left_keeps_away),
    };
    return RUN_TESTS(tests);
}

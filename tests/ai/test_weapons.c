// How pilots use beams, charged guns and mines.
#include "tests/ai/arena.h"
#include "tests/support/test.h"

#define WITH_GUN(weapon) "{'extends': 'plain', 'parts': [{'id': 'gun', 'weapon': '" weapon "'}]}"

// clang-format off
static const Overlay OVERLAYS[] = {
    {SOURCE_WEAPON, "ray", "{'kind': 'beam', 'range': 600}"},
    {SOURCE_WEAPON, "slow_ray",
     "{'extends': 'ray', 'charge_time': 1, 'burn_time': 1, 'cool_time': 1}"},
    {SOURCE_WEAPON, "coil", "{'speed': 1200, 'charge_time': 1, 'charge_factor': 5}"},
    {SOURCE_WEAPON, "uncharged", "{'speed': 1200}"},
    {SOURCE_WEAPON, "trap", "{'kind': 'missile', 'speed': 200, 'shots_per_second': 0.3,"
                            " 'turn_rate': 180, 'trigger_radius': 100}"},
    {SOURCE_SHIP, "ray", WITH_GUN("ray")},
    {SOURCE_SHIP, "slow_ray", WITH_GUN("slow_ray")},
    {SOURCE_SHIP, "coil", WITH_GUN("coil")},
    {SOURCE_SHIP, "uncharged", WITH_GUN("uncharged")},
    {SOURCE_SHIP, "coil_and_cannon",
     "{'extends': 'plain', 'parts': [{'id': 'coil', 'system': 'gun', 'weapon': 'coil',"
     " 'size': [0.4, 0.4, 3], 'position': [0, 1.2, -4], 'mass': 200}]}"},
    {SOURCE_SHIP, "clumsy", "{'extends': 'plain', 'flight': {'turn_rates': {'pitch': 20, 'yaw': 20}}}"},
    {SOURCE_SHIP, "trapper",
     "{'extends': 'turtle', 'flight': {'top_speed': 80},"
     " 'parts': [{'id': 'rack', 'system': 'launcher', 'weapon': 'trap', 'ammo': 20,"
     " 'size': [1, 1, 2], 'position': [0, 1.5, 3], 'mass': 100, 'hit_points': 1e9}]}"},
};
// clang-format on

typedef struct Tally {
    double shots;
    double hits;
    double charge; // of all the shots together
} Tally;

// What an ace does with one weapon in a minute against an enemy that cannot be killed.
static Tally fight(const char *class_name, const char *weapon_name, const char *enemy)
{
    Arena arena = arena_open(OVERLAYS, COUNT_OF(OVERLAYS));
    uint32_t weapon = catalogue_find_weapon(&arena.content->definitions->catalogue, weapon_name);
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        arena_clear(&arena);
        arena_add(&arena, class_name, "blue", "ace", dvec3(0, 0, 700));
        arena_add(&arena, enemy, "red", "ace", dvec3(100, 0, -700));
        arena_start(&arena, seed);
        while (arena_seconds(&arena) < 60) {
            const EventList *list = arena_step(&arena);
            for (const Event *event = list->events; event < list->events + list->count; event++) {
                bool fired = event->type == EVENT_SHOT && event->weapon == weapon;
                tally.shots += fired;
                tally.charge += fired ? event->amount : 0;
                tally.hits += event->type == EVENT_HIT && event->weapon == weapon;
            }
        }
    }
    arena_close(&arena);
    return tally;
}

static void a_beam_is_aimed_with_no_lead_and_held_through_its_warm_up(void **state)
{
    (void)state;
    static const char *const beams[] = {"ray", "slow_ray"};
    for (size_t i = 0; i < COUNT_OF(beams); i++) {
        Tally tally = fight(beams[i], beams[i], "turtle");
        assert_between(tally.shots, 90, HUGE_VAL);
        assert_between(tally.hits / tally.shots, 0.58, 1);
    }
}

static void a_charged_gun_is_held_until_it_is_full_and_on_target(void **state)
{
    (void)state;
    Tally alone = fight("coil", "coil", "turtle");
    assert_between(alone.shots, 30, HUGE_VAL);
    assert_between(alone.charge / alone.shots, 0.95, 1);

    // It hits as often as the same gun does with no charge, with room for chance.
    Tally uncharged = fight("uncharged", "uncharged", "turtle");
    assert_between(alone.hits / alone.shots, 0.7 * uncharged.hits / uncharged.shots, 1);

    Tally shared = fight("coil_and_cannon", "coil", "turtle");
    assert_between(shared.shots, 30, HUGE_VAL);
    assert_between(shared.charge / shared.shots, 0.6, 1);
    assert_between(shared.hits / shared.shots, 0.7 * uncharged.hits / uncharged.shots, 1);
}

static void mines_are_dropped_on_a_pursuer_and_not_otherwise(void **state)
{
    (void)state;
    Tally chased = fight("trapper", "trap", "turtle");
    assert_between(chased.shots, 4, HUGE_VAL);
    assert_between(chased.hits / chased.shots, 0.4, 1);
    assert_near(fight("trapper", "trap", "dummy").shots, 0, 0);
}

// A mine lies in the way of a ship that is sent past it, and whoever laid it has gone.
static uint32_t mines_that_strike(const char *class_name)
{
    Arena arena = arena_open(OVERLAYS, COUNT_OF(OVERLAYS));
    uint32_t strikes = 0;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        arena_clear(&arena);
        arena_add(&arena, "trapper", "blue", PILOT_PLAYER, dvec3(15.0 * seed, 0, 0));
        arena_add(&arena, "dummy", "blue", PILOT_NONE, dvec3(0, 0, 90000));
        arena_add(&arena, class_name, "red", "regular", dvec3(0, 0, 700));
        arena_start(&arena, seed);
        arena.frame.piloted[0] = true;
        arena_step(&arena);
        arena.frame.inputs[0].launches++;
        arena_step(&arena);
        assert_int_equal(match_world(arena.match)->missile_count, 1);
        arena_move(&arena, 0, dvec3(0, 0, 80000));
        pilots_send((Pilots *)match_pilots(arena.match), 2, dvec3(0, 0, -700), false);
        while (arena_ship(&arena, 2)->body.position.z > -400) {
            assert_true(arena_seconds(&arena) < 40);
            arena_step(&arena);
            strikes += arena_count(&arena, EVENT_HIT, 2);
        }
    }
    arena_close(&arena);
    return strikes;
}

static void a_fighter_flies_round_a_mine_that_a_clumsy_ship_wakes(void **state)
{
    (void)state;
    assert_int_equal(mines_that_strike("plain"), 0);
    assert_int_equal(mines_that_strike("clumsy"), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_is_aimed_with_no_lead_and_held_through_its_warm_up),
        cmocka_unit_test(a_charged_gun_is_held_until_it_is_full_and_on_target),
        cmocka_unit_test(mines_are_dropped_on_a_pursuer_and_not_otherwise),
        cmocka_unit_test(a_fighter_flies_round_a_mine_that_a_clumsy_ship_wakes),
    };
    return RUN_TESTS(tests);
}

// The shipped fleet's roles, from a few seeded fights. Each limit leaves room for chance, so a
// failure means that the balance has moved: docs/balance.md says how to measure it properly.
#include "sim/breakup/breakup.h"
#include "tests/fleet/balance.h"
#include "tests/support/test.h"

#define BALANCE_TEST(test) cmocka_unit_test_setup_teardown(test, open_arena, close_arena)

enum {
    RUNS = 2 // at each range
};

static const double RANGES[] = {800, 1500, 3000};

static int open_arena(void **state)
{
    static Arena arena;
    arena = arena_open(NULL, 0);
    *state = &arena;
    return 0;
}

static int close_arena(void **state)
{
    arena_close(*state);
    return 0;
}

// The sides cost the same, which is the price of the dearer ship.
static void assert_hunts(Arena *arena, const char *hunter, const char *prey)
{
    double cost = scalar_max(arena_class(arena, hunter)->cost, arena_class(arena, prey)->cost);
    Lineup lineups[2] = {balance_lineup_of(arena, hunter, cost),
                         balance_lineup_of(arena, prey, cost)};
    uint32_t wins = 0;
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        wins += balance_battles(arena, lineups, RANGES[i], RUNS).wins[0];
    }
    if (3 * wins < 2 * RUNS * COUNT_OF(RANGES)) {
        fail_msg("%s won only %u fights against %s", hunter, wins, prey);
    }
}

static void each_class_beats_its_prey_two_times_in_three_at_equal_cost(void **state)
{
    for (int faction = 0; faction < 2; faction++) {
        const Roster *own = &BALANCE_ROSTERS[faction];
        const Roster *enemy = &BALANCE_ROSTERS[1 - faction];
        assert_hunts(*state, own->light_fighters[0], enemy->bomber);
        assert_hunts(*state, own->light_fighters[1], enemy->bomber);
        assert_hunts(*state, own->bomber, enemy->frigate);
        assert_hunts(*state, own->frigate, enemy->corvette);
        assert_hunts(*state, own->frigate, enemy->light_fighters[0]);
        assert_hunts(*state, own->corvette, enemy->light_fighters[0]);
        assert_true(arena_class(*state, own->frigate)->cost >=
                    8 * arena_class(*state, "scout")->cost);
    }
}

// Each class meets two of the mixes, so that every mix has its turn.
static void mixed_fleets_beat_fleets_of_one_class(void **state)
{
    const Roster *enemy = &BALANCE_ROSTERS[0];
    const char *classes[] = {enemy->light_fighters[0], enemy->heavy_fighter, enemy->bomber,
                             enemy->corvette, enemy->frigate};
    uint32_t wins = 0;
    uint32_t fights = 2 * COUNT_OF(classes);
    for (uint32_t fight = 0; fight < fights; fight++) {
        Lineup lineups[2] = {balance_mixed_lineup(&BALANCE_ROSTERS[1], fight % MIX_COUNT)};
        lineups[1] =
            balance_lineup_of(*state, classes[fight / 2], balance_cost(*state, &lineups[0]));
        wins += balance_battles(*state, lineups, RANGES[1], 1).wins[0];
    }
    assert_in_range(wins, fights - 4, fights);
}

static BattleTally duels(Arena *arena, Squadron first, Squadron second, uint32_t runs)
{
    Lineup lineups[2] = {{{first}}, {{second}}};
    return balance_battles(arena, lineups, RANGES[1], runs);
}

static void fights_are_neither_over_at_once_nor_drawn_out(void **state)
{
    static const struct {
        Squadron sides[2];
        double seconds[2];
    } fights[] = {
        {{{"scout", 1}, {"raider", 1}}, {15, 70}},
        {{{"bomber", 1}, {"raider_bomber", 1}}, {20, 120}},
        {{{"raider_bomber", 6}, {"frigate", 1}}, {30, 100}},
        {{{"frigate", 1}, {"raider", 14}}, {30, 130}},
    };
    for (size_t i = 0; i < COUNT_OF(fights); i++) {
        BattleTally tally = duels(*state, fights[i].sides[0], fights[i].sides[1], 6);
        assert_between(tally.seconds / tally.runs, fights[i].seconds[0], fights[i].seconds[1]);
    }
}

static void heavy_fighters_hold_their_own_against_their_cost_in_light_ones(void **state)
{
    uint32_t wins =
        duels(*state, (Squadron){"heavy_fighter", 2}, (Squadron){"raider", 3}, 20).wins[0] +
        duels(*state, (Squadron){"raider_heavy", 4}, (Squadron){"scout", 5}, 10).wins[0];
    assert_in_range(wins, 8, 22);
}

// The bombers here cannot be killed, so only the torpedoes themselves can be stopped.
static double share_of_torpedoes_that_strike(const char *guards)
{
    static const Overlay overlays[] = {
        {SOURCE_SHIP, "tubes", "{'extends': 'raider_bomber', 'shields': {'capacity': 1e9}}"},
        {SOURCE_SHIP, "mark", "{'extends': 'frigate', 'shields': {'capacity': 1e9}}"},
    };
    Arena arena = arena_open(overlays, COUNT_OF(overlays));
    const Catalogue *catalogue = &arena.content->definitions->catalogue;
    uint32_t torpedo = catalogue_find_weapon(catalogue, "torpedo");
    double launched = 0;
    double struck = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        arena_clear(&arena);
        arena_add(&arena, "mark", "blue", PILOT_NONE, DVEC3_ZERO);
        arena_add(&arena, "tubes", "red", "steadfast", dvec3(0, 0, 2500))->count = 2;
        arena_add(&arena, guards, "blue", "veteran", dvec3(300, 100, 200))->count = 2;
        arena_start(&arena, seed);
        while (arena_seconds(&arena) < 60 || match_world(arena.match)->missile_count > 0) {
            const EventList *list = arena_step(&arena);
            for (const Event *event = list->events; event < list->events + list->count; event++) {
                launched += event->type == EVENT_SHOT && event->weapon == torpedo;
                struck += event->type == EVENT_HIT && event->weapon == torpedo;
            }
        }
    }
    arena_close(&arena);
    print_message("%.0f of %.0f torpedoes got past two of %s\n", struck, launched, guards);
    return struck / launched;
}

static void interceptors_shoot_down_torpedoes_that_scouts_let_past(void **state)
{
    (void)state;
    assert_between(share_of_torpedoes_that_strike("scout"), 0.85, 1);
    assert_between(share_of_torpedoes_that_strike("interceptor"), 0, 0.67);
}

static void a_light_fighter_lasts_4_to_9_seconds_and_longer_with_its_shields_turned(void **state)
{
    for (int pair = 0; pair < 4 * 4; pair++) {
        const char *shooter = BALANCE_ROSTERS[pair / 8].light_fighters[pair / 4 % 2];
        const char *victim = BALANCE_ROSTERS[pair / 2 % 2].light_fighters[pair % 2];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            double even = balance_steady_fire(*state, shooter, victim, side, false);
            double turned = balance_steady_fire(*state, shooter, victim, side, true);
            if (even < 4 || even > 9 || turned < 1.5 * even) {
                fail_msg("%s lasts %.1f s, or %.1f s, with %s firing on its %s side", victim, even,
                         turned, shooter, SIDE_NAMES[side]);
            }
        }
    }
}

static void the_single_battles_shed_parts_and_collide_and_seldom_turn_on_the_pulse(void **state)
{
    BattleTally all = {0};
    for (size_t i = 0; i < COUNT_OF(BALANCE_SCENARIOS); i++) {
        BattleTally tally = balance_scenario(*state, BALANCE_SCENARIOS[i], 1);
        all.with_lost_parts += tally.with_lost_parts;
        all.with_collisions += tally.with_collisions;
        all.damage += tally.damage;
        all.pulse_damage += tally.pulse_damage;
    }
    assert_in_range(all.with_lost_parts, 4, 5);
    assert_in_range(all.with_collisions, 3, 5);
    assert_between(all.pulse_damage / all.damage, 0.005, 0.15);
}

static void a_warships_hull_stops_light_guns_and_its_turrets_do_not(void **state)
{
    const Arena *arena = *state;
    const Catalogue *catalogue = &arena->content->definitions->catalogue;
    for (int faction = 0; faction < 2; faction++) {
        const Roster *roster = &BALANCE_ROSTERS[faction];
        const char *warships[] = {roster->corvette, roster->frigate};
        const WeaponDef *cannon =
            &catalogue->weapons[catalogue_find_weapon(catalogue, "light_cannon")];
        for (size_t i = 0; i < COUNT_OF(warships); i++) {
            const ShipClass *warship = arena_class(arena, warships[i]);
            uint32_t hulls = 0;
            for (const PartDef *part = warship->parts; part < warship->parts + warship->part_count;
                 part++) {
                hulls += part->system == SYSTEM_HULL;
                assert_true(part->system != SYSTEM_HULL || part->armour >= cannon->damage);
                assert_true(part->system != SYSTEM_TURRET ||
                            (part->breaks && part->armour < cannon->damage / 2));
            }
            assert_true(hulls >= 3);
        }
    }
}

static void a_fighters_gun_leaves_with_what_it_is_mounted_on(void **state)
{
    static const char *const mountings[][2] = {{"scout", "wing_left"},
                                               {"raider", "wing_left"},
                                               {"interceptor", "engine_left"},
                                               {"heavy_fighter", "wing_left"}};
    for (size_t i = 0; i < COUNT_OF(mountings); i++) {
        const ShipClass *fighter = arena_class(*state, mountings[i][0]);
        uint32_t mounting = ship_class_find_part(fighter, mountings[i][1]);
        PartMask kept = breakup_remainder(fighter, NULL, fighter->compound.parts, mounting);
        assert_true(fighter->parts[mounting].breaks);
        assert_false(part_mask_has(&kept, ship_class_find_part(fighter, "gun_left")));
        assert_true(part_mask_has(&kept, ship_class_find_part(fighter, "gun_right")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BALANCE_TEST(each_class_beats_its_prey_two_times_in_three_at_equal_cost),
        BALANCE_TEST(mixed_fleets_beat_fleets_of_one_class),
        BALANCE_TEST(fights_are_neither_over_at_once_nor_drawn_out),
        BALANCE_TEST(heavy_fighters_hold_their_own_against_their_cost_in_light_ones),
        cmocka_unit_test(interceptors_shoot_down_torpedoes_that_scouts_let_past),
        BALANCE_TEST(a_light_fighter_lasts_4_to_9_seconds_and_longer_with_its_shields_turned),
        BALANCE_TEST(the_single_battles_shed_parts_and_collide_and_seldom_turn_on_the_pulse),
        BALANCE_TEST(a_warships_hull_stops_light_guns_and_its_turrets_do_not),
        BALANCE_TEST(a_fighters_gun_leaves_with_what_it_is_mounted_on),
    };
    return RUN_TESTS(tests);
}

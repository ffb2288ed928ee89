// How pilots look after themselves: among hulks, behind cover, and at a supply ship.
#include "sim/breakup/breakup.h"
#include "sim/shields.h"
#include "tests/ai/role_ships.h"
#include "tests/support/test.h"

// clang-format off
static const Overlay SHIPS[] = {
    {SOURCE_SHIP, "boulder",
     "{'role': 'scenery',"
     " 'parts': [{'id': 'rock', 'size': [60, 60, 60], 'mass': 1e8, 'hit_points': 1e9}]}"},
    {SOURCE_SHIP, "screened",
     "{'extends': 'runabout', 'shields': {'capacity': 400, 'recharge': 10}}"},
    {SOURCE_SHIP, "runabout",
     "{'extends': 'turtle', 'flight': {'top_speed': 95}}"},
    {SOURCE_WEAPON, "sure_gun", "{'extends': 'plain_gun', 'speed': 5000}"},
    {SOURCE_SHIP, "sentry",
     "{'extends': 'battery', 'parts': [{'id': 'top', 'weapon': 'sure_gun'}]}"},
    {SOURCE_SHIP, "winged",
     "{'extends': 'plain', 'parts': [{'id': 'gun', 'breaks_at': 1}]}"},
    {SOURCE_SHIP, "derelict",
     "{'role': 'capital', 'parts': ["
     " {'id': 'hull', 'size': [40, 30, 60], 'mass': 2e6, 'hit_points': 100,"
     "  'position': [0, 0, -60], 'repeat': {'count': 3, 'step': [0, 0, 60]}}]}"},
};
// clang-format on

enum {
    SUBJECT,
    ENEMY,
    THIRD,
    SEEDS = 6
};

static World *stage_world(const Arena *arena)
{
    return (World *)match_world(arena->match);
}

static void shoot_off(Arena *arena, uint32_t slot, const char *part)
{
    World *world = stage_world(arena);
    Ship *ship = &world->ships[slot];
    const ShipClass *ship_class = world_class_of(world, ship);
    uint32_t index = ship_class_find_part(ship_class, part);
    world_begin_tick(world);
    world_parts_of(world, ship)[index].fraction = 0;
    breakup_lose_part(world, ship, index, NO_SHIP);
    ship_tally_parts(ship, ship_class, world_parts_of(world, ship));
    world_refresh(world);
    pilots_observe((Pilots *)match_pilots(arena->match), world);
}

static void wreck(Arena *arena, uint32_t slot)
{
    World *world = stage_world(arena);
    world_begin_tick(world);
    breakup_destroy(world, &world->ships[slot], NO_SHIP);
    world_refresh(world);
}

// Whether some body lies between the subject and the enemy.
static bool is_hidden(const Arena *arena)
{
    const World *world = match_world(arena->match);
    DVec3 from = arena_ship(arena, ENEMY)->body.position;
    DVec3 to = arena_ship(arena, SUBJECT)->body.position;
    for (uint32_t id = THIRD; id < world->ship_count + world->wreck_count; id++) {
        if (world_has_body_at(world, id)) {
            DVec3 start = body_to_local(world_body_at(world, id), from);
            DVec3 travel = dvec3_sub(body_to_local(world_body_at(world, id), to), start);
            RayHit hit;
            if (compound_cast(world_compound_at(world, id), start, travel, NO_PART, &hit)) {
                return true;
            }
        }
    }
    return false;
}

// The mean, in the first 12 s after losing its shields.
static double seconds_hidden(Arena *arena, const char *pilot, const char *cover)
{
    double seconds = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        arena_clear(arena);
        arena_add(arena, "screened", "blue", pilot, dvec3(120, 30, 800));
        arena_add(arena, "lopsided", "red", PILOT_NONE, DVEC3_ZERO);
        arena_add(arena, cover, "neutral", PILOT_NONE, dvec3(0, 0, 600));
        arena_start(arena, seed);
        if (arena_class(arena, cover)->role != ROLE_SCENERY) {
            wreck(arena, THIRD);
        }
        shields_drain(&stage_world(arena)->ships[SUBJECT], 400);
        while (arena_seconds(arena) < 12) {
            arena_step(arena);
            seconds += is_hidden(arena) * TICK_SECONDS;
            assert_int_equal(arena_count(arena, EVENT_COLLISION, SUBJECT), 0);
        }
    }
    return seconds / SEEDS;
}

static void a_good_pilot_recharges_behind_a_rock_or_a_hulk(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    assert_true(seconds_hidden(&arena, "ace", "boulder") > 4);
    assert_true(seconds_hidden(&arena, "ace", "derelict") > 4);
    assert_true(seconds_hidden(&arena, "rookie", "boulder") < 1);
    arena_close(&arena);
}

static void a_good_pilot_who_is_shot_at_takes_cover(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    double seconds = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        arena_clear(&arena);
        arena_add(&arena, "runabout", "blue", "ace", dvec3(90, 100, 450))->morale = 0.7;
        arena_add(&arena, "sentry", "red", "steadfast", DVEC3_ZERO);
        arena_add(&arena, "boulder", "neutral", PILOT_NONE, dvec3(0, 100, 450));
        arena_start(&arena, seed);
        while (arena_seconds(&arena) < 15) {
            arena_step(&arena);
            seconds += is_hidden(&arena) * TICK_SECONDS;
        }
    }
    assert_between(seconds / SEEDS, 1, 15);
    arena_close(&arena);
}

static void fighters_cross_a_field_of_drifting_hulks_untouched(void **state)
{
    (void)state;
    enum {
        DERELICTS = 9
    };
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        arena_clear(&arena);
        arena_add(&arena, "plain", "blue", "regular", dvec3(0, 0, 900));
        arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(0, 0, -1800));
        Random random = random_seeded(seed, 0);
        for (uint32_t i = 0; i < DERELICTS; i++) {
            DVec3 place =
                dvec3_add_scaled(dvec3(0, 0, 500 - 190.0 * i), random_direction(&random), 20);
            ScenarioShip *ship = arena_add(&arena, "derelict", "neutral", PILOT_NONE, place);
            ship->orientation = quat_facing(random_direction(&random), DVEC3_UP);
            ship->velocity = dvec3_scale(random_direction(&random), 4);
        }
        arena_start(&arena, seed);
        for (uint32_t i = 0; i < DERELICTS; i++) {
            wreck(&arena, THIRD + i);
        }
        assert_true(match_world(arena.match)->wreck_count >= DERELICTS);
        while (arena_ship(&arena, SUBJECT)->body.position.z > -1200) {
            assert_true(arena_seconds(&arena) < 1.5 * 2100 / 95);
            arena_step(&arena);
        }
        assert_int_equal(arena_ship(&arena, SUBJECT)->hit_tick, 0);
    }
    arena_close(&arena);
}

static void a_bomber_rearms_and_comes_back(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    arena_add(&arena, "torpedoer", "blue", "steadfast", dvec3(0, 0, 1800));
    arena_add(&arena, "ironclad", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "depot", "blue", PILOT_NONE, dvec3(400, 0, 2600));
    arena_start(&arena, 1);
    assert_true(role_ships_count(&arena, 130, EVENT_HIT, ENEMY) > 4);
    arena_close(&arena);
}

static void a_fighter_fetches_a_lost_gun_and_comes_back(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    arena_add(&arena, "winged", "blue", "steadfast", dvec3(0, 0, 1200));
    arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "depot", "blue", PILOT_NONE, dvec3(400, 0, 2600));
    arena_start(&arena, 1);
    shoot_off(&arena, SUBJECT, "gun");
    assert_int_equal(role_ships_count(&arena, 35, EVENT_PART_RESTORED, SUBJECT), 1);
    assert_true(role_ships_count(&arena, 50, EVENT_HIT, ENEMY) > 0);
    arena_close(&arena);
}

static void a_lost_part_lowers_morale_and_is_called_on_the_radio(void **state)
{
    (void)state;
    Arena arena = role_ships_open(SHIPS, COUNT_OF(SHIPS));
    arena_add(&arena, "winged", "blue", "regular", dvec3(0, 0, 1200));
    arena_start(&arena, 1);
    double before = arena_report(&arena, SUBJECT).morale;
    shoot_off(&arena, SUBJECT, "gun");
    assert_true(arena_report(&arena, SUBJECT).morale < before - 0.02);
    const EventList *list = &match_world(arena.match)->events;
    const Event *last = &list->events[list->count - 1];
    assert_int_equal(last->type, EVENT_RADIO);
    assert_int_equal(last->code, CUE_PART_LOST);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_pilot_recharges_behind_a_rock_or_a_hulk),
        cmocka_unit_test(a_good_pilot_who_is_shot_at_takes_cover),
        cmocka_unit_test(fighters_cross_a_field_of_drifting_hulks_untouched),
        cmocka_unit_test(a_bomber_rearms_and_comes_back),
        cmocka_unit_test(a_fighter_fetches_a_lost_gun_and_comes_back),
        cmocka_unit_test(a_lost_part_lowers_morale_and_is_called_on_the_radio),
    };
    return RUN_TESTS(tests);
}

#include "ai/pilot.h"
#include "core/memory.h"
#include "tests/ai/arena.h"
#include "tests/support/record_check.h"
#include "tests/support/test.h"

static Arena open_battle(const Overlay *overlays, size_t count)
{
    Arena arena = arena_open(overlays, count);
    arena_add(&arena, "scout", "blue", "veteran", dvec3(0, 0, 600))->count = 3;
    arena_add(&arena, "raider", "red", "rookie", dvec3(0, 0, -600))->count = 3;
    arena_add(&arena, "corvette", "red", "regular", dvec3(400, 0, -900));
    arena_start(&arena, 1);
    return arena;
}

static void field_tables_cover_every_byte(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(record_type_validate(&MIND_RECORD, &error), &error);
    assert_succeeds(record_type_validate(&WING_MIND_RECORD, &error), &error);
}

static void minds_stay_valid_and_allocate_nothing(void **state)
{
    (void)state;
    Arena arena = open_battle(NULL, 0);
    uint64_t allocations = memory_allocation_count();
    while (arena_seconds(&arena) < 40) {
        arena_step(&arena);
        Error error;
        assert_succeeds(
            pilots_validate(match_pilots(arena.match), match_world(arena.match), &error), &error);
    }
    assert_int_equal(memory_allocation_count(), allocations);
    arena_close(&arena);
}

static void validation_names_a_damaged_mind(void **state)
{
    (void)state;
    Arena arena = open_battle(NULL, 0);
    const Pilots *pilots = match_pilots(arena.match);
    Mind *mind = &pilots->minds[2];
    const Mind sound = *mind;
    Mind damaged[6] = {sound, sound, sound, sound, sound, sound};
    damaged[0].profile = 999;
    damaged[1].wing = 999;
    damaged[2].band = BAND_COUNT;
    damaged[3].morale = 1.5;
    damaged[4].heading.x = (double)NAN;
    damaged[5].hazard_count = 1;
    damaged[5].hazards[0] = 999;
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        Error error;
        *mind = damaged[i];
        assert_false(pilots_validate(pilots, match_world(arena.match), &error));
        assert_contains(error.message, "minds[2]: ");
    }
    arena_close(&arena);
}

// A snapshot comes from outside, so whatever passes validation must be safe to fly.
static void any_valid_mind_can_be_flown(void **state)
{
    (void)state;
    Arena arena = open_battle(NULL, 0);
    arena_run(&arena, 4);
    Match *sound = match_clone(arena.match);
    Random random = random_seeded(1, 0);
    uint32_t flown = 0;
    for (int round = 0; round < 600; round++) {
        match_copy(arena.match, sound);
        const Pilots *pilots = match_pilots(arena.match);
        for (int i = 0; i < 4; i++) {
            uint32_t at = random_below(&random, pilots->mind_count * (uint32_t)sizeof(Mind));
            ((uint8_t *)pilots->minds)[at] = (uint8_t)random_bits(&random);
        }
        Error error;
        if (pilots_validate(pilots, match_world(arena.match), &error)) {
            arena_run(&arena, 0.7);
            assert_succeeds(match_validate(arena.match, &error), &error);
            flown++;
        }
    }
    assert_true(flown > 100);
    match_destroy(sound);
    arena_close(&arena);
}

static void conversion_follows_profiles_by_name(void **state)
{
    (void)state;
    static const Overlay first_by_name = {SOURCE_PILOT, "aardvark", "{}"};
    Arena arena = open_battle(NULL, 0);
    Arena other = open_battle(&first_by_name, 1);
    const AiDefinitions *definitions = &other.content->definitions->ai;
    const World *world = match_world(arena.match);
    arena_run(&arena, 10);

    Error error;
    assert_succeeds(pilots_can_convert(match_pilots(arena.match), definitions, &error), &error);
    Pilots *converted = pilots_convert(match_pilots(arena.match), world, definitions);
    PilotReport report = pilots_report(converted, world, 0);
    assert_string_equal(definitions->profiles[report.profile].name, "veteran");
    assert_near(report.morale, arena_report(&arena, 0).morale, 0);
    assert_false(pilots_can_convert(converted, &(AiDefinitions){0}, &error));
    assert_contains(error.message, "veteran");
    pilots_destroy(converted);
    arena_close(&other);
    arena_close(&arena);
}

static void editing_radio_lines_changes_no_fight(void **state)
{
    (void)state;
    static const Overlay mute = {SOURCE_RADIO, "standard", "{'lines': {}}"};
    Arena arena = open_battle(NULL, 0);
    Arena other = open_battle(&mute, 1);
    arena_run(&arena, 25);
    arena_run(&other, 25);
    assert_int_equal(match_hash(arena.match), match_hash(other.match));
    arena_close(&other);
    arena_close(&arena);
}

static void private_mind_flies_a_seat_and_leaves_the_match_alone(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "plain", "blue", PILOT_PLAYER, dvec3(0, 0, 1000));
    arena_add(&arena, "plain", "red", PILOT_NONE, dvec3(200, 100, 0));
    arena_start(&arena, 1);
    World *world = (World *)match_world(arena.match);
    const AiDefinitions *definitions = &arena.content->definitions->ai;
    Pilots *bot = pilots_create(world, &(PilotsSetup){.definitions = definitions, .silent = true});
    pilots_seat(bot, world, 0,
                &(Seating){.profile = ai_find_profile(definitions, "ace"), .morale = 1});
    arena.frame.piloted[0] = true;
    while (match_outcome(arena.match) == OUTCOME_OPEN && arena_seconds(&arena) < 60) {
        uint64_t hash = match_hash(arena.match);
        uint32_t events = world->events.count;
        pilots_observe(bot, world);
        arena.frame.inputs[0] = pilots_fly(bot, world, 0);
        assert_int_equal(match_hash(arena.match), hash);
        assert_int_equal(world->events.count, events);
        arena_step(&arena);
    }
    assert_int_equal(arena_ship(&arena, 1)->status, SHIP_DESTROYED);
    pilots_destroy(bot);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(field_tables_cover_every_byte),
        cmocka_unit_test(minds_stay_valid_and_allocate_nothing),
        cmocka_unit_test(validation_names_a_damaged_mind),
        cmocka_unit_test(any_valid_mind_can_be_flown),
        cmocka_unit_test(conversion_follows_profiles_by_name),
        cmocka_unit_test(editing_radio_lines_changes_no_fight),
        cmocka_unit_test(private_mind_flies_a_seat_and_leaves_the_match_alone),
    };
    return RUN_TESTS(tests);
}

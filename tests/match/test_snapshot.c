#include "core/memory.h"
#include "match/golden.h"
#include "match/match_state.h"
#include "tests/support/record_check.h"
#include "tests/support/test.h"

static void play(Match *match, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        Frame frame = golden_frame(match_tick(match));
        match_step(match, &frame);
    }
}

static void assert_same(const Match *a, const Match *b)
{
    Error error;
    assert_succeeds(match_validate_equal(a, b, &error), &error);
    assert_int_equal(match_hash(a), match_hash(b));
}

static void every_record_table_tiles_its_struct(void **state)
{
    (void)state;
    Match *match = golden_match();
    StateArray arrays[MATCH_STATE_ARRAYS];
    match_state(match, arrays);
    for (size_t i = 0; i < MATCH_STATE_ARRAYS; i++) {
        Error error;
        assert_succeeds(record_type_validate(arrays[i].type, &error), &error);
    }
    match_destroy(match);
}

static void golden_battle_stays_valid_and_uses_every_weapon_and_rule(void **state)
{
    (void)state;
    Match *match = golden_match();
    uint32_t seen[EVENT_TYPE_COUNT] = {0};
    uint32_t fired = 0;
    while (match_tick(match) < 60 * TICKS_PER_SECOND) {
        play(match, 1);
        Error error;
        assert_succeeds(match_validate(match, &error), &error);
        const EventList *list = &match_world(match)->events;
        for (uint32_t i = 0; i < list->count; i++) {
            seen[list->events[i].type]++;
            fired |= list->events[i].type == EVENT_SHOT ? 1U << list->events[i].weapon : 0;
        }
    }
    static const EventType wanted[] = {EVENT_HIT,   EVENT_COLLISION, EVENT_PART_DESTROYED,
                                       EVENT_BURST, EVENT_DESTROYED, EVENT_DECOY,
                                       EVENT_PULSE, EVENT_PATTERN};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        if (seen[wanted[i]] == 0) {
            fail_msg("there was no %s event", EVENT_TYPE_NAMES[wanted[i]]);
        }
    }
    assert_int_equal(fired, (1U << match_world(match)->catalogue->weapon_count) - 1);
    match_destroy(match);
}

static void restoring_into_a_fresh_match_gives_the_same_future(void **state)
{
    (void)state;
    Match *original = golden_match();
    Bytes snapshot = {0};
    for (uint32_t leg = 0; leg < 4; leg++) {
        match_snapshot(original, &snapshot);
        Match *restored = golden_match();
        Error error;
        assert_succeeds(match_restore(restored, snapshot.data, snapshot.size, &error), &error);
        play(original, 400);
        play(restored, 400);
        assert_same(original, restored);
        match_destroy(restored);
    }
    bytes_free(&snapshot);
    match_destroy(original);
}

static void rewinding_one_to_eight_ticks_on_every_tick_changes_nothing(void **state)
{
    (void)state;
    enum {
        DEEPEST = 8
    };
    Match *steady = golden_match();
    Match *rewound = match_clone(steady);
    Match *past[DEEPEST];
    for (size_t i = 0; i < DEEPEST; i++) {
        past[i] = match_clone(steady);
    }
    Random random = random_seeded(3, 0);
    for (uint32_t tick = 0; tick < 600; tick++) {
        match_copy(past[tick % DEEPEST], rewound);
        play(steady, 1);
        play(rewound, 1);
        uint32_t depth = 1 + random_below(&random, u32_min(DEEPEST, tick + 1));
        match_copy(rewound, past[(tick + 1 - depth) % DEEPEST]);
        play(rewound, depth);
        assert_same(steady, rewound);
    }
    for (size_t i = 0; i < DEEPEST; i++) {
        match_destroy(past[i]);
    }
    match_destroy(rewound);
    match_destroy(steady);
}

static void ticks_copies_and_hashes_allocate_nothing(void **state)
{
    (void)state;
    Match *match = golden_match();
    Match *copy = match_clone(match);
    uint64_t before = memory_allocation_count();
    play(match, 1200);
    match_copy(copy, match);
    assert_int_equal(match_hash(copy), match_hash(match));
    assert_int_equal(memory_allocation_count(), before);
    match_destroy(copy);
    match_destroy(match);
}

static void first_differing_field_is_named(void **state)
{
    (void)state;
    Match *match = golden_match();
    Match *other = match_clone(match);
    other->world->ships[3].shields[SIDE_LEFT] = 7;
    Error error;
    assert_false(match_validate_equal(match, other, &error));
    assert_string_equal(error.message, "ships[3].shields[2]: 80 and 7");
    assert_int_not_equal(match_hash(match), match_hash(other));
    match_destroy(other);
    match_destroy(match);
}

static void check_refused(const Bytes *snapshot, size_t size, const char *reason)
{
    Match *match = golden_match();
    Error error;
    assert_false(match_restore(match, snapshot->data, size, &error));
    assert_contains(error.message, reason);
    match_destroy(match);
}

static void snapshot_of_the_wrong_length_is_refused(void **state)
{
    (void)state;
    Match *match = golden_match();
    Bytes snapshot = {0};
    match_snapshot(match, &snapshot);
    assert_int_equal(match_snapshot_size(match), snapshot.size);
    check_refused(&snapshot, 0, "cut short");
    check_refused(&snapshot, snapshot.size - 1, "cut short");
    bytes_write_u8(&snapshot, 0);
    check_refused(&snapshot, snapshot.size, "more after its end");
    bytes_free(&snapshot);
    match_destroy(match);
}

static void damaged_snapshot_is_refused_or_safe_to_play(void **state)
{
    (void)state;
    Match *match = golden_match();
    play(match, 240);
    Bytes snapshot = {0};
    match_snapshot(match, &snapshot);
    Match *sound = match_clone(match);
    Random random = random_seeded(5, 0);
    uint32_t refusals = 0;
    for (uint32_t trial = 0; trial < 1000; trial++) {
        uint8_t *byte = &snapshot.data[random_below(&random, (uint32_t)snapshot.size)];
        uint8_t kept = *byte;
        *byte = (uint8_t)random_bits(&random);
        Error error;
        if (match_restore(match, snapshot.data, snapshot.size, &error)) {
            play(match, 2);
        } else {
            refusals++;
            match_copy(match, sound);
            assert_same(match, sound);
        }
        *byte = kept;
    }
    assert_true(refusals > 0);
    match_destroy(sound);
    bytes_free(&snapshot);
    match_destroy(match);
}

static Definitions *faster_fighters(void)
{
    Definitions *definitions = golden_definitions();
    definitions->number = 1;
    uint32_t fighter = catalogue_find_class(&definitions->catalogue, "fighter");
    definitions->catalogue.classes[fighter].flight.top_speed *= 2;
    return definitions;
}

static void switch_of_definitions_reaches_copies_and_snapshots(void **state)
{
    (void)state;
    Match *match = golden_match();
    Match *copy = match_clone(match);
    Match *joiner = golden_match();
    Definitions *faster = faster_fighters();
    Error error;
    play(match, 200);
    assert_succeeds(match_offer_definitions(match, faster, &error), &error);
    play(match, 1);
    assert_ptr_not_equal(match_definitions(match), faster);
    match_step(match, &(Frame){.commands = {{COMMAND_DEFINITIONS, 0, 1}}, .command_count = 1});
    assert_ptr_equal(match_definitions(match), faster);

    Bytes snapshot = {0};
    match_snapshot(match, &snapshot);
    check_refused(&snapshot, snapshot.size, "another set of definitions");
    assert_succeeds(match_offer_definitions(joiner, faster, &error), &error);
    assert_succeeds(match_restore(joiner, snapshot.data, snapshot.size, &error), &error);
    match_copy(copy, match);
    definitions_release(faster);

    Match *all[] = {match, copy, joiner};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        play(all[i], 200);
        assert_same(all[i], match);
    }
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        match_destroy(all[i]);
    }
    bytes_free(&snapshot);
}

static void definitions_without_a_class_in_use_are_refused(void **state)
{
    (void)state;
    Match *match = golden_match();
    Definitions *lacking = golden_definitions();
    text_copy(lacking->catalogue.classes[3].name, NAME_SIZE, "stone");
    Error error;
    assert_false(match_offer_definitions(match, lacking, &error));
    assert_contains(error.message, "\"rock\"");
    definitions_release(lacking);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_record_table_tiles_its_struct),
        cmocka_unit_test(golden_battle_stays_valid_and_uses_every_weapon_and_rule),
        cmocka_unit_test(restoring_into_a_fresh_match_gives_the_same_future),
        cmocka_unit_test(rewinding_one_to_eight_ticks_on_every_tick_changes_nothing),
        cmocka_unit_test(ticks_copies_and_hashes_allocate_nothing),
        cmocka_unit_test(first_differing_field_is_named),
        cmocka_unit_test(snapshot_of_the_wrong_length_is_refused),
        cmocka_unit_test(damaged_snapshot_is_refused_or_safe_to_play),
        cmocka_unit_test(switch_of_definitions_reaches_copies_and_snapshots),
        cmocka_unit_test(definitions_without_a_class_in_use_are_refused),
    };
    return RUN_TESTS(tests);
}

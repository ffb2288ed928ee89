#include <stdio.h>

#include "content/scenario_writer.h"
#include "replay/delta_table.h"
#include "replay/verify.h"
#include "tests/replay/fixture.h"

enum {
    TICKS = 500
};

static uint64_t record(BattleKind kind, const char *mod_folder)
{
    Content *content = fixture_load(mod_folder);
    uint64_t hash = fixture_record(content, kind, TICKS, "battle.cwrec");
    content_destroy(content);
    return hash;
}

static Verification verify(const char *path)
{
    Error error;
    Verification verification;
    assert_succeeds(recording_verify(path, &verification, &error), &error);
    return verification;
}

static void expect_match(uint64_t hash)
{
    Verification verification = verify("battle.cwrec");
    assert_int_equal(verification.agreement, AGREEMENT_MATCH);
    assert_int_equal(verification.ticks, TICKS);
    assert_int_equal(verification.hash, hash);
}

static float top_speed_of_lead(const char *path)
{
    Playback *playback = fixture_open(path);
    View view = {0};
    fixture_show(playback, &view, TICKS, TICKS);
    assert_int_equal(view.tick, TICKS);
    float top_speed = view_model_of(&view, &view.ships[0])->top_speed;
    view_free(&view);
    playback_close(playback);
    return top_speed;
}

static void mission_runs_the_same_again(void **state)
{
    (void)state;
    expect_match(record(BATTLE_MISSION, NULL));
}

static void inputs_and_commands_run_the_same_again(void **state)
{
    (void)state;
    expect_match(record(BATTLE_RESPAWNS, NULL));
}

static void reload_in_flight_runs_the_same_again(void **state)
{
    (void)state;
    expect_match(record(BATTLE_RELOADED, NULL));
    assert_near((double)top_speed_of_lead("battle.cwrec"), 333, 0);
}

// As when a guest that fell out of step is sent a snapshot.
static void gap_in_the_steps_is_played_over_and_run_past(void **state)
{
    (void)state;
    Content *content = fixture_load(NULL);
    Battle battle = battle_begin(content, BATTLE_RESPAWNS);
    Recorder *recorder = recorder_create("battle.cwrec");
    battle_record(&battle, recorder, 100);
    while (match_tick(battle.match) < 150) {
        battle_step(&battle);
    }
    step_watcher_tell(recorder_watcher(recorder), &(Step){.match = battle.match, .seat = NO_SEAT});
    battle_record(&battle, recorder, TICKS - 150);
    Error error;
    assert_succeeds(recorder_finish(recorder, &error), &error);
    expect_match(match_hash(battle.match));

    Playback *playback = fixture_open("battle.cwrec");
    View view = {0};
    fixture_show(playback, &view, 100, 125);
    assert_int_equal(view.tick, 150);
    assert_int_equal(view.event_count, 0);
    view_free(&view);
    playback_close(playback);
    match_destroy(battle.match);
    content_destroy(content);
}

static void recording_outlives_its_ship_files(void **state)
{
    (void)state;
    static const char path[] = "mod/ships/heavy_fighter.json";
    static const char ship[] = "{\"extends\": \"heavy_fighter\", \"flight\": {\"top_speed\": 222}}";
    Error error;
    assert_succeeds(folder_create("mod/ships", &error), &error);
    assert_succeeds(file_write(path, ship, sizeof ship - 1, &error), &error);
    uint64_t hash = record(BATTLE_MISSION, "mod");

    assert_succeeds(file_write(path, "{", 1, &error), &error);
    assert_near((double)top_speed_of_lead("battle.cwrec"), 222, 0);
    assert_int_equal(remove(path), 0);
    assert_near((double)top_speed_of_lead("battle.cwrec"), 222, 0);
    expect_match(hash);
}

// The chunk opens with a table of inputs, in which the pitch follows the seat and the tick.
static void pull_the_stick(const Chunk *chunk, Bytes *contents, void *context)
{
    (void)context;
    if (chunk->kind != CHUNK_FRAMES || chunk->first_tick != 1) {
        return;
    }
    ByteReader reader = reader_over(contents->data, contents->size);
    DeltaTable inputs = {.width = contents->data[0]};
    delta_table_read(&inputs, &reader);
    int32_t *pitch = &delta_table_row(&inputs, 10)[COLUMN_TICK + 1];
    *pitch = *pitch > 0 ? -AXIS_FULL : AXIS_FULL;
    Bytes altered = {0};
    delta_table_write(&inputs, &altered);
    bytes_write(&altered, reader.data + reader.offset, reader_remaining(&reader));
    delta_table_free(&inputs);
    bytes_free(contents);
    *contents = altered;
}

static void altered_frames_are_a_mismatch(void **state)
{
    (void)state;
    record(BATTLE_RESPAWNS, NULL);
    fixture_alter("battle.cwrec", "altered.cwrec", pull_the_stick, NULL);
    Verification verification = verify("altered.cwrec");
    assert_int_equal(verification.agreement, AGREEMENT_MISMATCH);
    assert_contains(verification.reason.message, "between ticks 1 and 301");
}

// Another release may lay out the input track in any way, so that is spoiled too.
static void pass_off_as_older(const Chunk *chunk, Bytes *contents, void *context)
{
    if (chunk->kind == CHUNK_TITLE) {
        contents->size = 0;
        wire_title(&(Wire){.out = contents}, context);
    } else if (chunk->kind >= CHUNK_SETUP && chunk->kind <= CHUNK_FRAMES) {
        contents->size = 1;
    }
}

static void other_simulation_plays_and_verify_says_why_it_cannot_run(void **state)
{
    (void)state;
    record(BATTLE_RELOADED, NULL);
    RecordingTitle title = {.release = "0.0.1", .fingerprint = 0xABCDEF};
    fixture_alter("battle.cwrec", "older.cwrec", pass_off_as_older, &title);
    assert_near((double)top_speed_of_lead("older.cwrec"), 333, 0);
    Verification verification = verify("older.cwrec");
    assert_string_equal(AGREEMENT_NAMES[verification.agreement], "other_version");
    assert_contains(verification.reason.message,
                    "release 0.0.1, whose simulation (0000000000abcdef) differs");
}

static uint64_t hash_after_a_start(const Content *content, const Scenario *scenario)
{
    Error error;
    Match *match = match_create(&(MatchSetup){content->definitions, scenario, 1, {0}}, &error);
    assert_succeeds(match != NULL, &error);
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        match_step(match, &(Frame){0});
    }
    uint64_t hash = match_hash(match);
    match_destroy(match);
    return hash;
}

// Compares two lists on the heap, and then clears the pointers to them.
#define expect_same_list(a, b, count)                                 \
    do {                                                              \
        for (uint32_t item = 0; item < (count); item++) {             \
            assert_memory_equal(&(a)[item], &(b)[item], sizeof *(a)); \
        }                                                             \
        (a) = (b) = NULL;                                             \
    } while (0)

// A start does not reach the later waves and triggers, so those are compared as they lie.
static void expect_same_plans(const Scenario *copy, const Scenario *original)
{
    assert_int_equal(copy->objective_count, original->objective_count);
    for (uint32_t i = 0; i < original->objective_count; i++) {
        Objective both[2];
        memcpy(&both[0], &copy->objectives[i], sizeof *both);
        memcpy(&both[1], &original->objectives[i], sizeof *both);
        expect_same_list(both[0].parts, both[1].parts, both[0].part_count);
        assert_memory_equal(&both[0], &both[1], sizeof *both);
    }
    assert_int_equal(copy->trigger_count, original->trigger_count);
    for (uint32_t i = 0; i < original->trigger_count; i++) {
        Trigger both[2];
        memcpy(&both[0], &copy->triggers[i], sizeof *both);
        memcpy(&both[1], &original->triggers[i], sizeof *both);
        expect_same_list(both[0].break_off.parts, both[1].break_off.parts,
                         both[0].break_off.part_count);
        assert_memory_equal(&both[0], &both[1], sizeof *both);
    }
    assert_int_equal(copy->ship_count, original->ship_count);
    for (uint32_t i = 0; i < original->ship_count; i++) {
        ScenarioShip both[2];
        memcpy(&both[0], &copy->ships[i], sizeof *both);
        memcpy(&both[1], &original->ships[i], sizeof *both);
        expect_same_list(both[0].aboard.parts, both[1].aboard.parts, both[0].aboard.part_count);
        expect_same_list(both[0].missing, both[1].missing, both[0].missing_count);
        assert_memory_equal(&both[0], &both[1], offsetof(ScenarioShip, damage));
    }
    assert_true(copy->arena == original->arena && copy->time_limit == original->time_limit);
}

static void every_shipped_scenario_is_the_same_once_written(void **state)
{
    (void)state;
    Content *content = fixture_load(NULL);
    Bundle bundle = bundle_copy(&content->bundle);
    char name[NAME_SIZE];
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        JsonWriter writer = {0};
        scenario_write(&writer, &content->scenarios[i]);
        text_format(name, sizeof name, "copy_%u", i);
        bundle_add_text(&bundle, SOURCE_SCENARIO, name, (const char *)writer.text.data);
        bytes_free(&writer.text);
    }
    Content *copies = content_load(&bundle, LOAD_AS_GIVEN);
    assert_true(content->scenario_count > 20);
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        Error error;
        text_format(name, sizeof name, "copy_%u", i);
        const Scenario *copy = content_find_scenario(copies, name, &error);
        if (!copy) {
            fail_msg("%s", error.message);
            break;
        }
        expect_same_plans(copy, &content->scenarios[i]);
        assert_int_equal(hash_after_a_start(copies, copy),
                         hash_after_a_start(content, &content->scenarios[i]));
    }
    content_destroy(copies);
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mission_runs_the_same_again),
        cmocka_unit_test(inputs_and_commands_run_the_same_again),
        cmocka_unit_test(reload_in_flight_runs_the_same_again),
        cmocka_unit_test(gap_in_the_steps_is_played_over_and_run_past),
        cmocka_unit_test(recording_outlives_its_ship_files),
        cmocka_unit_test(altered_frames_are_a_mismatch),
        cmocka_unit_test(other_simulation_plays_and_verify_says_why_it_cannot_run),
        cmocka_unit_test(every_shipped_scenario_is_the_same_once_written),
    };
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-verify");
    return RUN_TESTS(tests);
}

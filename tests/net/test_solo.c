#include "core/file.h"
#include "core/memory.h"
#include "match/golden.h"
#include "tests/net/party.h"
#include "tests/support/test.h"

// Steers by what it sees, so that being asked at another moment would change the match.
static ShipInput restless_pilot(void *context, const Match *match, const Ship *ship)
{
    ++*(uint32_t *)context;
    ShipInput input = golden_frame(match_tick(match)).inputs[0];
    input.strafe_x = axis_from_number(ship->body.orientation.y);
    return input;
}

static Session *start(void)
{
    Scenario scenario = golden_scenario();
    MatchSetup setup = {.definitions = golden_definitions(), .scenario = &scenario, .seed = 4};
    Error error;
    Session *session = session_start_solo(&setup, &error);
    assert_succeeds(session != NULL, &error);
    definitions_release(setup.definitions);
    scenario_free(&scenario);
    return session;
}

typedef struct Tally {
    uint64_t hash;
    uint32_t reads;
    uint32_t events;
} Tally;

static Tally play_ten_seconds(uint32_t frames_a_second)
{
    Session *session = start();
    Tally tally = {0};
    const Controls controls = {restless_pilot, &tally.reads};
    session_update(session, 0, &controls);
    for (uint32_t frame = 1; frame <= 10 * frames_a_second; frame++) {
        session_update(session, (double)frame / frames_a_second + 0.001, &controls);
        uint32_t count = 0;
        session_events(session, &count);
        tally.events += count;
        assert_between(session_tick_fraction(session), 0, 1);
    }
    tally.hash = match_hash(session_match(session));
    session_destroy(session);
    return tally;
}

static void drawing_at_30_or_240_frames_a_second_gives_the_same_match(void **state)
{
    (void)state;
    Tally slow = play_ten_seconds(30);
    Tally quick = play_ten_seconds(240);
    assert_int_equal(slow.reads, 600);
    assert_int_equal(quick.reads, 600);
    assert_int_equal(slow.hash, quick.hash);
    assert_true(slow.events > 0);
    assert_int_equal(slow.events, quick.events);
}

static void time_is_dropped_after_a_stall(void **state)
{
    (void)state;
    Session *session = start();
    session_update(session, 5, NULL);
    session_update(session, 65, NULL);
    uint32_t tick = match_tick(session_match(session));
    assert_between(tick, 1, 15);
    session_update(session, 65 + 1.5 * TICK_SECONDS, NULL);
    assert_int_equal(match_tick(session_match(session)), tick + 1);
    session_destroy(session);
}

static void paused_time_is_never_made_up(void **state)
{
    (void)state;
    Session *session = start();
    session_update(session, 0, NULL);
    session_set_paused(session, true);
    session_update(session, 1, NULL);
    session_set_paused(session, false);
    session_update(session, 2, NULL);
    assert_int_equal(match_tick(session_match(session)), 0);
    session_update(session, 2.11, NULL);
    assert_int_equal(match_tick(session_match(session)), 6);
    session_destroy(session);
}

static void autopilot_gives_the_match_that_nobody_plays(void **state)
{
    (void)state;
    Session *session = start();
    Match *unplayed = match_clone(session_match(session));
    uint32_t reads = 0;
    session_run_ticks(session, 50, &(Controls){restless_pilot, &reads});
    uint32_t serial = session_match_serial(session);
    session_restart(session, 4);
    assert_int_not_equal(session_match_serial(session), serial);

    session_set_autopilot(session, true);
    session_run_ticks(session, 100, &(Controls){restless_pilot, &reads});
    for (uint32_t i = 0; i < 100; i++) {
        match_step(unplayed, &(Frame){0});
    }
    assert_int_equal(reads, 50);
    assert_int_equal(match_hash(session_match(session)), match_hash(unplayed));
    match_destroy(unplayed);
    session_destroy(session);
}

// As on a guest that does not predict, whose host seals its frames three at a time.
static void bot_that_is_shown_every_third_tick_still_fights(void **state)
{
    (void)state;
    for (uint32_t phase = 0; phase < 3; phase++) {
        Match *match = golden_match();
        Bot bot = {0};
        const Controls controls = bot_controls(&bot);
        Frame frame = {.piloted = {true}};
        for (uint32_t tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            if (tick % 3 == phase) {
                frame.inputs[0] =
                    controls.read(controls.context, match, match_ship_of_seat(match, 0));
            }
            match_step(match, &frame);
        }
        assert_true(match_seat(match, 0)->shots > 0);
        bot_free(&bot);
        match_destroy(match);
    }
}

static void updates_allocate_nothing(void **state)
{
    (void)state;
    Session *session = start();
    uint32_t reads = 0;
    uint64_t before = memory_allocation_count();
    for (uint32_t frame = 0; frame < 300; frame++) {
        session_update(session, frame * TICK_SECONDS, &(Controls){restless_pilot, &reads});
    }
    assert_int_equal(memory_allocation_count(), before);
    session_destroy(session);
}

static void broken_state_ends_a_validating_session(void **state)
{
    (void)state;
    Session *session = start();
    session_set_validating(session, true);
    session_run_ticks(session, 5, NULL);
    assert_int_equal(session_phase(session), SESSION_PLAYING);
    ((Seat *)match_seat(session_match(session), 1))->class_index = 99;
    session_run_ticks(session, 5, NULL);
    assert_int_equal(session_phase(session), SESSION_FAILED);
    assert_contains(session_failure(session), "after tick 5: seats[1]");
    session_destroy(session);
}

static size_t count_open_files(void)
{
    FolderListing listing;
    Error error;
    assert_succeeds(folder_list("/dev/fd", &listing, &error), &error);
    size_t count = listing.count;
    folder_listing_free(&listing);
    return count;
}

static void playing_alone_opens_no_socket(void **state)
{
    (void)state;
    test_needs_posix();
    size_t before = count_open_files();
    Session *session = start();
    session_run_ticks(session, 5, NULL);
    assert_int_equal(count_open_files(), before);
    session_destroy(session);
}

static void reload_takes_effect_at_the_next_tick_and_outlasts_a_restart(void **state)
{
    (void)state;
    Content *content = party_load_content(0, NULL);
    Error error;
    MatchSetup setup = {
        content->definitions, content_find_scenario(content, PARTY_SCENARIO, &error), 1, {0}};
    Session *session = session_start_solo(&setup, &error);
    content_destroy(content);

    content = party_load_content(0, "{\"extends\": \"scout\", \"flight\": {\"top_speed\": 333}}");
    assert_succeeds(session_reload(session, content, &error), &error);
    content_destroy(content);
    for (int match = 0; match < 2; match++) {
        session_run_ticks(session, 1, NULL);
        const World *world = match_world(session_match(session));
        assert_near(world_class_of(world, session_ship(session))->flight.top_speed, 333, 0);
        session_restart(session, 2);
    }
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_at_30_or_240_frames_a_second_gives_the_same_match),
        cmocka_unit_test(time_is_dropped_after_a_stall),
        cmocka_unit_test(paused_time_is_never_made_up),
        cmocka_unit_test(autopilot_gives_the_match_that_nobody_plays),
        cmocka_unit_test(bot_that_is_shown_every_third_tick_still_fights),
        cmocka_unit_test(updates_allocate_nothing),
        cmocka_unit_test(broken_state_ends_a_validating_session),
        cmocka_unit_test(playing_alone_opens_no_socket),
        cmocka_unit_test(reload_takes_effect_at_the_next_tick_and_outlasts_a_restart),
    };
    return RUN_TESTS(tests);
}

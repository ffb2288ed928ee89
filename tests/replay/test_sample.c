// A recording made by release 0.1.0, which every release must play. The expected values are those
// that the live match reported, with `run --json --events`.
#include "replay/verify.h"
#include "tests/replay/fixture.h"

static const char SAMPLE[] = SOURCE_FOLDER "/tests/released/0.1.0/mission.cwrec";
static const double ROUNDING_METRES = 0.03;

enum {
    LAST_TICK = 1500,

    // Slots.
    LEAD = 0,
    ESCORT = 4,
    BAIT = 5,
    LATE = 10,
    ROCK = 12
};

static void title_and_kills_are_read(void **state)
{
    (void)state;
    Playback *playback = fixture_open(SAMPLE);
    const RecordingInfo *info = playback_info(playback);
    assert_string_equal(info->title.title, "Ambush");
    assert_string_equal(info->title.release, "0.1.0");
    assert_int_equal(info->title.seed, 7);
    assert_int_equal(info->last_tick, LAST_TICK);
    assert_true(info->complete);
    uint32_t count;
    const Kill *kills = playback_kills(playback, &count);
    assert_int_equal(count, 5);
    assert_int_equal(kills[3].tick, 1242);
    assert_string_equal(kills[3].victim, "Raider 3");
    assert_string_equal(kills[3].killer, "Escort");
    playback_close(playback);
}

static void ships_are_where_they_were(void **state)
{
    (void)state;
    Playback *playback = fixture_open(SAMPLE);
    View view = {0};
    fixture_show(playback, &view, LAST_TICK, LAST_TICK);
    const Pose *lead = &view.ships[LEAD].current;
    assert_dvec3_near(lead->position, dvec3(396.491, 9.859, -640.739), ROUNDING_METRES);
    assert_near(lead->orientation.z / lead->orientation.y, 0.47466 / -0.78454, 0.001);
    assert_dvec3_near(view.ships[LATE].current.position, dvec3(746.691, 170.380, -539.764),
                      ROUNDING_METRES);
    assert_true(view_model_of(&view, &view.ships[ESCORT])->turret_count > 0);
    assert_int_equal(view_model_of(&view, &view.ships[ROCK])->role, ROLE_SCENERY);

    // The bait dies in the step that ends at tick 111.
    fixture_show(playback, &view, 110, 110);
    assert_int_equal(view.ships[BAIT].status, SHIP_FLYING);
    assert_int_equal(view.ships[LATE].status, SHIP_ABSENT);
    fixture_show(playback, &view, 111, 111);
    assert_int_equal(view.ships[BAIT].status, SHIP_DESTROYED);
    view_free(&view);
    playback_close(playback);
}

static void every_tick_plays_with_its_events_and_missiles(void **state)
{
    (void)state;
    static const uint32_t expected[EVENT_TYPE_COUNT] = {
        [EVENT_SHOT] = 859,    [EVENT_HIT] = 198,   [EVENT_PART_DESTROYED] = 26,
        [EVENT_DESTROYED] = 5, [EVENT_ARRIVED] = 2, [EVENT_BURST] = 43,
        [EVENT_DECOY] = 7,     [EVENT_PULSE] = 12,  [EVENT_RADIO] = 15,
        [EVENT_OBJECTIVE] = 3, [EVENT_MESSAGE] = 1};
    uint32_t found[EVENT_TYPE_COUNT] = {0};
    uint32_t most_missiles = 0;
    Playback *playback = fixture_open(SAMPLE);
    View view = {0};
    for (uint32_t tick = 1; tick <= LAST_TICK; tick++) {
        fixture_show(playback, &view, tick - 1, tick);
        most_missiles = u32_max(most_missiles, view.missile_count);
        for (uint32_t i = 0; i < view.event_count; i++) {
            found[view.events[i].event.type]++;
        }
    }
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        assert_int_equal(found[type], expected[type]);
    }
    assert_true(most_missiles > 0);
    view_free(&view);
    playback_close(playback);
}

static void verifying_says_that_another_version_made_it(void **state)
{
    (void)state;
    Verification verification;
    Error error;
    assert_succeeds(recording_verify(SAMPLE, &verification, &error), &error);
    assert_string_equal(AGREEMENT_NAMES[verification.agreement], "other_version");
    assert_contains(verification.reason.message, "release 0.1.0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(title_and_kills_are_read),
        cmocka_unit_test(ships_are_where_they_were),
        cmocka_unit_test(every_tick_plays_with_its_events_and_missiles),
        cmocka_unit_test(verifying_says_that_another_version_made_it),
    };
    return RUN_TESTS(tests);
}

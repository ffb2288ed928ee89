// format1.cwrec stands for the recordings that players have kept, so it is never made again: every
// release must play it. The expected values are those that the live match reported.
#include "tests/replay/fixture.h"

static const char SAMPLE[] = SOURCE_FOLDER "/tests/replay/format1.cwrec";
static const double ROUNDING_METRES = 0.03;

enum {
    HUNTER,
    PREY,
    LATE,
    ROCK
};

static void title_and_kills_are_read(void **state)
{
    (void)state;
    Playback *playback = fixture_open(SAMPLE);
    const RecordingInfo *info = playback_info(playback);
    assert_string_equal(info->title.title, "Sample");
    assert_int_equal(info->title.seed, 7);
    assert_int_equal(info->last_tick, 600);
    assert_true(info->complete);
    uint32_t count;
    const Kill *kills = playback_kills(playback, &count);
    assert_int_equal(count, 1);
    assert_int_equal(kills[0].tick, 196);
    assert_string_equal(kills[0].victim, "Prey");
    assert_string_equal(kills[0].killer, "Hunter");
    playback_close(playback);
}

static void ships_are_where_they_were(void **state)
{
    (void)state;
    Playback *playback = fixture_open(SAMPLE);
    View view = {0};
    fixture_show(playback, &view, 450, 450);
    const Pose *hunter = &view.ships[HUNTER].current;
    assert_dvec3_near(hunter->position, dvec3(63.144, 27.159, -416.169), ROUNDING_METRES);
    assert_near(hunter->orientation.z / hunter->orientation.w, 0.29759 / 0.94682, 0.001);
    assert_int_equal(view.ships[PREY].status, SHIP_DESTROYED);
    assert_int_equal(view.ships[LATE].status, SHIP_FLYING);
    assert_dvec3_near(view.ships[LATE].current.position, dvec3(-881.559, 4.160, -3043.534),
                      ROUNDING_METRES);
    assert_int_equal(view_model_of(&view, &view.ships[HUNTER])->role, ROLE_FIGHTER);
    assert_int_equal(view_model_of(&view, &view.ships[ROCK])->role, ROLE_SCENERY);

    fixture_show(playback, &view, 120, 120);
    assert_dvec3_near(view.ships[HUNTER].current.position, dvec3(11.711, 4.911, -73.191),
                      ROUNDING_METRES);
    assert_dvec3_near(view.ships[PREY].current.position, dvec3(120, 50, -700), ROUNDING_METRES);
    assert_int_equal(view.ships[LATE].status, SHIP_ABSENT);

    // Its engine is shot off in the step that ends at tick 124.
    fixture_show(playback, &view, 123, 123);
    assert_true(view.ships[PREY].systems[SYSTEM_ENGINE] > 0);
    fixture_show(playback, &view, 124, 124);
    assert_true(view.ships[PREY].systems[SYSTEM_ENGINE] == 0);
    view_free(&view);
    playback_close(playback);
}

static void events_keep_their_types(void **state)
{
    (void)state;
    static const uint32_t expected[EVENT_TYPE_COUNT] = {
        [EVENT_SHOT] = 24,   [EVENT_HIT] = 15,  [EVENT_PART_DESTROYED] = 3, [EVENT_DESTROYED] = 1,
        [EVENT_ARRIVED] = 1, [EVENT_BURST] = 1, [EVENT_RADIO] = 2,          [EVENT_MESSAGE] = 1};
    uint32_t found[EVENT_TYPE_COUNT] = {0};
    Playback *playback = fixture_open(SAMPLE);
    View view = {0};
    fixture_show(playback, &view, 0, 600);
    for (uint32_t i = 0; i < view.event_count; i++) {
        found[view.events[i].event.type]++;
    }
    assert_memory_equal(found, expected, sizeof expected);
    view_free(&view);
    playback_close(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(title_and_kills_are_read),
        cmocka_unit_test(ships_are_where_they_were),
        cmocka_unit_test(events_keep_their_types),
    };
    return RUN_TESTS(tests);
}

// A battle is recorded and then run again, and its live view is what playback must agree with.
#include <string.h>

#include "core/hash.h"
#include "core/random.h"
#include "tests/replay/fixture.h"
#include "view/capture.h"

enum {
    BATTLE_TICKS = 30 * TICKS_PER_SECOND + 4, // which ends between two samples
    SAMPLE_TICKS = 6
};

// At a sample only rounding is lost. Between two, so is the moment of a blow: 99 poses in 100 are
// within the usual bounds, and all within the worst.
static const double SAMPLE_METRES = 0.03;
static const double SAMPLE_RADIANS = 0.001;
static const double USUAL_METRES = 0.2;
static const double USUAL_RADIANS = 0.03;
static const double WORST_METRES = 2.5;
static const double WORST_RADIANS = 0.25;
static const double WRECK_METRES = 0.25;
static const double WRECK_RADIANS = 0.1;
static const double WRECK_RIM_METRES = 2; // by turning
static const double BOLT_METRES = 0.5;    // after five seconds at a rounded velocity
static const double MISSILE_METRES = 1;
static const double MUZZLE_RADIANS = 0.3; // a shot's flash points along its gun

// What a comparison came across, so that a test can tell that it was not an empty one.
typedef struct Tally {
    uint32_t events[EVENT_TYPE_COUNT];
    uint32_t bolts;
    uint32_t missiles;
    uint32_t wrecks;
    uint32_t hulks;
    uint32_t respawns;
    uint32_t poses;
    uint32_t unusual_poses;
} Tally;

static double angle_between(Quat a, Quat b)
{
    Quat turn = quat_multiply(a, quat_inverse(b));
    return 2 * dvec3_length(dvec3(turn.x, turn.y, turn.z));
}

static void compare_sample(const ViewShip *played, const ViewShip *live, const ViewModel *model)
{
    assert_dvec3_near(played->current.position, live->current.position, SAMPLE_METRES);
    assert_between(angle_between(played->current.orientation, live->current.orientation), 0,
                   SAMPLE_RADIANS);
    assert_dvec3_near(played->velocity, live->velocity, 0.11);
    assert_string_equal(played->name, live->name);
    assert_string_equal(played->pilot.pattern, live->pilot.pattern);
    assert_int_equal(played->target, live->target);
    assert_near((double)played->hull, (double)live->hull, 0.011);
    for (int side = 0; side < SIDE_COUNT; side++) {
        assert_near((double)played->shields[side], (double)live->shields[side], 0.51);
    }
    for (uint32_t i = 0; i < model->part_count; i++) {
        assert_near((double)played->fractions[i], (double)live->fractions[i], 0.011);
    }
    for (uint32_t i = 0; i < model->turret_count; i++) {
        assert_dvec3_near(dvec3_from_float(played->turrets[i]), dvec3_from_float(live->turrets[i]),
                          0.01);
    }
}

static void compare_ship(const View *played_view, const View *live_view, uint32_t slot,
                         Tally *tally)
{
    const ViewShip *live = &live_view->ships[slot];
    if (live->status == SHIP_ABSENT) {
        assert_true(slot >= played_view->ship_count ||
                    played_view->ships[slot].status == SHIP_ABSENT);
        return;
    }
    const ViewShip *played = view_find_ship(played_view, live->handle);
    assert_non_null(played);
    assert_int_equal(played->status, live->status);
    assert_int_equal(played->team, live->team);
    const ViewModel *model = view_model_of(live_view, live);
    assert_string_equal(view_model_of(played_view, played)->name, model->name);
    assert_true(view_model_of(played_view, played)->top_speed == model->top_speed);
    assert_dvec3_near(played->current.position, live->current.position, WORST_METRES);
    if (!view_ship_is_present(live)) {
        return;
    }
    double angle = angle_between(played->current.orientation, live->current.orientation);
    double distance = dvec3_distance(played->current.position, live->current.position);
    assert_between(angle, 0, WORST_RADIANS);
    assert_true(part_mask_equal(played->lost, live->lost));
    tally->poses++;
    tally->unusual_poses += angle > USUAL_RADIANS || distance > USUAL_METRES;
    for (uint32_t i = 0; i < model->part_count; i++) {
        assert_false(live->fractions[i] == 0 && played->fractions[i] > 0);
    }
    if (live_view->tick % SAMPLE_TICKS == 0 && model->role != ROLE_SCENERY) {
        compare_sample(played, live, model);
    }
}

static void compare_wreck(const ViewWreck *played, const ViewWreck *live, const ViewModel *model)
{
    assert_int_equal(played->serial, live->serial);
    assert_int_equal(played->from, live->from);
    assert_int_equal(played->model, live->model);
    assert_int_equal(played->broken_part, live->broken_part);
    assert_int_equal(played->team, live->team);
    assert_true(part_mask_equal(played->parts, live->parts));
    assert_true(played->is_hulk == live->is_hulk && played->parted == live->parted);
    assert_near((double)played->age, (double)live->age, 1e-4);
    assert_near((double)played->life, (double)live->life, 1e-4);
    assert_dvec3_near(played->centre, live->centre, SAMPLE_METRES);
    assert_dvec3_near(played->current.position, live->current.position, WRECK_METRES);
    double angle = angle_between(played->current.orientation, live->current.orientation);
    assert_between(angle, 0, WRECK_RADIANS);
    FOR_EACH_PART (part, &live->parts) {
        double arm =
            dvec3_distance(dvec3_from_float(model->parts[part].solid.centre), live->centre);
        assert_between(angle * arm, 0, WRECK_RIM_METRES);
    }
}

static void compare_wrecks(const View *played, const View *live, Tally *tally)
{
    assert_int_equal(played->wreck_count, live->wreck_count);
    for (uint32_t i = 0; i < live->wreck_count; i++) {
        compare_wreck(&played->wrecks[i], &live->wrecks[i], &live->models[live->wrecks[i].model]);
        tally->wrecks++;
        tally->hulks += live->wrecks[i].is_hulk && live->wrecks[i].parted;
    }
}

static bool has_bolt(const View *view, const ViewBolt *wanted)
{
    for (const ViewBolt *bolt = view->bolts; bolt < view->bolts + view->bolt_count; bolt++) {
        if (bolt->owner == wanted->owner && bolt->weapon == wanted->weapon &&
            dvec3_distance(bolt->position, wanted->position) <= BOLT_METRES) {
            return true;
        }
    }
    return false;
}

static void compare_shots(const View *played, const View *live)
{
    assert_int_equal(played->bolt_count, live->bolt_count);
    for (uint32_t i = 0; i < live->bolt_count; i++) {
        assert_true(has_bolt(played, &live->bolts[i]));
    }
    assert_int_equal(played->missile_count, live->missile_count);
    for (uint32_t i = 0; i < live->missile_count; i++) {
        assert_int_equal(played->missiles[i].serial, live->missiles[i].serial);
        assert_dvec3_near(played->missiles[i].shot.position, live->missiles[i].shot.position,
                          MISSILE_METRES);
    }
    assert_int_equal(played->decoy_count, live->decoy_count);
    for (uint32_t i = 0; i < live->decoy_count; i++) {
        assert_dvec3_near(played->decoys[i].position, live->decoys[i].position, MISSILE_METRES);
    }
}

static void compare_events(const View *played, const View *live, Tally *tally)
{
    uint32_t next = 0;
    for (const ViewEvent *wanted = live->events; wanted < live->events + live->event_count;
         wanted++) {
        if (wanted->event.type == EVENT_PATTERN) {
            continue; // a ship's row says which it is flying
        }
        assert_true(next < played->event_count);
        const ViewEvent *found = &played->events[next++];
        assert_int_equal(found->event.type, wanted->event.type);
        assert_int_equal(found->event.tick, wanted->event.tick);
        assert_int_equal(found->event.ship, wanted->event.ship);
        assert_int_equal(found->event.other, wanted->event.other);
        assert_int_equal(found->event.part, wanted->event.part);
        assert_int_equal(found->event.wreck, wanted->event.wreck);
        assert_int_equal(found->event.other_wreck, wanted->event.other_wreck);
        assert_true(part_mask_equal(found->event.parts, wanted->event.parts));
        assert_int_equal(found->goal_state, wanted->goal_state);
        assert_string_equal(found->text, wanted->text);
        assert_string_equal(found->speaker, wanted->speaker);
        if (wanted->event.type != EVENT_SHOT) {
            assert_dvec3_near(found->event.position, wanted->event.position, SAMPLE_METRES);
        } else if (wanted->event.tick + 1 == live->tick) {
            assert_dvec3_near(found->event.direction, wanted->event.direction, MUZZLE_RADIANS);
        }
        tally->events[wanted->event.type]++;
    }
    assert_int_equal(played->event_count, next);
}

// Shows every `stride`th tick of a new recording beside the live battle.
static Tally compare_battle(BattleKind kind, uint32_t stride)
{
    Content *content = fixture_load(NULL);
    fixture_record(content, kind, BATTLE_TICKS, "battle.cwrec");
    Playback *playback = fixture_open("battle.cwrec");
    assert_int_equal(playback_info(playback)->last_tick, BATTLE_TICKS);
    Battle battle = battle_begin(content, kind);
    content_destroy(content);
    View live = {0};
    View played = {0};
    Tally tally = {0};
    for (uint32_t tick = 1; tick <= BATTLE_TICKS; tick++) {
        battle_step(&battle);
        view_capture(&live, &(ViewSource){.match = battle.match, .seat = NO_SEAT});
        const EventList *events = &match_world(battle.match)->events;
        view_add_events(&live, battle.match, events->events, events->count);
        if (tick % stride != 0) {
            continue;
        }
        fixture_show(playback, &played, tick - stride, tick);
        for (uint32_t slot = 0; slot < live.ship_count; slot++) {
            compare_ship(&played, &live, slot, &tally);
            tally.respawns += live.ships[slot].handle > handle_make(slot, 1);
        }
        compare_wrecks(&played, &live, &tally);
        compare_shots(&played, &live);
        compare_events(&played, &live, &tally);
        tally.bolts += live.bolt_count;
        tally.missiles += live.missile_count;
        view_clear_events(&live);
    }
    assert_in_range(tally.unusual_poses, 0, tally.poses / 100);
    uint32_t kill_count;
    playback_kills(playback, &kill_count);
    assert_true(stride > 1 || kill_count == tally.events[EVENT_DESTROYED]);
    view_free(&live);
    view_free(&played);
    match_destroy(battle.match);
    playback_close(playback);
    return tally;
}

static void mission_plays_back_like_the_live_view(void **state)
{
    (void)state;
    static const EventType expected[] = {EVENT_SHOT,      EVENT_HIT,     EVENT_PART_DESTROYED,
                                         EVENT_DESTROYED, EVENT_ARRIVED, EVENT_OBJECTIVE,
                                         EVENT_MESSAGE};
    Tally tally = compare_battle(BATTLE_MISSION, 1);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(tally.events[expected[i]] > 0);
    }
    assert_true(tally.bolts > 0 && tally.missiles > 0);
}

static void respawns_and_joins_play_back_like_the_live_view(void **state)
{
    (void)state;
    Tally tally = compare_battle(BATTLE_RESPAWNS, 1);
    assert_true(tally.respawns > 0 && tally.events[EVENT_SURRENDERED] > 0);
}

static void reloaded_ships_change_at_the_tick_of_the_reload(void **state)
{
    (void)state;
    assert_true(compare_battle(BATTLE_RELOADED, 1).bolts > 0);
}

static void lost_parts_and_wrecks_play_back_like_the_live_view(void **state)
{
    (void)state;
    static const EventType expected[] = {EVENT_PART_LOST, EVENT_PART_RESTORED, EVENT_WRECK_HIT,
                                         EVENT_COLLISION};
    Tally tally = compare_battle(BATTLE_WRECKAGE, 1);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(tally.events[expected[i]] > 0);
    }
    assert_true(tally.hulks > 0 && tally.wrecks > tally.hulks);
}

static void assert_same_pose(Pose first, Pose second)
{
    assert_dvec3_near(first.position, second.position, 1e-6);
    assert_between(angle_between(first.orientation, second.orientation), 0, 1e-6);
}

// A frame is drawn between a tick's two poses, so any other would make the picture jump.
static void each_tick_starts_where_the_last_one_ended(void **state)
{
    (void)state;
    Content *content = fixture_load(NULL);
    fixture_record(content, BATTLE_WRECKAGE, BATTLE_TICKS, "smooth.cwrec");
    content_destroy(content);
    Playback *playbacks[2] = {fixture_open("smooth.cwrec"), fixture_open("smooth.cwrec")};
    View last = {0};
    View view = {0};
    for (uint32_t tick = 2; tick <= BATTLE_TICKS; tick++) {
        fixture_show(playbacks[0], &last, tick - 1, tick - 1);
        fixture_show(playbacks[1], &view, tick, tick);
        for (const ViewShip *ship = view.ships; ship < view.ships + view.ship_count; ship++) {
            if (view_ship_is_present(ship)) {
                assert_same_pose(ship->previous, view_find_ship(&last, ship->handle)->current);
            }
        }
        for (uint32_t i = 0; i < view.wreck_count; i++) {
            const ViewWreck *earlier = view_find_wreck(&last, view.wrecks[i].serial);
            if (earlier) {
                assert_same_pose(view.wrecks[i].previous, earlier->current);
            }
        }
    }
    view_free(&last);
    view_free(&view);
    playback_close(playbacks[0]);
    playback_close(playbacks[1]);
}

static void fast_play_gives_each_event_once_across_segments(void **state)
{
    (void)state;
    assert_true(compare_battle(BATTLE_RESPAWNS, 37).events[EVENT_HIT] > 0);
}

static uint64_t hash_picture(const View *view)
{
    uint64_t hash = hash_bytes(view->tick, &view->blend, sizeof view->blend);
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        const ViewModel *model = view_model_of(view, ship);
        hash = hash_bytes(hash + ship->handle + ship->status, &ship->current, sizeof(Pose));
        hash = hash_bytes(hash, &ship->previous, sizeof(Pose));
        hash = hash_bytes(hash, &model->top_speed, sizeof(float));
        hash = hash_bytes(hash, ship->name, strlen(ship->name));
        hash = hash_bytes(hash, ship->fractions, model->part_count * sizeof(float));
        hash = hash_bytes(hash, &ship->lost, sizeof(PartMask));
        hash = hash_bytes(hash, ship->turrets, model->turret_count * sizeof(vec3s));
    }
    for (uint32_t i = 0; i < view->bolt_count; i++) {
        hash = hash_bytes(hash, &view->bolts[i].position, sizeof(DVec3));
    }
    for (uint32_t i = 0; i < view->missile_count; i++) {
        hash = hash_bytes(hash, &view->missiles[i].shot.position, sizeof(DVec3));
    }
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        hash = hash_bytes(hash + view->wrecks[i].serial, &view->wrecks[i].current, sizeof(Pose));
    }
    return hash + view->decoy_count;
}

static void check_seeking(BattleKind kind)
{
    enum {
        TICKS = 800,
        SEEKS = 200
    };
    Content *content = fixture_load(NULL);
    fixture_record(content, kind, TICKS, "seek.cwrec");
    content_destroy(content);
    Playback *playback = fixture_open("seek.cwrec");
    View view = {0};
    uint64_t pictures[TICKS];
    for (uint32_t i = 0; i < TICKS; i++) {
        fixture_show(playback, &view, i - 0.75, i + 0.25);
        pictures[i] = hash_picture(&view);
    }
    Random random = random_seeded(1, 1);
    for (int seek = 0; seek < SEEKS; seek++) {
        uint32_t i = random_below(&random, TICKS);
        fixture_show(playback, &view, i + 0.25, i + 0.25);
        assert_int_equal(hash_picture(&view), pictures[i]);
        assert_int_equal(view.event_count, 0);
    }
    fixture_show(playback, &view, 100.25, 100.25);
    assert_near(view_time(&view), 100.25 * TICK_SECONDS, 1e-9);
    fixture_show(playback, &view, 1e12, 1e12);
    assert_int_equal(view.tick, TICKS);
    view_free(&view);
    playback_close(playback);
}

static void seeking_in_any_order_shows_what_playing_does(void **state)
{
    (void)state;
    check_seeking(BATTLE_RELOADED);
    check_seeking(BATTLE_WRECKAGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mission_plays_back_like_the_live_view),
        cmocka_unit_test(respawns_and_joins_play_back_like_the_live_view),
        cmocka_unit_test(reloaded_ships_change_at_the_tick_of_the_reload),
        cmocka_unit_test(lost_parts_and_wrecks_play_back_like_the_live_view),
        cmocka_unit_test(each_tick_starts_where_the_last_one_ended),
        cmocka_unit_test(fast_play_gives_each_event_once_across_segments),
        cmocka_unit_test(seeking_in_any_order_shows_what_playing_does),
    };
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-playback");
    return RUN_TESTS(tests);
}

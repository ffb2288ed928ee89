// The HUD of a recording must be the one that each player had, which is that of the live view.
#include "replay/playback_cockpit.h"
#include "tests/replay/fixture.h"
#include "view/capture.h"

enum {
    BATTLE_TICKS = 25 * TICKS_PER_SECOND,
    SAMPLE_TICKS = 6
};

#define assert_same(member) assert_int_equal(played->member, live->member)
#define assert_close(member, tolerance) \
    assert_near((double)played->member, (double)live->member, tolerance)

// What a comparison came across, so that a test can tell that it was not an empty one.
typedef struct HudTally {
    uint32_t seats; // a bit for each
    uint32_t leads;
    uint32_t spent_guns;
    uint32_t settled_goals;
    uint32_t marks;
    uint32_t deaths;
    uint32_t wingmen;
    uint32_t firing_batteries;
    uint32_t launched;
} HudTally;

static void compare_target(const ViewTarget *played, const ViewTarget *live, HudTally *tally)
{
    assert_same(ship);
    assert_same(part);
    assert_close(range, 0.51);
    assert_close(closing_speed, 0.51);
    assert_close(lock, 0.011);
    assert_int_equal(played->lock >= 1, live->lock >= 1);
    assert_same(lead.shown);
    assert_same(lead.in_range);
    assert_dvec3_near(played->lead.offset, live->lead.offset, 0.22);
    tally->leads += live->lead.shown;
}

static void compare_cockpit(const ViewCockpit *played, const ViewCockpit *live, HudTally *tally)
{
    assert_same(ship);
    assert_same(input.buttons);
    assert_memory_equal(played->input.power, live->input.power, sizeof live->input.power);
    assert_close(top_speed, 0.51);
    assert_close(gun_charge, 0.011);
    assert_close(boost_charge, 0.011);
    assert_close(pulse.readiness, 0.011);
    assert_close(sensor_range, 0.51);
    assert_same(missile);
    assert_same(missile_rounds);
    assert_same(decoys);
    assert_same(being_locked);
    assert_same(attacker);
    assert_dvec3_near(played->threat, live->threat, 0.87);
    assert_same(torpedo.lead.shown);
    assert_same(group_count);
    assert_memory_equal(played->groups, live->groups, live->group_count * sizeof(ViewWeaponGroup));
    compare_target(&played->target, &live->target, tally);
    tally->spent_guns += live->gun_count > 0 && live->gun_charge < 0.9F;
}

static void compare_report(const ViewReport *played, const ViewReport *live, HudTally *tally)
{
    assert_same(outcome);
    assert_same(scored);
    assert_close(seconds_left, 1e-6);
    assert_close(respawn_in, 1e-6);
    assert_same(goal_count);
    for (uint32_t i = 0; i < live->goal_count; i++) {
        assert_string_equal(played->goals[i].text, live->goals[i].text);
        assert_string_equal(played->goals[i].progress, live->goals[i].progress);
        assert_same(goals[i].state);
        tally->settled_goals += live->goals[i].state != VIEW_GOAL_OPEN;
    }
    assert_same(player_count);
    for (uint32_t i = 0; i < live->player_count; i++) {
        assert_string_equal(played->players[i].name, live->players[i].name);
        assert_same(players[i].kills);
        assert_same(players[i].deaths);
        assert_same(players[i].is_viewer);
        tally->deaths += live->players[i].deaths;
    }
    assert_same(wingman_count);
    assert_memory_equal(played->wingmen, live->wingmen, live->wingman_count * sizeof(uint32_t));
    tally->wingmen += live->wingman_count;
}

static void compare_warship(const ViewWarship *played, const ViewWarship *live, HudTally *tally)
{
    assert_same(battery_count);
    for (uint32_t i = 0; i < live->battery_count; i++) {
        assert_same(batteries[i].weapon);
        assert_same(batteries[i].state);
        assert_same(batteries[i].working);
        assert_same(batteries[i].target);
        tally->firing_batteries += live->batteries[i].state == VIEW_BATTERY_FIRING;
    }
    assert_same(wing_count);
    for (uint32_t i = 0; i < live->wing_count; i++) {
        assert_string_equal(played->wings[i].name, live->wings[i].name);
        assert_same(wings[i].ready);
        assert_same(wings[i].flying);
        tally->launched += live->wings[i].flying;
    }
}

static void compare_contacts(const View *played, const View *live, HudTally *tally)
{
    for (uint32_t slot = 0; slot < live->ship_count; slot++) {
        if (view_ship_is_present(&live->ships[slot])) {
            assert_same(ships[slot].sensed);
            assert_same(ships[slot].mark);
            assert_same(ships[slot].is_ward);
            assert_same(ships[slot].is_cargo);
            assert_same(ships[slot].can_be_towed);
            assert_true(
                part_mask_equal(played->ships[slot].marked_parts, live->ships[slot].marked_parts));
            tally->marks += live->ships[slot].mark != VIEW_MARK_NONE;
        }
    }
}

static void compare_seat(Playback *playback, const Match *match, uint32_t seat, HudTally *tally)
{
    View live = {0};
    View played = {0};
    view_capture(&live, &(ViewSource){.match = match, .seat = seat});
    fixture_show(playback, &played, live.tick, live.tick);
    assert_int_equal(playback_show_hud(playback, &played, live.cockpit.ship), seat != NO_SEAT);
    compare_report(&played.report, &live.report, tally);
    compare_contacts(&played, &live, tally);
    if (seat != NO_SEAT) {
        assert_int_equal(played.report.own_team, live.report.own_team);
        compare_cockpit(&played.cockpit, &live.cockpit, tally);
        compare_warship(&played.warship, &live.warship, tally);
        tally->seats |= 1U << seat;
    }
    view_free(&live);
    view_free(&played);
}

// As the game does for the player in the first seat.
static Playback *record(const Content *content, BattleKind kind, uint32_t ticks)
{
    Error error;
    Battle battle = battle_begin(content, kind);
    Recorder *recorder = recorder_create("hud.cwrec");
    for (uint32_t i = 0; i < ticks; i++) {
        battle_step(&battle);
        step_watcher_tell(recorder_watcher(recorder),
                          &(Step){.match = battle.match, .frame = &battle.frame, .seat = 0});
    }
    assert_succeeds(recorder_finish(recorder, &error), &error);
    match_destroy(battle.match);
    return fixture_open("hud.cwrec");
}

static HudTally compare_battle(BattleKind kind)
{
    Content *content = fixture_load(NULL);
    Playback *playback = record(content, kind, BATTLE_TICKS);
    Battle battle = battle_begin(content, kind);
    content_destroy(content);
    HudTally tally = {0};
    for (uint32_t tick = 1; tick <= BATTLE_TICKS; tick++) {
        battle_step(&battle);
        if (tick % (5 * SAMPLE_TICKS) != 0) {
            continue;
        }
        compare_seat(playback, battle.match, NO_SEAT, &tally);
        for (uint32_t seat = 0; seat < match_seat_count(battle.match); seat++) {
            if (seat == 0 || match_seat(battle.match, seat)->taken) {
                compare_seat(playback, battle.match, seat, &tally);
            }
        }
    }
    match_destroy(battle.match);
    playback_close(playback);
    return tally;
}

static void a_mission_keeps_the_instruments_and_the_objectives(void **state)
{
    (void)state;
    HudTally tally = compare_battle(BATTLE_MISSION);
    assert_true(tally.leads > 0 && tally.spent_guns > 0);
    assert_true(tally.settled_goals > 0 && tally.marks > 0 && tally.wingmen > 0);
}

static void a_shared_battle_keeps_the_hud_of_every_player_and_the_scores(void **state)
{
    (void)state;
    HudTally tally = compare_battle(BATTLE_RESPAWNS);
    assert_true((tally.seats & (tally.seats - 1)) != 0);
    assert_true(tally.deaths > 0);
}

static void a_carrier_keeps_its_batteries_and_its_flight_deck(void **state)
{
    (void)state;
    HudTally tally = compare_battle(BATTLE_CARRIER);
    assert_true(tally.firing_batteries > 0 && tally.launched > 0);
}

static void a_ship_with_no_player_gets_only_what_can_be_seen_of_it(void **state)
{
    (void)state;
    Content *content = fixture_load(NULL);
    Playback *playback = record(content, BATTLE_MISSION, 2 * TICKS_PER_SECOND);
    content_destroy(content);
    View view = {0};
    fixture_show(playback, &view, 100, 100);
    const ViewShip *ship = view.ships;
    while (ship->is_player || !view_find_present(&view, ship->target)) {
        assert_true(++ship < view.ships + view.ship_count);
    }
    assert_false(playback_show_hud(playback, &view, ship->handle));
    assert_null(view_own_ship(&view));
    assert_true(view.report.goal_count > 0);

    playback_cockpit_infer(&view, ship);
    assert_ptr_equal(view_own_ship(&view), ship);
    const ViewShip *target = view_find_present(&view, view.cockpit.target.ship);
    assert_near(view.cockpit.target.range,
                dvec3_distance(ship->current.position, target->current.position), 1e-6);
    uint32_t mounts = 0;
    for (uint32_t i = 0; i < view.cockpit.group_count; i++) {
        mounts += view.cockpit.groups[i].mounts;
    }
    const uint32_t *parts = view_model_of(&view, ship)->system_parts;
    assert_int_equal(mounts, parts[SYSTEM_GUN] + parts[SYSTEM_TURRET]);
    view_free(&view);
    playback_close(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_keeps_the_instruments_and_the_objectives),
        cmocka_unit_test(a_shared_battle_keeps_the_hud_of_every_player_and_the_scores),
        cmocka_unit_test(a_carrier_keeps_its_batteries_and_its_flight_deck),
        cmocka_unit_test(a_ship_with_no_player_gets_only_what_can_be_seen_of_it),
    };
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-hud");
    return RUN_TESTS(tests);
}

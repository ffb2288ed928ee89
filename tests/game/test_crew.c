// Named pilots in a match: their names, their voices, their pods, and the player's medals.
#include <string.h>

#include "content/excerpt.h"
#include "tests/game/crew_fixture.h"
#include "view/capture.h"

static Content *content;

static uint32_t slot_of(const Match *match, const char *id)
{
    return world_index_of(match_world(match), crew_fixture_ship(match, id));
}

static const AirmanState *state_of(const Match *match, const char *id)
{
    return crew_state(match, crew_in_slot(match, slot_of(match, id)));
}

static const Ship *pod_of(const Match *match, const char *id)
{
    const Airman *airman = crew_airman(match, crew_in_slot(match, slot_of(match, id)));
    return &match_world(match)->ships[airman->pod_slot];
}

// The view of the last tick, with its events.
static View view_of(const Match *match)
{
    View view = {0};
    view_capture(&view, &(ViewSource){.match = match, .seat = 0});
    view_add_events(&view, match, match_world(match)->events.events,
                    match_world(match)->events.count);
    return view;
}

static const ViewEvent *find_call(const View *view, RadioCue cue)
{
    for (uint32_t i = 0; i < view->event_count; i++) {
        if (view->events[i].event.type == EVENT_RADIO && view->events[i].event.code == cue) {
            return &view->events[i];
        }
    }
    fail_msg("nobody said \"%s\"", CUE_NAMES[cue]);
    return NULL;
}

static void wingmen_get_callsigns_and_ships_that_were_named_keep_their_names(void **state)
{
    (void)state;
    Match *match = crew_fixture_match(content, "rivals", NULL);
    View view = view_of(match);
    for (uint32_t slot = 1; slot <= 4; slot++) {
        assert_true(view.ships[slot].has_callsign);
        assert_null(strstr(view.ships[slot].name, "Scout"));
        assert_string_not_equal(view.ships[slot].name, view.ships[slot - 1].name);
    }
    assert_string_equal(view.ships[slot_of(match, "vale")].name, "Vale");
    assert_string_equal(view.ships[slot_of(match, "clan.1")].name, "Widow");
    assert_string_equal(view.ships[slot_of(match, "clan.2")].name, "Clan 2");
    view_free(&view);
    match_destroy(match);
}

static void every_seat_of_a_lan_round_has_a_callsign_and_a_pod(void **state)
{
    (void)state;
    for (GameMode mode = MODE_TEAM_BATTLE; mode < MODE_COUNT; mode++) {
        Error error;
        MatchSetup setup = {content->definitions, content_find_scenario(content, "rivals", &error),
                            1, rules_for_hosting(mode)};
        Match *match = match_create(&setup, &error);
        assert_true(match_seat_count(match) > 1);
        for (uint32_t seat = 0; seat < match_seat_count(match); seat++) {
            uint32_t slot = match_seat(match, seat)->slot;
            assert_true(strlen(crew_callsign(match, slot)) > 0);
            assert_int_not_equal(crew_airman(match, crew_in_slot(match, slot))->pod_slot, NO_POD);
        }
        match_destroy(match);
    }
}

static void a_crew_reaches_guests_and_recordings_in_the_scenarios_text(void **state)
{
    (void)state;
    Match *host = crew_fixture_match(content, "sortie", &(Career){0});
    Bytes text = {0};
    excerpt_write_scenario(match_scenario(host), &text);
    const Bytes *sources = &match_definitions(host)->sources;
    ByteReader reader = reader_over(sources->data, sources->size);
    Bundle bundle;
    Error error;
    assert_succeeds(bundle_read(&bundle, &reader, &error), &error);
    bundle_add_text(&bundle, SOURCE_SCENARIO, "sent", (const char *)text.data);
    Content *sent = excerpt_load(&bundle);
    const Scenario *scenario = content_find_scenario(sent, "sent", &error);
    assert_succeeds(scenario != NULL, &error);
    Match *guest = match_create(&(MatchSetup){sent->definitions, scenario, 1, {0}}, &error);
    assert_string_equal(crew_callsign(guest, slot_of(guest, "wing.2")), "Spark");
    assert_succeeds(match_validate_equal(host, guest, &error), &error);
    match_destroy(guest);
    content_destroy(sent);
    bytes_free(&text);
    match_destroy(host);
}

static void holding_the_control_for_a_second_ejects_and_a_shorter_press_does_not(void **state)
{
    (void)state;
    const ShipInput pulling = {.buttons = BUTTON_EJECT};
    Match *match = crew_fixture_match(content, "sortie", NULL);
    for (int press = 0; press < 2; press++) {
        crew_fixture_fly(match, pulling, TICKS_PER_SECOND - 1);
        crew_fixture_fly(match, (ShipInput){0}, 1);
    }
    assert_int_equal(crew_fixture_ship(match, "lead")->status, SHIP_FLYING);
    assert_int_equal(pod_of(match, "lead")->status, SHIP_ABSENT);

    crew_fixture_fly(match, pulling, TICKS_PER_SECOND);
    const Ship *pod = pod_of(match, "lead");
    assert_int_equal(crew_fixture_ship(match, "lead")->status, SHIP_DESTROYED);
    assert_true(pod->status == SHIP_FLYING && pod->team == TEAM_NEUTRAL);
    assert_true(dvec3_length(pod->body.position) < 30);
    View view = view_of(match);
    assert_string_equal(view.ships[world_index_of(match_world(match), pod)].name, "Lead's pod");
    assert_true(view.ships[0].ejected);
    assert_non_null(strstr(find_call(&view, CUE_POD_SEEN)->text, "Lead"));
    view_free(&view);

    crew_fixture_shoot(match, match_ship_id(match, world_index_of(match_world(match), pod)), "mark",
                       0);
    assert_int_equal(pod->status, SHIP_FLYING);
    match_destroy(match);
}

static void a_player_who_respawns_can_eject_again(void **state)
{
    (void)state;
    Error error;
    MatchSetup setup = {content->definitions, content_find_scenario(content, "sortie", &error), 1,
                        .rules.respawn_delay = 0.5};
    Match *match = match_create(&setup, &error);
    match_step(match, &(Frame){.commands[0] = {.type = COMMAND_JOIN, .value = NO_CLASS},
                               .command_count = 1});
    for (uint32_t life = 1; life <= 2; life++) {
        crew_fixture_fly(match, (ShipInput){.buttons = BUTTON_EJECT}, TICKS_PER_SECOND);
        crew_fixture_fly(match, (ShipInput){0}, TICKS_PER_SECOND);
        assert_int_equal(crew_fixture_ship(match, "lead")->status, SHIP_FLYING);
        assert_false(state_of(match, "lead")->ejected);
        assert_int_equal(crew_tally(match, 0)->ejections, life);
        assert_int_equal(pod_of(match, "lead")->generation, life);
    }
    match_destroy(match);
}

static void a_pilot_with_warning_gets_out_and_one_without_is_mourned_by_name(void **state)
{
    (void)state;
    Match *match = crew_fixture_match(content, "sortie", &(Career){0});
    crew_fixture_shoot(match, "wing.1", "mark", 0.3);
    crew_fixture_fly(match, (ShipInput){0}, 5 * TICKS_PER_SECOND);
    crew_fixture_shoot(match, "wing.1", "mark", 0);
    assert_true(state_of(match, "wing.1")->ejected);
    assert_int_equal(pod_of(match, "wing.1")->status, SHIP_FLYING);

    crew_fixture_shoot(match, "wing.2", "mark", 0.3);
    crew_fixture_shoot(match, "wing.2", "mark", 0);
    assert_false(state_of(match, "wing.2")->ejected);
    assert_int_equal(pod_of(match, "wing.2")->status, SHIP_ABSENT);
    View view = view_of(match);
    const ViewEvent *last_words = find_call(&view, CUE_LAST_WORDS);
    const ViewEvent *mourning = find_call(&view, CUE_MOURNING);
    const RadioVoice *voices = match_definitions(match)->ai.voices;
    assert_string_equal(voices[last_words->event.weapon].name, "hothead");
    assert_string_equal(voices[mourning->event.weapon].name, "joker");
    assert_non_null(strstr(mourning->text, "Spark"));
    assert_true(last_words->event.amount != mourning->event.amount);
    view_free(&view);
    match_destroy(match);
}

static void a_pilot_who_has_no_pod_dies_whatever_the_warning(void **state)
{
    (void)state;
    Match *match = crew_fixture_match(content, "rivals", NULL);
    crew_fixture_shoot(match, "clan.1", "lead", 0.3);
    crew_fixture_fly(match, (ShipInput){0}, 3 * TICKS_PER_SECOND);
    crew_fixture_shoot(match, "clan.1", "lead", 0);
    assert_int_equal(crew_fixture_ship(match, "clan.1")->status, SHIP_DESTROYED);
    assert_false(state_of(match, "clan.1")->ejected);
    View view = view_of(match);
    assert_near(find_call(&view, CUE_LAST_WORDS)->event.amount, 190, 0);
    view_free(&view);
    match_destroy(match);
}

static void going_back_to_a_snapshot_undoes_deaths_and_tallies(void **state)
{
    (void)state;
    Match *match = crew_fixture_match(content, "sortie", &(Career){0});
    Bytes snapshot = {0};
    match_snapshot(match, &snapshot);
    crew_fixture_shoot(match, "wing.1", "mark", 0);
    crew_fixture_shoot(match, "spare", "lead", 0);
    Error error;
    assert_succeeds(match_restore(match, snapshot.data, snapshot.size, &error), &error);
    FlightReport report;
    flight_report_make(&report, match, 0);
    assert_int_equal(report.class_count, 0);
    assert_int_equal(report.wingmen[0].fate, WINGMAN_SAFE);
    bytes_free(&snapshot);
    match_destroy(match);
}

static void names_in_a_line_stay_text(void **state)
{
    (void)state;
    char text[64];
    pilots_radio_fill("{other}, {x} is {self}{friend}{", (const char *[]){"%s", "{self}", ""}, text,
                      sizeof text);
    assert_string_equal(text, "{self}, {x} is %s{");
}

static void experience_improves_every_skill(void **state)
{
    (void)state;
    const AiDefinitions *ai = &content->definitions->ai;
    const PilotProfile *profile = &ai->profiles[ai_find_profile(ai, "steady")];
    Skill green = ai_skill(profile, 0);
    Skill veteran = ai_skill(profile, 0.6);
    assert_near(green.flying, profile->flying, 0);
    assert_true(veteran.aim_error < green.aim_error && veteran.reaction < green.reaction);
    assert_true(veteran.flying > green.flying && veteran.shields > green.shields &&
                veteran.nerve > green.nerve);
}

typedef enum Ending {
    ENDING_FLYING,
    ENDING_KILLED,
    ENDING_EJECTED
} Ending;

// A wingman wins the mission, after the player has done this much.
static MedalVerdict medal_after(bool kill, Ending ending)
{
    Match *match = crew_fixture_match(content, "sortie", NULL);
    if (kill) {
        crew_fixture_shoot(match, "spare", "lead", 0);
    }
    if (ending == ENDING_KILLED) {
        crew_fixture_shoot(match, "lead", "mark", 0);
    } else if (ending == ENDING_EJECTED) {
        crew_fixture_fly(match, (ShipInput){.buttons = BUTTON_EJECT}, TICKS_PER_SECOND);
    }
    crew_fixture_shoot(match, "mark", "wing.1", 0);
    assert_int_equal(match_outcome(match), OUTCOME_WON);
    MedalVerdict verdict = medals_judge(match, 0, 2);
    Progress progress = {0};
    progress_record(&progress, match, 0);
    assert_true(progress_of(&progress, "sortie")->won);
    assert_int_equal(progress_of(&progress, "sortie")->medal_count, verdict == MEDAL_EARNED);
    progress_free(&progress);
    match_destroy(match);
    return verdict;
}

static void a_medal_takes_a_player_who_fought_and_lived(void **state)
{
    (void)state;
    assert_int_equal(medal_after(false, ENDING_KILLED), MEDAL_PLAYER_KILLED);
    assert_int_equal(medal_after(true, ENDING_KILLED), MEDAL_PLAYER_KILLED);
    assert_int_equal(medal_after(false, ENDING_FLYING), MEDAL_PLAYER_IDLE);
    assert_int_equal(medal_after(false, ENDING_EJECTED), MEDAL_PLAYER_IDLE);
    assert_int_equal(medal_after(true, ENDING_FLYING), MEDAL_EARNED);
    assert_int_equal(medal_after(true, ENDING_EJECTED), MEDAL_EARNED);
}

static void the_report_says_what_was_done_who_was_lost_and_why_it_failed(void **state)
{
    (void)state;
    Match *match = crew_fixture_match(content, "sortie", &(Career){0});
    crew_fixture_shoot(match, "spare", "lead", 0);
    crew_fixture_shoot(match, "wing.3", "mark", 0);
    crew_fixture_shoot(match, "wing.2", "lead", 0);
    crew_fixture_shoot(match, "wing.1", "mark", 0.3);
    crew_fixture_shoot(match, "lead", "mark", 0);
    crew_fixture_shoot(match, "hauler", "mark", 0);
    FlightReport report;
    flight_report_make(&report, match, 0);
    assert_true(report.decided && !report.won);
    assert_true(report.class_count == 1 && report.kills[0].count == 1);
    assert_string_equal(report.kills[0].title, "Raider");
    assert_int_equal(report.wingman_count, 3);
    assert_string_equal(report.wingmen[0].person.callsign, "Spark");
    assert_string_equal(report.wingmen[0].lost_to, "your own guns");
    assert_string_equal(report.wingmen[1].lost_to, "a Raider's guns");
    assert_int_equal(report.wingmen[1].fate, WINGMAN_KILLED);
    assert_int_equal(report.wingmen[2].fate, WINGMAN_LIMPED_HOME);
    assert_string_equal(report.own_loss, "You were killed by a Raider's guns.");
    assert_string_equal(report.failure, "\"Keep the hauler\" failed. Hauler was lost to a Raider.");
    match_destroy(match);
}

static void mistakes_in_crews_and_squadrons_are_named(void **state)
{
    (void)state;
    assert_message(SOURCE_SQUADRON, "{'pilots': [{'callsign': 'A', 'name': 'B', 'temper': 'x'}]}",
                   "no pilot called \"x\"");
    assert_message(SOURCE_SQUADRON,
                   "{'ranks': [{'title': 'A', 'points': 5}, {'title': 'B', 'points': 5}]}",
                   "more points than the one before");
    assert_message(SOURCE_RADIO, "{'lines': {'kill': ['Bye, {othre}. Hello, {friend}.']}}",
                   "a radio line can name {self}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wingmen_get_callsigns_and_ships_that_were_named_keep_their_names),
        cmocka_unit_test(every_seat_of_a_lan_round_has_a_callsign_and_a_pod),
        cmocka_unit_test(a_crew_reaches_guests_and_recordings_in_the_scenarios_text),
        cmocka_unit_test(holding_the_control_for_a_second_ejects_and_a_shorter_press_does_not),
        cmocka_unit_test(a_player_who_respawns_can_eject_again),
        cmocka_unit_test(a_pilot_with_warning_gets_out_and_one_without_is_mourned_by_name),
        cmocka_unit_test(a_pilot_who_has_no_pod_dies_whatever_the_warning),
        cmocka_unit_test(going_back_to_a_snapshot_undoes_deaths_and_tallies),
        cmocka_unit_test(names_in_a_line_stay_text),
        cmocka_unit_test(experience_improves_every_skill),
        cmocka_unit_test(a_medal_takes_a_player_who_fought_and_lived),
        cmocka_unit_test(the_report_says_what_was_done_who_was_lost_and_why_it_failed),
        cmocka_unit_test(mistakes_in_crews_and_squadrons_are_named),
    };
    content = crew_fixture_content(false);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    content_destroy(content);
    return failures;
}

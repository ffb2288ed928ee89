#include <stdlib.h>
#include <string.h>

#include "tests/net/checks.h"
#include "tests/support/record_check.h"

#define STATE_HOME BUILD_FOLDER "/test-homes/test_net_play/state"
#define REPORT_PATH STATE_HOME "/cobaltwake/reports/repair-0.txt"

static const Weather SLOW_LINK = {.delay = 0.05}; // 100 ms there and back

static uint32_t predicted_ticks(const Peer *guest)
{
    return match_tick(session_match(guest->session)) -
           match_tick(session_confirmed_match(guest->session));
}

static void four_peers_end_on_one_hash_in_foul_weather(void **state)
{
    (void)state;
    Party *party = party_create(party_load_content(20, NULL), FOUL_WEATHER, (HostOptions){0});
    party->drift = 0.005;
    party_start_round(party);
    for (uint32_t i = 0; i < 3; i++) {
        party_add_guest(party, (JoinOptions){.unpredicted = i == 2, .rollback_limit = UINT32_MAX});
    }
    party_run(party, 20);
    for (uint32_t i = 1; i < 4; i++) {
        assert_int_equal(session_phase(party->peers[i].session), SESSION_PLAYING);
        assert_true(seat_on_host(party, &party->peers[i])->piloted);
        assert_near(session_statistics(party->peers[i].session).ping, 0.21, 0.04);
    }
    finish_in_step(party);
}

static void a_captains_orders_keep_a_guest_in_step_in_foul_weather(void **state)
{
    (void)state;
    Party *party =
        party_create(party_load_content(0, NULL), FOUL_WEATHER,
                     (HostOptions){.player_name = "Host", .round.scenario = "carrier_duel"});
    party_start_round(party);
    Peer *guest = party_add_guest(party, (JoinOptions){.rollback_limit = UINT32_MAX});
    const Match *hosted = session_match(party->peers[0].session);
    ShipInput input = {
        .target = world_handle_of(match_world(hosted), match_find_ship(hosted, "behemoth")),
        .buttons = BUTTON_BROADSIDE | BUTTON_AIM_BEAM | BUTTON_FIRE,
        .beam_aim = {0, 500, -1000},
        .battery_order = BATTERY_ENGAGE,
    };
    party->peers[0].controls = steady_controls(&input);
    assert_reaches(party, guest, SESSION_PLAYING, 15);
    input.wings_out = 1;
    input.battery_orders++;
    party_run(party, 8);
    const Match *seen = session_confirmed_match(guest->session);
    assert_int_equal(match_find_ship(seen, "dart.1")->status, SHIP_FLYING);
    assert_int_equal(match_find_ship(seen, "anvil.1")->status, SHIP_ABSENT);
    assert_int_equal(world_mounts_of(match_world(seen), match_ship_of_seat(seen, 0))->ordered_ship,
                     input.target);
    finish_in_step(party);
}

static void input_moves_own_ship_in_the_same_tick_at_100_ms(void **state)
{
    (void)state;
    Party *party = start_party(0, SLOW_LINK, 1);
    Peer *guest = &party->peers[1];
    ShipInput input = {0};
    guest->controls = steady_controls(&input);
    party_run(party, 3);
    assert_near(dvec3_length(session_ship(guest->session)->body.spin), 0, 1e-9);

    input.pitch = AXIS_FULL;
    uint32_t tick = match_tick(session_match(guest->session));
    while (match_tick(session_match(guest->session)) == tick) {
        party_run(party, 0.001);
    }
    assert_true(dvec3_length(session_ship(guest->session)->body.spin) > 0.01);
    assert_near(dvec3_length(ship_on_host(party, guest)->body.spin), 0, 1e-9);
    assert_between(predicted_ticks(guest), 6, 11);
    finish_in_step(party);
}

static ShipInput input_of_tick(void *context, const Match *match, const Ship *ship)
{
    (void)context;
    (void)ship;
    return (ShipInput){.roll = (int16_t)(match_tick(match) % AXIS_FULL)};
}

static void inputs_meet_their_ticks_despite_jitter_loss_and_a_drifting_clock(void **state)
{
    (void)state;
    static const double rates[] = {0.99, 1.01};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Party *party = start_party(0, (Weather){.delay = 0.05, .jitter = 0.02, .loss = 0.05}, 1);
        Peer *guest = &party->peers[1];
        guest->controls = (Controls){input_of_tick, NULL};
        guest->clock_offset += party->now * (guest->clock_rate - rates[i]);
        guest->clock_rate = rates[i];
        party_run(party, 3);
        uint32_t late = 0;
        for (uint32_t sample = 0; sample < 1000; sample++) {
            party_run(party, TICK_SECONDS);
            uint32_t sealed = match_tick(session_match(party->peers[0].session)) - 1;
            late += ship_on_host(party, guest)->input.roll != (int16_t)(sealed % AXIS_FULL);
        }
        assert_between(late, 0, 10);
        assert_between(predicted_ticks(guest), 6, 16);
        finish_in_step(party);
    }
}

static void every_field_of_an_input_reaches_the_other_peers(void **state)
{
    (void)state;
    Party *party = start_party(0, (Weather){.delay = 0.005}, 2);
    ShipInput input = {0};
    party->peers[1].controls = steady_controls(&input);
    uint32_t seat = session_seat(party->peers[1].session);
    Error error;
    assert_succeeds(record_type_validate(&SHIP_INPUT_RECORD, &error), &error);

    uint32_t fields_tried = 0;
    for (size_t i = 0; i < SHIP_INPUT_RECORD.field_count; i++) {
        const Field *field = &SHIP_INPUT_RECORD.fields[i];
        bool tried = false;
        for (size_t byte = field->offset; byte < field->offset + field->size; byte++) {
            input = (ShipInput){0};
            ((uint8_t *)&input)[byte] = 1;
            ShipInput clamped = input;
            input_clamp(&clamped);
            if (memcmp(&clamped, &input, sizeof(input)) != 0) {
                continue;
            }
            tried = true;
            party_run(party, 0.15);
            for (uint32_t peer = 0; peer < party->peer_count; peer++) {
                const Match *match = session_confirmed_match(party->peers[peer].session);
                const ShipInput *seen = &match_ship_of_seat(match, seat)->input;
                assert_succeeds(record_validate_equal(&SHIP_INPUT_RECORD, seen, &input, &error),
                                &error);
            }
        }
        fields_tried += tried;
    }
    assert_int_equal(fields_tried, SHIP_INPUT_RECORD.field_count);
    finish_in_step(party);
}

static void late_controls_repeat_then_centre_then_pass_to_an_ai(void **state)
{
    (void)state;
    Party *party = start_party(0, (Weather){0}, 1);
    Peer *guest = &party->peers[1];
    ShipInput input = {.yaw = 400, .shield_x = 200};
    guest->controls = steady_controls(&input);
    party_run(party, 0.5);
    guest->frozen = true;
    party_run(party, 14 * TICK_SECONDS);
    assert_int_equal(ship_on_host(party, guest)->input.yaw, 400);
    party_run(party, 6 * TICK_SECONDS);
    assert_int_equal(ship_on_host(party, guest)->input.yaw, 0);
    assert_int_equal(ship_on_host(party, guest)->input.shield_x, 200);
    party_run(party, 38 * TICK_SECONDS);
    assert_true(seat_on_host(party, guest)->piloted);
    party_run(party, 7 * TICK_SECONDS);
    assert_false(seat_on_host(party, guest)->piloted);
    guest->frozen = false;
    finish_in_step(party);
}

static ShipInput tap_once(void *context, const Match *match, const Ship *ship)
{
    (void)match;
    (void)ship;
    ShipInput input = {.buttons = *(bool *)context ? BUTTON_FIRE : 0};
    *(bool *)context = false;
    return input;
}

static void tap_of_one_tick_fires_once_even_when_it_comes_late(void **state)
{
    (void)state;
    Party *party = start_party(0, SLOW_LINK, 1);
    Peer *guest = &party->peers[1];
    bool taps = false;
    guest->controls = (Controls){tap_once, &taps};
    party_run(party, 1);
    taps = true;
    party_run(party, 1);
    uint32_t shots_a_tap = seat_on_host(party, guest)->shots;
    assert_true(shots_a_tap > 0);

    fake_transport_set_cut(guest->transport, true);
    taps = true;
    party_run(party, 5 * TICK_SECONDS);
    fake_transport_set_cut(guest->transport, false);
    party_run(party, 1);
    assert_int_equal(seat_on_host(party, guest)->shots, 2 * shots_a_tap);
    finish_in_step(party);
}

static void two_bots_fight_a_mission_to_its_end(void **state)
{
    (void)state;
    Party *party =
        party_create(party_load_content(0, NULL), SLOW_LINK, (HostOptions){.dedicated = true});
    Session *host = party->peers[0].session;
    RoundPlan plan = {party->content, "campaign_01_picket", rules_for_hosting(MODE_CO_OP)};
    Error error;
    assert_succeeds(session_plan_round(host, &plan, &error), &error);
    for (int i = 0; i < 2; i++) {
        Peer *guest = party_add_guest(party, (JoinOptions){.unpredicted = true});
        assert_reaches(party, guest, SESSION_LOBBY, 1);
    }
    party_start_round(party);
    while (match_outcome(session_match(host)) == OUTCOME_OPEN) {
        party_run(party, 1);
        assert_int_equal(session_phase(host), SESSION_PLAYING);
    }
    assert_int_equal(match_outcome(session_match(host)), OUTCOME_WON);
    const Seat *first = seat_on_host(party, &party->peers[1]);
    const Seat *second = seat_on_host(party, &party->peers[2]);
    assert_true(first->shots > 0 && second->shots > 0);
    assert_true(first->hits + second->hits > 0);
    finish_in_step(party);
}

static void guest_frozen_for_ten_seconds_holds_up_nobody_and_recovers(void **state)
{
    (void)state;
    Party *party = start_party(10, SLOW_LINK, 2);
    Peer *frozen = &party->peers[1];
    const Session *other = party->peers[2].session;
    frozen->frozen = true;
    for (uint32_t second = 0; second < 12; second++) {
        frozen->frozen = second < 10;
        uint32_t tick = match_tick(session_confirmed_match(other));
        party_run(party, 1);
        assert_near(match_tick(session_confirmed_match(other)) - tick, 60, 1);
    }
    assert_true(seat_on_host(party, frozen)->piloted);
    assert_near(match_tick(session_match(frozen->session)), match_tick(session_match(other)), 3);
    assert_false(peer_has_heard(&party->peers[0], "cannot keep up"));
    finish_in_step(party);
}

static void flipped_bit_is_found_named_and_repaired_within_a_second(void **state)
{
    (void)state;
    setenv("XDG_STATE_HOME", STATE_HOME, 1);
    remove(REPORT_PATH);
    Party *party = start_party(10, SLOW_LINK, 1);
    Peer *guest =
        party_add_guest(party, (JoinOptions){.player_name = "Flaky", .keeps_files = true});
    party_run(party, 2);
    const World *world = match_world(session_confirmed_match(guest->session));
    world->ships[4].random.state ^= UINT64_C(1) << 20U;
    party_run(party, 1);

    assert_int_equal(session_statistics(guest->session).repairs, 1);
    assert_true(peer_has_heard(guest, "ships[4].random"));
    assert_true(peer_has_heard(&party->peers[0], "Flaky fell out of step"));
    Error error;
    Bytes report = {0};
    assert_succeeds(file_read(REPORT_PATH, ERROR_MESSAGE_SIZE, &report, &error), &error);
    assert_contains((const char *)report.data, "ships[4].random");
    bytes_free(&report);
    assert_succeeds(party_finish(party, &error), &error);
    assert_int_equal(session_statistics(guest->session).repairs, 1);
    assert_int_equal(session_statistics(party->peers[1].session).repairs, 0);
    party_destroy(party);
}

static uint32_t shots_shown[MATCH_MAX_SEATS];
static uint32_t kills_shown;

static void count_events(Peer *peer)
{
    uint32_t count = 0;
    const Event *events = session_events(peer->session, &count);
    for (uint32_t i = 0; i < count; i++) {
        const Match *confirmed = session_confirmed_match(peer->session);
        uint32_t seat = match_seat_of(confirmed, handle_index(events[i].ship));
        if (events[i].type == EVENT_SHOT && seat != NO_SEAT) {
            shots_shown[seat]++;
        } else if (events[i].type == EVENT_DESTROYED) {
            assert_true(events[i].tick < match_tick(confirmed));
            kills_shown++;
        }
    }
}

static void rollbacks_repeat_no_shot_and_no_kill(void **state)
{
    (void)state;
    Party *party = start_party(20, SLOW_LINK, 1);
    Peer *guest = &party->peers[1];
    ShipInput input = {.throttle = -AXIS_FULL};
    guest->controls = steady_controls(&input);
    guest->after_update = count_events;
    party_run(party, 0.5);
    input.buttons = BUTTON_FIRE;
    party_run(party, 3);
    input.buttons = 0;
    party_run(party, 0.5);
    assert_true(seat_on_host(party, guest)->shots > 10);
    assert_int_equal(shots_shown[session_seat(guest->session)], seat_on_host(party, guest)->shots);

    while (kills_shown == 0 && party->now < 120) {
        party_run(party, 1);
    }
    Error error;
    assert_succeeds(party_finish(party, &error), &error);
    const World *world = match_world(session_match(guest->session));
    uint32_t wrecks = 0;
    for (uint32_t i = 0; i < world->ship_count; i++) {
        wrecks += world->ships[i].status == SHIP_DESTROYED;
    }
    assert_true(wrecks > 0);
    assert_int_equal(kills_shown, wrecks);
    party_destroy(party);
}

static void slow_guest_takes_input_delay_and_the_host_is_told(void **state)
{
    (void)state;
    Party *party = start_party(5, (Weather){.delay = 0.1}, 1);
    Peer *slow = party_add_guest(party, (JoinOptions){.player_name = "Snail", .rollback_limit = 3});
    party_run(party, 8);
    assert_between(predicted_ticks(slow), 1, 5);
    assert_between(session_statistics(slow->session).input_delay, 9, 14);
    assert_int_equal(session_statistics(party->peers[1].session).input_delay, 0);
    assert_true(peer_has_heard(&party->peers[0], "Snail's machine cannot keep up"));
    assert_false(peer_has_heard(&party->peers[0], "Guest's machine"));
    finish_in_step(party);
}

static void guest_that_falls_far_behind_skips_ahead(void **state)
{
    (void)state;
    Party *party = start_party(0, SLOW_LINK, 1);
    Peer *guest = &party->peers[1];
    guest->frame_seconds = 1.5;
    party_run(party, 30);
    uint32_t host_tick = match_tick(session_match(party->peers[0].session));
    assert_between(host_tick - match_tick(session_confirmed_match(guest->session)), 0, 600);
    guest->frame_seconds = TICK_SECONDS;
    finish_in_step(party);
}

static double top_speed_of_modded(const Peer *peer)
{
    const Catalogue *catalogue = match_world(session_match(peer->session))->catalogue;
    return catalogue->classes[catalogue_find_class(catalogue, "modded")].flight.top_speed;
}

static void reload_modded(Party *party, int top_speed)
{
    char mod[NAME_SIZE];
    text_format(mod, sizeof(mod), "{\"extends\": \"scout\", \"flight\": {\"top_speed\": %d}}",
                top_speed);
    Content *content = party_load_content(5, mod);
    Error error;
    assert_succeeds(session_reload(party->peers[0].session, content, &error), &error);
    content_destroy(content);
}

static void reloaded_data_reaches_guests_and_those_who_join_later(void **state)
{
    (void)state;
    Party *party = start_party(5, SLOW_LINK, 1);
    reload_modded(party, 222);
    party_run(party, 1);
    assert_near(top_speed_of_modded(&party->peers[1]), 222, 0);

    // Saves in quick succession: a set may be replaced before the guest has come to it.
    party->peers[1].frozen = true;
    for (int top_speed = 300; top_speed <= 303; top_speed++) {
        reload_modded(party, top_speed);
        party_run(party, 0.02);
    }
    party_run(party, 0.5);
    party->peers[1].frozen = false;
    Peer *latecomer = party_add_guest(party, (JoinOptions){0});
    party_run(party, 1.5);
    assert_near(top_speed_of_modded(&party->peers[1]), 303, 0);
    assert_near(top_speed_of_modded(latecomer), 303, 0);
    finish_in_step(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_peers_end_on_one_hash_in_foul_weather),
        cmocka_unit_test(a_captains_orders_keep_a_guest_in_step_in_foul_weather),
        cmocka_unit_test(input_moves_own_ship_in_the_same_tick_at_100_ms),
        cmocka_unit_test(inputs_meet_their_ticks_despite_jitter_loss_and_a_drifting_clock),
        cmocka_unit_test(every_field_of_an_input_reaches_the_other_peers),
        cmocka_unit_test(late_controls_repeat_then_centre_then_pass_to_an_ai),
        cmocka_unit_test(tap_of_one_tick_fires_once_even_when_it_comes_late),
        cmocka_unit_test(two_bots_fight_a_mission_to_its_end),
        cmocka_unit_test(guest_frozen_for_ten_seconds_holds_up_nobody_and_recovers),
        cmocka_unit_test(flipped_bit_is_found_named_and_repaired_within_a_second),
        cmocka_unit_test(rollbacks_repeat_no_shot_and_no_kill),
        cmocka_unit_test(slow_guest_takes_input_delay_and_the_host_is_told),
        cmocka_unit_test(guest_that_falls_far_behind_skips_ahead),
        cmocka_unit_test(reloaded_data_reaches_guests_and_those_who_join_later),
    };
    return RUN_TESTS(tests);
}

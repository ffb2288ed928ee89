#include "replay/verify.h"
#include "tests/net/party.h"
#include "tests/replay/fixture.h"

static void expect_the_hosts_ending(const char *path, const Match *host)
{
    Error error;
    Verification verification;
    assert_succeeds(recording_verify(path, &verification, &error), &error);
    assert_int_equal(verification.agreement, AGREEMENT_MATCH);
    assert_int_equal(verification.ticks, match_tick(host));
    assert_int_equal(verification.hash, match_hash(host));

    Playback *playback = fixture_open(path);
    View view = {0};
    fixture_show(playback, &view, match_tick(host), match_tick(host));
    const ViewShip *guest = &view.ships[match_seat(host, 1)->slot];
    assert_string_equal(guest->name, "Latecomer");
    assert_true(guest->is_player);
    assert_dvec3_near(guest->current.position, match_ship_of_seat(host, 1)->body.position, 0.5);
    view_free(&view);
    playback_close(playback);
}

static void host_and_late_guest_record_the_same_battle(void **state)
{
    (void)state;
    Party *party = party_create(party_load_content(6, NULL), FOUL_WEATHER, (HostOptions){0});
    Recorder *recorders[] = {recorder_create("host.cwrec"), recorder_create("guest.cwrec")};
    session_set_watcher(party->peers[0].session, recorder_watcher(recorders[0]));
    party_start_round(party);
    party_run(party, 2);
    Peer *guest = party_add_guest(
        party, (JoinOptions){.player_name = "Latecomer", .ship = "scout/gun=ion_gun"});
    session_set_watcher(guest->session, recorder_watcher(recorders[1]));
    assert_true(isfinite(party_await(party, guest, SESSION_PLAYING, 30)));
    party_run(party, 3);

    Error error;
    Content *fresh = party_load_content(6, "{\"extends\": \"heavy_fighter\"}");
    assert_succeeds(session_reload(party->peers[0].session, fresh, &error), &error);
    party_run(party, 6);
    assert_succeeds(party_finish(party, &error), &error);
    const Match *host = session_match(party->peers[0].session);
    assert_int_not_equal(match_definitions(host)->number, match_first_definitions(host)->number);
    for (size_t i = 0; i < COUNT_OF(recorders); i++) {
        session_set_watcher(party->peers[i].session, (StepWatcher){0});
        assert_succeeds(recorder_finish(recorders[i], &error), &error);
    }
    expect_the_hosts_ending("host.cwrec", host);
    expect_the_hosts_ending("guest.cwrec", host);
    party_destroy(party);
    content_destroy(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(host_and_late_guest_record_the_same_battle)};
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-party");
    return RUN_TESTS(tests);
}

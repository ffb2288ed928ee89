// Files that are saved while a host's lobby is open.
#include "game/reload.h"
#include "tests/content/fixture.h"
#include "tests/net/checks.h"

#define MODS "home/cobaltwake/mods/"
#define SCENARIO_FILE MODS "scenarios/" PARTY_SCENARIO ".json"

typedef struct Hosting {
    GameData data;
    Party *party;
    Peer *guest;
    char news[ERROR_MESSAGE_SIZE];
} Hosting;

static int open_lobby(void **state)
{
    static Hosting hosting;
    data_fixture_enter("game-hosting");
    data_fixture_save(SCENARIO_FILE, "{'extends': 'dogfight', 'name': 'Before'}");
    Bundle bundle = {0};
    Error error;
    assert_succeeds(bundle_gather(&bundle, NULL, &error), &error);
    hosting = (Hosting){.data.content = content_load(&bundle, LOAD_PROTECTING_SHIPPED)};
    hosting.party = party_create(content_retain(hosting.data.content), (Weather){.delay = 0.002},
                                 (HostOptions){0});
    hosting.guest = party_add_guest(hosting.party, (JoinOptions){0});
    assert_reaches(hosting.party, hosting.guest, SESSION_LOBBY, 1);
    *state = &hosting;
    return 0;
}

static int close_lobby(void **state)
{
    Hosting *hosting = *state;
    party_destroy(hosting->party);
    content_destroy(hosting->data.content);
    return 0;
}

static void run_for_a_second(Hosting *hosting)
{
    Battle battle = {
        .data = &hosting->data, .session = hosting->party->peers[0].session, .is_players = true};
    for (int i = 0; i < 4; i++) {
        reload_update(&hosting->data, &battle, hosting->party->now, hosting->news);
        party_run(hosting->party, 0.25);
    }
}

static void saved_scenario_is_the_one_that_starts(void **state)
{
    Hosting *hosting = *state;
    for (int round = 1; round <= 2; round++) {
        char text[NAME_SIZE];
        text_format(text, sizeof text, "{'extends': 'dogfight', 'name': 'After', 'arena': %d}",
                    round * 10000);
        data_fixture_save(SCENARIO_FILE, text);
        run_for_a_second(hosting);
        assert_string_equal(session_lobby(hosting->guest->session)->scenario_title, "After");
        party_start_round(hosting->party);
        assert_reaches(hosting->party, hosting->guest, SESSION_PLAYING, 1);
        assert_true(match_scenario(session_match(hosting->guest->session))->arena == round * 10000);
        Error error;
        assert_succeeds(party_finish(hosting->party, &error), &error);
    }
}

static void host_is_told_when_the_planned_scenario_is_gone(void **state)
{
    Hosting *hosting = *state;
    remove(SCENARIO_FILE);
    run_for_a_second(hosting);
    assert_contains(hosting->news, "old data: there is no scenario");
    party_start_round(hosting->party);
    assert_reaches(hosting->party, hosting->guest, SESSION_PLAYING, 1);
}

static void saved_ship_is_on_offer_until_it_is_removed(void **state)
{
    Hosting *hosting = *state;
    Session *guest = hosting->guest->session;
    const Lobby *lobby = session_lobby(guest);
    data_fixture_save(MODS "ships/racer.json", "{'extends': 'scout'}");
    run_for_a_second(hosting);
    assert_non_null(lobby_find_ship(lobby, "racer"));
    session_choose(guest, &(PlayerChoice){.ship = "racer"});
    run_for_a_second(hosting);
    assert_string_equal(lobby->players[lobby->self].choice.ship, "racer");

    remove(MODS "ships/racer.json");
    run_for_a_second(hosting);
    assert_null(lobby_find_ship(lobby, "racer"));
    assert_string_equal(lobby->players[lobby->self].choice.ship, "");
    assert_true(peer_has_heard(hosting->guest, "racer, is not on offer"));
}

#define IN_LOBBY(test) cmocka_unit_test_setup_teardown(test, open_lobby, close_lobby)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_LOBBY(saved_scenario_is_the_one_that_starts),
        IN_LOBBY(host_is_told_when_the_planned_scenario_is_gone),
        IN_LOBBY(saved_ship_is_on_offer_until_it_is_removed),
    };
    return RUN_TESTS(tests);
}

#include <stdlib.h>

#include "tests/net/checks.h"

static const Weather LAN = {.delay = 0.002};

static Party *open_party(HostOptions options)
{
    return party_create(party_load_content(5, NULL), LAN, options);
}

static Peer *join_lobby(Party *party, JoinOptions options)
{
    Peer *guest = party_add_guest(party, options);
    assert_reaches(party, guest, SESSION_LOBBY, 1);
    return guest;
}

static const LobbyPlayer *player_as_seen_by(const Peer *viewer, const Peer *peer)
{
    return &session_lobby(viewer->session)->players[session_lobby(peer->session)->self];
}

static void assert_refused(Party *party, JoinOptions options, const char *reason)
{
    Peer *guest = party_add_guest(party, options);
    assert_reaches(party, guest, SESSION_FAILED, 5);
    assert_contains(session_failure(guest->session), reason);
}

static void choices_made_in_the_lobby_are_flown_in_the_round(void **state)
{
    (void)state;
    Party *party = open_party((HostOptions){.round.rules = rules_for_hosting(MODE_TEAM_BATTLE)});
    Peer *rival = join_lobby(party, (JoinOptions){0});
    Peer *ally = join_lobby(party, (JoinOptions){0});
    assert_int_equal(player_as_seen_by(ally, rival)->choice.team, 1);
    assert_string_equal(player_as_seen_by(ally, ally)->name, "Pilot 3");

    session_choose(rival->session, &(PlayerChoice){1, "bomber", true});
    session_choose(ally->session, &(PlayerChoice){0, "carrier", false});
    party_run(party, 0.2);
    assert_true(player_as_seen_by(ally, rival)->choice.ready);
    assert_string_equal(player_as_seen_by(rival, ally)->choice.ship, "");

    party_start_round(party);
    assert_reaches(party, ally, SESSION_PLAYING, 1);
    party_run(party, 0.2);
    const World *world = match_world(session_match(party->peers[0].session));
    uint16_t hosts_team = session_ship(party->peers[0].session)->team;
    assert_string_equal(world_class_of(world, ship_on_host(party, rival))->name, "bomber");
    assert_true(teams_are_hostile(ship_on_host(party, rival)->team, hosts_team));
    assert_int_equal(ship_on_host(party, ally)->team, hosts_team);
    finish_in_step(party);
}

static Content *load_with_more_fighters(uint32_t count)
{
    Content *plain = party_load_content(0, NULL);
    Bundle bundle = bundle_copy(&plain->bundle);
    content_destroy(plain);
    for (uint32_t i = 0; i < count; i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof(name), "a%03u", i);
        bundle_add_text(&bundle, SOURCE_SHIP, name, "{\"extends\": \"scout\"}");
    }
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static const char *next_class_of(const Party *party, const Peer *peer)
{
    const Definitions *definitions = match_definitions(session_match(party->peers[0].session));
    return definitions->catalogue.classes[seat_on_host(party, peer)->class_index].name;
}

static void every_fighter_can_be_chosen_before_and_during_a_round(void **state)
{
    (void)state;
    Party *party = party_create(load_with_more_fighters(100), LAN, (HostOptions){0});
    Peer *host = &party->peers[0];
    Peer *guest = join_lobby(party, (JoinOptions){0});
    assert_true(session_lobby(guest->session)->ships.count > 100);
    session_choose(guest->session, &(PlayerChoice){.ship = "a099"});
    party_run(party, 0.2);
    party_start_round(party);
    party_run(party, 0.5);
    assert_string_equal(next_class_of(party, guest), "a099");

    // The new class sorts first, and so moves the one that is chosen in the same tick.
    session_choose(host->session, &(PlayerChoice){.ship = "a000"});
    session_choose(guest->session, &(PlayerChoice){.ship = "bomber"});
    party_run(party, 0.2);
    assert_string_equal(next_class_of(party, host), "a000");
    assert_string_equal(next_class_of(party, guest), "bomber");

    uint32_t switches = match_definitions(session_match(host->session))->number;
    for (uint32_t i = 1; i <= 20; i++) {
        PlayerChoice choice = {0};
        text_format(choice.ship, sizeof(choice.ship), "a%03u", i);
        session_choose(guest->session, &choice);
        party_run(party, 0.05);
    }
    party_run(party, 0.6);
    assert_string_equal(next_class_of(party, guest), "a020");
    assert_between(match_definitions(session_match(host->session))->number - switches, 1, 4);

    session_choose(guest->session, &(PlayerChoice){0});
    party_run(party, 0.2);
    assert_string_equal(next_class_of(party, guest), "modded");
    finish_in_step(party);
}

static void player_is_told_that_a_team_is_full(void **state)
{
    (void)state;
    Party *party = open_party((HostOptions){.round.rules = rules_for_hosting(MODE_TEAM_BATTLE)});
    Peer *last = NULL;
    for (uint32_t i = 0; i < MAX_PLAYERS / LOBBY_TEAMS; i++) {
        last = join_lobby(party, (JoinOptions){0});
        session_choose(last->session, &(PlayerChoice){.team = 0});
        party_run(party, 0.1);
        assert_int_equal(peer_has_heard(last, "team is full"), i + 1 == MAX_PLAYERS / LOBBY_TEAMS);
    }
    assert_int_equal(player_as_seen_by(last, last)->choice.team, 1);
    party_destroy(party);
}

static void rematch_keeps_the_lobby(void **state)
{
    (void)state;
    Party *party = start_party(5, LAN, 1);
    Peer *guest = &party->peers[1];
    for (GameMode mode = 0; mode < MODE_COUNT; mode++) {
        uint32_t serial = session_match_serial(guest->session);
        RoundPlan plan = {party->content, "dogfight", rules_for_hosting(mode)};
        Error error;
        assert_succeeds(session_plan_round(party->peers[0].session, &plan, &error), &error);
        party_start_round(party);
        party_run(party, 1);
        assert_int_not_equal(session_match_serial(guest->session), serial);
        assert_int_equal(match_setup(session_match(guest->session))->rules.mode, mode);
        assert_string_equal(session_lobby(guest->session)->scenario_title, "Dogfight");
        assert_true(seat_on_host(party, guest)->piloted);
    }
    finish_in_step(party);
}

static void names_and_chat_are_printable_bounded_and_paced(void **state)
{
    (void)state;
    Party *party = open_party((HostOptions){0});
    Peer *talker =
        join_lobby(party, (JoinOptions){.player_name = "\x1b[2Jéééééééééééééééééééééééé"});
    Peer *listener = join_lobby(party, (JoinOptions){0});
    session_say(talker->session, "%s on\r\nyour\xff six");
    party_run(party, 0.1);
    const ChatLog *chat = session_chat(listener->session);
    const ChatLine *line = &chat->lines[(chat->count - 1) % CHAT_LINES];
    assert_string_equal(line->speaker, "[2Jéééééééééééééé");
    assert_string_equal(line->text, "%s onyour six");

    uint32_t before = chat->count;
    for (uint32_t i = 0; i < 100; i++) {
        session_say(talker->session, "spam");
    }
    party_run(party, 0.5);
    assert_between(chat->count - before, 1, 6);
    assert_false(peer_has_heard(listener, "Not sent"));

    // Every line is either heard by all or handed back.
    const ChatLog *own = session_chat(talker->session);
    for (uint32_t age = 1; age <= 100; age++) {
        line = &own->lines[(own->count - age) % CHAT_LINES];
        bool was_heard = age > 100 - (chat->count - before);
        assert_string_equal(
            line->text, was_heard ? "spam" : "Not sent, because you are chatting too fast: spam");
    }
    party_destroy(party);
}

static void seventeenth_player_is_told_that_the_game_is_full(void **state)
{
    (void)state;
    Party *party = open_party((HostOptions){0});
    for (uint32_t i = 1; i < MAX_PLAYERS; i++) {
        party_add_guest(party, (JoinOptions){.unpredicted = true});
    }
    party_start_round(party);
    party_run(party, 0.5);
    assert_int_equal(lobby_count_players(session_lobby(party->peers[1].session)), MAX_PLAYERS);
    assert_refused(party, (JoinOptions){0}, "full (16 of 16");
    party_crash(&party->peers[MAX_PLAYERS]);
    finish_in_step(party);
}

static void only_the_right_password_gets_in(void **state)
{
    (void)state;
    Party *party = open_party((HostOptions){.password = "swordfish"});
    assert_refused(party, (JoinOptions){.password = "Swordfish"}, "wrong password");
    assert_refused(party, (JoinOptions){0}, "needs one");
    assert_true(session_needs_password(party->peers[1].session));
    assert_true(session_needs_password(party->peers[2].session));
    assert_false(session_was_kicked(party->peers[2].session));
    join_lobby(party, (JoinOptions){.password = "swordfish"});
    assert_int_equal(lobby_count_players(session_lobby(party->peers[0].session)), 2);
    party_destroy(party);
}

static void empty_address_gives_nobody_there(void **state)
{
    (void)state;
    Party *party = open_party((HostOptions){0});
    party_crash(&party->peers[0]);
    assert_refused(party, (JoinOptions){0}, "nobody there");
    party_destroy(party);
}

static void slow_handshake_succeeds_while_the_host_answers(void **state)
{
    (void)state;
    Party *party =
        party_create(party_load_content(0, NULL), (Weather){.delay = 1.2}, (HostOptions){0});
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    assert_between(party_await(party, guest, SESSION_LOBBY, 10), 5, 10);

    guest = party_add_guest(party, (JoinOptions){0});
    party_run(party, 3);
    party_crash(&party->peers[0]);
    assert_reaches(party, guest, SESSION_FAILED, 7);
    assert_contains(session_failure(guest->session), "answered, and then stopped");
    party_destroy(party);
}

static void kicked_guest_is_told_and_stays_out(void **state)
{
    (void)state;
    Party *party = start_party(5, LAN, 1);
    Peer *guest = &party->peers[1];
    session_kick(party->peers[0].session, session_lobby(guest->session)->self);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_reaches(party, guest, SESSION_FAILED, 1);
        assert_contains(session_failure(guest->session), "kicked");
        assert_true(session_was_kicked(guest->session));
        assert_int_equal(lobby_count_players(session_lobby(party->peers[0].session)), 1);
        Error error;
        assert_succeeds(session_rejoin(guest->session, &error), &error);
    }
    party_destroy(party);
}

static void guest_gets_its_own_ship_back_after_a_dropped_link(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 2);
    Peer *guest = &party->peers[1];
    ShipInput input = {.buttons = BUTTON_FIRE};
    guest->controls = steady_controls(&input);
    party_run(party, 1);
    uint32_t seat = session_seat(guest->session);
    uint32_t shots = seat_on_host(party, guest)->shots;
    uint16_t generation = ship_on_host(party, guest)->generation;

    fake_transport_set_cut(guest->transport, true);
    party_run(party, 25);
    assert_true(player_as_seen_by(&party->peers[2], guest)->away);
    Peer *newcomer = party_add_guest(party, (JoinOptions){0});
    assert_reaches(party, newcomer, SESSION_PLAYING, 1);
    assert_int_not_equal(session_seat(newcomer->session), seat);

    Error error;
    assert_succeeds(session_rejoin(guest->session, &error), &error);
    fake_transport_set_cut(guest->transport, false);
    assert_reaches(party, guest, SESSION_PLAYING, 1);
    party_run(party, 0.5);
    assert_int_equal(session_seat(guest->session), seat);
    assert_int_equal(ship_on_host(party, guest)->generation, generation);
    assert_true(shots > 0 && seat_on_host(party, guest)->shots > shots);
    finish_in_step(party);
}

static void saved_token_wins_a_seat_back_only_from_a_crashed_player(void **state)
{
    (void)state;
    setenv("XDG_STATE_HOME", BUILD_FOLDER "/test-homes/test_net_lobby/state", 1);
    const JoinOptions options = {.player_name = "Twin", .keeps_files = true};
    Party *party = start_party(0, LAN, 0);
    Peer *first = party_add_guest(party, options);
    assert_reaches(party, first, SESSION_PLAYING, 1);
    Peer *second = party_add_guest(party, options);
    assert_reaches(party, second, SESSION_PLAYING, 1);
    uint32_t seat = session_seat(second->session);
    assert_int_not_equal(session_seat(first->session), seat);

    party_crash(second);
    Peer *restarted = party_add_guest(party, options);
    assert_reaches(party, restarted, SESSION_PLAYING, 2);
    assert_int_equal(session_seat(restarted->session), seat);
    assert_true(peer_has_heard(first, "Twin 2 rejoined"));
    finish_in_step(party);
}

static void guest_is_told_within_three_seconds_and_carries_on_alone(void **state)
{
    (void)state;
    Party *party = start_party(10, LAN, 2);
    Peer *guest = &party->peers[1];
    party_crash(&party->peers[0]);
    assert_reaches(party, guest, SESSION_FAILED, 3);
    assert_contains(session_failure(guest->session), "the host has gone");
    uint64_t hash = match_hash(session_confirmed_match(guest->session));
    uint32_t seat = session_seat(guest->session);

    assert_true(session_can_carry_on(guest->session));
    session_carry_on(guest->session);
    assert_int_equal(session_role(guest->session), SESSION_SOLO);
    assert_int_equal(match_hash(session_match(guest->session)), hash);
    uint32_t tick = match_tick(session_match(guest->session));
    party_run(party, 1);
    const Match *match = session_match(guest->session);
    assert_near(match_tick(match), tick + 60, 2);
    for (uint32_t i = 0; i < match_seat_count(match); i++) {
        assert_int_equal(match_seat(match, i)->piloted, i == seat);
        assert_int_equal(match_seat(match, i)->taken, i == seat);
    }
    party_destroy(party);
}

static void closing_host_sees_every_guest_to_the_last_tick(void **state)
{
    (void)state;
    Party *party = start_party(5, FOUL_WEATHER, 2);
    Peer *host = &party->peers[0];
    session_say(party->peers[1].session, "sent as the match ends");
    session_close(host->session);
    assert_reaches(party, host, SESSION_CLOSED, 8);
    for (uint32_t i = 1; i <= 2; i++) {
        const Session *guest = party->peers[i].session;
        assert_int_equal(session_phase(guest), SESSION_CLOSED);
        assert_int_equal(match_hash(session_confirmed_match(guest)),
                         match_hash(session_match(host->session)));
    }
    party_destroy(party);
}

static void closing_host_waits_for_a_guest_who_is_still_loading(void **state)
{
    (void)state;
    Party *party = open_party((HostOptions){0});
    Session *host = party->peers[0].session;
    Peer *guest = join_lobby(party, (JoinOptions){0});
    guest->frozen = true;
    party_start_round(party);
    party_run(party, 1);
    session_close(host);
    party_run(party, 10);
    guest->frozen = false;
    assert_reaches(party, guest, SESSION_CLOSED, 1);
    assert_int_equal(match_hash(session_confirmed_match(guest->session)),
                     match_hash(session_match(host)));
    party_destroy(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_made_in_the_lobby_are_flown_in_the_round),
        cmocka_unit_test(every_fighter_can_be_chosen_before_and_during_a_round),
        cmocka_unit_test(player_is_told_that_a_team_is_full),
        cmocka_unit_test(slow_handshake_succeeds_while_the_host_answers),
        cmocka_unit_test(rematch_keeps_the_lobby),
        cmocka_unit_test(names_and_chat_are_printable_bounded_and_paced),
        cmocka_unit_test(seventeenth_player_is_told_that_the_game_is_full),
        cmocka_unit_test(only_the_right_password_gets_in),
        cmocka_unit_test(empty_address_gives_nobody_there),
        cmocka_unit_test(kicked_guest_is_told_and_stays_out),
        cmocka_unit_test(guest_gets_its_own_ship_back_after_a_dropped_link),
        cmocka_unit_test(saved_token_wins_a_seat_back_only_from_a_crashed_player),
        cmocka_unit_test(guest_is_told_within_three_seconds_and_carries_on_alone),
        cmocka_unit_test(closing_host_sees_every_guest_to_the_last_tick),
        cmocka_unit_test(closing_host_waits_for_a_guest_who_is_still_loading),
    };
    return RUN_TESTS(tests);
}

// Each player's own loadout in a LAN game.
#include "tests/net/checks.h"

#define ION_SCOUT "scout/gun=ion_gun"

static Party *open_free_for_all(void)
{
    MatchRules rules = rules_for_hosting(MODE_FREE_FOR_ALL);
    rules.filled_seats = 0;
    rules.respawn_delay = 1;
    return party_create(party_load_content(0, NULL), (Weather){.delay = 0.002},
                        (HostOptions){.round.rules = rules});
}

static Peer *join(Party *party, const char *ship, SessionPhase phase)
{
    Peer *guest = party_add_guest(party, (JoinOptions){.ship = ship});
    assert_reaches(party, guest, phase, 2);
    party_run(party, 0.2);
    return guest;
}

static const char *granted(const Peer *peer)
{
    const Lobby *lobby = session_lobby(peer->session);
    return lobby->players[lobby->self].choice.ship;
}

// As the peer's own machine has it.
static const WeaponDef *first_weapon(const Peer *peer)
{
    const Match *match = session_confirmed_match(peer->session);
    const World *world = match_world(match);
    const Ship *ship = match_ship_of_seat(match, session_seat(peer->session));
    return &world->catalogue->weapons[world_class_of(world, ship)->mounts[0].weapon];
}

static void early_and_late_guests_fly_their_own_loadouts(void **state)
{
    (void)state;
    Party *party = open_free_for_all();
    Peer *early = join(party, NULL, SESSION_LOBBY);
    session_choose(early->session, &(PlayerChoice){.ship = ION_SCOUT});
    party_run(party, 0.2);
    party_start_round(party);
    party_run(party, 1);
    Peer *late = join(party, "scout/gun=needle_gun", SESSION_PLAYING);
    assert_string_equal(first_weapon(early)->name, "ion_gun");
    assert_string_equal(first_weapon(late)->name, "needle_gun");
    assert_string_equal(first_weapon(&party->peers[0])->name, "light_cannon");
    finish_in_step(party);
}

static void host_grants_only_what_fits_and_says_so(void **state)
{
    (void)state;
    Party *party = open_free_for_all();
    Peer *guest = join(party, "scout/launcher=swarm/gun=siege_cannon", SESSION_LOBBY);
    assert_string_equal(granted(guest), "scout/launcher=swarm");
    assert_true(peer_has_heard(guest, "siege_cannon does not fit the hardpoint \"gun\""));

    const char *const refused[] = {"carrier", "/gun=ion_gun", "nothing/="};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        PlayerChoice choice = {0};
        text_copy(choice.ship, sizeof choice.ship, refused[i]);
        session_choose(guest->session, &choice);
        party_run(party, 0.2);
        assert_string_equal(granted(guest), "scout/launcher=swarm");
    }
    assert_true(peer_has_heard(guest, "carrier, is not on offer"));
    party_destroy(party);
}

static void loadout_chosen_in_flight_comes_with_the_next_ship(void **state)
{
    (void)state;
    Party *party = open_free_for_all();
    Peer *guest = join(party, NULL, SESSION_LOBBY);
    ShipInput input = {0};
    guest->controls = steady_controls(&input);
    party_start_round(party);
    party_run(party, 0.5);
    session_choose(guest->session, &(PlayerChoice){.ship = ION_SCOUT});
    party_run(party, 1);
    assert_string_equal(first_weapon(guest)->name, "light_cannon");

    input.buttons = BUTTON_JUMP;
    uint16_t generation = ship_on_host(party, guest)->generation;
    for (int i = 0; i < 20 && ship_on_host(party, guest)->generation == generation; i++) {
        party_run(party, 0.5);
    }
    party_run(party, 0.2);
    assert_string_equal(first_weapon(guest)->name, "ion_gun");
    finish_in_step(party);
}

static void refitted_ship_follows_its_files_as_they_are_saved(void **state)
{
    (void)state;
    Party *party = open_free_for_all();
    Peer *guest = join(party, "modded/gun=ion_gun", SESSION_LOBBY);
    party_start_round(party);
    party_run(party, 0.5);

    Error error;
    Content *fresh = party_load_content(0, "{\"extends\": \"scout\", \"jump_time\": 77}");
    assert_succeeds(session_reload(party->peers[0].session, fresh, &error), &error);
    party_run(party, 1);
    const World *world = match_world(session_match(guest->session));
    assert_near(world_class_of(world, session_ship(guest->session))->jump_time, 77, 0);
    assert_string_equal(first_weapon(guest)->name, "ion_gun");
    content_destroy(fresh);

    fresh = party_load_content(
        0, "{\"extends\": \"scout\", \"parts\": [{\"id\": \"gun\", \"hardpoint\": \"none\"}]}");
    assert_succeeds(session_reload(party->peers[0].session, fresh, &error), &error);
    party_run(party, 1);
    assert_string_equal(first_weapon(guest)->name, "light_cannon");
    assert_string_equal(granted(guest), "modded");
    finish_in_step(party);
    content_destroy(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(early_and_late_guests_fly_their_own_loadouts),
        cmocka_unit_test(host_grants_only_what_fits_and_says_so),
        cmocka_unit_test(loadout_chosen_in_flight_comes_with_the_next_ship),
        cmocka_unit_test(refitted_ship_follows_its_files_as_they_are_saved),
    };
    return RUN_TESTS(tests);
}

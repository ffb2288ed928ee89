#include "tests/net/checks.h"

Party *start_party(uint32_t ai_ships, Weather weather, uint32_t guests)
{
    Party *party = party_create(party_load_content(ai_ships, NULL), weather,
                                (HostOptions){.player_name = "Host"});
    party_start_round(party);
    for (uint32_t i = 0; i < guests; i++) {
        Peer *guest = party_add_guest(
            party, (JoinOptions){.player_name = "Guest", .rollback_limit = UINT32_MAX});
        assert_reaches(party, guest, SESSION_PLAYING, 5);
    }
    party_run(party, 1.5);
    return party;
}

void finish_in_step(Party *party)
{
    Error error;
    assert_succeeds(party_finish(party, &error), &error);
    for (uint32_t i = 0; i < party->peer_count; i++) {
        if (party->peers[i].session) {
            assert_int_equal(session_statistics(party->peers[i].session).repairs, 0);
        }
    }
    party_destroy(party);
}

static ShipInput give_input(void *context, const Match *match, const Ship *ship)
{
    (void)match;
    (void)ship;
    return *(ShipInput *)context;
}

Controls steady_controls(ShipInput *input)
{
    return (Controls){give_input, input};
}

const Seat *seat_on_host(const Party *party, const Peer *guest)
{
    return match_seat(session_match(party->peers[0].session), session_seat(guest->session));
}

const Ship *ship_on_host(const Party *party, const Peer *guest)
{
    return match_ship_of_seat(session_match(party->peers[0].session), session_seat(guest->session));
}

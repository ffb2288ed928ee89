// The part of app/flight.h that spares a solo player dead time: it works time compression, and
// announces checkpoints.
#include "app/flight.h"

#include "game/time_compression.h"
#include "match/mission/mission.h"

#define OFFER_DELAY_SECONDS 3.0 // of quiet, so that the offer does not flicker in a fight

// NULL unless the player has a seat in a solo battle.
static Session *solo_session(const Flight *flight)
{
    const Battle *battle = &flight->shell->battle;
    return battle_is_solo(battle) && session_seat(battle->session) != NO_SEAT ? battle->session
                                                                              : NULL;
}

static const char *find_hindrance(const Session *session)
{
    return time_compression_hindrance(session_match(session), session_seat(session));
}

void flight_toggle_time_compression(Flight *flight)
{
    Session *session = solo_session(flight);
    if (!session) {
        hud_notify(flight->hud, "Time can be compressed only when you fly alone");
    } else if (session_speed(session) > 1) {
        session_compress_time(session, NULL);
    } else if (find_hindrance(session)) {
        hud_notify(flight->hud, find_hindrance(session));
    } else {
        session_compress_time(session, time_compression_speed);
    }
}

// A pupil who is learning one control is not offered another.
static bool is_being_taught(const Session *session)
{
    bool awaits = false;
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        awaits = awaits || mission_awaits_deed(session_match(session), deed);
    }
    return awaits;
}

void flight_follow_pacing(Flight *flight, double played)
{
    const Session *session = solo_session(flight);
    const char *hindrance = session ? find_hindrance(session) : NULL;
    uint32_t speed = session ? session_speed(session) : 1;
    if (flight->speed > 1 && speed == 1) {
        hud_notify(flight->hud, hindrance ? hindrance : "Normal time");
    }
    flight->speed = speed;
    bool quiet = session && !hindrance && !is_being_taught(session);
    flight->seconds_quiet = quiet ? flight->seconds_quiet + played : 0;

    if (flight->checkpoints_told != flight->shell->battle.checkpoints_kept) {
        flight->checkpoints_told = flight->shell->battle.checkpoints_kept;
        hud_notify(flight->hud, "Checkpoint reached");
    }
}

bool flight_offers_time_compression(const Flight *flight)
{
    return flight->speed == 1 && flight->seconds_quiet >= OFFER_DELAY_SECONDS;
}

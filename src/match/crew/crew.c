#include "match/crew/crew.h"

#include <string.h>

#include "core/hash.h"
#include "match/match_state.h"

static const double PITCH_SPREAD = 0.3; // either way, as a share of the voice's

uint32_t crew_count(const Match *match)
{
    return match->roster->airman_count;
}

const Airman *crew_airman(const Match *match, uint32_t index)
{
    ASSERT(index < crew_count(match));
    return &match->roster->airmen[index];
}

const AirmanState *crew_state(const Match *match, uint32_t index)
{
    ASSERT(index < crew_count(match));
    return &match->airmen[index];
}

const SeatTally *crew_tally(const Match *match, uint32_t seat)
{
    ASSERT(seat < match_seat_count(match));
    return &match->tallies[seat];
}

uint32_t crew_in_slot(const Match *match, uint32_t slot)
{
    return slot < match->roster->slot_count ? match->roster->slots[slot].airman : NO_AIRMAN;
}

bool crew_is_pod(const Match *match, uint32_t slot)
{
    uint32_t index = crew_in_slot(match, slot);
    return index != NO_AIRMAN && crew_airman(match, index)->pod_slot == slot;
}

const char *crew_callsign(const Match *match, uint32_t slot)
{
    uint32_t index = crew_in_slot(match, slot);
    return index == NO_AIRMAN ? "" : crew_airman(match, index)->person.callsign;
}

double crew_pitch(const Match *match, uint32_t slot, double voice_pitch)
{
    uint32_t index = crew_in_slot(match, slot);
    if (index != NO_AIRMAN && crew_airman(match, index)->person.pitch > 0) {
        return crew_airman(match, index)->person.pitch;
    }
    const char *callsign = crew_callsign(match, slot);
    const char *name = callsign[0] ? callsign : match_ship_id(match, slot);
    double share = (double)(hash_bytes(0, name, strlen(name)) & UINT8_MAX) / UINT8_MAX;
    return voice_pitch * scalar_lerp(1 - PITCH_SPREAD, 1 + PITCH_SPREAD, share);
}

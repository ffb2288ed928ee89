#include "match/crew/tally.h"

#include <inttypes.h>

static const Field AIRMAN_STATE_FIELDS[] = {
    FIELD(AirmanState, lost_to, FIELD_U32),     FIELD(AirmanState, cause, FIELD_U16),
    FIELD(AirmanState, ejected, FIELD_U16),     FIELD(AirmanState, kills, FIELD_U16),
    FIELD(AirmanState, eject_ticks, FIELD_U16),
};
const RecordType AIRMAN_STATE_RECORD = RECORD_TYPE(AirmanState, AIRMAN_STATE_FIELDS);

static const Field SEAT_TALLY_FIELDS[] = {
    FIELD(SeatTally, parts_shot_off, FIELD_U32), FIELD(SeatTally, parts_destroyed, FIELD_U32),
    FIELD(SeatTally, ejections, FIELD_U32),      FIELD(SeatTally, last_lost_slot, FIELD_U32),
    FIELD(SeatTally, classes, FIELD_U16),        FIELD(SeatTally, kills, FIELD_U16),
};
const RecordType SEAT_TALLY_RECORD = RECORD_TYPE(SeatTally, SEAT_TALLY_FIELDS);

static uint16_t saturating_sum(uint16_t a, uint16_t b)
{
    return (uint16_t)u32_min((uint32_t)a + b, UINT16_MAX);
}

// Classes beyond the list's length count only in the seat's score.
static void add_kills(SeatTally *tally, uint16_t class_index, uint16_t count)
{
    for (uint32_t i = 0; i < TALLY_MOST_CLASSES; i++) {
        if (tally->kills[i] == 0 || tally->classes[i] == class_index) {
            tally->classes[i] = class_index;
            tally->kills[i] = saturating_sum(tally->kills[i], count);
            return;
        }
    }
}

// NULL for a ship with no airman, and for a pod.
static AirmanState *state_of(Match *match, ShipHandle handle)
{
    uint32_t slot = handle_index(handle);
    uint32_t index = handle == NO_SHIP ? NO_AIRMAN : crew_in_slot(match, slot);
    return index == NO_AIRMAN || crew_is_pod(match, slot) ? NULL : &match->airmen[index];
}

static LossCause cause_of_hit(const Catalogue *catalogue, const Event *hit)
{
    if (hit->weapon >= catalogue->weapon_count) {
        return LOSS_PULSE;
    }
    WeaponKind kind = catalogue->weapons[hit->weapon].kind;
    return kind == WEAPON_BEAM ? LOSS_BEAM : kind == WEAPON_BOLT ? LOSS_GUNFIRE : LOSS_MISSILE;
}

// The last blow before a ship's destruction, among the tick's events, is the one that did it.
static LossCause cause_of_loss(const World *world, const Event *loss)
{
    for (const Event *event = loss; event-- != world->events.events;) {
        if (event->type == EVENT_HIT && event->ship == loss->ship) {
            return cause_of_hit(world->catalogue, event);
        }
        if (event->type == EVENT_COLLISION &&
            (event->ship == loss->ship || event->other == loss->ship)) {
            return LOSS_COLLISION;
        }
    }
    return LOSS_UNKNOWN;
}

static void note_loss(Match *match, const Event *loss, bool is_open)
{
    AirmanState *state = state_of(match, loss->ship);
    if (state) {
        state->lost_to = loss->other;
        if (state->eject_ticks < ticks_from_seconds(EJECT_SECONDS)) {
            state->cause = (uint16_t)cause_of_loss(match->world, loss);
        }
    }
    uint32_t seat = match_seat_of(match, handle_index(loss->ship));
    if (seat != NO_SEAT && is_open) {
        match->tallies[seat].last_lost_slot = handle_index(loss->ship) + 1;
        match->tallies[seat].ejections += state && state->ejected;
    }
}

static void credit_attacker(Match *match, const Event *event)
{
    const Ship *victim = world_find_ship(match->world, event->ship);
    uint32_t slot = handle_index(event->other);
    if (!victim || event->other == NO_SHIP ||
        !teams_are_hostile(match->world->ships[slot].team, victim->team)) {
        return;
    }
    uint32_t seat = match_seat_of(match, slot);
    AirmanState *state = state_of(match, event->other);
    if (event->type == EVENT_DESTROYED && state &&
        (seat == NO_SEAT || !match->seats[seat].piloted)) {
        state->kills = saturating_sum(state->kills, 1);
    }
    if (seat == NO_SEAT) {
        return;
    }
    SeatTally *tally = &match->tallies[seat];
    if (event->type == EVENT_DESTROYED) {
        add_kills(tally, victim->class_index, 1);
    } else if (event->type == EVENT_PART_LOST) {
        tally->parts_shot_off += part_mask_count(event->parts);
    } else {
        tally->parts_destroyed++;
    }
}

void tally_observe(Match *match)
{
    const EventList *list = &match->world->events;
    bool is_open = match->result.outcome == OUTCOME_OPEN;
    for (const Event *event = list->events; event < list->events + list->count; event++) {
        if (event->type == EVENT_DESTROYED) {
            note_loss(match, event, is_open);
        }
        if (is_open && (event->type == EVENT_DESTROYED || event->type == EVENT_PART_LOST ||
                        event->type == EVENT_PART_DESTROYED)) {
            credit_attacker(match, event);
        }
    }
}

void tally_convert(Match *match, const Catalogue *catalogue)
{
    const Catalogue *old = match->world->catalogue;
    for (uint32_t seat = 0; seat < match->roster->seat_count; seat++) {
        SeatTally *tally = &match->tallies[seat];
        SeatTally before = *tally;
        for (uint32_t i = 0; i < TALLY_MOST_CLASSES; i++) {
            tally->classes[i] = tally->kills[i] = 0;
        }
        for (uint32_t i = 0; i < TALLY_MOST_CLASSES && before.kills[i] > 0; i++) {
            uint32_t index = catalogue_find_class(catalogue, old->classes[before.classes[i]].name);
            if (index != NO_CLASS) {
                add_kills(tally, (uint16_t)index, before.kills[i]);
            }
        }
    }
}

bool tally_validate(const Match *match, Error *error)
{
    const Roster *roster = match->roster;
    for (uint32_t i = 0; i < roster->airman_count; i++) {
        const AirmanState *state = &match->airmen[i];
        if (state->cause >= LOSS_CAUSE_COUNT ||
            (state->lost_to != NO_SHIP && handle_index(state->lost_to) >= roster->slot_count)) {
            return FAIL(error, "airmen[%" PRIu32 "] was lost to nothing in this match", i);
        }
    }
    for (uint32_t seat = 0; seat < roster->seat_count; seat++) {
        const SeatTally *tally = &match->tallies[seat];
        bool is_sound = tally->last_lost_slot <= roster->slot_count;
        for (uint32_t i = 0; i < TALLY_MOST_CLASSES; i++) {
            is_sound &= tally->classes[i] < match->world->catalogue->class_count;
        }
        if (!is_sound) {
            return FAIL(error, "tallies[%" PRIu32 "] names no slot or class of this match", seat);
        }
    }
    return true;
}

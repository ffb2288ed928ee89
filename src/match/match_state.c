#include "match/match_state.h"
#include "match/crew/tally.h"

static const Field SEAT_FIELDS[] = {
    FIELD(Seat, damage_dealt, FIELD_F64), FIELD(Seat, slot, FIELD_U32),
    FIELD(Seat, kills, FIELD_U32),        FIELD(Seat, deaths, FIELD_U32),
    FIELD(Seat, shots, FIELD_U32),        FIELD(Seat, hits, FIELD_U32),
    FIELD(Seat, arrival_tick, FIELD_U32), FIELD(Seat, team, FIELD_U16),
    FIELD(Seat, class_index, FIELD_U16),  FIELD(Seat, taken, FIELD_U16),
    FIELD(Seat, piloted, FIELD_U16),
};
static const RecordType SEAT_RECORD = RECORD_TYPE(Seat, SEAT_FIELDS);

static const Field RESULT_FIELDS[] = {
    FIELD(MatchResult, outcome, FIELD_U16),
    FIELD(MatchResult, winner, FIELD_U16),
    FIELD(MatchResult, leaderless_ticks, FIELD_U32),
    FIELD(MatchResult, decided_by, FIELD_U32),
};
static const RecordType RESULT_RECORD = RECORD_TYPE(MatchResult, RESULT_FIELDS);

static const Field OBJECTIVE_STATE_FIELDS[] = {
    FIELD(ObjectiveState, status, FIELD_U32),     FIELD(ObjectiveState, progress, FIELD_U32),
    FIELD(ObjectiveState, needed, FIELD_U32),     FIELD(ObjectiveState, age, FIELD_U32),
    FIELD(ObjectiveState, counted, FIELD_U32),    FIELD(ObjectiveState, lost, FIELD_U32),
    FIELD(ObjectiveState, called_off, FIELD_U32), FIELD(ObjectiveState, prospect, FIELD_U32),
};
static const RecordType OBJECTIVE_STATE_RECORD =
    RECORD_TYPE(ObjectiveState, OBJECTIVE_STATE_FIELDS);

static const Field TRIGGER_STATE_FIELDS[] = {
    FIELD(TriggerState, due_tick, FIELD_U32),
    FIELD(TriggerState, firings, FIELD_U32),
    FIELD(TriggerState, prospect, FIELD_U32),
};
static const RecordType TRIGGER_STATE_RECORD = RECORD_TYPE(TriggerState, TRIGGER_STATE_FIELDS);

static const Field MISSION_SLOT_FIELDS[] = {
    FIELD(MissionSlot, arrivals_left, FIELD_U16),
    FIELD(MissionSlot, order, FIELD_U16),
    FIELD(MissionSlot, route, FIELD_U16),
    FIELD(MissionSlot, briefed_generation, FIELD_U16),
};
static const RecordType MISSION_SLOT_RECORD = RECORD_TYPE(MissionSlot, MISSION_SLOT_FIELDS);

static const Field COUNTED_SHIP_FIELDS[] = {
    FIELD(CountedShip, handle, FIELD_U32),
    FIELD(CountedShip, scan_ticks, FIELD_U32),
};
static const RecordType COUNTED_SHIP_RECORD = RECORD_TYPE(CountedShip, COUNTED_SHIP_FIELDS);

static const Field VARIABLE_FIELDS[] = {FIELD(VariableState, value, FIELD_F64)};
static const RecordType VARIABLE_RECORD = RECORD_TYPE(VariableState, VARIABLE_FIELDS);

static const Field BERTH_FIELDS[] = {
    FIELD(Berth, work_left, FIELD_F64),
    FIELD(Berth, aboard, FIELD_U32),
    FIELD(Berth, scrambled, FIELD_U16),
    FIELD(Berth, has_landed, FIELD_U16),
};
static const RecordType BERTH_RECORD = RECORD_TYPE(Berth, BERTH_FIELDS);

void match_state(const Match *match, StateArray arrays[MATCH_STATE_ARRAYS])
{
    world_state(match->world, arrays);
    pilots_state(match->pilots, arrays + WORLD_STATE_ARRAYS);
    StateArray *own = arrays + WORLD_STATE_ARRAYS + PILOTS_STATE_ARRAYS;
    own[0] =
        (StateArray){"seats", &SEAT_RECORD, (Seat *)match->seats, NULL, match->roster->seat_count};
    own[1] = (StateArray){"result", &RESULT_RECORD, (MatchResult *)&match->result, NULL, 1};
    const MissionIndex *mission = &match->roster->mission;
    own[2] = (StateArray){"objectives", &OBJECTIVE_STATE_RECORD,
                          (ObjectiveState *)match->objectives, NULL, mission->objective_count};
    own[3] = (StateArray){"triggers", &TRIGGER_STATE_RECORD, (TriggerState *)match->triggers, NULL,
                          mission->trigger_count};
    own[4] = (StateArray){"mission_slots", &MISSION_SLOT_RECORD, match->mission_slots, NULL,
                          mission->slot_count};
    own[5] = (StateArray){"counted_ships", &COUNTED_SHIP_RECORD, match->counted_ships, NULL,
                          mission->mark_count};
    own[6] = (StateArray){"airmen", &AIRMAN_STATE_RECORD, match->airmen, NULL,
                          match->roster->airman_count};
    own[7] = (StateArray){"tallies", &SEAT_TALLY_RECORD, (SeatTally *)match->tallies, NULL,
                          match->roster->seat_count};
    own[8] = (StateArray){"variables", &VARIABLE_RECORD, (VariableState *)match->variables, NULL,
                          match->roster->scenario.variable_count};
    own[9] = (StateArray){"berths", &BERTH_RECORD, match->berths, NULL,
                          match->roster->carried.berth_count};
}

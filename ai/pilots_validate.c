// The pilots' self-checks.
#include "ai/pilot.h"

static const double WIDEST_SCAN = 1e9; // metres

static bool validate_mind(const Pilots *pilots, const World *world, const Mind *mind, Error *error)
{
    if (mind_has(mind, MIND_SEATED) && mind->profile >= pilots->setup.definitions->profile_count) {
        return FAIL(error, "there is no profile %u", mind->profile);
    }
    if (mind->persona.voice > pilots->setup.definitions->voice_count ||
        mind->persona.experience > FULL_EXPERIENCE) {
        return FAIL(error, "its voice or its experience is out of range");
    }
    if (mind->wing > pilots->wing_count || mind->place >= WORLD_MAX_SHIPS) {
        return FAIL(error, "there is no place %u in wing %u", mind->place, mind->wing);
    }
    if (mind->band >= BAND_COUNT || mind->pattern >= PATTERN_COUNT || mind->order >= ORDER_COUNT ||
        mind->manoeuvre >= MANOEUVRE_COUNT || mind->resolve >= RESOLVE_COUNT) {
        return FAIL(error, "its band, pattern, order, manoeuvre or resolve is unknown");
    }
    if (!scalar_is_share(mind->morale) || !scalar_is_share(mind->temper) ||
        !scalar_is_share(mind->steadiness) || !scalar_is_share(mind->scan_radius / WIDEST_SCAN) ||
        mind->friends < 0 || mind->enemies < 0) {
        return FAIL(error, "its morale, steadiness, scan radius or odds are out of range");
    }
    if (mind->journey.stage >= JOURNEY_STAGE_COUNT || mind->route.leg >= LEG_COUNT ||
        mind->route.waypoint_count > ROUTE_MAX_WAYPOINTS || mind->task.kind >= TASK_KIND_COUNT) {
        return FAIL(error, "its journey, its route or its task is out of range");
    }
    if (mind->sortie.stage >= SORTIE_STAGE_COUNT) {
        return FAIL(error, "its sortie is at no known stage");
    }
    if (mind->broadside > COUNT_OF(pilots->airframes->broadsides)) {
        return FAIL(error, "it has no broadside %u", mind->broadside);
    }
    if (mind->hazard_count > MIND_MAX_HAZARDS) {
        return FAIL(error, "it has %u hazards", mind->hazard_count);
    }
    for (uint32_t i = 0; i < mind->hazard_count; i++) {
        if (mind->hazards[i] >= world->ship_count + world->wreck_capacity) {
            return FAIL(error, "its hazard %u is neither a ship nor a wreck", mind->hazards[i]);
        }
    }
    return true;
}

static bool validate_numbers(const Pilots *pilots, Error *error)
{
    Pilots reading = *pilots; // pilots_state hands out pointers that can write
    StateArray arrays[PILOTS_STATE_ARRAYS];
    pilots_state(&reading, arrays);
    return state_arrays_validate(arrays, PILOTS_STATE_ARRAYS, error);
}

bool pilots_validate(const Pilots *pilots, const World *world, Error *error)
{
    if (pilots->mind_count != world->ship_count) {
        return FAIL(error, "%u minds do not fit %u slots", pilots->mind_count, world->ship_count);
    }
    if (!validate_numbers(pilots, error)) {
        return false;
    }
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        if (!validate_mind(pilots, world, &pilots->minds[slot], error)) {
            error_add_context(error, "minds[%u]", slot);
            return false;
        }
    }
    for (uint32_t i = 0; i < pilots->wing_count; i++) {
        if (pilots->wings[i].last_slot >= pilots->mind_count) {
            return FAIL(error, "wings[%u]: its slots run past the end", i);
        }
    }
    return true;
}

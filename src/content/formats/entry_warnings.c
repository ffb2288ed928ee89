#include "content/formats/entry_warnings.h"

#include "content/formats/formats.h"
#include "match/definitions.h"

static bool is_armed(const ShipClass *ship_class)
{
    return ship_class->mount_count > 0 || ship_class->pulse.sides > 0;
}

// Whoever writes "neutral" or "none" means it, so only a key that is left out gets a warning.
static void review_allegiance(ReadContext *reading, const JsonValue *object,
                              const ScenarioShip *entry, const ShipClass *ship_class)
{
    bool has_team = json_member(object, "team") != NULL;
    if (!has_team && text_equal(entry->pilot, PILOT_PLAYER)) {
        read_context_warning(
            reading, object,
            "the player's ship \"%s\" has no \"team\", so it is neutral and has no enemies",
            entry->id);
    } else if (!has_team && scenario_entry_has_pilot(entry) && is_armed(ship_class)) {
        read_context_warning(
            reading, object,
            "\"%s\" has weapons and a pilot but no \"team\", so it is neutral and fights nobody",
            entry->id);
    } else if (has_team && !json_member(object, "pilot") &&
               ship_class->armed_parts[SYSTEM_TURRET] > 0 &&
               !text_equal_but_for_case(entry->team, NEUTRAL_TEAM_NAME)) {
        read_context_warning(reading, object,
                             "\"%s\" has no \"pilot\", so its turrets never fire; write \"pilot\": "
                             "\"none\" if that is meant",
                             entry->id);
    }
}

static bool can_turn(const ShipClass *ship_class, TurnAxis axis)
{
    return ship_class->flight.turn_rates[axis] > 0;
}

// A step that only lets go of a control is left alone.
static void review_step(ReadContext *reading, const JsonValue *json, const ScriptStep *step,
                        const ShipClass *ship)
{
    const double *values = step->values;
    bool moves = ship->flight.top_speed > 0;
    bool strafes = moves && ship->flight.strafe > 0;
    const KeyUse uses[] = {
        {json, "throttle", moves || values[SCRIPT_THROTTLE] == 0, "on a class that cannot fly"},
        {json, "strafe_x", strafes || values[SCRIPT_STRAFE_X] == 0,
         "on a class that cannot strafe"},
        {json, "strafe_y", strafes || values[SCRIPT_STRAFE_Y] == 0,
         "on a class that cannot strafe"},
        {json, "pitch", can_turn(ship, TURN_PITCH) || values[SCRIPT_PITCH] == 0,
         "on a class that cannot pitch"},
        {json, "yaw", can_turn(ship, TURN_YAW) || values[SCRIPT_YAW] == 0,
         "on a class that cannot yaw"},
        {json, "roll", can_turn(ship, TURN_ROLL) || values[SCRIPT_ROLL] == 0,
         "on a class that cannot roll"},
        {json, "boost", ship->flight.boost > 1 || values[SCRIPT_BOOST] == 0,
         "on a class with no boost"},
        {json, "fire", ship->armed_parts[SYSTEM_GUN] > 0 || values[SCRIPT_FIRE] == 0,
         "on a class with no guns"},
        {json, "pulse", ship->pulse.sides > 0 || values[SCRIPT_PULSE] == 0,
         "on a class with no pulse"},
        {json, "shield_centre", ship->shields.capacity > 0, "on a class with no shields"},
    };
    format_review_keys(reading, uses, COUNT_OF(uses));
}

void entry_warnings_add(ReadContext *reading, const JsonValue *object, const ScenarioShip *entry)
{
    const Catalogue *catalogue = &reading->definitions->catalogue;
    const ShipClass *ship_class =
        &catalogue->classes[catalogue_find_class(catalogue, entry->class_name)];
    bool scripted = text_equal(entry->pilot, PILOT_SCRIPT);
    bool has_ai = scenario_entry_has_pilot(entry) && !text_equal(entry->pilot, PILOT_PLAYER);
    const KeyUse uses[] = {
        {object, "pilot", !has_ai || ship_class->role != ROLE_SCENERY, "on scenery"},
        {object, "script", scripted, "unless the pilot is \"script\""},
        {object, "morale", scenario_entry_has_pilot(entry), "without an AI pilot"},
        {object, "shield_centre", ship_class->shields.capacity > 0, "on a class with no shields"},
    };
    format_review_keys(reading, uses, COUNT_OF(uses));
    review_allegiance(reading, object, entry, ship_class);
    const JsonValue *script = json_member(object, "script");
    for (uint32_t i = 0; scripted && i < entry->script_count; i++) {
        review_step(reading, &script->items[i], &entry->script[i], ship_class);
    }
}

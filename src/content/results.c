#include "content/results.h"

#include "content/refit.h"
#include "match/crew/crew.h"
#include "match/flight_deck.h"
#include "match/mission/mission.h"

const char *results_winner(const Match *match)
{
    return match_outcome(match) == OUTCOME_WON ? match_team_name(match, match_winner(match)) : NULL;
}

static void write_body(JsonWriter *writer, const Body *body)
{
    Quat q = body->orientation;
    json_write_vector(writer, "position", body->position);
    json_write_vector(writer, "velocity", body->velocity);
    json_write_numbers(writer, "orientation", (double[]){q.x, q.y, q.z, q.w}, 4);
    json_write_vector(writer, "spin", dvec3_scale(body->spin, degrees_from_radians(1)));
}

static void write_part_ids(JsonWriter *writer, const char *key, const ShipClass *ship_class,
                           PartMask parts)
{
    json_begin_array(writer, key, LAYOUT_ONE_LINE);
    parts = part_mask_common(parts, ship_class->compound.parts);
    FOR_EACH_PART (part, &parts) {
        json_write_text(writer, NULL, ship_class->parts[part].id);
    }
    json_end(writer);
}

static void write_wreck_id(JsonWriter *writer, const char *key, uint32_t serial)
{
    char id[NAME_SIZE];
    text_format(id, sizeof id, "wreck#%u", serial);
    json_write_text(writer, key, id);
}

static void write_wrecks(JsonWriter *writer, const Match *match)
{
    const World *world = match_world(match);
    json_begin_array(writer, "wrecks", LAYOUT_LINES);
    for (const Wreck *wreck = world->wrecks; wreck < world->wrecks + world->wreck_count; wreck++) {
        if (wreck->serial == 0) {
            continue;
        }
        json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
        write_wreck_id(writer, "id", wreck->serial);
        json_write_text(writer, "from", match_ship_id(match, handle_index(wreck->from)));
        write_part_ids(writer, "parts", &world->catalogue->classes[wreck->class_index],
                       wreck->parts);
        json_write_number(writer, "mass",
                          world_compound_at(world, world_id_of_wreck(world, wreck))->mass);
        write_body(writer, &wreck->body);
        json_end(writer);
    }
    json_end(writer);
}

const char *results_status_of(const Match *match, uint32_t slot)
{
    return flight_deck_holds(match, slot)
               ? "aboard"
               : SHIP_STATUS_NAMES[match_world(match)->ships[slot].status];
}

static void write_ship(JsonWriter *writer, const Match *match, uint32_t slot)
{
    const World *world = match_world(match);
    const Ship *ship = &world->ships[slot];
    const ShipClass *ship_class = world_class_of(world, ship);
    json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(writer, "id", match_ship_id(match, slot));
    json_write_text(writer, "class", ship_class->model);
    refit_write_fittings(writer, "loadout", ship_class->name);
    if (crew_callsign(match, slot)[0]) {
        json_write_text(writer, "callsign", crew_callsign(match, slot));
    }
    json_write_text(writer, "team", match_entry_of(match, slot)->team);
    json_write_text(writer, "status", results_status_of(match, slot));
    write_body(writer, &ship->body);
    const Compound *compound = world_compound_of(world, ship);
    json_write_number(writer, "mass", compound->mass);
    write_part_ids(writer, "lost_parts", ship_class,
                   part_mask_without(ship_class->compound.parts, compound->parts));

    json_begin_object(writer, "parts", LAYOUT_ONE_LINE);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        json_write_number(writer, ship_class->parts[i].id, world_parts_of(world, ship)[i].fraction);
    }
    json_end(writer);
    json_begin_object(writer, "shields", LAYOUT_ONE_LINE);
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_write_number(writer, SIDE_NAMES[side], ship->shields[side]);
    }
    json_end(writer);

    PilotReport pilot = pilots_report(match_pilots(match), world, slot);
    json_write_number(writer, "morale", pilot.seated ? pilot.morale : (double)NAN);
    json_write_text(writer, "pattern", pilot.seated ? PATTERN_NAMES[pilot.pattern] : NULL);
    json_end(writer);
}

static void write_objectives(JsonWriter *writer, const Match *match)
{
    json_begin_array(writer, "objectives", LAYOUT_LINES);
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        const Objective *objective = &match_scenario(match)->objectives[i];
        json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
        json_write_text(writer, "id", objective->id);
        json_write_text(writer, "text", objective->text);
        json_write_text(writer, "status",
                        OBJECTIVE_STATUS_NAMES[mission_objective(match, i)->status]);
        json_end(writer);
    }
    json_end(writer);
}

void results_describe_outcome(const Match *match, char text[RESULTS_OUTCOME_SIZE])
{
    static const char *const words[OUTCOME_COUNT] = {[OUTCOME_OPEN] = "undecided",
                                                     [OUTCOME_WON] = " wins",
                                                     [OUTCOME_DRAWN] = "a draw",
                                                     [OUTCOME_LOST] = "the mission is lost"};
    char winner[NAME_SIZE];
    text_copy_printable(winner, sizeof winner, results_winner(match) ? results_winner(match) : "");
    text_format(text, RESULTS_OUTCOME_SIZE, "%s%s", winner, words[match_outcome(match)]);
}

void results_write_match(JsonWriter *writer, const Match *match)
{
    static const char *const outcomes[OUTCOME_COUNT] = {[OUTCOME_OPEN] = "open",
                                                        [OUTCOME_WON] = "won",
                                                        [OUTCOME_DRAWN] = "drawn",
                                                        [OUTCOME_LOST] = "lost"};
    json_write_number(writer, "ticks", match_tick(match));
    json_write_hash(writer, "hash", match_hash(match));
    json_write_text(writer, "outcome", outcomes[match_outcome(match)]);
    json_write_text(writer, "winner", results_winner(match));
    json_begin_array(writer, "ships", LAYOUT_LINES);
    const World *world = match_world(match);
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        if (world->ships[slot].status != SHIP_ABSENT || match_entry_of(match, slot)->spare == 0) {
            write_ship(writer, match, slot);
        }
    }
    json_end(writer);
    write_wrecks(writer, match);
    write_objectives(writer, match);
}

// These give NULL where an event names nothing.

static const char *ship_id(const Match *match, ShipHandle handle)
{
    uint32_t slot = handle_index(handle);
    return handle != 0 && slot < match_world(match)->ship_count ? match_ship_id(match, slot) : NULL;
}

static const char *part_id(const World *world, ShipHandle handle, uint32_t part)
{
    const Ship *ship = world_find_ship(world, handle);
    const ShipClass *ship_class = ship ? world_class_of(world, ship) : NULL;
    return ship_class && part < ship_class->part_count ? ship_class->parts[part].id : NULL;
}

static const char *body_part_id(const World *world, ShipHandle handle, uint32_t serial,
                                uint32_t part)
{
    const Wreck *wreck = world_find_wreck(world, serial);
    return wreck ? world->catalogue->classes[wreck->class_index].parts[part].id
                 : part_id(world, handle, part);
}

// A wreck's id stands in where there is no ship.
static void write_body_id(JsonWriter *writer, const char *key, const Match *match,
                          ShipHandle handle, uint32_t serial)
{
    if (handle == NO_SHIP && serial != 0) {
        write_wreck_id(writer, key, serial);
    } else {
        json_write_text(writer, key, ship_id(match, handle));
    }
}

static void write_part_details(JsonWriter *writer, const Match *match, const Event *event)
{
    const World *world = match_world(match);
    if (event->type == EVENT_COLLISION) {
        write_body_id(writer, "other", match, event->other, event->other_wreck);
        json_write_text(writer, "part",
                        body_part_id(world, event->ship, event->wreck, event->part));
        json_write_text(writer, "other_part",
                        body_part_id(world, event->other, event->other_wreck, event->other_part));
        json_write_number(writer, "closing_speed", event->amount);
        return;
    }
    json_write_text(writer, "part",
                    event->type == EVENT_WRECK_HIT
                        ? body_part_id(world, NO_SHIP, event->wreck, event->part)
                        : part_id(world, event->ship, event->part));
    json_write_text(writer, "by", ship_id(match, event->other));
    if (event->type == EVENT_PART_LOST) {
        write_part_ids(writer, "parts",
                       world_class_of(world, &world->ships[handle_index(event->ship)]),
                       event->parts);
        write_wreck_id(writer, "wreck", event->wreck);
    }
}

static const char *weapon_name(const Catalogue *catalogue, uint32_t weapon)
{
    if (weapon == WEAPON_OF_PULSE) {
        return "pulse";
    }
    return weapon < catalogue->weapon_count ? catalogue->weapons[weapon].name : NULL;
}

static void write_radio_text(JsonWriter *writer, const Match *match, const Event *event)
{
    const char *names[RADIO_NAME_COUNT];
    for (RadioName name = 0; name < RADIO_NAME_COUNT; name++) {
        ShipHandle handle = pilots_radio_subject(event, name);
        const char *callsign = crew_callsign(match, handle_index(handle));
        names[name] = callsign[0] || handle == NO_SHIP ? callsign : ship_id(match, handle);
    }
    char text[MISSION_LINE_SIZE];
    pilots_radio_fill(pilots_radio_text(&match_definitions(match)->ai, event), names, text,
                      sizeof text);
    json_write_text(writer, "text", text);
}

static void write_details(JsonWriter *writer, const Match *match, const Event *event)
{
    const World *world = match_world(match);
    const char *other = ship_id(match, event->other);
    const char *part = part_id(world, event->ship, event->part);
    const char *weapon = weapon_name(world->catalogue, event->weapon);
    switch (event->type) {
    case EVENT_SHOT:
        json_write_text(writer, "part", part);
        json_write_text(writer, "weapon", weapon);
        break;
    case EVENT_HIT:
        json_write_text(writer, "by", other);
        json_write_text(writer, "weapon", weapon);
        json_write_text(writer, "part", part);
        json_write_text(writer, "shield", SIDE_NAMES[event->side]);
        json_write_number(writer, "shield_damage", event->shield_damage);
        json_write_number(writer, "part_damage", event->part_damage);
        json_write_number(writer, "armour_stopped", event->amount);
        break;
    case EVENT_WRECK_HIT:
        json_write_text(writer, "weapon", weapon);
        write_part_details(writer, match, event);
        break;
    case EVENT_COLLISION:
    case EVENT_PART_DESTROYED:
    case EVENT_PART_LOST:
    case EVENT_PART_RESTORED:
        write_part_details(writer, match, event);
        break;
    case EVENT_DESTROYED:
    case EVENT_REARMED:
        json_write_text(writer, "by", other);
        break;
    case EVENT_LAUNCHED:
    case EVENT_LANDED:
        json_write_text(writer, "carrier", other);
        break;
    case EVENT_BURST:
        json_write_text(writer, "weapon", weapon);
        break;
    case EVENT_PULSE:
        json_write_number(writer, "radius", event->amount);
        break;
    case EVENT_ORDER:
        json_write_text(writer, "order", ORDER_NAMES[event->code]);
        json_write_text(writer, "target", other);
        break;
    case EVENT_PATTERN:
        json_write_text(writer, "pattern", PATTERN_NAMES[event->code]);
        json_write_number(writer, "morale", event->amount);
        break;
    case EVENT_RADIO:
        json_write_text(writer, "cue", CUE_NAMES[event->code]);
        write_radio_text(writer, match, event);
        break;
    case EVENT_EJECTED:
        json_write_text(writer, "pod", other);
        break;
    case EVENT_TAKEN_OVER:
        json_write_text(writer, "from", other);
        break;
    case EVENT_OBJECTIVE:
        json_write_text(writer, "objective", match_scenario(match)->objectives[event->part].id);
        json_write_text(writer, "status", OBJECTIVE_STATUS_NAMES[event->code]);
        break;
    case EVENT_MESSAGE:
        json_write_text(writer, "from", match_scenario(match)->triggers[event->part].from);
        json_write_text(writer, "text", match_scenario(match)->triggers[event->part].say);
        break;
    default:
        break;
    }
}

void results_write_events(JsonWriter *writer, const Match *match)
{
    const EventList *list = &match_world(match)->events;
    for (uint32_t i = 0; i < list->count; i++) {
        const Event *event = &list->events[i];
        json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
        json_write_number(writer, "tick", event->tick);
        json_write_text(writer, "type", EVENT_TYPE_NAMES[event->type]);
        write_body_id(writer, "ship", match, event->ship, event->wreck);
        write_details(writer, match, event);
        json_end(writer);
    }
}

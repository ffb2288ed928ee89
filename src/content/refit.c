#include "content/refit.h"

#include "content/formats/formats.h"

static void write_flight(JsonWriter *writer, const FlightDef *flight, double agility)
{
    static const char *const axes[TURN_AXIS_COUNT] = {"pitch", "yaw", "roll"};
    json_begin_object(writer, "flight", LAYOUT_ONE_LINE);
    json_write_number(writer, "acceleration",
                      scalar_min(flight->acceleration * agility, MOST_ACCELERATION));
    json_write_number(writer, "side_acceleration",
                      scalar_min(flight->side_acceleration * agility, MOST_ACCELERATION));
    json_begin_object(writer, "turn_rates", LAYOUT_ONE_LINE);
    for (TurnAxis axis = 0; axis < TURN_AXIS_COUNT; axis++) {
        json_write_number(writer, axes[axis],
                          scalar_min(flight->turn_rates[axis] * agility, MOST_TURN_RATE));
    }
    json_end(writer);
    json_end(writer);
}

void refit_write_ship(JsonWriter *writer, const Loadout *loadout, const Catalogue *catalogue)
{
    const ShipClass *ship_class = &catalogue->classes[loadout->class_index];
    json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(writer, "extends", ship_class->name);
    json_write_text(writer, "name", ship_class->title);
    if (ship_class->flight.response > 0) { // or else its file has no "flight" to change
        write_flight(writer, &ship_class->flight, loadout_agility(loadout, catalogue));
    }
    json_begin_array(writer, "parts", LAYOUT_ONE_LINE);
    for (uint32_t i = 0; i < ship_class->hardpoint_count; i++) {
        json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
        json_write_text(writer, "id", ship_class->hardpoints[i].id);
        json_write_text(writer, "weapon", catalogue->weapons[loadout->weapons[i]].name);
        json_write_number(writer, "mass", loadout_part_mass(loadout, catalogue, i));
        if (ship_class_hardpoint_part(ship_class, i)->system == SYSTEM_LAUNCHER) {
            json_write_integer(writer, "ammo", loadout_rounds(loadout, catalogue, i));
        }
        json_end(writer);
    }
    json_end(writer);
    json_end(writer);
}

void refit_write_fittings(JsonWriter *writer, const char *key, const char *name)
{
    Fitting fitting;
    if (loadout_next_fitting(&name, &fitting)) {
        json_begin_object(writer, key, LAYOUT_ONE_LINE);
        do {
            json_write_text(writer, fitting.hardpoint, fitting.weapon);
        } while (loadout_next_fitting(&name, &fitting));
        json_end(writer);
    }
}

#include "content/formats/formats.h"

#include "content/formats/part.h"
#include "content/formats/ship_warnings.h"
#include "content/loader.h"
#include "sim/loadout.h"

typedef struct ShipDraft {
    ShipClass ship;
    PartDraft *parts;
    uint32_t part_count;
} ShipDraft;

static const Property TURN_RATES[] = {
    {NUMBER("pitch", FlightDef, turn_rates[TURN_PITCH]), .range = {0, MOST_TURN_RATE},
     .preset = {100}, .unit = "degrees/s", .help = "The nose moves up or down at this rate."},
    {NUMBER("yaw", FlightDef, turn_rates[TURN_YAW]), .range = {0, MOST_TURN_RATE}, .preset = {90},
     .unit = "degrees/s", .help = "The nose moves left or right at this rate."},
    {NUMBER("roll", FlightDef, turn_rates[TURN_ROLL]), .range = {0, MOST_TURN_RATE},
     .preset = {150}, .unit = "degrees/s", .help = "The ship rolls about its nose at this rate."},
};

static const PropertyTable TURN_RATES_TABLE = {TABLE(FlightDef, TURN_RATES)};

static const Property FLIGHT[] = {
    {NUMBER("top_speed", FlightDef, top_speed), .range = {0, MOST_SPEED}, .preset = {85},
     .unit = "m/s", .help = "The ship reaches this speed at full throttle, without boost."},
    {NUMBER("acceleration", FlightDef, acceleration), .range = {0, MOST_ACCELERATION},
     .preset = {40}, .unit = "m/s^2",
     .help = "The ship accelerates this fast along its nose, whatever its mass."},
    {NUMBER("side_acceleration", FlightDef, side_acceleration), .range = {0, MOST_ACCELERATION},
     .unit = "m/s^2",
     .help =
         "The ship accelerates this fast across its nose. With 0 it is the same as acceleration."},
    {NUMBER("strafe", FlightDef, strafe), .range = {0, 1}, .preset = {0.5},
     .help = "The ship flies sideways and backwards at this share of its top speed."},
    {.key = "turn_rates",
     ITEM(PROPERTY_OBJECT, FlightDef),
     .table = &TURN_RATES_TABLE,
     .help = "The ship turns at these rates with the stick hard over."},
    {NUMBER("response", FlightDef, response), .range = {0, 600}, .above = true, .preset = {0.3},
     .unit = "s", .help = "The ship takes this long to reach its full turn rate from rest."},
    {NUMBER("boost", FlightDef, boost), .range = {1, 20}, .preset = {1.8},
     .help = "Boost multiplies speed and acceleration by this. With 1 the ship has no boost."},
    {NUMBER("boost_time", FlightDef, boost_time), .range = {0, MOST_SECONDS}, .above = true,
     .preset = {5}, .unit = "s", .help = "A full store of boost lasts this long."},
    {NUMBER("boost_recharge", FlightDef, boost_recharge), .range = {0, MOST_SECONDS}, .above = true,
     .preset = {10}, .unit = "s", .help = "An empty store of boost takes this long to refill."},
};

static const Property SHIELDS[] = {
    {NUMBER("capacity", StoreDef, capacity), .range = {0, MOST_POINTS}, .preset = {300},
     .unit = "points", .help = "The four sides hold this much between them."},
    {NUMBER("recharge", StoreDef, recharge), .range = {0, MOST_POINTS}, .preset = {10},
     .unit = "points/s", .help = "The four sides recharge at this rate between them."},
};

static const Property GUN_STORE[] = {
    {NUMBER("capacity", StoreDef, capacity), .range = {0, MOST_POINTS}, .above = true,
     .preset = {100}, .unit = "points", .help = "The store holds this much when it is full."},
    {NUMBER("recharge", StoreDef, recharge), .range = {0, MOST_POINTS}, .preset = {20},
     .unit = "points/s", .help = "The store refills at this rate when power is split evenly."},
};

static const Property REPAIR[] = {
    {NUMBER("rate", RepairDef, rate), .range = {0, 100}, .preset = {0.02}, .unit = "fraction/s",
     .help = "A damaged part regains this share of its hit points per second. Hull parts are never "
             "repaired."},
    {NUMBER("delay", RepairDef, delay), .range = {0, MOST_SECONDS}, .preset = {5}, .unit = "s",
     .help = "Repairs start this long after the last damage to any part."},
    {NUMBER("focus", RepairDef, focus), .range = {1, 100}, .preset = {4},
     .help = "The system that the pilot chooses is repaired this many times faster, while the "
             "others wait."},
    {NUMBER("dead_time", RepairDef, dead_time), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "A destroyed part cannot be repaired for this long."},
};

static const Property PULSE[] = {
    {INTEGER("sides", PulseDef, sides), .range = {PULSE_FEWEST_SIDES, PULSE_MOST_SIDES},
     .preset = {5}, .help = "Seen from above, the pulse is a polygon with this many sides."},
    {NUMBER("speed", PulseDef, speed), .range = {0, MOST_SPEED}, .above = true, .preset = {120},
     .unit = "m/s", .help = "The corners move outwards at this speed."},
    {NUMBER("range", PulseDef, range), .range = {0, MOST_METRES}, .above = true, .preset = {300},
     .unit = "m", .help = "The pulse goes off by itself when its corners are this far out."},
    {NUMBER("width", PulseDef, width), .range = {0, MOST_METRES}, .preset = {30}, .unit = "m",
     .help = "The pulse strikes in a band this wide, just inside its edge."},
    {NUMBER("turn_rate", PulseDef, turn_rate), .range = {-3600, 3600}, .preset = {20},
     .unit = "degrees/s",
     .help = "The polygon turns about the ship's +Y at this rate. A corner starts at the nose."},
    {NUMBER("damage", PulseDef, damage), .range = {0, MOST_POINTS}, .preset = {220},
     .unit = "points", .help = "Each hostile ship in the band takes this much damage."},
    {NUMBER("drain", PulseDef, drain), .range = {0, MOST_POINTS}, .preset = {40},
     .unit = "points/s", .help = "The pulse drains the shields at this rate while it grows."},
    {NUMBER("tolerance", PulseDef, tolerance), .range = {0, MOST_METRES}, .preset = {5},
     .unit = "m", .help = "The band is widened by this much on both sides."},
    {NUMBER("cooldown", PulseDef, cooldown), .range = {0, MOST_SECONDS}, .preset = {6}, .unit = "s",
     .help = "The next pulse can start this long after one goes off."},
    {NUMBER("shove", PulseDef, shove), .range = {0, 1e12}, .preset = {200000}, .unit = "N s",
     .help = "Each ship that the pulse strikes is pushed with this impulse."},
};

static const Property SENSORS[] = {
    {NUMBER("range", SensorDef, range), .range = {0, 10 * MOST_METRES}, .preset = {8000},
     .unit = "m", .help = "The radar reaches this far."},
    {NUMBER("lock_range", SensorDef, lock_range), .range = {0, 10 * MOST_METRES}, .preset = {1500},
     .unit = "m", .help = "Missiles lock on to targets within this distance."},
};

static const Property DECOYS[] = {
    {INTEGER("count", DecoyDef, count), .range = {0, 10000},
     .help = "The ship carries this many decoys."},
    {NUMBER("cooldown", DecoyDef, cooldown), .range = {0, MOST_SECONDS}, .preset = {1}, .unit = "s",
     .help = "The next decoy can be dropped this long after the last."},
};

static const Property SUPPLY[] = {
    {NUMBER("range", SupplyDef, range), .range = {0, MOST_METRES}, .unit = "m",
     .help = "Friendly ships within this distance of the hull are rearmed. With 0 none are."},
    {NUMBER("interval", SupplyDef, interval), .range = {0, MOST_SECONDS}, .above = true,
     .preset = {2}, .unit = "s", .help = "Missiles and decoys are handed out this often."},
};

static const Property USUAL_WING[] = {
    {TEXT("class", UsualWing, class_name), .required = true,
     .help = "The wing's craft are of this class."},
    {INTEGER("count", UsualWing, count), .range = {1, HANGAR_MAX_USUAL_CRAFT}, .preset = {4},
     .help = "The wing has this many craft."},
};

static void finish_usual_wing(ReadContext *reading, const JsonValue *object, void *record,
                              bool sound)
{
    // The class may not have been read yet, so it is only looked for.
    const char *name = ((UsualWing *)record)->class_name;
    if (sound && !loader_find(reading->loader, SOURCE_SHIP, name)) {
        read_context_resolve(reading, json_member(object, "class"), SOURCE_SHIP, name);
    }
}

static const PropertyTable USUAL_WING_TABLE = {TABLE(UsualWing, USUAL_WING),
                                               .finish = finish_usual_wing};
static const Property USUAL_WING_ITEM = {ITEM(PROPERTY_OBJECT, UsualWing),
                                         .table = &USUAL_WING_TABLE};

static const Property HANGAR[] = {
    {NUMBER("launch_interval", HangarDef, launch_interval), .range = {0, MOST_SECONDS},
     .above = true, .preset = {1.2}, .unit = "s", .help = "One craft is launched this often."},
    {NUMBER("turnaround", HangarDef, turnaround), .range = {0, MOST_SECONDS}, .preset = {15},
     .unit = "s", .help = "An undamaged hangar mends and rearms a craft in this time."},
    {ROW("wings", HangarDef, wings, wing_count, USUAL_WING_ITEM), .range = {0, SHIP_MAX_WINGS},
     .local = true,
     .help = "The ship carries these wings in a skirmish. A scenario lists its own."},
};

static const PropertyTable FLIGHT_TABLE = {TABLE(FlightDef, FLIGHT)};
static const PropertyTable SHIELDS_TABLE = {TABLE(StoreDef, SHIELDS)};
static const PropertyTable GUN_STORE_TABLE = {TABLE(StoreDef, GUN_STORE)};
static const PropertyTable REPAIR_TABLE = {TABLE(RepairDef, REPAIR)};
static const PropertyTable PULSE_TABLE = {TABLE(PulseDef, PULSE)};
static const PropertyTable SENSORS_TABLE = {TABLE(SensorDef, SENSORS)};
static const PropertyTable DECOYS_TABLE = {TABLE(DecoyDef, DECOYS)};
static const PropertyTable SUPPLY_TABLE = {TABLE(SupplyDef, SUPPLY)};
static const PropertyTable HANGAR_TABLE = {TABLE(HangarDef, HANGAR)};

static const Property SHIP[] = {
    FILE_PROPERTIES,
    {TEXT("name", ShipDraft, ship.title), .preset_note = "the file's name",
     .help = "Players see this name."},
    {TEXT("description", ShipDraft, ship.description), .local = true,
     .help = "This text is shown in the hangar."},
    {CHOICE("role", ShipDraft, ship.role, ROLE_NAMES),
     .help = "The role says what the ship is for, and picks its pilots' tactics."},
    {FLAG("prop", ShipDraft, ship.prop), .help = "If true, the ship is a mission prop, and is left "
                                                 "out of the lists where players pick a ship."},
    {REFERENCE("tactics", ShipDraft, ship.tactics, SOURCE_TACTICS), .preset_note = "the role's",
     .help = "The ship's pilots use this table of tactics."},
    {NUMBER("cost", ShipDraft, ship.cost), .range = {0, 1e6}, .preset = {1},
     .help = "The ship is worth this much when the strengths of two sides are compared."},
    {NUMBER("restitution", ShipDraft, ship.restitution), .range = {0, 1}, .preset = {0.4},
     .help = "The higher this is, the more the ship bounces. A collision uses the lower of its two "
             "ships' values."},
    {NUMBER("friction", ShipDraft, ship.friction), .range = {0, 10}, .preset = {0.2},
     .help = "The higher this is, the less the ship slides along another. A collision uses the "
             "lower of its two ships' values."},
    {NUMBER("collision_damage", ShipDraft, ship.collision_damage), .range = {0, 1000},
     .preset = {1},
     .help = "The damage that the ship takes from collisions is multiplied by this."},
    {NUMBER("limp", ShipDraft, ship.limp), .range = {0, 1},
     .help = "The ship keeps this share of its engine and reactor output, whatever the damage."},
    {NUMBER("jump_time", ShipDraft, ship.jump_time), .range = {0, 3600}, .preset = {4}, .unit = "s",
     .help = "The ship takes this long to jump out of a battle."},
    {COLOUR("paint", ShipDraft, ship.paint), .preset = {0.2, 0.23, 0.28},
     .help = "The ship's hull panels are painted this colour."},
    {COLOUR("glow", ShipDraft, ship.glow), .preset = {0.3, 0.6, 1},
     .help = "The ship's engines and lights glow in this colour."},
    {OBJECT("flight", ShipDraft, ship.flight, FLIGHT_TABLE), .optional = true,
     .help =
         "These keys set how the ship flies while undamaged. Without them it cannot move itself."},
    {OBJECT("shields", ShipDraft, ship.shields, SHIELDS_TABLE), .optional = true,
     .help = "These keys give the ship shields on four sides."},
    {OBJECT("gun_store", ShipDraft, ship.gun_store, GUN_STORE_TABLE),
     .help = "The ship's guns draw their energy from this store."},
    {OBJECT("repair", ShipDraft, ship.repair, REPAIR_TABLE), .optional = true,
     .help = "These keys let the ship repair its own parts."},
    {OBJECT("pulse", ShipDraft, ship.pulse, PULSE_TABLE), .optional = true,
     .help = "These keys give the ship a pulse: a shell that grows out of its shields and strikes "
             "when it is released."},
    {OBJECT("sensors", ShipDraft, ship.sensors, SENSORS_TABLE),
     .help = "These keys set how far the ship's sensors reach."},
    {OBJECT("decoys", ShipDraft, ship.decoys, DECOYS_TABLE),
     .help = "Decoys draw off the missiles that are homing on the ship."},
    {OBJECT("supply", ShipDraft, ship.supply, SUPPLY_TABLE),
     .help = "These keys let the ship rearm friendly ships."},
    {OBJECT("hangar", ShipDraft, ship.hangar, HANGAR_TABLE),
     .help = "These keys set how the ship's hangar parts launch and mend the wings that it "
             "carries. Craft leave along such a part's -Z."},
    {LIST("parts", ShipDraft, parts, part_count, PART_ITEM), .required = true,
     .range = {1, COMPOUND_MAX_PARTS},
     .help =
         "The ship is built of these convex solids. Its mass, inertia and size follow from them."},
};

static void finish_ship(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    ShipDraft *draft = record;
    ShipClass *ship = &draft->ship;
    format_set_names(reading, ship->name, ship->title);
    loadout_model(ship->name, ship->model);
    if (ship->tactics[0] == '\0') {
        read_context_imply(reading, SOURCE_TACTICS, ROLE_NAMES[ship->role]);
    }
    const JsonValue *places[COMPOUND_MAX_PARTS];
    bool expanded =
        draft->part_count > 0 && parts_expand(reading, json_member(object, "parts"), draft->parts,
                                              draft->part_count, ship, places);
    if (expanded && sound) {
        ship_class_derive(ship);
        parts_review(reading, object, ship, places);
        ship_warnings_add(reading, object, ship, places);
    }
    properties_free(&SHIP_FORMAT.table, draft);
}

static void release_ship(void *definition)
{
    ship_class_free(definition);
}

const Format SHIP_FORMAT = {
    .summary = "A class of ship, station or scenery, built of parts. With nothing but parts it is "
               "an inert body with no shields.",
    .table = {TABLE(ShipDraft, SHIP), .finish = finish_ship},
    .definition_size = sizeof(ShipClass),
    .release = release_ship,
};

#include "content/formats/formats.h"

#include "content/formats/part.h"

#define MOST_ACCELERATION 100000.0 // metres a second squared
#define MOST_TURN_RATE 720.0       // degrees a second, above which spin decays

typedef struct ShipDraft {
    ShipClass ship;
    PartDraft *parts;
    uint32_t part_count;
} ShipDraft;

static const Property TURN_RATES[] = {
    {NUMBER("pitch", FlightDef, turn_rates[TURN_PITCH]), .range = {0, MOST_TURN_RATE},
     .preset = {100}, .unit = "degrees/s", .help = "Nose up and down."},
    {NUMBER("yaw", FlightDef, turn_rates[TURN_YAW]), .range = {0, MOST_TURN_RATE}, .preset = {90},
     .unit = "degrees/s", .help = "Nose left and right."},
    {NUMBER("roll", FlightDef, turn_rates[TURN_ROLL]), .range = {0, MOST_TURN_RATE},
     .preset = {150}, .unit = "degrees/s", .help = "About the nose."},
};

static const PropertyTable TURN_RATES_TABLE = {TABLE(FlightDef, TURN_RATES)};

static const Property FLIGHT[] = {
    {NUMBER("top_speed", FlightDef, top_speed), .range = {0, MOST_SPEED}, .preset = {85},
     .unit = "m/s", .help = "At full throttle, without boost."},
    {NUMBER("acceleration", FlightDef, acceleration), .range = {0, MOST_ACCELERATION},
     .preset = {40}, .unit = "m/s^2", .help = "Along the nose. Thrust follows from the mass."},
    {NUMBER("side_acceleration", FlightDef, side_acceleration), .range = {0, MOST_ACCELERATION},
     .unit = "m/s^2", .help = "Across the nose; 0 for the same as acceleration."},
    {NUMBER("strafe", FlightDef, strafe), .range = {0, 1}, .preset = {0.5},
     .help = "Sideways and reverse speed, as a share of top speed."},
    {.key = "turn_rates",
     ITEM(PROPERTY_OBJECT, FlightDef),
     .table = &TURN_RATES_TABLE,
     .help = "At full stick."},
    {NUMBER("response", FlightDef, response), .range = {0, 600}, .above = true, .preset = {0.3},
     .unit = "s", .help = "From rest to the full turn rate."},
    {NUMBER("boost", FlightDef, boost), .range = {1, 20}, .preset = {1.8},
     .help = "Multiplies speed and acceleration; 1 is no boost."},
    {NUMBER("boost_time", FlightDef, boost_time), .range = {0, MOST_SECONDS}, .above = true,
     .preset = {5}, .unit = "s", .help = "How long a full store of boost lasts."},
    {NUMBER("boost_recharge", FlightDef, boost_recharge), .range = {0, MOST_SECONDS}, .above = true,
     .preset = {10}, .unit = "s", .help = "How long it takes to refill."},
};

static const Property SHIELDS[] = {
    {NUMBER("capacity", StoreDef, capacity), .range = {0, MOST_POINTS}, .preset = {300},
     .unit = "points", .help = "Of all four sides together."},
    {NUMBER("recharge", StoreDef, recharge), .range = {0, MOST_POINTS}, .preset = {10},
     .unit = "points/s", .help = "Of all four sides together."},
};

static const Property GUN_STORE[] = {
    {NUMBER("capacity", StoreDef, capacity), .range = {0, MOST_POINTS}, .above = true,
     .preset = {100}, .unit = "points", .help = "What it holds when full."},
    {NUMBER("recharge", StoreDef, recharge), .range = {0, MOST_POINTS}, .preset = {20},
     .unit = "points/s", .help = "At an even power split."},
};

static const Property REPAIR[] = {
    {NUMBER("rate", RepairDef, rate), .range = {0, 100}, .preset = {0.02}, .unit = "fraction/s",
     .help = "For every part but those of the hull."},
    {NUMBER("delay", RepairDef, delay), .range = {0, MOST_SECONDS}, .preset = {5}, .unit = "s",
     .help = "After the last damage to any part."},
    {NUMBER("focus", RepairDef, focus), .range = {1, 100}, .preset = {4},
     .help = "Multiplies the rate for the system that the pilot chooses."},
    {NUMBER("dead_time", RepairDef, dead_time), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "How long a destroyed part stays dead."},
};

static const Property PULSE[] = {
    {INTEGER("sides", PulseDef, sides), .range = {PULSE_FEWEST_SIDES, PULSE_MOST_SIDES},
     .preset = {5}, .help = "Of the polygon that the shell is when seen from above."},
    {NUMBER("speed", PulseDef, speed), .range = {0, MOST_SPEED}, .above = true, .preset = {120},
     .unit = "m/s", .help = "At which its corners move out."},
    {NUMBER("range", PulseDef, range), .range = {0, MOST_METRES}, .above = true, .preset = {300},
     .unit = "m", .help = "The corner radius at which it goes off by itself."},
    {NUMBER("width", PulseDef, width), .range = {0, MOST_METRES}, .preset = {30}, .unit = "m",
     .help = "Of the band that strikes."},
    {NUMBER("turn_rate", PulseDef, turn_rate), .range = {-3600, 3600}, .preset = {20},
     .unit = "degrees/s", .help = "About the ship's +Y. A corner starts at the nose."},
    {NUMBER("damage", PulseDef, damage), .range = {0, MOST_POINTS}, .preset = {220},
     .unit = "points", .help = "To each hostile ship in the band."},
    {NUMBER("drain", PulseDef, drain), .range = {0, MOST_POINTS}, .preset = {40},
     .unit = "points/s", .help = "From the shields while it grows."},
    {NUMBER("tolerance", PulseDef, tolerance), .range = {0, MOST_METRES}, .preset = {5},
     .unit = "m", .help = "Widens the band on both sides."},
    {NUMBER("cooldown", PulseDef, cooldown), .range = {0, MOST_SECONDS}, .preset = {6}, .unit = "s",
     .help = "Before the next."},
    {NUMBER("shove", PulseDef, shove), .range = {0, 1e12}, .preset = {200000}, .unit = "N s",
     .help = "The impulse on each ship that it strikes."},
};

static const Property SENSORS[] = {
    {NUMBER("range", SensorDef, range), .range = {0, 10 * MOST_METRES}, .preset = {8000},
     .unit = "m", .help = "Of the radar."},
    {NUMBER("lock_range", SensorDef, lock_range), .range = {0, 10 * MOST_METRES}, .preset = {1500},
     .unit = "m", .help = "Within which missiles lock on."},
};

static const Property DECOYS[] = {
    {INTEGER("count", DecoyDef, count), .range = {0, 10000}, .help = "How many it carries."},
    {NUMBER("cooldown", DecoyDef, cooldown), .range = {0, MOST_SECONDS}, .preset = {1}, .unit = "s",
     .help = "From one to the next."},
};

static const Property SUPPLY[] = {
    {NUMBER("range", SupplyDef, range), .range = {0, MOST_METRES}, .unit = "m",
     .help = "From its hull; 0 for none."},
    {NUMBER("interval", SupplyDef, interval), .range = {0, MOST_SECONDS}, .above = true,
     .preset = {2}, .unit = "s", .help = "From one round of missiles and decoys to the next."},
};

static const PropertyTable FLIGHT_TABLE = {TABLE(FlightDef, FLIGHT)};
static const PropertyTable SHIELDS_TABLE = {TABLE(StoreDef, SHIELDS)};
static const PropertyTable GUN_STORE_TABLE = {TABLE(StoreDef, GUN_STORE)};
static const PropertyTable REPAIR_TABLE = {TABLE(RepairDef, REPAIR)};
static const PropertyTable PULSE_TABLE = {TABLE(PulseDef, PULSE)};
static const PropertyTable SENSORS_TABLE = {TABLE(SensorDef, SENSORS)};
static const PropertyTable DECOYS_TABLE = {TABLE(DecoyDef, DECOYS)};
static const PropertyTable SUPPLY_TABLE = {TABLE(SupplyDef, SUPPLY)};

static const Property SHIP[] = {
    FILE_PROPERTIES,
    {TEXT("name", ShipDraft, ship.title), .preset_note = "the file's name",
     .help = "What players see."},
    {TEXT("description", ShipDraft, ship.description), .help = "Shown in the hangar."},
    {CHOICE("role", ShipDraft, ship.role, ROLE_NAMES),
     .help = "What it is for, which picks its pilots' tactics."},
    {FLAG("prop", ShipDraft, ship.prop),
     .help = "Made for a mission, and so left out of the lists where players pick a ship."},
    {REFERENCE("tactics", ShipDraft, ship.tactics, SOURCE_TACTICS), .preset_note = "the role's",
     .help = "The table that its pilots use."},
    {NUMBER("cost", ShipDraft, ship.cost), .range = {0, 1e6}, .preset = {1},
     .help = "Its worth in a fight, for matching sides."},
    {NUMBER("restitution", ShipDraft, ship.restitution), .range = {0, 1}, .preset = {0.4},
     .help = "How well it bounces. A contact uses the lower of its two ships'."},
    {NUMBER("friction", ShipDraft, ship.friction), .range = {0, 10}, .preset = {0.2},
     .help = "A contact uses the lower of its two ships'."},
    {NUMBER("collision_damage", ShipDraft, ship.collision_damage), .range = {0, 1000},
     .preset = {1}, .help = "Scales the damage that it takes from impacts."},
    {NUMBER("limp", ShipDraft, ship.limp), .range = {0, 1},
     .help = "The share of engine and reactor output that it keeps whatever the damage."},
    {NUMBER("jump_time", ShipDraft, ship.jump_time), .range = {0, 3600}, .preset = {4}, .unit = "s",
     .help = "How long it takes to jump out of a battle."},
    {COLOUR("paint", ShipDraft, ship.paint), .preset = {0.2, 0.23, 0.28}, .help = "Of its panels."},
    {COLOUR("glow", ShipDraft, ship.glow), .preset = {0.3, 0.6, 1},
     .help = "Of its engines and lights."},
    {OBJECT("flight", ShipDraft, ship.flight, FLIGHT_TABLE), .optional = true,
     .help = "Its undamaged performance. Without it the ship cannot move itself."},
    {OBJECT("shields", ShipDraft, ship.shields, SHIELDS_TABLE), .optional = true,
     .help = "Its four-way shields."},
    {OBJECT("gun_store", ShipDraft, ship.gun_store, GUN_STORE_TABLE),
     .help = "The energy that its guns draw on."},
    {OBJECT("repair", ShipDraft, ship.repair, REPAIR_TABLE), .optional = true,
     .help = "How its parts mend."},
    {OBJECT("pulse", ShipDraft, ship.pulse, PULSE_TABLE), .optional = true,
     .help = "The shell that it can swell out of its shields."},
    {OBJECT("sensors", ShipDraft, ship.sensors, SENSORS_TABLE), .help = "How far it sees."},
    {OBJECT("decoys", ShipDraft, ship.decoys, DECOYS_TABLE), .help = "Against missiles."},
    {OBJECT("supply", ShipDraft, ship.supply, SUPPLY_TABLE),
     .help = "How it rearms friendly ships."},
    {LIST("parts", ShipDraft, parts, part_count, PART_ITEM), .required = true,
     .range = {1, COMPOUND_MAX_PARTS},
     .help = "Convex solids. The ship's mass, inertia and size follow from them."},
};

static void finish_ship(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    ShipDraft *draft = record;
    ShipClass *ship = &draft->ship;
    format_set_names(reading, ship->name, ship->title);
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

#include "tests/ai/journeys.h"

#include "ai/flight/formation.h"
#include "sim/flight.h"

enum {
    MOST_SHIPS = 7,
    FIELD_ROCKS = 40
};

static const double GOAL_METRES = 5;
static const double CRUISE_PACE = 0.75;
static const double MOST_LATENESS = 4;

const char *const TERRAIN_NAMES[TERRAIN_COUNT] = {"open",   "rock",  "wall",
                                                  "pocket", "field", "station"};

// clang-format off
static const Overlay ODD_SHIPS[] = {
    {SOURCE_SHIP, "racer",
     "{'extends': 'plain', 'flight': {'top_speed': 250, 'acceleration': 60,"
     "                                'turn_rates': {'pitch': 6, 'yaw': 6, 'roll': 6}}}"},
    {SOURCE_SHIP, "barge",
     "{'role': 'freighter', 'jump_time': 10,"
     " 'flight': {'top_speed': 60, 'acceleration': 4, 'strafe': 0, 'response': 2,"
     "            'turn_rates': {'pitch': 7, 'yaw': 12, 'roll': 9}},"
     " 'parts': [{'id': 'hull', 'size': [20, 20, 140], 'mass': 1e6, 'hit_points': 1e6},"
     "           {'id': 'engine', 'system': 'engine', 'size': [10, 10, 10],"
     "            'position': [0, 0, 75], 'hit_points': 1e6}]}"},
    {SOURCE_SHIP, "boulder",
     "{'role': 'scenery', 'parts': [{'id': 'rock', 'shape': 'rock', 'size': [420, 420, 420],"
     "                               'mass': 2e10, 'hit_points': 1e9}]}"},
};
// clang-format on

// The ships start about the origin.
typedef struct Layout {
    Arena *arena;
    Random random;
    DVec3 axis; // towards the goal
    DVec3 goal;
    double hull;  // the radius of one ship
    double crowd; // and of the space that they all start in
} Layout;

Arena journeys_open(void)
{
    return arena_open(ODD_SHIPS, COUNT_OF(ODD_SHIPS));
}

static double radius_of(const Layout *layout, const char *class_name)
{
    return arena_class(layout->arena, class_name)->compound.radius;
}

// NULL where the body would touch another, or leave no room at the start or the goal.
static ScenarioShip *add_body(Layout *layout, const char *class_name, DVec3 position)
{
    double radius = radius_of(layout, class_name);
    if (dvec3_length(position) < radius + layout->crowd ||
        dvec3_distance(position, layout->goal) < radius + layout->hull + GOAL_METRES) {
        return NULL;
    }
    const Scenario *scenario = &layout->arena->scenario;
    for (uint32_t i = 1; i < scenario->ship_count; i++) {
        const ScenarioShip *other = &scenario->ships[i];
        if (dvec3_distance(position, other->position) <
            radius + radius_of(layout, other->class_name)) {
            return NULL;
        }
    }
    ScenarioShip *body =
        arena_add(layout->arena, class_name, NEUTRAL_TEAM_NAME, PILOT_NONE, position);
    body->orientation = quat_facing(random_direction(&layout->random), DVEC3_UP);
    return body;
}

static void set_goal(Layout *layout, double least, double most)
{
    double distance = random_range(&layout->random, least, most);
    layout->goal = dvec3_scale(layout->axis, distance);
}

// The goal may be just behind the body, which may tumble.
static void lay_one(Layout *layout, const char *class_name)
{
    double radius = radius_of(layout, class_name);
    double before = radius + layout->crowd + random_range(&layout->random, 20, 600);
    double least = before + radius + layout->hull + 30;
    set_goal(layout, least, least + 600);
    DVec3 error = random_direction(&layout->random);
    DVec3 position = dvec3_add_scaled(dvec3_scale(layout->axis, before), error, 15);
    ScenarioShip *body = add_body(layout, class_name, position);
    if (random_chance(&layout->random, 0.5)) {
        body->spin = dvec3_scale(random_direction(&layout->random), 2);
    }
}

static void lay_wall(Layout *layout)
{
    double radius = radius_of(layout, "boulder");
    double before = radius + layout->crowd + random_range(&layout->random, 20, 800);
    double least = before + radius + layout->hull + 30;
    set_goal(layout, least, least + 800);
    DVec3 right = dvec3_perpendicular(layout->axis);
    DVec3 up = dvec3_cross(layout->axis, right);
    for (int row = -2; row <= 2; row++) {
        for (int column = -2; column <= 2; column++) {
            DVec3 across = dvec3_add_scaled(dvec3_scale(right, column), up, row);
            add_body(layout, "boulder",
                     dvec3_add_scaled(dvec3_scale(layout->axis, before), across, 2 * radius + 1));
        }
    }
}

// The cup opens away from the other end of the journey.
static void lay_pocket(Layout *layout)
{
    double size = radius_of(layout, "boulder") + scalar_max(layout->crowd, 400) + 50;
    set_goal(layout, 2 * size, 2 * size + 1000);
    bool round_goal = random_chance(&layout->random, 0.5);
    DVec3 bottom = round_goal ? dvec3_negate(layout->axis) : layout->axis;
    for (int i = 0; i < 200; i++) {
        DVec3 direction = random_in_cone(&layout->random, bottom, i == 0 ? 0 : PI / 2);
        add_body(layout, "boulder",
                 dvec3_add_scaled(round_goal ? layout->goal : DVEC3_ZERO, direction, size));
    }
}

static void lay_field(Layout *layout)
{
    static const char *const rocks[] = {"rock_small", "rock", "rock", "rock_large", "boulder"};
    Random *random = &layout->random;
    set_goal(layout, 1500, 3000);
    for (size_t i = 0; i < FIELD_ROCKS; i++) {
        DVec3 along = dvec3_scale(layout->goal, random_range(random, -0.1, 1.1));
        DVec3 direction = random_direction(random);
        DVec3 position = dvec3_add_scaled(along, direction, random_range(random, 0, 900));
        ScenarioShip *rock = add_body(layout, rocks[i % COUNT_OF(rocks)], position);
        if (rock && i % 3 == 0) {
            rock->spin = dvec3_scale(random_direction(random), 2);
            // It drifts no nearer to the goal, which must stay free.
            rock->velocity = dvec3_direction(dvec3_sub(position, layout->goal), DVEC3_UP);
        }
    }
}

static void lay_terrain(Layout *layout, Terrain terrain)
{
    if (terrain == TERRAIN_ROCK) {
        lay_one(layout, random_chance(&layout->random, 0.5) ? "boulder" : "rock_large");
    } else if (terrain == TERRAIN_WALL) {
        lay_wall(layout);
    } else if (terrain == TERRAIN_POCKET) {
        lay_pocket(layout);
    } else if (terrain == TERRAIN_FIELD) {
        lay_field(layout);
    } else if (terrain == TERRAIN_STATION) {
        lay_one(layout, "station");
    } else {
        set_goal(layout, 30, 1500);
    }
}

// Returns how many there are. One that is alone in open space may start at speed.
static uint32_t add_ships(Layout *layout, Terrain terrain)
{
    static const char *const classes[] = {"scout",     "bomber",  "plain",   "racer", "corvette",
                                          "freighter", "frigate", "carrier", "barge"};
    static const char *const pilots[] = {"rookie", "regular", "ace"};
    Random *random = &layout->random;
    const char *class_name = classes[random_below(random, COUNT_OF(classes))];
    const char *pilot = pilots[random_below(random, COUNT_OF(pilots))];
    const ShipClass *ship_class = arena_class(layout->arena, class_name);
    ScenarioShip *ship = arena_add(layout->arena, class_name, "blue", pilot, DVEC3_ZERO);
    ship->count = random_chance(random, 0.3) ? 2 + random_below(random, MOST_SHIPS - 1) : 1;
    DVec3 forward = random_direction(random);
    ship->orientation = quat_facing(forward, DVEC3_UP);
    if (terrain == TERRAIN_OPEN && ship->count == 1) {
        ship->velocity = dvec3_scale(forward, random_unit(random) * ship_class->flight.top_speed);
    }
    bool damaged = random_chance(random, 0.25);
    for (uint32_t i = 0; damaged && i < ship_class->part_count && !ship->damage; i++) {
        if (ship_class->parts[i].system == SYSTEM_ENGINE) {
            arena_damage(ship, ship_class->parts[i].id, 0.3);
        }
    }
    layout->hull = ship_class->compound.radius;
    layout->crowd = layout->hull + 5;
    for (uint32_t place = 1; place < ship->count; place++) {
        double distance = dvec3_length(formation_offset(place, layout->hull));
        layout->crowd = scalar_max(layout->crowd, distance + layout->hull + 5);
    }
    return ship->count;
}

static double par_of(const Layout *layout, uint32_t ships)
{
    const Ship *ship = arena_ship(layout->arena, 0);
    const ShipClass *ship_class = world_class_of(match_world(layout->arena->match), ship);
    const FlightDef *flight = &ship_class->flight;
    double speed = CRUISE_PACE * ship_top_speed(ship, ship_class);
    double acceleration = scalar_min(flight->acceleration, flight_side_acceleration(flight)) *
                          ship_output(ship, ship_class, SYSTEM_ENGINE);
    double turn = 180 / scalar_min(flight->turn_rates[TURN_PITCH], flight->turn_rates[TURN_YAW]);
    double move_up = (4 * layout->hull + 20) / speed + speed / acceleration;
    return turn + dvec3_length(layout->goal) / speed + 2 * speed / acceleration +
           (ships - 1) * (move_up + turn / 2);
}

JourneyFigures journeys_run(Arena *arena, Terrain terrain, uint64_t seed)
{
    Layout layout = {.arena = arena, .random = random_seeded(seed, terrain)};
    layout.axis = random_direction(&layout.random);
    arena_clear(arena);
    JourneyFigures figures = {.ships = add_ships(&layout, terrain)};
    lay_terrain(&layout, terrain);
    arena_start(arena, seed);
    for (uint32_t slot = 0; slot < figures.ships; slot++) {
        pilots_send((Pilots *)match_pilots(arena->match), slot, layout.goal, false);
    }
    double par = par_of(&layout, figures.ships);
    bool arrived[MOST_SHIPS] = {false};
    while (figures.arrivals < figures.ships && figures.lateness < MOST_LATENESS) {
        arena_step(arena);
        figures.lateness = arena_seconds(arena) / par;
        for (uint32_t slot = 0; slot < figures.ships; slot++) {
            DVec3 position = arena_ship(arena, slot)->body.position;
            bool arrives = !arrived[slot] && dvec3_distance(position, layout.goal) < GOAL_METRES;
            arrived[slot] = arrived[slot] || arrives;
            figures.arrivals += arrives;
            figures.collisions += arena_count(arena, EVENT_COLLISION, slot);
        }
    }
    return figures;
}

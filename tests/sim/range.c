#include "tests/sim/range.h"

#include <string.h>

#include "core/memory.h"
#include "sim/shields.h"

static const WeaponDef WEAPONS[RANGE_WEAPONS] = {
    [CANNON] = {.name = "cannon",
                .speed = 600,
                .range = 900,
                .damage = 10,
                .shots_per_second = 4,
                .shield_factor = 1,
                .missile_factor = 1,
                .part_factor = 1},
    [FLAK] = {.name = "flak",
              .speed = 600,
              .range = 900,
              .damage = 20,
              .shots_per_second = 1,
              .shield_factor = 1,
              .missile_factor = 1,
              .part_factor = 1,
              .burst_radius = 30},
    [SEEKER] = {.name = "seeker",
                .kind = WEAPON_MISSILE,
                .speed = 300,
                .range = 2000,
                .damage = 50,
                .shots_per_second = 2,
                .shield_factor = 1,
                .missile_factor = 1,
                .part_factor = 1,
                .turn_rate = 90,
                .lock_time = 1,
                .lock_angle = 15,
                .decoy_chance = 1,
                .radius = 1},
    [TORPEDO] = {.name = "torpedo",
                 .kind = WEAPON_TORPEDO,
                 .speed = 100,
                 .range = 2000,
                 .damage = 500,
                 .shots_per_second = 1,
                 .shield_factor = 1,
                 .missile_factor = 1,
                 .part_factor = 1,
                 .turn_rate = 20,
                 .lock_time = 1,
                 .lock_angle = 15,
                 .hit_points = 25,
                 .radius = 3},
};

static PartDef box(const char *id, System system, DVec3 size, DVec3 position, uint32_t weapon)
{
    PartDef part = {
        .system = system,
        .shape = {.kind = SHAPE_BOX, .size = size, .position = position},
        .mass = 10 * size.x * size.y * size.z,
        .hit_points = 100,
        .weapon = weapon,
        .ammo = 2,
        .turret = {.arc = 180, .elevation = {-10, 90}, .traverse = 60},
    };
    text_copy(part.id, sizeof part.id, id);
    return part;
}

static ShipClass plain_class(const char *name, Role role, const PartDef *parts, uint32_t count)
{
    ShipClass ship_class = {
        .role = role,
        .restitution = 0.4,
        .collision_damage = 1,
        .jump_time = 2,
        .gun_store = {100, 20},
        .sensors = {4000, 1000},
        .parts = memory_duplicate(MEMORY_DEFINITIONS, parts, count, sizeof(PartDef)),
        .part_count = count,
    };
    text_copy(ship_class.name, sizeof ship_class.name, name);
    return ship_class;
}

static ShipClass fighter_class(void)
{
    DVec3 small = {1, 1, 1};
    PartDef parts[FIGHTER_PARTS] = {
        box("hull", SYSTEM_HULL, dvec3(4, 4, 8), dvec3(0, 0, 0), NO_WEAPON),
        box("nose", SYSTEM_HULL, dvec3(2, 2, 2), dvec3(0, 0, -5), NO_WEAPON),
        box("engine", SYSTEM_ENGINE, dvec3(2, 2, 2), dvec3(0, 0, 5), NO_WEAPON),
        box("thruster", SYSTEM_THRUSTER, small, dvec3(0, 2.5, 3), NO_WEAPON),
        box("reactor", SYSTEM_REACTOR, small, dvec3(0, 2.5, -3), NO_WEAPON),
        box("shield", SYSTEM_SHIELD, small, dvec3(0, -2.5, 3), NO_WEAPON),
        box("sensor", SYSTEM_SENSOR, small, dvec3(0, -2.5, -3), NO_WEAPON),
        box("left_gun", SYSTEM_GUN, small, dvec3(-2.5, 0, -3), CANNON),
        box("right_gun", SYSTEM_GUN, small, dvec3(2.5, 0, -3), CANNON),
        box("launcher", SYSTEM_LAUNCHER, small, dvec3(0, 0, 6.5), SEEKER),
    };
    parts[FIGHTER_HULL].mass = 7000;
    ShipClass fighter = plain_class("fighter", ROLE_FIGHTER, parts, FIGHTER_PARTS);
    fighter.flight = (FlightDef){.top_speed = 100,
                                 .acceleration = 50,
                                 .strafe = 0.5,
                                 .turn_rates = {110, 95, 160},
                                 .response = 0.3,
                                 .boost = 1.8,
                                 .boost_time = 5,
                                 .boost_recharge = 10};
    fighter.shields.capacity = 400;
    fighter.decoys = (DecoyDef){2, 1};
    fighter.pulse = (PulseDef){.sides = 5,
                               .speed = 120,
                               .range = 300,
                               .width = 30,
                               .damage = 150,
                               .drain = 40,
                               .tolerance = 5,
                               .cooldown = 6,
                               .shove = 200000};
    return fighter;
}

Catalogue range_catalogue(void)
{
    PartDef block = box("hull", SYSTEM_HULL, dvec3(10, 10, 10), DVEC3_ZERO, NO_WEAPON);
    block.hit_points = 10000;
    PartDef gunboat[GUNBOAT_PARTS] = {
        box("hull", SYSTEM_HULL, dvec3(20, 10, 80), dvec3(0, 0, 0), NO_WEAPON),
        box("tower", SYSTEM_STRUCTURE, dvec3(20, 30, 10), dvec3(0, 20, 20), NO_WEAPON),
        box("turret", SYSTEM_TURRET, dvec3(2, 2, 2), dvec3(-4, 6, -20), CANNON),
        box("second_turret", SYSTEM_TURRET, dvec3(2, 2, 2), dvec3(4, 6, -30), CANNON),
    };
    ShipClass classes[RANGE_CLASSES] = {
        plain_class("block", ROLE_SCENERY, &block, 1),
        fighter_class(),
        plain_class("gunboat", ROLE_CAPITAL, gunboat, GUNBOAT_PARTS),
    };
    return (Catalogue){
        .classes = memory_duplicate(MEMORY_DEFINITIONS, classes, RANGE_CLASSES, sizeof(ShipClass)),
        .class_count = RANGE_CLASSES,
        .weapons = memory_duplicate(MEMORY_DEFINITIONS, WEAPONS, RANGE_WEAPONS, sizeof(WeaponDef)),
        .weapon_count = RANGE_WEAPONS,
    };
}

void range_derive(Catalogue *catalogue)
{
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        ship_class_derive(&catalogue->classes[i]);
    }
}

int range_set_up(void **state)
{
    Range *range = MEMORY_NEW(MEMORY_TOOLS, Range, 1);
    range->catalogue = range_catalogue();
    range->classes = range->catalogue.classes;
    range->weapons = range->catalogue.weapons;
    *state = range;
    return 0;
}

int range_tear_down(void **state)
{
    Range *range = *state;
    world_destroy(range->world);
    catalogue_free(&range->catalogue);
    memory_free(range);
    return 0;
}

void range_open(Range *range)
{
    if (!range->world) {
        range_derive(&range->catalogue);
    }
    world_destroy(range->world);
    SlotPlan slots[RANGE_SLOTS];
    for (int i = 0; i < RANGE_SLOTS; i++) {
        slots[i] = (SlotPlan){.any_class = true};
    }
    range->world = world_create(&(WorldSetup){&range->catalogue, slots, RANGE_SLOTS, 1, true, 0});
    range->placed = 0;
    range->logged = 0;
    memset(range->inputs, 0, sizeof range->inputs);
}

Ship *range_open_with_fighter(Range *range)
{
    range_open(range);
    return range_place(range, FIGHTER, BLUE, DVEC3_ZERO);
}

Ship *range_place(Range *range, uint32_t class_index, uint16_t team, DVec3 position)
{
    Arrival arrival = {
        .class_index = class_index,
        .team = team,
        .body = {.position = position, .orientation = QUAT_IDENTITY},
    };
    world_spawn(range->world, range->placed, &arrival);
    return &range->world->ships[range->placed++];
}

ShipInput *range_controls(Range *range, const Ship *ship)
{
    return &range->inputs[world_index_of(range->world, ship)];
}

ShipHandle range_handle(const Range *range, const Ship *ship)
{
    return world_handle_of(range->world, ship);
}

double range_fraction(const Range *range, const Ship *ship, uint32_t part)
{
    return world_parts_of(range->world, ship)[part].fraction;
}

void range_set_fraction(Range *range, Ship *ship, uint32_t part, double fraction)
{
    const ShipClass *ship_class = world_class_of(range->world, ship);
    PartState *parts = world_parts_of(range->world, ship);
    parts[part].fraction = fraction;
    ship_tally_parts(ship, ship_class, parts);
    shields_fit_capacity(ship, ship_class, ship->systems[SYSTEM_SHIELD]);
}

double range_spin_of(const Ship *ship)
{
    return degrees_from_radians(dvec3_length(ship->body.spin));
}

void range_shoot(Range *range, DVec3 from, DVec3 velocity)
{
    World *world = range->world;
    assert_true(world->bolt_count < world->bolt_pool.capacity);
    world->bolts[world->bolt_count++] = (Shot){from, velocity, 2, NO_SHIP, RED, 0, CANNON};
}

void range_run(Range *range, double seconds)
{
    World *world = range->world;
    world_refresh(world);
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        world_begin_tick(world);
        world_step(world, range->inputs);
        Error error;
        assert_succeeds(world_validate(world, &error), &error);
        for (uint32_t i = 0; i < world->events.count; i++) {
            ASSERT(range->logged < RANGE_LOG_SIZE);
            range->log[range->logged++] = world->events.events[i];
        }
    }
}

uint32_t range_count(const Range *range, EventType type)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < range->logged; i++) {
        count += range->log[i].type == type ? 1 : 0;
    }
    return count;
}

uint32_t range_hits_on(const Range *range, const Ship *ship)
{
    uint32_t hits = 0;
    for (uint32_t i = 0; i < range->logged; i++) {
        const Event *event = &range->log[i];
        hits += event->type == EVENT_HIT && event->ship == range_handle(range, ship) ? 1 : 0;
    }
    return hits;
}

const Event *range_last(const Range *range, EventType type)
{
    const Event *last = NULL;
    for (uint32_t i = 0; i < range->logged; i++) {
        last = range->log[i].type == type ? &range->log[i] : last;
    }
    assert_non_null(last);
    return last;
}

#include "sim/breakup/wrecks.h"

#include "sim/flight.h"

static const double HULK_MASS = 100000;       // kilograms, from which any piece stays
static const double HULK_PARTING_SPEED = 3;   // metres per second
static const double HULK_PARTING_PACE = 0.02; // more of it, in radii of the ship per second
static const double PUSH_OFF_CENTRE = 0.2;    // in radii of the piece, which sets it tumbling
static const double CLEAR_METRES = 0.1;       // between pieces that have come apart
static const uint64_t WRECK_STREAMS = UINT64_C(2) << 40U; // plus the serial number

enum {
    UNTANGLE_TICKS = 6 // between looks at whether a piece has come clear
};

static bool is_hulk(const ShipClass *ship_class, const PartMask *parts, double mass)
{
    bool has_hull = false;
    FOR_EACH_PART (part, parts) {
        has_hull = has_hull || ship_class->parts[part].system == SYSTEM_HULL;
    }
    return mass >= HULK_MASS || (has_hull && !ship_class_is_small(ship_class));
}

// The lower of two claims to a place goes first.
typedef struct Claim {
    uint32_t end_tick;
    double mass;
} Claim;

static bool is_weaker(Claim first, Claim second)
{
    return first.end_tick != second.end_tick ? first.end_tick < second.end_tick
                                             : first.mass < second.mass;
}

static Wreck *find_place(World *world, Claim newcomer)
{
    Wreck *weakest = NULL;
    Claim least = newcomer;
    for (Wreck *wreck = world->wrecks; wreck < world->wrecks + world->wreck_count; wreck++) {
        if (wreck->serial == 0) {
            return wreck;
        }
        Claim claim = {wreck->end_tick, world->fragments[world_id_of_wreck(world, wreck)].mass};
        if (is_weaker(claim, least)) {
            weakest = wreck;
            least = claim;
        }
    }
    return world->wreck_count < world->wreck_capacity ? &world->wrecks[world->wreck_count++]
                                                      : weakest;
}

Wreck *wrecks_add(World *world, const Ship *ship, PartMask parts, uint32_t broken_part)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    Compound fragment = compound_fragment(&ship_class->compound, parts);
    uint32_t tick = world->clock.tick;
    uint32_t end_tick =
        is_hulk(ship_class, &parts, fragment.mass) ? WRECK_STAYS : tick + WRECK_LIFE_TICKS;
    uint32_t serial = ++world->clock.last_wreck_serial;
    Wreck *wreck = find_place(world, (Claim){end_tick, fragment.mass});
    if (!wreck) {
        return NULL;
    }
    *wreck = (Wreck){
        .body = body_recentred(&ship->body, compound_shift(&ship_class->compound, &fragment)),
        .parts = parts,
        .serial = serial,
        .from = world_handle_of(world, ship),
        .class_index = ship->class_index,
        .team = ship->team,
        .birth_tick = tick,
        .end_tick = end_tick,
        .entangled = 1,
        .broken_part = broken_part,
    };
    uint32_t id = world_id_of_wreck(world, wreck);
    space_remove(world->space, id);
    world->fragments[id] = fragment;
    world_refresh_body(world, id);
    return wreck;
}

void wrecks_push_apart(World *world, uint32_t from, uint32_t piece, double speed)
{
    Body *bodies[2] = {world_body_at(world, from), world_body_at(world, piece)};
    const Compound *compounds[2] = {world_compound_at(world, from),
                                    world_compound_at(world, piece)};
    Random random =
        random_seeded(world->seed, WRECK_STREAMS + world_wreck_at(world, piece)->serial);
    DVec3 aside = random_direction(&random);
    DVec3 away = dvec3_direction(dvec3_sub(bodies[1]->position, bodies[0]->position), aside);

    // The lever is short enough for the lighter body, whichever that is.
    double lever = PUSH_OFF_CENTRE * scalar_min(compounds[0]->radius, compounds[1]->radius);
    DVec3 point = dvec3_add_scaled(bodies[1]->position, aside, lever);
    double reduced_mass =
        compounds[0]->mass * compounds[1]->mass / (compounds[0]->mass + compounds[1]->mass);
    DVec3 impulse = dvec3_scale(away, reduced_mass * speed);
    body_apply_impulse(bodies[0], compounds[0], dvec3_negate(impulse), point);
    body_apply_impulse(bodies[1], compounds[1], impulse, point);
    space_refresh_member(world->space, from);
    space_refresh_member(world->space, piece);
}

// The piece that the others are pushed away from: the first that its ship's end made.
static Wreck *find_first_sibling(World *world, const Wreck *piece)
{
    Wreck *first = NULL;
    for (Wreck *wreck = world->wrecks; wreck < world->wrecks + world->wreck_count; wreck++) {
        if (wreck->serial != 0 && wreck->from == piece->from && wreck->broken_part == NO_PART &&
            (!first || wreck->serial < first->serial)) {
            first = wreck;
        }
    }
    return first;
}

static void part_hulk(World *world, Wreck *wreck)
{
    const Wreck *first = find_first_sibling(world, wreck);
    if (first && first != wreck) {
        double radius = world->catalogue->classes[wreck->class_index].compound.radius;
        wrecks_push_apart(world, world_id_of_wreck(world, first), world_id_of_wreck(world, wreck),
                          HULK_PARTING_SPEED + HULK_PARTING_PACE * radius);
    }
    wreck->parting_tick = 0;
}

static void step_wreck(World *world, Wreck *wreck)
{
    uint32_t tick = world->clock.tick;
    uint32_t id = world_id_of_wreck(world, wreck);
    if (tick >= wreck->end_tick) {
        *wreck = (Wreck){0};
        world_refresh_body(world, id);
        return;
    }
    if (wreck->parting_tick != 0 && tick >= wreck->parting_tick) {
        part_hulk(world, wreck);
    }
    if (wreck->entangled && wreck->parting_tick == 0 &&
        (tick - wreck->birth_tick) % UNTANGLE_TICKS == UNTANGLE_TICKS - 1 &&
        space_is_clear_of_group(world->space, id, CLEAR_METRES)) {
        wreck->entangled = 0;
        world_refresh_body(world, id);
    }
    flight_damp_excess_spin(&wreck->body);
    flight_hold_in_arena(&wreck->body, world->arena_radius);
    space_note_push(world->space, id, 0);
}

static bool is_listed(IdList list, uint32_t id)
{
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.ids[i] == id) {
            return true;
        }
    }
    return false;
}

void wrecks_crush_in_jams(World *world)
{
    IdList jammed = space_last_jammed(world->space, WRECK_CRUSHING_JAM);
    uint32_t tick = world->clock.tick;
    for (uint32_t i = 0; jammed.count > 0 && i < world->wreck_count; i++) {
        Wreck *wreck = &world->wrecks[i];
        uint32_t id =
            wreck->birth_tick == tick ? handle_index(wreck->from) : world_id_of_wreck(world, wreck);
        if (wreck->serial != 0 && !wreck_is_hulk(wreck) && is_listed(jammed, id)) {
            wreck->end_tick = tick + 1;
        }
    }
}

void wrecks_step(World *world)
{
    for (uint32_t i = 0; i < world->wreck_count; i++) {
        if (world->wrecks[i].serial != 0) {
            step_wreck(world, &world->wrecks[i]);
        }
    }
    while (world->wreck_count > 0 && world->wrecks[world->wreck_count - 1].serial == 0) {
        world->wreck_count--;
    }
}

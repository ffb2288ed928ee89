// The world's self-checks, which work everything out again the slow way.
#include "sim/world.h"

// Far beyond any battle, and far below where squaring a coordinate as a float overflows.
static const double LARGEST_VALUE = 1e12;
static const double ROUNDING = 1e-9;

static bool is_bounded(DVec3 v)
{
    return dvec3_length_squared(v) <= scalar_square(LARGEST_VALUE);
}

static bool validate_body(const Body *body, Error *error)
{
    if (!is_bounded(body->position) || !is_bounded(body->velocity) || !is_bounded(body->spin)) {
        return FAIL(error, "its position, velocity or spin is out of bounds");
    }
    return fabs(quat_dot(body->orientation, body->orientation) - 1) <= ROUNDING ||
           FAIL(error, "its orientation is not a unit quaternion");
}

// `parts` may be any set.
static bool validate_shape(const ShipClass *ship_class, const Body *body, PartMask parts,
                           Error *error)
{
    const Compound *whole = &ship_class->compound;
    if (part_mask_count(parts) == 0 ||
        part_mask_count(part_mask_without(parts, whole->parts)) > 0) {
        return FAIL(error, "it has no parts, or some that its class does not have");
    }
    DVec3 centre = DVEC3_ZERO;
    if (!part_mask_equal(parts, whole->parts)) {
        Compound fragment = compound_fragment(whole, parts);
        centre = compound_shift(whole, &fragment);
    }
    return dvec3_distance_squared(centre, body->centre) == 0 ||
           FAIL(error, "its centre of mass is not that of its parts");
}

static bool validate_attachment(const World *world, const Ship *ship, Error *error)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartMask attached = ship->lost_part_count > 0
                            ? ship_attached_parts(ship_class, world_parts_of(world, ship))
                            : ship_class->compound.parts;
    if (!validate_shape(ship_class, &ship->body, attached, error)) {
        return false;
    }
    return ship->lost_part_count == 0 || !ship_is_present(ship) ||
           part_mask_equal(attached, joints_connected(&ship_class->joints, attached,
                                                      part_mask_next(&attached, 0))) ||
           FAIL(error, "its parts are not all joined");
}

static bool validate_parts(const World *world, const Ship *ship, Error *error)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (!scalar_is_share(parts[i].fraction) ||
            (part_is_lost(&parts[i]) && parts[i].fraction > 0)) {
            return FAIL(error, "part %s has a fraction of %g", ship_class->parts[i].id,
                        parts[i].fraction);
        }
    }
    if (ship_is_present(ship) && ship->systems[SYSTEM_HULL] == 0) {
        return FAIL(error, "it is in space with no hull left");
    }
    Ship recomputed = *ship;
    ship_tally_parts(&recomputed, ship_class, parts);
    input_clamp(&recomputed.input);
    recomputed.actions = 0;
    return record_validate_equal(&SHIP_RECORD, ship, &recomputed, error);
}

static bool validate_shields(const Ship *ship, const ShipClass *ship_class, Error *error)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (ship->shields[side] < 0) {
            return FAIL(error, "its %s shield is below 0", SIDE_NAMES[side]);
        }
    }
    double capacity = ship_class->shields.capacity;
    double most = capacity * (ship->systems[SYSTEM_SHIELD] + ROUNDING);
    return ship_shield_total(ship) <= most ||
           FAIL(error, "its shields hold %g points, with room for %g", ship_shield_total(ship),
                most);
}

static bool validate_gauges(const Ship *ship, const ShipClass *ship_class, Error *error)
{
    if (!scalar_is_share(ship->gun_charge) || !scalar_is_share(ship->boost_charge) ||
        !scalar_is_share(ship->lock)) {
        return FAIL(error, "a store or its lock is outside 0 to 1");
    }
    if (ship->pulse_radius < 0 || (ship->pulse_radius > 0 && ship_class->pulse.sides == 0)) {
        return FAIL(error, "it has a pulse shell that it cannot make");
    }
    if (ship->tow_length < 0 || ship->tow_length > LARGEST_VALUE) {
        return FAIL(error, "its tow line is %g m long", ship->tow_length);
    }
    return ship->hit_side <= SIDE_ALL || FAIL(error, "it was hit on a side that it does not have");
}

static bool validate_mounts(const World *world, const Ship *ship, Error *error)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const MountState *states = world_mounts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const WeaponDef *weapon = &world->catalogue->weapons[ship_class->mounts[i].weapon];
        bool burns = states[i].beam_length != 0 || states[i].burn_ticks > 0;
        if (!scalar_is_share(states[i].charge) || states[i].beam_length < 0 ||
            states[i].beam_length > LARGEST_VALUE || (burns && weapon->kind != WEAPON_BEAM)) {
            return FAIL(error, "part %s has a charge or a beam that it cannot have",
                        ship_class->parts[ship_class->mounts[i].part].id);
        }
    }
    return true;
}

static bool validate_ship(const World *world, const Ship *ship, Error *error)
{
    SlotPlan plan = world->slots[world_index_of(world, ship)].plan;
    if (ship->status >= SHIP_STATUS_COUNT || ship->class_index >= world->catalogue->class_count ||
        (!plan.any_class && ship->class_index != plan.class_index)) {
        return FAIL(error, "its status or its class is not one that its slot can have");
    }
    const ShipClass *ship_class = world_class_of(world, ship);
    return ship->status == SHIP_ABSENT ||
           (validate_body(&ship->body, error) && validate_parts(world, ship, error) &&
            validate_attachment(world, ship, error) && validate_shields(ship, ship_class, error) &&
            validate_gauges(ship, ship_class, error) && validate_mounts(world, ship, error));
}

static bool validate_wreck(const World *world, const Wreck *wreck, Error *error)
{
    if (wreck->serial == 0) {
        return true;
    }
    if (wreck->class_index >= world->catalogue->class_count ||
        wreck->serial > world->clock.last_wreck_serial ||
        handle_index(wreck->from) >= world->ship_count) {
        return FAIL(error, "it has no such class, serial number or ship");
    }
    const ShipClass *ship_class = &world->catalogue->classes[wreck->class_index];
    if (wreck->broken_part != NO_PART && wreck->broken_part >= ship_class->part_count) {
        return FAIL(error, "it broke at a part that its class does not have");
    }
    return validate_body(&wreck->body, error) &&
           validate_shape(ship_class, &wreck->body, wreck->parts, error);
}

static bool shot_is_sound(const World *world, const Shot *shot)
{
    return shot->weapon < world->catalogue->weapon_count && shot->life > 0 &&
           world->catalogue->weapons[shot->weapon].kind != WEAPON_BEAM &&
           is_bounded(shot->position) && is_bounded(shot->velocity);
}

static bool validate_projectiles(const World *world, Error *error)
{
    for (uint32_t i = 0; i < world->bolt_count; i++) {
        if (!shot_is_sound(world, &world->bolts[i])) {
            return FAIL(error, "bolt %u has no weapon, no life or no place", i);
        }
    }
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        if (!shot_is_sound(world, &missile->shot)) {
            return FAIL(error, "missile %u has no weapon, no life or no place", i);
        }
        if (missile->fate != MISSILE_FLYING) {
            return FAIL(error, "missile %u has ended, and is still in flight", i);
        }
        if (missile->serial <= (i > 0 ? missile[-1].serial : 0)) {
            return FAIL(error, "missile %u is out of order", i);
        }
    }
    for (uint32_t i = 0; i < world->decoy_count; i++) {
        const Decoy *decoy = &world->decoys[i];
        if (decoy->serial <= (i > 0 ? decoy[-1].serial : 0) || !is_bounded(decoy->position) ||
            !is_bounded(decoy->velocity)) {
            return FAIL(error, "decoy %u is out of order or out of bounds", i);
        }
    }
    return true;
}

static bool validate_numbers(const World *world, Error *error)
{
    World reading = *world; // world_state hands out pointers that can write
    StateArray arrays[WORLD_STATE_ARRAYS];
    world_state(&reading, arrays);
    return state_arrays_validate(arrays, WORLD_STATE_ARRAYS, error);
}

bool world_validate_state(const World *world, Error *error)
{
    if (!validate_numbers(world, error)) {
        return false;
    }
    for (uint32_t i = 0; i < world->ship_count; i++) {
        if (!validate_ship(world, &world->ships[i], error)) {
            error_add_context(error, "ships[%u]", i);
            return false;
        }
    }
    for (uint32_t i = 0; i < world->wreck_count; i++) {
        if (!validate_wreck(world, &world->wrecks[i], error)) {
            error_add_context(error, "wrecks[%u]", i);
            return false;
        }
    }
    return validate_projectiles(world, error);
}

static bool validate_fragments(const World *world, Error *error)
{
    for (uint32_t id = 0; id < world->ship_count + world->wreck_count; id++) {
        const Ship *ship = world_ship_at(world, id);
        const Wreck *wreck = world_wreck_at(world, id);
        if (ship ? ship->status == SHIP_ABSENT : wreck->serial == 0) {
            continue;
        }
        const ShipClass *ship_class =
            &world->catalogue->classes[ship ? ship->class_index : wreck->class_index];
        PartMask parts =
            ship ? ship_attached_parts(ship_class, world_parts_of(world, ship)) : wreck->parts;
        const Compound *cached = world_compound_at(world, id);
        if (cached->solids != ship_class->compound.solids ||
            !part_mask_equal(cached->parts, parts)) {
            return FAIL(error, "body %u has the shape of other parts than its own", id);
        }
    }
    return true;
}

bool world_validate(World *world, Error *error)
{
    return world_validate_state(world, error) && validate_fragments(world, error) &&
           space_validate(world->space, error) &&
           (world->boxed_missiles == 0 || broadphase_validate(world->missile_boxes, error));
}

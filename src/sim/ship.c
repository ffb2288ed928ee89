#include "sim/ship.h"

static const Field SHIP_FIELDS[] = {
    FIELD(Ship, class_index, FIELD_U16),
    FIELD(Ship, generation, FIELD_U16),
    FIELD(Ship, team, FIELD_U16),
    FIELD(Ship, flags, FIELD_U16),
    FIELD(Ship, status, FIELD_U8),
    FIELD(Ship, hit_side, FIELD_U8),
    FIELD(Ship, next_gun, FIELD_U16),
    FIELD(Ship, prize_team, FIELD_U16),
    FIELD(Ship, prize_systems, FIELD_U16),
    FIELD(Ship, body.position, FIELD_F64),
    FIELD(Ship, body.velocity, FIELD_F64),
    FIELD(Ship, body.orientation, FIELD_F64),
    FIELD(Ship, body.spin, FIELD_F64),
    FIELD(Ship, body.centre, FIELD_F64),
    FIELD(Ship, shields, FIELD_F64),
    FIELD(Ship, systems, FIELD_F64),
    FIELD(Ship, gun_charge, FIELD_F64),
    FIELD(Ship, boost_charge, FIELD_F64),
    FIELD(Ship, thrust, FIELD_F64),
    FIELD(Ship, thrust_offset, FIELD_F64),
    FIELD(Ship, lock, FIELD_F64),
    FIELD(Ship, pulse_radius, FIELD_F64),
    FIELD(Ship, pulse_angle, FIELD_F64),
    FIELD(Ship, threat, FIELD_F64),
    FIELD(Ship, random, FIELD_U64),
    FIELD(Ship, towing, FIELD_U32),
    FIELD(Ship, quiet_ticks, FIELD_U32),
    FIELD(Ship, tow_length, FIELD_F64),
    FIELD_NESTED(Ship, input, SHIP_INPUT_RECORD),
    FIELD(Ship, attacker, FIELD_U32),
    FIELD(Ship, hit_tick, FIELD_U32),
    FIELD(Ship, repair_tick, FIELD_U32),
    FIELD(Ship, pulse_tick, FIELD_U32),
    FIELD(Ship, decoy_tick, FIELD_U32),
    FIELD(Ship, gun_turn_tick, FIELD_U32),
    FIELD(Ship, vulnerable_tick, FIELD_U32),
    FIELD(Ship, jump_ticks, FIELD_U32),
    FIELD(Ship, decoys, FIELD_U32),
    FIELD(Ship, actions, FIELD_U32),
    FIELD(Ship, lost_part_count, FIELD_U32),
    FIELD(Ship, lost_systems, FIELD_U32),
};

static const Field PART_FIELDS[] = {
    FIELD(PartState, fraction, FIELD_F64),
    FIELD(PartState, strain, FIELD_F64),
    FIELD(PartState, dead_until, FIELD_U32),
    FIELD(PartState, hit_tick, FIELD_U32),
};

static const Field MOUNT_FIELDS[] = {
    FIELD(MountState, reload, FIELD_F64),         FIELD(MountState, bearing, FIELD_F64),
    FIELD(MountState, elevation, FIELD_F64),      FIELD(MountState, charge, FIELD_F64),
    FIELD(MountState, beam_length, FIELD_F64),    FIELD(MountState, burn_ticks, FIELD_U32),
    FIELD(MountState, cool_ticks, FIELD_U32),     FIELD(MountState, target_ship, FIELD_U32),
    FIELD(MountState, target_missile, FIELD_U32), FIELD(MountState, ammo, FIELD_U32),
    FIELD(MountState, choice_tick, FIELD_U32),    FIELD(MountState, ordered_ship, FIELD_U32),
    FIELD(MountState, target_part, FIELD_U16),    FIELD(MountState, ordered_part, FIELD_U16),
};

const RecordType SHIP_RECORD = RECORD_TYPE(Ship, SHIP_FIELDS);
const RecordType PART_RECORD = RECORD_TYPE(PartState, PART_FIELDS);
const RecordType MOUNT_RECORD = RECORD_TYPE(MountState, MOUNT_FIELDS);

const char *const SHIP_STATUS_NAMES[SHIP_STATUS_COUNT] = {
    "absent", "flying", "surrendered", "destroyed", "escaped",
};

// What a use of power gets with none of the reactor's output, and with all of it.
static const double STARVED_REFILL = 0.5;
static const double GORGED_REFILL = 2;
static const double STARVED_SPEED = 0.85;
static const double GORGED_SPEED = 1.2;

static const double LEAST_ENGINE_FOR_JUMP = 0.5;

// 1 at an even split, and straight lines from there to either end.
static double power_factor(const Ship *ship, PowerUse use, double starved, double gorged)
{
    if (input_power_sum(&ship->input) == 0) {
        return 1;
    }
    double evens = input_power_share(&ship->input, use) * POWER_USE_COUNT;
    return evens < 1 ? scalar_lerp(starved, 1, evens)
                     : scalar_lerp(1, gorged, (evens - 1) / (POWER_USE_COUNT - 1));
}

double ship_refill_factor(const Ship *ship, const ShipClass *ship_class, PowerUse use)
{
    return ship_output(ship, ship_class, SYSTEM_REACTOR) *
           power_factor(ship, use, STARVED_REFILL, GORGED_REFILL);
}

double ship_top_speed(const Ship *ship, const ShipClass *ship_class)
{
    return ship_class->flight.top_speed * ship_output(ship, ship_class, SYSTEM_ENGINE) *
           power_factor(ship, POWER_ENGINES, STARVED_SPEED, GORGED_SPEED);
}

double ship_shield_capacity(const Ship *ship, const ShipClass *ship_class, Side side)
{
    return ship_class->shields.capacity * ship->systems[SYSTEM_SHIELD] *
           input_shield_share(&ship->input, side);
}

bool ship_can_jump(const Ship *ship, const ShipClass *ship_class)
{
    return ship_class->flight.top_speed > 0 &&
           ship_output(ship, ship_class, SYSTEM_ENGINE) >= LEAST_ENGINE_FOR_JUMP;
}

void ship_tally_parts(Ship *ship, const ShipClass *ship_class, const PartState *parts)
{
    double sums[SYSTEM_COUNT] = {0};
    bool needs_repair = false;
    DVec3 missing_thrust = DVEC3_ZERO;
    ship->lost_part_count = 0;
    ship->lost_systems = 0;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        System system = ship_class->parts[i].system;
        double weight = system == SYSTEM_HULL ? ship_class->parts[i].hit_points : 1;
        sums[system] += weight * parts[i].fraction;
        if (parts[i].fraction == 1) {
            continue;
        }
        if (part_is_lost(&parts[i])) {
            ship->lost_part_count++;
            ship->lost_systems |= system_set_of(system);
        } else {
            needs_repair = needs_repair || system != SYSTEM_HULL;
        }
        if (system == SYSTEM_ENGINE) {
            DVec3 arm = dvec3_sub(ship_class_part_centre(ship_class, i), ship_class->engine_centre);
            missing_thrust = dvec3_add_scaled(missing_thrust, arm, 1 - parts[i].fraction);
        }
    }
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        double whole =
            system == SYSTEM_HULL ? ship_class->hull_points : ship_class->system_parts[system];
        ship->systems[system] = whole > 0 ? sums[system] / whole : 1;
    }
    ship_set_flag(ship, SHIP_NEEDS_REPAIR, needs_repair);
    double working = scalar_max(sums[SYSTEM_ENGINE], 1);
    ship->thrust_offset[0] = 0 - missing_thrust.x / working;
    ship->thrust_offset[1] = 0 - missing_thrust.y / working;
}

PartMask ship_attached_parts(const ShipClass *ship_class, const PartState *parts)
{
    PartMask attached = {{0}};
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (!part_is_lost(&parts[i])) {
            part_mask_add(&attached, i);
        }
    }
    return attached;
}

#include "sim/weapons/turret_arcs.h"

TurretAim turret_aim_along(const MountDef *mount, DVec3 direction)
{
    DVec3 aim = quat_unrotate(mount->orientation, direction);
    return (TurretAim){trig_atan2(aim.x, -aim.z),
                       trig_atan2(aim.y, sqrt(aim.x * aim.x + aim.z * aim.z))};
}

bool turret_can_take(const TurretDef *limits, TurretAim aim, double margin)
{
    double elevation = degrees_from_radians(aim.elevation);
    return degrees_from_radians(fabs(aim.bearing)) <= limits->arc &&
           elevation >= limits->elevation[0] + margin && elevation <= limits->elevation[1] - margin;
}

bool turret_is_masked(const Compound *compound, const MountDef *mount, DVec3 direction)
{
    RayHit hit;
    return compound_cast(compound, mount->position, dvec3_scale(direction, 2 * compound->radius),
                         mount->part, &hit);
}

bool turret_bears(const ShipClass *ship_class, const MountDef *mount, DVec3 direction,
                  double margin)
{
    return turret_can_take(&ship_class->parts[mount->part].turret,
                           turret_aim_along(mount, direction), margin) &&
           !turret_is_masked(&ship_class->compound, mount, direction);
}

DVec3 turret_direction(const MountDef *mount, const MountState *state)
{
    double level = trig_cos(state->elevation);
    DVec3 local = {level * trig_sin(state->bearing), trig_sin(state->elevation),
                   -level * trig_cos(state->bearing)};
    return quat_rotate(mount->orientation, local);
}

bool turret_is_blocked(const World *world, const Mount *turret, DVec3 direction)
{
    return turret_is_masked(world_compound_of(world, turret->ship), turret->def,
                            quat_unrotate(turret->ship->body.orientation, direction));
}

DVec3 turret_hand_aim(const Ship *ship, const MountDef *mount)
{
    const int16_t *aim = ship->input.beam_aim;
    DVec3 point = dvec3_add(ship->body.position, dvec3(aim[0], aim[1], aim[2]));
    return dvec3_direction(dvec3_sub(body_to_local(&ship->body, point), mount->position),
                           mount->forward);
}

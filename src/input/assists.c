#include "input/assists.h"

#include "sim/shields.h"
#include "sim/steering.h"
#include "sim/weapons/aim.h"

#define AIM_CONE_DEGREES 8.0 // off the lead point, where the help fades to nothing
#define FULL_HELP_SHARE 0.5  // of the cone, within which it is whole
#define FIRE_MEMORY_SECONDS 4.0
#define HANDS_OFF_SECONDS 4.0
#define MISSILE_METRES 400.0 // within which a missile matters more than guns
#define SHIELD_SHIFT 0.8     // of the way to the edge of the square
#define SHIELD_SLIDE_PER_SECOND 3.0

static int16_t blend_axis(int16_t own, int16_t helped, double share)
{
    return axis_from_number(scalar_lerp(axis_to_number(own), axis_to_number(helped), share));
}

void assists_help_aim(const World *world, const Ship *ship, DVec3 aim, ShipInput *input)
{
    const Ship *target = aim_sensed_target(world, ship);
    const WeaponDef *gun = aim_main_gun(world, ship);
    if (!target || !gun || !ship_is_enemy(ship, target)) {
        return;
    }
    Track own = {ship->body.position, ship->body.velocity};
    Track track = aim_track(world, target, ship->input.target_part);
    Lead lead;
    if (!aim_lead(own, track, gun->speed, &lead) || lead.seconds * gun->speed > gun->range) {
        return;
    }
    DVec3 nose = body_forward(&ship->body);
    DVec3 direction = dvec3_direction(lead.offset, nose);
    double off =
        dvec3_angle(dvec3_direction(aim, nose), direction) / radians_from_degrees(AIM_CONE_DEGREES);
    double share = scalar_clamp((1 - off) / (1 - FULL_HELP_SHARE), 0, 1);
    if (dvec3_length_squared(aim) == 0) {
        double push =
            scalar_square(axis_to_number(input->pitch)) + scalar_square(axis_to_number(input->yaw));
        share *= 1 - scalar_min(push, 1);
    }
    DVec3 drift = dvec3_scale(dvec3_cross(direction, dvec3_sub(track.velocity, own.velocity)),
                              1 / scalar_max(dvec3_length(lead.offset), 1));
    ShipInput helped = *input;
    steering_face(ship, world_class_of(world, ship), direction, drift, &helped);
    input->pitch = blend_axis(input->pitch, helped.pitch, share);
    input->yaw = blend_axis(input->yaw, helped.yaw, share);
}

// SIDE_ALL for none.
static Side side_in_danger(const World *world, const Ship *ship)
{
    double missile = dvec3_length(ship->threat);
    bool under_fire = ship->hit_tick > 0 &&
                      world->clock.tick < ship->hit_tick + ticks_from_seconds(FIRE_MEMORY_SECONDS);
    if (missile > 0 && (missile < MISSILE_METRES || !under_fire)) {
        return shields_facing(quat_unrotate(ship->body.orientation, ship->threat));
    }
    return under_fire ? (Side)ship->hit_side : SIDE_ALL;
}

static int16_t slide(int16_t axis, double goal)
{
    return axis_from_number(
        scalar_approach(axis_to_number(axis), goal, SHIELD_SLIDE_PER_SECOND * TICK_SECONDS));
}

void assists_turn_shields(ShieldAssist *assist, const World *world, const Ship *ship,
                          ShipInput *input)
{
    if (input->shield_x != assist->placed[0] || input->shield_y != assist->placed[1]) {
        assist->chosen[0] = input->shield_x;
        assist->chosen[1] = input->shield_y;
        assist->resume_tick = world->clock.tick + ticks_from_seconds(HANDS_OFF_SECONDS);
    }
    if (world->clock.tick >= assist->resume_tick) {
        Side side = side_in_danger(world, ship);
        bool calm = side == SIDE_ALL;
        input->shield_x = slide(input->shield_x, calm ? axis_to_number(assist->chosen[0])
                                                      : SHIELD_SHIFT * SHIELD_WAYS[side].x);
        input->shield_y = slide(input->shield_y, calm ? axis_to_number(assist->chosen[1])
                                                      : SHIELD_SHIFT * SHIELD_WAYS[side].y);
    }
    assist->placed[0] = input->shield_x;
    assist->placed[1] = input->shield_y;
}

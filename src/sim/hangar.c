#include "sim/hangar.h"

static const double LEAST_WORKING = 0.1; // of a hangar's hit points
static const double DOOR_GAP = 6;        // metres between the door and a craft on the pad
static const double LANE_MARGIN = 80;    // metres past the carrier's bounding sphere
static const double CAPTURE_REACH = 45;  // metres from the pad
static const double CLEAR_SECONDS = 0.6; // of a launch, behind the craft before it
static const double LEAVING_PACE = 0.5;  // of its top speed, at which a body ahead is no obstacle

bool hangar_works(const World *world, const Ship *carrier, uint32_t part)
{
    const ShipClass *ship_class = world_class_of(world, carrier);
    return carrier->status == SHIP_FLYING && part < ship_class->part_count &&
           ship_class->parts[part].system == SYSTEM_HANGAR &&
           world_parts_of(world, carrier)[part].fraction > LEAST_WORKING;
}

uint32_t hangar_choose(const World *world, const Ship *carrier, uint32_t turn)
{
    uint32_t working[COMPOUND_MAX_PARTS];
    uint32_t count = 0;
    for (uint32_t part = 0; part < world_class_of(world, carrier)->part_count; part++) {
        if (hangar_works(world, carrier, part)) {
            working[count++] = part;
        }
    }
    return count > 0 ? working[turn % count] : NO_PART;
}

HangarLane hangar_lane(const ShipClass *carrier_class, uint32_t part, double radius)
{
    const Compound *compound = &carrier_class->compound;
    Quat axes = shape_orientation(&carrier_class->parts[part].shape);
    DVec3 outwards = quat_rotate(axes, DVEC3_FORWARD);
    DVec3 centre = ship_class_part_centre(carrier_class, part);
    DVec3 door = compound_nearest_point(compound, part,
                                        dvec3_add_scaled(centre, outwards, 2 * compound->radius));
    double depth = dvec3_dot(dvec3_sub(door, centre), outwards);
    DVec3 pad = dvec3_add_scaled(centre, outwards, depth + radius + DOOR_GAP);

    double aside_squared = dvec3_length_squared(dvec3_reject(pad, outwards));
    double to_sphere = sqrt(scalar_max(scalar_square(compound->radius) - aside_squared, 0)) -
                       dvec3_dot(pad, outwards);
    return (HangarLane){pad, outwards, quat_rotate(axes, DVEC3_UP),
                        scalar_max(to_sphere, 0) + LANE_MARGIN};
}

bool hangar_fits(const ShipClass *carrier_class, const ShipClass *craft_class)
{
    double radius = craft_class->compound.radius;
    for (uint32_t part = 0; part < carrier_class->part_count; part++) {
        if (carrier_class->parts[part].system != SYSTEM_HANGAR) {
            continue;
        }
        HangarLane lane = hangar_lane(carrier_class, part, radius);
        RayHit hit;
        if (compound_cast_ball(&carrier_class->compound, lane.pad,
                               dvec3_scale(lane.outwards, lane.length), radius, &hit)) {
            return false;
        }
    }
    return craft_class->flight.top_speed > 0;
}

Body hangar_catapult(const World *world, const Ship *carrier, uint32_t part,
                     const ShipClass *craft_class)
{
    const Body *deck = &carrier->body;
    HangarLane lane =
        hangar_lane(world_class_of(world, carrier), part, craft_class->compound.radius);
    DVec3 position = body_to_world(deck, lane.pad);
    DVec3 outwards = quat_rotate(deck->orientation, lane.outwards);
    return (Body){
        .position = position,
        .velocity = dvec3_add_scaled(body_velocity_at(deck, position), outwards,
                                     craft_class->flight.top_speed),
        .orientation = quat_facing(outwards, quat_rotate(deck->orientation, lane.up)),
    };
}

bool hangar_lane_is_clear(World *world, const Ship *carrier, uint32_t part,
                          const ShipClass *craft_class)
{
    Body start = hangar_catapult(world, carrier, part, craft_class);
    double radius = craft_class->compound.radius;
    double speed = craft_class->flight.top_speed;
    double length = hangar_lane(world_class_of(world, carrier), part, radius).length;
    DVec3 outwards = body_forward(&start);
    IdList near = space_query_sphere(world->space, start.position, length + radius);
    for (uint32_t i = 0; i < near.count; i++) {
        const Body *other = world_body_at(world, near.ids[i]);
        const Compound *shape = world_compound_at(world, near.ids[i]);
        DVec3 motion = dvec3_sub(other->velocity, carrier->body.velocity);
        bool is_leaving = dvec3_dot(motion, outwards) > LEAVING_PACE * speed;
        DVec3 travel = dvec3_scale(outwards, is_leaving ? CLEAR_SECONDS * speed : length);
        RayHit hit;
        if (other != &carrier->body &&
            compound_cast_ball(shape, body_to_local(other, start.position),
                               quat_unrotate(other->orientation, travel), radius, &hit)) {
            return false;
        }
    }
    return true;
}

bool hangar_can_take_in(const World *world, const Ship *carrier, uint32_t part, const Ship *craft)
{
    if (!hangar_works(world, carrier, part)) {
        return false;
    }
    HangarLane lane = hangar_lane(world_class_of(world, carrier), part,
                                  world_class_of(world, craft)->compound.radius);
    return dvec3_distance(body_to_local(&carrier->body, craft->body.position), lane.pad) <=
           CAPTURE_REACH;
}

void hangar_take_in(World *world, const Ship *carrier, Ship *craft)
{
    events_add(&world->events, (Event){
                                   .type = EVENT_LANDED,
                                   .ship = world_handle_of(world, craft),
                                   .other = world_handle_of(world, carrier),
                                   .position = craft->body.position,
                               });
    space_remove(world->space, world_index_of(world, craft));
    *craft = (Ship){
        .class_index = craft->class_index,
        .generation = craft->generation,
        .team = craft->team,
        .body = {.position = craft->body.position, .orientation = craft->body.orientation},
    };
}

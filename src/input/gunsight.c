#include "input/gunsight.h"

static const double IDLE_RANGE = 1500; // metres, with no target
static const double NEAREST_RADII =
    3;                                // of the ship, so that the crosshair is never on its own deck
static const double FARTHEST = 20000; // metres

// Turns `direction` as `from` would have to turn to become `to`. All are unit vectors.
static DVec3 carried_along(DVec3 direction, DVec3 from, DVec3 to)
{
    DVec3 axis = dvec3_direction(dvec3_cross(from, to), DVEC3_ZERO);
    Quat turn = quat_from_rotation_vector(dvec3_scale(axis, dvec3_angle(from, to)));
    return dvec3_direction(quat_rotate(turn, direction), to);
}

void gunsight_follow(Gunsight *sight, const View *view, bool wanted)
{
    const ViewShip *own = view_own_ship(view);
    if (!wanted || !own) {
        *sight = (Gunsight){0};
        return;
    }
    Pose pose = view_ship_pose(view, own);
    if (!sight->active) {
        *sight = (Gunsight){.active = true,
                            .direction = quat_rotate(pose.orientation, DVEC3_FORWARD),
                            .range = IDLE_RANGE};
    }
    const ViewTarget *chosen = &view->cockpit.target;
    const ViewShip *target = view_find_present(view, chosen->ship);
    if (target) {
        DVec3 offset = dvec3_sub(view_part_position(view, target, chosen->part), pose.position);
        DVec3 bearing = dvec3_direction(offset, sight->direction);
        bool is_new = chosen->ship != sight->target || chosen->part != sight->part;
        sight->direction =
            is_new ? bearing : carried_along(sight->direction, sight->target_direction, bearing);
        sight->target_direction = bearing;
        sight->range = dvec3_length(offset);
    }
    sight->range = scalar_clamp(sight->range,
                                NEAREST_RADII * (double)view_model_of(view, own)->radius, FARTHEST);
    sight->target = chosen->ship;
    sight->part = chosen->part;
}

void gunsight_turn(Gunsight *sight, Quat eye, double right, double up)
{
    Quat frame = quat_facing(sight->direction, quat_rotate(eye, DVEC3_UP));
    Quat turn = quat_from_rotation_vector(dvec3(up, -right, 0));
    sight->direction = quat_rotate(quat_multiply(frame, turn), DVEC3_FORWARD);
}

// Shortens *share to the first of the ship's parts on the way, and returns that part or NO_PART.
static uint32_t cast_at(const View *view, const ViewShip *ship, DVec3 eye, DVec3 travel,
                        double *share)
{
    const ViewModel *model = view_model_of(view, ship);
    Pose pose = view_ship_pose(view, ship);
    DVec3 start = pose_to_local(&pose, eye);
    DVec3 way = quat_unrotate(pose.orientation, travel);
    uint32_t first = NO_PART;
    if (dvec3_length(dvec3_reject(start, dvec3_direction(way, DVEC3_FORWARD))) >
        (double)model->radius) {
        return first;
    }
    for (uint32_t part = 0; part < model->part_count; part++) {
        double at = 0;
        DVec3 normal;
        if (view_ship_has_part(ship, part) &&
            solid_cast(&model->parts[part].solid, start, way, 0, &at, &normal) && at < *share) {
            *share = at;
            first = part;
        }
    }
    return first;
}

GunsightHit gunsight_hit(const Gunsight *sight, const View *view, DVec3 eye)
{
    const ViewShip *own = view_own_ship(view);
    GunsightHit hit = {.point = gunsight_point(sight, view_ship_pose(view, own).position),
                       .part = NO_PART};
    DVec3 travel =
        dvec3_scale(dvec3_direction(dvec3_sub(hit.point, eye), sight->direction), FARTHEST);
    double share = 1;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        uint32_t part = ship != own && view_ship_is_present(ship)
                            ? cast_at(view, ship, eye, travel, &share)
                            : NO_PART;
        if (part != NO_PART) {
            hit = (GunsightHit){dvec3_add_scaled(eye, travel, share), ship->handle, part};
        }
    }
    return hit;
}

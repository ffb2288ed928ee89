#include "view/targeting.h"

#define RETICLE_REACH_RADIANS 0.12  // how far off the line a ship can still be picked
#define FRIEND_PENALTY_RADIANS 0.02 // so that of two ships in one place the enemy is picked

static bool can_target(const View *view, const ViewShip *ship)
{
    return view_ship_is_present(ship) && ship->sensed && ship->handle != view->cockpit.ship;
}

// What an objective marks, such as a beacon, is more than scenery.
static bool is_scenery(const View *view, const ViewShip *ship)
{
    return view_model_of(view, ship)->role == ROLE_SCENERY && ship->mark == VIEW_MARK_NONE;
}

static double range_to(const View *view, const ViewShip *ship)
{
    const ViewShip *own = view_find_ship(view, view->cockpit.ship);
    return dvec3_distance(own ? own->current.position : DVEC3_ZERO, ship->current.position);
}

// How many steps of `step` lead from one place to another round a ring; a full turn to itself.
static uint32_t steps_round(uint32_t from, uint32_t to, uint32_t places, int step)
{
    uint32_t ahead = step < 0 ? from + places - to : to + places - from;
    return (ahead + places - 1) % places + 1;
}

// Place 0 stands for no target.
static uint32_t place_of_ship(const View *view, const ViewShip *ship)
{
    return 1 + handle_index(ship->handle) + (view_ship_is_enemy(view, ship) ? 0 : view->ship_count);
}

ShipHandle targeting_next(const View *view, ShipHandle current, int step)
{
    const ViewShip *held = view_find_present(view, current);
    uint32_t from = held ? place_of_ship(view, held) : 0;
    uint32_t fewest = UINT32_MAX;
    ShipHandle next = NO_SHIP;
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (!can_target(view, ship) || is_scenery(view, ship)) {
            continue;
        }
        uint32_t steps =
            steps_round(from, place_of_ship(view, ship), 2 * view->ship_count + 1, step);
        if (steps < fewest) {
            fewest = steps;
            next = ship->handle;
        }
    }
    return next;
}

// `hunted`, unless it is NO_SHIP, keeps only the enemies that have that ship as their target.
static ShipHandle nearest_enemy(const View *view, ShipHandle passed_over, ShipHandle hunted)
{
    double least = (double)INFINITY;
    ShipHandle nearest = NO_SHIP;
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (!can_target(view, ship) || !view_ship_is_enemy(view, ship) ||
            ship->handle == passed_over || (hunted != NO_SHIP && ship->target != hunted)) {
            continue;
        }
        double range = range_to(view, ship);
        if (range < least) {
            least = range;
            nearest = ship->handle;
        }
    }
    return nearest;
}

ShipHandle targeting_nearest_hostile(const View *view, ShipHandle current)
{
    ShipHandle other = nearest_enemy(view, current, NO_SHIP);
    return other != NO_SHIP ? other : nearest_enemy(view, NO_SHIP, NO_SHIP);
}

ShipHandle targeting_attacker(const View *view)
{
    const ViewShip *last = view_find_ship(view, view->cockpit.attacker);
    if (last && can_target(view, last) && view_ship_is_enemy(view, last)) {
        return last->handle;
    }
    return view->cockpit.ship == NO_SHIP ? NO_SHIP
                                         : nearest_enemy(view, NO_SHIP, view->cockpit.ship);
}

// The first part on the line, or NO_PART.
static uint32_t part_struck(const View *view, const ViewShip *ship, Sight sight, double *distance)
{
    const ViewModel *model = view_model_of(view, ship);
    Pose pose = view_ship_pose(view, ship);
    Sight local = {pose_to_local(&pose, sight.origin),
                   quat_unrotate(pose.orientation, sight.direction)};
    uint32_t struck = NO_PART;
    *distance = (double)INFINITY;
    if (dvec3_length(dvec3_reject(local.origin, local.direction)) > (double)model->radius) {
        return NO_PART;
    }
    double reach = dvec3_length(local.origin) + (double)model->radius;
    DVec3 travel = dvec3_scale(local.direction, reach);
    for (uint32_t i = 0; i < model->part_count; i++) {
        double share = 0;
        DVec3 normal;
        if (view_ship_has_part(ship, i) &&
            solid_cast(&model->parts[i].solid, local.origin, travel, 0, &share, &normal) &&
            share * reach < *distance) {
            *distance = share * reach;
            struck = i;
        }
    }
    return struck;
}

static double angle_off(Sight sight, DVec3 point)
{
    return dvec3_angle(sight.direction, dvec3_sub(point, sight.origin));
}

static const ViewShip *ship_struck(const View *view, Sight sight, double *distance)
{
    const ViewShip *struck = NULL;
    *distance = (double)INFINITY;
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        double entry = 0;
        if (can_target(view, ship) && part_struck(view, ship, sight, &entry) != NO_PART &&
            entry < *distance) {
            *distance = entry;
            struck = ship;
        }
    }
    return struck;
}

// A fighter crossing in front of a rock or a carrier is what the pilot means, so anything larger
// than a bomber is picked only if there is nothing near the line before it.
ShipHandle targeting_under_reticle(const View *view, Sight sight)
{
    double distance = 0;
    const ViewShip *picked = ship_struck(view, sight, &distance);
    if (picked && view_model_of(view, picked)->role <= ROLE_BOMBER) {
        return picked->handle;
    }
    const ViewShip *backdrop = picked;
    double least_angle = RETICLE_REACH_RADIANS;
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (!can_target(view, ship) || is_scenery(view, ship) || ship == backdrop) {
            continue;
        }
        DVec3 position = view_ship_pose(view, ship).position;
        double angle = angle_off(sight, position) +
                       (view_ship_is_enemy(view, ship) ? 0 : FRIEND_PENALTY_RADIANS);
        if (angle < least_angle && dvec3_distance(sight.origin, position) < distance) {
            least_angle = angle;
            picked = ship;
        }
    }
    return picked ? picked->handle : NO_SHIP;
}

static bool is_working_system(const ViewModel *model, const ViewShip *ship, uint32_t part)
{
    return (model->parts[part].system > SYSTEM_STRUCTURE ||
            part_mask_has(&ship->marked_parts, part)) &&
           ship->fractions[part] > 0;
}

// Place 0 stands for the whole ship.
static uint32_t place_of_part(const ViewModel *model, const ViewShip *ship, uint32_t part)
{
    if (part >= model->part_count) {
        return 0;
    }
    // Those that an objective marks come first.
    uint32_t rank = part_mask_has(&ship->marked_parts, part) ? 0 : model->parts[part].system;
    return rank * model->part_count + part + 1;
}

uint16_t targeting_next_part(const View *view, ShipHandle target, uint16_t current, int step)
{
    const ViewShip *ship = view_find_present(view, target);
    if (!ship) {
        return 0;
    }
    const ViewModel *model = view_model_of(view, ship);
    uint32_t places = SYSTEM_COUNT * model->part_count + 1;
    uint32_t from = place_of_part(model, ship, (uint32_t)current - 1);
    uint32_t fewest = steps_round(from, 0, places, step);
    uint16_t next = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        uint32_t steps = steps_round(from, place_of_part(model, ship, i), places, step);
        if (is_working_system(model, ship, i) && steps < fewest) {
            fewest = steps;
            next = (uint16_t)(i + 1);
        }
    }
    return next;
}

uint16_t targeting_part_under_reticle(const View *view, ShipHandle target, Sight sight)
{
    const ViewShip *ship = view_find_present(view, target);
    if (!ship) {
        return 0;
    }
    const ViewModel *model = view_model_of(view, ship);
    double distance = 0;
    uint32_t struck = part_struck(view, ship, sight, &distance);
    if (struck != NO_PART && is_working_system(model, ship, struck)) {
        return (uint16_t)(struck + 1);
    }
    double least_angle = (double)INFINITY;
    uint16_t nearest = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        double angle = angle_off(sight, view_part_position(view, ship, i));
        if (is_working_system(model, ship, i) && angle < least_angle) {
            least_angle = angle;
            nearest = (uint16_t)(i + 1);
        }
    }
    return nearest;
}

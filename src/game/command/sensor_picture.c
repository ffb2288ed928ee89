#include "game/command/sensor_picture.h"

#include "core/memory.h"
#include "sim/world.h"

void sensor_picture_free(SensorPicture *picture)
{
    memory_free(picture->ships);
    memory_free(picture->wings);
    memory_free(picture->spheres);
    *picture = (SensorPicture){0};
}

bool sensor_picture_covers(const SensorPicture *picture, DVec3 centre, double radius)
{
    for (uint32_t i = 0; i < picture->sphere_count; i++) {
        const SensorSphere *sphere = &picture->spheres[i];
        if (dvec3_distance_squared(sphere->centre, centre) <=
            scalar_square(sphere->radius + radius)) {
            return true;
        }
    }
    return picture->sees_all;
}

const ViewShip *sensor_picture_find(const SensorPicture *picture, const View *view,
                                    ShipHandle handle)
{
    uint32_t slot = handle_index(handle);
    return slot < picture->ship_count && picture->ships[slot].seen ? view_find_present(view, handle)
                                                                   : NULL;
}

static bool is_on_own_side(const View *view, const ViewShip *ship)
{
    return ship->status == SHIP_FLYING && ship->team == view->report.own_team &&
           ship->team != TEAM_NEUTRAL;
}

bool sensor_picture_commands(const View *view, const ViewShip *ship)
{
    return is_on_own_side(view, ship) && ship->pilot.present && ship->handle != view->cockpit.ship;
}

static void gather_spheres(SensorPicture *picture, const View *view)
{
    picture->sees_all = view->report.own_team == TEAM_NEUTRAL;
    picture->sphere_count = 0;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (is_on_own_side(view, ship) && ship->sensor_range > 0) {
            *MEMORY_APPEND(MEMORY_GAME, picture->spheres, picture->sphere_count) =
                (SensorSphere){view_ship_pose(view, ship).position, (double)ship->sensor_range,
                               (double)view_model_of(view, ship)->radius + HIDDEN_SIGHT_METRES};
        }
    }
}

static bool senses(const SensorPicture *picture, const View *view, const ViewShip *ship)
{
    DVec3 position = view_ship_pose(view, ship).position;
    bool in_sight = !ship->hidden || picture->sees_all;
    for (uint32_t i = 0; i < picture->sphere_count && !in_sight; i++) {
        in_sight =
            dvec3_distance(picture->spheres[i].centre, position) <= picture->spheres[i].sight;
    }
    return in_sight &&
           sensor_picture_covers(picture, position, (double)view_model_of(view, ship)->radius);
}

// The slots of a wing run on, so a ship belongs to the last wing or starts another.
static uint32_t join_wing(SensorPicture *picture, const View *view, uint32_t slot)
{
    const ViewShip *ship = &view->ships[slot];
    PictureWing *wing = picture->wing_count > 0 ? &picture->wings[picture->wing_count - 1] : NULL;
    if (!wing || view->ships[wing->middle].wing != ship->wing ||
        view->ships[wing->middle].team != ship->team) {
        wing = MEMORY_APPEND(MEMORY_GAME, picture->wings, picture->wing_count);
        *wing = (PictureWing){.middle = slot};
    }
    wing->count++;
    wing->commanded += sensor_picture_commands(view, ship);
    wing->centre = dvec3_lerp(wing->centre, ship->current.position, 1.0 / wing->count);
    wing->hull = float_lerp(wing->hull, ship->hull, 1.0F / (float)wing->count);
    return picture->wing_count - 1;
}

static void find_middles(SensorPicture *picture, const View *view)
{
    for (uint32_t slot = 0; slot < picture->ship_count; slot++) {
        if (picture->ships[slot].wing == NO_PICTURE_WING) {
            continue;
        }
        PictureWing *wing = &picture->wings[picture->ships[slot].wing];
        if (dvec3_distance_squared(view->ships[slot].current.position, wing->centre) <
            dvec3_distance_squared(view->ships[wing->middle].current.position, wing->centre)) {
            wing->middle = slot;
        }
    }
}

void sensor_picture_update(SensorPicture *picture, const View *view)
{
    gather_spheres(picture, view);
    picture->ship_count = view->ship_count;
    picture->wing_count = 0;
    MEMORY_RESERVE(MEMORY_GAME, picture->ships, view->ship_count);
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewShip *ship = &view->ships[slot];
        bool seen = view_ship_is_present(ship) &&
                    (is_on_own_side(view, ship) || senses(picture, view, ship));
        bool fights =
            seen && ship->status == SHIP_FLYING && view_model_of(view, ship)->role != ROLE_SCENERY;
        picture->ships[slot] =
            (PictureShip){seen, fights ? join_wing(picture, view, slot) : NO_PICTURE_WING};
    }
    find_middles(picture, view);
}

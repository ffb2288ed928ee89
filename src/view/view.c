#include "view/view.h"

#include "core/memory.h"
#include "sim/tick.h"

void view_free_models(View *view)
{
    for (uint32_t i = 0; i < view->model_count; i++) {
        view_model_free(&view->models[i]);
    }
    memory_free(view->models);
    memory_free(view->weapons);
    view->models = NULL;
    view->model_count = 0;
    view->weapons = NULL;
    view->weapon_count = 0;
    view->wreck_count = 0;
}

void view_free(View *view)
{
    view_free_models(view);
    memory_free(view->ships);
    memory_free(view->wrecks);
    memory_free(view->bolts);
    memory_free(view->missiles);
    memory_free(view->decoys);
    memory_free(view->emitters);
    memory_free(view->events);
    memory_free(view->storage.fractions);
    memory_free(view->storage.turrets);
    memory_free(view->storage.last_wrecks);
    *view = (View){0};
}

void view_clear_events(View *view)
{
    view->event_count = 0;
}

bool view_event_fits(const View *view, const Event *event, const ViewModel *model)
{
    bool is_hit = event->type == EVENT_HIT || event->type == EVENT_WRECK_HIT;
    bool names_weapon = event->type == EVENT_SHOT || event->type == EVENT_BURST ||
                        (is_hit && event->weapon != WEAPON_OF_PULSE);
    bool names_part = event->type == EVENT_PART_LOST || event->type == EVENT_PART_RESTORED ||
                      (event->type <= EVENT_PART_DESTROYED && event->part != NO_PART);
    return !(names_weapon && event->weapon >= view->weapon_count) &&
           !(names_part && model && event->part >= model->part_count) &&
           !(model && part_mask_next(&event->parts, model->part_count) != NO_PART);
}

const ViewShip *view_find_ship(const View *view, ShipHandle handle)
{
    uint32_t index = handle_index(handle);
    if (index >= view->ship_count || view->ships[index].handle != handle) {
        return NULL;
    }
    return &view->ships[index];
}

const ViewShip *view_find_present(const View *view, ShipHandle handle)
{
    const ViewShip *ship = view_find_ship(view, handle);
    return ship && view_ship_is_present(ship) ? ship : NULL;
}

const ViewShip *view_towed_by(const View *view, const ViewShip *tug)
{
    uint32_t slot = tug->towed_slot - 1;
    bool holds = tug->status == SHIP_FLYING && slot < view->ship_count &&
                 view_ship_is_present(&view->ships[slot]);
    return holds ? &view->ships[slot] : NULL;
}

const ViewShip *view_own_ship(const View *view)
{
    return view_find_present(view, view->cockpit.ship);
}

double view_time(const View *view)
{
    return (view->tick + view->blend - 1) * TICK_SECONDS;
}

Pose view_ship_pose(const View *view, const ViewShip *ship)
{
    return (Pose){
        dvec3_lerp(ship->previous.position, ship->current.position, view->blend),
        quat_nlerp(ship->previous.orientation, ship->current.orientation, view->blend),
    };
}

const ViewWreck *view_find_wreck(const View *view, uint32_t serial)
{
    uint32_t low = 0;
    for (uint32_t high = view->wreck_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (view->wrecks[middle].serial < serial) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < view->wreck_count && view->wrecks[low].serial == serial ? &view->wrecks[low]
                                                                         : NULL;
}

DVec3 view_wreck_position(const View *view, const ViewWreck *wreck)
{
    return dvec3_lerp(wreck->previous.position, wreck->current.position, view->blend);
}

Pose view_wreck_pose(const View *view, const ViewWreck *wreck)
{
    Quat orientation =
        quat_nlerp(wreck->previous.orientation, wreck->current.orientation, view->blend);
    return (Pose){
        dvec3_sub(view_wreck_position(view, wreck), quat_rotate(orientation, wreck->centre)),
        orientation};
}

DVec3 view_part_position(const View *view, const ViewShip *ship, uint32_t part)
{
    const ViewModel *model = view_model_of(view, ship);
    Pose pose = view_ship_pose(view, ship);
    if (part >= model->part_count) {
        return pose.position;
    }
    return pose_to_world(&pose, dvec3_from_float(model->parts[part].solid.centre));
}

DVec3 view_moving_position(const View *view, DVec3 position, DVec3 velocity)
{
    return dvec3_add_scaled(position, velocity, (view->blend - 1) * TICK_SECONDS);
}

float view_ship_shield_fraction(const ViewShip *ship)
{
    float charge = 0;
    float capacity = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        charge += ship->shields[side];
        capacity += ship->shield_capacity[side];
    }
    return capacity > 0 ? float_min(charge / capacity, 1) : 0;
}

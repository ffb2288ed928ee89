#include "app/camera_director.h"

#define WRECK_SECONDS 3.5  // for which the camera stays with a lost ship
#define SHOT_SECONDS 14.0  // for which the title follows one ship
#define ORBIT_RATE 0.22    // radians a second
#define WRECK_RETREAT 22.0 // metres a second
#define TITLE_OFFSET 0.24  // radians to the left, which sets the ship beside the menu
#define SHIELD_HIT_JOLT 0.2
#define PART_HIT_JOLT 0.4
#define PART_LOST_JOLT 0.8
#define FULL_JOLT_SPEED 60.0 // metres a second, of a collision

// Radians that the head turns with a hat or a stick, and with the mouse.
#define GLANCE_ASIDE 1.65
#define GLANCE_UP 1.15
#define GLANCE_DOWN 0.55
#define MOST_ASIDE 2.6
#define MOST_UP 1.45
#define MOST_DOWN 0.9

static CameraLook within_reach(double right, double up)
{
    return (CameraLook){scalar_clamp(right, -MOST_ASIDE, MOST_ASIDE),
                        scalar_clamp(up, -MOST_DOWN, MOST_UP)};
}

void camera_director_look(CameraDirector *director, double right, double up)
{
    director->mouse_look =
        within_reach(director->mouse_look.right + right, director->mouse_look.up + up);
}

static CameraLook look_of(const CameraDirector *director, const CameraRequest *direction)
{
    double up = direction->look_up * (direction->look_up > 0 ? GLANCE_UP : GLANCE_DOWN);
    return within_reach(director->mouse_look.right + direction->look_right * GLANCE_ASIDE,
                        director->mouse_look.up + up);
}

void camera_director_watch(CameraDirector *director, ShipHandle ship)
{
    if (director->watched != ship) {
        director->watched = ship;
        director->seconds_watched = 0;
        director->seconds_gone = 0;
        director->rig = (CameraRig){0};
    }
}

// Friends are better to watch than enemies, and anything that fights is better than scenery.
static int interest_of(const View *view, const ViewShip *ship)
{
    if (!view_ship_is_present(ship)) {
        return 0;
    }
    if (ship->team == TEAM_NEUTRAL || ship->status != SHIP_FLYING) {
        return 1;
    }
    return ship->team == view->report.own_team ? 3 : 2;
}

void camera_director_watch_next(CameraDirector *director, const View *view, int step)
{
    uint32_t count = view->ship_count;
    uint32_t slot = u32_min(handle_index(director->watched), count - 1);
    ShipHandle best = director->watched;
    int best_interest = 0;
    for (uint32_t i = 0; i < count; i++) {
        slot = (slot + (step > 0 ? 1 : count - 1)) % count;
        int interest = interest_of(view, &view->ships[slot]);
        if (interest > best_interest) {
            best = view->ships[slot].handle;
            best_interest = interest;
        }
    }
    camera_director_watch(director, best);
}

void camera_director_cut(CameraDirector *director, const View *view)
{
    director->rig = (CameraRig){0};
    director->seconds_gone = 0;
    if (!view_find_present(view, director->watched)) {
        camera_director_watch_next(director, view, 1);
    }
}

static void choose_subject(CameraDirector *director, const View *view, bool cinematic,
                           double seconds)
{
    const ViewShip *own = cinematic ? NULL : view_own_ship(view);
    director->seconds_watched += seconds;
    if (own) {
        camera_director_watch(director, own->handle);
    } else if (director->watched == NO_SHIP ||
               (director->seconds_gone > WRECK_SECONDS && !director->free) ||
               (cinematic && director->seconds_watched > SHOT_SECONDS)) {
        camera_director_watch_next(director, view, 1);
    }
    const ViewShip *ship = view_find_present(view, director->watched);
    if (ship) {
        director->subject = camera_subject_of(view, ship);
    } else {
        // The wreckage keeps the ship's speed.
        director->seconds_gone += seconds;
        director->subject.position =
            dvec3_add_scaled(director->subject.position, director->subject.velocity, seconds);
    }
}

// The camera that circles a lost ship circles its pod instead, if the pilot got out.
static void follow_pod(CameraDirector *director, const View *view)
{
    for (uint32_t i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i].event;
        const ViewShip *pod = event->type == EVENT_EJECTED && event->ship == director->watched
                                  ? view_find_present(view, event->other)
                                  : NULL;
        if (pod) {
            director->subject.position = pod->current.position;
            director->subject.velocity = pod->velocity;
        }
    }
}

static void feel_blows(CameraDirector *director, const View *view)
{
    for (uint32_t i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i].event;
        DVec3 away =
            dvec3_direction(dvec3_sub(director->subject.position, event->position), DVEC3_UP);
        bool struck = event->ship == director->watched;
        if (event->type == EVENT_HIT && struck) {
            camera_rig_jolt(&director->rig,
                            event->part_damage > 0 ? PART_HIT_JOLT : SHIELD_HIT_JOLT,
                            event->direction);
        } else if (event->type == EVENT_PART_LOST && struck) {
            camera_rig_jolt(&director->rig, PART_LOST_JOLT, away);
        } else if (view_is_collision_of(event, director->watched)) {
            camera_rig_jolt(&director->rig, scalar_min(event->amount / FULL_JOLT_SPEED, 1), away);
        }
    }
}

void camera_director_update(CameraDirector *director, const View *view, const Settings *settings,
                            CameraRequest direction, double seconds)
{
    choose_subject(director, view, direction.cinematic, seconds);
    follow_pod(director, view);
    feel_blows(director, view);
    const ViewShip *ship = view_find_present(view, director->watched);
    const ViewShip *target = ship ? view_find_present(view, ship->target) : NULL;
    CameraSubject target_subject = target ? camera_subject_of(view, target) : (CameraSubject){0};
    CameraWish wish = {.mode = direction.looking_back ? CAMERA_LOOK_BACK
                               : direction.outside    ? CAMERA_CHASE
                                                      : director->mode,
                       .subject = director->subject,
                       .target = target ? &target_subject : NULL,
                       .obstacles = view,
                       .aim = direction.aim,
                       .boost = ship && ship->boosting,
                       .field_of_view = settings->field_of_view,
                       .look = look_of(director, &direction),
                       .zoom = direction.zoom,
                       .head_movement = settings->head_movement,
                       .lag = settings->camera_lag,
                       .shake = settings->camera_shake && !direction.cinematic};
    if (director->free) {
        wish.mode = CAMERA_FREE;
        wish.move = direction.move;
        wish.turn = direction.turn;
    } else if (!ship) {
        wish.mode = CAMERA_ORBIT;
        wish.turn.y = ORBIT_RATE * seconds;
        wish.move.z = director->seconds_gone < WRECK_SECONDS ? WRECK_RETREAT * seconds : 0;
    } else if (direction.cinematic) {
        wish.mode = CAMERA_TARGET;
    } else if (ship != view_own_ship(view) && !direction.any_cockpit &&
               wish.mode == CAMERA_COCKPIT) {
        wish.mode = CAMERA_CHASE;
    }
    camera_rig_update(&director->rig, &wish, seconds);
    if (direction.cinematic) {
        Quat *orientation = &director->rig.camera.orientation;
        *orientation =
            quat_multiply(*orientation, quat_from_rotation_vector(dvec3(0, TITLE_OFFSET, 0)));
    }
}

ShipHandle camera_director_inside(const CameraDirector *director)
{
    return director->rig.mode == CAMERA_COCKPIT ? director->watched : NO_SHIP;
}

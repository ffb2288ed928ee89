// The tactical map's controls. Like a menu's they are fixed. Without a mouse the cursor stays in
// the centre of the screen, and the map moves beneath it.
#include <SDL.h>

#include "input/bindings.h"
#include "ui/screens/command/map_state.h"

#define PAN_UNITS_A_SECOND 520.0
#define RISE_UNITS_A_SECOND 200.0
#define TURN_RATE 1.6 // radians a second
#define ZOOM_RATE 1.5 // the distance falls by a factor of e in a second at 1
#define ZOOM_PER_NOTCH 0.8
#define RISE_UNITS_A_NOTCH 20.0
#define RADIANS_PER_UNIT 0.005
#define CLICK_SLOP 5.0F
#define MOUSE_REACH 12.0F // from a ship's edge, within which it is pointed at
#define CENTRE_REACH 22.0F
#define FIRST_TILT 0.56
#define FIRST_DISTANCE 4000.0
#define STICK ((AxisTuning){.dead_zone = 0.2, .curve = 0.6})

#define KEY(name) CONTROL_KEY, SDL_SCANCODE_##name
#define BUTTON(name) CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_##name
#define AXIS(name) CONTROL_PAD_AXIS, SDL_CONTROLLER_AXIS_##name

// An axis pushes the other way too, when it goes below zero.
static const struct {
    ControlKind kind;
    int code;
    MapMotion motion;
    bool forwards;
} MOTIONS[] = {
    {KEY(D), MAP_PAN_RIGHT, true},
    {KEY(A), MAP_PAN_RIGHT, false},
    {KEY(W), MAP_PAN_AHEAD, true},
    {KEY(S), MAP_PAN_AHEAD, false},
    {KEY(R), MAP_RISE, true},
    {KEY(F), MAP_RISE, false},
    {KEY(RIGHT), MAP_TURN, true},
    {KEY(LEFT), MAP_TURN, false},
    {KEY(UP), MAP_TILT, true},
    {KEY(DOWN), MAP_TILT, false},
    {KEY(E), MAP_ZOOM, true},
    {KEY(Q), MAP_ZOOM, false},
    {AXIS(LEFTX), MAP_PAN_RIGHT, true},
    {AXIS(LEFTY), MAP_PAN_AHEAD, false},
    {AXIS(RIGHTX), MAP_TURN, true},
    {AXIS(RIGHTY), MAP_TILT, true},
    {AXIS(TRIGGERRIGHT), MAP_ZOOM, true},
    {AXIS(TRIGGERLEFT), MAP_ZOOM, false},
    {BUTTON(DPAD_UP), MAP_RISE, true},
    {BUTTON(DPAD_DOWN), MAP_RISE, false},
    {CONTROL_JOYSTICK_HAT, 0, MAP_PAN_AHEAD, true},
    {CONTROL_JOYSTICK_HAT, 1, MAP_PAN_RIGHT, true},
    {CONTROL_JOYSTICK_HAT, 2, MAP_PAN_AHEAD, false},
    {CONTROL_JOYSTICK_HAT, 3, MAP_PAN_RIGHT, false},
};

typedef enum MapCommand {
    MAP_SELECT,
    MAP_GIVE,
    MAP_NEXT_WING,
    MAP_PREVIOUS_WING,
    MAP_NEXT_ENEMY,
    MAP_NEXT_TOOL,
    MAP_PREVIOUS_TOOL,
    MAP_SELECT_ALL,
    MAP_FRAME,
    MAP_TAKE_OVER
} MapCommand;

static const struct {
    ControlKind kind;
    int code;
    MapCommand command;
} COMMANDS[] = {
    {KEY(RETURN), MAP_SELECT},
    {KEY(SPACE), MAP_GIVE},
    {KEY(TAB), MAP_NEXT_WING},
    {KEY(H), MAP_NEXT_ENEMY},
    {KEY(X), MAP_SELECT_ALL},
    {KEY(C), MAP_FRAME},
    {KEY(T), MAP_TAKE_OVER},
    {BUTTON(A), MAP_SELECT},
    {BUTTON(X), MAP_GIVE},
    {BUTTON(Y), MAP_NEXT_ENEMY},
    {BUTTON(RIGHTSHOULDER), MAP_NEXT_WING},
    {BUTTON(LEFTSHOULDER), MAP_PREVIOUS_WING},
    {BUTTON(DPAD_RIGHT), MAP_NEXT_TOOL},
    {BUTTON(DPAD_LEFT), MAP_PREVIOUS_TOOL},
    {BUTTON(LEFTSTICK), MAP_SELECT_ALL},
    {BUTTON(RIGHTSTICK), MAP_FRAME},
    {CONTROL_JOYSTICK_BUTTON, 0, MAP_GIVE},
    {CONTROL_JOYSTICK_BUTTON, 2, MAP_NEXT_WING},
    {CONTROL_JOYSTICK_BUTTON, 3, MAP_NEXT_TOOL},
    {CONTROL_JOYSTICK_BUTTON, 4, MAP_NEXT_ENEMY},
};

void map_frame_battle(const MapPass *pass)
{
    const SensorPicture *picture = &pass->state->map.picture;
    MapCamera *camera = &pass->state->camera;
    DVec3 centre = DVEC3_ZERO;
    for (uint32_t i = 0; i < picture->wing_count; i++) {
        centre = dvec3_lerp(centre, picture->wings[i].centre, 1.0 / (i + 1));
    }
    camera->goal = (MapOrbit){centre, camera->goal.heading, FIRST_TILT, FIRST_DISTANCE};
    for (uint32_t slot = 0; slot < picture->ship_count; slot++) {
        const ViewShip *ship = &pass->view->ships[slot];
        if (picture->ships[slot].wing != NO_PICTURE_WING || ship->mark == VIEW_MARK_MAIN) {
            map_camera_include(camera, ship->current.position);
        }
    }
    for (uint32_t i = 0; i < pass->view->report.goal_count; i++) {
        if (pass->view->report.goals[i].place_radius > 0) {
            map_camera_include(camera, pass->view->report.goals[i].place);
        }
    }
}

// The nearest on the screen that the tool has a use for.
static ShipHandle ship_at(const MapPass *pass, vec2s point)
{
    const MapState *state = pass->state;
    for (uint32_t i = 0; i < state->label_count && state->with_mouse; i++) {
        if (rect_contains(state->labels[i].rect, point)) {
            return state->labels[i].ship;
        }
    }
    ShipHandle nearest = NO_SHIP;
    float least = state->with_mouse ? MOUSE_REACH : CENTRE_REACH;
    Order order = map_tool_order(state->tool);
    bool wants_enemy = order != ORDER_TO_SUIT && MAP_ORDERS[order].object == ORDER_NEEDS_ENEMY;
    for (uint32_t slot = 0; slot < state->map.picture.ship_count; slot++) {
        const ViewShip *ship = &pass->view->ships[slot];
        vec2s at = point;
        float radius = map_place_ship(pass, slot, &at);
        float apart = glms_vec2_distance(at, point);
        float gap =
            float_max(apart - 0.6F * radius, 0.2F * apart * MOUSE_REACH / (radius + MOUSE_REACH));
        if (radius > 0 && gap < least && (!wants_enemy || view_ship_is_enemy(pass->view, ship)) &&
            (view_model_of(pass->view, ship)->role != ROLE_SCENERY ||
             ship->mark != VIEW_MARK_NONE || wants_enemy)) {
            least = gap;
            nearest = ship->handle;
        }
    }
    return nearest;
}

static void aim_cursor(const MapPass *pass)
{
    MapState *state = pass->state;
    state->cursor = state->with_mouse ? pass->ui->pointer : rect_centre(pass->ui->bounds);
    state->pointing = (Pointing){0};
    if (!map_panels_cover(pass, state->cursor)) {
        state->pointing.ship = ship_at(pass, state->cursor);
        state->pointing.has_point =
            map_camera_point_on_plane(&state->camera, state->cursor, &state->pointing.point);
    }
}

static void rise(MapCamera *camera, double units)
{
    camera->goal.focus.y += units * map_camera_metres_a_unit(camera);
}

void map_follow_controls(const MapPass *pass, double seconds)
{
    MapState *state = pass->state;
    MapCamera *camera = &state->camera;
    double moved[MAP_MOTION_COUNT];
    for (MapMotion motion = 0; motion < MAP_MOTION_COUNT; motion++) {
        moved[motion] = (state->pushes[motion][true] - state->pushes[motion][false]) * seconds;
    }
    map_camera_pan(camera, moved[MAP_PAN_RIGHT] * PAN_UNITS_A_SECOND,
                   moved[MAP_PAN_AHEAD] * PAN_UNITS_A_SECOND);
    rise(camera, moved[MAP_RISE] * RISE_UNITS_A_SECOND);
    camera->goal.heading += moved[MAP_TURN] * TURN_RATE;
    camera->goal.tilt += moved[MAP_TILT] * TURN_RATE / 2;
    camera->goal.distance *= exp(-moved[MAP_ZOOM] * ZOOM_RATE);
    map_camera_update(camera, pass->ui->bounds, seconds);
    aim_cursor(pass);
}

// Steps round the wings of the viewer's side that take orders, or round the enemy's. `last` is an
// index plus one. False if there is none.
static bool step_wing(const MapPass *pass, uint32_t *last, int step, bool hostile)
{
    const SensorPicture *picture = &pass->state->map.picture;
    uint32_t count = picture->wing_count;
    uint32_t place = *last > 0 ? *last - 1 : step > 0 ? count - 1 : 0;
    for (uint32_t tries = 0; tries < count; tries++) {
        place = (step > 0 ? place + 1 : place + count - 1) % count;
        const PictureWing *wing = &picture->wings[place];
        if (hostile ? view_ship_is_enemy(pass->view, &pass->view->ships[wing->middle])
                    : wing->commanded > 0) {
            *last = place + 1;
            pass->state->camera.goal.focus = pass->view->ships[wing->middle].current.position;
            pass->state->with_mouse = false;
            return true;
        }
    }
    return false;
}

static void select_at_cursor(const MapPass *pass)
{
    MapState *state = pass->state;
    if (state->tool != MAP_TOOL_TO_SUIT) {
        map_tool_use(pass, state->tool);
    } else if (sensor_picture_find(&state->map.picture, pass->view, state->pointing.ship)) {
        tactical_map_pick(&state->map, pass->view, handle_index(state->pointing.ship),
                          state->adding);
    } else if (!state->adding) {
        tactical_map_select_none(&state->map);
    }
}

static void obey(const MapPass *pass, MapCommand command)
{
    MapState *state = pass->state;
    switch (command) {
    case MAP_SELECT:
        select_at_cursor(pass);
        break;
    case MAP_GIVE:
        map_tool_use(pass, state->tool);
        break;
    case MAP_NEXT_WING:
    case MAP_PREVIOUS_WING:
        if (step_wing(pass, &state->last_wing, command == MAP_NEXT_WING && !state->adding ? 1 : -1,
                      false)) {
            tactical_map_select_none(&state->map);
            tactical_map_select_wing(&state->map, pass->view, state->last_wing - 1);
            state->list_follows = true;
        }
        break;
    case MAP_NEXT_ENEMY:
        step_wing(pass, &state->last_enemy, 1, true);
        break;
    case MAP_NEXT_TOOL:
    case MAP_PREVIOUS_TOOL:
        state->tool =
            (state->tool + (command == MAP_NEXT_TOOL ? 1 : MAP_TOOL_COUNT - 1)) % MAP_TOOL_COUNT;
        state->reply[0] = '\0';
        break;
    case MAP_SELECT_ALL:
        for (uint32_t wing = 0; wing < state->map.picture.wing_count; wing++) {
            tactical_map_select_wing(&state->map, pass->view, wing);
        }
        break;
    case MAP_FRAME:
        map_frame_battle(pass);
        break;
    case MAP_TAKE_OVER:
        map_tool_choose(pass, MAP_TOOL_TAKE_OVER);
        break;
    }
}

Rect map_drag_box(const MapState *state)
{
    vec2s low = glms_vec2_minv(state->drag_start, state->cursor);
    vec2s high = glms_vec2_maxv(state->drag_start, state->cursor);
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void select_in_box(const MapPass *pass)
{
    MapState *state = pass->state;
    if (!state->adding) {
        tactical_map_select_none(&state->map);
    }
    for (uint32_t slot = 0; slot < state->map.picture.ship_count; slot++) {
        vec2s at;
        if (map_place_ship(pass, slot, &at) > 0 && rect_contains(map_drag_box(state), at)) {
            tactical_map_select_ship(&state->map, pass->view, slot);
        }
    }
}

// A button that is let go where it was pressed is a click, and otherwise a drag.
static void take_mouse_button(const MapPass *pass, MapDrag drag, bool down)
{
    MapState *state = pass->state;
    state->with_mouse = true;
    aim_cursor(pass);
    if (down && state->drag == MAP_NO_DRAG && !map_panels_cover(pass, state->cursor)) {
        state->drag = drag;
        state->drag_start = state->cursor;
    } else if (!down && state->drag == drag) {
        if (drag == MAP_DRAG_BOX) {
            (state->dragged ? select_in_box : select_at_cursor)(pass);
        } else if (drag == MAP_DRAG_ORBIT && !state->dragged) {
            map_tool_use(pass, state->tool);
        }
        state->drag = MAP_NO_DRAG;
        state->dragged = false;
    }
}

static void take_mouse_motion(const MapPass *pass)
{
    MapState *state = pass->state;
    vec2s moved = glms_vec2_sub(pass->ui->pointer, state->cursor);
    state->with_mouse = true;
    state->cursor = pass->ui->pointer;
    state->dragged |= state->drag != MAP_NO_DRAG &&
                      glms_vec2_distance(state->drag_start, state->cursor) > CLICK_SLOP;
    if (state->dragged && state->drag == MAP_DRAG_ORBIT) {
        state->camera.goal.heading += (double)moved.x * RADIANS_PER_UNIT;
        state->camera.goal.tilt += (double)moved.y * RADIANS_PER_UNIT;
    } else if (state->dragged && state->drag == MAP_DRAG_PAN) {
        map_camera_pan(&state->camera, -(double)moved.x,
                       (double)moved.y / sin(state->camera.now.tilt));
    }
}

// The point under the pointer stays there.
static void take_wheel(const MapPass *pass, double notches)
{
    MapState *state = pass->state;
    MapOrbit *goal = &state->camera.goal;
    if (state->adding) {
        rise(&state->camera, notches * RISE_UNITS_A_NOTCH);
        return;
    }
    double before = goal->distance;
    goal->distance *= pow(ZOOM_PER_NOTCH, notches);
    map_camera_update(&state->camera, pass->ui->bounds, 0);
    const ViewShip *ship = view_find_present(pass->view, state->pointing.ship);
    if (notches > 0 && (ship || state->pointing.has_point)) {
        goal->focus = dvec3_lerp(ship ? ship->current.position : state->pointing.point, goal->focus,
                                 goal->distance / before);
    }
}

static bool take_motion(MapState *state, Control control, double value)
{
    for (size_t i = 0; i < COUNT_OF(MOTIONS); i++) {
        if (MOTIONS[i].kind == control.kind && MOTIONS[i].code == control.code) {
            double push = control_is_axis(control) ? axis_tuned(STICK, value) : value;
            state->pushes[MOTIONS[i].motion][MOTIONS[i].forwards] = push;
            state->with_mouse &= control.kind == CONTROL_KEY || push == 0;
            return true;
        }
    }
    return false;
}

// True if the control has a use here.
static bool take_control(const MapPass *pass, Control control, double value)
{
    MapState *state = pass->state;
    bool is_key = control.kind == CONTROL_KEY;
    if (control.kind == CONTROL_MOUSE_BUTTON &&
        (control.code == MOUSE_RIGHT || control.code == MOUSE_MIDDLE)) {
        take_mouse_button(pass, control.code == MOUSE_RIGHT ? MAP_DRAG_ORBIT : MAP_DRAG_PAN,
                          value > 0);
        return true;
    }
    if (is_key && (control.code == SDL_SCANCODE_LSHIFT || control.code == SDL_SCANCODE_RSHIFT)) {
        state->adding = value > 0;
        return true;
    }
    if (is_key && value > 0 && control.code >= SDL_SCANCODE_1 && control.code <= SDL_SCANCODE_0) {
        map_tool_choose(pass, control.code - SDL_SCANCODE_1 + 1);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS) && value > 0; i++) {
        if (COMMANDS[i].kind == control.kind && COMMANDS[i].code == control.code) {
            state->with_mouse &= is_key;
            aim_cursor(pass);
            obey(pass, COMMANDS[i].command);
            return true;
        }
    }
    return take_motion(state, control, value);
}

void map_take_event(const MapPass *pass)
{
    Ui *ui = pass->ui;
    MapState *state = pass->state;
    if (ui->event.kind == UI_CONTROL) {
        ui->used = take_control(pass, ui->event.control, ui->event.value);
    } else if (ui_take(ui, UI_POINTER_MOVE)) {
        take_mouse_motion(pass);
    } else if (ui_take(ui, UI_POINTER_PRESS) || ui_take(ui, UI_POINTER_RELEASE)) {
        take_mouse_button(pass, MAP_DRAG_BOX, ui->event.kind == UI_POINTER_PRESS);
    } else if (ui_take(ui, UI_SCROLL)) {
        take_wheel(pass, ui->event.value);
    } else if (ui_take(ui, UI_BACK)) {
        state->leaving = state->tool == MAP_TOOL_TO_SUIT;
        state->tool = MAP_TOOL_TO_SUIT;
    }
}

#include "ui/screens/hangar/turntable_controls.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#define RADIANS_PER_UNIT 0.008 // of dragging
#define TURN_RATE 2.0          // radians, or doublings of the zoom, a second
#define ZOOM_PER_NOTCH 0.15
#define STICK_DEAD_ZONE 0.2
#define LONGEST_STEP 0.25 // seconds

typedef enum Motion {
    MOTION_YAW,
    MOTION_PITCH,
    MOTION_ZOOM,
    MOTION_COUNT
} Motion;

static const struct {
    ControlKind kind;
    int code;
    Motion motion;
    double sense;
} MOVERS[TURNTABLE_MOVERS] = {
    {CONTROL_KEY, SDL_SCANCODE_A, MOTION_YAW, -1},
    {CONTROL_KEY, SDL_SCANCODE_D, MOTION_YAW, 1},
    {CONTROL_KEY, SDL_SCANCODE_W, MOTION_PITCH, -1},
    {CONTROL_KEY, SDL_SCANCODE_S, MOTION_PITCH, 1},
    {CONTROL_KEY, SDL_SCANCODE_Q, MOTION_ZOOM, -1},
    {CONTROL_KEY, SDL_SCANCODE_E, MOTION_ZOOM, 1},
    {CONTROL_PAD_AXIS, SDL_CONTROLLER_AXIS_RIGHTX, MOTION_YAW, 1},
    {CONTROL_PAD_AXIS, SDL_CONTROLLER_AXIS_RIGHTY, MOTION_PITCH, 1},
    {CONTROL_PAD_AXIS, SDL_CONTROLLER_AXIS_TRIGGERLEFT, MOTION_ZOOM, -1},
    {CONTROL_PAD_AXIS, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, MOTION_ZOOM, 1},
};

bool turntable_controls_handle(TurntableControls *controls, Turntable *table, Ui *ui, Rect room)
{
    const UiEvent *event = &ui->event;
    for (size_t i = 0; i < TURNTABLE_MOVERS && event->kind == UI_CONTROL; i++) {
        if (event->control.kind == MOVERS[i].kind && event->control.code == MOVERS[i].code) {
            controls->held[i] = fabs(event->value) > STICK_DEAD_ZONE ? event->value : 0;
        }
    }
    bool inside = rect_contains(room, ui->pointer);
    bool points = false;
    if (event->kind == UI_POINTER_MOVE && controls->dragging) {
        turntable_move(table, (double)(ui->pointer.x - controls->last_pointer.x) * RADIANS_PER_UNIT,
                       (double)(ui->pointer.y - controls->last_pointer.y) * RADIANS_PER_UNIT, 0);
    } else if (event->kind == UI_POINTER_MOVE) {
        points = inside;
    } else if (event->kind == UI_POINTER_PRESS || event->kind == UI_POINTER_RELEASE) {
        controls->dragging = inside && ui_take(ui, UI_POINTER_PRESS);
        points = controls->dragging;
    } else if (inside && ui_take(ui, UI_SCROLL)) {
        turntable_move(table, 0, 0, event->value * ZOOM_PER_NOTCH);
    }
    controls->last_pointer = ui->pointer;
    return points;
}

double turntable_controls_advance(TurntableControls *controls, Turntable *table, const Ui *ui)
{
    double seconds =
        controls->time > 0 ? scalar_clamp(ui->time - controls->time, 0, LONGEST_STEP) : 0;
    controls->time = ui->time;
    double moves[MOTION_COUNT] = {0};
    for (size_t i = 0; i < TURNTABLE_MOVERS; i++) {
        moves[MOVERS[i].motion] += MOVERS[i].sense * controls->held[i] * TURN_RATE * seconds;
    }
    turntable_move(table, moves[MOTION_YAW], moves[MOTION_PITCH], moves[MOTION_ZOOM]);
    return seconds;
}

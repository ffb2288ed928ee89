// Waits for the control to bind. A button that is let go alone is the control; one that is still
// down when another control moves is its modifier.
#include <SDL_scancode.h>

#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define PATIENCE_SECONDS 8.0 // a gamepad has no button to spare for giving up
#define DELIBERATE_TRAVEL 0.5

enum {
    MOST_AXES_WATCHED = 64
};

// A lever or a pedal rests anywhere, so an axis counts by how far it has come.
typedef struct WatchedAxis {
    Control control;
    double start;
} WatchedAxis;

typedef struct Capture {
    BindingPlace place;
    double opened;
    Control held;
    WatchedAxis axes[MOST_AXES_WATCHED];
    int axis_count;
} Capture;

static double start_of(Capture *capture, Control axis, double value)
{
    if (control_is_pad(axis)) {
        return 0;
    }
    for (int i = 0; i < capture->axis_count; i++) {
        if (control_equal(capture->axes[i].control, axis)) {
            return capture->axes[i].start;
        }
    }
    if (capture->axis_count < MOST_AXES_WATCHED) {
        capture->axes[capture->axis_count++] = (WatchedAxis){axis, value};
    }
    return value;
}

static void bind_control(Screens *screens, Bindings *bindings, BindingPlace place, Control control,
                         Control modifier)
{
    Binding binding = {control, modifier, axis_default_tuning(place.action, control)};
    const Binding *before = &bindings->of[place.action][place.column];
    if (control_equal(before->control, control)) {
        binding.tuning = before->tuning;
    }
    Action robbed = bindings_assign(bindings, place.action, place.column, binding);
    if (robbed != ACTION_COUNT) {
        char label[BINDING_LABEL_SIZE];
        binding_label(&binding, label);
        screens_notify(screens, "%s is no longer bound to \"%s\"", label, ACTIONS[robbed].label);
    }
    screens_pop(screens);
}

static void watch_axis(Screens *screens, Bindings *bindings, Capture *capture, Control axis,
                       double value)
{
    double start = start_of(capture, axis, value);
    if (!action_is_axis(capture->place.action)) {
        axis.half = (fabs(value) >= fabs(start) ? value : start) > 0 ? 1 : -1;
    }
    if (fabs(value - start) > DELIBERATE_TRAVEL &&
        binding_fits(capture->place.action, capture->place.column, axis)) {
        bind_control(screens, bindings, capture->place, axis, capture->held);
    }
}

static void watch_button(Screens *screens, Bindings *bindings, Capture *capture, Control button,
                         bool down)
{
    BindingPlace place = capture->place;
    bool fits = binding_fits(place.action, place.column, button);
    bool is_escape = button.kind == CONTROL_KEY && button.code == SDL_SCANCODE_ESCAPE;
    bool may_modify = binding_fits(ACTION_FIRE, place.column, button);
    if (!down) {
        if (control_equal(button, capture->held)) {
            capture->held = (Control){0};
            if (fits) {
                bind_control(screens, bindings, place, button, (Control){0});
            }
        }
    } else if (is_escape || !may_modify) {
        screens_pop(screens);
    } else if (capture->held.kind == CONTROL_NONE) {
        capture->held = button;
    } else if (fits) {
        bind_control(screens, bindings, place, button, capture->held);
    }
}

static const char *prompt_for(BindingPlace place)
{
    if (action_is_axis(place.action)) {
        return "Move an axis all the way";
    }
    if (place.column == COLUMN_PAD) {
        return "Press a gamepad button or trigger";
    }
    return place.column == COLUMN_JOYSTICK ? "Press a joystick button"
                                           : "Press a key or a mouse button";
}

static void run(Ui *ui, Screens *screens, Bindings *bindings, Capture *capture)
{
    capture->opened = capture->opened > 0 ? capture->opened : ui->time;
    double left = 1 - (ui->time - capture->opened) / PATIENCE_SECONDS;

    ui_begin_page(ui, "Controls");
    Rect box = ui_dialog(ui, 600, 200);
    ui_capitals(ui, rect_cut_top(&box, 24, UI_GAP), UI_CAPTION,
                ACTIONS[capture->place.action].label);
    ui_text(ui, rect_cut_row(&box), (TextStyle){.size = 26, .colour = UI_INK},
            prompt_for(capture->place));
    ui_text(ui, rect_cut_row(&box), UI_NOTE,
            "Hold a modifier first for a combination. Press Esc or wait to cancel.");
    Rect timer = rect_cut_bottom(&box, 2, 0);
    timer.width *= (float)scalar_max(left, 0);
    canvas_fill_rect(ui->canvas, timer, UI_ACCENT);

    if (ui_take(ui, UI_CONTROL)) {
        if (control_is_axis(ui->event.control)) {
            watch_axis(screens, bindings, capture, ui->event.control, ui->event.value);
        } else {
            watch_button(screens, bindings, capture, ui->event.control, ui->event.value > 0);
        }
    } else if (left <= 0) {
        screens_pop(screens);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->bindings, state))

static const ScreenType REBIND_SCREEN = {
    .name = "capture", .state_size = sizeof(Capture), .run = pass, .watches_controls = true};

void rebind_screen_open(Screens *screens, BindingPlace place)
{
    Capture *capture = screens_push(screens, &REBIND_SCREEN);
    capture->place = place;
}

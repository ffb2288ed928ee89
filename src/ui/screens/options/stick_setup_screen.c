// Asks the player to move each flight control in turn, and binds the axis that moved, the right way
// round, on whichever device it is. Makers number their axes differently, so none is guessed.
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define PUSHED_TRAVEL 0.6
#define CENTRED_TRAVEL 0.3

enum {
    MOST_AXES = 16 // watched on one device
};

static const struct {
    Action action;
    const char *title;
    const char *prompt;
} STEPS[] = {
    {ACTION_YAW_AXIS, "Turn", "Push the stick fully to the right, and let it go."},
    {ACTION_PITCH_AXIS, "Pitch", "Pull the stick fully back, and let it go."},
    {ACTION_ROLL_AXIS, "Roll", "Twist the stick right, or push the right pedal, and let it go."},
    {ACTION_THROTTLE_LEVER, "Throttle",
     "Push the throttle fully forward, pull it fully back, then press the trigger."},
};

// What an axis has done in this step.
typedef struct AxisWatch {
    bool was_centred; // before it was at either end
    bool reached[2];  // its negative and its positive end
    int pushed;       // 1 or -1: the way that it first went from the centre
    bool taken;       // by an earlier step
} AxisWatch;

typedef struct StickSetup {
    size_t step;
    AxisWatch axes[JOYSTICK_LIMIT][MOST_AXES];
    Control lever; // the last axis to have gone from end to end
} StickSetup;

static void next_step(StickSetup *setup)
{
    setup->step++;
    for (int place = 0; place < JOYSTICK_LIMIT; place++) {
        for (int code = 0; code < MOST_AXES; code++) {
            setup->axes[place][code] = (AxisWatch){.taken = setup->axes[place][code].taken};
        }
    }
}

// Binds the axis so that `travel` is the action's positive end.
static void bind_axis(Bindings *bindings, Action action, Control axis, double travel)
{
    const Binding *before = &bindings->of[action][COLUMN_JOYSTICK];
    bool is_same = control_equal(before->control, axis);
    Binding binding = {.control = axis,
                       .tuning = is_same ? before->tuning : axis_default_tuning(action, axis)};
    binding.tuning.inverted ^= binding_axis_value(&binding, action, travel) < 0;
    bindings_assign(bindings, action, COLUMN_JOYSTICK, binding);
    if (action == ACTION_PITCH_AXIS) {
        bindings_adopt_joystick(bindings, axis.joystick);
    }
}

// Steering takes only an axis that leaves the centre and comes back, unlike a lever or a toe brake.
// True if this one has.
static bool watch_steering(AxisWatch *watch, double travel)
{
    bool centred = fabs(travel) < CENTRED_TRAVEL;
    watch->was_centred |= centred && !watch->reached[0] && !watch->reached[1];
    if (fabs(travel) > PUSHED_TRAVEL) {
        watch->reached[travel > 0] = true;
        if (watch->was_centred && watch->pushed == 0) {
            watch->pushed = travel > 0 ? 1 : -1;
        }
    }
    return centred && watch->pushed != 0;
}

// True if it has just completed its travel from one end to the other.
static bool watch_lever(AxisWatch *watch, double travel)
{
    if (fabs(travel) < PUSHED_TRAVEL || watch->reached[travel > 0]) {
        return false;
    }
    watch->reached[travel > 0] = true;
    return watch->reached[0] && watch->reached[1];
}

// True if that has ended the step.
static bool watch_axes(StickSetup *setup, Bindings *bindings, const Joysticks *joysticks)
{
    Action action = STEPS[setup->step].action;
    for (int place = 0; place < JOYSTICK_LIMIT; place++) {
        for (int code = 0; code < MOST_AXES; code++) {
            AxisWatch *watch = &setup->axes[place][code];
            Control axis = {CONTROL_JOYSTICK_AXIS, (uint16_t)code, 0, joysticks->places[place].id};
            double travel = 0;
            if (watch->taken || !joysticks_read_axis(joysticks, axis, &travel)) {
                continue;
            }
            if (action == ACTION_THROTTLE_LEVER) {
                setup->lever = watch_lever(watch, travel) ? axis : setup->lever;
            } else if (watch_steering(watch, travel)) {
                bind_axis(bindings, action, axis, watch->pushed);
                watch->taken = true;
                next_step(setup);
                return true;
            }
        }
    }
    return false;
}

// A lever may start at either end, so only the player can say when it is at the back.
static void go_on(StickSetup *setup, Screens *screens, Bindings *bindings,
                  const Joysticks *joysticks)
{
    double travel = 0;
    if (joysticks_read_axis(joysticks, setup->lever, &travel)) {
        if (fabs(travel) < PUSHED_TRAVEL) {
            screens_notify(screens, "Pull the throttle fully back first.");
            return;
        }
        bind_axis(bindings, ACTION_THROTTLE_LEVER, setup->lever, -travel);
    }
    next_step(setup);
}

static void draw_step(Ui *ui, Rect row, size_t step, bool current, const Binding *binding,
                      const Joysticks *joysticks)
{
    ui_plate(ui, row, current);
    rect_cut_left(&row, UI_PADDING, 0);
    ui_text(ui, rect_cut_left(&row, 110, 0), UI_BODY, STEPS[step].title);
    Rect gauge = rect_inset(rect_cut_right(&row, 200, UI_GAP), UI_PADDING);
    const Joystick *joystick = joysticks_find(joysticks, binding->control.joystick);
    double travel = 0;
    if (!joysticks_read_axis(joysticks, binding->control, &travel)) {
        ui_text(ui, row, UI_NOTE, binding->control.kind ? "Not plugged in" : "Not set");
        return;
    }
    char label[BINDING_LABEL_SIZE];
    binding_label(binding, label);
    ui_textf(ui, row, UI_NOTE, "%s of %s", label, joystick->name);
    float share = (float)(binding_axis_value(binding, STEPS[step].action, travel) + 1) / 2;
    canvas_fill_rect(ui->canvas, gauge, UI_RULE);
    canvas_fill_rect(ui->canvas, (Rect){gauge.x + share * gauge.width - 2, gauge.y - 5, 4, 18},
                     UI_ACCENT);
}

static void run(Ui *ui, Screens *screens, Bindings *bindings, const Joysticks *joysticks,
                StickSetup *setup)
{
    // A step that has just begun notes at once where the axes rest.
    while (setup->step < COUNT_OF(STEPS) && watch_axes(setup, bindings, joysticks)) {
    }
    bool done = setup->step == COUNT_OF(STEPS);
    Rect page = ui_begin_page(ui, "Joystick set-up");
    ui_text(ui, rect_cut_row(&page), UI_NOTE,
            "Plug in your stick, throttle and pedals. A step that you skip stays as it was.");
    ui_text(ui, rect_cut_top(&page, 72, UI_PADDING), (TextStyle){.size = 26, .colour = UI_INK},
            done ? "That is all. Move the controls to try them." : STEPS[setup->step].prompt);
    for (size_t step = 0; step < COUNT_OF(STEPS); step++) {
        draw_step(ui, rect_cut_row(&page), step, step == setup->step,
                  &bindings->of[STEPS[step].action][COLUMN_JOYSTICK], joysticks);
    }
    rect_cut_top(&page, UI_PADDING, 0);
    Rect row = rect_cut_row(&page);
    const char *label = setup->lever.kind ? "The throttle is back" : "Skip this step";
    bool pressed = ui_main_button(ui, rect_cut_left(&row, 264, UI_PADDING), done ? "Done" : label);
    ui_text(ui, row, UI_NOTE, "The trigger also presses this button.");
    ui_help(ui, "You can change buttons and dead zones under Controls, and run this set-up again "
                "from its Presets page.");
    if (pressed && done) {
        screens_pop(screens);
    } else if (pressed) {
        go_on(setup, screens, bindings, joysticks);
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->bindings, &shell->hardware.joysticks, state))

const ScreenType STICK_SETUP_SCREEN = {
    .name = "joystick", .state_size = sizeof(StickSetup), .run = pass};

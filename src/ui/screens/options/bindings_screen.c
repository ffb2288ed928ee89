// The table of bindings, a page for each group of actions, and the page of presets.
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define LABEL_WIDTH 264.0F
#define CELL_HEIGHT 28.0F
#define CELL_GAP 4.0F

enum {
    PRESETS_PAGE = GROUP_COUNT,
    PAGE_COUNT
};

typedef struct BindingsScreen {
    int page;
    int armed_preset; // plus one: chosen once, and waiting to be chosen again
} BindingsScreen;

static const char *const COLUMN_TITLES[COLUMN_COUNT] = {"Key or mouse", "Alternative", "Gamepad",
                                                        "Joystick"};
static const char *const PRESET_TITLES[PRESET_COUNT] = {"Standard", "FreeSpace style"};
static const char *const PRESET_NOTES[PRESET_COUNT] = {
    "Fly with the mouse and WASD. Without a mouse, IJKL steers and Space fires the "
    "guns.",
    "The number pad steers, A and Z set the speed, Tab boosts and Ctrl fires."};

static void explain_cell(Ui *ui, const Hardware *hardware, const Binding *binding)
{
    char device[2 * NAME_SIZE] = "";
    const Joystick *joystick = joysticks_find(&hardware->joysticks, binding->control.joystick);
    if (joystick && !joystick->pad) {
        text_format(device, sizeof device, "This is on %s (number %d). ", joystick->name,
                    joystick->id.twin + 1);
    } else if (control_is_joystick(binding->control)) {
        text_copy(device, sizeof device, "This joystick is not plugged in. ");
    }
    char help[UI_HELP_SIZE];
    text_format(help, sizeof help, "%s%s to change this binding, or press %s to clear it.", device,
                ui->with_pad ? "Press A" : "Click or press Enter", ui->with_pad ? "X" : "Delete");
    ui_help(ui, help);
}

static void run_cell(Ui *ui, Screens *screens, Bindings *bindings, const Hardware *hardware,
                     Rect rect, BindingPlace place)
{
    Binding *binding = &bindings->of[place.action][place.column];
    char label[BINDING_LABEL_SIZE];
    text_format(label, sizeof label, "%s: %s", ACTIONS[place.action].label,
                COLUMN_TITLES[place.column]);
    UiTouch touch = ui_widget(ui, rect, label);
    explain_cell(ui, hardware, binding);
    if (touch.focused && (ui_take(ui, UI_DELETE) || ui_take(ui, UI_BACKSPACE))) {
        *binding = (Binding){0};
    }
    if (touch.activated && action_is_axis(place.action) && binding->control.kind != CONTROL_NONE) {
        axis_screen_open(screens, place);
    } else if (touch.activated) {
        rebind_screen_open(screens, place);
    }
    ui_plate(ui, rect, touch.focused);
    binding_label(binding, label);
    TextStyle style = {.size = 15, .colour = *label ? UI_INK : UI_RULE, .align = ALIGN_CENTRE};
    ui_text(ui, rect_inset(rect, UI_GAP), style, *label ? label : "\xE2\x80\x94");
}

static void run_table(Ui *ui, Screens *screens, Bindings *bindings, const Hardware *hardware,
                      Rect rect, BindingsScreen *screen)
{
    ActionGroup group = (ActionGroup)screen->page;
    BindingColumn first = group == GROUP_AXES ? COLUMN_PAD : COLUMN_PRIMARY;
    float width = (rect.width - LABEL_WIDTH) / (float)(COLUMN_COUNT - first) - CELL_GAP;

    Rect head = rect_cut_top(&rect, 20, CELL_GAP);
    rect_cut_left(&head, LABEL_WIDTH, CELL_GAP);
    for (BindingColumn column = first; column < COLUMN_COUNT; column++) {
        TextStyle style = {.size = 13, .colour = UI_MUTED, .align = ALIGN_CENTRE};
        ui_text(ui, rect_cut_left(&head, width, CELL_GAP), style, COLUMN_TITLES[column]);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (ACTIONS[action].group != group) {
            continue;
        }
        Rect row = rect_cut_top(&rect, CELL_HEIGHT, CELL_GAP);
        ui_text(ui, rect_cut_left(&row, LABEL_WIDTH, CELL_GAP),
                (TextStyle){.size = 16, .colour = UI_INK}, ACTIONS[action].label);
        for (BindingColumn column = first; column < COLUMN_COUNT; column++) {
            run_cell(ui, screens, bindings, hardware, rect_cut_left(&row, width, CELL_GAP),
                     (BindingPlace){action, column});
        }
    }
}

static void run_presets(Ui *ui, Screens *screens, Bindings *bindings, Rect rect,
                        BindingsScreen *screen)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        Rect row = rect_cut_top(&rect, UI_ROW_HEIGHT, UI_PADDING);
        bool armed = screen->armed_preset == preset + 1;
        if (ui_button(ui, rect_cut_left(&row, LABEL_WIDTH, UI_PADDING), PRESET_TITLES[preset])) {
            screen->armed_preset = armed ? 0 : preset + 1;
            if (armed) {
                bindings_switch_preset(bindings, (Preset)preset);
                screens_notify(screens, "Controls set to %s", PRESET_TITLES[preset]);
            }
        }
        TextStyle style = style_coloured(UI_NOTE, armed ? UI_WARNING : UI_MUTED);
        ui_text(ui, row, style,
                armed ? "This replaces your keys and gamepad buttons. Choose it again to go ahead."
                      : PRESET_NOTES[preset]);
    }
    Rect row = rect_cut_row(&rect);
    if (ui_button(ui, rect_cut_left(&row, LABEL_WIDTH, UI_PADDING), "Controls card")) {
        screens_push(screens, &CONTROLS_CARD_SCREEN);
    }
    ui_text(ui, row, UI_NOTE, "This shows the main controls on two pages.");
    row = rect_cut_row(&rect);
    if (ui_button(ui, rect_cut_left(&row, LABEL_WIDTH, UI_PADDING), "Joystick set-up")) {
        screens_push(screens, &STICK_SETUP_SCREEN);
    }
    ui_text(ui, row, UI_NOTE, "This binds a stick, a throttle and pedals as you move them.");
}

static void run(Ui *ui, Screens *screens, Bindings *bindings, const Hardware *hardware,
                BindingsScreen *screen)
{
    const char *titles[PAGE_COUNT] = {[PRESETS_PAGE] = "Presets"};
    for (int group = 0; group < GROUP_COUNT; group++) {
        titles[group] = ACTION_GROUP_LABELS[group];
    }
    Rect page = ui_begin_page(ui, "Controls");
    if (ui_tabs(ui, rect_cut_top(&page, UI_ROW_HEIGHT, 12), &screen->page, titles, PAGE_COUNT)) {
        screen->armed_preset = 0;
    }
    if (screen->page == PRESETS_PAGE) {
        run_presets(ui, screens, bindings, page, screen);
    } else {
        run_table(ui, screens, bindings, hardware, page, screen);
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->bindings, &shell->hardware, state))

const ScreenType BINDINGS_SCREEN = {
    .name = "bindings", .state_size = sizeof(BindingsScreen), .run = pass};

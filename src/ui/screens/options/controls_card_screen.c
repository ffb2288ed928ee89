// The controls card: the player's own bindings, for the device in their hands, on two pages.
#include <string.h>

#include "core/assert.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/navigation.h"
#include "ui/toolkit/widgets.h"

#define LINE_HEIGHT 30.0F
#define COLUMN_GAP 36.0F
#define ADVICE_HEIGHT 40.0F
#define KEY_GAP 4.0F

enum {
    MOST_ACTIONS_IN_LINE = 4,
    CARD_COLUMNS = 3
};

// A line shows whichever of its actions are bound, and is left out if none is.
typedef struct CardLine {
    const char *label;
    int count; // of actions; 0 for a heading
    Action actions[MOST_ACTIONS_IN_LINE];
    const char *pad_summary; // stands for all its actions while they are as the preset has them
    const char *key_summary; // likewise
    bool with_mouse;
} CardLine;

// clang-format off
#define HEADING(text) {.label = (text)}
#define LINE(text, ...) .label = (text), .actions = {__VA_ARGS__}, \
    .count = sizeof((Action[]){__VA_ARGS__}) / sizeof(Action)
// clang-format on

static const CardLine FLYING[] = {
    HEADING("Fly"),
    {LINE("Steer", ACTION_PITCH_UP, ACTION_YAW_LEFT, ACTION_PITCH_DOWN, ACTION_YAW_RIGHT),
     .with_mouse = true},
    {LINE("Steer", ACTION_YAW_AXIS, ACTION_PITCH_AXIS), .pad_summary = "Right stick"},
    {LINE("Throttle", ACTION_FASTER, ACTION_SLOWER, ACTION_THROTTLE_AXIS)},
    {LINE("Boost", ACTION_BOOST)},
    {LINE("Roll", ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT, ACTION_ROLL_AXIS)},
    {LINE("Strafe", ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT, ACTION_STRAFE_UP, ACTION_STRAFE_DOWN)},
    {LINE("Strafe", ACTION_STRAFE_X_AXIS, ACTION_STRAFE_Y_AXIS), .pad_summary = "LB + Left stick"},
    {LINE("Match speed", ACTION_MATCH_SPEED)},
    {LINE("Throttle steps", ACTION_THROTTLE_ZERO, ACTION_THROTTLE_THIRD, ACTION_THROTTLE_TWO_THIRDS,
          ACTION_THROTTLE_FULL)},
    {LINE("Flight assist", ACTION_ASSIST)},
    {LINE("Jump out (hold)", ACTION_JUMP)},
    HEADING("See"),
    {LINE("Camera", ACTION_CAMERA)},
    {LINE("Look back (hold)", ACTION_LOOK_BACK)},
    {LINE("Zoom (hold)", ACTION_ZOOM)},
};

static const CardLine FIGHTING[] = {
    HEADING("Fight"),
    {LINE("Guns", ACTION_FIRE)},
    {LINE("Missile", ACTION_MISSILE)},
    {LINE("Decoy", ACTION_DECOY)},
    {LINE("Pulse (hold, release)", ACTION_PULSE)},
    {LINE("Gun group, link guns", ACTION_GUN_GROUP, ACTION_GUN_MODE)},
    {LINE("Next missile type", ACTION_MISSILE_KIND)},
    HEADING("Target"),
    {LINE("Nearest hostile", ACTION_TARGET_HOSTILE)},
    {LINE("Next, previous", ACTION_TARGET_NEXT, ACTION_TARGET_PREVIOUS)},
    {LINE("Your attacker", ACTION_TARGET_ATTACKER)},
    {LINE("Under the reticle", ACTION_TARGET_RETICLE)},
    {LINE("Next part of target", ACTION_PART_NEXT)},
    {LINE("Part under the reticle", ACTION_PART_RETICLE)},
};

static const CardLine SURVIVING[] = {
    HEADING("Shields"),
    {LINE("Reinforce side last hit", ACTION_SHIELD_LAST_HIT)},
    {LINE("Reinforce a side", ACTION_SHIELD_FRONT, ACTION_SHIELD_REAR, ACTION_SHIELD_LEFT,
          ACTION_SHIELD_RIGHT),
     .pad_summary = "D-pad"},
    {LINE("Reinforce a side", ACTION_SHIELD_X_AXIS, ACTION_SHIELD_Y_AXIS),
     .pad_summary = "LB + Right stick"},
    {LINE("Drag with the mouse (hold)", ACTION_SHIELD_DRAG)},
    {LINE("Balance shields", ACTION_SHIELD_CENTRE)},
    HEADING("Ship"),
    {LINE("Power to engines", ACTION_POWER_ENGINES)},
    {LINE("Power to weapons", ACTION_POWER_WEAPONS)},
    {LINE("Power to shields", ACTION_POWER_SHIELDS)},
    {LINE("Balance power", ACTION_POWER_RESET)},
    {LINE("Repair priority", ACTION_REPAIR_NEXT)},
    {LINE("Control panel", ACTION_PANEL)},
    {LINE("Grab or release cargo", ACTION_TOW)},
    {LINE("Eject (hold)", ACTION_EJECT)},
};

static const CardLine COMMANDING[] = {
    HEADING("Command"),
    {LINE("Attack my target", ACTION_ORDER_ATTACK)},
    {LINE("Cover me", ACTION_ORDER_COVER)},
    {LINE("All orders", ACTION_ORDERS)},
    {LINE("Tactical map", ACTION_TACTICAL_MAP)},
    {LINE("Escort list: add or remove", ACTION_ESCORT)},
    {LINE("Take over a friendly ship", ACTION_TAKE_OVER)},
    {LINE("Message log", ACTION_MESSAGE_LOG)},
    {LINE("Time compression", ACTION_TIME_COMPRESSION)},
    {LINE("Quick menu", ACTION_QUICK_MENU)},
};

static const CardLine FINDING[] = {
    HEADING("Find"),
    {LINE("Nearest torpedo", ACTION_TARGET_TORPEDO)},
    {LINE("Nearest bomber", ACTION_TARGET_BOMBER)},
    {LINE("Nearest turret", ACTION_TARGET_TURRET)},
    {LINE("Friend in trouble", ACTION_TARGET_FRIEND)},
    {LINE("Nearest objective", ACTION_TARGET_OBJECTIVE)},
    HEADING("Look"),
    {LINE("With the mouse (hold)", ACTION_FREE_LOOK)},
    {LINE("Look about", ACTION_LOOK_UP, ACTION_LOOK_DOWN, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT),
     .key_summary = "Left Alt + arrows"},
    {LINE("Look about", ACTION_LOOK_X_AXIS, ACTION_LOOK_Y_AXIS),
     .pad_summary = "Back + Right stick"},
    {LINE("Screenshot", ACTION_SCREENSHOT)},
};

static const CardLine WARSHIP[] = {
    HEADING("In a warship"),
    {LINE("Next battery", ACTION_BATTERY_NEXT)},
    {LINE("Give it my target", ACTION_BATTERY_TARGET)},
    {LINE("Free it, or hold its fire", ACTION_BATTERY_MODE)},
    {LINE("All turrets hold fire", ACTION_HOLD_TURRETS)},
    {LINE("Aim the beam", ACTION_AIM_BEAM)},
    {LINE("Roll a broadside on", ACTION_BROADSIDE)},
    HEADING("In a carrier"),
    {LINE("Next wing", ACTION_WING_NEXT)},
    {LINE("Launch the wing", ACTION_WING_LAUNCH)},
    {LINE("Recall wings", ACTION_WING_RECALL)},
};

typedef struct CardColumn {
    const CardLine *lines;
    size_t count;
    const char *advice;
} CardColumn;

static const CardColumn PAGES[][CARD_COLUMNS] = {
    {{FLYING, COUNT_OF(FLYING),
      "The throttle stays where you set it. Match speed to stay behind a target."},
     {FIGHTING, COUNT_OF(FIGHTING),
      "Put the reticle on the lead marker. Target a part to aim at that part."},
     {SURVIVING, COUNT_OF(SURVIVING),
      "Each side has its own shield. Reinforce the side that is under fire."}},
    {{COMMANDING, COUNT_OF(COMMANDING),
      "The quick menu lists the actions that have no button on a gamepad or a joystick."},
     {FINDING, COUNT_OF(FINDING), "Press a key again for the next nearest."},
     {WARSHIP, COUNT_OF(WARSHIP),
      "A warship has no missiles, decoys or boost, so it puts their controls to these uses."}},
};

typedef struct Keys {
    char labels[MOST_ACTIONS_IN_LINE + 1][BINDING_LABEL_SIZE];
    int count;
} Keys;

static void add_key(Keys *keys, const char *label)
{
    // A row of keypad keys would not fit in words.
    static const char keypad[] = "Keypad ";
    bool is_keypad = strncmp(label, keypad, sizeof keypad - 1) == 0;
    if (*label) {
        text_format(keys->labels[keys->count++], BINDING_LABEL_SIZE, "%s%s",
                    is_keypad ? "Num " : "", is_keypad ? label + sizeof keypad - 1 : label);
    }
}

static bool is_as_in_preset(const CardLine *line, const Bindings *bindings, const Bindings *preset,
                            BindingColumn column)
{
    for (int i = 0; i < line->count; i++) {
        const Binding *own = &bindings->of[line->actions[i]][column];
        const Binding *usual = &preset->of[line->actions[i]][column];
        if (!control_equal(own->control, usual->control) ||
            !control_equal(own->modifier, usual->modifier)) {
            return false;
        }
    }
    return true;
}

static Keys keys_of(const CardLine *line, const Settings *settings, const Bindings *bindings,
                    const Bindings *preset, bool for_pad)
{
    Keys keys = {0};
    const char *summary = for_pad ? line->pad_summary : line->key_summary;
    if (summary && is_as_in_preset(line, bindings, preset, for_pad ? COLUMN_PAD : COLUMN_PRIMARY)) {
        add_key(&keys, summary);
        return keys;
    }
    if (!for_pad && line->with_mouse && settings->mouse != MOUSE_IS_OFF) {
        add_key(&keys, "Mouse");
    }
    char label[BINDING_LABEL_SIZE];
    for (int i = 0; i < line->count; i++) {
        bindings_label(bindings, line->actions[i], for_pad, label);
        add_key(&keys, label);
    }
    const Binding *row = bindings->of[line->actions[0]];
    if (!for_pad && line->count == 1 && row[COLUMN_PRIMARY].control.kind == CONTROL_MOUSE_BUTTON) {
        binding_label(&row[COLUMN_SECONDARY], label);
        add_key(&keys, label);
    }
    return keys;
}

// The keys stand at the right; those that would cover the label are left out.
static void draw_line(Ui *ui, Rect rect, const char *label, const Keys *keys)
{
    TextStyle style = {.size = 16, .colour = UI_INK};
    float room = rect.width - canvas_text_width(ui->canvas, &style, label) - KEY_GAP;
    float width = 0;
    int count = 0;
    while (count < keys->count &&
           (count == 0 || width + ui_keycap_width(ui, keys->labels[count]) <= room)) {
        width += ui_keycap_width(ui, keys->labels[count++]) + KEY_GAP;
    }
    Rect caps = rect_cut_right(&rect, width - KEY_GAP, 0);
    ui_text(ui, rect, style, label);
    for (int i = 0; i < count; i++) {
        caps.x += ui_keycap(ui, vec2_at(caps.x, rect_centre(caps).y), keys->labels[i]) + KEY_GAP;
    }
}

static void draw_column(Ui *ui, Rect rect, const Settings *settings, const Bindings *bindings,
                        const CardColumn *column)
{
    canvas_paragraph(ui->canvas, rect_cut_bottom(&rect, ADVICE_HEIGHT, 0), &UI_NOTE,
                     column->advice);
    Bindings preset;
    bindings_from_preset(&preset, bindings->preset);
    for (size_t i = 0; i < column->count; i++) {
        const CardLine *line = &column->lines[i];
        if (line->count == 0) {
            rect_cut_top(&rect, i > 0 ? UI_PADDING : 0, 0);
            ui_caption(ui, &rect, line->label, UI_ACCENT);
            continue;
        }
        Keys keys = keys_of(line, settings, bindings, &preset, ui->with_pad);
        if (keys.count > 0) {
            draw_line(ui, rect_cut_top(&rect, LINE_HEIGHT, 0), line->label, &keys);
        }
    }
}

static void draw_footer(Ui *ui, Rect rect, const Bindings *bindings)
{
    char key[BINDING_LABEL_SIZE];
    bindings_label(bindings, ACTION_CONTROLS_CARD, ui->with_pad, key);
    ui_textf(ui, rect, style_aligned(UI_NOTE, ALIGN_RIGHT), "%s brings this card back.",
             *key ? key : "The pause menu");
    ui_capitals(ui, rect, UI_CAPTION, ui->with_pad ? "Press any button" : "Press any key");
}

// True if the event turns the page, which is all that does not close the card.
static bool run_page_turner(Ui *ui, Rect rect, int page)
{
    ui_plate(ui, rect, rect_contains(rect, ui->pointer));
    Rect inside = rect_inset(rect, UI_GAP);
    inside.x +=
        ui_keycap(ui, vec2_at(inside.x, rect_centre(rect).y), ui->with_pad ? "RB" : "Page Down") +
        UI_PADDING;
    ui_text(ui, inside, UI_BODY, page == 0 ? "Command and warships" : "Flying and fighting");

    Control control = ui->event.control;
    UiEventKind meaning =
        navigation_translate(&(Navigation){0}, control, ui->event.value, false, 0);
    bool clicked = ui->event.kind == UI_CONTROL && control.kind == CONTROL_MOUSE_BUTTON &&
                   ui->event.value > 0 && rect_contains(rect, ui->pointer);
    return clicked || meaning == UI_NEXT_TAB || meaning == UI_PREVIOUS_TAB ||
           ui->event.kind == UI_SCROLL;
}

static void run(Ui *ui, Screens *screens, const Settings *settings, const Bindings *bindings,
                int *page)
{
    Rect room = ui_begin_page(ui, "Controls");
    float width = (room.width + COLUMN_GAP) / CARD_COLUMNS - COLUMN_GAP;
    Rect footer = {room.x, room.y + room.height + 24, room.width, UI_ROW_HEIGHT};
    draw_footer(ui, footer, bindings);
    for (int i = 0; i < CARD_COLUMNS; i++) {
        draw_column(ui, rect_cut_left(&room, width, COLUMN_GAP), settings, bindings,
                    &PAGES[*page][i]);
    }

    const UiEvent *event = &ui->event;
    if (run_page_turner(ui, (Rect){footer.x + width + COLUMN_GAP, footer.y, width, footer.height},
                        *page)) {
        *page = (*page + 1) % (int)COUNT_OF(PAGES);
        ui->used = true;
    } else if (event->kind == UI_CONTROL && !control_is_axis(event->control) && event->value > 0) {
        screens_pop(screens);
        // A key that starts the flight also does its job in it; a click must not fire the guns.
        ui->used = event->control.kind != CONTROL_KEY || screens_top(screens) != NULL;
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->profile.settings, &shell->bindings, state))

const ScreenType CONTROLS_CARD_SCREEN = {
    .name = "card", .state_size = sizeof(int), .run = pass, .watches_controls = true};

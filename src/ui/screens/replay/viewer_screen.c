// What lies over a recording: whose view it is, the timeline and the controls. Like a menu's, these
// controls are fixed, and each one that is shown can be clicked.
#include <SDL.h>

#include "ui/screens/replay/timeline.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define EDGE 18.0F        // as for the HUD
#define BELOW_WING 234.0F // the HUD's list of wingmen or scores
#define SHADE_HEIGHT 170.0F
#define HINT_HEIGHT 30.0F
#define TIMELINE_HEIGHT 36.0F
#define SPEED_WIDTH 54.0F
#define PLATE_WIDTH 264.0F
#define PLATE_HEIGHT 132.0F
#define KEY_GAP 3.0F
#define HINT_STYLE ((TextStyle){.size = 15, .colour = UI_INK, .shadow = true})

// A press is looked for here first.
static const struct {
    ControlKind kind;
    int code;
    ViewerCommand command;
} PRESSES[] = {
    {CONTROL_KEY, SDL_SCANCODE_SPACE, VIEWER_PAUSE},
    {CONTROL_KEY, SDL_SCANCODE_PAGEUP, VIEWER_PREVIOUS_KILL},
    {CONTROL_KEY, SDL_SCANCODE_PAGEDOWN, VIEWER_NEXT_KILL},
    {CONTROL_KEY, SDL_SCANCODE_COMMA, VIEWER_PREVIOUS_SHIP},
    {CONTROL_KEY, SDL_SCANCODE_PERIOD, VIEWER_NEXT_SHIP},
    {CONTROL_KEY, SDL_SCANCODE_T, VIEWER_NEXT_SHIP},
    {CONTROL_KEY, SDL_SCANCODE_C, VIEWER_NEXT_CAMERA},
    {CONTROL_KEY, SDL_SCANCODE_F2, VIEWER_FREE_CAMERA},
    {CONTROL_KEY, SDL_SCANCODE_H, VIEWER_HIDE},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_X, VIEWER_NEXT_KILL},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_Y, VIEWER_NEXT_CAMERA},
    {CONTROL_PAD_BUTTON, SDL_CONTROLLER_BUTTON_BACK, VIEWER_HIDE},
};

// These repeat while they are held, and a joystick has them too.
static const ViewerCommand MEANINGS[] = {
    [UI_UP] = VIEWER_FASTER,          [UI_DOWN] = VIEWER_SLOWER,
    [UI_LEFT] = VIEWER_SKIP_BACK,     [UI_RIGHT] = VIEWER_SKIP_ON,
    [UI_NEXT_TAB] = VIEWER_NEXT_SHIP, [UI_PREVIOUS_TAB] = VIEWER_PREVIOUS_SHIP,
    [UI_ACCEPT] = VIEWER_PAUSE,       [UI_BACK] = VIEWER_LEAVE,
    [UI_HOME] = VIEWER_TO_START,      [UI_END] = VIEWER_TO_END,
};

typedef struct Hint {
    const char *use;
    struct {
        const char *key; // NULL for none
        const char *pad;
        ViewerCommand command;
    } caps[2];
} Hint;

static const Hint HINTS[] = {
    {"Pause", {{"Space", "A", VIEWER_PAUSE}}},
    {"Seek", {{"←", "←", VIEWER_SKIP_BACK}, {"→", "→", VIEWER_SKIP_ON}}},
    {"Speed", {{"↓", "↓", VIEWER_SLOWER}, {"↑", "↑", VIEWER_FASTER}}},
    {"Kill", {{"Page Up", NULL, VIEWER_PREVIOUS_KILL}, {"Page Down", "X", VIEWER_NEXT_KILL}}},
    {"Ship", {{",", "LB", VIEWER_PREVIOUS_SHIP}, {".", "RB", VIEWER_NEXT_SHIP}}},
    {"Camera", {{"C", "Y", VIEWER_NEXT_CAMERA}}},
    {"Free camera", {{"F2", NULL, VIEWER_FREE_CAMERA}}},
    {"Hide", {{"H", "Back", VIEWER_HIDE}}},
    {"Leave", {{"Esc", "B", VIEWER_LEAVE}}},
};

// The sticks fly the free camera, and the left shoulder makes them slide it.
static bool flies_free_camera(Control control)
{
    return control.kind == CONTROL_PAD_AXIS || (control.kind == CONTROL_PAD_BUTTON &&
                                                control.code == SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
}

static ViewerCommand take_command(Ui *ui, ReplayViewer *viewer)
{
    UiEvent event = ui->event;
    if (event.kind != UI_CONTROL) {
        bool known = event.kind < COUNT_OF(MEANINGS) && MEANINGS[event.kind] != VIEWER_NO_COMMAND;
        return known && ui_take(ui, event.kind) ? MEANINGS[event.kind] : VIEWER_NO_COMMAND;
    }
    if (event.control.kind == CONTROL_MOUSE_BUTTON && event.control.code == MOUSE_RIGHT) {
        viewer->looking = event.value > 0;
    } else if (viewer->free && flies_free_camera(event.control)) {
        ui_take(ui, UI_CONTROL);
    }
    for (size_t i = 0; i < COUNT_OF(PRESSES) && event.value > 0; i++) {
        if (PRESSES[i].kind == event.control.kind && PRESSES[i].code == event.control.code &&
            ui_take(ui, UI_CONTROL)) {
            return PRESSES[i].command;
        }
    }
    return VIEWER_NO_COMMAND;
}

// Lights the rectangle while the pointer is on it.
static bool is_clicked(Ui *ui, Rect rect)
{
    bool pointed = !ui->with_pad && !ui->focus->dragging && rect_contains(rect, ui->pointer);
    if (pointed) {
        canvas_fill_rect(ui->canvas, rect, colour_faded(UI_ACCENT, 0.3F));
    }
    return pointed && ui_take(ui, UI_POINTER_PRESS);
}

// Draws at *at, and moves that on.
static ViewerCommand run_hint(Ui *ui, vec2s *at, const Hint *hint, const char *use)
{
    ViewerCommand command = VIEWER_NO_COMMAND;
    float start = at->x;
    for (size_t i = 0; i < COUNT_OF(hint->caps); i++) {
        const char *label = ui->with_pad ? hint->caps[i].pad : hint->caps[i].key;
        if (!label) {
            continue;
        }
        Rect reach = {at->x - 1, at->y - 13, ui_keycap_width(ui, label) + 2, 26};
        if (!hint->caps[1].key) {
            reach.width += canvas_text_width(ui->canvas, &HINT_STYLE, use) + 2 * UI_GAP;
        }
        command = is_clicked(ui, reach) ? hint->caps[i].command : command;
        at->x += ui_keycap(ui, *at, label) + KEY_GAP;
    }
    if (at->x > start) {
        at->x += UI_GAP;
        canvas_text(ui->canvas, *at, &HINT_STYLE, use);
        at->x += canvas_text_width(ui->canvas, &HINT_STYLE, hint->use) + 1.6F * UI_PADDING;
    }
    return command;
}

static ViewerCommand run_hints(Ui *ui, Rect row, const ReplayViewer *viewer)
{
    ViewerCommand command = VIEWER_NO_COMMAND;
    vec2s at = vec2_at(row.x, rect_centre(row).y);
    for (size_t i = 0; i < COUNT_OF(HINTS); i++) {
        bool resumes =
            HINTS[i].caps[0].command == VIEWER_PAUSE && !replay_viewer_is_playing(viewer);
        ViewerCommand clicked = run_hint(ui, &at, &HINTS[i], resumes ? "Play" : HINTS[i].use);
        command = clicked != VIEWER_NO_COMMAND ? clicked : command;
    }
    return command;
}

static bool run_play_button(Ui *ui, Rect rect, bool playing)
{
    bool clicked = is_clicked(ui, rect);
    canvas_stroke_rect(ui->canvas, rect, 1, UI_ACCENT);
    vec2s at = rect_centre(rect);
    if (playing) {
        canvas_fill_rect(ui->canvas, (Rect){at.x - 6, at.y - 7, 4, 14}, UI_INK);
        canvas_fill_rect(ui->canvas, (Rect){at.x + 2, at.y - 7, 4, 14}, UI_INK);
    } else {
        const vec2s arrow[] = {vec2_at(at.x - 5, at.y - 8), vec2_at(at.x + 8, at.y),
                               vec2_at(at.x - 5, at.y + 8)};
        canvas_fill_polygon(ui->canvas, arrow, 3, UI_INK);
    }
    return clicked;
}

static void draw_speed(Ui *ui, Rect rect, const ReplayViewer *viewer)
{
    TextStyle style = {.size = 17, .typeface = TYPEFACE_BOLD, .align = ALIGN_CENTRE};
    style.colour = viewer->doublings == 0 ? UI_MUTED : UI_WARNING;
    ui_textf(ui, rect, style, "%s%d×", viewer->doublings < 0 ? "1/" : "",
             1 << abs(viewer->doublings));
}

static ViewerCommand run_transport_bar(Ui *ui, ReplayViewer *viewer, const View *view)
{
    Rect room = ui->bounds;
    Rect shade = rect_cut_bottom(&room, SHADE_HEIGHT, 0);
    Colour dark = colour_faded(UI_NIGHT, 0.8F);
    canvas_gradient_down(ui->canvas, rect_cut_top(&shade, SHADE_HEIGHT / 2, 0),
                         colour_faded(UI_NIGHT, 0), dark);
    canvas_gradient_down(ui->canvas, shade, dark, colour_faded(UI_NIGHT, 0.92F));

    Rect deck = {ui->stage.x + EDGE, 0, ui->stage.width - 2 * EDGE, ui->bounds.height - 14};
    ViewerCommand command = run_hints(ui, rect_cut_bottom(&deck, HINT_HEIGHT, 10), viewer);
    Rect row = rect_cut_bottom(&deck, TIMELINE_HEIGHT, 0);
    if (run_play_button(ui, rect_cut_left(&row, 52, UI_GAP), replay_viewer_is_playing(viewer))) {
        command = VIEWER_PAUSE;
    }
    draw_speed(ui, rect_cut_left(&row, SPEED_WIDTH, 0), viewer);
    uint32_t own_team = u32_max(view->report.own_team, TEAM_NEUTRAL + 1);
    timeline_run(ui, row, viewer, (uint16_t)own_team);
    return command;
}

static void draw_gauge(Ui *ui, Rect row, const char *label, float share, Colour colour)
{
    ui_text(ui, rect_cut_left(&row, 64, 0), (TextStyle){.size = 13, .colour = UI_MUTED}, label);
    Rect bar = {row.x, rect_centre(row).y - 2, row.width, 4};
    canvas_fill_rect(ui->canvas, bar, UI_RULE);
    bar.width *= share;
    canvas_fill_rect(ui->canvas, bar, colour);
}

static void draw_ship(Ui *ui, Rect room, const View *view, const ViewShip *ship)
{
    const char *team =
        ship->team < view->report.team_count ? view->report.teams[ship->team].name : "";
    ui_text(ui, rect_cut_top(&room, 30, 0), (TextStyle){.size = 22, .colour = UI_INK}, ship->name);
    ui_textf(ui, rect_cut_top(&room, 20, 4), UI_NOTE, "%s%s%s", view_model_of(view, ship)->title,
             *team ? ", " : "", team);
    bool present = view_ship_is_present(ship);
    draw_gauge(ui, rect_cut_top(&room, 17, 0), "Shields",
               present ? view_ship_shield_fraction(ship) : 0, UI_ACCENT);
    draw_gauge(ui, rect_cut_top(&room, 17, 0), "Hull", present ? ship->hull : 0, UI_INK);
}

static void draw_free_camera_keys(Ui *ui, Rect room, const Bindings *bindings)
{
    static const struct {
        const char *use;
        Action keys[2];
        Action axis;
    } rows[] = {
        {"Fly", {ACTION_FASTER, ACTION_SLOWER}, ACTION_THROTTLE_AXIS},
        {"Strafe", {ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT}, ACTION_STRAFE_X_AXIS},
        {"Boost", {ACTION_BOOST, ACTION_COUNT}, ACTION_BOOST},
        {"Turn", {ACTION_COUNT, ACTION_COUNT}, ACTION_YAW_AXIS},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Rect row = rect_cut_top(&room, 24, 0);
        ui_text(ui, rect_cut_left(&row, 56, 0), UI_NOTE, rows[i].use);
        vec2s at = vec2_at(row.x, rect_centre(row).y);
        for (size_t n = 0; n < (ui->with_pad ? 1 : 2); n++) {
            Action action = ui->with_pad ? rows[i].axis : rows[i].keys[n];
            char label[BINDING_LABEL_SIZE] = "";
            if (action != ACTION_COUNT) {
                bindings_label(bindings, action, ui->with_pad, label);
            } else if (n == 0) {
                text_copy(label, sizeof label, "Right button + mouse");
            }
            at.x += *label ? ui_keycap(ui, at, label) + KEY_GAP : 0;
        }
    }
}

static void draw_camera_panel(Ui *ui, const Bindings *bindings, const ReplayViewer *viewer,
                              const View *view)
{
    float top = viewer->shows_cockpit || view->report.scored ? BELOW_WING : EDGE;
    TextStyle style = style_coloured(UI_CAPTION, UI_INK);
    style.shadow = true;
    ui_capitals(ui, (Rect){EDGE, top, 1.5F * PLATE_WIDTH, 24}, style,
                playback_info(viewer->playback)->title.title);

    Rect plate = {EDGE, top + 30, PLATE_WIDTH, PLATE_HEIGHT + (viewer->free ? UI_GAP : 0)};
    canvas_gradient_across(ui->canvas, plate, colour_faded(UI_NIGHT, 0.82F),
                           colour_faded(UI_NIGHT, 0.5F));
    canvas_fill_rect(ui->canvas, (Rect){plate.x, plate.y, 3, plate.height}, UI_ACCENT);
    Rect room = {plate.x + UI_PADDING, plate.y + 10, plate.width - 2 * UI_PADDING, plate.height};
    ui_capitals(ui, rect_cut_top(&room, 20, 2), UI_CAPTION,
                viewer->free ? "Free camera" : CAMERA_TITLES[viewer->camera]);
    const ViewShip *ship = view_find_ship(view, viewer->watched);
    if (viewer->free) {
        draw_free_camera_keys(ui, room, bindings);
    } else if (ship) {
        draw_ship(ui, room, view, ship);
    }
}

static void draw_status(Ui *ui, const ReplayViewer *viewer)
{
    char text[ERROR_MESSAGE_SIZE];
    if (viewer->damaged) {
        text_format(text, sizeof text, "This cannot be shown: %s", viewer->damage.message);
    } else if (replay_viewer_is_at_end(viewer)) {
        char result[NAME_SIZE];
        replay_viewer_format_result(result, playback_info(viewer->playback));
        text_format(text, sizeof text, "The end. %s.", result);
    } else {
        return;
    }
    TextStyle style = {.size = 22, .colour = UI_INK, .align = ALIGN_CENTRE};
    float width = float_min(canvas_text_width(ui->canvas, &style, text) + 4 * UI_PADDING,
                            UI_STAGE_WIDTH - 2 * EDGE);
    Rect box = {(ui->bounds.width - width) / 2, ui->bounds.height * 0.3F, width, 52};
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.85F));
    canvas_stroke_rect(ui->canvas, box, 1, viewer->damaged ? UI_WARNING : UI_RULE);
    ui_text(ui, box, style, text);
}

static void run(Ui *ui, Screens *screens, const Bindings *bindings, Battle *battle,
                ReplayViewer *viewer, const View *view)
{
    ViewerCommand command = take_command(ui, viewer);
    if (ui->event.kind == UI_POINTER_MOVE || ui->event.kind == UI_POINTER_PRESS) {
        viewer->idle_seconds = 0;
    }
    if (replay_viewer_shows_controls(viewer)) {
        draw_camera_panel(ui, bindings, viewer, view);
        draw_status(ui, viewer);
        ViewerCommand clicked = run_transport_bar(ui, viewer, view);
        command = clicked != VIEWER_NO_COMMAND ? clicked : command;
    } else if (viewer->hidden) {
        viewer->held = false;
        if (command == VIEWER_LEAVE || ui_take(ui, UI_POINTER_PRESS)) {
            command = VIEWER_HIDE; // whoever has lost the controls will try these
        }
    }
    if (command == VIEWER_LEAVE) {
        char path[PATH_SIZE];
        text_copy(path, sizeof path, viewer->path);
        title_screen_open(screens, battle);
        recordings_screen_open(screens, path);
    } else {
        replay_viewer_command(viewer, view, command);
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->bindings, &shell->battle, &shell->battle.viewer,
                      shell->view))

const ScreenType VIEWER_SCREEN = {
    .name = "viewer", .run = pass, .shows_hud = true, .watches_controls = true};

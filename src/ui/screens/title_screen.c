#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define WAKE_LENGTH 440.0F
#define RAISE 32.0F // of the logo and the menu, which is longer than those of other side panels

// The name, underlined by a fighter and the wake that it leaves.
static void draw_logo(Ui *ui, Rect *column)
{
    Rect logo = rect_cut_top(column, 180, 12);
    float left = logo.x + UI_PADDING - 3;
    TextStyle style = {.size = 66, .colour = UI_INK, .tracking = 12};
    canvas_text(ui->canvas, vec2_at(left, logo.y + 30), &style, "COBALT");
    style.colour = UI_ACCENT;
    style.typeface = TYPEFACE_BOLD;
    canvas_text(ui->canvas, vec2_at(left, logo.y + 100), &style, "WAKE");

    float y = logo.y + 150;
    float tail = WAKE_LENGTH - 26;
    canvas_gradient_across(ui->canvas, (Rect){0, y - 1, tail, 2}, colour_faded(UI_ACCENT, 0),
                           UI_INK);
    for (int side = -1; side <= 1; side += 2) {
        float wing = y + 8 * (float)side;
        canvas_gradient_across(ui->canvas, (Rect){logo.x, wing, tail - logo.x - 8, 1},
                               colour_faded(UI_ACCENT, 0), UI_ACCENT);
        const vec2s half[] = {vec2_at(WAKE_LENGTH + 6, y), vec2_at(tail + 6, y),
                              vec2_at(tail - 2, y + 10 * (float)side)};
        canvas_fill_polygon(ui->canvas, half, 3, side < 0 ? UI_INK : UI_ACCENT);
    }
}

static void draw_footnote(Ui *ui, const Content *content, Rect column)
{
    Rect line = rect_cut_bottom(&column, 20, 0);
    rect_cut_left(&line, UI_PADDING, 0);
    line.width = UI_STAGE_WIDTH - 2 * UI_MARGIN;
    Rect version = rect_cut_left(&line, 70, 0);
    ui_text(ui, version, UI_NOTE, options_version());
    const char *fault = diagnostics_first_error(&content->diagnostics);
    if (fault) {
        ui_text(ui, line, (TextStyle){.size = 15, .colour = UI_WARNING, .shadow = true}, fault);
    }
}

static void run(Ui *ui, Screens *screens, const Content *content, const Settings *settings,
                Battle *battle, AppRequests *requests)
{
    Rect column = ui_side_panel(ui);
    draw_footnote(ui, content, column);
    column.y -= RAISE;
    draw_logo(ui, &column);
    if (ui_menu_item(ui, &column, "Instant action")) {
        Skirmish instant = skirmish_instant(random_below(&battle->seeds, INT32_MAX));
        Error error;
        if (!skirmish_start(&instant, battle, settings->difficulty, &error)) {
            screens_notify_error(screens, &error);
        }
    }
    screens_menu_item(screens, ui, &column, "Single player", &SINGLE_PLAYER_SCREEN);
    screens_menu_item(screens, ui, &column, "Career", &CAREER_SCREEN);
    screens_menu_item(screens, ui, &column, "Hangar", &HANGAR_SCREEN);
    screens_menu_item(screens, ui, &column, "LAN game", &BROWSER_SCREEN);
    screens_menu_item(screens, ui, &column, "Recordings", &RECORDINGS_SCREEN);
    screens_menu_item(screens, ui, &column, "Controls", &BINDINGS_SCREEN);
    screens_menu_item(screens, ui, &column, "Settings", &SETTINGS_SCREEN);
    if (ui_take(ui, UI_BACK)) {
        ui_focus_next(ui);
    }
    if (ui_menu_item(ui, &column, "Quit")) {
        requests->quit = true;
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile.settings,
                      &shell->battle, &shell->requests))

const ScreenType TITLE_SCREEN = {.name = "title", .run = pass};

void title_screen_open(Screens *screens, Battle *battle)
{
    BattleOrigin origin = battle->origin;
    char scenario[NAME_SIZE] = "";
    if (origin == ORIGIN_SURVIVAL) {
        text_copy(scenario, sizeof scenario, match_scenario(session_match(battle->session))->name);
    }
    Error error;
    if (!battle_start_backdrop(battle, &error)) {
        screens_notify_error(screens, &error);
    }
    screens_clear(screens);
    screens_push(screens, &TITLE_SCREEN);
    if (origin != ORIGIN_TITLE) {
        screens_push(screens, origin == ORIGIN_HANGAR ? &HANGAR_SCREEN : &SINGLE_PLAYER_SCREEN);
    }
    if (origin == ORIGIN_SURVIVAL) {
        survival_screen_open(screens, scenario);
    } else if (origin == ORIGIN_SKIRMISH || origin == ORIGIN_BATTLES) {
        screens_push(screens, origin == ORIGIN_SKIRMISH ? &SKIRMISH_SCREEN : &BATTLES_SCREEN);
    }
}

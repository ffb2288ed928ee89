// The two ways in which a flight ends: the battle is decided, or it goes on without the player.
#include "game/scenario_info.h"
#include "ui/screens/career/career_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define BUTTON_WIDTH 220.0F
#define FIGURES_WIDTH 800.0F
#define LOSS_WIDTH 330.0F
#define LOSSES_HEIGHT 60.0F

enum {
    MOST_LOSSES = 3
};

// A dark band across the window, between two rules. Returns the part that lies on the stage.
static Rect draw_band(Ui *ui, float top, float height, Colour colour)
{
    Rect band = {0, ui->stage.y + top, ui->bounds.width, height};
    canvas_fill_rect(ui->canvas, band, colour_faded(UI_NIGHT, 0.8F));
    for (int edge = 0; edge < 2; edge++) {
        Rect rule = {0, band.y + height * (float)edge, band.width, 1};
        canvas_gradient_across(ui->canvas, rect_cut_left(&rule, band.width / 2, 0),
                               colour_faded(colour, 0), colour);
        canvas_gradient_across(ui->canvas, rule, colour, colour_faded(colour, 0));
    }
    return rect_inset((Rect){ui->stage.x, band.y, ui->stage.width, height}, 1.5F * UI_PADDING);
}

static void draw_note(Ui *ui, Rect rect, const char *text)
{
    TextStyle style = UI_NOTE;
    style.align = ALIGN_CENTRE;
    ui_text(ui, rect, style, text);
}

static Rect centred_row(Rect row, int count, float width, float gap)
{
    float total = (float)count * (width + gap) - gap;
    return (Rect){rect_centre(row).x - total / 2, row.y, total, row.height};
}

// The wingmen who were shot down come first in the report.
static void draw_losses(Ui *ui, Rect rect, const FlightReport *flight)
{
    uint32_t count = 0;
    while (count < flight->wingman_count && flight->wingmen[count].fate <= WINGMAN_EJECTED) {
        count++;
    }
    uint32_t shown = u32_min(count, MOST_LOSSES);
    Rect row = centred_row(rect, (int)shown, LOSS_WIDTH, UI_PADDING);
    for (uint32_t i = 0; i < shown; i++) {
        PilotRow wingman = career_widgets_wingman(&flight->wingmen[i]);
        career_widgets_pilot(ui, rect_cut_left(&row, LOSS_WIDTH, UI_PADDING), &wingman);
    }
    if (count > shown) {
        ui_textf(ui, (Rect){row.x, row.y, 100, row.height}, UI_NOTE, "and %u more", count - shown);
    }
}

static void run_buttons(Ui *ui, Screens *screens, Battle *battle, const View *view,
                        AppRequests *requests, Rect rect, const char *watch_label)
{
    const ViewReport *report = &view->report;
    bool can_take_over = report->can_take_over && report->outcome == VIEW_UNDECIDED;
    bool can_resume = battle_can_resume(battle);
    Rect row = centred_row(rect, 2 + battle_is_solo(battle) + can_resume + can_take_over,
                           BUTTON_WIDTH, UI_PADDING);
    if (battle_is_solo(battle)) {
        Rect button = rect_cut_left(&row, BUTTON_WIDTH, UI_PADDING);
        // The hand that was aiming leaves the pointer anywhere, which must not change Enter's job.
        bool entered = ui->focus->by_pointer && ui_take(ui, UI_ACCEPT);
        if (ui_button(ui, button, can_resume ? "From checkpoint" : "Fly again") || entered) {
            battle_try_again(battle);
        }
        ui_keycap(ui, vec2_at(button.x + button.width - 60, rect_centre(button).y),
                  ui->with_pad ? "A" : "Enter");
    }
    if (can_resume &&
        ui_button(ui, rect_cut_left(&row, BUTTON_WIDTH, UI_PADDING), "From the start")) {
        battle_retry(battle);
    }
    if (can_take_over &&
        ui_button(ui, rect_cut_left(&row, BUTTON_WIDTH, UI_PADDING), "Take over a ship")) {
        requests->take_over = true;
        screens_pop(screens);
    }
    if (ui_button(ui, rect_cut_left(&row, BUTTON_WIDTH, UI_PADDING), watch_label) ||
        ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
    if (ui_button(ui, row, "Leave battle")) {
        confirm_screen_leave(screens, battle);
    }
}

static void run_result(Ui *ui, Screens *screens, const Progress *progress, Battle *battle,
                       const View *view, AppRequests *requests, const uint32_t *ticks)
{
    const ViewReport *report = &view->report;
    char heading[NAME_SIZE] = "Draw";
    Colour colour = UI_INK;
    const Match *match = battle->session ? session_confirmed_match(battle->session) : NULL;
    if (match && scenario_info_is_endless(match_scenario(match))) {
        const Achievement *best = progress_of(progress, match_scenario(match)->name);
        bool is_best = best->score_count > 0 && report->wave >= best->scores[0].wave;
        text_format(heading, sizeof heading, "Wave %u%s", report->wave,
                    is_best ? ", your best" : "");
        colour = is_best ? UI_WARNING : UI_INK;
    } else if (report->outcome == VIEW_VICTORY || report->outcome == VIEW_DEFEAT) {
        bool won = report->outcome == VIEW_VICTORY;
        text_copy(heading, sizeof heading, won ? "Victory" : "Defeat");
        colour = won ? UI_ACCENT : UI_DANGER;
    } else if (report->outcome == VIEW_DECIDED && report->winner < report->team_count) {
        text_format(heading, sizeof heading, "%s wins", report->teams[report->winner].name);
    }

    const FlightReport *flight = &battle->debrief.report;
    bool has_losses = flight->wingman_count > 0 && flight->wingmen[0].fate <= WINGMAN_EJECTED;
    Rect band = draw_band(ui, 60, 304 + (has_losses ? LOSSES_HEIGHT : 0), colour);
    TextStyle style = {.size = 52, .colour = colour, .align = ALIGN_CENTRE, .tracking = 14};
    ui_capitals(ui, rect_cut_top(&band, 70, 0), style, heading);
    char note[VIEW_LINE_SIZE + 3 * REPORT_REASON_SIZE];
    text_format(note, sizeof note, "%s %s %s",
                flight->failure[0] ? flight->failure : report->verdict, flight->own_loss,
                battle->debrief.news);
    draw_note(ui, rect_cut_top(&band, 24, 10), note);
    career_widgets_flight(ui, centred_row(rect_cut_top(&band, 80, UI_GAP), 1, FIGURES_WIDTH, 0),
                          flight, *ticks);
    if (has_losses) {
        draw_losses(ui, rect_cut_top(&band, LOSSES_HEIGHT - UI_PADDING, 0), flight);
    }
    run_buttons(ui, screens, battle, view, requests, rect_cut_bottom(&band, UI_ROW_HEIGHT, 0),
                view_own_ship(view) ? "Keep flying" : "Look around");
}

SCREEN_PASS(pass_result, run_result(ui, &shell->screens, &shell->profile.progress, &shell->battle,
                                    shell->view, &shell->requests, state))

static bool wingmen_are_retreating(const View *view)
{
    bool any = false;
    for (uint32_t i = 0; i < view->report.wingman_count; i++) {
        const ViewShip *ship = &view->ships[view->report.wingmen[i]];
        if (ship->status == SHIP_FLYING && ship->pilot.order != ORDER_RETREAT) {
            return false;
        }
        any |= ship->status == SHIP_FLYING;
    }
    return any;
}

static void run_shot_down(Ui *ui, Screens *screens, Battle *battle, const View *view,
                          AppRequests *requests)
{
    const ViewShip *ship = view_find_ship(view, view->cockpit.ship);
    bool escaped = ship && ship->status == SHIP_ESCAPED;
    Colour colour = escaped ? UI_ACCENT : UI_WARNING;
    Rect band = draw_band(ui, 60, 170, colour);
    TextStyle style = {.size = 30, .colour = colour, .align = ALIGN_CENTRE, .tracking = 8};
    ui_capitals(ui, rect_cut_top(&band, 36, 2), style,
                escaped                 ? "Jumped out"
                : ship && ship->ejected ? "Ejected"
                                        : "Shot down");
    draw_note(ui, rect_cut_top(&band, 24, 0),
              wingmen_are_retreating(view) ? "The rest of your side is retreating."
                                           : "Your side fights on, and can still win.");
    run_buttons(ui, screens, battle, view, requests, rect_cut_bottom(&band, UI_ROW_HEIGHT, 0),
                "Watch");
}

SCREEN_PASS(pass_shot_down,
            run_shot_down(ui, &shell->screens, &shell->battle, shell->view, &shell->requests))

const ScreenType RESULT_SCREEN = {
    .name = "result", .state_size = sizeof(uint32_t), .run = pass_result, .keeps_playing = true};
const ScreenType SHOT_DOWN_SCREEN = {
    .name = "shot-down", .run = pass_shot_down, .keeps_playing = true};

void result_screen_open(Screens *screens, const Battle *battle, uint32_t ticks)
{
    // With other players, the debriefing lies over the screen from which they all go on.
    bool is_chapter =
        scenario_info_has_chapter(match_scenario(session_confirmed_match(battle->session)));
    if (battle_is_online(battle)) {
        screens_push(screens, &SCOREBOARD_SCREEN);
    } else if (!is_chapter) {
        uint32_t *state = screens_push(screens, &RESULT_SCREEN);
        *state = ticks;
    }
    if (is_chapter) {
        debriefing_screen_open(screens, ticks);
    }
}

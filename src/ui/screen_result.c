// The two ways in which a flight ends: the battle is decided, or it goes on without the player.
#include "ui/menus.h"
#include "ui/shell.h"
#include "ui/widgets.h"

#define BUTTON_WIDTH 220.0F
#define FIGURE_WIDTH 170.0F

typedef struct Figure {
    const char *label;
    char value[NAME_SIZE];
} Figure;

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

static Rect centred_row(Rect row, int count, float width, float gap)
{
    float total = (float)count * (width + gap) - gap;
    return (Rect){rect_centre(row).x - total / 2, row.y, total, row.height};
}

static void draw_figures(Ui *ui, Rect rect, const Session *session, uint32_t ticks)
{
    const Match *match = session_confirmed_match(session);
    uint32_t seconds = ticks / TICKS_PER_SECOND;
    Figure figures[] = {
        {.label = "Time"}, {.label = "Kills"}, {.label = "Accuracy"}, {.label = "Damage dealt"}};
    int count = 1;
    text_format(figures[0].value, NAME_SIZE, "%u:%02u", seconds / 60, seconds % 60);
    if (match && session_seat(session) != NO_SEAT) {
        const Seat *seat = match_seat(match, session_seat(session));
        text_format(figures[1].value, NAME_SIZE, "%u", seat->kills);
        text_format(figures[2].value, NAME_SIZE, "%.0f%%",
                    100 * scalar_min((double)seat->hits / u32_max(seat->shots, 1), 1));
        text_format(figures[3].value, NAME_SIZE, "%.0f", seat->damage_dealt);
        count = COUNT_OF(figures);
    }
    Rect row = centred_row(rect, count, FIGURE_WIDTH, 0);
    for (int i = 0; i < count; i++) {
        Rect cell = rect_cut_left(&row, FIGURE_WIDTH, 0);
        TextStyle style = {.size = 28, .colour = UI_INK, .align = ALIGN_CENTRE};
        ui_text(ui, rect_cut_top(&cell, 36, 0), style, figures[i].value);
        style = (TextStyle){.size = 12, .colour = UI_MUTED, .align = ALIGN_CENTRE, .tracking = 2};
        ui_capitals(ui, cell, style, figures[i].label);
    }
}

static void run_buttons(Ui *ui, Shell *shell, Rect rect, const char *watch_label)
{
    Rect row = centred_row(rect, shell_can_retry(shell) ? 3 : 2, BUTTON_WIDTH, UI_PADDING);
    if (shell_can_retry(shell)) {
        Rect button = rect_cut_left(&row, BUTTON_WIDTH, UI_PADDING);
        // The hand that was aiming leaves the pointer anywhere, which must not change Enter's job.
        bool entered = ui->focus->by_pointer && ui_take(ui, UI_ACCEPT);
        if (ui_button(ui, button, "Fly again") || entered) {
            shell_retry(shell);
        }
        ui_keycap(ui, vec2_at(button.x + button.width - 60, rect_centre(button).y),
                  ui->with_pad ? "A" : "Enter");
    }
    if (ui_button(ui, rect_cut_left(&row, BUTTON_WIDTH, UI_PADDING), watch_label) ||
        ui_take(ui, UI_BACK)) {
        screens_pop(&shell->screens);
    }
    if (ui_button(ui, row, "Leave battle")) {
        shell_show_title(shell);
    }
}

static void run_result(Ui *ui, Shell *shell, void *state)
{
    const uint32_t *ticks = state;
    const ViewReport *report = &shell->view->report;
    char heading[NAME_SIZE] = "Draw";
    Colour colour = UI_INK;
    if (report->outcome == VIEW_VICTORY || report->outcome == VIEW_DEFEAT) {
        bool won = report->outcome == VIEW_VICTORY;
        text_copy(heading, sizeof heading, won ? "Victory" : "Defeat");
        colour = won ? UI_ACCENT : UI_DANGER;
    } else if (report->outcome == VIEW_DECIDED && report->winner < report->team_count) {
        text_format(heading, sizeof heading, "%s wins", report->teams[report->winner].name);
    }

    Rect band = draw_band(ui, 60, 260, colour);
    TextStyle style = {.size = 52, .colour = colour, .align = ALIGN_CENTRE, .tracking = 14};
    ui_capitals(ui, rect_cut_top(&band, 70, 10), style, heading);
    draw_figures(ui, rect_cut_top(&band, 60, 0), shell->session, *ticks);
    run_buttons(ui, shell, rect_cut_bottom(&band, UI_ROW_HEIGHT, 0),
                view_own_ship(shell->view) ? "Keep flying" : "Look around");
}

static void run_shot_down(Ui *ui, Shell *shell, void *state)
{
    (void)state;
    const ViewShip *ship = view_find_ship(shell->view, shell->view->cockpit.ship);
    bool escaped = ship && ship->status == SHIP_ESCAPED;
    Colour colour = escaped ? UI_ACCENT : UI_WARNING;
    Rect band = draw_band(ui, 60, 170, colour);
    TextStyle style = {.size = 30, .colour = colour, .align = ALIGN_CENTRE, .tracking = 8};
    ui_capitals(ui, rect_cut_top(&band, 36, 2), style, escaped ? "Jumped out" : "Shot down");
    style = UI_NOTE;
    style.align = ALIGN_CENTRE;
    ui_text(ui, rect_cut_top(&band, 24, 0), style, "Your side fights on, and can still win.");
    run_buttons(ui, shell, rect_cut_bottom(&band, UI_ROW_HEIGHT, 0), "Watch");
}

const ScreenType RESULT_SCREEN = {
    .name = "result", .state_size = sizeof(uint32_t), .run = run_result, .keeps_playing = true};
const ScreenType SHOT_DOWN_SCREEN = {
    .name = "shot-down", .run = run_shot_down, .keeps_playing = true};

void menus_open_result(Shell *shell, uint32_t ticks)
{
    uint32_t *state = screens_push(&shell->screens, &RESULT_SCREEN);
    *state = ticks;
}

// A campaign's pilots, living and dead, and the choice of who flies.
#include "ui/screens/career/dossier.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define COLUMN_WIDTH 310.0F
#define COLUMN_GAP 28.0F
#define CAPTION_HEIGHT (25.0F + UI_GAP)
#define ROW_STEP (PILOT_ROW_HEIGHT + UI_GAP)
#define RULE_HEIGHT 44.0F
#define BUTTON_LABEL_WIDTH 90.0F

typedef struct SquadronScreen {
    char campaign[NAME_SIZE];
    char scenario[NAME_SIZE];   // empty if no mission is in question
    char picked[CALLSIGN_SIZE]; // to change places with the next that is picked; may be empty
    uint32_t shown;             // a living pilot's place, or their number plus a dead one's
    float scrolls[2];
} SquadronScreen;

// One pass over the screen.
typedef struct RollCall {
    Ui *ui;
    SquadronScreen *screen;
    const Definitions *definitions;
    const Scenario *scenario; // or NULL
    Squadron squadron;
    const char *chosen; // the callsign of a pilot whose row was activated, or NULL
} RollCall;

static void run_pilot(RollCall *roll, Rect *column, uint32_t place)
{
    Ui *ui = roll->ui;
    const SquadronPilot *pilot = &roll->squadron.pilots[place];
    const char *picked = roll->screen->picked;
    Rect rect = rect_cut_top(column, PILOT_ROW_HEIGHT, UI_GAP);
    UiTouch touch = ui_widget(ui, rect, pilot->person.callsign);
    char help[UI_HELP_SIZE] = "Pick a pilot, and then another, to have them change places.";
    if (picked[0]) {
        text_format(help, sizeof help, "Now pick the pilot who is to change places with %s.",
                    picked);
    }
    ui_help(ui, help);
    ui_plate(ui, rect, touch.focused);
    PilotRow row = dossier_row(pilot, &roll->definitions->ai);
    career_widgets_pilot(ui, rect_inset(rect, 3), &row);
    if (text_equal(picked, pilot->person.callsign)) {
        canvas_stroke_rect(ui->canvas, rect, 2, UI_WARNING);
    }
    roll->screen->shown = touch.focused ? place : roll->screen->shown;
    roll->chosen = touch.activated ? pilot->person.callsign : roll->chosen;
}

static void run_fallen(RollCall *roll, Rect *column, uint32_t index)
{
    Ui *ui = roll->ui;
    Rect rect = rect_cut_top(column, PILOT_ROW_HEIGHT, UI_GAP);
    PilotRow row = dossier_fallen_row(&roll->squadron.fallen[index]);
    if (ui_widget(ui, rect, row.callsign).focused) {
        roll->screen->shown = roll->squadron.pilot_count + index;
        ui_plate(ui, rect, true);
    }
    if (ui_shows(ui, rect)) {
        career_widgets_pilot(ui, rect_inset(rect, 3), &row);
    }
}

// With no mission in question, all the living are in the first column.
static uint32_t count_flying(const RollCall *roll)
{
    uint32_t count = 0;
    while (count < roll->squadron.pilot_count &&
           (!roll->scenario || squadron_entry_of(roll->scenario, count))) {
        count++;
    }
    return count;
}

static const ScenarioShip *wing_begun_by(const RollCall *roll, uint32_t place)
{
    const ScenarioShip *entry = roll->scenario ? squadron_entry_of(roll->scenario, place) : NULL;
    return place > 0 && entry && entry == squadron_entry_of(roll->scenario, place - 1) ? NULL
                                                                                       : entry;
}

static void run_flying(RollCall *roll, Rect window, uint32_t count)
{
    Ui *ui = roll->ui;
    uint32_t captions = 0;
    for (uint32_t place = 0; place < count; place++) {
        captions += wing_begun_by(roll, place) != NULL;
    }
    float height = (float)u32_max(captions, 1) * CAPTION_HEIGHT + (float)count * ROW_STEP - UI_GAP;
    Rect column = ui_begin_scroll(ui, window, height, &roll->screen->scrolls[0]);
    if (captions == 0) {
        ui_caption(ui, &column, roll->scenario ? "Nobody flies" : "In order of call", UI_ACCENT);
    }
    const Catalogue *catalogue = &roll->definitions->catalogue;
    for (uint32_t place = 0; place < count; place++) {
        const ScenarioShip *entry = wing_begun_by(roll, place);
        if (entry) {
            uint32_t index = catalogue_find_class(catalogue, entry->class_name);
            char caption[NAME_SIZE];
            text_format(caption, sizeof caption, "Flying: %s wing",
                        index == NO_CLASS ? entry->class_name : catalogue->classes[index].title);
            ui_caption(ui, &column, captions > 1 ? caption : "Flying with you", UI_ACCENT);
        }
        run_pilot(roll, &column, place);
    }
    ui_end_scroll(ui);
}

static void run_others(RollCall *roll, Rect window, uint32_t flying)
{
    Ui *ui = roll->ui;
    const Squadron *squadron = &roll->squadron;
    uint32_t resting = squadron->pilot_count - flying;
    float height = (float)(1 + (resting > 0)) * CAPTION_HEIGHT - UI_GAP +
                   (float)(resting + u32_max(squadron->fallen_count, 1)) * ROW_STEP;
    Rect column = ui_begin_scroll(ui, window, height, &roll->screen->scrolls[1]);
    if (resting > 0) {
        ui_caption(ui, &column, "Resting", UI_ACCENT);
    }
    for (uint32_t place = flying; place < squadron->pilot_count; place++) {
        run_pilot(roll, &column, place);
    }
    ui_caption(ui, &column, "Fallen", UI_MUTED);
    for (uint32_t i = squadron->fallen_count; i-- > 0;) {
        run_fallen(roll, &column, i);
    }
    if (squadron->fallen_count == 0) {
        ui_text(ui, rect_cut_top(&column, 24, 0), UI_NOTE, "Nobody, so far.");
    }
    ui_end_scroll(ui);
}

static void draw_shown(const RollCall *roll, Rect rect)
{
    const Squadron *squadron = &roll->squadron;
    uint32_t shown = roll->screen->shown;
    if (shown < squadron->pilot_count) {
        dossier_draw(roll->ui, rect, &squadron->pilots[shown], NULL, &roll->definitions->ai);
    } else if (shown - squadron->pilot_count < squadron->fallen_count) {
        const FallenPilot *fallen = &squadron->fallen[shown - squadron->pilot_count];
        dossier_draw(roll->ui, rect, &fallen->pilot, fallen, &roll->definitions->ai);
    }
}

static void draw_rule(const RollCall *roll, Rect rect)
{
    bool is_exercise = roll->scenario && squadron_has_won(&roll->squadron, roll->scenario->name);
    career_widgets_paragraph(
        roll->ui, &rect, style_coloured(UI_NOTE, is_exercise ? UI_MUTED : UI_WARNING),
        is_exercise
            ? "You have won this mission before, so it is an exercise: nobody dies for good, and "
              "nobody learns anything."
            : "When you first win a mission, whoever was killed in it stays dead. If you fail, "
              "leave or go back to a checkpoint, the deaths since then are undone. A pilot who "
              "ejects, jumps out or limps home is one that you keep.",
        0);
}

static void run_restart(Ui *ui, Screens *screens, Career *career, const char *campaign)
{
    Rect box = ui_dialog(ui, 620, 200);
    career_widgets_paragraph(ui, &box, UI_BODY,
                             "Start again with the founding pilots? This squadron's kills, skill "
                             "and fallen are forgotten. Your own wins, medals and rank are kept.",
                             0);
    Rect row = rect_cut_bottom(&box, UI_ROW_HEIGHT, 0);
    bool leaving = ui_button(ui, rect_cut_left(&row, row.width / 2 - UI_GAP, UI_PADDING), "Cancel");
    if (ui_button(ui, row, "Start again")) {
        career_restart_squadron(career, campaign);
        leaving = true;
    }
    if (leaving || ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
}

SCREEN_PASS(pass_restart, run_restart(ui, &shell->screens, &shell->profile.career, state))

static const ScreenType RESTART_SCREEN = {
    .name = "new-squadron", .state_size = NAME_SIZE, .run = pass_restart};

static void run(Ui *ui, Screens *screens, const Content *content, Career *career,
                SquadronScreen *screen)
{
    Error unused;
    const Definitions *definitions = content->definitions;
    const SquadronDef *def = squadron_def_for(definitions, screen->campaign);
    RollCall roll = {ui,
                     screen,
                     definitions,
                     screen->scenario[0] ? content_find_scenario(content, screen->scenario, &unused)
                                         : NULL,
                     career_squadron(career, definitions, screen->campaign),
                     NULL};
    Rect page = ui_begin_page(ui, def ? def->title : "Squadron");
    draw_rule(&roll, rect_cut_bottom(&page, RULE_HEIGHT, UI_GAP));
    uint32_t flying = count_flying(&roll);
    run_flying(&roll, rect_cut_left(&page, COLUMN_WIDTH, COLUMN_GAP), flying);
    Rect middle = rect_cut_left(&page, COLUMN_WIDTH, 1.5F * COLUMN_GAP);
    bool may_restart = !roll.scenario && roll.squadron.won_count > 0;
    Rect button = may_restart ? rect_cut_bottom(&middle, UI_ROW_HEIGHT, UI_GAP) : middle;
    run_others(&roll, middle, flying);
    draw_shown(&roll, page);
    if (may_restart && ui_button(ui, button, "Start a new squadron")) {
        text_copy(screens_push(screens, &RESTART_SCREEN), NAME_SIZE, screen->campaign);
    }
    if (roll.chosen && screen->picked[0]) {
        career_swap_pilots(career, definitions, screen->campaign, screen->picked, roll.chosen);
        screen->picked[0] = '\0';
    } else if (roll.chosen) {
        text_copy(screen->picked, sizeof screen->picked, roll.chosen);
    } else if (screen->picked[0] && ui_take(ui, UI_BACK)) {
        screen->picked[0] = '\0';
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile.career, state))

static const ScreenType SQUADRON_SCREEN = {
    .name = "squadron", .state_size = sizeof(SquadronScreen), .run = pass};

void squadron_screen_open(Screens *screens, const char *campaign, const char *scenario)
{
    SquadronScreen *screen = screens_push(screens, &SQUADRON_SCREEN);
    text_copy(screen->campaign, sizeof screen->campaign, campaign);
    text_copy(screen->scenario, sizeof screen->scenario, scenario ? scenario : "");
}

void squadron_screen_button(Ui *ui, Rect *rect, Screens *screens, const Content *content,
                            const Career *career, const Scenario *scenario)
{
    if (!squadron_entry_of(scenario, 0)) {
        return;
    }
    Squadron squadron = career_squadron(career, content->definitions, scenario->chapter.campaign);
    Rect row = rect_cut_bottom(rect, UI_ROW_HEIGHT, UI_GAP);
    if (ui_button(ui, row, "Pilots")) {
        squadron_screen_open(screens, scenario->chapter.campaign, scenario->name);
    }
    ui_help(ui, squadron_has_won(&squadron, scenario->name)
                    ? "Choose who flies. This is an exercise, so nobody dies for good."
                    : "Choose who flies. If you win, anybody who was killed stays dead.");
    char names[SQUADRON_MOST_ACTIVE * NAME_SIZE] = "";
    bool any_shaken = false;
    for (uint32_t i = 0; i < squadron.pilot_count && squadron_entry_of(scenario, i); i++) {
        bool is_shaken = squadron_mood(&squadron.pilots[i]) == MOOD_SHAKEN;
        any_shaken |= is_shaken;
        text_append(names, sizeof names, "%s%s%s", i > 0 ? ", " : "",
                    squadron.pilots[i].person.callsign, is_shaken ? " (shaken)" : "");
    }
    rect_cut_left(&row, BUTTON_LABEL_WIDTH, 0);
    row.width -= UI_PADDING;
    ui_text(ui, row,
            style_aligned(style_coloured(UI_NOTE, any_shaken ? UI_WARNING : UI_INK), ALIGN_RIGHT),
            names);
}

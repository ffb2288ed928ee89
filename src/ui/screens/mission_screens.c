// The briefing before a chapter, and the debriefing after it.
#include "game/campaign.h"
#include "game/scenario_info.h"
#include "match/mission/mission.h"
#include "ui/key_names.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define STORY_WIDTH 560.0F
#define STORY_STYLE ((TextStyle){.size = 18, .colour = UI_INK})
#define HOST_BUTTON_WIDTH 150.0F
#define MARK_WIDTH 28.0F

typedef struct BriefingScreen {
    char scenario[NAME_SIZE];
    int choice;
    float scroll;
} BriefingScreen;

typedef struct DebriefingScreen {
    uint32_t ticks;
    float scroll;
} DebriefingScreen;

static void draw_story(Ui *ui, Rect rect, const Bindings *bindings, const Scenario *scenario,
                       const char *text, float *scroll)
{
    char caption[2 * NAME_SIZE];
    text_format(caption, sizeof caption, "%s, part %u", scenario->chapter.campaign,
                scenario->chapter.number);
    ui_caption(ui, &rect, caption, UI_ACCENT);
    rect_cut_top(&rect, UI_GAP, 0);
    KeyNames names = key_names_of(bindings, ui->with_pad);
    float width = rect.width - UI_PADDING;
    float height = key_text_size(ui->canvas, width, &STORY_STYLE, &names, text).y;
    *scroll += rect.height / 2 * (float)(ui_take(ui, UI_NEXT_TAB) - ui_take(ui, UI_PREVIOUS_TAB));
    Rect box = ui_begin_scroll(ui, rect, height, scroll);
    box.width = width;
    key_text_draw(ui->canvas, box, &STORY_STYLE, &names, text);
    ui_end_scroll(ui);
}

static void draw_status_mark(Ui *ui, vec2s at, ObjectiveStatus status)
{
    if (status == OBJECTIVE_MET) {
        const vec2s tick[] = {vec2_at(at.x - 6, at.y), vec2_at(at.x - 2, at.y + 5),
                              vec2_at(at.x + 7, at.y - 6)};
        canvas_polyline(ui->canvas, tick, 3, 2, UI_ACCENT);
    } else if (status == OBJECTIVE_FAILED) {
        canvas_line(ui->canvas, vec2_at(at.x - 5, at.y - 5), vec2_at(at.x + 5, at.y + 5), 2,
                    UI_DANGER);
        canvas_line(ui->canvas, vec2_at(at.x - 5, at.y + 5), vec2_at(at.x + 5, at.y - 5), 2,
                    UI_DANGER);
    } else {
        canvas_stroke_circle(ui->canvas, at, 5, 1.5F, UI_MUTED);
    }
}

// With no match, it lists those that are known at the start, or all of a lesson's. What does not
// fit is left out.
static void draw_objectives(Ui *ui, Rect rect, const Bindings *bindings, const Scenario *scenario,
                            const Match *match)
{
    ui_caption(ui, &rect, "Objectives", UI_ACCENT);
    rect_cut_top(&rect, UI_GAP, 0);
    KeyNames names = key_names_of(bindings, ui->with_pad);
    bool is_lesson = text_equal(scenario->chapter.campaign, TRAINING_CAMPAIGN);
    uint32_t count = match ? mission_objective_count(match) : scenario->objective_count;
    for (uint32_t i = 0; i < count; i++) {
        const Objective *objective = &scenario->objectives[i];
        ObjectiveStatus status = *objective->after && !objective->bonus && !is_lesson
                                     ? OBJECTIVE_HIDDEN
                                     : OBJECTIVE_OPEN;
        status = match ? mission_objective(match, i)->status : status;
        char text[2 * MISSION_LINE_SIZE];
        text_format(text, sizeof text, "%s%s", objective->bonus ? "Bonus: " : "", objective->text);
        TextStyle style = {.size = 16, .colour = objective->bonus ? UI_WARNING : UI_INK};
        float height = key_text_size(ui->canvas, rect.width - MARK_WIDTH, &style, &names, text).y;
        if (status != OBJECTIVE_HIDDEN && height <= rect.height) {
            Rect line = rect_cut_top(&rect, height, 8);
            Rect mark = rect_cut_left(&line, MARK_WIDTH, 0);
            draw_status_mark(ui, vec2_at(mark.x + 8, mark.y + 11), status);
            key_text_draw(ui->canvas, line, &style, &names, text);
        }
    }
}

static void draw_medals(Ui *ui, Rect *rect, const Progress *progress, const Scenario *scenario)
{
    const Achievement *achievement = progress_of(progress, scenario->name);
    for (uint32_t i = 0; i < scenario->objective_count && rect->height > 4 * UI_ROW_HEIGHT; i++) {
        const char *medal = scenario->objectives[i].medal;
        if (*medal) {
            battle_widgets_medal(ui, rect_cut_bottom(rect, UI_ROW_HEIGHT, UI_GAP), medal,
                                 achievement_has_medal(achievement, medal));
        }
    }
}

static void choose_ship(Ui *ui, Rect rect, const Content *content, const Chapter *chapter,
                        int *choice)
{
    const Catalogue *catalogue = &content->definitions->catalogue;
    const char *titles[CHAPTER_MAX_CHOICES] = {0};
    const char *about[CHAPTER_MAX_CHOICES] = {0};
    for (uint32_t i = 0; i < chapter->choice_count; i++) {
        uint32_t index = catalogue_find_class(catalogue, chapter->choices[i]);
        titles[i] = index == NO_CLASS ? chapter->choices[i] : catalogue->classes[index].title;
        about[i] = index == NO_CLASS ? "" : catalogue->classes[index].description;
    }
    *choice %= (int)chapter->choice_count;
    ui_choice(ui, rect, "Your ship", choice, titles, (int)chapter->choice_count);
    ui_help(ui, about[*choice]);
}

static void run_briefing(Ui *ui, Screens *screens, const Content *content, Settings *settings,
                         const Bindings *bindings, const Progress *progress, Battle *battle,
                         const Lan *lan, BriefingScreen *screen)
{
    Error error;
    const Scenario *scenario = content_find_scenario(content, screen->scenario, &error);
    if (!scenario) {
        screens_notify_error(screens, &error);
        screens_pop(screens);
        return;
    }
    const Chapter *chapter = &scenario->chapter;
    Rect page = ui_begin_page(ui, scenario_info_title(scenario));
    Rect story = rect_cut_left(&page, STORY_WIDTH, 3 * UI_PADDING);
    Rect buttons = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP);
    Rect host_button = rect_cut_right(&buttons, HOST_BUTTON_WIDTH, UI_GAP);
    bool launching = ui_main_button(ui, buttons, "Launch");
    bool hosting = ui_button(ui, host_button, "Host in co-op");
    ui_help(
        ui,
        "This opens a LAN lobby for the mission. A win counts towards every player's campaign.");
    battle_widgets_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), content,
                              &settings->difficulty);
    if (chapter->choice_count > 0) {
        choose_ship(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), content, chapter,
                    &screen->choice);
    }
    draw_medals(ui, &page, progress, scenario);
    draw_objectives(ui, page, bindings, scenario, NULL);
    draw_story(ui, story, bindings, scenario, chapter->briefing, &screen->scroll);
    const char *ship = chapter->choice_count > 0 ? chapter->choices[screen->choice] : "";
    if ((launching && !battle_start_as(battle, scenario, ship, settings->difficulty, &error)) ||
        (hosting && !lan_host_co_op(lan, settings, battle, scenario->name, ship, &error))) {
        screens_notify_error(screens, &error);
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass_briefing,
            run_briefing(ui, &shell->screens, shell->data.content, &shell->profile.settings,
                         &shell->bindings, &shell->profile.progress, &shell->battle, &shell->lan,
                         state))

// `scenario` belongs to the match, which this ends.
static void return_to_campaign(Screens *screens, Battle *battle, const Scenario *scenario,
                               const Scenario *next)
{
    char campaign[NAME_SIZE];
    text_copy(campaign, sizeof campaign, scenario->chapter.campaign);
    title_screen_open(screens, battle);
    screens_push(screens, &SINGLE_PLAYER_SCREEN);
    campaign_screen_open(screens, campaign);
    if (next) {
        mission_screens_open_briefing(screens, next->name);
    }
}

static void run_solo_buttons(Ui *ui, Screens *screens, const Content *content, Battle *battle,
                             Rect row, const Scenario *scenario, bool won)
{
    const Scenario *next = won ? campaign_chapter_after(content, scenario) : NULL;
    // As on the result screen, Enter does the first thing wherever the pointer has come to rest.
    bool first = ui->focus->by_pointer && ui_take(ui, UI_ACCEPT);
    const char *onward = next ? "Next mission" : "Finish";
    first |= ui_main_button(ui, rect_cut_left(&row, 320, UI_PADDING), won ? onward : "Fly again");
    bool again = won && ui_button(ui, rect_cut_left(&row, 200, UI_PADDING), "Fly again");
    bool leaving =
        ui_button(ui, rect_cut_left(&row, 200, 0), "All missions") || ui_take(ui, UI_BACK);
    if (again || (first && !won)) {
        battle_retry(battle);
    } else if (first || leaving) {
        return_to_campaign(screens, battle, scenario, first ? next : NULL);
    }
}

static void run_debriefing(Ui *ui, Screens *screens, const Content *content,
                           const Bindings *bindings, const Progress *progress, Battle *battle,
                           const View *view, DebriefingScreen *screen)
{
    const Match *match = battle->session ? session_confirmed_match(battle->session) : NULL;
    if (!match || match_outcome(match) == OUTCOME_OPEN) {
        screens_pop(screens);
        return;
    }
    const Scenario *scenario = match_scenario(match);
    bool won = view->report.outcome == VIEW_VICTORY;
    Rect page = ui_begin_page(ui, won ? "Mission complete" : "Mission failed");
    Rect foot = {page.x, page.y + page.height + 24, page.width, UI_ROW_HEIGHT};
    Rect story = rect_cut_left(&page, STORY_WIDTH, 3 * UI_PADDING);
    battle_widgets_figures(ui, rect_cut_bottom(&story, 60, UI_PADDING), battle->session,
                           screen->ticks);
    if (view->report.verdict[0]) {
        TextStyle style = {.size = 20, .colour = won ? UI_ACCENT : UI_WARNING};
        ui_text(ui, rect_cut_top(&story, UI_ROW_HEIGHT, UI_GAP), style, view->report.verdict);
    }
    draw_story(ui, story, bindings, scenario, won ? scenario->chapter.won : scenario->chapter.lost,
               &screen->scroll);
    draw_medals(ui, &page, progress, scenario);
    draw_objectives(ui, page, bindings, scenario, match);
    if (battle_is_solo(battle)) {
        run_solo_buttons(ui, screens, content, battle, foot, scenario, won);
    } else if (ui_main_button(ui, rect_cut_left(&foot, 320, 0), "Continue") ||
               ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
}

SCREEN_PASS(pass_debriefing,
            run_debriefing(ui, &shell->screens, shell->data.content, &shell->bindings,
                           &shell->profile.progress, &shell->battle, shell->view, state))

static const ScreenType BRIEFING_SCREEN = {
    .name = "briefing", .state_size = sizeof(BriefingScreen), .run = pass_briefing};
static const ScreenType DEBRIEFING_SCREEN = {
    .name = "debriefing", .state_size = sizeof(DebriefingScreen), .run = pass_debriefing};

void mission_screens_open_briefing(Screens *screens, const char *scenario)
{
    BriefingScreen *screen = screens_push(screens, &BRIEFING_SCREEN);
    text_copy(screen->scenario, sizeof screen->scenario, scenario);
}

void mission_screens_open_debriefing(Screens *screens, uint32_t ticks)
{
    DebriefingScreen *screen = screens_push(screens, &DEBRIEFING_SCREEN);
    screen->ticks = ticks;
}

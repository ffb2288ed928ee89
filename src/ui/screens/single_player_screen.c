// The ways to play alone, and the offer of training at the first launch.
#include "game/campaign_path.h"
#include "game/scenario_info.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define LIST_WIDTH 420.0F

enum {
    MOST_MODES = 64
};

typedef enum ModeKind {
    MODE_IS_CAMPAIGN,
    MODE_IS_BATTLES,
    MODE_IS_SKIRMISH,
    MODE_IS_ENDLESS
} ModeKind;

typedef struct Mode {
    ModeKind kind;
    const char *name; // of the campaign or the scenario
    const char *about;
    ListRow row;
} Mode;

typedef struct Modes {
    Mode items[MOST_MODES];
    int count;
} Modes;

// With no room left, the last one is replaced.
static ListRow *add_mode(Modes *modes, Mode mode, const char *title)
{
    modes->count += modes->count < MOST_MODES;
    Mode *added = &modes->items[modes->count - 1];
    *added = mode;
    text_copy(added->row.title, sizeof added->row.title, title);
    return &added->row;
}

static void add_campaign(Modes *modes, const Content *content, const Progress *progress,
                         const char *name)
{
    for (int i = 0; i < modes->count; i++) {
        if (text_equal(modes->items[i].name, name)) {
            return;
        }
    }
    Campaign campaign = campaign_named(content, name);
    if (campaign.count > 0) {
        const Scenario *next = campaign.chapters[campaign_path_next(&campaign, progress)];
        const char *about = text_equal(name, TRAINING_CAMPAIGN)
                                ? "These short lessons teach you to fly and fight at your own pace."
                                : next->description;
        about = campaign.def && *campaign.def->description ? campaign.def->description : about;
        ListRow *row = add_mode(modes, (Mode){MODE_IS_CAMPAIGN, name, .about = about}, name);
        int total = 0;
        int done = campaign_path_count_done(&campaign, progress, &total);
        text_format(row->detail, sizeof row->detail, "%d of %d", done, total);
    }
}

static void gather_modes(Modes *modes, const Content *content, const Progress *progress)
{
    const Scenario *end = content->scenarios + content->scenario_count;
    add_campaign(modes, content, progress, TRAINING_CAMPAIGN);
    for (const Scenario *scenario = content->scenarios; scenario < end; scenario++) {
        if (scenario_info_has_chapter(scenario)) {
            add_campaign(modes, content, progress, scenario->chapter.campaign);
        }
    }
    add_mode(
        modes,
        (Mode){MODE_IS_BATTLES,
               .about = "Fly a single battle that comes with the game, or one that you have made."},
        "Battles");
    add_mode(modes,
             (Mode){MODE_IS_SKIRMISH, .about = "Pick both fleets, their skill and the "
                                               "scenery. Fly it, or save it as a scenario."},
             "Skirmish");
    for (const Scenario *scenario = content->scenarios; scenario < end; scenario++) {
        if (scenario_info_is_endless(scenario)) {
            Mode mode = {MODE_IS_ENDLESS, scenario->name, .about = scenario->description};
            ListRow *row = add_mode(modes, mode, scenario_info_title(scenario));
            const Achievement *best = progress_of(progress, scenario->name);
            if (best->score_count > 0) {
                text_format(row->detail, sizeof row->detail, "wave %u", best->scores[0].wave);
            }
        }
    }
}

static void describe_row(const void *context, int index, ListRow *row)
{
    *row = ((const Modes *)context)->items[index].row;
}

static void open_mode(Screens *screens, const Mode *mode)
{
    if (mode->kind == MODE_IS_CAMPAIGN) {
        campaign_screen_open(screens, mode->name);
    } else if (mode->kind == MODE_IS_ENDLESS) {
        survival_screen_open(screens, mode->name);
    } else {
        screens_push(screens, mode->kind == MODE_IS_BATTLES ? &BATTLES_SCREEN : &SKIRMISH_SCREEN);
    }
}

static void run_modes(Ui *ui, Screens *screens, const Content *content, const Progress *progress,
                      ListState *list)
{
    Modes modes = {0};
    gather_modes(&modes, content, progress);
    list->is_menu = true;
    Rect page = ui_begin_page(ui, "Single player");
    bool chosen = ui_list(ui, rect_cut_left(&page, LIST_WIDTH, 3 * UI_PADDING), list, modes.count,
                          describe_row, &modes);
    const Mode *mode = &modes.items[list->selected];
    battle_widgets_story(ui, &page, mode->row.title, mode->about);
    if (chosen) {
        open_mode(screens, mode);
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass_modes,
            run_modes(ui, &shell->screens, shell->data.content, &shell->profile.progress, state))

static void run_welcome(Ui *ui, Screens *screens, const Content *content, Settings *settings)
{
    Rect box = ui_dialog(ui, 600, 250);
    ui_capitals(ui, rect_cut_top(&box, 24, 0), UI_CAPTION, "Cobalt Wake");
    battle_widgets_story(ui, &box, "New to the cockpit?",
                         "A few short lessons teach flying, shooting, shields and orders. "
                         "You can also find them later under Single player.");
    Rect row = rect_cut_bottom(&box, UI_ROW_HEIGHT, 0);
    bool accepted = ui_main_button(ui, rect_cut_left(&row, 320, UI_PADDING), "Start training");
    if (ui_button(ui, row, "Not now") || accepted || ui_take(ui, UI_BACK)) {
        settings->offered_training = true;
        screens_pop(screens);
    }
    Campaign training = campaign_named(content, TRAINING_CAMPAIGN);
    if (accepted && training.count > 0) {
        campaign_screen_open(screens, TRAINING_CAMPAIGN);
        briefing_screen_open(screens, training.chapters[0]->name);
    }
}

SCREEN_PASS(pass_welcome,
            run_welcome(ui, &shell->screens, shell->data.content, &shell->profile.settings))

const ScreenType SINGLE_PLAYER_SCREEN = {
    .name = "modes", .state_size = sizeof(ListState), .run = pass_modes};
const ScreenType WELCOME_SCREEN = {.name = "welcome", .run = pass_welcome};

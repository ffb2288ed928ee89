// The chapters of one campaign. It keeps a name and no pointer, since the data can be loaded again
// beneath it.
#include "game/scenario_info.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/campaign/carried_panel.h"
#include "ui/screens/campaign/path_list.h"
#include "ui/screens/scenario_preview.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define LIST_WIDTH 390.0F
#define SKIP_BUTTON_WIDTH 220.0F
#define LEAST_PREVIEW_HEIGHT 230.0F

typedef struct CampaignScreen {
    char name[NAME_SIZE];
    ListState list;
    float story_scroll;
} CampaignScreen;

static void draw_record(Ui *ui, Rect rect, const Content *content, const Progress *progress,
                        const Scenario *chapter)
{
    const Achievement *achievement = progress_of(progress, chapter->name);
    if (achievement->won) {
        ui_textf(ui, rect_cut_left(&rect, 200, UI_PADDING), UI_BODY, "Won as %s",
                 content->definitions->ai.difficulties[achievement->difficulty].title);
    }
    for (uint32_t i = 0; i < chapter->objective_count && rect.width > 200; i++) {
        const char *medal = chapter->objectives[i].medal;
        if (*medal) {
            battle_widgets_medal(ui, rect_cut_left(&rect, 200, UI_PADDING), medal,
                                 achievement_has_medal(achievement, medal));
        }
    }
}

// Ships that come later are left out, since they may be an ambush.
static void draw_preview(Ui *ui, Rect rect, const Content *content, const Scenario *chapter)
{
    if (rect.height < LEAST_PREVIEW_HEIGHT) {
        battle_widgets_story(ui, &rect, scenario_info_title(chapter), chapter->description);
        return;
    }
    Scenario opening = scenario_info_opening(chapter);
    scenario_preview_draw(ui, rect, &content->definitions->catalogue, &opening);
    scenario_free(&opening);
}

// True if the player asks for the briefing.
static bool run_chapter(Ui *ui, Rect page, const Content *content, Progress *progress,
                        const Campaign *campaign, int index, float *scroll)
{
    const Scenario *chapter = campaign->chapters[index];
    Rect buttons = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP);
    bool may_skip = campaign_may_skip(progress, chapter);
    Rect skip = may_skip ? rect_cut_right(&buttons, SKIP_BUTTON_WIDTH, UI_GAP) : (Rect){0};
    bool chosen = ui_main_button(ui, buttons, "Briefing");
    if (may_skip) {
        if (ui_button(ui, skip, "Skip this mission")) {
            progress_skip(progress, chapter->name);
        }
        ui_help(ui, "The campaign goes on without it, and you can come back to it at any time.");
    }
    draw_record(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), content, progress, chapter);
    carried_panel_run(ui, &page, content, progress, campaign, index, scroll);
    draw_preview(ui, page, content, chapter);
    return chosen;
}

static const char *why_not_open(const Campaign *campaign, const CampaignPath *path, int chapter)
{
    if (path->status[chapter] == CHAPTER_SHUT) {
        const char *hint = campaign_mission(campaign, chapter)->hint;
        return *hint ? hint : "An earlier mission would have to go differently to open this one.";
    }
    return campaign_stage_is_fork(campaign, campaign_stage_of(campaign, chapter) - 1)
               ? "Win any one of the missions on the branch before it to unlock this one."
               : "Win the previous mission to unlock this one.";
}

static bool has_squadron(const Campaign *campaign)
{
    bool found = false;
    for (int i = 0; i < campaign->count && !found; i++) {
        found = campaign->chapters[i] && squadron_entry_of(campaign->chapters[i], 0);
    }
    return found;
}

static void run(Ui *ui, Screens *screens, const Content *content, Progress *progress,
                CampaignScreen *screen)
{
    Campaign campaign = campaign_named(content, screen->name);
    CampaignPath path = campaign_path_of(&campaign, progress);
    if (!screen->list.opened) {
        screen->list.selected = campaign_path_next(&campaign, progress);
    }
    Rect page = ui_begin_page(ui, screen->name);
    Rect column = rect_cut_left(&page, LIST_WIDTH, 2 * UI_PADDING);
    bool has_pilots = has_squadron(&campaign);
    Rect squadron = has_pilots ? rect_cut_bottom(&column, UI_ROW_HEIGHT, UI_GAP) : column;
    bool chosen = path_list_run(ui, column, &screen->list, &campaign, &path);
    int index = screen->list.selected;
    const Scenario *chapter = campaign.chapters[index];
    if (chapter && path.status[index] >= CHAPTER_OPEN) {
        if (campaign_stage_is_fork(&campaign, campaign_stage_of(&campaign, index))) {
            ui_text(ui, rect_cut_top(&page, 20, 0), style_coloured(UI_NOTE, UI_ACCENT),
                    "The campaign branches here. Winning one of these missions leads on.");
        }
        if (run_chapter(ui, page, content, progress, &campaign, index, &screen->story_scroll) ||
            chosen) {
            briefing_screen_open(screens, chapter->name);
        }
    } else if (chapter) {
        battle_widgets_story(ui, &page, scenario_info_title(chapter),
                             why_not_open(&campaign, &path, index));
    }
    if (has_pilots && ui_button(ui, squadron, "Squadron")) {
        squadron_screen_open(screens, screen->name, NULL);
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile.progress, state))

static const ScreenType CAMPAIGN_SCREEN = {
    .name = "campaign", .state_size = sizeof(CampaignScreen), .run = pass};

void campaign_screen_open(Screens *screens, const char *campaign)
{
    CampaignScreen *screen = screens_push(screens, &CAMPAIGN_SCREEN);
    text_copy(screen->name, sizeof screen->name, campaign);
}

// The chapters of one campaign. It keeps a name and no pointer, since the data can be loaded again
// beneath it.
#include "game/campaign.h"
#include "game/scenario_info.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/scenario_preview.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define LIST_WIDTH 340.0F

typedef struct CampaignScreen {
    char name[NAME_SIZE];
    ListState list;
} CampaignScreen;

typedef struct Listing {
    Campaign campaign;
    const Progress *progress;
} Listing;

static void describe_row(const void *context, int index, ListRow *row)
{
    const Listing *listing = context;
    const Scenario *chapter = listing->campaign.chapters[index];
    row->dimmed = !campaign_is_open(&listing->campaign, listing->progress, index);
    text_format(row->title, sizeof row->title, "%d  %s", index + 1, scenario_info_title(chapter));
    if (row->dimmed || progress_of(listing->progress, chapter->name)->won) {
        text_copy(row->detail, sizeof row->detail, row->dimmed ? "locked" : "won");
    }
}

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

static void run(Ui *ui, Screens *screens, const Content *content, const Progress *progress,
                CampaignScreen *screen)
{
    Listing listing = {campaign_named(content, screen->name), progress};
    const Campaign *campaign = &listing.campaign;
    if (!screen->list.opened) {
        screen->list.selected = campaign_next_to_fly(campaign, progress);
    }
    Rect page = ui_begin_page(ui, screen->name);
    bool chosen = ui_list(ui, rect_cut_left(&page, LIST_WIDTH, 3 * UI_PADDING), &screen->list,
                          campaign->count, describe_row, &listing);
    const Scenario *chapter = campaign->chapters[screen->list.selected];
    if (chapter && campaign_is_open(campaign, progress, screen->list.selected)) {
        Rect button = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP);
        draw_record(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_PADDING), content, progress,
                    chapter);
        scenario_preview_draw(ui, page, &content->definitions->catalogue, chapter);
        if (ui_main_button(ui, button, "Briefing") || chosen) {
            briefing_screen_open(screens, chapter->name);
        }
    } else if (chapter) {
        battle_widgets_story(ui, &page, scenario_info_title(chapter),
                             "Win the previous mission to unlock this one.");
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

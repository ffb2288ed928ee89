// The chapters of one campaign. It keeps a name and no pointer, since the data can be loaded again
// beneath it.
#include "game/campaign.h"
#include "ui/screens/launching.h"
#include "ui/screens/scenario_preview.h"
#include "ui/screens/screen_list.h"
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
    text_format(row->title, sizeof row->title, "%d  %s", index + 1, briefing_title(chapter));
    if (row->dimmed || progress_of(listing->progress, chapter->name)->won) {
        text_copy(row->detail, sizeof row->detail, row->dimmed ? "locked" : "won");
    }
}

static void draw_record(Ui *ui, Rect rect, const Shell *shell, const Scenario *chapter)
{
    const Achievement *achievement = progress_of(&shell->progress, chapter->name);
    if (achievement->won) {
        char text[2 * NAME_SIZE];
        text_format(text, sizeof text, "Won as %s",
                    launching_difficulty_title(shell, achievement->difficulty));
        ui_text(ui, rect_cut_left(&rect, 200, UI_PADDING), UI_BODY, text);
    }
    for (uint32_t i = 0; i < chapter->objective_count && rect.width > 200; i++) {
        const char *medal = chapter->objectives[i].medal;
        if (*medal) {
            battle_widgets_medal(ui, rect_cut_left(&rect, 200, UI_PADDING), medal,
                                 achievement_has_medal(achievement, medal));
        }
    }
}

static void run(Ui *ui, Shell *shell, void *state)
{
    CampaignScreen *screen = state;
    Listing listing = {campaign_named(shell->content, screen->name), &shell->progress};
    const Campaign *campaign = &listing.campaign;
    if (!screen->list.opened) {
        screen->list.selected = campaign_next_to_fly(campaign, &shell->progress);
    }
    Rect page = ui_begin_page(ui, screen->name);
    bool chosen = ui_list(ui, rect_cut_left(&page, LIST_WIDTH, 3 * UI_PADDING), &screen->list,
                          campaign->count, describe_row, &listing);
    const Scenario *chapter = campaign->chapters[screen->list.selected];
    if (chapter && campaign_is_open(campaign, &shell->progress, screen->list.selected)) {
        Rect button = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP);
        draw_record(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_PADDING), shell, chapter);
        scenario_preview_draw(ui, page, &shell->content->definitions->catalogue, chapter);
        if (ui_main_button(ui, button, "Briefing") || chosen) {
            mission_screens_open_briefing(shell, chapter->name);
        }
    } else if (chapter) {
        battle_widgets_story(ui, &page, briefing_title(chapter),
                             "Win the mission before it first.");
    }
    if (ui_end_page(ui)) {
        screens_pop(&shell->screens);
    }
}

static const ScreenType CAMPAIGN_SCREEN = {
    .name = "campaign", .state_size = sizeof(CampaignScreen), .run = run};

void campaign_screen_open(Shell *shell, const char *campaign)
{
    CampaignScreen *screen = screens_push(&shell->screens, &CAMPAIGN_SCREEN);
    text_copy(screen->name, sizeof screen->name, campaign);
}

// The chapters of one campaign, and the best runs through one battle of endless waves. Both keep
// names and not pointers, since the data can be loaded again beneath them.
#include "ui/briefing.h"
#include "ui/campaign.h"
#include "ui/launching.h"
#include "ui/menus.h"
#include "ui/widgets.h"

#define LIST_WIDTH 340.0F
#define SCORE_LINE_HEIGHT 30.0F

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
            briefing_draw_medal(ui, rect_cut_left(&rect, 200, UI_PADDING), medal,
                                achievement_has_medal(achievement, medal));
        }
    }
}

static void run_campaign(Ui *ui, Shell *shell, void *state)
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
        briefing_draw(ui, page, &shell->content->definitions->catalogue, chapter);
        if (ui_main_button(ui, button, "Briefing") || chosen) {
            menus_open_briefing(shell, chapter->name);
        }
    } else if (chapter) {
        briefing_draw_story(ui, &page, briefing_title(chapter), "Win the mission before it first.");
    }
    if (ui_end_page(ui)) {
        screens_pop(&shell->screens);
    }
}

static void draw_score_line(Ui *ui, Rect line, TextStyle style, const char *const cells[4])
{
    const float widths[] = {60, 100, 100, 220};
    for (int i = 0; i < 4; i++) {
        ui_text(ui, rect_cut_left(&line, widths[i], 0), style, cells[i]);
    }
}

static void draw_scores(Ui *ui, Rect rect, const Shell *shell, const Achievement *best)
{
    briefing_draw_caption(ui, &rect, "Best runs", UI_ACCENT);
    if (best->score_count == 0) {
        ui_text(ui, rect_cut_top(&rect, SCORE_LINE_HEIGHT, 0), UI_NOTE, "None yet.");
        return;
    }
    draw_score_line(ui, rect_cut_top(&rect, SCORE_LINE_HEIGHT, 0), UI_NOTE,
                    (const char *[]){"", "Wave", "Kills", "Difficulty"});
    for (uint32_t i = 0; i < best->score_count; i++) {
        char numbers[3][NAME_SIZE];
        text_format(numbers[0], NAME_SIZE, "%u", i + 1);
        text_format(numbers[1], NAME_SIZE, "%u", best->scores[i].wave);
        text_format(numbers[2], NAME_SIZE, "%u", best->scores[i].kills);
        draw_score_line(
            ui, rect_cut_top(&rect, SCORE_LINE_HEIGHT, 0), UI_BODY,
            (const char *[]){numbers[0], numbers[1], numbers[2],
                             launching_difficulty_title(shell, best->scores[i].difficulty)});
    }
}

static void run_survival(Ui *ui, Shell *shell, void *state)
{
    Error error;
    const Scenario *scenario = content_find_scenario(shell->content, state, &error);
    Rect page = ui_begin_page(ui, scenario ? briefing_title(scenario) : state);
    draw_scores(ui, rect_cut_right(&page, 480, 3 * UI_PADDING), shell,
                progress_of(&shell->progress, state));
    bool launching = ui_main_button(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_GAP), "Launch");
    launching_difficulty(ui, rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_PADDING), shell);
    briefing_draw_story(ui, &page, "Endless waves",
                        scenario ? scenario->description : error.message);
    if (launching && scenario) {
        launching_fly(shell, scenario, random_bits(&shell->seeds));
    }
    if (ui_end_page(ui)) {
        screens_pop(&shell->screens);
    }
}

static const ScreenType CAMPAIGN_SCREEN = {
    .name = "campaign", .state_size = sizeof(CampaignScreen), .run = run_campaign};
static const ScreenType SURVIVAL_SCREEN = {
    .name = "survival", .state_size = NAME_SIZE, .run = run_survival};

void menus_open_campaign(Shell *shell, const char *campaign)
{
    CampaignScreen *screen = screens_push(&shell->screens, &CAMPAIGN_SCREEN);
    text_copy(screen->name, sizeof screen->name, campaign);
}

void menus_open_survival(Shell *shell, const char *scenario)
{
    text_copy(screens_push(&shell->screens, &SURVIVAL_SCREEN), NAME_SIZE, scenario);
}

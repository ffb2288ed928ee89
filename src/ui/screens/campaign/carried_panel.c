#include "ui/screens/campaign/carried_panel.h"

#include "ui/toolkit/widgets.h"

#define LINE_HEIGHT 21.0F
#define CAPTION_HEIGHT 32.0F

enum {
    MOST_LINES = 7,
    MOST_CHOICES = CAMPAIGN_MOST_BRANCHES * MISSION_MOST_RESULTS
};

// With no room left, the oldest line goes.
typedef struct Lines {
    char items[MOST_LINES][2 * MISSION_LINE_SIZE];
    int count;
} Lines;

PRINTF_LIKE(2, 3) static void add_line(Lines *lines, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(lines->items[lines->count++ % MOST_LINES], sizeof lines->items[0], format,
                     arguments);
    va_end(arguments);
}

static void add_ship(Lines *lines, const CampaignShip *named, const CarriedShip *ship)
{
    if (ship->fate != FATE_SURVIVED) {
        add_line(lines, "%s was %s.", named->title, FATE_NAMES[ship->fate]);
    } else if (ship->lost_part_count > 0) {
        add_line(lines, "%s survived, and is missing %u %s.", named->title, ship->lost_part_count,
                 ship->lost_part_count == 1 ? "part" : "parts");
    } else {
        add_line(lines, "%s survived whole.", named->title);
    }
}

static void draw_carried(Ui *ui, Rect *rect, const Progress *progress, const Campaign *campaign,
                         int stage)
{
    const CampaignDef *def = campaign->def;
    CarriedState state = campaign_path_carried(campaign, progress, stage + 1);
    Lines lines = {0};
    for (uint32_t i = 0; i < def->note_count; i++) {
        if (carried_state_test(&state, def, def->notes[i].condition)) {
            add_line(&lines, "%s", def->notes[i].text);
        }
    }
    for (uint32_t i = 0; i < def->ship_count; i++) {
        const CarriedShip *ship = carried_state_ship(&state, def->ships[i].id);
        if (ship) {
            add_ship(&lines, &def->ships[i], ship);
        }
    }
    carried_state_free(&state);
    int first = lines.count > MOST_LINES ? lines.count - MOST_LINES : 0;
    if (lines.count == 0) {
        return;
    }
    Rect box =
        rect_cut_bottom(rect, CAPTION_HEIGHT + (float)(lines.count - first) * LINE_HEIGHT, UI_GAP);
    ui_caption(ui, &box, "The story so far", UI_ACCENT);
    for (int i = first; i < lines.count; i++) {
        ui_text(ui, rect_cut_top(&box, LINE_HEIGHT, 0), style_coloured(UI_NOTE, UI_INK),
                lines.items[i % MOST_LINES]);
    }
}

static void draw_unlocks(Ui *ui, Rect *rect, const Catalogue *catalogue, const Unlocks *unlocks)
{
    char text[4 * NAME_SIZE] = "";
    for (uint32_t i = 0; i < unlocks->ship_count; i++) {
        text_append(text, sizeof text, "%s%s", *text ? ", " : "",
                    catalogue->classes[catalogue_find_class(catalogue, unlocks->ships[i])].title);
    }
    for (uint32_t i = 0; i < unlocks->weapon_count; i++) {
        text_append(
            text, sizeof text, "%s%s", *text ? ", " : "",
            catalogue->weapons[catalogue_find_weapon(catalogue, unlocks->weapons[i])].title);
    }
    if (*text) {
        ui_textf(ui, rect_cut_bottom(rect, LINE_HEIGHT, UI_GAP),
                 style_coloured(UI_NOTE, UI_WARNING), "Unlocks: %s", text);
    }
}

// Between all the different wins of the stage's missions.
static void choose_result(Ui *ui, Rect *rect, Progress *progress, const Campaign *campaign,
                          int stage)
{
    const MissionResults *all = &progress->all.results;
    const MissionResult *results[MOST_CHOICES];
    char texts[MOST_CHOICES][2 * NAME_SIZE];
    const char *titles[MOST_CHOICES];
    int count = 0;
    int chosen = 0;
    for (int chapter = campaign->stages[stage]; chapter < campaign->stages[stage + 1]; chapter++) {
        const Scenario *scenario = campaign->chapters[chapter];
        int number = 0;
        for (size_t i = 0; i < all->count && count < MOST_CHOICES; i++) {
            if (text_equal(all->items[i].scenario, scenario->name)) {
                results[count] = &all->items[i];
                text_format(texts[count], sizeof texts[0], "%s, result %d", scenario->title,
                            ++number);
                titles[count] = texts[count];
                chosen = results[count]->rank > results[chosen]->rank ? count : chosen;
                count++;
            }
        }
    }
    if (count < 2) {
        return;
    }
    if (ui_choice(ui, rect_cut_bottom(rect, UI_ROW_HEIGHT, UI_GAP), "Carry forward", &chosen,
                  titles, count)) {
        progress_carry_forward(progress, results[chosen]->scenario, &results[chosen]->carried);
    }
    ui_help(ui, "You have won here in more than one way. Later missions follow from this one.");
}

void carried_panel_run(Ui *ui, Rect *rect, const Content *content, Progress *progress,
                       const Campaign *campaign, int chapter)
{
    if (!campaign->def) {
        return;
    }
    int stage = campaign_stage_of(campaign, chapter);
    const CampaignMission *mission = campaign_mission(campaign, chapter);
    choose_result(ui, rect, progress, campaign, stage);
    if (mission) {
        draw_unlocks(ui, rect, &content->definitions->catalogue, &mission->unlocks);
    }
    draw_carried(ui, rect, progress, campaign, stage);
}

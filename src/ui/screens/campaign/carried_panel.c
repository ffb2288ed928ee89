#include "ui/screens/campaign/carried_panel.h"

#include "ui/toolkit/widgets.h"

#define LINE_HEIGHT 21.0F
#define LINE_STYLE style_coloured(UI_NOTE, UI_INK)
#define CAPTION_HEIGHT 32.0F

enum {
    MOST_LINES = 8, // past which they scroll
    MOST_CHOICES = CAMPAIGN_MOST_BRANCHES * MISSION_MOST_RESULTS
};

static void draw_ship(Ui *ui, Rect line, const CampaignShip *named, const CarriedShip *ship)
{
    if (ship->fate != FATE_SURVIVED) {
        ui_textf(ui, line, LINE_STYLE, "%s was %s.", named->title, FATE_NAMES[ship->fate]);
    } else if (ship->lost_part_count > 0) {
        ui_textf(ui, line, LINE_STYLE, "%s survived, and is missing %u %s.", named->title,
                 ship->lost_part_count, ship->lost_part_count == 1 ? "part" : "parts");
    } else {
        ui_textf(ui, line, LINE_STYLE, "%s survived whole.", named->title);
    }
}

// With no `box` it only counts them.
static uint32_t draw_lines(Ui *ui, Rect *box, const CampaignDef *def, const CarriedState *state)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < def->note_count; i++) {
        bool holds = carried_state_test(state, def, def->notes[i].condition);
        count += holds;
        if (holds && box) {
            ui_text(ui, rect_cut_top(box, LINE_HEIGHT, 0), LINE_STYLE, def->notes[i].text);
        }
    }
    for (uint32_t i = 0; i < def->ship_count; i++) {
        const CarriedShip *ship = carried_state_ship(state, def->ships[i].id);
        count += ship != NULL;
        if (ship && box) {
            draw_ship(ui, rect_cut_top(box, LINE_HEIGHT, 0), &def->ships[i], ship);
        }
    }
    return count;
}

static void draw_carried(Ui *ui, Rect *rect, const CampaignDef *def, const CarriedState *state,
                         float *scroll)
{
    uint32_t count = draw_lines(ui, NULL, def, state);
    if (count == 0) {
        return;
    }
    float shown = (float)u32_min(count, MOST_LINES) * LINE_HEIGHT;
    Rect box = rect_cut_bottom(rect, CAPTION_HEIGHT + shown + UI_GAP, UI_GAP);
    ui_caption(ui, &box, "The story so far", UI_ACCENT);
    *scroll += shown / 2 * (float)(ui_take(ui, UI_NEXT_TAB) - ui_take(ui, UI_PREVIOUS_TAB));
    Rect lines = ui_begin_scroll(ui, box, (float)count * LINE_HEIGHT, scroll);
    draw_lines(ui, &lines, def, state);
    ui_end_scroll(ui);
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
                text_format(texts[count], sizeof texts[0], "%s", scenario->title);
                if (++number > 1) {
                    text_append(texts[count], sizeof texts[0], ", result %d", number);
                }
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
                       const Campaign *campaign, int chapter, float *scroll)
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
    CarriedState state = campaign_path_carried(campaign, progress, stage + 1);
    draw_carried(ui, rect, campaign->def, &state, scroll);
    carried_state_free(&state);
}

// The player's own record: rank, figures, kills and medals.
#include "game/career/standing.h"
#include "game/scenario_info.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/career/career_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define BANNER_HEIGHT 104.0F
#define KILLS_WIDTH 320.0F
#define LINE_HEIGHT 28.0F
#define MEDAL_HEIGHT 50.0F

enum {
    MEDALS_ACROSS = 3,
    MOST_CHEVRONS = 3 // each further three ranks are a star
};

static void draw_insignia(Ui *ui, Rect square, uint32_t level)
{
    canvas_fill_rect(ui->canvas, square, UI_WELL);
    canvas_stroke_rect(ui->canvas, square, 1, UI_RULE);
    vec2s centre = rect_centre(square);
    uint32_t steps = level - (level > 0);
    uint32_t stars = u32_min(steps / MOST_CHEVRONS, 4);
    for (uint32_t i = 0; level > 0 && i <= steps % MOST_CHEVRONS; i++) {
        float y = centre.y + 30 - 15 * (float)i;
        const vec2s chevron[] = {vec2_at(centre.x - 28, y), vec2_at(centre.x, y - 14),
                                 vec2_at(centre.x + 28, y)};
        canvas_polyline(ui->canvas, chevron, COUNT_OF(chevron), 6, UI_WARNING);
    }
    for (uint32_t i = 0; i < stars; i++) {
        vec2s at = vec2_at(centre.x + 20 * ((float)i - (float)(stars - 1) / 2), centre.y - 32);
        const vec2s star[] = {vec2_at(at.x, at.y - 9), vec2_at(at.x + 7, at.y),
                              vec2_at(at.x, at.y + 9), vec2_at(at.x - 7, at.y)};
        canvas_fill_polygon(ui->canvas, star, COUNT_OF(star), UI_INK);
    }
}

static void draw_rank(Ui *ui, Rect rect, const Standing *standing, const char *name)
{
    draw_insignia(ui, rect_cut_left(&rect, rect.height, 1.5F * UI_PADDING), standing->level);
    ui_textf(ui, rect_cut_top(&rect, 42, 0), (TextStyle){.size = 30, .colour = UI_INK}, "%s%s%s",
             standing->rank ? standing->rank->title : "", standing->rank ? " " : "", name);
    uint32_t from = standing->rank ? standing->rank->points : 0;
    career_widgets_bar(
        ui, rect_cut_top(&rect, 16, 0),
        standing->next ? (double)(standing->points - from) / (standing->next->points - from) : 1,
        UI_WARNING);
    char text[2 * NAME_SIZE];
    career_widgets_count(text, sizeof text, standing->points, "point");
    if (standing->next) {
        text_append(text, sizeof text, ". %u more make you %s.",
                    standing->next->points - standing->points, standing->next->title);
    }
    ui_text(ui, rect_cut_top(&rect, 24, 0), style_coloured(UI_NOTE, UI_INK), text);
    ui_textf(ui, rect, (TextStyle){.size = 14, .colour = UI_MUTED},
             "A mission won is worth %d, a medal %d, a lesson %d and a kill %d.",
             POINTS_FOR_A_MISSION, POINTS_FOR_A_MEDAL, POINTS_FOR_A_LESSON, POINTS_FOR_A_KILL);
}

static void draw_figures(Ui *ui, Rect rect, const Standing *standing, const ServiceRecord *record)
{
    const Figures *total = &record->figures;
    Figure figures[] = {
        {.label = "Missions won"},           {.label = "Medals"},     {.label = "Kills"},
        {.label = "Parts shot off"},         {.label = "Ships lost"}, {.label = "Ejections"},
        {.label = "Accuracy", .value = "-"}, {.label = "Time flown"}};
    const uint32_t counts[] = {standing->missions,    standing->medals,  total->kills,
                               total->parts_shot_off, total->ships_lost, total->ejections};
    Figure *next = figures;
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        text_format(next++->value, NAME_SIZE, "%u", counts[i]);
    }
    if (total->shots > 0) {
        text_format(next[0].value, NAME_SIZE, "%.0f%%", 100 * flight_report_accuracy(total));
    }
    uint32_t minutes = total->seconds / 60;
    if (minutes < 60) {
        text_format(next[1].value, NAME_SIZE, "%u min", minutes);
    } else {
        text_format(next[1].value, NAME_SIZE, "%.1f h", minutes / 60.0);
    }
    career_widgets_figures(ui, rect, figures, COUNT_OF(figures));
}

static void draw_kills(Ui *ui, Rect rect, const ServiceRecord *record)
{
    ui_caption(ui, &rect, "Kills by class", UI_ACCENT);
    if (record->class_count == 0) {
        ui_text(ui, rect_cut_top(&rect, LINE_HEIGHT, 0), UI_NOTE, "None on record yet.");
    }
    for (uint32_t i = 0; i < record->class_count && rect.height >= LINE_HEIGHT; i++) {
        Rect line = rect_cut_top(&rect, LINE_HEIGHT, 0);
        if (rect.height < LINE_HEIGHT && i + 1 < record->class_count) {
            ui_textf(ui, line, UI_NOTE, "and %u more classes", record->class_count - i);
            break;
        }
        ui_text(ui, rect_cut_left(&line, 150, UI_GAP), UI_NOTE, record->kills[i].title);
        ui_textf(ui, rect_cut_right(&line, 48, UI_GAP), style_aligned(UI_BODY, ALIGN_RIGHT), "%u",
                 record->kills[i].count);
        career_widgets_bar(ui, line,
                           (double)record->kills[i].count / u32_max(record->kills[0].count, 1),
                           UI_ACCENT);
    }
}

static void run_medal(Ui *ui, Rect cell, const Content *content, const char *name,
                      const char *medal)
{
    Error gone;
    const Scenario *scenario = content_find_scenario(content, name, &gone);
    if (ui_widget(ui, cell, medal).focused) {
        ui_plate(ui, cell, true);
    }
    for (uint32_t i = 0; scenario && i < scenario->objective_count; i++) {
        if (text_equal(scenario->objectives[i].medal, medal)) {
            ui_help(ui, scenario->objectives[i].text);
        }
    }
    rect_cut_left(&cell, 8, 0);
    battle_widgets_noted_medal(ui, rect_inset(cell, 5), medal, true,
                               scenario ? scenario_info_title(scenario) : name);
}

static void run_medals(Ui *ui, Rect window, const Content *content, const Progress *progress,
                       uint32_t count, float *scroll)
{
    ui_caption(ui, &window, "Medals", UI_ACCENT);
    if (count == 0) {
        career_widgets_paragraph(
            ui, &window, UI_NOTE,
            "None yet. To earn one, meet a mission's bonus objective and win. You must also "
            "survive, if only in a pod, and do some of the fighting yourself.",
            0);
        return;
    }
    uint32_t rows = (count + MEDALS_ACROSS - 1) / MEDALS_ACROSS;
    Rect area = ui_begin_scroll(ui, window, (float)rows * MEDAL_HEIGHT, scroll);
    float width = area.width / MEDALS_ACROSS;
    uint32_t place = 0;
    for (size_t i = 0; i < progress->all.count; i++) {
        const Achievement *achievement = &progress->all.items[i];
        for (uint32_t medal = 0; medal < achievement->medal_count; medal++, place++) {
            uint32_t row = place / MEDALS_ACROSS;
            Rect cell = {area.x + width * (float)(place % MEDALS_ACROSS),
                         area.y + MEDAL_HEIGHT * (float)row, width, MEDAL_HEIGHT};
            run_medal(ui, cell, content, achievement->scenario, achievement->medals[medal]);
        }
    }
    ui_end_scroll(ui);
}

static void run(Ui *ui, Screens *screens, const Content *content, const Profile *profile,
                float *scroll)
{
    const ServiceRecord *record = &profile->career.record;
    Standing standing = standing_of(&profile->career, &profile->progress, content);
    Rect page = ui_begin_page(ui, "Career");
    draw_rank(ui, rect_cut_top(&page, BANNER_HEIGHT, 1.5F * UI_PADDING), &standing,
              profile->settings.name);
    draw_figures(ui, rect_cut_top(&page, 58, 1.5F * UI_PADDING), &standing, record);
    draw_kills(ui, rect_cut_left(&page, KILLS_WIDTH, 3 * UI_PADDING), record);
    run_medals(ui, page, content, &profile->progress, standing.medals, scroll);
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile, state))

const ScreenType CAREER_SCREEN = {.name = "career", .state_size = sizeof(float), .run = pass};

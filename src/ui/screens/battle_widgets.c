#include "ui/screens/battle_widgets.h"

#include "core/assert.h"
#include "game/campaign.h"
#include "game/scenario_info.h"
#include "match/mission/mission.h"
#include "ui/key_names.h"
#include "ui/toolkit/widgets.h"

#define STORY_LINES 3
#define CHAPTER_STYLE ((TextStyle){.size = 18, .colour = UI_INK})
#define MEDAL_RADIUS 11.0F
#define MARK_WIDTH 28.0F

void battle_widgets_story(Ui *ui, Rect *rect, const char *title, const char *text)
{
    ui_text(ui, rect_cut_row(rect), (TextStyle){.size = 26, .colour = UI_INK}, title);
    TextStyle body = {.size = 16, .colour = UI_MUTED};
    Rect story = rect_cut_top(rect, STORY_LINES * body.size * CANVAS_LINE_SPACING, UI_GAP);
    canvas_push_clip(ui->canvas, story);
    canvas_paragraph(ui->canvas, story, &body, text);
    canvas_pop_clip(ui->canvas);
}

// A disc on a ribbon: gold once it is earned, and only an outline until then.
void battle_widgets_noted_medal(Ui *ui, Rect rect, const char *medal, bool earned, const char *note)
{
    vec2s at = rect_centre(rect_cut_left(&rect, 2 * MEDAL_RADIUS + 2, 12));
    const vec2s ribbon[] = {vec2_at(at.x - 8, at.y - 17), vec2_at(at.x + 8, at.y - 17),
                            vec2_at(at.x, at.y - 5)};
    at.y += 5;
    if (earned) {
        canvas_fill_polygon(ui->canvas, ribbon, COUNT_OF(ribbon), UI_ACCENT);
        canvas_fill_circle(ui->canvas, at, MEDAL_RADIUS, UI_WARNING);
        canvas_stroke_circle(ui->canvas, at, MEDAL_RADIUS - 4, 1.2F, colour_faded(UI_NIGHT, 0.6F));
    } else {
        canvas_stroke_polygon(ui->canvas, ribbon, COUNT_OF(ribbon), 1.2F, UI_RULE);
        canvas_stroke_circle(ui->canvas, at, MEDAL_RADIUS, 1.2F, UI_MUTED);
    }
    ui_text(ui, rect_cut_top(&rect, rect.height * 0.55F, 0),
            (TextStyle){.size = 16, .colour = earned ? UI_WARNING : UI_MUTED}, medal);
    ui_text(ui, rect, (TextStyle){.size = 13, .colour = UI_MUTED}, note);
}

void battle_widgets_medal(Ui *ui, Rect rect, const char *medal, bool earned)
{
    battle_widgets_noted_medal(ui, rect, medal, earned,
                               earned ? "Medal earned" : "Meet the bonus objective");
}

bool battle_widgets_difficulty(Ui *ui, Rect rect, const Content *content, Difficulty *difficulty)
{
    const DifficultyDef *levels = content->definitions->ai.difficulties;
    char ranked[DIFFICULTY_COUNT][2 * NAME_SIZE];
    const char *titles[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        text_format(ranked[i], sizeof ranked[i], "%s, %d of %d", levels[i].title, i + 1,
                    DIFFICULTY_COUNT);
        titles[i] = ranked[i];
    }
    int level = (int)*difficulty;
    bool changed = ui_choice(ui, rect, "Difficulty", &level, titles, DIFFICULTY_COUNT);
    *difficulty = (Difficulty)level;
    ui_help(ui, levels[level].description);
    return changed;
}

void battle_widgets_chapter(Ui *ui, Rect rect, const Bindings *bindings, const Scenario *scenario,
                            const char *text, float *scroll)
{
    char caption[2 * NAME_SIZE];
    text_format(caption, sizeof caption, "%s, part %u", scenario->chapter.campaign,
                scenario->chapter.number);
    ui_caption(ui, &rect, caption, UI_ACCENT);
    rect_cut_top(&rect, UI_GAP, 0);
    KeyNames names = key_names_of(bindings, ui->with_pad);
    float width = rect.width - UI_PADDING;
    float height = key_text_size(ui->canvas, width, &CHAPTER_STYLE, &names, text).y;
    *scroll += rect.height / 2 * (float)(ui_take(ui, UI_NEXT_TAB) - ui_take(ui, UI_PREVIOUS_TAB));
    Rect box = ui_begin_scroll(ui, rect, height, scroll);
    box.width = width;
    key_text_draw(ui->canvas, box, &CHAPTER_STYLE, &names, text);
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

void battle_widgets_objectives(Ui *ui, Rect rect, const Bindings *bindings,
                               const Progress *progress, const Scenario *scenario,
                               const Match *match)
{
    if (progress) {
        draw_medals(ui, &rect, progress, scenario);
    }
    ui_caption(ui, &rect, "Objectives", UI_ACCENT);
    rect_cut_top(&rect, UI_GAP, 0);
    KeyNames names = key_names_of(bindings, ui->with_pad);
    bool is_won = progress && progress_of(progress, scenario->name)->won;
    bool is_lesson = text_equal(scenario->chapter.campaign, TRAINING_CAMPAIGN);
    uint32_t count = match ? mission_objective_count(match) : scenario->objective_count;
    for (uint32_t i = 0; i < count; i++) {
        const Objective *objective = &scenario->objectives[i];
        ObjectiveStatus status =
            is_lesson || (objective->bonus && is_won) || scenario_info_foresees(scenario, objective)
                ? OBJECTIVE_OPEN
                : OBJECTIVE_HIDDEN;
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

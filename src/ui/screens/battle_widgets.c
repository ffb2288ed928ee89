#include "ui/screens/battle_widgets.h"

#include "core/assert.h"
#include "game/replay_viewer.h"
#include "ui/toolkit/widgets.h"

#define STORY_LINES 3
#define MEDAL_RADIUS 11.0F

typedef struct Figure {
    const char *label;
    char value[NAME_SIZE];
} Figure;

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
void battle_widgets_medal(Ui *ui, Rect rect, const char *medal, bool earned)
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
    ui_text(ui, rect, (TextStyle){.size = 13, .colour = UI_MUTED},
            earned ? "Medal earned" : "Meet the bonus objective");
}

void battle_widgets_figures(Ui *ui, Rect rect, const Session *session, uint32_t ticks)
{
    const Match *match = session ? session_confirmed_match(session) : NULL;
    Figure figures[] = {
        {.label = "Time"}, {.label = "Kills"}, {.label = "Accuracy"}, {.label = "Damage dealt"}};
    int count = 1;
    replay_viewer_format_ticks(figures[0].value, ticks);
    if (match && session_seat(session) != NO_SEAT) {
        const Seat *seat = match_seat(match, session_seat(session));
        text_format(figures[1].value, NAME_SIZE, "%u", seat->kills);
        text_format(figures[2].value, NAME_SIZE, "%.0f%%",
                    100 * scalar_min((double)seat->hits / u32_max(seat->shots, 1), 1));
        text_format(figures[3].value, NAME_SIZE, "%.0f", seat->damage_dealt);
        count = COUNT_OF(figures);
    }
    float width = rect.width / (float)count;
    for (int i = 0; i < count; i++) {
        Rect cell = rect_cut_left(&rect, width, 0);
        TextStyle style = {.size = 28, .colour = UI_INK, .align = ALIGN_CENTRE};
        ui_text(ui, rect_cut_top(&cell, 36, 0), style, figures[i].value);
        style = (TextStyle){.size = 12, .colour = UI_MUTED, .align = ALIGN_CENTRE, .tracking = 2};
        ui_capitals(ui, cell, style, figures[i].label);
    }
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

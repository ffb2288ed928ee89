#include "ui/screens/command/objectives_panel.h"

#include "match/mission/mission.h"
#include "ui/toolkit/widgets.h"
#include "view/capture.h"

#define STATE_WIDTH 84.0F
#define PROGRESS_WIDTH 110.0F
#define ROW_MARGIN 6.0F
#define HEADING_HEIGHT (25 + UI_GAP)
#define GOAL_STYLE ((TextStyle){.size = 16, .colour = UI_INK})

typedef struct GoalRows {
    ViewGoal goals[MISSION_MAX_OBJECTIVES];
    float heights[MISSION_MAX_OBJECTIVES];
    uint32_t count;
} GoalRows;

// A battle with no mission has its one goal in the view.
static void gather(GoalRows *rows, const Match *match, const View *view)
{
    rows->count = 0;
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        rows->count += view_capture_goal(&rows->goals[rows->count], match, i);
    }
    if (mission_objective_count(match) == 0 && view->report.goal_count > 0) {
        rows->goals[rows->count++] = view->report.goals[0];
    }
}

static void draw_goal(Ui *ui, Rect row, float text_width, const ViewGoal *goal,
                      const KeyNames *names)
{
    static const char *const STATES[] = {
        [VIEW_GOAL_OPEN] = "To do", [VIEW_GOAL_MET] = "Done", [VIEW_GOAL_FAILED] = "Failed"};
    const Colour colours[] = {
        [VIEW_GOAL_OPEN] = UI_WARNING, [VIEW_GOAL_MET] = UI_ACCENT, [VIEW_GOAL_FAILED] = UI_DANGER};
    bool open = goal->state == VIEW_GOAL_OPEN;
    row = rect_inset(row, ROW_MARGIN);
    row.height = GOAL_STYLE.size * CANVAS_LINE_SPACING;
    ui_capitals(ui, rect_cut_left(&row, STATE_WIDTH, 0),
                style_coloured(UI_CAPTION, open && goal->bonus ? UI_MUTED : colours[goal->state]),
                open && goal->bonus ? "Bonus" : STATES[goal->state]);
    TextStyle style = style_coloured(GOAL_STYLE, open ? UI_INK : UI_MUTED);
    key_text_draw(ui->canvas, rect_cut_left(&row, text_width, 0), &style, names, goal->text);
    ui_text(ui, row, style_aligned(UI_NOTE, ALIGN_RIGHT), goal->progress);
}

void objectives_panel_run(Ui *ui, Rect room, const Match *match, const View *view,
                          const KeyNames *names, float *scroll)
{
    GoalRows rows;
    gather(&rows, match, view);
    if (rows.count == 0) {
        return;
    }
    float text_width = room.width - 3 * UI_PADDING - STATE_WIDTH - PROGRESS_WIDTH;
    float height = 0;
    for (uint32_t i = 0; i < rows.count; i++) {
        rows.heights[i] =
            2 * ROW_MARGIN +
            key_text_size(ui->canvas, text_width, &GOAL_STYLE, names, rows.goals[i].text).y;
        height += rows.heights[i];
    }
    room.height = float_min(room.height, ceilf(height) + HEADING_HEIGHT + 2 * UI_PADDING);
    canvas_fill_rect(ui->canvas, room, colour_faded(UI_NIGHT, 0.86F));
    room = rect_inset(room, UI_PADDING);
    ui_caption(ui, &room, "Objectives", UI_ACCENT);
    Rect list = ui_begin_scroll(ui, room, height, scroll);
    for (uint32_t i = 0; i < rows.count; i++) {
        Rect row = rect_cut_top(&list, rows.heights[i], 0);
        if (height > room.height && ui_widget(ui, row, rows.goals[i].text).focused) {
            ui_plate(ui, row, true);
        }
        draw_goal(ui, row, text_width, &rows.goals[i], names);
    }
    ui_end_scroll(ui);
}

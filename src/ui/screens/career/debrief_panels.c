#include "ui/screens/career/debrief_panels.h"

#include "ui/screens/battle_widgets.h"
#include "ui/screens/career/career_widgets.h"
#include "ui/toolkit/widgets.h"

#define WINGMAN_HEIGHT 44.0F
#define NEWS_STYLE ((TextStyle){.size = 15, .colour = UI_INK})

void debrief_panels_outcome(Ui *ui, Rect *rect, const FlightReport *report, const char *verdict)
{
    if (verdict[0]) {
        TextStyle style = {.size = 20, .colour = report->won ? UI_ACCENT : UI_WARNING};
        career_widgets_paragraph(ui, rect, style, verdict, UI_GAP);
    }
    char reasons[3 * REPORT_REASON_SIZE] = "";
    const char *const sentences[] = {report->failure, report->own_loss,
                                     report->failure[0] ? "" : report->other_losses};
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        text_append(reasons, sizeof reasons, "%s%s", reasons[0] && sentences[i][0] ? " " : "",
                    sentences[i]);
    }
    career_widgets_paragraph(ui, rect, (TextStyle){.size = 16, .colour = UI_INK}, reasons, 12);
}

void debrief_panels_medals(Ui *ui, Rect *rect, const FlightReport *report, const Scenario *scenario)
{
    static const char *const notes[MEDAL_VERDICT_COUNT] = {
        [MEDAL_EARNED] = "Medal earned",
        [MEDAL_OBJECTIVE_NOT_MET] = "Not earned: its objective was not met",
        [MEDAL_MISSION_NOT_WON] = "Not earned: the mission was not won",
        [MEDAL_PLAYER_KILLED] = "Not earned: you did not survive",
        [MEDAL_PLAYER_IDLE] = "Not earned: you destroyed nothing",
    };
    for (uint32_t i = scenario->objective_count; i-- > 0 && rect->height > 4 * UI_ROW_HEIGHT;) {
        if (scenario->objectives[i].medal[0]) {
            battle_widgets_noted_medal(ui, rect_cut_bottom(rect, UI_ROW_HEIGHT, UI_GAP),
                                       scenario->objectives[i].medal,
                                       report->medals[i] == MEDAL_EARNED, notes[report->medals[i]]);
        }
    }
}

void debrief_panels_wingmen(Ui *ui, Rect rect, const Debrief *debrief, float *scroll)
{
    const FlightReport *report = &debrief->report;
    float news = debrief->news[0]
                     ? canvas_paragraph_height(ui->canvas, rect.width, &NEWS_STYLE, debrief->news)
                     : 0;
    if (report->wingman_count > 0) {
        ui_caption(ui, &rect, "Your wingmen", UI_ACCENT);
    }
    float height = (float)report->wingman_count * (WINGMAN_HEIGHT + UI_GAP);
    Rect window = rect_cut_top(&rect, float_min(height, rect.height - news - UI_GAP), UI_GAP);
    career_widgets_paragraph(ui, &rect, NEWS_STYLE, debrief->news, 0);
    Rect column = ui_begin_scroll(ui, window, height, scroll);
    for (uint32_t i = 0; i < report->wingman_count; i++) {
        Rect line = rect_cut_top(&column, WINGMAN_HEIGHT, UI_GAP);
        PilotRow row = career_widgets_wingman(&report->wingmen[i]);
        // A list that does not fit takes the focus, so that keys and a pad can scroll it.
        if (height > window.height && ui_widget(ui, line, row.callsign).focused) {
            ui_plate(ui, line, true);
        }
        career_widgets_pilot(ui, line, &row);
    }
    ui_end_scroll(ui);
}

#include "ui/screens/career/career_widgets.h"

#include "game/replay_viewer.h"
#include "ui/toolkit/widgets.h"

#define FIGURES_HEIGHT 58.0F
#define BAR_HEIGHT 6.0F

void career_widgets_pilot(Ui *ui, Rect rect, const PilotRow *row)
{
    portrait_draw(ui->canvas, rect_cut_left(&rect, rect.height, 12), row->callsign,
                  row->countenance);
    rect.width -= UI_GAP;
    Rect line = rect_cut_top(&rect, rect.height * 0.54F, 0);
    TextStyle aside = {.size = 14, .colour = UI_MUTED, .align = ALIGN_RIGHT};
    float width = float_min(canvas_text_width(ui->canvas, &aside, row->aside) + 1, line.width / 2);
    ui_text(ui, rect_cut_right(&line, width, UI_GAP), aside, row->aside);
    ui_text(ui, line, (TextStyle){.size = 18, .colour = UI_INK, .typeface = TYPEFACE_BOLD},
            row->callsign);
    rect.height -= 4;
    ui_text(ui, rect, (TextStyle){.size = 14, .colour = row->below_colour}, row->below);
}

void career_widgets_figures(Ui *ui, Rect rect, const Figure *figures, int count)
{
    float width = rect.width / (float)count;
    for (int i = 0; i < count; i++) {
        Rect cell = rect_cut_left(&rect, width, 0);
        TextStyle style = {.size = 28, .colour = UI_INK, .align = ALIGN_CENTRE};
        ui_text(ui, rect_cut_top(&cell, 36, 0), style, figures[i].value);
        style = (TextStyle){.size = 12, .colour = UI_MUTED, .align = ALIGN_CENTRE, .tracking = 2};
        ui_capitals(ui, cell, style, figures[i].label);
    }
}

void career_widgets_flight(Ui *ui, Rect rect, const FlightReport *report, uint32_t ticks)
{
    Figure figures[] = {{.label = "Time"},
                        {.label = "Kills"},
                        {.label = "Parts shot off"},
                        {.label = "Accuracy", .value = "-"},
                        {.label = "Damage dealt"}};
    replay_viewer_format_ticks(figures[0].value, ticks);
    text_format(figures[1].value, NAME_SIZE, "%u", report->figures.kills);
    text_format(figures[2].value, NAME_SIZE, "%u", report->figures.parts_shot_off);
    if (report->figures.shots > 0) {
        text_format(figures[3].value, NAME_SIZE, "%.0f%%",
                    100 * flight_report_accuracy(&report->figures));
    }
    text_format(figures[4].value, NAME_SIZE, "%.0f", report->damage);
    career_widgets_figures(ui, rect_cut_top(&rect, FIGURES_HEIGHT, 0), figures, COUNT_OF(figures));

    char kills[4 * NAME_SIZE] = "";
    for (uint32_t i = 0; i < report->class_count; i++) {
        text_append(kills, sizeof kills, "%s%u \u00d7 %s", i == 0 ? "You destroyed " : ", ",
                    report->kills[i].count, report->kills[i].title);
    }
    ui_text(ui, rect, style_aligned(UI_NOTE, ALIGN_CENTRE), kills);
}

PilotRow career_widgets_wingman(const WingmanReport *wingman)
{
    static const struct {
        const char *words;
        const char *before_cause;
        Countenance countenance;
    } fates[] = {
        [WINGMAN_KILLED] = {"Killed", " by ", COUNTENANCE_DEAD},
        [WINGMAN_EJECTED] = {"Ejected", "; ship lost to ", COUNTENANCE_FRIGHTENED},
        [WINGMAN_SURRENDERED] = {"Surrendered", "", COUNTENANCE_FRIGHTENED},
        [WINGMAN_LIMPED_HOME] = {"Limped home", "", COUNTENANCE_TENSE},
        [WINGMAN_JUMPED_OUT] = {"Jumped out", "", COUNTENANCE_TENSE},
        [WINGMAN_SAFE] = {"Came through", "", COUNTENANCE_CALM},
    };
    PilotRow row = {.callsign = wingman->person.callsign,
                    .countenance = fates[wingman->fate].countenance,
                    .below_colour = wingman->fate == WINGMAN_KILLED        ? UI_DANGER
                                    : wingman->fate <= WINGMAN_LIMPED_HOME ? UI_WARNING
                                                                           : UI_MUTED};
    text_format(row.below, sizeof row.below, "%s%s%s", fates[wingman->fate].words,
                wingman->lost_to[0] ? fates[wingman->fate].before_cause : "", wingman->lost_to);
    if (wingman->kills > 0) {
        career_widgets_count(row.aside, sizeof row.aside, wingman->kills, "kill");
    }
    return row;
}

void career_widgets_bar(Ui *ui, Rect rect, double share, Colour colour)
{
    Rect bar = {rect.x, rect_centre(rect).y - BAR_HEIGHT / 2, rect.width, BAR_HEIGHT};
    canvas_fill_rect(ui->canvas, bar, colour_faded(UI_RULE, 0.7F));
    bar.width *= (float)scalar_clamp(share, 0, 1);
    if (bar.width > 0) {
        canvas_fill_rect(ui->canvas, bar, colour);
    }
}

void career_widgets_paragraph(Ui *ui, Rect *rect, TextStyle style, const char *text, float gap)
{
    if (text[0]) {
        rect_cut_top(rect, canvas_paragraph(ui->canvas, *rect, &style, text), gap);
    }
}

void career_widgets_count(char *text, size_t size, uint32_t count, const char *noun)
{
    text_format(text, size, "%u %s%s", count, noun, count == 1 ? "" : "s");
}

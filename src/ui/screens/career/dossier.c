#include "ui/screens/career/dossier.h"

#include "ui/toolkit/widgets.h"

#define PORTRAIT_SIZE 132.0F
#define LABEL_WIDTH 92.0F
#define GAUGE_HEIGHT 22.0F
#define SMALL_NOTE ((TextStyle){.size = 14, .colour = UI_MUTED})

// The ends of the gauges.
static const double WORST_AIM_DEGREES = 3.5;
static const double SLOWEST_REACTION_SECONDS = 0.9;

typedef struct MoodText {
    const char *word;
    const char *advice;
    Countenance countenance;
} MoodText;

static const MoodText MOODS[MOOD_COUNT] = {
    [MOOD_READY] = {"Ready", "", COUNTENANCE_CALM},
    [MOOD_UNEASY] = {"Uneasy", "Uneasy, and will start with less morale. A rest would help.",
                     COUNTENANCE_TENSE},
    [MOOD_SHAKEN] = {"Shaken", "Shaken, and may break early. Needs to sit a mission out.",
                     COUNTENANCE_FRIGHTENED},
};

// NULL if it has gone with its mod.
static const PilotProfile *temper_of(const SquadronPilot *pilot, const AiDefinitions *ai)
{
    uint32_t index = ai_find_profile(ai, pilot->person.temper);
    return index == NO_PROFILE ? NULL : &ai->profiles[index];
}

PilotRow dossier_row(const SquadronPilot *pilot, const AiDefinitions *ai)
{
    PilotMood mood = squadron_mood(pilot);
    const PilotProfile *temper = temper_of(pilot, ai);
    PilotRow row = {.callsign = pilot->person.callsign,
                    .countenance = MOODS[mood].countenance,
                    .below_colour = mood == MOOD_READY ? UI_MUTED : UI_WARNING};
    text_copy(row.below, sizeof row.below, squadron_skill_title(pilot->person.experience));
    if (temper) {
        text_append(row.below, sizeof row.below, " \u00b7 %s", temper->title);
    }
    if (mood != MOOD_READY) {
        text_append(row.below, sizeof row.below, " \u00b7 %s", MOODS[mood].word);
    }
    if (pilot->kills > 0) {
        career_widgets_count(row.aside, sizeof row.aside, pilot->kills, "kill");
    }
    return row;
}

PilotRow dossier_fallen_row(const FallenPilot *fallen)
{
    PilotRow row = {.callsign = fallen->pilot.person.callsign,
                    .countenance = COUNTENANCE_DEAD,
                    .below_colour = UI_MUTED};
    text_copy(row.below, sizeof row.below, fallen->mission);
    return row;
}

static void draw_gauges(Ui *ui, Rect *rect, const SquadronPilot *pilot, const PilotProfile *temper)
{
    Skill skill = ai_skill(temper, pilot->person.experience);
    const struct {
        const char *label;
        double share;
    } gauges[] = {
        {"Aim", 1 - degrees_from_radians(skill.aim_error) / WORST_AIM_DEGREES},
        {"Reactions", 1 - skill.reaction / SLOWEST_REACTION_SECONDS},
        {"Flying", skill.flying},
        {"Shields", skill.shields},
        {"Nerve", skill.nerve},
    };
    for (size_t i = 0; i < COUNT_OF(gauges); i++) {
        Rect line = rect_cut_top(rect, GAUGE_HEIGHT, 0);
        ui_text(ui, rect_cut_left(&line, LABEL_WIDTH, 0), SMALL_NOTE, gauges[i].label);
        career_widgets_bar(ui, line, gauges[i].share, UI_ACCENT);
    }
    rect_cut_top(rect, UI_GAP, 0);
}

static void draw_heading(Ui *ui, Rect rect, const SquadronPilot *pilot, Countenance countenance)
{
    portrait_draw(ui->canvas, rect_cut_left(&rect, rect.height, UI_PADDING), pilot->person.callsign,
                  countenance);
    ui_text(ui, rect_cut_top(&rect, 38, 0),
            (TextStyle){.size = 30, .colour = UI_INK, .typeface = TYPEFACE_BOLD},
            pilot->person.callsign);
    ui_text(ui, rect_cut_top(&rect, 26, 6), UI_BODY, pilot->person.name);
    const uint32_t counts[] = {pilot->missions, pilot->kills, pilot->ejections};
    static const char *const nouns[] = {"mission", "kill", "ejection"};
    for (size_t i = 0; i < COUNT_OF(counts) - (pilot->ejections == 0); i++) {
        char text[NAME_SIZE];
        career_widgets_count(text, sizeof text, counts[i], nouns[i]);
        ui_text(ui, rect_cut_top(&rect, 20, 0), SMALL_NOTE, text);
    }
}

void dossier_draw(Ui *ui, Rect rect, const SquadronPilot *pilot, const FallenPilot *fallen,
                  const AiDefinitions *ai)
{
    const MoodText *mood = &MOODS[squadron_mood(pilot)];
    const PilotProfile *temper = temper_of(pilot, ai);
    canvas_push_clip(ui->canvas, rect);
    draw_heading(ui, rect_cut_top(&rect, PORTRAIT_SIZE, 14), pilot,
                 fallen ? COUNTENANCE_DEAD : mood->countenance);
    career_widgets_paragraph(ui, &rect, (TextStyle){.size = 16, .colour = UI_INK},
                             pilot->person.about, 12);
    char text[4 * NAME_SIZE];
    if (fallen) {
        text_format(text, sizeof text, "Killed%s%s, in %s.", fallen->lost_to[0] ? " by " : "",
                    fallen->lost_to, fallen->mission);
        career_widgets_paragraph(ui, &rect, (TextStyle){.size = 16, .colour = UI_DANGER}, text, 0);
    } else if (temper) {
        text_format(text, sizeof text, "%s. %s", temper->title, temper->description);
        career_widgets_paragraph(ui, &rect, SMALL_NOTE, text, UI_GAP);
        draw_gauges(ui, &rect, pilot, temper);
        career_widgets_paragraph(ui, &rect, style_coloured(SMALL_NOTE, UI_WARNING), mood->advice,
                                 0);
    }
    canvas_pop_clip(ui->canvas);
}

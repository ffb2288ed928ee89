// The top of the screen: what is left of each side, the clock and the goal.
#include "ui/hud/elements/elements.h"

enum {
    MOST_PIPS = 9
};

#define PIP_PITCH 11.0F
#define CLOCK_ROOM 26.0F    // on either side of the middle
#define HURRY_SECONDS 300.0 // the clock shows from here down, or always when kills decide
#define FORCES_HEIGHT 25.0F

typedef struct Force {
    uint32_t flying;
    uint32_t lost;
    int32_t score; // of its best team
} Force;

// Outwards from the middle: the number, then a pip for each ship, or a bar if they are many.
static void draw_force(const Pen *pen, vec2s middle, Force force, Allegiance allegiance)
{
    float outwards = allegiance == ALLEGIANCE_FRIEND ? -1 : 1;
    Colour colour = pen_allegiance_colour(pen, allegiance);
    TextStyle style = pen_text(LARGE_TEXT + 1, colour, outwards < 0 ? ALIGN_RIGHT : ALIGN_LEFT);
    style.typeface = TYPEFACE_BOLD;
    vec2s at = vec2_moved(middle, outwards * CLOCK_ROOM, 0);
    int64_t number = pen->view->report.scored ? force.score : (int64_t)force.flying;
    at.x += outwards * (canvas_textf(pen->canvas, at, &style, "%lld", (long long)number) + 12);
    uint32_t total = force.flying + force.lost;
    if (pen->view->report.scored) {
        pen_symbol(pen, at, 4.4F, allegiance, true, colour);
    } else if (total <= MOST_PIPS) {
        for (uint32_t i = 0; i < total; i++) {
            pen_symbol(pen, vec2_moved(at, outwards * PIP_PITCH * (float)i, 0), 4.4F, allegiance,
                       i < force.flying, colour_faded(colour, i < force.flying ? 0.95F : 0.35F));
        }
    } else {
        const float length = (MOST_PIPS - 2) * PIP_PITCH;
        float left = length * (float)force.flying / (float)total;
        pen_symbol(pen, at, 4.4F, allegiance, true, colour);
        at.x += outwards * PIP_PITCH;
        canvas_line(pen->canvas, at, vec2_moved(at, outwards * length, 0), 3, pen->theme->faint);
        canvas_line(pen->canvas, at, vec2_moved(at, outwards * left, 0), 3, colour);
    }
}

static void draw_clock(const Pen *pen, vec2s at)
{
    const ViewReport *report = &pen->view->report;
    TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_CENTRE);
    if (!report->scored && report->seconds_left > HURRY_SECONDS) {
        canvas_text(pen->canvas, at, &style, "vs");
        return;
    }
    int seconds = scalar_round(ceil(report->seconds_left), 0, INT32_MAX);
    style.colour = seconds < 60 ? pen->theme->caution : pen->theme->ink;
    char left[NAME_SIZE];
    text_format_duration(left, sizeof left, (uint32_t)seconds);
    canvas_text(pen->canvas, at, &style, left);
}

// The wave, or else the first open goal.
static void draw_subtitle(const Pen *pen, Rect box, bool with_goal)
{
    const ViewReport *report = &pen->view->report;
    char text[VIEW_LINE_SIZE] = "";
    for (uint32_t i = report->goal_count; with_goal && i-- > 0;) {
        if (report->goals[i].state == VIEW_GOAL_OPEN) {
            text_copy(text, sizeof text, report->goals[i].text);
        }
    }
    if (report->wave > 0) {
        text_format(text, sizeof text, "Wave %u", report->wave);
    }
    if (text[0]) {
        pen_key_caption(pen, box, report->wave > 0 ? BODY_TEXT : SMALL_TEXT,
                        colour_faded(pen->theme->ink, 0.8F), text);
    }
}

void hud_draw_tally(const Pen *pen, bool with_goal)
{
    const ViewReport *report = &pen->view->report;
    uint32_t own_team = u32_max(report->own_team, TEAM_NEUTRAL + 1);
    Force forces[2] = {0};
    for (uint32_t team = TEAM_NEUTRAL + 1; team < report->team_count; team++) {
        Force *force = &forces[team != own_team];
        force->flying += report->teams[team].flying;
        force->lost += report->teams[team].lost;
        force->score =
            report->teams[team].score > force->score ? report->teams[team].score : force->score;
    }
    Rect box = pen->layout.tally;
    vec2s at = vec2_at(box.x + box.width / 2, box.y + FORCES_HEIGHT / 2);
    if (forces[1].flying + forces[1].lost > 0) {
        pen_veil(pen, (Rect){box.x + 70, box.y, box.width - 140, FORCES_HEIGHT}, 0.7F);
        draw_force(pen, at, forces[0], ALLEGIANCE_FRIEND);
        draw_force(pen, at, forces[1], ALLEGIANCE_HOSTILE);
        draw_clock(pen, at);
    }
    draw_subtitle(pen, (Rect){box.x, box.y + FORCES_HEIGHT, box.width, 0}, with_goal);
}

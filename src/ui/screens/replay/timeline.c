#include "ui/screens/replay/timeline.h"

#include "ui/toolkit/widgets.h"

#define CLOCK_WIDTH 58.0F
#define BAR_HEIGHT 4.0F
#define MARK_SIZE 4.5F
#define MARK_OFFSET 13.0F // from the middle of the bar
#define MARK_REACH 7.0F   // within which the pointer is on a mark
#define TIP_HEIGHT 26.0F

typedef struct Track {
    Rect rect;
    double first_tick;
    double ticks;
} Track;

static float place_of(const Track *track, double tick)
{
    return track->rect.x +
           track->rect.width * (float)scalar_clamp((tick - track->first_tick) / track->ticks, 0, 1);
}

static double tick_at(const Track *track, float x)
{
    return track->first_tick +
           track->ticks * (double)float_clamp((x - track->rect.x) / track->rect.width, 0, 1);
}

// Returns the kill that the pointer is level with, or NULL.
static const Kill *draw_kills(Ui *ui, const Track *track, const ReplayViewer *viewer,
                              uint16_t own_team)
{
    uint32_t count = 0;
    const Kill *kills = playback_kills(viewer->playback, &count);
    const Kill *pointed = NULL;
    float nearest = MARK_REACH;
    for (uint32_t i = 0; i < count; i++) {
        bool is_loss = kills[i].team == own_team;
        float side = is_loss ? 1 : -1;
        float x = place_of(track, kills[i].tick);
        float y = rect_centre(track->rect).y + side * MARK_OFFSET;
        const vec2s mark[] = {vec2_at(x, y - side * 1.5F * MARK_SIZE), vec2_at(x + MARK_SIZE, y),
                              vec2_at(x - MARK_SIZE, y)};
        canvas_fill_polygon(ui->canvas, mark, 3, is_loss ? UI_WARNING : UI_INK);
        if (fabsf(x - ui->pointer.x) < nearest) {
            nearest = fabsf(x - ui->pointer.x);
            pointed = &kills[i];
        }
    }
    return pointed;
}

static void draw_tip(Ui *ui, const Track *track, const Kill *kill)
{
    double tick = kill ? kill->tick : tick_at(track, ui->pointer.x);
    char clock[NAME_SIZE];
    char text[2 * NAME_SIZE];
    replay_viewer_format_ticks(clock, tick - track->first_tick);
    if (!kill) {
        text_copy(text, sizeof text, clock);
    } else if (*kill->killer) {
        text_format(text, sizeof text, "%s   %s destroys %s", clock, kill->killer, kill->victim);
    } else {
        text_format(text, sizeof text, "%s   %s is lost", clock, kill->victim);
    }
    TextStyle style = {.size = 14, .colour = UI_INK, .align = ALIGN_CENTRE};
    float width = canvas_text_width(ui->canvas, &style, text) + UI_PADDING;
    float left = float_min(place_of(track, tick) - width / 2, ui->bounds.width - width - UI_GAP);
    Rect box = {float_max(left, UI_GAP), track->rect.y - TIP_HEIGHT - UI_GAP, width, TIP_HEIGHT};
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.92F));
    canvas_stroke_rect(ui->canvas, box, 1, kill ? UI_ACCENT : UI_RULE);
    ui_text(ui, box, style, text);
}

static void draw_clock(Ui *ui, Rect rect, Colour colour, double ticks)
{
    char text[NAME_SIZE];
    replay_viewer_format_ticks(text, ticks);
    ui_text(ui, rect, (TextStyle){.size = 17, .colour = colour, .align = ALIGN_CENTRE}, text);
}

void timeline_run(Ui *ui, Rect rect, ReplayViewer *viewer, uint16_t own_team)
{
    const RecordingInfo *info = playback_info(viewer->playback);
    Rect now = rect_cut_left(&rect, CLOCK_WIDTH, UI_PADDING);
    Rect length = rect_cut_right(&rect, CLOCK_WIDTH, UI_PADDING);
    Track track = {rect, info->first_tick, u32_max(info->last_tick - info->first_tick, 1)};
    Rect grip = {rect.x - UI_PADDING, rect.y, rect.width + 2 * UI_PADDING, rect.height};
    if (ui_widget(ui, grip, "Timeline").dragged) {
        replay_viewer_seek(viewer, tick_at(&track, ui->pointer.x));
    }
    viewer->held = ui->focus->dragging;
    bool pointed = viewer->held || rect_contains(grip, ui->pointer);

    draw_clock(ui, now, UI_INK, viewer->tick - track.first_tick);
    draw_clock(ui, length, UI_MUTED, track.ticks);
    vec2s head = vec2_at(place_of(&track, viewer->tick), rect_centre(rect).y);
    Rect bar = {rect.x, head.y - BAR_HEIGHT / 2, rect.width, BAR_HEIGHT};
    canvas_fill_rect(ui->canvas, bar, colour_faded(UI_MUTED, 0.35F));
    bar.width = head.x - bar.x;
    canvas_fill_rect(ui->canvas, bar, UI_ACCENT);
    const Kill *kill = draw_kills(ui, &track, viewer, own_team);
    canvas_fill_circle(ui->canvas, head, pointed ? 8 : 6.5F, UI_ACCENT);
    canvas_fill_circle(ui->canvas, head, pointed ? 5 : 4, UI_INK);
    if (pointed) {
        draw_tip(ui, &track, kill);
    }
}

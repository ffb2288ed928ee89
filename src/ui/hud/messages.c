// Lines that come and go: the radio, the feed of losses, and notices.
#include "ui/hud/blocks.h"

enum {
    MOST_CHAT_LINES = 5,
    MOST_RADIO_LINES = 3,
    MOST_FEED_LINES = 5
};

#define CHAT_SECONDS 12.0
#define RADIO_SECONDS 6.0
#define LINE_GAP 4.0F
#define FEED_SECONDS 7.0
#define NOTICE_SECONDS 2.5
#define FADE_SECONDS 0.6
#define FEED_PITCH 19.0F
#define SPEAKER_HEIGHT 13.0F

// Whole until its last moments; nothing for a line that was never written.
static float opacity_of(const Pen *pen, const Line *line, double seconds)
{
    if (!line->text[0]) {
        return 0;
    }
    return float_min(pen_fade(pen, line->time, seconds) * (float)(seconds / FADE_SECONDS), 1);
}

static void draw_radio_line(const Pen *pen, Rect box, const Line *line, const TextStyle *style)
{
    Colour colour = pen_allegiance_colour(pen, line->subject.allegiance);
    Colour plate = colour_faded(pen->theme->plate, 0.9F);
    canvas_gradient_across(pen->canvas, box, plate, colour_faded(plate, 0));
    canvas_fill_rect(pen->canvas, (Rect){box.x, box.y, 2, box.height}, colour_faded(colour, 0.8F));
    Rect text = {box.x + PLATE_PADDING, box.y + 2, box.width - PLATE_PADDING, 0};
    if (line->subject.text[0]) {
        TextStyle speaker = pen_text(SMALL_TEXT, colour, ALIGN_LEFT);
        speaker.max_width = text.width - 12;
        vec2s at = vec2_at(text.x, text.y + SPEAKER_HEIGHT / 2 + 1);
        pen_symbol(pen, vec2_moved(at, 3, 0), 3.2F, line->subject.allegiance, true, colour);
        canvas_text(pen->canvas, vec2_moved(at, 11, 0), &speaker, line->subject.text);
        text.y += SPEAKER_HEIGHT;
    }
    canvas_paragraph(pen->canvas, text, style, line->text);
}

// Stacks lines upwards from the bottom of `room`, newest first, and leaves what is left of it.
static void stack_lines(const Pen *pen, Rect *room, const Log *log, int most, double seconds)
{
    TextStyle style = pen_text(BODY_TEXT, pen->theme->ink, ALIGN_LEFT);
    for (int i = 0; i < most; i++) {
        const Line *line = &log->lines[i];
        float opacity = opacity_of(pen, line, seconds);
        float height =
            canvas_paragraph_height(pen->canvas, room->width - PLATE_PADDING, &style, line->text) +
            (line->subject.text[0] ? SPEAKER_HEIGHT : 0) + LINE_GAP;
        if (opacity <= 0 || height > room->height) {
            break;
        }
        room->height -= height;
        canvas_set_opacity(pen->canvas, opacity);
        draw_radio_line(pen, (Rect){room->x, room->y + room->height, room->width, height}, line,
                        &style);
        room->height -= LINE_GAP;
    }
    canvas_set_opacity(pen->canvas, 1);
}

// People come first, so that a talkative battle never pushes out what one of them said.
void hud_draw_radio(const Pen *pen)
{
    Rect room = pen->layout.radio;
    stack_lines(pen, &room, &pen->memory->chat, MOST_CHAT_LINES, CHAT_SECONDS);
    stack_lines(pen, &room, &pen->memory->radio, MOST_RADIO_LINES, RADIO_SECONDS);
}

// Draws leftwards from `at`, and moves it on.
static void draw_feed_name(const Pen *pen, vec2s *at, const Name *name)
{
    Colour colour = pen_allegiance_colour(pen, name->allegiance);
    TextStyle style = pen_text(BODY_TEXT, colour, ALIGN_RIGHT);
    style.typeface = name->allegiance == ALLEGIANCE_SELF ? TYPEFACE_BOLD : TYPEFACE_REGULAR;
    style.max_width = 84;
    at->x -= canvas_text(pen->canvas, *at, &style, name->text) + 7;
    if (name->allegiance != ALLEGIANCE_SELF) {
        pen_symbol(pen, *at, 3.2F, name->allegiance, true, colour);
        at->x -= 10;
    }
}

void hud_draw_feed(const Pen *pen)
{
    Rect room = pen->layout.feed;
    TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_RIGHT);
    for (int i = 0; i < MOST_FEED_LINES; i++) {
        const Line *line = &pen->memory->feed.lines[i];
        float opacity = opacity_of(pen, line, FEED_SECONDS);
        if (opacity <= 0) {
            break;
        }
        canvas_set_opacity(pen->canvas, opacity);
        Rect row = {room.x, room.y + FEED_PITCH * (float)i, room.width, FEED_PITCH - 1};
        canvas_gradient_across(pen->canvas, row, colour_faded(pen->theme->plate, 0),
                               pen->theme->plate);
        vec2s at = vec2_at(row.x + row.width - 6, row.y + row.height / 2);
        if (line->object.text[0]) {
            draw_feed_name(pen, &at, &line->object);
        }
        at.x -= canvas_text(pen->canvas, at, &style, line->text) + 6;
        draw_feed_name(pen, &at, &line->subject);
    }
    canvas_set_opacity(pen->canvas, 1);
}

void hud_draw_notice(const Pen *pen)
{
    const Line *notice = &pen->memory->notice;
    double wait = pen->view->report.respawn_in;
    if (!pen->own && wait > 0) {
        char text[VIEW_NAME_SIZE];
        text_format(text, sizeof text, "New ship in %.0f", ceil(wait));
        pen_caption(pen, rect_centre(pen->layout.radar), LARGE_TEXT + 3, pen->theme->ink, text);
    }
    float opacity = opacity_of(pen, notice, NOTICE_SECONDS);
    if (opacity > 0) {
        pen_caption(pen, rect_centre(pen->layout.notice), BODY_TEXT,
                    colour_faded(pen->theme->ink, opacity), notice->text);
    }
}

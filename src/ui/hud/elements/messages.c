// Lines that come and go: the radio, the feed of losses, notices and advice.
#include "ui/hud/elements/elements.h"

enum {
    MOST_FEED_LINES = 5
};

#define LINE_GAP 4.0F
#define FEED_SECONDS 7.0
#define NOTICE_SECONDS 2.5
#define ADVICE_SECONDS 7.0
#define FEED_PITCH 19.0F
#define SPEAKER_HEIGHT 13.0F

// How the lines of one log are shown.
typedef struct Channel {
    int most_lines;
    double seconds;
    bool is_story; // it stands out, and only its text may name keys
} Channel;

static const Channel STORY = {2, 14, true};
static const Channel CHAT = {5, 12, false};
static const Channel RADIO = {3, 6, false};

static void draw_speaker(const Pen *pen, Rect box, const Line *line, bool is_story)
{
    const Theme *theme = pen->theme;
    Colour colour =
        is_story ? theme->caution : pen_allegiance_colour(pen, line->subject.allegiance);
    Colour plate = is_story ? theme->cover : colour_faded(theme->plate, 0.9F);
    canvas_gradient_across(pen->canvas, box, plate, is_story ? plate : colour_faded(plate, 0));
    canvas_fill_rect(pen->canvas, (Rect){box.x, box.y, is_story ? 3 : 2, box.height},
                     colour_faded(colour, 0.8F));
    if (!line->subject.text[0]) {
        return;
    }
    TextStyle style = pen_text(SMALL_TEXT, colour, ALIGN_LEFT);
    style.max_width = box.width - 3 * PLATE_PADDING;
    vec2s at = vec2_at(box.x + PLATE_PADDING, box.y + SPEAKER_HEIGHT / 2 + 3);
    if (is_story) {
        style.typeface = TYPEFACE_BOLD;
        at.y += 2;
    } else {
        pen_symbol(pen, vec2_moved(at, 3, 0), 3.2F, line->subject.allegiance, true, colour);
        at.x += 11;
    }
    canvas_text(pen->canvas, at, &style, line->subject.text);
}

// Stacks lines upwards from the bottom of `room`, newest first, and leaves what is left of it.
static void stack_lines(const Pen *pen, Rect *room, const Log *log, const Channel *channel)
{
    bool is_story = channel->is_story;
    const KeyNames *names = &pen->frame->key_names;
    TextStyle style = pen_text(is_story ? BODY_TEXT + 1 : BODY_TEXT, pen->theme->ink, ALIGN_LEFT);
    float margin = is_story ? 5 : 2;
    Rect text = {room->x + PLATE_PADDING, 0, room->width - 1.5F * PLATE_PADDING, 0};
    for (int i = 0; i < channel->most_lines; i++) {
        const Line *line = &log->lines[i];
        float opacity = pen_line_opacity(pen, line, channel->seconds);
        float heading = margin + (line->subject.text[0] ? SPEAKER_HEIGHT : 0);
        float height =
            heading + margin +
            (is_story ? key_text_size(pen->canvas, text.width, &style, names, line->text).y
                      : canvas_paragraph_height(pen->canvas, text.width, &style, line->text));
        if (opacity <= 0 || (height > room->height && !(is_story && i == 0))) {
            break;
        }
        room->height -= height;
        text.y = room->y + room->height + heading;
        canvas_set_opacity(pen->canvas, opacity);
        draw_speaker(pen, (Rect){room->x, text.y - heading, room->width, height}, line, is_story);
        if (is_story) {
            key_text_draw(pen->canvas, text, &style, names, line->text);
        } else {
            canvas_paragraph(pen->canvas, text, &style, line->text);
        }
        room->height -= LINE_GAP;
    }
    canvas_set_opacity(pen->canvas, 1);
}

// The mission and then people come first, so that a talkative battle never pushes them out.
void hud_draw_radio(const Pen *pen)
{
    Rect room = pen->layout.radio;
    stack_lines(pen, &room, &pen->memory->story, &STORY);
    stack_lines(pen, &room, &pen->memory->chat, &CHAT);
    stack_lines(pen, &room, &pen->memory->radio, &RADIO);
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

void hud_draw_feed(const Pen *pen, float room_taken)
{
    Rect room = pen->layout.feed;
    room.y += room_taken;
    room.height -= room_taken;
    TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_RIGHT);
    for (int i = 0; i < MOST_FEED_LINES && FEED_PITCH * (float)(i + 1) <= room.height; i++) {
        const Line *line = &pen->memory->feed.lines[i];
        float opacity = pen_line_opacity(pen, line, FEED_SECONDS);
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

// What a player with no ship is waiting for, or can do about it.
static void draw_way_back(const Pen *pen)
{
    const ViewReport *report = &pen->view->report;
    Rect box = pen->layout.notice;
    box.y = pen->layout.radar.y;
    char text[VIEW_LINE_SIZE];
    const KeyNames *names = &pen->frame->key_names;
    char key[KEY_LABEL_SIZE];
    if (report->can_take_over && report->outcome == VIEW_UNDECIDED && names->find &&
        names->find(names, "take_over", key)) {
        box.y += pen_key_caption(pen, box, LARGE_TEXT + 3, pen->theme->ink,
                                 "Press {take_over} to take over a ship");
    }
    if (report->respawn_in > 0) {
        text_format(text, sizeof text, "Respawning in %.0f s", ceil(report->respawn_in));
        pen_key_caption(pen, box, LARGE_TEXT, pen->theme->ink, text);
    } else if (report->take_over_in > 0 && report->outcome == VIEW_UNDECIDED) {
        text_format(text, sizeof text, "%s mission fails in %.0f s",
                    report->can_take_over ? "The" : "Unless a friendly ship arrives, the",
                    ceil(report->take_over_in));
        pen_key_caption(pen, box, LARGE_TEXT, pen->theme->caution, text);
    }
}

// It names the key only if the player has one for it.
static void draw_time_compression(const Pen *pen)
{
    const HudFrame *frame = pen->frame;
    char key[KEY_LABEL_SIZE];
    bool has_key =
        frame->key_names.find && frame->key_names.find(&frame->key_names, "time_compression", key);
    if (frame->speed > 1) {
        char text[VIEW_LINE_SIZE];
        text_format(text, sizeof text, "Time ×%u%s", frame->speed,
                    has_key ? "   {time_compression} Normal time" : "");
        pen_key_caption(pen, pen->layout.notice, LARGE_TEXT, pen->theme->caution, text);
    } else if (frame->offers_time_compression && has_key) {
        pen_key_caption(pen, pen->layout.notice, SMALL_TEXT, pen->theme->ink,
                        "{time_compression} Speed up time");
    }
}

void hud_draw_notice(const Pen *pen)
{
    const Line *notice = &pen->memory->notice;
    if (!pen->own) {
        draw_way_back(pen);
    }
    float opacity = pen_line_opacity(pen, notice, NOTICE_SECONDS);
    if (opacity > 0) {
        Allegiance tone = notice->subject.allegiance;
        Colour colour =
            tone == ALLEGIANCE_NEUTRAL ? pen->theme->ink : pen_allegiance_colour(pen, tone);
        pen_caption(pen, rect_centre(pen->layout.notice), BODY_TEXT, colour_faded(colour, opacity),
                    notice->text);
    } else if (pen->own) {
        draw_time_compression(pen);
    }
}

void hud_draw_advice(const Pen *pen, float room_taken)
{
    const Advice *advice = &pen->memory->advice;
    float opacity = float_min(10 * pen_fade(pen, advice->given[advice->latest], ADVICE_SECONDS), 1);
    if (opacity > 0 && pen->own) {
        Rect box = pen->layout.notice;
        box.y += box.height + room_taken;
        canvas_set_opacity(pen->canvas, opacity);
        pen_key_caption(pen, box, BODY_TEXT, pen->theme->caution, ADVICE_TEXTS[advice->latest]);
        canvas_set_opacity(pen->canvas, 1);
    }
}

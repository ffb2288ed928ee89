#include "ui/hud/pen_symbols.h"

#define KEYCAP_HEIGHT 14.0F
#define KEYCAP_GAP 5.0F
#define WIDEST_KEY_LABEL 62.0F

enum {
    MORALE_BARS = 5
};

TextStyle pen_text(float size, Colour colour, TextAlign align)
{
    return (TextStyle){.size = size, .colour = colour, .align = align, .shadow = true};
}

float pen_label(const Pen *pen, vec2s at, Colour colour, TextAlign align, const char *text)
{
    char capitals[VIEW_LINE_SIZE];
    hud_capitals(capitals, sizeof capitals, text);
    TextStyle style = pen_text(SMALL_TEXT - 1, colour, align);
    style.tracking = 0.8F;
    return canvas_text(pen->canvas, at, &style, capitals);
}

void pen_plate(const Pen *pen, Rect rect, Colour accent)
{
    const float accent_length = 28;
    Colour plate = pen->theme->plate;
    if (pen->is_on_dashboard) {
        return;
    }
    canvas_gradient_down(pen->canvas, rect, plate, colour_faded(plate, 0.92F));
    canvas_fill_rect(pen->canvas, (Rect){rect.x, rect.y, rect.width, THIN_LINE}, pen->theme->faint);
    canvas_fill_rect(pen->canvas, (Rect){rect.x, rect.y, accent_length, 2 * THIN_LINE}, accent);
}

void pen_veil(const Pen *pen, Rect rect, float opacity)
{
    const float fade = 50;
    Colour dark = colour_faded(pen->theme->plate, opacity);
    Colour clear = colour_faded(dark, 0);
    canvas_gradient_across(pen->canvas, (Rect){rect.x - fade, rect.y, fade, rect.height}, clear,
                           dark);
    canvas_fill_rect(pen->canvas, rect, dark);
    canvas_gradient_across(pen->canvas, (Rect){rect.x + rect.width, rect.y, fade, rect.height},
                           dark, clear);
}

void pen_cross(const Pen *pen, vec2s centre, float half_width, Colour colour)
{
    for (int slope = -1; slope <= 1; slope += 2) {
        float rise = (float)slope * half_width;
        canvas_line(pen->canvas, vec2_moved(centre, -half_width, -rise),
                    vec2_moved(centre, half_width, rise), THIN_LINE, colour);
    }
}

void pen_caption(const Pen *pen, vec2s at, float size, Colour colour, const char *text)
{
    TextStyle style = pen_text(size, colour, ALIGN_CENTRE);
    style.max_width = pen->layout.notice.width;
    float core = float_max(canvas_text_width(pen->canvas, &style, text) - 40, 0);
    pen_veil(pen, (Rect){at.x - core / 2, at.y - 0.8F * size, core, 1.6F * size},
             0.8F * colour.alpha);
    canvas_text(pen->canvas, at, &style, text);
}

float pen_key_caption(const Pen *pen, Rect box, float size, Colour colour, const char *text)
{
    TextStyle style = pen_text(size, colour, ALIGN_CENTRE);
    vec2s extent = key_text_size(pen->canvas, box.width, &style, &pen->frame->key_names, text);
    float core = float_max(extent.x - 20, 0);
    pen_veil(pen, (Rect){box.x + (box.width - core) / 2, box.y, core, extent.y + 4},
             0.9F * colour.alpha);
    box.y += 2;
    return key_text_draw(pen->canvas, box, &style, &pen->frame->key_names, text) + 4;
}

void pen_bar(const Pen *pen, Rect rect, float fraction, Colour colour)
{
    canvas_fill_rect(pen->canvas, rect, pen->theme->faint);
    rect.width *= float_clamp(fraction, 0, 1);
    canvas_fill_rect(pen->canvas, rect, colour);
}

void pen_condition(const Pen *pen, Rect rect, const ViewShip *ship)
{
    float shield_height = rect.height * 0.3F;
    pen_bar(pen, (Rect){rect.x, rect.y, rect.width, shield_height}, view_ship_shield_fraction(ship),
            pen->theme->shield);
    pen_bar(pen,
            (Rect){rect.x, rect.y + shield_height + 1, rect.width, rect.height - shield_height - 1},
            ship->hull, pen_health_colour(pen, ship->hull));
}

void pen_power_bar(const Pen *pen, Rect rect, PowerUse use)
{
    pen_bar(pen, rect, (float)input_power_share(&pen->view->cockpit.input, use), pen->theme->ink);
    Rect notch = {rect.x + rect.width / POWER_USE_COUNT, rect.y - 2, THIN_LINE, rect.height + 4};
    canvas_fill_rect(pen->canvas, notch, pen->theme->dim);
}

void pen_hull_gauge(const Pen *pen, Rect row, float hull)
{
    const float end_room = 34; // for the label, and for the number
    Colour colour = pen_health_colour(pen, hull);
    vec2s at = vec2_at(row.x, row.y + row.height / 2);
    pen_label(pen, at, pen->theme->dim, ALIGN_LEFT, "Hull");
    pen_bar(pen, (Rect){at.x + end_room, at.y - 2, row.width - 2 * end_room - 2, 4}, hull, colour);
    TextStyle style = pen_text(SMALL_TEXT, colour, ALIGN_RIGHT);
    canvas_textf(pen->canvas, vec2_moved(at, row.width, 0), &style, "%d%%", hud_percent(hull));
}

static TextStyle keycap_style(const Pen *pen)
{
    return (TextStyle){.size = SMALL_TEXT - 1,
                       .colour = pen->theme->dim,
                       .align = ALIGN_CENTRE,
                       .max_width = WIDEST_KEY_LABEL};
}

float pen_keycap_width(const Pen *pen, const char *label)
{
    TextStyle style = keycap_style(pen);
    return float_max(canvas_text_width(pen->canvas, &style, label) + 7, KEYCAP_HEIGHT) + KEYCAP_GAP;
}

float pen_keycap(const Pen *pen, vec2s at, TextAlign align, const char *label)
{
    TextStyle style = keycap_style(pen);
    float width = pen_keycap_width(pen, label) - KEYCAP_GAP;
    Rect cap = {at.x - width * (float)align / ALIGN_RIGHT, at.y - KEYCAP_HEIGHT / 2, width,
                KEYCAP_HEIGHT};
    canvas_fill_rect(pen->canvas, cap, colour_faded(pen->theme->plate, 0.6F));
    canvas_stroke_rect(pen->canvas, cap, THIN_LINE, colour_faded(pen->theme->dim, 0.4F));
    canvas_text(pen->canvas, rect_centre(cap), &style, label);
    return width + KEYCAP_GAP;
}

bool pen_key_label(const Pen *pen, Action key, char label[BINDING_LABEL_SIZE])
{
    *label = '\0';
    if (pen->frame->bindings && key != ACTION_COUNT) {
        bindings_label(pen->frame->bindings, key, pen->frame->key_names.for_pad, label);
    }
    return *label != '\0';
}

float pen_key(const Pen *pen, vec2s at, TextAlign align, Action key)
{
    char label[BINDING_LABEL_SIZE];
    return pen_key_label(pen, key, label) ? pen_keycap(pen, at, align, label) : 0;
}

float pen_key_hint(const Pen *pen, vec2s right, Action key, const char *caption)
{
    float width = pen_key(pen, right, ALIGN_RIGHT, key);
    if (width > 0) {
        TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_RIGHT);
        width += canvas_text(pen->canvas, vec2_moved(right, -width, 0), &style, caption);
    }
    return width;
}

static void draw_polygon(const Pen *pen, const vec2s *corners, size_t count, bool filled,
                         Colour colour)
{
    if (filled) {
        canvas_fill_polygon(pen->canvas, corners, count, colour);
    } else {
        canvas_stroke_polygon(pen->canvas, corners, count, 1.2F * THIN_LINE, colour);
    }
}

// The three shapes have about the same area.
void pen_symbol(const Pen *pen, vec2s at, float radius, Allegiance allegiance, bool filled,
                Colour colour)
{
    enum {
        ROUND_CORNERS = 12
    };
    bool round = allegiance == ALLEGIANCE_FRIEND || allegiance == ALLEGIANCE_SELF;
    size_t count = round ? ROUND_CORNERS : 4;
    float first_angle = allegiance == ALLEGIANCE_NEUTRAL ? (float)PI / 4 : 0;
    vec2s corners[ROUND_CORNERS];
    for (size_t i = 0; i < count; i++) {
        float angle = first_angle + (float)TAU * (float)i / (float)count;
        corners[i] = vec2_polar(at, angle, round ? radius * 0.8F : radius);
    }
    draw_polygon(pen, corners, count, filled, colour);
}

void pen_arrowhead(const Pen *pen, vec2s tip, float angle, float size, bool filled, Colour colour)
{
    const float half_spread = 0.5F;
    const vec2s corners[] = {tip, vec2_polar(tip, angle + half_spread, -size),
                             vec2_polar(tip, angle - half_spread, -size)};
    draw_polygon(pen, corners, COUNT_OF(corners), filled, colour);
}

void pen_dart(const Pen *pen, vec2s tip, float angle, float size, bool filled, Colour colour)
{
    const float half_spread = 0.42F;
    const vec2s corners[] = {tip, vec2_polar(tip, angle + half_spread, -size),
                             vec2_polar(tip, angle, -0.62F * size),
                             vec2_polar(tip, angle - half_spread, -size)};
    draw_polygon(pen, corners, COUNT_OF(corners), false, colour);
    if (filled) {
        canvas_fill_facet(pen->canvas, corners, COUNT_OF(corners), colour);
    }
}

static void draw_flag(const Pen *pen, vec2s foot, float height, Colour colour)
{
    vec2s top = vec2_moved(foot, 0, -height);
    const vec2s pennant[] = {top, vec2_moved(top, 0.72F * height, 0.28F * height),
                             vec2_moved(top, 0, 0.56F * height)};
    canvas_line(pen->canvas, foot, top, THIN_LINE + height / 24, colour);
    canvas_stroke_polygon(pen->canvas, pennant, COUNT_OF(pennant), THIN_LINE, colour);
    canvas_fill_facet(pen->canvas, pennant, COUNT_OF(pennant), colour);
}

static void draw_star(const Pen *pen, vec2s foot, float height, Colour colour)
{
    enum {
        STAR_CORNERS = 10
    };
    vec2s centre = vec2_moved(foot, 0, -0.45F * height);
    vec2s corners[STAR_CORNERS];
    for (int i = 0; i < STAR_CORNERS; i++) {
        corners[i] = vec2_polar(centre, (float)TAU * (float)i / STAR_CORNERS,
                                (i % 2 == 0 ? 0.52F : 0.23F) * height);
    }
    canvas_stroke_polygon(pen->canvas, corners, STAR_CORNERS, THIN_LINE, colour);
}

Colour pen_goal_colour(const Pen *pen, ViewMark mark)
{
    return mark == VIEW_MARK_BONUS ? pen->theme->caution : pen->theme->shield;
}

void pen_goal_mark(const Pen *pen, vec2s foot, float height, ViewMark mark)
{
    if (mark == VIEW_MARK_BONUS) {
        draw_star(pen, foot, height, pen_goal_colour(pen, mark));
    } else {
        draw_flag(pen, foot, height, pen_goal_colour(pen, mark));
    }
}

vec2s pen_arrow_ring(const Pen *pen, float angle, float outwards)
{
    vec2s radii = pen->layout.arrow_radii;
    float radius = 1 / hypotf(sinf(angle) / radii.x, cosf(angle) / radii.y);
    return vec2_polar(pen->layout.centre, angle, radius + outwards);
}

void pen_morale(const Pen *pen, vec2s at, const ViewPilot *pilot)
{
    const float pitch = 4;
    float lit = (float)pilot->band + 1;
    Colour colour = lit <= 1   ? pen->theme->hostile
                    : lit <= 2 ? pen->theme->caution
                               : pen->theme->ink;
    for (int i = 0; i < MORALE_BARS; i++) {
        float height = 3 + 1.5F * (float)i;
        Rect bar = {at.x + pitch * (float)i, at.y + 4 - height, pitch - 1, height};
        canvas_fill_rect(pen->canvas, bar, (float)i < lit ? colour : pen->theme->faint);
    }
    TextStyle style = pen_text(SMALL_TEXT, lit <= 2 ? colour : pen->theme->dim, ALIGN_LEFT);
    canvas_text(pen->canvas, vec2_moved(at, pitch * MORALE_BARS + 4, 0), &style, pilot->mood);
}

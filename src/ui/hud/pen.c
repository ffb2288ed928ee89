#include "ui/hud/pen.h"

#include <ctype.h>

#define THROBS_A_SECOND 1.8
#define REDUCED_FLASH_STRENGTH 0.35F
#define REDUCED_FLASH_SLOWING 3.0
#define LINE_FADE_SECONDS 0.6
#define HURT_FRACTION 0.7F
#define FAILING_FRACTION 0.35F
#define KEYCAP_HEIGHT 14.0F
#define KEYCAP_GAP 5.0F
#define WIDEST_KEY_LABEL 62.0F

enum {
    MORALE_BARS = 5
};

// clang-format off
#define SHARED_COLOURS \
    .ink = {0.88F, 0.95F, 1.00F, 0.96F}, .dim = {0.68F, 0.80F, 0.92F, 0.85F}, \
    .faint = {0.62F, 0.80F, 1.00F, 0.22F}, .plate = {0.01F, 0.03F, 0.07F, 0.76F}, \
    .cover = {0.01F, 0.03F, 0.07F, 0.88F}, .neutral = {0.80F, 0.80F, 0.76F, 0.90F}

static const Theme THEMES[PALETTE_COUNT] = {
    [PALETTE_STANDARD] = {SHARED_COLOURS,
        .shield = {0.36F, 0.80F, 1.00F, 1}, .friendly = {0.42F, 0.94F, 0.80F, 1},
        .hostile = {1.00F, 0.49F, 0.40F, 1}, .caution = {1.00F, 0.83F, 0.36F, 1}},
    [PALETTE_RED_GREEN] = {SHARED_COLOURS,
        .shield = {0.45F, 0.75F, 1.00F, 1}, .friendly = {0.40F, 0.68F, 1.00F, 1},
        .hostile = {1.00F, 0.56F, 0.08F, 1}, .caution = {1.00F, 0.96F, 0.52F, 1}},
    [PALETTE_BLUE_YELLOW] = {SHARED_COLOURS,
        .shield = {0.30F, 0.90F, 0.92F, 1}, .friendly = {0.30F, 0.90F, 0.92F, 1},
        .hostile = {1.00F, 0.40F, 0.42F, 1}, .caution = {1.00F, 0.76F, 0.86F, 1}},
};
// clang-format on

// The nearest so many contacts, nearest first.
typedef struct Shortlist {
    Contact *contacts;
    uint32_t count;
    uint32_t capacity;
} Shortlist;

static void offer_contact(Shortlist *list, Contact contact)
{
    if (list->count == list->capacity) {
        if (contact.range >= list->contacts[list->count - 1].range) {
            return;
        }
        list->count--;
    }
    uint32_t place = list->count++;
    for (; place > 0 && list->contacts[place - 1].range > contact.range; place--) {
        list->contacts[place] = list->contacts[place - 1];
    }
    list->contacts[place] = contact;
}

// Each kind has places of its own, or a crowd of friends or of rocks would hide the enemy.
static void gather_contacts(Pen *pen)
{
    const View *view = pen->view;
    Contact found[3][HUD_CONTACTS_OF_A_KIND];
    Shortlist kinds[3];
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        kinds[kind] = (Shortlist){found[kind], 0, HUD_CONTACTS_OF_A_KIND};
    }
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (view_ship_is_present(ship) && ship->sensed && ship != pen->own) {
            bool scenery = view_model_of(view, ship)->role == ROLE_SCENERY;
            bool hostile = hud_allegiance(view, ship) == ALLEGIANCE_HOSTILE;
            DVec3 position =
                dvec3_lerp(ship->previous.position, ship->current.position, view->blend);
            offer_contact(&kinds[scenery ? 2 : hostile],
                          (Contact){ship, position, dvec3_distance(position, pen->eye.position)});
        }
    }
    Shortlist all = {pen->contacts, 0, COUNT_OF(pen->contacts)};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (uint32_t i = 0; i < kinds[kind].count; i++) {
            offer_contact(&all, found[kind][i]);
        }
    }
    pen->contact_count = all.count;
}

void pen_begin(Pen *pen, Canvas *canvas, const HudFrame *frame, const HudMemory *memory)
{
    const View *view = frame->view;
    Rect bounds = canvas_bounds(canvas);
    float scale = canvas_scale(canvas);
    HudPalette palette = frame->options.palette;
    *pen = (Pen){
        .canvas = canvas,
        .frame = frame,
        .view = view,
        .memory = memory,
        .theme = &THEMES[palette < PALETTE_COUNT ? palette : PALETTE_STANDARD],
        .layout = hud_layout(bounds.width * scale, bounds.height * scale, frame->options.scale),
        .own = view_own_ship(view),
        .target = view_find_present(view, view->cockpit.target.ship),
    };
    pen->eye = pen->own ? view_ship_pose(view, pen->own)
                        : (Pose){frame->camera->position, frame->camera->orientation};
    gather_contacts(pen);
}

Spot pen_project(const Pen *pen, DVec3 point)
{
    const Camera *camera = pen->frame->camera;
    double height = (double)pen->layout.screen.height;
    ScreenPoint seen = camera_project(camera, (double)pen->layout.screen.width, height, point);
    double magnification = camera_focal_length(camera, height) / scalar_max(seen.depth, 1);
    return (Spot){vec2_at(seen.x, seen.y), seen.on_screen, seen.depth > 0, (float)magnification};
}

float pen_fade(const Pen *pen, double time, double seconds)
{
    return (float)scalar_clamp(1 - (pen->memory->now - time) / seconds, 0, 1);
}

float pen_flash(const Pen *pen, double time, double seconds)
{
    if (pen->frame->options.reduced_flashing) {
        return REDUCED_FLASH_STRENGTH * pen_fade(pen, time, seconds * REDUCED_FLASH_SLOWING);
    }
    return pen_fade(pen, time, seconds);
}

float pen_line_opacity(const Pen *pen, const Line *line, double seconds)
{
    float left = pen_fade(pen, line->time, seconds) * (float)(seconds / LINE_FADE_SECONDS);
    return line->text[0] ? float_min(left, 1) : 0;
}

float pen_throb(const Pen *pen)
{
    if (pen->frame->options.reduced_flashing) {
        return 1;
    }
    return (float)(0.8 + 0.2 * cos(pen->memory->now * TAU * THROBS_A_SECOND));
}

Colour pen_allegiance_colour(const Pen *pen, Allegiance allegiance)
{
    const Theme *theme = pen->theme;
    const Colour colours[] = {[ALLEGIANCE_NEUTRAL] = theme->neutral,
                              [ALLEGIANCE_FRIEND] = theme->friendly,
                              [ALLEGIANCE_HOSTILE] = theme->hostile,
                              [ALLEGIANCE_SELF] = theme->ink};
    return colours[allegiance];
}

Colour pen_health_colour(const Pen *pen, float fraction)
{
    if (fraction < FAILING_FRACTION) {
        return pen->theme->hostile;
    }
    return fraction < HURT_FRACTION ? pen->theme->caution : pen->theme->ink;
}

TextStyle pen_text(float size, Colour colour, TextAlign align)
{
    return (TextStyle){.size = size, .colour = colour, .align = align, .shadow = true};
}

float pen_label(const Pen *pen, vec2s at, Colour colour, TextAlign align, const char *text)
{
    char capitals[VIEW_LINE_SIZE];
    text_copy(capitals, sizeof capitals, text);
    for (char *letter = capitals; *letter; letter++) {
        *letter = *letter > 0 ? (char)toupper(*letter) : *letter;
    }
    TextStyle style = pen_text(SMALL_TEXT - 1, colour, align);
    style.tracking = 0.8F;
    return canvas_text(pen->canvas, at, &style, capitals);
}

void pen_plate(const Pen *pen, Rect rect, Colour accent)
{
    const float accent_length = 28;
    Colour plate = pen->theme->plate;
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

float pen_key(const Pen *pen, vec2s at, TextAlign align, HudKey key)
{
    const char *label = pen->frame->keys[key];
    return label && label[0] ? pen_keycap(pen, at, align, label) : 0;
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

void pen_flag(const Pen *pen, vec2s foot, float height, Colour colour)
{
    vec2s top = vec2_moved(foot, 0, -height);
    const vec2s pennant[] = {top, vec2_moved(top, 0.72F * height, 0.28F * height),
                             vec2_moved(top, 0, 0.56F * height)};
    canvas_line(pen->canvas, foot, top, THIN_LINE + height / 24, colour);
    canvas_stroke_polygon(pen->canvas, pennant, COUNT_OF(pennant), THIN_LINE, colour);
    canvas_fill_facet(pen->canvas, pennant, COUNT_OF(pennant), colour);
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

void hud_format_range(char text[HUD_NUMBER_SIZE], double metres)
{
    if (metres < 999.5) {
        text_format(text, HUD_NUMBER_SIZE, "%.0f m", metres);
    } else {
        text_format(text, HUD_NUMBER_SIZE, "%.*f km", metres < 9950 ? 1 : 0, metres / 1000);
    }
}

int hud_percent(float fraction)
{
    return scalar_round((double)fraction * 100, fraction > 0 ? 1 : 0, fraction < 1 ? 99 : 100);
}

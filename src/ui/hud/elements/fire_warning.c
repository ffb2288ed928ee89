// Above the reticle, while the ship is being hurt: from which side, by what, and the answer to it.
#include "ui/hud/elements/elements.h"

#define SHOWN_SECONDS 3.0
#define HEIGHT 42.0F
#define ROW_PITCH 19.0F
#define GAP 10.0F
#define PADDING 10.0F
#define LONGEST_SOURCE 240.0F

void hud_draw_fire_warning(const Pen *pen)
{
    const IncomingFire *fire = &pen->memory->incoming;
    float opacity = float_min(6 * pen_fade(pen, fire->time, SHOWN_SECONDS), 1);
    const ViewShip *ship = view_find_ship(pen->view, pen->view->cockpit.ship);
    if (opacity <= 0 || !ship || (!pen->own && ship->status != SHIP_DESTROYED)) {
        return;
    }
    bool wounded = pen_fade(pen, pen->memory->hull_hit, SHOWN_SECONDS / 2) > 0;
    Colour colour = wounded ? pen->theme->hostile : pen->theme->caution;
    TextStyle bold = pen_text(BODY_TEXT + 1, colour, ALIGN_LEFT);
    bold.typeface = TYPEFACE_BOLD;
    TextStyle plain = pen_text(BODY_TEXT, pen->theme->ink, ALIGN_LEFT);
    const char *headline = incoming_fire_headline(fire, pen->own);
    Remedy remedy = pen->own ? incoming_fire_remedy(fire, pen->view, pen->own)
                             : (Remedy){ACTION_COUNT, "Your ship was destroyed"};
    char key[BINDING_LABEL_SIZE];
    bool has_key = pen_key_label(pen, remedy.key, key);

    Canvas *canvas = pen->canvas;
    float source = float_min(canvas_text_width(canvas, &plain, fire->source), LONGEST_SOURCE);
    float upper = canvas_text_width(canvas, &bold, headline) + GAP + source;
    float lower =
        (has_key ? pen_keycap_width(pen, key) : 0) + canvas_text_width(canvas, &plain, remedy.text);
    float width = float_max(upper, lower) + 2 * PADDING;
    vec2s foot = vec2_moved(pen->layout.centre, 0, -pen->layout.gauge_radius);
    Rect box = {foot.x - width / 2, foot.y - HEIGHT, width, HEIGHT};
    canvas_set_opacity(canvas, opacity);
    canvas_fill_rect(canvas, box, pen->theme->plate);
    canvas_stroke_rect(canvas, box, THIN_LINE, colour_faded(colour, 0.6F));

    vec2s at = vec2_at(foot.x - upper / 2, box.y + (HEIGHT - ROW_PITCH) / 2);
    at.x += canvas_text(canvas, at, &bold, headline) + GAP;
    plain.max_width = LONGEST_SOURCE;
    canvas_text(canvas, at, &plain, fire->source);
    at = vec2_at(foot.x - lower / 2, at.y + ROW_PITCH);
    at.x += has_key ? pen_keycap(pen, at, ALIGN_LEFT, key) : 0;
    canvas_text(canvas, at, &plain, remedy.text);
    canvas_set_opacity(canvas, 1);
}

// The middle of the screen: where the guns point, what they hit, and what hits the viewer.
#include "ui/hud/elements/elements.h"

#define STRIKE_SECONDS 0.22
#define KILL_SECONDS 0.6
#define FEAT_SECONDS 2.2
#define BLOW_SECONDS 1.1
#define WOUND_SECONDS 0.45
#define RETICLE_RADIUS 11.0F
#define AIM_RADIUS 19.0F

static Spot spot_along(const Pen *pen, DVec3 direction)
{
    return pen_project(pen,
                       dvec3_add_scaled(pen->eye.position, direction, pen->memory->convergence));
}

Spot hud_reticle_spot(const Pen *pen)
{
    return spot_along(pen, quat_rotate(pen->eye.orientation, DVEC3_FORWARD));
}

// Four strokes that point at `centre`, the first from `angle`.
static void draw_rays(const Pen *pen, vec2s centre, float angle, vec2s radii, float width,
                      Colour colour)
{
    for (int i = 0; i < 4; i++) {
        float ray = angle + (float)i * (float)PI / 2;
        canvas_line(pen->canvas, vec2_polar(centre, ray, radii.x), vec2_polar(centre, ray, radii.y),
                    width, colour);
    }
}

// Short strokes for a shield, grey dots for armour, long strokes for the hull, and a wide cross for
// a kill.
static void draw_strikes(const Pen *pen, vec2s at)
{
    const RecentEvents *memory = pen->memory;
    const Theme *theme = pen->theme;
    const float diagonal = (float)PI / 4;
    double slowing = pen->frame->options.reduced_flashing ? 3 : 1;
    float shield = pen_fade(pen, memory->struck_shield, STRIKE_SECONDS * slowing);
    float armour = pen_fade(pen, memory->struck_armour, STRIKE_SECONDS * slowing);
    float hull = pen_fade(pen, memory->struck_hull, STRIKE_SECONDS * slowing);
    float kill = pen_fade(pen, memory->killed, KILL_SECONDS);
    draw_rays(pen, at, diagonal, vec2_at(14, 19), FIRM_LINE, colour_faded(theme->shield, shield));
    draw_rays(pen, at, diagonal, vec2_at(14, 17), 3, colour_faded(theme->dim, armour));
    draw_rays(pen, at, diagonal, vec2_at(14, 24), 2, colour_faded(theme->caution, hull));
    draw_rays(pen, at, diagonal, vec2_at(26 - 10 * kill, 40 - 10 * kill), 2.6F,
              colour_faded(theme->hostile, sqrtf(kill)));
}

static void draw_feat(const Pen *pen)
{
    const Line *feat = &pen->memory->feat;
    float opacity = float_min(4 * pen_fade(pen, feat->time, FEAT_SECONDS), 1);
    if (opacity > 0) {
        char text[VIEW_LINE_SIZE];
        text_format(text, sizeof text, "%s %s", feat->subject.text, feat->text);
        vec2s at = vec2_moved(pen->layout.centre, 0, -pen->layout.hit_radius - 26);
        pen_caption(pen, at, BODY_TEXT, colour_faded(pen->theme->caution, opacity), text);
    }
}

// A ring where the mouse is, and a trail of dots from the nose while the ship is still turning.
static void draw_steering(const Pen *pen, Spot nose)
{
    const HudFrame *frame = pen->frame;
    const float dot_pitch = 9;
    const int most_dots = 40;
    vec2s from = nose.at;
    vec2s aim = pen->layout.centre;
    if (frame->steering == HUD_STEERING_AIM_POINT) {
        Spot spot = spot_along(pen, frame->aim_direction);
        if (!spot.on_screen) {
            return;
        }
        aim = spot.at;
    } else {
        from = aim;
        aim = vec2_moved(aim, frame->stick.x * pen->layout.gauge_radius,
                         -frame->stick.y * pen->layout.gauge_radius);
    }
    canvas_stroke_circle(pen->canvas, aim, AIM_RADIUS, THIN_LINE,
                         colour_faded(pen->theme->ink, 0.6F));
    float gap = glms_vec2_distance(from, aim) - AIM_RADIUS - 2 * RETICLE_RADIUS;
    for (int dot = 1; dot <= most_dots && (float)dot * dot_pitch < gap; dot++) {
        vec2s at = vec2_polar(aim, vec2_bearing(aim, from), AIM_RADIUS + (float)dot * dot_pitch);
        canvas_fill_circle(pen->canvas, at, 0.9F, colour_faded(pen->theme->ink, 0.5F));
    }
}

// Where the ship is really going, once that is not where it points.
static void draw_drift(const Pen *pen, Spot nose)
{
    const double least_speed = 5;
    const float radius = 4;
    Spot spot = spot_along(pen, dvec3_direction(pen->own->velocity, DVEC3_ZERO));
    float apart = glms_vec2_distance(spot.at, nose.at);
    if (!spot.on_screen || dvec3_length(pen->own->velocity) < least_speed ||
        !input_holds(&pen->view->cockpit.input, BUTTON_ASSIST_OFF)) {
        return;
    }
    Colour colour = colour_faded(pen->theme->dim, float_clamp(apart / 20 - 1, 0, 1));
    canvas_stroke_circle(pen->canvas, spot.at, radius, THIN_LINE, colour);
    for (int i = -1; i <= 1; i++) {
        float angle = (float)i * (float)PI / 2;
        canvas_line(pen->canvas, vec2_polar(spot.at, angle, radius),
                    vec2_polar(spot.at, angle, 2.4F * radius), THIN_LINE, colour);
    }
}

void hud_draw_reticle(const Pen *pen)
{
    Spot nose = hud_reticle_spot(pen);
    if (pen->frame->steering != HUD_STEERING_NONE) {
        draw_steering(pen, nose);
    }
    draw_drift(pen, nose);
    draw_feat(pen);
    if (!nose.on_screen || pen->frame->sight) {
        return;
    }
    const ViewCockpit *cockpit = &pen->view->cockpit;
    bool silent = cockpit->gun_count > 0 && cockpit->working_guns == 0;
    Colour colour = silent ? pen->theme->hostile : pen->theme->ink;
    draw_rays(pen, nose.at, 0, vec2_at(RETICLE_RADIUS - 3, RETICLE_RADIUS + 3), FIRM_LINE, colour);
    canvas_fill_circle(pen->canvas, nose.at, 1.3F, colour);
    draw_strikes(pen, nose.at);
}

static void draw_wound(const Pen *pen)
{
    float flash = pen_fade(pen, pen->memory->hull_hit, WOUND_SECONDS);
    if (flash <= 0 || pen->frame->options.reduced_flashing) {
        return;
    }
    Rect edge = pen->layout.screen;
    edge.width = edge.height / 7;
    Colour strong = colour_faded(pen->theme->hostile, 0.28F * flash);
    canvas_gradient_across(pen->canvas, edge, strong, colour_faded(strong, 0));
    edge.x = pen->layout.screen.width - edge.width;
    canvas_gradient_across(pen->canvas, edge, colour_faded(strong, 0), strong);
}

// Laid out like the shield square: ahead is up and astern is down. The steeper a blow, the wider
// its arc, and one that reached the hull has a spike.
void hud_draw_blows(const Pen *pen)
{
    draw_wound(pen);
    for (int i = 0; i < HUD_BLOWS; i++) {
        const DamageIndicator *blow = &pen->memory->blows[i];
        float opacity = pen_flash(pen, blow->time, BLOW_SECONDS);
        if (opacity <= 0) {
            continue;
        }
        DVec3 source = quat_unrotate(pen->eye.orientation, blow->source);
        float angle = (float)atan2(source.x, -source.z);
        float spread = float_lerp(0.3F, (float)PI, (float)pow(source.y, 32));
        float radius = pen->layout.hit_radius;
        Colour colour =
            colour_faded(blow->reached_hull ? pen->theme->hostile : pen->theme->shield, opacity);
        canvas_arc(pen->canvas, pen->layout.centre, radius, angle - spread, angle + spread,
                   blow->reached_hull ? 3.5F : 2.2F, colour);
        if (blow->reached_hull) {
            pen_arrowhead(pen, vec2_polar(pen->layout.centre, angle, radius + 10), angle, 9, true,
                          colour);
        }
    }
}

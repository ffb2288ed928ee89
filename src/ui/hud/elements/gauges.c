// The arcs on either side of the reticle: speed and boost on the left, gun energy on the right.
#include "ui/hud/elements/elements.h"

#define HALF_SWEEP 0.42F // radians
#define LOW_CHARGE 0.2F
#define LABEL_PITCH 13.0F

typedef enum Flank {
    FLANK_LEFT = -1,
    FLANK_RIGHT = 1
} Flank;

// A share of 0 is at the bottom of the arc.
static float angle_at(Flank flank, float share)
{
    return (float)flank * ((float)PI / 2 + HALF_SWEEP * (1 - 2 * float_clamp(share, 0, 1)));
}

static vec2s point_at(const Pen *pen, Flank flank, float share, float outwards)
{
    return vec2_polar(pen->layout.centre, angle_at(flank, share),
                      pen->layout.gauge_radius + outwards);
}

static void draw_arc(const Pen *pen, Flank flank, float outwards, float share, float width,
                     Colour colour)
{
    float radius = pen->layout.gauge_radius + outwards;
    canvas_arc(pen->canvas, pen->layout.centre, radius, angle_at(flank, share), angle_at(flank, 1),
               width, pen->theme->faint);
    if (share > 0) {
        canvas_arc(pen->canvas, pen->layout.centre, radius, angle_at(flank, 0),
                   angle_at(flank, share), width, colour);
    }
}

static void draw_tick(const Pen *pen, Flank flank, float share, Colour colour)
{
    canvas_line(pen->canvas, point_at(pen, flank, share, 2), point_at(pen, flank, share, 6),
                THIN_LINE, colour);
}

static void draw_modes(const Pen *pen, vec2s at)
{
    const Theme *theme = pen->theme;
    const ViewCockpit *cockpit = &pen->view->cockpit;
    char boost[HUD_NUMBER_SIZE];
    text_format(boost, sizeof boost, "Boost %d%%", hud_percent(cockpit->boost_charge));
    const struct {
        bool shown;
        const char *text;
        Colour colour;
    } modes[] = {
        {cockpit->boost_charge < 1, boost, cockpit->boost_spent ? theme->caution : theme->shield},
        {pen->own->throttle < 0, "Reverse", theme->caution},
        {input_holds(&cockpit->input, BUTTON_ASSIST_OFF), "Assist off", theme->caution},
        {pen->frame->matching_speed, "Matching speed", theme->dim},
    };
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (modes[i].shown) {
            at.y += LABEL_PITCH;
            pen_label(pen, at, modes[i].colour, ALIGN_RIGHT, modes[i].text);
        }
    }
}

// The arc ends at the boosted speed. The tick is full throttle, and the pointer the throttle as
// set.
static void draw_speed(const Pen *pen)
{
    const Theme *theme = pen->theme;
    const ViewCockpit *cockpit = &pen->view->cockpit;
    float speed = (float)dvec3_length(pen->own->velocity);
    float full_scale = float_max(float_max(cockpit->boost_speed, cockpit->top_speed), 1);
    float cruise = cockpit->top_speed / full_scale;
    float throttle = float_max(pen->own->throttle, 0) * cruise;
    draw_arc(pen, FLANK_LEFT, 0, speed / full_scale, 2.4F, colour_faded(theme->ink, 0.85F));
    draw_tick(pen, FLANK_LEFT, cruise, theme->dim);
    pen_arrowhead(pen, point_at(pen, FLANK_LEFT, throttle, 3),
                  angle_at(FLANK_LEFT, throttle) + (float)PI, 7, true, theme->ink);
    if (cockpit->boost_speed > cockpit->top_speed) {
        bool low = cockpit->boost_spent || cockpit->boost_charge < LOW_CHARGE;
        draw_arc(pen, FLANK_LEFT, -5.5F, cockpit->boost_charge, 1.4F,
                 low ? theme->caution : colour_faded(theme->shield, 0.85F));
    }
    vec2s at = point_at(pen, FLANK_LEFT, 0.5F, 16);
    TextStyle style = pen_text(LARGE_TEXT, theme->ink, ALIGN_RIGHT);
    canvas_textf(pen->canvas, vec2_moved(at, 0, -5), &style, "%.0f", (double)speed);
    style = pen_text(SMALL_TEXT, colour_faded(theme->ink, 0.85F), ALIGN_RIGHT);
    canvas_text(pen->canvas, vec2_moved(at, 0, 9), &style, "m/s");
    draw_modes(pen, vec2_moved(at, 0, 12));
}

static void draw_gun_energy(const Pen *pen)
{
    const Theme *theme = pen->theme;
    float charge = pen->view->cockpit.gun_charge;
    Colour colour = charge < LOW_CHARGE ? theme->caution : theme->ink;
    draw_arc(pen, FLANK_RIGHT, 0, charge, 2.4F, colour_faded(colour, 0.85F));
    vec2s at = point_at(pen, FLANK_RIGHT, 0.5F, 16);
    TextStyle style = pen_text(LARGE_TEXT, colour, ALIGN_LEFT);
    canvas_textf(pen->canvas, vec2_moved(at, 0, -5), &style, "%d%%", hud_percent(charge));
    style = pen_text(SMALL_TEXT, colour_faded(theme->ink, 0.85F), ALIGN_LEFT);
    canvas_text(pen->canvas, vec2_moved(at, 0, 9), &style, "gun energy");
}

// While the shell swells: how far it has come, and how many it would strike if let go now.
static void draw_pulse_reach(const Pen *pen)
{
    const ViewPulseGauge *pulse = &pen->view->cockpit.pulse;
    Colour colour = pulse->targets_in_band > 0 ? pen->theme->caution : pen->theme->shield;
    draw_arc(pen, FLANK_RIGHT, -5.5F, pulse->reach, 1.4F, colour);
    char text[VIEW_NAME_SIZE] = "Pulse";
    if (pulse->targets_in_band > 0) {
        text_format(text, sizeof text, "Release to hit %u", pulse->targets_in_band);
    }
    vec2s at = vec2_moved(point_at(pen, FLANK_RIGHT, 0.5F, 16), 0, 12 + LABEL_PITCH);
    pen_label(pen, at, colour, ALIGN_LEFT, text);
}

// A charged gun's or a beam's. Its label goes under the pulse's, if that is showing.
static void draw_charge(const Pen *pen)
{
    static const char *const LABELS[] = {
        [VIEW_CHARGE_COOLING] = "Cooling",
        [VIEW_CHARGE_BUILDING] = "Charging",
        [VIEW_CHARGE_FULL] = "Release to fire",
        [VIEW_CHARGE_BURNING] = "Burning",
    };
    const ViewChargeGauge *gauge = &pen->view->cockpit.charge;
    Colour colour = gauge->phase == VIEW_CHARGE_COOLING    ? pen->theme->dim
                    : gauge->phase == VIEW_CHARGE_BUILDING ? pen->theme->shield
                                                           : pen->theme->caution;
    draw_arc(pen, FLANK_RIGHT, -11, 1, 1, colour_faded(colour, 0.25F));
    draw_arc(pen, FLANK_RIGHT, -11, gauge->share, 3.4F, colour);
    float rows = pen->own->pulse.radius > 0 ? 2 : 1;
    vec2s at = vec2_moved(point_at(pen, FLANK_RIGHT, 0.5F, 16), 0, 12 + rows * LABEL_PITCH);
    pen_label(pen, at, colour, ALIGN_LEFT, LABELS[gauge->phase]);
}

void hud_draw_flight_gauges(const Pen *pen)
{
    draw_speed(pen);
    if (pen->view->cockpit.gun_count > 0) {
        draw_gun_energy(pen);
    }
    if (pen->view->cockpit.charge.phase != VIEW_CHARGE_IDLE) {
        draw_charge(pen);
    }
    if (pen->own->pulse.radius > 0) {
        draw_pulse_reach(pen);
    }
}

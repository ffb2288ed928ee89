// The instruments as they are seen from inside a ship: each block of the flat HUD's bottom row is
// drawn onto one of the dashboard's screens, and falters as the system behind that screen does.
#include "render/cockpit/cockpit_state.h"
#include "render/noise.h"
#include "ui/hud/elements/elements.h"

#define OVERSAMPLING 1.25F // keeps text sharp as it is tilted
#define SCREEN_HEIGHT 156.0F
#define FALTERING_HEALTH 0.6
#define GLITCH_RATE 14 // a second
#define BLOW_GLITCH_SECONDS 0.25
#define HEADING_HEIGHT 24.0F
#define SYSTEM_ROW_PITCH 17.0F

enum {
    STATIC_STREAKS = 46
};

// In units.
static const vec2s SIZES[COCKPIT_SCREEN_COUNT] = {
    [COCKPIT_SCREEN_SYSTEMS] = {{212, SCREEN_HEIGHT}},
    [COCKPIT_SCREEN_TARGET] = {{280, SCREEN_HEIGHT}},
    [COCKPIT_SCREEN_RADAR] = {{228, 134}},
    [COCKPIT_SCREEN_STATUS] = {{280, SCREEN_HEIGHT}},
    [COCKPIT_SCREEN_WEAPONS] = {{226, SCREEN_HEIGHT + 8}},
};

static const char *const FAULTS[COCKPIT_SCREEN_COUNT] = {
    [COCKPIT_SCREEN_TARGET] = "No sensors",
    [COCKPIT_SCREEN_RADAR] = "No signal",
    [COCKPIT_SCREEN_WEAPONS] = "Weapons out",
};

static void draw_heading(const Pen *pen, Rect box, const char *title)
{
    Rect inner = rect_inset(box, PLATE_PADDING);
    pen_label(pen, vec2_at(inner.x, inner.y + 4), pen->theme->dim, ALIGN_LEFT, title);
    canvas_fill_rect(pen->canvas,
                     (Rect){inner.x, box.y + HEADING_HEIGHT - 1, inner.width, THIN_LINE},
                     pen->theme->faint);
}

// A row for each system that the ship has, with a mark on the one that is repaired first.
static void draw_systems(const Pen *pen, Rect box)
{
    const ViewModel *model = view_model_of(pen->view, pen->own);
    Rect inner = rect_inset(box, PLATE_PADDING);
    draw_heading(pen, box, "Systems");
    uint32_t rows = 0;
    for (System system = SYSTEM_ENGINE; system < SYSTEM_COUNT; system++) {
        rows += model->system_parts[system] > 0;
    }
    float pitch = float_min(SYSTEM_ROW_PITCH, (inner.height - 14) / (float)u32_max(rows, 1));
    vec2s at = vec2_at(inner.x, box.y + HEADING_HEIGHT + 2 - pitch / 2);
    for (System system = SYSTEM_ENGINE; system < SYSTEM_COUNT; system++) {
        if (model->system_parts[system] == 0) {
            continue;
        }
        at.y += pitch;
        float fraction = pen->own->systems[system];
        Colour colour = fraction < 1 ? pen_health_colour(pen, fraction) : pen->theme->dim;
        TextStyle style = pen_text(BODY_TEXT, colour, ALIGN_LEFT);
        canvas_text(pen->canvas, at, &style, SYSTEM_TITLES[system]);
        if (pen->view->cockpit.input.repair_priority == system) {
            pen_arrowhead(pen, vec2_moved(at, 74, 0), (float)PI / 2, 6, true, pen->theme->caution);
        }
        pen_bar(pen, (Rect){at.x + 78, at.y - 2, inner.width - 116, 4}, fraction,
                fraction < 1 ? colour : colour_faded(pen->theme->shield, 0.7F));
        style.align = ALIGN_RIGHT;
        vec2s right = vec2_moved(at, inner.width, 0);
        if (fraction > 0) {
            canvas_textf(pen->canvas, right, &style, "%d%%", hud_percent(fraction));
        } else {
            canvas_text(pen->canvas, right, &style,
                        pen_system_is_lost(pen, pen->own, system) ? "lost" : "out");
        }
    }
}

static void draw_static(const Pen *pen, Rect box, uint32_t seed, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        vec3s luck = dvec3_to_float(dvec3_abs(noise_vector(seed, i)));
        float width = box.width * (0.04F + 0.5F * luck.z * luck.z);
        Rect streak = {luck.x * (box.width - width), luck.y * (box.height - 2), width, 1.5F};
        canvas_fill_rect(pen->canvas, streak, colour_faded(pen->theme->dim, 0.3F - 0.24F * luck.z));
    }
}

static void draw_picture(Pen *pen, CockpitScreen screen, Rect box, HudControls *controls)
{
    switch (screen) {
    case COCKPIT_SCREEN_SYSTEMS:
        draw_systems(pen, box);
        break;
    case COCKPIT_SCREEN_TARGET:
        pen->layout.monitor = box;
        hud_draw_target_monitor(pen);
        break;
    case COCKPIT_SCREEN_RADAR:
        pen->layout.radar = box;
        hud_draw_radar(pen);
        break;
    case COCKPIT_SCREEN_STATUS:
        pen->layout.status = box;
        hud_draw_own_status(pen, controls);
        break;
    default:
        draw_heading(pen, box, "Weapons");
        pen->layout.weapons =
            (Rect){0, HEADING_HEIGHT, box.width, hud_weapons_height(&pen->view->cockpit)};
        hud_draw_weapons(pen);
    }
}

// A long list of weapons is drawn smaller.
static Rect box_of(const Pen *pen, CockpitScreen screen)
{
    vec2s size = SIZES[screen];
    if (screen == COCKPIT_SCREEN_WEAPONS) {
        float needed = HEADING_HEIGHT + hud_weapons_height(&pen->view->cockpit);
        size = glms_vec2_scale(size, float_max(needed / size.y, 1));
    }
    return (Rect){0, 0, size.x, size.y};
}

static void draw_screen(Pen *pen, CockpitScreen screen, HudControls *controls)
{
    double health = cockpit_state_screen_health(pen->view, pen->own, screen);
    bool is_still = pen->frame->options.reduced_flashing;
    uint32_t seed = is_still ? 0 : (uint32_t)fmod(pen->memory->now * GLITCH_RATE, UINT16_MAX);
    seed = seed * COCKPIT_SCREEN_COUNT + screen;
    double trouble = scalar_max(0.5 * (1 - health / FALTERING_HEALTH),
                                (double)pen_fade(pen, pen->memory->hull_hit, BLOW_GLITCH_SECONDS));
    bool glitches = !is_still && noise_hash(seed, 0) < trouble;

    Rect box = box_of(pen, screen);
    vec2s corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = glms_vec2_scale(pen->dashboard.screens[screen].corners[i], pen->layout.scale);
    }
    canvas_set_scale(pen->canvas, OVERSAMPLING * pen->layout.scale * pen->dashboard.scale *
                                      SIZES[screen].x / box.width);
    Rect shown = box;
    shown.x += glitches ? (float)(8 * noise_hash(seed, 1) - 4) : 0;
    canvas_begin_warp(pen->canvas, shown, corners);
    if (health > 0) {
        canvas_set_opacity(pen->canvas, glitches ? 0.55F : 1);
        draw_picture(pen, screen, box, controls);
        canvas_set_opacity(pen->canvas, 1);
    } else {
        pen_label(pen, rect_centre(box), pen->theme->hostile, ALIGN_CENTRE, FAULTS[screen]);
    }
    draw_static(pen, box, seed, health <= 0 ? STATIC_STREAKS : glitches ? STATIC_STREAKS / 4 : 0);
    canvas_end_warp(pen->canvas);
}

void hud_draw_dashboard(const Pen *pen, HudControls *controls)
{
    // The pointer is never on these screens, so they list only the size of the shield square.
    HudFrame frame = *pen->frame;
    frame.pointer_shown = false;
    HudControls unused = {0};
    Pen screen_pen = *pen;
    screen_pen.frame = &frame;
    screen_pen.is_on_dashboard = true;
    for (CockpitScreen screen = 0; screen < COCKPIT_SCREEN_COUNT; screen++) {
        // The control panel lies over those on the right, and takes their place.
        bool is_covered = frame.panel_open && screen > COCKPIT_SCREEN_RADAR;
        if (pen->dashboard.screens[screen].in_sight && !is_covered) {
            draw_screen(&screen_pen, screen, &unused);
        }
    }
    canvas_set_scale(pen->canvas, pen->layout.scale);
    controls->square = unused.square;
}

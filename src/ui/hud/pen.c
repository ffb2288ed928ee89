#include "ui/hud/pen.h"

#define THROBS_A_SECOND 1.8
#define REDUCED_FLASH_STRENGTH 0.35F
#define REDUCED_FLASH_SLOWING 3.0
#define LINE_FADE_SECONDS 0.6
#define HURT_FRACTION 0.7F
#define FAILING_FRACTION 0.35F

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

const Theme *pen_theme(Palette palette)
{
    return &THEMES[palette < PALETTE_COUNT ? palette : PALETTE_STANDARD];
}

void pen_begin(Pen *pen, Canvas *canvas, const HudFrame *frame, const RecentEvents *memory)
{
    const View *view = frame->view;
    Rect bounds = canvas_bounds(canvas);
    float scale = canvas_scale(canvas);
    *pen = (Pen){
        .canvas = canvas,
        .frame = frame,
        .view = view,
        .memory = memory,
        .theme = pen_theme(frame->options.palette),
        .layout = hud_layout(bounds.width * scale, bounds.height * scale, frame->options.scale,
                             frame->panel_open),
        .own = view_own_ship(view),
        .target = view_find_present(view, view->cockpit.target.ship),
    };
    pen->eye = pen->own ? view_ship_pose(view, pen->own)
                        : (Pose){frame->camera->position, frame->camera->orientation};
    if (pen->own && pen->own->handle == frame->inside) {
        pen->dashboard = dashboard_find(view, pen->own, frame->camera, pen->layout.screen);
    }
    pen->contact_count = hud_contacts_gather(view, pen->eye.position, pen->contacts);
}

Spot pen_project(const Pen *pen, DVec3 point)
{
    const Camera *camera = pen->frame->camera;
    double height = (double)pen->layout.screen.height;
    ScreenPoint seen = camera_project(camera, (double)pen->layout.screen.width, height, point);
    double magnification = camera_focal_length(camera, height) / scalar_max(seen.depth, 1);
    vec2s at = vec2_at(seen.x, seen.y);
    return (Spot){at, seen.on_screen && !dashboard_covers(&pen->dashboard, at), seen.depth > 0,
                  (float)magnification};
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

Colour theme_allegiance_colour(const Theme *theme, Allegiance allegiance)
{
    const Colour colours[] = {[ALLEGIANCE_NEUTRAL] = theme->neutral,
                              [ALLEGIANCE_FRIEND] = theme->friendly,
                              [ALLEGIANCE_HOSTILE] = theme->hostile,
                              [ALLEGIANCE_SELF] = theme->ink};
    return colours[allegiance];
}

Colour pen_allegiance_colour(const Pen *pen, Allegiance allegiance)
{
    return theme_allegiance_colour(pen->theme, allegiance);
}

Colour pen_health_colour(const Pen *pen, float fraction)
{
    if (fraction < FAILING_FRACTION) {
        return pen->theme->hostile;
    }
    return fraction < HURT_FRACTION ? pen->theme->caution : pen->theme->ink;
}

bool pen_system_is_lost(const Pen *pen, const ViewShip *ship, System system)
{
    const ViewModel *model = view_model_of(pen->view, ship);
    uint32_t lost = 0;
    FOR_EACH_PART (part, &ship->lost) {
        lost += model->parts[part].system == system;
    }
    return lost > 0 && lost == model->system_parts[system];
}

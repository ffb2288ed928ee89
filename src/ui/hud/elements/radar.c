// The radar: a disc in the ship's own plane, seen from behind and above, with the nose at the top.
// Each contact stands on a stalk that shows how far above or below that plane it is. Distance is
// drawn by its square root, so that a dogfight has room and a far fleet still shows. What lies
// beyond the range sits on the globe that the range makes about the ship, whose outline is drawn.
#include "ui/hud/elements/elements.h"

#define DISC_TILT 0.38F // its height over its width
#define BLIP_ROOM 8.0F  // between the globe and the edge of the radar's block
#define FLAG_ROOM 11.0F // the same above and below

enum {
    MOST_FULL_BLIPS = 14
};

typedef struct Disc {
    vec2s centre;
    vec2s radii;
    float longest_stalk;
    double range; // metres at the rim
} Disc;

typedef struct Blip {
    vec2s foot;
    vec2s head;
    bool above;
} Blip;

static Blip blip_of(const Pen *pen, const Disc *disc, DVec3 position)
{
    DVec3 local = pose_to_local(&pen->eye, position);
    double reach = sqrt(scalar_min(dvec3_length(local) / disc->range, 1));
    vec3s place = dvec3_to_float(dvec3_scale(dvec3_direction(local, DVEC3_ZERO), reach));
    vec2s foot = vec2_moved(disc->centre, place.x * disc->radii.x, place.z * disc->radii.y);
    return (Blip){foot, vec2_moved(foot, 0, -place.y * disc->longest_stalk), place.y >= 0};
}

static vec2s rim_point(const Disc *disc, float angle)
{
    return vec2_moved(disc->centre, disc->radii.x * sinf(angle), -disc->radii.y * cosf(angle));
}

static void draw_disc(const Pen *pen, const Disc *disc)
{
    enum {
        WEDGE_STEPS = 8
    };
    const float half_wedge = 0.7F;
    Canvas *canvas = pen->canvas;
    const Theme *theme = pen->theme;
    vec2s wedge[WEDGE_STEPS + 2] = {disc->centre};
    for (int i = 0; i <= WEDGE_STEPS; i++) {
        wedge[i + 1] = rim_point(disc, half_wedge * (2 * (float)i / WEDGE_STEPS - 1));
    }
    vec2s globe = vec2_at(disc->radii.x + 4, hypotf(disc->radii.y, disc->longest_stalk) + 4);
    canvas_fill_ellipse(canvas, disc->centre, globe, colour_faded(theme->plate, 0.7F));
    canvas_stroke_ellipse(canvas, disc->centre, globe, THIN_LINE, theme->faint);
    canvas_fill_ellipse(canvas, disc->centre, disc->radii, theme->cover);
    canvas_fill_polygon(canvas, wedge, COUNT_OF(wedge), colour_faded(theme->faint, 0.45F));
    canvas_stroke_ellipse(canvas, disc->centre, disc->radii, THIN_LINE,
                          colour_faded(theme->dim, 0.55F));
    canvas_stroke_ellipse(canvas, disc->centre, glms_vec2_scale(disc->radii, 0.5F), THIN_LINE,
                          theme->faint);
    canvas_line(canvas, vec2_moved(disc->centre, -disc->radii.x, 0),
                vec2_moved(disc->centre, disc->radii.x, 0), THIN_LINE, theme->faint);
    char range[HUD_NUMBER_SIZE];
    hud_format_range(range, pen->memory->radar_step);
    TextStyle style = pen_text(SMALL_TEXT - 1, colour_faded(theme->dim, 0.7F), ALIGN_CENTRE);
    canvas_text(canvas, vec2_moved(disc->centre, 0, disc->radii.y - 9), &style, range);
}

// Filled above the plane and hollow below it.
static void draw_ship_blip(const Pen *pen, const Disc *disc, const ViewShip *ship, DVec3 position)
{
    Blip blip = blip_of(pen, disc, position);
    Allegiance allegiance = hud_allegiance(pen->view, ship);
    Colour colour =
        ship->in_pulse_band ? pen->theme->caution : pen_allegiance_colour(pen, allegiance);
    float radius = view_model_of(pen->view, ship)->role <= ROLE_BOMBER ? 3.2F : 5;
    canvas_line(pen->canvas, blip.foot, blip.head, THIN_LINE, colour_faded(colour, 0.5F));
    canvas_line(pen->canvas, vec2_moved(blip.foot, -1.5F, 0), vec2_moved(blip.foot, 1.5F, 0),
                THIN_LINE, colour_faded(colour, 0.5F));
    pen_symbol(pen, blip.head, radius, allegiance, blip.above, colour);
    if (ship == pen->target) {
        float half = radius + 3;
        canvas_stroke_rect(pen->canvas,
                           (Rect){blip.head.x - half, blip.head.y - half, 2 * half, 2 * half},
                           THIN_LINE, pen->theme->ink);
    }
}

// Only the nearest ships in range get a full blip, which keeps a big battle readable.
static void draw_contact_blips(const Pen *pen, const Disc *disc)
{
    const SensorContact *near[MOST_FULL_BLIPS];
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < pen->contact_count; i++) {
        const SensorContact *contact = &pen->contacts[i];
        if (contact->ship == pen->target) {
            continue;
        }
        Role role = view_model_of(pen->view, contact->ship)->role;
        Allegiance allegiance = hud_allegiance(pen->view, contact->ship);
        Colour colour = pen_allegiance_colour(pen, allegiance);
        vec2s head = blip_of(pen, disc, contact->position).head;
        bool in_range = contact->range < disc->range;
        if (role == ROLE_SCENERY) {
            Rect speck = {head.x - 1, head.y - 1, in_range ? 2 : 0, 2};
            canvas_fill_rect(pen->canvas, speck, colour_faded(colour, 0.35F));
        } else if (in_range && near_count < MOST_FULL_BLIPS) {
            near[near_count++] = contact;
        } else {
            pen_symbol(pen, head, role <= ROLE_BOMBER ? 2.2F : 3.6F, allegiance, true,
                       colour_faded(colour, 0.55F));
        }
    }
    while (near_count-- > 0) {
        draw_ship_blip(pen, disc, near[near_count]->ship, near[near_count]->position);
    }
}

static void draw_hulk_blips(const Pen *pen, const Disc *disc)
{
    const View *view = pen->view;
    double reach = scalar_min(disc->range, view->cockpit.sensor_range);
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        DVec3 position = view_wreck_position(view, &view->wrecks[i]);
        if (view->wrecks[i].is_hulk && dvec3_distance(position, pen->eye.position) < reach) {
            pen_cross(pen, blip_of(pen, disc, position).head, 2.5F, pen->theme->dim);
        }
    }
}

static void draw_missile_blips(const Pen *pen, const Disc *disc)
{
    const View *view = pen->view;
    for (uint32_t i = 0; i < view->missile_count; i++) {
        const ViewMissile *missile = &view->missiles[i];
        bool torpedo = view->weapons[missile->shot.weapon].can_be_shot_down &&
                       teams_are_hostile(missile->shot.team, pen->own->team);
        if ((torpedo || missile->target == pen->own->handle) &&
            dvec3_distance(missile->shot.position, pen->eye.position) < disc->range) {
            Blip blip = blip_of(pen, disc, missile->shot.position);
            pen_arrowhead(pen, vec2_moved(blip.head, 0, -3), 0, 6, true, pen->theme->caution);
        }
    }
}

static void draw_goal_blips(const Pen *pen, const Disc *disc)
{
    const View *view = pen->view;
    for (uint32_t i = 0; i < view->report.goal_count; i++) {
        if (view->report.goals[i].place_radius > 0) {
            Blip blip = blip_of(pen, disc, view->report.goals[i].place);
            ViewMark mark = view_goal_mark(&view->report.goals[i]);
            canvas_line(pen->canvas, blip.foot, blip.head, THIN_LINE,
                        colour_faded(pen_goal_colour(pen, mark), 0.5F));
            pen_goal_mark(pen, blip.head, 9, mark);
        }
    }
    for (uint32_t i = 0; i < view->ship_count; i++) {
        if (view->ships[i].mark != VIEW_MARK_NONE) {
            vec2s head = blip_of(pen, disc, view->ships[i].current.position).head;
            pen_goal_mark(pen, vec2_moved(head, 0, -3), 7, view->ships[i].mark);
        }
    }
}

void hud_draw_radar(const Pen *pen)
{
    Rect box = pen->layout.radar;
    double sensor_range = pen->view->cockpit.sensor_range;
    vec2s globe = vec2_at(box.width / 2 - BLIP_ROOM, box.height / 2 - FLAG_ROOM);
    float depth = globe.x * DISC_TILT;
    Disc disc = {rect_centre(box), vec2_at(globe.x, depth),
                 sqrtf(globe.y * globe.y - depth * depth), pen->memory->radar_range};
    if (sensor_range <= 0) {
        canvas_fill_ellipse(pen->canvas, disc.centre, disc.radii, pen->theme->cover);
        canvas_stroke_ellipse(pen->canvas, disc.centre, disc.radii, THIN_LINE,
                              colour_faded(pen->theme->hostile, 0.5F));
        pen_label(pen, disc.centre, pen->theme->hostile, ALIGN_CENTRE, "No signal");
        return;
    }
    draw_disc(pen, &disc);
    pen_dart(pen, vec2_moved(disc.centre, 0, -4), 0, 7, true, pen->theme->ink);
    draw_hulk_blips(pen, &disc);
    draw_contact_blips(pen, &disc);
    if (pen->target) {
        draw_ship_blip(pen, &disc, pen->target, view_ship_pose(pen->view, pen->target).position);
    }
    draw_missile_blips(pen, &disc);
    draw_goal_blips(pen, &disc);
}

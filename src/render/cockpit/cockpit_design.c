#include "render/cockpit/cockpit_design.h"

enum {
    MOST_SEAT_STEPS = 200 // enough to rise from the keel to well above any hull
};

// The picture that the cabin is laid out for.
static const double DESIGN_FIELD_OF_VIEW = 60; // degrees
static const double DESIGN_HEIGHT = 720;       // pixels
static const double DESIGN_ASPECT = 16.0 / 9;

static const double LIGHT_SPEED = 105;     // metres a second of top speed, and over
static const double HEAVY_SPEED = 87;      // and under
static const double LARGEST_FIGHTER = 30;  // metres of radius; anything larger has a bridge
static const double HEADROOM = 0.01;       // between the eye and the hull, in radii of the ship
static const double LEAST_HEADROOM = 0.36; // metres, which keeps the hull beyond the near plane
static const double SEAT_STEP = 0.012;     // in radii, by which the eye is raised to get that view
static const double BRIDGE_TILT = 0.13;    // radians

// Radians below the nose that the hull never hides. A fighter needs room to lead its target.
static const double FIGHTER_DEPRESSION = 0.18;
static const double BRIDGE_DEPRESSION = 0.12;

// Across the right half of the dashboard, where its surface bends.
static const double DASH_BENDS[2] = {122, 408}; // pixels

typedef struct ScreenCorner {
    double right; // pixels
    double up;
    double rise; // with a wrap of 1
} ScreenCorner;

// The radar and the screens to its right.
static const ScreenCorner SCREENS[3][4] = {
    {{-108, -216, 0}, {108, -216, 0}, {114, -347, 0}, {-114, -347, 0}},
    {{131, -205, 0}, {389, -203, 11}, {400, -350, 3}, {137, -347, 0}},
    {{416, -201, 13}, {614, -199, 32}, {626, -352, 17}, {427, -349, 5}},
};

static const double WRAPS[COCKPIT_KIND_COUNT] = {
    [COCKPIT_LIGHT] = 1, [COCKPIT_MEDIUM] = 0.7, [COCKPIT_HEAVY] = 0.35, [COCKPIT_BOMBER] = 0.15};
static const double SMALL_DASH = 0.92;   // of a light fighter or a bridge
static const double VISORED_WRAP = 0.45; // more

static int seat_rank(const ViewPart *part)
{
    bool has_panes = part->material == MATERIAL_GLASS || part->material == MATERIAL_GLOW ||
                     part->material == MATERIAL_WINDOWS;
    return part->system == SYSTEM_SENSOR ? has_panes * 2 + (part->material == MATERIAL_GLASS)
                                         : part->material == MATERIAL_GLASS;
}

static uint32_t find_glazing(const ViewModel *model)
{
    uint32_t best = NO_PART;
    int best_rank = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (seat_rank(&model->parts[i]) > best_rank) {
            best = i;
            best_rank = seat_rank(&model->parts[i]);
        }
    }
    return best;
}

static CockpitKind kind_of(const ViewModel *model)
{
    double speed = (double)model->top_speed;
    if (model->role > ROLE_BOMBER || (double)model->radius > LARGEST_FIGHTER) {
        return COCKPIT_BRIDGE;
    }
    return model->role == ROLE_BOMBER ? COCKPIT_BOMBER
           : speed >= LIGHT_SPEED     ? COCKPIT_LIGHT
           : speed <= HEAVY_SPEED     ? COCKPIT_HEAVY
                                      : COCKPIT_MEDIUM;
}

// A big ship's glowing sensor is an eye and no window, so it is commanded from over its stern.
static uint32_t find_seat_part(const ViewModel *model)
{
    uint32_t part = find_glazing(model);
    bool is_eye = part != NO_PART && model->parts[part].material == MATERIAL_GLOW &&
                  kind_of(model) == COCKPIT_BRIDGE;
    return is_eye ? NO_PART : part;
}

void cockpit_design_hide_seat(const ViewModel *model, PartMask *unseen)
{
    uint32_t part = find_seat_part(model);
    if (part != NO_PART) {
        part_mask_add(unseen, part);
    }
}

// Whether a ball at the eye could fly out just under the line of the guns.
static bool has_clear_view(const ViewModel *model, const CockpitSeat *seat, double headroom)
{
    double depression = kind_of(model) == COCKPIT_BRIDGE ? BRIDGE_DEPRESSION : FIGHTER_DEPRESSION;
    DVec3 sight = dvec3_scale(dvec3(0, -depression, -1), 2 * (double)model->radius);
    DVec3 level = dvec3(0, 0, sight.z);
    for (uint32_t i = 0; i < model->part_count; i++) {
        const Solid *solid = &model->parts[i].solid;
        double share = 0;
        DVec3 normal;
        if (i != seat->part && (solid_cast(solid, seat->eye, sight, 0, &share, &normal) ||
                                solid_cast(solid, seat->eye, level, headroom, &share, &normal))) {
            return false;
        }
    }
    return true;
}

CockpitSeat cockpit_design_seat(const ViewModel *model)
{
    bool is_bridge = kind_of(model) == COCKPIT_BRIDGE;
    double radius = (double)model->radius;
    double end = (double)(is_bridge ? model->box.max[2] : model->box.min[2]);
    CockpitSeat seat = {find_seat_part(model), dvec3(0, 0, 0.35 * end),
                        is_bridge ? BRIDGE_TILT : 0};
    if (seat.part != NO_PART) {
        seat.eye = dvec3_from_float(model->parts[seat.part].solid.centre);
    }
    double headroom = scalar_max(HEADROOM * radius, LEAST_HEADROOM);
    for (int step = 0; step < MOST_SEAT_STEPS && !has_clear_view(model, &seat, headroom); step++) {
        seat.eye.y += SEAT_STEP * radius;
    }
    return seat;
}

static CockpitStyle style_of(const ViewModel *model)
{
    uint32_t seat = find_glazing(model);
    Material material = seat == NO_PART ? MATERIAL_PAINT : model->parts[seat].material;
    return material == MATERIAL_GLASS  ? COCKPIT_GLAZED
           : material == MATERIAL_GLOW ? COCKPIT_VISORED
                                       : COCKPIT_PLAIN;
}

// A canopy's is its width for its length, and a bridge's the size of its ship.
static double breadth_of(const ViewModel *model, const CockpitDesign *design)
{
    if (design->kind == COCKPIT_BRIDGE) {
        return scalar_clamp(log((double)model->radius / LARGEST_FIGHTER) / log(14), 0, 1);
    }
    const Aabb *box =
        design->seat.part == NO_PART ? &model->box : &model->parts[design->seat.part].solid.box;
    DVec3 size = dvec3_sub(aabb_high(box), aabb_low(box));
    return scalar_clamp(size.x / size.z, 0, 1);
}

DVec3 cockpit_design_point(double right, double up, double depth)
{
    double focal_length = DESIGN_HEIGHT / 2 / tan(radians_from_degrees(DESIGN_FIELD_OF_VIEW) / 2);
    return dvec3_scale(dvec3(right / focal_length, up / focal_length, -1), depth);
}

// Over a plane, one over the depth is linear in the pixels.
DVec3 cockpit_design_dash_point(const CockpitDesign *design, double right, double up, double lift)
{
    double nearness = 1.06 - 6e-4 * up + 3.5e-4 * scalar_max(fabs(right) - DASH_BENDS[0], 0) +
                      6.5e-4 * scalar_max(fabs(right) - DASH_BENDS[1], 0);
    double size = design->dash_size;
    return cockpit_design_point(size * right, scalar_lerp(-DESIGN_HEIGHT / 2, up, size),
                                1 / nearness - lift);
}

CockpitDesign cockpit_design_make(const ViewModel *model)
{
    CockpitDesign design = {.kind = kind_of(model), .seat = cockpit_design_seat(model)};
    design.style = style_of(model);
    design.breadth = breadth_of(model, &design);
    design.dash_size =
        design.kind == COCKPIT_LIGHT || design.kind == COCKPIT_BRIDGE ? SMALL_DASH : 1;
    design.wrap = WRAPS[design.kind] + (design.style == COCKPIT_VISORED ? VISORED_WRAP : 0);
    for (int screen = 0; screen < COCKPIT_SCREEN_COUNT; screen++) {
        int place = screen - COCKPIT_SCREEN_RADAR;
        for (int i = 0; i < 4; i++) {
            const ScreenCorner *corner = place < 0 ? &SCREENS[-place][i ^ 1] : &SCREENS[place][i];
            design.screens[screen][i] =
                cockpit_design_dash_point(&design, place < 0 ? -corner->right : corner->right,
                                          corner->up + design.wrap * corner->rise, 0);
        }
    }
    return design;
}

CockpitPlacement cockpit_design_place(const CockpitDesign *design, Pose ship, const Camera *camera,
                                      double aspect)
{
    double widening = tan(radians_from_degrees(camera->resting_field_of_view) / 2) /
                      tan(radians_from_degrees(DESIGN_FIELD_OF_VIEW) / 2);
    double spread = widening * scalar_min(aspect / DESIGN_ASPECT, 1);
    ship.position = pose_to_world(&ship, design->seat.eye);
    ship.orientation =
        quat_multiply(ship.orientation, quat_from_rotation_vector(dvec3(-design->seat.tilt, 0, 0)));
    return (CockpitPlacement){ship, dvec3(1, 1, 1 / spread)};
}

#include "render/shadows.h"

// Which hulls may be given a tile.
typedef struct Budget {
    uint32_t tiles;
    double fewest_pixels; // of radius
    double smallest;      // metres of radius
    bool serves_cockpit;  // the hull that the camera is in may have one
} Budget;

// Low quality keeps them for the big ships, whose shapes cannot be read without. There the
// cabin's own shadows take the place of those of the hull round it.
static const Budget BUDGETS[2] = {
    [RENDER_LOW] = {2, 90, 25, false}, [RENDER_HIGH] = {SHADOW_MAX_TILES, 24, 0, true}};

static const double SMALLEST_CASTER = 0.004; // as a share of the receiver
static const double LONGEST_SHADOW = 12;     // radii of the caster; the sun's width ends it there

static const float PLACES[SHADOW_MAX_TILES][3] = {
    {0, 0, 0.5F},         {0.5F, 0, 0.5F},      {0, 0.5F, 0.5F},       {0.5F, 0.5F, 0.25F},
    {0.75F, 0.5F, 0.25F}, {0.5F, 0.75F, 0.25F}, {0.75F, 0.75F, 0.25F},
};

static HullDraw *largest_without_tile(HullList *list, const Budget *budget)
{
    HullDraw *largest = NULL;
    for (HullDraw *hull = list->hulls; hull < list->hulls + list->count; hull++) {
        if (hull->visible && hull->instance.shadow_tile < 0 && hull->radius >= budget->smallest &&
            (budget->serves_cockpit || !hull->holds_camera) &&
            hull->pixels > (largest ? largest->pixels : budget->fewest_pixels)) {
            largest = hull;
        }
    }
    return largest;
}

ShadowPlan shadows_plan(HullList *list, const Scene *scene, DVec3 sun_direction)
{
    // The axes are fixed in the world, so that shadows do not crawl when the camera turns.
    DVec3 across = dvec3_perpendicular(sun_direction);
    ShadowPlan plan = {.axes = {scene_direction(scene, across),
                                scene_direction(scene, dvec3_cross(sun_direction, across)),
                                scene_direction(scene, sun_direction)}};
    const Budget *budget = &BUDGETS[scene->settings.quality];
    while (plan.tile_count < budget->tiles) {
        HullDraw *hull = largest_without_tile(list, budget);
        if (!hull) {
            break;
        }
        const float *place = PLACES[plan.tile_count];
        hull->instance.shadow_tile = (float)plan.tile_count;
        plan.tiles[plan.tile_count++] =
            (ShadowTile){hull->eye, 1.05 * hull->radius, {place[0], place[1], place[2]}};
    }
    return plan;
}

bool shadows_fall_on(const ShadowPlan *plan, uint32_t tile, const HullDraw *caster)
{
    const ShadowTile *receiver = &plan->tiles[tile];
    DVec3 offset = dvec3_sub(caster->eye, receiver->eye);
    double sunwards = dvec3_dot(offset, plan->axes[2]);
    double reach = receiver->radius + caster->radius;
    return caster->radius > SMALLEST_CASTER * receiver->radius && sunwards > -reach &&
           sunwards < receiver->radius + LONGEST_SHADOW * caster->radius &&
           dvec3_length_squared(dvec3_reject(offset, plan->axes[2])) < reach * reach;
}

#include "render/shadows.h"

static const double FEWEST_PIXELS = 24;      // of radius, for a hull to be given a tile
static const double SMALLEST_CASTER = 0.004; // as a share of the receiver
static const double LONGEST_SHADOW = 12;     // radii of the caster; the sun's width ends it there

static const float PLACES[SHADOW_MAX_TILES][3] = {
    {0, 0, 0.5F},         {0.5F, 0, 0.5F},      {0, 0.5F, 0.5F},       {0.5F, 0.5F, 0.25F},
    {0.75F, 0.5F, 0.25F}, {0.5F, 0.75F, 0.25F}, {0.75F, 0.75F, 0.25F},
};

static Hull *largest_without_tile(HullList *list)
{
    Hull *largest = NULL;
    for (Hull *hull = list->hulls; hull < list->hulls + list->count; hull++) {
        if (hull->visible && hull->instance.shadow_tile < 0 &&
            hull->pixels > (largest ? largest->pixels : FEWEST_PIXELS)) {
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
    while (scene->settings.quality == RENDER_HIGH && plan.tile_count < SHADOW_MAX_TILES) {
        Hull *hull = largest_without_tile(list);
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

bool shadows_fall_on(const ShadowPlan *plan, uint32_t tile, const Hull *caster)
{
    const ShadowTile *receiver = &plan->tiles[tile];
    DVec3 offset = dvec3_sub(caster->eye, receiver->eye);
    double sunwards = dvec3_dot(offset, plan->axes[2]);
    double reach = receiver->radius + caster->radius;
    return caster->radius > SMALLEST_CASTER * receiver->radius && sunwards > -reach &&
           sunwards < receiver->radius + LONGEST_SHADOW * caster->radius &&
           dvec3_length_squared(dvec3_reject(offset, plan->axes[2])) < reach * reach;
}

#include "render/effects/hits.h"

#include "render/effects/bursts.h"
#include "render/noise.h"
#include "render/rgb.h"

static const double GENTLEST_COLLISION = 3; // metres a second

static const vec3s FULL_SHIELD = {{0.15F, 0.55F, 1}};
static const vec3s FAILING_SHIELD = {{1, 0.25F, 0.1F}};

static vec3s weapon_colour(const View *view, uint32_t weapon)
{
    return weapon < view->weapon_count ? rgb_full(view->weapons[weapon].colour) : FULL_SHIELD;
}

// Blue while the side is strong, and red when it is about to fail.
static vec3s shield_colour(const View *view, const Event *hit)
{
    const ViewShip *ship = view_find_ship(view, hit->ship);
    if (!ship || hit->side >= SIDE_COUNT || ship->shield_capacity[hit->side] <= 0) {
        return FULL_SHIELD;
    }
    double charge = (double)(ship->shields[hit->side] / ship->shield_capacity[hit->side]);
    return rgb_mix(FAILING_SHIELD, FULL_SHIELD, ease(0.05, 0.4, charge));
}

static double impact_size(double points)
{
    return 0.45 + 0.2 * sqrt(points);
}

// The way that the shot leaves, mirrored in the face that it struck.
static DVec3 deflection(const ViewModel *model, const ViewEvent *seen, DVec3 source)
{
    if (seen->event.part >= model->part_count) {
        return source;
    }
    const Solid *solid = &model->parts[seen->event.part].solid;
    DVec3 point = pose_to_local(&seen->pose, seen->event.position);
    DVec3 normal = source;
    double highest = -HUGE_VAL;
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        double height = dvec3_dot(dvec3_from_float(face->normal), point) - (double)face->distance;
        if (height > highest) {
            highest = height;
            normal = quat_rotate(seen->pose.orientation, dvec3_from_float(face->normal));
        }
    }
    // It keeps close to the surface, or a shot from head on would come straight back at the camera.
    DVec3 along =
        dvec3_direction(dvec3_reject(dvec3_negate(source), normal), dvec3_perpendicular(normal));
    return dvec3_direction(dvec3_add_scaled(along, normal, fabs(dvec3_dot(source, normal))),
                           normal);
}

void hits_start_on_ship(Particles *particles, Flashes *flashes, const View *view,
                        const ViewEvent *seen)
{
    const Event *hit = &seen->event;
    const ViewModel *model = &view->models[seen->model];
    DVec3 source = dvec3_direction(dvec3_negate(hit->direction), DVEC3_UP);
    if (hit->shield_damage > 0) {
        flashes_add(flashes, (Flash){.kind = FLASH_RIPPLE,
                                     .ship = hit->ship,
                                     .point = pose_to_local(&seen->pose, hit->position),
                                     .direction = quat_unrotate(seen->pose.orientation, source),
                                     .size = hit->shield_damage / (hit->shield_damage + 60),
                                     .colour = shield_colour(view, hit),
                                     .birth = particles->time});
    }
    Site site = {hit->position, dvec3_scale(seen->velocity, 0.9), 0.4 * (double)model->radius};
    if (view_hit_glances(hit)) {
        site.size = scalar_min(impact_size(hit->amount), site.size);
        burst_ricochet(particles, site, deflection(model, seen, source),
                       weapon_colour(view, hit->weapon));
    } else if (hit->part_damage > 0) {
        site.size = scalar_min(impact_size(hit->part_damage), site.size);
        burst_impact(particles, site, source, weapon_colour(view, hit->weapon));
    }
}

static DVec3 wreck_velocity(const View *view, uint32_t serial)
{
    const ViewWreck *wreck = view_find_wreck(view, serial);
    return wreck ? wreck->velocity : DVEC3_ZERO;
}

void hits_start_on_wreck(Particles *particles, const View *view, const Event *hit)
{
    double points =
        hit->weapon < view->weapon_count ? (double)view->weapons[hit->weapon].damage : 0;
    Site site = {hit->position, wreck_velocity(view, hit->wreck),
                 scalar_min(impact_size(points), 4)};
    burst_impact(particles, site, dvec3_direction(hit->direction, DVEC3_UP),
                 weapon_colour(view, hit->weapon));
}

void hits_start_collision(Particles *particles, const View *view, const ViewEvent *seen)
{
    const Event *collision = &seen->event;
    if (collision->amount > GENTLEST_COLLISION) {
        DVec3 velocity = seen->has_ship ? dvec3_scale(seen->velocity, 0.5)
                                        : wreck_velocity(view, collision->wreck);
        Site site = {collision->position, velocity, scalar_min(0.3 * sqrt(collision->amount), 5)};
        burst_impact(particles, site, collision->direction, FIRE_COLOUR);
        burst_impact(particles, site, dvec3_negate(collision->direction), FIRE_COLOUR);
    }
}

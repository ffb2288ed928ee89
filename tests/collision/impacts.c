#include "impacts.h"

#define LEAST_TILT 0.15 // a sine; keeps every other corner and edge well clear

static DVec3 signs_of(DVec3 v)
{
    return dvec3(v.x < 0 ? -1 : 1, v.y < 0 ? -1 : 1, v.z < 0 ? -1 : 1);
}

// Turns a box so that its nearest feature along `outwards` is a face, an edge or a corner (1, 2 or
// 3 slanted axes), and puts a random point of that feature on `point`.
static Body box_touching(Random *random, DVec3 size, DVec3 point, DVec3 outwards, int slanted)
{
    DVec3 local = signs_of(random_direction(random));
    local = dvec3_multiply(local, random_vector(random, 2 * LEAST_TILT, 1));
    DVec3 touch = dvec3_scale(signs_of(local), 0.5);
    if (slanted < 3) {
        local.x = 0;
        touch.x = random_range(random, -0.4, 0.4);
    }
    if (slanted < 2) {
        local.y = 0;
        touch.y = random_range(random, -0.4, 0.4);
    }
    Quat from = quat_facing(local, DVEC3_RIGHT);
    Quat to = quat_facing(outwards, random_direction(random));
    Quat orientation = quat_multiply(to, quat_inverse(from));
    DVec3 arm = quat_rotate(orientation, dvec3_multiply(touch, size));
    return (Body){.position = dvec3_sub(point, arm), .orientation = orientation};
}

static double edge_crossing(const Body bodies[2])
{
    return dvec3_length(dvec3_cross(quat_rotate(bodies[0].orientation, DVEC3_RIGHT),
                                    quat_rotate(bodies[1].orientation, DVEC3_RIGHT)));
}

BoxImpact impact_seeded(uint32_t seed, double mass_ratio)
{
    Random random = random_seeded(seed, 0);
    BoxImpact impact = {.masses = {8000 * mass_ratio, 8000}};
    impact.point = random_vector(&random, -1000, 1000);
    impact.normal = random_direction(&random);
    impact.restitution = random_unit(&random);
    impact.closing_speed = random_range(&random, 5, 150);
    impact.sizes[0] = random_vector(&random, 2, 20);
    impact.sizes[1] = random_vector(&random, 2, 20);
    Body *bodies = impact.bodies;
    bool edges = seed % 2 == 1;
    do {
        bodies[0] =
            box_touching(&random, impact.sizes[0], impact.point, impact.normal, edges ? 2 : 1);
        bodies[1] = box_touching(&random, impact.sizes[1], impact.point,
                                 dvec3_negate(impact.normal), edges ? 2 : 3);
    } while (edges && edge_crossing(bodies) < 2 * LEAST_TILT);
    for (int side = 0; side < 2; side++) {
        bodies[side].velocity = random_vector(&random, -3, 3);
        bodies[side].spin = random_vector(&random, -0.3, 0.3);
    }
    DVec3 relative = dvec3_sub(body_velocity_at(&bodies[0], impact.point),
                               body_velocity_at(&bodies[1], impact.point));
    bodies[1].velocity =
        dvec3_add_scaled(bodies[1].velocity, impact.normal,
                         dvec3_dot(relative, impact.normal) - impact.closing_speed);
    return impact;
}

void impact_closed_form(const BoxImpact *impact, Body after[2])
{
    DVec3 spins[2]; // for a unit impulse along the normal
    double softness = 0;
    for (int side = 0; side < 2; side++) {
        const Body *body = &impact->bodies[side];
        DVec3 squares = dvec3_multiply(impact->sizes[side], impact->sizes[side]);
        DVec3 moment = dvec3_cross(dvec3_sub(impact->point, body->position), impact->normal);
        DVec3 local =
            dvec3_scale(quat_unrotate(body->orientation, moment), 12 / impact->masses[side]);
        local = dvec3(local.x / (squares.y + squares.z), local.y / (squares.x + squares.z),
                      local.z / (squares.x + squares.y));
        spins[side] = quat_rotate(body->orientation, local);
        softness += 1 / impact->masses[side] + dvec3_dot(spins[side], moment);
    }
    double impulse = (1 + impact->restitution) * impact->closing_speed / softness;
    for (int side = 0; side < 2; side++) {
        double own = side == 0 ? -impulse : impulse;
        after[side] = impact->bodies[side];
        after[side].velocity =
            dvec3_add_scaled(after[side].velocity, impact->normal, own / impact->masses[side]);
        after[side].spin = dvec3_add_scaled(after[side].spin, spins[side], own);
    }
}

double impact_error(const Body *before, const Body *expected, const Body *actual)
{
    return scalar_max(dvec3_distance(actual->velocity, expected->velocity) /
                          dvec3_distance(expected->velocity, before->velocity),
                      dvec3_distance(actual->spin, expected->spin) /
                          dvec3_distance(expected->spin, before->spin));
}

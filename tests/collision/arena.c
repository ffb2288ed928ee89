#include "arena.h"

#include "core/memory.h"
#include "tests/support/test.h"

typedef struct Totals {
    DVec3 momentum;
    DVec3 angular_momentum;
    double momentum_size; // the sums of the terms' lengths, which rounding is relative to
    double angular_size;
} Totals;

void arena_open(Arena *arena, double restitution, double friction)
{
    *arena = (Arena){.space = space_create(ARENA_CAPACITY, TICK_SECONDS),
                     .restitution = restitution,
                     .friction = friction};
}

void arena_open_for_jams(Arena *arena, double restitution, double friction)
{
    *arena = (Arena){.space = space_create(LARGE_ARENA_CAPACITY, TICK_SECONDS),
                     .restitution = restitution,
                     .friction = friction,
                     .may_jam = true};
}

void arena_close(Arena *arena)
{
    space_destroy(arena->space);
}

void arena_use_exact_solver(Arena *arena)
{
    space_set_exact_limits(arena->space, (ExactLimits){ARENA_CAPACITY, UINT32_MAX - 1});
}

void arena_use_jam_solver(Arena *arena)
{
    space_set_exact_limits(arena->space, (ExactLimits){1, DEFAULT_EXACT_LIMITS.work});
    arena->may_jam = true;
}

Body *arena_add(Arena *arena, const Compound *compound, Body body)
{
    uint32_t id = arena->count++;
    body.orientation = quat_normalise(body.orientation);
    arena->bodies[id] = body;
    arena->compounds[id] = compound;
    space_set(
        arena->space, id,
        (SpaceMember){&arena->bodies[id], compound, arena->restitution, arena->friction, NO_GROUP});
    return &arena->bodies[id];
}

void arena_thrust(Arena *arena, uint32_t id, DVec3 acceleration)
{
    Body *body = &arena->bodies[id];
    body->velocity = dvec3_add_scaled(body->velocity, acceleration, TICK_SECONDS);
    space_note_push(arena->space, id, dvec3_length(acceleration) * TICK_SECONDS);
}

static Totals totals_of(const Arena *arena)
{
    Totals totals = {0};
    for (uint32_t id = 0; id < arena->count; id++) {
        const Body *body = &arena->bodies[id];
        DVec3 momentum = dvec3_scale(body->velocity, arena->compounds[id]->mass);
        DVec3 own = body_angular_momentum(body, arena->compounds[id]);
        DVec3 orbital = dvec3_cross(body->position, momentum);
        totals.momentum = dvec3_add(totals.momentum, momentum);
        totals.angular_momentum = dvec3_add(totals.angular_momentum, dvec3_add(own, orbital));
        totals.momentum_size += dvec3_length(momentum);
        totals.angular_size +=
            dvec3_length(own) + dvec3_length(momentum) * (1 + dvec3_length(body->position));
    }
    return totals;
}

double arena_energy(const Arena *arena)
{
    double energy = 0;
    for (uint32_t id = 0; id < arena->count; id++) {
        energy += body_energy(&arena->bodies[id], arena->compounds[id]);
    }
    return energy;
}

ImpactList arena_step(Arena *arena)
{
    Totals before = totals_of(arena);
    double energy = arena_energy(arena);
    uint64_t allocations = memory_allocation_count();
    space_refresh(arena->space);
    ImpactList list = space_step(arena->space);
    assert_int_equal(memory_allocation_count(), allocations);

    Totals after = totals_of(arena);
    assert_dvec3_near(after.momentum, before.momentum,
                      1e-9 * (before.momentum_size + after.momentum_size));
    if (!arena->starts_overlapped &&
        !(arena->may_jam && space_last_step(arena->space).jammed > 0)) {
        // Contacts leave up to a few millimetres of overlap, which is then eased.
        assert_dvec3_near(after.angular_momentum, before.angular_momentum,
                          1e-9 * before.angular_size + 0.005 * after.momentum_size);
    }
    double lost = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const uint32_t *ids = list.impacts[i].ids;
        const uint32_t *earlier = list.impacts[i > 0 ? i - 1 : 0].ids;
        assert_true(ids[0] < ids[1] && list.impacts[i].energy_lost >= 0);
        assert_true(i == 0 || earlier[0] < ids[0] || (earlier[0] == ids[0] && earlier[1] < ids[1]));
        lost += list.impacts[i].energy_lost;
    }
    assert_near(arena_energy(arena), energy - lost, 1e-9 * energy);
    Error error;
    assert_succeeds(space_validate(arena->space, &error), &error);
    return list;
}

uint32_t arena_run(Arena *arena, int steps)
{
    uint32_t impacts = 0;
    for (int step = 0; step < steps; step++) {
        impacts += arena_step(arena).count;
    }
    return impacts;
}

static double overlap_along(DVec3 axis, DVec3 points[2][SHAPE_MAX_POINTS], const Solid *solids[2])
{
    double low[2] = {HUGE_VAL, HUGE_VAL};
    double high[2] = {-HUGE_VAL, -HUGE_VAL};
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < solids[side]->vertex_count; i++) {
            low[side] = scalar_min(low[side], dvec3_dot(points[side][i], axis));
            high[side] = scalar_max(high[side], dvec3_dot(points[side][i], axis));
        }
    }
    return scalar_min(high[0] - low[1], high[1] - low[0]);
}

// Tries the normal of every face and the cross product of every two edges.
static double solids_depth(const Body *bodies[2], const Solid *solids[2])
{
    DVec3 points[2][SHAPE_MAX_POINTS];
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < solids[side]->vertex_count; i++) {
            points[side][i] =
                body_to_world(bodies[side], dvec3_from_float(solids[side]->vertices[i]));
        }
    }
    double depth = HUGE_VAL;
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < solids[side]->face_count && depth > 0; i++) {
            DVec3 normal = dvec3_from_float(solids[side]->faces[i].normal);
            normal = quat_rotate(bodies[side]->orientation, normal);
            depth = scalar_min(depth, overlap_along(normal, points, solids));
        }
    }
    for (uint32_t i = 0; i < solids[0]->edge_count * solids[1]->edge_count && depth > 0; i++) {
        const uint8_t *a = solids[0]->edges[i % solids[0]->edge_count].vertices;
        const uint8_t *b = solids[1]->edges[i / solids[0]->edge_count].vertices;
        DVec3 across = dvec3_cross(dvec3_sub(points[0][a[1]], points[0][a[0]]),
                                   dvec3_sub(points[1][b[1]], points[1][b[0]]));
        depth = scalar_min(depth, overlap_along(dvec3_direction(across, DVEC3_UP), points, solids));
    }
    return depth;
}

static double bodies_depth(const Arena *arena, uint32_t first, uint32_t second)
{
    const Body *bodies[2] = {&arena->bodies[first], &arena->bodies[second]};
    double deepest = 0;
    if (dvec3_distance(bodies[0]->position, bodies[1]->position) >
        arena->compounds[first]->radius + arena->compounds[second]->radius) {
        return 0;
    }
    for (uint32_t i = 0; i < arena->compounds[first]->solid_count; i++) {
        for (uint32_t j = 0; j < arena->compounds[second]->solid_count; j++) {
            const Solid *solids[2] = {&arena->compounds[first]->solids[i],
                                      &arena->compounds[second]->solids[j]};
            DVec3 a = body_to_world(bodies[0], dvec3_from_float(solids[0]->centre));
            DVec3 b = body_to_world(bodies[1], dvec3_from_float(solids[1]->centre));
            if (dvec3_distance(a, b) < (double)(solids[0]->radius + solids[1]->radius)) {
                deepest = scalar_max(deepest, solids_depth(bodies, solids));
            }
        }
    }
    return deepest;
}

double arena_depth(const Arena *arena)
{
    double deepest = 0;
    for (uint32_t first = 0; first < arena->count; first++) {
        for (uint32_t second = first + 1; second < arena->count; second++) {
            deepest = scalar_max(deepest, bodies_depth(arena, first, second));
        }
    }
    return deepest;
}

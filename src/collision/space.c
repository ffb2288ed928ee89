#include "collision/space_state.h"
#include "core/assert.h"
#include "core/memory.h"

#define BOX_MARGIN (2 * GREATEST_SLOP)
#define FLOAT_ROUNDING 1.2e-7 // as a share of the value
#define FURTHEST 1e30         // metres; keeps boxes finite

// Room for the broadphase's list of overlapping boxes. The pairs past it are found by queries.
#define PAIRS_A_BODY 16
#define SPARE_PAIRS 32768

// Room for the pairs that meet in one step. The spare ones are shared out evenly. A pair that finds
// no room is jammed, and held apart until a step that has some.
#define LINKS_A_BODY 8
#define SPARE_LINKS 2048

// Room for the contacts of one jam. A jam that has more is solved in batches.
#define JAM_CONTACTS_A_BODY 64
#define MOST_JAM_CONTACTS 8192

static uint32_t room_for_pairs(uint32_t capacity, uint32_t each, uint32_t spare)
{
    uint64_t possible = (uint64_t)capacity * capacity / 2 + 1;
    uint32_t allowed = each * capacity + spare;
    return possible < allowed ? (uint32_t)possible : allowed;
}

Space *space_create(uint32_t capacity, double seconds_a_step)
{
    uint32_t links_a_body = LINKS_A_BODY + SPARE_LINKS / u32_max(capacity, 1);
    uint32_t link_capacity = room_for_pairs(capacity, links_a_body, 0);
    Space *space = MEMORY_NEW(MEMORY_CONTACTS, Space, 1);
    space->step_seconds = seconds_a_step;
    space->capacity = capacity;
    space->slots = MEMORY_NEW(MEMORY_CONTACTS, SpaceSlot, capacity);
    space->links_a_body = links_a_body;
    space->limits = DEFAULT_EXACT_LIMITS;
    space->pair_capacity = room_for_pairs(capacity, PAIRS_A_BODY, SPARE_PAIRS);
    space->broadphase = broadphase_create(capacity, space->pair_capacity);
    space->neighbours = MEMORY_NEW(MEMORY_CONTACTS, uint32_t, capacity);
    space->found_ids = MEMORY_NEW(MEMORY_CONTACTS, uint32_t, capacity);
    contact_queue_init(&space->queue, capacity, link_capacity);
    space->deflections = MEMORY_NEW(MEMORY_CONTACTS, Deflection, capacity);
    space->strays = MEMORY_NEW(MEMORY_CONTACTS, Stray, capacity);
    space->impacts = MEMORY_NEW(MEMORY_CONTACTS, Impact, link_capacity);
    space->jams.members = MEMORY_NEW(MEMORY_CONTACTS, JamMember, capacity);
    space->jams.frames = MEMORY_NEW(MEMORY_CONTACTS, JamFrame, capacity);
    space->jams.clamps = MEMORY_NEW(MEMORY_CONTACTS, Clamp, capacity);
    impulse_solver_init(&space->jams.solver, capacity,
                        u32_min(JAM_CONTACTS_A_BODY * capacity, MOST_JAM_CONTACTS));
    return space;
}

void space_destroy(Space *space)
{
    if (!space) {
        return;
    }
    memory_free(space->slots);
    broadphase_destroy(space->broadphase);
    memory_free(space->found_ids);
    contact_queue_free(&space->queue);
    memory_free(space->deflections);
    memory_free(space->strays);
    memory_free(space->impacts);
    memory_free(space->neighbours);
    memory_free(space->jams.members);
    memory_free(space->jams.frames);
    memory_free(space->jams.clamps);
    impulse_solver_free(&space->jams.solver);
    memory_free(space);
}

void space_set_exact_limits(Space *space, ExactLimits limits)
{
    space->limits = limits;
}

void space_set(Space *space, uint32_t id, SpaceMember member)
{
    ASSERT(id < space->capacity && member.body && member.compound);
    space->slots[id].member = member;
    space->end = u32_max(space->end, id + 1);
}

void space_remove(Space *space, uint32_t id)
{
    if (id < space->end && space->slots[id].member.body) {
        space->slots[id] = (SpaceSlot){0};
        broadphase_remove(space->broadphase, id);
        space->boxes_changed = true;
    }
}

void space_note_push(Space *space, uint32_t id, double speed)
{
    ASSERT(id < space->capacity);
    space->slots[id].push = speed;
}

static void span_axis(Aabb *box, int axis, double start, double travel, double radius)
{
    double reach = radius + FLOAT_ROUNDING * (fabs(start) + fabs(travel) + radius);
    box->min[axis] =
        (float)scalar_clamp(start + scalar_min(travel, 0) - reach, -FURTHEST, FURTHEST);
    box->max[axis] =
        (float)scalar_clamp(start + scalar_max(travel, 0) + reach, -FURTHEST, FURTHEST);
}

// A box about the bounding sphere does not change as the body turns, which suits the broadphase.
Aabb space_swept_box(const SpaceMember *member, double seconds)
{
    const Body *body = member->body;
    double radius = member->compound->radius + BOX_MARGIN;
    Aabb box;
    span_axis(&box, 0, body->position.x, body->velocity.x * seconds, radius);
    span_axis(&box, 1, body->position.y, body->velocity.y * seconds, radius);
    span_axis(&box, 2, body->position.z, body->velocity.z * seconds, radius);
    return box;
}

// An empty slot's box is a point, which no member's box fits in, so a new member is always set.
void space_set_box(Space *space, uint32_t id, const Aabb *box)
{
    SpaceSlot *slot = &space->slots[id];
    if (aabb_contains(&slot->box, box) && aabb_contains(box, &slot->box)) {
        return;
    }
    slot->box = *box;
    DVec3 motion = dvec3_scale(slot->member.body->velocity, space->step_seconds);
    broadphase_set(space->broadphase, id, box, dvec3_to_float(dvec3_limit(motion, FURTHEST)));
    space->boxes_changed = true;
}

void space_update_boxes(Space *space)
{
    if (space->boxes_changed) {
        broadphase_update(space->broadphase);
        space->boxes_changed = false;
    }
}

void space_refresh_member(Space *space, uint32_t id)
{
    const SpaceMember *member = &space->slots[id].member;
    if (member->body) {
        Aabb box = space_swept_box(member, space->step_seconds);
        space_set_box(space, id, &box);
    }
}

void space_refresh(Space *space)
{
    for (uint32_t id = 0; id < space->end; id++) {
        space_refresh_member(space, id);
    }
    space_update_boxes(space);
    space->boxes_lag = false;
}

void space_box_coming_step(Space *space)
{
    if (space->boxes_lag) {
        space_refresh(space);
    }
    space_update_boxes(space);
}

StepCounts space_last_step(const Space *space)
{
    return space->counts;
}

BroadphaseCounts space_counts(const Space *space)
{
    return broadphase_counts(space->broadphase);
}

static bool validate_slot(const Space *space, uint32_t id, Error *error)
{
    const SpaceSlot *slot = &space->slots[id];
    const Deflection *deflection = &space->deflections[id];
    if (slot->time != 0 || deflection->drift != 0 || deflection->planned != 0 ||
        deflection->stray != 0 || deflection->island.size != 0 || deflection->paid != 0 ||
        deflection->jammed != 0 || deflection->clamp != 0 || space->queue.firsts[id]) {
        return FAIL(error, "body %u has something left over from the last step", id);
    }
    const Body *body = slot->member.body;
    if (!body) {
        return true;
    }
    if (!dvec3_is_finite(body->position) || !dvec3_is_finite(body->velocity) ||
        !dvec3_is_finite(body->spin)) {
        return FAIL(error, "the motion of body %u is not finite", id);
    }
    Aabb needed = space_swept_box(&slot->member, space->boxes_lag ? 0 : space->step_seconds);
    for (int axis = 0; axis < 3; axis++) {
        float allowance = (float)(GREATEST_SLOP + FLOAT_ROUNDING * fabs((double)needed.min[axis]));
        if (needed.min[axis] + allowance < slot->box.min[axis] ||
            needed.max[axis] - allowance > slot->box.max[axis]) {
            return FAIL(error, "body %u has left its box since the last refresh", id);
        }
    }
    return true;
}

bool space_validate(Space *space, Error *error)
{
    for (uint32_t id = 0; id < space->end; id++) {
        if (!validate_slot(space, id, error)) {
            return false;
        }
    }
    space_update_boxes(space);
    return broadphase_validate(space->broadphase, error);
}

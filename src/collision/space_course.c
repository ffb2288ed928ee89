// Where each body is going for the rest of a step, and which others are near that path.
#include "collision/space_state.h"
#include "core/random.h"

DVec3 space_tie_break(Pair pair)
{
    Random random = random_seeded(pair.first, pair.second);
    return random_direction(&random);
}

Sweep space_course_from_now(Space *space, uint32_t id)
{
    SpaceSlot *slot = &space->slots[id];
    if (space->now > slot->time) {
        slot->time +=
            body_advance_strides(slot->member.body, slot->member.compound, space->now - slot->time);
    }
    return space_sweep_of(space, id);
}

static Aabb remaining_box(const Space *space, uint32_t id)
{
    const SpaceSlot *slot = &space->slots[id];
    return space_swept_box(&slot->member, space->step_seconds - slot->time);
}

void space_note_course(Space *space, uint32_t id)
{
    Deflection *deflection = &space->deflections[id];
    Aabb box = remaining_box(space, id);
    if (deflection->stray == 0 && !aabb_contains(&space->slots[id].box, &box)) {
        deflection->stray = ++space->stray_count;
    }
    if (deflection->stray != 0) {
        space->strays[deflection->stray - 1] = (Stray){box, id};
    }
}

IdList space_neighbours(Space *space, uint32_t id)
{
    Aabb box = remaining_box(space, id);
    IdList near = broadphase_query_box(space->broadphase, &box);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        if (near.ids[i] != id && space->deflections[near.ids[i]].stray == 0 &&
            !space_ignores(space, id, near.ids[i])) {
            space->neighbours[count++] = near.ids[i];
        }
    }
    for (uint32_t i = 0; i < space->stray_count; i++) {
        const Stray *stray = &space->strays[i];
        if (aabb_overlaps(&stray->box, &box) && stray->id != id &&
            !space_ignores(space, id, stray->id)) {
            space->neighbours[count++] = stray->id;
        }
    }
    return (IdList){space->neighbours, count};
}

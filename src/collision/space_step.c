// One step, from the first plans to the list of impacts.
#include "collision/space_state.h"

static void attend_to_link(Space *space, PairContact *link)
{
    Pair pair = pair_contact_pair(link);
    if (!link->contact) {
        space_plan_pair(space, pair, pair.first);
        return;
    }
    link->meetings++;
    contact_queue_schedule(&space->queue, link, link->time);
    space_resolve_cluster(space, link);
    space->counts.work += space->meeting.work;
    space_charge_island(space, pair.first, space->meeting.work);
    space_plan_after_meeting(space);
}

// Takes the meetings and the clamps in the order in which they happen.
static void run_events(Space *space)
{
    for (;;) {
        PairContact *link = contact_queue_head(&space->queue);
        const Clamp *clamp = space_next_clamp(space);
        if (link && (!clamp || link->time <= clamp->time)) {
            space->now = link->time;
            attend_to_link(space, link);
            space_solve_jam(space);
        } else if (clamp) {
            space->now = clamp->time;
            space_apply_clamp(space, *clamp);
        } else {
            return;
        }
    }
}

static void finish_coasting(Space *space)
{
    Coasting batch[BODY_BATCH_SIZE];
    uint32_t count = 0;
    for (uint32_t id = 0; id < space->end; id++) {
        SpaceSlot *slot = &space->slots[id];
        if (slot->member.body) {
            batch[count++] = (Coasting){slot->member.body, slot->member.compound,
                                        space->step_seconds - slot->time};
        }
        if (count == BODY_BATCH_SIZE || id + 1 == space->end) {
            body_advance_batch(batch, count);
            count = 0;
        }
        slot->time = 0;
        slot->push = 0;
    }
}

// Only positions change, about the pair's centre of mass, so no speed is added.
static void ease_apart(Space *space, const PairContact *link)
{
    double distance = dvec3_length(link->penetration.shift);
    if (distance == 0) {
        return;
    }
    double speed = penetration_easing_speed(distance, space->step_seconds);
    DVec3 shift = dvec3_limit(link->penetration.shift, speed * space->step_seconds);
    const uint32_t *ids = link->impact.ids;
    const double masses[2] = {space_easing_mass(space, ids[0]), space_easing_mass(space, ids[1])};
    Body *first = space->slots[ids[0]].member.body;
    Body *second = space->slots[ids[1]].member.body;
    double mass = masses[0] + masses[1];
    first->position = dvec3_add_scaled(first->position, shift, -masses[1] / mass);
    second->position = dvec3_add_scaled(second->position, shift, masses[0] / mass);
}

static void close_body(Space *space, uint32_t id)
{
    Aabb box = space_swept_box(&space->slots[id].member, 0);
    if (!aabb_contains(&space->slots[id].box, &box)) {
        space_set_box(space, id, &box);
    }
    space->deflections[id] = (Deflection){0};
}

// Gives the members their true motion back. The spin is turned along with any easing, which keeps
// its energy.
static void close_jams(Space *space)
{
    Jams *jams = &space->jams;
    for (uint32_t i = 0; i < jams->member_count; i++) {
        JamMember *member = &jams->members[i];
        if (!member->clamped) {
            space_coast_true_motion(space, member, space->step_seconds);
        }
        Body *body = space->slots[member->id].member.body;
        body->velocity = member->motion.velocity;
        body->spin = quat_rotate(body->orientation,
                                 quat_unrotate(member->motion.orientation, member->motion.spin));
        space->counts.clamped += member->clamped;
        close_body(space, member->id);
    }
    space->counts.jammed = jams->member_count;
    jams->member_count = jams->settled_count = jams->frame_count = jams->round = 0;
}

// Only the bodies of links and jams can have left the boxes that they began the step with.
static void close_links(Space *space)
{
    for (uint32_t i = 0; i < 2 * space->queue.count; i++) {
        close_body(space, space->queue.links[i / 2].impact.ids[i % 2]);
    }
    space->stray_count = 0;
    space->boxes_lag = true;
}

// The contact queue is a heap that needs no memory of its own, so it also does the sorting.
static ImpactList list_impacts(Space *space)
{
    ContactQueue *queue = &space->queue;
    for (uint32_t i = 0; i < queue->count; i++) {
        PairContact *link = &queue->links[i];
        if (link->bounces > 0) {
            Pair pair = pair_contact_pair(link);
            contact_queue_schedule(queue, link, (double)pair.first * space->capacity + pair.second);
        }
    }
    uint32_t count = 0;
    for (PairContact *link = contact_queue_head(queue); link; link = contact_queue_head(queue)) {
        space->impacts[count++] = link->impact;
        contact_queue_schedule(queue, link, NEVER);
    }
    return (ImpactList){space->impacts, count};
}

ImpactList space_step(Space *space)
{
    space->now = 0;
    space->counts = (StepCounts){0};
    space->meeting.number = 0;
    space_box_coming_step(space);
    space_plan_first_meetings(space);
    run_events(space);
    finish_coasting(space);
    for (uint32_t i = 0; i < space->queue.count; i++) {
        ease_apart(space, &space->queue.links[i]);
    }
    close_jams(space);
    close_links(space);
    ImpactList impacts = list_impacts(space);
    contact_queue_clear(&space->queue);
    return impacts;
}

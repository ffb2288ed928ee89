#include "collision/space_state.h"
#include "core/random.h"

#define HARMLESS_DRIFT (LEAST_SLOP / 4)

// A pair is left alone for the rest of the step after this many meetings. Once a step has done a
// great deal of work, each pair gets only a few, which bounds the time that a huge heap can take.
#define MOST_MEETINGS 4000
#define MOST_MEETINGS_WHEN_BUSY 8
#define BUSY_WORK 30000

// The same after this many advances. One forecast for a huge ship that spins fast can take
// thousands, so the count of meetings alone would let a step last for minutes.
#define MOST_PAIR_ADVANCES 10000

// Overlapping bodies are moved apart at this share of the way a second, or the least speed if that
// is more.
#define EASING_RATE 2.0
#define LEAST_EASING_SPEED 2.0

static Pair pair_of(uint32_t a, uint32_t b)
{
    return (Pair){u32_min(a, b), u32_max(a, b)};
}

static void find_way_out(Space *space, PairContact *link, const Sweep sweeps[2])
{
    Pair pair = pair_contact_pair(link);
    Deflection *first = &space->deflections[pair.first];
    Deflection *second = &space->deflections[pair.second];
    BodyPair body_pair = time_of_impact_pair(sweeps, 0);
    Random random = random_seeded(pair.first, pair.second);
    const bool embedded[2] = {first->embedded, second->embedded};
    link->penetration = penetration_find(&body_pair, random_direction(&random), embedded);
    first->embedded |= link->penetration.deep;
    second->embedded |= link->penetration.deep;
}

// A pair that touches as the step begins is due at once, closing or not, and may need a way out.
static void plan_first_meetings(Space *space)
{
    space->advances = 0;
    PairList list = broadphase_pairs(space->broadphase);
    for (uint32_t i = 0; i < list.count && space->queue.count < space->queue.capacity; i++) {
        Pair pair = list.pairs[i];
        const Sweep sweeps[2] = {space_sweep_of(space, pair.first),
                                 space_sweep_of(space, pair.second)};
        TimeOfImpact forecast =
            time_of_impact_find(sweeps, (TimeWindow){0, space->step_seconds, true});
        space->advances += forecast.advances;
        if (forecast.time == NEVER) {
            continue;
        }
        PairContact *link = contact_queue_add(&space->queue, pair);
        link->contact = forecast.contact;
        contact_queue_schedule(&space->queue, link, forecast.time);
        if (forecast.time == 0) {
            find_way_out(space, link, sweeps);
        }
    }
}

// Saves each search from following a fast tumble all the way from its start.
static Sweep course_until_now(Space *space, uint32_t id)
{
    SpaceSlot *slot = &space->slots[id];
    slot->time +=
        body_advance_strides(slot->member.body, slot->member.compound, space->now - slot->time);
    return space_sweep_of(space, id);
}

// A tangled pair has only the one meeting with which it starts.
static void plan_pair(Space *space, Pair pair)
{
    PairContact *link = contact_queue_find(&space->queue, pair);
    if (link && link->penetration.tangled && link->cluster == 0) {
        return;
    }
    TimeOfImpact forecast = {.time = NEVER};
    uint32_t most = space->work < BUSY_WORK ? MOST_MEETINGS : MOST_MEETINGS_WHEN_BUSY;
    if (!link || (link->meetings < most && link->advances < MOST_PAIR_ADVANCES &&
                  !link->penetration.tangled)) {
        const Sweep sweeps[2] = {course_until_now(space, pair.first),
                                 course_until_now(space, pair.second)};
        forecast =
            time_of_impact_find(sweeps, (TimeWindow){space->now, space->step_seconds, false});
        space->advances += forecast.advances;
    }
    if (!link && forecast.time < NEVER) {
        link = contact_queue_add(&space->queue, pair);
    }
    if (link) {
        link->advances += forecast.advances;
        link->contact = forecast.contact;
        contact_queue_schedule(&space->queue, link, forecast.time);
    }
}

static Aabb remaining_box(const Space *space, uint32_t id)
{
    const SpaceSlot *slot = &space->slots[id];
    return space_swept_box(&slot->member, space->step_seconds - slot->time);
}

// Forgets when the body was to meet others, and notes where it is going now.
static void cancel_plans(Space *space, uint32_t id)
{
    for (PairContact *link = space->queue.firsts[id]; link; link = pair_contact_next(link, id)) {
        if (!link->penetration.tangled) {
            contact_queue_schedule(&space->queue, link, NEVER);
        }
    }
    Deflection *deflection = &space->deflections[id];
    Aabb box = remaining_box(space, id);
    if (deflection->stray == 0 && !aabb_contains(&space->slots[id].box, &box)) {
        deflection->stray = ++space->stray_count;
    }
    if (deflection->stray != 0) {
        space->strays[deflection->stray - 1] = (Stray){box, id};
    }
}

// Bodies that were planned after this same meeting have been paired with this one already.
static void plan_body(Space *space, uint32_t id)
{
    uint32_t number = space->meeting.number;
    space->deflections[id].drift = 0;
    space->deflections[id].planned = number;
    Aabb box = remaining_box(space, id);
    IdList near = broadphase_query_box(space->broadphase, &box);
    for (uint32_t i = 0; i < near.count; i++) {
        const Deflection *other = &space->deflections[near.ids[i]];
        if (other->stray == 0 && other->planned != number) {
            plan_pair(space, pair_of(id, near.ids[i]));
        }
    }
    for (uint32_t i = 0; i < space->stray_count; i++) {
        const Stray *stray = &space->strays[i];
        if (aabb_overlaps(&stray->box, &box) && space->deflections[stray->id].planned != number) {
            plan_pair(space, pair_of(id, stray->id));
        }
    }
}

// A station hardly moves when a fighter hits it, so its plans with everything else can stand.
static void plan_after_meeting(Space *space)
{
    const Meeting *meeting = &space->meeting;
    for (uint32_t i = 0; i < meeting->cluster.body_count; i++) {
        if (space->deflections[meeting->ids[i]].drift > HARMLESS_DRIFT) {
            cancel_plans(space, meeting->ids[i]);
        }
    }
    for (uint32_t i = 0; i < meeting->cluster.body_count; i++) {
        if (space->deflections[meeting->ids[i]].drift > HARMLESS_DRIFT) {
            plan_body(space, meeting->ids[i]);
        }
    }
    for (uint32_t i = 0; i < meeting->link_count; i++) {
        PairContact *link = meeting->links[i];
        Pair pair = pair_contact_pair(link);
        if (link->penetration.tangled ||
            (space->deflections[pair.first].planned != meeting->number &&
             space->deflections[pair.second].planned != meeting->number)) {
            plan_pair(space, pair);
        }
    }
}

static void hold_meetings(Space *space)
{
    space->meeting.number = 0;
    space->work = 0;
    for (PairContact *link = contact_queue_head(&space->queue); link;
         link = contact_queue_head(&space->queue)) {
        space->now = link->time;
        if (!link->contact) {
            plan_pair(space, pair_contact_pair(link));
            continue;
        }
        link->meetings++;
        contact_queue_schedule(&space->queue, link, link->time);
        space_resolve_cluster(space, link);
        space->work += space->meeting.link_count;
        plan_after_meeting(space);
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
    double speed = scalar_max(EASING_RATE * distance, LEAST_EASING_SPEED);
    DVec3 shift = dvec3_limit(link->penetration.shift, speed * space->step_seconds);
    const SpaceMember *first = &space->slots[link->impact.ids[0]].member;
    const SpaceMember *second = &space->slots[link->impact.ids[1]].member;
    double mass = first->compound->mass + second->compound->mass;
    first->body->position =
        dvec3_add_scaled(first->body->position, shift, -second->compound->mass / mass);
    second->body->position =
        dvec3_add_scaled(second->body->position, shift, first->compound->mass / mass);
}

// Only the bodies of links can have left the boxes that they began the step with.
static void close_links(Space *space)
{
    for (uint32_t i = 0; i < space->queue.count; i++) {
        ease_apart(space, &space->queue.links[i]);
    }
    for (uint32_t i = 0; i < 2 * space->queue.count; i++) {
        uint32_t id = space->queue.links[i / 2].impact.ids[i % 2];
        Aabb box = space_swept_box(&space->slots[id].member, 0);
        if (!aabb_contains(&space->slots[id].box, &box)) {
            space_set_box(space, id, &box);
        }
        space->deflections[id] = (Deflection){0};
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
    space_box_coming_step(space);
    plan_first_meetings(space);
    hold_meetings(space);
    finish_coasting(space);
    close_links(space);
    ImpactList impacts = list_impacts(space);
    contact_queue_clear(&space->queue);
    return impacts;
}

// Foresees when each pair of bodies next meets, at the start of a step and after each deflection.
#include <string.h>

#include "collision/space_state.h"

#define HARMLESS_DRIFT (LEAST_SLOP / 4)

static void jam_pair(Space *space, Pair pair)
{
    space_jam_island(space, pair.first);
    space_jam_island(space, pair.second);
}

// Schedules the pair's link, and returns it if it is due. A pair that the exact solver cannot
// afford is jammed instead.
static PairContact *schedule(Space *space, Pair pair, TimeOfImpact forecast)
{
    bool due = forecast.time < NEVER;
    PairContact *link =
        due ? space_link(space, pair, true) : contact_queue_find(&space->queue, pair);
    if (forecast.advances > space->limits.work || (due && !link)) {
        jam_pair(space, pair);
        return NULL;
    }
    if (link) {
        link->contact = forecast.contact;
        contact_queue_schedule(&space->queue, link, forecast.time);
    }
    if (due) {
        space_join_islands(space, pair);
    }
    return due && !space_is_jammed(space, pair.first) ? link : NULL;
}

static TimeOfImpact forecast_pair(Space *space, Pair pair, bool any_touch)
{
    const Sweep sweeps[2] = {space_course_from_now(space, pair.first),
                             space_course_from_now(space, pair.second)};
    return time_of_impact_find(
        sweeps, (TimeWindow){space->now, space->step_seconds, any_touch, space->limits.work});
}

// Whether a third body is within reach of one that may be eased by `distance`.
static bool has_company(Space *space, uint32_t id, double distance)
{
    const SpaceMember *member = &space->slots[id].member;
    double reach = member->compound->radius + distance +
                   dvec3_length(member->body->velocity) * space->step_seconds;
    return broadphase_query_sphere(space->broadphase, member->body->position, reach).count > 2;
}

// The exact solver eases each pair by itself and without a sweep, so it takes a deep overlap only
// where no third body can be in the way.
static void find_way_out(Space *space, PairContact *link)
{
    Pair pair = pair_contact_pair(link);
    const Sweep sweeps[2] = {space_sweep_of(space, pair.first), space_sweep_of(space, pair.second)};
    BodyPair body_pair = time_of_impact_pair(sweeps, 0);
    link->penetration = penetration_find(&body_pair, space_tie_break(pair));
    double distance = dvec3_length(link->penetration.shift);
    if (link->penetration.deep &&
        (has_company(space, pair.first, distance) || has_company(space, pair.second, distance))) {
        jam_pair(space, pair);
    }
}

// A pair that touches as the step begins is due at once, closing or not, and may need a way out.
// A jam has already seen to all the pairs that its bodies are in.
static void plan_first_meeting(Space *space, Pair pair)
{
    if (space_ignores(space, pair.first, pair.second) ||
        (space->jams.member_count > 0 &&
         (space_is_jammed(space, pair.first) || space_is_jammed(space, pair.second)))) {
        return;
    }
    TimeOfImpact forecast = forecast_pair(space, pair, true);
    space->counts.work += forecast.advances;
    if (forecast.time == NEVER && forecast.advances <= space->limits.work) {
        return;
    }
    PairContact *link = schedule(space, pair, forecast);
    if (link && forecast.time == 0) {
        find_way_out(space, link);
    }
    space_solve_jam(space);
}

// Goes on, in the same order, from the last pair that fitted in the broadphase's list.
static void plan_unlisted_pairs(Space *space, Pair last)
{
    for (uint32_t id = last.first; id < space->end; id++) {
        if (!space->slots[id].member.body || space_is_jammed(space, id)) {
            continue;
        }
        IdList near = broadphase_query_box(space->broadphase, &space->slots[id].box);
        memcpy(space->found_ids, near.ids, near.count * sizeof *near.ids);
        for (uint32_t i = 0; i < near.count; i++) {
            if (space->found_ids[i] > (id == last.first ? last.second : id)) {
                plan_first_meeting(space, (Pair){id, space->found_ids[i]});
            }
        }
    }
}

void space_plan_first_meetings(Space *space)
{
    PairList list = broadphase_pairs(space->broadphase);
    for (uint32_t i = 0; i < list.count; i++) {
        plan_first_meeting(space, list.pairs[i]);
    }
    if (list.count == space->pair_capacity) {
        plan_unlisted_pairs(space, list.pairs[list.count - 1]);
    }
}

// A tangled pair has only the one meeting with which it starts.
void space_plan_pair(Space *space, Pair pair, uint32_t payer)
{
    if (space_is_jamming(space, pair.first) || space_is_jamming(space, pair.second)) {
        return;
    }
    if (space_is_jammed(space, pair.first) || space_is_jammed(space, pair.second)) {
        uint64_t before = space->counts.work;
        space_plan_clamp(space, pair);
        space_charge_island(space, payer, space->counts.work - before);
        return;
    }
    PairContact *link = contact_queue_find(&space->queue, pair);
    if (link && link->penetration.tangled) {
        if (link->cluster != 0) {
            contact_queue_schedule(&space->queue, link, NEVER);
        }
        return;
    }
    TimeOfImpact forecast = forecast_pair(space, pair, false);
    space->counts.work += forecast.advances;
    schedule(space, pair, forecast);
    space_charge_island(space, payer, forecast.advances);
}

// Forgets when the body was to meet others, and notes where it is going now.
static void cancel_plans(Space *space, uint32_t id)
{
    for (PairContact *link = space->queue.firsts[id]; link; link = pair_contact_next(link, id)) {
        if (!link->penetration.tangled) {
            contact_queue_schedule(&space->queue, link, NEVER);
        }
    }
    space_cancel_clamp(space, id);
    space_note_course(space, id);
}

// Bodies that were planned after this same meeting have been paired with this one already.
static void plan_body(Space *space, uint32_t id)
{
    uint32_t number = space->meeting.number;
    space->deflections[id].drift = 0;
    space->deflections[id].planned = number;
    IdList near = space_neighbours(space, id);
    for (uint32_t i = 0; i < near.count; i++) {
        if (space->deflections[near.ids[i]].planned != number) {
            space_plan_pair(space, space_pair_of(id, near.ids[i]), id);
        }
    }
}

// A station hardly moves when a fighter hits it, so its plans with everything else can stand.
void space_plan_after_meeting(Space *space)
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
            space_plan_pair(space, pair, pair.first);
        }
    }
}

// Motion clamping. A jam's impulses are only near the answer, so its bodies' courses are swept, and
// one that would sink into another is held still in the jam's frame for the rest of the step. It
// keeps its true velocity and spin, so it loses only time, and the next step finds the contact.
//
// Clamped bodies of one frame cannot move against each other. Each clamp holds one more body or
// joins two frames, so there is a bound on how many a step can have.
#include "collision/contacts/speculative.h"
#include "collision/space_state.h"

#define SHARED_BLAME 0.5 // a body is clamped if it moves more than this share as fast as the other

// A body that is in no jam is a frame of its own.
static JamFrame frame_of(const Space *space, uint32_t id)
{
    if (space_is_jammed(space, id)) {
        return space->jams.frames[space_jam_member(space, id)->frame];
    }
    const SpaceMember *member = &space->slots[id].member;
    return (JamFrame){member->body->velocity, member->compound->mass};
}

// Bounds the speed of a body's points.
static double speed_in(const JamFrame *frame, const Sweep *sweep)
{
    return dvec3_distance(sweep->body->velocity, frame->velocity) +
           dvec3_length(sweep->body->spin) * sweep->compound->radius;
}

// Only a body's first clamp matters, since all of its pairs are then swept again.
static void schedule(Space *space, Clamp clamp)
{
    Jams *jams = &space->jams;
    uint32_t *place = &space->deflections[clamp.id].clamp;
    if (*place == 0) {
        *place = ++jams->clamp_count;
    } else if (jams->clamps[*place - 1].time <= clamp.time) {
        return;
    }
    jams->clamps[*place - 1] = clamp;
}

const Clamp *space_next_clamp(const Space *space)
{
    const Clamp *next = NULL;
    for (uint32_t i = 0; i < space->jams.clamp_count; i++) {
        const Clamp *clamp = &space->jams.clamps[i];
        next = !next || clamp->time < next->time ? clamp : next;
    }
    return next;
}

static bool is_clamped(const Space *space, uint32_t id)
{
    return space_is_jammed(space, id) && space_jam_member(space, id)->clamped;
}

static bool move_as_one(const Space *space, Pair pair)
{
    return is_clamped(space, pair.first) && is_clamped(space, pair.second) &&
           space_jam_member(space, pair.first)->frame ==
               space_jam_member(space, pair.second)->frame;
}

void space_plan_clamp(Space *space, Pair pair)
{
    if (move_as_one(space, pair) || space_share_heap(space, pair)) {
        return;
    }
    const uint32_t ids[2] = {pair.first, pair.second};
    const Sweep sweeps[2] = {space_course_from_now(space, ids[0]),
                             space_course_from_now(space, ids[1])};
    Speculation speculation;
    speculative_sweep(&speculation, sweeps, (TimeWindow){space->now, space->step_seconds, false, 0},
                      SPECULATE_TIME);
    space->counts.work += speculation.advances;
    if (speculation.safe_until == NEVER) {
        return;
    }
    const JamFrame frames[2] = {frame_of(space, ids[0]), frame_of(space, ids[1])};
    const JamFrame *heavier = &frames[frames[1].mass > frames[0].mass];
    const double speeds[2] = {speed_in(heavier, &sweeps[0]), speed_in(heavier, &sweeps[1])};
    for (int side = 0; side < 2; side++) {
        if (speeds[side] > SHARED_BLAME * speeds[1 - side]) {
            schedule(space, (Clamp){speculation.safe_until, ids[side], ids[1 - side]});
        }
    }
}

static void sweep_again(Space *space, uint32_t id)
{
    space_cancel_clamp(space, id);
    IdList near = space_neighbours(space, id);
    for (uint32_t i = 0; i < near.count; i++) {
        space_plan_clamp(space, space_pair_of(id, near.ids[i]));
    }
}

static void hold(Space *space, JamMember *member)
{
    SpaceSlot *slot = &space->slots[member->id];
    Body *body = slot->member.body;
    body_advance(body, slot->member.compound, space->now - slot->time);
    slot->time = space->now;
    if (!member->clamped) {
        member->clamped = true;
        space_coast_true_motion(space, member, space->now);
    }
    body->velocity = space->jams.frames[member->frame].velocity;
    body->spin = DVEC3_ZERO;
    space_note_course(space, member->id);
}

// The heavier frame is kept, so a heap that runs into a station does not carry it along. The
// members that change course are marked with a new round.
static void join_frames(Space *space, uint32_t first, uint32_t second)
{
    Jams *jams = &space->jams;
    if (first == second) {
        return;
    }
    uint32_t kept = jams->frames[second].mass > jams->frames[first].mass ? second : first;
    uint32_t joined = first + second - kept;
    jams->frames[kept].mass += jams->frames[joined].mass;
    jams->round++;
    for (uint32_t i = 0; i < jams->member_count; i++) {
        JamMember *member = &jams->members[i];
        if (member->frame == joined) {
            member->frame = kept;
            if (member->clamped) {
                hold(space, member);
                member->swept = jams->round;
            }
        }
    }
    for (uint32_t i = 0; i < jams->member_count; i++) {
        if (jams->members[i].swept == jams->round) {
            sweep_again(space, jams->members[i].id);
        }
    }
}

void space_apply_clamp(Space *space, Clamp clamp)
{
    bool other_is_new = !space_is_jammed(space, clamp.other);
    Pair pair = space_pair_of(clamp.id, clamp.other);
    space_add_to_jam(space, pair.first);
    space_settle_jam(space);
    space_add_to_jam(space, pair.second);
    space_settle_jam(space);
    join_frames(space, space_jam_member(space, pair.first)->frame,
                space_jam_member(space, pair.second)->frame);
    hold(space, space_jam_member(space, clamp.id));
    sweep_again(space, clamp.id);
    if (other_is_new) {
        sweep_again(space, clamp.other);
    }
}

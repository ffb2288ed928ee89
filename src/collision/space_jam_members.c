// Which bodies are in a jam, and the motion that each would have if nothing held it back.
#include "collision/space_state.h"

void space_cancel_clamp(Space *space, uint32_t id)
{
    Jams *jams = &space->jams;
    uint32_t place = space->deflections[id].clamp;
    if (place != 0) {
        jams->clamps[place - 1] = jams->clamps[--jams->clamp_count];
        space->deflections[jams->clamps[place - 1].id].clamp = place;
        space->deflections[id].clamp = 0;
    }
}

void space_add_to_jam(Space *space, uint32_t id)
{
    Jams *jams = &space->jams;
    if (space_is_jammed(space, id)) {
        return;
    }
    SpaceSlot *slot = &space->slots[id];
    body_advance(slot->member.body, slot->member.compound, space->now - slot->time);
    slot->time = space->now;
    for (PairContact *link = space->queue.firsts[id]; link; link = pair_contact_next(link, id)) {
        link->penetration = (Penetration){0};
        contact_queue_schedule(&space->queue, link, NEVER);
    }
    space_cancel_clamp(space, id);
    space_note_course(space, id);
    jams->members[jams->member_count++] = (JamMember){.id = id,
                                                      .frame = jams->frame_count,
                                                      .motion = *slot->member.body,
                                                      .time = space->now,
                                                      .due = true};
    space->deflections[id].jammed = jams->member_count;
    impulse_solver_add_body(&jams->solver, slot->member.body, slot->member.compound);
}

void space_settle_jam(Space *space)
{
    Jams *jams = &space->jams;
    if (jams->settled_count == jams->member_count) {
        return;
    }
    // Summed about one member's velocity, so that a jam of one has exactly that.
    JamFrame frame = {jams->members[jams->settled_count].motion.velocity, 0};
    DVec3 momentum = DVEC3_ZERO;
    for (; jams->settled_count < jams->member_count; jams->settled_count++) {
        JamMember *member = &jams->members[jams->settled_count];
        member->jam_size = jams->solver.body_count;
        double mass = space->slots[member->id].member.compound->mass;
        momentum =
            dvec3_add_scaled(momentum, dvec3_sub(member->motion.velocity, frame.velocity), mass);
        frame.mass += mass;
    }
    frame.velocity = dvec3_add_scaled(frame.velocity, momentum, 1 / frame.mass);
    jams->frames[jams->frame_count++] = frame;
    jams->solver.body_count = 0;
}

void space_coast_true_motion(Space *space, JamMember *member, double time)
{
    body_advance(&member->motion, space->slots[member->id].member.compound, time - member->time);
    member->time = time;
}

IdList space_last_jammed(Space *space, uint32_t size)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < space->counts.jammed; i++) {
        if (space->jams.members[i].jam_size > size) {
            space->found_ids[count++] = space->jams.members[i].id;
        }
    }
    return (IdList){space->found_ids, count};
}

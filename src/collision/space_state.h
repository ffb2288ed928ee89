// The inside of a Space, shared by the files that implement it.
#pragma once

#include "collision/contacts/bounce.h"
#include "collision/contacts/contact_queue.h"
#include "collision/contacts/impulse_solver.h"
#include "collision/space.h"

#define RESTING_PUSHES 2 // a contact is resting up to this multiple of its bodies' pushes

enum {
    MEETING_MAX_LINKS = 4 * CLUSTER_MAX_BODIES
};

typedef struct SpaceSlot {
    SpaceMember member; // its body is NULL if the slot is empty
    Aabb box;           // as the broadphase has it
    double push;
    double time; // within a step, the moment that the body's values are for; else 0
} SpaceSlot;

// A body's place among those that the exact solver has linked in this step. The totals are kept up
// only at the root.
typedef struct IslandNode {
    uint32_t root;
    uint32_t next; // round a ring of the island's bodies
    uint32_t size; // 0 if the body is in no island
    uint64_t work;
} IslandNode;

// What a step knows of a body that has been in a meeting. It is all zero between steps.
typedef struct Deflection {
    double drift;     // bounds how far it may be from where its links expect it
    uint32_t planned; // the number of the last cluster after which its links were planned afresh
    uint32_t stray;   // 1 + its place among the strays, or 0
    uint32_t paid;    // the links that count against its `links_a_body`
    uint32_t jammed;  // 1 + its place among the jams' members, or 0
    uint32_t clamp;   // 1 + its place among the clamps that are due, or 0
    IslandNode island;
} Deflection;

// A body that has been knocked out of its box in the broadphase.
typedef struct Stray {
    Aabb box;
    uint32_t id;
} Stray;

// The bodies and links of the cluster that is being resolved.
typedef struct Meeting {
    uint32_t number;                  // from 1 in each step
    uint32_t ids[CLUSTER_MAX_BODIES]; // of the cluster's bodies
    PairContact *links[MEETING_MAX_LINKS];
    uint32_t link_count;
    Cluster cluster;
    NormalSolver solver;
    uint64_t work; // what it cost
} Meeting;

// A body in a jam. Until the step ends, its Body holds the course that it follows, which includes
// easing and clamping, and its true motion is here.
typedef struct JamMember {
    uint32_t id;
    uint32_t frame;
    Body motion; // as it is at `time`
    double time;
    uint32_t jam_size; // of the jam that it was solved in
    uint32_t swept;    // the number of the last round in which its pairs were swept, or 0
    uint32_t heap;     // shared by bodies of like size that start deep in each other; 0 for none
    bool due;          // it has changed course since then, or was not proven clear of some body
    bool clamped;
} JamMember;

// The motion of a jam as a whole, which its clamped members share.
typedef struct JamFrame {
    DVec3 velocity;
    double mass;
} JamFrame;

// When a body must be clamped, lest it sink into another.
typedef struct Clamp {
    double time;
    uint32_t id;
    uint32_t other;
} Clamp;

typedef struct Jams {
    JamMember *members;
    uint32_t member_count;
    uint32_t settled_count; // the members after these make up the jam that is still to be solved
    JamFrame *frames;
    uint32_t frame_count;
    Clamp *clamps;
    uint32_t clamp_count;
    uint32_t round; // from 1 in each step
    ImpulseSolver solver;
} Jams;

struct Space {
    double step_seconds;
    uint32_t capacity;
    uint32_t end; // no member has this id or a higher one
    SpaceSlot *slots;
    ExactLimits limits;
    Broadphase *broadphase;
    uint32_t pair_capacity;
    bool boxes_changed; // since the broadphase was updated
    // The boxes hold the bodies where they are, but not yet their travel in the coming step. Lines
    // of sight need no more, so the work is put off until a sweep or a step needs it.
    bool boxes_lag;
    uint32_t *found_ids;

    double now; // seconds into the step
    StepCounts counts;
    uint32_t *neighbours;
    uint32_t
        links_a_body; // each link is paid for by one of its bodies, so no crowd uses up another's
    ContactQueue queue;
    Deflection *deflections;
    Stray *strays;
    uint32_t stray_count;
    Meeting meeting;
    Jams jams;
    Impact *impacts;
};

// Holds a member's bounding sphere while it coasts for `seconds`.
Aabb space_swept_box(const SpaceMember *member, double seconds);

void space_set_box(Space *space, uint32_t id, const Aabb *box);
void space_update_boxes(Space *space);

// Updates the boxes, and first renews them if they lag.
void space_box_coming_step(Space *space);

static inline bool space_ignores(const Space *space, uint32_t first, uint32_t second)
{
    uint32_t group = space->slots[first].member.group;
    return group != NO_GROUP && group == space->slots[second].member.group;
}

static inline Sweep space_sweep_of(const Space *space, uint32_t id)
{
    const SpaceSlot *slot = &space->slots[id];
    return (Sweep){slot->member.body, slot->member.compound, slot->time};
}

static inline Pair space_pair_of(uint32_t a, uint32_t b)
{
    return (Pair){u32_min(a, b), u32_max(a, b)};
}

// The closing speed up to which a pair only leans together.
static inline double space_resting_speed(const Space *space, Pair pair)
{
    return RESTING_PUSHES * (space->slots[pair.first].push + space->slots[pair.second].push);
}

static inline bool space_is_jammed(const Space *space, uint32_t id)
{
    return space->deflections[id].jammed != 0;
}

// Whether a body is in the jam that is still to be solved.
static inline bool space_is_jamming(const Space *space, uint32_t id)
{
    return space->deflections[id].jammed > space->jams.settled_count;
}

static inline JamMember *space_jam_member(const Space *space, uint32_t id)
{
    return &space->jams.members[space->deflections[id].jammed - 1];
}

static inline bool space_share_heap(const Space *space, Pair pair)
{
    return space_is_jammed(space, pair.first) && space_is_jammed(space, pair.second) &&
           space_jam_member(space, pair.first)->heap != 0 &&
           space_jam_member(space, pair.first)->heap == space_jam_member(space, pair.second)->heap;
}

// space_plan.c: when each pair next meets.

void space_plan_first_meetings(Space *space);

// The work is charged to the island of `payer`, which is one of the pair.
void space_plan_pair(Space *space, Pair pair, uint32_t payer);
void space_plan_after_meeting(Space *space);

// space_course.c: where each body is going.

// A body's course from about now, which saves a search from following a fast tumble from its start.
Sweep space_course_from_now(Space *space, uint32_t id);

// Call after changing a body's course.
void space_note_course(Space *space, uint32_t id);

// The other bodies whose boxes meet this one's for the rest of the step. The list lasts until the
// next call.
IdList space_neighbours(Space *space, uint32_t id);

// The direction in which a pair parts if its centres are at one point.
DVec3 space_tie_break(Pair pair);

// space_island.c: links, and the limits on the exact solver.

// Finds or adds the pair's link. NULL if neither body can pay for one. Half of the room is kept
// for pairs that are `due` to meet, so those that find none in one step find some in the next.
PairContact *space_link(Space *space, Pair pair, bool due);

// These jam an island that goes past the limits.
void space_join_islands(Space *space, Pair pair);
void space_charge_island(Space *space, uint32_t id, uint64_t work);

void space_jam_island(Space *space, uint32_t id);

// For easing, no body counts as lighter than the second heaviest of its island. A light one that is
// wedged between two heavy ones would otherwise only be passed to and fro.
double space_easing_mass(Space *space, uint32_t id);

// space_cluster.c: the exact solver.

// Brings the link's bodies, and those that they press on, to the link's time and bounces them. It
// leaves them in space->meeting, and adds to each body's drift.
void space_resolve_cluster(Space *space, PairContact *link);

// space_jam_members.c: which bodies are in a jam.

// Brings a body to the present, and moves it from the exact solver to the jam that is to be solved.
void space_add_to_jam(Space *space, uint32_t id);

// Closes that jam, and gives it a frame.
void space_settle_jam(Space *space);

// Lets a member's true motion tumble until `time`.
void space_coast_true_motion(Space *space, JamMember *member, double time);

void space_cancel_clamp(Space *space, uint32_t id);

// space_jam.c: the solver for jams.

// Gives the jam that is to be solved, if any, its impulses for the rest of the step.
// It also plans its clamps.
void space_solve_jam(Space *space);

// space_clamp.c: what keeps jammed bodies from passing through anything.

// For a pair with a jammed body in it.
void space_plan_clamp(Space *space, Pair pair);

// NULL if none is due.
const Clamp *space_next_clamp(const Space *space);
void space_apply_clamp(Space *space, Clamp clamp);

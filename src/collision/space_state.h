// The inside of a Space, shared by the files that implement it.
#pragma once

#include "collision/contacts/bounce.h"
#include "collision/contacts/contact_queue.h"
#include "collision/space.h"

enum {
    MEETING_MAX_LINKS = 4 * CLUSTER_MAX_BODIES
};

typedef struct SpaceSlot {
    SpaceMember member; // its body is NULL if the slot is empty
    Aabb box;           // as the broadphase has it
    double push;
    double time; // within a step, the moment that the body's values are for; else 0
} SpaceSlot;

// What a step knows of a body that has been in a meeting. It is all zero between steps.
typedef struct Deflection {
    double drift;     // bounds how far it may be from where its links expect it
    uint32_t planned; // the number of the last cluster after which its links were planned afresh
    uint32_t stray;   // 1 + its place among the strays, or 0
    bool embedded;    // it began the step deep in another body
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
} Meeting;

struct Space {
    double step_seconds;
    uint32_t capacity;
    uint32_t end; // no member has this id or a higher one
    SpaceSlot *slots;
    Broadphase *broadphase;
    bool boxes_changed; // since the broadphase was updated
    // The boxes hold the bodies where they are, but not yet their travel in the coming step. Lines
    // of sight need no more, so the work is put off until a sweep or a step needs it.
    bool boxes_lag;
    uint32_t *found_ids;

    double now;        // seconds into the step
    uint64_t work;     // the links of all the clusters so far in the step
    uint64_t advances; // of all the forecasts in this step
    ContactQueue queue;
    Deflection *deflections;
    Stray *strays;
    uint32_t stray_count;
    Meeting meeting;
    Impact *impacts;
};

// Holds a member's bounding sphere while it coasts for `seconds`.
Aabb space_swept_box(const SpaceMember *member, double seconds);

void space_set_box(Space *space, uint32_t id, const Aabb *box);
void space_update_boxes(Space *space);

// Updates the boxes, and first renews them if they lag.
void space_box_coming_step(Space *space);

static inline Sweep space_sweep_of(const Space *space, uint32_t id)
{
    const SpaceSlot *slot = &space->slots[id];
    return (Sweep){slot->member.body, slot->member.compound, slot->time};
}

// Brings the link's bodies, and those that they press on, to the link's time and bounces them. It
// leaves them in space->meeting, and adds to each body's drift.
void space_resolve_cluster(Space *space, PairContact *link);

// Moves a set of rigid bodies through one tick, bouncing them off each other, and answers questions
// about where they are. It borrows the bodies and compounds, and knows nothing of ships.
//
// It is a cache, not state: its results depend only on the bodies as they are now. Only
// space_create allocates.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/body.h"
#include "collision/broadphase/broadphase.h"
#include "collision/broadphase/occupancy_grid.h"

typedef struct Space Space;

enum {
    NO_GROUP = 0
};

typedef struct SpaceMember {
    Body *body;
    const Compound *compound;
    double restitution; // a contact uses the lower of its two bodies' values
    double friction;
    uint32_t group; // bodies of one group pass through each other, unless it is NO_GROUP
} SpaceMember;

// Two bodies met in a step. There is one for each pair, taken from its hardest contact.
typedef struct Impact {
    uint32_t ids[2]; // the lower first
    uint32_t parts[2];
    DVec3 point;
    DVec3 normal;         // from the first body towards the second
    double closing_speed; // of the contact points along the normal, before the impulse
    double energy_lost;   // joules, over all of the pair's contacts in the step
    bool resting;         // the bodies only lean on each other: see space_note_push
} Impact;

typedef struct ImpactList {
    const Impact *impacts; // sorted by ids; they last until the next step
    uint32_t count;
} ImpactList;

// Says whether a cast may hit a body. It must not call the space.
typedef bool (*CastFilter)(const void *context, uint32_t id);

// A filter whose context is the uint32_t id of the one body to pass through.
static inline bool cast_skips_one(const void *skipped, uint32_t id)
{
    return id != *(const uint32_t *)skipped;
}

typedef struct Cast {
    DVec3 start;
    DVec3 travel;
    double radius;     // 0 for a point
    CastFilter filter; // NULL to hit anything
    const void *context;
} Cast;

typedef struct CastHit {
    uint32_t id;
    uint32_t part;
    double share; // of the travel, from 0 to 1
    DVec3 point;
    DVec3 normal;
} CastHit;

// How much the exact solver may take on in one step, for each island of bodies that meet. An island
// that needs more is a jam, and gets a softer solver whose cost is fixed.
typedef struct ExactLimits {
    uint32_t bodies;
    uint32_t work; // one unit is about the cost of measuring a pair of parts
} ExactLimits;

#define DEFAULT_EXACT_LIMITS ((ExactLimits){.bodies = 8, .work = 1000})

// What a step did.
typedef struct StepCounts {
    uint64_t work;    // of both solvers, in the units of ExactLimits
    uint32_t jammed;  // bodies
    uint32_t clamped; // jammed bodies that were held still in their jam for part of the step
} StepCounts;

Space *space_create(uint32_t capacity, double seconds_a_step);
void space_destroy(Space *space);

// Tests use this to try each solver on the other's scenes.
void space_set_exact_limits(Space *space, ExactLimits limits);

// Adds or replaces a member. Removing an id that is not there does nothing.
void space_set(Space *space, uint32_t id, SpaceMember member);
void space_remove(Space *space, uint32_t id);

// Call after changing members or their bodies, before a step or a question. A step ends refreshed.
void space_refresh(Space *space);

// The same for one member, or one id that is not there.
void space_refresh_member(Space *space, uint32_t id);

// Tells the coming step that a member's own thrust has just changed the velocity of its points by
// up to `speed`. A contact that this explains is resting: it does not bounce, and is not a blow.
void space_note_push(Space *space, uint32_t id, double speed);

// Advances every body by one step. Nothing passes through anything, whatever its speed or spin.
ImpactList space_step(Space *space);

// The first thing hit by a point or a ball that travels during the coming step, while the bodies
// move and turn too.
bool space_sweep(Space *space, const Cast *cast, CastHit *hit);

// Adds boxes outside which a point's sweep hits nothing.
void space_fill_occupancy(Space *space, OccupancyGrid *occupancy);

// The first thing along a line of sight of any length, with the bodies held still.
bool space_cast(Space *space, const Cast *cast, CastHit *hit);

// The bodies whose bounding spheres reach into a sphere, in ascending order. The list lasts until
// the next question.
IdList space_query_sphere(Space *space, DVec3 centre, double radius);

// Whether a member is more than `gap` from all others of its group.
bool space_is_clear_of_group(Space *space, uint32_t id, double gap);

StepCounts space_last_step(const Space *space);

// The members of the last step's jams that had more than `size` bodies, in no order. The list lasts
// until the next question.
IdList space_last_jammed(Space *space, uint32_t size);

BroadphaseCounts space_counts(const Space *space);
bool space_validate(Space *space, Error *error);

// A few bodies that touch at one instant, and the points at which they do. An impulse at a contact
// acts equally and oppositely at one point, so momentum and angular momentum cannot change.
#pragma once

#include "collision/body.h"

enum {
    CLUSTER_MAX_BODIES = 12,
    CLUSTER_MAX_CONTACTS = 1024
};

typedef struct ClusterBody {
    DVec3 velocity;
    DVec3 spin;
    double inverse_mass;
    DMat3 inverse_inertia; // in the world's axes
} ClusterBody;

typedef struct Contact {
    uint32_t bodies[2]; // places in the cluster, or in the jam
    uint32_t parts[2];
    DVec3 arms[2]; // from each centre of mass
    DVec3 normal;  // from the first body towards the second
    double restitution;
    double friction;
    double allowance; // how fast it may go on closing, because it does not touch yet

    // The rest is found by the solver. Impulses are those on the second body.
    DVec3 velocity_before; // of the second body's point relative to the first's
    double pressed;        // along the normal, in the phases that are over
    double pressing;       // along the normal, in this phase
    DVec3 rubbed;          // across the normal
    double energy_lost;
} Contact;

typedef struct Cluster {
    ClusterBody bodies[CLUSTER_MAX_BODIES];
    uint32_t body_count;
    Contact contacts[CLUSTER_MAX_CONTACTS];
    uint32_t contact_count;
} Cluster;

ClusterBody cluster_body_of(const Body *body, const Compound *compound);

// Of the second body's point relative to the first's.
static inline DVec3 contact_velocity_between(const ClusterBody *first, const ClusterBody *second,
                                             const DVec3 arms[2])
{
    DVec3 turning =
        dvec3_sub(dvec3_cross(second->spin, arms[1]), dvec3_cross(first->spin, arms[0]));
    return dvec3_add(dvec3_sub(second->velocity, first->velocity), turning);
}

static inline void cluster_body_push(ClusterBody *body, DVec3 arm, DVec3 impulse)
{
    body->velocity = dvec3_add_scaled(body->velocity, impulse, body->inverse_mass);
    body->spin =
        dvec3_add(body->spin, dmat3_apply(&body->inverse_inertia, dvec3_cross(arm, impulse)));
}

// In these two, `bodies` are those that the contact has its places in.
static inline DVec3 contact_velocity(const ClusterBody *bodies, const Contact *contact)
{
    return contact_velocity_between(&bodies[contact->bodies[0]], &bodies[contact->bodies[1]],
                                    contact->arms);
}

static inline void contact_apply(ClusterBody *bodies, const Contact *contact, DVec3 impulse)
{
    cluster_body_push(&bodies[contact->bodies[0]], contact->arms[0], dvec3_negate(impulse));
    cluster_body_push(&bodies[contact->bodies[1]], contact->arms[1], impulse);
}

// The change of velocity at `felt` that an impulse at `pushed` would make.
DVec3 contact_response(const Cluster *cluster, const Contact *felt, const Contact *pushed,
                       DVec3 impulse);

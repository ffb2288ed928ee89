// Sequential impulses with speculative contacts: a fixed number of passes over the contacts of a
// jam, however large. Impulses are equal and opposite at one point, and never add energy.
//
// Overlap, and any closing that the passes leave, is taken up by a separate easing motion, which
// moves a body for one step and is no part of its momentum.
#pragma once

#include "collision/contacts/contact.h"

#define NO_LINK UINT32_MAX

typedef struct SoftBody {
    ClusterBody motion;
    DVec3 velocity_before; // before any impulse at the present contacts
    DVec3 spin_before;
    ClusterBody easing; // with the mass that it is eased as
} SoftBody;

typedef struct SoftContact {
    uint32_t bodies[2]; // places in the solver
    uint32_t parts[2];
    uint32_t link; // the caller's; with NO_LINK the contact eases, but carries no impulse
    bool embedded; // it eases with a limited strength, since others may contradict it
    DVec3 arms[2]; // from each centre of mass
    DVec3 normal;  // from the first body towards the second
    double restitution;
    double friction;
    double resting_speed; // up to which it does not bounce
    double allowance;     // how fast it may go on closing, because it does not touch yet
    double easing_speed;  // how fast it should open, because it overlaps
    double closing_speed; // when it was found, or before any impulse if that is faster

    // The rest is the solver's. Impulses are those on the second body.
    DVec3 velocity_before; // of the second body's point relative to the first's
    double least_opening;  // the speed along the normal that the passes aim for
    double normal_mass;
    double slip_mass;
    double pressed;
    DVec3 rubbed;
    double shortfall; // of the opening speed, which easing makes up
    double easing_mass;
    double eased;
    double energy_lost;
} SoftContact;

typedef struct ImpulseSolver {
    SoftBody *bodies;
    uint32_t body_count;
    SoftContact *contacts;
    uint32_t contact_count;
    uint32_t solved_count; // of contacts, at the last solve
    uint32_t contact_capacity;
} ImpulseSolver;

void impulse_solver_init(ImpulseSolver *solver, uint32_t body_capacity, uint32_t contact_capacity);
void impulse_solver_free(ImpulseSolver *solver);

void impulse_solver_add_body(ImpulseSolver *solver, const Body *body, const Compound *compound);

// There must be room, and the solver's own fields must be zero.
void impulse_solver_add_contact(ImpulseSolver *solver, const SoftContact *contact);

// Goes on from the impulses that it has found so far, if contacts have been added since.
void impulse_solver_solve(ImpulseSolver *solver);

// Sets each contact's `energy_lost`. They add up to what the bodies have lost.
void impulse_solver_share_out_loss(ImpulseSolver *solver);

// The bodies keep the motion that the contacts gave them.
void impulse_solver_clear_contacts(ImpulseSolver *solver);

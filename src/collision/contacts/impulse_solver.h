// Sequential impulses with speculative contacts: a fixed number of passes over the contacts of a
// jam, however large. Impulses are equal and opposite at one point, and never add energy.
//
// Overlap, and any closing that the passes leave, is taken up by a separate easing motion, which
// moves a body for one step and is no part of its momentum.
#pragma once

#include "collision/contacts/impulses.h"

#define NO_LINK UINT32_MAX

// What a jam keeps for a body beside its motion.
typedef struct SoftBody {
    ClusterBody before; // its motion before any impulse at the present contacts
    ClusterBody easing; // with the mass that it is eased as
} SoftBody;

// What a jam keeps beside each Contact.
typedef struct SoftContact {
    uint32_t link;        // the caller's; with NO_LINK the contact eases, but carries no impulse
    bool embedded;        // it eases with a limited strength, since others may contradict it
    double resting_speed; // up to which it does not bounce
    double easing_speed;  // how fast it should open, because it overlaps
    double closing_speed; // when it was found, or before any impulse if that is faster

    // The rest is the solver's.
    double least_opening; // the speed along the normal that the passes aim for
    double normal_mass;
    double slip_mass;
    double shortfall; // of the opening speed, which easing makes up
    double easing_mass;
    double eased;
} SoftContact;

typedef struct ImpulseSolver {
    ClusterBody *bodies;
    SoftBody *soft_bodies;
    uint32_t body_count;
    Contact *contacts;
    SoftContact *soft_contacts;
    uint32_t contact_count;
    uint32_t solved_count; // of contacts, at the last solve
    uint32_t contact_capacity;
} ImpulseSolver;

void impulse_solver_init(ImpulseSolver *solver, uint32_t body_capacity, uint32_t contact_capacity);
void impulse_solver_free(ImpulseSolver *solver);

void impulse_solver_add_body(ImpulseSolver *solver, const Body *body, const Compound *compound);

// There must be room, and the solver's own fields must be zero.
void impulse_solver_add_contact(ImpulseSolver *solver, const Contact *contact,
                                const SoftContact *soft);

// Goes on from the impulses that it has found so far, if contacts have been added since.
void impulse_solver_solve(ImpulseSolver *solver);

static inline Impulses impulse_solver_impulses(ImpulseSolver *solver)
{
    return (Impulses){solver->bodies, solver->contacts, solver->contact_count};
}

// The bodies keep the motion that the contacts gave them.
void impulse_solver_clear_contacts(ImpulseSolver *solver);

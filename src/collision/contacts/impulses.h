// The energy of a set of impulses, which both solvers settle in the same way once they have found
// them: none may be added, and what is lost is shared among the contacts.
#pragma once

#include "collision/contacts/contact.h"

// Contacts whose impulses have been applied to their bodies.
typedef struct Impulses {
    ClusterBody *bodies;
    Contact *contacts;
    uint32_t count; // of contacts
} Impulses;

// Friction with restitution, or bounces that contradict each other, can add energy. The energy is a
// parabola in the scale of all the impulses; this is the greatest scale, up to 1, that adds none.
double impulses_harmless_scale(Impulses impulses);

void impulses_scale(Impulses impulses, double scale);

// Sets each contact's `energy_lost`. They add up to what the bodies have lost.
void impulses_share_out_loss(Impulses impulses);

// One instant of collision for a cluster, with restitution and Coulomb friction.
//
// The contacts are first pressed until none closes, and then each springs back with its
// restitution's share of that impulse (Poisson's rule). For one frictionless contact this is the
// textbook impulse. Contacts that are opening get nothing, and kinetic energy never rises.
#pragma once

#include "collision/contacts/normal_solver.h"

// Changes the bodies' velocities, and fills in the contacts' results. `solver` is working space.
void bounce_resolve(Cluster *cluster, NormalSolver *solver);

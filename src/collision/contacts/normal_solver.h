// Finds the impulses along the normals that just stop all of a cluster's contacts from closing,
// with none that pulls. It solves for them directly (an active set method, after Lawson and
// Hanson), so faces that meet flat get no spin, and a light body between two heavy ones holds them
// apart.
#pragma once

#include "collision/contacts/contact.h"

enum {
    NORMAL_SOLVER_MAX_BEARING =
        6 * CLUSTER_MAX_BODIES // more than the freedoms that can be taken away
};

// The contacts that bear load. Set `count` to 0 whenever every `pressing` is 0.
typedef struct NormalSolver {
    uint32_t bearing[NORMAL_SOLVER_MAX_BEARING];
    uint32_t count;
    uint64_t work; // rises by about one for each contact that is looked at
    double factor[NORMAL_SOLVER_MAX_BEARING]
                 [NORMAL_SOLVER_MAX_BEARING]; // Cholesky's, of their responses
} NormalSolver;

// Adjusts each contact's `pressing` and the velocities, until none closes faster than `tolerance`.
void normal_solver_solve(NormalSolver *solver, Cluster *cluster, double tolerance);

#include "collision/contacts/normal_solver.h"

#define LEAST_PIVOT 1e-13 // as a share of a contact's own response; less is rounding
#define MOST_PIVOTS (4 * NORMAL_SOLVER_MAX_BEARING)

static double opening_speed(const Cluster *cluster, const Contact *contact)
{
    return dvec3_dot(contact_velocity(cluster->bodies, contact), contact->normal) +
           contact->allowance;
}

static void start_bearing(NormalSolver *solver, const Cluster *cluster, uint32_t index)
{
    const Contact *added = &cluster->contacts[index];
    uint32_t last = solver->count++;
    solver->bearing[last] = index;
    solver->work += 2 * (uint64_t)solver->count;
    double *row = solver->factor[last];
    for (uint32_t i = 0; i <= last; i++) {
        const Contact *felt = &cluster->contacts[solver->bearing[i]];
        double response =
            dvec3_dot(contact_response(cluster, felt, added, added->normal), felt->normal);
        double rest = response;
        for (uint32_t j = 0; j < i; j++) {
            rest -= row[j] * solver->factor[i][j];
        }
        row[i] =
            i < last ? rest / solver->factor[i][i] : sqrt(scalar_max(rest, LEAST_PIVOT * response));
    }
}

static void stop_bearing(NormalSolver *solver, const Cluster *cluster, uint32_t place)
{
    uint32_t count = solver->count;
    solver->count = place;
    for (uint32_t i = place + 1; i < count; i++) {
        start_bearing(solver, cluster, solver->bearing[i]);
    }
}

// The changes of impulse that would bring every bearing contact to rest along its normal.
static void find_changes(const NormalSolver *solver, const Cluster *cluster, double *changes)
{
    for (uint32_t i = 0; i < solver->count; i++) {
        double rest = -opening_speed(cluster, &cluster->contacts[solver->bearing[i]]);
        for (uint32_t j = 0; j < i; j++) {
            rest -= solver->factor[i][j] * changes[j];
        }
        changes[i] = rest / solver->factor[i][i];
    }
    for (uint32_t i = solver->count; i-- > 0;) {
        changes[i] /= solver->factor[i][i];
        for (uint32_t j = 0; j < i; j++) {
            changes[j] -= solver->factor[i][j] * changes[i];
        }
    }
}

// Makes those changes, but stops where a contact would start to pull: it then leaves the set, and
// the answer is false.
static bool settle(NormalSolver *solver, Cluster *cluster)
{
    double changes[NORMAL_SOLVER_MAX_BEARING] = {0};
    find_changes(solver, cluster, changes);
    double share = 1;
    uint32_t released = solver->count;
    for (uint32_t i = 0; i < solver->count; i++) {
        double pressing = cluster->contacts[solver->bearing[i]].pressing;
        if (changes[i] < 0 && pressing + share * changes[i] < 0) {
            share = pressing / -changes[i];
            released = i;
        }
    }
    for (uint32_t i = 0; i < solver->count; i++) {
        Contact *contact = &cluster->contacts[solver->bearing[i]];
        double change =
            i == released ? -contact->pressing : scalar_max(share * changes[i], -contact->pressing);
        contact->pressing += change;
        contact_apply(cluster->bodies, contact, dvec3_scale(contact->normal, change));
    }
    if (released == solver->count) {
        return true;
    }
    stop_bearing(solver, cluster, released);
    return false;
}

// Gives `contact_count` if none closes.
static uint32_t fastest_closing(const Cluster *cluster, double tolerance)
{
    uint32_t fastest = cluster->contact_count;
    double least = -tolerance;
    for (uint32_t i = 0; i < cluster->contact_count; i++) {
        double speed = opening_speed(cluster, &cluster->contacts[i]);
        if (speed < least) {
            least = speed;
            fastest = i;
        }
    }
    return fastest;
}

void normal_solver_solve(NormalSolver *solver, Cluster *cluster, double tolerance)
{
    for (uint32_t pivots = 0; pivots < MOST_PIVOTS; pivots++) {
        solver->work += cluster->contact_count + 4 * solver->count;
        if (!settle(solver, cluster)) {
            continue;
        }
        uint32_t index = fastest_closing(cluster, tolerance);
        if (index == cluster->contact_count) {
            return;
        }
        // If it bears load already, rounding left it closing, and settling again refines it.
        if (cluster->contacts[index].pressing > 0) {
            continue;
        }
        if (solver->count == NORMAL_SOLVER_MAX_BEARING) {
            return;
        }
        start_bearing(solver, cluster, index);
    }
}

#include "collision/contacts/bounce.h"

#include "collision/contacts/impulses.h"

#define TOLERANCE_SHARE 3e-7 // of the fastest contact's speed: a little above a normal's precision
#define LEAST_TOLERANCE 1e-9 // metres a second
#define FRICTION_ROUNDS 32
#define LEAST_SCALE 0.5 // impulses that must be cut by more than this no longer stop the bodies

// Moves a contact's friction towards what stops its slip, within the limit that its load sets.
// Returns about how much that changed the slip.
static double rub(Cluster *cluster, Contact *contact)
{
    double limit = contact->friction * (contact->pressed + contact->pressing);
    if (limit == 0 && dvec3_length_squared(contact->rubbed) == 0) {
        return 0;
    }
    DVec3 along = dvec3_perpendicular(contact->normal);
    DVec3 across = dvec3_cross(contact->normal, along);
    DVec3 response = contact_response(cluster, contact, contact, along);
    double xx = dvec3_dot(response, along);
    double xy = dvec3_dot(response, across);
    double yy = dvec3_dot(contact_response(cluster, contact, contact, across), across);
    double greatest = (xx + yy) / 2 + sqrt(scalar_square((xx - yy) / 2) + xy * xy);

    DVec3 slip = dvec3_reject(contact_velocity(cluster->bodies, contact), contact->normal);
    double x = dvec3_dot(slip, along);
    double y = dvec3_dot(slip, across);
    double determinant = xx * yy - xy * xy;
    DVec3 wanted = dvec3_add_scaled(contact->rubbed, along, (xy * y - yy * x) / determinant);
    wanted = dvec3_add_scaled(wanted, across, (xy * x - xx * y) / determinant);
    if (!(dvec3_length_squared(wanted) <= limit * limit)) {
        // It cannot stick. Repeated, this step ends with friction straight against the slip.
        wanted = dvec3_limit(dvec3_add_scaled(contact->rubbed, slip, -1 / greatest), limit);
    }
    DVec3 change = dvec3_sub(wanted, contact->rubbed);
    contact->rubbed = wanted;
    contact_apply(cluster->bodies, contact, change);
    return dvec3_length(change) * greatest;
}

// Friction and load depend on each other, so they take turns. Load has the last word.
static void press_and_rub(Cluster *cluster, NormalSolver *solver, double tolerance)
{
    solver->count = 0;
    normal_solver_solve(solver, cluster, tolerance);
    for (int round = 0; round < FRICTION_ROUNDS; round++) {
        double change = 0;
        for (uint32_t i = 0; i < cluster->contact_count; i++) {
            change = scalar_max(change, rub(cluster, &cluster->contacts[i]));
        }
        solver->work += cluster->contact_count + 8 * solver->count;
        if (change > 0) {
            normal_solver_solve(solver, cluster, tolerance);
        }
        if (change <= tolerance) {
            break;
        }
    }
    for (uint32_t i = 0; i < cluster->contact_count; i++) {
        cluster->contacts[i].pressed += cluster->contacts[i].pressing;
        cluster->contacts[i].pressing = 0;
    }
}

// Returns whether that gave any contact more grip.
static bool spring_back(Cluster *cluster)
{
    bool grips = false;
    for (uint32_t i = 0; i < cluster->contact_count; i++) {
        Contact *contact = &cluster->contacts[i];
        double impulse = contact->restitution * contact->pressed;
        if (impulse > 0) {
            contact->pressed += impulse;
            contact_apply(cluster->bodies, contact, dvec3_scale(contact->normal, impulse));
            grips = grips || contact->friction > 0;
        }
    }
    return grips;
}

static Impulses impulses_of(Cluster *cluster)
{
    return (Impulses){cluster->bodies, cluster->contacts, cluster->contact_count};
}

// Smooth, dead contacts always have an answer that loses energy.
static void start_again_smoothly(Cluster *cluster, NormalSolver *solver, double tolerance)
{
    impulses_scale(impulses_of(cluster), 0);
    for (uint32_t i = 0; i < cluster->contact_count; i++) {
        cluster->contacts[i].friction = 0;
    }
    press_and_rub(cluster, solver, tolerance);
}

void bounce_resolve(Cluster *cluster, NormalSolver *solver)
{
    double fastest = 0;
    for (uint32_t i = 0; i < cluster->contact_count; i++) {
        Contact *contact = &cluster->contacts[i];
        contact->velocity_before = contact_velocity(cluster->bodies, contact);
        fastest = scalar_max(fastest, dvec3_length_squared(contact->velocity_before));
    }
    double tolerance = LEAST_TOLERANCE + TOLERANCE_SHARE * sqrt(fastest);
    press_and_rub(cluster, solver, tolerance);
    if (spring_back(cluster)) {
        press_and_rub(cluster, solver, tolerance);
    }
    Impulses impulses = impulses_of(cluster);
    if (impulses_harmless_scale(impulses) < LEAST_SCALE) {
        start_again_smoothly(cluster, solver, tolerance);
    }
    impulses_scale(impulses, impulses_harmless_scale(impulses));
    impulses_share_out_loss(impulses);
}

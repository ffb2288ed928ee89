#include "collision/contacts/impulse_solver.h"

#include "core/assert.h"
#include "core/memory.h"

#define PASSES 24 // before the bounce, and as many again after it
#define EASING_PASSES 24

// The deepest contacts have the last word. One that could sink no further would clamp its bodies at
// once, and the jam would seize up.
#define URGENT_PASSES 8
#define URGENT_EASING 1.5 // metres a second

#define EMBEDDED_STRENGTH 2 // as a multiple of what would ease the pair if it were alone

// Metres a second. Smaller changes are not made, so a body far from a new contact keeps its course
// and need not be swept again.
#define TOLERANCE 0.02

static const DVec3 NO_ARMS[2] = {{0, 0, 0}, {0, 0, 0}};

void impulse_solver_init(ImpulseSolver *solver, uint32_t body_capacity, uint32_t contact_capacity)
{
    *solver = (ImpulseSolver){
        .bodies = MEMORY_NEW(MEMORY_CONTACTS, ClusterBody, body_capacity),
        .soft_bodies = MEMORY_NEW(MEMORY_CONTACTS, SoftBody, body_capacity),
        .contacts = MEMORY_NEW(MEMORY_CONTACTS, Contact, contact_capacity),
        .soft_contacts = MEMORY_NEW(MEMORY_CONTACTS, SoftContact, contact_capacity),
        .contact_capacity = contact_capacity,
    };
}

void impulse_solver_free(ImpulseSolver *solver)
{
    memory_free(solver->bodies);
    memory_free(solver->soft_bodies);
    memory_free(solver->contacts);
    memory_free(solver->soft_contacts);
}

void impulse_solver_add_body(ImpulseSolver *solver, const Body *body, const Compound *compound)
{
    ClusterBody motion = cluster_body_of(body, compound);
    solver->bodies[solver->body_count] = motion;
    solver->soft_bodies[solver->body_count++] = (SoftBody){.before = motion};
}

// The change of a point's speed along a direction that a unit impulse along it makes.
static double response(const ClusterBody *body, DVec3 arm, DVec3 direction)
{
    DVec3 moment = dvec3_cross(arm, direction);
    return body->inverse_mass + dvec3_dot(moment, dmat3_apply(&body->inverse_inertia, moment));
}

static double pair_response(const ImpulseSolver *solver, const Contact *contact, DVec3 direction)
{
    return response(&solver->bodies[contact->bodies[0]], contact->arms[0], direction) +
           response(&solver->bodies[contact->bodies[1]], contact->arms[1], direction);
}

void impulse_solver_add_contact(ImpulseSolver *solver, const Contact *contact,
                                const SoftContact *soft)
{
    ASSERT(solver->contact_count < solver->contact_capacity);
    Contact *added = &solver->contacts[solver->contact_count];
    SoftContact *added_soft = &solver->soft_contacts[solver->contact_count++];
    *added = *contact;
    *added_soft = *soft;
    added->velocity_before =
        contact_velocity_between(&solver->soft_bodies[added->bodies[0]].before,
                                 &solver->soft_bodies[added->bodies[1]].before, added->arms);
    double closing = scalar_max(-dvec3_dot(added->velocity_before, added->normal), 0);
    added_soft->closing_speed = scalar_max(soft->closing_speed, closing);
    added_soft->least_opening = -added->allowance;
    added_soft->normal_mass = 1 / pair_response(solver, added, added->normal);
    // The sum of the two is at least the response in any direction of slip.
    DVec3 along = dvec3_perpendicular(added->normal);
    added_soft->slip_mass = 1 / (pair_response(solver, added, along) +
                                 pair_response(solver, added, dvec3_cross(added->normal, along)));
}

// Returns whether it changed anything.
static bool press_and_rub(ClusterBody *bodies, Contact *contact, const SoftContact *soft)
{
    DVec3 velocity = contact_velocity(bodies, contact);
    double opening = dvec3_dot(velocity, contact->normal);
    double pressed =
        scalar_max(contact->pressed + (soft->least_opening - opening) * soft->normal_mass, 0);
    if (pressed == 0 && contact->pressed == 0) {
        return false;
    }
    DVec3 slip = dvec3_add_scaled(velocity, contact->normal, -opening);
    DVec3 rubbed = dvec3_limit(dvec3_add_scaled(contact->rubbed, slip, -soft->slip_mass),
                               contact->friction * pressed);
    DVec3 change = dvec3_add_scaled(dvec3_sub(rubbed, contact->rubbed), contact->normal,
                                    pressed - contact->pressed);
    if (dvec3_length_squared(change) < scalar_square(TOLERANCE * soft->normal_mass)) {
        return false;
    }
    contact_apply(bodies, contact, change);
    contact->pressed = pressed;
    contact->rubbed = rubbed;
    return true;
}

// The passes run each way in turn, so that a blow travels as far whichever end it starts from.
static void run_passes(ImpulseSolver *solver)
{
    uint32_t count = solver->contact_count;
    bool changed = true;
    for (int pass = 0; pass < PASSES && changed; pass++) {
        changed = false;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t place = pass % 2 == 0 ? i : count - 1 - i;
            const SoftContact *soft = &solver->soft_contacts[place];
            if (soft->link != NO_LINK) {
                changed |= press_and_rub(solver->bodies, &solver->contacts[place], soft);
            }
        }
    }
}

// A contact that bears load is a hit within this step, so it bounces now, by Newton's rule.
static void aim_for_bounces(ImpulseSolver *solver)
{
    for (uint32_t i = 0; i < solver->contact_count; i++) {
        const Contact *contact = &solver->contacts[i];
        SoftContact *soft = &solver->soft_contacts[i];
        double closing = -dvec3_dot(contact->velocity_before, contact->normal);
        if (contact->pressed > 0 && closing > scalar_max(soft->resting_speed, contact->allowance)) {
            soft->least_opening = contact->restitution * closing;
        }
    }
}

// Bounces that contradict each other can add energy. Smooth, dead contacts lose it in every pass.
static void start_again_smoothly(ImpulseSolver *solver)
{
    Impulses impulses = impulse_solver_impulses(solver);
    impulses_scale(impulses, 0);
    for (uint32_t i = 0; i < solver->contact_count; i++) {
        Contact *contact = &solver->contacts[i];
        contact->restitution = 0;
        contact->friction = 0;
        solver->soft_contacts[i].least_opening = -contact->allowance;
    }
    run_passes(solver);
    impulses_scale(impulses, impulses_harmless_scale(impulses));
}

// For easing, no body counts as lighter than the second heaviest. Passes could not otherwise push
// two heavy bodies apart through a light one that is wedged between them.
static void choose_easing_masses(ImpulseSolver *solver)
{
    double least = HUGE_VAL;
    double next = HUGE_VAL;
    for (uint32_t i = 0; i < solver->body_count; i++) {
        double inverse_mass = solver->bodies[i].inverse_mass;
        next = scalar_min(next, scalar_max(least, inverse_mass));
        least = scalar_min(least, inverse_mass);
    }
    for (uint32_t i = 0; i < solver->body_count; i++) {
        const ClusterBody *body = &solver->bodies[i];
        ClusterBody *easing = &solver->soft_bodies[i].easing;
        double share = scalar_min(next / body->inverse_mass, 1);
        easing->inverse_mass = share * body->inverse_mass;
        for (int row = 0; row < 3; row++) {
            easing->inverse_inertia.rows[row] = dvec3_scale(body->inverse_inertia.rows[row], share);
        }
    }
}

// `eased` is the change of opening speed that the contact makes by itself. Returns whether it
// changed.
static bool ease(ImpulseSolver *solver, const Contact *contact, SoftContact *soft)
{
    ClusterBody *first = &solver->soft_bodies[contact->bodies[0]].easing;
    ClusterBody *second = &solver->soft_bodies[contact->bodies[1]].easing;
    const DVec3 *arms = soft->embedded ? NO_ARMS : contact->arms;
    double opening = dvec3_dot(contact_velocity_between(first, second, arms), contact->normal);
    double eased = scalar_max(soft->eased + soft->shortfall - opening, 0);
    if (soft->embedded) {
        eased = scalar_min(eased, EMBEDDED_STRENGTH * soft->easing_speed);
    }
    if (fabs(eased - soft->eased) < TOLERANCE) {
        return false;
    }
    DVec3 impulse = dvec3_scale(contact->normal, (eased - soft->eased) * soft->easing_mass);
    cluster_body_push(first, arms[0], dvec3_negate(impulse));
    cluster_body_push(second, arms[1], impulse);
    soft->eased = eased;
    return true;
}

static void run_easing_passes(ImpulseSolver *solver)
{
    uint32_t count = solver->contact_count;
    choose_easing_masses(solver);
    for (uint32_t i = 0; i < count; i++) {
        const Contact *contact = &solver->contacts[i];
        SoftContact *soft = &solver->soft_contacts[i];
        const DVec3 *arms = soft->embedded ? NO_ARMS : contact->arms;
        soft->easing_mass =
            1 /
            (response(&solver->soft_bodies[contact->bodies[0]].easing, arms[0], contact->normal) +
             response(&solver->soft_bodies[contact->bodies[1]].easing, arms[1], contact->normal));
        soft->shortfall = soft->easing_speed - contact->allowance -
                          dvec3_dot(contact_velocity(solver->bodies, contact), contact->normal);
    }
    bool changed = true;
    for (int pass = 0; pass < EASING_PASSES + URGENT_PASSES && changed; pass++) {
        changed = false;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t place = pass % 2 == 0 ? i : count - 1 - i;
            SoftContact *soft = &solver->soft_contacts[place];
            if (pass < EASING_PASSES || (soft->easing_speed > URGENT_EASING && !soft->embedded)) {
                changed |= ease(solver, &solver->contacts[place], soft);
            }
        }
    }
}

void impulse_solver_solve(ImpulseSolver *solver)
{
    if (solver->solved_count == solver->contact_count) {
        return;
    }
    solver->solved_count = solver->contact_count;
    run_passes(solver);
    aim_for_bounces(solver);
    run_passes(solver);
    if (impulses_harmless_scale(impulse_solver_impulses(solver)) < 1) {
        start_again_smoothly(solver);
    }
    run_easing_passes(solver);
}

void impulse_solver_clear_contacts(ImpulseSolver *solver)
{
    for (uint32_t i = 0; i < solver->body_count; i++) {
        solver->soft_bodies[i].before = solver->bodies[i];
    }
    solver->contact_count = solver->solved_count = 0;
}

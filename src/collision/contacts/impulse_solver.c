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
        .bodies = MEMORY_NEW(MEMORY_CONTACTS, SoftBody, body_capacity),
        .contacts = MEMORY_NEW(MEMORY_CONTACTS, SoftContact, contact_capacity),
        .contact_capacity = contact_capacity,
    };
}

void impulse_solver_free(ImpulseSolver *solver)
{
    memory_free(solver->bodies);
    memory_free(solver->contacts);
}

void impulse_solver_add_body(ImpulseSolver *solver, const Body *body, const Compound *compound)
{
    solver->bodies[solver->body_count++] = (SoftBody){
        cluster_body_of(body, compound), body->velocity, body->spin, {.inverse_mass = 0}};
}

static inline DVec3 point_velocity(DVec3 velocity, DVec3 spin, DVec3 arm)
{
    return dvec3_add(velocity, dvec3_cross(spin, arm));
}

static inline DVec3 velocity_between(const ClusterBody *first, const ClusterBody *second,
                                     const DVec3 arms[2])
{
    return dvec3_sub(point_velocity(second->velocity, second->spin, arms[1]),
                     point_velocity(first->velocity, first->spin, arms[0]));
}

static inline DVec3 relative_velocity(const ImpulseSolver *solver, const SoftContact *contact)
{
    return velocity_between(&solver->bodies[contact->bodies[0]].motion,
                            &solver->bodies[contact->bodies[1]].motion, contact->arms);
}

static inline void push(ClusterBody *body, DVec3 arm, DVec3 impulse)
{
    body->velocity = dvec3_add_scaled(body->velocity, impulse, body->inverse_mass);
    body->spin =
        dvec3_add(body->spin, dmat3_apply(&body->inverse_inertia, dvec3_cross(arm, impulse)));
}

static inline void exchange(ClusterBody *first, ClusterBody *second, const DVec3 arms[2],
                            DVec3 impulse)
{
    push(first, arms[0], dvec3_negate(impulse));
    push(second, arms[1], impulse);
}

static inline void apply(ImpulseSolver *solver, const SoftContact *contact, DVec3 impulse)
{
    exchange(&solver->bodies[contact->bodies[0]].motion, &solver->bodies[contact->bodies[1]].motion,
             contact->arms, impulse);
}

// The change of a point's speed along a direction that a unit impulse along it makes.
static double response(const ClusterBody *body, DVec3 arm, DVec3 direction)
{
    DVec3 moment = dvec3_cross(arm, direction);
    return body->inverse_mass + dvec3_dot(moment, dmat3_apply(&body->inverse_inertia, moment));
}

static double pair_response(const ImpulseSolver *solver, const SoftContact *contact,
                            DVec3 direction)
{
    return response(&solver->bodies[contact->bodies[0]].motion, contact->arms[0], direction) +
           response(&solver->bodies[contact->bodies[1]].motion, contact->arms[1], direction);
}

void impulse_solver_add_contact(ImpulseSolver *solver, const SoftContact *contact)
{
    ASSERT(solver->contact_count < solver->contact_capacity);
    SoftContact *added = &solver->contacts[solver->contact_count++];
    *added = *contact;
    const SoftBody *first = &solver->bodies[added->bodies[0]];
    const SoftBody *second = &solver->bodies[added->bodies[1]];
    added->velocity_before =
        dvec3_sub(point_velocity(second->velocity_before, second->spin_before, added->arms[1]),
                  point_velocity(first->velocity_before, first->spin_before, added->arms[0]));
    double closing = scalar_max(-dvec3_dot(added->velocity_before, added->normal), 0);
    added->closing_speed = scalar_max(added->closing_speed, closing);
    added->least_opening = -added->allowance;
    added->normal_mass = 1 / pair_response(solver, added, added->normal);
    // The sum of the two is at least the response in any direction of slip.
    DVec3 along = dvec3_perpendicular(added->normal);
    added->slip_mass = 1 / (pair_response(solver, added, along) +
                            pair_response(solver, added, dvec3_cross(added->normal, along)));
}

// Returns whether it changed anything.
static bool press_and_rub(ImpulseSolver *solver, SoftContact *contact)
{
    DVec3 velocity = relative_velocity(solver, contact);
    double opening = dvec3_dot(velocity, contact->normal);
    double pressed =
        scalar_max(contact->pressed + (contact->least_opening - opening) * contact->normal_mass, 0);
    if (pressed == 0 && contact->pressed == 0) {
        return false;
    }
    DVec3 slip = dvec3_add_scaled(velocity, contact->normal, -opening);
    DVec3 rubbed = dvec3_limit(dvec3_add_scaled(contact->rubbed, slip, -contact->slip_mass),
                               contact->friction * pressed);
    DVec3 change = dvec3_add_scaled(dvec3_sub(rubbed, contact->rubbed), contact->normal,
                                    pressed - contact->pressed);
    if (dvec3_length_squared(change) < scalar_square(TOLERANCE * contact->normal_mass)) {
        return false;
    }
    apply(solver, contact, change);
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
            SoftContact *contact = &solver->contacts[pass % 2 == 0 ? i : count - 1 - i];
            if (contact->link != NO_LINK) {
                changed |= press_and_rub(solver, contact);
            }
        }
    }
}

// A contact that bears load is a hit within this step, so it bounces now, by Newton's rule.
static void aim_for_bounces(ImpulseSolver *solver)
{
    for (uint32_t i = 0; i < solver->contact_count; i++) {
        SoftContact *contact = &solver->contacts[i];
        double closing = -dvec3_dot(contact->velocity_before, contact->normal);
        if (contact->pressed > 0 &&
            closing > scalar_max(contact->resting_speed, contact->allowance)) {
            contact->least_opening = contact->restitution * closing;
        }
    }
}

static DVec3 whole_impulse(const SoftContact *contact)
{
    return dvec3_add_scaled(contact->rubbed, contact->normal, contact->pressed);
}

// The energy is a parabola in the scale of all the impulses. This is the greatest scale, up to 1,
// that adds none.
static double harmless_scale(const ImpulseSolver *solver)
{
    double slope = 0;
    double curve = 0;
    for (uint32_t i = 0; i < solver->contact_count; i++) {
        const SoftContact *contact = &solver->contacts[i];
        DVec3 change = dvec3_sub(relative_velocity(solver, contact), contact->velocity_before);
        slope += dvec3_dot(whole_impulse(contact), contact->velocity_before);
        curve += dvec3_dot(whole_impulse(contact), change) / 2;
    }
    if (slope + curve <= 0) {
        return 1;
    }
    return slope < 0 ? -slope / curve : 0;
}

static void scale_impulses(ImpulseSolver *solver, double scale)
{
    for (uint32_t i = 0; scale < 1 && i < solver->contact_count; i++) {
        SoftContact *contact = &solver->contacts[i];
        apply(solver, contact, dvec3_scale(whole_impulse(contact), scale - 1));
        contact->pressed *= scale;
        contact->rubbed = dvec3_scale(contact->rubbed, scale);
    }
}

// Bounces that contradict each other can add energy. Smooth, dead contacts lose it in every pass.
static void start_again_smoothly(ImpulseSolver *solver)
{
    scale_impulses(solver, 0);
    for (uint32_t i = 0; i < solver->contact_count; i++) {
        SoftContact *contact = &solver->contacts[i];
        contact->restitution = 0;
        contact->friction = 0;
        contact->least_opening = -contact->allowance;
    }
    run_passes(solver);
    scale_impulses(solver, harmless_scale(solver));
}

// For easing, no body counts as lighter than the second heaviest. Passes could not otherwise push
// two heavy bodies apart through a light one that is wedged between them.
static void choose_easing_masses(ImpulseSolver *solver)
{
    double least = HUGE_VAL;
    double next = HUGE_VAL;
    for (uint32_t i = 0; i < solver->body_count; i++) {
        double inverse_mass = solver->bodies[i].motion.inverse_mass;
        next = scalar_min(next, scalar_max(least, inverse_mass));
        least = scalar_min(least, inverse_mass);
    }
    for (uint32_t i = 0; i < solver->body_count; i++) {
        SoftBody *body = &solver->bodies[i];
        double share = scalar_min(next / body->motion.inverse_mass, 1);
        body->easing.inverse_mass = share * body->motion.inverse_mass;
        for (int row = 0; row < 3; row++) {
            body->easing.inverse_inertia.rows[row] =
                dvec3_scale(body->motion.inverse_inertia.rows[row], share);
        }
    }
}

// `eased` is the change of opening speed that the contact makes by itself. Returns whether it
// changed.
static bool ease(ImpulseSolver *solver, SoftContact *contact)
{
    ClusterBody *first = &solver->bodies[contact->bodies[0]].easing;
    ClusterBody *second = &solver->bodies[contact->bodies[1]].easing;
    const DVec3 *arms = contact->embedded ? NO_ARMS : contact->arms;
    double opening = dvec3_dot(velocity_between(first, second, arms), contact->normal);
    double eased = scalar_max(contact->eased + contact->shortfall - opening, 0);
    if (contact->embedded) {
        eased = scalar_min(eased, EMBEDDED_STRENGTH * contact->easing_speed);
    }
    if (fabs(eased - contact->eased) < TOLERANCE) {
        return false;
    }
    double impulse = (eased - contact->eased) * contact->easing_mass;
    exchange(first, second, arms, dvec3_scale(contact->normal, impulse));
    contact->eased = eased;
    return true;
}

static void run_easing_passes(ImpulseSolver *solver)
{
    uint32_t count = solver->contact_count;
    choose_easing_masses(solver);
    for (uint32_t i = 0; i < count; i++) {
        SoftContact *contact = &solver->contacts[i];
        const DVec3 *arms = contact->embedded ? NO_ARMS : contact->arms;
        contact->easing_mass =
            1 / (response(&solver->bodies[contact->bodies[0]].easing, arms[0], contact->normal) +
                 response(&solver->bodies[contact->bodies[1]].easing, arms[1], contact->normal));
        contact->shortfall = contact->easing_speed - contact->allowance -
                             dvec3_dot(relative_velocity(solver, contact), contact->normal);
    }
    bool changed = true;
    for (int pass = 0; pass < EASING_PASSES + URGENT_PASSES && changed; pass++) {
        changed = false;
        for (uint32_t i = 0; i < count; i++) {
            SoftContact *contact = &solver->contacts[pass % 2 == 0 ? i : count - 1 - i];
            if (pass < EASING_PASSES ||
                (contact->easing_speed > URGENT_EASING && !contact->embedded)) {
                changed |= ease(solver, contact);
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
    if (harmless_scale(solver) < 1) {
        start_again_smoothly(solver);
    }
    run_easing_passes(solver);
}

// A contact that only passes a blow on does negative work, so the loss is shared among the contacts
// that do positive work.
void impulse_solver_share_out_loss(ImpulseSolver *solver)
{
    double total = 0;
    double positive = 0;
    for (uint32_t i = 0; i < solver->contact_count; i++) {
        SoftContact *contact = &solver->contacts[i];
        DVec3 mean = dvec3_lerp(contact->velocity_before, relative_velocity(solver, contact), 0.5);
        double work = -dvec3_dot(whole_impulse(contact), mean);
        contact->energy_lost = scalar_max(work, 0);
        total += work;
        positive += contact->energy_lost;
    }
    for (uint32_t i = 0; positive > 0 && i < solver->contact_count; i++) {
        solver->contacts[i].energy_lost *= scalar_max(total, 0) / positive;
    }
}

void impulse_solver_clear_contacts(ImpulseSolver *solver)
{
    for (uint32_t i = 0; i < solver->body_count; i++) {
        SoftBody *body = &solver->bodies[i];
        body->velocity_before = body->motion.velocity;
        body->spin_before = body->motion.spin;
    }
    solver->contact_count = solver->solved_count = 0;
}

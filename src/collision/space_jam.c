// Gives a jam its impulses for the rest of the step, at a fixed cost for each pair of bodies. Each
// round sweeps the bodies along their present courses, adds a speculative contact wherever they
// would meet, and solves all the contacts again. Whatever is struck joins the jam. A body whose
// course has not changed, and was proven clear, is not swept again.
#include "collision/contacts/speculative.h"
#include "collision/space_state.h"

#define ROUNDS 2
#define HEAP_PUSHES 64 // a body in a heap is eased away from about this many others at most
#define PEER_RATIO 4   // of radii; bodies that differ more make no heap together

typedef struct JamContact {
    Contact contact;
    SoftContact soft;
} JamContact;

// A member's place in the solver.
static uint32_t place_of(const Space *space, uint32_t id)
{
    return space->deflections[id].jammed - 1 - space->jams.settled_count;
}

static void record_impact(Space *space, const Contact *contact, const SoftContact *soft)
{
    PairContact *link = &space->queue.links[soft->link];
    Impact *impact = &link->impact;
    impact->energy_lost += contact->energy_lost;
    if (link->bounces++ > 0 && soft->closing_speed <= impact->closing_speed) {
        return;
    }
    impact->parts[0] = contact->parts[0];
    impact->parts[1] = contact->parts[1];
    impact->point = dvec3_add(space->slots[impact->ids[0]].member.body->position, contact->arms[0]);
    impact->normal = contact->normal;
    impact->closing_speed = soft->closing_speed;
    impact->resting = soft->closing_speed <= space_resting_speed(space, pair_contact_pair(link));
}

// Makes the impulses so far final, and empties the solver of contacts.
static void close_batch(Space *space)
{
    ImpulseSolver *solver = &space->jams.solver;
    impulses_share_out_loss(impulse_solver_impulses(solver));
    for (uint32_t i = 0; i < solver->contact_count; i++) {
        if (solver->contacts[i].pressed > 0) {
            record_impact(space, &solver->contacts[i], &solver->soft_contacts[i]);
        }
    }
    impulse_solver_clear_contacts(solver);
}

static void add_contact(Space *space, const JamContact *found)
{
    ImpulseSolver *solver = &space->jams.solver;
    if (solver->contact_count == solver->contact_capacity) {
        impulse_solver_solve(solver);
        close_batch(space);
    }
    impulse_solver_add_contact(solver, &found->contact, &found->soft);
}

// A pair with no link could not report an impact, so it is only eased and clamped in this step.
static JamContact contact_between(const Space *space, Pair pair, const PairContact *link)
{
    const SpaceMember *first = &space->slots[pair.first].member;
    const SpaceMember *second = &space->slots[pair.second].member;
    return (JamContact){
        .contact = {.bodies = {place_of(space, pair.first), place_of(space, pair.second)},
                    .restitution = scalar_min(first->restitution, second->restitution),
                    .friction = scalar_min(first->friction, second->friction)},
        .soft = {.link = link ? (uint32_t)(link - space->queue.links) : NO_LINK,
                 .resting_speed = space_resting_speed(space, pair)},
    };
}

static bool is_closing(const Speculation *speculation, double seconds)
{
    for (uint32_t i = 0; i < speculation->count; i++) {
        const SpeculativePoint *point = &speculation->points[i];
        double closing =
            body_pair_closing_speed(&speculation->start, point->position, point->normal);
        if (closing * seconds > scalar_max(point->gap, 0) + speculation->start.slop) {
            return true;
        }
    }
    return false;
}

static void add_touching_pair(Space *space, Pair pair, const Speculation *speculation)
{
    const BodyPair *body_pair = &speculation->start;
    double seconds_left = scalar_max(space->step_seconds - space->now, 1e-9);
    PairContact *link = space_link(
        space, pair, speculation->safe_until < NEVER || is_closing(speculation, seconds_left));
    JamContact found = contact_between(space, pair, link);
    for (uint32_t i = 0; i < speculation->count; i++) {
        const SpeculativePoint *point = &speculation->points[i];
        found.contact.parts[0] = point->parts[0];
        found.contact.parts[1] = point->parts[1];
        found.contact.arms[0] = point->position;
        found.contact.arms[1] = dvec3_sub(point->position, body_pair->bodies[1].position);
        found.contact.normal = point->normal;
        found.contact.allowance = scalar_max(point->gap, 0) / seconds_left;
        found.soft.easing_speed =
            penetration_easing_speed(scalar_max(-point->gap, 0) / 2, space->step_seconds);
        found.soft.closing_speed =
            body_pair_closing_speed(body_pair, point->position, point->normal);
        add_contact(space, &found);
    }
}

// Bodies that are deep in each other get one smooth contact, at the smaller one's centre, along
// their way out.
static void add_way_out(Space *space, JamContact found, const BodyPair *body_pair, DVec3 shift)
{
    int smaller = body_pair->compounds[1]->radius < body_pair->compounds[0]->radius;
    found.contact.arms[0] = body_pair->bodies[smaller].position;
    found.contact.arms[1] = dvec3_sub(found.contact.arms[0], body_pair->bodies[1].position);
    found.contact.normal = dvec3_direction(shift, DVEC3_UP);
    found.contact.friction = 0;
    found.soft.easing_speed = penetration_easing_speed(dvec3_length(shift), space->step_seconds);
    found.soft.embedded = true;
    add_contact(space, &found);
}

static void join_heaps(Space *space, JamMember *first, JamMember *second)
{
    Jams *jams = &space->jams;
    uint32_t kept = first->heap != 0 ? first->heap : 1 + first->id;
    uint32_t joined = second->heap;
    first->heap = second->heap = kept;
    for (uint32_t i = jams->settled_count; joined != 0 && i < jams->member_count; i++) {
        jams->members[i].heap = jams->members[i].heap == joined ? kept : jams->members[i].heap;
    }
}

// For a body in a heap, the shortest way out may only lead into another, so it goes straight away.
static void add_embedded_pair(Space *space, Pair pair, const Speculation *speculation)
{
    const BodyPair *body_pair = &speculation->start;
    const SpeculativePoint *overlap = &speculation->points[0];
    JamMember *first = space_jam_member(space, pair.first);
    JamMember *second = space_jam_member(space, pair.second);
    double ratio = body_pair->compounds[0]->radius / body_pair->compounds[1]->radius;
    bool peers = ratio < PEER_RATIO && ratio * PEER_RATIO > 1;
    DVec3 tie_break = space_tie_break(pair);
    DVec3 shift = peers && (first->heap != 0 || second->heap != 0)
                      ? penetration_outward_shift(body_pair, tie_break, -overlap->gap)
                      : penetration_find(body_pair, tie_break).shift;
    if (peers) {
        join_heaps(space, first, second);
    }
    JamContact found = contact_between(space, pair, space_link(space, pair, false));
    found.contact.parts[0] = overlap->parts[0];
    found.contact.parts[1] = overlap->parts[1];
    add_way_out(space, found, body_pair, shift);
}

// Their parts would only hook each other and hold the heap together, so they are not looked at.
static void add_heaped_pair(Space *space, Pair pair)
{
    const Sweep sweeps[2] = {space_sweep_of(space, pair.first), space_sweep_of(space, pair.second)};
    if (time_of_impact_spheres_meet(sweeps, (TimeWindow){space->now, space->now, false, 0}, 0)) {
        BodyPair body_pair = time_of_impact_pair(sweeps, space->now);
        DVec3 shift = penetration_outward_shift(&body_pair, space_tie_break(pair), 0);
        add_way_out(space, contact_between(space, pair, NULL), &body_pair, shift);
        space->counts.work++;
    }
}

static bool is_settled(const Space *space, uint32_t id)
{
    return space_is_jammed(space, id) && !space_is_jamming(space, id);
}

// Returns whether the pair is proven to stay clear as it is.
static bool gather_pair(Space *space, Pair pair, SpeculationGoal goal)
{
    const Sweep sweeps[2] = {space_course_from_now(space, pair.first),
                             space_course_from_now(space, pair.second)};
    Speculation speculation;
    speculative_sweep(&speculation, sweeps, (TimeWindow){space->now, space->step_seconds, false, 0},
                      goal);
    space->counts.work += speculation.advances;
    // A body in a jam that is already solved keeps its course, and can only be clamped.
    if (speculation.count > 0 && !is_settled(space, pair.first) &&
        !is_settled(space, pair.second)) {
        space_add_to_jam(space, pair.first);
        space_add_to_jam(space, pair.second);
        (speculation.embedded ? add_embedded_pair : add_touching_pair)(space, pair, &speculation);
    }
    return speculation.safe_until == NEVER;
}

static void take_courses(Space *space)
{
    Jams *jams = &space->jams;
    for (uint32_t place = 0; place < jams->solver.body_count; place++) {
        const ClusterBody *solved = &jams->solver.bodies[place];
        const ClusterBody *easing = &jams->solver.soft_bodies[place].easing;
        JamMember *member = &jams->members[jams->settled_count + place];
        Body *body = space->slots[member->id].member.body;
        DVec3 velocity = dvec3_add(solved->velocity, easing->velocity);
        DVec3 spin = dvec3_add(solved->spin, easing->spin);
        member->motion.velocity = solved->velocity;
        member->motion.spin = solved->spin;
        if (dvec3_distance_squared(velocity, body->velocity) > 0 ||
            dvec3_distance_squared(spin, body->spin) > 0) {
            body->velocity = velocity;
            body->spin = spin;
            member->due = true;
            space_note_course(space, member->id);
        }
    }
}

// The last round only plans clamps.
static void sweep_member(Space *space, JamMember *member, bool last)
{
    uint32_t round = space->jams.round;
    SpeculationGoal goal = member->swept == 0 ? SPECULATE_ALL_CONTACTS : SPECULATE_FIRST_HIT;
    member->swept = round;
    member->due = false;
    IdList near = space_neighbours(space, member->id);
    uint32_t heap_stride = 1 + near.count / HEAP_PUSHES;
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t other = near.ids[i];
        Pair pair = space_pair_of(member->id, other);
        if (space_is_jammed(space, other) && space_jam_member(space, other)->swept == round) {
            continue;
        }
        if (last) {
            space_plan_clamp(space, pair);
        } else if (!space_share_heap(space, pair)) {
            member->due |= !gather_pair(space, pair, goal);
        } else if (goal == SPECULATE_ALL_CONTACTS && (member->id + other) % heap_stride == 0) {
            add_heaped_pair(space, pair);
        }
    }
}

static void sweep_round(Space *space, uint32_t first_place, bool last)
{
    Jams *jams = &space->jams;
    jams->round++;
    for (uint32_t place = first_place; place < jams->member_count; place++) {
        if (jams->members[place].due) {
            sweep_member(space, &jams->members[place], last);
        }
    }
}

void space_solve_jam(Space *space)
{
    Jams *jams = &space->jams;
    uint32_t first_place = jams->settled_count;
    if (first_place == jams->member_count) {
        return;
    }
    for (int round = 0; round < ROUNDS; round++) {
        sweep_round(space, first_place, false);
        impulse_solver_solve(&jams->solver);
        take_courses(space);
    }
    close_batch(space);
    space_settle_jam(space);
    sweep_round(space, first_place, true);
}

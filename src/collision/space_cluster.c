#include "collision/contacts/manifold.h"
#include "collision/space_state.h"

#define SIMULTANEOUS 1e-7 // seconds
#define ANCHOR_RATIO 1000 // a body this much heavier than the lightest is at first taken as a wall

// A pair that keeps meeting within one step is calmed, or it could chatter without end. It stops
// bouncing, and points that are about to touch are taken along with those that do.
#define BOUNCES_BEFORE_CALM 12
#define DEAD_BOUNCES_BEFORE_CALM 2
#define CALM_RANGE_SLOPS 100
#define MEETINGS_BEFORE_ANCHORS_YIELD 4

#define SOLVER_WORK_A_UNIT 128 // of the normal solver's count, in one unit of ExactLimits

typedef struct Gathering {
    Cluster *cluster;
    BodyPair body_pair;
    double friction;
    double range; // the widest gap that makes a contact
    double seconds_left;
    double fastest_closing;
    uint32_t measured; // pairs of parts
} Gathering;

// Gives the number of bodies if it is not among them.
static uint32_t place_of(const Meeting *meeting, uint32_t id)
{
    uint32_t place = 0;
    while (place < meeting->cluster.body_count && meeting->ids[place] != id) {
        place++;
    }
    return place;
}

static void add_body(Space *space, uint32_t id)
{
    Meeting *meeting = &space->meeting;
    if (place_of(meeting, id) < meeting->cluster.body_count) {
        return;
    }
    SpaceSlot *slot = &space->slots[id];
    const SpaceMember *member = &slot->member;
    if (space->now > slot->time) {
        // A tumble that is taken in two stages ends a little differently.
        double turn = dvec3_length(member->body->spin) * space->step_seconds;
        space->deflections[id].drift += member->compound->radius * turn * turn * turn;
        body_advance(member->body, member->compound, space->now - slot->time);
        slot->time = space->now;
    }
    meeting->ids[meeting->cluster.body_count] = id;
    meeting->cluster.bodies[meeting->cluster.body_count++] =
        cluster_body_of(member->body, member->compound);
}

static void add_contact(Gathering *gathering, const uint32_t parts[2], DVec3 point, DVec3 normal,
                        double gap)
{
    Cluster *cluster = gathering->cluster;
    double closing = body_pair_closing_speed(&gathering->body_pair, point, normal);
    // The last quarter of the room is kept for the contacts that cannot wait for another meeting.
    uint32_t room = closing > 0 ? CLUSTER_MAX_CONTACTS : CLUSTER_MAX_CONTACTS * 3 / 4;
    if (cluster->contact_count >= room) {
        return;
    }
    cluster->contacts[cluster->contact_count++] = (Contact){
        .parts = {parts[0], parts[1]},
        .arms = {point, dvec3_sub(point, gathering->body_pair.bodies[1].position)},
        .normal = normal,
        .friction = gathering->friction,
        .allowance = gap > gathering->body_pair.slop ? gap / gathering->seconds_left : 0,
    };
    gathering->fastest_closing = scalar_max(gathering->fastest_closing, closing);
}

static void gather_parts(void *context, const uint32_t parts[2], double apart_for)
{
    (void)apart_for;
    Gathering *gathering = context;
    double slop = gathering->body_pair.slop;
    gathering->measured++;
    PlacedSolid placed[2];
    separation_place(placed, &gathering->body_pair, parts);
    Separation separation = separation_find(placed, gathering->range);
    if (separation_is_contact(&separation, slop, gathering->range)) {
        Manifold manifold;
        manifold_find(&manifold, placed, &separation, slop, gathering->range);
        for (uint32_t i = 0; i < manifold.count; i++) {
            add_contact(gathering, parts, manifold.points[i], manifold.normal, manifold.gaps[i]);
        }
    }
}

// Tangled bodies meet at one smooth point between their centres, as two balls would.
static void gather_tangle(Gathering *gathering, const Penetration *penetration)
{
    const BodyPair *body_pair = &gathering->body_pair;
    double share = body_pair->compounds[0]->radius /
                   (body_pair->compounds[0]->radius + body_pair->compounds[1]->radius);
    DVec3 offset = body_pair->bodies[1].position;
    gathering->friction = 0;
    add_contact(gathering, penetration->parts, dvec3_scale(offset, share),
                dvec3_direction(offset, dvec3_direction(penetration->shift, DVEC3_UP)), 0);
}

static bool is_resting(const Space *space, const PairContact *link, double closing_speed)
{
    return closing_speed <= space_resting_speed(space, pair_contact_pair(link));
}

static bool needs_calming(const PairContact *link, double restitution)
{
    bool dead = restitution == 0 || link->impact.resting;
    return link->bounces >= (dead ? DEAD_BOUNCES_BEFORE_CALM : BOUNCES_BEFORE_CALM);
}

// Adds the link's contacts, if it has any, and its bodies with them.
static void add_link(Space *space, PairContact *link)
{
    Meeting *meeting = &space->meeting;
    Cluster *cluster = &meeting->cluster;
    const uint32_t *ids = link->impact.ids;
    const SpaceMember *first = &space->slots[ids[0]].member;
    const SpaceMember *second = &space->slots[ids[1]].member;
    const Sweep sweeps[2] = {space_sweep_of(space, ids[0]), space_sweep_of(space, ids[1])};
    double restitution = scalar_min(first->restitution, second->restitution);
    bool calm = needs_calming(link, restitution);
    Gathering gathering = {
        .cluster = cluster,
        .body_pair = time_of_impact_pair(sweeps, space->now),
        .friction = scalar_min(first->friction, second->friction),
        .seconds_left = scalar_max(space->step_seconds - space->now, SIMULTANEOUS),
    };
    gathering.range = gathering.body_pair.slop * (calm ? CALM_RANGE_SLOPS : 1);
    uint32_t start = cluster->contact_count;
    if (link->penetration.tangled) {
        gather_tangle(&gathering, &link->penetration);
    } else {
        body_pair_visit_parts(&gathering.body_pair, gathering.range, &(double){0}, gather_parts,
                              &gathering);
    }
    link->cluster = meeting->number;
    meeting->work += 1 + gathering.measured;
    if (cluster->contact_count == start && meeting->link_count > 0) {
        return;
    }
    meeting->links[meeting->link_count++] = link;
    add_body(space, ids[0]);
    add_body(space, ids[1]);
    // A pair that is not closing at all passes on another's blow with its full restitution.
    bool leaning =
        gathering.fastest_closing > 0 && is_resting(space, link, gathering.fastest_closing);
    for (uint32_t i = start; i < cluster->contact_count; i++) {
        cluster->contacts[i].bodies[0] = place_of(meeting, ids[0]);
        cluster->contacts[i].bodies[1] = place_of(meeting, ids[1]);
        cluster->contacts[i].restitution = leaning || calm ? 0 : restitution;
    }
}

// Spreads along the links that are due now, and those that have carried load in this step and may
// still be touching. Bodies that lean on a far heavier one hardly feel each other through it.
static void spread_cluster(Space *space, const PairContact *origin)
{
    Meeting *meeting = &space->meeting;
    const Cluster *cluster = &meeting->cluster;
    double lightest = scalar_max(cluster->bodies[0].inverse_mass, cluster->bodies[1].inverse_mass);
    for (uint32_t place = 0; place < cluster->body_count; place++) {
        uint32_t id = meeting->ids[place];
        if (cluster->bodies[place].inverse_mass * ANCHOR_RATIO < lightest &&
            origin->meetings < MEETINGS_BEFORE_ANCHORS_YIELD) {
            continue;
        }
        for (PairContact *link = space->queue.firsts[id]; link;
             link = pair_contact_next(link, id)) {
            uint32_t other = link->impact.ids[link->impact.ids[0] == id];
            bool fits = !space_is_jammed(space, other) && meeting->link_count < MEETING_MAX_LINKS &&
                        place_of(meeting, other) < CLUSTER_MAX_BODIES;
            if (fits && link->cluster != meeting->number &&
                (link->bounces > 0 || (link->contact && link->time <= space->now + SIMULTANEOUS))) {
                add_link(space, link);
            }
        }
    }
}

static bool belongs_to(const Meeting *meeting, const Contact *contact, const PairContact *link)
{
    return meeting->ids[contact->bodies[0]] == link->impact.ids[0] &&
           meeting->ids[contact->bodies[1]] == link->impact.ids[1];
}

// The middle of the load that the parts of `hardest` bear.
static DVec3 centre_of_solver(const Contact *contacts, uint32_t count, const Contact *hardest)
{
    DVec3 sum = DVEC3_ZERO;
    double load = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (contacts[i].parts[0] == hardest->parts[0] &&
            contacts[i].parts[1] == hardest->parts[1]) {
            sum = dvec3_add_scaled(sum, contacts[i].arms[0], contacts[i].pressed);
            load += contacts[i].pressed;
        }
    }
    return dvec3_scale(sum, 1 / load);
}

static void record_impact(const Space *space, PairContact *link, const Contact *contacts,
                          uint32_t count)
{
    Impact *impact = &link->impact;
    const Contact *hardest = NULL;
    double closing_speed = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Contact *contact = &contacts[i];
        impact->energy_lost += contact->energy_lost;
        if (contact->pressed > 0) {
            hardest = !hardest || contact->pressed > hardest->pressed ? contact : hardest;
            closing_speed =
                scalar_max(closing_speed, -dvec3_dot(contact->velocity_before, contact->normal));
        }
    }
    if (!hardest || (link->bounces++ > 0 && closing_speed <= impact->closing_speed)) {
        return;
    }
    impact->parts[0] = hardest->parts[0];
    impact->parts[1] = hardest->parts[1];
    impact->point = dvec3_add(space->slots[impact->ids[0]].member.body->position,
                              centre_of_solver(contacts, count, hardest));
    impact->normal = hardest->normal;
    impact->closing_speed = closing_speed;
    impact->resting = is_resting(space, link, closing_speed);
}

static void record_impacts(Space *space)
{
    const Meeting *meeting = &space->meeting;
    const Contact *contacts = meeting->cluster.contacts;
    uint32_t end = 0;
    for (uint32_t i = 0; i < meeting->link_count; i++) {
        uint32_t start = end;
        while (end < meeting->cluster.contact_count &&
               belongs_to(meeting, &contacts[end], meeting->links[i])) {
            end++;
        }
        record_impact(space, meeting->links[i], &contacts[start], end - start);
    }
}

static void return_velocities(Space *space)
{
    const Meeting *meeting = &space->meeting;
    for (uint32_t place = 0; place < meeting->cluster.body_count; place++) {
        const ClusterBody *after = &meeting->cluster.bodies[place];
        const SpaceMember *member = &space->slots[meeting->ids[place]].member;
        double change = dvec3_distance(after->velocity, member->body->velocity) +
                        dvec3_distance(after->spin, member->body->spin) * member->compound->radius;
        space->deflections[meeting->ids[place]].drift += change * space->step_seconds;
        member->body->velocity = after->velocity;
        member->body->spin = after->spin;
    }
}

void space_resolve_cluster(Space *space, PairContact *link)
{
    Meeting *meeting = &space->meeting;
    meeting->number++;
    meeting->link_count = 0;
    meeting->work = 0;
    meeting->solver.work = 0;
    meeting->cluster.body_count = 0;
    meeting->cluster.contact_count = 0;
    add_link(space, link);
    spread_cluster(space, link);
    bounce_resolve(&meeting->cluster, &meeting->solver);
    meeting->work += meeting->solver.work / SOLVER_WORK_A_UNIT;
    record_impacts(space);
    return_velocities(space);
}

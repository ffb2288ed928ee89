#include "ai/flight/journey.h"

#include "ai/flight/course.h"
#include "ai/flight/route.h"

enum {
    BERTH_TRIES = 24
};

static const double SPACING_METRES = 20; // beside the clearance between two parked hulls
static const double QUEUE_SPACINGS = 8;  // of its own, within which a pilot looks for a queue
static const double QUEUE_METRES = 600;  // more of it, so that a small ship sees a big one
static const double QUEUE_GROWTH = 0.4;  // spacings, by the root of the number of ships ahead
static const double BERTH_GROWTH = 0.15; // spacings further out, from one try to the next
static const double BERTH_SPREAD = 0.15; // and how much further from dead ahead

// The other ships that are bound for the same place.
typedef struct Queue {
    uint32_t ahead;   // those that it must wait for
    uint32_t waiting; // those that have yet to arrive
    double spacing;   // that it keeps from the largest of them
} Queue;

static double spacing_from(const Pilot *pilot, const Ship *other)
{
    return course_clearance(pilot, other) + SPACING_METRES;
}

static double queue_range(const Pilot *pilot)
{
    return QUEUE_SPACINGS * spacing_from(pilot, pilot->ship) + QUEUE_METRES;
}

// NULL unless the ship in the slot is another that is flying its journey.
static const Mind *traveller_in(const Pilot *pilot, uint32_t slot)
{
    if (slot == pilot->slot || !pilot_is_flying(pilot->pilots, pilot->world, slot)) {
        return NULL;
    }
    const Ship *ship = &pilot->world->ships[slot];
    const Mind *mind = &pilot->pilots->minds[slot];
    bool moves = ship_top_speed(ship, world_class_of(pilot->world, ship)) > 0;
    return moves && mind->journey.stage != JOURNEY_NOT_BEGUN ? mind : NULL;
}

// A ship joins the queue once the way ahead of it is straight, so that nobody waits for one that
// is near but has far to go round.
static bool is_in_queue(const Mind *mind)
{
    return mind->journey.stage > JOURNEY_UNDER_WAY ||
           (mind->journey.stage == JOURNEY_UNDER_WAY && mind->route.waypoint_count == 0);
}

static Queue look_at_queue(const Pilot *pilot)
{
    DVec3 destination = mind_journey_end(pilot->mind);
    double own_distance = dvec3_distance(pilot->ship->body.position, destination);
    Queue queue = {0};
    if (!is_in_queue(pilot->mind) || own_distance > queue_range(pilot)) {
        return queue;
    }
    IdList near = world_ships_near(pilot->world, destination, queue_range(pilot));
    for (uint32_t i = 0; i < near.count; i++) {
        const Mind *mind = traveller_in(pilot, near.ids[i]);
        const Ship *other = &pilot->world->ships[near.ids[i]];
        if (!mind ||
            dvec3_distance(mind_journey_end(mind), destination) > spacing_from(pilot, other)) {
            continue;
        }
        if (mind_has_arrived(mind)) {
            double distance = dvec3_distance(other->body.position, destination);
            queue.ahead += distance < course_clearance(pilot, other);
        } else {
            // Two ships that are level must not both wait, so the lower slot goes first.
            double lead =
                own_distance - dvec3_distance(other->body.position, mind_journey_end(mind));
            queue.ahead +=
                is_in_queue(mind) && (lead > 0 || (lead == 0 && near.ids[i] < pilot->slot));
            queue.waiting++;
        }
        queue.spacing = scalar_max(queue.spacing, spacing_from(pilot, other));
    }
    return queue;
}

static bool is_free_berth(const Pilot *pilot, DVec3 berth)
{
    IdList near = world_ships_near(pilot->world, berth, queue_range(pilot));
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *other = &pilot->world->ships[near.ids[i]];
        const Mind *mind = traveller_in(pilot, near.ids[i]);
        bool berths = mind && mind->journey.stage == JOURNEY_MAKING_WAY;
        DVec3 taken = berths ? mind->journey.berth : other->body.position;
        if (other != pilot->ship && dvec3_distance(taken, berth) < spacing_from(pilot, other)) {
            return false;
        }
    }
    return true;
}

// As near and as straight ahead as there is room, since the others come from behind.
static DVec3 choose_berth(const Pilot *pilot, double spacing)
{
    DVec3 forward = body_forward(&pilot->ship->body);
    DVec3 berth = mind_journey_end(pilot->mind);
    for (int i = 0; i < BERTH_TRIES; i++) {
        DVec3 side = course_random_across(pilot, forward);
        DVec3 direction =
            dvec3_direction(dvec3_add_scaled(forward, side, 0.5 + i * BERTH_SPREAD), side);
        berth = dvec3_add_scaled(mind_journey_end(pilot->mind), direction,
                                 spacing * (1.5 + i * BERTH_GROWTH));
        if (is_free_berth(pilot, berth)) {
            break;
        }
    }
    return berth;
}

static void take_turns(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    Journey *journey = &mind->journey;
    Queue queue = look_at_queue(pilot);
    if (mind_has_arrived(mind)) {
        bool in_the_way =
            journey->stage == JOURNEY_ARRIVED ||
            (route_is_flown(pilot) &&
             dvec3_distance(pilot->ship->body.position, mind_journey_end(mind)) < queue.spacing);
        if (queue.waiting > 0 && in_the_way) {
            journey->berth = choose_berth(pilot, queue.spacing);
            journey->stage = JOURNEY_MAKING_WAY;
        }
    } else if (queue.ahead > 0) {
        DVec3 back = dvec3_direction(dvec3_sub(pilot->ship->body.position, mind_journey_end(mind)),
                                     DVEC3_UP);
        double distance = queue.spacing * (1 + QUEUE_GROWTH * sqrt(queue.ahead));
        journey->berth = dvec3_add_scaled(mind_journey_end(mind), back, distance);
        journey->stage = JOURNEY_WAITING;
    } else {
        bool arrives = journey->stage == JOURNEY_UNDER_WAY && route_is_flown(pilot);
        journey->stage = arrives ? JOURNEY_ARRIVED : JOURNEY_UNDER_WAY;
    }
}

Course journey_fly(const Pilot *pilot, double pace)
{
    Mind *mind = pilot->mind;
    Journey *journey = &mind->journey;
    if (journey->stage == JOURNEY_NOT_BEGUN) {
        route_expire(mind);
    }
    if (pilot->tick >= mind->route.plan_tick) {
        take_turns(pilot);
    }
    bool aside = journey->stage == JOURNEY_WAITING || journey->stage == JOURNEY_MAKING_WAY;
    Course course = route_fly(pilot, aside ? journey->berth : mind_journey_end(mind), pace);
    course.flags |= COURSE_JOURNEY;
    return course;
}

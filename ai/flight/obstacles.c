#include "ai/flight/obstacles.h"

static const double CLEARANCE_METRES = 7;
static const double CLEARANCE_RADII = 0.6;    // of the smaller body
static const double CLEARANCE_SECONDS = 0.09; // of relative speed
static const double SWERVE_SECONDS = 0.1;     // more of it, for a body that may change course
static const double BOXED_RATIO = 3;          // how much larger a body must be to be flown along

static const double ROUND_RATIO = 40; // up to which a rock is a ball all the same
static const double AHEAD = 0.35;     // of the horizon, where the parts that matter are looked for
static const double SIZE_RANK = 0.3;  // of its radius, by which a part counts as nearer
static const double BOX_DEPTH = 1.3;  // at the face of a box
static const double DEEPEST = 4;

static const double GIVES_WAY_MASS = 0.04; // of its own; a lighter ship keeps clear by itself
static const double DRIFT_PACE = 0.25;     // of the pilot's top speed, up to which a body stays put
static const double IDLE_THRUST = 0.5;     // metres a second squared; likewise
static const double STILL_SPEED = 2;       // metres a second, of any point of a body that is still

bool obstacle_is_ignored(const Pilot *pilot, const Hazard *other)
{
    const Ship *ship = other->ship;
    if (other->compound->mass >= GIVES_WAY_MASS * pilot->ship_class->compound.mass) {
        return ship == pilot->ship;
    }
    return !ship || ship == pilot->ship ||
           (pilot->airframe->big && ship->status == SHIP_FLYING &&
            mind_has(pilot_mind_of(pilot, ship), MIND_SEATED) &&
            pilot_airframe_of(pilot, ship)->mobile);
}

bool obstacle_stays_put(const Pilot *pilot, const Hazard *other)
{
    double drift = scalar_max(DRIFT_PACE * pilot_top_speed(pilot), STILL_SPEED);
    return (!other->ship || other->ship->thrust < IDLE_THRUST) &&
           dvec3_length_squared(other->body->velocity) < drift * drift &&
           !obstacle_is_ignored(pilot, other);
}

bool obstacle_drifts(const Hazard *other)
{
    return dvec3_length_squared(other->body->velocity) >= STILL_SPEED * STILL_SPEED;
}

bool obstacle_is_still(const Hazard *other)
{
    double swing = dvec3_length(other->body->spin) * other->compound->radius;
    return dvec3_length(other->body->velocity) + swing < STILL_SPEED;
}

static Box box_of(const Solid *solid)
{
    DVec3 low = aabb_low(&solid->box);
    DVec3 high = aabb_high(&solid->box);
    return (Box){dvec3_lerp(low, high, 0.5), dvec3_scale(dvec3_sub(high, low), 0.5)};
}

// How far outside the box a point is along its worst axis; below 0 inside.
static double box_gap(const Box *box, DVec3 point)
{
    DVec3 offset = dvec3_sub(point, box->centre);
    return scalar_max(
        scalar_max(fabs(offset.x) - box->half_size.x, fabs(offset.y) - box->half_size.y),
        fabs(offset.z) - box->half_size.z);
}

// Keeps the parts nearest to the way ahead. Large ones come first, as fittings hide in their
// padding.
static void choose_boxes(Obstacle *obstacle, const Compound *compound, double horizon)
{
    double ranks[OBSTACLE_MAX_BOXES];
    DVec3 ahead = dvec3_add_scaled(obstacle->position, obstacle->velocity, AHEAD * horizon);
    FOR_EACH_PART (i, &compound->parts) {
        Box box = box_of(&compound->solids[i]);
        double rank = scalar_min(box_gap(&box, ahead), box_gap(&box, obstacle->position)) -
                      SIZE_RANK * (double)compound->solids[i].radius;
        uint32_t at = obstacle->box_count;
        if (at < OBSTACLE_MAX_BOXES) {
            obstacle->box_count++;
        } else if (rank < ranks[at - 1]) {
            at--;
        } else {
            continue;
        }
        for (; at > 0 && rank < ranks[at - 1]; at--) {
            ranks[at] = ranks[at - 1];
            obstacle->boxes[at] = obstacle->boxes[at - 1];
        }
        ranks[at] = rank;
        obstacle->boxes[at] = box;
    }
}

void obstacle_make(const Pilot *pilot, const Hazard *other, double horizon, Obstacle *obstacle)
{
    const Body *body = &pilot->ship->body;
    const Compound *compound = other->compound;
    const Airframe *airframe = other->ship ? pilot_airframe_of(pilot, other->ship) : NULL;
    double radius = pilot->airframe->radius;
    obstacle->position = dvec3_sub(body->position, other->body->position);
    obstacle->velocity = dvec3_sub(body->velocity, other->body->velocity);
    obstacle->box_count = 0;

    bool swerves = airframe && airframe->nimble && other->ship->thrust > 0;
    double speed =
        scalar_max(dvec3_length(obstacle->velocity), swerves ? 0 : dvec3_length(body->velocity));
    double clearance = CLEARANCE_METRES + CLEARANCE_RADII * scalar_min(radius, compound->radius) +
                       speed * (CLEARANCE_SECONDS + (swerves ? SWERVE_SECONDS : 0));
    double swing = dvec3_length(other->body->spin) * compound->radius * horizon / 2;
    bool round = airframe && airframe->scenery && compound->solid_count == 1 &&
                 compound->radius < ROUND_RATIO * radius;
    if (round || compound->radius < BOXED_RATIO * radius || swing > compound->radius / 3) {
        obstacle->radius = radius + compound->radius + clearance;
        return;
    }
    obstacle->radius = radius + clearance + swing;
    obstacle->orientation = other->body->orientation;
    obstacle->position = body_to_local(other->body, body->position);
    obstacle->velocity = quat_unrotate(obstacle->orientation, obstacle->velocity);
    choose_boxes(obstacle, compound, horizon);
}

// The depths are 0 at the edge of the padding, and about 1 where the bodies touch.
static inline double ball_depth(double radius, DVec3 start, DVec3 travel)
{
    double share =
        scalar_clamp(-dvec3_dot(start, travel) / (dvec3_length_squared(travel) + 1e-9), 0, 1);
    double squared = dvec3_length_squared(dvec3_add_scaled(start, travel, share));
    return squared < radius * radius ? 2 * (1 - sqrt(squared) / radius) : 0;
}

static bool clip_to_slab(double start, double travel, double half_size, double span[2])
{
    if (fabs(travel) < 1e-9) {
        return fabs(start) < half_size;
    }
    double first = (-half_size - start) / travel;
    double second = (half_size - start) / travel;
    span[0] = scalar_max(span[0], scalar_min(first, second));
    span[1] = scalar_min(span[1], scalar_max(first, second));
    return span[0] < span[1];
}

static double box_depth(const Box *box, double padding, DVec3 start, DVec3 travel)
{
    DVec3 from = dvec3_sub(start, box->centre);
    double span[2] = {0, 1};
    if (!clip_to_slab(from.x, travel.x, box->half_size.x + padding, span) ||
        !clip_to_slab(from.y, travel.y, box->half_size.y + padding, span) ||
        !clip_to_slab(from.z, travel.z, box->half_size.z + padding, span)) {
        return 0;
    }
    double middle = box_gap(box, dvec3_add_scaled(start, travel, (span[0] + span[1]) / 2));
    double end = box_gap(box, dvec3_add_scaled(start, travel, span[1]));
    return scalar_min(BOX_DEPTH * (1 - scalar_min(middle, end) / padding), DEEPEST);
}

// Whether coasting passes so wide of a ball that the path's whole swerve cannot reach it.
static bool is_out_of_reach(const Obstacle *ball, const Path *path)
{
    double swerve = dvec3_length(path->change) * path->progress[PATH_LEGS - 1];
    DVec3 coasting = dvec3_scale(ball->velocity, path->times[PATH_LEGS - 1]);
    return ball_depth(ball->radius + swerve, ball->position, coasting) == 0;
}

double obstacle_risk(const Obstacle *obstacle, const Path *path)
{
    if (obstacle->box_count == 0 && is_out_of_reach(obstacle, path)) {
        return 0;
    }
    DVec3 change =
        obstacle->box_count > 0 ? quat_unrotate(obstacle->orientation, path->change) : path->change;
    DVec3 start = obstacle->position;
    double risk = 0;
    for (int leg = 0; leg < PATH_LEGS; leg++) {
        DVec3 end = dvec3_add_scaled(obstacle->position, obstacle->velocity, path->times[leg]);
        end = dvec3_add_scaled(end, change, path->progress[leg]);
        DVec3 travel = dvec3_sub(end, start);
        double depth = obstacle->box_count == 0 ? ball_depth(obstacle->radius, start, travel) : 0;
        for (uint32_t i = 0; i < obstacle->box_count; i++) {
            depth =
                scalar_max(depth, box_depth(&obstacle->boxes[i], obstacle->radius, start, travel));
        }
        risk += depth * (1 + depth) * path->times[PATH_LEGS - 1] / path->times[leg];
        start = end;
    }
    return risk;
}

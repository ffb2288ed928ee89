// The bodies near a pilot as padded balls and boxes, and the risk of flying a path among them.
#pragma once

#include "ai/pilot.h"

enum {
    PATH_LEGS = 4,
    OBSTACLE_MAX_BOXES = 8 // of one body's parts
};

// Where the ship will be, against coasting on: `change` times each of `progress`.
typedef struct Path {
    DVec3 change;               // of velocity
    double times[PATH_LEGS];    // seconds from now, at the end of each leg
    double progress[PATH_LEGS]; // seconds' worth of the change that it has had by then
} Path;

typedef struct Box {
    DVec3 centre;
    DVec3 half_size;
} Box;

// Vectors are the pilot's against the body's: in the world's axes for a ball, and in the body's own
// for boxes.
typedef struct Obstacle {
    DVec3 position;
    DVec3 velocity;
    double radius; // the padded ball; for boxes, the padding
    Quat orientation;
    uint32_t box_count; // 0 for a ball
    Box boxes[OBSTACLE_MAX_BOXES];
} Obstacle;

// A ship or a wreck, as something to keep clear of.
typedef struct Hazard {
    const Body *body;
    const Compound *compound;
    const Ship *ship; // NULL for a wreck
} Hazard;

// By the id of a body that is in the world's space now.
static inline Hazard hazard_at(const Pilot *pilot, uint32_t id)
{
    const World *world = pilot->world;
    return (Hazard){world_body_at(world, id), world_compound_at(world, id),
                    world_ship_at(world, id)};
}

static inline DVec3 hazard_offset(const Pilot *pilot, const Hazard *hazard)
{
    return dvec3_sub(hazard->body->position, pilot->ship->body.position);
}

static inline DVec3 hazard_direction(const Pilot *pilot, const Hazard *hazard)
{
    return dvec3_direction(hazard_offset(pilot, hazard), DVEC3_FORWARD);
}

// The distance from a point to its bounding sphere; below 0 inside it.
static inline double hazard_gap(const Hazard *hazard, DVec3 point)
{
    return dvec3_distance(point, hazard->body->position) - hazard->compound->radius;
}

// Whether it is the pilot's own ship, or too light to steer round: a scrap of wreckage, or a craft
// that is left to keep clear of the pilot's big ship by itself.
bool obstacle_is_ignored(const Pilot *pilot, const Hazard *other);

// Whether it is at rest or drifts slowly, so that a route can be planned round it.
bool obstacle_stays_put(const Pilot *pilot, const Hazard *other);

// Whether its centre moves enough to matter, and whether no point of it does.
bool obstacle_drifts(const Hazard *other);
bool obstacle_is_still(const Hazard *other);

// `horizon` is how many seconds ahead the pilot looks.
void obstacle_make(const Pilot *pilot, const Hazard *other, double horizon, Obstacle *obstacle);

// 0 for a path that stays clear. It grows with how deep and how soon the path cuts in.
double obstacle_risk(const Obstacle *obstacle, const Path *path);

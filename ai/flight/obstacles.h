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

// Whether it is so much lighter than the pilot's big ship that it is left to keep clear by itself.
bool obstacle_gives_way(const Pilot *pilot, const Ship *other);

// Whether it is at rest or drifts slowly, so that a route can be planned round it.
bool obstacle_stays_put(const Pilot *pilot, const Ship *other);

// Whether its centre moves enough to matter, and whether no point of it does.
bool obstacle_drifts(const Ship *other);
bool obstacle_is_still(const Pilot *pilot, const Ship *other);

// `horizon` is how many seconds ahead the pilot looks.
void obstacle_make(const Pilot *pilot, const Ship *other, double horizon, Obstacle *obstacle);

// 0 for a path that stays clear. It grows with how deep and how soon the path cuts in.
double obstacle_risk(const Obstacle *obstacle, const Path *path);

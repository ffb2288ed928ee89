// Random journeys, for the test that ships arrive and for the pilots' benchmark.
//
// A seed draws a class (shipped or odd, sometimes damaged), a number of ships, their heading and
// speed, a free destination and the bodies in the way.
#pragma once

#include "tests/ai/arena.h"

typedef enum Terrain {
    TERRAIN_OPEN,
    TERRAIN_ROCK,
    TERRAIN_WALL,
    TERRAIN_POCKET, // a cup of rocks round the start or the destination
    TERRAIN_FIELD,  // of rocks, some of which tumble and drift
    TERRAIN_STATION,
    TERRAIN_COUNT
} Terrain;

extern const char *const TERRAIN_NAMES[TERRAIN_COUNT];

typedef struct JourneyFigures {
    uint32_t ships;
    uint32_t arrivals; // within 5 m of the destination, in four times par
    uint32_t collisions;
    // The last ship's time against par, which is the time to turn about, to fly the straight line
    // at cruising speed and to stop, and for each further ship to move up by four hull radii.
    double lateness;
} JourneyFigures;

// An arena that also has "racer", which is fast and turns slowly, "barge", which is long and cannot
// strafe, and "boulder", a rock of 420 m.
Arena journeys_open(void);

JourneyFigures journeys_run(Arena *arena, Terrain terrain, uint64_t seed);

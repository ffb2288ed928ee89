// Recipes that make particles: what a hit, an explosion or a jump looks like.
#pragma once

#include "render/effects/particles.h"

#define FIRE_COLOUR ((vec3s){{1, 0.27F, 0.035F}})

// Where a burst happens.
typedef struct Site {
    DVec3 position;
    DVec3 velocity; // that the burst keeps
    double size;    // metres: about the radius of the fire, or of the ship
} Site;

// A shot on bare hull, whose surface faces `normal`.
void burst_impact(Particles *pool, Site site, DVec3 normal, vec3s colour);

// A flash, a ball of fire, sparks and smoke.
void burst_explosion(Particles *pool, Site site);

// The end of a ship: an explosion with tongues of fire, scrap and a shock front.
void burst_blast(Particles *pool, Site site, DVec3 axis, vec3s glow);

// A shell or a missile that goes off, with `size` the reach of its fragments.
void burst_flak(Particles *pool, Site site, vec3s colour);

// A rock that shatters, with no fire.
void burst_rubble(Particles *pool, Site site);

// One puff from something that is damaged. It is alight if `burning`.
void burst_smoke(Particles *pool, Site site, bool burning);

// A shot that glances off, and flies on along a unit vector: cold sparks, and no fire.
void burst_ricochet(Particles *pool, Site site, DVec3 onwards, vec3s colour);

// Sparks and scrap from metal that is tearing, thrown about a unit vector.
void burst_tearing(Particles *pool, Site site, DVec3 outwards);

// A few sparks, thrown about a unit vector.
void burst_sparks(Particles *pool, Site site, DVec3 outwards);

// One puff of a jet of air that escapes along a unit vector.
void burst_vent(Particles *pool, Site site, DVec3 outwards);

// One flame that licks out along a unit vector, and its smoke.
void burst_flame(Particles *pool, Site site, DVec3 outwards);

// Something solid that is blown to pieces: an explosion, and scrap of about its own bulk.
void burst_scrap(Particles *pool, Site site);

// A ship that arrives or leaves along a unit vector.
void burst_jump(Particles *pool, Site site, DVec3 forward, bool arriving);

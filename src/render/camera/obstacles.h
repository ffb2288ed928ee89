// The large hulls of a view, which a camera keeps out of and which shade a cockpit. No OpenGL.
#pragma once

#include "view/view.h"

// The share of the way that a ball of `clearance` metres travels before it meets a hulk, or any
// other body of more than `least_radius` metres; 1 if it meets none. With no way to go, 0 says that
// it is touching one.
double obstacles_free_share(const View *view, double least_radius, double clearance, DVec3 from,
                            DVec3 to);

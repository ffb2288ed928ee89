// Conservative advancement: for how long a separating axis is proven to hold while two bodies coast
// and turn.
#pragma once

#include "collision/contacts/separation.h"

// How far the gap along an axis may close, in metres. A negative gap is a depth.
typedef struct GapLimit {
    double least;     // it may close to this,
    double sink;      // or by this much if that leaves it narrower,
    double tolerance; // and by this much more, which saves refining the answer
} GapLimit;

// For how long, up to `seconds`, the gap along the axis surely stays within the limit.
double advancement_safe_seconds(const BodyPair *body_pair, const PlacedSolid placed[2],
                                const Axis *axis, GapLimit limit, double seconds);

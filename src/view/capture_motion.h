// Turns a body's motion into the two poses between which a frame is drawn.
#pragma once

#include "collision/body.h"
#include "view/view.h"

// What lies between the last capture and this one.
typedef struct MotionGap {
    int64_t ticks;
    bool same_body; // the poses hold what the last capture made of this body
    bool predicted; // as in ViewSource
} MotionGap;

void capture_motion(Pose *previous, Pose *current, const Body *body, MotionGap gap);

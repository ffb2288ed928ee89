#include "view/capture_motion.h"

#include "sim/tick.h"

#define CORRECTION_KEPT_A_TICK 0.6      // a twentieth is left after 100 ms
#define LONGEST_CORRECTION_METRES 150.0 // past this a glide would look stranger than a jump

enum {
    LONGEST_GAP_TICKS = 12 // between two captures that still count as one motion
};

#define NO_CORRECTION ((Pose){DVEC3_ZERO, QUAT_IDENTITY})

// Where the body was so many ticks ago, if it has moved as it does now.
static Pose pose_before(const Body *body, int64_t ticks)
{
    double seconds = -(double)ticks * TICK_SECONDS;
    Quat turn = quat_from_rotation_vector(dvec3_scale(body->spin, seconds));
    return (Pose){dvec3_add_scaled(body->position, body->velocity, seconds),
                  quat_multiply(turn, body->orientation)};
}

static Pose corrected(Pose pose, Pose correction)
{
    return (Pose){dvec3_add(pose.position, correction.position),
                  quat_multiply(correction.orientation, pose.orientation)};
}

static Pose faded(Pose correction, int64_t ticks)
{
    double kept = pow(CORRECTION_KEPT_A_TICK, (double)ticks);
    return (Pose){dvec3_scale(correction.position, kept),
                  quat_nlerp(QUAT_IDENTITY, correction.orientation, kept)};
}

// What puts the body, at the tick of the last capture, back where it was drawn then.
static Pose correction_towards(Pose drawn, const Body *body, int64_t elapsed)
{
    Pose now_believed = pose_before(body, elapsed);
    Pose correction = {dvec3_sub(drawn.position, now_believed.position),
                       quat_multiply(drawn.orientation, quat_inverse(now_believed.orientation))};
    return dvec3_length(correction.position) < LONGEST_CORRECTION_METRES ? correction
                                                                         : NO_CORRECTION;
}

void capture_motion(Pose *previous, Pose *current, const Body *body, MotionGap gap)
{
    bool continues = gap.same_body && gap.ticks >= 0 && gap.ticks <= LONGEST_GAP_TICKS;
    bool glides = continues && gap.predicted;
    Pose last = *current;
    Pose correction = glides ? correction_towards(last, body, gap.ticks) : NO_CORRECTION;
    if (!continues || gap.ticks > 1) {
        *previous =
            corrected(pose_before(body, 1), faded(correction, continues ? gap.ticks - 1 : 0));
    } else if (gap.ticks == 1) {
        *previous = last;
    }
    *current = (Pose){body->position, body->orientation};
    if (glides) {
        *current = corrected(*current, faded(correction, gap.ticks));
    }
}

#include "render/camera/camera_rig.h"

#include "render/camera/obstacles.h"

// Each lag is the time in seconds for a gap to shrink to 1/e.
static const double AIM_LAG = 0.07;
static const double NOSE_LAG = 0.16;
static const double ROLL_LAG = 0.22;
static const double TARGET_LAG = 0.2;
static const double SPEED_LAG = 0.35;
static const double BOOST_LAG = 0.3;
static const double EXTENSION_LAG = 0.3;
static const double LOOK_LAG = 0.07;
static const double ZOOM_LAG = 0.06;

static const double BOOST_WIDENING = 0.1;     // of the field of view
static const double COCKPIT_WIDENING = 0.035; // less, since it also shrinks the instruments
static const double BOOST_TRAUMA = 0.3;
static const double TRAUMA_DECAY = 1.5;  // a second
static const double SHAKE_ANGLE = 0.022; // radians at full trauma

// The head moves in metres, and least up and down, which would take the screens out of the picture.
static const DVec3 LONGEST_SWAY = {0.014, 0.008, 0.03};
static const double SWAY_SPEED = 18; // metres a second of recent change in speed, for half of that
static const double SWAY_ROLL = 0.9; // radians for each metre to the side
static const double LONGEST_KNOCK = 0.03;
static const double KNOCK_RATE = 21;   // radians a second
static const double KNOCK_DECAY = 0.2; // seconds

// Distances are in radii of the subject.
static const double CHASE_DISTANCE = 2.5;
static const double CHASE_HEIGHT = 0.72;
static const double LONGEST_DRIFT = 0.55;
static const double DRIFT_SECONDS = 0.12; // the camera falls behind by this much of a speed change
static const double ORBIT_RANGES[3] = {1.2, 2.6, 60}; // the nearest, the first and the farthest
static const double SMALLEST_OBSTACLE = 2; // lesser ships pass too quickly to make way for

static const double CLEARANCE = 2; // metres that the camera keeps from any hull

CameraSubject camera_subject_of(const View *view, const ViewShip *ship)
{
    Pose pose = view_ship_pose(view, ship);
    return (CameraSubject){pose.position, ship->velocity, pose.orientation,
                           view_model_of(view, ship)->box,
                           cockpit_design_seat(view_model_of(view, ship))};
}

// The share of a gap that closes in one frame.
static double easing(const CameraRig *rig, double lag, double seconds)
{
    return rig->placed ? 1 - exp(-seconds / lag) : 1;
}

// The same for what the player can have follow at once.
static double closing(const CameraRig *rig, const CameraWish *wish, double lag, double seconds)
{
    bool trails = wish->mode == CAMERA_COCKPIT ? wish->head_movement : wish->lag;
    return trails ? easing(rig, lag, seconds) : 1;
}

// Where the camera points once the player has looked round.
static Quat looking(const CameraRig *rig)
{
    Quat turn = quat_from_rotation_vector(dvec3(0, -rig->look.right, 0));
    Quat nod = quat_from_rotation_vector(dvec3(rig->look.up, 0, 0));
    return quat_multiply(rig->steady, quat_multiply(turn, nod));
}

static double subject_radius(const CameraSubject *subject)
{
    double squared = 0;
    for (int axis = 0; axis < 3; axis++) {
        float reach = float_max(fabsf(subject->box.min[axis]), fabsf(subject->box.max[axis]));
        squared += scalar_square((double)reach);
    }
    return sqrt(squared);
}

// Turns a share of the way to `forward` by the shortest arc, then rolls a share of the way to `up`.
// The roll fades as `up` nears the line of sight, where it says nothing and would flip the view.
static Quat turn_towards(Quat from, DVec3 forward, DVec3 up, double turn_share, double roll_share)
{
    DVec3 sight = quat_rotate(from, DVEC3_FORWARD);
    DVec3 axis = dvec3_direction(dvec3_cross(sight, forward), quat_rotate(from, DVEC3_UP));
    DVec3 swing = dvec3_scale(axis, dvec3_angle(sight, forward) * turn_share);
    Quat swung = quat_multiply(quat_from_rotation_vector(swing), from);

    DVec3 local_up = quat_unrotate(swung, up);
    double certainty = roll_share < 1 ? scalar_square(local_up.x) + scalar_square(local_up.y) : 1;
    double roll = atan2(-local_up.x, local_up.y) * roll_share * certainty;
    return quat_normalise(quat_multiply(swung, quat_from_rotation_vector(dvec3(0, 0, roll))));
}

// Stands behind and above the subject, as seen along the rig's orientation.
static void stand_off(CameraRig *rig, const CameraSubject *subject)
{
    double radius = subject_radius(subject);
    double height = scalar_max(CHASE_HEIGHT * radius, 1.3 * (double)subject->box.max[1]);
    DVec3 offset = dvec3(0, height + CLEARANCE / 4, CHASE_DISTANCE * radius + CLEARANCE);
    DVec3 drift = dvec3_scale(dvec3_sub(rig->velocity, subject->velocity), DRIFT_SECONDS);
    offset =
        dvec3_add(quat_rotate(looking(rig), offset), dvec3_limit(drift, LONGEST_DRIFT * radius));
    rig->camera.position = dvec3_add(subject->position, offset);
}

static void follow(CameraRig *rig, const CameraWish *wish, double seconds)
{
    const CameraSubject *subject = &wish->subject;
    DVec3 nose = quat_rotate(subject->orientation, DVEC3_FORWARD);
    DVec3 forward = dvec3_direction(wish->aim, nose);
    double lag = dvec3_length_squared(wish->aim) > 0 ? AIM_LAG : NOSE_LAG;
    if (wish->mode == CAMERA_LOOK_BACK) {
        forward = dvec3_negate(nose);
        lag = NOSE_LAG;
    } else if (wish->mode == CAMERA_TARGET && wish->target) {
        forward = dvec3_direction(dvec3_sub(wish->target->position, subject->position), nose);
        lag = TARGET_LAG;
    }
    if (!rig->placed) {
        rig->steady = subject->orientation;
    }
    rig->steady =
        turn_towards(rig->steady, forward, quat_rotate(subject->orientation, DVEC3_UP),
                     closing(rig, wish, lag, seconds), closing(rig, wish, ROLL_LAG, seconds));
    stand_off(rig, subject);
}

// The head is left behind by a change of speed, and rings after a blow. It slides and rolls but
// never turns, so the reticle stays where it is.
static DVec3 head_offset(const CameraRig *rig, const CameraSubject *subject)
{
    DVec3 lag = quat_unrotate(subject->orientation, dvec3_sub(rig->velocity, subject->velocity));
    DVec3 sway = dvec3_scale(lag, 1 / (dvec3_length(lag) + SWAY_SPEED));
    double ringing = exp(-rig->knock_age / KNOCK_DECAY) * sin(KNOCK_RATE * rig->knock_age);
    return dvec3_add_scaled(dvec3_multiply(sway, LONGEST_SWAY), rig->knock, ringing);
}

static void sit_in_cockpit(CameraRig *rig, const CameraWish *wish)
{
    const CameraSubject *subject = &wish->subject;
    DVec3 head = wish->head_movement ? head_offset(rig, subject) : DVEC3_ZERO;
    DVec3 eye = dvec3_add(subject->seat.eye, head);
    DVec3 lean = dvec3(-subject->seat.tilt, 0, -SWAY_ROLL * head.x);
    rig->steady = quat_multiply(subject->orientation, quat_from_rotation_vector(lean));
    rig->camera.position = dvec3_add(subject->position, quat_rotate(subject->orientation, eye));
}

static void steer(CameraRig *rig, DVec3 turn)
{
    rig->steady = quat_normalise(quat_multiply(rig->steady, quat_from_rotation_vector(turn)));
}

static void fly_free(CameraRig *rig, const CameraWish *wish)
{
    steer(rig, wish->turn);
    rig->camera.position = dvec3_add(rig->camera.position, quat_rotate(rig->steady, wish->move));
}

static void orbit(CameraRig *rig, const CameraWish *wish)
{
    double radius = subject_radius(&wish->subject) + CLEARANCE;
    double range = rig->placed ? rig->orbit_range + wish->move.z : ORBIT_RANGES[1] * radius;
    rig->orbit_range = scalar_clamp(range, ORBIT_RANGES[0] * radius, ORBIT_RANGES[2] * radius);
    steer(rig, wish->turn);
    DVec3 offset = quat_rotate(rig->steady, dvec3(0, 0, rig->orbit_range));
    rig->camera.position = dvec3_add(wish->subject.position, offset);
}

// Draws the camera in towards the subject, at once, and lets it back out gently. It gives way only
// when it would itself touch a hull: a girder that merely crosses the arm would jerk it about.
static void keep_out_of_hulls(CameraRig *rig, const CameraWish *wish, double seconds)
{
    double radius = subject_radius(&wish->subject);
    double least_radius = SMALLEST_OBSTACLE * radius;
    DVec3 farthest = rig->camera.position;
    DVec3 arm = dvec3_sub(farthest, wish->subject.position);
    DVec3 nearest = dvec3_add(wish->subject.position, dvec3_limit(arm, radius));

    rig->retraction *= 1 - closing(rig, wish, EXTENSION_LAG, seconds);
    DVec3 place = dvec3_lerp(farthest, nearest, rig->retraction);
    if (obstacles_free_share(wish->obstacles, least_radius, CLEARANCE, place, place) < 1) {
        rig->retraction =
            1 - obstacles_free_share(wish->obstacles, least_radius, CLEARANCE, nearest, farthest);
    }
    rig->camera.position = dvec3_lerp(farthest, nearest, rig->retraction);
}

// Sums of sines whose periods share no rhythm, so that the shake is smooth and never repeats.
static Quat shaken(const CameraRig *rig)
{
    double trauma = scalar_max(rig->trauma, BOOST_TRAUMA * rig->boost);
    double t = rig->clock;
    DVec3 wobble = dvec3(sin(61 * t) + 0.5 * sin(97 * t), sin(53 * t + 2) + 0.5 * sin(89 * t),
                         sin(43 * t + 4));
    DVec3 turn =
        dvec3_scale(wobble, SHAKE_ANGLE * scalar_square(trauma) / camera_rig_magnification(rig));
    return quat_multiply(looking(rig), quat_from_rotation_vector(turn));
}

static void follow_gaze(CameraRig *rig, const CameraWish *wish, double seconds)
{
    bool can_look = wish->mode == CAMERA_COCKPIT || wish->mode == CAMERA_CHASE;
    CameraLook look = can_look ? wish->look : (CameraLook){0};
    double share = easing(rig, LOOK_LAG, seconds);
    rig->look = (CameraLook){scalar_lerp(rig->look.right, look.right, share),
                             scalar_lerp(rig->look.up, look.up, share)};
    rig->zoom = scalar_lerp(rig->zoom, wish->zoom, easing(rig, ZOOM_LAG, seconds));
}

static double field_of_view(const CameraRig *rig, const CameraWish *wish)
{
    double widening = wish->mode == CAMERA_COCKPIT ? COCKPIT_WIDENING : BOOST_WIDENING;
    double half = radians_from_degrees(wish->field_of_view * (1 + widening * rig->boost)) / 2;
    return 2 * degrees_from_radians(atan(tan(half) / camera_rig_magnification(rig)));
}

void camera_rig_update(CameraRig *rig, const CameraWish *wish, double seconds)
{
    bool steered = wish->mode == CAMERA_FREE || wish->mode == CAMERA_ORBIT;
    if (steered && !rig->placed) {
        rig->velocity = wish->subject.velocity;
        follow(rig, wish, seconds);
    }
    rig->placed = rig->placed && rig->mode == wish->mode;
    rig->mode = wish->mode;
    rig->clock += seconds;
    rig->knock_age += seconds;
    follow_gaze(rig, wish, seconds);
    rig->trauma = scalar_max(rig->trauma - TRAUMA_DECAY * seconds, 0);
    rig->velocity =
        dvec3_lerp(rig->velocity, wish->subject.velocity, closing(rig, wish, SPEED_LAG, seconds));
    double boost = wish->lag && !steered ? wish->boost : 0;
    rig->boost = scalar_lerp(rig->boost, boost, easing(rig, BOOST_LAG, seconds));

    if (wish->mode == CAMERA_FREE) {
        fly_free(rig, wish);
    } else if (wish->mode == CAMERA_ORBIT) {
        orbit(rig, wish);
    } else if (wish->mode == CAMERA_COCKPIT) {
        sit_in_cockpit(rig, wish);
    } else {
        follow(rig, wish, seconds);
    }
    if (wish->obstacles && wish->mode != CAMERA_FREE && wish->mode != CAMERA_COCKPIT) {
        keep_out_of_hulls(rig, wish, seconds);
    }
    rig->placed = true;
    rig->camera.orientation = wish->shake && !steered ? shaken(rig) : looking(rig);
    rig->camera.field_of_view = field_of_view(rig, wish);
    rig->camera.resting_field_of_view = wish->field_of_view;
}

double camera_rig_magnification(const CameraRig *rig)
{
    return pow(CAMERA_ZOOM, rig->zoom);
}

void camera_rig_jolt(CameraRig *rig, double strength, DVec3 push)
{
    // A light blow does not cut short the swing of a heavy one.
    if (strength * LONGEST_KNOCK >=
        dvec3_length(rig->knock) * exp(-2 * rig->knock_age / KNOCK_DECAY)) {
        rig->knock = dvec3_scale(quat_unrotate(rig->steady, push), -strength * LONGEST_KNOCK);
        rig->knock_age = 0;
    }
    rig->trauma = scalar_min(hypot(rig->trauma, strength), 1);
}

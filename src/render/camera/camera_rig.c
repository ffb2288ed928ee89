#include "render/camera/camera_rig.h"

// Each lag is the time in seconds for a gap to shrink to 1/e.
static const double AIM_LAG = 0.07;
static const double NOSE_LAG = 0.16;
static const double ROLL_LAG = 0.22;
static const double TARGET_LAG = 0.2;
static const double SPEED_LAG = 0.35;
static const double BOOST_LAG = 0.3;
static const double EXTENSION_LAG = 0.3;

static const double BOOST_WIDENING = 0.1; // of the field of view
static const double BOOST_TRAUMA = 0.3;
static const double TRAUMA_DECAY = 1.5;  // a second
static const double SHAKE_ANGLE = 0.022; // radians at full trauma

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
                           view_model_of(view, ship)->box};
}

// The share of a gap that closes in one frame.
static double closing(const CameraRig *rig, const CameraWish *wish, double lag, double seconds)
{
    return rig->placed && wish->lag ? 1 - exp(-seconds / lag) : 1;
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
        dvec3_add(quat_rotate(rig->steady, offset), dvec3_limit(drift, LONGEST_DRIFT * radius));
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

static void sit_in_cockpit(CameraRig *rig, const CameraSubject *subject)
{
    DVec3 eye = dvec3(0, 0.5 * (double)subject->box.max[1], 0.35 * (double)subject->box.min[2]);
    rig->steady = subject->orientation;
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

// The share of the way that a ball of the clearance travels before it meets one of some parts.
static double share_before(const ViewModel *model, const Pose *pose, PartMask parts, DVec3 from,
                           DVec3 to)
{
    double nearest = 1;
    double reach = dvec3_distance(from, to) + CLEARANCE;
    if (dvec3_distance(from, pose->position) > (double)model->radius + reach) {
        return nearest;
    }
    DVec3 start = pose_to_local(pose, from);
    DVec3 travel = quat_unrotate(pose->orientation, dvec3_sub(to, from));
    FOR_EACH_PART (part, &parts) {
        double share = 0;
        DVec3 normal;
        if (solid_cast(&model->parts[part].solid, start, travel, CLEARANCE, &share, &normal)) {
            nearest = scalar_min(nearest, share);
        }
    }
    return nearest;
}

// The same for every hulk, and any other body of more than `least_radius` metres; 1 if it meets
// none. With no way to go, 0 says that it is touching one.
static double free_share(const View *view, double least_radius, DVec3 from, DVec3 to)
{
    double nearest = 1;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (view_ship_is_present(ship) &&
            (double)view_model_of(view, ship)->radius > least_radius) {
            const ViewModel *model = view_model_of(view, ship);
            Pose pose = view_ship_pose(view, ship);
            PartMask parts = part_mask_without(part_mask_of_first(model->part_count), ship->lost);
            nearest = scalar_min(nearest, share_before(model, &pose, parts, from, to));
        }
    }
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        const ViewWreck *wreck = &view->wrecks[i];
        const ViewModel *model = &view->models[wreck->model];
        if (wreck->is_hulk ||
            ((double)model->radius > least_radius &&
             view_model_reach(model, &wreck->parts, wreck->centre) > least_radius)) {
            Pose pose = view_wreck_pose(view, wreck);
            nearest = scalar_min(nearest, share_before(model, &pose, wreck->parts, from, to));
        }
    }
    return nearest;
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
    if (free_share(wish->obstacles, least_radius, place, place) < 1) {
        rig->retraction = 1 - free_share(wish->obstacles, least_radius, nearest, farthest);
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
    DVec3 turn = dvec3_scale(wobble, SHAKE_ANGLE * scalar_square(trauma));
    return quat_multiply(rig->steady, quat_from_rotation_vector(turn));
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
    rig->trauma = scalar_max(rig->trauma - TRAUMA_DECAY * seconds, 0);
    rig->velocity =
        dvec3_lerp(rig->velocity, wish->subject.velocity, closing(rig, wish, SPEED_LAG, seconds));
    double boost = wish->lag && !steered ? wish->boost : 0;
    rig->boost = scalar_lerp(rig->boost, boost, closing(rig, wish, BOOST_LAG, seconds));

    if (wish->mode == CAMERA_FREE) {
        fly_free(rig, wish);
    } else if (wish->mode == CAMERA_ORBIT) {
        orbit(rig, wish);
    } else if (wish->mode == CAMERA_COCKPIT) {
        sit_in_cockpit(rig, &wish->subject);
    } else {
        follow(rig, wish, seconds);
    }
    if (wish->obstacles && wish->mode != CAMERA_FREE && wish->mode != CAMERA_COCKPIT) {
        keep_out_of_hulls(rig, wish, seconds);
    }
    rig->placed = true;
    rig->camera.orientation = wish->shake && !steered ? shaken(rig) : rig->steady;
    rig->camera.field_of_view = wish->field_of_view * (1 + BOOST_WIDENING * rig->boost);
}

void camera_rig_jolt(CameraRig *rig, double strength)
{
    rig->trauma = scalar_min(hypot(rig->trauma, strength), 1);
}

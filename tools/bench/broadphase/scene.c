#include "tools/bench/broadphase/scene.h"

#include "collision/aabb_corners.h"
#include "core/memory.h"
#include "core/quat.h"
#include "core/random.h"

const char *const SCENE_NAMES[SCENE_KIND_COUNT] = {"battle", "bolts", "belt",       "line-x",
                                                   "line-y", "plane", "three-lines"};

enum {
    TICKS_PER_SECOND = 60,
    BODIES_PER_FURBALL = 100,
    BOLTS_PER_BODY = 5,
    BOLT_LIFE_TICKS = 60,
    MEAN_LIFE_TICKS = 20 * TICKS_PER_SECOND, // of a body that moves
    MEAN_ABSENCE_TICKS = 15,
    MEAN_COURSE_TICKS = 3 * TICKS_PER_SECOND,
    SETTLING_TICKS = BOLT_LIFE_TICKS
};

// Metres. A spacing is the side of the cube, the square or the stretch that one body has.
static const double BATTLE_SPACING = 800;
static const double BELT_SPACING = 400;
static const double PLANE_SPACING = 120;
static const double LINE_SPACING = 10;
static const double FURBALL_RADIUS = 400;
static const double FORMATION_RADIUS = 100;
static const double WORLD_MARGIN = 4000;
static const double BOLT_RADIUS = 0.25;

static const double BOLT_SPEED = 1000;   // metres a second
static const double BOLT_SPREAD = 0.035; // radians

typedef struct Range {
    double low;
    double high;
} Range;

typedef struct BodyClass {
    Range length;    // metres
    Range speed;     // metres a second
    Range turn_rate; // degrees a second
    DVec3 proportions;
    bool steers; // else it drifts and tumbles
} BodyClass;

static const BodyClass FIGHTER = {{10, 20}, {100, 200}, {60, 120}, {0.8, 0.3, 1}, true};
static const BodyClass CORVETTE = {{40, 120}, {30, 60}, {10, 20}, {0.35, 0.25, 1}, true};
static const BodyClass CAPITAL = {{300, 2000}, {5, 20}, {1, 3}, {0.25, 0.2, 1}, true};
static const BodyClass DRIFTING_ROCK = {{10, 150}, {0.5, 5}, {1, 10}, {0.8, 0.6, 1}, false};
static const BodyClass STILL_ROCK = {{10, 150}, {0, 0}, {0, 0}, {0.8, 0.6, 1}, false};

typedef struct Mover {
    bool present;
    const BodyClass *class;
    DVec3 half_size;
    DVec3 position;
    Quat orientation;
    DVec3 motion; // metres a tick
    DVec3 tumble; // radians a tick
    double turn;  // radians a tick
    DVec3 home;   // it flies between points within `roam` of here
    double roam;
    DVec3 waypoint;
} Mover;

struct Scene {
    SceneKind kind;
    Random random;
    uint32_t tick;
    DVec3 extent; // of the homes
    DVec3 *furballs;
    uint32_t furball_count;
    Mover *movers; // by id, the bolts too
    Snapshot snapshot;
};

static double draw(Scene *scene, Range range)
{
    return random_range(&scene->random, range.low, range.high);
}

static DVec3 point_in_box(Scene *scene, DVec3 extent)
{
    DVec3 point;
    point.x = extent.x * (random_unit(&scene->random) - 0.5);
    point.y = extent.y * (random_unit(&scene->random) - 0.5);
    point.z = extent.z * (random_unit(&scene->random) - 0.5);
    return point;
}

static DVec3 point_near_home(Scene *scene, const Mover *mover)
{
    DVec3 direction = random_direction(&scene->random);
    DVec3 point =
        dvec3_add_scaled(mover->home, direction, mover->roam * cbrt(random_unit(&scene->random)));
    if (scene->kind == SCENE_PLANE) {
        point.y = 0;
    }
    return point;
}

static DVec3 extent_of(SceneKind kind, double bodies)
{
    double line = LINE_SPACING * bodies;
    double square = PLANE_SPACING * sqrt(bodies);
    double cube = (kind == SCENE_BELT ? BELT_SPACING : BATTLE_SPACING) * cbrt(bodies);
    switch (kind) {
    case SCENE_BELT:
        return dvec3(2 * cube, cube / 4, 2 * cube);
    case SCENE_LINE_X:
        return dvec3(line, 0, 0);
    case SCENE_LINE_Y:
        return dvec3(0, line, 0);
    case SCENE_PLANE:
        return dvec3(square, 0, square);
    case SCENE_THREE_LINES:
        return dvec3(line / 3, line / 3, line / 3);
    default:
        return dvec3(cube, cube, cube);
    }
}

static bool is_battle(const Scene *scene)
{
    return scene->kind == SCENE_BATTLE || scene->kind == SCENE_BOLTS;
}

static const BodyClass *choose_class(const Scene *scene, uint32_t id)
{
    uint32_t percentile = id * 37 % 100; // shuffled, so that ids say nothing of the class
    if (scene->kind == SCENE_BELT) {
        return percentile < 45 ? &STILL_ROCK : percentile < 90 ? &DRIFTING_ROCK : &FIGHTER;
    }
    if (percentile < 90) {
        return &FIGHTER;
    }
    return percentile == 99 && is_battle(scene) ? &CAPITAL : &CORVETTE;
}

static void choose_home(Scene *scene, Mover *mover)
{
    mover->home = point_in_box(scene, scene->extent);
    mover->roam = FORMATION_RADIUS;
    if (is_battle(scene) && mover->class != &CAPITAL) {
        mover->home = scene->furballs[random_below(&scene->random, scene->furball_count)];
        mover->roam = mover->class == &FIGHTER ? FURBALL_RADIUS : 3 * FURBALL_RADIUS;
    } else if (scene->kind == SCENE_THREE_LINES) {
        const DVec3 axes[] = {DVEC3_RIGHT, DVEC3_UP, DVEC3_FORWARD};
        mover->home = dvec3_scale(axes[random_below(&scene->random, 3)], mover->home.x);
    }
}

static void spawn_body(Scene *scene, uint32_t id)
{
    Mover *mover = &scene->movers[id];
    *mover = (Mover){.present = true, .class = choose_class(scene, id)};
    mover->half_size =
        dvec3_scale(mover->class->proportions, draw(scene, mover->class->length) / 2);
    choose_home(scene, mover);
    mover->position = point_near_home(scene, mover);
    mover->waypoint = point_near_home(scene, mover);
    DVec3 heading = dvec3_direction(dvec3_sub(mover->waypoint, mover->position), DVEC3_FORWARD);
    mover->orientation = quat_facing(heading, random_direction(&scene->random));
    mover->motion = dvec3_scale(heading, draw(scene, mover->class->speed) / TICKS_PER_SECOND);
    mover->turn = radians_from_degrees(draw(scene, mover->class->turn_rate)) / TICKS_PER_SECOND;
    mover->tumble = dvec3_scale(random_direction(&scene->random), mover->turn);
}

static void move_body(Scene *scene, Mover *mover)
{
    DVec3 rotation = mover->tumble;
    if (mover->class->steers) {
        if (random_chance(&scene->random, 1.0 / MEAN_COURSE_TICKS)) {
            mover->waypoint = point_near_home(scene, mover);
        }
        DVec3 nose = dvec3_direction(mover->motion, DVEC3_FORWARD);
        DVec3 wanted = dvec3_direction(dvec3_sub(mover->waypoint, mover->position), nose);
        DVec3 axis = dvec3_direction(dvec3_cross(nose, wanted), DVEC3_UP);
        rotation = dvec3_scale(axis, scalar_min(dvec3_angle(nose, wanted), mover->turn));
    }
    Quat turn = quat_from_rotation_vector(rotation);
    mover->orientation = quat_normalise(quat_multiply(turn, mover->orientation));
    if (mover->class->steers) {
        mover->motion = quat_rotate(turn, mover->motion);
    }
    mover->position = dvec3_add(mover->position, mover->motion);
}

static Change advance_body(Scene *scene, uint32_t id)
{
    Mover *mover = &scene->movers[id];
    if (!mover->present) {
        if (!random_chance(&scene->random, 1.0 / MEAN_ABSENCE_TICKS)) {
            return CHANGE_NONE;
        }
        spawn_body(scene, id);
        return CHANGE_ADDED;
    }
    if (mover->class == &STILL_ROCK) {
        return CHANGE_NONE;
    }
    if (random_chance(&scene->random, 1.0 / MEAN_LIFE_TICKS)) {
        mover->present = false;
        return CHANGE_REMOVED;
    }
    move_body(scene, mover);
    return CHANGE_MOVED;
}

// A bolt's box covers its whole travel in a tick.
static Change advance_bolt(Scene *scene, uint32_t id)
{
    Mover *bolt = &scene->movers[id];
    if ((scene->tick + id) % BOLT_LIFE_TICKS != 0) {
        bolt->position = dvec3_add(bolt->position, bolt->motion);
        return CHANGE_MOVED;
    }
    const Mover *ship = &scene->movers[random_below(&scene->random, scene->snapshot.body_count)];
    DVec3 aim =
        random_in_cone(&scene->random, quat_rotate(ship->orientation, DVEC3_FORWARD), BOLT_SPREAD);
    double travel = BOLT_SPEED / TICKS_PER_SECOND;
    *bolt = (Mover){
        .present = true,
        .half_size = {BOLT_RADIUS, BOLT_RADIUS, travel / 2},
        .position = dvec3_add_scaled(ship->position, aim, ship->half_size.z + travel / 2),
        .orientation = quat_facing(aim, DVEC3_UP),
        .motion = dvec3_scale(aim, travel),
    };
    return CHANGE_ADDED;
}

static Aabb box_around(DVec3 centre, DVec3 half_size)
{
    return aabb_between(dvec3_sub(centre, half_size), dvec3_add(centre, half_size));
}

static void publish(Scene *scene, uint32_t id, Change change)
{
    scene->snapshot.changes[id] = (uint8_t)change;
    if (change == CHANGE_NONE) {
        return;
    }
    const Mover *mover = &scene->movers[id];
    DMat3 spread = quat_to_matrix(mover->orientation);
    for (int row = 0; row < 3; row++) {
        DVec3 v = spread.rows[row];
        spread.rows[row] = dvec3(fabs(v.x), fabs(v.y), fabs(v.z));
        scene->snapshot.motions[id][row] = dvec3_to_float(mover->motion).raw[row];
    }
    scene->snapshot.boxes[id] = box_around(mover->position, dmat3_apply(&spread, mover->half_size));
}

void scene_advance(Scene *scene)
{
    const Snapshot *snapshot = &scene->snapshot;
    scene->tick++;
    for (uint32_t id = 0; id < snapshot->body_count + snapshot->bolt_count; id++) {
        publish(scene, id,
                id < snapshot->body_count ? advance_body(scene, id) : advance_bolt(scene, id));
    }
}

// Runs until every bolt has been fired and bodies come and go at their steady rate.
static void populate(Scene *scene)
{
    const Snapshot *snapshot = &scene->snapshot;
    for (uint32_t i = 0; i < scene->furball_count; i++) {
        scene->furballs[i] = point_in_box(scene, scene->extent);
    }
    for (uint32_t id = 0; id < snapshot->body_count; id++) {
        spawn_body(scene, id);
    }
    for (uint32_t tick = 0; tick < SETTLING_TICKS; tick++) {
        scene_advance(scene);
    }
    for (uint32_t id = 0; id < snapshot->body_count + snapshot->bolt_count; id++) {
        publish(scene, id, scene->movers[id].present ? CHANGE_ADDED : CHANGE_NONE);
    }
}

Scene *scene_create(SceneKind kind, uint32_t body_count, uint64_t seed)
{
    uint32_t bolt_count = kind == SCENE_BOLTS ? BOLTS_PER_BODY * body_count : 0;
    uint32_t count = body_count + bolt_count;
    uint32_t furball_count = u32_max(body_count / BODIES_PER_FURBALL, 1);
    DVec3 extent = extent_of(kind, body_count);
    DVec3 margin = dvec3(WORLD_MARGIN, WORLD_MARGIN, WORLD_MARGIN);
    Scene *scene = MEMORY_NEW(MEMORY_TOOLS, Scene, 1);
    *scene = (Scene){
        .kind = kind,
        .random = random_seeded(seed, 0),
        .extent = extent,
        .furballs = MEMORY_NEW(MEMORY_TOOLS, DVec3, furball_count),
        .furball_count = furball_count,
        .movers = MEMORY_NEW(MEMORY_TOOLS, Mover, count),
    };
    scene->snapshot = (Snapshot){
        .body_count = body_count,
        .bolt_count = bolt_count,
        .world = box_around(DVEC3_ZERO, dvec3_add_scaled(margin, extent, 0.5)),
        .boxes = MEMORY_NEW(MEMORY_TOOLS, Aabb, count),
        .motions = memory_alloc(MEMORY_TOOLS, count, sizeof(float[3])),
        .changes = MEMORY_NEW(MEMORY_TOOLS, uint8_t, count),
    };
    populate(scene);
    return scene;
}

void scene_destroy(Scene *scene)
{
    memory_free(scene->snapshot.boxes);
    memory_free(scene->snapshot.motions);
    memory_free(scene->snapshot.changes);
    memory_free(scene->movers);
    memory_free(scene->furballs);
    memory_free(scene);
}

const Snapshot *scene_snapshot(const Scene *scene)
{
    return &scene->snapshot;
}

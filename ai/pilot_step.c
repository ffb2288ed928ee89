// One pilot's tick: which jobs are due, and the order that they are done in.
#include "ai/defence.h"
#include "ai/flight/avoidance.h"
#include "ai/flight/course.h"
#include "ai/flight/cover.h"
#include "ai/flight/manoeuvres.h"
#include "ai/flight/minefield.h"
#include "ai/flight/patterns.h"
#include "ai/flight/standoff.h"
#include "ai/flight/task.h"
#include "ai/gunnery.h"
#include "ai/interception.h"
#include "ai/morale.h"
#include "ai/orders.h"
#include "ai/perception.h"
#include "ai/pulse_tactics.h"
#include "ai/reactions.h"
#include "ai/resupply.h"
#include "ai/rout.h"
#include "ai/sortie.h"
#include "ai/tactics.h"
#include "ai/targets.h"
#include "ai/weak_points.h"
#include "ai/wings.h"

// Shares no factor with SCAN_TICKS, so that neighbouring slots take their turns far apart.
enum {
    STAGGER = 7
};

static bool has_lost_its_target(const Pilot *pilot)
{
    return pilot->mind->target != NO_SHIP && !pilot_find(pilot, pilot->mind->target);
}

static bool has_broken_its_part(const Pilot *pilot)
{
    uint32_t part = pilot->mind->target_part - 1U;
    const Ship *target =
        pilot->mind->target_part > 0 ? pilot_find(pilot, pilot->mind->target) : NULL;
    return target && part < world_class_of(pilot->world, target)->part_count &&
           world_parts_of(pilot->world, target)[part].fraction == 0;
}

static void take_stock(const Pilot *pilot)
{
    orders_review(pilot);
    Firepower firepower = firepower_of(pilot);
    perception_scan(pilot, &firepower);
    weak_points_choose(pilot, &firepower);
    sortie_review(pilot);
    resupply_review(pilot);
    interception_choose(pilot);
    rout_watch_stalemate(pilot);
    morale_settle(pilot);
    rout_follow(pilot);
}

// A ship that cannot move may still be able to turn its weapons onto the target.
static Course turn_on_the_spot(const Pilot *pilot)
{
    const Ship *target = pilot_find(pilot, pilot->mind->target);
    if (target && pilot->airframe->turret_range > pilot->airframe->gun_range) {
        return standoff_broadside(pilot, target);
    }
    return (Course){.facing = body_forward(&pilot->ship->body),
                    .flags = pilot->airframe->reach > 0 ? COURSE_AIM : 0};
}

// In order: cover, a reflex, the way home, the way to a supplier, a task, and the pattern.
static Course choose_course(const Pilot *pilot)
{
    Course course;
    bool interrupted = manoeuvres_fly(pilot, &course);
    if (cover_fly(pilot, &course) || interrupted || sortie_fly(pilot, &course) ||
        resupply_fly(pilot, &course) || task_fly(pilot, &course)) {
        return course;
    }
    return patterns_fly(pilot);
}

static void plot_course(const Pilot *pilot, const Missile *torpedo)
{
    Mind *mind = pilot->mind;
    if (!pilot->airframe->mobile) {
        mind->course = turn_on_the_spot(pilot);
        return;
    }
    if (sortie_is_in_lane(mind) && sortie_fly(pilot, &mind->course) && sortie_is_in_lane(mind)) {
        return;
    }
    Course course = torpedo ? interception_fly(pilot, torpedo) : choose_course(pilot);
    if (!(course.flags & COURSE_JOURNEY)) {
        mind->journey.stage = JOURNEY_NOT_BEGUN; // it loses its turn, and must arrive again
    }
    mind->course = course;
    minefield_correct(pilot);
    avoidance_correct(pilot);
}

static void think(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    if (has_lost_its_target(pilot)) {
        targets_set(pilot, NULL);
    }
    if (has_broken_its_part(pilot)) {
        Firepower firepower = firepower_of(pilot);
        weak_points_choose(pilot, &firepower);
    }
    tactics_review(pilot);
    defence_think(pilot);
    const Missile *torpedo = interception_torpedo(pilot);
    plot_course(pilot, torpedo);
    if (torpedo) {
        interception_think(pilot, torpedo);
    } else {
        mind->torpedo = 0;
        gunnery_think(pilot);
        task_think(pilot);
    }
    orders_jump_if_due(pilot);
    input_set_button(&mind->input, BUTTON_JUMP, mind->resolve == RESOLVE_JUMP);
    input_set_button(&mind->input, BUTTON_SURRENDER, mind->resolve == RESOLVE_SURRENDER);
}

// False if it has nothing to aim at.
static bool solve(const Pilot *pilot, Solution *solution)
{
    if (pilot->mind->torpedo != 0) {
        const Missile *torpedo = interception_torpedo(pilot);
        if (torpedo) {
            *solution = interception_solve(pilot, torpedo);
        }
        return torpedo != NULL;
    }
    const Ship *target = pilot_find(pilot, pilot->mind->target);
    if (target) {
        *solution = gunnery_solve(pilot, target);
    }
    return target != NULL;
}

static void work_controls(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    bool aims = (mind->course.flags & COURSE_AIM) != 0;
    bool may_fire = mind_has(mind, MIND_CLEAR_SHOT);
    Solution solution = {0};
    bool solved = (aims || may_fire) && solve(pilot, &solution);
    if (solved && aims) {
        course_steer(pilot, solution.facing, solution.drift);
    } else {
        course_steer(pilot, mind->course.facing, DVEC3_ZERO);
    }
    input_set_button(&mind->input, BUTTON_FIRE, gunnery_holds_trigger(pilot, &solution));
    if (input_holds(&mind->input, BUTTON_PULSE)) {
        pulse_tactics_release(pilot);
    }
}

// The pilots who steer on one tick are STEER_TICKS slots apart, which is too far for the processor
// to foresee. Each asks for the memory of the next but one, and for what the next aims with.
PREFETCHER prefetch_for_others(const Pilots *pilots, const World *world, uint32_t slot)
{
    uint32_t next = slot + STEER_TICKS;
    uint32_t after = next + STEER_TICKS;
    if (after < world->ship_count) {
        memory_prefetch(&pilots->minds[after], offsetof(Mind, journey));
        memory_prefetch(&world->ships[after], sizeof(Ship));
        world_prefetch_aim(world, &world->ships[next], pilots->minds[next].target);
    }
}

ShipInput pilots_fly(Pilots *pilots, World *world, uint32_t slot)
{
    Mind *mind = &pilots->minds[slot];
    if (!mind_has(mind, MIND_SEATED) || world->ships[slot].status != SHIP_FLYING) {
        return (ShipInput){0};
    }
    gunnery_obey(mind);
    uint32_t beat = world->clock.tick + slot * STAGGER;
    if (beat % STEER_TICKS != 0) {
        return mind->input;
    }
    prefetch_for_others(pilots, world, slot);
    Pilot pilot = pilot_in(pilots, world, slot);
    if (beat % SCAN_TICKS == 0) {
        take_stock(&pilot);
    }
    if (beat % LOOKOUT_TICKS == 0 && pilot.airframe->mobile) {
        avoidance_look_out(&pilot);
    }
    if (beat % THINK_TICKS == 0) {
        think(&pilot);
    }
    work_controls(&pilot);
    return mind->input;
}

void pilots_observe(Pilots *pilots, World *world)
{
    bool arrivals = reactions_spread(pilots, world);
    if (arrivals || world->clock.tick % SCAN_TICKS == 1) {
        wings_roll_call(pilots, world);
    }
}

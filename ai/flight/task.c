#include "ai/flight/task.h"

#include "ai/flight/course.h"
#include "ai/flight/route.h"
#include "sim/hiding.h"
#include "sim/tow.h"

static const double PRESSING_RANGE = 600; // within which an attacker comes before the task
static const double STATION_SHARE = 0.5;  // of the gap that a task allows, which a pilot aims for
static const double LEASH_SHARE = 0.8;    // of the radius to stay in, within which it may fight
static const double CLOSING_METRES = 250; // from its station, where it stops following a route

static const double HAULING_LEAD = 25;   // metres a second, by which a tug tries to outrun its load
static const double HAULING_PACE = 0.6;  // of its top speed
static const double SWING_SECONDS = 1.5; // in which it gets round to the side that it pulls from

static const Ship *subject_of(const Pilot *pilot)
{
    return world_find_present(pilot->world, pilot->mind->task.subject);
}

static bool is_pressed(const Pilot *pilot)
{
    const Ship *menace = pilot_find(pilot, pilot->mind->menace);
    return menace && !pilot_airframe_of(pilot, menace)->big && pilot_can_fight(pilot) &&
           menace->input.target == pilot_handle_of(pilot, pilot->ship) &&
           pilot_distance_to(pilot, menace) < PRESSING_RANGE;
}

static bool is_at_work(const Pilot *pilot)
{
    const Task *task = &pilot->mind->task;
    if (task->kind == TASK_NONE || task->kind == TASK_STRIP || !pilot->airframe->mobile ||
        pilot->mind->resolve == RESOLVE_JUMP) {
        return false;
    }
    if (task->kind == TASK_STAY) {
        return pilot->mind->target == NO_SHIP ||
               dvec3_distance(pilot->ship->body.position, task->place) > LEASH_SHARE * task->radius;
    }
    return (task->kind == TASK_HIDE || subject_of(pilot)) && !is_pressed(pilot);
}

// Comes to rest against a ship, facing it, with so much between their bounding spheres.
static Course draw_alongside(const Pilot *pilot, const Ship *other, double gap)
{
    DVec3 facing = pilot_direction_to(pilot, other);
    double distance =
        world_compound_of(pilot->world, other)->radius + pilot->airframe->radius + gap;
    DVec3 station = dvec3_add_scaled(other->body.position, facing, -distance);
    if (dvec3_distance(station, pilot->ship->body.position) > CLOSING_METRES) {
        return route_fly(pilot, station, 1);
    }
    return course_to_moving_point(pilot, station, other->body.velocity, facing);
}

// A tug steers by the side that it pulls from, which it chooses to cancel the load's drift.
static Course haul(const Pilot *pilot, const Ship *load)
{
    DVec3 way = dvec3_direction(dvec3_sub(pilot->mind->task.place, load->body.position),
                                body_forward(&pilot->ship->body));
    double speed = dvec3_dot(load->body.velocity, way);
    DVec3 drift = dvec3_add_scaled(load->body.velocity, way, -speed);
    DVec3 pull = dvec3_direction(dvec3_sub(dvec3_scale(way, HAULING_LEAD), drift), way);
    DVec3 station = dvec3_add_scaled(load->body.position, pull, pilot->ship->tow_length);
    DVec3 swing = dvec3_scale(dvec3_sub(station, pilot->ship->body.position), 1 / SWING_SECONDS);
    double lead = scalar_clamp(HAULING_PACE * pilot_top_speed(pilot) - speed, 5, HAULING_LEAD);
    DVec3 velocity = dvec3_add(dvec3_add_scaled(load->body.velocity, pull, lead), swing);
    return course_at_velocity(pilot, velocity, pull);
}

bool task_fly(const Pilot *pilot, Course *course)
{
    if (!is_at_work(pilot)) {
        return false;
    }
    const Task *task = &pilot->mind->task;
    const Ship *subject = subject_of(pilot);
    if (!subject) {
        *course = route_fly(pilot, task->place, 1);
    } else if (task->kind == TASK_TOW && pilot->ship->towing == task->subject) {
        *course = haul(pilot, subject);
    } else {
        double size = world_compound_of(pilot->world, subject)->radius + pilot->airframe->radius;
        double gap = task->kind == TASK_TOW    ? TOW_REACH
                     : task->kind == TASK_HIDE ? HIDING_GAP
                     : task->kind == TASK_SCAN ? task->radius - pilot->airframe->radius
                                               : task->radius - size;
        *course = draw_alongside(pilot, subject, STATION_SHARE * scalar_max(gap, 0));
    }
    return true;
}

void task_think(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    bool at_work = is_at_work(pilot);
    bool has_other_load =
        pilot->ship->towing != NO_SHIP && pilot->ship->towing != mind->task.subject;
    input_set_button(&mind->input, BUTTON_TOW,
                     at_work && mind->task.kind == TASK_TOW && !has_other_load);
    if (at_work && mind->task.kind != TASK_STAY) {
        mind->input.target = mind->task.subject;
        mind->input.target_part = 0;
        mind_set(mind, MIND_CLEAR_SHOT, false);
    }
}

bool task_strips(const Pilot *pilot, const Ship *target)
{
    const Task *task = &pilot->mind->task;
    return task->kind == TASK_STRIP && task->subject == pilot_handle_of(pilot, target);
}

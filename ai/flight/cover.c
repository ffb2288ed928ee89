#include "ai/flight/cover.h"

#include "ai/flight/course.h"
#include "ai/flight/obstacles.h"

static const double LEAST_SKILL = 0.65;  // at flying
static const double LEAST_SIZE = 2.5;    // of its own radius
static const double FASTEST_DRIFT = 0.3; // of its top speed
static const double DASH_SECONDS = 4;    // at top speed, within which cover must lie
static const double ENEMY_ROOM = 100;    // metres that the enemy must be from it
static const double HULL_GAP = 25;       // metres, beside its own size

static const double LOW_SHIELDS = 0.35; // of what they can hold
static const double RECHARGED = 0.75;
static const double WORRYING_LOCK = 0.5;
static const double FIRE_PAUSE = 1.5;  // seconds without a hit after which the danger is past
static const double LONGEST_STAY = 12; // seconds
static const double LOOK_PAUSE = 2;    // seconds from one search for cover to the next
static const double RETURN_PAUSE = 12; // and from leaving it

static bool shields_are_below(const Pilot *pilot, double share)
{
    double capacity = pilot->ship_class->shields.capacity * pilot->ship->systems[SYSTEM_SHIELD];
    return ship_shield_total(pilot->ship) < share * capacity &&
           pilot->ship_class->shields.recharge > 0;
}

static bool is_locked_by(const Pilot *pilot, const Ship *enemy)
{
    return dvec3_length_squared(pilot->ship->threat) > 0 ||
           (enemy->input.target == pilot_handle_of(pilot, pilot->ship) &&
            enemy->lock > WORRYING_LOCK && pilot->mind->target != pilot_handle_of(pilot, enemy));
}

static DVec3 hiding_place(const Pilot *pilot, const Hazard *cover, const Ship *enemy)
{
    DVec3 lee = dvec3_direction(dvec3_sub(cover->body->position, enemy->body.position), DVEC3_UP);
    return dvec3_add_scaled(cover->body->position, lee,
                            cover->compound->radius + 2 * pilot->airframe->radius + HULL_GAP);
}

static bool gives_cover(const Pilot *pilot, const Hazard *cover, const Ship *enemy)
{
    return (!cover->ship || world_is_rock(pilot->world, cover->ship)) &&
           cover->compound->radius >= LEAST_SIZE * pilot->airframe->radius &&
           pilot_pace_of(pilot, dvec3_length(cover->body->velocity)) < FASTEST_DRIFT &&
           hazard_gap(cover, enemy->body.position) > ENEMY_ROOM;
}

static void look_for_cover(const Pilot *pilot, const Ship *enemy)
{
    Mind *mind = pilot->mind;
    DVec3 position = pilot->ship->body.position;
    double least = DASH_SECONDS * pilot_top_speed(pilot);
    IdList near = space_query_sphere(pilot->world->space, position, least);
    for (uint32_t i = 0; i < near.count; i++) {
        Hazard cover = hazard_at(pilot, near.ids[i]);
        double distance = gives_cover(pilot, &cover, enemy)
                              ? dvec3_distance(position, hiding_place(pilot, &cover, enemy))
                              : HUGE_VAL;
        if (distance < least) {
            least = distance;
            mind->cover = near.ids[i] + 1;
        }
    }
    mind->cover_tick = pilot_tick_about(pilot, mind->cover > 0 ? LONGEST_STAY : LOOK_PAUSE);
}

static bool is_free_to_hide(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    return pilot->skill.flying >= LEAST_SKILL && pilot->airframe->nimble && !pilot->airframe->big &&
           mind->resolve == RESOLVE_NONE && !mind_holds_fire(mind) && !pilot_has_errand(pilot);
}

bool cover_fly(const Pilot *pilot, Course *course)
{
    Mind *mind = pilot->mind;
    const Ship *enemy = is_free_to_hide(pilot) ? pilot_find(pilot, mind->menace) : NULL;
    if (!enemy) {
        mind->cover = 0;
        return false;
    }
    if (mind->cover == 0 && pilot->tick >= mind->cover_tick &&
        (mind->manoeuvre == MANOEUVRE_BREAK || shields_are_below(pilot, LOW_SHIELDS) ||
         is_locked_by(pilot, enemy))) {
        look_for_cover(pilot, enemy);
    }
    if (mind->cover == 0 || !world_has_body_at(pilot->world, mind->cover - 1)) {
        mind->cover = 0;
        return false;
    }
    Hazard cover = hazard_at(pilot, mind->cover - 1);
    bool needed = mind->manoeuvre == MANOEUVRE_BREAK || pilot_was_hit(pilot, FIRE_PAUSE) ||
                  shields_are_below(pilot, RECHARGED) || is_locked_by(pilot, enemy);
    if (!needed || pilot->tick >= mind->cover_tick || !gives_cover(pilot, &cover, enemy)) {
        mind->cover = 0;
        mind->cover_tick = pilot_tick_about(pilot, RETURN_PAUSE);
        return false;
    }
    *course = course_to_moving_point(pilot, hiding_place(pilot, &cover, enemy),
                                     cover.body->velocity, pilot_direction_to(pilot, enemy));
    return true;
}

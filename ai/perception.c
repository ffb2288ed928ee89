#include "ai/perception.h"

#include "ai/orders.h"
#include "ai/radio.h"
#include "ai/targets.h"
#include "ai/wings.h"
#include "sim/weapons/engagement.h"

enum {
    SMALL_WORLD = 48,      // up to so many slots, looking at all is cheaper than a query
    WANTED_SHIPS = 20,     // that a scan should find, beside scenery
    MOST_BODIES = 120,     // that it should find, with scenery
    FAR_SAMPLES = 24,      // slots tried at random when no enemy is near
    BOMBER_SAMPLES = 6,    // and by a bomber that has found no big ship
    REPORT_SAMPLES = 512,  // slots tried for a report
    REPORT_STRIDE = 65521, // a prime above any count of slots, so that none is tried twice
    REPORT_SECONDS = 25    // of empty sensors before the fleet gives a rough position
};

static const double LEAST_SCAN_RADIUS = 50;
static const double LOCAL_RANGE = 1800; // at which a ship counts half in the odds
static const double REPORT_ERROR = 0.4; // of sensor range
static const double DORMANT = 0.05;     // what an enemy counts for that is no threat

static const double WRECK_STRENGTH = 0.4; // of a ship with no hull left
static const double WARD_SIZE = 1.5;    // of its own radius, from which a friend is worth escorting
static const double FREIGHTER_NEED = 4; // for an escort, against any other ward
static const double SCAN_GROWTH[2] = {0.5, 1.6}; // the least and the most in one scan
static const double SETTLED_GROWTH = 1.15;

typedef struct Best {
    const Ship *ship;
    double score;
} Best;

typedef struct Survey {
    const Pilot *pilot;
    const Firepower *firepower;
    const Ship *guarded; // the ship that its orders tell it to stay by, or NULL
    double sensor_range;
    DVec3 forward;
    Best target;
    Best menace;
    Best guardian;
    Best ward;
    ShipHandle borrowed; // some neighbour's menace
    double friends;
    double enemies;
    uint32_t ships;
    bool turned_away; // from a person who has attackers enough
    bool saw_prey;    // an enemy that it may fire on
    bool can_hurt;    // one of those
    bool friend_can_hurt;
} Survey;

static void consider(Best *best, const Ship *ship, double score)
{
    bool wins_tie = best->ship && score == best->score &&
                    dvec3_precedes(ship->body.position, best->ship->body.position);
    if (score > best->score || wins_tie) {
        *best = (Best){ship, score};
    }
}

// Turrets aim for themselves, so a ship that has lost its sensors still sees as far as they shoot.
static double turret_sight(const Pilot *pilot)
{
    bool manned = pilot->airframe->big && pilot->ship->systems[SYSTEM_TURRET] > 0;
    return manned ? scalar_min(pilot->airframe->turret_range, pilot->ship_class->sensors.range) : 0;
}

bool perception_senses(const Pilot *pilot, const Ship *other)
{
    return world_senses(pilot->world, pilot->ship, other) ||
           (dvec3_length_squared(pilot_offset_to(pilot, other)) <
                scalar_square(turret_sight(pilot)) &&
            !world_hides(pilot->world, pilot->ship, other));
}

bool perception_is_threat(const Pilot *pilot, const Ship *other)
{
    const Airframe *airframe = pilot_airframe_of(pilot, other);
    bool turrets_free =
        airframe->turret_range > 0 && !input_holds(&other->input, BUTTON_HOLD_TURRETS);
    return airframe->strength > 0 && (turrets_free || input_holds(&other->input, BUTTON_FIRE) ||
                                      mind_has(pilot_mind_of(pilot, other), MIND_SEATED));
}

// A wreck of a ship counts for less than a fresh one.
static double local_strength(const Pilot *pilot, const Ship *ship, double distance)
{
    double condition = scalar_lerp(WRECK_STRENGTH, 1, ship->systems[SYSTEM_HULL]);
    return pilot_airframe_of(pilot, ship)->strength * condition /
           (1 + scalar_square(distance / LOCAL_RANGE));
}

static void see_enemy(Survey *survey, Sighting *sighting)
{
    const Pilot *pilot = survey->pilot;
    const Ship *enemy = sighting->ship;
    double threat = perception_is_threat(pilot, enemy) ? 1 : DORMANT;
    survey->enemies += threat * local_strength(pilot, enemy, sighting->distance);
    consider(&survey->menace, enemy, targets_danger(pilot, sighting, threat));
    Permission permission = engagement_permission(pilot->world, pilot->ship, enemy);
    if (permission == FIRE_FORBIDDEN) {
        return;
    }
    sighting->prize = permission != FIRE_FREELY;
    sighting->harm = firepower_harm(pilot, survey->firepower, enemy, sighting->prize);
    survey->saw_prey = true;
    survey->can_hurt |= sighting->harm == HARM_PARTS;
    if (sighting->harm == HARM_NONE) {
        return;
    }
    if (targets_may_attack(pilot, enemy)) {
        consider(&survey->target, enemy, targets_appeal(pilot, sighting, survey->guarded));
    } else {
        survey->turned_away = true;
    }
}

static void see_friend(Survey *survey, const Ship *friend, double distance)
{
    const Pilot *pilot = survey->pilot;
    const Airframe *airframe = pilot_airframe_of(pilot, friend);
    const Mind *mind = pilot_mind_of(pilot, friend);
    double strength = local_strength(pilot, friend, distance);
    bool steady = mind->resolve != RESOLVE_JUMP;
    survey->friends += steady ? strength : 0;
    if (mind->menace != NO_SHIP) {
        survey->borrowed = mind->menace;
    }
    survey->friend_can_hurt |= mind_has(mind, MIND_PERSON) ||
                               (steady && mind->supplier != NO_SHIP) ||
                               (steady && airframe->strength > 0 && mind->target != NO_SHIP &&
                                !mind_has(mind, MIND_OUTGUNNED));
    bool freighter = world_class_of(pilot->world, friend)->role == ROLE_FREIGHTER;
    bool stronger =
        airframe->strength > pilot->airframe->strength || pilot->ship_class->role == ROLE_FREIGHTER;
    if (steady && stronger && !freighter) {
        consider(&survey->guardian, friend, strength);
    }
    if (freighter || airframe->radius > WARD_SIZE * pilot->airframe->radius) {
        consider(&survey->ward, friend,
                 (freighter ? FREIGHTER_NEED : 1) / (LOCAL_RANGE + distance));
    }
}

static void see(Survey *survey, const Ship *other)
{
    const Pilot *pilot = survey->pilot;
    if (other->status != SHIP_FLYING || other->team == TEAM_NEUTRAL || other == pilot->ship ||
        !perception_senses(pilot, other)) {
        return;
    }
    DVec3 offset = pilot_offset_to(pilot, other);
    double distance = dvec3_length(offset);
    survey->ships++;
    if (ship_is_enemy(pilot->ship, other)) {
        see_enemy(survey, &(Sighting){.ship = other,
                                      .distance = distance,
                                      .ahead = dvec3_dot(offset, survey->forward)});
    } else if (other->team == pilot->ship->team && !pilot_airframe_of(pilot, other)->scenery) {
        see_friend(survey, other, distance);
    }
}

// For an enemy beyond the scan's radius, whom the query has not already shown.
static void see_far(Survey *survey, const Ship *other)
{
    const Pilot *pilot = survey->pilot;
    if (other && ship_is_enemy(pilot->ship, other) &&
        pilot_distance_to(pilot, other) >
            pilot->mind->scan_radius + pilot_airframe_of(pilot, other)->radius) {
        see(survey, other);
    }
}

static void look_beyond_the_crowd(Survey *survey)
{
    const Pilot *pilot = survey->pilot;
    Mind *mind = pilot->mind;
    World *world = pilot->world;
    see_far(survey, world_find_ship(world, mind->target));
    if (pilot->ship->attacker != mind->target && pilot_was_hit(pilot, REVENGE_SECONDS)) {
        see_far(survey, world_find_ship(world, pilot->ship->attacker));
    }
    if (!survey->target.ship) {
        see_far(survey, world_find_ship(world, survey->borrowed));
    }
    const Ship *target = survey->target.ship;
    bool wants_bigger =
        target && pilot->ship_class->role == ROLE_BOMBER && !pilot_airframe_of(pilot, target)->big;
    uint32_t samples = !target ? FAR_SAMPLES : wants_bigger ? BOMBER_SAMPLES : 1;
    for (uint32_t i = 0; i < samples; i++) {
        see_far(survey, &world->ships[random_below(&mind->random, world->ship_count)]);
    }
}

PREFETCHER prefetch_sightings(const Pilot *pilot, IdList near)
{
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *ship = &pilot->world->ships[near.ids[i]];
        memory_prefetch(&ship->systems[SYSTEM_HULL], sizeof(double));
        memory_prefetch(&ship->input, sizeof ship->input);
        memory_prefetch(&pilot_mind_of(pilot, ship)->menace, sizeof(ShipHandle));
    }
}

static void sweep(Survey *survey)
{
    const Pilot *pilot = survey->pilot;
    Mind *mind = pilot->mind;
    World *world = pilot->world;
    if (world->ship_count <= SMALL_WORLD) {
        for (uint32_t slot = 0; slot < world->ship_count; slot++) {
            see(survey, &world->ships[slot]);
        }
        return;
    }
    IdList near = world_ships_near(world, pilot->ship->body.position, mind->scan_radius);
    prefetch_sightings(pilot, near);
    for (uint32_t i = 0; i < near.count; i++) {
        see(survey, &world->ships[near.ids[i]]);
    }
    double crowding =
        scalar_max((double)survey->ships / WANTED_SHIPS, (double)near.count / MOST_BODIES);
    if (mind->scan_radius < survey->sensor_range) {
        look_beyond_the_crowd(survey);
    }

    // The fourth root is a cautious step towards the cube root, which would get there in one.
    double growth = scalar_clamp(1 / sqrt(sqrt(crowding + 1e-3)), SCAN_GROWTH[0], SCAN_GROWTH[1]);
    double radius =
        scalar_max(scalar_min(mind->scan_radius * growth, survey->sensor_range), LEAST_SCAN_RADIUS);

    // Friends who appear only because the pilot is looking further are not reinforcements.
    mind->company = mind_has(mind, MIND_SCAN_WIDENED) ? 0 : mind->company;
    mind_set(mind, MIND_SCAN_WIDENED, radius > SETTLED_GROWTH * mind->scan_radius);
    mind->scan_radius = radius;
}

// Without this, two sides that had lost each other would drift until time ran out.
static void ask_for_report(const Pilot *pilot, double sensor_range)
{
    Mind *mind = pilot->mind;
    const World *world = pilot->world;
    mind->contact_tick = pilot->tick;
    uint32_t first = random_below(&mind->random, world->ship_count);
    for (uint32_t i = 0; i < u32_min(world->ship_count, REPORT_SAMPLES); i++) {
        const Ship *other = &world->ships[(first + i * REPORT_STRIDE) % world->ship_count];
        if (ship_is_enemy(pilot->ship, other) && !(other->flags & SHIP_HIDDEN)) {
            DVec3 error = random_direction(&mind->random);
            mind->search =
                dvec3_add_scaled(other->body.position, error, REPORT_ERROR * sensor_range);
            return;
        }
    }
}

static void note_contact(const Pilot *pilot, const Survey *survey)
{
    Mind *mind = pilot->mind;
    const Ship *menace = survey->menace.ship;
    if (menace) {
        if (mind->menace == NO_SHIP && !wings_leader_of(pilot)) {
            radio_say(pilot, CUE_CONTACT, world_handle_of(pilot->world, menace));
        }
        mind->search = menace->body.position;
        mind->contact_tick = pilot->tick;
    } else if (pilot_seconds_since(pilot, mind->contact_tick) > REPORT_SECONDS &&
               !wings_leader_of(pilot)) {
        ask_for_report(pilot, survey->sensor_range);
    }
    mind->menace = pilot_handle_of(pilot, menace);
}

// A ship that cannot leave has nothing to gain by losing heart.
static void note_futility(const Pilot *pilot, const Survey *survey)
{
    Mind *mind = pilot->mind;
    bool outgunned = survey->saw_prey && !survey->can_hurt;
    mind_set(mind, MIND_OUTGUNNED, outgunned);
    if (outgunned && !survey->friend_can_hurt && mind->supplier == NO_SHIP &&
        pilot->airframe->mobile && !pilot_has_errand(pilot)) {
        mind->futility += SCAN_SECONDS;
    } else if (survey->saw_prey) {
        mind->futility = 0;
    }
}

static const Ship *ordered_target(const Pilot *pilot, const Firepower *firepower)
{
    const Ship *ship = orders_ship_to_attack(pilot);
    if (!ship || world_hides(pilot->world, pilot->ship, ship) || !targets_may_attack(pilot, ship)) {
        return NULL;
    }
    bool prize = engagement_permission(pilot->world, pilot->ship, ship) == FIRE_AT_SYSTEMS;
    return firepower_harm(pilot, firepower, ship, prize) != HARM_NONE ? ship : NULL;
}

void perception_scan(const Pilot *pilot, const Firepower *firepower)
{
    Mind *mind = pilot->mind;
    Survey survey = {
        .pilot = pilot,
        .firepower = firepower,
        .guarded = orders_ship_to_guard(pilot),
        .sensor_range =
            scalar_max(ship_sensor_range(pilot->ship, pilot->ship_class), turret_sight(pilot)),
        .forward = body_forward(&pilot->ship->body),
        .friends = local_strength(pilot, pilot->ship, 0),
    };
    sweep(&survey);

    const Ship *target = survey.target.ship;
    const Ship *ordered = ordered_target(pilot, firepower);
    if (ordered) {
        // Whoever gave the order gave the position too; a briefed pilot fights its way there.
        bool pressed = target && targets_is_hitting(pilot, target, pilot->ship) &&
                       mind_has(mind, MIND_BRIEFED) && pilot->ship_class->role == ROLE_FIGHTER;
        target = pressed ? target : ordered;
        consider(&survey.menace, ordered, 1e-9);
    }
    targets_set(pilot, mind_holds_fire(mind) || mind->supplier != NO_SHIP ? NULL : target);
    note_contact(pilot, &survey);
    note_futility(pilot, &survey);
    mind_set(mind, MIND_WAITING, survey.turned_away && !target);
    mind->guardian = pilot_handle_of(pilot, survey.guardian.ship);
    mind->ward = pilot_handle_of(pilot, survey.guarded ? survey.guarded : survey.ward.ship);
    mind->friends = survey.friends;
    mind->enemies = survey.enemies;
}

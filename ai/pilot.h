// The state of the pilots, shared by the modules of this folder and by no others.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/airframe.h"
#include "ai/pilots.h"
#include "core/random.h"

// How many ticks pass between one pilot's turns at each job. Each divides the last, and pilots take
// their turns on different ticks, so that the work of a tick is even.
enum {
    STEER_TICKS = 3,
    THINK_TICKS = 9,
    LOOKOUT_TICKS = 18,
    SCAN_TICKS = 36
};

#define THINK_SECONDS (THINK_TICKS * TICK_SECONDS)
#define SCAN_SECONDS (SCAN_TICKS * TICK_SECONDS)

#define STALEMATE_PATIENCE 150.0 // seconds, between two fighters
#define FUTILITY_PATIENCE 15.0   // seconds

enum {
    FULL_EXPERIENCE = 100,
    MIND_MAX_HAZARDS = 6,
    ROUTE_MAX_WAYPOINTS = 2
};

typedef enum MindFlag {
    MIND_SEATED = 1 << 0,
    MIND_PERSON = 1 << 1,
    MIND_OPPOSES_PERSON = 1 << 2, // so the difficulty applies
    MIND_BRIEFED = 1 << 3,        // its order came from the scenario
    MIND_HAS_DESTINATION = 1 << 4,
    MIND_JUMPS_THERE = 1 << 5,
    MIND_WAITING = 1 << 6,       // for its turn to attack a person
    MIND_CLEAR_SHOT = 1 << 7,    // nothing but the target is in the line of fire
    MIND_HAS_ROUTED = 1 << 8,    // since it last rallied
    MIND_PART_HIDDEN = 1 << 9,   // the part that it wants to break is on the far side
    MIND_SCAN_WIDENED = 1 << 10, // since the last scan
    MIND_DODGING = 1 << 11,      // its course is bent round a hazard
    MIND_REROUTED = 1 << 12,     // something large lies between it and what it makes for
    MIND_FLANKING = 1 << 13,     // it is going round to its target's weak side
    MIND_OUTGUNNED = 1 << 14     // it sees enemies, and can hurt none of them
} MindFlag;

// A few seconds of flying that interrupt a pattern.
typedef enum Manoeuvre {
    MANOEUVRE_NONE,
    MANOEUVRE_EXTEND, // straight out, to come round for another pass
    MANOEUVRE_BREAK,  // hard across the line of fire
    MANOEUVRE_PIVOT,  // throttle back, to turn inside a circling enemy
    MANOEUVRE_COUNT
} Manoeuvre;

typedef enum CourseFlag {
    COURSE_AIM = 1 << 0,   // the guns steer the nose
    COURSE_SLIDE = 1 << 1, // holds `velocity` whichever way the nose points
    COURSE_BOOST = 1 << 2,
    COURSE_LEVEL = 1 << 3,  // rolls to `up`, where it would otherwise bank into turns
    COURSE_ROUTED = 1 << 4, // is known to be clear of the bodies that stay put
    COURSE_JOURNEY = 1 << 5 // is part of the journey to the mind's destination
} CourseFlag;

// How a pilot means to fly until the next thought, in the world's axes.
typedef struct Course {
    DVec3 facing;   // of unit length
    DVec3 velocity; // without COURSE_SLIDE, flown as throttle and strafe once the nose is round
    DVec3 up;
    uint64_t flags;
} Course;

typedef enum RouteLeg {
    LEG_ON_THE_WAY,
    LEG_CLEARING, // away from a body that is too near to set out from
    LEG_LAST,
    LEG_COUNT
} RouteLeg;

// The way to a point, as it was last planned.
typedef struct Route {
    DVec3 waypoints[ROUTE_MAX_WAYPOINTS];
    DVec3 leg_end;      // of the leg that is being flown
    double end_speed;   // the most that it may have there
    uint32_t plan_tick; // when it is next planned
    uint16_t waypoint_count;
    uint16_t leg;
} Route;

typedef enum JourneyStage {
    JOURNEY_NOT_BEGUN,
    JOURNEY_UNDER_WAY,
    JOURNEY_WAITING, // for its turn at the destination
    JOURNEY_ARRIVED,
    JOURNEY_MAKING_WAY, // for others, having arrived
    JOURNEY_STAGE_COUNT
} JourneyStage;

typedef struct Journey {
    DVec3 berth; // where it waits or makes way
    uint64_t stage;
} Journey;

// What makes a pilot somebody in particular.
typedef struct Persona {
    uint32_t eject_tick; // from which it would get out of its dying ship; 0 while it feels safe
    uint16_t voice;      // plus one; 0 for its profile's
    uint8_t experience;  // in hundredths
    uint8_t named;       // 1 if it has a callsign
} Persona;

typedef enum SortieStage {
    SORTIE_OUT, // also of a pilot who has no carrier
    SORTIE_LAUNCHING,
    SORTIE_HOMING,
    SORTIE_LANDING,
    SORTIE_STAGE_COUNT
} SortieStage;

typedef struct Sortie {
    // Of a carried pilot.
    ShipHandle carrier;
    uint32_t hangar; // the part that it uses
    uint16_t stage;
    uint16_t call; // a HomeCall

    // Of a carrier: the ticks from which the lane is free for each use, and its wings come home.
    uint32_t launch_tick;
    uint32_t landing_tick;
    uint32_t recall_tick;
} Sortie;

typedef struct Mind {
    // First comes what is read on every tick, or by other pilots, so that it shares a cache line.
    ShipInput input;
    uint16_t flags;
    uint16_t profile;
    uint16_t attackers;   // how many minds have this one's ship as their target
    uint16_t target_part; // as in ShipInput
    ShipHandle target;
    ShipHandle menace; // the enemy to keep an eye on
    uint8_t band;
    uint8_t pattern;
    uint8_t manoeuvre;
    uint8_t resolve;
    uint8_t order;
    uint8_t hazard_count;
    uint16_t radio_turn;

    Persona persona;
    Random random;
    Course course;

    // Gunnery.
    DVec3 seen_velocity; // the target's, as the pilot's eye has followed it
    DVec3 aim_error;     // radians
    DVec3 aim_error_goal;
    double steadiness; // from 0 to 1, while the target holds a course in the sights

    DVec3 heading;     // of the manoeuvre, or of the present leg of a pattern
    DVec3 destination; // from the scenario
    DVec3 search;      // where enemies were last seen or reported
    DVec3 detour;      // the way round something that it could not get past
    double blocked;    // seconds of making no headway for dodging
    double circling;   // seconds of turning without bringing the guns to bear

    double morale;
    double temper;    // where morale rests while the odds are even
    double rout;      // seconds
    double stalemate; // seconds since it last saw a part damaged, as its patience counts them
    double futility;  // seconds for which neither it nor a friend could hurt the enemy
    double friends;   // the strength of the friends near by, with its own
    double enemies;
    double company; // the strength of friends that it has got used to; 0 until it knows
    double scan_radius;

    ShipHandle guardian; // the friend to run to
    ShipHandle ward;     // the friend to look after
    ShipHandle supplier; // the friend that it is going to for parts and missiles
    ShipHandle order_subject;
    uint32_t cover;     // the id in the space of what it is hiding behind, plus 1; 0 for none
    uint32_t torpedo;   // the serial of the one that it is intercepting, or 0
    uint32_t broadside; // which of its airframe's it has chosen, from 1; 0 for either
    uint32_t wing;
    uint32_t place;

    // The ticks at which things happened.
    uint32_t contact_tick; // an enemy was last on the sensors, or reported
    uint32_t alarm_tick;   // the fire that is on it now was first felt; 0 for none

    // The ticks from which things are due.
    uint32_t choice_tick;
    uint32_t leg_tick;
    uint32_t manoeuvre_tick;
    uint32_t break_tick;
    uint32_t detour_tick;
    uint32_t flank_tick; // the way round its target is given up
    uint32_t broadside_tick;
    uint32_t cover_tick;  // it leaves its cover, or may look for some
    uint32_t supply_tick; // likewise for a supplier
    uint32_t line_tick;   // the line of fire, which was clear, is looked at again
    uint32_t launch_tick;
    uint32_t radio_tick;

    uint32_t missile_thoughts; // for which a missile has been on its way

    uint32_t hazards[MIND_MAX_HAZARDS]; // slots, the most pressing first
    Sortie sortie;

    // Last comes what only a pilot who is going somewhere reads.
    Journey journey;
    DVec3 post;    // its own place near the point that an order names
    DVec3 vantage; // the side of its target to attack from, in the target's axes
    Route route;
    Task task;
} Mind;

// What the ships of one wing share, as of the last roll call.
typedef struct WingMind {
    double morale; // the mean, with more weight on the leader
    double weight;
    double radius;       // of its largest hull
    uint32_t first_slot; // its ships lie from here to the last slot
    uint32_t last_slot;
    ShipHandle leader;
    uint32_t radio_tick;
} WingMind;

struct Pilots {
    // State.
    Mind *minds;
    WingMind *wings; // wing number n is at n - 1
    uint32_t wing_count;

    // Fixed when they are made.
    PilotsSetup setup;
    uint32_t mind_count;
    Airframe *airframes; // by class
};

// Everything about one pilot, gathered for the length of a call.
typedef struct Pilot {
    Pilots *pilots;
    World *world;
    Mind *mind;
    const Ship *ship;
    const ShipClass *ship_class;
    const Airframe *airframe;
    Skill skill;
    uint32_t slot;
    uint32_t tick;
} Pilot;

extern const RecordType MIND_RECORD;
extern const RecordType WING_MIND_RECORD;

// The slot must have a seated mind.
Pilot pilot_in(Pilots *pilots, World *world, uint32_t slot);

// Whether an AI flies a ship in the slot now. Any number may be given.
bool pilot_is_flying(const Pilots *pilots, const World *world, uint32_t slot);

// The ship if it is still in the fight, or NULL.
static inline const Ship *pilot_find(const Pilot *pilot, ShipHandle handle)
{
    const Ship *ship = world_find_ship(pilot->world, handle);
    return ship && ship->status == SHIP_FLYING ? ship : NULL;
}

// NO_SHIP for NULL.
static inline ShipHandle pilot_handle_of(const Pilot *pilot, const Ship *ship)
{
    return ship ? world_handle_of(pilot->world, ship) : NO_SHIP;
}

static inline const Airframe *pilot_airframe_of(const Pilot *pilot, const Ship *ship)
{
    return &pilot->pilots->airframes[ship->class_index];
}

static inline Mind *pilot_mind_of(const Pilot *pilot, const Ship *ship)
{
    return &pilot->pilots->minds[world_index_of(pilot->world, ship)];
}

static inline DVec3 pilot_offset_to(const Pilot *pilot, const Ship *other)
{
    return dvec3_sub(other->body.position, pilot->ship->body.position);
}

static inline double pilot_distance_to(const Pilot *pilot, const Ship *other)
{
    return dvec3_length(pilot_offset_to(pilot, other));
}

static inline DVec3 pilot_direction_to(const Pilot *pilot, const Ship *other)
{
    return dvec3_direction(pilot_offset_to(pilot, other), DVEC3_FORWARD);
}

static inline double pilot_top_speed(const Pilot *pilot)
{
    return ship_top_speed(pilot->ship, pilot->ship_class);
}

// 0 for a tick that is still to come, as a bot may see after a rollback.
static inline double pilot_seconds_since(const Pilot *pilot, uint32_t tick)
{
    return pilot->tick > tick ? (pilot->tick - tick) * TICK_SECONDS : 0;
}

// A speed as a share of its top speed.
static inline double pilot_pace_of(const Pilot *pilot, double speed)
{
    return speed / (pilot_top_speed(pilot) + 1e-9);
}

// The cosine of the pilot's angle off the nose of another ship.
static inline double pilot_aspect_of(const Pilot *pilot, const Ship *other)
{
    return -dvec3_dot(body_forward(&other->body), pilot_direction_to(pilot, other));
}

static inline bool mind_has(const Mind *mind, MindFlag flag)
{
    return (mind->flags & flag) != 0;
}

static inline void mind_set(Mind *mind, MindFlag flag, bool set)
{
    mind->flags = (uint16_t)(set ? mind->flags | flag : mind->flags & ~(unsigned)flag);
}

// Whether it is leaving the battle, here or at its destination.
static inline bool mind_is_leaving(const Mind *mind)
{
    return mind->resolve == RESOLVE_JUMP || mind->order == ORDER_RETREAT;
}

static inline bool mind_holds_fire(const Mind *mind)
{
    return mind->order == ORDER_FORM_UP || mind->order == ORDER_RETREAT;
}

// Where its journey leads. An order's point comes before the scenario's destination.
static inline DVec3 mind_journey_end(const Mind *mind)
{
    return order_has_point(mind->order) ? mind->post : mind->destination;
}

static inline bool mind_has_arrived(const Mind *mind)
{
    return mind->journey.stage >= JOURNEY_ARRIVED;
}

// A freighter or a retreating ship with somewhere to be runs there, whatever happens.
static inline bool pilot_has_errand(const Pilot *pilot)
{
    return mind_has(pilot->mind, MIND_HAS_DESTINATION) &&
           (pilot->ship_class->role == ROLE_FREIGHTER || pilot->mind->order == ORDER_RETREAT);
}

// Whether a fight that is getting nowhere has begun to wear its morale down.
static inline bool mind_is_weary(const Mind *mind)
{
    return mind->stalemate > STALEMATE_PATIENCE || mind->futility > FUTILITY_PATIENCE;
}

// A tick between `least` and `most` seconds from now.
uint32_t pilot_tick_within(const Pilot *pilot, double least, double most);

// A tick roughly `seconds` from now, so that pilots do not act in step.
uint32_t pilot_tick_about(const Pilot *pilot, double seconds);

// Whether it was hit within the last `seconds`.
bool pilot_was_hit(const Pilot *pilot, double seconds);

// Whether it can still see, and has a gun or a turret that works.
bool pilot_can_fight(const Pilot *pilot);

// A plain picture of one moment: all that the renderer, the sound and the HUD read. It owns its
// data and points into no match, so anything may fill it; view/capture.h fills it from a match.
//
// It spans one tick. `blend` says how far from `previous` to `current` the frame being drawn lies,
// and the functions here give positions at that instant. Vectors are in the world's axes unless
// they say otherwise, and colours are linear red, green and blue.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "collision/broadphase/broadphase.h"
#include "sim/event.h"
#include "sim/ship.h"
#include "view/cockpit.h"
#include "view/emitter.h"
#include "view/model.h"
#include "view/report.h"
#include "view/warship.h"

enum {
    VIEW_WORD_SIZE = 16
};

typedef struct Pose {
    DVec3 position;
    Quat orientation;
} Pose;

// The shell of sim/weapons/pulse_shape.h, in the ship's axes.
typedef struct ViewPulse {
    uint32_t sides;
    float previous_radius; // metres, at the corners
    float radius;          // 0 while there is no shell
    float width;           // of the band, inwards from the radius
    float angle;           // radians about +Y from the nose to a corner
    float turn_rate;       // radians a second
} ViewPulse;

// The mind of an AI pilot, as far as it shows.
typedef struct ViewPilot {
    bool present; // false for a person, a script or nobody
    float morale;
    uint32_t band;             // of morale, from 0 (broken) to 4 (fearless)
    char mood[VIEW_WORD_SIZE]; // the name of that band
    char pattern[VIEW_WORD_SIZE];
    Order order;
    ShipHandle order_subject; // the ship to attack, guard or follow
    DVec3 post;               // its place, if the order has a point
} ViewPilot;

// What the open objectives make of a ship, from the least pressing.
typedef enum ViewMark {
    VIEW_MARK_NONE,
    VIEW_MARK_BONUS,
    VIEW_MARK_MAIN
} ViewMark;

typedef struct ViewShip {
    ShipHandle handle;
    ShipStatus status; // only ships for which view_ship_is_present holds are drawn
    uint32_t model;
    char name[VIEW_NAME_SIZE]; // a call sign, or the name of the player who flies it
    char wing_name[VIEW_NAME_SIZE];
    uint32_t wing; // the same for the ships of one wing
    bool is_player;
    bool has_callsign; // its pilot is somebody in particular, or it is such a pilot's pod
    bool ejected;      // it was destroyed, and its pilot got out
    uint16_t team;
    vec3s team_colour;

    // Of the model's origin, which does not jump when lost parts move the centre of mass.
    Pose previous;
    Pose current;
    DVec3 velocity;
    DVec3 spin;     // radians a second
    float throttle; // from -1 to 1
    float thrust;   // how hard the engines burn, from 0 to 1
    bool boosting;
    bool invulnerable;
    bool hidden; // from the sensors of other teams
    bool can_be_towed;
    uint32_t towed_slot; // of the ship on its tow line, plus one; 0 for none
    float jump;          // how far a jump out has charged, from 0 to 1

    float hull;                        // from 0 to 1
    float systems[SYSTEM_COUNT];       // the mean fraction of each system's parts
    PartMask lost;                     // the parts that have come off; their fractions are 0
    float *fractions;                  // one for each of the model's parts
    vec3s *turrets;                    // where each turret points, in the ship's axes
    float shields[SIDE_COUNT];         // points
    float shield_capacity[SIDE_COUNT]; // points, as damage and the split leave it
    float shield_centre[2];            // as in ShipInput, from -1 to 1
    ViewPulse pulse;

    ShipHandle target;
    ViewPilot pilot;
    bool sensed;        // by the cockpit's sensors; a spectator senses everything
    bool in_pulse_band; // of the cockpit's shell
    ViewMark mark;
    PartMask marked_parts; // that an open objective is to knock out
    bool is_cargo;         // an open objective is to tow it somewhere
    bool is_ward;          // an open objective is to keep it alive
    float sensor_range;    // metres, as damage leaves it
} ViewShip;

// A solid piece of a ship: some of a model's parts, with no pilot.
typedef struct ViewWreck {
    uint32_t serial; // as in events; never 0
    ShipHandle from; // the ship that it was part of
    uint32_t model;
    PartMask parts;
    uint32_t broken_part; // that gave way, or NO_PART if the whole ship was destroyed
    uint16_t team;
    vec3s team_colour;

    DVec3 centre;  // its centre of mass, in the model's axes
    Pose previous; // of that centre, about which it tumbles
    Pose current;
    DVec3 velocity;
    DVec3 spin;

    float age;    // seconds, at `current`
    float life;   // seconds left; it means nothing for a hulk
    bool is_hulk; // it stays for the battle
    bool parted;  // false while the pieces of a big ship still burn together
} ViewWreck;

typedef struct ViewBolt {
    DVec3 position; // at the end of the tick
    DVec3 velocity;
    float age;    // seconds, so that a new bolt's streak need not reach back through its gun
    float life;   // seconds left
    float charge; // with which it was fired, from 0 to 1
    ShipHandle owner;
    uint16_t team;
    uint16_t weapon;
} ViewBolt;

typedef enum ViewMineState {
    VIEW_NOT_A_MINE,
    VIEW_MINE_ARMING,
    VIEW_MINE_ARMED,
    VIEW_MINE_AWAKE
} ViewMineState;

typedef struct ViewMissile {
    ViewBolt shot;
    uint32_t serial; // the same from launch to burst
    ShipHandle target;
    ViewMineState mine;
} ViewMissile;

typedef struct ViewDecoy {
    DVec3 position;
    DVec3 velocity;
    float life;
    uint32_t serial;
} ViewDecoy;

// An event with what its effects need, even when the ship has gone.
typedef struct ViewEvent {
    Event event;   // its `weapon` indexes the view's weapons, or is WEAPON_OF_PULSE
    bool has_ship; // whether the next five describe event.ship
    uint32_t model;
    Pose pose; // of the model's origin
    DVec3 velocity;
    DVec3 spin;
    uint16_t team;
    char text[VIEW_LINE_SIZE];    // what was said, or the objective that changed
    ViewGoalState goal_state;     // that an EVENT_OBJECTIVE leaves it in
    char speaker[VIEW_NAME_SIZE]; // of an EVENT_MESSAGE
} ViewEvent;

typedef struct ViewSky {
    uint32_t seed; // for the nebula, the stars and the planet's surface
    vec3s nebula_colours[2];
    vec3s sun_direction; // a unit vector towards it
    vec3s sun_colour;
    vec3s planet_direction;
    float planet_size; // its angular radius in radians; 0 for no planet
    vec3s planet_colour;
    vec3s planet_atmosphere;
    bool planet_rings;
} ViewSky;

typedef struct View {
    uint32_t tick;  // how many steps lie before `current`
    double blend;   // from 0 to 1; whoever draws sets it for each frame
    uint32_t epoch; // changes when another match begins: forget trails, debris and messages

    uint32_t revision; // changes whenever the models and the weapons do; never 0 once filled
    ViewModel *models;
    uint32_t model_count;
    ViewWeapon *weapons;
    uint32_t weapon_count;

    ViewShip *ships; // by slot, which is handle_index of a ship's handle
    uint32_t ship_count;
    ViewWreck *wrecks; // in rising order of serial
    uint32_t wreck_count;
    ViewBolt *bolts;
    uint32_t bolt_count;
    ViewMissile *missiles;
    uint32_t missile_count;
    ViewDecoy *decoys;
    uint32_t decoy_count;
    ViewEmitter *emitters;
    uint32_t emitter_count;
    ViewEvent *events; // since the last view_clear_events, oldest first
    uint32_t event_count;

    ViewSky sky;
    ViewCockpit cockpit;
    ViewWarship warship;
    ViewReport report;
    BroadphaseCounts sweep;

    // What `fractions` and `turrets` point into.
    struct {
        float *fractions;
        vec3s *turrets;
        ViewWreck *last_wrecks; // room for those of the capture before
        bool holds_definitions;
        uint32_t definitions; // the number of the set that the models were made from
    } storage;
} View;

// A view of all zeros is an empty one. Freeing leaves it so.
void view_free(View *view);

// Frees the models and the weapons, to make way for others, and forgets the wrecks made of them.
void view_free_models(View *view);

// Call once a frame, after the renderer, the sound and the HUD have seen them.
void view_clear_events(View *view);

// False for an event that names a weapon, or a part of its ship's model (or NULL), that is not
// there, as one from before a change of definitions can.
bool view_event_fits(const View *view, const Event *event, const ViewModel *model);

// The ship, whatever its status, or NULL for a stale or empty handle.
const ViewShip *view_find_ship(const View *view, ShipHandle handle);

// The ship if it is in space, or NULL.
const ViewShip *view_find_present(const View *view, ShipHandle handle);

// The load on a ship's tow line, or NULL.
const ViewShip *view_towed_by(const View *view, const ViewShip *tug);

// The cockpit's ship if it is in space, or NULL.
const ViewShip *view_own_ship(const View *view);

// Seconds since the match began, at the instant being drawn.
double view_time(const View *view);

Pose view_ship_pose(const View *view, const ViewShip *ship);

// NULL if it is gone.
const ViewWreck *view_find_wreck(const View *view, uint32_t serial);

// Of its model's origin, so that its parts are placed as a ship's are.
Pose view_wreck_pose(const View *view, const ViewWreck *wreck);

// Its centre of mass.
DVec3 view_wreck_position(const View *view, const ViewWreck *wreck);

// The centre of one of its parts, or of the ship for NO_PART.
DVec3 view_part_position(const View *view, const ViewShip *ship, uint32_t part);

// The charge of all four shields over what they can hold; 0 for a ship with none.
float view_ship_shield_fraction(const ViewShip *ship);

// For a bolt, a missile or a decoy.
DVec3 view_moving_position(const View *view, DVec3 position, DVec3 velocity);

static inline bool view_ship_is_present(const ViewShip *ship)
{
    return ship->status == SHIP_FLYING || ship->status == SHIP_SURRENDERED;
}

static inline bool view_ship_has_part(const ViewShip *ship, uint32_t part)
{
    return !part_mask_has(&ship->lost, part);
}

static inline const ViewModel *view_model_of(const View *view, const ViewShip *ship)
{
    return &view->models[ship->model];
}

static inline bool view_missile_is_dormant(const ViewMissile *missile)
{
    return missile->mine == VIEW_MINE_ARMING || missile->mine == VIEW_MINE_ARMED;
}

// Whether it is still in the fight, and against the viewer.
static inline bool view_ship_is_enemy(const View *view, const ViewShip *ship)
{
    return ship->status == SHIP_FLYING && teams_are_hostile(view->report.own_team, ship->team);
}

// Never true of NO_SHIP, which is what stands for a wreck in a collision.
static inline bool view_is_collision_of(const Event *event, ShipHandle ship)
{
    return event->type == EVENT_COLLISION && ship != NO_SHIP &&
           (event->ship == ship || event->other == ship);
}

// Whether armour stopped most of what got past the shield.
static inline bool view_hit_glances(const Event *hit)
{
    return hit->amount > hit->part_damage;
}

static inline ViewMark view_goal_mark(const ViewGoal *goal)
{
    return goal->bonus ? VIEW_MARK_BONUS : VIEW_MARK_MAIN;
}

static inline DVec3 pose_to_world(const Pose *pose, DVec3 local_point)
{
    return dvec3_add(pose->position, quat_rotate(pose->orientation, local_point));
}

static inline DVec3 pose_to_local(const Pose *pose, DVec3 world_point)
{
    return quat_unrotate(pose->orientation, dvec3_sub(world_point, pose->position));
}

// What the HUD remembers of events: the things that flash and fade. Each is stamped with the time
// on the memory's own clock, which starts late enough that a stamp of zero is long past.
#pragma once

#include <stdint.h>

#include "ui/hud/advice.h"
#include "ui/hud/incoming_fire.h"
#include "view/view.h"

enum {
    HUD_BLOWS = 8,
    HUD_LINES = 8,
    HUD_CONTACT_POINTS = 32
};

typedef enum Allegiance {
    ALLEGIANCE_NEUTRAL, // also one who has surrendered
    ALLEGIANCE_FRIEND,
    ALLEGIANCE_HOSTILE,
    ALLEGIANCE_SELF
} Allegiance;

// A hit on the viewer.
typedef struct DamageIndicator {
    double time;
    DVec3 source; // the direction that it came from, in the world's axes
    bool reached_hull;
} DamageIndicator;

typedef struct Name {
    char text[VIEW_NAME_SIZE];
    Allegiance allegiance;
} Name;

// A line of the radio, or of the feed, where the text stands between the two names.
typedef struct Line {
    double time;
    Name subject;
    char text[VIEW_LINE_SIZE];
    Name object;
} Line;

// The newest is first.
typedef struct Log {
    Line lines[HUD_LINES];
} Log;

typedef struct ContactPoint {
    double time;
    DVec3 position;
    DVec3 normal;
    double closing_speed;
} ContactPoint;

typedef struct RecentEvents {
    double now; // seconds
    uint32_t epoch;
    ShipHandle target;
    double target_chosen;
    ShipHandle ship; // the viewer's
    uint32_t battery;
    double battery_chosen;
    double convergence; // metres ahead at which the reticle is drawn; it follows the lead point

    double radar_step;  // metres: the range that the radar is making for
    double radar_range; // at its rim

    double own_sides_hit[SIDE_COUNT];
    double target_sides_hit[SIDE_COUNT];
    double hull_hit;
    IncomingFire incoming;
    DamageIndicator blows[HUD_BLOWS];
    uint32_t blow_count; // ever; the array is a ring

    // The viewer's own fire.
    double struck_shield;
    double struck_armour; // which stopped most of the blow
    double struck_hull;
    double target_armour_struck;
    double killed;
    Line feat;
    Advice advice;

    Log chat;  // it outlasts a match
    Log story; // the lines of a mission
    Log radio;
    Log feed;
    Line notice; // its subject's allegiance colours it
    Line new_goal;
    double goal_settled;
    ContactPoint contacts[HUD_CONTACT_POINTS];
    uint32_t contact_count; // ever; the array is a ring
} RecentEvents;

void hud_memory_start(RecentEvents *memory);
void hud_memory_update(RecentEvents *memory, const View *view, double seconds);

// Makes room for a new first line, stamped now, and returns it for the caller to fill.
Line *hud_memory_add_line(RecentEvents *memory, Log *log);

// In a great battle, only the wingmen, named pilots, the target and those nearby.
bool hud_is_worth_hearing(const View *view, const ViewShip *ship);

// A spectator sees the first team as friends.
Allegiance hud_allegiance(const View *view, const ViewShip *ship);

// How the battle stands: the goal, the sides, the players and the player's wingmen.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/dvec3.h"
#include "core/text.h"
#include "sim/handle.h"

enum {
    VIEW_NAME_SIZE = 48,  // bytes for the name of a ship, a wing, a team or a player
    VIEW_LINE_SIZE = 192, // for a sentence
    VIEW_MAX_TEAMS = 32,
    VIEW_MAX_PLAYERS = 32,
    VIEW_MAX_WINGMEN = 32,
    VIEW_MAX_GOALS = 8
};

typedef enum ViewOutcome {
    VIEW_UNDECIDED,
    VIEW_VICTORY,
    VIEW_DEFEAT,
    VIEW_DRAW,
    VIEW_DECIDED // somebody won, and the viewer is on no side
} ViewOutcome;

typedef enum ViewGoalState {
    VIEW_GOAL_OPEN,
    VIEW_GOAL_MET,
    VIEW_GOAL_FAILED
} ViewGoalState;

typedef struct ViewGoal {
    char text[VIEW_LINE_SIZE];
    ViewGoalState state;
    bool bonus;
    char progress[VIEW_NAME_SIZE]; // such as "2 of 3" or "1:40"; may be empty
    DVec3 place;                   // to go to, while it is open
    double place_radius;           // 0 for no place
} ViewGoal;

typedef struct ViewTeam {
    char name[VIEW_NAME_SIZE];
    vec3s colour; // linear
    uint32_t flying;
    uint32_t lost; // destroyed, escaped or surrendered
    int32_t score;
} ViewTeam;

typedef struct ViewPlayer {
    char name[VIEW_NAME_SIZE];
    ShipHandle ship;
    uint16_t team;
    uint32_t kills;
    uint32_t deaths;
    bool is_viewer;
} ViewPlayer;

typedef struct ViewReport {
    char title[NAME_SIZE]; // of the scenario
    ViewOutcome outcome;
    char verdict[VIEW_LINE_SIZE]; // why it ended so, as things stood then; may be empty
    bool scored;                  // kills decide it, and not who is left
    uint16_t winner;              // a team, after a victory, a defeat or VIEW_DECIDED
    uint16_t own_team;            // TEAM_NEUTRAL for a spectator
    double seconds_left;          // until the time limit
    double respawn_in;   // seconds until the viewer flies again; 0 if they fly, or never will
    double take_over_in; // seconds left to take over a ship before the mission is lost; or 0
    bool has_mission;    // its goals are the scenario's objectives
    bool can_take_over;  // the viewer could move to some other ship of their team
    double arena_radius; // about the origin; 0 for no edge
    uint32_t wave;       // in a battle of endless waves; otherwise 0
    ViewGoal goals[VIEW_MAX_GOALS]; // a text may name keys, as {fire}; settled ones give way first
    uint32_t goal_count;
    ViewTeam teams[VIEW_MAX_TEAMS]; // by team number; the first is the neutral one
    uint32_t team_count;
    ViewPlayer players[VIEW_MAX_PLAYERS];
    uint32_t player_count;

    // Indices of the friendly ships that take orders, the viewer's own wing first. Lost ones are
    // among them if all fit.
    uint32_t wingmen[VIEW_MAX_WINGMEN];
    uint32_t wingman_count;
} ViewReport;

// What one player did in a match, and what became of those who flew with them. It is all plain
// text and numbers, so it outlasts the match and the data that it was played with.
#pragma once

#include "match/crew/crew.h"
#include "match/crew/medals.h"

enum {
    REPORT_MOST_WINGMEN = 24,
    REPORT_PHRASE_SIZE = 160,
    REPORT_REASON_SIZE = 512
};

typedef struct ClassKills {
    char title[NAME_SIZE]; // of the class
    uint32_t count;
} ClassKills;

// The figures that add up over a career.
typedef struct Figures {
    uint32_t kills;
    uint32_t parts_shot_off;
    uint32_t shots;
    uint32_t hits;
    uint32_t ships_lost;
    uint32_t ejections;
    uint32_t seconds;
} Figures;

// From the worst to the best.
typedef enum WingmanFate {
    WINGMAN_KILLED,
    WINGMAN_EJECTED,
    WINGMAN_SURRENDERED,
    WINGMAN_LIMPED_HOME,
    WINGMAN_JUMPED_OUT,
    WINGMAN_SAFE
} WingmanFate;

typedef struct WingmanReport {
    CrewMember person; // the callsign is the ship's name if they have none
    bool of_squadron;  // their entry is one that the player's squadron flies
    WingmanFate fate;
    uint32_t kills;
    double nerve;                     // from 0 to 1
    char lost_to[REPORT_PHRASE_SIZE]; // such as "a Raider's guns"; empty if the ship was not lost
} WingmanReport;

typedef struct FlightReport {
    char scenario[NAME_SIZE];
    char title[NAME_SIZE];
    char campaign[NAME_SIZE]; // empty for a battle that stands alone
    bool decided;
    bool won;
    Figures figures;
    double damage;
    ClassKills kills[TALLY_MOST_CLASSES]; // the most first
    uint32_t class_count;
    WingmanReport wingmen[REPORT_MOST_WINGMEN]; // the squadron's, and then the worst fates first
    uint32_t wingman_count;
    MedalVerdict medals[MISSION_MAX_OBJECTIVES]; // by objective
    char own_loss[REPORT_REASON_SIZE];           // a sentence on the last ship that they lost
    char failure[REPORT_REASON_SIZE];            // on the main objective that failed, if one did
    char other_losses[REPORT_REASON_SIZE];       // on their side's larger ships
} FlightReport;

// Of the match as it stands.
void flight_report_make(FlightReport *report, const Match *match, uint32_t seat);

// Takes the figures and the kills of an earlier moment of the same flight off the report's.
void flight_report_subtract(FlightReport *report, const FlightReport *earlier);

// From 0 to 1; 0 with no shots.
double flight_report_accuracy(const Figures *figures);

// What the cockpit tells its pilot by ear: hits, locks, missiles, damage, the radio and the
// outcome.
#pragma once

#include "audio/cues.h"

// What has been said already. Zero is the start of a battle.
typedef struct Alerts {
    double next_lock_beep; // times in the battle, in seconds
    double next_threat_beep;
    double next_fire_alarms[SIDE_COUNT + 1];
    double next_breach_alarms[SIDE_COUNT + 1];
    bool locked;
    ViewOutcome outcome;
} Alerts;

void alerts_update(Alerts *alerts, const View *view, CueList *list);

// The first of the view's radio calls that is to be heard in its speaker's voice, or NULL.
const ViewEvent *alerts_radio_call(const View *view);

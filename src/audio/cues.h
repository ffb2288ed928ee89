// Decides which sounds a frame of the battle makes, and how each is heard from the listener's
// place.
#pragma once

#include "audio/sounds.h"
#include "view/view.h"

enum {
    CUE_LIMIT = 12 // in one frame; the least important give way
};

typedef struct Cue {
    Sound sound;
    Priority priority;
    float gain; // from 0 to 1
    float pan;  // from -1, which is left, to 1
} Cue;

typedef struct CueList {
    Cue cues[CUE_LIMIT];
    uint32_t count;
} CueList;

bool cue_outranks(const Cue *cue, const Cue *other);

void cues_add_in_cockpit(CueList *list, Sound sound, Priority priority);

// A warning that is heard from one side. `pan` is as in Cue.
void cues_add_warning_from(CueList *list, Sound sound, float pan);

// Adds the view's events, with what has flown past the listener or blown up in a dying ship in the
// last `seconds` of the battle.
void cues_add_battle(CueList *list, const View *view, const Pose *listener, double seconds);

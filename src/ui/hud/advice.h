// Tells the player what to do about armour and lost parts, and knows when to keep quiet: each piece
// of advice is given a few times in a match at most, and well apart.
#pragma once

#include "view/view.h"

typedef enum AdviceTopic {
    ADVICE_WEAK_POINTS, // armour stops the player's shots, but the ship has turrets or engines
    ADVICE_HEAVIER_WEAPON,
    ADVICE_LOST_PART,
    ADVICE_TOPIC_COUNT
} AdviceTopic;

// Times are in seconds on the clock of RecentEvents. Zero has given no advice.
typedef struct Advice {
    AdviceTopic latest;
    double given[ADVICE_TOPIC_COUNT]; // when each last was
    uint32_t counts[ADVICE_TOPIC_COUNT];
    uint32_t stopped_hits; // in the present attack, less those that got through
    double last_hit;
} Advice;

// They may name keys, as in ui/hud/key_text.h.
extern const char *const ADVICE_TEXTS[ADVICE_TOPIC_COUNT];

// Whether armour took most of what got through the shields.
bool advice_hit_was_stopped(const Event *hit);

// For a hit by the viewer's ship on `struck`.
void advice_note_hit(Advice *advice, const View *view, const ViewShip *struck, const Event *hit,
                     double time);

// Does nothing if that was said lately, or often enough.
void advice_offer(Advice *advice, AdviceTopic topic, double time);

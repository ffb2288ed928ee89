// The one-shot sounds: what each is made of, how far it carries and how much it matters.
#pragma once

#include <stdint.h>

#include "audio/synth.h"

typedef enum Sound {
    SOUND_NEEDLE_GUN,
    SOUND_CANNON,
    SOUND_HEAVY_GUN,
    SOUND_SIEGE_GUN,
    SOUND_CHARGED_GUN,
    SOUND_LAUNCH,
    SOUND_DECOY,
    SOUND_SHIELD_HIT,
    SOUND_HULL_HIT,
    SOUND_COLLISION,
    SOUND_RICOCHET,
    SOUND_WRECK_HIT,
    SOUND_TEARING,
    SOUND_VENTING,
    SOUND_REFIT,
    SOUND_BURST,
    SOUND_EXPLOSION,
    SOUND_GREAT_EXPLOSION,
    SOUND_HULL_GROAN,
    SOUND_SECONDARY_BLAST,
    SOUND_BACK_BREAKING,
    SOUND_PULSE,
    SOUND_JUMP,
    SOUND_BOLT_PASSING,
    SOUND_SHIP_PASSING,

    // Heard in the cockpit, from no direction.
    SOUND_HIT_CONFIRMED,
    SOUND_KILL_CONFIRMED,
    SOUND_LOCKING,
    SOUND_LOCKED,
    SOUND_LOCK_WARNING,
    SOUND_MISSILE_WARNING,
    SOUND_DAMAGE_WARNING,
    SOUND_UNDER_FIRE,
    SOUND_UNDER_FIRE_ASTERN,
    SOUND_SHIELD_DOWN,
    SOUND_RADIO,
    SOUND_REARMED,
    SOUND_VICTORY,
    SOUND_DEFEAT,
    SOUND_CLICK,
    SOUND_COUNT
} Sound;

// A sound may cut off one of a lower priority, or a quieter one of its own.
typedef enum Priority {
    PRIORITY_BACKGROUND,
    PRIORITY_BATTLE,
    PRIORITY_OWN_SHIP,
    PRIORITY_WARNING
} Priority;

enum {
    RECIPE_NOTES = 4
};

typedef struct Recipe {
    float peak;  // its loudest sample
    float reach; // metres at which it is half as loud; 0 for a cockpit sound
    float drive; // saturation, which adds grit; 0 for none
    Note notes[RECIPE_NOTES];
} Recipe;

typedef struct Clip {
    Stereo *frames; // from memory_alloc
    uint32_t frame_count;
} Clip;

extern const Recipe SOUND_RECIPES[SOUND_COUNT];

// Takes other than 0 differ a little in pitch and noise, so that rapid fire does not drone.
Clip sound_render(Sound sound, uint32_t take);

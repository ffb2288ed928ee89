// The unbroken sound of the player's own ship: its engines, its boost and a swelling pulse.
#pragma once

#include "audio/synth.h"
#include "view/view.h"

// Each from 0 to 1. All zeros is silence.
typedef struct EngineDemand {
    float running;
    float power;
    float boost;
    float damage;
    float whine; // how far a pulse or a jump has charged
} EngineDemand;

// Zero is a silent one.
typedef struct EngineTone {
    EngineDemand demand; // as heard, which glides towards what is asked
    Oscillator hum[2];
    Oscillator rush;
    Oscillator sputter;
    Oscillator whine;
    Filter hum_filter;
    Filter rush_filters[2];
} EngineTone;

EngineDemand engine_demand_of(const View *view);

// Adds to the frames.
void engine_tone_mix(EngineTone *tone, EngineDemand demand, float gain, Stereo *frames,
                     uint32_t frame_count);

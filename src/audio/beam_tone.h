// The unbroken sound of the weapons near by: a whine that rises with a charge, and a beam's drone.
// It follows the view, so it stops when the weapon does.
#pragma once

#include "audio/synth.h"
#include "view/view.h"

// One of the two sounds, taken from the weapon that makes it loudest. All zeros is silence.
typedef struct BeamVoice {
    float gain;  // from 0 to 1
    float pan;   // from -1, which is left, to 1
    float pitch; // hertz
} BeamVoice;

typedef struct BeamDemand {
    BeamVoice whine;
    BeamVoice drone;
} BeamDemand;

// Zero is a silent one.
typedef struct BeamTone {
    BeamDemand demand; // as heard, which glides towards what is asked
    Oscillator whine[2];
    Oscillator drone[2];
    Oscillator hiss;
    Filter drone_filter;
} BeamTone;

BeamDemand beam_demand_of(const View *view, const Pose *listener);

// Adds to the frames.
void beam_tone_mix(BeamTone *tone, BeamDemand demand, float gain, Stereo *frames,
                   uint32_t frame_count);

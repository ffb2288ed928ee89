// Music composed as it plays: slow chords, under which a bass, an arpeggio and drums come in one
// after another as the fight closes in.
#pragma once

#include "audio/synth.h"
#include "view/view.h"

enum {
    MUSIC_VOICES = 24,
    MUSIC_STEP_FRAMES = SAMPLE_RATE / 7, // a sixteenth note, at 105 beats a minute
    MUSIC_ECHO_FRAMES = 3 * MUSIC_STEP_FRAMES
};

// Zero is the start of the piece.
typedef struct Music {
    Voice voices[MUSIC_VOICES];
    float pans[MUSIC_VOICES];
    Stereo echo[MUSIC_ECHO_FRAMES];
    uint64_t frame;
    float tension; // as played, which rises quickly and falls slowly
    Random random;
} Music;

// From 0, with no enemy near, to 1 in the thick of the fight.
float music_tension_of(const View *view, DVec3 listener);

// Adds to the frames.
void music_mix(Music *music, float tension, float gain, Stereo *frames, uint32_t frame_count);

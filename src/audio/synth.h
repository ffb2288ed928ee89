// A small subtractive synthesiser. Every sound in the game is a few notes of it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/random.h"

enum {
    SAMPLE_RATE = 48000
};

typedef struct Stereo {
    float left;
    float right;
} Stereo;

typedef enum Wave {
    WAVE_SINE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE
} Wave;

// One oscillator through a low-pass filter. Times are in seconds and frequencies in hertz.
typedef struct Note {
    Wave wave;
    float gain; // 0 marks an unused note
    float start;
    float attack;
    float decay;     // from the end of the attack to silence
    float pitch[2];  // it glides from the first towards the second
    float cutoff[2]; // likewise; zeros for no filter
    float glide;     // the time constant of both
    float resonance; // from 0 to below 1
} Note;

typedef struct Oscillator {
    float phase; // in turns
    Random noise;
} Oscillator;

typedef struct Filter {
    float band;
    float low;
} Filter;

// A note that is being played. Zero is a silent one.
typedef struct Voice {
    Note note;
    Oscillator oscillator;
    Filter filter;
    float seconds;
    float level;
    float level_kept; // from one sample to the next
    float glide;      // 1 at the start of the glide, 0 at its end
    float glide_kept;
} Voice;

// The next sample, from -1 to 1.
float oscillator_next(Oscillator *oscillator, Wave wave, float hertz);
float filter_next(Filter *filter, float sample, float cutoff, float resonance);

float note_length(const Note *note);

Voice voice_start(const Note *note, uint64_t seed);
bool voice_is_finished(const Voice *voice);
float voice_next(Voice *voice);

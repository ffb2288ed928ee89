// A voice on the radio. It has no words, only their vowels and rhythm, which is enough to tell who
// is speaking and how they feel.
#pragma once

#include "audio/sounds.h"

typedef struct Speaker {
    float pitch; // hertz
    float pace;  // syllables a second
} Speaker;

// The start of the line, for about a second. A line with no syllable gives an empty clip.
Clip speech_render(const char *line, Speaker speaker);

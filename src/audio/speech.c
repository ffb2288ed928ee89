#include "audio/speech.h"

#include <string.h>

#include "core/assert.h"
#include "core/memory.h"
#include "core/scalar.h"
#include "core/text.h"

enum {
    MOST_SYLLABLES = 12
};

static const float LONGEST_SECONDS = 1.2F;
static const float PEAK = 0.11F;
static const float HISS = 0.04F;         // of the channel, against the voice
static const float DRIVE = 1.5F;         // of a small loudspeaker
static const float LOWEST_PASSED = 350;  // hertz
static const float MIDDLING_PITCH = 140; // at which the vowels are as listed
static const float VOICED_SHARE = 0.8F;  // of a syllable; the rest is its consonant
static const float FORMANT_RESONANCE = 0.9F;

static const char VOWELS[] = "aeiouy";
static const float FORMANTS[][2] = {{730, 1100}, {530, 1850}, {330, 2250},
                                    {520, 880},  {360, 950},  {330, 2100}}; // hertz

typedef struct Phrase {
    uint8_t vowels[MOST_SYLLABLES];
    uint32_t count;
    float ending; // how far the pitch has moved by the last syllable, as a share
    float lift;   // of the whole phrase
} Phrase;

// A run of vowels is a syllable. A character beyond ASCII is taken for one too, in any script.
static Phrase phrase_of(const char *line, uint32_t most)
{
    Phrase phrase = {.ending = strchr(line, '?') ? 0.3F : -0.15F,
                     .lift = strchr(line, '!') ? 1.18F : 1};
    bool in_vowel = false;
    for (uint32_t letter = text_next(&line); letter && phrase.count < most;
         letter = text_next(&line)) {
        bool is_ascii = letter <= INT8_MAX;
        const char *vowel = is_ascii ? strchr(VOWELS, text_lower_case((char)letter))
                                     : &VOWELS[letter % COUNT_OF(FORMANTS)];
        if (vowel && !in_vowel) {
            phrase.vowels[phrase.count++] = (uint8_t)(vowel - VOWELS);
        }
        in_vowel = vowel && is_ascii;
    }
    return phrase;
}

static void level(Clip clip)
{
    float loudest = 0;
    for (uint32_t i = 0; i < clip.frame_count; i++) {
        loudest = float_max(loudest, fabsf(clip.frames[i].left));
    }
    for (uint32_t i = 0; i < clip.frame_count; i++) {
        clip.frames[i].right = clip.frames[i].left *= PEAK / loudest;
    }
}

Clip speech_render(const char *line, Speaker speaker)
{
    float pitch = float_clamp(speaker.pitch, 50, 520);
    float pace = float_clamp(speaker.pace, 3, 20);
    Phrase phrase = phrase_of(line, u32_min((uint32_t)(LONGEST_SECONDS * pace), MOST_SYLLABLES));
    uint32_t syllable_frames = (uint32_t)(SAMPLE_RATE / pace);
    Clip clip = {.frame_count = phrase.count * syllable_frames};
    clip.frames = MEMORY_NEW(MEMORY_AUDIO, Stereo, clip.frame_count);

    float throat = powf(pitch / MIDDLING_PITCH, 0.25F); // a higher voice has a shorter one
    Oscillator larynx = {.noise = random_seeded(phrase.count, 0)};
    Filter formants[2] = {{0}};
    Filter bass = {0};
    for (uint32_t i = 0; i < clip.frame_count; i++) {
        uint32_t vowel = phrase.vowels[i / syllable_frames];
        float within = (float)(i % syllable_frames) / (float)syllable_frames;
        float along = (float)i / (float)clip.frame_count;
        float tune = 1 + phrase.ending * along * along + 0.02F * ((float)vowel - 2.5F);
        float buzz = oscillator_next(&larynx, WAVE_SAW, pitch * phrase.lift * tune);
        buzz *= within < VOICED_SHARE ? sinf((float)PI * within / VOICED_SHARE) : 0;
        float sample = HISS * oscillator_next(&larynx, WAVE_NOISE, 0);
        for (int n = 0; n < 2; n++) {
            sample +=
                filter_next(&formants[n], buzz, FORMANTS[vowel][n] * throat, FORMANT_RESONANCE);
        }
        sample = DRIVE * (sample - filter_next(&bass, sample, LOWEST_PASSED, 0));
        clip.frames[i].left = sample / sqrtf(1 + sample * sample);
    }
    level(clip);
    return clip;
}

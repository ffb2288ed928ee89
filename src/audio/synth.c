#include "audio/synth.h"

static const float SAMPLE_SECONDS = 1.0F / SAMPLE_RATE;
static const float SILENCE = 0.002F; // the level that a decay ends at

// Rounds off the jump of a saw or a square, which would otherwise alias into a harsh whine.
static float edge_correction(float phase, float step)
{
    if (phase < step) {
        float after = 1 - phase / step;
        return -after * after;
    }
    if (phase > 1 - step) {
        float before = 1 - (1 - phase) / step;
        return before * before;
    }
    return 0;
}

static float saw(float phase, float step)
{
    return 2 * phase - 1 - edge_correction(phase, step);
}

float oscillator_next(Oscillator *oscillator, Wave wave, float hertz)
{
    float step = hertz * SAMPLE_SECONDS;
    float phase = oscillator->phase;
    oscillator->phase = phase + step >= 1 ? phase + step - 1 : phase + step;
    switch (wave) {
    case WAVE_SINE:
        return sinf(phase * (float)TAU);
    case WAVE_SAW:
        return saw(phase, step);
    case WAVE_SQUARE:
        return saw(phase, step) - saw(phase < 0.5F ? phase + 0.5F : phase - 0.5F, step);
    case WAVE_NOISE:
        return (float)random_range(&oscillator->noise, -1, 1);
    }
    return 0;
}

// A state-variable filter with trapezoidal integration, which is stable at any cutoff.
float filter_next(Filter *filter, float sample, float cutoff, float resonance)
{
    float gain = (float)PI * cutoff * SAMPLE_SECONDS;
    float damping = 2 * (1 - resonance);
    float band = (filter->band + gain * (sample - filter->low)) / (1 + gain * (gain + damping));
    float low = filter->low + gain * band;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    return low;
}

float note_length(const Note *note)
{
    return note->start + note->attack + note->decay;
}

Voice voice_start(const Note *note, uint64_t seed)
{
    return (Voice){
        .note = *note,
        .oscillator.noise = random_seeded(seed, 0),
        .level = note->gain,
        .level_kept = powf(SILENCE, SAMPLE_SECONDS / note->decay),
        .glide = 1,
        .glide_kept = note->glide > 0 ? expf(-SAMPLE_SECONDS / note->glide) : 1,
    };
}

bool voice_is_finished(const Voice *voice)
{
    return voice->seconds >= note_length(&voice->note);
}

float voice_next(Voice *voice)
{
    const Note *note = &voice->note;
    if (voice_is_finished(voice)) {
        return 0;
    }
    voice->seconds += SAMPLE_SECONDS;
    float age = voice->seconds - note->start;
    if (age <= 0) {
        return 0;
    }
    voice->glide = voice->glide > SILENCE ? voice->glide * voice->glide_kept : 0;
    float pitch = float_lerp(note->pitch[1], note->pitch[0], voice->glide);
    float sample = oscillator_next(&voice->oscillator, note->wave, pitch);
    if (note->cutoff[0] > 0) {
        float cutoff = float_lerp(note->cutoff[1], note->cutoff[0], voice->glide);
        sample = filter_next(&voice->filter, sample, cutoff, note->resonance);
    }
    if (age < note->attack) {
        float risen = age / note->attack;
        return sample * voice->level * risen * risen;
    }
    voice->level *= voice->level_kept;
    return sample * voice->level;
}

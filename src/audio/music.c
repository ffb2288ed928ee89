#include "audio/music.h"

enum {
    STEPS_PER_BAR = 16,
    STEPS_PER_CHORD = 2 * STEPS_PER_BAR,
    CHORD_NOTES = 4
};

// Semitones from the D below middle C.
static const float TONIC_HERTZ = 146.83F;
static const int CHORDS[][CHORD_NOTES] = {
    {0, 7, 14, 15}, {-4, 3, 10, 12}, {3, 7, 10, 17}, {-2, 5, 10, 14},
    {0, 7, 12, 15}, {-7, 5, 8, 15},  {-4, 7, 8, 12}, {-5, 2, 7, 12},
};

// The tension at which each part comes in, and the rise over which it reaches full strength.
static const float BASS_TENSION = 0.2F;
static const float ARPEGGIO_TENSION = 0.45F;
static const float DRUM_TENSION = 0.7F;
static const float FADE_IN = 0.25F;
static const float RISE_PER_STEP = 0.04F;
static const float FALL_PER_STEP = 0.012F;

// One bit a step, with the bar's first step lowest.
static const unsigned BASS_RHYTHM = 0x5949;
static const unsigned KICK_RHYTHM = 0x0541;
static const unsigned DRUM_RHYTHM = 0x1010;
static const unsigned TICK_RHYTHM = 0xC444;

static const double CALM_DISTANCE = 3200; // metres to the nearest enemy
static const double CLOSE_DISTANCE = 500;
static const float ECHO_KEPT = 0.42F;

float music_tension_of(const View *view, DVec3 listener)
{
    if (view->report.outcome != VIEW_UNDECIDED) {
        return 0;
    }
    double nearest = CALM_DISTANCE;
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (view_ship_is_enemy(view, ship)) {
            nearest = scalar_min(nearest, dvec3_distance(listener, ship->current.position));
        }
    }
    return (float)scalar_min((CALM_DISTANCE - nearest) / (CALM_DISTANCE - CLOSE_DISTANCE), 1);
}

static float hertz_of(int semitones)
{
    return TONIC_HERTZ * exp2f((float)semitones / 12);
}

// A note with no free voice, or too quiet to hear, is left out.
static void play(Music *music, Note note, float pan)
{
    for (int i = 0; i < MUSIC_VOICES && note.gain > 0; i++) {
        if (voice_is_finished(&music->voices[i])) {
            music->voices[i] = voice_start(&note, music->frame);
            music->pans[i] = pan;
            return;
        }
    }
}

static float strength_above(const Music *music, float threshold)
{
    return float_clamp((music->tension - threshold) / FADE_IN, 0, 1);
}

static void play_chord(Music *music, const int chord[CHORD_NOTES])
{
    float cutoff = 520 + 700 * music->tension;
    for (int i = 0; i < CHORD_NOTES; i++) {
        float hertz = hertz_of(chord[i]);
        Note note = {WAVE_SAW,
                     0.05F,
                     .attack = 2.2F,
                     .decay = 11,
                     .pitch = {hertz * 1.004F, hertz},
                     .cutoff = {cutoff, 300},
                     .glide = 5};
        play(music, note, i % 2 == 0 ? -0.6F : 0.6F);
    }
}

static void play_bass(Music *music, int root)
{
    float hertz = hertz_of(root - 12);
    Note note = {WAVE_SAW,
                 0.11F * strength_above(music, BASS_TENSION),
                 .attack = 0.006F,
                 .decay = 0.55F,
                 .pitch = {hertz, hertz},
                 .cutoff = {700, 140},
                 .glide = 0.07F,
                 .resonance = 0.3F};
    play(music, note, 0);
}

static void play_arpeggio(Music *music, const int chord[CHORD_NOTES])
{
    float hertz = hertz_of(chord[random_below(&music->random, CHORD_NOTES)] + 12);
    float strength = 0.35F + 0.65F * strength_above(music, ARPEGGIO_TENSION);
    Note note = {WAVE_SQUARE,   0.03F * strength,        .attack = 0.004F,
                 .decay = 0.6F, .pitch = {hertz, hertz}, .cutoff = {2400, 500},
                 .glide = 0.06F};
    play(music, note, (float)random_range(&music->random, -0.7, 0.7));
}

static void play_drums(Music *music, unsigned beat)
{
    float strength = strength_above(music, DRUM_TENSION);
    if (beat & KICK_RHYTHM) {
        play(music,
             (Note){WAVE_SINE, 0.17F * strength, .attack = 0.002F, .decay = 0.4F,
                    .pitch = {130, 46}, .glide = 0.03F},
             0);
    }
    if (beat & DRUM_RHYTHM) {
        play(music,
             (Note){WAVE_NOISE, 0.16F * strength, .attack = 0.002F, .decay = 0.35F,
                    .cutoff = {2600, 500}, .glide = 0.05F},
             -0.2F);
    }
    if (beat & TICK_RHYTHM) {
        play(music, (Note){WAVE_NOISE, 0.018F * strength, .attack = 0.001F, .decay = 0.07F}, 0.4F);
    }
}

static void play_step(Music *music, uint64_t step, float tension)
{
    music->tension =
        float_clamp(tension, music->tension - FALL_PER_STEP, music->tension + RISE_PER_STEP);
    const int *chord = CHORDS[step / STEPS_PER_CHORD % COUNT_OF(CHORDS)];
    unsigned beat = 1U << step % STEPS_PER_BAR;
    if (step % STEPS_PER_CHORD == 0) {
        play_chord(music, chord);
    }
    if (beat & BASS_RHYTHM) {
        play_bass(music, chord[0]);
    }
    double arpeggio_chance = 0.12 + 0.8 * (double)strength_above(music, ARPEGGIO_TENSION);
    if (step % 2 == 0 && random_chance(&music->random, arpeggio_chance)) {
        play_arpeggio(music, chord);
    }
    play_drums(music, beat);
}

void music_mix(Music *music, float tension, float gain, Stereo *frames, uint32_t frame_count)
{
    for (Stereo *frame = frames; frame < frames + frame_count; frame++, music->frame++) {
        if (music->frame % MUSIC_STEP_FRAMES == 0) {
            play_step(music, music->frame / MUSIC_STEP_FRAMES, tension);
        }
        // The echo crosses from each side to the other.
        Stereo *echo = &music->echo[music->frame % MUSIC_ECHO_FRAMES];
        Stereo sum = {echo->right * ECHO_KEPT, echo->left * ECHO_KEPT};
        for (int i = 0; i < MUSIC_VOICES; i++) {
            float sample = voice_next(&music->voices[i]) / 2;
            sum.left += sample * (1 - music->pans[i]);
            sum.right += sample * (1 + music->pans[i]);
        }
        *echo = sum;
        frame->left += sum.left * gain;
        frame->right += sum.right * gain;
    }
}

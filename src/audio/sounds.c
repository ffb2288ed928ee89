#include "audio/sounds.h"

#include "core/memory.h"

static const float TAKE_DETUNING = 0.05F; // the share by which each take is lower than the last

// A recipe is its peak, reach and drive, then its notes:
//   wave, gain, start, attack, decay, {pitch}, {cutoff}, glide, resonance
// clang-format off
const Recipe SOUND_RECIPES[SOUND_COUNT] = {
    [SOUND_NEEDLE_GUN] = {0.2F, 70, 1, {
        {WAVE_SQUARE, 0.6F, 0, 0.002F, 0.12F, {2600, 520}, {7000, 1500}, 0.018F, 0},
        {WAVE_NOISE, 0.5F, 0, 0.002F, 0.05F, {0, 0}, {9000, 3000}, 0.02F, 0},
    }},
    [SOUND_CANNON] = {0.3F, 80, 1.5F, {
        {WAVE_SAW, 0.7F, 0, 0.002F, 0.24F, {1500, 170}, {6000, 700}, 0.035F, 0.45F},
        {WAVE_SINE, 0.8F, 0, 0.002F, 0.16F, {260, 70}, {0, 0}, 0.03F, 0},
        {WAVE_NOISE, 0.5F, 0, 0.002F, 0.07F, {0, 0}, {8000, 1500}, 0.02F, 0},
    }},
    [SOUND_HEAVY_GUN] = {0.45F, 120, 2.5F, {
        {WAVE_SAW, 0.6F, 0, 0.002F, 0.45F, {700, 65}, {3500, 260}, 0.06F, 0.4F},
        {WAVE_SINE, 1, 0, 0.002F, 0.4F, {170, 42}, {0, 0}, 0.05F, 0},
        {WAVE_NOISE, 0.8F, 0, 0.002F, 0.3F, {0, 0}, {5000, 300}, 0.05F, 0},
    }},
    [SOUND_SIEGE_GUN] = {0.6F, 450, 3, {
        {WAVE_SAW, 0.6F, 0, 0.002F, 1.2F, {380, 38}, {2200, 140}, 0.14F, 0.5F},
        {WAVE_SINE, 1, 0, 0.002F, 1.1F, {110, 32}, {0, 0}, 0.1F, 0},
        {WAVE_NOISE, 1.2F, 0, 0.002F, 1.4F, {0, 0}, {2600, 120}, 0.12F, 0},
    }},
    [SOUND_CHARGED_GUN] = {0.55F, 180, 3, {
        {WAVE_NOISE, 1, 0, 0.002F, 0.12F, {0, 0}, {12000, 2000}, 0.03F, 0},
        {WAVE_SAW, 0.7F, 0, 0.002F, 0.7F, {3200, 110}, {9000, 400}, 0.07F, 0.7F},
        {WAVE_SINE, 1, 0, 0.002F, 0.45F, {200, 40}, {0, 0}, 0.05F, 0},
    }},
    [SOUND_LAUNCH] = {0.42F, 130, 1.5F, {
        {WAVE_SINE, 0.8F, 0, 0.002F, 0.2F, {160, 55}, {0, 0}, 0.04F, 0},
        {WAVE_NOISE, 0.9F, 0, 0.08F, 1.2F, {0, 0}, {3800, 700}, 0.4F, 0.5F},
    }},
    [SOUND_DECOY] = {0.3F, 80, 1, {
        {WAVE_SINE, 0.7F, 0, 0.002F, 0.1F, {420, 120}, {0, 0}, 0.03F, 0},
        {WAVE_NOISE, 0.6F, 0, 0.002F, 0.6F, {0, 0}, {9000, 5000}, 0.3F, 0.6F},
        {WAVE_SINE, 0.5F, 0.09F, 0.002F, 0.1F, {380, 110}, {0, 0}, 0.03F, 0},
    }},
    [SOUND_SHIELD_HIT] = {0.36F, 45, 1, {
        {WAVE_SAW, 0.5F, 0, 0.002F, 0.34F, {330, 210}, {4200, 500}, 0.08F, 0.8F},
        {WAVE_SINE, 0.35F, 0, 0.002F, 0.3F, {1240, 880}, {0, 0}, 0.09F, 0},
        {WAVE_SINE, 0.3F, 0, 0.002F, 0.3F, {1290, 905}, {0, 0}, 0.09F, 0},
        {WAVE_NOISE, 0.3F, 0, 0.002F, 0.06F, {0, 0}, {7000, 7000}, 0, 0},
    }},
    [SOUND_HULL_HIT] = {0.5F, 45, 3, {
        {WAVE_NOISE, 1, 0, 0.002F, 0.16F, {0, 0}, {6000, 600}, 0.03F, 0},
        {WAVE_SINE, 0.9F, 0, 0.002F, 0.2F, {150, 58}, {0, 0}, 0.035F, 0},
        {WAVE_SQUARE, 0.18F, 0, 0.002F, 0.3F, {437, 437}, {1800, 1800}, 0, 0.5F},
        {WAVE_SINE, 0.2F, 0, 0.002F, 0.26F, {1163, 1163}, {0, 0}, 0, 0},
    }},
    [SOUND_COLLISION] = {0.75F, 130, 4, {
        {WAVE_SINE, 1, 0, 0.002F, 0.7F, {105, 34}, {0, 0}, 0.07F, 0},
        {WAVE_NOISE, 1.2F, 0, 0.002F, 0.9F, {0, 0}, {4200, 220}, 0.09F, 0},
        {WAVE_SAW, 0.25F, 0, 0.002F, 1.1F, {197, 151}, {900, 900}, 0.5F, 0.85F},
        {WAVE_SQUARE, 0.12F, 0, 0.002F, 0.7F, {613, 613}, {2200, 2200}, 0, 0},
    }},
    [SOUND_RICOCHET] = {0.3F, 110, 1, {
        {WAVE_NOISE, 0.7F, 0, 0.002F, 0.03F, {0, 0}, {9000, 6000}, 0.01F, 0.5F},
        {WAVE_SINE, 0.5F, 0, 0.002F, 0.08F, {3920, 3920}, {0, 0}, 0, 0},
        {WAVE_SINE, 0.4F, 0.01F, 0.02F, 0.5F, {3300, 1100}, {0, 0}, 0.2F, 0},
        {WAVE_SINE, 0.3F, 0.01F, 0.02F, 0.5F, {3360, 1135}, {0, 0}, 0.2F, 0},
    }},
    // The partials of a struck bar, which are not in tune with one another.
    [SOUND_WRECK_HIT] = {0.38F, 90, 1.5F, {
        {WAVE_NOISE, 0.8F, 0, 0.002F, 0.05F, {0, 0}, {5000, 1200}, 0.02F, 0},
        {WAVE_SINE, 0.7F, 0, 0.002F, 0.9F, {233, 229}, {0, 0}, 0.1F, 0},
        {WAVE_SINE, 0.55F, 0, 0.002F, 0.6F, {642, 634}, {0, 0}, 0.1F, 0},
        {WAVE_SINE, 0.35F, 0, 0.002F, 0.35F, {1259, 1248}, {0, 0}, 0.1F, 0},
    }},
    // A saw too slow to have a pitch rings its filter like a run of rivets giving way.
    [SOUND_TEARING] = {0.62F, 200, 3, {
        {WAVE_SAW, 0.5F, 0, 0.02F, 1.1F, {74, 21}, {2900, 700}, 0.3F, 0.95F},
        {WAVE_SAW, 0.22F, 0.03F, 0.08F, 0.8F, {1130, 610}, {3400, 1700}, 0.3F, 0.8F},
        {WAVE_NOISE, 1, 0, 0.002F, 0.45F, {0, 0}, {7000, 1100}, 0.1F, 0.5F},
        {WAVE_SINE, 0.9F, 0, 0.002F, 0.4F, {135, 44}, {0, 0}, 0.05F, 0},
    }},
    [SOUND_VENTING] = {0.22F, 80, 0, {
        {WAVE_NOISE, 1, 0.1F, 0.15F, 3.2F, {0, 0}, {8500, 3000}, 1.2F, 0.7F},
        {WAVE_NOISE, 0.5F, 0.1F, 0.2F, 2.6F, {0, 0}, {2700, 1300}, 1.2F, 0.96F},
    }},
    [SOUND_REFIT] = {0.34F, 90, 1.5F, {
        {WAVE_SAW, 0.3F, 0, 0.2F, 0.1F, {140, 420}, {900, 2200}, 0.15F, 0.6F},
        {WAVE_SINE, 1, 0.24F, 0.002F, 0.22F, {190, 80}, {0, 0}, 0.03F, 0},
        {WAVE_NOISE, 0.7F, 0.24F, 0.002F, 0.07F, {0, 0}, {3200, 3200}, 0, 0.7F},
        {WAVE_NOISE, 0.5F, 0.36F, 0.002F, 0.05F, {0, 0}, {4400, 4400}, 0, 0.7F},
    }},
    [SOUND_BURST] = {0.42F, 130, 2.5F, {
        {WAVE_NOISE, 1.4F, 0, 0.002F, 0.7F, {0, 0}, {4200, 240}, 0.06F, 0},
        {WAVE_SINE, 0.8F, 0, 0.002F, 0.35F, {140, 46}, {0, 0}, 0.045F, 0},
    }},
    [SOUND_EXPLOSION] = {0.75F, 320, 3, {
        {WAVE_NOISE, 1.6F, 0, 0.002F, 2.2F, {0, 0}, {5200, 150}, 0.15F, 0},
        {WAVE_SINE, 1, 0, 0.002F, 1.2F, {105, 30}, {0, 0}, 0.11F, 0},
        {WAVE_NOISE, 1.2F, 0.17F, 0.002F, 1.2F, {0, 0}, {2400, 200}, 0.1F, 0},
        {WAVE_NOISE, 0.15F, 0, 0.2F, 1.8F, {0, 0}, {7000, 2500}, 0.5F, 0},
    }},
    [SOUND_GREAT_EXPLOSION] = {0.85F, 1800, 3, {
        {WAVE_NOISE, 2.4F, 0, 0.002F, 4.5F, {0, 0}, {4200, 90}, 0.42F, 0},
        {WAVE_SINE, 1.2F, 0, 0.002F, 4, {72, 24}, {0, 0}, 0.5F, 0},
        {WAVE_NOISE, 1.2F, 0.3F, 0.002F, 1.8F, {0, 0}, {2600, 140}, 0.16F, 0},
    }},
    // It swells for as long as a big ship burns.
    [SOUND_HULL_GROAN] = {0.55F, 1000, 2, {
        {WAVE_NOISE, 1.6F, 0, 0.002F, 1.6F, {0, 0}, {3400, 160}, 0.16F, 0},
        {WAVE_SAW, 0.35F, 0.2F, 2.5F, 0.8F, {58, 87}, {260, 700}, 2, 0.85F},
        {WAVE_SAW, 0.3F, 0.2F, 2.5F, 0.8F, {61, 83}, {420, 330}, 2, 0.85F},
        {WAVE_SAW, 0.25F, 0.6F, 2.2F, 0.4F, {9, 34}, {600, 1300}, 2, 0.96F},
    }},
    [SOUND_SECONDARY_BLAST] = {0.42F, 700, 2.5F, {
        {WAVE_NOISE, 1.6F, 0, 0.002F, 0.7F, {0, 0}, {1900, 130}, 0.07F, 0},
        {WAVE_SINE, 1, 0, 0.002F, 0.5F, {98, 36}, {0, 0}, 0.06F, 0},
    }},
    [SOUND_BACK_BREAKING] = {0.88F, 1800, 3, {
        {WAVE_NOISE, 2.4F, 0, 0.002F, 4.5F, {0, 0}, {5600, 90}, 0.35F, 0},
        {WAVE_SINE, 1.2F, 0, 0.002F, 4, {72, 24}, {0, 0}, 0.5F, 0},
        {WAVE_SAW, 0.45F, 0.05F, 0.1F, 3.5F, {46, 7}, {1500, 280}, 0.9F, 0.96F},
        {WAVE_SAW, 0.25F, 0.5F, 0.6F, 3.6F, {131, 49}, {800, 220}, 1.5F, 0.85F},
    }},
    [SOUND_PULSE] = {0.65F, 260, 2, {
        {WAVE_SINE, 1, 0, 0.002F, 0.9F, {310, 38}, {0, 0}, 0.12F, 0},
        {WAVE_SAW, 0.5F, 0, 0.002F, 1.1F, {124, 62}, {5200, 160}, 0.17F, 0.8F},
        {WAVE_NOISE, 0.4F, 0, 0.002F, 0.6F, {0, 0}, {7000, 600}, 0.12F, 0},
    }},
    [SOUND_JUMP] = {0.55F, 420, 1.5F, {
        {WAVE_SAW, 0.4F, 0, 0.3F, 0.15F, {70, 1100}, {400, 5000}, 0.6F, 0.7F},
        {WAVE_SINE, 1, 0.3F, 0.002F, 0.9F, {220, 34}, {0, 0}, 0.1F, 0},
        {WAVE_NOISE, 0.7F, 0.3F, 0.002F, 1.3F, {0, 0}, {6500, 300}, 0.22F, 0.4F},
    }},
    [SOUND_BOLT_PASSING] = {0.22F, 22, 0, {
        {WAVE_NOISE, 0.8F, 0, 0.04F, 0.2F, {0, 0}, {5200, 800}, 0.07F, 0.8F},
        {WAVE_SINE, 0.25F, 0, 0.04F, 0.2F, {1500, 480}, {0, 0}, 0.07F, 0},
    }},
    [SOUND_SHIP_PASSING] = {0.45F, 60, 1.5F, {
        {WAVE_NOISE, 1, 0, 0.35F, 1.3F, {0, 0}, {2600, 260}, 0.45F, 0.55F},
        {WAVE_SAW, 0.35F, 0, 0.35F, 1.2F, {210, 62}, {1500, 260}, 0.45F, 0},
    }},
    [SOUND_HIT_CONFIRMED] = {0.12F, 0, 0, {
        {WAVE_SINE, 1, 0, 0.002F, 0.05F, {2100, 2100}, {0, 0}, 0, 0},
        {WAVE_SINE, 0.4F, 0, 0.002F, 0.04F, {3150, 3150}, {0, 0}, 0, 0},
    }},
    [SOUND_KILL_CONFIRMED] = {0.22F, 0, 0, {
        {WAVE_SINE, 1, 0, 0.002F, 0.25F, {880, 880}, {0, 0}, 0, 0},
        {WAVE_SINE, 1, 0.08F, 0.002F, 0.5F, {1319, 1319}, {0, 0}, 0, 0},
    }},
    [SOUND_LOCKING] = {0.1F, 0, 0, {
        {WAVE_SQUARE, 1, 0, 0.002F, 0.07F, {988, 988}, {3000, 3000}, 0, 0},
    }},
    [SOUND_LOCKED] = {0.15F, 0, 0, {
        {WAVE_SQUARE, 1, 0, 0.002F, 0.12F, {1480, 1480}, {4000, 4000}, 0, 0},
        {WAVE_SQUARE, 1, 0.09F, 0.002F, 0.6F, {1480, 1480}, {4000, 4000}, 0, 0},
    }},
    [SOUND_LOCK_WARNING] = {0.13F, 0, 0, {
        {WAVE_SQUARE, 1, 0, 0.002F, 0.22F, {587, 587}, {1800, 1800}, 0, 0},
        {WAVE_SQUARE, 1, 0.13F, 0.002F, 0.22F, {554, 554}, {1800, 1800}, 0, 0},
    }},
    [SOUND_MISSILE_WARNING] = {0.24F, 0, 0, {
        {WAVE_SAW, 1, 0, 0.002F, 0.2F, {880, 1320}, {3600, 3600}, 0.05F, 0.4F},
    }},
    [SOUND_DAMAGE_WARNING] = {0.24F, 0, 0, {
        {WAVE_SAW, 1, 0, 0.02F, 0.5F, {466, 415}, {1600, 1600}, 0.2F, 0.5F},
        {WAVE_SAW, 1, 0.26F, 0.02F, 0.6F, {466, 370}, {1600, 1600}, 0.2F, 0.5F},
    }},
    [SOUND_UNDER_FIRE] = {0.16F, 0, 0, {
        {WAVE_SQUARE, 1, 0, 0.002F, 0.1F, {988, 988}, {2800, 2800}, 0, 0},
        {WAVE_SQUARE, 1, 0.09F, 0.002F, 0.14F, {1319, 1319}, {2800, 2800}, 0, 0},
    }},
    [SOUND_UNDER_FIRE_ASTERN] = {0.2F, 0, 0, {
        {WAVE_SQUARE, 1, 0, 0.002F, 0.12F, {330, 330}, {1400, 1400}, 0, 0},
        {WAVE_SQUARE, 1, 0.11F, 0.002F, 0.18F, {247, 247}, {1400, 1400}, 0, 0},
    }},
    [SOUND_SHIELD_DOWN] = {0.26F, 0, 0, {
        {WAVE_SAW, 1, 0, 0.004F, 0.55F, {1200, 160}, {3200, 700}, 0, 0},
        {WAVE_NOISE, 0.5F, 0, 0.002F, 0.25F, {0, 0}, {4000, 900}, 0, 0.6F},
    }},
    [SOUND_RADIO] = {0.08F, 0, 0, {
        {WAVE_NOISE, 0.7F, 0, 0.002F, 0.12F, {0, 0}, {2600, 2600}, 0, 0.8F},
        {WAVE_SINE, 0.6F, 0.04F, 0.002F, 0.07F, {1760, 1760}, {0, 0}, 0, 0},
    }},
    [SOUND_REARMED] = {0.18F, 0, 0, {
        {WAVE_NOISE, 0.8F, 0, 0.002F, 0.06F, {0, 0}, {1800, 1800}, 0, 0.6F},
        {WAVE_SINE, 0.7F, 0.06F, 0.002F, 0.15F, {660, 660}, {0, 0}, 0, 0},
        {WAVE_SINE, 0.7F, 0.13F, 0.002F, 0.25F, {990, 990}, {0, 0}, 0, 0},
    }},
    [SOUND_VICTORY] = {0.34F, 0, 0, {
        {WAVE_SAW, 0.7F, 0, 0.05F, 3, {147, 147}, {1800, 500}, 1, 0},
        {WAVE_SAW, 0.6F, 0.18F, 0.05F, 3, {220, 220}, {2200, 600}, 1, 0},
        {WAVE_SAW, 0.6F, 0.36F, 0.05F, 3, {294, 294}, {2600, 700}, 1, 0},
        {WAVE_SAW, 0.7F, 0.54F, 0.05F, 3.6F, {370, 370}, {3200, 800}, 1, 0},
    }},
    [SOUND_DEFEAT] = {0.34F, 0, 0, {
        {WAVE_SAW, 0.6F, 0, 0.08F, 2.6F, {220, 220}, {1300, 300}, 1, 0},
        {WAVE_SAW, 0.6F, 0.4F, 0.08F, 3, {175, 175}, {1100, 280}, 1, 0},
        {WAVE_SAW, 0.7F, 0.8F, 0.08F, 3.4F, {147, 147}, {900, 240}, 1, 0},
        {WAVE_SAW, 0.8F, 0.8F, 0.08F, 4, {73, 73}, {600, 160}, 1, 0},
    }},
    [SOUND_CLICK] = {0.11F, 0, 0, {
        {WAVE_SINE, 1, 0, 0.002F, 0.05F, {1500, 1100}, {0, 0}, 0.01F, 0},
    }},
};
// clang-format on

// Sums the notes into the left channel.
static void add_notes(const Recipe *recipe, uint32_t take, Clip clip)
{
    float tuning = 1 - TAKE_DETUNING * (float)take;
    for (uint32_t i = 0; i < RECIPE_NOTES && recipe->notes[i].gain > 0; i++) {
        Note note = recipe->notes[i];
        note.pitch[0] *= tuning;
        note.pitch[1] *= tuning;
        Voice voice = voice_start(&note, take * RECIPE_NOTES + i);
        for (uint32_t frame = 0; frame < clip.frame_count && !voice_is_finished(&voice); frame++) {
            clip.frames[frame].left += voice_next(&voice);
        }
    }
}

static void saturate_and_level(const Recipe *recipe, Clip clip)
{
    float loudest = 0;
    for (Stereo *frame = clip.frames; frame < clip.frames + clip.frame_count; frame++) {
        float driven = frame->left * recipe->drive;
        frame->left = recipe->drive > 0 ? driven / sqrtf(1 + driven * driven) : frame->left;
        loudest = float_max(loudest, fabsf(frame->left));
    }
    for (Stereo *frame = clip.frames; frame < clip.frames + clip.frame_count; frame++) {
        frame->left *= recipe->peak / loudest;
        frame->right = frame->left;
    }
}

Clip sound_render(Sound sound, uint32_t take)
{
    const Recipe *recipe = &SOUND_RECIPES[sound];
    float seconds = 0;
    for (uint32_t i = 0; i < RECIPE_NOTES; i++) {
        seconds = float_max(seconds, note_length(&recipe->notes[i]));
    }
    Clip clip = {.frame_count = (uint32_t)(seconds * SAMPLE_RATE)};
    clip.frames = MEMORY_NEW(MEMORY_AUDIO, Stereo, clip.frame_count);
    add_notes(recipe, take, clip);
    saturate_and_level(recipe, clip);
    return clip;
}

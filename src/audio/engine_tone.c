#include "audio/engine_tone.h"

static const float GLIDE_PER_SAMPLE = 6.0F / SAMPLE_RATE;

// Hertz, from idle to full power.
static const float HUM_PITCH[2] = {42, 74};
static const float HUM_CUTOFF[2] = {130, 420};
static const float RUSH_CUTOFF[2] = {160, 620};
static const float WHINE_PITCH[2] = {180, 1100};
static const float BOOST_PITCH = 26;
static const float BOOST_CUTOFF = 1300;
static const float SPUTTER_PITCH = 11;
static const float HUM_DETUNING = 1.012F;

static const float HUM_GAIN = 0.05F;
static const float RUSH_GAIN = 0.3F;
static const float WHINE_GAIN = 0.07F;

EngineDemand engine_demand_of(const View *view)
{
    const ViewShip *ship = view_own_ship(view);
    if (!ship) {
        return (EngineDemand){0};
    }
    return (EngineDemand){
        .running = 1,
        .power = ship->boosting ? 1 : fabsf(ship->throttle),
        .boost = ship->boosting ? 1 : 0,
        .damage = 1 - ship->systems[SYSTEM_ENGINE],
        .whine = float_max(view->cockpit.pulse.reach, ship->jump),
    };
}

static void glide_towards(EngineDemand *heard, const EngineDemand *asked)
{
    heard->running = float_lerp(heard->running, asked->running, GLIDE_PER_SAMPLE);
    heard->power = float_lerp(heard->power, asked->power, GLIDE_PER_SAMPLE);
    heard->boost = float_lerp(heard->boost, asked->boost, GLIDE_PER_SAMPLE);
    heard->damage = float_lerp(heard->damage, asked->damage, GLIDE_PER_SAMPLE);
    heard->whine = float_lerp(heard->whine, asked->whine, 4 * GLIDE_PER_SAMPLE);
}

static float next_hum(EngineTone *tone)
{
    const EngineDemand *demand = &tone->demand;
    float pitch =
        float_lerp(HUM_PITCH[0], HUM_PITCH[1], demand->power) + BOOST_PITCH * demand->boost;
    float saws = oscillator_next(&tone->hum[0], WAVE_SAW, pitch) +
                 oscillator_next(&tone->hum[1], WAVE_SAW, pitch * 2 * HUM_DETUNING);
    float cutoff = float_lerp(HUM_CUTOFF[0], HUM_CUTOFF[1], demand->power);
    return filter_next(&tone->hum_filter, saws, cutoff, 0.4F) * HUM_GAIN;
}

// Each ear gets noise of its own, which makes the rush surround the listener.
static float next_rush(EngineTone *tone, Filter *ear)
{
    const EngineDemand *demand = &tone->demand;
    float cutoff =
        float_lerp(RUSH_CUTOFF[0], RUSH_CUTOFF[1], demand->power) + BOOST_CUTOFF * demand->boost;
    return filter_next(ear, oscillator_next(&tone->rush, WAVE_NOISE, 0), cutoff, 0.3F) * RUSH_GAIN;
}

void engine_tone_mix(EngineTone *tone, EngineDemand demand, float gain, Stereo *frames,
                     uint32_t frame_count)
{
    const EngineDemand *heard = &tone->demand;
    for (Stereo *frame = frames; frame < frames + frame_count; frame++) {
        glide_towards(&tone->demand, &demand);
        float sputter = oscillator_next(&tone->sputter, WAVE_SINE, SPUTTER_PITCH) * heard->damage;
        float level = gain * heard->running * (1 + heard->power) / 2 * (1 + sputter);
        float whine_pitch = float_lerp(WHINE_PITCH[0], WHINE_PITCH[1], heard->whine);
        float whine = oscillator_next(&tone->whine, WAVE_SINE, whine_pitch) * gain * WHINE_GAIN *
                      float_min(heard->whine * 8, 1);
        float hum = next_hum(tone);
        frame->left += (hum + next_rush(tone, &tone->rush_filters[0])) * level + whine;
        frame->right += (hum + next_rush(tone, &tone->rush_filters[1])) * level + whine;
    }
}

#include "audio/beam_tone.h"

#include "sim/weapons/aim.h"

static const float GLIDE_PER_SAMPLE = 30.0F / SAMPLE_RATE;
static const float SILENT = 1e-4F;

// A thicker weapon carries further, and sounds lower. These are for one that is a metre thick.
static const double REACH = 150; // metres at which it is half as loud
static const float WHINE_PITCH[2] = {170, 1000};
static const float DRONE_PITCH = 90;

static const double HEAD_RADIUS = 15; // metres, within which a sound is drawn to the middle
static const float WHINE_GAIN = 0.07F;
static const float DRONE_GAIN = 0.16F;
static const float DRONE_DETUNING = 1.507F; // a little over a fifth, so that it beats
static const float DRONE_CUTOFF = 1100;

static void hear(BeamVoice *voice, const Pose *listener, DVec3 position, double size, float level,
                 float pitch)
{
    DVec3 local = pose_to_local(listener, position);
    double distance = dvec3_length(local);
    float gain = level * (float)(1 / (1 + distance / (REACH * size)));
    if (gain > voice->gain) {
        *voice = (BeamVoice){gain, (float)(local.x / (distance + HEAD_RADIUS)),
                             pitch / (float)pow(size, 0.3)};
    }
}

BeamDemand beam_demand_of(const View *view, const Pose *listener)
{
    BeamDemand demand = {0};
    for (uint32_t i = 0; i < view->emitter_count; i++) {
        const ViewEmitter *emitter = &view->emitters[i];
        const ViewShip *ship = view_find_present(view, emitter->ship);
        if (!ship) {
            continue;
        }
        double size = scalar_clamp((double)view->weapons[emitter->weapon].size, 0.3, 10);
        DVec3 muzzle = view_part_position(view, ship, emitter->part);
        if (emitter->lit) {
            // It is heard from the nearest point along it.
            DVec3 beam = quat_rotate(ship->current.orientation, dvec3_from_float(emitter->beam));
            double along = aim_nearest_pass(dvec3_sub(listener->position, muzzle), beam, 1);
            hear(&demand.drone, listener, dvec3_add_scaled(muzzle, beam, along), size, 1,
                 DRONE_PITCH);
        } else {
            hear(&demand.whine, listener, muzzle, size, float_lerp(0.3F, 1, emitter->charge),
                 float_lerp(WHINE_PITCH[0], WHINE_PITCH[1], emitter->charge));
        }
    }
    return demand;
}

// One that is dying away keeps its pitch and its place.
static void glide_towards(BeamVoice *heard, const BeamVoice *asked)
{
    if (asked->gain > 0) {
        float share = heard->gain > 0 ? GLIDE_PER_SAMPLE : 1;
        heard->pan = float_lerp(heard->pan, asked->pan, share);
        heard->pitch = float_lerp(heard->pitch, asked->pitch, share);
    }
    bool dies = asked->gain == 0 && heard->gain < SILENT;
    heard->gain = dies ? 0 : float_lerp(heard->gain, asked->gain, GLIDE_PER_SAMPLE);
}

static void add_sample(Stereo *frame, const BeamVoice *voice, float sample)
{
    frame->left += sample * voice->gain * (1 - 0.8F * voice->pan);
    frame->right += sample * voice->gain * (1 + 0.8F * voice->pan);
}

static float next_whine(BeamTone *tone)
{
    float pitch = tone->demand.whine.pitch;
    return oscillator_next(&tone->whine[0], WAVE_SINE, pitch) +
           0.5F * oscillator_next(&tone->whine[1], WAVE_SINE, 2.02F * pitch);
}

static float next_drone(BeamTone *tone)
{
    float pitch = tone->demand.drone.pitch;
    float sum = oscillator_next(&tone->drone[0], WAVE_SAW, pitch) +
                0.7F * oscillator_next(&tone->drone[1], WAVE_SAW, DRONE_DETUNING * pitch) +
                0.8F * oscillator_next(&tone->hiss, WAVE_NOISE, 0);
    return filter_next(&tone->drone_filter, sum, DRONE_CUTOFF, 0.5F);
}

void beam_tone_mix(BeamTone *tone, BeamDemand demand, float gain, Stereo *frames,
                   uint32_t frame_count)
{
    BeamDemand *heard = &tone->demand;
    for (Stereo *frame = frames; frame < frames + frame_count; frame++) {
        glide_towards(&heard->whine, &demand.whine);
        glide_towards(&heard->drone, &demand.drone);
        if (heard->whine.gain > 0) {
            add_sample(frame, &heard->whine, next_whine(tone) * gain * WHINE_GAIN);
        }
        if (heard->drone.gain > 0) {
            add_sample(frame, &heard->drone, next_drone(tone) * gain * DRONE_GAIN);
        }
    }
}

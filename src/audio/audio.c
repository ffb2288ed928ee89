#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/alerts.h"
#include "audio/beam_tone.h"
#include "audio/cues.h"
#include "audio/engine_tone.h"
#include "audio/music.h"
#include "audio/speech.h"
#include "core/memory.h"
#include "core/thread.h"

enum {
    CHANNELS = 24,
    SPEECH_CHANNEL = CHANNELS, // one more, so that one pilot speaks at a time
    BUFFER_FRAMES = 1024,
    TAKES = 3,
    FULL_PAN = 255
};

static const float SEVERAL_TAKES_BELOW = 0.5F; // seconds: only short sounds repeat quickly
static const float WIDEST_PAN = 0.9F;          // so that neither ear is ever left with nothing
static const float CEILING = 0.9F;
// SDL may clip the sum of the channels before the limiter sees it, as sdl2-compat does. So sounds
// are stored this many times quieter, which keeps all the channels together under full scale.
static const float HEADROOM = 32;
static const float LIMITER_RECOVERY = 4.0F / SAMPLE_RATE;
static const double LONGEST_FRAME = 0.25; // seconds; anything longer is a seek or a new battle

// What the main thread asks of the mixing thread.
typedef struct Request {
    Volumes gains;
    EngineDemand engine;
    BeamDemand beams;
    float tension;
} Request;

typedef struct Takes {
    Mix_Chunk chunks[TAKES];
    uint32_t count;
} Takes;

struct Audio {
    bool has_subsystem;
    bool open;
    Takes takes[SOUND_COUNT];
    Cue playing[CHANNELS];
    Mix_Chunk speech; // the last thing said
    Random random;
    Alerts alerts;
    uint32_t epoch;
    double battle_time;
    Volumes gains;

    Mutex request_lock;
    Request request;

    // Touched only by the mixing thread.
    EngineTone engine;
    BeamTone beams;
    Music music;
    float limiter_gain;
};

// Turns everything down at once when a peak would clip, and lets it back up slowly.
static void limit(float *gain, float master, Stereo *frames, uint32_t frame_count)
{
    for (Stereo *frame = frames; frame < frames + frame_count; frame++) {
        float peak = float_max(fabsf(frame->left), fabsf(frame->right)) * master;
        *gain = float_lerp(*gain, 1, LIMITER_RECOVERY);
        if (peak * *gain > CEILING) {
            *gain = CEILING / peak;
        }
        frame->left *= master * *gain;
        frame->right *= master * *gain;
    }
}

static void amplify(Stereo *frames, uint32_t frame_count, float gain)
{
    for (Stereo *frame = frames; frame < frames + frame_count; frame++) {
        frame->left *= gain;
        frame->right *= gain;
    }
}

// The chunk takes over the clip's frames.
static Mix_Chunk chunk_from_clip(Clip clip, float gain)
{
    amplify(clip.frames, clip.frame_count, gain / HEADROOM);
    return (Mix_Chunk){
        .abuf = (Uint8 *)clip.frames,
        .alen = (Uint32)(clip.frame_count * sizeof(Stereo)),
        .volume = MIX_MAX_VOLUME,
    };
}

// Runs on the mixing thread, over the sum of the channels.
static void finish_mix(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    Stereo *frames = (Stereo *)(void *)stream;
    uint32_t frame_count = (uint32_t)((size_t)size / sizeof(Stereo));
    mutex_lock(&audio->request_lock);
    Request request = audio->request;
    mutex_unlock(&audio->request_lock);

    amplify(frames, frame_count, HEADROOM);
    engine_tone_mix(&audio->engine, request.engine, request.gains.effects, frames, frame_count);
    beam_tone_mix(&audio->beams, request.beams, request.gains.effects, frames, frame_count);
    if (request.gains.music > 0) {
        music_mix(&audio->music, request.tension, request.gains.music, frames, frame_count);
    }
    limit(&audio->limiter_gain, request.gains.master, frames, frame_count);
}

static void render_sounds(Audio *audio)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Recipe *recipe = &SOUND_RECIPES[sound];
        bool repeats = recipe->reach > 0 && note_length(recipe->notes) < SEVERAL_TAKES_BELOW;
        Takes *takes = &audio->takes[sound];
        for (; takes->count < (repeats ? TAKES : 1); takes->count++) {
            takes->chunks[takes->count] = chunk_from_clip(sound_render(sound, takes->count), 1);
        }
    }
}

static void open_device(Audio *audio)
{
    // Asking ALSA to open a card that is not there fills the terminal with its complaints.
    audio->open = SDL_GetNumAudioDevices(0) != 0 &&
                  Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (audio->open) {
        render_sounds(audio);
        Mix_AllocateChannels(CHANNELS + 1);
        Mix_SetPostMix(finish_mix, audio);
    }
}

static void close_device(Audio *audio)
{
    if (audio->open) {
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        audio->open = false;
    }
}

void audio_handle(Audio *audio, const SDL_Event *event)
{
    bool lost = event->type == SDL_AUDIODEVICEREMOVED;
    if ((lost || event->type == SDL_AUDIODEVICEADDED) && !event->adevice.iscapture) {
        if (lost) {
            close_device(audio);
        }
        if (!audio->open) {
            open_device(audio);
        }
    }
}

Audio *audio_create(void)
{
    Audio *audio = MEMORY_NEW(MEMORY_AUDIO, Audio, 1);
    mutex_init(&audio->request_lock);
    audio->limiter_gain = 1;
    audio->gains = (Volumes){1, 1, 1};
    audio->has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (audio->has_subsystem) {
        SDL_FlushEvent(SDL_AUDIODEVICEADDED); // for the devices that were there all along
        open_device(audio);
    }
    return audio;
}

void audio_destroy(Audio *audio)
{
    if (!audio) {
        return;
    }
    close_device(audio);
    if (audio->has_subsystem) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (uint32_t take = 0; take < audio->takes[sound].count; take++) {
            memory_free(audio->takes[sound].chunks[take].abuf);
        }
    }
    memory_free(audio->speech.abuf);
    mutex_destroy(&audio->request_lock);
    memory_free(audio);
}

bool audio_has_device(const Audio *audio)
{
    return audio->open;
}

// Loudness goes roughly with the square root of amplitude.
static float gain_from_slider(float volume)
{
    volume = float_clamp(volume, 0, 1);
    return volume * volume;
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    audio->gains = (Volumes){gain_from_slider(volumes.master), gain_from_slider(volumes.effects),
                             gain_from_slider(volumes.music)};
}

// A free channel, or that of the least important sound if the cue matters as much; otherwise -1.
static int choose_channel(const Audio *audio, const Cue *cue)
{
    int weakest = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        if (!Mix_Playing(channel)) {
            return channel;
        }
        if (cue_outranks(&audio->playing[weakest], &audio->playing[channel])) {
            weakest = channel;
        }
    }
    return cue_outranks(&audio->playing[weakest], cue) ? -1 : weakest;
}

static void play_cue(Audio *audio, const Cue *cue)
{
    int channel = audio->open ? choose_channel(audio, cue) : -1;
    if (channel < 0) {
        return;
    }
    // Equal power across the stereo field. Halting a channel drops its panning, so that comes
    // first.
    float angle = (1 + cue->pan * WIDEST_PAN) * (float)(PI / 4);
    float level = FULL_PAN * cue->gain * audio->gains.effects;
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, (Uint8)(level * cosf(angle)), (Uint8)(level * sinf(angle)));

    Takes *takes = &audio->takes[cue->sound];
    Mix_PlayChannel(channel, &takes->chunks[random_below(&audio->random, takes->count)], 0);
    audio->playing[channel] = *cue;
}

void audio_play(Audio *audio, Sound sound)
{
    play_cue(audio, &(Cue){.sound = sound, .priority = PRIORITY_WARNING, .gain = 1});
}

static void speak(Audio *audio, const ViewEvent *call)
{
    Mix_HaltChannel(SPEECH_CHANNEL);
    memory_free(audio->speech.abuf);
    Clip clip =
        speech_render(call->text, (Speaker){(float)call->event.amount, (float)call->event.side});
    audio->speech = chunk_from_clip(clip, audio->gains.effects);
    if (clip.frame_count > 0) {
        Mix_PlayChannel(SPEECH_CHANNEL, &audio->speech, 0);
    }
}

static void play_battle(Audio *audio, const View *view, const Pose *listener)
{
    if (view->epoch != audio->epoch) {
        audio->epoch = view->epoch;
        audio->alerts = (Alerts){0};
    }
    double seconds = scalar_clamp(view_time(view) - audio->battle_time, 0, LONGEST_FRAME);
    audio->battle_time = view_time(view);

    CueList list = {0};
    alerts_update(&audio->alerts, view, &list);
    cues_add_battle(&list, view, listener, seconds);
    for (uint32_t i = 0; i < list.count; i++) {
        play_cue(audio, &list.cues[i]);
    }
    const ViewEvent *call = alerts_radio_call(view);
    if (call) {
        speak(audio, call);
    }
}

void audio_update(Audio *audio, const View *view, const Pose *listener)
{
    Request request = {.gains = audio->gains};
    if (view && audio->open) {
        request.engine = engine_demand_of(view);
        request.beams = beam_demand_of(view, listener);
        request.tension = music_tension_of(view, listener->position);
    }
    mutex_lock(&audio->request_lock);
    audio->request = request;
    mutex_unlock(&audio->request_lock);
    if (view && audio->open) {
        play_battle(audio, view, listener);
    }
}

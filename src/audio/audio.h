// The game's sound, played through SDL_mixer. It reads only the view.
//
// No call fails. With no sound device, or after losing one, the game is silent until a device is
// plugged in. There can be only one Audio at a time, and it is called from one thread.
#pragma once

#include <SDL_events.h>
#include <stdbool.h>

#include "audio/sounds.h"
#include "view/view.h"

typedef struct Audio Audio;

// Each from 0 to 1, on the scale of a slider.
typedef struct Volumes {
    float master;
    float effects;
    float music;
} Volumes;

Audio *audio_create(void);

// Accepts NULL.
void audio_destroy(Audio *audio);

// Follows sound devices as they come and go, and ignores all other events.
void audio_handle(Audio *audio, const SDL_Event *event);

bool audio_has_device(const Audio *audio);
void audio_set_volumes(Audio *audio, Volumes volumes);

// Call once a frame, before the view's events are cleared. With no view, as in a menu or a pause,
// there is only calm music.
void audio_update(Audio *audio, const View *view, const Pose *listener);

// For a sound from no direction, such as a menu's click.
void audio_play(Audio *audio, Sound sound);

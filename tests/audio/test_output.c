// The mixer's real output, caught in a file by SDL's disk driver.
#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "audio/audio.h"
#include "core/clock.h"
#include "core/file.h"
#include "tests/audio/fixture.h"
#include "tests/support/test.h"

#define CAPTURE BUILD_FOLDER "/tests/audio/capture.raw"

typedef struct Levels {
    double left; // root mean square
    double right;
    double peak;
} Levels;

static Audio *start_capture(Volumes volumes)
{
    remove(CAPTURE);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", CAPTURE, 1);
    if (!ON_WINDOWS) { // where SDL reads this into the buffer that holds the file's name
        setenv("SDL_DISKAUDIODELAY", "2", 1);
    }
    Audio *audio = audio_create();
    assert_true(audio_has_device(audio));
    audio_set_volumes(audio, volumes);
    return audio;
}

static double seconds_captured(void)
{
    struct stat status;
    assert_int_equal(stat(CAPTURE, &status), 0);
    return (double)status.st_size / (double)sizeof(Stereo) / SAMPLE_RATE;
}

static Levels finish_capture(Audio *audio, double more_seconds)
{
    double wanted = seconds_captured() + more_seconds;
    for (int wait = 0; wait < 10000 && seconds_captured() < wanted; wait++) {
        clock_sleep(0.005);
    }
    audio_destroy(audio);

    Bytes bytes = {0};
    Error error;
    assert_succeeds(file_read(CAPTURE, SIZE_MAX, &bytes, &error), &error);
    Levels levels = {0};
    size_t count = bytes.size / sizeof(Stereo);
    for (size_t i = 0; i < count; i++) {
        Stereo frame;
        memcpy(&frame, bytes.data + i * sizeof frame, sizeof frame);
        levels.left += scalar_square((double)frame.left) / (double)count;
        levels.right += scalar_square((double)frame.right) / (double)count;
        levels.peak =
            scalar_max(levels.peak, (double)float_max(fabsf(frame.left), fabsf(frame.right)));
    }
    bytes_free(&bytes);
    return (Levels){sqrt(levels.left), sqrt(levels.right), levels.peak};
}

// With the player's own engine out of the way.
static void explode_at(Audio *audio, DVec3 position)
{
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture.view.cockpit.ship = NO_SHIP;
    fixture_add_event(&fixture, EVENT_DESTROYED, position);
    audio_update(audio, &fixture.view, &fixture.listener);
}

static void an_explosion_is_heard_on_its_own_side(void **state)
{
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        Audio *audio = start_capture((Volumes){1, 1, 0});
        explode_at(audio, dvec3(200 * side, 0, 0));
        Levels levels = finish_capture(audio, 1);
        assert_between(levels.peak, 0.2, 0.9);
        assert_true(side > 0 ? levels.right > 4 * levels.left : levels.left > 4 * levels.right);
    }
}

static void a_hundred_explosions_at_once_do_not_clip(void **state)
{
    (void)state;
    Audio *audio = start_capture((Volumes){1, 1, 1});
    for (int i = 0; i < 100; i++) {
        explode_at(audio, dvec3(0, 0, -10));
    }
    assert_between(finish_capture(audio, 1).peak, 0.8, 0.91);
}

// SDL_mixer calls this with the sum of the channels, before the game's limiter.
static void note_peak(int channel, void *stream, int size, void *context)
{
    (void)channel;
    float *peak = context;
    const float *samples = stream;
    for (size_t i = 0; i < (size_t)size / sizeof(float); i++) {
        *peak = float_max(*peak, fabsf(samples[i]));
    }
}

static void the_channels_add_up_to_less_than_full_scale(void **state)
{
    (void)state;
    Audio *audio = start_capture((Volumes){1, 1, 1});
    float peak = 0;
    assert_true(Mix_RegisterEffect(MIX_CHANNEL_POST, note_peak, NULL, &peak));
    for (int i = 0; i < 100; i++) {
        explode_at(audio, dvec3(0, 0, -10));
    }
    finish_capture(audio, 1);
    assert_between((double)peak, 0.01, 0.99);
}

static void music_plays_in_the_menus_and_the_master_volume_silences_everything(void **state)
{
    (void)state;
    Audio *audio = start_capture((Volumes){1, 1, 1});
    audio_update(audio, NULL, NULL);
    assert_between(finish_capture(audio, 3).peak, 0.02, 0.3);

    audio = start_capture((Volumes){0, 1, 1});
    explode_at(audio, DVEC3_ZERO);
    assert_near(finish_capture(audio, 1).peak, 0, 0);
}

static void with_no_device_everything_is_quietly_ignored(void **state)
{
    (void)state;
    setenv("SDL_AUDIODRIVER", "no such driver", 1);
    Audio *audio = audio_create();
    explode_at(audio, DVEC3_ZERO);
    audio_play(audio, SOUND_CLICK);
    assert_false(audio_has_device(audio));
    audio_destroy(audio);
}

static void sound_stops_with_a_lost_device_and_returns_with_a_new_one(void **state)
{
    (void)state;
    Audio *audio = start_capture((Volumes){1, 1, 0});
    explode_at(audio, DVEC3_ZERO);
    setenv("SDL_DISKAUDIOFILE", BUILD_FOLDER "/no/such/folder", 1);
    audio_handle(audio, &(SDL_Event){.adevice.type = SDL_AUDIODEVICEREMOVED});
    explode_at(audio, DVEC3_ZERO);
    assert_false(audio_has_device(audio));

    setenv("SDL_DISKAUDIOFILE", CAPTURE, 1);
    audio_handle(audio, &(SDL_Event){.adevice.type = SDL_AUDIODEVICEADDED});
    explode_at(audio, DVEC3_ZERO);
    assert_true(audio_has_device(audio));
    assert_between(finish_capture(audio, 1).peak, 0.2, 0.91);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_explosion_is_heard_on_its_own_side),
        cmocka_unit_test(a_hundred_explosions_at_once_do_not_clip),
        cmocka_unit_test(the_channels_add_up_to_less_than_full_scale),
        cmocka_unit_test(music_plays_in_the_menus_and_the_master_volume_silences_everything),
        cmocka_unit_test(with_no_device_everything_is_quietly_ignored),
        cmocka_unit_test(sound_stops_with_a_lost_device_and_returns_with_a_new_one),
    };
    return RUN_TESTS(tests);
}

// Voices on the radio.
#include "audio/speech.h"
#include "core/assert.h"
#include "core/memory.h"
#include "core/scalar.h"
#include "tests/support/test.h"

// By autocorrelation, over the middle of the first syllable.
static double pitch_of(Clip clip, float pace)
{
    const Stereo *from = clip.frames + (uint32_t)(0.25F * SAMPLE_RATE / pace);
    uint32_t best_lag = 0;
    double best = 0;
    for (uint32_t lag = SAMPLE_RATE / 300; lag < SAMPLE_RATE / 70; lag++) {
        double same = 0;
        double difference = 0;
        for (uint32_t i = 0; i < SAMPLE_RATE / 50; i++) {
            same += (double)(from[i].left * from[i + lag].left);
            difference += scalar_square((double)(from[i].left - from[i + lag].left));
        }
        if (same / difference > best) {
            best = same / difference;
            best_lag = lag;
        }
    }
    return (double)SAMPLE_RATE / best_lag;
}

static void each_speaker_is_heard_at_their_own_pitch_and_pace(void **state)
{
    (void)state;
    const Speaker speakers[] = {{90, 5}, {130, 7}, {215, 11}};
    for (size_t i = 0; i < COUNT_OF(speakers); i++) {
        Clip clip = speech_render("On your wing, Lead.", speakers[i]);
        assert_near(clip.frame_count, 4.0 * SAMPLE_RATE / (double)speakers[i].pace, 4);
        assert_near(pitch_of(clip, speakers[i].pace) / (double)speakers[i].pitch, 1, 0.06);
        memory_free(clip.frames);
    }
}

static void any_line_in_any_voice_is_short_and_within_bounds(void **state)
{
    (void)state;
    const char *const lines[] = {"", "...", "Прикрой меня!", "a e i o u a e i o u a e i o u a e?"};
    const Speaker speakers[] = {{0, 0}, {1e9F, 1e9F}, {140, 8}};
    for (size_t i = 0; i < COUNT_OF(lines) * COUNT_OF(speakers); i++) {
        Clip clip = speech_render(lines[i / COUNT_OF(speakers)], speakers[i % COUNT_OF(speakers)]);
        assert_in_range(clip.frame_count, i / COUNT_OF(speakers) > 1, 3 * SAMPLE_RATE / 2);
        for (uint32_t frame = 0; frame < clip.frame_count; frame++) {
            assert_true(fabsf(clip.frames[frame].left) < 0.2F);
        }
        memory_free(clip.frames);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_speaker_is_heard_at_their_own_pitch_and_pace),
        cmocka_unit_test(any_line_in_any_voice_is_short_and_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

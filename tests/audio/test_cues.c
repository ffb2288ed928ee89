// What is played and how loudly, with no sound device involved.
#include "audio/alerts.h"
#include "audio/beam_tone.h"
#include "audio/engine_tone.h"
#include "audio/music.h"
#include "core/memory.h"
#include "sim/tick.h"
#include "tests/audio/fixture.h"
#include "tests/support/test.h"
#include "view/burning.h"

static const Cue *find_cue(const CueList *list, Sound sound)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->cues[i].sound == sound) {
            return &list->cues[i];
        }
    }
    return NULL;
}

static CueList listen(AudioFixture *fixture)
{
    CueList list = {0};
    cues_add_battle(&list, &fixture->view, &fixture->listener, TICK_SECONDS);
    fixture->view.event_count = 0;
    return list;
}

static double loudness(const Stereo *frames, uint32_t count)
{
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += scalar_square((double)frames[i].left);
    }
    return sqrt(sum / count);
}

static void every_sound_is_audible_and_fades_out_without_a_click(void **state)
{
    (void)state;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Clip clip = sound_render(sound, 0);
        assert_between(loudness(clip.frames, clip.frame_count), 0.005, 0.5);
        assert_near((double)clip.frames[0].left, 0, 0.01);
        assert_near((double)clip.frames[clip.frame_count - 1].left, 0, 0.01);
        memory_free(clip.frames);
    }
}

static void sounds_fade_with_distance_and_pan_with_the_listener(void **state)
{
    (void)state;
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture_add_event(&fixture, EVENT_SHOT, dvec3(100, 0, 0));
    fixture_add_event(&fixture, EVENT_SHOT, dvec3(-400, 0, 0));
    fixture_add_event(&fixture, EVENT_SHOT, dvec3(0, 0, -20000));
    fixture.listener.orientation = (Quat){0, 1, 0, 0};
    CueList list = listen(&fixture);
    assert_int_equal(list.count, 2);
    assert_true(list.cues[0].pan < -0.8F && list.cues[1].pan > 0.8F);
    assert_true(list.cues[0].gain > 2 * list.cues[1].gain);
}

static void a_hit_on_the_player_is_heard_through_any_crowd_from_the_side_it_came(void **state)
{
    (void)state;
    AudioFixture fixture;
    fixture_set(&fixture);
    Random random = random_seeded(1, 0);
    for (int i = 0; i < FIXTURE_EVENTS - 1; i++) {
        EventType type = random_below(&random, EVENT_TYPE_COUNT);
        fixture_add_event(&fixture, type, dvec3_scale(random_direction(&random), 30));
    }
    Event *hit = fixture_add_event(&fixture, EVENT_HIT, DVEC3_ZERO);
    hit->ship = fixture.view.cockpit.ship;
    hit->part_damage = 5;
    hit->direction = DVEC3_RIGHT;
    CueList list = listen(&fixture);
    assert_int_equal(list.count, CUE_LIMIT);
    assert_non_null(find_cue(&list, SOUND_HULL_HIT));
    assert_true(find_cue(&list, SOUND_HULL_HIT)->pan < -0.9F);
}

static void a_ship_that_flies_past_is_heard_once_on_its_side(void **state)
{
    (void)state;
    AudioFixture fixture;
    fixture_set(&fixture);
    ViewShip *ship = &fixture.ships[1];
    ship->velocity = dvec3(0, 0, 150);
    int passes = 0;
    for (int tick = 0; tick < 300; tick++) {
        ship->current.position = dvec3(40, 0, -301 + 150 * tick * TICK_SECONDS);
        ship->previous = ship->current;
        CueList list = listen(&fixture);
        const Cue *cue = find_cue(&list, SOUND_SHIP_PASSING);
        passes += cue ? 1 : 0;
        assert_true(!cue || cue->pan > 0.5F);
    }
    assert_int_equal(passes, 1);
}

static int count_missile_warnings(double distance)
{
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture.view.cockpit.threat = dvec3(0, 0, distance);
    Alerts alerts = {0};
    int warnings = 0;
    for (; fixture.view.tick < 3 * TICKS_PER_SECOND; fixture.view.tick++) {
        CueList list = {0};
        alerts_update(&alerts, &fixture.view, &list);
        warnings += find_cue(&list, SOUND_MISSILE_WARNING) ? 1 : 0;
    }
    return warnings;
}

static void the_missile_warning_quickens_as_the_missile_closes(void **state)
{
    (void)state;
    assert_int_equal(count_missile_warnings(0), 0);
    assert_in_range(count_missile_warnings(1500), 4, 6);
    assert_in_range(count_missile_warnings(100), 15, 25);
}

static bool radio_chirps(EventType type, bool from_wingman)
{
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture.view.report.wingmen[0] = 1;
    fixture.view.report.wingman_count = from_wingman ? 1 : 0;
    fixture_add_event(&fixture, type, DVEC3_ZERO);
    CueList list = {0};
    alerts_update(&(Alerts){0}, &fixture.view, &list);
    return find_cue(&list, SOUND_RADIO) != NULL;
}

static void the_radio_chirps_for_wingmen_and_the_mission_but_not_for_strangers(void **state)
{
    (void)state;
    assert_true(radio_chirps(EVENT_RADIO, true));
    assert_true(radio_chirps(EVENT_MESSAGE, false));
    assert_false(radio_chirps(EVENT_RADIO, false));
}

static double engine_loudness(float throttle, bool boosting)
{
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture.ships[0].throttle = throttle;
    fixture.ships[0].boosting = boosting;
    Stereo *frames = MEMORY_NEW(MEMORY_TOOLS, Stereo, SAMPLE_RATE);
    EngineTone tone = {0};
    engine_tone_mix(&tone, engine_demand_of(&fixture.view), 1, frames, SAMPLE_RATE);
    double level = loudness(frames, SAMPLE_RATE);
    memory_free(frames);
    return level;
}

static void the_engine_follows_the_throttle_and_the_boost(void **state)
{
    (void)state;
    assert_true(engine_loudness(0, false) > 0.005);
    assert_true(engine_loudness(1, false) > 1.5 * engine_loudness(0, false));
    assert_true(engine_loudness(1, true) > 1.1 * engine_loudness(1, false));
}

static double music_loudness(double enemy_distance)
{
    enum {
        FRAMES = 10 * SAMPLE_RATE
    };
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture.ships[1].current.position.z = enemy_distance;
    Music *music = MEMORY_NEW(MEMORY_TOOLS, Music, 1);
    Stereo *frames = MEMORY_NEW(MEMORY_TOOLS, Stereo, FRAMES);
    music_mix(music, music_tension_of(&fixture.view, DVEC3_ZERO), 1, frames, FRAMES);
    double level = loudness(frames + FRAMES / 2, FRAMES / 2);
    memory_free(frames);
    memory_free(music);
    return level;
}

static void the_music_swells_when_an_enemy_is_near_and_stays_quiet(void **state)
{
    (void)state;
    double calm = music_loudness(5000);
    assert_between(calm, 0.005, 0.03);
    assert_between(music_loudness(300), 1.3 * calm, 0.06);
}

static void the_player_hears_their_own_fire_glance_off_and_no_hit_is_confirmed(void **state)
{
    (void)state;
    AudioFixture fixture;
    fixture_set(&fixture);
    Event *hit = fixture_add_event(&fixture, EVENT_HIT, dvec3(0, 0, -900));
    hit->other = fixture.view.cockpit.ship;
    hit->part_damage = 0.7;
    hit->amount = 13.3;
    CueList list = {0};
    alerts_update(&(Alerts){0}, &fixture.view, &list);
    cues_add_battle(&list, &fixture.view, &fixture.listener, TICK_SECONDS);
    assert_int_equal(list.count, 1);
    assert_true(list.cues[0].sound == SOUND_RICOCHET && list.cues[0].gain > 0.4F);
}

static void a_lost_part_tears_and_vents_and_a_wreck_clangs(void **state)
{
    (void)state;
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture_add_event(&fixture, EVENT_PART_LOST, dvec3(0, 0, -50));
    fixture_add_event(&fixture, EVENT_WRECK_HIT, dvec3(0, 0, -50))->ship = NO_SHIP;
    CueList list = listen(&fixture);
    assert_true(find_cue(&list, SOUND_TEARING) && find_cue(&list, SOUND_VENTING) &&
                find_cue(&list, SOUND_WRECK_HIT));
}

static void a_big_ship_burns_and_then_breaks_once_at_any_frame_rate(void **state)
{
    (void)state;
    const double frame_ticks[] = {0.25, 1, 2.5};
    for (size_t i = 0; i < COUNT_OF(frame_ticks); i++) {
        AudioFixture fixture;
        fixture_set(&fixture);
        fixture.model.role = ROLE_CAPITAL;
        ViewWreck hulk = {.from = fixture.ships[1].handle,
                          .broken_part = NO_PART,
                          .previous = fixture.listener,
                          .current = fixture.listener};
        ViewWreck hulks[] = {hulk, hulk};
        fixture.view.wrecks = hulks;
        fixture.view.wreck_count = COUNT_OF(hulks);
        fixture_add_event(&fixture, EVENT_DESTROYED, DVEC3_ZERO);
        CueList list = listen(&fixture);
        assert_true(list.count == 1 && list.cues[0].sound == SOUND_HULL_GROAN);

        uint32_t blasts = 0;
        uint32_t breaks = 0;
        for (int frame = 1; frame * frame_ticks[i] < 5 * TICKS_PER_SECOND; frame++) {
            double ticks = frame * frame_ticks[i];
            hulks[0].age = hulks[1].age = (float)(ceil(ticks) * TICK_SECONDS);
            fixture.view.blend = 1 + ticks - ceil(ticks);
            list = (CueList){0};
            cues_add_battle(&list, &fixture.view, &fixture.listener, frame_ticks[i] * TICK_SECONDS);
            blasts += find_cue(&list, SOUND_SECONDARY_BLAST) != NULL;
            if (find_cue(&list, SOUND_BACK_BREAKING)) {
                assert_near(ticks * TICK_SECONDS, 3, 0.05);
                breaks++;
            }
        }
        assert_int_equal(blasts, BURNING_BLASTS);
        assert_int_equal(breaks, 1);
    }
}

typedef struct Heard {
    double left;
    double right;
    uint32_t crossings; // of zero, which go with the pitch
} Heard;

// The second half of a second of the weapons' tone.
static Heard hear_beams(BeamTone *tone, const AudioFixture *fixture)
{
    Heard heard = {0};
    BeamDemand demand = beam_demand_of(&fixture->view, &fixture->listener);
    float last = 0;
    for (uint32_t i = 0; i < SAMPLE_RATE; i++) {
        Stereo frame = {0};
        beam_tone_mix(tone, demand, 1, &frame, 1);
        if (i >= SAMPLE_RATE / 2) {
            heard.left = scalar_max(heard.left, fabs((double)frame.left));
            heard.right = scalar_max(heard.right, fabs((double)frame.right));
            heard.crossings += last * frame.right < 0;
        }
        last = frame.right;
    }
    return heard;
}

static void a_charge_rises_and_a_beam_drones_until_its_turret_is_gone(void **state)
{
    (void)state;
    AudioFixture fixture;
    fixture_set(&fixture);
    fixture.weapon.size = 4;
    fixture.ships[1].previous.position = fixture.ships[1].current.position = dvec3(300, 0, 0);
    ViewEmitter emitter = {.ship = fixture.ships[1].handle, .part = NO_PART, .charge = 0.1F};
    fixture.view.emitters = &emitter;
    fixture.view.emitter_count = 1;
    BeamTone tone = {0};
    Heard early = hear_beams(&tone, &fixture);
    emitter.charge = 0.9F;
    Heard late = hear_beams(&tone, &fixture);
    assert_true(late.crossings > 2 * early.crossings && late.right > 1.5 * early.right);
    assert_true(late.right > 3 * late.left);

    emitter.lit = true;
    assert_between(hear_beams(&tone, &fixture).right, late.right, 0.6);
    fixture.view.emitter_count = 0;
    assert_near(hear_beams(&tone, &fixture).right, 0, 0);
}

static CueList hear_hit(AudioFixture *fixture, Alerts *alerts, Side side, double part_damage)
{
    fixture->view.event_count = 0;
    Event *hit = fixture_add_event(fixture, EVENT_HIT, DVEC3_ZERO);
    *hit = (Event){.type = EVENT_HIT,
                   .ship = fixture->view.cockpit.ship,
                   .side = side,
                   .shield_damage = 5,
                   .part_damage = part_damage};
    CueList list = {0};
    alerts_update(alerts, &fixture->view, &list);
    return list;
}

static void an_attack_sounds_once_from_its_side_and_again_when_the_shield_fails(void **state)
{
    (void)state;
    AudioFixture fixture;
    fixture_set(&fixture);
    Alerts alerts = {0};
    CueList list = hear_hit(&fixture, &alerts, SIDE_LEFT, 0);
    assert_true(find_cue(&list, SOUND_UNDER_FIRE)->pan < 0);
    assert_int_equal(hear_hit(&fixture, &alerts, SIDE_LEFT, 0).count, 0);
    list = hear_hit(&fixture, &alerts, SIDE_LEFT, 5);
    assert_true(find_cue(&list, SOUND_SHIELD_DOWN)->pan < 0);
    assert_int_equal(hear_hit(&fixture, &alerts, SIDE_LEFT, 5).count, 0);
    list = hear_hit(&fixture, &alerts, SIDE_REAR, 0);
    assert_non_null(find_cue(&list, SOUND_UNDER_FIRE_ASTERN));
    fixture.view.tick += 4 * TICKS_PER_SECOND;
    list = hear_hit(&fixture, &alerts, SIDE_LEFT, 0);
    assert_non_null(find_cue(&list, SOUND_UNDER_FIRE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_audible_and_fades_out_without_a_click),
        cmocka_unit_test(sounds_fade_with_distance_and_pan_with_the_listener),
        cmocka_unit_test(a_hit_on_the_player_is_heard_through_any_crowd_from_the_side_it_came),
        cmocka_unit_test(a_ship_that_flies_past_is_heard_once_on_its_side),
        cmocka_unit_test(the_missile_warning_quickens_as_the_missile_closes),
        cmocka_unit_test(the_radio_chirps_for_wingmen_and_the_mission_but_not_for_strangers),
        cmocka_unit_test(a_charge_rises_and_a_beam_drones_until_its_turret_is_gone),
        cmocka_unit_test(the_engine_follows_the_throttle_and_the_boost),
        cmocka_unit_test(the_music_swells_when_an_enemy_is_near_and_stays_quiet),
        cmocka_unit_test(the_player_hears_their_own_fire_glance_off_and_no_hit_is_confirmed),
        cmocka_unit_test(a_lost_part_tears_and_vents_and_a_wreck_clangs),
        cmocka_unit_test(a_big_ship_burns_and_then_breaks_once_at_any_frame_rate),
        cmocka_unit_test(an_attack_sounds_once_from_its_side_and_again_when_the_shield_fails),
    };
    return RUN_TESTS(tests);
}

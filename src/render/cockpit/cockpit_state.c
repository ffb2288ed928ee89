#include "render/cockpit/cockpit_state.h"

#include "render/noise.h"
#include "render/rgb.h"

enum {
    MOST_SPARKS = 26 // in a burst
};

static const double SIDE_GLOW_SECONDS = 0.7;
static const double SPARK_LIFE = 0.8;       // seconds
static const double LEAST_BURST_GAP = 0.25; // seconds
static const double SHORTING_PERIOD = 2.3;  // seconds between the bursts of a failing system
static const float FAILING_FRACTION = 0.3F;
static const double ALARM_RATE = 1.8; // throbs a second

// Sprites thin out near the lens, so the cabin's are made this much larger and further off.
static const double SPRITE_SCALE = 12;

static const vec3s SPARK_COLOUR = {{1, 0.42F, 0.08F}};
static const vec3s EMERGENCY_LIGHT = {{0.9F, 0.03F, 0.015F}};

// The screen that each system's wiring runs behind.
static const CockpitScreen WIRING[SYSTEM_COUNT] = {
    [SYSTEM_HULL] = COCKPIT_SCREEN_STATUS,    [SYSTEM_STRUCTURE] = COCKPIT_SCREEN_TARGET,
    [SYSTEM_ENGINE] = COCKPIT_SCREEN_SYSTEMS, [SYSTEM_THRUSTER] = COCKPIT_SCREEN_SYSTEMS,
    [SYSTEM_REACTOR] = COCKPIT_SCREEN_TARGET, [SYSTEM_SHIELD] = COCKPIT_SCREEN_STATUS,
    [SYSTEM_SENSOR] = COCKPIT_SCREEN_RADAR,   [SYSTEM_GUN] = COCKPIT_SCREEN_WEAPONS,
    [SYSTEM_TURRET] = COCKPIT_SCREEN_WEAPONS, [SYSTEM_LAUNCHER] = COCKPIT_SCREEN_WEAPONS,
};

// The screen stays up while any kind of weapon works, since the pilot still needs it.
static double weapons_health(const ViewModel *model, const ViewShip *ship)
{
    double best = -1;
    for (System system = SYSTEM_GUN; system <= SYSTEM_LAUNCHER; system++) {
        if (model->system_parts[system] > 0) {
            best = scalar_max(best, (double)ship->systems[system]);
        }
    }
    return best < 0 ? 1 : best;
}

double cockpit_state_screen_health(const View *view, const ViewShip *ship, CockpitScreen screen)
{
    if (screen == COCKPIT_SCREEN_RADAR || screen == COCKPIT_SCREEN_TARGET) {
        return (double)ship->systems[SYSTEM_SENSOR];
    }
    if (screen == COCKPIT_SCREEN_WEAPONS) {
        return weapons_health(view_model_of(view, ship), ship);
    }
    // These two say what is wrong, so they only falter.
    System feed = screen == COCKPIT_SCREEN_STATUS ? SYSTEM_SHIELD : SYSTEM_REACTOR;
    return scalar_lerp(0.25, 1, (double)ship->systems[feed]);
}

static void add_burst(CockpitBlows *blows, SparkBurst burst)
{
    const SparkBurst *last = &blows->bursts[(blows->bursts_added - 1) % COCKPIT_MOST_BURSTS];
    if (blows->bursts_added == 0 || burst.strength > last->strength ||
        burst.birth > last->birth + LEAST_BURST_GAP) {
        blows->bursts[blows->bursts_added++ % COCKPIT_MOST_BURSTS] = burst;
    }
}

static void feel(CockpitBlows *blows, const ViewModel *model, const Event *event, double now)
{
    if (event->type == EVENT_HIT) {
        blows->side_glow[0] = event->side != SIDE_RIGHT ? 1 : blows->side_glow[0];
        blows->side_glow[1] = event->side != SIDE_LEFT ? 1 : blows->side_glow[1];
    }
    bool is_death = event->type == EVENT_PART_DESTROYED || event->type == EVENT_PART_LOST;
    bool is_wound = event->type == EVENT_HIT && event->part_damage > 0 && !view_hit_glances(event);
    if ((is_death || is_wound) && event->part < model->part_count) {
        add_burst(blows, (SparkBurst){now, model->parts[event->part].system, is_death ? 1 : 0.4});
    }
}

void cockpit_state_advance(CockpitBlows *blows, const View *view, ShipHandle ship, double now,
                           double seconds)
{
    if (blows->ship != ship) {
        *blows = (CockpitBlows){.ship = ship};
    }
    for (int side = 0; side < 2; side++) {
        blows->side_glow[side] =
            scalar_approach(blows->side_glow[side], 0, seconds / SIDE_GLOW_SECONDS);
    }
    const ViewShip *present = view_find_present(view, ship);
    for (uint32_t i = 0; present && i < view->event_count; i++) {
        if (view->events[i].event.ship == ship) {
            feel(blows, view_model_of(view, present), &view->events[i].event, now);
        }
    }
}

// What the sparks of one frame are drawn with.
typedef struct SparkShow {
    const CockpitDesign *design;
    const CockpitPlacement *placement;
    Sprites *sprites;
    CockpitLighting *lighting;
} SparkShow;

static DVec3 sprite_point(const SparkShow *show, DVec3 point)
{
    DVec3 world = cockpit_placement_to_world(show->placement, point);
    return dvec3_scale(scene_point(show->sprites->scene, world), SPRITE_SCALE);
}

// With no gravity a spark flies straight, and slows in the air.
static void show_spark(const SparkShow *show, DVec3 origin, uint32_t seed, uint32_t key, double age)
{
    double share = age / (SPARK_LIFE * (0.3 + 0.7 * noise_hash(seed + 1, key)));
    if (share >= 1) {
        return;
    }
    DVec3 travel = dvec3_multiply(noise_vector(seed, key), dvec3(0.34, 0.24, 0.1));
    travel = dvec3_add(travel, dvec3(0, 0.1, 0.12));
    Ink ink = ink_faded(ink_glow(rgb_scale(SPARK_COLOUR, 5), 5 * (1 - share)), ease(1, 0.6, share));
    Knot head = {sprite_point(show, dvec3_add_scaled(origin, travel, ease_out(share))),
                 0.0026 * SPRITE_SCALE, ink};
    Knot tail = {sprite_point(show, dvec3_add_scaled(origin, travel, ease_out(share - 0.1))),
                 0.0012 * SPRITE_SCALE, ink_faded(ink, 0.2)};
    sprites_add_streak(show->sprites, SPRITE_DOT, head, tail);
}

static void show_burst(const SparkShow *show, SparkBurst burst)
{
    const Scene *scene = show->sprites->scene;
    double age = scene->time - burst.birth;
    if (burst.strength <= 0 || age < 0 || age >= SPARK_LIFE) {
        return;
    }
    uint32_t seed = (uint32_t)scalar_round(fmod(burst.birth, 1e4) * 1e3, 0, INT32_MAX);
    const DVec3 *corners = show->design->screens[WIRING[burst.system]];
    DVec3 origin = dvec3_lerp(corners[0], corners[1], noise_hash(seed, burst.system));
    origin = dvec3_add(origin, dvec3(0, 0.01, 0.04));
    for (uint32_t i = 0; i < MOST_SPARKS * burst.strength; i++) {
        show_spark(show, origin, seed, i, age);
    }
    double share = age / SPARK_LIFE;
    Ink smoke = {rgb(0.03, 0.03, 0.032), 0, (float)(0.5 * burst.strength * (1 - share)), 1,
                 (float)(0.6 * share)};
    sprites_add_disc(show->sprites, SPRITE_SMOKE + seed % SPRITE_BILLOW_KINDS,
                     sprite_point(show, dvec3_add(origin, dvec3(0, 0.07 * ease_out(share), 0))),
                     (0.02 + 0.07 * ease_out(share)) * SPRITE_SCALE, seed + share, smoke);
    double glare = burst.strength * pow(1 - share, 6) * scene_flash(scene);
    sprites_add_disc(show->sprites, SPRITE_FLARE, sprite_point(show, origin), 0.07 * SPRITE_SCALE,
                     seed, ink_faded(ink_glow(rgb_scale(SPARK_COLOUR, 4), 8), glare));
    if (glare > rgb_peak(show->lighting->spark_light)) {
        show->lighting->spark_light = rgb_scale(SPARK_COLOUR, glare);
        show->lighting->spark_place = dvec3_add(origin, dvec3(0, 0.08, 0.1));
    }
}

// A failing system shorts now and then, at times that follow from the clock alone.
static void show_shorts(const SparkShow *show, const ViewModel *model, const ViewShip *ship)
{
    double beat = floor(show->sprites->scene->time / SHORTING_PERIOD);
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        float fraction = system == SYSTEM_HULL ? ship->hull : ship->systems[system];
        if (system != SYSTEM_STRUCTURE && model->system_parts[system] > 0 &&
            fraction < FAILING_FRACTION) {
            double delay = (SHORTING_PERIOD - SPARK_LIFE) * noise_hash((uint32_t)beat, system);
            show_burst(show, (SparkBurst){beat * SHORTING_PERIOD + delay, system, 0.6});
        }
    }
}

static double glass_damage(const CockpitDesign *design, const ViewShip *ship)
{
    double seat = design->seat.part == NO_PART ? 1 : (double)ship->fractions[design->seat.part];
    return scalar_max(1 - (double)ship->hull, 0.7 * (1 - seat));
}

static void light_lamps(CockpitLighting *lighting, const View *view, const ViewShip *ship,
                        const Scene *scene)
{
    static const ViewCockpit NO_INSTRUMENTS = {.gun_charge = 1};
    const ViewCockpit *cockpit =
        view->cockpit.ship == ship->handle ? &view->cockpit : &NO_INSTRUMENTS;
    double throb =
        scene->settings.reduced_flashing ? 0.6 : 0.5 + 0.5 * cos(TAU * ALARM_RATE * scene->time);
    double reactor = (double)ship->systems[SYSTEM_REACTOR];
    double power = reactor > 0 ? scalar_lerp(scene_flicker(scene, 1, 11) - 0.5, 1, reactor) : 0;
    bool is_alarmed = dvec3_length_squared(cockpit->threat) > 0 || ship->hull < FAILING_FRACTION;
    float *lamps = lighting->lamps;
    lamps[LAMP_CABIN] = (float)power;
    lamps[LAMP_ALARM] = is_alarmed ? (float)throb : 0;
    lamps[LAMP_LOCK] = cockpit->target.lock >= 1 ? 1 : 0.12F * cockpit->target.lock;
    lamps[LAMP_THRUST] =
        (ship->boosting ? 1 : 0.8F * fabsf(ship->throttle)) * ship->systems[SYSTEM_ENGINE];
    lamps[LAMP_GUNS] = cockpit->gun_charge;
    for (CockpitScreen screen = 0; screen < COCKPIT_SCREEN_COUNT; screen++) {
        lamps[LAMP_SCREEN + screen] = cockpit_state_screen_health(view, ship, screen) > 0;
    }
    double emergency = scalar_max(reactor > 0 ? 0 : 0.8, is_alarmed ? 0.5 * throb : 0);
    lighting->ambient = rgb_add(rgb_scale(rgb_full(view_model_of(view, ship)->glow), 0.3 * power),
                                rgb_scale(EMERGENCY_LIGHT, emergency));
}

CockpitLighting cockpit_state_show(const CockpitBlows *blows, const View *view,
                                   const ViewShip *ship, const CockpitDesign *design,
                                   const CockpitPlacement *placement, Sprites *sprites)
{
    CockpitLighting lighting = {0};
    light_lamps(&lighting, view, ship, sprites->scene);
    lighting.lamps[LAMP_CRACKS] = (float)glass_damage(design, ship);
    SparkShow show = {design, placement, sprites, &lighting};
    show_shorts(&show, view_model_of(view, ship), ship);
    if (blows->ship == ship->handle) {
        for (int side = 0; side < 2; side++) {
            lighting.lamps[LAMP_HIT_LEFT + side] =
                (float)(scalar_square(blows->side_glow[side]) * scene_flash(sprites->scene));
        }
        for (int i = 0; i < COCKPIT_MOST_BURSTS; i++) {
            show_burst(&show, blows->bursts[i]);
        }
    }
    return lighting;
}

#include "render/effects/effects.h"

#include "core/memory.h"
#include "render/effects/breakups.h"
#include "render/effects/bursts.h"
#include "render/effects/flashes.h"
#include "render/effects/hits.h"
#include "render/effects/pulse_shell.h"
#include "render/effects/refits.h"
#include "render/effects/shots.h"
#include "render/effects/trails.h"
#include "render/noise.h"
#include "render/rgb.h"
#include "render/ships.h"

enum {
    MOST_ECHOES = 8,
    MOST_SMOKING_PARTS = 6 // on one ship
};

static const double ECHO_LIFE = 0.4;         // seconds for which a released pulse still shows
static const float SMOKING_FRACTION = 0.75F; // a part smokes below this, and burns below half of it
static const double TRAIL_RANGE = 1e5;       // metres, for a lone ship
static const double SLOWEST_TRAILED = 30;    // metres a second of top speed

static const vec3s PALE_EXHAUST = {{0.75F, 1, 0.8F}}; // lifts a trail clear of a sky of its own hue

// A pulse shell that has been let go.
typedef struct Echo {
    PulseShell shell;
    DVec3 velocity;
    double birth;
} Echo;

struct Effects {
    Particles particles; // which also keep the clock
    Trails *trails;
    Breakups breakups;
    Refits refits;
    Flashes flashes;
    Echo echoes[MOST_ECHOES]; // a ring
    uint32_t echoes_added;
};

Effects *effects_create(void)
{
    Effects *effects = MEMORY_NEW(MEMORY_RENDER, Effects, 1);
    effects->trails = trails_create();
    return effects;
}

void effects_destroy(Effects *effects)
{
    particles_free(&effects->particles);
    breakups_free(&effects->breakups);
    trails_destroy(effects->trails);
    memory_free(effects);
}

void effects_clear(Effects *effects)
{
    particles_free(&effects->particles);
    trails_clear(effects->trails);
    breakups_free(&effects->breakups);
    effects->refits.added = 0;
    effects->flashes.added = 0;
    effects->echoes_added = 0;
}

double effects_time(const Effects *effects)
{
    return effects->particles.time;
}

static void start_shot(Effects *effects, const View *view, const Event *shot)
{
    if (shot->weapon < view->weapon_count && view->weapons[shot->weapon].kind != WEAPON_BEAM) {
        flashes_add(&effects->flashes,
                    (Flash){.kind = FLASH_MUZZLE,
                            .ship = shot->ship,
                            .part = shot->part,
                            .size = (double)view->weapons[shot->weapon].size * (1 + shot->amount),
                            .colour = rgb_full(view->weapons[shot->weapon].colour),
                            .birth = effects_time(effects)});
    }
}

static void start_part_death(Effects *effects, const View *view, const ViewEvent *seen)
{
    const ViewModel *model = &view->models[seen->model];
    if (seen->event.part < model->part_count &&
        model->parts[seen->event.part].material != MATERIAL_ROCK) {
        const Solid *solid = &model->parts[seen->event.part].solid;
        Site site = {pose_to_world(&seen->pose, dvec3_from_float(solid->centre)),
                     dvec3_scale(seen->velocity, 0.9),
                     scalar_min(0.9 * (double)solid->radius, 0.25 * (double)model->radius)};
        burst_explosion(&effects->particles, site);
    }
}

static void start_burst(Effects *effects, const View *view, const Event *burst)
{
    if (burst->weapon >= view->weapon_count) {
        return;
    }
    const ViewWeapon *weapon = &view->weapons[burst->weapon];
    if (weapon->kind == WEAPON_BOLT) {
        Site site = {burst->position, DVEC3_ZERO, scalar_max((double)weapon->burst_radius, 4)};
        burst_flak(&effects->particles, site, rgb_full(weapon->colour));
    } else {
        double size = scalar_clamp(0.4 * sqrt((double)weapon->damage), 2, 60);
        burst_explosion(&effects->particles, (Site){burst->position, DVEC3_ZERO, size});
    }
}

static void start_echo(Effects *effects, const View *view, const ViewEvent *seen)
{
    const ViewShip *ship = view_find_ship(view, seen->event.ship);
    if (ship && ship->pulse.sides >= PULSE_FEWEST_SIDES) {
        Echo *echo = &effects->echoes[effects->echoes_added++ % MOST_ECHOES];
        *echo = (Echo){pulse_shell_of(view, ship), seen->velocity, effects_time(effects)};
        echo->shell.radius = seen->event.amount;
    }
}

static void start_jump(Effects *effects, const View *view, const ViewEvent *seen)
{
    Site site = {seen->pose.position, seen->velocity, (double)view->models[seen->model].radius};
    burst_jump(&effects->particles, site, quat_rotate(seen->pose.orientation, DVEC3_FORWARD),
               seen->event.type == EVENT_ARRIVED);
}

static void start(Effects *effects, const View *view, const ViewEvent *seen)
{
    if (seen->event.type == EVENT_BURST) {
        start_burst(effects, view, &seen->event);
    } else if (seen->event.type == EVENT_WRECK_HIT) {
        hits_start_on_wreck(&effects->particles, view, &seen->event);
    } else if (seen->event.type == EVENT_COLLISION) {
        hits_start_collision(&effects->particles, view, seen);
    }
    if (!seen->has_ship || seen->model >= view->model_count) {
        return;
    }
    switch (seen->event.type) {
    case EVENT_SHOT:
        start_shot(effects, view, &seen->event);
        break;
    case EVENT_HIT:
        hits_start_on_ship(&effects->particles, &effects->flashes, view, seen);
        break;
    case EVENT_PART_RESTORED:
        refits_add(&effects->refits,
                   (Refit){seen->event.ship, seen->event.part, effects_time(effects)});
        break;
    case EVENT_PART_DESTROYED:
        start_part_death(effects, view, seen);
        break;
    case EVENT_DESTROYED:
        breakups_start_death(&effects->particles, view, seen);
        break;
    case EVENT_ARRIVED:
    case EVENT_ESCAPED:
        start_jump(effects, view, seen);
        break;
    case EVENT_PULSE:
        start_echo(effects, view, seen);
        break;
    default:
        break;
    }
}

static void trail_engines(Effects *effects, const ViewShip *ship, const Pose *pose,
                          const CachedModel *cached)
{
    const Hardpoints *hardpoints = &cached->hardpoints;
    if ((double)cached->model->top_speed <= SLOWEST_TRAILED) {
        return;
    }
    for (uint32_t i = 0; i < hardpoints->trail_count; i++) {
        const Nozzle *nozzle = &hardpoints->nozzles[hardpoints->trail_nozzles[i]];
        DVec3 mouth = dvec3_add_scaled(nozzle->position, nozzle->direction, nozzle->radius);
        double speed = dvec3_length(ship->velocity) / (double)cached->model->top_speed;
        TrailHead head = {
            .kind = TRAIL_ENGINE,
            .key = (uint64_t)ship->handle * HARDPOINTS_MAX_TRAILS + i,
            .position = pose_to_world(pose, mouth),
            .radius = 1.15 * nozzle->radius,
            .strength = sqrt(ships_engine_burn(ship, nozzle->part)) * ease(0.03, 0.4, speed),
            .colour = rgb_deepen(rgb_mix(rgb_full(ship->team_colour), PALE_EXHAUST, 0.3)),
        };
        trails_extend(effects->trails, &head, effects_time(effects));
    }
}

static void smoke_from_part(Effects *effects, const ViewShip *ship, const Pose *pose,
                            const ViewPart *part, float fraction, double seconds)
{
    Particles *particles = &effects->particles;
    const Solid *solid = &part->solid;
    double size = 0.42 * pow((double)solid->radius, 0.75);
    double rate = scalar_clamp(0.35 * dvec3_length(ship->velocity) / size, 5, 50) *
                  (1 - 0.6 * (double)fraction);
    for (uint32_t n = particles_occurrences(particles, rate, seconds); n > 0; n--) {
        // The wound is on the part's skin, and always in the same place.
        DVec3 wound =
            dvec3_lerp(dvec3_from_float(solid->centre),
                       dvec3_from_float(solid->vertices[ship->handle % solid->vertex_count]), 0.75);
        double earlier = seconds * random_unit(&particles->random);
        Site site = {dvec3_add_scaled(pose_to_world(pose, wound), ship->velocity, -0.4 * earlier),
                     dvec3_scale(ship->velocity, 0.6), size};
        if (particles_are_due(particles, site.position, size)) {
            burst_smoke(particles, site, fraction < SMOKING_FRACTION / 2);
        }
    }
}

static void smoke(Effects *effects, const ViewShip *ship, const Pose *pose, const ViewModel *model,
                  double seconds)
{
    uint32_t smoking = 0;
    for (uint32_t i = 0; i < model->part_count && smoking < MOST_SMOKING_PARTS; i++) {
        const ViewPart *part = &model->parts[i];
        bool has_fuel = part->system == SYSTEM_ENGINE || part->system == SYSTEM_REACTOR;
        bool is_solid = part->system == SYSTEM_HULL || part->system == SYSTEM_TURRET;
        float limit = has_fuel ? SMOKING_FRACTION : is_solid ? SMOKING_FRACTION / 2 : 0;
        if (ship->fractions[i] < limit && view_ship_has_part(ship, i) &&
            part->material != MATERIAL_ROCK) {
            smoke_from_part(effects, ship, pose, part, ship->fractions[i], seconds);
            smoking++;
        }
    }
}

static void trail_shots(Effects *effects, const View *view)
{
    for (uint32_t i = 0; i < view->missile_count; i++) {
        const ViewMissile *missile = &view->missiles[i];
        if (view_missile_is_dormant(missile)) {
            continue;
        }
        const ViewWeapon *weapon = &view->weapons[missile->shot.weapon];
        TrailHead head = {TRAIL_MISSILE,
                          missile->serial,
                          shots_missile_tail(view, missile),
                          0.8 * (double)weapon->size,
                          1,
                          rgb_full(weapon->colour)};
        trails_extend(effects->trails, &head, effects_time(effects));
    }
    for (uint32_t i = 0; i < view->decoy_count; i++) {
        const ViewDecoy *decoy = &view->decoys[i];
        TrailHead head = {TRAIL_DECOY,
                          decoy->serial,
                          view_moving_position(view, decoy->position, decoy->velocity),
                          0.4,
                          scalar_min((double)decoy->life, 1),
                          FIRE_COLOUR};
        trails_extend(effects->trails, &head, effects_time(effects));
    }
}

void effects_advance(Effects *effects, const View *view, const ModelCache *cache, DVec3 viewpoint,
                     double seconds)
{
    effects->particles.viewpoint = viewpoint;
    particles_advance(&effects->particles, seconds);
    breakups_advance(&effects->breakups, &effects->particles, view, cache, seconds);
    for (uint32_t i = 0; i < view->event_count; i++) {
        start(effects, view, &view->events[i]);
    }
    // There are only so many trails, and the ships nearby must get theirs.
    double trail_range = TRAIL_RANGE / sqrt(view->ship_count + 1);
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (view_ship_is_present(ship)) {
            Pose pose = view_ship_pose(view, ship);
            if (dvec3_distance(pose.position, viewpoint) < trail_range) {
                trail_engines(effects, ship, &pose, &cache->models[ship->model]);
            }
            smoke(effects, ship, &pose, view_model_of(view, ship), seconds);
        }
    }
    trail_shots(effects, view);
}

static void show_echoes(const Effects *effects, const DrawLists *lists)
{
    for (uint32_t i = 0; i < u32_min(effects->echoes_added, MOST_ECHOES); i++) {
        const Echo *echo = &effects->echoes[i];
        double age = effects_time(effects) - echo->birth;
        if (age < ECHO_LIFE) {
            PulseShell shell = echo->shell;
            shell.pose.position = dvec3_add_scaled(shell.pose.position, echo->velocity, age);
            shell.brightness = (1 + 1.2 * scene_flash(lists->scene)) * pow(1 - age / ECHO_LIFE, 3);
            pulse_shell_show(&shell, lists->sprites);
        }
    }
}

void effects_show(const Effects *effects, const DrawLists *lists)
{
    refits_show(&effects->refits, lists);
    trails_show(effects->trails, lists->sprites);
    particles_show(&effects->particles, lists->sprites);
    flashes_show(&effects->flashes, lists);
    show_echoes(effects, lists);
}

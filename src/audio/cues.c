#include "audio/cues.h"

#include "view/burning.h"

static const float QUIETEST_GAIN = 0.03F;
static const float SAME_DIRECTION = 0.5F; // a difference in pan
static const double HEAD_RADIUS = 15;     // metres, within which a sound is drawn to the middle

// A gun's sound goes by the damage of one shot, so that modded weapons have one too.
static const float NEEDLE_DAMAGE = 11;
static const float CANNON_DAMAGE = 19;
static const float HEAVY_DAMAGE = 90;
static const double CRACKING_CHARGE = 0.6; // above which a charged gun has a sound of its own

static const float OWN_FIRE_GAIN = 0.45F; // the least, however far off the shot lands
static const float GREAT_SHIP_RADIUS = 30;
static const double HARD_COLLISION_SPEED = 40;

// What makes a passing sound: how near it comes, and how long before that its sound starts.
typedef struct Passing {
    Sound sound;
    double distance;
    double warning;
} Passing;

static const Passing BOLT_PASSING = {SOUND_BOLT_PASSING, 30, 0.05};
static const Passing SHIP_PASSING = {SOUND_SHIP_PASSING, 90, 0.35};
static const double SLOWEST_PASSING = 70;

bool cue_outranks(const Cue *cue, const Cue *other)
{
    return cue->priority != other->priority ? cue->priority > other->priority
                                            : cue->gain > other->gain;
}

// Of two cues for one sound from much the same direction, only the stronger is kept.
static void add_cue(CueList *list, Cue cue)
{
    if (cue.gain < QUIETEST_GAIN) {
        return;
    }
    Cue *weakest = list->cues;
    for (Cue *other = list->cues; other < list->cues + list->count; other++) {
        if (other->sound == cue.sound && fabsf(other->pan - cue.pan) < SAME_DIRECTION) {
            *other = cue_outranks(&cue, other) ? cue : *other;
            return;
        }
        weakest = cue_outranks(weakest, other) ? other : weakest;
    }
    if (list->count < CUE_LIMIT) {
        list->cues[list->count++] = cue;
    } else if (cue_outranks(&cue, weakest)) {
        *weakest = cue;
    }
}

void cues_add_in_cockpit(CueList *list, Sound sound, Priority priority)
{
    add_cue(list, (Cue){.sound = sound, .priority = priority, .gain = 1});
}

void cues_add_warning_from(CueList *list, Sound sound, float pan)
{
    add_cue(list, (Cue){sound, PRIORITY_WARNING, 1, pan});
}

static Cue placed(Sound sound, Priority priority, const Pose *listener, DVec3 position)
{
    DVec3 local = pose_to_local(listener, position);
    double distance = dvec3_length(local);
    double reach = (double)SOUND_RECIPES[sound].reach;
    return (Cue){sound, priority, (float)(reach / (reach + distance)),
                 (float)(local.x / (distance + HEAD_RADIUS))};
}

// A beam has a sound that lasts, in beam_tone.c, and none for each strike.
static Sound shot_sound(const ViewWeapon *weapon, double charge)
{
    if (weapon->kind != WEAPON_BOLT) {
        return weapon->kind == WEAPON_BEAM ? SOUND_COUNT : SOUND_LAUNCH;
    }
    if (charge > CRACKING_CHARGE) {
        return SOUND_CHARGED_GUN;
    }
    if (weapon->damage < CANNON_DAMAGE) {
        return weapon->damage < NEEDLE_DAMAGE ? SOUND_NEEDLE_GUN : SOUND_CANNON;
    }
    return weapon->damage < HEAVY_DAMAGE ? SOUND_HEAVY_GUN : SOUND_SIEGE_GUN;
}

static Sound hit_sound(const Event *hit)
{
    if (view_hit_glances(hit)) {
        return SOUND_RICOCHET;
    }
    return hit->part_damage > 0 ? SOUND_HULL_HIT : SOUND_SHIELD_HIT;
}

// A big ship that leaves hulks keeps its great blast for when they part.
static Sound death_sound(const View *view, const ViewEvent *death)
{
    const ViewWreck *first = burning_first_piece(view, death->event.ship);
    if (first && burning_befell(view, first)) {
        return SOUND_HULL_GROAN;
    }
    return death->has_ship && view->models[death->model].radius > GREAT_SHIP_RADIUS
               ? SOUND_GREAT_EXPLOSION
               : SOUND_EXPLOSION;
}

// SOUND_COUNT for an event that makes no sound in space.
static Sound event_sound(const View *view, const ViewEvent *view_event)
{
    const Event *event = &view_event->event;
    bool has_weapon = event->weapon < view->weapon_count;
    switch (event->type) {
    case EVENT_SHOT:
        return has_weapon ? shot_sound(&view->weapons[event->weapon], event->amount) : SOUND_COUNT;
    case EVENT_HIT:
        return hit_sound(event);
    case EVENT_WRECK_HIT:
        return SOUND_WRECK_HIT;
    case EVENT_PART_LOST:
        return SOUND_TEARING;
    case EVENT_PART_RESTORED:
        return SOUND_REFIT;
    case EVENT_COLLISION:
        return SOUND_COLLISION;
    case EVENT_PART_DESTROYED:
        return SOUND_BURST;
    case EVENT_BURST:
        return has_weapon && view->weapons[event->weapon].kind == WEAPON_TORPEDO ? SOUND_EXPLOSION
                                                                                 : SOUND_BURST;
    case EVENT_DESTROYED:
        return death_sound(view, view_event);
    case EVENT_ESCAPED:
    case EVENT_ARRIVED:
        return SOUND_JUMP;
    case EVENT_DECOY:
        return SOUND_DECOY;
    case EVENT_PULSE:
        return SOUND_PULSE;
    default:
        return SOUND_COUNT;
    }
}

static void add_event(CueList *list, const View *view, const Pose *listener,
                      const ViewEvent *view_event)
{
    const Event *event = &view_event->event;
    Sound sound = event_sound(view, view_event);
    if (sound == SOUND_COUNT) {
        return;
    }
    ShipHandle own = view->cockpit.ship;
    bool is_own = own != NO_SHIP && event->type != EVENT_BURST &&
                  (event->ship == own || view_is_collision_of(event, own));
    // The player is to hear what their own fire does, or fails to do.
    bool is_own_fire =
        own != NO_SHIP && event->other == own &&
        (sound == SOUND_RICOCHET || sound == SOUND_WRECK_HIT || sound == SOUND_TEARING);
    Priority priority =
        event->type == EVENT_DESTROYED || is_own_fire ? PRIORITY_BATTLE : PRIORITY_BACKGROUND;
    Cue cue = placed(sound, is_own ? PRIORITY_OWN_SHIP : priority, listener, event->position);

    // What happens to the player's ship comes through its hull, wherever the camera is, and a hit
    // is heard from the side that it came from.
    if (is_own) {
        cue.gain = 1;
        if (event->type == EVENT_HIT) {
            cue.pan = (float)-quat_unrotate(listener->orientation, event->direction).x;
        }
    }
    if (event->type == EVENT_COLLISION) {
        cue.gain *= (float)scalar_clamp(event->amount / HARD_COLLISION_SPEED, 0.15, 1);
    }
    if (is_own_fire) {
        cue.gain = float_max(cue.gain, OWN_FIRE_GAIN);
    }
    add_cue(list, cue);
    if (sound == SOUND_TEARING) {
        Cue hiss = placed(SOUND_VENTING, cue.priority, listener, event->position);
        hiss.gain = is_own ? 1 : hiss.gain;
        add_cue(list, hiss);
    }
}

// The secondary blasts and the great one that fell due in the last `seconds`.
static void add_burning(CueList *list, const View *view, const Pose *listener,
                        const ViewWreck *wreck, double seconds)
{
    double age = burning_age(view, wreck);
    if (burning_progress(age - seconds) >= 1 || !burning_befell(view, wreck) ||
        burning_first_piece(view, wreck->from) != wreck) {
        return;
    }
    Pose pose = view_wreck_pose(view, wreck);
    for (uint32_t blast = burning_blasts_by(age - seconds); blast < burning_blasts_by(age);
         blast++) {
        DVec3 position = pose_to_world(&pose, burning_blast_point(view, wreck, blast));
        add_cue(list, placed(SOUND_SECONDARY_BLAST, PRIORITY_BACKGROUND, listener, position));
    }
    if (burning_progress(age) >= 1) {
        add_cue(list, placed(SOUND_BACK_BREAKING, PRIORITY_BATTLE, listener, pose.position));
        add_cue(list, placed(SOUND_VENTING, PRIORITY_BACKGROUND, listener, pose.position));
    }
}

// Sounds once for each pass: in the frame in which the time left to its nearest point drops below
// the warning.
static void add_passing(CueList *list, const Passing *passing, const Pose *listener, DVec3 position,
                        DVec3 relative_velocity, double seconds)
{
    double speed_squared = dvec3_length_squared(relative_velocity);
    if (speed_squared < SLOWEST_PASSING * SLOWEST_PASSING) {
        return;
    }
    DVec3 offset = dvec3_sub(position, listener->position);
    double time_left = -dvec3_dot(offset, relative_velocity) / speed_squared;
    DVec3 nearest = dvec3_add_scaled(position, relative_velocity, time_left);
    if (time_left < passing->warning && time_left + seconds >= passing->warning &&
        dvec3_distance(nearest, listener->position) < passing->distance) {
        add_cue(list, placed(passing->sound, PRIORITY_BATTLE, listener, nearest));
    }
}

void cues_add_battle(CueList *list, const View *view, const Pose *listener, double seconds)
{
    for (uint32_t i = 0; i < view->event_count; i++) {
        add_event(list, view, listener, &view->events[i]);
    }
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        add_burning(list, view, listener, &view->wrecks[i], seconds);
    }
    const ViewShip *own = view_own_ship(view);
    DVec3 own_velocity = own ? own->velocity : DVEC3_ZERO;
    for (uint32_t i = 0; i < view->bolt_count; i++) {
        const ViewBolt *bolt = &view->bolts[i];
        if (bolt->owner != view->cockpit.ship) {
            add_passing(list, &BOLT_PASSING, listener,
                        view_moving_position(view, bolt->position, bolt->velocity),
                        dvec3_sub(bolt->velocity, own_velocity), seconds);
        }
    }
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (ship != own && view_ship_is_present(ship)) {
            add_passing(list, &SHIP_PASSING, listener, view_ship_pose(view, ship).position,
                        dvec3_sub(ship->velocity, own_velocity), seconds);
        }
    }
}

#include "audio/alerts.h"

// Seconds between beeps.
static const double LOCK_BEEP_SLOWEST = 0.3;
static const double LOCK_BEEP_FASTEST = 0.09;
static const double LOCK_WARNING_INTERVAL = 1.6;
static const double MISSILE_BEEP_SLOWEST = 0.6;
static const double MISSILE_BEEP_FASTEST = 0.12;
static const double QUIET_SECONDS = 3;  // with no hit on a side, before its alarms can sound again
static const double MISSILE_FAR = 1200; // metres, at which the warning is slowest

// A great battle has some ten radio calls a second, and the HUD shows few but the wingmen's.
static bool is_call_for_pilot(const View *view, const Event *event)
{
    for (uint32_t i = 0; event->type == EVENT_RADIO && i < view->report.wingman_count; i++) {
        if (view->report.wingmen[i] == handle_index(event->ship)) {
            return true;
        }
    }
    const ViewShip *speaker = event->type == EVENT_RADIO ? view_find_ship(view, event->ship) : NULL;
    return event->type == EVENT_MESSAGE ||
           (speaker && speaker->has_callsign && event->ship != view->cockpit.ship);
}

static void tell_of_event(const View *view, const Event *event, CueList *list)
{
    bool to_own = event->ship == view->cockpit.ship;
    bool by_own = event->other == view->cockpit.ship && !to_own;
    if (event->type == EVENT_HIT && by_own && !view_hit_glances(event)) {
        cues_add_in_cockpit(list, SOUND_HIT_CONFIRMED, PRIORITY_OWN_SHIP);
    } else if (event->type == EVENT_DESTROYED && by_own) {
        cues_add_in_cockpit(list, SOUND_KILL_CONFIRMED, PRIORITY_WARNING);
    } else if (event->type == EVENT_PART_DESTROYED && to_own) {
        cues_add_in_cockpit(list, SOUND_DAMAGE_WARNING, PRIORITY_WARNING);
    } else if (event->type == EVENT_REARMED && to_own) {
        cues_add_in_cockpit(list, SOUND_REARMED, PRIORITY_OWN_SHIP);
    } else if (event->type == EVENT_EJECTED && to_own) {
        cues_add_in_cockpit(list, SOUND_LAUNCH, PRIORITY_WARNING);
    } else if (is_call_for_pilot(view, event)) {
        cues_add_in_cockpit(list, SOUND_RADIO, PRIORITY_BATTLE);
    }
}

// Each alarm sounds as an attack on a side begins, and not for every bolt of it.
static void tell_of_hit(Alerts *alerts, const View *view, const Event *hit, CueList *list)
{
    static const float pans[SIDE_COUNT + 1] = {[SIDE_LEFT] = -1, [SIDE_RIGHT] = 1};
    if (hit->type != EVENT_HIT || hit->ship != view->cockpit.ship ||
        hit->shield_damage + hit->part_damage == 0) {
        return;
    }
    uint32_t side = u32_min(hit->side, SIDE_ALL);
    double now = view_time(view);
    if (now >= alerts->next_fire_alarms[side]) {
        cues_add_warning_from(list, side == SIDE_REAR ? SOUND_UNDER_FIRE_ASTERN : SOUND_UNDER_FIRE,
                              pans[side]);
    }
    alerts->next_fire_alarms[side] = now + QUIET_SECONDS;
    if (hit->part_damage > 0) {
        if (now >= alerts->next_breach_alarms[side]) {
            cues_add_warning_from(list, SOUND_SHIELD_DOWN, pans[side]);
        }
        alerts->next_breach_alarms[side] = now + QUIET_SECONDS;
    }
}

static void tell_of_lock(Alerts *alerts, const View *view, CueList *list)
{
    double lock = (double)view->cockpit.target.lock;
    if (lock >= 1 && !alerts->locked) {
        cues_add_in_cockpit(list, SOUND_LOCKED, PRIORITY_WARNING);
    } else if (lock > 0 && lock < 1 && view_time(view) >= alerts->next_lock_beep) {
        cues_add_in_cockpit(list, SOUND_LOCKING, PRIORITY_OWN_SHIP);
        alerts->next_lock_beep =
            view_time(view) + scalar_lerp(LOCK_BEEP_SLOWEST, LOCK_BEEP_FASTEST, lock);
    }
    alerts->locked = lock >= 1;
}

static void tell_of_threat(Alerts *alerts, const View *view, CueList *list)
{
    double now = view_time(view);
    double distance = dvec3_length(view->cockpit.threat);
    if (distance > 0) {
        double interval = scalar_lerp(MISSILE_BEEP_FASTEST, MISSILE_BEEP_SLOWEST,
                                      scalar_min(distance / MISSILE_FAR, 1));
        alerts->next_threat_beep = scalar_min(alerts->next_threat_beep, now + interval);
        if (now >= alerts->next_threat_beep) {
            cues_add_in_cockpit(list, SOUND_MISSILE_WARNING, PRIORITY_WARNING);
            alerts->next_threat_beep = now + interval;
        }
    } else if (view->cockpit.being_locked && now >= alerts->next_threat_beep) {
        cues_add_in_cockpit(list, SOUND_LOCK_WARNING, PRIORITY_WARNING);
        alerts->next_threat_beep = now + LOCK_WARNING_INTERVAL;
    }
}

const ViewEvent *alerts_radio_call(const View *view)
{
    for (uint32_t i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i].event;
        if (event->type == EVENT_RADIO && event->amount > 0 && is_call_for_pilot(view, event)) {
            return &view->events[i];
        }
    }
    return NULL;
}

void alerts_update(Alerts *alerts, const View *view, CueList *list)
{
    if (view->cockpit.ship == NO_SHIP) {
        return;
    }
    for (uint32_t i = 0; i < view->event_count; i++) {
        tell_of_event(view, &view->events[i].event, list);
        tell_of_hit(alerts, view, &view->events[i].event, list);
    }
    if (view_own_ship(view)) {
        tell_of_lock(alerts, view, list);
        tell_of_threat(alerts, view, list);
    }
    if (view->report.outcome != alerts->outcome && view->report.outcome != VIEW_UNDECIDED) {
        Sound sound = view->report.outcome == VIEW_VICTORY ? SOUND_VICTORY : SOUND_DEFEAT;
        cues_add_in_cockpit(list, sound, PRIORITY_WARNING);
    }
    alerts->outcome = view->report.outcome;
}

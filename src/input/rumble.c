#include "input/rumble.h"

#define HARDEST_COLLISION_SPEED 50.0 // metres a second

static Rumble rumble_of(const Event *event, ShipHandle own)
{
    if (view_is_collision_of(event, own)) {
        double strength = scalar_min(event->amount / HARDEST_COLLISION_SPEED, 1);
        return (Rumble){strength, strength, 0.35};
    }
    if (event->ship != own) {
        return (Rumble){0};
    }
    switch (event->type) {
    case EVENT_SHOT:
        return (Rumble){0, 0.25, 0.06};
    case EVENT_HIT:
        return event->part_damage > 0 ? (Rumble){0.8, 0.5, 0.2} : (Rumble){0.35, 0.3, 0.12};
    case EVENT_PULSE:
        return (Rumble){0.6, 0.2, 0.3};
    case EVENT_PART_LOST:
        return (Rumble){1, 0.7, 0.45};
    case EVENT_DESTROYED:
        return (Rumble){1, 1, 0.9};
    default:
        return (Rumble){0};
    }
}

static Rumble strongest(Rumble a, Rumble b)
{
    return (Rumble){scalar_max(a.heavy, b.heavy), scalar_max(a.light, b.light),
                    scalar_max(a.seconds, b.seconds)};
}

Rumble rumble_for(const View *view)
{
    Rumble sum = {0};
    for (uint32_t i = 0; i < view->event_count && view->cockpit.ship != NO_SHIP; i++) {
        sum = strongest(sum, rumble_of(&view->events[i].event, view->cockpit.ship));
    }
    return sum;
}

Rumble rumble_mix(RumbleMixer *mixer, Rumble added, double seconds)
{
    Rumble sum = added;
    Rumble *shortest = &mixer->voices[0];
    for (int i = 0; i < RUMBLE_VOICES; i++) {
        Rumble *voice = &mixer->voices[i];
        voice->seconds -= seconds;
        if (voice->seconds <= 0) {
            *voice = (Rumble){0};
        }
        sum = strongest(sum, *voice);
        shortest = voice->seconds < shortest->seconds ? voice : shortest;
    }
    if (added.seconds > shortest->seconds) {
        *shortest = added;
    }
    return sum;
}

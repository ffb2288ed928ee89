#include "ai/radio.h"

enum {
    PILOT_QUIET_TICKS = 12 * TICKS_PER_SECOND,
    WING_QUIET_TICKS = 4 * TICKS_PER_SECOND
};

// What the player must hear to follow the battle, or has asked to hear.
static bool cue_is_urgent(RadioCue cue)
{
    return cue == CUE_BROKEN || cue == CUE_RALLIED ||
           (cue >= CUE_JUMPING && cue <= CUE_RESUPPLYING);
}

static uint32_t voice_for(const AiDefinitions *definitions, const Mind *mind, RadioCue cue)
{
    uint32_t voice = ai_find_voice(definitions, definitions->profiles[mind->profile].voice);
    if (voice == NO_VOICE || definitions->voices[voice].cues[cue].count == 0) {
        voice = ai_find_voice(definitions, DEFAULT_VOICE);
    }
    return voice != NO_VOICE && definitions->voices[voice].cues[cue].count > 0 ? voice : NO_VOICE;
}

void radio_say(const Pilot *pilot, RadioCue cue, ShipHandle about)
{
    Mind *mind = pilot->mind;
    const PilotsSetup *setup = &pilot->pilots->setup;
    WingMind *wing = mind->wing == NO_WING ? NULL : &pilot->pilots->wings[mind->wing - 1];
    bool quiet = pilot->tick < mind->radio_tick || (wing && pilot->tick < wing->radio_tick);
    if (quiet && !cue_is_urgent(cue)) {
        return;
    }
    mind->radio_tick = pilot->tick + PILOT_QUIET_TICKS;
    if (wing) {
        wing->radio_tick = pilot->tick + WING_QUIET_TICKS;
    }
    mind->radio_turn++;

    uint32_t voice = voice_for(setup->definitions, mind, cue);
    if (voice == NO_VOICE || setup->silent) {
        return;
    }
    events_add(&pilot->world->events,
               (Event){
                   .type = EVENT_RADIO,
                   .ship = world_handle_of(pilot->world, pilot->ship),
                   .other = about,
                   .code = cue,
                   .weapon = voice,
                   .part = mind->radio_turn % setup->definitions->voices[voice].cues[cue].count,
                   .position = pilot->ship->body.position,
               });
}

const char *pilots_radio_text(const AiDefinitions *definitions, const Event *event)
{
    if (event->weapon >= definitions->voice_count || event->code >= CUE_COUNT) {
        return "";
    }
    const RadioLines *lines = &definitions->voices[event->weapon].cues[event->code];
    return event->part < lines->count ? lines->lines[event->part] : "";
}

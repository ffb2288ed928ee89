#include "ai/radio.h"

#include <float.h>
#include <string.h>

enum {
    PILOT_QUIET_TICKS = 12 * TICKS_PER_SECOND,
    WING_QUIET_TICKS = 4 * TICKS_PER_SECOND
};

// What the player must hear to follow the battle, or has asked to hear.
static bool cue_is_urgent(RadioCue cue)
{
    return cue == CUE_BROKEN || cue == CUE_RALLIED ||
           (cue >= CUE_JUMPING && cue <= CUE_RESUPPLYING) ||
           (cue >= CUE_MOVING && cue <= CUE_MOURNING);
}

static uint32_t voice_of(const AiDefinitions *definitions, const Mind *mind)
{
    return mind->persona.voice > 0
               ? mind->persona.voice - 1U
               : ai_find_voice(definitions, definitions->profiles[mind->profile].voice);
}

// The nearest named pilot of the ship's team who is flying, other than in it or in `except`.
static const Ship *nearest_friend(const Pilots *pilots, const World *world, const Ship *ship,
                                  ShipHandle except)
{
    const Ship *nearest = NULL;
    double least = DBL_MAX;
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        const Ship *other = &world->ships[slot];
        if (pilots->minds[slot].persona.named && other != ship && other->team == ship->team &&
            pilot_is_flying(pilots, world, slot) && world_handle_of(world, other) != except) {
            double distance = dvec3_distance_squared(other->body.position, ship->body.position);
            nearest = distance < least ? other : nearest;
            least = scalar_min(least, distance);
        }
    }
    return nearest;
}

// From the pilot's turn on, the first line for which there is everybody whom it names.
static bool choose_line(const RadioLines *lines, uint32_t turn, Event *call)
{
    for (uint32_t i = 0; i < lines->count; i++) {
        call->part = (turn + i) % lines->count;
        const char *line = lines->lines[call->part];
        if ((call->other != NO_SHIP || !strstr(line, RADIO_NAME_MARKS[RADIO_NAME_OTHER])) &&
            (call->other_part != NO_SHIP || !strstr(line, RADIO_NAME_MARKS[RADIO_NAME_FRIEND]))) {
            return true;
        }
    }
    return false;
}

static void add_call(const Pilot *pilot, RadioCue cue, ShipHandle about)
{
    const AiDefinitions *definitions = pilot->pilots->setup.definitions;
    const Mind *mind = pilot->mind;
    const Ship *friend = mind->persona.named
                             ? nearest_friend(pilot->pilots, pilot->world, pilot->ship, about)
                             : NULL;
    Event call = {
        .type = EVENT_RADIO,
        .ship = world_handle_of(pilot->world, pilot->ship),
        .other = about,
        .other_part = pilot_handle_of(pilot, friend),
        .code = cue,
        .position = pilot->ship->body.position,
    };
    uint32_t voices[] = {voice_of(definitions, mind), ai_find_voice(definitions, DEFAULT_VOICE)};
    for (size_t i = 0; i < COUNT_OF(voices); i++) {
        if (voices[i] != NO_VOICE &&
            choose_line(&definitions->voices[voices[i]].cues[cue], mind->radio_turn, &call)) {
            // Borrowed words are still said in the pilot's own way.
            const RadioVoice *own = &definitions->voices[voices[voices[0] == NO_VOICE]];
            call.weapon = voices[i];
            call.amount = own->pitch;
            call.side = own->pace;
            events_add(&pilot->world->events, call);
            return;
        }
    }
}

void radio_say(const Pilot *pilot, RadioCue cue, ShipHandle about)
{
    Mind *mind = pilot->mind;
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
    if (!pilot->pilots->setup.silent) {
        add_call(pilot, cue, about);
    }
}

// The friend who is nearest to the ship says something about it.
static bool remark_on(Pilots *pilots, World *world, const Ship *ship, RadioCue cue)
{
    const Ship *friend = nearest_friend(pilots, world, ship, NO_SHIP);
    if (friend) {
        Pilot pilot = pilot_in(pilots, world, world_index_of(world, friend));
        radio_say(&pilot, cue, world_handle_of(world, ship));
    }
    return friend != NULL;
}

static bool has_ejected(const World *world, ShipHandle ship)
{
    for (uint32_t i = world->events.count; i-- > 0;) {
        if (world->events.events[i].type == EVENT_EJECTED && world->events.events[i].ship == ship) {
            return true;
        }
    }
    return false;
}

bool radio_tell_of_kill(Pilots *pilots, World *world, const Event *loss)
{
    const Ship *lost = world_find_ship(world, loss->ship);
    const Ship *killer = world_find_ship(world, loss->other);
    const Mind *mind = &pilots->minds[handle_index(loss->ship)];
    if (killer && teams_are_hostile(killer->team, lost->team) &&
        mind_has(&pilots->minds[handle_index(loss->other)], MIND_PERSON)) {
        remark_on(pilots, world, killer, CUE_PRAISE);
    }
    if (!mind->persona.named && !mind_has(mind, MIND_PERSON)) {
        return false;
    }
    bool ejected = has_ejected(world, loss->ship);
    if (!mind_has(mind, MIND_PERSON)) {
        Pilot pilot = pilot_in(pilots, world, handle_index(loss->ship));
        radio_say(&pilot, ejected ? CUE_EJECTING : CUE_LAST_WORDS, loss->other);
    }
    return remark_on(pilots, world, lost, ejected ? CUE_POD_SEEN : CUE_MOURNING);
}

const char *pilots_radio_text(const AiDefinitions *definitions, const Event *event)
{
    if (event->weapon >= definitions->voice_count || event->code >= CUE_COUNT) {
        return "";
    }
    const RadioLines *lines = &definitions->voices[event->weapon].cues[event->code];
    return event->part < lines->count ? lines->lines[event->part] : "";
}

ShipHandle pilots_radio_subject(const Event *event, RadioName name)
{
    return name == RADIO_NAME_SELF    ? event->ship
           : name == RADIO_NAME_OTHER ? event->other
                                      : event->other_part;
}

void pilots_radio_fill(const char *line, const char *const names[RADIO_NAME_COUNT], char *text,
                       size_t size)
{
    text[0] = '\0';
    while (*line) {
        const char *words = line;
        size_t length = strcspn(line + 1, "{") + 1;
        for (RadioName name = 0; name < RADIO_NAME_COUNT && words == line; name++) {
            if (strncmp(line, RADIO_NAME_MARKS[name], strlen(RADIO_NAME_MARKS[name])) == 0) {
                words = names[name];
                length = strlen(RADIO_NAME_MARKS[name]);
            }
        }
        text_append(text, size, "%.*s", (int)(words == line ? length : strlen(words)), words);
        line += length;
    }
}

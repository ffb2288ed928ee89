#include "ai/pilots.h"

#include <string.h>

#include "ai/morale.h"
#include "ai/orders.h"
#include "ai/pilot.h"
#include "core/memory.h"

static const uint64_t MIND_STREAMS = 0x70696C6F74ULL << 24U; // apart from the world's own streams
static const double FIRST_SCAN_RADIUS = 400;                 // small, as the battle may be crowded
static const double FIRST_SEARCH = 3000; // metres ahead, for a pilot who sees no enemy
static const double FIRST_LAUNCH_SECONDS = 2;

Pilots *pilots_create(const World *world, const PilotsSetup *setup)
{
    const Catalogue *catalogue = world->catalogue;
    Pilots *pilots = MEMORY_NEW(MEMORY_AI, Pilots, 1);
    pilots->setup = *setup;
    pilots->mind_count = world->ship_count;
    pilots->minds = MEMORY_NEW(MEMORY_AI, Mind, world->ship_count);
    pilots->wings = MEMORY_NEW(MEMORY_AI, WingMind, world->ship_count);
    pilots->airframes = MEMORY_NEW(MEMORY_AI, Airframe, catalogue->class_count);
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        pilots->airframes[i] = airframe_of(catalogue, &catalogue->classes[i], setup->definitions);
    }
    return pilots;
}

void pilots_destroy(Pilots *pilots)
{
    if (pilots) {
        memory_free(pilots->minds);
        memory_free(pilots->wings);
        memory_free(pilots->airframes);
        memory_free(pilots);
    }
}

static const char *profile_name(const Pilots *pilots, const Mind *mind)
{
    return pilots->setup.definitions->profiles[mind->profile].name;
}

bool pilots_can_convert(const Pilots *pilots, const AiDefinitions *definitions, Error *error)
{
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        const Mind *mind = &pilots->minds[slot];
        if (mind_has(mind, MIND_SEATED) &&
            ai_find_profile(definitions, profile_name(pilots, mind)) == NO_PROFILE) {
            return FAIL(error, "the pilot \"%s\" is in use, and is missing",
                        profile_name(pilots, mind));
        }
    }
    return true;
}

// As a Persona holds it.
static uint16_t voice_number(const AiDefinitions *definitions, const char *name)
{
    uint32_t voice = name ? ai_find_voice(definitions, name) : NO_VOICE;
    return voice == NO_VOICE ? 0 : (uint16_t)(voice + 1);
}

Pilots *pilots_convert(const Pilots *pilots, const World *world, const AiDefinitions *definitions)
{
    ASSERT(world->ship_count == pilots->mind_count);
    PilotsSetup setup = pilots->setup;
    setup.definitions = definitions;
    Pilots *converted = pilots_create(world, &setup);
    converted->wing_count = pilots->wing_count;
    memcpy(converted->wings, pilots->wings, pilots->wing_count * sizeof(WingMind));
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        Mind *mind = &converted->minds[slot];
        *mind = pilots->minds[slot];
        if (mind_has(mind, MIND_SEATED)) {
            mind->profile = (uint16_t)ai_find_profile(definitions, profile_name(pilots, mind));
            mind->target_part = 0; // parts may have changed places
        }
        if (mind->persona.voice > 0) {
            mind->persona.voice = voice_number(
                definitions, pilots->setup.definitions->voices[mind->persona.voice - 1].name);
        }
    }
    return converted;
}

static Course coasting(const Ship *ship)
{
    return (Course){
        .facing = body_forward(&ship->body),
        .velocity = ship->body.velocity,
        .flags = COURSE_SLIDE,
    };
}

void pilots_seat(Pilots *pilots, const World *world, uint32_t slot, const Seating *seating)
{
    const AiDefinitions *definitions = pilots->setup.definitions;
    ASSERT(slot < pilots->mind_count && seating->wing <= pilots->mind_count);
    ASSERT(seating->profile < definitions->profile_count);
    const Ship *ship = &world->ships[slot];
    uint32_t tick = world->clock.tick;
    double morale =
        seating->morale < 0 ? definitions->profiles[seating->profile].morale : seating->morale;
    Mind *mind = &pilots->minds[slot];
    *mind = (Mind){
        .input = input_released(ship->input),
        .flags = (uint16_t)(MIND_SEATED | (mind->flags & MIND_PERSON)),
        .profile = (uint16_t)seating->profile,
        .persona = {.voice = voice_number(definitions, seating->voice),
                    .experience = (uint8_t)scalar_round(seating->experience * FULL_EXPERIENCE, 0,
                                                        FULL_EXPERIENCE),
                    .named = seating->named},
        .random = random_seeded(pilots->setup.seed, MIND_STREAMS + world_handle_of(world, ship)),
        .course = coasting(ship),
        .search = body_to_world(&ship->body, dvec3_scale(DVEC3_FORWARD, FIRST_SEARCH)),
        .morale = morale,
        .temper = morale,
        .band = (uint8_t)morale_band(morale),
        .scan_radius = FIRST_SCAN_RADIUS,
        .wing = seating->wing,
        .place = seating->place,
        .pattern = PATTERN_REGROUP,
        .contact_tick = tick,

        .launch_tick = tick + ticks_from_seconds(FIRST_LAUNCH_SECONDS),
    };
    mind->radio_turn = (uint16_t)random_below(&mind->random, UINT16_MAX);
    while (pilots->wing_count < seating->wing) {
        pilots->wings[pilots->wing_count++] = (WingMind){0};
    }
}

void pilots_set_person(Pilots *pilots, uint32_t slot, bool person)
{
    Mind *mind = &pilots->minds[slot];
    if (person && !mind_has(mind, MIND_PERSON)) {
        // Whatever the AI was set on must not go on by itself when the seat comes back to it.
        mind->input = input_released(mind->input);
        if (mind_is_leaving(mind)) {
            orders_replace(mind, ORDER_ENGAGE_AT_WILL, NO_SHIP);
        }
        mind->journey.stage = JOURNEY_NOT_BEGUN;
        mind->resolve = RESOLVE_NONE;
        mind->rout = 0;
        mind->stalemate = 0;
        mind->futility = 0;
        mind->torpedo = 0;
        mind->task = (Task){0};
        mind->supplier = NO_SHIP;
        mind->target = NO_SHIP;
        mind->menace = NO_SHIP;
    }
    mind_set(mind, MIND_PERSON, person);
}

void pilots_brief(Pilots *pilots, uint32_t slot, Order order, ShipHandle subject)
{
    Mind *mind = &pilots->minds[slot];
    // Hearing the same order again does not bring back a pilot who has lost its nerve.
    bool routed =
        mind->resolve == RESOLVE_JUMP && !mind_has_arrived(mind) && order != ORDER_RETREAT;
    if (!routed || order != mind->order || subject != mind->order_subject) {
        orders_replace(mind, order, subject);
    }
    mind_set(mind, MIND_BRIEFED, true);
}

void pilots_send(Pilots *pilots, uint32_t slot, DVec3 destination, bool jump)
{
    Mind *mind = &pilots->minds[slot];
    if (dvec3_distance_squared(mind->destination, destination) > 0) {
        mind->journey.stage = JOURNEY_NOT_BEGUN;
    }
    mind->destination = destination;
    if (mind_has(mind, MIND_BRIEFED)) {
        mind->post = destination;
    }
    mind_set(mind, MIND_HAS_DESTINATION, true);
    mind_set(mind, MIND_JUMPS_THERE, jump);
}

void pilots_assign(Pilots *pilots, uint32_t slot, const Task *task)
{
    pilots->minds[slot].task = *task;
}

void pilots_sway(Pilots *pilots, World *world, uint32_t slot, double change)
{
    if (pilot_is_flying(pilots, world, slot)) {
        Pilot pilot = pilot_in(pilots, world, slot);
        (change < 0 ? morale_shake : morale_hearten)(&pilot, fabs(change));
    }
}

PilotReport pilots_report(const Pilots *pilots, const World *world, uint32_t slot)
{
    const Mind *mind = &pilots->minds[slot];
    if (!mind_has(mind, MIND_SEATED)) {
        return (PilotReport){0};
    }
    ShipHandle handle = world_handle_of(world, &world->ships[slot]);
    return (PilotReport){
        .seated = true,
        .person = mind_has(mind, MIND_PERSON),
        .briefed = mind_has(mind, MIND_BRIEFED),
        .leader = mind->wing != NO_WING && pilots->wings[mind->wing - 1].leader == handle,
        .profile = mind->profile,
        .wing = mind->wing,
        .place = mind->place,
        .morale = mind->morale,
        .band = (MoraleBand)mind->band,
        .pattern = (Pattern)mind->pattern,
        .resolve = (Resolve)mind->resolve,
        .task = (TaskKind)mind->task.kind,
        .target = mind->target,
        .order = (Order)mind->order,
        .order_subject = mind->order_subject,
        .post = mind->post,
    };
}

void pilots_state(Pilots *pilots, StateArray arrays[PILOTS_STATE_ARRAYS])
{
    arrays[0] = (StateArray){"minds", &MIND_RECORD, pilots->minds, NULL, pilots->mind_count};
    arrays[1] = (StateArray){"wings", &WING_MIND_RECORD, pilots->wings, &pilots->wing_count,
                             pilots->mind_count};
}

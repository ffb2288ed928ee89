#include "ai/peril.h"

static const double DANGEROUS_HULL = 0.8; // below which a pilot knows that the ship may be lost

// How long a pilot needs from then on: a reaction time, and this much more with full nerve.
static const double LINGERING_SECONDS = 1.2;

void peril_note_hit(const Pilot *pilot)
{
    Persona *persona = &pilot->mind->persona;
    if (pilot->ship->systems[SYSTEM_HULL] >= DANGEROUS_HULL) {
        persona->eject_tick = 0;
    } else if (persona->eject_tick == 0) {
        double seconds = pilot->skill.reaction + LINGERING_SECONDS * pilot->skill.nerve;
        persona->eject_tick = pilot->tick + ticks_from_seconds(seconds);
    }
}

bool pilots_ready_to_eject(const Pilots *pilots, const World *world, uint32_t slot)
{
    const Mind *mind = &pilots->minds[slot];
    return mind_has(mind, MIND_SEATED) && !mind_has(mind, MIND_PERSON) &&
           mind->persona.eject_tick != 0 && mind->persona.eject_tick <= world->clock.tick;
}

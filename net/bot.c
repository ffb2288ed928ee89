#include "net/bot.h"

#include "match/mission.h"

void bot_free(Bot *bot)
{
    if (bot->mind) {
        pilots_destroy(bot->mind);
        definitions_release(bot->definitions);
    }
    *bot = (Bot){.seed = bot->seed};
}

static bool knows(const Bot *bot, const Match *match)
{
    return bot->definitions == match_definitions(match) &&
           bot->match_seed == match_setup(match)->seed &&
           bot->ship_count == match_world(match)->ship_count;
}

static void make_mind(Bot *bot, const Match *match)
{
    bot_free(bot);
    bot->definitions = definitions_retain(match_setup(match)->definitions);
    bot->match_seed = match_setup(match)->seed;
    bot->ship_count = match_world(match)->ship_count;
    PilotsSetup setup = {
        .definitions = &bot->definitions->ai,
        .seed = bot->seed,
        .difficulty = DIFFICULTY_NORMAL,
        .silent = true,
    };
    bot->mind = pilots_create(match_world(match), &setup);
}

static ShipInput fly(void *context, const Match *match, const Ship *ship)
{
    Bot *bot = context;
    if (!knows(bot, match)) {
        make_mind(bot, match);
    }
    // Silent pilots change no state: they only ask questions of the world's caches.
    World *world = (World *)match_world(match);
    uint32_t slot = world_index_of(world, ship);
    uint32_t profile = ai_find_profile(&bot->definitions->ai, DEFAULT_PROFILE);
    if (ship->status != SHIP_FLYING || profile == NO_PROFILE) {
        return (ShipInput){0};
    }
    if (bot->ship != world_handle_of(world, ship)) {
        bot->ship = world_handle_of(world, ship);
        pilots_seat(bot->mind, world, slot, &(Seating){profile, MORALE_OF_PROFILE, NO_WING, 0});
    } else if (bot->tick != match_tick(match)) {
        pilots_observe(bot->mind, world);
    }
    if (bot->tick / TICKS_PER_SECOND != match_tick(match) / TICKS_PER_SECOND) {
        mission_brief_pilot(match, bot->mind, slot);
    }
    bot->tick = match_tick(match);
    return pilots_fly(bot->mind, world, slot);
}

Controls bot_controls(Bot *bot)
{
    return (Controls){fly, bot};
}

#include "net/bot.h"

#include "match/mission/mission.h"

enum {
    LONGEST_GAP_TICKS = 12 // that is made up for
};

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

// A pilot does each of its jobs at certain ticks, so it is also flown through those that the bot
// was not shown, with the world as it now stands.
static void catch_up(Bot *bot, World *world, uint32_t slot)
{
    uint32_t now = world->clock.tick;
    uint32_t gap = now - bot->tick;
    for (uint32_t left = gap > 0 && gap <= LONGEST_GAP_TICKS ? gap : 1; left > 0; left--) {
        world->clock.tick = now + 1 - left;
        bot->input = pilots_fly(bot->mind, world, slot);
    }
}

static ShipInput fly(void *context, const Match *match, const Ship *ship)
{
    Bot *bot = context;
    if (!knows(bot, match)) {
        make_mind(bot, match);
    }
    // Silent pilots change none of the state that this copy shares: they only query its caches.
    World world = *match_world(match);
    uint32_t slot = world_index_of(&world, ship);
    uint32_t profile = ai_find_profile(&bot->definitions->ai, DEFAULT_PROFILE);
    if (ship->status != SHIP_FLYING || profile == NO_PROFILE) {
        return (ShipInput){0};
    }
    if (bot->ship != world_handle_of(&world, ship)) {
        bot->ship = world_handle_of(&world, ship);
        pilots_seat(bot->mind, &world, slot,
                    &(Seating){.profile = profile, .morale = MORALE_OF_PROFILE});
    } else if (bot->tick == match_tick(match)) {
        return bot->input;
    } else {
        pilots_observe(bot->mind, &world);
    }
    if (bot->tick / TICKS_PER_SECOND != match_tick(match) / TICKS_PER_SECOND) {
        mission_brief_pilot(match, bot->mind, slot);
    }
    catch_up(bot, &world, slot);
    bot->tick = match_tick(match);
    return bot->input;
}

Controls bot_controls(Bot *bot)
{
    return (Controls){fly, bot};
}

#include "tests/fleet/balance.h"

#include "tools/lab/stand_in.h"

static const char PILOT[] = "veteran";

// Metres.
static const double FIRING_RANGE = 250;
static const double SQUADRON_SPACING = 500;

// Seconds.
static const double FIRING_LIMIT = 60;
static const double BATTLE_LIMIT = 300;
static const double SCENARIO_LIMIT = 600;

const Roster BALANCE_ROSTERS[2] = {
    {{"scout", "interceptor"}, "heavy_fighter", "bomber", "corvette", "frigate"},
    {{"raider", "raider_interceptor"},
     "raider_heavy",
     "raider_bomber",
     "raider_corvette",
     "raider_frigate"},
};

const char *const BALANCE_SCENARIOS[5] = {"dogfight", "fleet_action", "strike", "girders",
                                          "convoy"};

double balance_cost(const Arena *arena, const Lineup *lineup)
{
    double cost = 0;
    for (int i = 0; i < MOST_SQUADRONS && lineup->squadrons[i].class_name; i++) {
        const Squadron *squadron = &lineup->squadrons[i];
        cost += squadron->count * arena_class(arena, squadron->class_name)->cost;
    }
    return cost;
}

Lineup balance_lineup_of(const Arena *arena, const char *class_name, double cost)
{
    return (Lineup){{{class_name, (uint32_t)round(cost / arena_class(arena, class_name)->cost)}}};
}

Lineup balance_mixed_lineup(const Roster *roster, uint32_t mix)
{
    // Frigates, corvettes, bombers, all-round fighters and interceptors.
    static const uint32_t counts[MIX_COUNT][MOST_SQUADRONS] = {
        {1, 1, 9, 19, 0}, {1, 2, 9, 14, 0}, {1, 2, 9, 7, 7}, {1, 3, 9, 9, 0}};
    const char *classes[MOST_SQUADRONS] = {roster->frigate, roster->corvette, roster->bomber,
                                           roster->light_fighters[0], roster->light_fighters[1]};
    Lineup lineup = {0};
    for (int i = 0; i < MOST_SQUADRONS && counts[mix][i] > 0; i++) {
        lineup.squadrons[i] = (Squadron){classes[i], counts[mix][i]};
    }
    return lineup;
}

double balance_steady_fire(Arena *arena, const char *shooter, const char *victim, Side side,
                           bool shields_turned)
{
    static const DVec3 bearings[SIDE_COUNT] = {[SIDE_FRONT] = {0, 0, -1},
                                               [SIDE_REAR] = {0, 0, 1},
                                               [SIDE_LEFT] = {-1, 0, 0},
                                               [SIDE_RIGHT] = {1, 0, 0}};
    arena_clear(arena);
    ScenarioShip *target = arena_add(arena, victim, "blue", PILOT_SCRIPT, DVEC3_ZERO);
    if (shields_turned) {
        target->shield_centre[0] = SHIELD_WAYS[side].x;
        target->shield_centre[1] = SHIELD_WAYS[side].y;
    }
    DVec3 position = dvec3_scale(bearings[side], FIRING_RANGE);
    arena_add(arena, shooter, "red", PILOT_PLAYER, position);
    arena_start(arena, 1);
    arena->frame.piloted[0] = true;
    arena->frame.inputs[0] = (ShipInput){.buttons = BUTTON_FIRE, .target = arena_handle(arena, 0)};
    double first_hit = 0;
    while (ship_is_present(arena_ship(arena, 0)) && arena_seconds(arena) < FIRING_LIMIT) {
        arena_step(arena);
        first_hit = arena_ship(arena, 0)->hit_tick == 0 ? arena_seconds(arena) : first_hit;
    }
    return arena_seconds(arena) - first_hit;
}

static void tally_tick(const Match *match, BattleTally *run)
{
    const World *world = match_world(match);
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.events[i];
        run->with_lost_parts |= event->type == EVENT_PART_LOST;
        run->pulses += event->type == EVENT_PULSE;
        run->with_collisions |= event->type == EVENT_COLLISION;
        if (event->type == EVENT_HIT &&
            ship_class_is_small(world_class_of(world, &world->ships[handle_index(event->other)]))) {
            double points = event->shield_damage + event->part_damage;
            run->damage += points;
            run->pulse_damage += event->weapon == WEAPON_OF_PULSE ? points : 0;
        }
    }
}

// Flies a match to its end. `first_team` is the one whose wins are counted first.
static void tally_match(Match *match, double limit, uint16_t first_team, BattleTally *sum)
{
    BattleTally run = {0};
    StandIn stand_in = stand_in_make(match, match_seat_count(match) > 0 ? PILOT : PILOT_NONE);
    while (match_outcome(match) == OUTCOME_OPEN && match_tick(match) * TICK_SECONDS < limit) {
        Frame frame = stand_in_frame(&stand_in, match);
        match_step(match, &frame);
        tally_tick(match, &run);
    }
    stand_in_free(&stand_in);
    if (match_outcome(match) == OUTCOME_WON) {
        sum->wins[match_winner(match) != first_team]++;
    }
    sum->runs++;
    sum->with_lost_parts += run.with_lost_parts;
    sum->with_collisions += run.with_collisions;
    sum->pulses += run.pulses;
    sum->seconds += match_tick(match) * TICK_SECONDS;
    sum->damage += run.damage;
    sum->pulse_damage += run.pulse_damage;
}

// The squadrons fly abreast, the first in the middle.
static void add_lineup(Arena *arena, const Lineup *lineup, const char *team, double z)
{
    for (int i = 0; i < MOST_SQUADRONS && lineup->squadrons[i].class_name; i++) {
        const Squadron *squadron = &lineup->squadrons[i];
        const ShipClass *ship_class = arena_class(arena, squadron->class_name);
        int place = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        DVec3 position =
            dvec3(place * SQUADRON_SPACING, 0, z + copysign(ship_class->compound.radius, z));
        DVec3 heading = dvec3(0, 0, z > 0 ? -1 : 1);
        ScenarioShip *entry = arena_add(arena, squadron->class_name, team, PILOT, position);
        entry->count = squadron->count;
        entry->orientation = quat_facing(heading, DVEC3_UP);
        entry->velocity = dvec3_scale(heading, ship_class->flight.top_speed);
    }
}

BattleTally balance_battles(Arena *arena, const Lineup lineups[2], double range, uint32_t runs)
{
    BattleTally sum = {0};
    for (uint32_t run = 0; run < runs; run++) {
        uint32_t swapped = run % 2;
        arena_clear(arena);
        add_lineup(arena, &lineups[swapped], "blue", range / 2);
        add_lineup(arena, &lineups[1 - swapped], "red", -range / 2);
        arena_start(arena, run + 1);
        tally_match(arena->match, BATTLE_LIMIT, (uint16_t)(1 + swapped), &sum);
    }
    return sum;
}

BattleTally balance_scenario(const Arena *arena, const char *name, uint32_t runs)
{
    Error error;
    MatchSetup setup = {.definitions = arena->content->definitions,
                        .scenario = content_find_scenario(arena->content, name, &error)};
    ASSERT(setup.scenario);
    BattleTally sum = {0};
    for (setup.seed = 1; setup.seed <= runs; setup.seed++) {
        Match *match = match_create(&setup, &error);
        ASSERT(match);
        tally_match(match, SCENARIO_LIMIT, match_players_team(match), &sum);
        match_destroy(match);
    }
    return sum;
}

#include "tools/lab/fights.h"

#include "match/match.h"
#include "tools/lab/batch.h"

#define NORMAL_QUANTILE_95 1.959964
#define HEADING_SCATTER 0.35 // radians by which a force may start out facing off its enemy

enum {
    OPENING_STREAM = 1
};

typedef struct Fights {
    Pairing *pairings;
    const FightRules *rules;
} Fights;

static const ShipClass *class_of(const Pairing *pairing, uint32_t force)
{
    const Catalogue *catalogue = &pairing->definitions->catalogue;
    return &catalogue->classes[catalogue_find_class(catalogue, pairing->forces[force].class_name)];
}

// Entry `end` of the scenario is the force `end ^ swapped`, and its team is `end + 1`.
static Scenario make_scenario(const Pairing *pairing, const FightRules *rules, uint64_t seed,
                              uint32_t swapped)
{
    static const char *const names[] = {"blue", "red"};
    Random random = random_seeded(seed, OPENING_STREAM);
    double distance = rules->range + class_of(pairing, 0)->compound.radius +
                      class_of(pairing, 1)->compound.radius;
    Scenario scenario = scenario_default();
    scenario.time_limit = rules->time_limit;
    for (uint32_t end = 0; end < 2; end++) {
        const Force *force = &pairing->forces[end ^ swapped];
        DVec3 towards_enemy = dvec3(0, 0, end == 0 ? -1 : 1);
        DVec3 heading = random_in_cone(&random, towards_enemy, HEADING_SCATTER);
        ScenarioShip *entry = scenario_add_ship(&scenario, names[end], force->class_name,
                                                names[end], rules->pilots[end ^ swapped]);
        entry->count = force->count;
        entry->position = dvec3_scale(towards_enemy, -distance / 2);
        entry->orientation = quat_facing(heading, random_direction(&random));
        entry->velocity = dvec3_scale(heading, class_of(pairing, end ^ swapped)->flight.top_speed);
    }
    return scenario;
}

static void tally_match(const Match *match, uint32_t swapped, Tally *tally)
{
    const World *world = match_world(match);
    *tally = (Tally){.runs = 1,
                     .ticks = match_tick(match),
                     .fewest_ticks = match_tick(match),
                     .most_ticks = match_tick(match)};
    if (match_outcome(match) == OUTCOME_WON) {
        tally->wins[(match_winner(match) - 1U) ^ swapped] = 1;
    } else {
        tally->draws = 1;
    }
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        uint32_t force = (ship->team - 1U) ^ swapped;
        tally->fates[force][ship->status]++;
        // Repair may have brought a part back, but the tick until which it was dead remains.
        const PartState *parts = world_parts_of(world, ship);
        for (uint32_t i = 0; i < world_class_of(world, ship)->part_count; i++) {
            tally->parts_lost[force][i] += parts[i].fraction == 0 || parts[i].dead_until > 0;
        }
    }
}

static bool fly_one(const Pairing *pairing, const FightRules *rules, uint64_t seed, Tally *tally,
                    Error *error)
{
    uint32_t swapped = seed % 2 == 0;
    Scenario scenario = make_scenario(pairing, rules, seed, swapped);
    MatchSetup setup = {.definitions = pairing->definitions, .scenario = &scenario, .seed = seed};
    Match *match = match_create(&setup, error);
    scenario_free(&scenario);
    if (!match) {
        return false;
    }
    const Frame nobody_aboard = {0};
    while (match_outcome(match) == OUTCOME_OPEN) {
        match_step(match, &nobody_aboard);
    }
    tally_match(match, swapped, tally);
    match_destroy(match);
    return true;
}

static void add_tally(Tally *sum, const Tally *more)
{
    sum->fewest_ticks =
        sum->runs == 0 ? more->fewest_ticks : u32_min(sum->fewest_ticks, more->fewest_ticks);
    sum->most_ticks = u32_max(sum->most_ticks, more->most_ticks);
    sum->runs += more->runs;
    sum->draws += more->draws;
    sum->ticks += more->ticks;
    for (int force = 0; force < 2; force++) {
        sum->wins[force] += more->wins[force];
        for (int status = 0; status < SHIP_STATUS_COUNT; status++) {
            sum->fates[force][status] += more->fates[force][status];
        }
        for (int part = 0; part < COMPOUND_MAX_PARTS; part++) {
            sum->parts_lost[force][part] += more->parts_lost[force][part];
        }
    }
}

static bool fly_and_add(void *context, uint64_t number, Mutex *lock, Error *error)
{
    const Fights *fights = context;
    const FightRules *rules = fights->rules;
    Pairing *pairing = &fights->pairings[number / rules->runs];
    Tally tally;
    if (!fly_one(pairing, rules, rules->first_seed + number % rules->runs, &tally, error)) {
        return false;
    }
    mutex_lock(lock);
    add_tally(&pairing->tally, &tally);
    mutex_unlock(lock);
    return true;
}

bool fights_fly(Pairing *pairings, size_t count, const FightRules *rules, uint32_t threads,
                Error *error)
{
    Fights fights = {pairings, rules};
    return batch_run(fly_and_add, &fights, (uint64_t)count * rules->runs, threads, error);
}

Estimate fights_estimate(double successes, uint32_t runs)
{
    double share = successes / runs;
    double pull = scalar_square(NORMAL_QUANTILE_95) / runs;
    double middle = (share + pull / 2) / (1 + pull);
    double reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (Estimate){share, scalar_clamp(middle - reach, 0, share),
                      scalar_clamp(middle + reach, share, 1)};
}

Estimate fights_score(const Tally *tally)
{
    return fights_estimate(tally->wins[0] + tally->draws / 2.0, tally->runs);
}

double fights_mean_seconds(const Tally *tally)
{
    return (double)tally->ticks / TICKS_PER_SECOND / tally->runs;
}

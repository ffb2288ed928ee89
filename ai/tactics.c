#include "ai/tactics.h"

#include "ai/orders.h"

static Pattern draw(const double weights[PATTERN_COUNT], Random *random)
{
    double total = 0;
    for (int i = 0; i < PATTERN_COUNT; i++) {
        total += weights[i];
    }
    double left = random_unit(random) * total;
    Pattern last = PATTERN_CHASE;
    for (int i = 0; i < PATTERN_COUNT && left >= 0; i++) {
        if (weights[i] > 0) {
            last = (Pattern)i;
            left -= weights[i];
        }
    }
    return last;
}

static Pattern natural_attack(const Pilot *pilot)
{
    if (!pilot->airframe->nimble) {
        return PATTERN_BROADSIDE;
    }
    return pilot->ship_class->role == ROLE_BOMBER ? PATTERN_ATTACK_RUN : PATTERN_CHASE;
}

// PATTERN_COUNT if the pilot is free to choose.
static Pattern imposed_pattern(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    if (mind_is_leaving(mind) || mind->resolve == RESOLVE_SURRENDER) {
        return PATTERN_FLEE;
    }
    if (orders_ship_to_follow(pilot)) {
        return PATTERN_REGROUP;
    }
    bool commanded = !mind_has(mind, MIND_BRIEFED);
    if (commanded && orders_ship_to_guard(pilot)) {
        return PATTERN_ESCORT;
    }
    bool must_attack =
        mind->resolve == RESOLVE_LAST_STAND || (commanded && orders_ship_to_attack(pilot));
    return must_attack ? natural_attack(pilot) : PATTERN_COUNT;
}

void tactics_review(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    Pattern imposed = imposed_pattern(pilot);
    if (imposed != PATTERN_COUNT) {
        mind->pattern = (uint8_t)imposed;
        return;
    }
    if (pilot->tick < mind->choice_tick) {
        return;
    }
    const TacticsTable *table = pilot->airframe->tactics;
    mind->pattern = (uint8_t)draw(table->weights[mind->band], &mind->random);
    mind->choice_tick = pilot_tick_within(pilot, table->seconds[0], table->seconds[1]);
    if (!pilot->pilots->setup.silent) {
        events_add(&pilot->world->events, (Event){
                                              .type = EVENT_PATTERN,
                                              .ship = world_handle_of(pilot->world, pilot->ship),
                                              .code = mind->pattern,
                                              .amount = mind->morale,
                                              .position = pilot->ship->body.position,
                                          });
    }
}

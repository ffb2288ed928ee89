#include "match/rules.h"

#include "core/assert.h"
#include "match/frame.h"

static const double LONGEST_RULE_SECONDS = 1e7;

const char *const MODE_NAMES[MODE_COUNT] = {"co-op", "team-battle", "free-for-all"};
const char *const MODE_TITLES[MODE_COUNT] = {"Co-op", "Team battle", "Free-for-all"};

Difficulty rules_difficulty(const MatchRules *rules)
{
    double level = (double)DIFFICULTY_NORMAL + rules->harder;
    return (Difficulty)scalar_round(level, 0, DIFFICULTY_COUNT - 1);
}

void rules_set_difficulty(MatchRules *rules, Difficulty difficulty)
{
    rules->harder = (int32_t)difficulty - DIFFICULTY_NORMAL;
}

MatchRules rules_for_hosting(GameMode mode)
{
    return (MatchRules){
        .mode = mode,
        .seats = MATCH_MAX_SEATS,
        .filled_seats = 8,
        .kill_limit = 15,
        .time_limit = mode == MODE_CO_OP ? 0 : 600,
        .respawn_delay = 5,
        .protection = 3,
        .harmless_friendly_fire = true,
    };
}

bool rules_validate(const MatchRules *rules, Error *error)
{
    const double times[] = {rules->time_limit, rules->respawn_delay, rules->protection};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        if (!(times[i] >= 0 && times[i] <= LONGEST_RULE_SECONDS)) {
            return FAIL(error, "a round's times must be from 0 to %.0f s", LONGEST_RULE_SECONDS);
        }
    }
    return rules->mode < MODE_COUNT || FAIL(error, "there is no such mode");
}

void rules_wire(Wire *wire, MatchRules *rules)
{
    rules->mode = wire_choice(wire, rules->mode, MODE_COUNT);
    Difficulty difficulty = wire_choice(wire, rules_difficulty(rules), DIFFICULTY_COUNT);
    if (!wire->out) {
        rules_set_difficulty(rules, difficulty);
    }
    wire_raw(wire, &rules->seats, sizeof rules->seats);
    wire_raw(wire, &rules->filled_seats, sizeof rules->filled_seats);
    wire_raw(wire, &rules->kill_limit, sizeof rules->kill_limit);
    wire_real(wire, &rules->time_limit, LONGEST_RULE_SECONDS);
    wire_real(wire, &rules->respawn_delay, LONGEST_RULE_SECONDS);
    wire_real(wire, &rules->protection, LONGEST_RULE_SECONDS);
    wire_flag(wire, &rules->harmless_friendly_fire);
}

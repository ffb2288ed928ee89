#include "game/scenario_info.h"

static const ScenarioShip *player_entry(const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (text_equal(scenario->ships[i].pilot, PILOT_PLAYER)) {
            return &scenario->ships[i];
        }
    }
    return NULL;
}

const char *scenario_info_own_team(const Scenario *scenario)
{
    const ScenarioShip *player = player_entry(scenario);
    for (uint32_t i = 0; !player && i < scenario->ship_count; i++) {
        if (!text_equal(scenario->ships[i].team, NEUTRAL_TEAM_NAME)) {
            return scenario->ships[i].team;
        }
    }
    return player ? player->team : NEUTRAL_TEAM_NAME;
}

Stance scenario_info_stance(const ScenarioShip *entry, const char *own)
{
    if (text_equal(entry->team, NEUTRAL_TEAM_NAME)) {
        return STANCE_NEUTRAL;
    }
    return text_equal(entry->team, own) ? STANCE_FRIENDLY : STANCE_HOSTILE;
}

uint32_t scenario_info_count(const Scenario *scenario, Stance stance, const char *class_name)
{
    const char *own = scenario_info_own_team(scenario);
    uint32_t count = 0;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        if (scenario_info_stance(entry, own) == stance &&
            (!class_name || text_equal(entry->class_name, class_name))) {
            count += entry->count;
        }
    }
    return count;
}

static bool is_there_at_first(const Scenario *scenario, const ScenarioShip *entry)
{
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        const char *name = scenario->triggers[i].arrive;
        if (*name && scenario_entry_answers_to(entry, name)) {
            return false;
        }
    }
    return !*entry->condition;
}

Scenario scenario_info_opening(const Scenario *scenario)
{
    Scenario opening = scenario_copy(scenario);
    opening.ship_count = 0;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (is_there_at_first(scenario, &scenario->ships[i])) {
            opening.ships[opening.ship_count++] = opening.ships[i];
        } else {
            scenario_free_ship(&opening.ships[i]);
        }
    }
    return opening;
}

bool scenario_info_foresees(const Scenario *scenario, const Objective *objective)
{
    bool any_comes_later = false;
    bool any_is_there = false;
    for (uint32_t i = 0; *objective->ships && i < scenario->ship_count; i++) {
        if (scenario_entry_answers_to(&scenario->ships[i], objective->ships)) {
            bool is_there = is_there_at_first(scenario, &scenario->ships[i]);
            any_is_there |= is_there;
            any_comes_later |= !is_there;
        }
    }
    return !*objective->after && !*objective->condition && (any_is_there || !any_comes_later);
}

const char *scenario_info_title(const Scenario *scenario)
{
    return *scenario->title ? scenario->title : scenario->name;
}

bool scenario_info_has_player(const Scenario *scenario)
{
    return player_entry(scenario) != NULL;
}

bool scenario_info_is_endless(const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->objective_count && !scenario_info_has_chapter(scenario);
         i++) {
        const Objective *objective = &scenario->objectives[i];
        if (objective->kind == OBJECTIVE_SURVIVE && objective->seconds == 0 && !objective->bonus) {
            return true;
        }
    }
    return false;
}

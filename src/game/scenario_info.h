// What a player is told about a scenario before it starts: its title, and who is on which side.
#pragma once

#include "match/scenario.h"

typedef enum Stance {
    STANCE_FRIENDLY,
    STANCE_HOSTILE,
    STANCE_NEUTRAL
} Stance;

const char *scenario_info_title(const Scenario *scenario);
bool scenario_info_has_player(const Scenario *scenario);

// With no player, the first team stands in.
const char *scenario_info_own_team(const Scenario *scenario);
Stance scenario_info_stance(const ScenarioShip *entry, const char *own);

// The ships of one class, or of all for NULL.
uint32_t scenario_info_count(const Scenario *scenario, Stance stance, const char *class_name);

// A copy, for the caller to free, without the ships that come later or may not come at all.
Scenario scenario_info_opening(const Scenario *scenario);

// Whether a briefing can list it without giving away what is to come.
bool scenario_info_foresees(const Scenario *scenario, const Objective *objective);

static inline bool scenario_info_has_chapter(const Scenario *scenario)
{
    return *scenario->chapter.campaign != '\0';
}

// Whether it stands alone and asks the player to last for ever.
bool scenario_info_is_endless(const Scenario *scenario);

static inline bool scenario_info_is_plain_battle(const Scenario *scenario)
{
    return !scenario_info_has_chapter(scenario) && !scenario_info_is_endless(scenario);
}

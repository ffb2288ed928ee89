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

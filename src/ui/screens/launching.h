// What the screens that start a solo battle have in common.
#pragma once

#include "ui/shell.h"

// The row that chooses one of the five difficulties, for all battles.
void launching_difficulty(Ui *ui, Rect rect, Shell *shell);

const char *launching_difficulty_title(const Shell *shell, Difficulty difficulty);

// Flies it at that difficulty, or tells the player why it cannot be.
bool launching_fly(Shell *shell, const Scenario *scenario, uint64_t seed);

// The same, for a chapter with one of its choices of ship.
bool launching_fly_as(Shell *shell, const Scenario *scenario, const char *class_name);

bool launching_fly_skirmish(Shell *shell, const Skirmish *skirmish);
void launching_instant_action(Shell *shell);

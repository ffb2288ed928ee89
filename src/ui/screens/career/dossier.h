// All that is known of one pilot, as a panel.
#pragma once

#include "game/career/squadron.h"
#include "ui/screens/career/career_widgets.h"

// A line of the list for a living pilot, and for a dead one.
PilotRow dossier_row(const SquadronPilot *pilot, const AiDefinitions *ai);
PilotRow dossier_fallen_row(const FallenPilot *fallen);

// `fallen` is NULL for a living pilot.
void dossier_draw(Ui *ui, Rect rect, const SquadronPilot *pilot, const FallenPilot *fallen,
                  const AiDefinitions *ai);

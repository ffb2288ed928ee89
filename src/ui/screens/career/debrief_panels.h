// The parts of the debriefing that tell what happened.
#pragma once

#include "game/career/debrief.h"
#include "ui/toolkit/ui.h"

// The verdict, and under it why the mission failed and what became of the player. It cuts its room
// from the top of `rect`.
void debrief_panels_outcome(Ui *ui, Rect *rect, const FlightReport *report, const char *verdict);

// The medals of this flight, and why any was not earned. It cuts its room from the bottom.
void debrief_panels_medals(Ui *ui, Rect *rect, const FlightReport *report,
                           const Scenario *scenario);

// Each wingman's fate, and what that means for the squadron.
void debrief_panels_wingmen(Ui *ui, Rect rect, const Debrief *debrief, float *scroll);

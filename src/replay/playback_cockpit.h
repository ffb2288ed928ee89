// Instruments for a ship whose own were not recorded, so that its cockpit's screens are not dark.
#pragma once

#include "view/view.h"

// Fills the view's cockpit with what can be told from outside the ship: its target, and the guns
// and turrets that it has. It gets no energy, missiles, locks or leads.
void playback_cockpit_infer(View *view, const ViewShip *ship);

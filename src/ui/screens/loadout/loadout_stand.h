// The middle and the right of the loadout screen: the refitted ship on a turntable with one
// hardpoint picked out, and its figures.
#pragma once

#include "game/game_data.h"
#include "sim/loadout.h"
#include "ui/screens/hangar/turntable_controls.h"

#define NO_HARDPOINT UINT32_MAX

// Zero is an empty stand.
typedef struct LoadoutStand {
    Content *excerpt; // with the two refitted classes
    char assigned[NAME_SIZE];
    char chosen[NAME_SIZE];
    uint32_t data_serial;
    uint32_t hardpoint; // that is picked out, or NO_HARDPOINT
    Turntable table;
    TurntableControls controls;
} LoadoutStand;

// Call it before the others, and whenever the loadouts or the data may have changed.
void loadout_stand_set(LoadoutStand *stand, const GameData *data, const Loadout *assigned,
                       const Loadout *chosen);
void loadout_stand_free(LoadoutStand *stand);

// For a ScreenType's `show`. False while the stand is empty.
bool loadout_stand_show(LoadoutStand *stand, const Ui *ui, ShipPreview *preview, Camera *camera);

// Marks the hardpoint and takes the events that turn the ship. Returns the hardpoint that the
// pointer has just come to, or NO_HARDPOINT.
uint32_t loadout_stand_run(LoadoutStand *stand, Ui *ui, Rect room);

void loadout_stand_draw_figures(const LoadoutStand *stand, Ui *ui, Rect room);

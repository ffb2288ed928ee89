// The escort list: a hull bar for each ship that the mission wants kept alive, and for any ship
// that the player adds. The player can take either kind off it.
#pragma once

#include "ui/hud/pen.h"

enum {
    ESCORT_MOST_ROWS = 6,
    ESCORT_MOST_REMOVED = 32 // past these, the ship that was removed first comes back
};

// Zero has only the mission's ships.
typedef struct EscortList {
    ShipHandle added[ESCORT_MOST_ROWS];
    ShipHandle removed[ESCORT_MOST_REMOVED];
    uint32_t removals; // ever; the array is a ring
} EscortList;

bool escort_list_has(const EscortList *list, const View *view, const ViewShip *ship);

// Adds the ship or removes it. `reply` gets a line for the player. The ship may be NULL.
void escort_list_toggle(EscortList *list, const View *view, const ViewShip *ship,
                        char reply[VIEW_LINE_SIZE]);

// The player's own ships first, then the mission's; if they do not all fit, its worst hurt. Returns
// how many are listed, of which the first ESCORT_MOST_ROWS get rows.
uint32_t escort_list_rows(const EscortList *list, const View *view,
                          const ViewShip *rows[ESCORT_MOST_ROWS]);

// Draws at the top of what is left of the feed, and returns the room that it took.
float escort_list_draw(const EscortList *list, const Pen *pen, float room_taken);
